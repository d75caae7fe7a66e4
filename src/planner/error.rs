//! Why there is no plan.

use crate::cause::errors;
use crate::diagnostic::{Problem, Stop};
use crate::engine::Forms;
use crate::supervision::Interrupted;
use crate::text::{Excerpt, Sign, count, messages, number};

/// Why planning gave no plan.
#[derive(Clone, Debug)]
pub enum Unplanned {
    /// It came to an end without one.
    Failed(PlanError),
    /// It was asked to stop.
    Interrupted,
}

errors! {
    /// A goal that cannot be reached, or a search that ended first.
    pub enum PlanError {
        Unreachable { obstacle: Obstacle, remedy: Option<Remedy> } => Error(Plan::unreachable),
            en("the goal cannot be reached: {obstacle}")
            help("{remedy}");
        NoneFound { at_least: usize } => Error(Plan::gave_up),
            en("the search gave up: a plan needs at least {}, and none was found", count(at_least, "move"))
            help("a higher `effort` searches longer; an empty peg more, or a goal with fewer rows, makes it easier");
        NotProven { at_least: usize, best: usize } => Error(Plan::gave_up),
            en("the search gave up: a plan needs at least {}, and the best found has {}",
                count(at_least, "move"), number(best))
            help("leave out `using shortest` to take that plan; a higher `effort` searches longer");
        WrongMethod => Error(Plan::wrong_method),
            en("`halving` only sorts balls, and not under `matching`")
            help("leave out `using halving`");
        Faulty => Error(Plan::faulty),
            en("the planner made a plan that does not work")
            help("this is a bug in piles; please report it with the board");
    }
}

messages! {
    /// What keeps a goal out of reach.
    pub enum Obstacle {
        NoGoal => en("the blocks have no goal");
        OnePile => en("all the blocks are in one pile, so every move is ignored");
        Homeless { block: usize } => en("it leaves block {block} nowhere to be");
        AllAtHome => en("it has every block at home, but every move leaves one block on another");
        ForeignBottom { position: usize, bottom: u32 } =>
            en("it has block {bottom} at the bottom of position {position}, where only block {position} can be");
        RepeatedBlock { block: u32 } => en("it has block {block} in two places");
        Commands { allowed: Forms } => en("with only {allowed}, no arrangement that can be reached meets it");
        NoRoom => en("every peg is full, so no ball can move");
        AllTried => en("every position that can be reached was tried");
        Overfull { peg: usize, balls: usize, capacity: usize } =>
            en("it puts {} on peg {peg}, which holds {}", count(balls, "ball"), number(capacity));
        TooFewBalls { colour: Excerpt, wanted: usize, held: usize } =>
            en("it needs {} of `{colour}`, of only {}", count(wanted, "ball"), number(held));
        TooLittleRoom { balls: usize, room: usize } =>
            en("it leaves {} for pegs that hold {}", count(balls, "ball"), number(room));
    }
}

messages! {
    /// What would bring a goal within reach.
    pub enum Remedy {
        OwnPosition { bottom: u32 } => en("write that pile as `{bottom}: {bottom} {}`", Sign::Ellipsis);
        AddPeg => en("add an empty peg; one is always enough to sort the balls");
        AddPegs => en("add the level's empty pegs, as in `{{ 1: a b; 2: b a; 3:; 4: }}`; the phone game mostly has two");
        Padding { padding: Excerpt } =>
            en("`{padding}` is taken for a colour; a level needs free places, and they are simply left out, as in `3:` or `[]`");
        OneMorePeg => en("one more empty peg would do");
        NotOneMorePeg => en("even one more empty peg would not do");
        PerhapsOneMorePeg => en("the search could not tell whether one more empty peg would do");
    }
}

impl Obstacle {
    /// The failure, with what would mend it.
    pub(super) fn but_for(self, remedy: Remedy) -> Unplanned {
        PlanError::Unreachable { obstacle: self, remedy: Some(remedy) }.into()
    }
}

impl From<Obstacle> for Unplanned {
    fn from(obstacle: Obstacle) -> Self {
        PlanError::Unreachable { obstacle, remedy: None }.into()
    }
}

impl From<PlanError> for Unplanned {
    fn from(error: PlanError) -> Self {
        Self::Failed(error)
    }
}

impl From<Interrupted> for Unplanned {
    fn from(Interrupted: Interrupted) -> Self {
        Self::Interrupted
    }
}

impl From<Unplanned> for Stop {
    fn from(unplanned: Unplanned) -> Self {
        match unplanned {
            Unplanned::Failed(error) => Problem::new(error).into(),
            Unplanned::Interrupted => Self::Interrupted,
        }
    }
}

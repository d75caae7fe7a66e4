//! A board and a goal in; a plan with named phases and a lower bound out.

mod balls;
mod blocks;
mod circles;
mod classic;
mod discs;
mod error;
mod feasibility;
pub mod general;
mod hashing;
mod hinter;
mod messages;
mod plan;
mod search;
mod threads;
mod water;

pub use balls::{training, tuning};
use error::{Obstacle, Remedy};
pub use error::{PlanError, PlanFailure};
pub use hinter::{Hint, Hinter};
use messages::Activity;
pub use plan::{Followed, Origin, Phase, Plan};

use crate::engine::{Board, Game, Move, MoveForms, Puzzle, RowGoal};
use crate::limits;
use crate::supervision::{Interrupt, Interrupted, Supervisor};
use crate::text::Message;
use crate::vocabulary::Method;

/// What to plan for.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    board: &'a Board,
    /// Without one, the puzzle's own is meant.
    goal: Option<&'a RowGoal>,
    allowed: MoveForms,
    /// The moves that the history can still take.
    room: usize,
}

impl<'a> Task<'a> {
    /// Reaching a game's goal from where it stands, with the `allowed` block commands.
    pub fn of(game: &'a Game, allowed: MoveForms) -> Self {
        let room = limits::HISTORY - game.history().len();
        Self { board: game.board(), goal: game.goal(), allowed, room }
    }

    /// A planner never vouches for itself: the engine plays every plan.
    fn is_done_by(self, plan: &Plan, interrupt: &Interrupt) -> Result<bool, Interrupted> {
        let mut board = self.board.clone();
        for &next in &plan.moves {
            interrupt.check()?;
            if !self.allowed.permit(next.form) || !matches!(board.play(next), Ok(1..)) {
                return Ok(false);
            }
        }
        Ok(board.meets(self.goal) == Some(true) && plan.bound <= plan.moves.len())
    }
}

/// What a method is asked for.
#[derive(Clone, Copy)]
struct Request<'a> {
    method: Method,
    effort: Effort,
    supervisor: &'a Supervisor,
    /// The stretch of the progress bar that this work fills.
    share: (f64, f64),
}

impl Request<'_> {
    /// Does some work that nobody follows or stops.
    fn unwatched<Output>(work: impl FnOnce(Request) -> Output) -> Output {
        let supervisor = &Supervisor::default();
        work(Request {
            method: Method::Best,
            effort: Effort::DEFAULT,
            supervisor,
            share: (0.0, 1.0),
        })
    }

    /// The request for the work between two fractions of this.
    fn part(self, from: f64, to: f64) -> Self {
        let at = |fraction: f64| self.share.0 + (self.share.1 - self.share.0) * fraction.min(1.0);
        Self { share: (at(from), at(to)), ..self }
    }

    /// Every level of effort up to `top`, with the request for its share of the work.
    fn ladder(self, top: Effort) -> impl Iterator<Item = (Effort, Self)> {
        top.ladder().map(move |level| {
            // Each level is about as much work as all those before it.
            let share = level.scale(1000) as f64 / top.scale(1000) as f64;
            (level, self.part(if level == Effort::LEAST { 0.0 } else { share / 2.0 }, share))
        })
    }

    /// Reports progress, and fails if the work should stop.
    fn report(self, activity: Activity, fraction: f64) -> Result<(), Interrupted> {
        self.supervisor.report(&activity, self.part(fraction, fraction).share.0)
    }

    /// Fails if the work should stop.
    fn poll(self) -> Result<(), Interrupted> {
        self.supervisor.interrupt.check()
    }
}

/// A plan of a tuned planner, which the engine has checked. All else is for [`general::plan`].
pub fn plan(
    task: Task,
    method: Method,
    effort: Effort,
    supervisor: &Supervisor,
) -> Result<Plan, PlanFailure> {
    let outcome = choose(task, Request { method, effort, supervisor, share: (0.0, 1.0) });
    supervisor.finish();
    let plan = outcome?;
    if !task.is_done_by(&plan, &supervisor.interrupt)? {
        return Err(PlanError::Faulty.into());
    }
    plan.proven_if_asked(method)
}

/// Hands a task to the planner of its puzzle.
fn choose(task: Task, request: Request) -> Result<Plan, PlanFailure> {
    let nothing = Plan::default();
    match (task.board, task.goal) {
        _ if task.is_done_by(&nothing, &request.supervisor.interrupt)? => Ok(nothing),
        (Board::Balls(balls), goal) => balls::plan(balls, goal, request),
        _ if request.method == Method::Halving => Err(PlanError::WrongMethod.into()),
        (Board::Discs(discs), goal) => discs::plan(discs, goal, task.room, request),
        (Board::Blocks(blocks), Some(goal)) => blocks::plan(blocks, goal, task.allowed, request),
        (Board::Classic(blocks), Some(goal)) => classic::plan(blocks, goal, task.allowed, request),
        (Board::Blocks(_) | Board::Classic(_), None) => Err(Obstacle::NoGoal.into()),
        (Board::Stacks(_), _) => Err(PlanError::Faulty.into()),
    }
}

/// Why the first of `moves` is made, in the words of its puzzle's planner.
fn purpose(game: &Game, moves: &[Move]) -> Message {
    let board = game.board();
    match board.puzzle() {
        Puzzle::Blocks => blocks::purpose(moves).into(),
        Puzzle::Balls => balls::purpose(board, game.goal(), moves).into(),
        Puzzle::Water => water::purpose(board, moves[0]).into(),
        Puzzle::Classic => classic::purpose(board, moves).into(),
        Puzzle::Discs => discs::purpose(board, moves).into(),
        Puzzle::Stacks => general::purpose(game, moves),
    }
}

/// From 0 to 9. It counts work, never time, so a board always gets the same plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Effort(u8);

impl Effort {
    /// The quickest.
    pub const LEAST: Self = Self(0);
    /// What `solve` uses unless told otherwise.
    pub const DEFAULT: Self = Self(3);

    /// The effort of a level, if there is one.
    pub fn new(level: i64) -> Option<Self> {
        u8::try_from(level).ok().filter(|&level| level <= 9).map(Self)
    }

    /// Every effort up to this one. Each adds work to those before it, so none gives a longer plan.
    fn ladder(self) -> impl Iterator<Item = Self> {
        (0..=self.0).map(Self)
    }

    /// The share of `work`, which is the default's, that this effort spends. Each level doubles it.
    fn scale(self, work: u64) -> u64 {
        work.saturating_mul(1 << self.0) >> Self::DEFAULT.0
    }

    /// The effort so many levels down.
    fn lowered(self, levels: u8) -> Self {
        Self(self.0.saturating_sub(levels))
    }

    /// The number from 0 to 9.
    pub fn level(self) -> usize {
        self.0.into()
    }
}

impl Default for Effort {
    fn default() -> Self {
        Self::DEFAULT
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Balls, Label, Layout, Move, Puzzle, Rule};

    #[test]
    fn a_faulty_plan_is_caught() {
        let layout = Layout::of_rows(Puzzle::Balls, vec![vec![Label::Number(1)]; 2]);
        let board = Board::Balls(Balls::from_layout(&layout, Rule::Free).unwrap());
        let game = Game::new(board);
        let passes = |moves: &[(usize, usize)], bound| {
            let moves = moves.iter().map(|&(from, to)| Move::between(from, to)).collect();
            Task::of(&game, MoveForms::ALL)
                .is_done_by(&Plan { moves, bound, ..Plan::default() }, &Interrupt::default())
                .unwrap()
        };
        assert!(passes(&[(0, 1)], 1));
        assert!(!passes(&[], 0), "it stops short");
        assert!(!passes(&[(0, 1), (0, 1)], 0), "it moves from an empty peg");
        assert!(!passes(&[(0, 1)], 2), "its bound is too high");
    }
}

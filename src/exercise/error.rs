//! What can be wrong with an exercise, or with an answer as a whole.

use crate::cause::errors;
use crate::limits;
use crate::text::{Excerpt, Message, clip, closest, count, messages, number};

errors! {
    /// A fault of an exercise or an answer.
    pub enum ExerciseError {
        NoExercise { file: Excerpt } => Error(Exercise::none),
            en("`{file}` holds no exercise")
            help("the file of exercises comes first; `piles new NAME` writes one");
        NoSuchExercise { wanted: Excerpt, titles: Excerpt } => Error(Exercise::not_found),
            en("there is no exercise `{wanted}`")
            help("the titles are {titles}");
        NoSuchCase { wanted: usize, most: usize } => Error(Exercise::not_found),
            en("there is no case {wanted}")
            help("cases count from 1, and no exercise has more than {}", count(most, "case"));
        NoBoard => Error(Exercise::no_board),
            en("this setup makes no board")
            help("start it with `blocks 10` or `balls 2 by 3`");
        NoGoal => Error(Exercise::no_goal),
            en("this case has no goal")
            help("blocks need a `goal`, in the setup or as a field");
        NotDeclared { name: Excerpt } => Error(Exercise::not_declared),
            en("`{name}` is given, but a setup does not declare it")
            help("give it a value in every setup, with `let`");
        TooSmall { least: u64, found: i64 } => Error(Exercise::too_small),
            en("this must be at least {least}, but it is {found}");
        TooManyCases => Error(Limit::cases), en("this exercise is past the limit of {} cases", number(limits::CASES));
        StartsSolved => Error(Exercise::starts_solved),
            en("this case starts at its goal, so an empty answer passes")
            help("change the board or the goal");
        ImpossibleLimit { moves: usize, bound: usize } => Error(Exercise::impossible),
            en("a limit of {} cannot be met: every plan needs at least {}", number(moves), number(bound));
        ImpossiblePar { moves: usize, bound: usize } => Error(Exercise::impossible),
            en("a par of {} cannot be met: every plan needs at least {}", number(moves), number(bound));
        OverPar { moves: usize, par: usize } => Warning(Exercise::over_par),
            en("the solution takes {}, which misses the par of {}", count(moves, "move"), number(par))
            help("make sure that the star can be won");
        PlannedSetup => Warning(Exercise::uses_planner),
            en("this setup depends on the planner")
            help("a better planner would change the grades; write its moves out");
        PlannedPar => Warning(Exercise::uses_planner),
            en("the par depends on the planner")
            help("a better planner would change the grades; add a `par`");
        Withheld { name: Excerpt } => Warning(Exercise::withheld),
            en("the solution uses `{name}`, which answers cannot read")
            help("if they need it, add `given {name}`");
        Unproven => Warning(Exercise::unproven),
            en("nothing shows that the goal can be reached")
            help("add a `solution`");
        MissedGoal { reason: Message } => Error(Answer::missed_goal), en("the goal is not reached: {reason}");
        MissingAnswer { title: Excerpt } => Error(Answer::missing),
            en("there is no answer to `{title}`")
            help("write `answer \"{title}\" {}`", "{ … }");
        UnknownTitle { written: Excerpt } => Error(Answer::unknown_title), en("no exercise is titled `{written}`");
        MisspeltTitle { written: Excerpt, title: Excerpt } => Error(Answer::unknown_title),
            en("no exercise is titled `{written}`; did you mean `{title}`?");
        Prose { line: Excerpt } => Error(Syntax::unknown_word), en("`{line}` is not code; a comment starts with `#`");
        AnsweredTwice { title: Excerpt } => Error(Answer::repeated),
            en("`{title}` is answered twice")
            help("keep one of the two blocks");
    }
}

impl ExerciseError {
    pub(super) fn unknown_title(written: &str, titles: &[&str]) -> Self {
        match closest(written, titles.iter().copied()) {
            Some(title) => Self::MisspeltTitle { written: clip(written), title: clip(title) },
            None => Self::UnknownTitle { written: clip(written) },
        }
    }
}

messages! {
    /// Which case a fault showed in.
    pub enum CaseLabel {
        In { case: usize, seed: i64 } => en("in case {case} of seed {seed}");
        SolutionFails { case: usize, seed: i64 } => en("the solution fails case {case} of seed {seed}");
    }
}

//! What can be wrong with an exercise, or with an answer as a whole.

use miette::Diagnostic;
use thiserror::Error;

use crate::limits;
use crate::wording::{clip, closest, count, did_you_mean, number};

/// A fault of an exercise or an answer.
#[derive(Clone, Debug, Error, Diagnostic)]
pub enum ExerciseError {
    #[error("`{0}` holds no exercise")]
    #[diagnostic(
        code(piles::exercise::none),
        help("the file of exercises comes first; `piles new NAME` writes one")
    )]
    NoExercise(String),

    #[error("there is no {wanted}")]
    #[diagnostic(code(piles::exercise::not_found))]
    NotFound {
        wanted: String,
        #[help]
        fix: String,
    },

    #[error("this setup makes no board")]
    #[diagnostic(
        code(piles::exercise::no_board),
        help("start it with `blocks 10` or `balls 2 by 3`")
    )]
    NoBoard,

    #[error("this case has no goal")]
    #[diagnostic(
        code(piles::exercise::no_goal),
        help("blocks need a `goal`, in the setup or as a field")
    )]
    NoGoal,

    #[error("`{0}` is given, but a setup does not declare it")]
    #[diagnostic(
        code(piles::exercise::not_declared),
        help("give it a value in every setup, with `let`")
    )]
    NotDeclared(String),

    #[error("this must be at least {least}, but it is {found}")]
    #[diagnostic(code(piles::exercise::too_small))]
    TooSmall { least: usize, found: i64 },

    #[error("this exercise is past the limit of {} cases", number(limits::CASES))]
    #[diagnostic(code(piles::limit::cases))]
    TooManyCases,

    #[error("this case starts at its goal, so an empty answer passes")]
    #[diagnostic(code(piles::exercise::starts_solved), help("change the board or the goal"))]
    StartsSolved,

    #[error(
        "a {field} of {} cannot be met: every plan needs at least {}",
        number(moves),
        number(bound)
    )]
    #[diagnostic(code(piles::exercise::impossible))]
    Impossible { field: &'static str, moves: usize, bound: usize },

    #[error("the solution takes {}, which misses the par of {}", count(moves, "move"), number(par))]
    #[diagnostic(
        code(piles::exercise::over_par),
        severity(Warning),
        help("make sure that the star can be won")
    )]
    OverPar { moves: usize, par: usize },

    #[error("{what} depends on the planner")]
    #[diagnostic(
        code(piles::exercise::uses_planner),
        severity(Warning),
        help("a better planner would change the grades; {fix}")
    )]
    UsesPlanner { what: &'static str, fix: &'static str },

    #[error("the solution uses `{0}`, which answers cannot read")]
    #[diagnostic(
        code(piles::exercise::withheld),
        severity(Warning),
        help("if they need it, add `given {0}`")
    )]
    Withheld(String),

    #[error("nothing shows that the goal can be reached")]
    #[diagnostic(code(piles::exercise::unproven), severity(Warning), help("add a `solution`"))]
    Unproven,

    #[error("the goal is not reached: {0}")]
    #[diagnostic(code(piles::answer::missed_goal))]
    MissedGoal(String),

    #[error("there is no answer to `{0}`")]
    #[diagnostic(code(piles::answer::missing), help("write `answer \"{0}\" {{ … }}`"))]
    MissingAnswer(String),

    #[error("no exercise is titled `{written}`{spelling}")]
    #[diagnostic(code(piles::answer::unknown_title))]
    UnknownTitle { written: String, spelling: String },

    #[error("`{0}` is answered twice")]
    #[diagnostic(code(piles::answer::repeated), help("keep one of the two blocks"))]
    AnsweredTwice(String),
}

impl ExerciseError {
    pub(super) fn unknown_title(written: &str, titles: &[&str]) -> Self {
        let spelling = closest(written, titles.iter().copied())
            .map(|title| format!("; {}", did_you_mean(title)));
        Self::UnknownTitle { written: clip(written), spelling: spelling.unwrap_or_default() }
    }
}

//! Why there is no plan.

use miette::Diagnostic;
use thiserror::Error;

use crate::wording::{count, number};

/// A goal that cannot be reached, or a search that ended first.
#[derive(Clone, Debug, Error, Diagnostic)]
pub enum PlanError {
    #[error("the goal cannot be reached: {reason}")]
    #[diagnostic(code(piles::plan::unreachable))]
    Unreachable {
        reason: String,
        #[help]
        fix: Option<String>,
    },

    #[error("the search gave up: a plan needs at least {}, and {}", count(at_least, "move"), found(*best))]
    #[diagnostic(code(piles::plan::gave_up), help("{}", advice(*best)))]
    GaveUp { at_least: usize, best: Option<usize> },

    #[error("`halving` only sorts balls, and not under `matching`")]
    #[diagnostic(code(piles::plan::wrong_method), help("leave out `using halving`"))]
    WrongMethod,

    #[error("the planner made a plan that does not work")]
    #[diagnostic(
        code(piles::plan::faulty),
        help("this is a bug in piles; please report it with the board")
    )]
    Faulty,

    #[error("interrupted")]
    Interrupted,
}

impl PlanError {
    pub(super) fn unreachable(reason: impl Into<String>) -> Self {
        Self::Unreachable { reason: reason.into(), fix: None }
    }
}

fn found(best: Option<usize>) -> String {
    best.map_or_else(
        || "none was found".to_owned(),
        |best| format!("the best found has {}", number(best)),
    )
}

fn advice(best: Option<usize>) -> &'static str {
    match best {
        Some(_) => {
            "leave out `using shortest` to take that plan; a higher `effort` searches longer"
        }
        None => {
            "a higher `effort` searches longer; an empty peg more, or a goal with fewer rows, makes it easier"
        }
    }
}

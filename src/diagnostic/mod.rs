//! One shape for every stage's errors: a [`Problem`] while a run holds it, a [`Report`] once it
//! has left its sources behind. Neither holds words; [`crate::view`] draws them.

mod problem;
mod report;

use std::io;

pub use problem::{Advice, CallSite, Edit, Locate, Picture, Problem};
pub use report::{Report, Trace, TracedCall};

use crate::supervision::Interrupted;

/// Why work did not reach its end.
#[derive(Debug, derive_more::From)]
pub enum Stop {
    /// It was asked to stop.
    Interrupted,
    /// The results could not be written.
    #[from]
    Output(io::Error),
    /// The script or the input is wrong.
    Failed(Vec<Problem>),
}

impl Stop {
    /// Whether it is a fault in a puzzle's own code.
    pub fn is_puzzle_fault(&self) -> bool {
        matches!(self, Self::Failed(problems) if problems.iter().any(Problem::is_puzzle_fault))
    }

    /// Changes each of the stop's problems.
    pub fn map_problems(self, change: impl FnMut(Problem) -> Problem) -> Self {
        match self {
            Self::Failed(problems) => Self::Failed(problems.into_iter().map(change).collect()),
            other => other,
        }
    }
}

impl From<Problem> for Stop {
    fn from(problem: Problem) -> Self {
        Self::Failed(vec![problem])
    }
}

impl From<Interrupted> for Stop {
    fn from(Interrupted: Interrupted) -> Self {
        Self::Interrupted
    }
}

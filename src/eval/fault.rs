//! A stop that does not know its place yet.

use crate::cause::Cause;
use crate::diagnostic::{Problem, Stop};

/// A stop inside an instruction, which does not know its own place. Boxed, so that the results
/// of the hot paths stay small.
#[derive(Debug)]
pub struct Fault(Box<(Stop, Blame)>);

/// What to mark, for a problem that has no place yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blame {
    /// The statement or expression of the instruction.
    Whole,
    /// One of its operands.
    Operand(usize),
    /// The innermost loop that has been running since so many steps were used.
    LoopSince(u64),
    /// The call that is returning.
    Caller,
}

pub type Fallible<Value = ()> = Result<Value, Fault>;

impl Fault {
    pub fn blaming(mut self, blame: Blame) -> Self {
        self.0.1 = blame;
        self
    }

    /// Whether it is a failure, all of whose problems pass `test`.
    pub fn is_all(&self, test: impl Fn(&Problem) -> bool) -> bool {
        matches!(&self.0.0, Stop::Failed(problems) if problems.iter().all(test))
    }

    pub fn into_parts(self) -> (Stop, Blame) {
        *self.0
    }
}

impl From<Stop> for Fault {
    #[cold]
    fn from(stop: Stop) -> Self {
        Self(Box::new((stop, Blame::Whole)))
    }
}

impl From<Problem> for Fault {
    fn from(problem: Problem) -> Self {
        Stop::from(problem).into()
    }
}

impl<Kind: Cause> From<Kind> for Fault {
    #[cold]
    #[inline(never)]
    fn from(cause: Kind) -> Self {
        Problem::new(cause).into()
    }
}

/// Says which operand a failure is about.
pub trait InOperand<Value> {
    fn in_operand(self, index: usize) -> Fallible<Value>;
}

impl<Value, Failure: Into<Fault>> InOperand<Value> for Result<Value, Failure> {
    #[inline]
    fn in_operand(self, index: usize) -> Fallible<Value> {
        self.map_err(|failure| failure.into().blaming(Blame::Operand(index)))
    }
}

impl From<Fault> for Stop {
    fn from(fault: Fault) -> Self {
        fault.into_parts().0
    }
}

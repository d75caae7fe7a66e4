//! How a command ends.

use std::process::ExitCode;

/// An end other than success. Whatever there was to say has been said.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// The script, input, answer or program is wrong.
    Wrong,
    /// Bad usage, or a named file that cannot be used.
    Usage,
    /// Ctrl-C.
    Interrupted,
    /// The reader went away before a script's end, so whether it would have failed is unknown.
    PipeClosed,
}

/// The result of a command.
pub type Outcome<Value = ()> = Result<Value, Exit>;

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(match exit {
            Exit::Wrong => 1,
            Exit::Usage => 2,
            Exit::Interrupted => 130,
            Exit::PipeClosed => 141,
        })
    }
}

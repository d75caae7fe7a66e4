//! The outside, as the command line and the REPL share it: streams, files, signals and folders.

mod console;
mod content;
pub mod files;
mod monitor;
pub mod paths;
pub mod platform;
pub mod saving;

use std::process::ExitCode;

pub use console::{Appearance, Console, SignChoice};
pub use content::Content;
pub use files::Disk;
pub use monitor::{Monitor, OnCtrlC};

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

impl Exit {
    /// The process's exit code.
    pub fn code(self) -> u8 {
        match self {
            Self::Wrong => 1,
            Self::Usage => 2,
            Self::Interrupted => 130,
            Self::PipeClosed => 141,
        }
    }
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        exit.code().into()
    }
}

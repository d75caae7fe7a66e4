//! The input and output that the commands and the REPL share: streams, files, signals and exit codes.

mod console;
pub mod files;
mod monitor;
mod output_kind;
pub mod path_completion;
pub mod platform;
pub mod saving;

use std::process::ExitCode;

pub use console::{Appearance, Charset, Console};
pub use files::Disk;
pub use monitor::{OnCtrlC, ProgressMonitor};
pub use output_kind::OutputKind;

/// How a command has failed. The error has been printed already, so only the exit code remains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// The script, input, answer or program is wrong.
    Wrong,
    /// Bad usage, or a named file that cannot be used.
    Usage,
    /// Ctrl-C.
    Interrupted,
    /// Standard output was closed, as by `head`, before the script ended.
    PipeClosed,
}

/// The result of a command.
pub type Outcome<Value = ()> = Result<Value, Exit>;

impl Exit {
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

//! How the prompts differ.

use crate::syntax::is_unfinished;
use crate::{course, debugger, formats};

/// Where an entry is typed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Venue {
    Repl,
    Course,
    Debugger,
}

impl Venue {
    pub(super) fn prompt(self) -> &'static str {
        match self {
            Self::Repl => "piles> ",
            Self::Course => "play> ",
            Self::Debugger => "debug> ",
        }
    }

    /// Its commands beside the language's own.
    pub(super) fn commands(self) -> &'static [&'static str] {
        match self {
            Self::Repl => &["debug"],
            Self::Debugger => debugger::COMMANDS,
            Self::Course => course::COMMANDS,
        }
    }

    /// Whether to read on. A terminal may hand over a pasted input line by line.
    pub(super) fn awaits_more(self, entry: &str) -> bool {
        is_unfinished(entry) || (self == Self::Repl && formats::awaits_pegs(entry))
    }
}

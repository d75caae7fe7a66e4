//! For contestants and setters: verdicts, generators, shrinking and known misreadings.

mod balls;
mod blocks;
#[cfg(feature = "cli")]
pub mod generate;
mod input;
#[cfg(feature = "cli")]
pub mod misreading;
#[cfg(feature = "cli")]
mod schedule;
#[cfg(feature = "cli")]
pub mod shrink;
mod solving;
mod validate;
mod verdict;

use std::io::{self, BufRead, Read};

#[cfg(feature = "web")]
pub use balls::follow;
pub use balls::overlong;
pub use input::{Input, InputSize, Sizes};
#[cfg(feature = "cli")]
pub use schedule::InputSchedule;
pub use solving::solve;
pub use verdict::{Flaw, Rejection, Verdict};

use crate::diagnostic::Stop;
use crate::engine::Balls;
use crate::formats::{self, Judge, noip, uva};
use crate::source::{SourceId, Sources};
use crate::supervision::Interrupt;

/// What an output is held to.
pub enum Key {
    /// The one right output.
    Blocks(String),
    /// The board to sort.
    Balls(Balls),
}

impl Key {
    /// The key of an input for either judge.
    pub fn read(sources: &Sources, source: SourceId) -> Result<Self, Stop> {
        match formats::judge_of(&sources.get(source).text) {
            Some(Judge::Balls) => Ok(Self::Balls(noip::read(sources, source)?)),
            _ => uva::judge(sources, source, &Interrupt::default()).map(Self::Blocks),
        }
    }

    /// Judges an output as it streams in.
    pub fn verify(&self, output: impl BufRead, most_moves: usize) -> io::Result<Verdict> {
        let output = without_mark(output)?;
        match self {
            Self::Blocks(expected) => blocks::verify(expected, output),
            Self::Balls(start) => balls::verify(start, output, most_moves),
        }
    }
}

/// An output after any UTF-8 byte-order mark, which testlib skips too.
fn without_mark(mut output: impl BufRead) -> io::Result<impl BufRead> {
    const MARK: &[u8] = "\u{feff}".as_bytes();
    let mut start = Vec::new();
    output.by_ref().take(MARK.len() as u64).read_to_end(&mut start)?;
    if start == MARK {
        start.clear();
    }
    Ok(io::Cursor::new(start).chain(output))
}

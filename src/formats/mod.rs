//! The judges' input and output files, and saved games: fast readers and writers.

mod error;
pub mod noip;
mod reader;
pub mod saved;
pub mod uva;

pub use error::FormatError;

use crate::engine::Puzzle;

/// Which judge a text is an input for, if it starts with a number: NOIP's has a second.
pub fn judge_of(text: &str) -> Option<Puzzle> {
    let mut words = text.split(reader::is_blank).filter(|word| !word.is_empty());
    let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    words.next().filter(|word| is_number(word))?;
    Some(if words.next().is_some_and(is_number) { Puzzle::Balls } else { Puzzle::Blocks })
}

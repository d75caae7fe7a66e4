//! The judges' files, planning problems and saved games: fast readers and writers.

mod error;
pub mod noip;
pub mod pddl;
mod reader;
pub mod saved;
pub mod uva;

pub use error::FormatError;

use crate::source::Source;
use crate::vocabulary::keywords::{MOVE_PLACES, MOVE_VERBS};

/// The problems that online judges set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judge {
    /// UVa 101.
    Blocks,
    /// NOIP 2020.
    Balls,
}

/// A text that poses a puzzle, but is no script.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputFormat {
    Input(Judge),
    Pddl,
}

impl InputFormat {
    /// What a file poses, unless it is a script.
    pub fn of_file(file: &Source) -> Option<Self> {
        pddl::is_meant(file).then_some(Self::Pddl).or_else(|| judge_of(&file.text).map(Self::Input))
    }

    /// The format of a text that is pasted at a prompt, unless it is a script.
    pub fn of_entry(entry: &Source) -> Option<Self> {
        pddl::is_meant(entry)
            .then_some(Self::Pddl)
            .or_else(|| judge_of_entry(&entry.text).map(Self::Input))
    }
}

/// Which judge a text is an input for, if it starts with a number: NOIP's has a second.
pub fn judge_of(text: &str) -> Option<Judge> {
    let mut words = words(text);
    words.next().filter(|word| is_number(word))?;
    match words.next() {
        Some(second) if is_number(second) => Some(Judge::Balls),
        // `1 to 3` is a move without its first word.
        Some(second) if MOVE_PLACES.iter().any(|place| place.eq_ignore_ascii_case(second)) => None,
        _ => Some(Judge::Blocks),
    }
}

/// The judge whose input an entry at a prompt is. There, a number may also start a sum.
pub fn judge_of_entry(entry: &str) -> Option<Judge> {
    let mut lines =
        entry.lines().map(|line| words(line).collect::<Vec<_>>()).filter(|line| !line.is_empty());
    let first = lines.next().filter(|line| line.iter().all(|word| is_number(word)))?;
    if first.len() > 1 {
        return Some(Judge::Balls);
    }
    let commands: Vec<_> = lines.collect();
    (!commands.is_empty() && commands.iter().all(|line| is_block_command(line)))
        .then_some(Judge::Blocks)
}

/// Whether an entry is a ball game's input whose pegs are still to come. An empty line ends it.
pub fn awaits_pegs(entry: &str) -> bool {
    if judge_of_entry(entry) != Some(Judge::Balls) || entry.ends_with('\n') {
        return false;
    }
    let numbers: Option<Vec<usize>> = words(entry).map(|word| word.parse().ok()).collect();
    matches!(numbers.as_deref(), Some([colours, height, balls @ ..]) if balls.len() < colours.saturating_mul(*height))
}

/// Whether a line is the last of a UVa 101 input.
pub fn ends_block_input(line: &str) -> bool {
    ["quit", "exit"].iter().any(|word| word.eq_ignore_ascii_case(line.trim()))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(reader::is_blank).filter(|word| !word.is_empty())
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_block_command(line: &[&str]) -> bool {
    match line {
        [end] => ends_block_input(end),
        [verb, source, place, target]
            if MOVE_VERBS.iter().any(|word| word.eq_ignore_ascii_case(verb)) =>
        {
            is_number(source) && is_number(target) && !place.eq_ignore_ascii_case("to")
        }
        _ => false,
    }
}

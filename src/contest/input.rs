//! An input for either judge, held as what it means.

use super::Key;
use crate::engine::Balls;
use crate::formats::{noip, uva};
use crate::wording::count;

/// One case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// For UVa 101.
    Blocks(uva::Case),
    /// For NOIP 2020: full pegs of numbered colours, and one empty peg.
    Balls(Balls),
}

impl Input {
    /// The file that a program reads.
    pub fn text(&self) -> String {
        match self {
            Self::Blocks(case) => case.text(),
            Self::Balls(balls) => noip::input(balls).unwrap_or_default(),
        }
    }

    /// What its output is held to.
    pub fn key(&self) -> Key {
        match self {
            Self::Blocks(case) => Key::Blocks(case.outcome().to_string()),
            Self::Balls(balls) => Key::Balls(balls.clone()),
        }
    }

    /// Its size in words.
    pub fn size(&self) -> String {
        match self {
            Self::Blocks(case) => format!(
                "{} and {}",
                count(case.start.size(), "block"),
                count(case.commands.len(), "command")
            ),
            Self::Balls(balls) => format!(
                "{} of {}",
                count(balls.colours().len(), "colour"),
                count(balls.capacity(), "ball")
            ),
        }
    }
}

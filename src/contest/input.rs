//! An input for either judge, held as what it means.

use std::ops::RangeInclusive;

use super::Key;
use crate::diagnostic::Problem;
use crate::engine::Balls;
use crate::formats::{self, Judge, noip, uva};
use crate::source::{SourceId, Sources};
use crate::text::{count, messages, number};

messages! {
    /// How large an input is.
    #[derive(Copy, PartialEq, Eq)]
    pub enum InputSize {
        Blocks { blocks: usize, commands: usize } =>
            en("{} and {}", count(blocks, "block"), count(commands, "command"))
            zh("{} 个方块，{} 条操作", number(blocks), number(commands));
        Balls { colours: usize, height: usize } =>
            en("{} of {}", count(colours, "colour"), count(height, "ball"))
            zh("{} 种颜色，每种 {} 个球", number(colours), number(height));
    }
}

/// One case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// For UVa 101.
    Blocks(uva::UvaCase),
    /// For NOIP 2020: full pegs of numbered colours, and one empty peg.
    Balls(Balls),
}

impl Input {
    /// The one case of an input for either judge, however it is spaced.
    pub fn read(sources: &Sources, source: SourceId) -> Result<Self, Problem> {
        match formats::judge_of(&sources.get(source).text) {
            Some(Judge::Balls) => noip::read(sources, source).map(Self::Balls),
            _ => uva::read(sources, source).map(Self::Blocks),
        }
    }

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

    pub fn size(&self) -> InputSize {
        match self {
            Self::Blocks(case) => {
                InputSize::Blocks { blocks: case.start.size(), commands: case.commands.len() }
            }
            Self::Balls(balls) => {
                InputSize::Balls { colours: balls.colours().len(), height: balls.capacity() }
            }
        }
    }
}

/// UVa sets no limit on commands. Testing goes this far.
const MOST_COMMANDS: usize = 1000;

/// The ranges of an input's two sizes, by their letters in the statements.
#[derive(Clone, Debug)]
pub struct Sizes {
    /// Blocks, or colours.
    pub n: RangeInclusive<usize>,
    /// Commands, or balls of each colour.
    pub m: RangeInclusive<usize>,
}

impl Sizes {
    /// The sizes of a judge's own inputs.
    pub fn official(judge: Judge) -> Self {
        match judge {
            Judge::Blocks => Self { n: 1..=24, m: 0..=MOST_COMMANDS },
            Judge::Balls => Self { n: 2..=50, m: 2..=400 },
        }
    }
}

//! What the rest of piles knows of a puzzle. Each puzzle's file has a [`Description`] beside its rules,
//! so that other code asks what a puzzle is like, and not which one it is.

use super::{
    Board, BoardError, Form, LiftError, Move, MoveError, RowName, StackMoveError, balls, blocks,
    classic, discs, stacks, water,
};
use crate::text::{Bilingual, Locale, Phrase};

/// The name of a puzzle. As a phrase, it is what a board of it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Puzzle {
    /// UVa 101.
    Blocks,
    /// NOIP 2020.
    Balls,
    /// Water Sort.
    Water,
    Discs,
    /// The blocks world of AI courses.
    Classic,
    /// Free stacks, or those of a puzzle that is written in piles.
    Stacks,
}

/// How a puzzle is written, drawn, clicked and spoken of.
pub struct Description {
    pub puzzle: Puzzle,
    /// The puzzle whose functions and `solve` it shares. That is itself, unless it is a variation.
    pub family: Puzzle,
    /// What a board of it holds.
    pub noun: Bilingual,
    /// Its rule for a move, in one line.
    pub rule: Bilingual,
    /// The words that start a board's statement.
    pub keywords: &'static str,
    /// A statement that sets up a small board, for messages.
    pub sample: &'static str,
    /// What holds its pieces.
    pub rows: RowKind,
    /// How it is drawn, unless a board says otherwise.
    pub look: Look,
    /// What solves it when no goal is stated.
    pub own_goal: Option<OwnGoal>,
    /// The board that a command gets before a script has set one up.
    pub practice: Practice,
}

/// What holds a puzzle's pieces. This also decides what a move names, and what is clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum RowKind {
    /// Pegs, numbered from 1. A move names two pegs.
    Pegs,
    /// Tubes, numbered from 1. A move names two tubes.
    Tubes,
    /// Stacks, numbered from 1. A move names two stacks, or is an action.
    Stacks,
    /// Places on the floor, numbered from 0. A move names two blocks by number, in one of four forms.
    Positions,
    /// Towers on a table, which have no numbers. A move names a block, and then a block or the table.
    Towers,
}

/// How a puzzle is drawn in the terminal, in a figure and in the page.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, strum::EnumString, strum::VariantNames,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Look {
    /// Labelled boxes on the floor.
    Blocks,
    /// Coloured beads on rods.
    Balls,
    /// Liquid in tubes.
    Water,
    /// Rings on rods, each as wide as its size.
    Discs,
}

/// The goal that a puzzle has by itself.
pub struct OwnGoal {
    /// What a learner is asked to do.
    pub task: Bilingual,
    /// What is said of a board that misses it.
    pub miss: Bilingual,
    /// Whether a board that meets it is called sorted.
    pub is_sorting: bool,
}

/// A practice board.
pub struct Practice {
    /// The statement that would set it up.
    pub statement: &'static str,
    pub board: fn() -> Result<Board, BoardError>,
}

impl Puzzle {
    /// Its description. For balls, that is the contest's rule; a board knows its own.
    pub fn description(self) -> &'static Description {
        match self {
            Self::Blocks => &blocks::DESCRIPTION,
            Self::Balls => &balls::DESCRIPTION,
            Self::Water => &water::DESCRIPTION,
            Self::Discs => &discs::DESCRIPTION,
            Self::Classic => &classic::DESCRIPTION,
            Self::Stacks => &stacks::DESCRIPTION,
        }
    }

    /// Whether what is meant for `wanted` also suits this puzzle.
    pub fn counts_as(self, wanted: Self) -> bool {
        self == wanted || self.description().family == wanted
    }

    /// Whether a move names two pegs, tubes or stacks, rather than two blocks.
    pub fn has_pegs(self) -> bool {
        matches!(self.description().rows, RowKind::Pegs | RowKind::Tubes | RowKind::Stacks)
    }

    /// Whether its rows have numbers. If not, its pieces have names.
    pub fn numbers_rows(self) -> bool {
        self.description().rows != RowKind::Towers
    }

    /// The number that users give the first row.
    pub fn first_row(self) -> usize {
        self.has_pegs().into()
    }

    /// What users call the row with this number.
    pub fn row_name(self, number: i64) -> RowName {
        match self.description().rows {
            RowKind::Positions | RowKind::Towers => RowName::Position { number },
            RowKind::Pegs => RowName::Peg { number },
            RowKind::Tubes => RowName::Tube { number },
            RowKind::Stacks => RowName::Stack { number },
        }
    }

    /// The index of the row that users call `row`, among `count` rows.
    pub(super) fn row_index(self, row: i64, count: usize) -> Result<usize, MoveError> {
        let index = usize::try_from(row).ok().and_then(|row| row.checked_sub(self.first_row()));
        match (self.description().rows, index) {
            (RowKind::Towers, _) => Err(LiftError::NoPositions.into()),
            (_, Some(index)) if index < count => Ok(index),
            (RowKind::Positions, _) => {
                Err(MoveError::NoSuchPosition { position: row, size: count })
            }
            (RowKind::Pegs, _) => Err(MoveError::NoSuchPeg { peg: row, pegs: count }),
            (RowKind::Tubes, _) => Err(MoveError::NoSuchTube { tube: row, tubes: count }),
            (RowKind::Stacks, _) => {
                Err(StackMoveError::NoSuchStack { stack: row, stacks: count }.into())
            }
        }
    }

    /// The move between two of `count` rows, as users number them.
    pub(super) fn move_between_rows(
        self,
        form: Form,
        [source, target]: [i64; 2],
        count: usize,
    ) -> Result<Move, MoveError> {
        if form != Form::Peg && form != Form::ONTO {
            return Err(MoveError::BlockMoveOnPegs { held: self });
        }
        Ok(Move::between(self.row_index(source, count)?, self.row_index(target, count)?))
    }
}

impl Phrase for Puzzle {
    fn say(&self, locale: Locale) -> String {
        self.description().noun.say(locale)
    }
}

impl Look {
    /// Whether a rod runs through each row.
    pub fn has_rods(self) -> bool {
        matches!(self, Self::Balls | Self::Discs)
    }

    /// Whether pieces are told apart by colour. A board that is too large then becomes a map of its
    /// colours, rather than its tallest rows.
    pub fn has_colours(self) -> bool {
        matches!(self, Self::Balls | Self::Water)
    }
}

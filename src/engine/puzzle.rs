//! Which puzzle, and what its parts are called.

use super::{LiftError, MoveError, RowName};
use crate::text::messages;

messages! {
    /// A puzzle. As a phrase, it is what a board of it holds.
    #[derive(Copy, PartialEq, Eq)]
    pub enum Puzzle {
        /// UVa 101.
        Blocks => en("blocks") zh("方块");
        /// NOIP 2020.
        Balls => en("balls") zh("球");
        /// Water Sort.
        Water => en("water") zh("水");
        /// The Tower of Hanoi.
        Discs => en("discs") zh("圆盘");
        /// The blocks world of AI courses.
        Classic => en("classic blocks") zh("经典积木");
    }
}

impl Puzzle {
    /// Whether what is meant for `wanted` also suits this.
    pub fn counts_as(self, wanted: Self) -> bool {
        self == wanted
            || matches!((self, wanted), (Self::Water, Self::Balls) | (Self::Classic, Self::Blocks))
    }

    /// A statement that sets up a small board of it.
    pub fn sample(self) -> &'static str {
        match self {
            Self::Blocks => "blocks 10",
            Self::Balls => "balls 4 by 4",
            Self::Water => "balls pouring 4 by 4",
            Self::Discs => "discs 3",
            Self::Classic => "blocks classic { A C; B }",
        }
    }

    /// Whether a move names two pegs, rather than two blocks.
    pub fn has_pegs(self) -> bool {
        match self {
            Self::Blocks | Self::Classic => false,
            Self::Balls | Self::Water | Self::Discs => true,
        }
    }

    /// Whether it can be solved without a stated goal.
    pub fn has_own_goal(self) -> bool {
        self.has_pegs()
    }

    /// Whether its rows have numbers.
    pub fn numbers_rows(self) -> bool {
        self != Self::Classic
    }

    /// The number that users give the first row.
    pub fn first_row(self) -> usize {
        self.has_pegs().into()
    }

    /// What users call the row with this number.
    pub fn row_name(self, number: i64) -> RowName {
        match self {
            Self::Blocks | Self::Classic => RowName::Position { number },
            Self::Balls | Self::Discs => RowName::Peg { number },
            Self::Water => RowName::Tube { number },
        }
    }

    pub(super) fn row_index(self, row: i64, count: usize) -> Result<usize, MoveError> {
        let index = usize::try_from(row).ok().and_then(|row| row.checked_sub(self.first_row()));
        match (self, index) {
            (Self::Classic, _) => Err(LiftError::NoPositions.into()),
            (_, Some(index)) if index < count => Ok(index),
            (Self::Blocks, _) => Err(MoveError::NoSuchPosition { position: row, size: count }),
            (Self::Balls | Self::Discs, _) => Err(MoveError::NoSuchPeg { peg: row, pegs: count }),
            (Self::Water, _) => Err(MoveError::NoSuchTube { tube: row, tubes: count }),
        }
    }
}

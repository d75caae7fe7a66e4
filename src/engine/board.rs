//! What the two puzzles have in common.

use std::fmt::{self, Write};

use super::RowName;
use super::balls::labelled_colour;
use super::blocks::labelled_block;
use super::{Balls, Blocks, BoardError, Form, Label, Move, MoveError, Piece, Row};

/// Which puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Puzzle {
    /// UVa 101.
    Blocks,
    /// NOIP 2020.
    Balls,
}

impl Puzzle {
    /// The number that users give the first row.
    pub fn first_row(self) -> usize {
        self.pick(0, 1)
    }

    /// What users call the row with this number.
    pub fn row_name(self, number: i64) -> RowName {
        self.pick(RowName::Position { number }, RowName::Peg { number })
    }

    /// The first choice for blocks, the second for balls.
    pub fn pick<Choice>(self, blocks: Choice, balls: Choice) -> Choice {
        if self == Self::Blocks { blocks } else { balls }
    }

    pub(super) fn row_index(self, row: i64, count: usize) -> Result<usize, MoveError> {
        let index = usize::try_from(row).ok().and_then(|row| row.checked_sub(self.first_row()));
        index.filter(|&index| index < count).ok_or(match self {
            Self::Blocks => MoveError::NoSuchPosition { position: row, size: count },
            Self::Balls => MoveError::NoSuchPeg { peg: row, pegs: count },
        })
    }
}

/// A position of either puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Board {
    /// A blocks world.
    Blocks(Blocks),
    /// A ball game.
    Balls(Balls),
}

impl Board {
    /// Which puzzle this is.
    pub fn puzzle(&self) -> Puzzle {
        match self {
            Self::Blocks(_) => Puzzle::Blocks,
            Self::Balls(_) => Puzzle::Balls,
        }
    }

    /// The piles or pegs.
    pub fn rows(&self) -> &[Row] {
        match self {
            Self::Blocks(blocks) => blocks.rows(),
            Self::Balls(balls) => balls.rows(),
        }
    }

    /// How many blocks or balls there are.
    pub fn pieces(&self) -> usize {
        match self {
            Self::Blocks(blocks) => blocks.size(),
            Self::Balls(balls) => balls.colours().len() * balls.capacity(),
        }
    }

    /// Roughly the bytes that its rows take as text, which long colour names can make huge.
    pub fn text_bytes(&self) -> usize {
        match self {
            Self::Blocks(blocks) => 16 * blocks.size(),
            Self::Balls(balls) => {
                balls.colours().iter().map(|colour| colour.text().len() + 1).sum::<usize>()
                    * balls.capacity()
            }
        }
    }

    /// The index of the row that a user calls `number`.
    pub fn row_index(&self, number: i64) -> Result<usize, MoveError> {
        self.puzzle().row_index(number, self.rows().len())
    }

    /// The number that users give the row at `index`.
    pub fn row_number(&self, index: usize) -> usize {
        index + self.puzzle().first_row()
    }

    /// What users call a piece.
    pub fn label(&self, piece: Piece) -> Label {
        match self {
            Self::Blocks(_) => Label::Number(piece.into()),
            Self::Balls(balls) => balls.colours()[piece as usize].clone(),
        }
    }

    /// The piece that users call `label`.
    pub fn piece(&self, label: &Label) -> Result<Piece, BoardError> {
        match self {
            Self::Blocks(blocks) => labelled_block(label, blocks.size()),
            Self::Balls(balls) => labelled_colour(label, balls.colours()),
        }
    }

    /// The move with these words and numbers, if they name things on this board.
    pub fn read_move(&self, form: Form, source: i64, target: i64) -> Result<Move, MoveError> {
        match (self, form) {
            (Self::Blocks(blocks), Form::Block(..)) => {
                Ok(Move { form, source: blocks.block(source)?, target: blocks.block(target)? })
            }
            (Self::Balls(_), _) if form == Form::Ball || form == Form::BLOCKS[0] => {
                Ok(Move::ball(self.row_index(source)?, self.row_index(target)?))
            }
            _ => Err(MoveError::foreign_to(self.puzzle())),
        }
    }

    /// Whether `command` names two blocks of one pile.
    pub fn ignores(&self, command: Move) -> bool {
        matches!(self, Self::Blocks(blocks) if blocks.position(command.source) == blocks.position(command.target))
    }

    /// `pieces` as the row at `index` of a layout: `1: 1 9 2`.
    pub fn row_text(&self, index: usize, pieces: &[Piece]) -> String {
        let mut text = format!("{}:", self.row_number(index));
        for &piece in pieces {
            let _ = write!(text, " {}", self.label(piece));
        }
        text
    }
}

/// One line a row, which is UVa 101's output.
impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rows = self.rows().iter().enumerate();
        rows.try_for_each(|(index, row)| writeln!(formatter, "{}", self.row_text(index, row)))
    }
}

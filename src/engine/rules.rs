//! What a puzzle must say of itself. History, goals, saving and pictures are built on this.

use super::{
    BoardError, Description, Form, Label, Move, MoveError, Piece, Puzzle, Row, WrittenMove,
};
use crate::limits;

/// A position of one puzzle, and how it changes. The defaults suit pieces that go from peg to peg.
pub trait Rules {
    /// How the puzzle is written, drawn and spoken of.
    fn description(&self) -> &'static Description;

    /// Which puzzle this is.
    fn puzzle(&self) -> Puzzle {
        self.description().puzzle
    }

    /// The piles or pegs.
    fn rows(&self) -> &[Row];

    /// How many pieces there are.
    fn pieces(&self) -> usize;

    /// How many kinds of piece there are. Balls of one colour are one kind.
    fn kinds(&self) -> usize {
        self.pieces()
    }

    /// How many pieces tall a peg or a tube is. A pile has no such height.
    fn row_height(&self) -> Option<usize> {
        None
    }

    /// The board as blocks that can be looked up one by one, if that is what it holds.
    fn as_block_world(&self) -> Option<&dyn BlockWorld> {
        None
    }

    /// How a saved game writes the board: the words before its rows, and the fewest pieces that a row
    /// must hold to be written.
    fn saved_form(&self) -> (String, usize) {
        (self.description().keywords.to_owned(), 0)
    }

    /// What users call a piece.
    fn label(&self, piece: Piece) -> Label;

    /// The piece that users call `label`.
    fn piece(&self, label: &Label) -> Result<Piece, BoardError>;

    /// Roughly the bytes that its rows take as text, which long names can make huge.
    fn text_bytes(&self) -> usize {
        16 * self.pieces()
    }

    /// Whether it is solved when no goal is stated, if the puzzle has a goal of its own.
    fn is_finished(&self) -> Option<bool> {
        None
    }

    /// The row and the level at which to look for the goal's row with this index.
    fn anchor(&self, index: usize) -> (usize, usize) {
        (index, 0)
    }

    /// The move with these words and numbers, if they name things on this board.
    fn read_move(&self, form: Form, source: i64, target: i64) -> Result<Move, MoveError> {
        if form != Form::Peg && form != Form::ONTO {
            return Err(MoveError::BlockMoveOnPegs { held: self.puzzle() });
        }
        let index = |peg| self.puzzle().row_index(peg, self.rows().len());
        Ok(Move::between(index(source)?, index(target)?))
    }

    /// The move with these words and names, on a board whose rows have no numbers.
    fn read_named_move(&self, _: Form, _: &Label, _: &Label) -> Result<Move, MoveError> {
        Err(MoveError::BlockMoveOnPegs { held: self.puzzle() })
    }

    /// A move as a user writes it.
    fn written(&self, played: Move) -> WrittenMove {
        played.numbered()
    }

    /// Plays a move that was read on this board. Returns how many pieces moved: none if it is ignored.
    fn make(&mut self, next: Move, trail: &mut Trail) -> Result<usize, MoveError>;

    /// Takes back the last move, whose traces end `trail`. Returns how many pieces moved.
    fn take_back(&mut self, last: Move, trail: &mut Trail) -> usize;

    /// The rows that a move would leave and reach.
    fn rows_of(&self, next: Move) -> (usize, usize) {
        (next.source as usize, next.target as usize)
    }
}

/// A board of blocks, no two of which are alike.
pub trait BlockWorld {
    /// The block that users call `label`.
    fn block_called(&self, label: &Label) -> Result<Piece, MoveError>;

    /// The index of the row that holds a block.
    fn row_of(&self, block: Piece) -> usize;

    /// The blocks below a block and those above it, each from the bottom up.
    fn neighbours(&self, block: Piece) -> (&[Piece], &[Piece]);
}

/// What undoing needs to know beside the moves themselves.
#[derive(Clone, Debug, Default)]
pub struct Trail {
    pub(super) lifts: Vec<Lift>,
    /// The units that each pour moved.
    pub(super) pours: Vec<u32>,
}

/// A block left a row, with all that was above it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lift {
    pub block: Piece,
    pub origin: u32,
}

impl Trail {
    pub(super) fn push_lift(&mut self, lift: Lift) {
        limits::grow(&mut self.lifts, 1);
        self.lifts.push(lift);
    }

    pub(super) fn push_pour(&mut self, units: u32) {
        limits::grow(&mut self.pours, 1);
        self.pours.push(units);
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(self.lifts.as_slice()) + size_of_val(self.pours.as_slice())
    }

    pub(super) fn clear(&mut self) {
        self.lifts.clear();
        self.pours.clear();
    }
}

//! The rules that every puzzle has, and a board of any puzzle. History, goals, saving and pictures use only this.

use std::fmt::{self, Write};

use super::{
    Balls, Blocks, BoardError, Carried, Carry, Classic, Description, Discs, Form, Label, Layout,
    LayoutError, Move, MoveError, Piece, Puzzle, Row, RowGoal, WrittenMove,
};
use crate::limits;

/// A position of one puzzle, and how it changes. The defaults suit pieces that go from peg to peg.
pub trait Rules {
    /// How the puzzle is written, drawn and spoken of.
    fn description(&self) -> &'static Description;

    fn puzzle(&self) -> Puzzle {
        self.description().puzzle
    }

    /// The piles or pegs.
    fn rows(&self) -> &[Row];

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

    /// The goal that `layout` describes on this board.
    fn read_goal(&self, layout: &Layout) -> Result<RowGoal, LayoutError> {
        RowGoal::of_numbered_rows(layout, self)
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

    /// Whether a move is no error, but does nothing and does not count.
    fn ignores(&self, _next: Move) -> bool {
        false
    }

    /// Plays a move that was read on this board. Returns how many pieces moved: none if it is ignored.
    fn make(&mut self, next: Move, undo_log: &mut UndoLog) -> Result<usize, MoveError>;

    /// Takes back the last move, whose traces end `undo_log`. Returns how many pieces moved.
    fn take_back(&mut self, last: Move, undo_log: &mut UndoLog) -> usize;

    /// The rows that a move would leave and reach.
    fn rows_of(&self, next: Move) -> (usize, usize) {
        (next.source as usize, next.target as usize)
    }

    /// What the last move did, in order, given the rows that it left and reached.
    fn carries(&self, (from, to): (usize, usize), undo_log: &UndoLog) -> Vec<Carry> {
        let pieces = undo_log.pours.last().map_or(1, |&units| units as usize);
        vec![Carry { from, to, carried: Carried::Pieces(pieces) }]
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
pub struct UndoLog {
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

impl UndoLog {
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

/// A position of any puzzle. Its methods are described in `Rules`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Board {
    Blocks(Blocks),
    Balls(Balls),
    Discs(Discs),
    /// The blocks world of AI courses.
    Classic(Classic),
}

/// Defines methods that call those of [`Rules`] on the board's own puzzle. Scripts look at the board in
/// their inner loops, so this is a `match` and not a call through `dyn`.
macro_rules! delegate {
    ($($access:vis fn $method:ident(self: $board:ty $(, $name:ident: $type:ty)*) -> $result:ty;)*) => {$(
        $access fn $method(self: $board $(, $name: $type)*) -> $result {
            match self {
                Self::Blocks(rules) => Rules::$method(rules $(, $name)*),
                Self::Balls(rules) => Rules::$method(rules $(, $name)*),
                Self::Discs(rules) => Rules::$method(rules $(, $name)*),
                Self::Classic(rules) => Rules::$method(rules $(, $name)*),
            }
        }
    )*};
}

impl Board {
    delegate! {
        pub fn description(self: &Self) -> &'static Description;
        pub fn puzzle(self: &Self) -> Puzzle;
        pub fn rows(self: &Self) -> &[Row];
        pub fn pieces(self: &Self) -> usize;
        pub fn kinds(self: &Self) -> usize;
        pub fn row_height(self: &Self) -> Option<usize>;
        pub fn as_block_world(self: &Self) -> Option<&dyn BlockWorld>;
        pub fn saved_form(self: &Self) -> (String, usize);
        pub fn label(self: &Self, piece: Piece) -> Label;
        pub fn piece(self: &Self, label: &Label) -> Result<Piece, BoardError>;
        pub fn text_bytes(self: &Self) -> usize;
        pub(super) fn read_goal(self: &Self, layout: &Layout) -> Result<RowGoal, LayoutError>;
        fn is_finished(self: &Self) -> Option<bool>;
        pub fn anchor(self: &Self, index: usize) -> (usize, usize);
        pub fn read_move(self: &Self, form: Form, source: i64, target: i64) -> Result<Move, MoveError>;
        pub fn read_named_move(self: &Self, form: Form, source: &Label, target: &Label) -> Result<Move, MoveError>;
        pub fn written(self: &Self, played: Move) -> WrittenMove;
        pub fn ignores(self: &Self, next: Move) -> bool;
        pub(super) fn make(self: &mut Self, next: Move, undo_log: &mut UndoLog) -> Result<usize, MoveError>;
        pub(super) fn take_back(self: &mut Self, last: Move, undo_log: &mut UndoLog) -> usize;
        pub fn rows_of(self: &Self, next: Move) -> (usize, usize);
        pub(super) fn carries(self: &Self, rows: (usize, usize), undo_log: &UndoLog) -> Vec<Carry>;
    }

    /// Plays a move that will not be taken back. Returns how many pieces moved.
    pub fn play(&mut self, next: Move) -> Result<usize, MoveError> {
        self.make(next, &mut UndoLog::default())
    }

    /// Whether `goal` holds, or without one the puzzle's own, if it has one.
    pub fn meets(&self, goal: Option<&RowGoal>) -> Option<bool> {
        match goal {
            Some(goal) => Some(goal.misses(self).next().is_none()),
            None => self.is_finished(),
        }
    }

    /// What users call each kind of piece, in order.
    pub fn labels(&self) -> impl Iterator<Item = Label> {
        (0..self.kinds() as Piece).map(|piece| self.label(piece))
    }

    /// The index of the row that a user calls `number`.
    pub fn row_index(&self, number: i64) -> Result<usize, MoveError> {
        self.puzzle().row_index(number, self.rows().len())
    }

    /// The number that users give the row at `index`.
    pub fn row_number(&self, index: usize) -> usize {
        index + self.puzzle().first_row()
    }

    /// Whether users see the row at `index`. A classic table has no empty places.
    pub fn shows_row(&self, index: usize) -> bool {
        self.puzzle().numbers_rows() || !self.rows()[index].is_empty()
    }

    /// The rows that users see, with their indices.
    pub fn shown_rows(&self) -> impl Iterator<Item = (usize, &Row)> {
        self.rows().iter().enumerate().filter(|&(index, _)| self.shows_row(index))
    }

    /// `pieces` as the row at `index` of a layout: `1: 1 9 2`, or `A C` where rows have no numbers.
    pub fn row_text(&self, index: usize, pieces: &[Piece]) -> String {
        let mut text = String::new();
        if self.puzzle().numbers_rows() {
            let _ = write!(text, "{}:", self.row_number(index));
        }
        for &piece in pieces {
            let space = if text.is_empty() { "" } else { " " };
            let _ = write!(text, "{space}{}", self.label(piece));
        }
        text
    }
}

/// One line a row, which is UVa 101's output.
impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.shown_rows()
            .try_for_each(|(index, row)| writeln!(formatter, "{}", self.row_text(index, row)))
    }
}

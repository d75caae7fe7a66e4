//! A position of any puzzle.

use std::fmt::{self, Write};

use super::rules::{BlockWorld, Rules, Trail};
use super::{
    Balls, Blocks, BoardError, Classic, Description, Discs, Form, Label, Move, MoveError, Piece,
    Puzzle, Row, RowGoal, WrittenMove,
};

/// A position of any puzzle. Its methods are described in `Rules`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Board {
    /// UVa 101's blocks.
    Blocks(Blocks),
    /// A ball game.
    Balls(Balls),
    /// The Tower of Hanoi.
    Discs(Discs),
    /// The blocks world of AI courses.
    Classic(Classic),
}

/// Asks the puzzle in hand. Scripts look at the board in their inner loops, so no call is indirect.
macro_rules! ask {
    ($board:expr, $method:ident($($argument:expr),*)) => {
        match $board {
            Board::Blocks(rules) => Rules::$method(rules, $($argument),*),
            Board::Balls(rules) => Rules::$method(rules, $($argument),*),
            Board::Discs(rules) => Rules::$method(rules, $($argument),*),
            Board::Classic(rules) => Rules::$method(rules, $($argument),*),
        }
    };
}

impl Board {
    pub fn description(&self) -> &'static Description {
        ask!(self, description())
    }

    pub fn puzzle(&self) -> Puzzle {
        ask!(self, puzzle())
    }

    pub fn kinds(&self) -> usize {
        ask!(self, kinds())
    }

    pub fn row_height(&self) -> Option<usize> {
        ask!(self, row_height())
    }

    pub fn as_block_world(&self) -> Option<&dyn BlockWorld> {
        ask!(self, as_block_world())
    }

    pub fn saved_form(&self) -> (String, usize) {
        ask!(self, saved_form())
    }

    pub fn read_named_move(
        &self,
        form: Form,
        source: &Label,
        target: &Label,
    ) -> Result<Move, MoveError> {
        ask!(self, read_named_move(form, source, target))
    }

    pub fn rows(&self) -> &[Row] {
        ask!(self, rows())
    }

    pub fn pieces(&self) -> usize {
        ask!(self, pieces())
    }

    pub fn label(&self, piece: Piece) -> Label {
        ask!(self, label(piece))
    }

    pub fn piece(&self, label: &Label) -> Result<Piece, BoardError> {
        ask!(self, piece(label))
    }

    pub fn text_bytes(&self) -> usize {
        ask!(self, text_bytes())
    }

    pub fn anchor(&self, index: usize) -> (usize, usize) {
        ask!(self, anchor(index))
    }

    pub fn read_move(&self, form: Form, source: i64, target: i64) -> Result<Move, MoveError> {
        ask!(self, read_move(form, source, target))
    }

    pub fn written(&self, played: Move) -> WrittenMove {
        ask!(self, written(played))
    }

    pub fn rows_of(&self, next: Move) -> (usize, usize) {
        ask!(self, rows_of(next))
    }

    pub(super) fn make(&mut self, next: Move, trail: &mut Trail) -> Result<usize, MoveError> {
        ask!(self, make(next, trail))
    }

    pub(super) fn take_back(&mut self, last: Move, trail: &mut Trail) -> usize {
        ask!(self, take_back(last, trail))
    }

    /// Plays a move that will not be taken back. Returns how many pieces moved.
    pub fn play(&mut self, next: Move) -> Result<usize, MoveError> {
        self.make(next, &mut Trail::default())
    }

    /// Whether `goal` holds, or without one the puzzle's own, if it has one.
    pub fn meets(&self, goal: Option<&RowGoal>) -> Option<bool> {
        match goal {
            Some(goal) => Some(goal.misses(self).next().is_none()),
            None => ask!(self, is_finished()),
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

    /// Whether `command` names two of UVa 101's blocks in one pile.
    pub fn ignores(&self, command: Move) -> bool {
        matches!(self, Self::Blocks(blocks) if blocks.position(command.source) == blocks.position(command.target))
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

//! The rules that every puzzle has, and what they note so that a move can be taken back.

use super::stacks::EditLog;
use super::{
    BoardError, Carried, Carry, Description, Form, Label, Layout, LayoutError, Look, Move,
    MoveError, Piece, Puzzle, Row, RowGoal, WrittenMove,
};
use crate::limits;
use crate::text::{Bilingual, Excerpt, Glossary};

/// A position of one puzzle, and how it changes. The defaults suit pieces that go from peg to peg.
pub trait Rules {
    /// How the puzzle is written, drawn and spoken of.
    fn description(&self) -> &'static Description;

    fn puzzle(&self) -> Puzzle {
        self.description().puzzle
    }

    fn look(&self) -> Look {
        self.description().look
    }

    /// The piles or pegs.
    fn rows(&self) -> &[Row];

    fn pieces(&self) -> usize;

    /// How many kinds of piece there are. Balls of one colour are one kind.
    fn kinds(&self) -> usize {
        self.pieces()
    }

    /// How many pieces tall the tallest peg or tube is. A pile has no such height.
    fn row_height(&self) -> Option<usize> {
        None
    }

    /// How many pieces the row at `index` holds, if it has a limit.
    fn row_limit(&self, _index: usize) -> Option<usize> {
        self.row_height()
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

    /// The translations of its labels.
    fn glossary(&self) -> Glossary {
        &[]
    }

    /// What pictures and messages call a piece. In English that is always its label.
    fn shown_label(&self, piece: Piece) -> Bilingual<Label> {
        self.label(piece).translated(self.glossary())
    }

    /// What a message calls a piece, cut to fit.
    fn quoted_label(&self, piece: Piece) -> Bilingual<Excerpt> {
        self.shown_label(piece).map(Label::clipped)
    }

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
        self.puzzle().move_between_rows(form, [source, target], self.rows().len())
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

    /// Moves to try, among which is every legal one. A puzzle with actions lists its own.
    fn candidates(&self) -> Box<dyn Iterator<Item = Move> + '_> {
        Box::new(moves_between(self.rows()))
    }

    /// Goes to another position of the same game, whose rows `fill` writes.
    fn rearrange(&mut self, fill: &mut dyn FnMut(&mut [Row]));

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

/// The move from each row that has a piece to each other row.
pub(super) fn moves_between(rows: &[Row]) -> impl Iterator<Item = Move> {
    let sources = (0..rows.len()).filter(|&source| !rows[source].is_empty());
    sources.flat_map(|source| {
        let targets = (0..rows.len()).filter(move |&target| target != source);
        targets.map(move |target| Move::between(source, target))
    })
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
    pub(super) edits: EditLog,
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
        size_of_val(self.lifts.as_slice()) + size_of_val(self.pours.as_slice()) + self.edits.bytes()
    }

    pub(super) fn clear(&mut self) {
        self.lifts.clear();
        self.pours.clear();
        self.edits.clear();
    }
}

//! Goals that say how rows must look.

use super::error::{Quantity, sized};
use super::{Board, Layout, LayoutError, Piece, Puzzle, Row, discs};
use crate::limits;

/// For each row of a board, how it must look, or `None` where it is free.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RowGoal {
    rows: Vec<Option<Row>>,
    /// The indices of those that are not free.
    named: Vec<usize>,
}

impl RowGoal {
    /// The goal that `layout` describes on `board`.
    pub fn new(layout: &Layout, board: &Board) -> Result<Self, LayoutError> {
        sized(Quantity::GoalItems, layout.items().count() as i64, 0..=limits::BALLS)?;
        let rows =
            layout.arrange(board.puzzle(), board.rows().len(), |label| board.piece(label))?;
        if board.puzzle() == Puzzle::Discs {
            discs::require_order(layout, board.pieces())?;
        }
        let named = (0..rows.len()).filter(|&index| rows[index].is_some()).collect();
        Ok(Self { rows, named })
    }

    /// How the row at `index` must look.
    pub fn row(&self, index: usize) -> Option<&[Piece]> {
        self.rows[index].as_deref()
    }

    /// The indices of the rows that are not free.
    pub(super) fn indices(&self) -> &[usize] {
        &self.named
    }

    /// The rows that are not free, with their indices.
    pub fn named(&self) -> impl Iterator<Item = (usize, &[Piece])> {
        self.named.iter().filter_map(|&index| Some((index, self.row(index)?)))
    }

    /// The indices of the rows that do not look as they must.
    pub fn misses<'a>(&'a self, rows: &'a [Row]) -> impl Iterator<Item = usize> {
        self.named().filter(|&(index, wanted)| rows[index] != wanted).map(|(index, _)| index)
    }

    /// Whether every row looks as it must.
    pub fn holds(&self, rows: &[Row]) -> bool {
        self.misses(rows).next().is_none()
    }
}

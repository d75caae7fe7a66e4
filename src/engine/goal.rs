//! Goals that say how rows must look.

use super::error::{Quantity, sized};
use super::rules::Rules;
use super::{ANYTHING, Board, Layout, LayoutError, Piece, Row};
use crate::limits;

/// For each row of a board, how it must look, or `None` where it is free. With classic blocks, a row
/// of the goal is a stretch of some tower, at the index of its lowest block.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RowGoal {
    rows: Vec<Option<(Row, Ends)>>,
    /// The indices of those that are not free.
    named: Vec<usize>,
}

/// Where a row of a goal may go on. By default, nowhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ends {
    /// Anything may be under it.
    pub is_open_below: bool,
    /// Anything may be on it.
    pub is_open_above: bool,
}

impl RowGoal {
    /// The goal that `layout` describes on `board`.
    pub fn new(layout: &Layout, board: &Board) -> Result<Self, LayoutError> {
        sized(Quantity::GoalItems, layout.items().count() as i64, 0..=limits::BALLS)?;
        board.read_goal(layout)
    }

    /// The goal that `layout` describes on a board whose rows have numbers.
    pub(super) fn of_numbered_rows(
        layout: &Layout,
        board: &(impl Rules + ?Sized),
    ) -> Result<Self, LayoutError> {
        let rows =
            layout.arrange(board.puzzle(), board.rows().len(), |label| board.piece(label))?;
        Ok(Self::of_rows(rows.into_iter().map(|row| row.zip(Some(Ends::default()))).collect()))
    }

    /// The goal of these stretches, among so many classic blocks.
    pub(super) fn of_towers(size: usize, stretches: impl Iterator<Item = (Row, Ends)>) -> Self {
        let mut rows = vec![None; size];
        for (blocks, ends) in stretches {
            let lowest = blocks[0] as usize;
            rows[lowest] = Some((blocks, ends));
        }
        Self::of_rows(rows)
    }

    fn of_rows(rows: Vec<Option<(Row, Ends)>>) -> Self {
        let named = (0..rows.len()).filter(|&index| rows[index].is_some()).collect();
        Self { rows, named }
    }

    /// How the row at `index` must look.
    pub fn row(&self, index: usize) -> Option<&[Piece]> {
        self.rows[index].as_ref().map(|(row, _)| row.as_slice())
    }

    /// Where the row at `index` may go on.
    pub fn ends(&self, index: usize) -> Ends {
        self.rows[index].as_ref().map(|&(_, ends)| ends).unwrap_or_default()
    }

    /// The indices of the rows that are not free.
    pub fn indices(&self) -> &[usize] {
        &self.named
    }

    /// The rows that are not free, with their indices.
    pub fn named(&self) -> impl Iterator<Item = (usize, &[Piece])> {
        self.named.iter().filter_map(|&index| Some((index, self.row(index)?)))
    }

    /// The pieces of `board` that must be just the row at `index`.
    pub(super) fn counterpart<'a>(&self, index: usize, board: &'a Board) -> &'a [Piece] {
        let ends = self.ends(index);
        let (row, level) = board.anchor(index);
        let found = &board.rows()[row][if ends.is_open_below { level } else { 0 }..];
        let wanted = self.row(index).unwrap_or_default();
        if ends.is_open_above { &found[..found.len().min(wanted.len())] } else { found }
    }

    /// The indices of the rows that `board` does not have as it must.
    pub fn misses<'a>(&'a self, board: &'a Board) -> impl Iterator<Item = usize> {
        let is_missed =
            |&(index, wanted): &(usize, &[Piece])| self.counterpart(index, board) != wanted;
        self.named().filter(is_missed).map(|(index, _)| index)
    }

    /// The row at `index` as a layout has it, but with at most `most` pieces.
    pub fn row_text(&self, index: usize, board: &Board, most: usize) -> String {
        let pieces = self.row(index).unwrap_or_default();
        let text = board.row_text(index, &pieces[..pieces.len().min(most)]);
        let ends = self.ends(index);
        let parts = [
            ends.is_open_below.then_some(ANYTHING),
            Some(&text),
            ends.is_open_above.then_some(ANYTHING),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

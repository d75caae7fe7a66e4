//! Rows as a user describes them, before the rules have checked them.

use super::{Board, BoardError, Label, Puzzle};

/// Numbered rows of labels, bottom to top, in the order written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout(pub Vec<(i64, Vec<Label>)>);

/// The part of a layout that is at fault, by order of writing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spot {
    Whole,
    /// A row's number, or all of a row that has none.
    Row(usize),
    /// An item of a row.
    Item(usize, usize),
}

/// A layout's fault and where it lies.
#[derive(Clone, Debug)]
pub struct LayoutError {
    pub cause: Box<BoardError>,
    pub spot: Spot,
}

impl Spot {
    pub(super) fn blame(self, cause: impl Into<BoardError>) -> LayoutError {
        LayoutError { cause: Box::new(cause.into()), spot: self }
    }
}

impl From<BoardError> for LayoutError {
    fn from(cause: BoardError) -> Self {
        Spot::Whole.blame(cause)
    }
}

impl Layout {
    /// Consecutive rows, from the puzzle's first.
    pub fn of_rows(puzzle: Puzzle, rows: impl IntoIterator<Item = Vec<Label>>) -> Self {
        Self((puzzle.first_row() as i64..).zip(rows).collect())
    }

    /// The highest number that it gives a row, and at least 1.
    pub(super) fn last_row(&self) -> i64 {
        self.0.iter().map(|(row, _)| *row).fold(1, i64::max)
    }

    /// Every item, with its place.
    pub(super) fn items(&self) -> impl Iterator<Item = (Spot, &Label)> {
        self.0.iter().enumerate().flat_map(|(row, (_, labels))| {
            labels.iter().enumerate().map(move |(item, label)| (Spot::Item(row, item), label))
        })
    }

    /// Each of a board's `count` rows, with its items converted, where the layout names it.
    pub(super) fn arrange<Item>(
        &self,
        puzzle: Puzzle,
        count: usize,
        mut convert: impl FnMut(&Label) -> Result<Item, BoardError>,
    ) -> Result<Vec<Option<Vec<Item>>>, LayoutError> {
        let mut rows: Vec<_> = std::iter::repeat_with(|| None).take(count).collect();
        for (written, &(row, ref labels)) in self.0.iter().enumerate() {
            let spot = Spot::Row(written);
            let index = puzzle.row_index(row, count).map_err(|error| spot.blame(error))?;
            let items = labels.iter().enumerate().map(|(item, label)| {
                convert(label).map_err(|error| Spot::Item(written, item).blame(error))
            });
            if rows[index].replace(items.collect::<Result<_, _>>()?).is_some() {
                return Err(spot.blame(BoardError::RepeatedRow { row: puzzle.row_name(row) }));
            }
        }
        Ok(rows)
    }

    /// Whether it names a piece that `board` does not know.
    pub fn names_other_than(&self, board: &Board) -> bool {
        self.items().any(|(_, label)| board.piece(label).is_err())
    }

    /// Where the first row that holds `label` is written.
    pub fn spot_of_row_with(&self, label: &Label) -> Spot {
        self.0.iter().position(|(_, labels)| labels.contains(label)).map_or(Spot::Whole, Spot::Row)
    }

    /// Where the row that users call `number` is written.
    pub fn spot_of_row(&self, number: usize) -> Spot {
        self.0.iter().position(|(row, _)| *row == number as i64).map_or(Spot::Whole, Spot::Row)
    }
}

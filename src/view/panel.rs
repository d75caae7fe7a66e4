//! Some rows of a board, to be drawn together.

use super::guise::Guise;
use super::palette::Palette;
use super::words::Caption;
use crate::engine::{Board, Piece, RowGoal};

/// A row to draw: its index, and its pieces.
pub type Column<'a> = (usize, &'a [Piece]);

/// What to draw.
#[derive(Clone)]
pub struct Panel<'a> {
    pub board: &'a Board,
    pub palette: &'a Palette,
    pub columns: Vec<Column<'a>>,
    /// The rows that the last move left and reached.
    pub last_move: Option<(usize, usize)>,
    /// The least height to give the piles, so that a picture does not jump as they change.
    pub least_levels: usize,
}

impl<'a> Panel<'a> {
    /// The rows of the board at `indices`.
    pub fn of(
        board: &'a Board,
        palette: &'a Palette,
        indices: impl IntoIterator<Item = usize>,
    ) -> Self {
        let columns =
            indices.into_iter().map(|index| (index, board.rows()[index].as_slice())).collect();
        Self { board, palette, columns, last_move: None, least_levels: 1 }
    }

    /// The same rows as `goal` wants them, without those that it leaves free.
    pub fn wanted(&self, goal: &'a RowGoal) -> Self {
        let columns =
            self.columns.iter().filter_map(|&(index, _)| Some((index, goal.row(index)?))).collect();
        Self { columns, last_move: None, least_levels: 1, ..*self }
    }

    pub fn guise(&self) -> Guise {
        Guise::of(self.board.puzzle())
    }

    /// The height of the pegs, or of the tallest pile.
    pub fn levels(&self) -> usize {
        match self.board {
            Board::Balls(balls) => balls.capacity(),
            Board::Discs(_) => self.board.pieces(),
            Board::Blocks(_) => self
                .columns
                .iter()
                .map(|(_, pieces)| pieces.len())
                .fold(self.least_levels, usize::max),
        }
    }

    pub fn is_in_last_move(&self, index: usize) -> bool {
        self.last_move.is_some_and(|(source, target)| index == source || index == target)
    }

    /// The `most` rows that matter: those of the last move, then the tallest.
    pub fn tallest(&self, most: usize) -> Self {
        let mut columns = self.columns.clone();
        columns.sort_by_key(|&(index, pieces)| {
            std::cmp::Reverse((self.is_in_last_move(index), pieces.len()))
        });
        columns.truncate(most);
        columns.sort_unstable();
        Self { columns, ..*self }
    }

    /// The note that these are only some of `total` rows.
    pub fn left_out(&self, total: usize) -> Option<Caption> {
        let shown = self.columns.len();
        let note = match self.guise() {
            Guise::Blocks => Caption::SomePositions { shown, total },
            Guise::Balls | Guise::Water | Guise::Discs => Caption::SomePegs { shown, total },
        };
        (total > shown).then_some(note)
    }
}

/// What stands at one level of a row.
#[derive(Clone, Copy)]
pub enum Tier {
    Piece(Piece),
    /// This many pieces are left out.
    Gap(usize),
}

/// A row from the bottom up, in at most `levels` cells. More of the top is kept than of the bottom.
pub fn cells(pieces: &[Piece], levels: usize) -> Vec<Tier> {
    let shown =
        |pieces: &[Piece]| pieces.iter().map(|&piece| Tier::Piece(piece)).collect::<Vec<_>>();
    if pieces.len() <= levels {
        return shown(pieces);
    }
    let bottom = (levels - 1) / 3;
    let top = pieces.len() - (levels - 1 - bottom);
    [shown(&pieces[..bottom]), vec![Tier::Gap(top - bottom)], shown(&pieces[top..])].concat()
}

//! Some rows of a board, to be drawn together.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::messages::Caption;
use super::palette::Palette;
use crate::engine::{Board, Game, Look, Piece, RowGoal, RowKind};
use crate::text::Language;

/// A row to draw: its index, and its pieces.
pub type Column<'a> = (usize, &'a [Piece]);

/// What to draw.
#[derive(Clone)]
pub struct Panel<'a> {
    pub board: &'a Board,
    pub palette: &'a Palette,
    pub columns: Vec<Column<'a>>,
    /// The goal whose rows these are, unless they are the board's own.
    pub goal: Option<&'a RowGoal>,
    /// The goal that stands beside them, whose rows should not be left out.
    pub compared: Option<&'a RowGoal>,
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
        let shown = indices.into_iter().filter(|&index| board.shows_row(index));
        let columns = shown.map(|index| (index, board.rows()[index].as_slice())).collect();
        Self {
            board,
            palette,
            columns,
            goal: None,
            compared: None,
            last_move: None,
            least_levels: 1,
        }
    }

    /// All the rows of a game.
    pub fn whole(game: &'a Game, palette: &'a Palette) -> Self {
        let all = Self::of(game.board(), palette, 0..game.board().rows().len());
        Self { compared: game.goal(), ..all }
    }

    /// The rows at `indices` of a goal for the same board.
    pub fn wanted(&self, goal: &'a RowGoal, indices: &[usize]) -> Self {
        let columns = indices.iter().filter_map(|&index| Some((index, goal.row(index)?))).collect();
        Self {
            columns,
            goal: Some(goal),
            compared: None,
            last_move: None,
            least_levels: 1,
            ..*self
        }
    }

    /// All the rows of a goal, if there are any.
    pub fn all_wanted(&self, goal: Option<&'a RowGoal>) -> Option<Self> {
        goal.map(|goal| self.wanted(goal, goal.indices())).filter(|panel| !panel.columns.is_empty())
    }

    /// The cells that a row needs below its pieces and above them, to show that it may go on.
    fn open_ends(&self, index: usize) -> [usize; 2] {
        let ends = self.goal.map(|goal| goal.ends(index)).unwrap_or_default();
        [ends.is_open_below.into(), ends.is_open_above.into()]
    }

    /// The cells that a whole row takes.
    pub fn height(&self, (index, pieces): Column) -> usize {
        pieces.len() + self.open_ends(index).iter().sum::<usize>()
    }

    /// A row from the bottom up, in at most `levels` cells, but never fewer than show its ends.
    pub fn cells(&self, (index, pieces): Column, levels: usize) -> Vec<Cell> {
        let [below, above] = self.open_ends(index);
        let middle = cells(pieces, levels.saturating_sub(below + above).max(1));
        [vec![Cell::Anything; below], middle, vec![Cell::Anything; above]].concat()
    }

    /// The note that explains the cells of open ends, if there are any.
    pub fn key(&self) -> Option<Caption> {
        self.columns
            .iter()
            .any(|&(index, _)| self.open_ends(index) != [0, 0])
            .then_some(Caption::Anything)
    }

    /// The number below the row at `index`, if rows have numbers.
    pub fn number(&self, index: usize) -> Option<String> {
        self.board.puzzle().numbers_rows().then(|| self.board.row_number(index).to_string())
    }

    pub fn look(&self) -> Look {
        self.board.look()
    }

    /// The height of the pegs, or of the tallest pile.
    pub fn levels(&self) -> usize {
        let heights = self.columns.iter().map(|&column| self.height(column));
        let least = self.least_levels.max(open_height(self.board));
        self.board.row_height().unwrap_or_else(|| heights.fold(least, usize::max))
    }

    /// The cells that the rod or tube at `index` reaches up, in a picture of so many `levels`. A goal may
    /// want more there than fits.
    pub fn reach(&self, column: Column, levels: usize) -> usize {
        self.board
            .row_limit(column.0)
            .map_or(levels, |limit| limit.max(self.height(column)).min(levels))
    }

    /// The name below the row at `index`, if its puzzle gives one.
    pub fn caption(&self, index: usize, language: Language) -> Option<&str> {
        self.board.caption(index).map(|caption| caption.get(language).as_str())
    }

    pub fn is_in_last_move(&self, index: usize) -> bool {
        self.last_move.is_some_and(|(source, target)| index == source || index == target)
    }

    /// The `most` rows that matter: those of the last move, then those that a goal names, then the
    /// tallest.
    pub fn foremost(&self, most: usize) -> Self {
        let named = self.compared.iter().flat_map(|goal| goal.indices());
        let named: FxHashSet<usize> = named.map(|&index| self.board.anchor(index).0).collect();
        let mut columns = self.columns.clone();
        columns.sort_by_key(|&(index, pieces)| {
            Reverse((self.is_in_last_move(index), named.contains(&index), pieces.len()))
        });
        columns.truncate(most);
        columns.sort_unstable();
        Self { columns, ..*self }
    }

    /// The note that these are only some of `total` rows.
    pub fn left_out(&self, total: usize) -> Option<Caption> {
        let shown = self.columns.len();
        let note = match self.board.description().rows {
            RowKind::Positions => Caption::SomePositions { shown, total },
            RowKind::Towers => Caption::SomeTowers { shown, total },
            RowKind::Pegs | RowKind::Tubes => Caption::SomePegs { shown, total },
            RowKind::Stacks => Caption::SomeStacks { shown, total },
        };
        (total > shown).then_some(note)
    }
}

/// The least height of rods and tubes that have no limit: room for every piece of a small board, so that
/// they hold still.
pub fn open_height(board: &Board) -> usize {
    const TALLEST: usize = 8;
    if board.look() == Look::Blocks { 1 } else { board.pieces().clamp(1, TALLEST) }
}

/// What stands at one level of a row.
#[derive(Clone, Copy)]
pub enum Cell {
    Piece(Piece),
    /// This many pieces are left out.
    Gap(usize),
    /// A goal wants anything or nothing here.
    Anything,
}

/// Pieces in at most `levels` cells. More of the top is kept than of the bottom.
fn cells(pieces: &[Piece], levels: usize) -> Vec<Cell> {
    let shown =
        |pieces: &[Piece]| pieces.iter().map(|&piece| Cell::Piece(piece)).collect::<Vec<_>>();
    if pieces.len() <= levels {
        return shown(pieces);
    }
    let bottom = (levels - 1) / 3;
    let top = pieces.len() - (levels - 1 - bottom);
    [shown(&pieces[..bottom]), vec![Cell::Gap(top - bottom)], shown(&pieces[top..])].concat()
}

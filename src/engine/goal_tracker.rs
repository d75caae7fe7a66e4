//! Tests a goal again and again at little cost, by remembering where it was last missed.

use super::{Board, Game, Piece};

/// The place at which a board last missed its goal. Most moves leave it wrong, and once it is put
/// right the check goes on from there, so a loop that fills the rows in turn reads each only once.
#[derive(Clone, Copy, Debug, Default)]
pub struct GoalTracker {
    /// Among the rows that the goal is about.
    place: usize,
    level: usize,
}

/// What a look found, and how much it read.
pub struct GoalCheck {
    pub is_solved: bool,
    /// The rows looked at.
    pub rows: usize,
    /// The pieces compared.
    pub pieces: usize,
}

/// What is asked of a row.
#[derive(Clone, Copy)]
enum RowRequirement<'a> {
    Exactly(&'a [Piece]),
    /// To be empty, or to hold so many balls of one colour.
    Sorted(usize),
}

impl GoalTracker {
    /// Agrees with [`Game::is_solved`].
    pub fn check(&mut self, game: &Game) -> Option<GoalCheck> {
        let Some(count) = RowRequirement::count(game) else {
            let pieces = game.board().pieces();
            return game.is_solved().map(|is_solved| GoalCheck { is_solved, rows: 1, pieces });
        };
        let mut check = GoalCheck { is_solved: false, rows: 0, pieces: 0 };
        for place in (0..count).map(|step| (self.place + step) % count) {
            let (demand, row) = RowRequirement::at(place, game)?;
            check.rows += 1;
            let is_unchanged = place == self.place && demand.fails_at(row, self.level);
            let failure = if is_unchanged {
                Some(self.level)
            } else {
                demand.first_failure(row, &mut check.pieces)
            };
            if let Some(level) = failure {
                *self = Self { place, level };
                return Some(check);
            }
        }
        Some(GoalCheck { is_solved: true, ..check })
    }
}

impl<'a> RowRequirement<'a> {
    /// How many rows a game's goal is about, unless the goal cannot be checked row by row.
    fn count(game: &Game) -> Option<usize> {
        let board = game.board();
        match (game.goal(), board) {
            (Some(goal), _) => Some(goal.indices().len()),
            (None, Board::Balls(balls)) => balls.is_regular().then(|| board.rows().len()),
            (None, _) => None,
        }
    }

    /// One of those rows, with what is asked of it.
    fn at(place: usize, game: &'a Game) -> Option<(Self, &'a [Piece])> {
        match (game.goal(), game.board()) {
            (Some(goal), board) => {
                let index = goal.indices()[place];
                Some((Self::Exactly(goal.row(index)?), goal.counterpart(index, board)))
            }
            (None, board) => Some((Self::Sorted(board.row_height()?), &board.rows()[place])),
        }
    }

    fn fails_at(self, row: &[Piece], level: usize) -> bool {
        match self {
            Self::Exactly(wanted) => row.get(level) != wanted.get(level),
            Self::Sorted(capacity) => level < capacity && row.get(level) != row.first(),
        }
    }

    /// A level at which `row` fails. Adds the pieces that it reads to `pieces`.
    fn first_failure(self, row: &[Piece], pieces: &mut usize) -> Option<usize> {
        let height = match self {
            Self::Exactly(wanted) => wanted.len(),
            Self::Sorted(_) if row.is_empty() => return None,
            Self::Sorted(capacity) => capacity,
        };
        if height != row.len() {
            return Some(height.max(row.len()) - 1);
        }
        let failure = (0..height).find(|&level| self.fails_at(row, level));
        *pieces += failure.unwrap_or(height);
        failure
    }
}

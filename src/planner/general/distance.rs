//! What a search can tell of how far a position is from the goal.

use super::Space;
use crate::engine::{Board, Puzzle, RowGoal};

/// Where the guess at the moves left comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Distance {
    /// Nothing is known until the goal holds.
    Unknown,
    /// The puzzle's `bound`, which is only its author's promise.
    Bound,
    /// The goal is rows, and a move carries one piece. So the pieces that are out of place bound a plan.
    SinglePieces,
    /// The goal is rows, but one move may mend many pieces. So they only guide a hasty search.
    Rows,
}

impl Distance {
    pub fn of(space: &impl Space) -> Self {
        let board = space.game().board();
        let is_single = board.puzzle().has_pegs() && board.puzzle() != Puzzle::Water;
        match space.game().goal() {
            None if space.bound().is_some() => Self::Bound,
            None => Self::Unknown,
            Some(_) if is_single && !board.has_actions() => Self::SinglePieces,
            Some(_) => Self::Rows,
        }
    }

    /// Whether it can lead a hasty search.
    pub fn guides(self) -> bool {
        self != Self::Unknown
    }
}

/// How many pieces at the bottom of a row are as the goal wants.
fn in_place(row: &[u32], wanted: &[u32]) -> usize {
    row.iter().zip(wanted).take_while(|(own, other)| own == other).count()
}

/// The moves of single pieces that a goal needs at least. One move takes a piece off one row and puts
/// it on another, so it lowers each of these counts by at most 1.
pub fn single_moves(board: &Board, goal: &RowGoal) -> usize {
    let (mut off, mut on, mut most) = (0, 0, 0);
    for (index, wanted) in goal.named() {
        let row = &board.rows()[index];
        let kept = in_place(row, wanted);
        off += row.len() - kept;
        on += wanted.len() - kept;
        most = most.max(row.len() + wanted.len() - 2 * kept);
    }
    off.max(on).max(most)
}

/// A guess that may be too high: the pieces that must leave or reach the goal's rows, and those that
/// cover the nearest piece which a row is ready for.
pub fn guess(board: &Board, goal: &RowGoal) -> usize {
    if !board.puzzle().numbers_rows() {
        return goal.misses(board).count();
    }
    let (mut misplaced, mut covering) = (0, None);
    for (index, wanted) in goal.named() {
        let row = &board.rows()[index];
        let kept = in_place(row, wanted);
        misplaced += 2 * (row.len() - kept) + 3 * (wanted.len() - kept);
        if let Some(next) = wanted.get(kept).filter(|_| kept == row.len() && covering.is_none()) {
            let others = board.rows().iter().enumerate().filter(|&(other, _)| other != index);
            covering =
                others.filter_map(|(_, row)| row.iter().rev().position(|own| own == next)).min();
        }
    }
    misplaced + covering.unwrap_or(0)
}

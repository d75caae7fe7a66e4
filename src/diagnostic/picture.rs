//! The part of a board that helps to see a fault.

use crate::engine::{Board, RowGoal};

/// What a diagnostic shows of a board.
#[derive(Clone, Debug)]
pub enum Picture {
    /// All of it.
    Whole(Board),
    /// The rows at these indices.
    CloseUp(Board, Vec<usize>),
    /// The rows that miss a goal.
    Difference(Board, RowGoal),
}

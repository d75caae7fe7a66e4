//! Where a plan for pegs or tubes can be cut into phases that each finish one.

use crate::engine::{Move, RowGoal};

/// After so many moves, this row is never touched again.
pub struct Milestone {
    pub moves: usize,
    pub row: usize,
}

/// One for each move that finishes a row which `goal` names; in sorting, a row that takes its piece.
pub fn milestones(moves: &[Move], rows: usize, goal: Option<&RowGoal>) -> Vec<Milestone> {
    let mut last_touch = vec![0; rows];
    for (index, next) in moves.iter().enumerate() {
        last_touch[next.source as usize] = index;
        last_touch[next.target as usize] = index;
    }
    let milestone = |(index, next): (usize, &Move)| {
        let target = next.target as usize;
        let counts = |row: usize| goal.map_or(row == target, |goal| goal.row(row).is_some());
        let mut rows = [target, next.source as usize].into_iter();
        let row = rows.find(|&row| last_touch[row] == index && counts(row))?;
        Some(Milestone { moves: index + 1, row })
    };
    moves.iter().enumerate().filter_map(milestone).collect()
}

//! Rules out a goal by counting, where pieces only go from peg to peg.

use super::error::Obstacle;
use crate::engine::{Board, Piece, RowGoal};

/// Fails if the goal wants more of some piece than there is, or more room.
pub fn require_possible(board: &Board, goal: &RowGoal) -> Result<(), Obstacle> {
    let limit = |index: usize| board.row_limit(index).unwrap_or(usize::MAX);
    if let Some((index, row)) = goal.named().find(|&(index, row)| row.len() > limit(index)) {
        let name = board.puzzle().row_name(board.row_number(index) as i64);
        return Err(Obstacle::Overfull { row: name, balls: row.len(), capacity: limit(index) });
    }
    let held = counts(board, board.rows().iter().map(Vec::as_slice));
    let wanted = counts(board, goal.named().map(|(_, row)| row));
    if let Some(kind) = (0..held.len()).find(|&kind| wanted[kind] > held[kind]) {
        let colour = board.label(kind as Piece).clipped();
        return Err(Obstacle::TooFewBalls { colour, wanted: wanted[kind], held: held[kind] });
    }
    let balls = board.pieces() - wanted.iter().sum::<usize>();
    let free = (0..board.rows().len()).filter(|&index| goal.row(index).is_none());
    let room = free.map(limit).fold(0, usize::saturating_add);
    if balls > room { Err(Obstacle::TooLittleRoom { balls, room }) } else { Ok(()) }
}

/// How many of each kind of piece `rows` have.
fn counts<'a>(board: &Board, rows: impl Iterator<Item = &'a [Piece]>) -> Vec<usize> {
    let mut counts = vec![0; board.kinds()];
    rows.flatten().for_each(|&piece| counts[piece as usize] += 1);
    counts
}

//! What can be said of a row goal for balls without searching.

use crate::engine::{Balls, RowGoal};
use crate::planner::Obstacle;
use crate::planner::balls::pegs::Pegs;

/// Fails if counting shows that no board meets the goal.
pub fn require_possible(pegs: &Pegs, goal: &RowGoal, balls: &Balls) -> Result<(), Obstacle> {
    let labels = balls.colours();
    let capacity = pegs.capacity;
    let mut wanted = vec![0; pegs.colours];
    for (peg, row) in goal.named() {
        if row.len() > capacity {
            let name = balls.rule().puzzle().row_name(peg as i64 + 1);
            return Err(Obstacle::Overfull { row: name, balls: row.len(), capacity });
        }
        row.iter().for_each(|&ball| wanted[ball as usize] += 1);
    }
    if let Some((label, &wanted)) =
        labels.iter().zip(&wanted).find(|&(_, &wanted)| wanted > capacity)
    {
        return Err(Obstacle::TooFewBalls { colour: label.clipped(), wanted, held: capacity });
    }
    let balls = pegs.balls() - wanted.iter().sum::<usize>();
    let room = (pegs.count() - goal.named().count()) * capacity;
    if balls > room { Err(Obstacle::TooLittleRoom { balls, room }) } else { Ok(()) }
}

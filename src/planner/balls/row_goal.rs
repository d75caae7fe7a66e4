//! What can be said of a row goal for balls without searching.

use super::pegs::Pegs;
use crate::engine::{Label, RowGoal};
use crate::planner::PlanError;
use crate::wording::{count, number};

/// Fails if counting shows that no board meets the goal.
pub fn require_possible(pegs: &Pegs, goal: &RowGoal, labels: &[Label]) -> Result<(), PlanError> {
    let capacity = number(pegs.capacity);
    let mut wanted = vec![0; pegs.colours];
    for (peg, row) in goal.named() {
        if row.len() > pegs.capacity {
            return Err(PlanError::unreachable(format!(
                "it puts {} on peg {}, which holds {capacity}",
                count(row.len(), "ball"),
                peg + 1
            )));
        }
        row.iter().for_each(|&ball| wanted[ball as usize] += 1);
    }
    if let Some((label, &wanted)) =
        labels.iter().zip(&wanted).find(|&(_, &wanted)| wanted > pegs.capacity)
    {
        return Err(PlanError::unreachable(format!(
            "it needs {} of `{}`, of only {capacity}",
            count(wanted, "ball"),
            label.clipped()
        )));
    }
    let (others, room) = (
        pegs.balls() - wanted.iter().sum::<usize>(),
        (pegs.count() - goal.named().count()) * pegs.capacity,
    );
    match others > room {
        true => Err(PlanError::unreachable(format!(
            "it leaves {} for pegs that hold {}",
            count(others, "ball"),
            number(room)
        ))),
        false => Ok(()),
    }
}

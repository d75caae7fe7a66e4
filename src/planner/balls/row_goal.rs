//! What can be said of a row goal for balls without searching.

use super::pegs::{self, Colour, Pegs};
use super::sorting;
use crate::engine::{Label, RowGoal};
use crate::planner::{Plan, PlanError, Request};
use crate::vocabulary::Method;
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

/// For a goal whose rows are all empty or full of one colour: sorts, then moves whole pegs.
pub fn by_sorting(
    start: &Pegs,
    goal: &RowGoal,
    labels: &[Label],
    request: Request,
) -> Result<Option<Plan>, PlanError> {
    let is_whole = |row: &[u32]| {
        row.is_empty() || (row.len() == start.capacity && row.iter().all(|&ball| ball == row[0]))
    };
    if !goal.named().all(|(_, row)| is_whole(row)) {
        return Ok(None);
    }
    let mut plan = sorting::sort(start, labels, Request { method: Method::Best, ..request })?;
    let mut pegs = start.clone();
    plan.moves.iter().for_each(|next| pegs.shift(next.source as usize, next.target as usize));
    let (filled, emptied): (Vec<_>, Vec<_>) = goal.named().partition(|(_, row)| !row.is_empty());
    for (peg, row) in filled.into_iter().chain(emptied) {
        let colour = row.first().map(|&ball| ball as Colour);
        if pegs[peg].first() != colour.as_ref() {
            let empty = pegs
                .all()
                .filter(|&other| pegs.height(other) == 0)
                .min_by_key(|&other| goal.row(other).is_some());
            empty.into_iter().for_each(|empty| pegs.pour(peg, empty, pegs.height(peg)));
            let holder = pegs
                .all()
                .find(|&other| colour.is_some() && pegs[other].first() == colour.as_ref());
            holder.into_iter().for_each(|holder| pegs.pour(holder, peg, pegs.capacity));
        }
    }
    plan.moves = pegs::moves(&pegs.shifts);
    plan.end_phase(
        plan.moves.len(),
        "Put each colour on its peg",
        "Whole pegs are poured to where the goal wants them.",
    );
    Ok(Some(plan))
}

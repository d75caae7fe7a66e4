//! Reaches any row goal under the contest's rule. Every move can be taken back, so a plan sorts the
//! balls and then plays the sorting of the goal's board backwards.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::pegs::{self, Colour, Pegs};
use super::sorting::Sorter;
use super::tighten::tighten;
use crate::engine::{Label, Move, RowGoal};
use crate::planner::words::{Aim, Idea, Way};
use crate::planner::{Plan, PlanError, Request, Unplanned};

/// A plan for a goal that counting allows, on a board with a spare peg.
pub fn arrange(
    start: &Pegs,
    goal: &RowGoal,
    labels: &[Label],
    request: Request,
) -> Result<Plan, Unplanned> {
    let end = completed(start, goal);
    let mut there = Sorter::new(start, labels, request)?;
    let mut back = Sorter::new(&end, labels, request)?;
    // Shorter sortings may leave more pegs to pour between them, so every level's are joined.
    let plans = request.ladder(request.effort).map(|(level, request)| {
        there.climb(level, request.part(0.0, 0.5))?;
        back.climb(level, request.part(0.5, 1.0))?;
        Ok(tighten(join(start, there.plan()?, &end, &back.plan()?.moves, goal), start))
    });
    let plans = plans.collect::<Result<Vec<Plan>, Unplanned>>()?;
    plans.into_iter().min_by_key(|plan| plan.moves.len()).ok_or(PlanError::Faulty.into())
}

/// A board that meets the goal, with the balls that it does not name as near sorted as room allows.
fn completed(start: &Pegs, goal: &RowGoal) -> Pegs {
    let mut rows: Vec<Vec<Colour>> = vec![Vec::new(); start.count()];
    let mut unnamed: Vec<(Colour, usize)> =
        (0..start.colours).map(|colour| (colour as Colour, start.capacity)).collect();
    for (peg, row) in goal.named() {
        rows[peg] = row.iter().map(|&ball| ball as Colour).collect();
        row.iter().for_each(|&ball| unnamed[ball as usize].1 -= 1);
    }
    unnamed.sort_by_key(|&(_, count)| Reverse(count));
    let mut free: Vec<usize> = start.all().filter(|&peg| goal.row(peg).is_none()).collect();
    for (colour, mut count) in unnamed {
        free.sort_by_key(|&peg| rows[peg].len());
        for &peg in &free {
            let share = count.min(start.capacity - rows[peg].len());
            rows[peg].extend(std::iter::repeat_n(colour, share));
            count -= share;
        }
    }
    start.with_rows(rows)
}

/// Follows `plan`, which sorts `start`, with the undoing of `back`, which sorts `end`.
fn join(start: &Pegs, mut plan: Plan, end: &Pegs, back: &[Move], goal: &RowGoal) -> Plan {
    let mut pegs = start.after(&plan.moves);
    let sorted_end = end.after(back);
    // A peg that the goal leaves free and `back` never touches may hold any colour.
    let touched = back.iter().flat_map(|next| [next.source as usize, next.target as usize]);
    let mut wanted = BTreeMap::new();
    for peg in goal.named().map(|(peg, _)| peg).chain(touched) {
        wanted.insert(peg, sorted_end[peg].first().copied());
    }
    pour_whole_pegs(&mut pegs, &wanted);
    plan.end_phase(pegs.shifts.len(), Aim::Place, Way::PourWhole);
    back.iter().rev().for_each(|next| pegs.shift(next.target as usize, next.source as usize));
    plan.end_phase(pegs.shifts.len(), Aim::BuildRows, Way::Unsort);
    Plan { moves: pegs::moves(&pegs.shifts), idea: Idea::Unsorting.into(), ..plan }
}

/// On a sorted board, gives each `wanted` peg its colour, or empties it.
fn pour_whole_pegs(pegs: &mut Pegs, wanted: &BTreeMap<usize, Option<Colour>>) {
    let holds = |pegs: &Pegs, peg: usize| pegs[peg].first().copied();
    // Filling the empty pegs first sets a colour aside only where colours wait for one another.
    while let Some((&peg, &colour)) = wanted
        .iter()
        .filter(|&(&peg, &colour)| holds(pegs, peg) != colour)
        .min_by_key(|&(&peg, colour)| (pegs.height(peg), colour.is_none()))
    {
        let is_empty = pegs.height(peg) == 0;
        let sought = if is_empty { colour } else { None };
        let Some(other) = pegs
            .all()
            .filter(|&other| holds(pegs, other) == sought)
            .min_by_key(|other| wanted.contains_key(other))
        else {
            return;
        };
        let (from, to) = if is_empty { (other, peg) } else { (peg, other) };
        pegs.pour(from, to, pegs.capacity);
    }
}

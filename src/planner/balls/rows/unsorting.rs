//! Reaches any row goal under the contest's rule. Every move can be taken back, so a plan sorts the
//! balls and then plays the sorting of the goal's board backwards.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::engine::{Label, RowGoal};
use crate::planner::balls::pegs::{self, Colour, Pegs, Shift};
use crate::planner::balls::sorting::Sorter;
use crate::planner::balls::tighten::tighten;
use crate::planner::balls::{bound, phase_names};
use crate::planner::messages::{MethodText, PhaseGoal, PhaseMethod};
use crate::planner::{Plan, PlanFailure, Request};

/// A plan with fewer than `limit` moves, if this finds one.
pub fn arrange(
    start: &Pegs,
    goal: &RowGoal,
    labels: &[Label],
    mut limit: usize,
    request: Request,
) -> Result<Option<Plan>, PlanFailure> {
    let end = completed(start, goal);
    if limit <= bound::quick(start) + bound::quick(&end) {
        return Ok(None);
    }
    let mut there = Sorter::new(start, labels, request)?;
    let mut back = Sorter::new(&end, labels, request)?;
    let mut best = None;
    // Shorter sortings may leave more pegs to pour between them, so every level's are joined.
    for (level, request) in request.ladder(request.effort) {
        there.climb(level, request.part(0.0, 0.5))?;
        back.climb(level, request.part(0.5, 1.0))?;
        let sorting = pegs::shifts(&there.plan()?.moves);
        let joined = join(start.after(&sorting), &end, &pegs::shifts(&back.plan()?.moves), goal);
        let plan = name_phases(start, &joined, sorting.len());
        if plan.moves.len() < limit {
            limit = plan.moves.len();
            best = Some(plan);
        }
    }
    Ok(best)
}

/// The plan of `shifts`, of which the first so many sort the balls.
fn name_phases(start: &Pegs, shifts: &[Shift], sorting: usize) -> Plan {
    let mut marks = [sorting];
    let shifts = tighten(shifts, start.count(), &mut marks);
    let [sorting] = marks;
    let order = phase_names::order(&start.after(&shifts[..sorting]));
    let mut plan =
        Plan { moves: pegs::moves(&shifts), idea: MethodText::Unsorting.into(), ..Plan::default() };
    plan.end_phase(sorting, PhaseGoal::SortFirst, PhaseMethod::SortFirst { order });
    plan.end_phase(shifts.len(), PhaseGoal::BuildRows, PhaseMethod::Unsort);
    plan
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

/// The moves that have sorted `pegs`, and then the undoing of `back`, which sorts `end`.
fn join(mut pegs: Pegs, end: &Pegs, back: &[Shift], goal: &RowGoal) -> Vec<Shift> {
    let sorted_end = end.after(back);
    // A peg that the goal leaves free and `back` never touches may hold any colour.
    let touched = back.iter().flat_map(|next| [next.from(), next.to()]);
    let mut wanted = BTreeMap::new();
    for peg in goal.named().map(|(peg, _)| peg).chain(touched) {
        wanted.insert(peg, sorted_end[peg].first().copied());
    }
    pour_whole_pegs(&mut pegs, &wanted);
    back.iter().rev().for_each(|next| pegs.shift(next.to(), next.from()));
    pegs.shifts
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

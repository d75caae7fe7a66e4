//! Sorting under the contest's rule: tries each method that suits the board, and keeps the shortest.

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::pegs::{Pegs, Shift};
use super::tighten::tighten;
use super::{beam, bound, exact, finisher, halving, large, pairs, spread, story};
use crate::engine::{Label, Random};
use crate::planner::{Effort, Plan, PlanError, Request};
use crate::vocabulary::Method;

/// Up to this many balls, the exact search runs to its end at any effort.
const ALWAYS_PROVEN_BALLS: usize = 20;
/// The exact search's nodes at the default effort: in passing, and when asked for a proof.
const PASSING_NODES: usize = 1_000_000;
const PROOF_NODES: usize = 50_000_000;
/// Above the default effort, each level is this many searches side by side. The number is fixed, so
/// that the plan does not depend on the machine.
const LANES: usize = 8;

pub fn sort(start: &Pegs, labels: &[Label], request: Request) -> Result<Plan, PlanError> {
    let bound = bound::quick(start);
    if request.method == Method::Halving {
        return Ok(Plan { bound, ..halving::sort(start.clone(), labels, request)? });
    }
    let mut sorter = Sorter { start, labels, request, bound, best: None };
    // With one colour, every ball can go straight to the fullest peg.
    if start.colours == 1 {
        sorter.offer(finisher::sort(start, usize::MAX, request)?);
        return sorter.finish();
    }
    if let Some((shifts, bound)) = pairs::sort(start) {
        sorter.bound = sorter.bound.max(bound);
        sorter.offer_found(Some(shifts), pairs::IDEA);
    }
    let wants_proof = request.method == Method::Shortest && exact::can_take(start);
    let effort = if wants_proof { Effort::DEFAULT.lowered(2) } else { request.effort };
    let mut passes = large::Search::new(start, Random::new(0));
    for level in effort.ladder() {
        // Each level is about as much work as all those before it.
        let share = level.scale(1000) as f64 / effort.scale(1000) as f64;
        sorter.request =
            request.part(if level == Effort::LEAST { 0.0 } else { share / 2.0 }, share);
        match level.level() {
            _ if sorter.is_proven() => break,
            0 => sorter.first_plans(&mut passes)?,
            _ if level <= Effort::DEFAULT => sorter.improve(&mut passes, level)?,
            _ => sorter.improve_side_by_side(&mut passes, level)?,
        }
        // Each try starts over, so the levels between the first and the default make none.
        if level.level() == 0 || level >= Effort::DEFAULT {
            sorter.prove(level.scale(PASSING_NODES))?;
        }
    }
    if wants_proof {
        sorter.request = request;
        sorter.prove(request.effort.scale(PROOF_NODES))?;
    }
    sorter.finish()
}

struct Sorter<'a> {
    start: &'a Pegs,
    labels: &'a [Label],
    request: Request<'a>,
    bound: usize,
    best: Option<Plan>,
}

impl Sorter<'_> {
    fn length(&self) -> usize {
        self.best.as_ref().map_or(usize::MAX, |plan| plan.moves.len())
    }

    fn is_proven(&self) -> bool {
        self.length() <= self.bound
    }

    fn offer(&mut self, plan: Option<Plan>) {
        if let Some(plan) = plan
            .map(|plan| tighten(plan, self.start))
            .filter(|plan| plan.moves.len() < self.length())
        {
            self.best = Some(plan);
        }
    }

    fn offer_found(&mut self, shifts: Option<Vec<Shift>>, idea: &'static str) {
        self.offer(shifts.map(|shifts| story::tell(self.start, &shifts, self.labels, idea)));
    }

    /// The quick methods, one of which is sure to give a plan.
    fn first_plans(&mut self, passes: &mut large::Search) -> Result<(), PlanError> {
        passes.draw_settings(0, self.request)?;
        self.offer(passes.plan(self.labels));
        self.offer((self.start.spare() > 1).then(|| spread::sort(self.start)));
        if self.best.is_none() {
            self.offer(Some(halving::sort(self.start.clone(), self.labels, self.request)?));
        }
        // On a board that is all mixed, the finisher alone would only spend time.
        if self.bound < self.start.balls() {
            self.offer(finisher::sort(self.start, self.length(), self.request)?);
        }
        Ok(())
    }

    /// Levels 1 and 2 try settings and narrow beams. The default spends most, on the best of them.
    fn improve(&mut self, passes: &mut large::Search, level: Effort) -> Result<(), PlanError> {
        let (work, beam_work) = (large::budget(self.start), beam::budget(self.start));
        let (beam_work, before) =
            (beam_work >> (3 * (Effort::DEFAULT.level() - level.level())), passes.length());
        match level == Effort::DEFAULT {
            true => passes.refine(work * 3 / 4, self.request.part(0.0, 0.5))?,
            false => passes.draw_settings(work / 8, self.request.part(0.0, 0.5))?,
        }
        if passes.length() < before {
            self.offer(passes.plan(self.labels));
        }
        let random = &mut Random::new(level.level() as i64);
        let shifts = beam::search(
            self.start,
            self.bound..self.length(),
            beam_work,
            false,
            random,
            self.request.part(0.5, 1.0),
        )?;
        self.offer_found(shifts, beam::IDEA);
        Ok(())
    }

    /// Half of the lanes refine the best passes so far, and half start afresh.
    fn improve_side_by_side(
        &mut self,
        passes: &mut large::Search,
        level: Effort,
    ) -> Result<(), PlanError> {
        let [work, beam_work] =
            [large::budget(self.start), beam::budget(self.start)].map(|work| level.scale(work) / 4);
        let started = AtomicUsize::new(0);
        let lane = |lane: usize| {
            let turn = started.fetch_add(1, Ordering::Relaxed) as f64;
            let request = self.request.part(turn / LANES as f64, turn / LANES as f64);
            let mut random = Random::keyed([level.level() as u64, lane as u64, 1, 0]);
            let is_fresh = lane % 2 == 1;
            let mut search = if is_fresh {
                large::Search::new(self.start, random.clone())
            } else {
                passes.fork(random.clone())
            };
            search.draw_settings(if is_fresh { work / 4 } else { 0 }, request)?;
            search.refine(work, request)?;
            let shifts = beam::search(
                self.start,
                self.bound..self.length(),
                beam_work,
                lane > 0,
                &mut random,
                request,
            )?;
            Ok((search, shifts))
        };
        for (search, shifts) in
            (0..LANES).into_par_iter().map(lane).collect::<Result<Vec<_>, PlanError>>()?
        {
            if search.length() < passes.length() {
                *passes = search;
                self.offer(passes.plan(self.labels));
            }
            self.offer_found(shifts, beam::IDEA);
        }
        Ok(())
    }

    /// Raises the bound, or finds the shortest plan.
    fn prove(&mut self, nodes: usize) -> Result<(), PlanError> {
        let nodes = if self.start.balls() <= ALWAYS_PROVEN_BALLS { usize::MAX } else { nodes };
        let mut lengths = self.bound..self.length();
        let shifts = exact::search(self.start, &mut lengths, nodes, self.request)?;
        self.bound = lengths.start;
        self.offer_found(shifts, exact::IDEA);
        Ok(())
    }

    fn finish(self) -> Result<Plan, PlanError> {
        let plan = self.best.ok_or(PlanError::Faulty)?;
        // On a small board, the order in which the pegs are completed says more than a method does.
        if plan.moves.len() <= self.bound && exact::can_take(self.start) {
            let shifts: Vec<Shift> = plan
                .moves
                .iter()
                .map(|next| Shift::new(next.source as usize, next.target as usize))
                .collect();
            return Ok(Plan {
                bound: self.bound,
                ..story::tell(self.start, &shifts, self.labels, exact::IDEA)
            });
        }
        Ok(Plan { bound: self.bound, ..plan })
    }
}

//! Sorting under the contest's rule: tries each method that suits the board, and keeps the shortest.

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::beams::Beams;
use super::pegs::{self, Pegs, Shift};
use super::phase_names::PhaseNamer;
use super::tighten::polish;
use super::{bound, exact, finisher, halving, pairs, passes, spread};
use crate::engine::{Label, Random};
use crate::planner::messages::MethodText;
use crate::planner::threads::in_pool;
use crate::planner::{Effort, Plan, PlanError, PlanFailure, Request};
use crate::vocabulary::Method;

/// Up to this many balls, the exact search runs to its end at any effort.
const ALWAYS_PROVEN_BALLS: usize = 20;
/// The exact search's nodes at the default effort: in passing, and when asked for a proof.
const PASSING_NODES: u64 = 1_000_000;
const PROOF_NODES: u64 = 50_000_000;
/// The passes are not refined if their plan would have to shrink by more than one part in so many.
const MOST_GAIN_DIVISOR: usize = 8;
/// Above the default effort, each level is this many searches side by side. The number is fixed, so
/// that the plan does not depend on the machine.
const LANES: usize = 8;

pub fn sort(start: &Pegs, labels: &[Label], request: Request) -> Result<Plan, PlanFailure> {
    if request.method == Method::Halving {
        let plan = halving::sort(start.clone(), labels, request)?;
        return Ok(Plan { bound: bound::quick(start), ..plan });
    }
    let mut sorter = Sorter::new(start, labels, request)?;
    let wants_proof = request.method == Method::Shortest && exact::can_take(start);
    let effort = if wants_proof { Effort::DEFAULT.lowered(2) } else { request.effort };
    for (level, request) in request.ladder(effort) {
        sorter.climb(level, request)?;
    }
    if wants_proof && !sorter.is_settled() {
        sorter.request = request;
        sorter.prove(request.effort.scale(PROOF_NODES))?;
    }
    sorter.plan()
}

/// The search for one board's plan, which each level of effort takes further.
pub struct Sorter<'a> {
    start: &'a Pegs,
    labels: &'a [Label],
    request: Request<'a>,
    passes: passes::PassSearch,
    bound: usize,
    /// Whether it took a search to raise the bound so far.
    is_searched: bool,
    /// Whether the method for pegs of two balls has settled it.
    is_paired: bool,
    best: Option<Plan>,
}

impl<'a> Sorter<'a> {
    /// Starts with the methods that suit only one shape of board.
    pub fn new(
        start: &'a Pegs,
        labels: &'a [Label],
        request: Request<'a>,
    ) -> Result<Self, PlanFailure> {
        let passes = passes::PassSearch::new(start, Random::new(0));
        let bound = bound::quick(start);
        let mut sorter = Self {
            start,
            labels,
            request,
            passes,
            bound,
            is_searched: false,
            is_paired: false,
            best: None,
        };
        if start.colours == 1 {
            sorter.offer(finisher::sort(start, usize::MAX, request)?);
        } else if let Some((shifts, bound)) = pairs::sort(start) {
            sorter.bound = sorter.bound.max(bound);
            sorter.offer_found(Some((shifts, MethodText::Twins)));
            sorter.is_paired = sorter.is_settled();
        }
        Ok(sorter)
    }

    /// Does the work of one level, after that of those below it.
    pub fn climb(&mut self, level: Effort, request: Request<'a>) -> Result<(), PlanFailure> {
        self.request = request;
        match level.level() {
            _ if self.is_settled() => return Ok(()),
            0 => self.first_plans()?,
            _ if level <= Effort::DEFAULT => in_pool(|| self.improve(level))?,
            _ => in_pool(|| self.improve_side_by_side(level))?,
        }
        // Each try starts over, so the levels between the first and the default make none.
        if level.level() == 0 || level >= Effort::DEFAULT {
            self.prove(level.scale(PASSING_NODES))?;
        }
        Ok(())
    }

    fn length(&self) -> usize {
        self.best.as_ref().map_or(usize::MAX, |plan| plan.moves.len())
    }

    /// With one colour, every ball can go straight to the fullest peg, so the first plan stands.
    fn is_settled(&self) -> bool {
        self.start.colours == 1 || self.length() <= self.bound
    }

    fn offer(&mut self, plan: Option<Plan>) {
        if let Some(plan) = plan.filter(|plan| plan.moves.len() < self.length()) {
            self.best = Some(plan);
        }
    }

    fn offer_found(&mut self, found: Option<(Vec<Shift>, MethodText)>) {
        self.offer(
            found
                .map(|(shifts, idea)| self.name_phases(&polish(&shifts, self.start.count()), idea)),
        );
    }

    fn offer_passes(&mut self) {
        self.offer(self.passes.plan(self.start, self.labels));
    }

    fn name_phases(&self, shifts: &[Shift], idea: MethodText) -> Plan {
        let phase_namer = PhaseNamer { start: self.start, labels: self.labels, goal: None };
        match idea {
            MethodText::Bulk => phase_namer.name_phases_by_shares(shifts, idea),
            _ => phase_namer.name_phases(shifts, idea),
        }
    }

    /// The quick methods, one of which is sure to give a plan.
    fn first_plans(&mut self) -> Result<(), PlanFailure> {
        self.passes.draw_settings(0, self.request)?;
        self.offer_passes();
        self.offer((self.start.spare() > 1).then(|| spread::sort(self.start)));
        if self.best.is_none() {
            let halved = halving::sort(self.start.clone(), self.labels, self.request)?;
            self.offer_found(Some((pegs::shifts(&halved.moves), MethodText::Halving)));
        }
        // On a board that is all mixed, the finisher alone would only spend time.
        if !self.is_all_mixed() {
            self.offer(finisher::sort(self.start, self.length(), self.request)?);
        }
        Ok(())
    }

    /// Levels 1 and 2 try settings, and the default refines the best of them. A beam cannot build on a
    /// narrower one, so each level before the default gives the beams an eighth of the next one's work.
    fn improve(&mut self, level: Effort) -> Result<(), PlanFailure> {
        let narrowed = |work: u64| work >> (3 * (Effort::DEFAULT.level() - level.level()));
        let beams = Beams { is_either_enough: self.is_all_mixed(), ..self.beams() };
        let random = &mut Random::new(level.level() as i64);
        let found = beams.search(narrowed, random, self.request.part(0.0, 0.8))?;
        self.offer_found(found);
        let before = self.passes.length();
        if level == Effort::DEFAULT && before - before / MOST_GAIN_DIVISOR > self.length() {
            return Ok(());
        }
        let (work, request) = (passes::budget(self.start), self.request.part(0.8, 1.0));
        match level {
            Effort::DEFAULT => self.passes.refine(work * 3 / 4, request)?,
            _ => self.passes.draw_settings(work / 8, request)?,
        }
        if self.passes.length() < before {
            self.offer_passes();
        }
        Ok(())
    }

    /// Whether most balls are known to need a move.
    fn is_all_mixed(&self) -> bool {
        self.bound >= self.start.balls()
    }

    /// Both beam searches, for a plan that beats the best so far.
    fn beams(&self) -> Beams<'a> {
        Beams {
            start: self.start,
            lengths: self.bound..self.length(),
            is_varied: false,
            is_either_enough: false,
        }
    }

    /// Half of the lanes refine the best passes so far, and half start afresh.
    fn improve_side_by_side(&mut self, level: Effort) -> Result<(), PlanFailure> {
        // Together the lanes do twice the level's work, so that on two cores it takes the level's time.
        let share = |work: u64| level.scale(work) / 4;
        let work = share(passes::budget(self.start));
        let started = AtomicUsize::new(0);
        let lane = |lane: usize| {
            let turn = started.fetch_add(1, Ordering::Relaxed) as f64;
            let request = self.request.part(turn / LANES as f64, turn / LANES as f64);
            let mut random = Random::keyed([level.level() as u64, lane as u64, 1, 0]);
            let is_fresh = lane % 2 == 1;
            let mut search = if is_fresh {
                passes::PassSearch::new(self.start, random.clone())
            } else {
                self.passes.fork(random.clone())
            };
            search.draw_settings(if is_fresh { work / 4 } else { 0 }, request)?;
            search.refine(work, request)?;
            let beams = Beams { is_varied: lane > 0, ..self.beams() };
            Ok((search, beams.search(share, &mut random, request)?))
        };
        for (search, found) in
            (0..LANES).into_par_iter().map(lane).collect::<Result<Vec<_>, PlanFailure>>()?
        {
            if search.length() < self.passes.length() {
                self.passes = search;
                self.offer_passes();
            }
            self.offer_found(found);
        }
        Ok(())
    }

    /// Raises the bound, or finds the shortest plan.
    fn prove(&mut self, nodes: u64) -> Result<(), PlanFailure> {
        let nodes = if self.start.balls() <= ALWAYS_PROVEN_BALLS { u64::MAX } else { nodes };
        let mut lengths = self.bound..self.length();
        let shifts = exact::search(self.start, &mut lengths, nodes, self.request)?;
        self.is_searched |= lengths.start > self.bound;
        self.bound = lengths.start;
        self.offer_found(shifts.zip(Some(self.proof())));
        Ok(())
    }

    /// What shows that no plan is shorter than the bound.
    fn proof(&self) -> MethodText {
        if self.is_searched { MethodText::Exhaustive } else { MethodText::Counting }
    }

    /// The best plan so far.
    pub fn plan(&self) -> Result<Plan, PlanFailure> {
        let plan = self.best.as_ref().ok_or(PlanError::Faulty)?;
        // On a small board, the order in which the pegs are completed says more than a method does.
        if plan.moves.len() <= self.bound && exact::can_take(self.start) {
            let idea = if self.is_paired { MethodText::Twins } else { self.proof() };
            return Ok(Plan {
                bound: self.bound,
                ..self.name_phases(&pegs::shifts(&plan.moves), idea)
            });
        }
        Ok(Plan { bound: self.bound, ..plan.clone() })
    }
}

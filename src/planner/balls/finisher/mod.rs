//! Sorts any position that has a spare peg, and is at its best on one that is nearly sorted.
//!
//! A colour's *home* is the peg with its longest bottom run. Those balls are *settled*, and all
//! others are *wrong*. A home that holds nothing else is *open*, and an exposed ball always goes
//! to an open home.

mod repair;
mod sweep;

use std::cmp::Reverse;

use super::pegs::{self, Colour, OpenPegs, Pegs};
use super::tighten::tighten;
use crate::engine::Random;
use crate::planner::messages::{MethodText, PhaseGoal, PhaseMethod};
use crate::planner::{Plan, PlanFailure, Request};

/// Ratios are compared as whole numbers, at this scale.
const SCALE: usize = 1 << 10;

/// The finisher's plan for a whole board, if it has fewer than `limit` moves.
pub fn sort(start: &Pegs, limit: usize, request: Request) -> Result<Option<Plan>, PlanFailure> {
    let mut pegs = start.clone();
    if !Finisher::new(&mut pegs).repair(limit, request)? {
        return Ok(None);
    }
    let moves = pegs::moves(&tighten(&pegs.shifts, pegs.count(), &mut []));
    let mut plan = Plan { moves, idea: MethodText::Mending.into(), ..Plan::default() };
    plan.end_phase(plan.moves.len(), PhaseGoal::Mend, PhaseMethod::Mend);
    Ok(Some(plan))
}

pub struct Finisher<'a> {
    pegs: &'a mut Pegs,
    /// For each colour, its home peg.
    homes: Vec<Option<usize>>,
    /// For each peg, the colour whose home it is.
    owners: Vec<Option<Colour>>,
    settled: Vec<usize>,
    total_settled: usize,
    /// By peg: a weight on the case for clearing it, from [`SCALE`] up.
    favour: Vec<usize>,
    open_pegs: OpenPegs,
    /// Effort spent, in rough units of one move.
    work: u64,
}

impl<'a> Finisher<'a> {
    pub fn new(pegs: &'a mut Pegs) -> Self {
        let mut runs: Vec<_> = pegs.all().map(|peg| (Reverse(pegs.bottom_run(peg)), peg)).collect();
        runs.sort_unstable();
        let homes = vec![None; pegs.colours];
        let owners = vec![None; pegs.count()];
        let settled = vec![0; pegs.count()];
        let open_pegs = OpenPegs::of(pegs);
        let mut finisher = Self {
            favour: vec![SCALE; pegs.count()],
            pegs,
            open_pegs,
            homes,
            owners,
            settled,
            total_settled: 0,
            work: 0,
        };
        for (Reverse(run), peg) in runs {
            if let Some(&colour) =
                finisher.pegs[peg].first().filter(|&&colour| finisher.home(colour).is_none())
            {
                finisher.adopt(peg, colour);
                finisher.settled[peg] = run;
                finisher.total_settled += run;
            }
        }
        finisher
    }

    /// Favours some pegs over others, by up to twice, so that a search gets different plans.
    pub fn vary(&mut self, random: &mut Random) {
        self.favour.fill_with(|| SCALE + random.below(SCALE));
    }

    pub fn moves(&self) -> usize {
        self.pegs.shifts.len()
    }

    pub fn work(&self) -> u64 {
        self.work
    }

    fn home(&self, colour: Colour) -> Option<usize> {
        self.homes[usize::from(colour)]
    }

    fn open_home(&self, colour: Colour) -> Option<usize> {
        self.home(colour).filter(|&home| self.wrong(home) == 0)
    }

    fn adopt(&mut self, peg: usize, colour: Colour) {
        self.homes[usize::from(colour)] = Some(peg);
        self.owners[peg] = Some(colour);
    }

    fn wrong(&self, peg: usize) -> usize {
        self.pegs.height(peg) - self.settled[peg]
    }

    fn wrong_balls(&self, peg: usize) -> &[Colour] {
        &self.pegs[peg][self.settled[peg]..]
    }

    /// How many wrong balls at the top of a peg are `alike`.
    fn wrong_run(&self, peg: usize, alike: impl Fn(Colour) -> bool) -> usize {
        self.wrong_balls(peg).iter().rev().take_while(|&&ball| alike(ball)).count()
    }

    fn shift(&mut self, from: usize, to: usize) {
        if self.wrong(from) == 0 {
            self.settled[from] -= 1;
            self.total_settled -= 1;
        }
        if self.owners[to] == Some(self.pegs.top(from)) && self.wrong(to) == 0 {
            self.settled[to] += 1;
            self.total_settled += 1;
        }
        self.open_pegs.shift(self.pegs, from, to);
        self.work += 1;
    }

    /// Sends the top ball of a peg home if that is open. A colour with no home takes an empty peg.
    fn send_home(&mut self, peg: usize) -> bool {
        let colour = self.pegs.top(peg);
        if self.home(colour).is_none()
            && let Some(empty) = self
                .open_pegs
                .iter()
                .copied()
                .find(|&other| self.pegs.height(other) == 0 && self.owners[other].is_none())
        {
            self.adopt(empty, colour);
        }
        self.open_home(colour).map(|home| self.shift(peg, home)).is_some()
    }

    /// Sends balls home until none can go.
    fn drain(&mut self) {
        let mut moves = None;
        while moves.replace(self.moves()) != Some(self.moves()) {
            self.work += (self.pegs.count() / 4) as u64;
            for peg in self.pegs.all() {
                while self.wrong(peg) > 0 && self.send_home(peg) {}
            }
        }
    }

    /// The first peg with the highest rank, among those that have one.
    fn best_peg<Rank: Ord>(&self, rank: impl Fn(usize) -> Option<Rank>) -> Option<usize> {
        best_of(self.pegs.all(), rank)
    }

    /// The first peg with the highest rank, among those that can take a ball from `source`.
    fn best_parking<Rank: Ord>(
        &self,
        source: usize,
        rank: impl Fn(usize) -> Option<Rank>,
    ) -> Option<usize> {
        best_of(self.open_pegs.iter().copied().filter(|&peg| peg != source), rank)
    }
}

#[inline]
fn best_of<Rank: Ord>(
    pegs: impl Iterator<Item = usize>,
    rank: impl Fn(usize) -> Option<Rank>,
) -> Option<usize> {
    pegs.filter_map(|peg| Some((rank(peg)?, Reverse(peg)))).max().map(|(_, Reverse(peg))| peg)
}

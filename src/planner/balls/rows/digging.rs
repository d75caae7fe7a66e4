//! Reaches a row goal by fetching the balls that it names, one at a time from the bottom up.
//!
//! Each fetch adds a kept ball and loses none, so this ends. It never lacks room either: the room
//! adds up to at least a pegful, so a peg's balls always fit elsewhere. Every choice is greedy.

use super::sifting::sift;
use super::workspace::Workspace;
use crate::engine::{Random, RowGoal};
use crate::planner::balls::pegs::{Colour, Pegs, Shift, float};
use crate::planner::balls::tighten::polish;
use crate::planner::{Activity, PlanFailure, Request};

/// A try is given up past this much work for each ball of the board, by when unsorting is quicker.
const MOST_WORK_PER_BALL: u64 = 1_000;

/// Costs of parking a ball, in about the moves that it may bring on later.
const KEPT_AT_ONCE: f32 = -10.0;
const MOVES_AGAIN: f32 = 1.0;
const BLOCKS_A_ROW: f32 = 0.7;
const COVERS_DEMAND: f32 = 0.4;
/// Balls that are parked together come back in their order.
const WITH_THE_LAST: f32 = -0.3;
/// The share of a blocker's cost that counts on a named peg, which it must leave in any case.
const LEAVES_ANYWAY: f32 = 0.5;
/// The cost of a row whose next ball is covered, beside that of its loose balls.
const COVERED: f32 = 2.0;
/// The most that noise adds to the choice of a place, and to that of a row or a ball.
const PARKING_NOISE: f32 = 1.5;
const FETCHING_NOISE: f32 = 4.0;

/// What a try does before it fetches the rest.
#[derive(Clone, Copy)]
pub enum Approach {
    Plain,
    /// Brings the demanded balls to the tops of pegs. See [`sift`].
    Sifting,
    /// Builds the rows that lack most from the tops of all the others, and repairs those afterwards.
    /// Where few balls are loose, that spares digging through them for each one.
    Lending,
}

/// A loose ball, and how many lie on it.
#[derive(Clone, Copy)]
struct LooseBall {
    peg: usize,
    blockers: usize,
}

pub struct Digger<'a> {
    site: Workspace<'a>,
    random: Random,
    /// From 0 to 1.
    noise: f32,
}

impl<'a> Digger<'a> {
    pub fn new(start: &Pegs, goal: &'a RowGoal) -> Self {
        Self { site: Workspace::new(start, goal), random: Random::new(0), noise: 0.0 }
    }

    pub fn work(&self) -> u64 {
        self.site.work
    }

    /// One try, unless its approach has no use here or it passes `limit` moves.
    pub fn attempt(
        &mut self,
        approach: Approach,
        is_noisy: bool,
        limit: usize,
        request: Request,
    ) -> Result<Option<Vec<Shift>>, PlanFailure> {
        self.site.restart();
        self.noise = if is_noisy { self.random.share() } else { 0.0 };
        let most_work = self.work() + MOST_WORK_PER_BALL * self.site.pegs.balls() as u64;
        let is_spent = |site: &Workspace| site.pegs.shifts.len() > limit || site.work > most_work;
        let has_begun = match approach {
            Approach::Plain => true,
            Approach::Sifting => sift(&mut self.site, request)?,
            Approach::Lending => {
                self.site.lend_the_nearly_done() && self.fill_rows(is_spent, request)?
            }
        };
        self.site.want_every_row();
        let is_done = has_begun && self.fill_rows(is_spent, request)? && self.tidy().is_some();
        Ok(is_done.then(|| polish(&self.site.pegs.shifts, self.site.pegs.count())))
    }

    /// Returns whether it gave every wanted row its balls.
    fn fill_rows(
        &mut self,
        is_spent: impl Fn(&Workspace) -> bool,
        request: Request,
    ) -> Result<bool, PlanFailure> {
        while let Some((target, colour)) = self.next_row() {
            request.poll()?;
            if is_spent(&self.site) || self.fetch(target, colour).is_none() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn blur(&mut self, most: f32) -> f32 {
        self.noise * most * self.random.share()
    }

    /// The unfilled row that is cheapest to add to, and the colour that it lacks.
    fn next_row(&mut self) -> Option<(usize, Colour)> {
        let mut is_exposed = vec![false; self.site.pegs.colours];
        for top in self.site.pegs.all().filter_map(|peg| self.site.loose(peg).last()) {
            is_exposed[usize::from(*top)] = true;
        }
        self.site.work += self.site.pegs.count() as u64;
        cheapest(self.site.named().filter_map(|peg| {
            let colour = self.site.lacks(peg)?;
            let covering = if is_exposed[usize::from(colour)] { 0.0 } else { COVERED };
            let clearing = float(self.site.loose(peg).len());
            Some(((peg, colour), (clearing + covering) * (1.0 + self.blur(FETCHING_NOISE))))
        }))
    }

    /// Puts one more ball of `colour` on the kept balls of `target`.
    fn fetch(&mut self, target: usize, colour: Colour) -> Option<()> {
        (0..self.site.loose(target).len()).try_for_each(|_| self.park(target, |_, _| true))?;
        let loose_ball = self.nearest(colour)?;
        if loose_ball.blockers > self.site.pegs.room_beside(loose_ball.peg, target) {
            return self.dig_through(target, loose_ball);
        }
        (0..loose_ball.blockers)
            .try_for_each(|_| self.park(loose_ball.peg, |_, peg| peg != target))?;
        self.site.shift(loose_ball.peg, target);
        Some(())
    }

    /// The loose ball of a colour that is cheapest to uncover.
    fn nearest(&mut self, colour: Colour) -> Option<LooseBall> {
        let mut best = None;
        let mut least = float(2 * self.site.pegs.capacity) + FETCHING_NOISE;
        for peg in self.site.pegs.all() {
            let weight = if self.site.is_free(peg) { 1.0 } else { LEAVES_ANYWAY };
            let reach = self.site.loose(peg).len().min((least / weight) as usize);
            let mut from_top = self.site.loose(peg).iter().rev().take(reach);
            let blockers = from_top.position(|&ball| ball == colour);
            self.site.work += 1 + blockers.unwrap_or(reach) as u64 / 4;
            let Some(blockers) = blockers else { continue };
            let cost = weight * float(blockers + 1) + self.blur(FETCHING_NOISE);
            if cost < least {
                least = cost;
                best = Some(LooseBall { peg, blockers });
            }
        }
        best
    }

    /// The blockers fit nowhere else, so they borrow the target while the ball waits on a third peg.
    fn dig_through(&mut self, target: usize, loose_ball: LooseBall) -> Option<()> {
        let height = self.site.pegs.height(target);
        let third = self.third_peg(target, loose_ball.peg)?;
        let is_full = self.site.pegs.room(third) == 0;
        let must_restore = is_full && self.site.loose(third).is_empty();
        if is_full {
            self.site.shift(third, target);
        }
        let is_spare =
            |site: &Workspace, peg| peg != target && (peg != third || site.pegs.room(peg) > 1);
        for _ in 0..loose_ball.blockers {
            if self.park(loose_ball.peg, is_spare).is_none() {
                self.site.shift(loose_ball.peg, target);
            }
        }
        self.site.shift(loose_ball.peg, third);
        (height..self.site.pegs.height(target))
            .for_each(|_| self.site.shift(target, loose_ball.peg));
        self.site.shift(third, target);
        if must_restore {
            self.site.shift(loose_ball.peg, third);
        }
        Some(())
    }

    /// At best a peg with room, and else one whose top ball need not come back.
    fn third_peg(&mut self, one: usize, other: usize) -> Option<usize> {
        self.site.work += self.site.pegs.count() as u64;
        cheapest(self.site.pegs.all().filter(|&peg| peg != one && peg != other).map(|peg| {
            let moves = match (self.site.pegs.room(peg), self.site.loose(peg)) {
                (1.., _) => 0.0,
                (0, [_, ..]) => 2.0,
                (0, []) => 3.0,
            };
            (peg, moves + self.blur(1.0))
        }))
    }

    /// Takes the balls that are left above finished rows to free pegs, which counting has shown to
    /// have room.
    fn tidy(&mut self) -> Option<()> {
        self.site.named().try_for_each(|named| {
            let balls = self.site.loose(named).len();
            (0..balls).try_for_each(|_| self.park(named, |site, peg| site.is_free(peg)))
        })
    }

    /// Moves the top ball of a peg to the best of the pegs that are `allowed`, if one has room.
    fn park(&mut self, from: usize, allowed: impl Fn(&Workspace, usize) -> bool) -> Option<()> {
        self.site.work += self.site.open_pegs.len() as u64;
        let ball = self.site.pegs.top(from);
        let to = cheapest((0..self.site.open_pegs.len()).filter_map(|index| {
            let peg = self.site.open_pegs[index];
            let is_allowed = peg != from && allowed(&self.site, peg);
            is_allowed.then(|| (peg, self.parking_cost(ball, peg) + self.blur(PARKING_NOISE)))
        }))?;
        self.site.shift(from, to);
        Some(())
    }

    fn parking_cost(&self, ball: Colour, peg: usize) -> f32 {
        let site = &self.site;
        let top = site.loose(peg).last();
        let costs = [
            (site.takes(peg, ball), KEPT_AT_ONCE),
            (!site.is_free(peg) && !site.is_in_demand(ball), MOVES_AGAIN),
            (site.lacks(peg).is_some(), BLOCKS_A_ROW),
            (top.is_some_and(|&top| top != ball && site.is_in_demand(top)), COVERS_DEMAND),
            (site.pegs.shifts.last().is_some_and(|last| last.to() == peg), WITH_THE_LAST),
        ];
        costs.iter().filter(|(applies, _)| *applies).map(|(_, cost)| cost).sum()
    }
}

/// The first choice of the least cost.
fn cheapest<Choice>(choices: impl Iterator<Item = (Choice, f32)>) -> Option<Choice> {
    choices.min_by(|(_, one), (_, other)| one.total_cmp(other)).map(|(choice, _)| choice)
}

/// The work of the default effort, and its most tries, which are what limit a small goal.
const WORK: u64 = 20_000_000;
const TRIES: u64 = 2_000;
/// A try is given up past this many moves for each ball of the board, by when unsorting is shorter.
const MOST_MOVES_PER_BALL: usize = 10;
/// Polishing may save about one move in this many, so a try goes on so far past the best.
const POLISHED_AWAY: usize = 4;

/// The shortest plan found, if any try ends. They stop at one of `bound` moves.
pub fn dig(
    start: &Pegs,
    goal: &RowGoal,
    bound: usize,
    request: Request,
) -> Result<Option<Vec<Shift>>, PlanFailure> {
    let digger = Digger::new(start, goal);
    let length = MOST_MOVES_PER_BALL * start.balls();
    let mut tries = Restarts { digger, length, best: None };
    // Plain digging comes last: it wins a tie, and is cut short where it is hopeless.
    for approach in [Approach::Sifting, Approach::Lending, Approach::Plain] {
        tries.make(approach, false, request)?;
    }
    let work = request.effort.scale(WORK);
    for _ in 0..request.effort.scale(TRIES) {
        let spent = tries.digger.work();
        let Some(&(approach, _)) =
            tries.best.as_ref().filter(|_| tries.length > bound && spent < work)
        else {
            break;
        };
        request.report(Activity::Planning, spent as f64 / work as f64)?;
        tries.make(approach, true, request)?;
    }
    Ok(tries.best.map(|(_, shifts)| shifts))
}

struct Restarts<'a> {
    digger: Digger<'a>,
    /// The length to beat or to equal.
    length: usize,
    best: Option<(Approach, Vec<Shift>)>,
}

impl Restarts<'_> {
    fn make(
        &mut self,
        approach: Approach,
        is_noisy: bool,
        request: Request,
    ) -> Result<(), PlanFailure> {
        let limit = self.length + self.length / POLISHED_AWAY + 2;
        let shifts = self.digger.attempt(approach, is_noisy, limit, request)?;
        if let Some(shifts) = shifts.filter(|shifts| shifts.len() <= self.length) {
            self.length = shifts.len();
            self.best = Some((approach, shifts));
        }
        Ok(())
    }
}

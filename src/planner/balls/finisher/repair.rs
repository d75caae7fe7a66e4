//! Repairing, which sorts any position.
//!
//! It is greedy for as long as the count of settled balls sets records, of which there are only so
//! many. In between, each fetch finishes a colour or raises the highest unfinished count. The room
//! always adds up to a pegful, so a peg's balls fit elsewhere; and a blocker means two unfinished
//! colours, so there is a third unfinished peg.

use std::cmp::Reverse;

use super::{Finisher, SCALE};
use crate::planner::balls::pegs::Colour;
use crate::planner::{PlanError, PlanFailure, Request};

/// Digging is taken to cost a peg's height over this, beside the balls dug, so that a long rich
/// stretch is preferred to one exposed ball.
const DIG_OVERHEAD_DIVISOR: usize = 10;

/// A stretch at the top of a peg that holds balls of a wanted colour.
#[derive(Clone, Copy)]
struct Segment {
    peg: usize,
    floor: usize,
    wanted: usize,
}

impl Finisher<'_> {
    /// Finishes the board, unless that takes the plan to `limit` moves. Returns whether it did.
    pub fn repair(&mut self, limit: usize, request: Request) -> Result<bool, PlanFailure> {
        let mut record = None;
        loop {
            self.drain();
            request.poll()?;
            let unsettled = self.pegs.balls() - self.total_settled;
            if unsettled == 0 || self.moves() + unsettled >= limit {
                return Ok(self.moves() + unsettled < limit);
            }
            let step = if record < Some(self.total_settled) {
                record = Some(self.total_settled);
                self.best_to_clear().map_or(Some(()), |peg| self.clear(peg))
            } else {
                self.most_advanced().and_then(|colour| self.fetch(colour))
            };
            step.ok_or(PlanError::Faulty)?;
        }
    }

    fn most_advanced(&self) -> Option<Colour> {
        let progress = |colour: Colour| self.home(colour).map(|home| self.settled[home]);
        let unfinished = (0..self.pegs.colours as Colour)
            .filter(|&colour| progress(colour) != Some(self.pegs.capacity));
        unfinished.min_by_key(|&colour| Reverse(progress(colour)))
    }

    /// The peg whose clearing settles the most balls for each ball parked.
    fn best_to_clear(&mut self) -> Option<usize> {
        self.work += (self.pegs.count() + (self.pegs.balls() - self.total_settled) / 4) as u64;
        let mut exposed = vec![0; self.pegs.colours];
        for peg in self.pegs.all().filter(|&peg| self.wrong(peg) > 0) {
            exposed[usize::from(self.pegs.top(peg))] +=
                self.wrong_run(peg, |ball| ball == self.pegs.top(peg));
        }
        let is_parking = |&peg: &usize| self.wrong(peg) > 0 || self.owners[peg].is_none();
        let parking_room: usize =
            self.pegs.all().filter(is_parking).map(|peg| self.pegs.room(peg)).sum();
        let homeless = exposed
            .iter()
            .zip(&self.homes)
            .filter(|(_, home)| home.is_none())
            .map(|(&count, _)| count)
            .max();
        let is_open: Vec<bool> = (0..self.pegs.colours as Colour)
            .map(|colour| self.open_home(colour).is_some())
            .collect();
        self.best_peg(|peg| {
            let balls = self.wrong_balls(peg);
            let owner = self.owners[peg];
            let top = *balls.last()?;
            let arriving = owner.map_or(homeless.unwrap_or(0), |own| {
                1 + if top == own { 0 } else { exposed[usize::from(own)] }
            });
            let parked = balls
                .iter()
                .filter(|&&ball| !is_open[usize::from(ball)] && Some(ball) != owner)
                .count();
            // A ball that must be parked on an open home closes it, and is lifted off again.
            let overflow = parked.saturating_sub(parking_room - self.pegs.room(peg));
            Some(self.favour[peg] * (arriving + balls.len() - parked) / (parked + 2 * overflow + 1))
                .filter(|&ratio| ratio > 0)
        })
    }

    /// Parks the top ball of a peg: on its own colour, else on the roomiest peg that is no open
    /// home, else on an open home. `shunned` is a last resort, and `barred` is not used.
    fn park(&mut self, peg: usize, shunned: Option<usize>, barred: Option<usize>) -> Option<()> {
        self.work += (self.pegs.count() / 4) as u64;
        let target = self.best_parking(peg, |other| {
            if Some(other) == barred {
                return None;
            }
            let room = self.pegs.room(other);
            let top = self.wrong_balls(other).last();
            Some((
                Some(other) != shunned,
                top == Some(&self.pegs.top(peg)),
                top.is_some() || self.owners[other].is_none(),
                room,
            ))
        })?;
        self.shift(peg, target);
        Some(())
    }

    /// The roomiest unfinished peg but two.
    fn third_peg(&self, one: usize, other: usize) -> Option<usize> {
        let is_candidate =
            |peg| peg != one && peg != other && self.settled[peg] < self.pegs.capacity;
        self.best_peg(|peg| is_candidate(peg).then(|| (self.pegs.room(peg), self.wrong(peg))))
    }

    /// Takes the wrong balls off a peg. If over two thirds are of its own colour, those get a peg to
    /// themselves, so that they can come straight back. With fewer, making room costs more than that saves.
    fn clear(&mut self, peg: usize) -> Option<()> {
        let owner = self.owners[peg];
        let foreign = self.wrong_balls(peg).iter().filter(|&&ball| Some(ball) != owner).count();
        let aside = if self.wrong(peg) > 3 * foreign { self.third_peg(peg, peg) } else { None };
        if let Some((aside, donor)) =
            aside.and_then(|aside| Some((aside, self.third_peg(peg, aside)?)))
        {
            (self.pegs.room_beside(peg, aside)..foreign).for_each(|_| self.shift(donor, aside));
        }
        while self.wrong(peg) > 0 {
            match aside
                .filter(|&aside| Some(self.pegs.top(peg)) == owner && self.pegs.room(aside) > 0)
            {
                _ if self.send_home(peg) => {}
                Some(aside) => self.shift(peg, aside),
                None => self.park(peg, aside, None)?,
            }
        }
        Some(())
    }

    /// Settles at least one more ball of a colour, whatever the position.
    fn fetch(&mut self, colour: Colour) -> Option<()> {
        let lowest_free =
            || self.best_peg(|peg| self.owners[peg].is_none().then(|| self.pegs.room(peg)));
        let home = self.home(colour).or_else(lowest_free)?;
        self.adopt(home, colour);
        let before = self.settled[home];
        self.clear(home)?;
        self.drain();
        if self.settled[home] > before {
            return Some(());
        }
        let segment = self.richest_segment(colour)?;
        if self.pegs.height(segment.peg) - segment.floor - segment.wanted
            > self.pegs.room_beside(home, segment.peg)
        {
            return self.dig_through_home(colour, home, segment);
        }
        while self.pegs.height(segment.peg) > segment.floor {
            if !self.send_home(segment.peg) {
                self.park(segment.peg, Some(home), None)?;
            }
        }
        Some(())
    }

    fn richest_segment(&mut self, colour: Colour) -> Option<Segment> {
        self.work += ((self.pegs.balls() - self.total_settled) / 4) as u64;
        let pegs = &*self.pegs;
        let segments = pegs.all().flat_map(|peg| {
            let floors = (self.settled[peg]..pegs.height(peg))
                .rev()
                .filter(move |&floor| pegs[peg][floor] == colour);
            floors.zip(1..).map(move |(floor, wanted)| Segment { peg, floor, wanted })
        });
        let cost = |segment: &Segment| {
            DIG_OVERHEAD_DIVISOR * (pegs.height(segment.peg) - segment.floor) + pegs.capacity
        };
        segments.min_by_key(|segment| SCALE as u64 * cost(segment) as u64 / segment.wanted as u64)
    }

    /// The blockers fit nowhere else, so they borrow the home while the colour waits on a third peg.
    fn dig_through_home(
        &mut self,
        colour: Colour,
        home: usize,
        Segment { peg, floor, mut wanted }: Segment,
    ) -> Option<()> {
        let third = self.third_peg(home, peg)?;
        (self.pegs.room(third)..wanted)
            .try_for_each(|_| self.park(third, Some(home), Some(peg)))?;
        while self.pegs.height(peg) > floor {
            let ball = self.pegs.top(peg);
            if ball == colour {
                wanted -= 1;
                self.shift(peg, if self.wrong(home) > 0 { third } else { home });
            } else if let Some(own_home) =
                self.open_home(ball).filter(|&own_home| own_home != third)
            {
                self.shift(peg, own_home);
            } else {
                self.park(peg, Some(home), (self.pegs.room(third) <= wanted).then_some(third))?;
            }
        }
        (0..self.wrong(home)).try_for_each(|_| self.park(home, Some(third), None))?;
        (0..self.wrong_run(third, |ball| ball == colour)).for_each(|_| self.shift(third, home));
        Some(())
    }
}

//! The sweep: one group after another, open the group's homes and pour its runs into them.

use std::cmp::Reverse;

use super::Finisher;
use crate::planner::balls::passes::classes::{Class, Classes};

impl Finisher<'_> {
    pub fn sweep(&mut self, classes: &Classes) {
        // A pour makes runs of about a `groups`-th of a peg. Under a quarter of that, they are strays.
        let long_run = (self.pegs.capacity / (4 * classes.groups)).max(2);
        let runs = vec![0; self.pegs.count()];
        let mut sweep = Sweep { finisher: self, classes, group: 0, runs, long_run };
        for group in 1..=classes.groups {
            sweep.group = group;
            sweep.sweep_group();
        }
    }
}

struct Sweep<'s, 'a> {
    finisher: &'s mut Finisher<'a>,
    classes: &'s Classes,
    group: Class,
    /// For each peg, the wrong balls on top that are of one group.
    runs: Vec<usize>,
    /// A shorter run counts as loose balls.
    long_run: usize,
}

/// Kinds of place to park a ball, worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Parking {
    OpenHomeOfGroup,
    DirtyHomeOfGroup,
    /// On a run that is still to be poured.
    OnLiveRun,
    /// For a loose ball, which takes the tightest place.
    Tight,
    /// For a long run, which takes the roomiest.
    OpenPegs,
    TightOnSweptHome,
    OnItsLike,
}

impl Sweep<'_, '_> {
    /// Clears the group's homes, cheapest first, while their balls fit elsewhere; else takes off
    /// its longest run. Each peg is visited once, so this ends.
    fn sweep_group(&mut self) {
        let mut visited = vec![false; self.runs.len()];
        loop {
            self.finisher.drain();
            self.finisher.pegs.all().for_each(|peg| self.measure(peg));
            self.finisher.work += (4 * self.runs.len()) as u64;
            let Some((peg, balls)) = self.next_visit(&visited) else { return };
            visited[peg] = true;
            (0..balls).for_each(|_| self.lift(peg));
        }
    }

    /// A peg, and how many balls to take off it.
    fn next_visit(&self, visited: &[bool]) -> Option<(usize, usize)> {
        let finisher = &*self.finisher;
        let is_due = |peg: usize| finisher.wrong(peg) > 0 && !visited[peg];
        let own_run =
            |peg: usize| if self.top_group(peg) == Some(self.group) { self.runs[peg] } else { 0 };
        let room_outside: usize = finisher
            .pegs
            .all()
            .filter(|&peg| !self.is_ours(peg))
            .map(|peg| finisher.pegs.room(peg))
            .sum();
        let home = finisher.best_peg(|peg| {
            (is_due(peg) && self.is_ours(peg))
                .then(|| Reverse((own_run(peg) >= self.long_run, finisher.wrong(peg))))
        });
        home.map(|home| (home, finisher.wrong(home)))
            .filter(|&(_, balls)| balls <= room_outside)
            .or_else(|| {
                let holder = finisher.best_peg(|peg| {
                    Some(own_run(peg)).filter(|&run| run > 0 && is_due(peg) && !self.is_ours(peg))
                })?;
                Some((holder, self.runs[holder]))
            })
    }

    fn owner_group(&self, peg: usize) -> Option<Class> {
        self.finisher.owners[peg].map(|colour| self.classes.group(colour))
    }

    fn is_ours(&self, peg: usize) -> bool {
        self.owner_group(peg) == Some(self.group)
    }

    fn top_group(&self, peg: usize) -> Option<Class> {
        self.finisher.wrong_balls(peg).last().map(|&ball| self.classes.group(ball))
    }

    fn measure(&mut self, peg: usize) {
        let group = self.top_group(peg);
        self.runs[peg] =
            self.finisher.wrong_run(peg, |ball| Some(self.classes.group(ball)) == group);
    }

    /// Sends the top ball of a peg home, or parks it.
    fn lift(&mut self, peg: usize) {
        if !self.finisher.send_home(peg) {
            self.finisher.work += (self.runs.len() / 4) as u64;
            let Some(target) =
                self.finisher.best_parking(peg, |other| Some(self.parking(peg, other)))
            else {
                return;
            };
            self.runs[target] = 1 + if self.top_group(target) == self.top_group(peg) {
                self.runs[target]
            } else {
                0
            };
            self.finisher.shift(peg, target);
        }
        self.runs[peg] -= 1;
        if self.runs[peg] == 0 {
            self.measure(peg);
        }
    }

    /// The kind of place, and its rank within the kind.
    #[inline]
    fn parking(&self, from: usize, to: usize) -> (Parking, usize) {
        let pegs = &*self.finisher.pegs;
        let ball = pegs.top(from);
        let height = pegs.height(to);
        let group = self.classes.group(ball);
        let room = pegs.capacity - height;
        match (self.owner_group(to), self.top_group(to)) {
            (Some(owner), None) if owner == self.group => (Parking::OpenHomeOfGroup, 0),
            (Some(owner), _) if owner == self.group => (Parking::DirtyHomeOfGroup, 0),
            (_, Some(top)) if top == group && (group != self.group || pegs.top(to) == ball) => {
                (Parking::OnItsLike, self.runs[to])
            }
            (_, Some(top)) if top >= self.group && self.runs[to] >= self.long_run => {
                (Parking::OnLiveRun, room)
            }
            _ if self.runs[from] >= self.long_run => (Parking::OpenPegs, room),
            (Some(owner), _) if owner < self.group => (Parking::TightOnSweptHome, height),
            _ => (Parking::Tight, height),
        }
    }
}

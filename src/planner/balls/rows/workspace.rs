//! Pegs on their way to a row goal.
//!
//! The bottom balls of a peg that are as the goal wants are *kept*, and all others are *loose*.
//! A peg that the goal does not name is *free*, and keeps nothing.

use crate::engine::{Piece, RowGoal};
use crate::planner::balls::pegs::{Colour, OpenPegs, Pegs, matching_bottom};

/// A peg is nearly done if the worst lacks this many times as much.
const NEARLY_DONE: usize = 4;

pub struct Workspace<'a> {
    pub pegs: Pegs,
    goal: &'a RowGoal,
    /// By peg, the goal's row, unless the peg is free or is lent for a while as if it were.
    wanted: Vec<Option<&'a [Piece]>>,
    kept: Vec<usize>,
    /// By colour, the places in the wanted rows that are not yet filled.
    pub demand: Vec<usize>,
    pub open_pegs: OpenPegs,
    /// Effort spent, in pegs and balls looked at.
    pub work: u64,
}

impl<'a> Workspace<'a> {
    pub fn new(start: &Pegs, goal: &'a RowGoal) -> Self {
        let mut site = Self {
            pegs: start.clone(),
            goal,
            wanted: vec![None; start.count()],
            kept: vec![0; start.count()],
            demand: vec![0; start.colours],
            open_pegs: OpenPegs::of(start),
            work: 0,
        };
        site.want_every_row();
        site
    }

    /// Ends any lending.
    pub fn want_every_row(&mut self) {
        for (peg, row) in self.goal.named() {
            if self.wanted[peg].replace(row).is_none() {
                self.kept[peg] = matching_bottom(&self.pegs[peg], row);
                self.work += self.kept[peg] as u64 / 16;
                row[self.kept[peg]..].iter().for_each(|&ball| self.demand[ball as usize] += 1);
            }
        }
    }

    /// Treats as free each named peg that lacks much less than the worst. Returns whether there is one.
    pub fn lend_the_nearly_done(&mut self) -> bool {
        let most = self.named().map(|peg| self.missing(peg).len()).max().unwrap_or(0);
        let is_nearly_done = |&peg: &usize| NEARLY_DONE * self.missing(peg).len() < most;
        let lent: Vec<usize> = self.named().filter(is_nearly_done).collect();
        for &peg in &lent {
            self.missing(peg).iter().for_each(|&ball| self.demand[ball as usize] -= 1);
            self.wanted[peg] = None;
            self.kept[peg] = 0;
        }
        !lent.is_empty()
    }

    pub fn named(&self) -> impl Iterator<Item = usize> + use<'a> {
        self.goal.indices().iter().copied()
    }

    pub fn is_free(&self, peg: usize) -> bool {
        self.wanted[peg].is_none()
    }

    /// The balls that belong above a peg's kept ones.
    fn missing(&self, peg: usize) -> &'a [Piece] {
        &self.wanted[peg].unwrap_or_default()[self.kept[peg]..]
    }

    /// From the bottom up.
    pub fn loose(&self, peg: usize) -> &[Colour] {
        &self.pegs[peg][self.kept[peg]..]
    }

    /// The colour that belongs above a peg's kept balls, unless they are all that it wants.
    pub fn lacks(&self, peg: usize) -> Option<Colour> {
        self.missing(peg).first().map(|&ball| ball as Colour)
    }

    /// Whether this ball would be kept, if it were put on the peg now.
    pub fn takes(&self, peg: usize, ball: Colour) -> bool {
        self.loose(peg).is_empty() && self.lacks(peg) == Some(ball)
    }

    pub fn is_in_demand(&self, ball: Colour) -> bool {
        self.demand[usize::from(ball)] > 0
    }

    pub fn shift(&mut self, from: usize, to: usize) {
        let ball = self.pegs.top(from);
        if self.loose(from).is_empty() {
            self.kept[from] -= 1;
            self.demand[usize::from(ball)] += 1;
        }
        if self.takes(to, ball) {
            self.kept[to] += 1;
            self.demand[usize::from(ball)] -= 1;
        }
        self.open_pegs.shift(&mut self.pegs, from, to);
        self.work += 1;
    }

    /// Takes every move back, which costs only as much as they did.
    pub fn restart(&mut self) {
        self.want_every_row();
        for shift in std::mem::take(&mut self.pegs.shifts).into_iter().rev() {
            self.shift(shift.to(), shift.from());
        }
        self.pegs.shifts.clear();
    }
}

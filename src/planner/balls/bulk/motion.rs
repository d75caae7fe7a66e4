//! A bulk move, and the draft on which one is worked out.

use super::bands::Bands;
use super::tree::{ColourSet, members};
use super::yardstick::Yardstick;
use crate::planner::balls::pegs::Pegs;

/// So many top balls of one peg go to another, and have no colours but these.
#[derive(Clone, Copy, Debug)]
pub struct Haul {
    pub from: usize,
    pub to: usize,
    pub balls: usize,
    pub colours: ColourSet,
}

/// Some hauls, and then perhaps a pour.
#[derive(Clone, Debug, Default)]
pub struct BulkMove {
    hauls: Vec<Haul>,
    /// These leave one peg together. Each ball goes with the first that still wants its colour.
    pour: Vec<Haul>,
}

impl BulkMove {
    /// How many moves of one ball it takes.
    pub fn moves(&self) -> usize {
        self.hauls.iter().chain(&self.pour).map(|haul| haul.balls).sum()
    }

    pub fn play(&self, pegs: &mut Pegs) {
        self.hauls.iter().for_each(|haul| pegs.pour(haul.from, haul.to, haul.balls));
        let mut shares = self.pour.clone();
        while let Some(share) = shares
            .iter_mut()
            .find(|share| share.balls > 0 && share.colours.contains(pegs.top(share.from)))
        {
            share.balls -= 1;
            pegs.shift(share.from, share.to);
        }
    }
}

/// A board's bands, with one bulk move made on them. It is reused for move after move.
pub struct Draft<'a> {
    pub yardstick: &'a Yardstick,
    pub before: &'a [Bands],
    pub after: Vec<Bands>,
    pub made: BulkMove,
    /// The pegs with and without room before the move.
    pub roomy: Vec<usize>,
    pub full: Vec<usize>,
    /// A bit for each peg that the move has changed.
    touched: u64,
}

impl<'a> Draft<'a> {
    pub fn new(before: &'a [Bands], yardstick: &'a Yardstick) -> Self {
        let (roomy, full) =
            (0..before.len()).partition(|&peg| before[peg].height < yardstick.capacity);
        let after = before.to_vec();
        Self { yardstick, before, after, made: BulkMove::default(), roomy, full, touched: 0 }
    }

    pub fn room(&self, peg: usize) -> usize {
        self.yardstick.capacity - self.after[peg].height
    }

    pub fn touched(&self) -> impl Iterator<Item = usize> + use<> {
        members(self.touched)
    }

    pub fn haul(&mut self, haul: Haul) {
        self.edit(haul);
        self.made.hauls.push(haul);
    }

    /// Adds a share to the pour.
    pub fn pour(&mut self, share: Haul) {
        self.edit(share);
        self.made.pour.push(share);
    }

    /// Makes a move that was worked out on the same bands.
    pub fn repeat(&mut self, made: &BulkMove) {
        made.hauls.iter().for_each(|&haul| self.haul(haul));
        made.pour.iter().for_each(|&share| self.pour(share));
    }

    fn edit(&mut self, haul: Haul) {
        self.after[haul.from].pop(haul.balls);
        self.after[haul.to].push(haul.colours, haul.balls, self.yardstick);
        self.touched |= 1 << haul.from | 1 << haul.to;
    }

    pub fn take_back(&mut self) {
        self.touched().for_each(|peg| self.after[peg] = self.before[peg]);
        self.touched = 0;
        self.made.hauls.clear();
        self.made.pour.clear();
    }
}

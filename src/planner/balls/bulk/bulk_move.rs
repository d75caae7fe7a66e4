//! A bulk move, and the scratch board on which one is worked out.

use super::bands::Bands;
use super::scale::Scale;
use super::tree::{ColourSet, members};
use crate::planner::balls::pegs::Pegs;

/// So many top balls of one peg go to another, and have no colours but these.
#[derive(Clone, Copy, Debug)]
pub struct Transfer {
    pub from: usize,
    pub to: usize,
    pub balls: usize,
    pub colours: ColourSet,
}

/// Some transfers, and then perhaps a pour.
#[derive(Clone, Debug, Default)]
pub struct BulkMove {
    transfers: Vec<Transfer>,
    /// So many of the last leave one peg together. Each ball goes with the first that still wants its colour.
    poured: usize,
}

impl BulkMove {
    /// How many moves of one ball it takes.
    pub fn moves(&self) -> usize {
        self.transfers.iter().map(|transfer| transfer.balls).sum()
    }

    pub fn play(&self, pegs: &mut Pegs) {
        let (plain, pour) = self.transfers.split_at(self.transfers.len() - self.poured);
        plain.iter().for_each(|transfer| pegs.pour(transfer.from, transfer.to, transfer.balls));
        let mut shares = pour.to_vec();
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
pub struct ScratchBoard<'a> {
    pub scale: &'a Scale,
    pub before: &'a [Bands],
    pub after: Vec<Bands>,
    pub made: BulkMove,
    /// The pegs with and without room before the move.
    pub open_pegs: Vec<usize>,
    pub full: Vec<usize>,
    /// A bit for each peg that the move has changed.
    touched: u64,
}

impl<'a> ScratchBoard<'a> {
    pub fn new(before: &'a [Bands], scale: &'a Scale) -> Self {
        let (open_pegs, full) =
            (0..before.len()).partition(|&peg| before[peg].height < scale.capacity);
        let after = before.to_vec();
        Self { scale, before, after, made: BulkMove::default(), open_pegs, full, touched: 0 }
    }

    pub fn room(&self, peg: usize) -> usize {
        self.scale.capacity - self.after[peg].height
    }

    pub fn touched(&self) -> impl Iterator<Item = usize> + use<> {
        members(self.touched)
    }

    pub fn transfer(&mut self, transfer: Transfer) {
        self.edit(transfer);
        self.made.transfers.push(transfer);
    }

    /// Adds a share to the pour.
    pub fn pour(&mut self, share: Transfer) {
        self.transfer(share);
        self.made.poured += 1;
    }

    /// Changes the bands as a move does that was worked out on the same ones.
    pub fn repeat(&mut self, made: &BulkMove) {
        made.transfers.iter().for_each(|&transfer| self.edit(transfer));
    }

    fn edit(&mut self, transfer: Transfer) {
        self.after[transfer.from].pop(transfer.balls);
        self.after[transfer.to].push(transfer.colours, transfer.balls, self.scale);
        self.touched |= 1 << transfer.from | 1 << transfer.to;
    }

    pub fn take_back(&mut self) {
        self.touched().for_each(|peg| self.after[peg] = self.before[peg]);
        self.touched = 0;
        self.made.transfers.clear();
        self.made.poured = 0;
    }
}

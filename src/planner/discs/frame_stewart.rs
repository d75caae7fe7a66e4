//! Carries a tower from peg to peg, by the method of Frame and Stewart: some of the smallest discs
//! go aside, the rest go across without that peg, and the smallest follow. On three pegs, that is
//! the textbook's recursion.

use std::ops::Range;

use crate::engine::Move;
use crate::planner::Request;
use crate::supervision::Interrupted;

/// The length of what cannot be done. Sums of a few still fit.
pub const NEVER: u128 = u128::MAX >> 4;
/// A tower of this height takes a moment, so the work may be stopped before each.
const POLLED_HEIGHT: usize = 16;

/// Some consecutive discs go from one peg to another.
#[derive(Clone, Debug)]
pub struct Leg {
    pub discs: Range<usize>,
    pub from: usize,
    pub to: usize,
    /// Where the smaller discs wait, if there are any.
    pub taken: Option<usize>,
}

impl Leg {
    /// The whole tower of so many discs.
    pub fn tower(discs: usize, from: usize, to: usize) -> Self {
        Self { discs: 0..discs, from, to, taken: None }
    }

    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }
}

/// Knows the best way to split each tower.
pub struct FrameStewart {
    pub pegs: usize,
    /// By the number of spare pegs and of discs: the moves, and how many discs go aside.
    splits: Vec<Vec<(u128, usize)>>,
}

impl FrameStewart {
    pub fn new(discs: usize, pegs: usize) -> Self {
        let without_spare = |height: usize| (if height <= 1 { height as u128 } else { NEVER }, 0);
        let mut splits = vec![(0..=discs).map(without_spare).collect::<Vec<_>>()];
        // More spare pegs than discs are of no use.
        for spare in 1..=(pegs - 2).min(discs) {
            let mut row = vec![(0, 0)];
            for height in 1..=discs {
                let length = |aside: usize| 2 * row[aside].0 + splits[spare - 1][height - aside].0;
                let best = (0..height).map(|aside| (length(aside), aside)).min();
                row.extend(best);
            }
            splits.push(row);
        }
        Self { pegs, splits }
    }

    fn split(&self, discs: usize, spare: usize) -> (u128, usize) {
        self.splits[spare.min(self.splits.len() - 1)][discs]
    }

    /// The moves for a tower that may use every peg.
    pub fn tower(&self, discs: usize) -> u128 {
        self.split(discs, self.pegs - 2).0
    }

    /// The moves for a tower while smaller discs take up one peg.
    pub fn narrow_tower(&self, discs: usize) -> u128 {
        self.split(discs, self.pegs - 3).0
    }

    pub fn length(&self, leg: &Leg) -> u128 {
        self.split(leg.discs.len(), self.pegs - 2 - usize::from(leg.taken.is_some())).0
    }

    /// Adds the moves of a leg.
    pub fn walk(
        &self,
        leg: &Leg,
        moves: &mut Vec<Move>,
        request: Request,
    ) -> Result<(), Interrupted> {
        let is_spare =
            |peg: &usize| ![Some(leg.from), Some(leg.to), leg.taken].contains(&Some(*peg));
        let mut spare: Vec<usize> = (0..self.pegs).filter(is_spare).collect();
        self.carry(leg.discs.len(), (leg.from, leg.to), &mut spare, moves, request)
    }

    /// Leaves `spare` as it finds it.
    fn carry(
        &self,
        discs: usize,
        (from, to): (usize, usize),
        spare: &mut [usize],
        moves: &mut Vec<Move>,
        request: Request,
    ) -> Result<(), Interrupted> {
        match discs {
            0 => return Ok(()),
            1 => {
                moves.push(Move::between(from, to));
                return Ok(());
            }
            POLLED_HEIGHT => request.poll()?,
            _ => {}
        }
        let (_, aside) = self.split(discs, spare.len());
        let waiting = std::mem::replace(&mut spare[0], to);
        self.carry(aside, (from, waiting), spare, moves, request)?;
        self.carry(discs - aside, (from, to), &mut spare[1..], moves, request)?;
        spare[0] = from;
        self.carry(aside, (waiting, to), spare, moves, request)?;
        spare[0] = waiting;
        Ok(())
    }
}

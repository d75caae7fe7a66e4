//! A board as a short string of bytes, so that thousands can be copied cheaply.

use crate::planner::balls::pegs::{Pegs, Shift};
use crate::planner::hashing::{INVERSE, MULTIPLIER, mix};

/// The most pegs and the tallest peg that the beam can take.
pub const MOST_PEGS: usize = 256;
pub const MOST_HEIGHT: usize = 64;

/// The size of a board, which says how to read its bytes: the heights, then each peg's slots.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub pegs: usize,
    pub colours: usize,
    pub capacity: usize,
}

impl Shape {
    pub fn of(pegs: &Pegs) -> Self {
        Self { pegs: pegs.count(), colours: pegs.colours, capacity: pegs.capacity }
    }

    pub fn bytes(self) -> usize {
        self.pegs * (self.capacity + 1)
    }

    pub fn balls(self) -> usize {
        self.colours * self.capacity
    }

    pub fn encode(self, pegs: &Pegs) -> Vec<u8> {
        let slots = pegs.rows().flat_map(|row| {
            (0..self.capacity).map(|level| row.get(level).map_or(0, |&ball| ball as u8))
        });
        pegs.rows().map(|row| row.len() as u8).chain(slots).collect()
    }

    #[inline]
    pub fn peg(self, board: &[u8], peg: usize) -> &[u8] {
        &board[self.pegs + peg * self.capacity..][..board[peg].into()]
    }

    #[inline]
    pub fn play(self, board: &mut [u8], shift: Shift) {
        let from = shift.from();
        let to = shift.to();
        board[from] -= 1;
        let slot = |peg: usize| self.pegs + peg * self.capacity + usize::from(board[peg]);
        let source = slot(from);
        let target = slot(to);
        board[target] = board[source];
        board[to] += 1;
    }
}

/// Hashes boards whatever the order of their pegs. A collision only costs the beam a candidate.
pub struct Fingerprint {
    pegs: Vec<u64>,
    whole: u64,
}

impl Fingerprint {
    pub fn new(shape: Shape) -> Self {
        Self { pegs: vec![0; shape.pegs], whole: 0 }
    }

    pub fn take(&mut self, shape: Shape, board: &[u8]) {
        for (peg, key) in self.pegs.iter_mut().enumerate() {
            *key = shape.peg(board, peg).iter().fold(0, |key, &ball| pushed(key, ball));
        }
        self.whole = self.pegs.iter().fold(0, |whole, &key| whole.wrapping_add(mix(key)));
    }

    /// The hash of the board last taken, after a move of `ball`.
    pub fn after(&self, shift: Shift, ball: u8) -> u64 {
        let source = self.pegs[shift.from()];
        let target = self.pegs[shift.to()];
        let without = self.whole.wrapping_sub(mix(source)).wrapping_sub(mix(target));
        without.wrapping_add(mix(popped(source, ball))).wrapping_add(mix(pushed(target, ball)))
    }
}

/// The multiplier has an inverse, so that a push can be taken back.
fn pushed(key: u64, ball: u8) -> u64 {
    key.wrapping_add(u64::from(ball) + 1).wrapping_mul(MULTIPLIER)
}

fn popped(key: u64, ball: u8) -> u64 {
    key.wrapping_mul(INVERSE).wrapping_sub(u64::from(ball) + 1)
}

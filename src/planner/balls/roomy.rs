//! Keeps track of where there is room.

use std::ops::Deref;

use super::pegs::Pegs;

/// The pegs that are not full, in no order. They are few, so parking need not look at the rest.
pub struct Roomy(Vec<usize>);

impl Roomy {
    pub fn of(pegs: &Pegs) -> Self {
        Self(pegs.all().filter(|&peg| pegs.room(peg) > 0).collect())
    }

    /// Makes a move on the pegs that these are of.
    #[inline]
    pub fn shift(&mut self, pegs: &mut Pegs, from: usize, to: usize) {
        pegs.shift(from, to);
        if pegs.room(from) == 1 {
            self.0.push(from);
        }
        if pegs.room(to) == 0 {
            self.0.retain(|&peg| peg != to);
        }
    }
}

impl Deref for Roomy {
    type Target = [usize];

    fn deref(&self) -> &[usize] {
        &self.0
    }
}

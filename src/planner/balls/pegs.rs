//! The board that the ball planners work on: compact, unchecked, and recording its moves.

use std::ops::{Index, Range};

use crate::engine::{Balls, Move};

/// A colour's index.
pub type Colour = u16;

/// A move, in a third of the room of the engine's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shift {
    from: u16,
    to: u16,
}

impl Shift {
    pub fn new(from: usize, to: usize) -> Self {
        Self { from: from as u16, to: to as u16 }
    }

    pub fn from(self) -> usize {
        self.from.into()
    }

    pub fn to(self) -> usize {
        self.to.into()
    }
}

/// The engine's moves for `shifts`.
pub fn moves(shifts: &[Shift]) -> Vec<Move> {
    shifts.iter().map(|shift| Move::between(shift.from(), shift.to())).collect()
}

/// How many balls at the bottom of a row share a colour.
pub fn bottom_run(row: &[Colour]) -> usize {
    row.iter().take_while(|&&ball| ball == row[0]).count()
}

/// Pegs of balls, and the moves that have been made on them.
#[derive(Clone, Debug)]
pub struct Pegs {
    rows: Vec<Vec<Colour>>,
    pub capacity: usize,
    pub colours: usize,
    pub shifts: Vec<Shift>,
}

impl Pegs {
    pub fn new(balls: &Balls) -> Self {
        let rows = balls
            .rows()
            .iter()
            .map(|row| row.iter().map(|&ball| ball as Colour).collect())
            .collect();
        Self {
            rows,
            capacity: balls.capacity(),
            colours: balls.colours().len(),
            shifts: Vec::new(),
        }
    }

    /// The same balls in other places.
    pub fn with_rows(&self, rows: Vec<Vec<Colour>>) -> Self {
        Self { rows, shifts: Vec::new(), ..*self }
    }

    /// The pegs after some more moves.
    pub fn after(&self, moves: &[Move]) -> Self {
        let mut pegs = self.clone();
        moves.iter().for_each(|next| pegs.shift(next.source as usize, next.target as usize));
        pegs
    }

    pub fn count(&self) -> usize {
        self.rows.len()
    }

    /// The index of every peg.
    pub fn all(&self) -> Range<usize> {
        0..self.rows.len()
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Colour]> {
        self.rows.iter().map(Vec::as_slice)
    }

    pub fn balls(&self) -> usize {
        self.colours * self.capacity
    }

    /// How many pegs are empty once the balls are sorted.
    pub fn spare(&self) -> usize {
        self.rows.len() - self.colours
    }

    pub fn height(&self, peg: usize) -> usize {
        self.rows[peg].len()
    }

    pub fn room(&self, peg: usize) -> usize {
        self.capacity - self.height(peg)
    }

    /// The top ball of a peg that is not empty.
    pub fn top(&self, peg: usize) -> Colour {
        self.rows[peg][self.height(peg) - 1]
    }

    /// How many balls at the bottom of a peg share a colour.
    pub fn bottom_run(&self, peg: usize) -> usize {
        bottom_run(&self.rows[peg])
    }

    /// How many balls at the top of a peg are `alike`.
    pub fn top_run(&self, peg: usize, alike: impl Fn(Colour) -> bool) -> usize {
        self.rows[peg].iter().rev().take_while(|&&ball| alike(ball)).count()
    }

    #[inline]
    pub fn shift(&mut self, from: usize, to: usize) {
        debug_assert!(from != to && self.height(from) > 0 && self.room(to) > 0);
        if let Some(ball) = self.rows[from].pop() {
            self.rows[to].push(ball);
            self.shifts.push(Shift::new(from, to));
        }
    }

    /// Moves `count` balls, one by one.
    pub fn pour(&mut self, from: usize, to: usize, count: usize) {
        let Ok([source, target]) = self.rows.get_disjoint_mut([from, to]) else { return };
        target.extend(source.drain(source.len() - count..).rev());
        debug_assert!(target.len() <= self.capacity);
        self.shifts.extend(std::iter::repeat_n(Shift::new(from, to), count));
    }

    /// Empties the lowest pegs onto the others, until those are full. Returns the empty ones.
    pub fn pack(&mut self) -> Vec<usize> {
        let mut by_height: Vec<usize> = self.all().collect();
        by_height.sort_by_key(|&peg| self.height(peg));
        let mut targets = by_height.split_off(self.spare());
        for &source in &by_height {
            while self.height(source) > 0
                && let Some(&target) = targets.last()
            {
                self.pour(source, target, self.height(source).min(self.room(target)));
                targets.pop_if(|target| self.room(*target) == 0);
            }
        }
        by_height
    }
}

impl Index<usize> for Pegs {
    type Output = [Colour];

    fn index(&self, peg: usize) -> &[Colour] {
        &self.rows[peg]
    }
}

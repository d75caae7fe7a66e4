//! The board that the ball planners work on: compact, unchecked, and recording its moves.

use std::ops::{Index, Range};

use crate::engine::{Balls, Move, Piece, Rule, deal};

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

    /// The move that takes this one back.
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from }
    }
}

/// The engine's moves for `shifts`.
pub fn moves(shifts: &[Shift]) -> Vec<Move> {
    shifts.iter().map(|shift| Move::between(shift.from(), shift.to())).collect()
}

/// The shifts for the engine's `moves`.
pub fn shifts(moves: &[Move]) -> Vec<Shift> {
    moves.iter().map(|next| Shift::new(next.source as usize, next.target as usize)).collect()
}

/// How many balls at the bottom of a row are as `wanted`.
pub fn matching_bottom(row: &[Colour], wanted: &[Piece]) -> usize {
    row.iter().zip(wanted).take_while(|&(&ball, &wanted)| Piece::from(ball) == wanted).count()
}

/// How many balls at the bottom of a row share a colour.
pub fn bottom_run(row: &[Colour]) -> usize {
    row.iter().take_while(|&&ball| ball == row[0]).count()
}

/// Counts here are small, and converting from 32 bits is quicker than from 64.
pub fn float(count: usize) -> f32 {
    count as i32 as f32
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

    /// The contest's board for a seed, if the size is allowed.
    pub fn dealt(colours: usize, height: usize, seed: i64) -> Option<Self> {
        let size = deal::BallSize::new(colours as i64, height as i64, 1).ok()?;
        Some(Self::new(&deal::balls(size, Rule::Free, seed)))
    }

    /// A board with this one's balls in other places.
    pub fn with_rows(&self, rows: Vec<Vec<Colour>>) -> Self {
        Self { rows, shifts: Vec::new(), ..*self }
    }

    /// The board without its complete pegs and their colours, and where each of its pegs stands here.
    pub fn unfinished(&self) -> (Self, Vec<usize>) {
        let pegs: Vec<usize> =
            self.all().filter(|&peg| self.bottom_run(peg) < self.capacity).collect();
        let mut colours = 0;
        let mut numbers = Vec::new();
        for settled in self.settled() {
            numbers.push(colours);
            colours += Colour::from(settled < self.capacity);
        }
        let row = |&peg: &usize| self[peg].iter().map(|&ball| numbers[usize::from(ball)]).collect();
        (Self { colours: colours.into(), ..self.with_rows(pegs.iter().map(row).collect()) }, pegs)
    }

    /// The pegs after some more moves.
    pub fn after(&self, shifts: &[Shift]) -> Self {
        let mut pegs = self.clone();
        pegs.play(shifts);
        pegs
    }

    pub fn play(&mut self, shifts: &[Shift]) {
        shifts.iter().for_each(|shift| self.shift(shift.from(), shift.to()));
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

    /// The room on all pegs but two.
    pub fn room_beside(&self, one: usize, other: usize) -> usize {
        self.spare() * self.capacity - self.room(one) - self.room(other)
    }

    /// The top ball of a peg that is not empty.
    pub fn top(&self, peg: usize) -> Colour {
        self.rows[peg][self.height(peg) - 1]
    }

    /// How many balls at the bottom of a peg share a colour.
    pub fn bottom_run(&self, peg: usize) -> usize {
        bottom_run(&self.rows[peg])
    }

    /// For each colour, the length of its longest bottom run.
    pub fn settled(&self) -> Vec<usize> {
        let mut longest = vec![0; self.colours];
        for row in self.rows().filter(|row| !row.is_empty()) {
            let longest = &mut longest[usize::from(row[0])];
            *longest = bottom_run(row).max(*longest);
        }
        longest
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

/// The pegs that are not full, in no order. They are few, so parking need not look at the rest.
#[derive(derive_more::Deref)]
pub struct OpenPegs(Vec<usize>);

impl OpenPegs {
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

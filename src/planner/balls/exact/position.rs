//! The stacks that the exact search plays on, and positions of the relaxed game over them.

use crate::planner::balls::pegs::{Colour, Pegs};

pub const MOST_PEGS: usize = 40;
pub const MOST_COLOURS: usize = 24;
/// A stack's balls must fit in one word, beside its height and a flag.
const MOST_STACK_BITS: usize = 56;

/// A position exactly, whatever the order of its pegs. Tables compare these, never hashes.
pub type PositionKey = [u64; 5];

/// A ball, and what is known of the stack up to it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cell {
    /// The colours of the stack, packed.
    code: u64,
    pub colour: u8,
    /// The length of the bottom run.
    pub run: u8,
    /// The moves saved by keeping that run: its length, less its colour's balls higher up.
    pub gain: i8,
    /// The bottom ball's colour.
    pub bottom: u8,
    /// It is proven that no plan within the threshold moves this ball twice from here.
    pub once: bool,
}

/// The relaxed game only removes balls, so a position is little more than a height for each stack.
/// The real board is the position in which nothing is open or doomed.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    pub heights: [u8; MOST_PEGS],
    /// By colour: the balls still in the stacks.
    pub buried: [u8; MOST_COLOURS],
    /// By peg: digging to below this height is known to fail.
    pub futile: [u8; MOST_PEGS],
    /// The colours whose home is clear.
    pub open: u32,
    /// The pegs whose bottom run is not kept.
    pub doomed: u64,
    pub balls: i32,
    /// The empty pegs that no colour has taken.
    pub spare: u8,
}

impl Position {
    pub fn is_open(&self, colour: u8) -> bool {
        self.open >> colour & 1 == 1
    }

    pub fn is_doomed(&self, peg: usize) -> bool {
        self.doomed >> peg & 1 == 1
    }

    /// Removes the top ball of a peg, which is of `colour`.
    #[inline]
    pub fn pop(&mut self, peg: usize, colour: u8) {
        self.heights[peg] -= 1;
        self.buried[usize::from(colour)] -= 1;
        self.balls -= 1;
        self.spare += u8::from(self.heights[peg] == 0);
    }
}

pub struct Stacks {
    /// By peg, then by height from 1. The cell at 0 stands for the empty stack.
    cells: Box<[[Cell; 64]; MOST_PEGS]>,
    /// Which peg of the real board each stack is.
    pub origins: Vec<usize>,
    pub colours: usize,
    pub capacity: usize,
    colour_bits: usize,
    height_bits: usize,
}

impl Stacks {
    /// The stacks of a board and its position, if it is small enough.
    pub fn new(pegs: &Pegs) -> Option<(Self, Position)> {
        // A home and a parking place for each colour already give the relaxed game's optimum.
        let empty = pegs.all().filter(|&peg| pegs.height(peg) == 0).take(2 * pegs.colours);
        let origins: Vec<usize> =
            pegs.all().filter(|&peg| pegs.height(peg) > 0).chain(empty).collect();
        let bits = |values: usize| values.next_power_of_two().ilog2() as usize;
        let colour_bits = bits(pegs.colours);
        let height_bits = bits(pegs.capacity + 1);
        let key_bits =
            pegs.balls() * colour_bits + origins.len() * (height_bits + 1) + pegs.colours + 8;
        let fits = origins.len() <= MOST_PEGS
            && pegs.colours <= MOST_COLOURS
            && key_bits <= 8 * size_of::<PositionKey>();
        if !fits || pegs.capacity * colour_bits.max(1) > MOST_STACK_BITS {
            return None;
        }
        let spare = origins.len() as u8;
        let mut position = Position {
            heights: [0; _],
            buried: [0; _],
            futile: [0; _],
            open: 0,
            doomed: 0,
            balls: 0,
            spare,
        };
        let cells = Box::new([[Cell::default(); _]; _]);
        let mut stacks = Self {
            cells,
            origins,
            colours: pegs.colours,
            capacity: pegs.capacity,
            colour_bits,
            height_bits,
        };
        for stack in 0..stacks.count() {
            let balls: &[Colour] = &pegs[stacks.origins[stack]];
            balls.iter().for_each(|&ball| stacks.push(&mut position, stack, ball as u8));
        }
        Some((stacks, position))
    }

    pub fn count(&self) -> usize {
        self.origins.len()
    }

    #[inline]
    pub fn cell(&self, peg: usize, height: u8) -> &Cell {
        &self.cells[peg][usize::from(height) % 64]
    }

    pub fn cell_mut(&mut self, peg: usize, height: u8) -> &mut Cell {
        &mut self.cells[peg][usize::from(height)]
    }

    #[inline]
    pub fn top(&self, position: &Position, peg: usize) -> &Cell {
        self.cell(peg, position.heights[peg])
    }

    #[inline]
    pub fn push(&mut self, position: &mut Position, peg: usize, colour: u8) {
        let height = position.heights[peg];
        let under = *self.top(position, peg);
        let bottom = if height == 0 { colour } else { under.bottom };
        let in_run = under.run == height && colour == bottom;
        let gain = if in_run { height as i8 + 1 } else { under.gain - i8::from(colour == bottom) };
        let code = under.code << self.colour_bits | u64::from(colour);
        *self.cell_mut(peg, height + 1) =
            Cell { code, colour, run: under.run + u8::from(in_run), gain, bottom, once: false };
        position.heights[peg] += 1;
        position.buried[usize::from(colour)] += 1;
        position.balls += 1;
        position.spare -= u8::from(height == 0);
    }

    /// [`simple`](crate::planner::balls::bound::simple), from the gains that the cells keep.
    #[inline]
    pub fn simple_bound(&self, position: &Position) -> i32 {
        let mut best = [0_i8; 32];
        let mut total = position.balls;
        for peg in 0..self.count() {
            let top = self.top(position, peg);
            let gain =
                if position.is_open(top.bottom) | position.is_doomed(peg) { 0 } else { top.gain };
            let best = &mut best[usize::from(top.bottom) % 32];
            total -= i32::from((gain - *best).max(0));
            *best = gain.max(*best);
        }
        total
    }

    pub fn key(&self, position: &Position) -> PositionKey {
        let mut codes = [0; MOST_PEGS];
        let codes = &mut codes[..self.count()];
        for (peg, code) in codes.iter_mut().enumerate() {
            let height = u64::from(position.heights[peg]);
            let is_doomed = position.is_doomed(peg) && height > 0;
            *code = (self.top(position, peg).code << 1 | u64::from(is_doomed)) << self.height_bits
                | height;
        }
        codes.sort_unstable();
        // Each code starts with its height, which gives its length, so the string reads one way.
        let mut key = PositionKey::default();
        let mut used = self.colours + 8;
        key[0] = u64::from(position.open) << 8 | u64::from(position.spare);
        for &mut code in codes {
            key[used / 64] |= code << (used % 64);
            if let Some(next) = key.get_mut(used / 64 + 1) {
                *next |= code >> 1 >> (63 - used % 64);
            }
            used += self.height_bits
                + 1
                + self.colour_bits * (code as usize & ((1 << self.height_bits) - 1));
        }
        key
    }
}

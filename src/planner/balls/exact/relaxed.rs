//! The relaxed game, whose optimum is a lower bound on the real one.
//!
//! It only removes top balls. A removal costs 1 if the ball could go straight to its final place,
//! and 2 otherwise. That takes *order*: its colour is open, having a peg with nothing but a run
//! that is kept. With one spare peg it also takes *room*: the ball's height is at least the number
//! of its colour's balls still buried. A real plan's balls, in the order of their first moves, make
//! a relaxed play that costs no more.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::position::{MOST_PEGS, Position, PositionKey, Stacks};
use super::{Halt, NodeBudget, TABLE_ENTRIES};

#[derive(Default)]
pub struct Relaxed {
    /// For each position: budgets below the start fail, and budgets from the end up suffice.
    memo: FxHashMap<PositionKey, Range<u8>>,
}

/// One question to the relaxed game.
pub struct Probe<'a, 'r> {
    pub relaxed: &'a mut Relaxed,
    pub stacks: &'a Stacks,
    pub node_budget: &'a mut NodeBudget<'r>,
}

impl Probe<'_, '_> {
    /// Whether the game can be finished within `budget`.
    pub fn fits(&mut self, mut position: Position, mut budget: i32) -> Result<bool, Halt> {
        self.node_budget.tick()?;
        let undecided = self.remove_free_balls(&mut position, &mut budget);
        let lower = self.stacks.simple_bound(&position);
        if lower > budget || lower == 0 {
            return Ok(lower <= budget);
        }
        if let Some(peg) = undecided {
            return self.keep_or_doom(position, peg, budget);
        }
        let key = self.stacks.key(&position);
        let asked = budget as u8;
        let unknown = self.relaxed.memo.get(&key).cloned().unwrap_or(0..u8::MAX);
        if !unknown.contains(&asked) {
            return Ok(asked >= unknown.end);
        }
        let fits = if position.spare > 0 {
            self.give_spare(position, budget)?
        } else {
            self.dig(position, budget, lower)?
        };
        if self.relaxed.memo.len() >= TABLE_ENTRIES {
            self.relaxed.memo.clear();
        }
        self.relaxed
            .memo
            .insert(key, if fits { unknown.start..asked } else { asked + 1..unknown.end });
        Ok(fits)
    }

    /// A removal that costs 1 never hurts. Returns a one-colour peg that is neither kept nor doomed.
    #[inline]
    fn remove_free_balls(&self, position: &mut Position, budget: &mut i32) -> Option<usize> {
        let is_room_scarce = self.stacks.count() == self.stacks.colours + 1;
        loop {
            let before = *budget;
            let mut undecided = None;
            for peg in 0..self.stacks.count() {
                while let height @ 1.. = position.heights[peg] {
                    let top = self.stacks.cell(peg, height);
                    if !position.is_open(top.colour) {
                        undecided = if top.run == height && !position.is_doomed(peg) {
                            Some(peg)
                        } else {
                            undecided
                        };
                        break;
                    }
                    if is_room_scarce && position.buried[usize::from(top.colour)] > height {
                        break;
                    }
                    position.pop(peg, top.colour);
                    position.futile[peg] = 0;
                    *budget -= 1;
                }
            }
            if *budget == before {
                return undecided;
            }
        }
    }

    /// Keeps a peg's run, which opens its colour, or else dooms it to move.
    fn keep_or_doom(
        &mut self,
        mut position: Position,
        peg: usize,
        budget: i32,
    ) -> Result<bool, Halt> {
        let mut kept = position;
        let colour = self.stacks.top(&position, peg).colour;
        let height = std::mem::take(&mut kept.heights[peg]);
        kept.buried[usize::from(colour)] -= height;
        kept.balls -= i32::from(height);
        kept.open |= 1 << colour;
        position.doomed |= 1 << peg;
        Ok(self.fits(kept, budget)?
            || (self.stacks.simple_bound(&position) <= budget && self.fits(position, budget)?))
    }

    /// Gives an empty peg to each colour in turn.
    fn give_spare(&mut self, mut position: Position, budget: i32) -> Result<bool, Halt> {
        let runs = (0..self.stacks.count())
            .filter(|&peg| position.heights[peg] > 0 && !position.is_doomed(peg));
        let with_run =
            runs.fold(0_u32, |colours, peg| colours | 1 << self.stacks.top(&position, peg).bottom);
        position.spare -= 1;
        let mut has_free_taker = false;
        for colour in (0..self.stacks.colours as u8)
            .filter(|&colour| !position.is_open(colour) && position.buried[usize::from(colour)] > 0)
        {
            has_free_taker |= with_run >> colour & 1 == 0;
            if self.fits(Position { open: position.open | 1 << colour, ..position }, budget)? {
                return Ok(true);
            }
        }
        // Leaving it unused can only help if every taker would give up a run.
        Ok(!has_free_taker && self.fits(position, budget)?)
    }

    /// A removal that costs 2 can wait until it is needed, so each branch digs one peg straight
    /// down to its next open colour or its bottom run. Cheap digs go first.
    fn dig(&mut self, mut position: Position, budget: i32, lower: i32) -> Result<bool, Halt> {
        let mut digs = [(0_u8, 0_u8, 0_u8); MOST_PEGS];
        let mut count = 0;
        for peg in (0..self.stacks.count()).filter(|&peg| position.heights[peg] > 0) {
            let Some(floor) =
                self.floor(&position, peg).filter(|&floor| floor >= position.futile[peg])
            else {
                continue;
            };
            let regained =
                (self.stacks.cell(peg, floor).gain - self.stacks.top(&position, peg).gain).max(0);
            let loss = (position.heights[peg] - floor).saturating_sub(regained as u8);
            if lower + i32::from(loss) <= budget {
                digs[count] = (loss, peg as u8, floor);
                count += 1;
            }
        }
        digs[..count].sort_unstable();
        for &(_, peg, floor) in &digs[..count] {
            let peg = usize::from(peg);
            let mut dug = position;
            while dug.heights[peg] > floor {
                dug.pop(peg, self.stacks.top(&dug, peg).colour);
            }
            if self.fits(dug, budget - 2 * i32::from(position.heights[peg] - floor))? {
                return Ok(true);
            }
            // The same dig made later cannot do better.
            position.futile[peg] = floor + 1;
        }
        Ok(false)
    }

    /// The height that a peg's dig ends at, unless it would move a ball twice that cannot afford to.
    #[inline]
    fn floor(&self, position: &Position, peg: usize) -> Option<u8> {
        let mut height = position.heights[peg];
        while !self.stacks.cell(peg, height).once {
            height -= 1;
            let cell = self.stacks.cell(peg, height);
            if height == 0
                || (cell.run == height && !position.is_doomed(peg))
                || position.is_open(cell.colour)
            {
                return Some(height);
            }
        }
        None
    }
}

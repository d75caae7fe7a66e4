//! The best children of a level, without repeats.

use crate::planner::balls::pegs::Shift;

/// The largest table of hashes, as a power of two.
const MOST_TABLE_BITS: u32 = 20;

/// A move from a board of the level before.
#[derive(Clone, Copy)]
pub struct Step {
    pub parent: u32,
    pub shift: Shift,
}

pub struct Pool {
    candidates: Vec<(f32, Step, u64)>,
    pub width: usize,
    /// No candidate this bad can be among the best.
    cutoff: f32,
    /// Lossy sets of hashes: boards kept on earlier levels, and boards offered on this one.
    kept: Vec<u64>,
    offered: Vec<u64>,
    /// Mixed into `offered`, so that it need not be cleared for each level.
    level: u64,
}

impl Pool {
    /// A pool that remembers about `boards` boards.
    pub fn new(width: usize, boards: usize) -> Self {
        let size = boards.next_power_of_two().clamp(1 << 12, 1 << MOST_TABLE_BITS);
        Self {
            candidates: Vec::new(),
            width,
            cutoff: f32::MAX,
            kept: vec![0; size],
            offered: vec![0; size],
            level: 0,
        }
    }

    pub fn forget(&mut self) {
        self.kept.fill(0);
    }

    #[inline]
    pub fn offer(&mut self, score: f32, step: Step, hash: impl FnOnce() -> u64) {
        if score >= self.cutoff {
            return;
        }
        let hash = hash();
        let index = hash as usize & (self.kept.len() - 1);
        let mark = hash.wrapping_add(self.level);
        if std::mem::replace(&mut self.offered[index], mark) != mark && self.kept[index] != hash {
            self.candidates.push((score, step, hash));
            if self.candidates.len() >= 2 * self.width {
                self.trim();
            }
        }
    }

    fn trim(&mut self) {
        if self.candidates.len() > self.width {
            self.cutoff = self
                .candidates
                .select_nth_unstable_by(self.width, |one, other| one.0.total_cmp(&other.0))
                .1
                .0;
            self.candidates.truncate(self.width);
        }
    }

    /// The steps to the next level.
    pub fn drain(&mut self) -> Vec<Step> {
        self.trim();
        self.cutoff = f32::MAX;
        self.level += 1;
        let mask = self.kept.len() - 1;
        let keep = |(_, step, hash)| {
            self.kept[hash as usize & mask] = hash;
            step
        };
        self.candidates.drain(..).map(keep).collect()
    }
}

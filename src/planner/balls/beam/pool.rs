//! Picks the boards of the next level.

use std::cmp::Ordering;

use rustc_hash::FxHashMap;

use super::score::logarithm;
use crate::planner::balls::pegs::Shift;

/// The largest table of hashes, as a power of two.
const MOST_TABLE_BITS: u32 = 20;
/// The table for one level is smaller, so that it stays in the processor's cache.
const OFFERED_BITS: u32 = 16;
/// Before families are weighed, so many more children than the width are kept by score: for each
/// board of the width, and at most. A wide beam gains less from them than they cost.
const RUNNERS_UP: usize = 4;
const MOST_RUNNERS_UP: usize = 2_400;

/// A move from a board of the level before.
#[derive(Clone, Copy)]
pub struct Step {
    pub parent: u32,
    pub shift: Shift,
}

#[derive(Clone, Copy)]
pub struct Child {
    pub score: f32,
    pub step: Step,
    pub hash: u64,
}

impl Child {
    /// No two are equal, so that no sort can order them in a way of its own.
    fn order(&self, other: &Self) -> Ordering {
        self.score.total_cmp(&other.score).then(self.hash.cmp(&other.hash))
    }
}

/// The best children of a level, without repeats.
///
/// By score alone, a level fills with boards that differ only in where one ball is parked. So the
/// children of boards that have settled the same balls, by a move from the same peg, are a *family*,
/// and each pays for the better ones of its own.
pub struct Pool {
    candidates: Vec<Child>,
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
            offered: vec![0; size.min(1 << OFFERED_BITS)],
            level: 0,
        }
    }

    pub fn forget(&mut self) {
        self.kept.fill(0);
    }

    /// Whether a child of this score could be among the best.
    #[inline]
    pub fn has_room(&self, score: f32) -> bool {
        score < self.cutoff
    }

    /// Whether a board was kept on an earlier level.
    #[inline]
    pub fn has_kept(&self, hash: u64) -> bool {
        self.kept[hash as usize & (self.kept.len() - 1)] == hash
    }

    #[inline]
    pub fn offer(&mut self, child: Child) {
        let index = child.hash as usize & (self.offered.len() - 1);
        let mark = child.hash.wrapping_add(self.level);
        if self.has_room(child.score) && std::mem::replace(&mut self.offered[index], mark) != mark {
            self.candidates.push(child);
            if self.candidates.len() >= 2 * self.shortlist() {
                self.trim(self.shortlist());
            }
        }
    }

    fn shortlist(&self) -> usize {
        self.width + (RUNNERS_UP * self.width).min(MOST_RUNNERS_UP)
    }

    fn trim(&mut self, most: usize) {
        if self.candidates.len() > most {
            let (_, first_dropped, _) = self.candidates.select_nth_unstable_by(most, Child::order);
            self.cutoff = first_dropped.score;
            self.candidates.truncate(most);
        }
    }

    /// The steps to the next level. The k-th best of a `family` pays `crowding` times ln k.
    pub fn drain(&mut self, crowding: f32, family: impl Fn(Step) -> u64) -> Vec<Step> {
        self.trim(self.shortlist());
        self.candidates.sort_unstable_by(Child::order);
        let mut families = FxHashMap::<u64, f32>::default();
        for child in &mut self.candidates {
            let members = families.entry(family(child.step)).or_default();
            *members += 1.0;
            child.score += crowding * logarithm(*members);
        }
        self.trim(self.width);
        self.candidates.sort_unstable_by(Child::order);
        self.cutoff = f32::MAX;
        self.level += 1;
        let mask = self.kept.len() - 1;
        let keep = |Child { step, hash, .. }| {
            self.kept[hash as usize & mask] = hash;
            step
        };
        self.candidates.drain(..).map(keep).collect()
    }
}

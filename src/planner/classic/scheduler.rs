//! Orders the moves, in linear time. Any block that can go to its place does. When none can, one goes
//! onto the table: one of those chosen beforehand, or else one that is found to be in a cycle.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::TargetPosition;
use crate::engine::{Classic, Move, Piece};

/// Moves that build `target_position`. If the `chosen` blocks break every cycle, only they move twice.
pub fn build(start: &Classic, target_position: &TargetPosition, chosen: &[Piece]) -> Vec<Move> {
    let mut scheduler = Scheduler::new(start, target_position, chosen);
    (0..start.size() as Piece).rev().for_each(|block| scheduler.consider(block));
    while let Some(next) = scheduler.next_move() {
        scheduler.play(next);
    }
    scheduler.moves
}

struct Scheduler<'a> {
    blocks: Classic,
    target_position: &'a TargetPosition,
    is_settled: Vec<bool>,
    is_chosen: Vec<bool>,
    /// For each tower of the target position, the block that it needs next.
    needed: Vec<Option<Piece>>,
    /// Blocks that may be able to go to their places.
    ready: Vec<Piece>,
    /// Chosen blocks that have been uncovered.
    exposed: Vec<Piece>,
    /// Rows whose top blocks each wait for the next one's.
    chain: IndexSet<usize, FxBuildHasher>,
    /// No row before this has a block to give.
    cursor: usize,
    moves: Vec<Move>,
}

impl<'a> Scheduler<'a> {
    fn new(start: &Classic, target_position: &'a TargetPosition, chosen: &[Piece]) -> Self {
        let mut is_chosen = vec![false; start.size()];
        chosen.iter().for_each(|&block| is_chosen[block as usize] = true);
        let first_misplaced = |bottom: Piece| {
            let mut tower = std::iter::successors(Some(bottom), |&block| {
                target_position.covers[block as usize]
            });
            target_position.supports[bottom as usize]
                .is_none()
                .then(|| tower.find(|&block| !target_position.stays[block as usize]))?
        };
        Self {
            blocks: start.clone(),
            target_position,
            is_settled: target_position.stays.clone(),
            is_chosen,
            needed: (0..start.size() as Piece).map(first_misplaced).collect(),
            ready: Vec::new(),
            exposed: Vec::new(),
            chain: IndexSet::default(),
            cursor: 0,
            moves: Vec::new(),
        }
    }

    /// Notes what may be possible if `block` is uncovered.
    fn consider(&mut self, block: Piece) {
        if self.blocks.cover(block).is_some() {
            return;
        }
        if self.is_settled[block as usize] {
            self.ready.extend(self.target_position.covers[block as usize]);
        } else {
            self.ready.push(block);
            self.exposed.extend(self.is_chosen[block as usize].then_some(block));
        }
    }

    fn next_move(&mut self) -> Option<Move> {
        while let Some(block) = self.ready.pop() {
            if self.can_settle(block) {
                return Some(Move::lift(block, self.target_position.supports[block as usize]));
            }
        }
        while let Some(block) = self.exposed.pop() {
            if self.spare_top(self.blocks.place(block).0) == Some(block) {
                return Some(Move::lift(block, None));
            }
        }
        self.find_deadlocked().map(|block| Move::lift(block, None))
    }

    fn play(&mut self, next: Move) {
        let block = next.source;
        let uncovered = self.blocks.support(block);
        // The engine plays the whole plan again, and would refuse it.
        let _ = self.blocks.play(next);
        self.moves.push(next);
        if next.landing() == self.target_position.supports[block as usize] {
            self.is_settled[block as usize] = true;
            let (tower, _) = self.target_position.places[block as usize];
            self.needed[tower as usize] = self.target_position.covers[block as usize];
        }
        uncovered.into_iter().chain([block]).for_each(|block| self.consider(block));
    }

    fn can_settle(&self, block: Piece) -> bool {
        let is_clear = |block| self.blocks.cover(block).is_none();
        let (tower, _) = self.target_position.places[block as usize];
        self.needed[tower as usize] == Some(block)
            && is_clear(block)
            && self.target_position.supports[block as usize].is_none_or(is_clear)
    }

    /// The top block of a row, if it is misplaced and could go onto the table.
    fn spare_top(&self, row: usize) -> Option<Piece> {
        let [_, .., top] = self.blocks.rows()[row][..] else { return None };
        (!self.is_settled[top as usize]).then_some(top)
    }

    /// Follows who waits for whom until that comes round. The chain is kept for the next time.
    fn find_deadlocked(&mut self) -> Option<Piece> {
        loop {
            let Some(&row) = self.chain.last() else {
                self.cursor =
                    (self.cursor..self.blocks.size()).find(|&row| self.spare_top(row).is_some())?;
                self.chain.insert(self.cursor);
                continue;
            };
            let Some(top) = self.spare_top(row) else {
                self.chain.pop();
                continue;
            };
            if !self.chain.insert(self.awaited_row(top)) {
                self.chain.pop();
                return Some(top);
            }
        }
    }

    /// The row that must be dug before the tower of `block` can grow.
    fn awaited_row(&self, block: Piece) -> usize {
        let (tower, _) = self.target_position.places[block as usize];
        let needed = self.needed[tower as usize].unwrap_or(block);
        let covered_support = self.target_position.supports[needed as usize]
            .filter(|&support| self.blocks.cover(support).is_some());
        self.blocks.place(covered_support.unwrap_or(needed)).0
    }
}

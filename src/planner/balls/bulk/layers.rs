//! The boards that wait to be expanded.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::expansion::Priority;

/// A board's place in its layer: its priority, and its hash to break ties.
pub type Rank = (Priority, u64);

/// Layer k holds those reached in k strides of moves, so that
/// boards compete only with others that have come about as far.
pub struct Layers<Waiting> {
    /// The current layer.
    pub now: usize,
    /// The most boards that a layer holds.
    pub capacity: usize,
    stride: usize,
    layers: BTreeMap<usize, BTreeMap<Rank, Waiting>>,
    /// By hash, the fewest moves in which a board was admitted.
    reached: FxHashMap<u64, usize>,
}

impl<Waiting> Layers<Waiting> {
    pub fn new(stride: usize, capacity: usize) -> Self {
        Self { now: 0, capacity, stride, layers: BTreeMap::new(), reached: FxHashMap::default() }
    }

    /// Whether the layer of so many moves has room for a board of this rank.
    pub fn has_room(&self, moves: usize, rank: Rank) -> bool {
        let layer = self.layers.get(&(moves / self.stride));
        let full = layer.filter(|layer| layer.len() >= self.capacity);
        full.and_then(BTreeMap::last_key_value).is_none_or(|(&worst, _)| rank < worst)
    }

    /// Admits a board reached in so many moves, unless it is a repeat or its layer has enough better.
    pub fn offer(&mut self, moves: usize, rank: Rank, waiting: impl FnOnce() -> Waiting) {
        let (_, hash) = rank;
        if !self.has_room(moves, rank) {
            return;
        }
        let layer = self.layers.entry(moves / self.stride).or_default();
        let is_full = layer.len() >= self.capacity;
        let fewest = self.reached.entry(hash).or_insert(usize::MAX);
        if moves < *fewest {
            *fewest = moves;
            layer.insert(rank, waiting());
            if is_full && let Some(((_, dropped), _)) = layer.pop_last() {
                self.reached.remove(&dropped);
            }
        }
    }

    /// Takes the best board of the current layer. A short move from it may land in that same layer.
    pub fn take(&mut self) -> Option<(Rank, Waiting)> {
        self.layers.get_mut(&self.now)?.pop_first()
    }

    /// Drops the current layer and goes to the next, if any board waits. Returns its least moves.
    pub fn advance(&mut self) -> Option<usize> {
        self.layers.remove(&self.now);
        self.now = *self.layers.keys().next()?;
        Some(self.now * self.stride)
    }
}

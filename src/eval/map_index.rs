//! Leads from a key's hash to its place among a map's pairs.
//!
//! A large map's time goes on waiting for memory. General tables keep their marks apart from their
//! entries, which costs two waits; here one word holds both.

/// A power of two, and enough that no entry can look like one of the two below.
const FEWEST_SLOTS: usize = 8;

/// Never used, so a search ends here.
const EMPTY: u32 = u32::MAX;

/// Free again, but a search must go on past it.
const VACATED: u32 = u32::MAX - 1;

/// A table with linear probing. Each entry has a place in its low bits and a mark, which is a part
/// of the hash, in the rest.
#[derive(Clone, Debug)]
pub struct MapIndex {
    slots: Box<[u32]>,
}

impl MapIndex {
    /// An empty index with room for at least that many places.
    pub fn with_room(places: usize) -> Self {
        let slots = (2 * places).next_power_of_two().max(FEWEST_SLOTS);
        Self { slots: vec![EMPTY; slots].into() }
    }

    /// It takes each place below this, once. Half of the slots stay empty, to keep searches short.
    pub fn room(&self) -> usize {
        self.slots.len() / 2
    }

    /// The place, among those entered with `hash`, that `holds` the key.
    #[inline(always)]
    pub fn find(&self, hash: u64, holds: impl Fn(usize) -> bool) -> Option<usize> {
        let mark = self.mark(hash);
        let mut slot = hash as usize & self.last_slot();
        while self.slots[slot] != EMPTY {
            let place = (self.slots[slot] ^ mark) as usize;
            if place < self.room() && holds(place) {
                return Some(place);
            }
            slot = (slot + 1) & self.last_slot();
        }
        None
    }

    #[inline]
    pub fn enter(&mut self, hash: u64, place: usize) {
        debug_assert!(place < self.room());
        let slot = self.first_slot(hash, |entry| matches!(entry, EMPTY | VACATED));
        self.slots[slot] = self.entry(hash, place);
    }

    /// Takes out a place that was entered with `hash`.
    pub fn remove(&mut self, hash: u64, place: usize) {
        let sought = self.entry(hash, place);
        let slot = self.first_slot(hash, |entry| entry == sought || entry == EMPTY);
        self.slots[slot] = VACATED;
    }

    /// `stops` must accept an empty slot, so that the walk ends.
    #[inline(always)]
    fn first_slot(&self, hash: u64, stops: impl Fn(u32) -> bool) -> usize {
        let mut slot = hash as usize & self.last_slot();
        while !stops(self.slots[slot]) {
            slot = (slot + 1) & self.last_slot();
        }
        slot
    }

    /// The memory limit keeps a place within 32 bits.
    #[inline(always)]
    fn entry(&self, hash: u64, place: usize) -> u32 {
        self.mark(hash) | place as u32
    }

    /// It comes from the half of the hash that does not choose the slot.
    #[inline(always)]
    fn mark(&self, hash: u64) -> u32 {
        (hash >> 32) as u32 & !(self.last_slot() as u32)
    }

    #[inline(always)]
    fn last_slot(&self) -> usize {
        self.slots.len() - 1
    }
}

#[cfg(test)]
mod tests {
    use super::MapIndex;

    /// Hashes that start at the first slot and at the last, with the least and the greatest mark.
    const EXTREMES: [u64; 4] = [0, u32::MAX as u64, !(u32::MAX as u64), u64::MAX];

    fn find(index: &MapIndex, hash: u64, place: usize) -> Option<usize> {
        index.find(hash, |other| other == place)
    }

    #[test]
    fn places_with_one_hash_are_found_past_those_removed() {
        for hash in EXTREMES {
            let mut index = MapIndex::with_room(4);
            (0..4).for_each(|place| index.enter(hash, place));
            index.remove(hash, 1);
            let found = [0, 1, 2, 3].map(|place| find(&index, hash, place));
            assert_eq!(found, [Some(0), None, Some(2), Some(3)]);
        }
    }

    #[test]
    fn a_free_slot_is_never_taken_for_a_place() {
        for hash in EXTREMES {
            let mut index = MapIndex::with_room(0);
            index.enter(hash, 0);
            index.remove(hash, 0);
            assert_eq!(index.find(hash, |_| true), None);
        }
    }

    #[test]
    fn a_key_that_comes_and_goes_uses_one_slot() {
        let mut index = MapIndex::with_room(100);
        for place in 0..100 {
            index.enter(7, place);
            index.remove(7, place);
        }
        assert_eq!(index.slots.iter().filter(|&&entry| entry != super::EMPTY).count(), 1);
    }
}

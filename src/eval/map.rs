//! Maps, which keep the order of insertion and yet remove in constant time.

use std::cell::Cell;
use std::rc::Rc;

use super::budget::Budget;
use super::fault::Fallible;
use super::key::{Lookup, hash_number, is_same};
use super::map_index::MapIndex;
use super::memory::{MemoryCharge, OVERHEAD};
use super::nesting::Nesting;
use super::{RunError, Value};
use crate::limits;

/// What a pair takes: itself, its hash, and its share of the index.
const PAIR_BYTES: usize = size_of::<KeyedValue>() + 24;

/// A map that counts towards the memory limit.
#[derive(Clone, Debug)]
pub struct Map {
    /// In the order of insertion. A removed one leaves a gap, until gaps are half of all.
    pairs: Vec<KeyedValue>,
    /// Their keys' hashes. They stand apart so that more pairs fit in the processor's cache.
    hashes: Vec<u64>,
    /// The place among them of each key.
    index: MapIndex,
    gaps: usize,
    /// The place that was found last. Programs often come back to it, or go on to the next.
    recent: Cell<usize>,
    pub(super) nesting: Nesting,
    charge: MemoryCharge,
}

/// A gap is unset.
#[derive(Clone, Debug, Default)]
struct KeyedValue {
    key: Value,
    value: Value,
}

impl KeyedValue {
    fn is_gap(&self) -> bool {
        matches!(self.key, Value::Unset)
    }
}

impl Map {
    pub fn new() -> Self {
        Self {
            pairs: Vec::new(),
            hashes: Vec::new(),
            index: MapIndex::with_room(0),
            gaps: 0,
            recent: Cell::new(0),
            nesting: Nesting::default(),
            charge: MemoryCharge::new(2 * OVERHEAD),
        }
    }

    /// The map for changing: a copy, paid for, if it is shared.
    #[inline]
    pub fn unshared<'a>(map: &'a mut Rc<Self>, budget: &mut Budget) -> Fallible<&'a mut Self> {
        if Rc::strong_count(map) > 1 {
            budget.copy::<[u8; PAIR_BYTES]>(map.pairs.len())?;
        }
        Ok(Rc::make_mut(map))
    }

    pub fn length(&self) -> usize {
        self.pairs.len() - self.gaps
    }

    /// Each key and its value, in the order of insertion.
    pub fn pairs(&self) -> impl Iterator<Item = (Lookup<'_>, &Value)> {
        let present = self.pairs.iter().zip(&self.hashes).filter(|(pair, _)| !pair.is_gap());
        present.map(|(pair, &hash)| (Lookup { value: &pair.key, hash }, &pair.value))
    }

    #[inline]
    pub fn get(&self, key: Lookup) -> Option<&Value> {
        self.place(key).map(|place| &self.pairs[place].value)
    }

    /// The value of a key that is a number.
    #[inline]
    pub fn at_number(&self, key: i64) -> Option<&Value> {
        self.place_of_number(key).map(|place| &self.pairs[place].value)
    }

    /// The value of a key that is a number, to change, if that value is a number too.
    #[inline(never)]
    pub fn integer_mut(&mut self, key: i64) -> Option<&mut i64> {
        let place = self.place_of_number(key)?;
        match &mut self.pairs[place].value {
            Value::Integer(number) => Some(number),
            _ => None,
        }
    }

    /// Gives `key` a value. A key that is there already keeps its place.
    #[inline]
    pub fn insert(&mut self, key: Lookup, value: Value, budget: &mut Budget) -> Fallible {
        let Some(place) = self.place(key) else { return self.append(key, value, budget) };
        self.nesting.admit(std::slice::from_ref(&value))?;
        let old = std::mem::replace(&mut self.pairs[place].value, value);
        self.nesting.release(&old);
        Ok(())
    }

    /// Lets `change` work on the value of `key`.
    pub fn change<Output>(
        &mut self,
        key: Lookup,
        change: impl FnOnce(&mut Value) -> Fallible<Output>,
    ) -> Fallible<Output> {
        let place = self.place(key).ok_or_else(|| missing(key))?;
        self.nesting.change(&mut self.pairs[place].value, change)
    }

    /// Takes `key` out, and returns its value.
    pub fn remove(&mut self, key: Lookup) -> Result<Value, RunError> {
        let place = self.place(key).ok_or_else(|| missing(key))?;
        self.index.remove(key.hash, place);
        self.gaps += 1;
        let pair = std::mem::take(&mut self.pairs[place]);
        self.nesting.release(&pair.key);
        self.nesting.release(&pair.value);
        if self.gaps > self.length() {
            self.close_gaps();
        }
        Ok(pair.value)
    }

    fn close_gaps(&mut self) {
        let pairs = std::mem::take(&mut self.pairs).into_iter();
        let hashed = pairs.zip(std::mem::take(&mut self.hashes));
        (self.pairs, self.hashes) = hashed.filter(|(pair, _)| !pair.is_gap()).unzip();
        self.gaps = 0;
        self.reindex();
        self.recharge();
    }

    #[inline]
    fn place(&self, key: Lookup) -> Option<usize> {
        self.index.find(key.hash, |place| is_same(&self.pairs[place].key, key.value))
    }

    #[inline]
    fn place_of_number(&self, key: i64) -> Option<usize> {
        let holds = |place: usize| matches!(self.pairs.get(place), Some(KeyedValue { key: Value::Integer(own), .. }) if *own == key);
        let recent = self.recent.get();
        let near = [recent, recent + 1].into_iter().find(|&place| holds(place));
        let place = near.or_else(|| self.index.find(hash_number(key), holds))?;
        self.recent.set(place);
        Some(place)
    }

    fn append(&mut self, key: Lookup, value: Value, budget: &mut Budget) -> Fallible {
        budget.copy::<[u8; PAIR_BYTES]>(1)?;
        let pair = [key.value.clone(), value];
        self.nesting.admit(&pair)?;
        if self.pairs.len() == self.index.room() {
            self.reindex();
        }
        self.index.enter(key.hash, self.pairs.len());
        limits::grow(&mut self.hashes, 1);
        limits::grow(&mut self.pairs, 1);
        self.hashes.push(key.hash);
        let [key, value] = pair;
        self.pairs.push(KeyedValue { key, value });
        self.recharge();
        Ok(())
    }

    /// Makes a new index, with room for one more pair at least.
    fn reindex(&mut self) {
        self.index = MapIndex::with_room(self.pairs.len() + 1);
        for (place, (pair, &hash)) in self.pairs.iter().zip(&self.hashes).enumerate() {
            if !pair.is_gap() {
                self.index.enter(hash, place);
            }
        }
    }

    fn recharge(&mut self) {
        self.charge.resize(2 * OVERHEAD + self.pairs.len() * PAIR_BYTES + self.nesting.bytes());
    }
}

#[cold]
pub fn missing(key: Lookup) -> RunError {
    RunError::MissingKey { key: key.value.preview() }
}

//! Maps, which keep the order of insertion and yet remove in constant time.

use std::cell::Cell;
use std::rc::Rc;

use hashbrown::HashTable;

use super::budget::Budget;
use super::fault::Fallible;
use super::key::{Lookup, hash_number, is_same};
use super::memory::{Charge, OVERHEAD};
use super::nesting::Nesting;
use super::{RunError, Value};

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
    index: HashTable<u32>,
    /// The place that was found last. Programs often come back to it, or go on to the next.
    recent: Cell<usize>,
    pub(super) nesting: Nesting,
    charge: Charge,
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
            index: HashTable::new(),
            recent: Cell::new(0),
            nesting: Nesting::default(),
            charge: Charge::new(2 * OVERHEAD),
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
        self.index.len()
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

    /// The same for changing, if that value is a number too.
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
        if let Ok(entry) = self.index.find_entry(key.hash, |&other| other as usize == place) {
            entry.remove();
        }
        let pair = std::mem::take(&mut self.pairs[place]);
        self.nesting.release(&pair.key);
        self.nesting.release(&pair.value);
        if 2 * self.length() < self.pairs.len() {
            self.close_gaps();
        }
        Ok(pair.value)
    }

    fn close_gaps(&mut self) {
        let pairs = std::mem::take(&mut self.pairs).into_iter();
        let hashed = pairs.zip(std::mem::take(&mut self.hashes));
        (self.pairs, self.hashes) = hashed.filter(|(pair, _)| !pair.is_gap()).unzip();
        self.reindex();
        self.recharge();
    }

    #[inline]
    fn place(&self, key: Lookup) -> Option<usize> {
        self.search(key.hash, |place| is_same(&self.pairs[place].key, key.value))
    }

    #[inline]
    fn place_of_number(&self, key: i64) -> Option<usize> {
        let holds = |place: usize| matches!(self.pairs.get(place), Some(KeyedValue { key: Value::Integer(own), .. }) if *own == key);
        let recent = self.recent.get();
        let near = [recent, recent + 1].into_iter().find(|&place| holds(place));
        let place = near.or_else(|| self.search(hash_number(key), holds))?;
        self.recent.set(place);
        Some(place)
    }

    #[inline]
    fn search(&self, hash: u64, holds: impl Fn(usize) -> bool) -> Option<usize> {
        self.index.find(hash, |&place| holds(place as usize)).map(|&place| place as usize)
    }

    fn append(&mut self, key: Lookup, value: Value, budget: &mut Budget) -> Fallible {
        budget.copy::<[u8; PAIR_BYTES]>(1)?;
        let pair = [key.value.clone(), value];
        self.nesting.admit(&pair)?;
        if self.index.len() == self.index.capacity() {
            self.reindex();
        }
        self.hashes.push(key.hash);
        let [key, value] = pair;
        self.pairs.push(KeyedValue { key, value });
        self.enter(self.pairs.len() - 1);
        self.recharge();
        Ok(())
    }

    /// Makes an index with room to spare. Reading the pairs in order is quicker than letting it grow.
    fn reindex(&mut self) {
        self.index = HashTable::with_capacity(2 * self.length());
        for place in 0..self.pairs.len() {
            if !self.pairs[place].is_gap() {
                self.enter(place);
            }
        }
    }

    /// The memory limit keeps a place within 32 bits.
    #[inline]
    fn enter(&mut self, place: usize) {
        let hash_at = |&place: &u32| self.hashes[place as usize];
        self.index.insert_unique(self.hashes[place], place as u32, hash_at);
    }

    fn recharge(&mut self) {
        self.charge.resize(2 * OVERHEAD + self.pairs.len() * PAIR_BYTES + self.nesting.bytes());
    }
}

#[cold]
pub fn missing(key: Lookup) -> RunError {
    RunError::MissingKey { key: key.value.preview() }
}

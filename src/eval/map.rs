//! Maps, which keep the order of insertion and yet remove in constant time.

use std::cell::Cell;
use std::rc::Rc;

use super::budget::Budget;
use super::copying::{Collection, Sharing, Undo};
use super::fault::Fallible;
use super::key::{Lookup, is_plainly_same, is_same};
use super::map_index::MapIndex;
use super::memory::{MemoryCharge, OVERHEAD};
use super::nesting::Nesting;
use super::{RunError, Value};
use crate::limits;

/// What a pair takes: itself, its hash, and its share of the index.
const PAIR_BYTES: usize = size_of::<KeyedValue>() + 24;

/// A map of so few pairs is likely to be a record, whose keys are written in the script.
const RECORD_PAIRS: usize = 6;

/// How many places can be passed over in the time of one step.
const GAPS_PER_STEP: usize = 8;

/// A map that counts towards the memory limit. The order of its fields is fixed, as a list's is.
#[derive(Clone, Debug)]
#[repr(C)]
pub struct Map {
    /// In the order of insertion. A removed one leaves a gap, until gaps are half of all.
    pairs: Vec<KeyedValue>,
    /// Their keys' hashes. They stand apart so that more pairs fit in the processor's cache.
    hashes: Vec<u64>,
    /// The place among them of each key.
    index: MapIndex,
    gaps: usize,
    /// The place of the first pair, so that a map which is emptied from the front stays quick to walk.
    first: usize,
    /// A place, and how many pairs stand before it.
    cursor: Cell<(usize, usize)>,
    /// The place that was found last. Programs often come back to it, or go on to the next.
    recent: Cell<usize>,
    pub(super) nesting: Nesting,
    sharing: Sharing,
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
            first: 0,
            cursor: Cell::default(),
            recent: Cell::new(0),
            nesting: Nesting::default(),
            sharing: Sharing::default(),
            charge: MemoryCharge::new(2 * OVERHEAD),
        }
    }

    pub fn length(&self) -> usize {
        self.pairs.len() - self.gaps
    }

    /// Each key and its value, in the order of insertion.
    pub fn pairs(&self) -> impl Iterator<Item = (Lookup<'_>, &Value)> {
        let present = self.pairs.iter().zip(&self.hashes).filter(|(pair, _)| !pair.is_gap());
        present.map(|(pair, &hash)| (Lookup::hashed(&pair.key, hash), &pair.value))
    }

    /// Its keys and values by turns, with an unset pair for each gap.
    pub fn slots(&self) -> impl Iterator<Item = &Value> {
        self.pairs.iter().flat_map(|pair| [&pair.key, &pair.value])
    }

    /// The first key from `place` on, with its place. Gaps on the way are paid for.
    pub fn key_from(&self, place: usize, budget: &mut Budget) -> Fallible<Option<(usize, &Value)>> {
        let start = place.max(self.first).min(self.pairs.len());
        let gaps = self.pairs[start..].iter().take_while(|pair| pair.is_gap()).count();
        budget.spend(gaps / GAPS_PER_STEP)?;
        Ok(self.pairs.get(start + gaps).map(|pair| (start + gaps, &pair.key)))
    }

    /// The key and the value of the pair that has `index` others before it. Where there are gaps, it is
    /// counted from the nearest of the first pair, the last, and the one that was asked for before.
    pub fn nth(&self, index: usize, budget: &mut Budget) -> Fallible<[&Value; 2]> {
        let starts = [(self.first, 0), self.cursor.get(), (self.pairs.len(), self.length())];
        let (start, before) = if self.gaps == self.first {
            (self.first + index, index)
        } else {
            // From a place, the pair just before it is as near as its own.
            let distance = |&(_, before): &(usize, usize)| (2 * index + 1).abs_diff(2 * before);
            starts.into_iter().min_by_key(distance).unwrap_or_default()
        };
        let is_present = |&place: &usize| !self.pairs[place].is_gap();
        let place = match index.checked_sub(before) {
            Some(ahead) => (start..self.pairs.len()).filter(is_present).nth(ahead),
            None => (0..start).filter(is_present).nth_back(before - index - 1),
        };
        let place = place.expect("the index is below the length");
        self.cursor.set((place, index));
        budget.spend(place.abs_diff(start) / GAPS_PER_STEP)?;
        Ok([&self.pairs[place].key, &self.pairs[place].value])
    }

    /// The value at a place, which may be a gap.
    pub fn at_place(&self, place: usize) -> Option<&Value> {
        self.pairs.get(place).map(|pair| &pair.value)
    }

    #[inline(always)]
    pub fn get(&self, key: Lookup) -> Option<&Value> {
        let place = self.place(key)?;
        let value = &self.pairs[place].value;
        self.sharing.lead_to(value, place);
        Some(value)
    }

    /// The value of `key`. It may be changed, but must keep its depth, and no old version is kept.
    #[inline(always)]
    pub fn get_mut(&mut self, key: Lookup) -> Option<&mut Value> {
        let place = self.place(key)?;
        Some(&mut self.pairs[place].value)
    }

    /// Gives `key` a value. A key that is there already keeps its place.
    #[inline(always)]
    pub fn insert(&mut self, key: Lookup, value: Value, budget: &mut Budget) -> Fallible {
        let Some(place) = self.place(key) else { return self.append(key, value, budget) };
        self.nesting.admit(&value)?;
        let old = std::mem::replace(&mut self.pairs[place].value, value);
        self.sharing.record(|| Undo::SetItem(place, old.version()));
        self.nesting.release(old.depth());
        old.discard();
        Ok(())
    }

    /// Lets `change` work on the value at `place`.
    #[inline]
    pub fn change<Output>(
        &mut self,
        place: usize,
        change: impl FnOnce(&mut Value) -> Fallible<Output>,
    ) -> Fallible<Output> {
        let value = &mut self.pairs[place].value;
        self.sharing.record(|| Undo::SetItem(place, value.version()));
        self.sharing.lead_to(value, place);
        self.nesting.change(value, change)
    }

    /// Takes `key` out, and returns its value.
    pub fn remove(&mut self, key: Lookup) -> Result<Value, RunError> {
        let place = self.place(key).ok_or_else(|| missing(key.value))?;
        self.index.remove(self.hashes[place], place);
        self.gaps += 1;
        self.cursor.update(|(cursor, before)| (cursor, before - usize::from(place < cursor)));
        let pair = std::mem::take(&mut self.pairs[place]);
        self.nesting.release(pair.key.depth());
        self.nesting.release(pair.value.depth());
        self.sharing.record(|| Undo::SetItem(place, pair.value.version()));
        self.sharing.record(|| Undo::SetKey(place, pair.key));
        self.first += self.pairs[self.first..].iter().take_while(|pair| pair.is_gap()).count();
        if self.gaps > self.length() {
            // A journal relies on places that do not change.
            self.sharing.leave_journal(|| self.clone().into());
            self.close_gaps();
        }
        Ok(pair.value)
    }

    /// A copy in which the changes that `undos` describe are taken back. It keeps its gaps, since a loop
    /// may be at one of its places.
    pub fn before(&self, undos: &[Undo], budget: &mut Budget) -> Fallible<Self> {
        self.pay_for_copy(budget)?;
        let mut map =
            Self { pairs: self.pairs.clone(), hashes: self.hashes.clone(), ..Self::new() };
        for undo in undos.iter().rev() {
            match *undo {
                Undo::Truncate(length) => map.pairs.truncate(length),
                Undo::SetItem(place, ref value) => map.pairs[place].value = value.clone(),
                Undo::SetKey(place, ref key) => map.pairs[place].key = key.clone(),
                _ => unreachable!("a map's pairs keep their places"),
            }
        }
        for KeyedValue { key, value } in &mut map.pairs {
            value.restore(budget)?;
            map.nesting.admit(key)?;
            map.nesting.admit(value)?;
        }
        map.hashes.truncate(map.pairs.len());
        map.gaps = map.pairs.iter().filter(|pair| pair.is_gap()).count();
        map.first = map.pairs.iter().take_while(|pair| pair.is_gap()).count();
        map.reindex();
        map.recharge();
        Ok(map)
    }

    /// The list of the keys from `place` on, before the changes that `undos` describe.
    pub fn keys_before(
        &self,
        place: usize,
        undos: &[Undo],
        budget: &mut Budget,
    ) -> Fallible<Value> {
        budget.copy::<Value>(self.length())?;
        let mut keys: Vec<Value> = self.pairs.iter().map(|pair| pair.key.clone()).collect();
        for undo in undos.iter().rev() {
            match *undo {
                Undo::Truncate(length) => keys.truncate(length),
                Undo::SetKey(place, ref key) => keys[place] = key.clone(),
                _ => {}
            }
        }
        keys.drain(..place);
        keys.retain(|key| !matches!(key, Value::Unset));
        Value::list(keys)
    }

    fn close_gaps(&mut self) {
        let pairs = std::mem::take(&mut self.pairs).into_iter();
        let hashed = pairs.zip(std::mem::take(&mut self.hashes));
        (self.pairs, self.hashes) = hashed.filter(|(pair, _)| !pair.is_gap()).unzip();
        self.gaps = 0;
        self.first = 0;
        self.cursor.take();
        self.reindex();
        self.recharge();
    }

    /// Where a key is among the pairs. Before the index, it looks for an equal number or the very same
    /// string: in all pairs of a record, or else in the recent one and the next.
    #[inline(always)]
    pub fn place(&self, key: Lookup) -> Option<usize> {
        if self.pairs.len() <= RECORD_PAIRS {
            for (place, pair) in self.pairs.iter().enumerate() {
                if is_plainly_same(&pair.key, key.value) {
                    return Some(place);
                }
            }
        } else {
            for place in [self.recent.get(), self.recent.get() + 1] {
                if self.pairs.get(place).is_some_and(|pair| is_plainly_same(&pair.key, key.value)) {
                    self.recent.set(place);
                    return Some(place);
                }
            }
        }
        self.indexed_place(key)
    }

    #[inline(always)]
    fn indexed_place(&self, key: Lookup) -> Option<usize> {
        let place = self.index.find(
            key.hash(),
            #[inline(always)]
            |place| is_same(&self.pairs[place].key, key.value),
        )?;
        self.recent.set(place);
        Some(place)
    }

    #[inline(never)]
    fn append(&mut self, key: Lookup, value: Value, budget: &mut Budget) -> Fallible {
        budget.copy::<[u8; PAIR_BYTES]>(1)?;
        let pair = [key.value.shared(), value];
        self.nesting.admit_all(&pair, 1)?;
        self.sharing.record(|| Undo::Truncate(self.pairs.len()));
        if self.pairs.len() == self.index.room() {
            self.reindex();
        }
        let hash = key.hash();
        self.index.enter(hash, self.pairs.len());
        limits::grow(&mut self.hashes, 1);
        limits::grow(&mut self.pairs, 1);
        self.hashes.push(hash);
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

impl Collection for Map {
    fn sharing(&self) -> &Sharing {
        &self.sharing
    }

    fn pay_for_copy(&self, budget: &mut Budget) -> Fallible {
        budget.copy::<[u8; PAIR_BYTES]>(self.pairs.len())
    }

    fn into_value(map: Rc<Self>) -> Value {
        Value::Map(map)
    }
}

#[cold]
pub fn missing(key: &Value) -> RunError {
    RunError::MissingKey { key: key.preview() }
}

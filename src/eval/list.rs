//! Lists.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::iter::repeat_n;
use std::rc::Rc;

use super::budget::Budget;
use super::copying::{Collection, Sharing, Undo};
use super::fault::Fallible;
use super::memory::{MemoryCharge, OVERHEAD};
use super::nesting::Nesting;
use super::{RunError, Value};
use crate::limits;

/// So many lists, with room for up to so many items, are kept for reuse. Programs make and drop pairs and
/// short records all the time, and each would take two allocations.
const SPARE_LISTS: usize = 16;
const SPARE_ROOM: usize = 4;

thread_local! {
    #[cfg_attr(windows, allow(clippy::missing_const_for_thread_local, reason = "it is `const`"))]
    static SPARE: RefCell<Vec<Rc<List>>> = const { RefCell::new(Vec::new()) };
}

/// A list that counts towards the memory limit. It grows and shrinks at either end in constant time,
/// on average. The order of its fields is fixed, so that reading an item takes few lines of the cache.
#[derive(Debug)]
#[repr(C)]
pub struct List {
    /// `start` unset slots, and then the items.
    slots: Vec<Value>,
    start: usize,
    /// Whether it is known to be in the order of a heap. Any change that could spoil that clears this.
    pub(super) is_heap: bool,
    pub(super) nesting: Nesting,
    sharing: Sharing,
    charge: MemoryCharge,
}

impl List {
    #[inline]
    pub fn new(items: Vec<Value>) -> Fallible<Self> {
        let mut nesting = Nesting::default();
        nesting.admit_all(&items, 1)?;
        Ok(Self::with_nesting(items, nesting))
    }

    /// A shared list, which reuses the memory of one that was [released](Self::release) if it can.
    #[inline(always)]
    pub fn of(items: impl ExactSizeIterator<Item = Value>) -> Fallible<Rc<Self>> {
        let spare = (items.len() <= SPARE_ROOM).then(|| SPARE.with_borrow_mut(Vec::pop));
        let Some(mut shared) = spare.flatten() else {
            return Self::new(items.collect()).map(Rc::new);
        };
        let list = Rc::get_mut(&mut shared).expect("a spare list has no other holder");
        list.slots.reserve_exact(items.len());
        for item in items {
            list.nesting.admit(&item)?;
            list.slots.push(item);
        }
        list.recharge();
        Ok(shared)
    }

    /// Drops a share of a list. If that was the last, its memory may be kept for reuse.
    #[inline(always)]
    pub fn release(shared: Rc<Self>) {
        if Rc::strong_count(&shared) == 1 {
            Self::recycle(shared);
        }
    }

    #[inline(never)]
    fn recycle(mut shared: Rc<Self>) {
        let is_reusable = |list: &&mut Self| list.slots.capacity() <= SPARE_ROOM;
        let Some(list) = Rc::get_mut(&mut shared).filter(is_reusable) else { return };
        while let Some(item) = list.slots.pop() {
            item.discard();
        }
        (list.start, list.is_heap) = (0, false);
        (list.nesting, list.sharing) = Default::default();
        list.charge.resize(0);
        SPARE.with_borrow_mut(|spare| {
            if spare.len() < SPARE_LISTS {
                spare.push(shared);
            }
        });
    }

    /// The items of `self`, so many `times` over.
    pub fn repeated(&self, times: usize) -> Fallible<Self> {
        let slots: Vec<Value> = match self.items() {
            [] => Vec::new(),
            [item] => (0..times).map(|_| item.shared()).collect(),
            items => {
                let mut slots = Vec::with_capacity(items.len() * times);
                (0..times).for_each(|_| slots.extend(items.iter().map(Value::shared)));
                slots
            }
        };
        let mut nesting = Nesting::default();
        nesting.admit_all(&slots[..slots.len().min(self.items().len())], times as u32)?;
        Ok(Self::with_nesting(slots, nesting))
    }

    #[inline]
    pub fn of_numbers(numbers: impl Iterator<Item = i64>) -> Self {
        Self::with_nesting(numbers.map(Value::Integer).collect(), Nesting::default())
    }

    #[inline(always)]
    fn with_nesting(slots: Vec<Value>, nesting: Nesting) -> Self {
        let charge = MemoryCharge::new(bytes(&slots, &nesting));
        Self { slots, start: 0, is_heap: false, nesting, sharing: Sharing::default(), charge }
    }

    #[inline]
    pub fn items(&self) -> &[Value] {
        &self.slots[self.start..]
    }

    /// The item at an index, which counts from the end if it is negative. To save a test, one that is too
    /// far back may give one of the unset slots before the items, which callers take for no item.
    #[inline(always)]
    pub fn get(&self, index: i64) -> Option<&Value> {
        self.slots.get(self.slot(index)?)
    }

    /// The item at an index, as [`Self::get`] finds it. It may be changed, but must keep its depth.
    #[inline(always)]
    pub fn get_mut(&mut self, index: i64) -> Option<&mut Value> {
        self.is_heap = false;
        let slot = self.slot(index)?;
        self.slots.get_mut(slot)
    }

    #[inline(always)]
    fn slot(&self, index: i64) -> Option<usize> {
        let origin = if index < 0 { self.slots.len() } else { self.start };
        usize::try_from((origin as u64).wrapping_add_signed(index)).ok()
    }

    /// As [`Self::reach`], if the item is a list.
    #[inline(always)]
    pub fn row(&self, index: i64) -> Option<&Rc<Self>> {
        let slot = self.slot(index)?;
        let item @ Value::List(row) = self.slots.get(slot)? else { return None };
        self.sharing.lead_to(item, slot - self.start);
        Some(row)
    }

    /// The item at an index, if there is one. The way to it is [noted](Sharing::lead_to).
    #[inline(always)]
    pub fn reach(&self, index: i64) -> Option<&Value> {
        let slot = self.slot(index)?;
        let (place, item) = (slot.checked_sub(self.start)?, self.slots.get(slot)?);
        self.sharing.lead_to(item, place);
        Some(item)
    }

    #[inline(always)]
    pub fn push(&mut self, item: Value) -> Fallible {
        self.is_heap = false;
        self.nesting.admit(&item)?;
        self.sharing.record(|| Undo::Truncate(self.items().len()));
        limits::grow(&mut self.slots, 1);
        self.slots.push(item);
        self.recharge();
        Ok(())
    }

    pub fn extend(&mut self, more: &[Value]) -> Fallible {
        self.is_heap = false;
        self.nesting.admit_all(more, 1)?;
        self.sharing.record(|| Undo::Truncate(self.items().len()));
        limits::grow(&mut self.slots, more.len());
        self.slots.extend(more.iter().map(Value::shared));
        self.recharge();
        Ok(())
    }

    /// Puts an item before the one at `place`, and pays for those that shift.
    pub fn insert(&mut self, place: usize, item: Value, budget: &mut Budget) -> Fallible {
        self.is_heap = false;
        let length = self.items().len();
        budget.copy::<Value>(1)?;
        if place == length {
            return self.push(item);
        }
        if place == 0 && self.start == 0 {
            let room = limits::growth(length, 1);
            budget.copy::<Value>(room)?;
            self.slots.reserve_exact(room);
            self.slots.splice(..0, repeat_n(Value::Unset, room));
            self.start = room;
        } else if place > 0 {
            budget.spend(length - place)?;
        }
        self.nesting.admit(&item)?;
        self.sharing.record(|| Undo::Remove(place));
        if place == 0 {
            self.start -= 1;
            self.slots[self.start] = item;
        } else {
            limits::grow(&mut self.slots, 1);
            self.slots.insert(self.start + place, item);
        }
        self.recharge();
        Ok(())
    }

    /// How many items shift if the one at `place` is removed.
    pub fn shifted_by_removal(&self, place: usize) -> usize {
        if place == 0 { 0 } else { self.items().len() - 1 - place }
    }

    /// Takes out the item at `place`.
    #[inline]
    pub fn remove(&mut self, place: usize) -> Value {
        self.is_heap = false;
        let is_last = place + 1 == self.items().len();
        let item = if place == 0 && !is_last {
            self.start += 1;
            std::mem::take(&mut self.slots[self.start - 1])
        } else if is_last {
            self.slots.pop().unwrap_or_default()
        } else {
            self.slots.remove(self.start + place)
        };
        self.sharing.record(|| {
            if is_last { Undo::Push(item.version()) } else { Undo::Insert(place, item.version()) }
        });
        self.nesting.release(item.depth());
        self.shrink();
        item
    }

    /// Frees the slots at either end once there are many, so that memory follows the length.
    #[inline]
    fn shrink(&mut self) {
        if self.start > 2 * limits::growth(self.items().len(), 0) {
            self.slots.drain(..std::mem::take(&mut self.start));
        }
        let room = self.slots.len() + limits::growth(self.slots.len(), 0);
        if self.slots.capacity() > room + limits::growth(room, 0) {
            self.slots.shrink_to(room);
        }
        self.recharge();
    }

    pub fn swap(&mut self, one: usize, other: usize) {
        self.is_heap = false;
        self.sharing.record(|| Undo::Swap(one, other));
        self.slots.swap(self.start + one, self.start + other);
    }

    /// Only for a list that has no other holder, since no old version of it is kept.
    pub fn reverse(&mut self) {
        self.is_heap = false;
        self.slots[self.start..].reverse();
    }

    /// Lets `change` work on the item at `place`.
    #[inline]
    pub fn change<Output>(
        &mut self,
        place: usize,
        change: impl FnOnce(&mut Value) -> Fallible<Output>,
    ) -> Fallible<Output> {
        self.is_heap = false;
        let item = &mut self.slots[self.start + place];
        self.sharing.record(|| Undo::SetItem(place, item.version()));
        self.sharing.lead_to(item, place);
        let output = self.nesting.change(item, change);
        self.recharge();
        output
    }

    /// A copy in which the changes that `undos` describe are taken back.
    pub fn before(&self, undos: &[Undo], budget: &mut Budget) -> Fallible<Self> {
        self.pay_for_copy(budget)?;
        let mut items = VecDeque::from(self.items().to_vec());
        for undo in undos.iter().rev() {
            match *undo {
                Undo::Truncate(length) => items.truncate(length),
                Undo::SetItem(place, ref item) => items[place] = item.clone(),
                Undo::Push(ref item) => items.push_back(item.clone()),
                Undo::Insert(place, ref item) => items.insert(place, item.clone()),
                Undo::Remove(place) => drop(items.remove(place)),
                Undo::Swap(one, other) => items.swap(one, other),
                Undo::SetKey(..) => unreachable!("a list has no keys"),
            }
        }
        items.iter_mut().try_for_each(|item| item.restore(budget))?;
        items.shrink_to_fit();
        Self::new(items.into())
    }

    #[inline(always)]
    fn recharge(&mut self) {
        self.charge.resize(bytes(&self.slots, &self.nesting));
    }
}

/// What a list counts for towards the memory limit.
fn bytes(slots: &[Value], nesting: &Nesting) -> usize {
    OVERHEAD + size_of_val(slots) + nesting.bytes()
}

impl Clone for List {
    fn clone(&self) -> Self {
        let slots = self.items().iter().map(Value::shared).collect();
        let mut copy = Self::with_nesting(slots, self.nesting.clone());
        (copy.is_heap, copy.sharing) = (self.is_heap, self.sharing.clone());
        copy
    }
}

/// Dropping the items one by one would take a call even for each number.
impl Drop for List {
    fn drop(&mut self) {
        let release =
            |item: Value| if item.is_shared() { drop(item) } else { std::mem::forget(item) };
        self.slots.drain(..).for_each(release);
    }
}

impl Collection for List {
    fn sharing(&self) -> &Sharing {
        &self.sharing
    }

    fn pay_for_copy(&self, budget: &mut Budget) -> Fallible {
        budget.copy::<Value>(self.items().len())
    }

    fn into_value(list: Rc<Self>) -> Value {
        Value::List(list)
    }
}

/// Where `index` points among `length` items. A negative one counts from the end.
#[inline]
pub fn place(index: i64, length: usize) -> Fallible<usize> {
    let place = if index < 0 { index + length as i64 } else { index };
    usize::try_from(place)
        .ok()
        .filter(|&place| place < length)
        .ok_or_else(|| RunError::Index { index, length }.into())
}

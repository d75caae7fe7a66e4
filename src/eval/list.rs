//! Lists.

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

/// A list that counts towards the memory limit. It grows and shrinks at either end in constant time,
/// on average.
#[derive(Clone, Debug)]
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
        nesting.admit(&items)?;
        Ok(Self::with_nesting(items, nesting))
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

    /// The item at an index from the start. To save a test, a negative index may give one of the unset
    /// slots before the items, which callers take for no item.
    #[inline(always)]
    pub fn get(&self, index: i64) -> Option<&Value> {
        self.slots.get(self.slot(index)?)
    }

    #[inline(always)]
    fn slot(&self, index: i64) -> Option<usize> {
        usize::try_from(index as u64).ok().map(|index| self.start.wrapping_add(index))
    }

    /// The number at `index`, which can change without any bookkeeping.
    #[inline(always)]
    pub fn integer_mut(&mut self, index: i64) -> Option<&mut i64> {
        self.is_heap = false;
        let slot = self.slot(index)?;
        if let Value::Integer(number) = self.slots.get_mut(slot)? { Some(number) } else { None }
    }

    /// The number at `[row][column]`, if nobody shares that row. It can change without any bookkeeping.
    #[inline(always)]
    pub fn cell_mut(&mut self, row: i64, column: i64) -> Option<&mut i64> {
        self.is_heap = false;
        let slot = self.slot(row)?;
        match self.slots.get_mut(slot)? {
            Value::List(row) => Rc::get_mut(row)?.integer_mut(column),
            _ => None,
        }
    }

    pub fn extend(&mut self, more: &[Value]) -> Fallible {
        self.is_heap = false;
        self.nesting.admit(more)?;
        self.sharing.record(|| Undo::Truncate(self.items().len()));
        limits::grow(&mut self.slots, more.len());
        self.slots.extend_from_slice(more);
        self.recharge();
        Ok(())
    }

    /// Puts an item before the one at `place`, and pays for those that shift.
    pub fn insert(&mut self, place: usize, item: Value, budget: &mut Budget) -> Fallible {
        self.is_heap = false;
        let length = self.items().len();
        budget.copy::<Value>(1)?;
        if place == length {
            return self.extend(&[item]);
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
        self.nesting.admit(std::slice::from_ref(&item))?;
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
    pub fn remove(&mut self, place: usize) -> Value {
        self.is_heap = false;
        let is_last = place + 1 == self.items().len();
        let item = if place == 0 && !is_last {
            self.start += 1;
            std::mem::take(&mut self.slots[self.start - 1])
        } else {
            self.slots.remove(self.start + place)
        };
        self.sharing.record(|| {
            if is_last { Undo::Push(item.version()) } else { Undo::Insert(place, item.version()) }
        });
        self.nesting.release(&item);
        self.shrink();
        item
    }

    /// Frees the slots at either end once there are many, so that memory follows the length.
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

    fn recharge(&mut self) {
        self.charge.resize(bytes(&self.slots, &self.nesting));
    }
}

/// What a list counts for towards the memory limit.
fn bytes(slots: &[Value], nesting: &Nesting) -> usize {
    OVERHEAD + size_of_val(slots) + nesting.bytes()
}

/// Dropping the items one by one would take a call even for each number.
impl Drop for List {
    fn drop(&mut self) {
        self.slots
            .drain(..)
            .for_each(|item| if item.is_shared() { drop(item) } else { std::mem::forget(item) });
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
pub fn place(index: i64, length: usize) -> Result<usize, RunError> {
    let place = if index < 0 { index + length as i64 } else { index };
    usize::try_from(place)
        .ok()
        .filter(|&place| place < length)
        .ok_or(RunError::Index { index, length })
}

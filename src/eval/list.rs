//! Lists.

use std::rc::Rc;

use super::budget::Budget;
use super::fault::Fallible;
use super::memory::{MemoryCharge, OVERHEAD};
use super::nesting::Nesting;
use super::{RunError, Value};
use crate::limits;

/// A list that counts towards the memory limit.
#[derive(Clone, Debug)]
pub struct List {
    items: Vec<Value>,
    pub(super) nesting: Nesting,
    charge: MemoryCharge,
}

impl List {
    pub fn new(items: Vec<Value>) -> Fallible<Self> {
        let mut list = Self {
            items: Vec::new(),
            nesting: Nesting::default(),
            charge: MemoryCharge::default(),
        };
        list.nesting.admit(&items)?;
        list.items = items;
        list.recharge();
        Ok(list)
    }

    /// The list for changing: a copy, paid for, if it is shared.
    #[inline]
    pub fn unshared<'a>(list: &'a mut Rc<Self>, budget: &mut Budget) -> Fallible<&'a mut Self> {
        if Rc::strong_count(list) > 1 {
            budget.copy::<Value>(list.items.len())?;
        }
        Ok(Rc::make_mut(list))
    }

    #[inline]
    pub fn items(&self) -> &[Value] {
        &self.items
    }

    /// The item at an index from the start.
    #[inline(always)]
    pub fn get(&self, index: i64) -> Option<&Value> {
        self.items.get(usize::try_from(index as u64).ok()?)
    }

    /// The number at `index`, which can change without any bookkeeping.
    #[inline(always)]
    pub fn integer_mut(&mut self, index: i64) -> Option<&mut i64> {
        match self.items.get_mut(usize::try_from(index as u64).ok()?)? {
            Value::Integer(number) => Some(number),
            _ => None,
        }
    }

    /// The number at `[row][column]`, if nobody shares that row. It can change without any bookkeeping.
    #[inline(always)]
    pub fn cell_mut(&mut self, row: i64, column: i64) -> Option<&mut i64> {
        match self.items.get_mut(usize::try_from(row as u64).ok()?)? {
            Value::List(row) => Rc::get_mut(row)?.integer_mut(column),
            _ => None,
        }
    }

    pub fn extend(&mut self, more: &[Value]) -> Fallible {
        self.nesting.admit(more)?;
        limits::grow(&mut self.items, more.len());
        self.items.extend_from_slice(more);
        self.recharge();
        Ok(())
    }

    pub fn pop(&mut self) -> Option<Value> {
        let last = self.items.pop()?;
        self.nesting.release(&last);
        // Memory that is no longer charged must not stay held.
        let room = self.items.len() + limits::growth(self.items.len(), 0);
        if self.items.capacity() > room + limits::growth(room, 0) {
            self.items.shrink_to(room);
        }
        self.recharge();
        Some(last)
    }

    /// Lets `change` work on the item at `index`.
    pub fn change<Output>(
        &mut self,
        index: i64,
        change: impl FnOnce(&mut Value) -> Fallible<Output>,
    ) -> Fallible<Output> {
        let place = place(index, self.items.len())?;
        let output = self.nesting.change(&mut self.items[place], change);
        self.recharge();
        output
    }

    fn recharge(&mut self) {
        self.charge.resize(OVERHEAD + size_of_val(self.items.as_slice()) + self.nesting.bytes());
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

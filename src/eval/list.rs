//! Lists, which know their depth so that no walk over one can overflow the stack.

use std::rc::Rc;

use super::budget::Budget;
use super::fault::Fallible;
use super::memory::{Charge, OVERHEAD};
use super::{RunError, Value};
use crate::limits;

/// A list that counts towards the memory limit.
#[derive(Clone, Debug)]
pub struct List {
    items: Vec<Value>,
    /// How many items are lists of depth 1, of depth 2, and so on. It never ends in 0.
    inner_depths: Vec<u32>,
    charge: Charge,
}

impl List {
    pub fn new(items: Vec<Value>) -> Fallible<Self> {
        let mut list =
            Self { items: Vec::new(), inner_depths: Vec::new(), charge: Charge::default() };
        list.admit(&items)?;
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

    /// The number at `index`, which can change without any bookkeeping.
    #[inline]
    pub fn integer_mut(&mut self, index: i64) -> Option<&mut i64> {
        match self.items.get_mut(usize::try_from(index).ok()?)? {
            Value::Integer(number) => Some(number),
            _ => None,
        }
    }

    pub fn extend(&mut self, more: &[Value]) -> Fallible {
        self.admit(more)?;
        self.items.extend_from_slice(more);
        self.recharge();
        Ok(())
    }

    pub fn pop(&mut self) -> Option<Value> {
        let last = self.items.pop()?;
        self.release(&last);
        // Memory that is no longer charged must not stay held.
        if self.items.capacity() > 4 * self.items.len() + 8 {
            self.items.shrink_to(2 * self.items.len());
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
        let mut item = std::mem::take(&mut self.items[place]);
        self.release(&item);
        let output = change(&mut item);
        let admitted = self.admit(std::slice::from_ref(&item));
        // An item that is now past the limit cannot be kept.
        self.items[place] = if admitted.is_ok() { item } else { Value::Integer(0) };
        self.recharge();
        admitted.and(output)
    }

    /// Counts `items` in, unless one is too deep.
    fn admit(&mut self, items: &[Value]) -> Fallible {
        let deepest = items.iter().filter_map(depth).max().unwrap_or(0);
        if deepest >= limits::NESTING {
            return Err(RunError::DeepLists.into());
        }
        self.inner_depths.resize(deepest.max(self.inner_depths.len()), 0);
        items.iter().filter_map(depth).for_each(|depth| self.inner_depths[depth - 1] += 1);
        Ok(())
    }

    fn release(&mut self, item: &Value) {
        if let Some(depth) = depth(item) {
            self.inner_depths[depth - 1] -= 1;
            while self.inner_depths.pop_if(|count| *count == 0).is_some() {}
        }
    }

    fn recharge(&mut self) {
        self.charge.resize(
            OVERHEAD
                + size_of_val(self.items.as_slice())
                + self.inner_depths.capacity() * size_of::<u32>(),
        );
    }
}

/// The levels of lists in a value that is one.
fn depth(value: &Value) -> Option<usize> {
    if let Value::List(list) = value { Some(list.inner_depths.len() + 1) } else { None }
}

/// Where `index` points among `length` items. A negative one counts from the end.
pub fn place(index: i64, length: usize) -> Result<usize, RunError> {
    let place = if index < 0 { index + length as i64 } else { index };
    usize::try_from(place)
        .ok()
        .filter(|&place| place < length)
        .ok_or(RunError::Index { index, length })
}

//! Lists, which know their depth so that no walk over one can overflow the stack.

use std::cell::Cell;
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
    /// At least the levels of lists in this one, itself included.
    depth: Cell<usize>,
    /// Whether `depth` may be too high, because a list has left since it was measured.
    loose: Cell<bool>,
    charge: Charge,
}

impl List {
    pub fn new(items: Vec<Value>) -> Fallible<Self> {
        let mut list = Self {
            items: Vec::new(),
            depth: Cell::new(1),
            loose: Cell::new(false),
            charge: Charge::default(),
        };
        items.iter().try_for_each(|item| list.admit(item))?;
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
        more.iter().try_for_each(|item| self.admit(item))?;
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
        self.release(&self.items[place]);
        let output = change(&mut self.items[place]);
        if let Err(fault) = self.admit(&self.items[place]) {
            // Keeping the item would leave a list that is past the limit.
            self.items[place] = Value::list(Vec::new())?;
            return Err(fault);
        }
        output
    }

    fn admit(&self, item: &Value) -> Fallible {
        let Value::List(inner) = item else { return Ok(()) };
        if inner.depth.get() >= limits::NESTING && inner.measure() >= limits::NESTING {
            return Err(RunError::Depth("lists").into());
        }
        self.depth.set(self.depth.get().max(inner.depth.get() + 1));
        self.loose.set(self.loose.get() || inner.loose.get());
        Ok(())
    }

    fn release(&self, item: &Value) {
        self.loose.set(self.loose.get() || matches!(item, Value::List(_)));
    }

    /// The exact depth. Only a list near the limit pays for this.
    fn measure(&self) -> usize {
        if self.loose.replace(false) {
            let inner = self
                .items
                .iter()
                .map(|item| if let Value::List(list) = item { list.measure() } else { 0 });
            self.depth.set(1 + inner.max().unwrap_or(0));
        }
        self.depth.get()
    }

    fn recharge(&mut self) {
        self.charge.resize(OVERHEAD + size_of_val(self.items.as_slice()));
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

//! The instructions that change a variable, or an item of one, in place.

use std::rc::Rc;

use smallvec::SmallVec;

use super::frame::Frame;
use crate::compile::instruction::{Slot, SlotRun};
use crate::eval::copying::Partial;
use crate::eval::fault::{Blame, Fallible};
use crate::eval::functions::mutators;
use crate::eval::{Value, items, operators};
use crate::syntax::tree::Arithmetic;
use crate::vocabulary::Mutator;

/// Indices or arguments, read from their slots.
pub type Values = SmallVec<[Value; 3]>;

impl Frame<'_> {
    #[inline(always)]
    pub fn store(
        &mut self,
        variable: Slot,
        path: SlotRun,
        operator: Option<Arithmetic>,
        value: Slot,
    ) -> Fallible {
        if let Value::Integer(number) = *self.get(value)
            && let Some(item) = self.integer_at(variable, path)
        {
            let result = match operator {
                None => Some(number),
                Some(Arithmetic::Add) => item.checked_add(number),
                Some(Arithmetic::Subtract) => item.checked_sub(number),
                Some(_) => None,
            };
            if let Some(result) = result {
                *item = result;
                return Ok(());
            }
        }
        self.apart().store_any(variable, path, operator, value)
    }

    /// The number at one or two indices into a list, or at a key of a map, if nobody shares it.
    #[inline(always)]
    fn integer_at(&mut self, variable: Slot, path: SlotRun) -> Option<&mut i64> {
        let first = path.first.address(self.base);
        let Value::Integer(index) = self.stack[first] else { return None };
        if path.count == 1 {
            return match self.get_mut(variable) {
                Value::List(list) => Rc::get_mut(list)?.integer_mut(index),
                Value::Map(map) => Rc::get_mut(map)?.integer_mut(index),
                _ => None,
            };
        }
        let (2, &Value::Integer(column)) = (path.count, &self.stack[first + 1]) else {
            return None;
        };
        let Value::List(list) = self.get_mut(variable) else { return None };
        Rc::get_mut(list)?.cell_mut(index, column)
    }

    #[cold]
    #[inline(never)]
    fn store_any(
        mut self,
        variable: Slot,
        path: SlotRun,
        operator: Option<Arithmetic>,
        value: Slot,
    ) -> Fallible {
        let value = self.read(value, 1)?;
        // Most stores are into a list or a map that is ready as it is.
        if let (None, 1, true) = (operator, path.count, self.get(variable).is_ready_to_change()) {
            let index = self.read_index(path.first)?;
            return items::set(
                &mut self.stack[variable.address(self.base)],
                &index,
                value,
                self.budget,
            );
        }
        let path = self.read_all(path)?;
        match (operator, path.split_last()) {
            (Some(operator), _) => {
                self.change(variable, &path, |frame, item| frame.update(operator, item, &value))
            }
            (None, Some((last, path))) => self.change(variable, path, |frame, whole| {
                frame.change_one_item(whole, |frame, whole| {
                    items::set(whole, last, value, frame.budget)
                })
            }),
            (None, None) => unreachable!("a store has an index"),
        }
    }

    #[inline(never)]
    pub fn mutate(mut self, mutator: Mutator, variable: Slot, depth: u8, run: SlotRun) -> Fallible {
        let values = self.read_all(run)?;
        let (path, arguments) = values.split_at(depth.into());
        let result = self.change(variable, path, |frame, value| {
            frame.claim(value)?;
            frame.budget.metered(|budget| mutators::apply(mutator, value, arguments, budget))
        })?;
        self.replace_arguments(run, result);
        Ok(())
    }

    #[inline(never)]
    pub fn append(mut self, list: Slot, item: Slot) -> Fallible {
        let item = self.read(item, 0)?;
        self.budget.copy::<Value>(1)?;
        self.stack[list.address(self.base)].edit_list(self.budget)?.extend(&[item])
    }

    #[inline(always)]
    pub fn read_all(&mut self, run: SlotRun) -> Fallible<Values> {
        let mut values = Values::new();
        for slot in run.slots() {
            values.push(self.read_index(slot)?);
        }
        Ok(values)
    }

    #[inline(always)]
    fn read_index(&mut self, slot: Slot) -> Fallible<Value> {
        self.read(slot, 0).map_err(|fault| fault.blaming(Blame::Whole))
    }

    /// Replaces `left` by `left operator right`.
    pub fn update(&mut self, operator: Arithmetic, left: &mut Value, right: &Value) -> Fallible {
        if operator == Arithmetic::Add { self.claim(left) } else { left.restore(self.budget) }?;
        operators::apply(operator, left, right, self.budget)
    }

    /// Lets `change` work on `variable[path[0]][path[1]]…`, which may be deferred. The variable is off
    /// the stack meanwhile, so it is not found as another holder of its own value.
    #[inline(always)]
    pub fn change<Output>(
        &mut self,
        variable: Slot,
        path: &[Value],
        change: impl FnOnce(&mut Self, &mut Value) -> Fallible<Output>,
    ) -> Fallible<Output> {
        let mut root = std::mem::take(self.get_mut(variable));
        let output = self.change_at(&mut root, path, change);
        *self.get_mut(variable) = root;
        output
    }

    fn change_at<Output>(
        &mut self,
        value: &mut Value,
        path: &[Value],
        change: impl FnOnce(&mut Self, &mut Value) -> Fallible<Output>,
    ) -> Fallible<Output> {
        let Some((index, rest)) = path.split_first() else { return change(self, value) };
        self.change_one_item(value, |frame, whole| {
            let place = items::place_of(whole, index, frame.budget)?;
            whole
                .edit_items(frame.budget)?
                .change(place, |item| frame.change_at(item, rest, change))
        })
    }

    /// Lets `change` work on one item of a list or a map. Its deferred items stay so, since that one
    /// may be about to be overwritten.
    #[inline]
    fn change_one_item<Output>(
        &mut self,
        whole: &mut Value,
        change: impl FnOnce(&mut Self, &mut Value) -> Fallible<Output>,
    ) -> Fallible<Output> {
        if whole.partial().is_some_and(Partial::allows_use) {
            return Partial::change(whole, |partial| change(self, &mut partial.container));
        }
        self.claim(whole)?;
        change(self, whole)
    }
}

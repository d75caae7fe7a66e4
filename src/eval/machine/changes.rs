//! The instructions that change a variable, or an item of one, in place.

use smallvec::SmallVec;

use super::frame::{self, Frame};
use crate::compile::instruction::{Path, Slot, SlotRun};
use crate::eval::copying::{Edit, Partial};
use crate::eval::fault::{Blame, Fallible, InOperand};
use crate::eval::functions::mutators;
use crate::eval::{Value, items, operators};
use crate::syntax::tree::Arithmetic;
use crate::vocabulary::Mutator;

/// Indices or arguments, read from their slots.
pub type Values = SmallVec<[Value; 3]>;

impl Frame<'_> {
    #[inline(never)]
    pub fn store_any(
        &mut self,
        variable: Slot,
        path: &Path,
        operator: Option<Arithmetic>,
        value: Value,
    ) -> Fallible {
        self.require_indices(path)?;
        let outer = Path::from(SlotRun { first: path.first, count: u32::from(path.depth) - 1 });
        let last = self.read_index(path.last)?;
        self.change(variable, &outer, |frame, whole| {
            let Some(operator) = operator else {
                return frame.change_one_item(whole, |frame, whole| {
                    items::set(whole, &last, value, frame.budget)
                });
            };
            frame.change_item(whole, &last, |frame, item| frame.update(operator, item, &value))
        })?;
        last.discard();
        Ok(())
    }

    #[inline(never)]
    pub fn append(&mut self, variable: Slot, path: &Path, item: Slot) -> Fallible {
        let item = self.read(item, 1)?;
        self.require_indices(path)?;
        self.change(variable, path, |frame, value| {
            frame.claim(value)?;
            let Value::List(list) = value else { return frame.append_to_other(value, item) };
            let mut list = Edit::of(list, frame.budget)?;
            frame.budget.copy::<Value>(1)?;
            list.push(item)
        })
    }

    /// Fails for an index that is a variable with no value. They are the instruction's third and fourth operands.
    #[inline(always)]
    fn require_indices(&self, path: &Path) -> Fallible {
        match path.depth {
            1 => self.require_set(path.last).in_operand(2),
            2 => self
                .require_set(path.first)
                .in_operand(2)
                .and(self.require_set(path.last).in_operand(3)),
            _ => Ok(()),
        }
    }

    /// Fails as `+=` of a list does.
    #[cold]
    fn append_to_other(&mut self, value: &mut Value, item: Value) -> Fallible {
        frame::require_set(value)?;
        self.update(Arithmetic::Add, value, &Value::list(vec![item])?)
    }

    #[inline(never)]
    pub fn mutate(
        &mut self,
        mutator: Mutator,
        variable: Slot,
        depth: u8,
        run: SlotRun,
    ) -> Fallible {
        let (path, arguments) = run.split_at(depth.into());
        let mut values = [Value::Unset, Value::Unset];
        for (value, slot) in values.iter_mut().zip(arguments.slots()) {
            value.set(self.read_index(slot)?);
        }
        let result = self.change(variable, &path.into(), |frame, value| {
            let arguments = &values[..arguments.count as usize];
            frame.claim(value)?;
            frame.budget.metered(|budget| mutators::apply(mutator, value, arguments, budget))
        })?;
        let [first, second] = values;
        first.discard();
        second.discard();
        self.set(run.first, result);
        Ok(())
    }

    pub fn read_all(&mut self, path: &Path) -> Fallible<Values> {
        path.slots().map(|slot| self.read_index(slot)).collect()
    }

    #[inline(always)]
    fn read_index(&mut self, slot: Slot) -> Fallible<Value> {
        self.read(slot, 0).map_err(|fault| fault.blaming(Blame::Whole))
    }

    /// Replaces `left` by `left operator right`.
    #[inline(always)]
    pub fn update(&mut self, operator: Arithmetic, left: &mut Value, right: &Value) -> Fallible {
        if operator == Arithmetic::Add { self.claim(left) } else { left.restore(self.budget) }?;
        operators::apply(operator, left, right, self.budget)
    }

    /// Lets `change` work on `variable[path…]`, which may be deferred.
    #[inline(always)]
    fn change<Output>(
        &mut self,
        variable: Slot,
        path: &Path,
        change: impl FnOnce(&mut Self, &mut Value) -> Fallible<Output>,
    ) -> Fallible<Output> {
        match path.depth {
            0 => self.change_variable(variable, change),
            1 => {
                let index = self.read_index(path.last)?;
                let output = self.change_variable(variable, |frame, whole| {
                    frame.change_item(whole, &index, change)
                });
                index.discard();
                output
            }
            _ => {
                let path = self.read_all(path)?;
                self.change_variable(variable, |frame, whole| frame.change_at(whole, &path, change))
            }
        }
    }

    /// The variable is off the stack while `change` works on it, so it is not found as another holder of
    /// its own value.
    #[inline(always)]
    pub fn change_variable<Output>(
        &mut self,
        variable: Slot,
        change: impl FnOnce(&mut Self, &mut Value) -> Fallible<Output>,
    ) -> Fallible<Output> {
        let mut value = std::mem::take(self.get_mut(variable));
        let output = change(self, &mut value);
        self.set(variable, value);
        output
    }

    fn change_at<Output>(
        &mut self,
        value: &mut Value,
        path: &[Value],
        change: impl FnOnce(&mut Self, &mut Value) -> Fallible<Output>,
    ) -> Fallible<Output> {
        let Some((index, rest)) = path.split_first() else { return change(self, value) };
        self.change_item(value, index, |frame, item| frame.change_at(item, rest, change))
    }

    #[inline(always)]
    fn change_item<Output>(
        &mut self,
        whole: &mut Value,
        index: &Value,
        change: impl FnOnce(&mut Self, &mut Value) -> Fallible<Output>,
    ) -> Fallible<Output> {
        self.change_one_item(whole, |frame, whole| {
            let place = items::place_of(whole, index, frame.budget)?;
            whole.edit_items(frame.budget)?.change(place, |item| change(frame, item))
        })
    }

    /// Lets `change` work on one item of a list or a map. Its deferred items stay so, since that one
    /// may be about to be overwritten.
    #[inline(always)]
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

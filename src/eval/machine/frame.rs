//! The slots, as the running procedure sees them.

use crate::compile::instruction::{Slot, SlotRun};
use crate::eval::budget::Budget;
use crate::eval::fault::{Fallible, InOperand};
use crate::eval::value::Scalar;
use crate::eval::{RunError, Value};

/// The stack and the running procedure's place on it.
///
/// The methods that the dispatch loop inlines do only the commonest work, mostly on numbers and booleans. For
/// the rest, each ends in one call, to which it passes the instruction's parts by reference. With more to
/// keep across calls, the loop's own state would leave the processor's registers, which slows every instruction.
pub struct Frame<'a> {
    pub stack: &'a mut [Value],
    pub base: usize,
    pub budget: &'a mut Budget,
    /// The identity of the instruction that is running.
    pub instruction: usize,
}

/// Lets go of any lists, maps and strings in `slots`.
#[inline(always)]
pub fn clear(slots: &mut [Value]) {
    #[inline(never)]
    fn clear_rest(slots: &mut [Value]) {
        clear_each(slots);
    }
    if let Some(first) = slots.iter().position(Value::is_shared) {
        clear_rest(&mut slots[first..]);
    }
}

/// As [`clear`], for code outside the dispatch loop.
#[inline(always)]
pub fn clear_each(slots: &mut [Value]) {
    for slot in slots {
        if slot.is_shared() {
            slot.set(Value::Unset);
        }
    }
}

impl Frame<'_> {
    /// A copy for an out-of-line call, so that the frame itself can stay in registers.
    #[inline(always)]
    pub fn apart(&mut self) -> Frame<'_> {
        self.budget.bulk_work.instruction = self.instruction;
        Frame {
            stack: self.stack,
            base: self.base,
            budget: self.budget,
            instruction: self.instruction,
        }
    }

    #[inline(always)]
    pub fn get(&self, slot: Slot) -> &Value {
        &self.stack[slot.address(self.base)]
    }

    #[inline(always)]
    pub fn get_mut(&mut self, slot: Slot) -> &mut Value {
        &mut self.stack[slot.address(self.base)]
    }

    #[inline(always)]
    pub fn set(&mut self, slot: Slot, value: Value) {
        self.get_mut(slot).set(value);
    }

    #[inline(always)]
    pub fn set_integer(&mut self, slot: Slot, number: i64) {
        match self.get_mut(slot) {
            Value::Integer(old) => *old = number,
            other => other.set(Value::Integer(number)),
        }
    }

    #[inline(always)]
    pub fn set_scalar(&mut self, slot: Slot, scalar: Scalar) {
        match scalar {
            Scalar::Integer(number) => self.set_integer(slot, number),
            Scalar::Boolean(truth) => self.set(slot, Value::Boolean(truth)),
        }
    }

    /// The value of the instruction's `operand`: taken from a temporary, else shared.
    #[inline(always)]
    pub fn read(&mut self, slot: Slot, operand: usize) -> Fallible<Value> {
        match self.get(slot) {
            Value::Integer(number) => return Ok(Value::Integer(*number)),
            Value::Boolean(truth) => return Ok(Value::Boolean(*truth)),
            _ => self.require_usable(slot, operand)?,
        }
        let value = self.get_mut(slot);
        Ok(if slot.is_temporary() { std::mem::take(value) } else { value.shared() })
    }

    /// Fails for a variable that has no value, and restores one that is deferred.
    #[inline(always)]
    pub fn require_usable(&mut self, slot: Slot, operand: usize) -> Fallible {
        if self.get(slot).is_usable() { Ok(()) } else { self.apart().make_usable(slot, operand) }
    }

    #[cold]
    #[inline(never)]
    fn make_usable(&mut self, slot: Slot, operand: usize) -> Fallible {
        self.require_set(slot).in_operand(operand)?;
        self.stack[slot.address(self.base)].restore(self.budget)
    }

    /// Lets `work` look at the instruction's first operands without taking a share of them, and then
    /// empties those that are temporaries.
    #[inline(always)]
    pub fn with_operands<Output, const COUNT: usize>(
        &mut self,
        slots: [Slot; COUNT],
        work: impl FnOnce([&Value; COUNT], &mut Budget) -> Fallible<Output>,
    ) -> Fallible<Output> {
        let mut values = slots.map(|slot| &self.stack[slot.address(self.base)]);
        if !values.iter().all(|value| value.is_usable()) {
            for (operand, slot) in slots.into_iter().enumerate() {
                self.require_usable(slot, operand)?;
            }
            values = slots.map(|slot| &self.stack[slot.address(self.base)]);
        }
        let output = work(values, self.budget)?;
        for slot in slots {
            self.use_up(slot);
        }
        Ok(output)
    }

    /// Empties a temporary whose value has been looked at.
    #[inline(always)]
    pub fn use_up(&mut self, slot: Slot) {
        if slot.is_temporary() {
            self.set(slot, Value::Unset);
        }
    }

    /// The values in some slots, with any that are deferred restored.
    #[inline]
    pub fn restored(&mut self, run: SlotRun) -> Fallible<&mut [Value]> {
        let values = &mut self.stack[run.addresses(self.base)];
        values.iter_mut().try_for_each(|value| value.restore(self.budget))?;
        Ok(values)
    }

    #[inline(always)]
    pub fn require_set(&self, slot: Slot) -> Fallible {
        require_set(self.get(slot))
    }

    #[inline(always)]
    pub fn copy(&mut self, to: &Slot, from: &Slot) -> Fallible {
        match self.get(*from).scalar() {
            Some(scalar) => self.set_scalar(*to, scalar),
            None => self.apart().copy_any(to, from)?,
        }
        Ok(())
    }

    #[inline(never)]
    fn copy_any(&mut self, to: &Slot, from: &Slot) -> Fallible {
        // A copy that is put off can stay so. Then no limit stops `a, b = …` between its variables.
        let value = match self.get_mut(*from) {
            value if from.is_temporary() && value.is_deferred() => std::mem::take(value),
            _ => self.read(*from, 0)?,
        };
        self.set(*to, value);
        Ok(())
    }
}

#[inline(always)]
pub fn require_set(value: &Value) -> Fallible {
    if let Value::Unset | Value::Lent = value { absent(value) } else { Ok(()) }
}

#[cold]
fn absent(value: &Value) -> Fallible {
    Err(if let Value::Lent = value { RunError::Lent } else { RunError::Unset }).in_operand(0)
}

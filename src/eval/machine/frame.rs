//! The slots, as the running procedure sees them.

use crate::compile::instruction::{Slot, SlotRun};
use crate::eval::budget::Budget;
use crate::eval::fault::{Fallible, InOperand};
use crate::eval::{RunError, Value};

/// The stack and the running procedure's place on it. In all that it does, numbers take a short
/// path and the rest is out of line.
pub struct Frame<'a> {
    pub stack: &'a mut [Value],
    pub base: usize,
    pub budget: &'a mut Budget,
    /// The instruction that is running.
    pub instruction: usize,
}

/// Lets go of any lists, maps and strings in `slots`.
#[inline(always)]
pub fn clear(slots: &mut [Value]) {
    slots.iter_mut().filter(|slot| slot.is_shared()).for_each(|slot| replace(slot, Value::Unset));
}

#[inline(always)]
pub fn put_integer(slot: &mut Value, number: i64) {
    match slot {
        Value::Integer(old) => *old = number,
        _ => replace(slot, Value::Integer(number)),
    }
}

#[inline(always)]
pub fn put(slot: &mut Value, value: Value) {
    match value {
        Value::Integer(number) => {
            put_integer(slot, number);
            // Dropping even a number would take a call.
            std::mem::forget(value);
        }
        _ => replace(slot, value),
    }
}

/// Keeps the code that frees a value out of the dispatch loop.
#[inline(never)]
fn replace(slot: &mut Value, value: Value) {
    *slot = value;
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
    pub fn set_integer(&mut self, slot: Slot, number: i64) {
        put_integer(self.get_mut(slot), number);
    }

    /// The value of the instruction's `operand`: taken from a temporary, else shared.
    #[inline]
    pub fn read(&mut self, slot: Slot, operand: usize) -> Fallible<Value> {
        match self.get_mut(slot) {
            Value::Integer(number) => Ok(Value::Integer(*number)),
            Value::Unset | Value::Lent | Value::Deferred(_) => self.read_unusual(slot, operand),
            value if slot.is_temporary() => Ok(std::mem::take(value)),
            value => Ok(value.clone()),
        }
    }

    #[cold]
    #[inline(never)]
    fn read_unusual(&mut self, slot: Slot, operand: usize) -> Fallible<Value> {
        self.require_set(slot).in_operand(operand)?;
        self.stack[slot.address(self.base)].restore(self.budget)?;
        self.read(slot, operand)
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
        match self.get(slot) {
            value @ (Value::Unset | Value::Lent) => absent(value),
            _ => Ok(()),
        }
    }

    #[inline(always)]
    pub fn copy(&mut self, to: Slot, from: Slot) -> Fallible {
        let Value::Integer(number) = *self.get(from) else {
            return self.apart().copy_any(to, from);
        };
        self.set_integer(to, number);
        Ok(())
    }

    #[inline(never)]
    fn copy_any(mut self, to: Slot, from: Slot) -> Fallible {
        *self.get_mut(to) = self.read(from, 0)?;
        Ok(())
    }
}

#[cold]
fn absent(value: &Value) -> Fallible {
    Err(if let Value::Lent = value { RunError::Lent } else { RunError::Unset }).in_operand(0)
}

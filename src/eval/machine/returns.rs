//! The instructions that leave a procedure's frame.

use super::Machine;
use super::frame::{self, Frame};
use crate::compile::instruction::{ResultUse, Slot, SlotRun};
use crate::eval::fault::{Blame, Fallible, Fault};
use crate::eval::{RunError, Value};

impl Machine {
    /// As [`Frame::leave`], for the innermost call, whose loans end too.
    #[inline(never)]
    pub(super) fn leave_with_refs(
        &mut self,
        frame: &mut Frame,
        result: &Option<Slot>,
        in_use: usize,
    ) -> Fallible {
        let depth = self.callers.len() - 1;
        let wanted = self.callers[depth].result;
        let value = frame.result(*result, wanted)?;
        self.loans.move_back(depth, frame.stack, frame.budget)?;
        frame.leave_with(value, in_use, wanted);
        Ok(())
    }
}

impl Frame<'_> {
    /// Lets go of all in the frame, and puts any result that is wanted in its first slot.
    #[inline(always)]
    pub fn leave(&mut self, result: &Option<Slot>, in_use: usize, wanted: ResultUse) -> Fallible {
        let is_clear = !self.stack[self.base..self.base + in_use].iter().any(Value::is_shared);
        match result.map(|slot| self.get(slot).scalar()) {
            Some(Some(scalar)) if is_clear => self.set_scalar(Slot::local(0), scalar),
            None if is_clear && wanted == ResultUse::Drops => {}
            _ => self.apart().leave_any(result, in_use, wanted)?,
        }
        Ok(())
    }

    #[inline(never)]
    fn leave_any(&mut self, result: &Option<Slot>, in_use: usize, wanted: ResultUse) -> Fallible {
        let value = self.result(*result, wanted)?;
        self.leave_with(value, in_use, wanted);
        Ok(())
    }

    #[inline(always)]
    fn result(&mut self, slot: Option<Slot>, wanted: ResultUse) -> Fallible<Value> {
        match slot {
            Some(slot) => self.read(slot, 0),
            None if wanted.needs_value() => Err(no_value()),
            None => Ok(Value::Unset),
        }
    }

    #[inline(always)]
    fn leave_with(&mut self, result: Value, in_use: usize, wanted: ResultUse) {
        frame::clear_each(&mut self.stack[self.base..self.base + in_use]);
        match wanted {
            ResultUse::Drops => result.discard(),
            _ => self.set(Slot::local(0), result),
        }
    }

    /// Lets go of all in the frame but the `items` at its top, which move to its first slots.
    #[inline(never)]
    pub fn leave_items(&mut self, items: SlotRun) -> Fallible {
        let count = items.count as usize;
        self.budget.spend(count)?;
        let slots = &mut self.stack[self.base..items.addresses(self.base).end];
        for (to, from) in (slots.len() - count..slots.len()).enumerate() {
            let item = std::mem::take(&mut slots[from]);
            slots[to].set(item);
        }
        frame::clear_each(&mut slots[count..]);
        Ok(())
    }
}

#[cold]
fn no_value() -> Fault {
    Fault::from(RunError::NoValue).blaming(Blame::Caller)
}

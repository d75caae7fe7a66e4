//! The instructions that start a loop and end its passes.

use super::frame::{self, Frame};
use crate::compile::instruction::{LoopPass, Slot};
use crate::eval::fault::{Fallible, InOperand};
use crate::eval::messages::{Kind, TypeTip};
use crate::eval::{RunError, Value, items};

impl Frame<'_> {
    #[inline(always)]
    fn loop_state(&mut self, state: Slot) -> &mut [Value] {
        &mut self.stack[state.address(self.base)..]
    }

    #[inline(always)]
    pub fn start_range(&mut self, state: Slot, step: Slot) -> Fallible {
        let step = self.read(step, 2)?;
        match (self.loop_state(state), &step) {
            ([Value::Integer(_), Value::Integer(_), slot, ..], Value::Integer(..=-1 | 1..)) => {
                slot.set(step)
            }
            (values, _) => return bad_range(values, step),
        }
        Ok(())
    }

    #[inline(always)]
    pub fn start_walk(&mut self, state: Slot, whole: Slot) -> Fallible {
        let whole = self.read(whole, 0)?;
        if !whole.is_shared() {
            return Err(whole.is_not(Kind::List, Some(TypeTip::Count)).into());
        }
        let state = self.loop_state(state);
        state[1].set(Value::Integer(0));
        state[0].set(whole);
        Ok(())
    }

    /// Lets go of what the body's variables hold.
    #[inline(always)]
    pub fn end_pass(&mut self, pass: &LoopPass) {
        if pass.locals.count > 0 {
            frame::clear(&mut self.stack[pass.locals.addresses(self.base)]);
        }
    }

    /// State: the passes left.
    #[inline(always)]
    pub fn next_time(&mut self, pass: &LoopPass) -> Fallible<bool> {
        self.end_pass(pass);
        match self.get_mut(pass.state) {
            Value::Integer(..=0) => return Ok(false),
            Value::Integer(left) => *left -= 1,
            other => return Err(other.is_not(Kind::Number, None).into()),
        }
        self.budget.spend(pass.steps as usize).map(|()| true)
    }

    /// State: the next number, the last, the step and the variable.
    #[inline(always)]
    pub fn next_number(&mut self, pass: &LoopPass) -> Fallible<bool> {
        self.end_pass(pass);
        let [Value::Integer(next), Value::Integer(last), Value::Integer(step), variable, ..] =
            self.loop_state(pass.state)
        else {
            return Ok(false);
        };
        let number = *next;
        let is_past = if *step > 0 { number > *last } else { number < *last };
        if is_past {
            return Ok(false);
        }
        match number.checked_add(*step) {
            Some(following) => *next = following,
            // No number follows within 64 bits, so the range becomes an empty one.
            None => (*next, *last, *step) = (1, 0, 1),
        }
        variable.set(Value::Integer(number));
        self.budget.spend(pass.steps as usize).map(|()| true)
    }

    /// State: the list, string or map; the next place; the variable.
    #[inline(always)]
    pub fn next_item(&mut self, pass: &LoopPass) -> Fallible<bool> {
        self.end_pass(pass);
        let [Value::List(list), Value::Integer(index), variable, ..] = self.loop_state(pass.state)
        else {
            return self.apart().next_of_any(pass);
        };
        let Some(item) = list.get(*index) else { return Ok(false) };
        variable.set(item.shared());
        *index += 1;
        self.budget.spend(pass.steps as usize).map(|()| true)
    }

    #[inline(never)]
    fn next_of_any(&mut self, pass: &LoopPass) -> Fallible<bool> {
        let [whole, Value::Integer(next), variable, ..] =
            &mut self.stack[pass.state.address(self.base)..]
        else {
            return Ok(false);
        };
        let mut start = *next as usize;
        // The body has changed what is walked. Of a map, only the keys that are still to come are needed.
        if let Some(version) = whole.old_version()
            && let Some(keys) = version.keys_from(start, self.budget)?
        {
            (*whole, start) = (keys, 0);
        }
        whole.restore(self.budget)?;
        let found = match whole {
            Value::Map(map) => {
                map.key_from(start, self.budget)?.map(|(place, key)| (place, key.shared()))
            }
            _ if whole.length() <= Some(start) => None,
            _ => Some((start, items::item(whole, &start.into(), 0, self.budget)?)),
        };
        let Some((place, item)) = found else { return Ok(false) };
        *next = place as i64 + 1;
        variable.set(item);
        self.budget.spend(pass.steps as usize).map(|()| true)
    }
}

/// The failure of a range whose ends or step are not as they must be.
#[cold]
fn bad_range(ends: &[Value], step: Value) -> Fallible {
    for (operand, value) in ends[..2].iter().chain([&step]).enumerate() {
        value.integer().in_operand(operand)?;
    }
    Err(RunError::ZeroStep).in_operand(2)
}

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

    #[inline(never)]
    pub fn check_range(mut self, state: Slot) -> Fallible {
        let values = self.loop_state(state);
        (0..3).try_for_each(|operand| values[operand].integer().map(drop).in_operand(operand))?;
        match values[2] {
            Value::Integer(0) => Err(RunError::ZeroStep).in_operand(2),
            _ => Ok(()),
        }
    }

    #[inline(never)]
    pub fn check_sequence(mut self, state: Slot) -> Fallible {
        match self.read(state, 0)? {
            Value::Text(_) | Value::Map(_) | Value::List(_) => Ok(()),
            other => Err(other.is_not(Kind::List, Some(TypeTip::Count)).into()),
        }
    }

    /// State: the passes left.
    #[inline(always)]
    pub fn next_time(&mut self, pass: LoopPass) -> Fallible<bool> {
        match self.get_mut(pass.state) {
            Value::Integer(..=0) => return Ok(false),
            Value::Integer(left) => *left -= 1,
            other => return Err(other.is_not(Kind::Number, None).into()),
        }
        self.budget.spend(pass.steps as usize).map(|()| true)
    }

    /// State: the next number, which is unset past 64 bits; the last; the step; the variable.
    #[inline(always)]
    pub fn next_number(&mut self, pass: LoopPass) -> Fallible<bool> {
        let [next, Value::Integer(last), Value::Integer(step), variable, ..] =
            self.loop_state(pass.state)
        else {
            return Ok(false);
        };
        let Value::Integer(number) = *next else { return Ok(false) };
        let is_past = if *step > 0 { number > *last } else { number < *last };
        if is_past {
            return Ok(false);
        }
        match number.checked_add(*step) {
            Some(following) => frame::put_integer(next, following),
            None => frame::put(next, Value::Unset),
        }
        frame::put_integer(variable, number);
        self.budget.spend(pass.steps as usize).map(|()| true)
    }

    /// State: the list, string or map; the next place; the variable.
    #[inline(always)]
    pub fn next_item(&mut self, pass: LoopPass) -> Fallible<bool> {
        let [Value::List(list), Value::Integer(index), variable, ..] = self.loop_state(pass.state)
        else {
            return self.apart().next_of_any(pass);
        };
        match list.get(*index) {
            None => return Ok(false),
            Some(&Value::Integer(number)) => frame::put_integer(variable, number),
            Some(item) => frame::put(variable, item.clone()),
        }
        *index += 1;
        self.budget.spend(pass.steps as usize).map(|()| true)
    }

    #[inline(never)]
    fn next_of_any(self, pass: LoopPass) -> Fallible<bool> {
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
                map.key_from(start, self.budget)?.map(|(place, key)| (place, key.clone()))
            }
            _ if whole.length() <= Some(start) => None,
            _ => Some((start, items::item(whole, &start.into(), 0, self.budget)?)),
        };
        let Some((place, item)) = found else { return Ok(false) };
        *next = place as i64 + 1;
        frame::put(variable, item);
        self.budget.spend(pass.steps as usize).map(|()| true)
    }
}

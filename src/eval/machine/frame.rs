//! What each instruction does to the slots. Numbers take a short path; all else is out of line.

use std::rc::Rc;

use crate::compile::program::{LoopPass, Slot, SlotRun, Triple};
use crate::eval::budget::Budget;
use crate::eval::fault::{Fallible, InOperand};
use crate::eval::operators;
use crate::eval::words::{Kind, TypeTip};
use crate::eval::{RunError, Value};
use crate::syntax::tree::{Arithmetic, Comparison};

/// The stack, as the running procedure sees it.
pub struct Frame<'a> {
    pub stack: &'a mut [Value],
    pub base: usize,
    pub budget: &'a mut Budget,
}

/// Lets go of any lists and strings in `slots`.
#[inline(always)]
pub fn clear(slots: &mut [Value]) {
    slots.iter_mut().filter(|slot| slot.is_shared()).for_each(|slot| *slot = Value::Unset);
}

#[inline(always)]
pub fn store(slot: &mut Value, value: Value) {
    match (slot, value) {
        (Value::Integer(old), Value::Integer(new)) => *old = new,
        (slot, value) => *slot = value,
    }
}

impl Frame<'_> {
    /// A copy for an out-of-line call, so that the frame itself can stay in registers.
    #[inline(always)]
    pub fn apart(&mut self) -> Frame<'_> {
        Frame { stack: self.stack, base: self.base, budget: self.budget }
    }

    #[inline(always)]
    pub fn get(&self, slot: Slot) -> &Value {
        &self.stack[slot.address(self.base)]
    }

    #[inline(always)]
    fn get_mut(&mut self, slot: Slot) -> &mut Value {
        &mut self.stack[slot.address(self.base)]
    }

    #[inline(always)]
    pub fn set_integer(&mut self, slot: Slot, number: i64) {
        match self.get_mut(slot) {
            Value::Integer(old) => *old = number,
            other => *other = Value::Integer(number),
        }
    }

    /// The value of the instruction's `operand`: taken from a temporary, else shared.
    #[inline(always)]
    pub fn read(&mut self, slot: Slot, operand: usize) -> Fallible<Value> {
        match self.get_mut(slot) {
            Value::Integer(number) => Ok(Value::Integer(*number)),
            Value::Unset => Err(RunError::Unset).in_operand(operand),
            value if slot.is_temporary() => Ok(std::mem::take(value)),
            value => Ok(value.clone()),
        }
    }

    #[inline(always)]
    pub fn require_set(&self, slot: Slot) -> Fallible {
        if matches!(self.get(slot), Value::Unset) {
            Err(RunError::Unset).in_operand(0)
        } else {
            Ok(())
        }
    }

    #[inline(always)]
    pub fn copy(&mut self, to: Slot, from: Slot) -> Fallible {
        match *self.get(from) {
            Value::Integer(number) => self.set_integer(to, number),
            _ => *self.get_mut(to) = self.read(from, 0)?,
        }
        Ok(())
    }

    #[inline(always)]
    pub fn arithmetic(&mut self, operator: Arithmetic, slots: Triple) -> Fallible {
        if let (&Value::Integer(left), &Value::Integer(right)) =
            (self.get(slots.left), self.get(slots.right))
            && let Some(result) = operators::on_integers(operator, left, right)
        {
            self.set_integer(slots.to, result);
            return Ok(());
        }
        self.apart().any_arithmetic(operator, slots)
    }

    #[cold]
    fn any_arithmetic(
        mut self,
        operator: Arithmetic,
        Triple { to, left, right }: Triple,
    ) -> Fallible {
        self.require_set(left)?;
        let right = self.read(right, 1)?;
        if to == left {
            return operators::apply(
                operator,
                &mut self.stack[to.address(self.base)],
                &right,
                self.budget,
            );
        }
        let mut value = self.read(left, 0)?;
        operators::apply(operator, &mut value, &right, self.budget)?;
        *self.get_mut(to) = value;
        Ok(())
    }

    #[inline(always)]
    pub fn negate(&mut self, to: Slot, from: Slot) -> Fallible {
        let number = self.get(from).integer().in_operand(0)?;
        let Some(negative) = number.checked_neg() else { return Err(RunError::Overflow.into()) };
        self.set_integer(to, negative);
        Ok(())
    }

    #[inline(always)]
    pub fn compare(&mut self, comparison: Comparison, left: Slot, right: Slot) -> Fallible<bool> {
        if let (Value::Integer(left), Value::Integer(right)) = (self.get(left), self.get(right))
            && let Some(holds) = operators::satisfies(comparison, left.cmp(right))
        {
            return Ok(holds);
        }
        self.apart().compare_any(comparison, left, right)
    }

    #[cold]
    fn compare_any(mut self, comparison: Comparison, left: Slot, right: Slot) -> Fallible<bool> {
        operators::compare(comparison, &self.read(left, 0)?, &self.read(right, 1)?, self.budget)
    }

    #[inline(always)]
    pub fn index(&mut self, slots: Triple) -> Fallible {
        if let (Value::List(list), &Value::Integer(index)) =
            (self.get(slots.left), self.get(slots.right))
            && !slots.left.is_temporary()
            && let Some(&Value::Integer(item)) =
                usize::try_from(index).ok().and_then(|index| list.items().get(index))
        {
            self.set_integer(slots.to, item);
            return Ok(());
        }
        self.apart().index_any(slots)
    }

    #[cold]
    fn index_any(mut self, Triple { to, left, right }: Triple) -> Fallible {
        *self.get_mut(to) =
            operators::item(&self.read(left, 0)?, &self.read(right, 1)?, self.budget)?;
        Ok(())
    }

    #[inline(never)]
    pub fn list(mut self, items: SlotRun) -> Fallible {
        self.budget.copy::<Value>(items.count as usize)?;
        let values =
            self.stack[items.addresses(self.base)].iter_mut().map(std::mem::take).collect();
        *self.get_mut(items.first) = Value::list(values)?;
        Ok(())
    }

    #[inline(always)]
    pub fn store(
        &mut self,
        variable: Slot,
        path: SlotRun,
        operator: Option<Arithmetic>,
        value: Slot,
    ) -> Fallible {
        if let (1, &Value::Integer(index), &Value::Integer(number)) =
            (path.count, self.get(path.first), self.get(value))
            && let Value::List(list) = self.get_mut(variable)
            && let Some(item) = Rc::get_mut(list).and_then(|list| list.integer_mut(index))
            && let Some(result) = operator
                .map_or(Some(number), |operator| operators::on_integers(operator, *item, number))
        {
            *item = result;
            return Ok(());
        }
        self.apart().store_any(variable, path, operator, value)
    }

    #[cold]
    fn store_any(
        mut self,
        variable: Slot,
        path: SlotRun,
        operator: Option<Arithmetic>,
        value: Slot,
    ) -> Fallible {
        let value = self.read(value, 1)?;
        self.change_at(variable, path, |item, budget| match operator {
            Some(operator) => operators::apply(operator, item, &value, budget),
            None => {
                *item = value;
                Ok(())
            }
        })
    }

    #[inline(never)]
    pub fn pop(mut self, variable: Slot, path: SlotRun) -> Fallible {
        *self.get_mut(path.first) = self.change_at(variable, path, operators::pop)?;
        Ok(())
    }

    fn change_at<Output>(
        &mut self,
        variable: Slot,
        path: SlotRun,
        change: impl FnOnce(&mut Value, &mut Budget) -> Fallible<Output>,
    ) -> Fallible<Output> {
        // An index may be the variable itself, which is about to be taken.
        self.stack[path.addresses(self.base)]
            .iter()
            .try_for_each(|index| index.integer().map(drop))?;
        let mut root = std::mem::take(self.get_mut(variable));
        let output = operators::change_at(
            &mut root,
            &self.stack[path.addresses(self.base)],
            self.budget,
            change,
        );
        *self.get_mut(variable) = root;
        output
    }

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
            Value::Text(text) => {
                let letters = text.as_str().chars().map(|letter| {
                    self.budget.copy::<Value>(1).map(|()| Value::from(letter.to_string()))
                });
                let letters = letters.collect::<Fallible<_>>()?;
                *self.get_mut(state) = Value::list(letters)?;
            }
            list @ Value::List(_) => *self.get_mut(state) = list,
            other => {
                return Err(other.is_not(Kind::List, Some(TypeTip::Count)).into());
            }
        }
        Ok(())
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
        if if *step > 0 { number > *last } else { number < *last } {
            return Ok(false);
        }
        store(next, number.checked_add(*step).map_or(Value::Unset, Value::Integer));
        store(variable, Value::Integer(number));
        self.budget.spend(pass.steps as usize).map(|()| true)
    }

    /// State: the list; the next index; the variable.
    #[inline(always)]
    pub fn next_item(&mut self, pass: LoopPass) -> Fallible<bool> {
        let [Value::List(list), Value::Integer(index), variable, ..] = self.loop_state(pass.state)
        else {
            return Ok(false);
        };
        let Some(item) = list.items().get(*index as usize) else { return Ok(false) };
        store(variable, item.clone());
        *index += 1;
        self.budget.spend(pass.steps as usize).map(|()| true)
    }
}

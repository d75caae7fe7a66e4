//! Passes variables to `ref` parameters. The value moves into the parameter for the call, and back when
//! the call ends, even by an error.

use std::hash::{Hash, Hasher};

use smallvec::SmallVec;

use super::fingerprint::hash_value;
use super::frame::Frame;
use crate::compile::NameError;
use crate::compile::instruction::{Slot, SlotRun};
use crate::eval::budget::Budget;
use crate::eval::fault::Fallible;
use crate::eval::{RunError, Value, items};

/// The variables and items that are with `ref` parameters.
#[derive(Clone, Default)]
pub struct Loans {
    /// Oldest first.
    all: Vec<Loan>,
    /// One for each loan of an item, in the same order. They stand apart so that other loans are small.
    parts: Vec<Part>,
}

/// Where an item is within its variable: its place at each level.
type Places = SmallVec<[usize; 2]>;

#[derive(Clone, Copy)]
struct Loan {
    /// How many calls were in progress when it was made.
    depth: usize,
    /// The addresses on the stack of the variable and of the parameter.
    variable: usize,
    parameter: usize,
    is_of_item: bool,
}

/// Where a lent item belongs.
#[derive(Clone)]
struct Part {
    places: Places,
    /// The variable's value without the item. If one call has several of its items, only the last
    /// loan holds it.
    rest: Option<Value>,
}

impl Loans {
    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    /// Adds to [the hash of a machine](super::Machine::hash).
    pub fn hash(&self, hasher: &mut impl Hasher, budget: &mut Budget) -> Fallible {
        budget.spend(self.all.len())?;
        for Part { places, rest } in &self.parts {
            places.hash(hasher);
            rest.iter().try_for_each(|rest| hash_value(rest, hasher, budget))?;
        }
        Ok(())
    }

    /// Moves `variable[path…]` to `parameter`, and leaves the variable [lent](Value::Lent).
    #[inline(never)]
    pub fn lend(
        &mut self,
        depth: usize,
        frame: &mut Frame,
        variable: Slot,
        path: &SlotRun,
        parameter: Slot,
    ) -> Fallible {
        let (variable, parameter) = (variable.address(frame.base), parameter.address(frame.base));
        if path.count > 0 || !frame.stack[variable].is_usable() {
            return self.lend_item(depth, frame, variable, *path, parameter);
        }
        self.all.push(Loan { depth, variable, parameter, is_of_item: false });
        let value = std::mem::replace(&mut frame.stack[variable], Value::Lent);
        frame.stack[parameter].set(value);
        Ok(())
    }

    #[inline(never)]
    fn lend_item(
        &mut self,
        depth: usize,
        frame: &mut Frame,
        variable: usize,
        path: SlotRun,
        parameter: usize,
    ) -> Fallible {
        let path = frame.read_all(&path.into())?;
        let mut rest = match std::mem::replace(&mut frame.stack[variable], Value::Lent) {
            // An earlier argument of this call has it.
            Value::Lent => self.take_last_rest().unwrap_or_default(),
            value => value,
        };
        let mut places = Places::new();
        let item = match take(frame, &mut rest, &path, &mut places) {
            Ok(Value::Lent) => self.lent_already(variable, &places, frame),
            Ok(Value::Unset) => Err(RunError::Unset.into()),
            item => item,
        };
        match item {
            Ok(item) => frame.stack[parameter] = item,
            Err(fault) => {
                // A whole variable fails only by being unset.
                frame.stack[variable] = if path.is_empty() { Value::Unset } else { rest };
                return Err(fault);
            }
        }
        self.all.push(Loan { depth, variable, parameter, is_of_item: true });
        self.parts.push(Part { places, rest: Some(rest) });
        Ok(())
    }

    fn take_last_rest(&mut self) -> Option<Value> {
        self.all.last().filter(|loan| loan.is_of_item)?;
        self.parts.last_mut()?.rest.take()
    }

    /// The value of an item that an earlier argument of this call has too.
    fn lent_already(&self, variable: usize, places: &Places, frame: &mut Frame) -> Fallible<Value> {
        let of_items = self.all.iter().rev().filter(|loan| loan.is_of_item);
        for (loan, part) in of_items.zip(self.parts.iter().rev()) {
            frame.budget.spend(1)?;
            if loan.variable == variable && part.places == *places {
                return Ok(frame.stack[loan.parameter].clone());
            }
        }
        Err(NameError::RefOverlap.into())
    }

    /// As [`Self::give_back`], for parameters that are about to go. Unless an item is among them, nothing
    /// can fail, so they need not keep their values.
    #[inline(always)]
    pub fn move_back(
        &mut self,
        depth: usize,
        stack: &mut [Value],
        budget: &mut Budget,
    ) -> Fallible {
        let mut ending = self.all.iter().rev().take_while(|loan| loan.depth >= depth);
        if ending.any(|loan| loan.is_of_item) {
            return self.give_back(depth, stack, budget);
        }
        while let Some(loan) = self.all.pop_if(|loan| loan.depth >= depth) {
            let value = std::mem::take(&mut stack[loan.parameter]);
            stack[loan.variable].set(value);
        }
        Ok(())
    }

    /// Ends the loans that were made with `depth` or more calls in progress. The parameters keep their
    /// values too, for the trace of an error. Nothing stops this halfway: a fault waits until the end.
    #[inline(never)]
    pub fn give_back(
        &mut self,
        depth: usize,
        stack: &mut [Value],
        budget: &mut Budget,
    ) -> Fallible {
        let mut outcome = Ok(());
        while let Some(loan) = self.all.pop_if(|loan| loan.depth >= depth) {
            let value = stack[loan.parameter].shared();
            if loan.is_of_item {
                outcome =
                    outcome.and(self.give_item_back(value, &mut stack[loan.variable], budget));
            } else {
                stack[loan.variable].set(value);
            }
        }
        outcome
    }

    /// Any copies are paid for afterwards, since the variable must become whole.
    #[inline(never)]
    fn give_item_back(
        &mut self,
        item: Value,
        variable: &mut Value,
        budget: &mut Budget,
    ) -> Fallible {
        let Part { places, rest } = self.parts.pop().expect("each loan of an item has its part");
        if let Some(rest) = rest {
            variable.set(rest);
        }
        budget.on_credit(|budget| put(variable, &places, item, budget))
    }
}

/// Takes the item at `path` out of `whole`, and notes its places.
fn take(
    frame: &mut Frame,
    whole: &mut Value,
    path: &[Value],
    places: &mut Places,
) -> Fallible<Value> {
    let Some((index, inner)) = path.split_first() else {
        return Ok(std::mem::replace(whole, Value::Lent));
    };
    if let Value::Lent = whole {
        return Err(NameError::RefOverlap.into());
    }
    frame.claim(whole)?;
    let place = items::place_of(whole, index, frame.budget)?;
    places.push(place);
    whole.edit_items(frame.budget)?.change(place, |item| take(frame, item, inner, places))
}

fn put(whole: &mut Value, places: &[usize], mut item: Value, budget: &mut Budget) -> Fallible {
    let Some((&place, inner)) = places.split_first() else {
        *whole = item;
        return Ok(());
    };
    item.restore(budget)?;
    whole.edit_items(budget)?.change(place, |slot| put(slot, inner, item, budget))
}

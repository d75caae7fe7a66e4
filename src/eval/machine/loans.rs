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

/// The variables and items that are with `ref` parameters, oldest first.
#[derive(Clone, Default)]
pub struct Loans(Vec<Loan>);

/// Where an item is within its variable: its place at each level.
type Places = SmallVec<[usize; 2]>;

#[derive(Clone)]
struct Loan {
    /// How many calls were in progress when it was made.
    depth: usize,
    /// The addresses on the stack of the variable and of the parameter.
    variable: usize,
    parameter: usize,
    /// There is none if the whole variable is lent.
    part: Option<Part>,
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
        self.0.is_empty()
    }

    /// Adds to [the hash of a machine](super::Machine::hash).
    pub fn hash(&self, hasher: &mut impl Hasher, budget: &mut Budget) -> Fallible {
        budget.spend(self.0.len())?;
        for Part { places, rest } in self.0.iter().filter_map(|loan| loan.part.as_ref()) {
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
        frame: Frame,
        variable: Slot,
        path: SlotRun,
        parameter: Slot,
    ) -> Fallible {
        let (variable, parameter) = (variable.address(frame.base), parameter.address(frame.base));
        if path.count > 0 || !frame.stack[variable].is_usable() {
            return self.lend_item(depth, frame, variable, path, parameter);
        }
        let value = std::mem::replace(&mut frame.stack[variable], Value::Lent);
        frame.stack[parameter].set(value);
        self.0.push(Loan { depth, variable, parameter, part: None });
        Ok(())
    }

    fn lend_item(
        &mut self,
        depth: usize,
        mut frame: Frame,
        variable: usize,
        path: SlotRun,
        parameter: usize,
    ) -> Fallible {
        let path = frame.read_all(&path.into())?;
        let mut rest = match std::mem::replace(&mut frame.stack[variable], Value::Lent) {
            // An earlier argument of this call has it.
            Value::Lent => self
                .0
                .last_mut()
                .and_then(|loan| loan.part.as_mut()?.rest.take())
                .unwrap_or_default(),
            value => value,
        };
        let mut places = Places::new();
        let item = match take(&mut frame, &mut rest, &path, &mut places) {
            Ok(Value::Lent) => self.lent_already(variable, &places, &mut frame),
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
        self.0.push(Loan {
            depth,
            variable,
            parameter,
            part: Some(Part { places, rest: Some(rest) }),
        });
        Ok(())
    }

    /// The value of an item that an earlier argument of this call has too.
    fn lent_already(&self, variable: usize, places: &Places, frame: &mut Frame) -> Fallible<Value> {
        for loan in self.0.iter().rev() {
            frame.budget.spend(1)?;
            if loan.variable == variable
                && loan.part.as_ref().is_some_and(|part| part.places == *places)
            {
                return Ok(frame.stack[loan.parameter].clone());
            }
        }
        Err(NameError::RefOverlap.into())
    }

    /// Ends the loans that were made with `depth` or more calls in progress. The parameters keep their
    /// values too, for the trace of an error. A limit must not stop this halfway, so any copies are paid for
    /// afterwards.
    #[inline(never)]
    pub fn give_back(
        &mut self,
        depth: usize,
        stack: &mut [Value],
        budget: &mut Budget,
    ) -> Fallible {
        budget.on_credit(|budget| self.repay(depth, stack, budget))
    }

    fn repay(&mut self, depth: usize, stack: &mut [Value], budget: &mut Budget) -> Fallible {
        let mut outcome = Ok(());
        while let Some(loan) = self.0.pop_if(|loan| loan.depth >= depth) {
            let mut value = stack[loan.parameter].shared();
            if let Some(Part { places, rest }) = loan.part {
                let whole = rest.unwrap_or_else(|| std::mem::take(&mut stack[loan.variable]));
                let item = std::mem::replace(&mut value, whole);
                outcome = outcome.and(put(&mut value, &places, item, budget));
            }
            stack[loan.variable].set(value);
        }
        outcome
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

//! The short ways to store an item. One that lies in lists and maps which nobody shares can change without
//! any bookkeeping, as long as it keeps its depth. All else is left to [`Frame::store_any`].

use std::rc::Rc;

use super::frame::Frame;
use crate::compile::instruction::{Path, Slot};
use crate::eval::Value;
use crate::eval::fault::Fallible;
use crate::eval::key::Lookup;
use crate::eval::value::Scalar;
use crate::syntax::tree::Arithmetic;

impl Frame<'_> {
    #[inline(always)]
    pub fn store(
        &mut self,
        variable: &Slot,
        path: &Path,
        operator: &Option<Arithmetic>,
        value: &Slot,
    ) -> Fallible {
        match self.get(*value).scalar() {
            Some(Scalar::Integer(number))
                if let Some(Value::Integer(old)) = self.own_item(*variable, path)
                    && let Some(new) = updated(*old, *operator, number) =>
            {
                *old = new
            }
            Some(Scalar::Boolean(truth))
                if operator.is_none()
                    && let Some(Value::Boolean(old)) = self.own_item(*variable, path) =>
            {
                *old = truth
            }
            _ => self.apart().store_value(variable, path, operator, value)?,
        }
        Ok(())
    }

    #[inline(never)]
    fn store_value(
        &mut self,
        &variable: &Slot,
        path: &Path,
        &operator: &Option<Arithmetic>,
        &value: &Slot,
    ) -> Fallible {
        let value = self.read(value, 1)?;
        // For a number or a boolean, `store` has looked in lists already.
        let item = if value.is_shared() { self.own_item(variable, path) } else { None };
        overwrite(item, operator, value)
            .or_else(|value| self.store_by_keys(variable, path, operator, value))
    }

    /// The variable's item at one or two indices, if only lists are on the way.
    #[inline(always)]
    fn own_item(&mut self, variable: Slot, path: &Path) -> Option<&mut Value> {
        let index =
            |slot| if let Value::Integer(index) = *self.get(slot) { Some(index) } else { None };
        match path.depth {
            1 => {
                let index = index(path.last)?;
                at_index(self.get_mut(variable), index)
            }
            2 => {
                let (row, column) = (index(path.first)?, index(path.last)?);
                at_index(at_index(self.get_mut(variable), row)?, column)
            }
            _ => None,
        }
    }

    /// [Overwrites](overwrite) an item where maps may be on the way too. It pays for the keys afterwards,
    /// since [`Self::store_any`] would pay again.
    #[inline(never)]
    fn store_by_keys(
        &mut self,
        variable: Slot,
        path: &Path,
        operator: Option<Arithmetic>,
        value: Value,
    ) -> Fallible {
        let (mut whole, mut steps) = (std::mem::take(self.get_mut(variable)), 0);
        let row = match path.depth {
            1 => Some(&mut whole),
            2 => at_key(&mut whole, self.get(path.first), &mut steps),
            _ => None,
        };
        let item = match row {
            Some(row) => at_key(row, self.get(path.last), &mut steps),
            None => None,
        };
        let outcome = overwrite(item.filter(|_| self.budget.can_spend(steps)), operator, value);
        self.set(variable, whole);
        if let Err(value) = outcome {
            return self.store_any(variable, path, operator, value);
        }
        self.use_up(path.first);
        self.use_up(path.last);
        self.budget.spend(steps)
    }
}

#[inline(always)]
fn at_index(whole: &mut Value, index: i64) -> Option<&mut Value> {
    let Value::List(list) = whole else { return None };
    Rc::get_mut(list)?.get_mut(index)
}

/// The item of a list or a map. What it costs to find is added to `steps`.
#[inline(always)]
fn at_key<'a>(whole: &'a mut Value, key: &Value, steps: &mut usize) -> Option<&'a mut Value> {
    match (whole, key) {
        (Value::Map(map), _) => {
            let (key, cost) = Lookup::flat(key)?;
            *steps += cost;
            Rc::get_mut(map)?.get_mut(key)
        }
        (whole, &Value::Integer(index)) => at_index(whole, index),
        _ => None,
    }
}

/// `item operator= value`, if there is such an item and that neither fails nor changes its depth.
/// Otherwise it gives the value back.
#[inline(always)]
fn overwrite(
    item: Option<&mut Value>,
    operator: Option<Arithmetic>,
    value: Value,
) -> Result<(), Value> {
    match (operator, item, &value) {
        (_, Some(Value::Integer(old)), &Value::Integer(number))
            if let Some(new) = updated(*old, operator, number) =>
        {
            *old = new;
            value.discard();
        }
        (None, Some(item), _) if item.is_usable() && item.depth() == value.depth() => {
            item.set(value)
        }
        _ => return Err(value),
    }
    Ok(())
}

/// What `=`, `+=` or `-=` makes of a number, unless it overflows.
#[inline(always)]
fn updated(old: i64, operator: Option<Arithmetic>, number: i64) -> Option<i64> {
    match operator {
        None => Some(number),
        Some(Arithmetic::Add) => old.checked_add(number),
        Some(Arithmetic::Subtract) => old.checked_sub(number),
        Some(_) => None,
    }
}

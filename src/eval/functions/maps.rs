//! The functions on maps.

use crate::eval::Value;
use crate::eval::budget::Budget;
use crate::eval::fault::{Fallible, InOperand};
use crate::eval::key::Lookup;
use crate::eval::map::Map;

pub fn keys(map: &Map, budget: &mut Budget) -> Fallible<Value> {
    listed(map.pairs().map(|(key, _)| key.value), map.length(), budget)
}

pub fn values(map: &Map, budget: &mut Budget) -> Fallible<Value> {
    listed(map.pairs().map(|(_, value)| value), map.length(), budget)
}

#[inline]
pub fn get(map: &Value, key: &Value, otherwise: &Value, budget: &mut Budget) -> Fallible<Value> {
    let map = map.map().in_operand(0)?;
    Ok(map.get(Lookup::new(key, budget)?).unwrap_or(otherwise).clone())
}

fn listed<'a>(
    items: impl Iterator<Item = &'a Value>,
    length: usize,
    budget: &mut Budget,
) -> Fallible<Value> {
    budget.copy::<Value>(length)?;
    let mut list = Vec::with_capacity(length);
    list.extend(items.cloned());
    Value::list(list)
}

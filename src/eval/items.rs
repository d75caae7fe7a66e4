//! Reads and changes the items of lists, strings and maps.

use super::budget::Budget;
use super::fault::{Fallible, InOperand};
use super::key::Lookup;
use super::list::{List, place};
use super::map::{Map, missing};
use super::messages::{Kind, TypeTip};
use super::{RunError, Value};

/// `whole[index]`, where those are the instruction's operands from `first` on.
#[inline]
pub fn item(whole: &Value, index: &Value, first: usize, budget: &mut Budget) -> Fallible<Value> {
    if let Value::Map(map) = whole {
        let key = Lookup::new(index, budget)?;
        return map.get(key).cloned().ok_or_else(|| missing(key)).in_operand(first + 1);
    }
    let index = index.integer().in_operand(first + 1)?;
    if let Value::Text(text) = whole {
        budget.spend(1)?;
        let place = place(index, text.length()).in_operand(first + 1)?;
        return Ok(text.slice(place..place + 1).to_owned().into());
    }
    let items = whole.items().in_operand(first)?;
    Ok(items[place(index, items.len()).in_operand(first + 1)?].clone())
}

/// Lets `change` work in place on `value[path[0]][path[1]]…`.
pub fn change_at<Output>(
    value: &mut Value,
    path: &[Value],
    budget: &mut Budget,
    change: impl FnOnce(&mut Value, &mut Budget) -> Fallible<Output>,
) -> Fallible<Output> {
    let Some((index, rest)) = path.split_first() else { return change(value, budget) };
    if let Value::Map(map) = value {
        let key = Lookup::new(index, budget)?;
        return Map::unshared(map, budget)?
            .change(key, |item| change_at(item, rest, budget, change));
    }
    let index = index.integer()?;
    list_in(value, budget)?.change(index, |item| change_at(item, rest, budget, change))
}

/// `whole[index] = value`. A map gains the key if it lacks it.
#[inline]
pub fn set(whole: &mut Value, index: &Value, value: Value, budget: &mut Budget) -> Fallible {
    if let Value::Map(map) = whole {
        let key = Lookup::new(index, budget)?;
        return Map::unshared(map, budget)?.insert(key, value, budget);
    }
    let index = index.integer()?;
    list_in(whole, budget)?.change(index, |item| {
        *item = value;
        Ok(())
    })
}

/// Takes the last item off a list.
pub fn pop(value: &mut Value, budget: &mut Budget) -> Fallible<Value> {
    list_in(value, budget)?.pop().ok_or(RunError::NothingToPop).in_operand(0)
}

/// Takes a key out of a map, and returns its value.
pub fn remove(value: &mut Value, key: &Value, budget: &mut Budget) -> Fallible<Value> {
    let Value::Map(map) = value else {
        return Err(value.is_not(Kind::Map, Some(TypeTip::Pop))).in_operand(0);
    };
    let key = Lookup::new(key, budget)?;
    Map::unshared(map, budget)?.remove(key).in_operand(1)
}

fn list_in<'a>(value: &'a mut Value, budget: &mut Budget) -> Fallible<&'a mut List> {
    match value {
        Value::List(list) => List::unshared(list, budget),
        other => Err(other.is_not(Kind::List, None)).in_operand(0),
    }
}

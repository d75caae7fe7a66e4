//! The functions that need only their arguments.

use std::cmp::Ordering;
use std::ops::Range;

use super::{maps, strings};
use crate::eval::budget::Budget;
use crate::eval::fault::{Fallible, InOperand};
use crate::eval::operators::{equal, order};
use crate::eval::{RunError, Value};
use crate::vocabulary::GeneralFunction;

pub fn evaluate(
    function: GeneralFunction,
    arguments: &[Value],
    budget: &mut Budget,
) -> Fallible<Value> {
    let integer = |index: usize| arguments[index].integer().in_operand(index);
    let first = &arguments[0];
    match function {
        GeneralFunction::Abs => {
            Ok(Value::Integer(integer(0)?.checked_abs().ok_or(RunError::Overflow)?))
        }

        GeneralFunction::Min => extreme("min", Ordering::Less, arguments, budget),
        GeneralFunction::Max => extreme("max", Ordering::Greater, arguments, budget),
        GeneralFunction::Str => {
            let mut text = String::new();
            first.print_to(&mut text, budget)?;
            Ok(text.into())
        }
        GeneralFunction::Len if let Value::Map(map) = first => Ok(map.length().into()),
        GeneralFunction::Len => length(first).map(Value::from),
        GeneralFunction::Slice => {
            let length = length(first)?;
            slice(first, stretch(integer(1)?, integer(2)?, length), budget)
        }
        GeneralFunction::Reversed => reversed(first, budget),
        GeneralFunction::Sorted => {
            Value::list(sorted(copied(first.items().in_operand(0)?, budget)?, budget)?)
        }
        GeneralFunction::Sum => sum(first.items().in_operand(0)?, budget),
        GeneralFunction::Find => find(first, &arguments[1], budget),
        GeneralFunction::Int => strings::integer(first, budget),
        GeneralFunction::Join => strings::join(first, &arguments[1], budget),
        GeneralFunction::Split => strings::split(first, &arguments[1], budget),
        GeneralFunction::Keys => maps::keys(first.map().in_operand(0)?, budget),
        GeneralFunction::Values => maps::values(first.map().in_operand(0)?, budget),
        GeneralFunction::Get => maps::get(first, &arguments[1], &arguments[2], budget),
    }
}

fn sum(items: &[Value], budget: &mut Budget) -> Fallible<Value> {
    budget.spend(items.len())?;
    let mut total = 0_i128;
    for item in items {
        total += i128::from(item.integer().in_operand(0)?);
    }
    Ok(Value::Integer(total.try_into().map_err(|_| RunError::Overflow)?))
}

fn find(sequence: &Value, wanted: &Value, budget: &mut Budget) -> Fallible<Value> {
    const ABSENT: Value = Value::Integer(-1);
    if let Value::Text(text) = sequence {
        let text = text.as_str();
        budget.spend(text.len())?;
        let offset = strings::search(text, wanted.text().in_operand(1)?);
        return Ok(offset.map_or(ABSENT, |offset| text[..offset].chars().count().into()));
    }
    for (index, item) in sequence.items().in_operand(0)?.iter().enumerate() {
        if equal(item, wanted, budget)? {
            return Ok(index.into());
        }
    }
    Ok(ABSENT)
}

fn length(sequence: &Value) -> Fallible<usize> {
    match sequence {
        Value::Text(text) => Ok(text.length()),
        _ => Ok(sequence.items().in_operand(0)?.len()),
    }
}

fn slice(sequence: &Value, range: Range<usize>, budget: &mut Budget) -> Fallible<Value> {
    let Value::Text(text) = sequence else {
        return Value::list(copied(&sequence.items().in_operand(0)?[range], budget)?);
    };
    let part = text.slice(range);
    budget.copy::<u8>(part.len())?;
    Ok(part.to_owned().into())
}

fn reversed(sequence: &Value, budget: &mut Budget) -> Fallible<Value> {
    if let Value::Text(text) = sequence {
        budget.copy::<u8>(text.as_str().len())?;
        return Ok(text.as_str().chars().rev().collect::<String>().into());
    }
    let mut items = copied(sequence.items().in_operand(0)?, budget)?;
    items.reverse();
    Value::list(items)
}

pub(super) fn copied(items: &[Value], budget: &mut Budget) -> Fallible<Vec<Value>> {
    budget.copy::<Value>(items.len()).map(|()| items.to_vec())
}

/// As in Python: a negative index counts from the end, and both are kept within the length.
fn stretch(from: i64, until: i64, length: usize) -> Range<usize> {
    let length = length as i64;
    let [from, until] = [from, until]
        .map(|index| if index < 0 { index + length } else { index }.clamp(0, length) as usize);
    from..until.max(from)
}

fn extreme(
    name: &'static str,
    better: Ordering,
    arguments: &[Value],
    budget: &mut Budget,
) -> Fallible<Value> {
    let items = if let [list] = arguments { list.items().in_operand(0)? } else { arguments };
    let (mut best, rest) = items.split_first().ok_or(RunError::NoExtreme).in_operand(0)?;
    for item in rest {
        if order(name, item, best, budget)? == better {
            best = item;
        }
    }
    Ok(best.clone())
}

/// A merge sort, because the standard sorts cannot stop when a comparison fails.
fn sorted(mut items: Vec<Value>, budget: &mut Budget) -> Fallible<Vec<Value>> {
    if items.len() < 2 {
        return Ok(items);
    }
    let length = items.len();
    // The halves are held beside the list that they are merged into.
    budget.require_free(2 * size_of_val(items.as_slice()))?;
    let mut right = sorted(items.split_off(length / 2), budget)?.into_iter().peekable();
    let lefts = sorted(items, budget)?;
    let mut merged = Vec::with_capacity(length);
    for left in lefts {
        while let Some(other) = right.peek()
            && order("sorted", &left, other, budget)?.is_gt()
        {
            merged.extend(right.next());
        }
        merged.push(left);
    }
    merged.extend(right);
    Ok(merged)
}

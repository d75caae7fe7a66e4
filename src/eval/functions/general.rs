//! The functions on numbers, strings and lists.

use std::cmp::Ordering;
use std::ops::Range;

use crate::engine::Random;
use crate::eval::budget::Budget;
use crate::eval::fault::{Fallible, InOperand};
use crate::eval::operators::order;
use crate::eval::{RunError, Value};
use crate::vocabulary::GeneralFunction;

pub fn evaluate(
    function: GeneralFunction,
    arguments: &[Value],
    budget: &mut Budget,
    random: &mut Random,
) -> Fallible<Value> {
    let integer = |index: usize| arguments[index].integer().in_operand(index);
    let first = &arguments[0];
    match function {
        GeneralFunction::Abs => {
            Ok(Value::Integer(integer(0)?.checked_abs().ok_or(RunError::Overflow)?))
        }
        GeneralFunction::Random => draw(integer(0)?, integer(1)?, random),
        GeneralFunction::Min => extreme("min", Ordering::Less, arguments, budget),
        GeneralFunction::Max => extreme("max", Ordering::Greater, arguments, budget),
        GeneralFunction::Str => {
            let mut text = String::new();
            first.print_to(&mut text, budget)?;
            Ok(text.into())
        }
        GeneralFunction::Len => length(first).map(Value::from),
        GeneralFunction::Slice => {
            let length = length(first)?;
            slice(first, stretch(integer(1)?, integer(2)?, length), budget)
        }
        GeneralFunction::Reversed => reversed(first, budget),
        GeneralFunction::Sorted => {
            Value::list(sorted(copied(first.items().in_operand(0)?, budget)?, budget)?)
        }
        GeneralFunction::Shuffled => {
            let mut items = copied(first.items().in_operand(0)?, budget)?;
            random.shuffle(&mut items);
            Value::list(items)
        }
    }
}

fn draw(low: i64, high: i64, random: &mut Random) -> Fallible<Value> {
    if low > high {
        return Err(RunError::EmptyRange { high }).in_operand(1);
    }
    Ok(Value::Integer(random.between(low, high)))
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

fn copied(items: &[Value], budget: &mut Budget) -> Fallible<Vec<Value>> {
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
    let mut merged = Vec::with_capacity(items.len());
    let mut right = sorted(items.split_off(items.len() / 2), budget)?.into_iter().peekable();
    for left in sorted(items, budget)? {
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

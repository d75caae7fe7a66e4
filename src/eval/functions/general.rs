//! The functions on numbers, strings and lists.

use std::cmp::Ordering;
use std::ops::Range;

use crate::engine::Random;
use crate::eval::budget::Budget;
use crate::eval::fault::{Fallible, InOperand};
use crate::eval::operators::order;
use crate::eval::{RunError, Value};
use crate::vocabulary::Function;

pub fn evaluate(
    function: Function,
    arguments: &[Value],
    budget: &mut Budget,
    random: &mut Random,
) -> Fallible<Value> {
    let integer = |index: usize| arguments[index].integer().in_operand(index);
    let first = &arguments[0];
    if let (Value::Text(text), Function::Len | Function::Reversed | Function::Slice) =
        (first, function)
    {
        budget.copy::<u8>(text.as_str().len())?;
    }
    Ok(match (function, first) {
        (Function::Abs, _) => Value::Integer(integer(0)?.checked_abs().ok_or(RunError::Overflow)?),
        (Function::Random, _) => Value::Integer(draw(integer(0)?, integer(1)?, random)?),
        (Function::Min, _) => extreme(function, Ordering::Less, arguments, budget)?,
        (Function::Max, _) => extreme(function, Ordering::Greater, arguments, budget)?,
        (Function::Str, _) => {
            let mut text = String::new();
            first.print_to(&mut text, budget)?;
            text.into()
        }
        (Function::Len, Value::Text(text)) => text.as_str().chars().count().into(),
        (Function::Len, _) => first.items().in_operand(0)?.len().into(),
        (Function::Reversed, Value::Text(text)) => {
            text.as_str().chars().rev().collect::<String>().into()
        }
        (Function::Slice, Value::Text(text)) => {
            let range = stretch(integer(1)?, integer(2)?, text.as_str().chars().count());
            text.as_str().chars().take(range.end).skip(range.start).collect::<String>().into()
        }
        (Function::Slice, _) => {
            let items = first.items().in_operand(0)?;
            Value::list(copied(&items[stretch(integer(1)?, integer(2)?, items.len())], budget)?)?
        }
        _ => Value::list(reordered(
            function,
            copied(first.items().in_operand(0)?, budget)?,
            budget,
            random,
        )?)?,
    })
}

fn draw(low: i64, high: i64, random: &mut Random) -> Fallible<i64> {
    match low <= high {
        true => Ok(random.between(low, high)),
        false => Err(RunError::OutOfRange {
            rule: "the high end must not be below the low end",
            found: high,
        })
        .in_operand(1),
    }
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
    function: Function,
    better: Ordering,
    arguments: &[Value],
    budget: &mut Budget,
) -> Fallible<Value> {
    let items = if let [list] = arguments { list.items().in_operand(0)? } else { arguments };
    let empty = || RunError::Empty {
        what: "this list".to_owned(),
        wanted: "least or greatest item",
        check: "len(xs)".to_owned(),
    };
    let (mut best, rest) = items.split_first().ok_or_else(empty).in_operand(0)?;
    for item in rest {
        if order(&function.name(), item, best, budget)? == better {
            best = item;
        }
    }
    Ok(best.clone())
}

fn reordered(
    function: Function,
    mut items: Vec<Value>,
    budget: &mut Budget,
    random: &mut Random,
) -> Fallible<Vec<Value>> {
    match function {
        Function::Reversed => items.reverse(),
        Function::Shuffled => random.shuffle(&mut items),
        _ => return sorted(items, budget),
    }
    Ok(items)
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
            && order(&"sorted", &left, other, budget)?.is_gt()
        {
            merged.extend(right.next());
        }
        merged.push(left);
    }
    merged.extend(right);
    Ok(merged)
}

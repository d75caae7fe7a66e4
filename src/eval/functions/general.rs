//! The functions that need only their arguments.

use std::cmp::Ordering;
use std::ops::Range;

use super::listing::Listing;
use crate::eval::budget::Budget;
use crate::eval::fault::{Fallible, InOperand};
use crate::eval::items::item;
use crate::eval::key::Lookup;
use crate::eval::list::List;
use crate::eval::messages::{Kind, TypeTip};
use crate::eval::operators::{equal, order};
use crate::eval::{RunError, Value};
use crate::syntax;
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
        GeneralFunction::Pow => power(integer(0)?, integer(1)?),
        GeneralFunction::Any => has_truth(first, true, budget).map(Value::from),
        GeneralFunction::All => has_truth(first, false, budget).map(|found| Value::from(!found)),
        GeneralFunction::Enumerate => enumerate(first, budget),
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
        GeneralFunction::Int => parse_integer(first, budget),
        GeneralFunction::Join => join(first, &arguments[1], budget),
        GeneralFunction::Split => split(first, &arguments[1], budget),
        GeneralFunction::Keys | GeneralFunction::Values | GeneralFunction::Items => {
            Listing::Map(first.map().in_operand(0)?, function).whole(budget)
        }
        GeneralFunction::Get => get(first, &arguments[1], &arguments[2], budget),
    }
}

fn power(base: i64, exponent: i64) -> Fallible<Value> {
    if exponent < 0 {
        return Err(RunError::NegativePower { exponent }).in_operand(1);
    }
    // Past this only 0, 1 and -1 do not overflow, and only whether the exponent is odd matters.
    let exponent = exponent.min(64 + exponent % 2) as u32;
    Ok(Value::Integer(base.checked_pow(exponent).ok_or(RunError::Overflow)?))
}

/// Whether a list of booleans has `wanted`. It looks at them all, so that a wrong item never goes unseen.
fn has_truth(list: &Value, wanted: bool, budget: &mut Budget) -> Fallible<bool> {
    let items = list.items().in_operand(0)?;
    budget.spend(items.len())?;
    let is_wanted = |item: &Value| item.boolean().map(|truth| truth == wanted).in_operand(0);
    items.iter().try_fold(false, |found, item| Ok(is_wanted(item)? || found))
}

fn enumerate(sequence: &Value, budget: &mut Budget) -> Fallible<Value> {
    let length = length(sequence)?;
    budget.copy::<Value>(length)?;
    let pairs = (0..length).map(Value::from).map(|index| {
        let item = item(sequence, &index, 0, budget)?;
        Value::pair(index, item, budget)
    });
    Value::list(pairs.collect::<Fallible<_>>()?)
}

fn sum(items: &[Value], budget: &mut Budget) -> Fallible<Value> {
    budget.spend(items.len())?;
    let mut total = 0_i128;
    for item in items {
        let tip = matches!(item, Value::Boolean(_)).then_some(TypeTip::CountTruths);
        total +=
            i128::from(item.integer().map_err(|_| item.is_not(Kind::Number, tip)).in_operand(0)?);
    }
    Ok(Value::Integer(total.try_into().map_err(|_| RunError::Overflow)?))
}

fn find(sequence: &Value, wanted: &Value, budget: &mut Budget) -> Fallible<Value> {
    const ABSENT: Value = Value::Integer(-1);
    if let Value::Text(text) = sequence {
        let text = text.as_str();
        budget.spend(text.len())?;
        let offset = search(text, wanted.text().in_operand(1)?);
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
        let items = &sequence.items().in_operand(0)?[range];
        budget.copy::<Value>(items.len())?;
        return List::of(items.iter().map(Value::shared)).map(Value::List);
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
    let items = sequence.items().in_operand(0)?;
    budget.copy::<Value>(items.len())?;
    Value::list(items.iter().rev().map(Value::shared).collect())
}

pub(super) fn copied(items: &[Value], budget: &mut Budget) -> Fallible<Vec<Value>> {
    budget.copy::<Value>(items.len()).map(|()| items.iter().map(Value::shared).collect())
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
    Ok(best.shared())
}

/// A merge sort, because the standard sorts cannot stop when a comparison fails.
pub(super) fn sorted(mut items: Vec<Value>, budget: &mut Budget) -> Fallible<Vec<Value>> {
    // Neither the list nor its spare half is counted as held yet.
    budget.require_free(2 * size_of_val(items.as_slice()))?;
    let mut spare = Vec::with_capacity(items.len() / 2);
    merge_sort(&mut items, &mut spare, budget).map(|()| items)
}

fn merge_sort(items: &mut [Value], spare: &mut Vec<Value>, budget: &mut Budget) -> Fallible {
    let middle = items.len() / 2;
    if middle == 0 {
        return Ok(());
    }
    merge_sort(&mut items[middle..], spare, budget)?;
    merge_sort(&mut items[..middle], spare, budget)?;
    spare.extend(items[..middle].iter_mut().map(std::mem::take));
    let (mut merged, mut right) = (0, middle);
    for left in spare.drain(..) {
        while right < items.len() && order("sorted", &left, &items[right], budget)?.is_gt() {
            items.swap(merged, right);
            (merged, right) = (merged + 1, right + 1);
        }
        items[merged] = left;
        merged += 1;
    }
    Ok(())
}

#[inline(always)]
pub fn get(map: &Value, key: &Value, otherwise: &Value, budget: &mut Budget) -> Fallible<Value> {
    let map = map.map().in_operand(0)?;
    Ok(map.get(Lookup::new(key, budget)?).unwrap_or(otherwise).shared())
}

/// The number that a string spells. A number stands for itself, as in Python.
fn parse_integer(value: &Value, budget: &mut Budget) -> Fallible<Value> {
    if let Value::Integer(_) = value {
        return Ok(value.clone());
    }
    let text = value.text().in_operand(0)?;
    budget.spend(text.len())?;
    let number = syntax::plain(text.trim()).parse();
    number
        .map(Value::Integer)
        .map_err(|_| RunError::NotNumeral { text: value.preview() })
        .in_operand(0)
}

pub fn join(list: &Value, glue: &Value, budget: &mut Budget) -> Fallible<Value> {
    let tip = matches!(glue, Value::List(_)).then_some(TypeTip::JoinOrder);
    let items = list.items().map_err(|_| list.is_not(Kind::List, tip)).in_operand(0)?;
    glue.text().in_operand(1)?;
    budget.spend(items.len())?;
    let mut text = String::new();
    for (index, item) in items.iter().enumerate() {
        if index > 0 {
            glue.print_to(&mut text, budget)?;
        }
        item.print_to(&mut text, budget)?;
    }
    Ok(text.into())
}

pub fn split(text: &Value, separator: &Value, budget: &mut Budget) -> Fallible<Value> {
    let text = text.text().in_operand(0)?;
    let separator = separator.text().in_operand(1)?;
    if separator.is_empty() {
        return Err(RunError::EmptySeparator).in_operand(1);
    }
    budget.copy::<u8>(text.len() + separator.len())?;
    let parts = text.split(separator).map(|part| {
        budget.copy::<Value>(1)?;
        Ok(Value::from(part.to_owned()))
    });
    Value::list(parts.collect::<Fallible<_>>()?)
}

/// The offset of `part`. A longer one is not even looked at, since no step pays for that.
pub fn search(text: &str, part: &str) -> Option<usize> {
    if part.len() > text.len() { None } else { text.find(part) }
}

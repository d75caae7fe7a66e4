//! What the operators do to values.

use std::cmp::Ordering;
use std::rc::Rc;

use super::budget::Budget;
use super::copying::Edit;
use super::fault::{Fallible, InOperand};
use super::key::Lookup;
use super::list::List;
use super::map::Map;
use super::messages::TypeTip;
use super::{RunError, Value};
use crate::syntax::tree::{Arithmetic, Comparison};

/// The result, unless it overflows or divides by zero. `/` and `%` round down.
#[inline(always)]
pub fn on_integers(operator: Arithmetic, left: i64, right: i64) -> Option<i64> {
    let is_short = |number| i32::try_from(number).is_ok();
    let rounds_up = |remainder: i64| remainder != 0 && (remainder ^ right) < 0;
    match operator {
        Arithmetic::Add => left.checked_add(right),
        Arithmetic::Subtract => left.checked_sub(right),
        // WebAssembly has no wide product, so its check for overflow is a call.
        Arithmetic::Multiply
            if cfg!(target_family = "wasm") && is_short(left) && is_short(right) =>
        {
            Some(left * right)
        }
        Arithmetic::Multiply => left.checked_mul(right),
        Arithmetic::Divide => Some(left.checked_div(right)? - i64::from(rounds_up(left % right))),
        Arithmetic::Remainder if right == 0 => None,
        Arithmetic::Remainder => {
            let remainder = left.wrapping_rem(right);
            Some(if rounds_up(remainder) { remainder + right } else { remainder })
        }
    }
}

/// Replaces `left` by `left operator right`, in place where it can. A failure leaves it as it was.
pub fn apply(
    operator: Arithmetic,
    left: &mut Value,
    right: &Value,
    budget: &mut Budget,
) -> Fallible {
    use Arithmetic::{Add, Divide, Multiply, Remainder};
    match (operator, &mut *left, right) {
        (Divide | Remainder, Value::Integer(_), Value::Integer(0)) => {
            return Err(RunError::DivisionByZero).in_operand(1);
        }
        (_, Value::Integer(number), &Value::Integer(other)) => {
            *number = on_integers(operator, *number, other).ok_or(RunError::Overflow)?;
        }
        (Add, Value::List(list), Value::List(more)) => {
            let mut list = Edit::of(list, budget)?;
            budget.copy::<Value>(more.items().len())?;
            list.extend(more.items())?;
        }
        (Add, Value::Text(text), Value::Text(more)) => {
            let mut text = Edit::of(text, budget)?;
            budget.copy::<u8>(more.as_str().len())?;
            text.push(more);
        }
        (Multiply, &mut Value::Integer(times), sequence) if sequence.is_sequence() => {
            *left = repeated(sequence, times, budget)?
        }
        (Multiply, sequence, &Value::Integer(times)) if sequence.is_sequence() => {
            *left = repeated(sequence, times, budget)?
        }
        (Add, ..) => return Err(mismatch("+", left, right, joining_tip(left, right)).into()),
        _ => {
            return Err(mismatch(
                operator.into(),
                left,
                right,
                arithmetic_tip(operator, left, right),
            )
            .into());
        }
    }
    Ok(())
}

fn repeated(sequence: &Value, times: i64, budget: &mut Budget) -> Fallible<Value> {
    let times = usize::try_from(times.max(0)).unwrap_or(usize::MAX);
    if let Value::Text(text) = sequence {
        budget.copy::<u8>(text.as_str().len().saturating_mul(times))?;
        return Ok(text.as_str().repeat(times).into());
    }
    let list = sequence.as_list()?;
    budget.copy::<Value>(list.items().len().saturating_mul(times))?;
    list.repeated(times).map(Value::from)
}

fn joining_tip(left: &Value, right: &Value) -> Option<TypeTip> {
    match (left, right) {
        (Value::Map(_), _) => Some(TypeTip::Insert),
        (Value::List(_), _) | (_, Value::List(_)) => Some(TypeTip::Wrap),
        (Value::Text(_), _) | (_, Value::Text(_)) => Some(TypeTip::Spell),
        _ => arithmetic_tip(Arithmetic::Add, left, right),
    }
}

fn arithmetic_tip(operator: Arithmetic, left: &Value, right: &Value) -> Option<TypeTip> {
    match (operator, left, right) {
        (Arithmetic::Remainder, Value::Text(_), _) => Some(TypeTip::Format),
        (Arithmetic::Subtract, Value::Text(_), _) => Some(TypeTip::Letters),
        (_, Value::Boolean(_), _) | (_, _, Value::Boolean(_)) => Some(TypeTip::CountTruths),
        _ => None,
    }
}

fn mismatch(operator: &'static str, left: &Value, right: &Value, tip: Option<TypeTip>) -> RunError {
    RunError::WrongOperands { operator, left: left.described(), right: right.described(), tip }
}

#[inline(always)]
pub fn compare(
    comparison: Comparison,
    left: &Value,
    right: &Value,
    budget: &mut Budget,
) -> Fallible<bool> {
    let is_wanted = match comparison {
        Comparison::Equal => return equal(left, right, budget),
        Comparison::Unequal => return Ok(!equal(left, right, budget)?),
        Comparison::In => return contains(right, left, budget),
        Comparison::NotIn => return Ok(!contains(right, left, budget)?),
        Comparison::Less => Ordering::is_lt,
        Comparison::AtMost => Ordering::is_le,
        Comparison::Greater => Ordering::is_gt,
        Comparison::AtLeast => Ordering::is_ge,
    };
    order(comparison.into(), left, right, budget).map(is_wanted)
}

#[inline(always)]
pub fn equal(left: &Value, right: &Value, budget: &mut Budget) -> Fallible<bool> {
    budget.spend(1)?;
    match (left, right) {
        (Value::Integer(left), Value::Integer(right)) => Ok(left == right),
        (Value::Boolean(left), Value::Boolean(right)) => Ok(left == right),
        (Value::Text(left), Value::Text(right)) => {
            budget.spend(left.as_str().len().min(right.as_str().len())).map(|()| left == right)
        }
        _ => equal_collections(left, right, budget),
    }
}

fn equal_collections(left: &Value, right: &Value, budget: &mut Budget) -> Fallible<bool> {
    Ok(match (left, right) {
        (Value::List(left), Value::List(right)) if Rc::ptr_eq(left, right) => true,
        (Value::List(left), Value::List(right)) if left.items().len() == right.items().len() => {
            first_difference(left, right, budget)?.is_none()
        }
        (Value::Map(left), Value::Map(right)) if Rc::ptr_eq(left, right) => true,
        (Value::Map(left), Value::Map(right)) if left.length() == right.length() => {
            is_within(left, right, budget)?
        }
        _ => false,
    })
}

/// Whether `whole` has every pair of `part`.
fn is_within(part: &Map, whole: &Map, budget: &mut Budget) -> Fallible<bool> {
    for (key, value) in part.pairs() {
        match whole.get(Lookup::new(key.value, budget)?) {
            Some(other) if equal(value, other, budget)? => {}
            _ => return Ok(false),
        }
    }
    Ok(true)
}

fn first_difference<'a>(
    left: &'a List,
    right: &'a List,
    budget: &mut Budget,
) -> Fallible<Option<[&'a Value; 2]>> {
    for (left, right) in left.items().iter().zip(right.items()) {
        if !equal(left, right, budget)? {
            return Ok(Some([left, right]));
        }
    }
    Ok(None)
}

/// How two values of one type are ordered. `operator` is named if they are not.
#[inline(always)]
pub fn order(
    operator: &'static str,
    left: &Value,
    right: &Value,
    budget: &mut Budget,
) -> Fallible<Ordering> {
    budget.spend(1)?;
    match (left, right) {
        (Value::Integer(left), Value::Integer(right)) => Ok(left.cmp(right)),
        _ => order_otherwise(operator, left, right, budget),
    }
}

fn order_otherwise(
    operator: &'static str,
    left: &Value,
    right: &Value,
    budget: &mut Budget,
) -> Fallible<Ordering> {
    match (left, right) {
        (Value::Boolean(left), Value::Boolean(right)) => Ok(left.cmp(right)),
        (Value::Text(left), Value::Text(right)) => {
            budget.spend(left.as_str().len().min(right.as_str().len()))?;
            Ok(left.as_str().cmp(right.as_str()))
        }
        (Value::List(left), Value::List(right)) => match first_difference(left, right, budget)? {
            Some([left, right]) => order(operator, left, right, budget),
            None => Ok(left.items().len().cmp(&right.items().len())),
        },
        _ => Err(mismatch(operator, left, right, None).into()),
    }
}

#[inline]
fn contains(whole: &Value, part: &Value, budget: &mut Budget) -> Fallible<bool> {
    if let Value::Map(map) = whole {
        return Ok(map.get(Lookup::new(part, budget)?).is_some());
    }
    if let Value::Text(text) = whole {
        budget.spend(text.as_str().len())?;
        return Ok(text.as_str().contains(part.text().in_operand(0)?));
    }
    for item in whole.items().in_operand(1)? {
        if equal(item, part, budget)? {
            return Ok(true);
        }
    }
    Ok(false)
}

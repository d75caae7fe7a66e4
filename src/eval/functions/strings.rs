//! The functions between strings and other values.

use crate::eval::budget::Budget;
use crate::eval::fault::{Fallible, InOperand};
use crate::eval::{RunError, Value};
use crate::syntax;

/// The number that a string spells. A number stands for itself, as Python's habit expects.
pub fn integer(value: &Value, budget: &mut Budget) -> Fallible<Value> {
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
    let items = list.items().in_operand(0)?;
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

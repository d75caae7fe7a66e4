//! Any value as a map's key.

use std::hash::BuildHasher;
use std::rc::Rc;
use std::sync::LazyLock;

use foldhash::quality::RandomState;

use super::Value;
use super::budget::Budget;
use super::fault::Fallible;

/// Its seed is secret, so no script can choose keys that collide. Nothing that a script sees depends
/// on it, not even the steps.
static HASHER: LazyLock<RandomState> = LazyLock::new(RandomState::default);

/// A value with its hash.
#[derive(Clone, Copy)]
pub struct Lookup<'a> {
    pub value: &'a Value,
    pub hash: u64,
}

impl<'a> Lookup<'a> {
    /// This walks all of the value, and so pays for comparing it too.
    #[inline]
    pub fn new(value: &'a Value, budget: &mut Budget) -> Fallible<Self> {
        let hash = match value {
            Value::Integer(number) => hash_number(*number),
            _ => hash(value, budget)?,
        };
        Ok(Self { value, hash })
    }
}

#[inline]
pub fn hash_number(number: i64) -> u64 {
    HASHER.hash_one(number)
}

fn hash(value: &Value, budget: &mut Budget) -> Fallible<u64> {
    budget.spend(1)?;
    Ok(match value {
        Value::Unset | Value::Lent | Value::Deferred(_) => 0,
        Value::Integer(number) => hash_number(*number),
        Value::Boolean(truth) => HASHER.hash_one(("boolean", truth)),
        Value::Text(text) => {
            budget.spend(text.as_str().len())?;
            HASHER.hash_one(("text", text.as_str()))
        }
        Value::List(list) => {
            let mut so_far = HASHER.hash_one("list");
            for item in list.items() {
                so_far = HASHER.hash_one((so_far, hash(item, budget)?));
            }
            so_far
        }
        // A sum, because equal maps may differ in order.
        Value::Map(map) => {
            let mut sum = HASHER.hash_one("map");
            for (key, value) in map.pairs() {
                sum = sum.wrapping_add(
                    HASHER.hash_one((hash(key.value, budget)?, hash(value, budget)?)),
                );
            }
            sum
        }
    })
}

/// Whether two keys are equal.
#[inline]
pub fn is_same(left: &Value, right: &Value) -> bool {
    match (left, right) {
        (Value::Integer(left), Value::Integer(right)) => left == right,
        _ => is_same_otherwise(left, right),
    }
}

fn is_same_otherwise(left: &Value, right: &Value) -> bool {
    match (left, right) {
        (Value::Boolean(left), Value::Boolean(right)) => left == right,
        (Value::Text(left), Value::Text(right)) => left.as_str() == right.as_str(),
        (Value::List(left), Value::List(right)) => {
            let mut pairs = left.items().iter().zip(right.items());
            Rc::ptr_eq(left, right)
                || (left.items().len() == right.items().len()
                    && pairs.all(|(left, right)| is_same(left, right)))
        }
        (Value::Map(left), Value::Map(right)) => {
            let is_shared =
                |(key, value)| right.get(key).is_some_and(|other| is_same(value, other));
            left.length() == right.length() && left.pairs().all(is_shared)
        }
        _ => false,
    }
}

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
pub static HASHER: LazyLock<RandomState> = LazyLock::new(RandomState::default);

/// A key that has been paid for.
#[derive(Clone, Copy)]
pub struct Lookup<'a> {
    pub value: &'a Value,
    /// That of a number or a string is put off, since a map can often find it without.
    hash: Option<u64>,
}

impl<'a> Lookup<'a> {
    /// This pays for walking all of the value, and so for comparing it too.
    #[inline(always)]
    pub fn new(value: &'a Value, budget: &mut Budget) -> Fallible<Self> {
        match Self::flat(value) {
            Some((key, 0)) => Ok(key),
            Some((key, steps)) => budget.spend(steps).map(|()| key),
            None => Ok(Self::hashed(value, hash(value, budget)?)),
        }
    }

    /// A number or a string as a key, and the steps that are owed for it.
    #[inline(always)]
    pub fn flat(value: &'a Value) -> Option<(Self, usize)> {
        let steps = match value {
            Value::Integer(_) => 0,
            Value::Text(text) => 1 + text.as_str().len(),
            _ => return None,
        };
        Some((Self { value, hash: None }, steps))
    }

    pub fn hashed(value: &'a Value, hash: u64) -> Self {
        Self { value, hash: Some(hash) }
    }

    #[inline(always)]
    pub fn hash(self) -> u64 {
        if let Some(hash) = self.hash { hash } else { hash_flat(self.value) }
    }
}

#[inline(always)]
fn hash_flat(value: &Value) -> u64 {
    match value {
        Value::Integer(number) => HASHER.hash_one(number),
        Value::Text(text) => HASHER.hash_one(text.as_str()),
        Value::Boolean(truth) => HASHER.hash_one(("boolean", truth)),
        _ => 0,
    }
}

fn hash(value: &Value, budget: &mut Budget) -> Fallible<u64> {
    budget.spend(1)?;
    Ok(match value {
        Value::Text(text) => budget.spend(text.as_str().len()).map(|()| hash_flat(value))?,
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
        _ => hash_flat(value),
    })
}

/// Whether two keys are equal numbers, or the very same string.
#[inline(always)]
pub fn is_plainly_same(left: &Value, right: &Value) -> bool {
    match (left, right) {
        (Value::Integer(left), Value::Integer(right)) => left == right,
        (Value::Text(left), Value::Text(right)) => Rc::ptr_eq(left, right),
        _ => false,
    }
}

/// Whether two keys are equal.
#[inline(always)]
pub fn is_same(left: &Value, right: &Value) -> bool {
    match (left, right) {
        (Value::Integer(left), Value::Integer(right)) => left == right,
        (Value::Text(left), Value::Text(right)) => left == right,
        _ => is_same_otherwise(left, right),
    }
}

fn is_same_otherwise(left: &Value, right: &Value) -> bool {
    match (left, right) {
        (Value::Boolean(left), Value::Boolean(right)) => left == right,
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

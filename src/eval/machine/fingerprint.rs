//! Hashes all that a paused machine's future depends on, so that a state can be known when it comes again.
//! Slots that are no longer in use are hashed too, which can only put that off.

use std::hash::{Hash, Hasher};
use std::mem::discriminant;

use super::Machine;
use crate::eval::Value;
use crate::eval::budget::Budget;
use crate::eval::fault::Fallible;

impl Machine {
    /// Fails if that takes more than `budget`, which must be one for viewing.
    pub fn hash(&self, stack: &[Value], hasher: &mut impl Hasher, budget: &mut Budget) -> Fallible {
        budget.spend(self.callers.len())?;
        (self.next, self.base, &self.callers).hash(hasher);
        self.loans.hash(hasher, budget)?;
        stack.iter().try_for_each(|value| hash_value(value, hasher, budget))
    }
}

/// Unlike the hash of a key, this tells apart maps whose pairs are in other places.
pub(super) fn hash_value(value: &Value, hasher: &mut impl Hasher, budget: &mut Budget) -> Fallible {
    budget.spend(1)?;
    (discriminant(value), value.length()).hash(hasher);
    match value {
        // No script can read a loop's clock.
        Value::Unset | Value::Lent | Value::Clock(_) => {}
        Value::Integer(number) => number.hash(hasher),
        Value::Boolean(truth) => truth.hash(hasher),
        Value::Text(text) => {
            budget.spend(text.as_str().len()).map(|()| text.as_str().hash(hasher))?
        }
        Value::List(list) => {
            list.items().iter().try_for_each(|item| hash_value(item, hasher, budget))?
        }
        Value::Map(map) => map.slots().try_for_each(|slot| hash_value(slot, hasher, budget))?,
        Value::Deferred(_) => {
            let mut restored = value.clone();
            restored.restore(budget)?;
            hash_value(&restored, hasher, budget)?;
        }
    }
    Ok(())
}

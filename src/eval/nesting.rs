//! How deep a list or a map is, so that no walk over one can overflow the stack.

use super::fault::Fallible;
use super::{RunError, Value};
use crate::limits;

/// How many of a collection's items are collections of depth 1, of depth 2, and so on. It never
/// ends in 0.
#[derive(Clone, Debug, Default)]
pub struct Nesting(Vec<u32>);

impl Nesting {
    /// Counts `items` in, unless one is too deep.
    pub fn admit(&mut self, items: &[Value]) -> Fallible {
        let shared = items.iter().filter(|item| item.is_shared());
        let Some(deepest) = shared.filter_map(Value::depth).max() else { return Ok(()) };
        if deepest >= limits::NESTING {
            return Err(RunError::DeepLists.into());
        }
        self.0.resize(deepest.max(self.0.len()), 0);
        items.iter().filter_map(Value::depth).for_each(|depth| self.0[depth - 1] += 1);
        Ok(())
    }

    /// Counts an item out.
    pub fn release(&mut self, item: &Value) {
        if let Some(depth) = item.depth() {
            self.0[depth - 1] -= 1;
            while self.0.pop_if(|count| *count == 0).is_some() {}
        }
    }

    /// Lets `change` work on one of the items.
    pub fn change<Output>(
        &mut self,
        item: &mut Value,
        change: impl FnOnce(&mut Value) -> Fallible<Output>,
    ) -> Fallible<Output> {
        self.release(item);
        let output = change(item);
        // An item that is now past the limit cannot be kept.
        self.admit(std::slice::from_ref(item)).inspect_err(|_| *item = Value::Integer(0))?;
        output
    }

    /// The depth of the deepest item.
    #[inline]
    pub fn depth(&self) -> usize {
        self.0.len()
    }

    pub fn bytes(&self) -> usize {
        self.0.capacity() * size_of::<u32>()
    }
}

//! How deep a list or a map is, so that no walk over one can overflow the stack.

use super::fault::Fallible;
use super::{RunError, Value};
use crate::limits;

/// How many of a collection's items are collections of depth 1, of depth 2, and so on. It never
/// ends in 0.
#[derive(Clone, Debug, Default)]
pub struct Nesting(Vec<u32>);

impl Nesting {
    /// Counts `items` in, so many `times` each, unless one is too deep.
    #[inline]
    pub fn admit_all(&mut self, items: &[Value], times: u32) -> Fallible {
        let Some(deepest) = items.iter().filter_map(Value::depth).max() else { return Ok(()) };
        self.deepen(deepest)?;
        items.iter().filter_map(Value::depth).for_each(|depth| self.0[depth - 1] += times);
        Ok(())
    }

    /// Counts an item in, unless it is too deep.
    #[inline(always)]
    pub fn admit(&mut self, item: &Value) -> Fallible {
        if let Some(depth) = item.depth() {
            self.deepen(depth)?;
            self.0[depth - 1] += 1;
        }
        Ok(())
    }

    #[inline]
    fn deepen(&mut self, depth: usize) -> Fallible {
        if depth >= limits::NESTING {
            return Err(RunError::DeepLists.into());
        }
        if depth > self.0.len() {
            self.0.resize(depth, 0);
        }
        Ok(())
    }

    /// Counts out an item of this depth.
    #[inline(always)]
    pub fn release(&mut self, depth: Option<usize>) {
        if let Some(depth) = depth {
            self.0[depth - 1] -= 1;
            while self.0.pop_if(|count| *count == 0).is_some() {}
        }
    }

    /// Lets `change` work on one of the items.
    #[inline(always)]
    pub fn change<Output>(
        &mut self,
        item: &mut Value,
        change: impl FnOnce(&mut Value) -> Fallible<Output>,
    ) -> Fallible<Output> {
        let depth = item.depth();
        let output = change(item);
        if item.depth() != depth {
            self.recount(depth, item)?;
        }
        output
    }

    #[inline(never)]
    fn recount(&mut self, old_depth: Option<usize>, item: &mut Value) -> Fallible {
        self.release(old_depth);
        // An item that is now past the limit cannot be kept.
        self.admit(item).inspect_err(|_| *item = Value::Integer(0))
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

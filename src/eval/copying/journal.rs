//! The changes that have been made in place to a value whose old versions are still wanted.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use crate::eval::Value;
use crate::eval::budget::Budget;
use crate::eval::fault::Fallible;
use crate::eval::memory::{MemoryCharge, OVERHEAD};

/// How to take back one change. A place is an index into a list, or among a map's pairs.
#[derive(Debug)]
pub enum Undo {
    /// Cut it back to this many items, pairs or bytes.
    Truncate(usize),
    /// Put this item back at a place, or this value of a map.
    SetItem(usize, Value),
    /// Put this key back at a place of a map.
    SetKey(usize, Value),
    /// Put this item back at the end of a list.
    Push(Value),
    Insert(usize, Value),
    Remove(usize),
    Swap(usize, usize),
}

/// It lives for as long as an old version does.
#[derive(Debug)]
pub struct Journal {
    /// The value as it is now. It is unset while the value changes, so that the change needs no copy.
    pub(super) current: RefCell<Value>,
    /// Oldest first.
    undos: RefCell<Vec<Undo>>,
    /// From this change on, all have only added to the value's end.
    first_addition: Cell<usize>,
    /// How much more work it may hold. Past that a copy is cheaper, in time and in memory.
    room: Cell<usize>,
    /// The levels of collections in the value when the journal began.
    pub(super) depth: Option<usize>,
    charge: RefCell<MemoryCharge>,
}

impl Journal {
    /// The journal of a list, a map or a string, which is begun if need be. There is none if the one that
    /// it has is closed.
    pub fn of(value: &Value) -> Option<Rc<Self>> {
        const LEAST_ROOM: usize = 16;
        /// A value that holds collections gets more, since copying it leads to copies of those too.
        const LEAST_ROOM_IF_NESTED: usize = 256;
        let sharing = value.sharing()?;
        if let Some(journal) = sharing.journal() {
            return journal.is_open().then_some(journal);
        }
        let depth = value.depth();
        let least = if depth > Some(1) { LEAST_ROOM_IF_NESTED } else { LEAST_ROOM };
        let journal = Rc::new(Self {
            current: RefCell::new(value.clone()),
            undos: RefCell::default(),
            first_addition: Cell::new(0),
            room: Cell::new(least + value.length()? / 8),
            depth,
            charge: RefCell::new(MemoryCharge::new(2 * OVERHEAD)),
        });
        sharing.journal.set(Some(Rc::downgrade(&journal)));
        Some(journal)
    }

    /// Whether it takes more changes. It closes when the value's depth changes, so the old items that it
    /// holds, and their journals, are always shallower than it is. So journals cannot hold each other in a
    /// circle, which would leak, or in a chain so long that dropping it would overflow the stack.
    pub fn is_open(&self) -> bool {
        self.room.get() > 0 && self.current.borrow().depth() == self.depth
    }

    /// How many changes it holds.
    pub fn changes(&self) -> usize {
        self.undos.borrow().len()
    }

    pub fn push(&self, undo: Undo) {
        let work = match undo {
            // Taking these back shifts the items on one side.
            Undo::Insert(place, _) | Undo::Remove(place) => 1 + place,
            _ => 1,
        };
        self.room.set(self.room.get().saturating_sub(work));
        let mut undos = self.undos.borrow_mut();
        if !matches!(undo, Undo::Truncate(_)) {
            self.first_addition.set(undos.len() + 1);
        }
        undos.push(undo);
        self.charge.borrow_mut().resize(2 * OVERHEAD + size_of_val(undos.as_slice()));
    }

    /// The value as it was when the journal held so many `changes`.
    pub fn version(&self, changes: usize, budget: &mut Budget) -> Fallible<Value> {
        let undos = &self.undos.borrow()[changes..];
        match &*self.current.borrow() {
            current if undos.is_empty() => Ok(current.clone()),
            Value::List(list) => Ok(list.before(undos, budget)?.into()),
            Value::Map(map) => Ok(map.before(undos, budget)?.into()),
            Value::Text(text) => Ok(text.before(undos, budget)?.into()),
            _ => unreachable!("no old version is read while its value is changing"),
        }
    }

    /// The list or the string, if it has only grown since the journal held so many `changes`.
    pub fn extended(&self, changes: usize) -> Option<Value> {
        let current = self.current.borrow();
        (current.is_sequence() && self.first_addition.get() <= changes).then(|| current.clone())
    }

    /// The keys from `place` on that its map had when the journal held so many `changes`, if it is a map's.
    pub fn keys_from(
        &self,
        place: usize,
        changes: usize,
        budget: &mut Budget,
    ) -> Fallible<Option<Value>> {
        let Value::Map(map) = &*self.current.borrow() else { return Ok(None) };
        map.keys_before(place, &self.undos.borrow()[changes..], budget).map(Some)
    }
}

//! Copies that are put off until they are needed.
//!
//! Lists, maps and strings are shared, and one that is shared must be copied before it changes. Often
//! the other holder never looks again: in `xs = add(xs)`, the variable `xs` is about to be overwritten.
//! So a large value is changed in place instead. Its [`Journal`] notes how to undo each change, and
//! each other holder gets a [`Deferred`] value, which makes the copy only if it is read.
//!
//! Nothing has to be proven about the script, since an old value can always be had: by a procedure that
//! reads a top-level variable, by the debugger, or after an error. `machine/holders.rs` finds the holders.

mod deferred;
mod edit;
mod journal;

use std::cell::Cell;
use std::fmt;
use std::rc::{Rc, Weak};

pub use deferred::{Deferred, Partial};
pub use edit::{Collection, Edit};
use journal::Journal;
pub use journal::Undo;

use super::Value;

/// The least length at which a copy is put off. A shorter value is quicker to copy.
const LEAST_DEFERRED: usize = 64;

/// How deep within a variable a holder can be found: `t[i][j][k]`.
const ROUTE_LENGTH: usize = 3;

/// What a list, a map or a string knows of its other holders.
#[derive(Default)]
pub struct Sharing {
    journal: Cell<Option<Weak<Journal>>>,
    /// The places through which it was last reached, outermost first. They are only a guess.
    route: Cell<[u32; ROUTE_LENGTH]>,
}

impl Sharing {
    /// Its journal, for as long as any old version of it is wanted.
    #[inline(always)]
    fn journal(&self) -> Option<Rc<Journal>> {
        let weak = self.journal.take()?;
        let journal = weak.upgrade()?;
        self.journal.set(Some(weak));
        Some(journal)
    }

    /// Leaves any journal with a `copy` of the value, before a change that cannot be taken back.
    pub fn leave_journal(&self, copy: impl FnOnce() -> Value) {
        if let Some(journal) = self.journal.take().and_then(|weak| weak.upgrade()) {
            journal.current.replace(copy());
        }
    }

    /// Notes how to take back the change that is about to be made, if an old version is wanted.
    #[inline(always)]
    pub fn record(&self, undo: impl FnOnce() -> Undo) {
        if let Some(journal) = self.journal() {
            journal.push(undo());
        }
    }

    /// Notes that `item` has been reached at `place` in this collection.
    #[inline(always)]
    pub fn lead_to(&self, item: &Value, place: usize) {
        if let Some(inner) = item.sharing() {
            let [_, outer, middle] = self.route.get();
            inner.route.set([outer, middle, place as u32]);
        }
    }

    pub fn route(&self) -> [usize; ROUTE_LENGTH] {
        self.route.get().map(|place| place as usize)
    }
}

/// A copy has no old versions.
impl Clone for Sharing {
    fn clone(&self) -> Self {
        Self { journal: Cell::default(), route: self.route.clone() }
    }
}

impl fmt::Debug for Sharing {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Sharing").finish_non_exhaustive()
    }
}

impl Value {
    #[inline]
    pub(super) fn sharing(&self) -> Option<&Sharing> {
        match self {
            Self::List(list) => Some(list.sharing()),
            Self::Map(map) => Some(map.sharing()),
            Self::Text(text) => Some(text.sharing()),
            _ => None,
        }
    }

    /// How many references there are to this list, map or string, its journal's included.
    #[inline(always)]
    fn references(&self) -> usize {
        match self {
            Self::List(list) => Rc::strong_count(list),
            Self::Map(map) => Rc::strong_count(map),
            Self::Text(text) => Rc::strong_count(text),
            _ => 1,
        }
    }

    /// Whether a change to it would copy it first.
    #[inline]
    pub(super) fn has_other_holders(&self) -> bool {
        match self.references() {
            1 => false,
            2 => {
                !self.sharing().and_then(Sharing::journal).is_some_and(|journal| journal.is_open())
            }
            _ => true,
        }
    }

    /// Whether a change to it would make a copy that is better put off.
    #[inline(always)]
    pub(super) fn is_worth_deferring(&self) -> bool {
        self.references() > 1
            && self.has_other_holders()
            && self.length().is_some_and(|length| length >= LEAST_DEFERRED)
    }

    /// A share of it, if it is a short string. Nobody will look for the holders of one, so the way to it
    /// need not be [noted](Sharing::lead_to).
    #[inline(always)]
    pub(super) fn shared_if_short(&self) -> Option<Self> {
        let Self::Text(text) = self else { return None };
        (text.length() < LEAST_DEFERRED).then(|| Self::Text(Rc::clone(text)))
    }

    /// Whether both are the very same list, map or string.
    pub(super) fn is_identical(&self, other: &Self) -> bool {
        self.sharing().zip(other.sharing()).is_some_and(|(own, other)| std::ptr::eq(own, other))
    }
}

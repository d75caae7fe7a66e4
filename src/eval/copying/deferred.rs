//! What a slot holds in place of a copy that has been put off.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use smallvec::SmallVec;

use super::Journal;
use crate::eval::Value;
use crate::eval::budget::Budget;
use crate::eval::fault::Fallible;

/// A value that must be [restored](Value::restore) before it is used.
#[derive(Clone, Debug)]
pub enum Deferred {
    Version(Version),
    Partial(Partial),
}

/// An old version of a list, a map or a string.
#[derive(Clone, Debug)]
pub struct Version {
    depth: Option<usize>,
    pub length: usize,
    state: RefCell<VersionState>,
    uses: Uses,
}

impl Version {
    /// A list or a string that starts with this one, if all that has been done to it since is to add
    /// to its end. An item can be read from that without a copy.
    pub fn extended(&self) -> Option<Value> {
        match &*self.state.borrow() {
            VersionState::Logged(journal, changes) if self.uses.allow_another() => {
                journal.extended(*changes)
            }
            _ => None,
        }
    }

    /// If it is a map, the list of its keys from a place on. That takes much less memory than the map would.
    pub fn keys_from(&self, place: usize, budget: &mut Budget) -> Fallible<Option<Value>> {
        match &*self.state.borrow() {
            VersionState::Logged(journal, changes) => journal.keys_from(place, *changes, budget),
            VersionState::Restored(_) => Ok(None),
        }
    }

    fn restored(&self, budget: &mut Budget) -> Fallible<Value> {
        let value = match &*self.state.borrow() {
            VersionState::Logged(journal, changes) => journal.version(*changes, budget)?,
            VersionState::Restored(value) => value.clone(),
        };
        // A look from outside must not change the steps that the run takes.
        if !budget.is_for_viewing() {
            self.state.replace(VersionState::Restored(value.clone()));
        }
        Ok(value)
    }
}

/// Counts the uses of a deferred value that leave it deferred. They are slow, so in the end the copy
/// is cheaper.
#[derive(Clone, Debug, Default)]
struct Uses(Cell<u8>);

impl Uses {
    const MOST: u8 = 32;

    fn allow_another(&self) -> bool {
        self.0.replace(self.0.get().saturating_add(1)) < Self::MOST
    }
}

#[derive(Clone, Debug)]
enum VersionState {
    /// The value when its journal held so many changes.
    Logged(Rc<Journal>, usize),
    /// It has been read, so that all its holders share one copy.
    Restored(Value),
}

/// A list or a map of which a few items are deferred. It lets `m[k] = m[k] + [x]` replace the old item
/// without ever copying it.
#[derive(Clone, Debug)]
pub struct Partial {
    pub container: Value,
    /// Where those items are.
    places: SmallVec<[usize; 2]>,
    uses: Uses,
}

impl Partial {
    const MOST_ITEMS: usize = 8;

    /// Whether one more item may be deferred.
    pub fn has_room(&self) -> bool {
        self.places.len() < Self::MOST_ITEMS
    }

    /// Lets `change` make the item at `place` of a list, a map or a partial one deferred.
    pub fn defer(
        whole: &mut Value,
        place: usize,
        change: impl FnOnce(&mut Value) -> Fallible,
    ) -> Fallible {
        if whole.partial().is_none() {
            let container = std::mem::take(whole);
            *whole = Deferred::Partial(Self {
                container,
                places: SmallVec::new(),
                uses: Uses::default(),
            })
            .into();
        }
        Self::change(whole, |partial| {
            if !partial.places.contains(&place) {
                partial.places.push(place);
            }
            change(&mut partial.container)
        })
    }

    /// Lets `change` work on a value that is partial. That becomes plain once no item is deferred.
    pub fn change<Output>(whole: &mut Value, change: impl FnOnce(&mut Self) -> Output) -> Output {
        let Value::Deferred(deferred) = whole else { unreachable!("the value is partial") };
        let Deferred::Partial(partial) = Rc::make_mut(deferred) else {
            unreachable!("the value is partial")
        };
        let output = change(partial);
        let Self { container, places, .. } = partial;
        places.retain(|place| container.at_place(*place).is_some_and(Value::is_deferred));
        if places.is_empty() {
            *whole = std::mem::take(container);
        }
        output
    }

    /// Counts a use of an item, and returns whether it may be made without restoring the others.
    pub fn allows_use(&self) -> bool {
        self.uses.allow_another()
    }

    fn restore_items(&mut self, budget: &mut Budget) -> Fallible {
        for &place in &self.places {
            self.container.edit_items(budget)?.change(place, |item| item.restore(budget))?;
        }
        Ok(())
    }
}

impl Deferred {
    /// The levels of collections in the value that it stands for.
    pub fn depth(&self) -> Option<usize> {
        match self {
            Self::Version(version) => version.depth,
            Self::Partial(partial) => partial.container.depth(),
        }
    }
}

impl From<Deferred> for Value {
    fn from(deferred: Deferred) -> Self {
        Self::Deferred(Rc::new(deferred))
    }
}

impl Value {
    #[inline(always)]
    pub(in crate::eval) fn is_deferred(&self) -> bool {
        matches!(self, Self::Deferred(_))
    }

    pub(in crate::eval) fn partial(&self) -> Option<&Partial> {
        let Self::Deferred(deferred) = self else { return None };
        if let Deferred::Partial(partial) = &**deferred { Some(partial) } else { None }
    }

    pub(in crate::eval) fn old_version(&self) -> Option<&Version> {
        let Self::Deferred(deferred) = self else { return None };
        if let Deferred::Version(version) = &**deferred { Some(version) } else { None }
    }

    /// A value that stays as this one is now. If it can, it lets this one change without a copy.
    pub(in crate::eval) fn version(&self) -> Self {
        let (Some(journal), Some(length)) = (Journal::of(self), self.length()) else {
            return self.clone();
        };
        let (depth, changes) = (journal.depth, journal.changes());
        let state = VersionState::Logged(journal, changes).into();
        Deferred::Version(Version { depth, length, state, uses: Uses::default() }).into()
    }

    /// Makes the copy that a deferred value stands for. Any other value stays as it is.
    #[inline(always)]
    pub(in crate::eval) fn restore(&mut self, budget: &mut Budget) -> Fallible {
        if self.is_deferred() { self.restore_deferred(budget) } else { Ok(()) }
    }

    #[cold]
    fn restore_deferred(&mut self, budget: &mut Budget) -> Fallible {
        match self.old_version() {
            Some(version) => *self = version.restored(budget)?,
            None => Partial::change(self, |partial| partial.restore_items(budget))?,
        }
        Ok(())
    }

    /// The value for someone who looks from outside the run. It stays deferred if `budget` runs out.
    pub(in crate::eval) fn viewed(&self, budget: &mut Budget) -> Self {
        let mut value = self.clone();
        let _ = value.restore(budget);
        value
    }
}

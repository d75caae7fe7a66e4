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
    /// An old version of a list, a map or a string.
    Version {
        depth: Option<usize>,
        state: RefCell<VersionState>,
    },
    Partial(Partial),
}

#[derive(Clone, Debug)]
pub enum VersionState {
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
    /// How often its other items may still be used. That is slow, so in the end the copy is cheaper.
    uses_left: Cell<usize>,
}

impl Partial {
    const MOST_ITEMS: usize = 8;
    const MOST_USES: usize = 32;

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
            let uses_left = Cell::new(Self::MOST_USES);
            *whole =
                Deferred::Partial(Self { container, places: SmallVec::new(), uses_left }).into();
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
        self.uses_left.replace(self.uses_left.get().saturating_sub(1)) > 0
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
            Self::Version { depth, .. } => *depth,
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

    /// A value that stays as this one is now. If it can, it lets this one change without a copy.
    pub(in crate::eval) fn version(&self) -> Self {
        let Some(journal) = Journal::of(self) else { return self.clone() };
        let (depth, length) = (journal.depth, journal.length());
        Deferred::Version { depth, state: VersionState::Logged(journal, length).into() }.into()
    }

    /// Makes the copy that a deferred value stands for. Any other value stays as it is.
    #[inline(always)]
    pub(in crate::eval) fn restore(&mut self, budget: &mut Budget) -> Fallible {
        if self.is_deferred() { self.restore_deferred(budget) } else { Ok(()) }
    }

    #[cold]
    fn restore_deferred(&mut self, budget: &mut Budget) -> Fallible {
        let Self::Deferred(deferred) = &*self else { return Ok(()) };
        let Deferred::Version { state, .. } = &**deferred else {
            return Partial::change(self, |partial| partial.restore_items(budget));
        };
        let value = match &*state.borrow() {
            VersionState::Logged(journal, length) => journal.version(*length, budget)?,
            VersionState::Restored(value) => value.clone(),
        };
        // A look from outside must not change the steps that the run takes.
        if !budget.is_for_viewing() {
            state.replace(VersionState::Restored(value.clone()));
        }
        *self = value;
        Ok(())
    }

    /// If it is an old version of a map, the list of its keys from a place on. That takes much less memory
    /// than the map would.
    pub(in crate::eval) fn old_keys_from(
        &self,
        place: usize,
        budget: &mut Budget,
    ) -> Fallible<Option<Self>> {
        let Self::Deferred(deferred) = self else { return Ok(None) };
        let Deferred::Version { state, .. } = &**deferred else { return Ok(None) };
        match &*state.borrow() {
            VersionState::Logged(journal, length) => journal.keys_from(place, *length, budget),
            VersionState::Restored(_) => Ok(None),
        }
    }

    /// The value for someone who looks from outside the run. It stays deferred if `budget` runs out.
    pub(in crate::eval) fn viewed(&self, budget: &mut Budget) -> Self {
        let mut value = self.clone();
        let _ = value.restore(budget);
        value
    }
}

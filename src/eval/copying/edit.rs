//! Access to a list, a map or a string for changing it.

use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use super::{Journal, Sharing};
use crate::eval::Value;
use crate::eval::budget::Budget;
use crate::eval::fault::Fallible;

/// A list, a map or a string.
pub trait Collection: Clone {
    fn sharing(&self) -> &Sharing;

    /// Pays for a copy of it.
    fn pay_for_copy(&self, budget: &mut Budget) -> Fallible;

    fn into_value(shared: Rc<Self>) -> Value;
}

/// A collection that nobody else holds, for as long as this lives.
pub struct Edit<'a, Kind: Collection> {
    shared: &'a mut Rc<Kind>,
    /// The journal that has let go of it meanwhile.
    journal: Option<Rc<Journal>>,
}

impl<'a, Kind: Collection> Edit<'a, Kind> {
    /// Copies the collection if it has any other holder than an open journal.
    #[inline]
    pub fn of(shared: &'a mut Rc<Kind>, budget: &mut Budget) -> Fallible<Self> {
        let journal = if Rc::strong_count(shared) == 1 { None } else { unshare(shared, budget)? };
        Ok(Self { shared, journal })
    }
}

#[inline(never)]
fn unshare<Kind: Collection>(
    shared: &mut Rc<Kind>,
    budget: &mut Budget,
) -> Fallible<Option<Rc<Journal>>> {
    let journal = shared.sharing().journal();
    let journal = journal.filter(|journal| Rc::strong_count(shared) == 2 && journal.is_open());
    match &journal {
        Some(journal) => drop(journal.current.take()),
        None => {
            shared.pay_for_copy(budget)?;
            Rc::make_mut(shared);
        }
    }
    Ok(journal)
}

impl<Kind: Collection> Deref for Edit<'_, Kind> {
    type Target = Kind;

    fn deref(&self) -> &Kind {
        self.shared
    }
}

impl<Kind: Collection> DerefMut for Edit<'_, Kind> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Kind {
        Rc::get_mut(self.shared).expect("an edit is the only holder")
    }
}

impl<Kind: Collection> Drop for Edit<'_, Kind> {
    #[inline(always)]
    fn drop(&mut self) {
        if let Some(journal) = self.journal.take() {
            share_again(self.shared, journal);
        }
    }
}

#[inline(never)]
fn share_again<Kind: Collection>(shared: &Rc<Kind>, journal: Rc<Journal>) {
    if shared.sharing().journal().is_some() {
        journal.current.replace(Kind::into_value(Rc::clone(shared)));
    }
}

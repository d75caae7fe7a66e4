//! Reads and changes the items of lists, strings and maps.

use super::budget::Budget;
use super::copying::Edit;
use super::fault::{Blame, Fallible, Fault, InOperand};
use super::key::Lookup;
use super::list::{List, place};
use super::map::{Map, missing};
use super::messages::{Kind, RunNote, TypeTip};
use super::{RunError, Value};
use crate::diagnostic::{Advice, Locate};

/// `whole[index]`, where those are the instruction's operands from `first` on.
#[inline(always)]
pub fn item(whole: &Value, index: &Value, first: usize, budget: &mut Budget) -> Fallible<Value> {
    let item = match (whole, index) {
        (Value::List(list), &Value::Integer(index)) => list.reach(index).map(Value::shared),
        (Value::Map(map), key) => map.get(Lookup::new(key, budget)?).map(Value::shared),
        (Value::Text(text), &Value::Integer(index)) => {
            budget.spend(1)?;
            Some(Value::Text(text.character(place(index, text.length()).in_operand(first + 1)?)))
        }
        _ => None,
    };
    item.ok_or_else(|| no_item(whole, index, first))
}

/// Why `whole[index]` is not there.
#[cold]
fn no_item(whole: &Value, index: &Value, first: usize) -> Fault {
    let (error, operand) = match (whole, index) {
        (Value::Map(_), key) => (missing(key), first + 1),
        (Value::List(list), &Value::Integer(index)) => {
            (RunError::Index { index, length: list.items().len() }, first + 1)
        }
        (_, Value::Integer(_)) => (whole.is_not(Kind::List, None), first),
        _ => (index.is_not(Kind::Number, None), first + 1),
    };
    Fault::from(error).blaming(Blame::Operand(operand))
}

/// `whole[index]` of a deferred value, if that can be had without restoring it.
#[cold]
pub fn deferred_item(whole: &Value, index: &Value, budget: &mut Budget) -> Fallible<Option<Value>> {
    if let Some(partial) = whole.partial().filter(|partial| partial.allows_use()) {
        return Ok(
            Some(item(&partial.container, index, 0, budget)?).filter(|item| !item.is_deferred())
        );
    }
    if let (Some(version), &Value::Integer(index)) = (whole.old_version(), index)
        && let Some(extended) = version.extended()
    {
        let place = place(index, version.length).in_operand(1)?;
        return item(&extended, &place.into(), 0, budget).map(Some);
    }
    Ok(None)
}

/// Where the item `whole[index]` is in a list or a map, so that it can be changed.
#[inline]
pub fn place_of(whole: &Value, index: &Value, budget: &mut Budget) -> Fallible<usize> {
    if let Value::Map(map) = whole {
        return map.place(Lookup::new(index, budget)?).ok_or_else(|| missing(index).into());
    }
    let index = index.integer()?;
    let tip = matches!(whole, Value::Text(_)).then_some(TypeTip::Rebuild);
    let items = whole.items().map_err(|_| whole.is_not(Kind::List, tip)).in_operand(0)?;
    place(index, items.len())
}

/// `whole[index] = value`. A map gains the key if it lacks it.
#[inline(always)]
pub fn set(whole: &mut Value, index: &Value, value: Value, budget: &mut Budget) -> Fallible {
    if let Value::Map(map) = whole {
        let key = Lookup::new(index, budget)?;
        return Edit::of(map, budget)?.insert(key, value, budget);
    }
    if let (Value::List(list), &Value::Integer(index)) = (&*whole, index)
        && index == list.items().len() as i64
    {
        return Err(RunError::Index { index, length: list.items().len() }
            .advised(Advice::tip(RunNote::Grow))
            .into());
    }
    let place = place_of(whole, index, budget)?;
    whole.edit_items(budget)?.change(place, |item| {
        item.set(value);
        Ok(())
    })
}

/// A list or a map whose items may be changed.
pub enum ItemsEdit<'a> {
    List(Edit<'a, List>),
    Map(Edit<'a, Map>),
}

impl ItemsEdit<'_> {
    /// Lets `change` work on the item at `place`.
    #[inline]
    pub fn change<Output>(
        &mut self,
        place: usize,
        change: impl FnOnce(&mut Value) -> Fallible<Output>,
    ) -> Fallible<Output> {
        match self {
            Self::List(list) => list.change(place, change),
            Self::Map(map) => map.change(place, change),
        }
    }
}

impl Value {
    /// The item at a place of a list or a map.
    pub(super) fn at_place(&self, place: usize) -> Option<&Self> {
        match self {
            Self::List(list) => list.items().get(place),
            Self::Map(map) => map.at_place(place),
            _ => None,
        }
    }

    #[inline]
    pub(super) fn edit_items(&mut self, budget: &mut Budget) -> Fallible<ItemsEdit<'_>> {
        match self {
            Self::Map(map) => Edit::of(map, budget).map(ItemsEdit::Map),
            list => list.edit_list(budget).map(ItemsEdit::List),
        }
    }

    /// A failure blames the instruction's first operand.
    #[inline]
    pub(super) fn edit_list(&mut self, budget: &mut Budget) -> Fallible<Edit<'_, List>> {
        match self {
            Self::List(list) => Edit::of(list, budget),
            other => Err(other.is_not(Kind::List, None)).in_operand(0),
        }
    }
}

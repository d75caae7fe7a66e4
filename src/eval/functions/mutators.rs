//! The functions that change a variable. One that fails leaves its items as they were.

use smallvec::SmallVec;

use super::general::{copied, sorted};
use crate::eval::budget::Budget;
use crate::eval::copying::Edit;
use crate::eval::fault::{Fallible, InOperand};
use crate::eval::key::Lookup;
use crate::eval::list::place;
use crate::eval::messages::{Kind, TypeTip};
use crate::eval::operators::order;
use crate::eval::{RunError, Value};
use crate::vocabulary::Mutator;

/// `arguments` are those after the variable. The result is unset if the function gives none.
#[inline(always)]
pub fn apply(
    mutator: Mutator,
    variable: &mut Value,
    arguments: &[Value],
    budget: &mut Budget,
) -> Fallible<Value> {
    match mutator {
        Mutator::Pop => pop(variable, arguments.first(), budget),
        Mutator::Insert => {
            insert(variable, &arguments[0], &arguments[1], budget).map(|()| Value::Unset)
        }
        Mutator::HeapPush => heap_push(variable, &arguments[0], budget).map(|()| Value::Unset),
        Mutator::HeapPop => heap_pop(variable, budget),
        Mutator::Remove => remove(variable, &arguments[0], budget),
    }
}

/// The items of a list that something is to be taken out of.
#[inline(always)]
fn nonempty(list: &Value) -> Fallible<&[Value]> {
    let tip = matches!(list, Value::Map(_)).then_some(TypeTip::Remove);
    let items = list.items().map_err(|_| list.is_not(Kind::List, tip)).in_operand(0)?;
    if items.is_empty() { Err(RunError::NothingToPop).in_operand(0) } else { Ok(items) }
}

#[inline(always)]
fn pop(list: &mut Value, index: Option<&Value>, budget: &mut Budget) -> Fallible<Value> {
    let length = nonempty(list)?.len();
    let index = index.map_or(Ok(-1), Value::integer).in_operand(1)?;
    let place = place(index, length).in_operand(1)?;
    let mut list = list.edit_list(budget)?;
    budget.spend(list.shifted_by_removal(place))?;
    Ok(list.remove(place))
}

fn insert(list: &mut Value, index: &Value, item: &Value, budget: &mut Budget) -> Fallible {
    let tip = matches!(list, Value::Map(_)).then_some(TypeTip::Insert);
    let length = list.items().map_err(|_| list.is_not(Kind::List, tip)).in_operand(0)?.len();
    let place = match index.integer().in_operand(1)? {
        end if end == length as i64 => length,
        index => place(index, length)
            .map_err(|_| RunError::InsertIndex { index, length })
            .in_operand(1)?,
    };
    list.edit_list(budget)?.insert(place, item.clone(), budget)
}

fn remove(map: &mut Value, key: &Value, budget: &mut Budget) -> Fallible<Value> {
    let Value::Map(map) = map else {
        return Err(map.is_not(Kind::Map, Some(TypeTip::Pop))).in_operand(0);
    };
    let key = Lookup::new(key, budget)?;
    Edit::of(map, budget)?.remove(key).in_operand(1)
}

/// Sorts a list that is not in the order of a heap, since a sorted list is in that order.
fn make_heap(value: &mut Value, function: &'static str, budget: &mut Budget) -> Fallible {
    let list = value.as_list().in_operand(0)?;
    let items = if list.is_heap { &[] } else { list.items() };
    for (child, item) in items.iter().enumerate().skip(1) {
        if order(function, item, &items[(child - 1) / 2], budget)?.is_lt() {
            *value = Value::list(sorted(copied(items, budget)?, budget)?)?;
            break;
        }
    }
    Ok(())
}

/// The places in a heap that an item passes, starting with its own. They are all found before anything
/// changes, since a comparison can fail.
type Path = SmallVec<[usize; 32]>;

#[inline(never)]
fn heap_push(heap: &mut Value, item: &Value, budget: &mut Budget) -> Fallible {
    make_heap(heap, "heap_push", budget)?;
    let items = heap.items()?;
    let mut path = Path::from_slice(&[items.len()]);
    while let Some(&child @ 1..) = path.last()
        && let parent = (child - 1) / 2
        && order("heap_push", item, &items[parent], budget)?.is_lt()
    {
        path.push(parent);
    }
    budget.copy::<Value>(1)?;
    let mut heap = heap.edit_list(budget)?;
    heap.push(item.shared())?;
    path.array_windows().for_each(|&[from, to]| heap.swap(from, to));
    heap.is_heap = true;
    Ok(())
}

/// The last item takes the place of the least, and sinks.
#[inline(never)]
fn heap_pop(heap: &mut Value, budget: &mut Budget) -> Fallible<Value> {
    make_heap(heap, "heap_pop", budget)?;
    let items = nonempty(heap)?;
    let last = items.len() - 1;
    let mut is_less = |one: usize, other: usize| -> Fallible<bool> {
        Ok(order("heap_pop", &items[one], &items[other], budget)?.is_lt())
    };
    let mut path = Path::from_slice(&[0]);
    while let Some(left) = path.last().map(|parent| 2 * parent + 1).filter(|&left| left < last) {
        let child = left + usize::from(left + 1 < last && is_less(left + 1, left)?);
        if !is_less(child, last)? {
            break;
        }
        path.push(child);
    }
    let mut heap = heap.edit_list(budget)?;
    heap.swap(0, last);
    let least = heap.remove(last);
    path.array_windows().for_each(|&[from, to]| heap.swap(from, to));
    heap.is_heap = true;
    Ok(least)
}

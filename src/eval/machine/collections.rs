//! The instructions that build and read lists and maps.

use std::rc::Rc;

use super::frame::Frame;
use crate::compile::instruction::{Slot, SlotRun, Triple};
use crate::eval::copying::Collection;
use crate::eval::fault::{Fallible, Fault, InOperand};
use crate::eval::functions::general;
use crate::eval::key::Lookup;
use crate::eval::list::List;
use crate::eval::map::Map;
use crate::eval::messages::{Kind, TypeTip};
use crate::eval::{RunError, Value, items, operators};
use crate::syntax::tree::Arithmetic;

impl Frame<'_> {
    /// The list and the index of `left[right + offset]`, if the list stays where it is.
    #[inline(always)]
    fn listed(&self, &Triple { left, right, .. }: &Triple, offset: i32) -> Option<(&List, i64)> {
        match (self.get(left), self.get(right)) {
            // A sum that wraps round is too far from 0 to be in any list.
            (Value::List(list), &Value::Integer(index)) if !left.is_temporary() => {
                Some((list, index.wrapping_add(offset.into())))
            }
            _ => None,
        }
    }

    /// Does `to = left[right + offset]` if that is a number, a boolean or a list, and returns whether it is.
    #[inline(always)]
    fn index_list(&mut self, slots: &Triple, offset: i32) -> bool {
        let Some((list, index)) = self.listed(slots, offset) else { return false };
        if let Some(item) = list.get(index).and_then(Value::scalar) {
            self.set_scalar(slots.to, item);
        } else if let Some(row) = list.row(index) {
            self.set(slots.to, Value::List(Rc::clone(row)));
        } else {
            return false;
        }
        true
    }

    #[inline(always)]
    pub fn index(&mut self, slots: &Triple) -> Fallible {
        if self.index_list(slots, 0) { Ok(()) } else { self.apart().index_any(slots) }
    }

    #[inline(always)]
    pub fn index_near(&mut self, slots: &Triple, operator: &Arithmetic, offset: &i32) -> Fallible {
        if self.index_list(slots, *offset) {
            return Ok(());
        }
        self.apart().index_any_near(slots, *operator, *offset)
    }

    #[inline(always)]
    pub fn index_twice(&mut self, slots: &Triple, column: &Slot) -> Fallible {
        if let Some((list, index)) = self.listed(slots, 0)
            && let (Some(Value::List(row)), &Value::Integer(column)) =
                (list.get(index), self.get(*column))
            && let Some(item) = row.get(column)
        {
            if let Some(scalar) = item.scalar() {
                self.set_scalar(slots.to, scalar);
                return Ok(());
            } else if let Some(text) = item.shared_if_short() {
                return self.give_result(slots.to, text);
            }
        }
        self.apart().index_any_twice(slots, *column)
    }

    /// Ends an instruction.
    #[inline(always)]
    fn give_result(&mut self, to: Slot, result: Value) -> Fallible {
        self.set(to, result);
        Ok(())
    }

    #[inline(never)]
    fn index_any(&mut self, slots: &Triple) -> Fallible {
        let item = self.item(slots.left, slots.right)?;
        self.give_result(slots.to, item)
    }

    #[inline(always)]
    fn item(&mut self, whole: Slot, index: Slot) -> Fallible<Value> {
        if self.get(whole).is_deferred() {
            let index = self.read(index, 1)?;
            return self.item_at(whole, &index);
        }
        self.with_operands([whole, index], |[whole, index], budget| {
            items::item(whole, index, 0, budget)
        })
    }

    fn item_at(&mut self, whole: Slot, index: &Value) -> Fallible<Value> {
        let value = &self.stack[whole.address(self.base)];
        if value.is_deferred()
            && let Some(item) = items::deferred_item(value, index, self.budget)?
        {
            self.use_up(whole);
            return Ok(item);
        }
        self.with_operands([whole], |[whole], budget| items::item(whole, index, 0, budget))
    }

    #[inline(never)]
    fn index_any_near(&mut self, slots: &Triple, operator: Arithmetic, offset: i32) -> Fallible {
        let written =
            Value::Integer(if operator == Arithmetic::Add { offset } else { -offset }.into());
        let mut index = self.read(slots.right, 1)?;
        operators::apply(operator, &mut index, &written, self.budget).in_operand(1)?;
        let item = self.item_at(slots.left, &index)?;
        self.give_result(slots.to, item)
    }

    #[inline(never)]
    fn index_any_twice(&mut self, slots: &Triple, column: Slot) -> Fallible {
        let [whole, index, key] =
            [slots.left, slots.right, column].map(|slot| &self.stack[slot.address(self.base)]);
        // A row of a list needs no share while it is looked at.
        if let (Value::List(list), &Value::Integer(index), true) = (whole, index, key.is_usable())
            && let Some(row) = list.reach(index)
        {
            let item = items::item(row, key, 2, self.budget)?;
            self.use_up(slots.left);
            self.use_up(column);
            return self.give_result(slots.to, item);
        }
        self.index_in_two_steps(slots, column)
    }

    #[inline(never)]
    fn index_in_two_steps(&mut self, slots: &Triple, column: Slot) -> Fallible {
        let row = self.item(slots.left, slots.right)?;
        let item = items::item(&row, &self.read(column, 3)?, 2, self.budget)?;
        self.give_result(slots.to, item)
    }

    #[inline(never)]
    pub fn get_or(&mut self, &Triple { to, left, right }: &Triple, otherwise: Slot) -> Fallible {
        self.budget.spend(1)?;
        let value = self
            .with_operands([left, right, otherwise], |[map, key, otherwise], budget| {
                general::get(map, key, otherwise, budget)
            })?;
        self.give_result(to, value)
    }

    #[inline(never)]
    pub fn list(&mut self, to: Slot, items: SlotRun) -> Fallible {
        self.budget.copy::<Value>(items.count as usize)?;
        let list = List::of(self.restored(items)?.iter_mut().map(std::mem::take))?;
        self.give_result(to, Value::List(list))
    }

    #[inline(never)]
    pub fn map(&mut self, to: Slot, items: SlotRun) -> Fallible {
        self.budget.copy::<Map>(1)?;
        self.restored(items)?;
        let mut map = Map::new();
        for pair in self.stack[items.addresses(self.base)].as_chunks_mut::<2>().0 {
            let [key, value] = std::mem::take(pair);
            map.insert(Lookup::new(&key, self.budget)?, value, self.budget)?;
        }
        self.give_result(to, map.into())
    }

    #[inline(never)]
    pub fn unpack(&mut self, from: Slot, to: SlotRun) -> Fallible {
        let value = self.read(from, 0)?;
        let slots = &mut self.stack[to.addresses(self.base)];
        let list = match &value {
            Value::List(list) if list.items().len() == slots.len() => list,
            _ => return Err(cannot_unpack(&value, slots.len())),
        };
        for (place, (slot, item)) in slots.iter_mut().zip(list.items()).enumerate() {
            list.sharing().lead_to(item, place);
            slot.set(item.shared());
        }
        value.discard();
        self.budget.spend(slots.len())
    }
}

#[cold]
fn cannot_unpack(value: &Value, names: usize) -> Fault {
    match value.items() {
        Ok(items) => {
            RunError::Unpacking { names, found: value.described(), items: items.len() }.into()
        }
        Err(_) => value.is_not(Kind::List, Some(TypeTip::Unpack)).into(),
    }
}

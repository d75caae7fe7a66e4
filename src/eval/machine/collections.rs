//! The instructions that build and read lists and maps.

use super::frame::{self, Frame};
use crate::compile::instruction::{Slot, SlotRun, Triple};
use crate::eval::copying::Collection;
use crate::eval::fault::{Fallible, InOperand};
use crate::eval::functions::general;
use crate::eval::key::Lookup;
use crate::eval::map::Map;
use crate::eval::messages::{Kind, TypeTip};
use crate::eval::{RunError, Value, items, operators};
use crate::syntax::tree::Arithmetic;

impl Frame<'_> {
    /// `left[right + offset]`, if it is in a list that stays where it is. A sum that wraps round is
    /// too far from 0 to be in any.
    #[inline(always)]
    fn listed(&self, Triple { left, right, .. }: Triple, offset: i32) -> Option<&Value> {
        match (self.get(left), self.get(right)) {
            (Value::List(list), &Value::Integer(index)) if !left.is_temporary() => {
                list.get(index.wrapping_add(offset.into()))
            }
            _ => None,
        }
    }

    #[inline(always)]
    pub fn index(&mut self, slots: Triple) -> Fallible {
        if let Some(&Value::Integer(item)) = self.listed(slots, 0) {
            self.set_integer(slots.to, item);
            return Ok(());
        }
        self.apart().index_any(slots.to, slots.left, slots.right)
    }

    #[inline(always)]
    pub fn index_near(&mut self, slots: Triple, operator: Arithmetic, offset: i32) -> Fallible {
        if let Some(&Value::Integer(item)) = self.listed(slots, offset) {
            self.set_integer(slots.to, item);
            return Ok(());
        }
        self.apart().index_any_near(slots, operator, offset)
    }

    #[inline(always)]
    pub fn index_twice(&mut self, slots: Triple, column: Slot) -> Fallible {
        if let (Some(Value::List(row)), &Value::Integer(column)) =
            (self.listed(slots, 0), self.get(column))
            && let Some(&Value::Integer(item)) = row.get(column)
        {
            self.set_integer(slots.to, item);
            return Ok(());
        }
        self.apart().index_any_twice(slots.to, slots.left, slots.right, column)
    }

    /// A map that stays where it is, and a key that is a number.
    #[inline(always)]
    fn keyed_by_number(&self, map: Slot, key: Slot) -> Option<(&Map, i64)> {
        match (self.get(map), self.get(key)) {
            (Value::Map(own), &Value::Integer(key)) if !map.is_temporary() => Some((own, key)),
            _ => None,
        }
    }

    #[cold]
    #[inline(never)]
    fn index_any(mut self, to: Slot, left: Slot, right: Slot) -> Fallible {
        if let Some((map, key)) = self.keyed_by_number(left, right)
            && let Some(&Value::Integer(number)) = map.at_number(key)
        {
            self.set_integer(to, number);
            return Ok(());
        }
        let item = self.item(left, right)?;
        frame::put(self.get_mut(to), item);
        Ok(())
    }

    #[inline]
    fn item(&mut self, left: Slot, right: Slot) -> Fallible<Value> {
        self.require_set(left)?;
        let index = self.read(right, 1)?;
        self.item_at(left, &index)
    }

    #[inline]
    fn item_at(&mut self, whole: Slot, index: &Value) -> Fallible<Value> {
        let value = &self.stack[whole.address(self.base)];
        if value.is_deferred()
            && let Some(item) = items::deferred_item(value, index, self.budget)?
        {
            if whole.is_temporary() {
                *self.get_mut(whole) = Value::Unset;
            }
            return Ok(item);
        }
        items::item(&self.read(whole, 0)?, index, 0, self.budget)
    }

    #[cold]
    #[inline(never)]
    fn index_any_near(mut self, slots: Triple, operator: Arithmetic, offset: i32) -> Fallible {
        let written = if operator == Arithmetic::Add { offset } else { -offset };
        let mut index = self.read(slots.right, 1)?;
        operators::apply(operator, &mut index, &Value::Integer(written.into()), self.budget)
            .in_operand(1)?;
        *self.get_mut(slots.to) = self.item_at(slots.left, &index)?;
        Ok(())
    }

    #[inline(never)]
    pub fn get_or(mut self, Triple { to, left, right }: Triple, otherwise: Slot) -> Fallible {
        self.budget.spend(1)?;
        if let Some((map, key)) = self.keyed_by_number(left, right)
            && let fallback @ Value::Integer(_) = self.get(otherwise)
            && let &Value::Integer(number) = map.at_number(key).unwrap_or(fallback)
        {
            self.set_integer(to, number);
            return Ok(());
        }
        let map = self.read(left, 0)?;
        let key = self.read(right, 1)?;
        let otherwise = self.read(otherwise, 2)?;
        let value = general::get(&map, &key, &otherwise, self.budget)?;
        frame::put(self.get_mut(to), value);
        Ok(())
    }

    #[cold]
    #[inline(never)]
    fn index_any_twice(mut self, to: Slot, left: Slot, right: Slot, column: Slot) -> Fallible {
        let row = self.item(left, right)?;
        *self.get_mut(to) = items::item(&row, &self.read(column, 3)?, 2, self.budget)?;
        Ok(())
    }

    #[inline(never)]
    pub fn list(mut self, items: SlotRun) -> Fallible {
        self.budget.copy::<Value>(items.count as usize)?;
        let values = self.restored(items)?.iter_mut().map(std::mem::take).collect();
        *self.get_mut(items.first) = Value::list(values)?;
        Ok(())
    }

    #[inline(never)]
    pub fn map(mut self, items: SlotRun) -> Fallible {
        self.budget.copy::<Map>(1)?;
        self.restored(items)?;
        let mut map = Map::new();
        for pair in self.stack[items.addresses(self.base)].as_chunks_mut::<2>().0 {
            let [key, value] = std::mem::take(pair);
            map.insert(Lookup::new(&key, self.budget)?, value, self.budget)?;
        }
        *self.get_mut(items.first) = map.into();
        Ok(())
    }

    #[inline(never)]
    pub fn unpack(mut self, from: Slot, to: SlotRun) -> Fallible {
        let list = self.read(from, 0)?;
        let own = list.as_list().map_err(|_| list.is_not(Kind::List, Some(TypeTip::Unpack)))?;
        let items = own.items();
        let names = to.count as usize;
        if items.len() != names {
            return Err(
                RunError::Unpacking { names, found: list.described(), items: items.len() }.into()
            );
        }
        items.iter().enumerate().for_each(|(place, item)| own.sharing().lead_to(item, place));
        self.stack[to.addresses(self.base)].clone_from_slice(items);
        self.budget.spend(names)
    }
}

//! The instructions that build, read and change lists and maps.

use std::rc::Rc;

use super::frame::{self, Frame};
use crate::compile::instruction::{Slot, SlotRun, Triple};
use crate::eval::budget::Budget;
use crate::eval::fault::{Blame, Fallible, InOperand};
use crate::eval::functions::general;
use crate::eval::key::Lookup;
use crate::eval::map::Map;
use crate::eval::messages::{Kind, TypeTip};
use crate::eval::{RunError, Value, items, operators};
use crate::syntax::tree::Arithmetic;
use crate::vocabulary::Taking;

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
        let item = items::item(&self.read(left, 0)?, &self.read(right, 1)?, 0, self.budget)?;
        frame::put(self.get_mut(to), item);
        Ok(())
    }

    #[cold]
    #[inline(never)]
    fn index_any_near(mut self, slots: Triple, operator: Arithmetic, offset: i32) -> Fallible {
        let written = if operator == Arithmetic::Add { offset } else { -offset };
        let mut index = self.read(slots.right, 1)?;
        operators::apply(operator, &mut index, &Value::Integer(written.into()), self.budget)
            .in_operand(1)?;
        *self.get_mut(slots.to) = items::item(&self.read(slots.left, 0)?, &index, 0, self.budget)?;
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
        let row = items::item(&self.read(left, 0)?, &self.read(right, 1)?, 0, self.budget)?;
        *self.get_mut(to) = items::item(&row, &self.read(column, 3)?, 2, self.budget)?;
        Ok(())
    }

    #[inline(never)]
    pub fn list(mut self, items: SlotRun) -> Fallible {
        self.budget.copy::<Value>(items.count as usize)?;
        let values =
            self.stack[items.addresses(self.base)].iter_mut().map(std::mem::take).collect();
        *self.get_mut(items.first) = Value::list(values)?;
        Ok(())
    }

    #[inline(never)]
    pub fn map(mut self, items: SlotRun) -> Fallible {
        self.budget.copy::<Map>(1)?;
        let mut map = Map::new();
        for pair in self.stack[items.addresses(self.base)].as_chunks_mut::<2>().0 {
            let [key, value] = std::mem::take(pair);
            map.insert(Lookup::new(&key, self.budget)?, value, self.budget)?;
        }
        *self.get_mut(items.first) = Value::Map(Rc::new(map));
        Ok(())
    }

    #[inline(never)]
    pub fn unpack(mut self, from: Slot, to: SlotRun) -> Fallible {
        let list = self.read(from, 0)?;
        let items = list.items().map_err(|_| list.is_not(Kind::List, Some(TypeTip::Unpack)))?;
        let names = to.count as usize;
        if items.len() != names {
            return Err(
                RunError::Unpacking { names, found: list.described(), items: items.len() }.into()
            );
        }
        self.stack[to.addresses(self.base)].clone_from_slice(items);
        self.budget.spend(names)
    }

    #[inline(always)]
    pub fn store(
        &mut self,
        variable: Slot,
        path: SlotRun,
        operator: Option<Arithmetic>,
        value: Slot,
    ) -> Fallible {
        if let Value::Integer(number) = *self.get(value)
            && let Some(item) = self.integer_at(variable, path)
        {
            let result = match operator {
                None => Some(number),
                Some(Arithmetic::Add) => item.checked_add(number),
                Some(Arithmetic::Subtract) => item.checked_sub(number),
                Some(_) => None,
            };
            if let Some(result) = result {
                *item = result;
                return Ok(());
            }
        }
        self.apart().store_any(variable, path, operator, value)
    }

    /// The number at one or two indices into a list, or at a key of a map, if nobody shares it.
    #[inline(always)]
    fn integer_at(&mut self, variable: Slot, path: SlotRun) -> Option<&mut i64> {
        let first = path.first.address(self.base);
        let Value::Integer(index) = self.stack[first] else { return None };
        if path.count == 1 {
            return match self.get_mut(variable) {
                Value::List(list) => Rc::get_mut(list)?.integer_mut(index),
                Value::Map(map) => Rc::get_mut(map)?.integer_mut(index),
                _ => None,
            };
        }
        let (2, &Value::Integer(column)) = (path.count, &self.stack[first + 1]) else {
            return None;
        };
        let Value::List(list) = self.get_mut(variable) else { return None };
        Rc::get_mut(list)?.cell_mut(index, column)
    }

    #[cold]
    #[inline(never)]
    fn store_any(
        mut self,
        variable: Slot,
        path: SlotRun,
        operator: Option<Arithmetic>,
        value: Slot,
    ) -> Fallible {
        let value = self.read(value, 1)?;
        if let (None, 1) = (operator, path.count) {
            return self.change(variable, path, |whole, path, budget| {
                items::set(whole, &path[0], value, budget)
            });
        }
        self.change(variable, path, |root, path, budget| match (operator, path.split_last()) {
            (None, Some((last, path))) => items::change_at(root, path, budget, |whole, budget| {
                items::set(whole, last, value, budget)
            }),
            (Some(operator), _) => items::change_at(root, path, budget, |item, budget| {
                operators::apply(operator, item, &value, budget)
            }),
            (None, None) => unreachable!("a store has an index"),
        })
    }

    #[inline(never)]
    pub fn take(mut self, taking: Taking, variable: Slot, path: SlotRun) -> Fallible {
        let taken =
            self.change(variable, path, |root, path, budget| match (taking, path.split_last()) {
                (Taking::Remove, Some((key, path))) => {
                    items::change_at(root, path, budget, |map, budget| {
                        items::remove(map, key, budget)
                    })
                }
                _ => items::change_at(root, path, budget, items::pop),
            })?;
        *self.get_mut(path.first) = taken;
        Ok(())
    }

    /// Lets `change` work on a variable, given the values of `path`.
    #[inline(always)]
    fn change<Output>(
        &mut self,
        variable: Slot,
        path: SlotRun,
        change: impl FnOnce(&mut Value, &[Value], &mut Budget) -> Fallible<Output>,
    ) -> Fallible<Output> {
        // A lone index may be any slot, even the variable itself.
        if path.count == 1 {
            let index = self.read(path.first, 0).map_err(|fault| fault.blaming(Blame::Whole))?;
            return change(&mut self.stack[variable.address(self.base)], &[index], self.budget);
        }
        let mut root = std::mem::take(self.get_mut(variable));
        let indices = &mut self.stack[path.addresses(self.base)];
        let output = change(&mut root, indices, self.budget);
        if path.first.is_temporary() {
            frame::clear(indices);
        }
        *self.get_mut(variable) = root;
        output
    }
}

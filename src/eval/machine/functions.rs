//! The instructions that call a built-in function without leaving the loop. Answers do little else
//! between their moves.

use std::rc::Rc;

use super::frame::{self, Frame};
use crate::compile::instruction::{Part, Slot, SlotRun};
use crate::eval::Value;
use crate::eval::access::{Access, Target};
use crate::eval::fault::{Fallible, InOperand};
use crate::eval::functions::board::{Query, refuse_list};
use crate::eval::functions::edits::BoardEdit;
use crate::eval::functions::general;
use crate::eval::functions::listing::Listing;
use crate::vocabulary::{BoardFunction, EditFunction, Function, GeneralFunction};

impl Frame<'_> {
    #[inline(always)]
    pub fn length(&mut self, to: Slot, whole: Slot) -> Fallible {
        self.budget.spend(1)?;
        match self.get(whole) {
            Value::List(list) if !whole.is_temporary() => {
                self.set_integer(to, list.items().len() as i64)
            }
            _ => self.apart().length_of_any(to, whole)?,
        }
        Ok(())
    }

    /// An old version knows its length, and so needs no copy.
    #[inline(never)]
    fn length_of_any(&mut self, to: Slot, whole: Slot) -> Fallible {
        let value = self.get(whole);
        let length = match value.length().or_else(|| Some(value.old_version()?.length)) {
            Some(length) => length.into(),
            None => general::evaluate(GeneralFunction::Len, &[self.read(whole, 0)?], self.budget)?,
        };
        self.use_up(whole);
        self.set(to, length);
        Ok(())
    }

    #[inline(always)]
    pub fn compute(&mut self, function: GeneralFunction, run: SlotRun) -> Fallible {
        use GeneralFunction::{Abs, Max, Min};
        match (function, &mut self.stack[run.addresses(self.base)]) {
            (Abs, [Value::Integer(number)]) if *number != i64::MIN => *number = number.abs(),
            (Min, [Value::Integer(one), Value::Integer(other)]) => *one = (*one).min(*other),
            (Max, [Value::Integer(one), Value::Integer(other)]) => *one = (*one).max(*other),
            _ => return self.apart().compute_any(function, run),
        }
        self.budget.spend(1)
    }

    #[inline(never)]
    fn compute_any(&mut self, function: GeneralFunction, run: SlotRun) -> Fallible {
        self.budget.spend(1)?;
        if function == GeneralFunction::Reversed
            && let Value::List(list) = &mut self.stack[run.first.address(self.base)]
            && let Some(list) = Rc::get_mut(list)
        {
            // It costs the same steps as a copy, so that they do not depend on who holds the list.
            self.budget.copy::<Value>(list.items().len())?;
            list.reverse();
            return Ok(());
        }
        self.restored(run)?;
        let arguments = &self.stack[run.addresses(self.base)];
        let result =
            self.budget.metered(|budget| general::evaluate(function, arguments, budget))?;
        self.replace_arguments(run, result);
        Ok(())
    }

    /// Returns false, and does nothing, if `function` needs more than the board that there is, or refuses
    /// a puzzle's move.
    #[inline(never)]
    pub fn query(
        &mut self,
        function: Function,
        run: SlotRun,
        access: &mut Access,
    ) -> Fallible<bool> {
        match function {
            Function::Edit(function) => self.edit(function, run, access),
            Function::Board(part @ (BoardFunction::Height | BoardFunction::Top))
                if let Value::Integer(argument) = self.get_mut(run.first)
                    && let Some(answer) = access.number_of_stack(part, *argument) =>
            {
                *argument = answer;
                self.budget.spend(1).map(|()| true)
            }
            _ => self.query_any(function, run, access),
        }
    }

    #[inline(never)]
    fn edit(
        &mut self,
        function: EditFunction,
        run: SlotRun,
        access: &mut Access,
    ) -> Fallible<bool> {
        let Target::Draft(draft) = &mut access.target else { return Ok(false) };
        self.restored(run)?;
        let arguments = &self.stack[run.addresses(self.base)];
        let edit = BoardEdit {
            draft,
            values: access.values,
            budget: self.budget,
            refusal: &mut access.refusal,
        };
        let Some(result) = edit.apply(function, arguments)? else { return Ok(false) };
        self.replace_arguments(run, result);
        Ok(true)
    }

    #[inline(never)]
    fn query_any(
        &mut self,
        function: Function,
        run: SlotRun,
        access: &mut Access,
    ) -> Fallible<bool> {
        self.restored(run)?;
        let arguments = &self.stack[run.addresses(self.base)];
        refuse_list(function, arguments)?;
        let Some(view) = access.view().filter(|_| function.is_query()) else { return Ok(false) };
        let query = Query { view, arguments, budget: self.budget };
        if access.is_puzzles()
            && let Some(refusal) = query.refusal(function)?
        {
            access.refusal = Some(refusal);
            return Ok(false);
        }
        let result = query.evaluate(function)?;
        self.replace_arguments(run, result);
        Ok(true)
    }

    /// Returns false, and does nothing, if it needs a game and there is none.
    #[inline(never)]
    pub fn select(
        &mut self,
        function: Function,
        depth: u8,
        part: Part,
        run: SlotRun,
        access: &Access,
    ) -> Fallible<bool> {
        self.restored(run)?;
        let values = &self.stack[run.addresses(self.base)];
        let (arguments, indices) = values.split_at(values.len() - usize::from(depth));
        let listing = match (function, access.view()) {
            (Function::General(function), _) => {
                Listing::Map(arguments[0].map().in_operand(0)?, function)
            }
            (_, Some(view)) => Query { view, arguments, budget: self.budget }.listing(function)?,
            (_, None) => return Ok(false),
        };
        self.budget.spend(1)?;
        if part != Part::Argument {
            let result = self
                .budget
                .metered(|budget| listing.select(indices, arguments.len(), part, budget))?;
            self.replace_arguments(run, result);
        }
        Ok(true)
    }

    #[inline(always)]
    pub fn replace_arguments(&mut self, run: SlotRun, result: Value) {
        frame::clear_each(&mut self.stack[run.addresses(self.base)]);
        self.set(run.first, result);
    }
}

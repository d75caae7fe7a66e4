//! The built-in functions.

mod board;
mod general;

use super::fault::Fallible;
use super::{Evaluator, Value};
use crate::vocabulary::Function;

impl Evaluator<'_> {
    /// The compiler has checked the number of arguments.
    pub(super) fn evaluate(&mut self, function: Function, arguments: &[Value]) -> Fallible<Value> {
        self.session.budget.spend(1)?;
        if function == Function::Solved {
            return Ok(Value::Boolean(self.is_solved()?));
        }
        if !function.reads_board() {
            return general::evaluate(
                function,
                arguments,
                &mut self.session.budget,
                &mut self.session.random,
            );
        }
        let (table, budget) = self.table_with_budget(function.puzzle())?;
        board::evaluate(function, arguments, &table.game, budget)
    }
}

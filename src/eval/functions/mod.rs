//! The built-in functions.

mod board;
mod general;

use board::Query;

use super::fault::Fallible;
use super::{Evaluator, Value};
use crate::engine::Puzzle;
use crate::vocabulary::Function;

impl Evaluator<'_> {
    /// The compiler has checked the number of arguments.
    pub(super) fn evaluate(&mut self, function: Function, arguments: &[Value]) -> Fallible<Value> {
        self.session.budget.spend(1)?;
        match function {
            Function::Solved => self.solved().map(Value::Boolean),
            Function::Pop => unreachable!("`pop` compiles to an instruction of its own"),
            Function::Board(function) => self.query(None, arguments)?.board(function),
            Function::Balls(function) => {
                self.query(Some(Puzzle::Balls), arguments)?.balls(function)
            }
            Function::Blocks(function) => {
                self.query(Some(Puzzle::Blocks), arguments)?.blocks(function)
            }
            Function::General(function) => {
                let session = &mut *self.session;
                general::evaluate(function, arguments, &mut session.budget, &mut session.random)
            }
        }
    }

    /// `practice` is the puzzle to set up if there is no board.
    #[inline]
    fn query<'a>(
        &'a mut self,
        practice: Option<Puzzle>,
        arguments: &'a [Value],
    ) -> Fallible<Query<'a>> {
        let (table, budget) = self.table_with_budget(practice)?;
        Ok(Query { game: &table.game, arguments, budget })
    }
}

//! The bodies of the built-in functions, which `vocabulary/builtins.rs` declares.

pub(super) mod board;
pub(super) mod general;

use board::Query;

use super::fault::{Fallible, InOperand};
use super::{Evaluator, RunError, Value};
use crate::engine::Puzzle;
use crate::vocabulary::{ChanceFunction, Function, RunFunction};

impl Evaluator<'_> {
    /// The compiler has checked the number of arguments.
    pub(super) fn evaluate(&mut self, function: Function, arguments: &[Value]) -> Fallible<Value> {
        self.session.budget.spend(1)?;
        match function {
            Function::Run(RunFunction::Solved) => self.solved().map(Value::Boolean),
            Function::Run(RunFunction::Printed) => {
                self.session.printed.lines(&mut self.session.budget)
            }
            Function::Take(_) | Function::General(_) => {
                unreachable!("the machine has instructions for these")
            }
            Function::Run(RunFunction::Solvable) => self.is_solvable().map(Value::Boolean),
            Function::Run(RunFunction::Shortest) => self.shortest().map(Value::Integer),
            Function::Chance(function) => self.draw(function, arguments),
            Function::Board(function) => self.query(None, arguments)?.board(function),
            Function::Balls(function) => {
                self.query(Some(Puzzle::Balls), arguments)?.balls(function)
            }
            Function::Blocks(function) => {
                self.query(Some(Puzzle::Blocks), arguments)?.blocks(function)
            }
        }
    }

    fn draw(&mut self, function: ChanceFunction, arguments: &[Value]) -> Fallible<Value> {
        match function {
            ChanceFunction::Random => {
                let low = arguments[0].integer().in_operand(0)?;
                let high = arguments[1].integer().in_operand(1)?;
                if low > high {
                    return Err(RunError::EmptyRange { high }).in_operand(1);
                }
                Ok(Value::Integer(self.session.random.between(low, high)))
            }
            ChanceFunction::Shuffled => {
                let items = arguments[0].items().in_operand(0)?;
                let mut items = general::copied(items, &mut self.session.budget)?;
                self.session.random.shuffle(&mut items);
                Value::list(items)
            }
        }
    }

    /// The machine makes its own queries once there is a board. `practice` is the one to set up.
    fn query<'a>(
        &'a mut self,
        practice: Option<Puzzle>,
        arguments: &'a [Value],
    ) -> Fallible<Query<'a>> {
        let (state, budget) = self.state_with_budget(practice)?;
        Ok(Query { game: &state.game, arguments, budget })
    }
}

//! The bodies of the built-in functions, which `vocabulary/builtins.rs` declares.

pub(super) mod board;
pub(super) mod edits;
pub(super) mod general;
pub(super) mod listing;
pub(super) mod mutators;

use super::fault::{Fallible, InOperand};
use super::{Evaluator, RunError, Value};
use crate::engine::Puzzle;
use crate::vocabulary::{ChanceFunction, Function, RunFunction};

impl Evaluator<'_> {
    /// The compiler has checked the number of arguments.
    pub(super) fn evaluate(&mut self, function: Function, arguments: &[Value]) -> Fallible<Value> {
        self.session.budget.spend(1)?;
        match function {
            Function::Run(RunFunction::Solved) => self.solved().map(Value::from),
            Function::Run(RunFunction::Printed) => {
                self.session.printed.lines(&mut self.session.budget)
            }
            Function::Run(RunFunction::Solvable) => {
                self.as_for_player(Self::is_solvable).map(Value::from)
            }
            Function::Run(RunFunction::Shortest) => {
                self.as_for_player(Self::shortest).map(Value::Integer)
            }
            Function::Run(RunFunction::Legal) => self.as_for_player(Self::legal),
            Function::Chance(function) => self.draw(function, arguments),
            _ => unreachable!("the machine works {function:?} out itself"),
        }
    }

    fn legal(&mut self) -> Fallible<Value> {
        let moves = self.legal_moves()?;
        let (state, budget) = self.state_with_budget(None)?;
        let lists =
            moves.iter().map(|&next| listing::of_move(&state.game.board().written(next), budget));
        Value::list(lists.collect::<Fallible<_>>()?)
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

    /// Sets up the practice board that suits a function which looks at the board.
    pub(super) fn set_up_practice_for(&mut self, function: Function) -> Fallible {
        let puzzle = if let Function::Balls(_) = function { Puzzle::Balls } else { Puzzle::Blocks };
        self.state_with_budget(Some(puzzle)).map(drop)
    }
}

//! Looks at the board without leaving the loop, since answers do little else between their moves.

use super::frame::{self, Frame};
use crate::compile::program::SlotRun;
use crate::engine::Game;
use crate::eval::fault::Fallible;
use crate::eval::functions::board::Query;
use crate::vocabulary::Function;

impl Frame<'_> {
    /// Returns false, and does nothing, unless there is a game and `function` needs only that.
    #[inline(never)]
    pub fn query(self, function: Function, run: SlotRun, game: &Option<&Game>) -> Fallible<bool> {
        let Some(game) = game else { return Ok(false) };
        let Self { stack, base, budget } = self;
        let query = Query { game, arguments: &stack[run.addresses(base)], budget };
        let value = match function {
            Function::Board(function) => query.paid()?.board(function),
            Function::Balls(function) => query.paid()?.balls(function),
            Function::Blocks(function) => query.paid()?.blocks(function),
            _ => return Ok(false),
        }?;
        frame::clear(&mut stack[run.addresses(base)]);
        frame::put(&mut stack[run.first.address(base)], value);
        Ok(true)
    }
}

//! Hints that always end at the goal.
//!
//! Planning afresh after every move could go round in circles, since a plan from the next position
//! need not be shorter. So a hint continues an earlier plan that the history has followed. The
//! places where such a plan may start are the history's length with its low bits cleared, coarsest
//! first. A place is only ever replaced by one that lasts longer, so at last one outlasts its plan.
//! This needs no memory, and holds even when every hint comes from a new process.

use std::rc::Rc;

use super::{Effort, Plan, PlanError, Task, Unplanned, balls, blocks, classic, discs, plan, water};
use crate::engine::{Board, Forms, Game, Move, Puzzle, WrittenMove};
use crate::supervision::Supervisor;
use crate::text::Message;
use crate::vocabulary::Method;

/// Gives hints, and keeps the plan behind the last one to save making it again.
#[derive(Clone, Debug, Default)]
pub struct Guide(Option<Rc<Route>>);

/// A plan from an earlier position of the game.
#[derive(Debug)]
struct Route {
    /// The moves that led to its start.
    before: Vec<Move>,
    plan: Plan,
}

/// The next move, and why.
#[derive(Debug)]
pub struct Hint {
    /// The move.
    pub next: WrittenMove,
    /// What it is for.
    pub purpose: Message,
    /// The moves that the plan has left, this one included.
    pub left: usize,
}

impl Guide {
    /// The next move of a good plan, unless the goal holds.
    pub fn hint(
        &mut self,
        game: &Game,
        allowed: Forms,
        supervisor: &Supervisor,
    ) -> Result<Option<Hint>, Unplanned> {
        if game.is_solved() == Some(true) {
            return Ok(None);
        }
        let known = self.0.take().filter(|route| route.rest(game).is_some());
        let route = known.map_or_else(|| find_route(game, allowed, supervisor).map(Rc::new), Ok)?;
        let hint = route.rest(game).map(|rest| Hint {
            next: game.board().written(rest[0]),
            purpose: purpose(game.board(), rest),
            left: rest.len(),
        });
        self.0 = Some(route);
        Ok(hint)
    }
}

impl Route {
    /// The moves still to play, if the game has kept to this route.
    fn rest(&self, game: &Game) -> Option<&[Move]> {
        let played = game.history().strip_prefix(self.before.as_slice())?;
        self.plan.moves.strip_prefix(played).filter(|rest| !rest.is_empty())
    }
}

fn find_route(game: &Game, allowed: Forms, supervisor: &Supervisor) -> Result<Route, Unplanned> {
    let length = game.history().len();
    let route_from = |start: usize| {
        let mut earlier = game.clone();
        (start..length)
            .try_for_each(|_| earlier.undo().map(drop))
            .map_err(|_| PlanError::Faulty)?;
        let plan = plan(Task::of(&earlier, allowed), Method::Best, Effort::DEFAULT, supervisor)?;
        Ok(Route { before: earlier.history().to_vec(), plan })
    };
    for bit in (0..usize::BITS).rev().filter(|bit| length >> bit & 1 == 1) {
        match route_from((length >> bit << bit) ^ (1 << bit)) {
            Ok(route) if route.rest(game).is_some() => return Ok(route),
            Err(Unplanned::Interrupted) => return Err(Unplanned::Interrupted),
            _ => {}
        }
    }
    route_from(length)
}

/// Why the first of `moves` is made.
fn purpose(board: &Board, moves: &[Move]) -> Message {
    match board.puzzle() {
        Puzzle::Blocks => blocks::purpose(moves).into(),
        Puzzle::Balls => balls::purpose(board, moves).into(),
        Puzzle::Water => water::purpose(board, moves[0]).into(),
        Puzzle::Classic => classic::purpose(board, moves).into(),
        Puzzle::Discs => discs::purpose(board, moves).into(),
    }
}

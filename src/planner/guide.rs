//! Hints that always end at the goal.
//!
//! Planning afresh after every move could go round in circles, since a plan from the next position
//! need not be shorter. So a hint continues an earlier plan that the history has followed. The
//! places where such a plan may start are the history's length with its low bits cleared, coarsest
//! first. A place is only ever replaced by one that lasts longer, so at last one outlasts its plan.
//! This needs no memory, and holds even when every hint comes from a new process.

use std::fmt;
use std::rc::Rc;

use super::{Effort, Plan, PlanError, Task, Watch, plan};
use crate::engine::{Board, Forms, Game, Move};
use crate::vocabulary::Method;
use crate::wording::count;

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
pub struct Hint {
    next: Move,
    reason: String,
    left: usize,
}

impl Guide {
    /// The next move of a good plan, unless the goal holds.
    pub fn hint(
        &mut self,
        game: &Game,
        allowed: Forms,
        watch: &dyn Watch,
    ) -> Result<Option<Hint>, PlanError> {
        if game.is_solved() == Some(true) {
            return Ok(None);
        }
        let known = self.0.take().filter(|route| route.rest(game).is_some());
        let route = known.map_or_else(|| find_route(game, allowed, watch).map(Rc::new), Ok)?;
        let hint = route.rest(game).map(|rest| Hint {
            next: rest[0],
            reason: reason(game.board(), rest),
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

fn find_route(game: &Game, allowed: Forms, watch: &dyn Watch) -> Result<Route, PlanError> {
    let length = game.history().len();
    let route_from = |start: usize| {
        let mut earlier = game.clone();
        (start..length)
            .try_for_each(|_| earlier.undo().map(drop))
            .map_err(|_| PlanError::Faulty)?;
        let plan = plan(Task::of(&earlier, allowed), Method::Best, Effort::DEFAULT, watch)?;
        Ok(Route { before: earlier.history().to_vec(), plan })
    };
    for bit in (0..usize::BITS).rev().filter(|bit| length >> bit & 1 == 1) {
        match route_from((length >> bit << bit) ^ (1 << bit)) {
            Ok(route) if route.rest(game).is_some() => return Ok(route),
            Err(PlanError::Interrupted) => return Err(PlanError::Interrupted),
            _ => {}
        }
    }
    route_from(length)
}

fn reason(board: &Board, moves: &[Move]) -> String {
    let (next, later) = (moves[0], &moves[1..]);
    match board {
        Board::Blocks(_) if later.iter().any(|other| other.source == next.source) => {
            format!("block {} gets out of the way for now", next.source)
        }
        Board::Blocks(_) => {
            format!("this is the last time that block {} has to be picked up", next.source)
        }
        Board::Balls(_) => {
            let source = &board.rows()[next.source as usize];
            let mut from_top = source.iter().rev().map(|&ball| board.label(ball).clipped());
            let ball = format!("the `{}` ball", from_top.next().unwrap_or_default());
            match (stays(next, later), from_top.next()) {
                (true, _) => format!("{ball} reaches its final place"),
                (false, Some(under)) => {
                    format!("{ball} waits there, which uncovers a `{under}` and makes room")
                }
                (false, None) => {
                    format!("{ball} waits there, which empties peg {}", next.numbers().0)
                }
            }
        }
    }
}

/// Whether no later move lifts the ball that `first` puts down.
fn stays(first: Move, later: &[Move]) -> bool {
    let mut cover = 0_i64;
    later.iter().all(|other| {
        cover += i64::from(other.target == first.target) - i64::from(other.source == first.target);
        cover >= 0
    })
}

/// The move as a statement, with the reason as its comment, so that it can be pasted.
impl fmt::Display for Hint {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}  # {}; {} to go", self.next, self.reason, count(self.left, "move"))
    }
}

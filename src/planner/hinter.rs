//! Hints that cost about one plan, and end at the goal wherever the planner finds plans.
//!
//! A [`Hinter`] keeps its plan for as long as the game follows it. But each hint may come from a new
//! process, and planning afresh after every move could go round in circles, since a plan from the
//! next position need not be shorter. So once the history has [closed a circle](super::circles),
//! hints keep to a *way out*: a plan from that position, with no circle of its own. That needs no
//! memory, as anyone can find the place and make the plan again. A history that has left the way
//! out needs a fresh plan too, so the way out gets less effort: in sorting, about a seventh.

use std::rc::Rc;

use super::{Effort, Plan, PlanError, PlanFailure, Task, circles, plan, purpose};
use crate::engine::{Game, Move, MoveForms, WrittenMove};
use crate::supervision::Supervisor;
use crate::text::Message;
use crate::vocabulary::Method;

/// Gives hints, and keeps the plan behind the last one to save making it again.
#[derive(Clone, Debug, Default)]
pub struct Hinter(Option<Rc<Route>>);

/// A plan from an earlier position of the game.
#[derive(Debug)]
struct Route {
    /// The moves that led to its start.
    before: Vec<Move>,
    moves: Vec<Move>,
}

/// The next move, and why.
#[derive(Debug)]
pub struct Hint {
    pub next: WrittenMove,
    pub purpose: Message,
    /// The moves that the plan has left, this one included.
    pub left: usize,
}

impl Hinter {
    /// The bytes that its plan holds.
    pub fn bytes(&self) -> usize {
        self.0
            .as_ref()
            .map_or(0, |route| size_of::<Move>() * (route.before.len() + route.moves.len()))
    }

    /// Whether its plan has the next move for `game`, so that a hint takes no work.
    pub fn knows_way(&self, game: &Game) -> bool {
        self.0.as_ref().is_some_and(|route| route.rest(game).is_some())
    }

    /// The next move of a good plan, unless the goal holds.
    pub fn hint(
        &mut self,
        game: &Game,
        allowed: MoveForms,
        supervisor: &Supervisor,
    ) -> Result<Option<Hint>, PlanFailure> {
        if game.is_solved() == Some(true) {
            return Ok(None);
        }
        let known = self.0.take().filter(|route| route.rest(game).is_some());
        let route = known.map_or_else(|| find_route(game, allowed, supervisor).map(Rc::new), Ok)?;
        let hint = route.rest(game).map(|rest| Hint {
            next: game.board().written(rest[0]),
            purpose: purpose(game, rest),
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
        self.moves.strip_prefix(played).filter(|rest| !rest.is_empty())
    }
}

fn find_route(
    game: &Game,
    allowed: MoveForms,
    supervisor: &Supervisor,
) -> Result<Route, PlanFailure> {
    let plan_for =
        |game: &Game, effort| plan(Task::of(game, allowed), Method::Best, effort, supervisor);
    if let Some(closed) = circles::last_closed(game, &supervisor.interrupt)? {
        match way_out(&game.opening(closed), plan_for, supervisor) {
            Ok(route) if route.rest(game).is_some() => return Ok(route),
            Err(PlanFailure::Interrupted) => return Err(PlanFailure::Interrupted),
            _ => {}
        }
    }
    let route_from = |game: &Game| {
        let plan = plan_for(game, Effort::DEFAULT)?;
        Ok(Route { before: game.history().to_vec(), moves: plan.moves })
    };
    match route_from(game) {
        // A search may give up here, and yet have found the plan that led here from the start.
        Err(failure @ PlanFailure::Failed(PlanError::NoneFound { .. }))
            if !game.history().is_empty() =>
        {
            let route = route_from(&game.opening(0))?;
            if route.rest(game).is_some() { Ok(route) } else { Err(failure) }
        }
        route => route,
    }
}

fn way_out(
    game: &Game,
    plan_for: impl Fn(&Game, Effort) -> Result<Plan, PlanFailure>,
    supervisor: &Supervisor,
) -> Result<Route, PlanFailure> {
    let plan = match plan_for(game, Effort::DEFAULT.lowered(1)) {
        Err(PlanFailure::Failed(PlanError::NoneFound { .. })) => plan_for(game, Effort::DEFAULT),
        planned => planned,
    }?;
    let moves = if plan.is_shortest() {
        plan.moves
    } else {
        circles::cut_from(&plan.moves, game, &supervisor.interrupt)?
    };
    Ok(Route { before: game.history().to_vec(), moves })
}

//! Hints that cost about one plan, and end at the goal wherever the planner finds plans.
//!
//! A [`Hinter`] keeps its plan for as long as the game follows it. But each hint may come from a new
//! process, and planning afresh after every move could go round in circles, since a plan from the
//! next position need not be shorter. So once the history has [closed a circle](super::circles),
//! hints keep to a *way out*: a plan from that position, with no circle of its own. That needs no
//! memory, as anyone can find the place and make the plan again. A history that has left the way
//! out needs a fresh plan too, so the way out gets less effort: in sorting, about a seventh.

use std::rc::Rc;

use super::{Effort, Origin, Plan, PlanFailure, circles, general, purpose};
use crate::engine::{Game, Move, WrittenMove};
use crate::supervision::Interrupt;
use crate::text::Message;

/// Gives hints, and keeps the plan behind the last one to save making it again.
#[derive(Clone, Debug, Default)]
pub struct Hinter(Option<Rc<Route>>);

/// A plan from an earlier position of the game.
#[derive(Debug)]
struct Route {
    /// The moves that led to its start.
    before: Vec<Move>,
    moves: Vec<Move>,
    origin: Origin,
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

    /// Makes a plan for a game that is not at its goal, with the planner that `plan_for` asks.
    pub fn find_way(
        game: &Game,
        plan_for: PlanFor,
        interrupt: &Interrupt,
    ) -> Result<Self, PlanFailure> {
        find_route(game, plan_for, interrupt).map(|route| Self(Some(Rc::new(route))))
    }

    /// The next move of its plan, if it [knows the way](Self::knows_way).
    pub fn hint(&self, game: &Game) -> Option<Hint> {
        let route = self.0.as_ref()?;
        let rest = route.rest(game)?;
        let explain = if route.origin == Origin::Tuned { purpose } else { general::purpose };
        Some(Hint {
            next: game.board().written(rest[0]),
            purpose: explain(game, rest),
            left: rest.len(),
        })
    }
}

/// Plans from where a game stands.
type PlanFor<'a> = &'a mut dyn FnMut(&Game, Effort) -> Result<Plan, PlanFailure>;

impl Route {
    fn new(game: &Game, Plan { moves, origin, .. }: Plan) -> Self {
        Self { before: game.history().to_vec(), moves, origin }
    }

    /// The moves still to play, if the game has kept to this route.
    fn rest(&self, game: &Game) -> Option<&[Move]> {
        let played = game.history().strip_prefix(self.before.as_slice())?;
        self.moves.strip_prefix(played).filter(|rest| !rest.is_empty())
    }
}

fn find_route(game: &Game, plan_for: PlanFor, interrupt: &Interrupt) -> Result<Route, PlanFailure> {
    if let Some(closed) = circles::last_closed(game, interrupt)? {
        match way_out(&game.opening(closed), plan_for, interrupt) {
            Ok(route) if route.rest(game).is_some() => return Ok(route),
            Err(PlanFailure::Interrupted) => return Err(PlanFailure::Interrupted),
            _ => {}
        }
    }
    let mut route_from = |game: &Game| Ok(Route::new(game, plan_for(game, Effort::DEFAULT)?));
    match route_from(game) {
        // A search may give up here, and yet have found the plan that led here from the start.
        Err(PlanFailure::Failed(error)) if error.is_undecided() && !game.history().is_empty() => {
            let route = route_from(&game.opening(0))?;
            if route.rest(game).is_some() { Ok(route) } else { Err(error.into()) }
        }
        route => route,
    }
}

fn way_out(game: &Game, plan_for: PlanFor, interrupt: &Interrupt) -> Result<Route, PlanFailure> {
    let mut plan = match plan_for(game, Effort::DEFAULT.lowered(1)) {
        Err(PlanFailure::Failed(error)) if error.is_undecided() => plan_for(game, Effort::DEFAULT),
        planned => planned,
    }?;
    if !plan.is_shortest() {
        plan.moves = circles::cut_from(&plan.moves, game, interrupt)?;
    }
    Ok(Route::new(game, plan))
}

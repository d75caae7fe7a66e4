//! Plans for the Tower of Hanoi: a construction at any size, which search tries to beat where it is
//! not known to be shortest.

mod frame_stewart;
mod phase_names;
mod route;
mod space;

use frame_stewart::FrameStewart;
pub use phase_names::purpose;
use route::{Demands, Route};
use space::DiscSpace;

use super::search::{Space, search};
use super::{Plan, PlanError, PlanFailure, Request};
use crate::engine::{Discs, RowGoal};

/// With up to so many positions the search always runs to its end.
const ALWAYS_PROVEN: u64 = 1 << 18;
/// Past so many discs, a search gains only if there is a peg for every two.
const MOST_SEARCHED: usize = 12;

/// A plan of at most `room` moves for a goal that does not hold yet.
pub fn plan(
    discs: &Discs,
    goal: Option<&RowGoal>,
    room: usize,
    request: Request,
) -> Result<Plan, PlanFailure> {
    let places = discs.places();
    let pegs = discs.pegs();
    let end = Demands::of_goal(discs, goal)?;
    let frame_stewart = FrameStewart::new(places.len(), pegs);
    let route = Route::shortest(&places, &end, &frame_stewart);
    let length = route.length(&frame_stewart);
    // On more pegs a plan has some thousands of moves, and only an almost full history refuses it.
    if pegs == 3 && length > room as u128 {
        return Err(PlanError::TooLong { moves: length as i128 }.into());
    }
    let built = phase_names::of_route(&route, &frame_stewart, request)?;
    // For four pegs, this is Bousch's theorem of 2014.
    if pegs == 3 || (pegs == 4 && end.is_tower_from(&places)) {
        return Ok(Plan { bound: built.moves.len(), ..built });
    }
    improve(built, &places, &end, request)
}

fn improve(
    built: Plan,
    places: &[usize],
    end: &Demands,
    request: Request,
) -> Result<Plan, PlanFailure> {
    let space = DiscSpace::new(end);
    let start: Vec<u16> = places.iter().map(|&peg| peg as u16).collect();
    if places.len() > MOST_SEARCHED.max(2 * end.pegs()) {
        return Ok(Plan { bound: space.estimate(&start), ..built });
    }
    let positions = (end.pegs() as u64).saturating_pow(places.len() as u32);
    let known = Some(built.moves.len());
    let result = search(&space, &start, known, positions <= ALWAYS_PROVEN, request)?;
    let plan = result.moves.map_or(built, |moves| phase_names::of_search(places, moves));
    Ok(Plan { bound: result.bound, ..plan })
}

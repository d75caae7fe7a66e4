//! Row goals under the contest's rule, with plans and time in proportion to what the goal asks.
//!
//! [`digging`] fetches only the balls that are named, and leaves alone what already matches. A goal
//! that asks for most of the board may be reached sooner by [`unsorting`]. A search then tries to
//! beat the better of the two, and sees only as deep into the pegs as a shorter plan could dig.

mod digging;
mod sifting;
mod unsorting;
mod workspace;

use super::pegs::Pegs;
use super::phase_names::PhaseNamer;
use super::space::BallSpace;
use crate::engine::{Label, RowGoal, Rule};
use crate::planner::messages::MethodText;
use crate::planner::search::{self, SearchResult, Space};
use crate::planner::{Plan, PlanError, PlanFailure, Request};
use crate::vocabulary::Method;

/// On a larger board a search that does not end soon hardly ever does, so unless a proof is asked for,
/// it gets so many levels less effort.
const MANY_BALLS: usize = 1_000;
const BRIEFER_LEVELS: u8 = 3;

/// A plan for a goal that counting allows, on a board with a spare peg.
pub fn arrange(
    start: &Pegs,
    goal: &RowGoal,
    labels: &[Label],
    request: Request,
) -> Result<Plan, PlanFailure> {
    let phase_namer = PhaseNamer { start, labels, goal: Some(goal) };
    let whole = BallSpace::new(start, Rule::Free, Some(goal), usize::MAX);
    let bound = whole.estimate(&whole.position(start));
    let dug = digging::dig(start, goal, bound, request.part(0.0, 0.1))?;
    let dug = dug.map(|shifts| phase_namer.name_phases(&shifts, MethodText::Digging));
    let limit = dug.as_ref().map_or(usize::MAX, |plan| plan.moves.len());
    let unsorted = unsorting::arrange(start, goal, labels, limit, request.part(0.1, 0.7))?;
    let known = unsorted.or(dug).ok_or(PlanError::Faulty)?;

    let is_brief = start.balls() > MANY_BALLS && request.method == Method::Best;
    let effort = if is_brief { request.effort.lowered(BRIEFER_LEVELS) } else { request.effort };
    let request = Request { effort, ..request };
    let length = known.moves.len();
    let space = BallSpace::new(start, Rule::Free, Some(goal), length);
    let position = space.position(start);
    // Even a search that never errs tries a move from each peg at each step.
    if !search::affords(bound * start.count(), &position, request) {
        return Ok(Plan { bound, ..known });
    }
    let SearchResult { moves, bound } =
        search::search(&space, &position, Some(length), false, request.part(0.7, 1.0))?;
    Ok(Plan {
        bound,
        ..moves.map_or(known, |shifts| phase_namer.name_phases(&shifts, MethodText::BestFirst))
    })
}

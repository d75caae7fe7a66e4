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
use crate::engine::{Balls, Label, RowGoal, Rule};
use crate::planner::messages::MethodText;
use crate::planner::search::{self, SearchResult, Space};
use crate::planner::{Obstacle, Plan, PlanError, PlanFailure, Request};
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

/// Fails if counting shows that no board meets the goal.
pub fn require_possible(pegs: &Pegs, goal: &RowGoal, balls: &Balls) -> Result<(), Obstacle> {
    let labels = balls.colours();
    let capacity = pegs.capacity;
    let mut wanted = vec![0; pegs.colours];
    for (peg, row) in goal.named() {
        if row.len() > capacity {
            let name = balls.rule().puzzle().row_name(peg as i64 + 1);
            return Err(Obstacle::Overfull { row: name, balls: row.len(), capacity });
        }
        row.iter().for_each(|&ball| wanted[ball as usize] += 1);
    }
    if let Some((label, &wanted)) =
        labels.iter().zip(&wanted).find(|&(_, &wanted)| wanted > capacity)
    {
        return Err(Obstacle::TooFewBalls { colour: label.clipped(), wanted, held: capacity });
    }
    let balls = pegs.balls() - wanted.iter().sum::<usize>();
    let room = (pegs.count() - goal.named().count()) * capacity;
    if balls > room { Err(Obstacle::TooLittleRoom { balls, room }) } else { Ok(()) }
}

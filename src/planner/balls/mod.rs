//! Plans for the ball game.

mod arranging;
mod beam;
mod bound;
mod exact;
mod finisher;
mod halving;
mod large;
mod pairs;
mod pegs;
mod row_goal;
mod sorting;
mod space;
mod spread;
mod story;
mod tighten;

use std::ops::Range;

use pegs::{Colour, Pegs};
use space::BallSpace;

use super::search::{Findings, search};
use super::{Plan, PlanError, Request};
use crate::engine::{Balls, Label, RowGoal, Rule};
use crate::vocabulary::Method;

/// The title and words of the phase that several methods start with.
const MAKE_ROOM: (&str, &str) = (
    "Make room",
    "The lowest pegs are emptied onto the others, so that all the room is in one place.",
);
const SEARCH_IDEA: &str = "A search tried positions in the order of their moves so far plus the fewest that they could still need.";

/// A plan that reaches `goal`, or without one sorts the balls.
pub fn plan(balls: &Balls, goal: Option<&RowGoal>, request: Request) -> Result<Plan, PlanError> {
    let (start, labels) = (Pegs::new(balls), balls.colours());
    match (balls.rule(), goal) {
        (Rule::Matching, _) | (_, Some(_)) if request.method == Method::Halving => {
            Err(PlanError::WrongMethod)
        }
        (Rule::Free, _) if start.spare() == 0 => Err(PlanError::Unreachable {
            reason: "every peg is full, so no ball can move".to_owned(),
            fix: Some("add an empty peg; one is always enough to sort the balls".to_owned()),
        }),
        (Rule::Free, None) => sorting::sort(&start, labels, request),
        (rule, _) => by_search(
            &start,
            BallSpace { colours: start.colours, capacity: start.capacity, rule, goal },
            labels,
            request,
        ),
    }
}

fn by_search(
    start: &Pegs,
    space: BallSpace,
    labels: &[Label],
    request: Request,
) -> Result<Plan, PlanError> {
    space.goal.map_or(Ok(()), |goal| row_goal::require_possible(start, goal, labels))?;
    let known = match (space.rule, space.goal) {
        (Rule::Free, Some(goal)) => Some(arranging::arrange(start, goal, labels, request)?),
        _ => None,
    };
    let length = known.as_ref().map(|plan| plan.moves.len());
    let Findings { moves, bound } =
        search(&space, &space::position(start, 0), length, false, request)?;
    match moves.map(|shifts| story::tell(start, &shifts, labels, SEARCH_IDEA)).or(known) {
        Some(plan) => Ok(Plan { bound, ..plan }),
        None if bound < usize::MAX => Err(PlanError::GaveUp { at_least: bound, best: None }),
        None => Err(PlanError::Unreachable {
            reason: "every position that can be reached was tried".to_owned(),
            fix: if space.goal.is_none() {
                Some(with_one_more_peg(start, &space, request)?.to_owned())
            } else {
                None
            },
        }),
    }
}

fn with_one_more_peg(
    start: &Pegs,
    space: &BallSpace,
    request: Request,
) -> Result<&'static str, PlanError> {
    Ok(
        match search(
            space,
            &space::position(start, 1),
            None,
            false,
            Request { method: Method::Best, ..request },
        )? {
            Findings { moves: Some(_), .. } => "one more empty peg would do",
            Findings { bound: usize::MAX, .. } => "even one more empty peg would not do",
            _ => "the search could not tell whether one more empty peg would do",
        },
    )
}

/// A range of colours in words.
fn name_range(labels: &[Label], colours: Range<Colour>) -> String {
    match &labels[colours.start.into()..colours.end.into()] {
        [first, .., last] => format!("`{}` to `{}`", first.clipped(), last.clipped()),
        only => format!("`{}`", only[0].clipped()),
    }
}

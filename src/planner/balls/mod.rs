//! Plans for the ball game.

mod arranging;
mod beam;
mod bound;
mod exact;
mod finisher;
mod halving;
mod pairs;
mod passes;
mod pegs;
mod row_goal;
mod sorting;
mod space;
mod spread;
mod story;
mod tighten;

use std::ops::Range;

use pegs::{Colour, Pegs, Shift};
use space::BallSpace;
pub use story::purpose;

use super::error::SpareRow;
use super::search::{Findings, search};
use super::words::{ColourRange, Idea};
use super::{Obstacle, Plan, PlanError, Remedy, Request, Unplanned, water};
use crate::engine::{Balls, Label, RowGoal, Rule};
use crate::vocabulary::Method;

/// A plan that reaches `goal`, or without one sorts the balls.
pub fn plan(balls: &Balls, goal: Option<&RowGoal>, request: Request) -> Result<Plan, Unplanned> {
    match choose(balls, goal, request) {
        Err(Unplanned::Failed(PlanError::Unreachable {
            obstacle: obstacle @ (Obstacle::NoRoom | Obstacle::NothingPours | Obstacle::AllTried),
            remedy,
        })) => Err(match balls.padding() {
            Some(padding) => obstacle.but_for(Remedy::Padding { padding: padding.clipped() }),
            None => PlanError::Unreachable { obstacle, remedy }.into(),
        }),
        planned => planned,
    }
}

fn choose(balls: &Balls, goal: Option<&RowGoal>, request: Request) -> Result<Plan, Unplanned> {
    let start = Pegs::new(balls);
    let labels = balls.colours();
    match (balls.rule(), goal) {
        (Rule::Matching | Rule::Pouring, _) | (_, Some(_)) if request.method == Method::Halving => {
            Err(PlanError::WrongMethod.into())
        }
        (Rule::Free, _) if start.spare() == 0 => Err(Obstacle::NoRoom.but_for(Remedy::AddPeg)),
        (Rule::Matching, _) if start.spare() == 0 => Err(Obstacle::NoRoom.but_for(Remedy::AddPegs)),
        (Rule::Pouring, _) if start.spare() == 0 => {
            Err(Obstacle::NothingPours.but_for(Remedy::AddTubes))
        }
        (Rule::Free, None) => sorting::sort(&start, labels, request),
        _ => by_search(balls, goal, request),
    }
}

fn by_search(balls: &Balls, goal: Option<&RowGoal>, request: Request) -> Result<Plan, Unplanned> {
    let start = &Pegs::new(balls);
    let labels = balls.colours();
    let space =
        BallSpace { colours: start.colours, capacity: start.capacity, rule: balls.rule(), goal };
    space.goal.map_or(Ok(()), |goal| row_goal::require_possible(start, goal, balls))?;
    let known = match (space.rule, space.goal) {
        (Rule::Free, Some(goal)) => Some(arranging::arrange(start, goal, labels, request)?),
        _ => None,
    };
    let length = known.as_ref().map(|plan| plan.moves.len());
    let Findings { moves, bound } =
        search(&space, &space::position(start, 0), length, false, request)?;
    let tell = |shifts: Vec<Shift>| match space.rule {
        Rule::Pouring => water::tell(balls, pegs::moves(&shifts)),
        Rule::Free | Rule::Matching => story::tell(start, &shifts, labels, Idea::BestFirst),
    };
    match moves.map(tell).or(known) {
        Some(plan) => Ok(Plan { bound, ..plan }),
        None if bound < usize::MAX => Err(PlanError::NoneFound { at_least: bound }.into()),
        None if space.goal.is_some() => Err(Obstacle::AllTried.into()),
        None => Err(Obstacle::AllTried.but_for(with_one_more_peg(start, &space, request)?)),
    }
}

fn with_one_more_peg(
    start: &Pegs,
    space: &BallSpace,
    request: Request,
) -> Result<Remedy, Unplanned> {
    let request = Request { method: Method::Best, ..request };
    let row = if space.rule == Rule::Pouring { SpareRow::Tube } else { SpareRow::Peg };
    Ok(match search(space, &space::position(start, 1), None, false, request)? {
        Findings { moves: Some(_), .. } => Remedy::OneMore { row },
        Findings { bound: usize::MAX, .. } => Remedy::NotOneMore { row },
        _ => Remedy::PerhapsOneMore { row },
    })
}

/// A range of colours, by their labels.
fn name_range(labels: &[Label], colours: Range<Colour>) -> ColourRange {
    match &labels[colours.start.into()..colours.end.into()] {
        [first, .., last] => ColourRange::Several { first: first.clipped(), last: last.clipped() },
        only => ColourRange::One { colour: only[0].clipped() },
    }
}

//! Plans for the ball game.

mod beam;
mod bound;
mod bulk;
mod exact;
mod finisher;
mod halving;
mod named;
mod pairs;
mod passes;
mod pegs;
mod roomy;
mod rows;
mod sorting;
mod space;
mod spread;
mod story;
mod tighten;

use std::ops::Range;

pub use beam::tuning;
pub use bulk::training;
use pegs::{Colour, Pegs, Shift};
use space::BallSpace;
use story::Narrator;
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
        (rule, Some(goal)) => {
            rows::require_possible(&start, goal, balls)?;
            match rule {
                Rule::Free => rows::arrange(&start, goal, labels, request),
                Rule::Matching | Rule::Pouring => by_search(balls, &start, Some(goal), request),
            }
        }
        (_, None) => by_search(balls, &start, None, request),
    }
}

/// Where a move cannot always be taken back, there is only the search.
fn by_search(
    balls: &Balls,
    start: &Pegs,
    goal: Option<&RowGoal>,
    request: Request,
) -> Result<Plan, Unplanned> {
    let Findings { moves, bound } = search_all(start, balls.rule(), goal, request)?;
    let narrator = Narrator { start, labels: balls.colours(), goal };
    match moves {
        Some(shifts) if balls.rule() == Rule::Pouring => {
            Ok(Plan { bound, ..water::tell(balls, goal, pegs::moves(&shifts)) })
        }
        Some(shifts) => Ok(Plan { bound, ..narrator.tell(&shifts, Idea::BestFirst) }),
        None if bound < usize::MAX => Err(PlanError::NoneFound { at_least: bound }.into()),
        None if goal.is_some() => Err(Obstacle::AllTried.into()),
        None => Err(Obstacle::AllTried.but_for(with_one_more_peg(start, balls.rule(), request)?)),
    }
}

fn search_all(
    start: &Pegs,
    rule: Rule,
    goal: Option<&RowGoal>,
    request: Request,
) -> Result<Findings<Shift>, Unplanned> {
    let space = BallSpace::new(start, rule, goal, usize::MAX);
    search(&space, &space.position(start), None, false, request)
}

fn with_one_more_peg(start: &Pegs, rule: Rule, request: Request) -> Result<Remedy, Unplanned> {
    let request = Request { method: Method::Best, ..request };
    let row = if rule == Rule::Pouring { SpareRow::Tube } else { SpareRow::Peg };
    let roomier = start.with_rows(start.rows().map(<[_]>::to_vec).chain([Vec::new()]).collect());
    Ok(match search_all(&roomier, rule, None, request)? {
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

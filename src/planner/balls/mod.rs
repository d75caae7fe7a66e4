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
mod phase_names;
mod rows;
mod sorting;
mod space;
mod spread;
mod tighten;

use std::ops::Range;

pub use beam::tuning;
pub use bulk::training;
use pegs::{Colour, Pegs, Shift};
use phase_names::PhaseNamer;
pub use phase_names::purpose;
use space::BallSpace;

use super::error::SpareRow;
use super::messages::{ColourRange, MethodText};
use super::search::{SearchResult, search};
use super::{Obstacle, Plan, PlanError, PlanFailure, Remedy, Request, water};
use crate::engine::{Balls, Label, RowGoal, Rule};
use crate::vocabulary::Method;

/// A plan that reaches `goal`, or without one sorts the balls.
pub fn plan(balls: &Balls, goal: Option<&RowGoal>, request: Request) -> Result<Plan, PlanFailure> {
    match choose(balls, goal, request) {
        Err(PlanFailure::Failed(PlanError::Unreachable {
            obstacle: obstacle @ (Obstacle::NoRoom | Obstacle::NothingPours | Obstacle::AllTried),
            remedy,
        })) => Err(match balls.padding() {
            Some(padding) => obstacle.but_for(Remedy::Padding { padding: padding.clipped() }),
            None => PlanError::Unreachable { obstacle, remedy }.into(),
        }),
        planned => planned,
    }
}

fn choose(balls: &Balls, goal: Option<&RowGoal>, request: Request) -> Result<Plan, PlanFailure> {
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
) -> Result<Plan, PlanFailure> {
    let SearchResult { moves, bound } = search_all(start, balls.rule(), goal, request)?;
    let phase_namer = PhaseNamer { start, labels: balls.colours(), goal };
    match moves {
        Some(shifts) if balls.rule() == Rule::Pouring => {
            Ok(Plan { bound, ..water::name_phases(balls, goal, pegs::moves(&shifts)) })
        }
        Some(shifts) => {
            Ok(Plan { bound, ..phase_namer.name_phases(&shifts, MethodText::BestFirst) })
        }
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
) -> Result<SearchResult<Shift>, PlanFailure> {
    let space = BallSpace::new(start, rule, goal, usize::MAX);
    search(&space, &space.position(start), None, false, request)
}

fn with_one_more_peg(start: &Pegs, rule: Rule, request: Request) -> Result<Remedy, PlanFailure> {
    let request = Request { method: Method::Best, ..request };
    let row = if rule == Rule::Pouring { SpareRow::Tube } else { SpareRow::Peg };
    let roomier = start.with_rows(start.rows().map(<[_]>::to_vec).chain([Vec::new()]).collect());
    Ok(match search_all(&roomier, rule, None, request)? {
        SearchResult { moves: Some(_), .. } => Remedy::OneMore { row },
        SearchResult { bound: usize::MAX, .. } => Remedy::NotOneMore { row },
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

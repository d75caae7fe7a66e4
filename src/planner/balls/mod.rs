//! Plans for the ball game.

mod beam;
mod beams;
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
use super::feasibility::require_possible;
use super::messages::{ColourRange, MethodText};
use super::search::{SearchResult, search};
use super::{Obstacle, Plan, PlanError, PlanFailure, Remedy, Request, water};
use crate::engine::{Balls, Board, Label, RowGoal, Rule};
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
    let is_full = balls.rows().iter().enumerate().all(|(peg, row)| row.len() == balls.limit(peg));
    match (balls.rule(), goal) {
        (Rule::Matching | Rule::Pouring, _) | (_, Some(_)) if request.method == Method::Halving => {
            Err(PlanError::WrongMethod.into())
        }
        (Rule::Free, _) if is_full => Err(Obstacle::NoRoom.but_for(Remedy::AddPeg)),
        (Rule::Matching, _) if is_full => Err(Obstacle::NoRoom.but_for(Remedy::AddPegs)),
        (Rule::Pouring, _) if is_full => Err(Obstacle::NothingPours.but_for(Remedy::AddTubes)),
        (Rule::Free, None) => sorting::sort(&start, labels, request),
        (rule, Some(goal)) => {
            require_possible(&Board::Balls(balls.clone()), goal)?;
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
    let SearchResult { moves, bound } = search_all(balls, goal, request)?;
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
        None => Err(Obstacle::AllTried.but_for(with_one_more_peg(balls, request)?)),
    }
}

fn search_all(
    balls: &Balls,
    goal: Option<&RowGoal>,
    request: Request,
) -> Result<SearchResult<Shift>, PlanFailure> {
    let space = BallSpace::of_level(balls, goal);
    search(&space, &space.position(&Pegs::new(balls)), None, false, request)
}

fn with_one_more_peg(balls: &Balls, request: Request) -> Result<Remedy, PlanFailure> {
    let request = Request { method: Method::Best, ..request };
    let size = balls.capacity();
    let row = match balls.rule() {
        _ if (0..balls.rows().len()).any(|peg| balls.limit(peg) < size) => SpareRow::Sized { size },
        Rule::Pouring => SpareRow::Tube,
        Rule::Free | Rule::Matching => SpareRow::Peg,
    };
    Ok(match search_all(&balls.with_spare_peg(), None, request)? {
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

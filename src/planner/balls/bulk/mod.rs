//! Beam search over *bulk moves*, for up to a few dozen colours on tall pegs.
//!
//! A bulk move carries many balls: it shifts a band, gathers the bands of one class, or pours a peg
//! out by class. A learned [estimate](network) picks among them. The search is not sure to find a
//! plan, so it only ever tries to beat one.

mod bands;
mod class_features;
mod estimator;
mod expansion;
mod features;
#[rustfmt::skip]
mod learned;
mod bulk_move;
mod layers;
mod network;
mod pour;
mod scale;
mod search;
mod state;
pub mod training;
mod tree;

use estimator::Estimator;
use search::{BulkSearch, least_work};
use state::SearchState;
use tree::MOST_COLOURS;

use super::pegs::{Pegs, Shift};
use crate::engine::Random;
use crate::planner::{PlanFailure, Request};

/// The work of the default effort, for each colour up to so many. A board of few balls gets less.
const WORK_PER_COLOUR: u64 = 3_000_000;
const FULL_WORK_COLOURS: usize = 12;
const FULL_WORK_BALLS: usize = 200;
/// On lower pegs, the beam over single moves is better.
const LEAST_HEIGHT: usize = 20;
/// A band's length must fit 16 bits, and every board kept has a copy of the balls.
const MOST_HEIGHT: usize = 10_000;

/// The most colours for pegs of a height. A layer's work grows as the square of the colours, so with more the
/// beam is too narrow to beat the many-way passes. Those waste most on low pegs.
fn most_colours(height: usize) -> usize {
    match height {
        ..=64 => MOST_COLOURS,
        65..=128 => 28,
        _ => 24,
    }
}

/// Whether the search is likely to beat the other methods.
fn suits(start: &Pegs) -> bool {
    start.spare() == 1
        && (3..=most_colours(start.capacity)).contains(&start.colours)
        && (LEAST_HEIGHT..=MOST_HEIGHT).contains(&start.capacity)
}

fn budget(start: &Pegs) -> u64 {
    let size = start.colours.min(FULL_WORK_COLOURS) * start.balls().min(FULL_WORK_BALLS);
    WORK_PER_COLOUR * size as u64 / FULL_WORK_BALLS as u64
}

/// Looks for a plan with fewer than `limit` moves, in a `share` of the default effort's work. Complete
/// pegs are left out, so a board of many colours suits it too, once few are left to sort.
pub fn search(
    start: &Pegs,
    limit: usize,
    share: impl Fn(u64) -> u64,
    random: &mut Random,
    request: Request,
) -> Result<Option<Vec<Shift>>, PlanFailure> {
    let (unfinished, pegs) = start.unfinished();
    if !suits(&unfinished) {
        return Ok(None);
    }
    let work = share(budget(&unfinished));
    let shifts = search_whole(&unfinished, limit, work, random, request)?;
    let widened = |shift: &Shift| Shift::new(pegs[shift.from()], pegs[shift.to()]);
    Ok(shifts.map(|shifts| shifts.iter().map(widened).collect()))
}

fn search_whole(
    start: &Pegs,
    limit: usize,
    mut work: u64,
    random: &mut Random,
    request: Request,
) -> Result<Option<Vec<Shift>>, PlanFailure> {
    let estimator = Estimator::new(start, &learned::NETWORK);
    let board = SearchState::new(start, &estimator);
    // A search that stalls leaves work for another, which draws other pours.
    while work >= least_work(&board) {
        let mut search = BulkSearch::new(board.clone(), limit, work, random);
        search.run(request, &mut |_, _, _| {})?;
        if let Some(plan) = search.plan() {
            let mut pegs = start.clone();
            plan.iter().for_each(|(_, made)| made.play(&mut pegs));
            return Ok(Some(pegs.shifts));
        }
        work = work.saturating_sub(search.work.max(work / 2));
    }
    Ok(None)
}

//! Beam search, for boards too large to prove and too small for many-way passes to pay.
//! It is not sure to find a plan, so it only ever tries to beat one.

mod board;
mod children;
mod expander;
#[rustfmt::skip]
mod learned;
mod pass;
mod pool;
mod score;
pub mod tuning;
mod weights;

use board::{MOST_HEIGHT, MOST_PEGS, Shape};
use pass::{BeamPass, PassLimits};
use weights::Weights;

use super::pegs::{Pegs, Shift};
use crate::engine::Random;
use crate::planner::{PlanFailure, Request};

/// The work of the default effort, in slots scored. A board under [`FULL_WORK_BALLS`] gets less.
const WORK: u64 = 170_000_000;
const FULL_WORK_BALLS: u64 = 100;
/// The range of widths. The widest keeps a pass's steps under 200 MB.
const NARROWEST: usize = 12;
const WIDEST: usize = 10_000;
/// On a board of fewer balls, many passes with shaken weights beat one wide pass.
const MANY_PASSES_BALLS: usize = 100;
/// The width of the first of many passes. Each is two fifths wider than the last.
const FIRST_WIDTH: usize = 150;
/// How hard the weights of a lone wide pass are shaken, when there are several to compare.
const GENTLE_SHAKE: f32 = 0.2;

/// The work of expanding a board, beside its children that are scored in full.
fn work_per_board(shape: Shape) -> u64 {
    (shape.bytes() + 4 * shape.pegs + 40) as u64
}

/// About how long the beam's plan for a random board is, by a fit to measurements.
fn expected_length(shape: Shape) -> usize {
    let per_ball = (0.16 + 0.65 * libm::log(shape.capacity as f64))
        * libm::pow(shape.colours as f64 / 10.0, 0.16);
    (per_ball.max(1.0) * shape.balls() as f64) as usize
}

/// The work that the default effort spends on a board.
pub fn budget(pegs: &Pegs) -> u64 {
    WORK / FULL_WORK_BALLS.pow(2) * (pegs.balls() as u64).min(FULL_WORK_BALLS).pow(2)
}

/// Looks for a plan with fewer moves than `lengths.end`, and stops at one of `lengths.start`.
/// The first pass of a search that is not `varied` has the preset weights.
pub fn search(
    start: &Pegs,
    mut lengths: std::ops::Range<usize>,
    mut work: u64,
    mut is_varied: bool,
    random: &mut Random,
    request: Request,
) -> Result<Option<Vec<Shift>>, PlanFailure> {
    let shape = Shape::of(start);
    if shape.pegs > MOST_PEGS || shape.capacity > MOST_HEIGHT {
        return Ok(None);
    }
    let board = shape.encode(start);
    let preset = Weights::for_size(shape.colours, shape.capacity);
    let (mut widest, shake) =
        if shape.balls() < MANY_PASSES_BALLS { (FIRST_WIDTH, 1.0) } else { (WIDEST, GENTLE_SHAKE) };
    let mut best = None;
    loop {
        let expected = expected_length(shape).min(lengths.end);
        if lengths.is_empty() || work < (NARROWEST * expected) as u64 * work_per_board(shape) {
            return Ok(best);
        }
        let weights = if is_varied { preset.shaken(shake, random) } else { preset };
        let mut pass = BeamPass::new(
            shape,
            &board,
            weights,
            PassLimits { limit: lengths.end, expected, work, widest },
        );
        if let Some(shifts) = pass.run(random, request)? {
            lengths.end = shifts.len();
            best = Some(shifts);
        }
        // A pass that ends at once must still use work up, or this would go on for long.
        work = work.saturating_sub(pass.work.max(work / 32));
        widest = (widest * 7 / 5).min(WIDEST);
        is_varied = true;
    }
}

/// How much more a difference in height counts than one in colours, in finding the nearest preset.
const HEIGHT_IMPORTANCE: f32 = 1.5;

impl Weights {
    /// The preset for the nearest size.
    pub fn for_size(colours: usize, capacity: usize) -> Self {
        let apart = |size: usize, own: usize| libm::logf(size as f32 / own as f32);
        let distance = |preset: &weights::Preset| {
            libm::hypotf(
                apart(colours, preset.colours),
                HEIGHT_IMPORTANCE * apart(capacity, preset.height),
            )
        };
        let nearest =
            learned::PRESETS.iter().min_by(|one, other| distance(one).total_cmp(&distance(other)));
        nearest.unwrap_or(&learned::PRESETS[0]).weights
    }
}

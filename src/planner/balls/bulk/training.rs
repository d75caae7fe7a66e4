//! What the tuner needs to learn the estimate: searches with any weights, and what they saw.

use super::features::{ClassFeatures, PegFeatures, Situation};
pub use super::network::{
    MIXTURES, Network, PEG_FEATURES, PEG_TERMS, SITUATIONS, TERMS, add_scaled,
};
use super::scale::Scale;
use super::search::BulkSearch;
use super::state::SearchState;
use crate::engine::Random;
use crate::planner::Request;
use crate::planner::balls::pegs::{Pegs, float};

/// The names of a peg's features, in order.
pub const PEG_FEATURE_NAMES: &[&str] = PegFeatures::NAMES;
/// The names of the terms that follow those of the pegs.
pub const CLASS_FEATURE_NAMES: &[&str] = ClassFeatures::NAMES;
/// The names of the measures of the situation.
pub const SITUATION_NAMES: &[&str] = Situation::NAMES;

/// A search with poor weights is stopped at this many moves a ball.
const MOST_MOVES_PER_BALL: usize = 8;

/// A board that a search expanded, as the estimate sees it.
pub struct Sample {
    /// Each peg's features.
    pub pegs: Vec<[f32; PEG_FEATURES]>,
    /// The terms of the classes.
    pub classes: [f32; TERMS - PEG_TERMS],
    /// The measures of the situation.
    pub situation: [f32; SITUATIONS],
    /// The moves that led to it, in pegfuls.
    pub spent: f32,
    /// The layer in which it competed.
    pub layer: usize,
    /// Whether the plan passes through it.
    pub is_on_plan: bool,
}

/// A search that found a plan.
pub struct Rollout {
    /// The boards that it expanded, in order.
    pub samples: Vec<Sample>,
    /// The plan's moves, in pegfuls.
    pub length: f32,
}

impl Sample {
    fn new(board: &SearchState, layer: usize) -> Self {
        let evaluation = board.evaluate_move(&board.scratch());
        let features = |peg| PegFeatures::new(peg, board.scale).values();
        Self {
            pegs: board.bands.iter().map(features).collect(),
            classes: std::array::from_fn(|index| evaluation.terms[PEG_TERMS + index]),
            situation: evaluation.situation,
            spent: float(board.moves) / float(board.pegs.capacity),
            layer,
            is_on_plan: false,
        }
    }
}

/// Searches the board of a seed.
pub fn explore(
    (colours, height): (usize, usize),
    seed: i64,
    network: &Network,
    work: u64,
) -> Option<Rollout> {
    let start = Pegs::dealt(colours, height, seed)?;
    let scale = Scale::new(colours, height);
    let board = SearchState::new(&start, &scale, network);
    let random = &mut Random::new(seed);
    let mut search = BulkSearch::new(board, MOST_MOVES_PER_BALL * start.balls(), work, random);
    let mut indices = Vec::new();
    let mut samples = Vec::new();
    let mut note = |board: &SearchState, layer, index| {
        indices.push(index);
        samples.push(Sample::new(board, layer));
    };
    Request::unwatched(|request| search.run(request, &mut note)).ok()?;
    let plan = search.plan()?;
    for place in plan.iter().filter_map(|&(index, _)| indices.binary_search(&index?).ok()) {
        samples[place].is_on_plan = true;
    }
    let moves = plan.iter().map(|(_, made)| made.moves()).sum();
    Some(Rollout { samples, length: float(moves) / float(height) })
}

//! What the tuner needs to learn the estimate: searches with any weights, and what they saw.

use std::iter::repeat_n;

pub use super::class_features::class_term_names;
use super::estimator::Estimator;
use super::features::{PegFeatures, Situation};
pub use super::network::{
    MIXTURES, Network, PEG_FEATURES, PEG_TERMS, SITUATIONS, TERMS, add_scaled,
};
use super::search::BulkSearch;
use super::state::SearchState;
use crate::engine::Random;
use crate::planner::Request;
use crate::planner::balls::pegs::{Colour, Pegs, float};

/// The names of a peg's features, in order.
pub const PEG_FEATURE_NAMES: &[&str] = PegFeatures::NAMES;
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
        let inputs = board.inputs();
        let features = |peg| PegFeatures::new(peg, &board.estimator.scale).values();
        Self {
            pegs: board.bands.iter().map(features).collect(),
            classes: std::array::from_fn(|index| inputs.terms[PEG_TERMS + index]),
            situation: inputs.situation,
            spent: float(board.moves) / float(board.pegs.capacity),
            layer,
            is_on_plan: false,
        }
    }
}

/// A kind of board to learn from.
#[derive(Clone, Copy, Debug)]
pub enum Order {
    /// As the contest deals it.
    Random,
    /// Sorted, but for a few swaps.
    Nearly,
    /// Each peg has a layer of each colour. The height must be a multiple of the colours.
    Layered,
}

impl Order {
    /// The range of the swaps of a nearly sorted board.
    const SWAPS: [i64; 2] = [5, 50];

    fn board(self, colours: usize, height: usize, seed: i64) -> Option<Pegs> {
        let dealt = Pegs::dealt(colours, height, seed)?;
        let random = &mut Random::new(seed);
        let mut order: Vec<Colour> = (0..colours as Colour).collect();
        let layers = |order: &[Colour], thickness| {
            Vec::from_iter(order.iter().flat_map(|&colour| repeat_n(colour, thickness)))
        };
        let mut balls = Vec::new();
        match self {
            Self::Random => return Some(dealt),
            Self::Nearly => {
                balls = layers(&order, height);
                for _ in 0..random.between(Self::SWAPS[0], Self::SWAPS[1]) {
                    balls.swap(random.below(dealt.balls()), random.below(dealt.balls()));
                }
            }
            Self::Layered => {
                let unlikeness = random.share();
                for _ in 0..colours {
                    if random.chance(unlikeness * unlikeness) {
                        random.shuffle(&mut order);
                    }
                    balls.extend(layers(&order, height / colours));
                }
            }
        }
        Some(dealt.with_rows(balls.chunks(height).map(Vec::from).chain([Vec::new()]).collect()))
    }
}

/// Searches the board of a seed.
pub fn explore(
    order: Order,
    (colours, height): (usize, usize),
    seed: i64,
    network: &Network,
    work: u64,
) -> Option<Rollout> {
    let start = order.board(colours, height, seed)?;
    let estimator = Estimator::new(&start, network);
    let board = SearchState::new(&start, &estimator);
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

//! What a finished search teaches the estimate, and the gradient of each example.
//!
//! A board of the plan should have had the best priority in its layer. And its estimate should equal
//! the moves to a later board of the plan, plus that board's estimate.

use std::sync::Arc;

use fearless_simd::{Level, Simd, dispatch};
use piles::internal::Random;
use piles::internal::training::{
    MIXTURES, Network, PEG_FEATURES, PEG_TERMS, Rollout, SITUATIONS, Sample, TERMS, add_scaled,
};

/// The most boards that one of the plan is ranked against.
const RIVALS: usize = 5;
/// About the most examples from one layer, so that a long line of small repairs does not dominate.
const LESSONS_PER_LAYER: usize = 2;
/// How far on the later board lies, in pegfuls of moves.
const SPAN: [f32; 2] = [1.0, 11.0];
/// The weight of the second aim beside the first, and the largest relative error that it counts.
const CONSISTENCY: f32 = 0.3;
const MOST_ERROR: f32 = 0.3;

pub struct Example {
    /// The first is on the plan.
    boards: Vec<Arc<Sample>>,
    /// There is none near the plan's end.
    later: Option<Arc<Sample>>,
    length: f32,
}

pub fn examples(rollout: Rollout, random: &mut Random) -> Vec<Example> {
    let samples: Vec<Arc<Sample>> = rollout.samples.into_iter().map(Arc::new).collect();
    let plan: Vec<_> = samples.iter().filter(|board| board.is_on_plan).collect();
    let mut examples = Vec::new();
    for layer in samples.chunk_by(|one, next| one.layer == next.layer) {
        let (chosen, mut rivals): (Vec<_>, Vec<_>) =
            layer.iter().partition(|board| board.is_on_plan);
        for &board in &chosen {
            if rivals.is_empty() || random.below(chosen.len()) >= LESSONS_PER_LAYER {
                continue;
            }
            random.shuffle(&mut rivals);
            let boards =
                [board].into_iter().chain(rivals.iter().copied().take(RIVALS)).cloned().collect();
            let far = board.spent + SPAN[0] + (SPAN[1] - SPAN[0]) * random.share();
            let later = plan.iter().copied().find(|later| later.spent >= far).cloned();
            examples.push(Example { boards, later, length: rollout.length });
        }
    }
    examples
}

/// How sharply priorities are compared. Its logarithm is linear in the situation, and is learned too:
/// early on, small differences say less than they do near the end.
#[derive(Default)]
pub struct Sharpness([f32; SITUATIONS]);

impl Sharpness {
    const START: f32 = 3.0;
    const RATE: f32 = 3e-4;
    const MOST_SLOPE: f32 = 5.0;

    fn in_situation(&self, situation: &[f32]) -> f32 {
        let logarithm: f32 =
            self.0.iter().zip(situation).map(|(weight, measure)| weight * measure).sum();
        libm::expf(Self::START + logarithm)
    }

    fn learn(&mut self, situation: &[f32], slope: f32) {
        let slope = slope.clamp(-Self::MOST_SLOPE, Self::MOST_SLOPE);
        for (weight, measure) in self.0.iter_mut().zip(situation) {
            *weight -= Self::RATE * slope * measure;
        }
    }
}

impl Example {
    /// Adds the slope of this example's loss to `gradient`. Ranking is by a softmax of the priorities.
    pub fn teach(&self, network: &Network, sharpness: &mut Sharpness, gradient: &mut Network) {
        let readings: Vec<Reading> =
            self.boards.iter().map(|board| Reading::new(board, network)).collect();
        let situation = &self.boards[0].situation;
        let sharp = sharpness.in_situation(situation);
        let least = readings.iter().map(|reading| reading.priority).fold(f32::MAX, f32::min);
        let odds = |reading: &Reading| libm::expf(-sharp * (reading.priority - least));
        let all_odds: f32 = readings.iter().map(odds).sum();
        let mut sharpness_slope = 0.0;
        for (index, reading) in readings.iter().enumerate() {
            let ranking = sharp * (f32::from(index == 0) - odds(reading) / all_odds);
            let consistency = if index == 0 { self.error(reading, network) } else { 0.0 };
            let slope = ranking + CONSISTENCY * consistency;
            dispatch!(Level::new(), simd => reading.add_gradient(simd, slope, network, gradient));
            sharpness_slope += ranking * (reading.priority - least);
        }
        sharpness.learn(situation, sharpness_slope);
    }

    /// How far the first board's priority lies above the later one's, for each move between them.
    fn error(&self, first: &Reading, network: &Network) -> f32 {
        let (spent, target) = match &self.later {
            Some(later) => (later.spent, Reading::new(later, network).priority),
            None => (self.length, self.length),
        };
        let error = (first.priority - target) / (spent - first.board.spent + 0.5);
        error.clamp(-MOST_ERROR, MOST_ERROR)
    }
}

/// The network's values for one board.
struct Reading<'a> {
    board: &'a Sample,
    pegs: Vec<[f32; PEG_TERMS]>,
    terms: [f32; TERMS],
    /// Moves made plus moves left, in pegfuls.
    priority: f32,
}

impl<'a> Reading<'a> {
    fn new(board: &'a Sample, network: &Network) -> Self {
        dispatch!(Level::new(), simd => Self::with_simd(simd, board, network))
    }

    #[inline(always)]
    fn with_simd(simd: impl Simd, board: &'a Sample, network: &Network) -> Self {
        let mut pegs = Vec::with_capacity(board.pegs.len());
        let mut terms = [0.0; TERMS];
        for features in &board.pegs {
            let peg = network.peg_terms(simd, features);
            add_scaled(simd, &mut terms, &peg, 1.0);
            pegs.push(peg);
        }
        terms[PEG_TERMS..].copy_from_slice(&board.classes);
        let priority = board.spent + network.estimate(simd, &terms, &board.situation);
        Self { board, pegs, terms, priority }
    }

    /// Adds the gradient of the priority, times `slope`.
    #[inline(always)]
    fn add_gradient(&self, simd: impl Simd, slope: f32, network: &Network, gradient: &mut Network) {
        let mut weights = [0.0; TERMS];
        for (index, measure) in self.board.situation.into_iter().enumerate() {
            add_scaled(simd, &mut gradient.terms[index], &self.terms, slope * measure);
            add_scaled(simd, &mut weights, &network.terms[index], measure);
        }
        for peg in &self.pegs {
            let live: [f32; MIXTURES] = std::array::from_fn(|mixture| {
                let term = PEG_FEATURES + mixture;
                slope * weights[term] * f32::from(peg[term] > 0.0)
            });
            add_scaled(simd, &mut gradient.biases, &live, 1.0);
            for (row, &feature) in gradient.mixing.iter_mut().zip(peg) {
                add_scaled(simd, row, &live, feature);
            }
        }
    }
}

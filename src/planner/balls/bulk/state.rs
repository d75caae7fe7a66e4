//! A board that the search has kept, and its judgement of the boards one bulk move away.

use fearless_simd::{Simd, dispatch};

use super::bands::Bands;
use super::bulk_move::{BulkMove, ScratchBoard};
use super::class_features::{Homes, LooseBands, class_terms};
use super::estimator::{Contribution, Estimator};
use super::features::{PegFeatures, Situation};
use super::network::{PEG_TERMS, SITUATIONS, TERMS};
use crate::planner::balls::pegs::{Pegs, float};

/// What the network is given.
pub struct Inputs {
    pub terms: [f32; TERMS],
    pub situation: [f32; SITUATIONS],
}

/// What is thought of a board.
pub struct Evaluation {
    /// The estimate, in moves.
    pub left: f32,
    /// The balls in each colour's longest base.
    pub settled: usize,
    pub hash: u64,
    /// A hash that ignores small differences.
    pub outline: u64,
}

/// The balls, their bands, and the parts of their evaluation.
#[derive(Clone)]
pub struct SearchState<'a> {
    pub estimator: &'a Estimator<'a>,
    pub pegs: Pegs,
    pub bands: Vec<Bands>,
    contributions: Vec<Contribution>,
    total: Contribution,
    loose_bands: LooseBands,
    /// The moves of one ball that led here.
    pub moves: usize,
}

impl<'a> SearchState<'a> {
    pub fn new(start: &Pegs, estimator: &'a Estimator) -> Self {
        let scale = &estimator.scale;
        let mut bands = vec![Bands::default(); start.count()];
        bands.iter_mut().zip(start.rows()).for_each(|(peg, row)| peg.push_balls(row, scale));
        let contributions: Vec<_> = bands.iter().map(|peg| estimator.contribution(peg)).collect();
        Self {
            estimator,
            pegs: start.clone(),
            total: sum(&contributions),
            loose_bands: LooseBands::new(&bands, scale),
            contributions,
            bands,
            moves: 0,
        }
    }

    pub fn scratch(&self) -> ScratchBoard<'_> {
        ScratchBoard::new(&self.bands, &self.estimator.scale)
    }

    /// The board after a move. Its balls may show more order than the scratch board could know of.
    pub fn after(&self, made: &BulkMove) -> Self {
        let scale = &self.estimator.scale;
        let mut scratch = self.scratch();
        scratch.repeat(made);
        let mut next = self.clone();
        made.play(&mut next.pegs);
        next.moves += std::mem::take(&mut next.pegs.shifts).len();
        for peg in scratch.touched() {
            next.bands[peg] = scratch.after[peg].checked(&next.pegs[peg], scale);
            next.contributions[peg] = self.estimator.contribution(&next.bands[peg]);
        }
        // Sums are made afresh, or rounding would build up along a plan.
        next.total = sum(&next.contributions);
        next.loose_bands = LooseBands::new(&next.bands, scale);
        next
    }

    pub fn evaluate(&self) -> Evaluation {
        self.evaluate_move(&self.scratch())
    }

    pub fn inputs(&self) -> Inputs {
        dispatch!(self.estimator.level, simd => self.appraise(simd, &self.scratch()).0)
    }

    /// Appraises a scratch board of this board.
    pub fn evaluate_move(&self, scratch: &ScratchBoard) -> Evaluation {
        dispatch!(self.estimator.level, simd => self.appraise(simd, scratch).1)
    }

    /// Looks again only at the pegs that the move has touched.
    #[inline(always)]
    fn appraise(&self, simd: impl Simd, scratch: &ScratchBoard) -> (Inputs, Evaluation) {
        let Estimator { scale, network, .. } = self.estimator;
        let mut total = self.total;
        let mut loose_bands = self.loose_bands.clone();
        for peg in scratch.touched() {
            total.remove(&self.contributions[peg]);
            self.estimator.add(&scratch.after[peg], &mut total);
            loose_bands.add(&self.bands[peg], -1.0, scale);
            loose_bands.add(&scratch.after[peg], 1.0, scale);
        }
        let homes = Homes::new(&scratch.after, scale);
        let mut terms = [0.0; TERMS];
        let (of_pegs, of_classes) = terms.split_at_mut(PEG_TERMS);
        of_pegs.copy_from_slice(&total.terms);
        of_classes.copy_from_slice(&class_terms(simd, &mut loose_bands, &homes, scale));
        let features = PegFeatures::from(std::array::from_fn(|index| terms[index]));
        let situation = Situation::new(&features, homes.settled, scale).values();
        let left = network.estimate(simd, &terms, &situation) * float(scale.capacity);
        let Contribution { hash, outline, .. } = total;
        (Inputs { terms, situation }, Evaluation { left, settled: homes.settled, hash, outline })
    }
}

fn sum(contributions: &[Contribution]) -> Contribution {
    let mut total = Contribution::NOTHING;
    contributions.iter().for_each(|contribution| total.add(contribution));
    total
}

//! A board that the search has kept, and its judgement of the boards one bulk move away.

use super::bands::Bands;
use super::bulk_move::{BulkMove, ScratchBoard};
use super::features::{ClassFeatures, Homes, LooseBands, PegFeatures, Situation};
use super::network::{Network, PEG_TERMS, SITUATIONS, TERMS, add_scaled};
use super::scale::Scale;
use crate::planner::balls::pegs::{Pegs, float};
use crate::planner::hashing::chain;

/// What one peg adds to a board's evaluation. Sums ignore the order of the pegs.
#[derive(Clone, Copy)]
struct Contribution {
    terms: [f32; PEG_TERMS],
    hash: u64,
    outline: u64,
}

impl Contribution {
    const NOTHING: Self = Self { terms: [0.0; _], hash: 0, outline: 0 };

    fn new(peg: &Bands, scale: &Scale, network: &Network) -> Self {
        let terms = network.peg_terms(&PegFeatures::new(peg, scale).values());
        let mut contribution = Self { terms, ..Self::NOTHING };
        for band in peg.all() {
            let exact = u64::from(band.colours.0) << 32 | band.length() as u64;
            contribution.hash = chain(contribution.hash, exact);
            if let grains @ 1.. = scale.measure(band.length()).grains {
                let rough = (band.class.index() as u64) << 32 | u64::from(grains);
                contribution.outline = chain(contribution.outline, rough);
            }
        }
        contribution
    }

    fn add(&mut self, other: &Self) {
        add_scaled(&mut self.terms, &other.terms, 1.0);
        self.hash = self.hash.wrapping_add(other.hash);
        self.outline = self.outline.wrapping_add(other.outline);
    }

    fn remove(&mut self, other: &Self) {
        add_scaled(&mut self.terms, &other.terms, -1.0);
        self.hash = self.hash.wrapping_sub(other.hash);
        self.outline = self.outline.wrapping_sub(other.outline);
    }
}

/// What is thought of a board.
pub struct Evaluation {
    pub terms: [f32; TERMS],
    pub situation: [f32; SITUATIONS],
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
    pub scale: &'a Scale,
    network: &'a Network,
    pub pegs: Pegs,
    pub bands: Vec<Bands>,
    contributions: Vec<Contribution>,
    total: Contribution,
    loose_bands: LooseBands,
    /// The moves of one ball that led here.
    pub moves: usize,
}

impl<'a> SearchState<'a> {
    pub fn new(start: &Pegs, scale: &'a Scale, network: &'a Network) -> Self {
        let mut bands = vec![Bands::default(); start.count()];
        bands.iter_mut().zip(start.rows()).for_each(|(peg, row)| peg.push_balls(row, scale));
        let contributions: Vec<Contribution> =
            bands.iter().map(|peg| Contribution::new(peg, scale, network)).collect();
        Self {
            scale,
            network,
            pegs: start.clone(),
            total: sum(&contributions),
            loose_bands: LooseBands::new(&bands, scale),
            contributions,
            bands,
            moves: 0,
        }
    }

    pub fn scratch(&self) -> ScratchBoard<'_> {
        ScratchBoard::new(&self.bands, self.scale)
    }

    /// The board after a move. Its balls may show more order than the scratch board could know of.
    pub fn after(&self, made: &BulkMove) -> Self {
        let mut scratch = self.scratch();
        scratch.repeat(made);
        let mut next = self.clone();
        made.play(&mut next.pegs);
        next.moves += std::mem::take(&mut next.pegs.shifts).len();
        for peg in scratch.touched() {
            next.bands[peg] = scratch.after[peg].checked(&next.pegs[peg], self.scale);
            next.contributions[peg] = Contribution::new(&next.bands[peg], self.scale, self.network);
        }
        // Sums are made afresh, or rounding would build up along a plan.
        next.total = sum(&next.contributions);
        next.loose_bands = LooseBands::new(&next.bands, self.scale);
        next
    }

    /// Appraises a scratch board of this board, looking again only at the pegs that it has touched.
    pub fn evaluate_move(&self, scratch: &ScratchBoard) -> Evaluation {
        let scale = self.scale;
        let mut total = self.total;
        let mut loose_bands = self.loose_bands.clone();
        for peg in scratch.touched() {
            total.remove(&self.contributions[peg]);
            total.add(&Contribution::new(&scratch.after[peg], scale, self.network));
            loose_bands.add(&self.bands[peg], -1.0, scale);
            loose_bands.add(&scratch.after[peg], 1.0, scale);
        }
        let homes = Homes::new(&scratch.after, scale);
        let mut terms = [0.0; TERMS];
        let (of_pegs, of_classes) = terms.split_at_mut(PEG_TERMS);
        of_pegs.copy_from_slice(&total.terms);
        of_classes.copy_from_slice(&ClassFeatures::new(&loose_bands, &homes, scale).values());
        let features = PegFeatures::from(std::array::from_fn(|index| terms[index]));
        let situation = Situation::new(&features, &homes, scale).values();
        let left = self.network.estimate(&terms, &situation) * float(scale.capacity);
        Evaluation {
            terms,
            situation,
            left,
            settled: homes.settled,
            hash: total.hash,
            outline: total.outline,
        }
    }
}

fn sum(contributions: &[Contribution]) -> Contribution {
    let mut total = Contribution::NOTHING;
    contributions.iter().for_each(|contribution| total.add(contribution));
    total
}

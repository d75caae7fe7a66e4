//! A board that the search has kept, and its judgement of the boards one bulk move away.

use super::bands::Bands;
use super::features::{ClassFeatures, Holdings, Homes, PegFeatures, Situation};
use super::motion::{BulkMove, Draft};
use super::network::{Network, PEG_TERMS, SITUATIONS, TERMS, add_scaled};
use super::yardstick::Yardstick;
use crate::planner::balls::pegs::{Pegs, float};
use crate::planner::hashing::chain;

/// What one peg adds to a board's appraisal. Sums ignore the order of the pegs.
#[derive(Clone, Copy)]
struct Contribution {
    terms: [f32; PEG_TERMS],
    hash: u64,
    outline: u64,
}

impl Contribution {
    const NOTHING: Self = Self { terms: [0.0; _], hash: 0, outline: 0 };

    fn new(peg: &Bands, yardstick: &Yardstick, network: &Network) -> Self {
        let terms = network.peg_terms(&PegFeatures::new(peg, yardstick).values());
        let mut contribution = Self { terms, ..Self::NOTHING };
        for band in peg.all() {
            let exact = u64::from(band.colours.0) << 32 | band.length() as u64;
            contribution.hash = chain(contribution.hash, exact);
            if let grains @ 1.. = yardstick.measure(band.length()).grains {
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
pub struct Appraisal {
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

/// The balls, their bands, and the parts of their appraisal.
#[derive(Clone)]
pub struct Tableau<'a> {
    pub yardstick: &'a Yardstick,
    network: &'a Network,
    pub pegs: Pegs,
    pub bands: Vec<Bands>,
    contributions: Vec<Contribution>,
    total: Contribution,
    holdings: Holdings,
    /// The moves of one ball that led here.
    pub moves: usize,
}

impl<'a> Tableau<'a> {
    pub fn new(start: &Pegs, yardstick: &'a Yardstick, network: &'a Network) -> Self {
        let mut bands = vec![Bands::default(); start.count()];
        bands.iter_mut().zip(start.rows()).for_each(|(peg, row)| peg.push_balls(row, yardstick));
        let contributions: Vec<Contribution> =
            bands.iter().map(|peg| Contribution::new(peg, yardstick, network)).collect();
        Self {
            yardstick,
            network,
            pegs: start.clone(),
            total: sum(&contributions),
            holdings: Holdings::new(&bands, yardstick),
            contributions,
            bands,
            moves: 0,
        }
    }

    pub fn draft(&self) -> Draft<'_> {
        Draft::new(&self.bands, self.yardstick)
    }

    /// The board after a move. Its balls may show more order than the draft could know of.
    pub fn after(&self, made: &BulkMove) -> Self {
        let mut draft = self.draft();
        draft.repeat(made);
        let mut next = self.clone();
        made.play(&mut next.pegs);
        next.moves += std::mem::take(&mut next.pegs.shifts).len();
        for peg in draft.touched() {
            next.bands[peg] = draft.after[peg].checked(&next.pegs[peg], self.yardstick);
            next.contributions[peg] =
                Contribution::new(&next.bands[peg], self.yardstick, self.network);
        }
        // Sums are made afresh, or rounding would build up along a plan.
        next.total = sum(&next.contributions);
        next.holdings = Holdings::new(&next.bands, self.yardstick);
        next
    }

    /// Appraises a draft of this board, looking again only at the pegs that it has touched.
    pub fn appraise(&self, draft: &Draft) -> Appraisal {
        let yardstick = self.yardstick;
        let mut total = self.total;
        let mut holdings = self.holdings.clone();
        for peg in draft.touched() {
            total.remove(&self.contributions[peg]);
            total.add(&Contribution::new(&draft.after[peg], yardstick, self.network));
            holdings.add(&self.bands[peg], -1.0, yardstick);
            holdings.add(&draft.after[peg], 1.0, yardstick);
        }
        let homes = Homes::new(&draft.after, yardstick);
        let mut terms = [0.0; TERMS];
        let (of_pegs, of_classes) = terms.split_at_mut(PEG_TERMS);
        of_pegs.copy_from_slice(&total.terms);
        of_classes.copy_from_slice(&ClassFeatures::new(&holdings, &homes, yardstick).values());
        let features = PegFeatures::from(std::array::from_fn(|index| terms[index]));
        let situation = Situation::new(&features, &homes, yardstick).values();
        let left = self.network.estimate(&terms, &situation) * float(yardstick.capacity);
        Appraisal {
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

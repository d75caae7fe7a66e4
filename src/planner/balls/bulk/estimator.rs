//! What each peg adds to the evaluation of a board.

use std::cell::RefCell;

use fearless_simd::{Level, Simd, dispatch};
use thread_local::ThreadLocal;

use super::bands::Bands;
use super::features::PegFeatures;
use super::network::{Network, PEG_TERMS};
use super::scale::Scale;
use crate::planner::balls::pegs::Pegs;

/// The pegs that a thread remembers. Most moves that are tried leave pegs that were seen just before.
const CACHED_PEGS: usize = 1024;

/// One peg's share of a board's evaluation. Sums ignore the order of the pegs.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Contribution {
    pub terms: [f32; PEG_TERMS],
    pub hash: u64,
    pub outline: u64,
}

impl Contribution {
    pub const NOTHING: Self = Self { terms: [0.0; _], hash: 0, outline: 0 };

    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        for (sum, term) in self.terms.iter_mut().zip(&other.terms) {
            *sum += term;
        }
        self.hash = self.hash.wrapping_add(other.hash);
        self.outline = self.outline.wrapping_add(other.outline);
    }

    #[inline(always)]
    pub fn remove(&mut self, other: &Self) {
        for (sum, term) in self.terms.iter_mut().zip(&other.terms) {
            *sum -= term;
        }
        self.hash = self.hash.wrapping_sub(other.hash);
        self.outline = self.outline.wrapping_sub(other.outline);
    }
}

/// A network, ready for boards of one size.
pub struct Estimator<'a> {
    pub scale: Scale,
    pub network: &'a Network,
    /// The vector instructions of this processor.
    pub level: Level,
    caches: ThreadLocal<RefCell<Vec<Contribution>>>,
}

impl<'a> Estimator<'a> {
    pub fn new(board: &Pegs, network: &'a Network) -> Self {
        let scale = Scale::new(board.colours, board.capacity);
        Self { scale, network, level: Level::new(), caches: ThreadLocal::new() }
    }

    /// Adds a peg's contribution to `total`.
    #[inline(always)]
    pub fn add(&self, peg: &Bands, total: &mut Contribution) {
        let empty = || vec![self.contribution(&Bands::default()); CACHED_PEGS].into();
        let hash = peg.hash();
        let cached = &mut self.caches.get_or(empty).borrow_mut()[hash as usize % CACHED_PEGS];
        if cached.hash != hash {
            *cached = self.contribution(peg);
        }
        total.add(cached);
    }

    pub fn contribution(&self, peg: &Bands) -> Contribution {
        dispatch!(self.level, simd => self.work_out(simd, peg))
    }

    #[inline(always)]
    fn work_out(&self, simd: impl Simd, peg: &Bands) -> Contribution {
        let terms = self.network.peg_terms(simd, &PegFeatures::new(peg, &self.scale).values());
        Contribution { terms, hash: peg.hash(), outline: peg.outline(&self.scale) }
    }
}

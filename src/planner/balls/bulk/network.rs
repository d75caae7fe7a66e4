//! The estimate of the moves left, as a small network over the features of the [pegs](super::features)
//! and of the [classes](super::class_features).
//!
//! Each peg gives its features and some rectified *mixtures* of them. Their sums over the pegs, and
//! the features of the classes, are the *terms*. The estimate is a weighted sum of the terms, with
//! weights that are linear in the situation.
//!
//! It uses only the operations that IEEE 754 fixes to the last bit, in a fixed order, whatever vector
//! instructions there are. So it is the same on every platform, as it must be: any rounding would change
//! the plan. Functions are inlined so that they are compiled for each set of instructions.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;

use super::class_features::CLASS_TERMS;
use super::features::{PegFeatures, Situation};

/// The features of a peg.
pub const PEG_FEATURES: usize = PegFeatures::NAMES.len();
/// The mixtures of them.
pub const MIXTURES: usize = 32;
/// The terms that are sums over the pegs: features, then mixtures.
pub const PEG_TERMS: usize = PEG_FEATURES + MIXTURES;
/// All terms: those of the pegs, then those of the classes.
pub const TERMS: usize = PEG_TERMS + CLASS_TERMS;
/// The measures of the situation.
pub const SITUATIONS: usize = Situation::NAMES.len();

/// The numbers that are worked on at once.
pub const LANES: usize = 8;
const _: () = assert!((PEG_FEATURES | MIXTURES | TERMS).is_multiple_of(LANES));

/// The weights of the estimate.
#[derive(Clone, Debug)]
#[repr(align(64))]
pub struct Network {
    /// Each feature's weight in each mixture.
    pub mixing: [[f32; MIXTURES]; PEG_FEATURES],
    /// What each mixture starts from.
    pub biases: [f32; MIXTURES],
    /// Each term's weight in the estimate, for each measure of the situation.
    pub terms: [[f32; TERMS]; SITUATIONS],
}

impl Network {
    /// One peg's share of the terms.
    #[inline(always)]
    pub fn peg_terms<S: Simd>(&self, simd: S, features: &[f32; PEG_FEATURES]) -> [f32; PEG_TERMS] {
        let mut mixtures = [f32x8::splat(simd, 0.0); MIXTURES / LANES];
        for (&feature, weights) in features.iter().zip(&self.mixing) {
            add_scaled_lanes(&mut mixtures, weights, feature);
        }
        add_scaled_lanes(&mut mixtures, &self.biases, 1.0);
        let mut terms = [0.0; PEG_TERMS];
        let (plain, mixed) = terms.split_at_mut(PEG_FEATURES);
        plain.copy_from_slice(features);
        for (mixtures, terms) in mixtures.iter().zip(mixed.as_chunks_mut().0) {
            mixtures.max(0.0).store_array(terms);
        }
        terms
    }

    /// The moves left, in pegfuls.
    #[inline(always)]
    pub fn estimate<S: Simd>(
        &self,
        simd: S,
        terms: &[f32; TERMS],
        situation: &[f32; SITUATIONS],
    ) -> f32 {
        let mut weights = [f32x8::splat(simd, 0.0); TERMS / LANES];
        for (&measure, row) in situation.iter().zip(&self.terms) {
            add_scaled_lanes(&mut weights, row, measure);
        }
        let mut sums = f32x8::splat(simd, 0.0);
        for (&weights, terms) in weights.iter().zip(terms.as_chunks().0) {
            sums += weights * f32x8::load_array_ref(simd, terms);
        }
        sums.reduce_sum()
    }
}

/// Adds `values` times `factor` to `sums`. Their lengths must be multiples of the lanes.
#[inline(always)]
pub fn add_scaled(simd: impl Simd, sums: &mut [f32], values: &[f32], factor: f32) {
    for (sums, values) in sums.as_chunks_mut().0.iter_mut().zip(values.as_chunks().0) {
        let scaled = f32x8::load_array_ref(simd, values) * factor;
        (f32x8::load_array_ref(simd, sums) + scaled).store_array(sums);
    }
}

#[inline(always)]
fn add_scaled_lanes<S: Simd>(sums: &mut [f32x8<S>], values: &[f32], factor: f32) {
    for (sum, values) in sums.iter_mut().zip(values.as_chunks().0) {
        *sum += f32x8::load_array_ref(sum.simd, values) * factor;
    }
}

/// Lets the weights be written with a line for each term.
pub const fn transposed(lines: [[f32; SITUATIONS]; TERMS]) -> [[f32; TERMS]; SITUATIONS] {
    let mut rows = [[0.0; TERMS]; SITUATIONS];
    let mut index = 0;
    while index < TERMS * SITUATIONS {
        rows[index / TERMS][index % TERMS] = lines[index % TERMS][index / TERMS];
        index += 1;
    }
    rows
}

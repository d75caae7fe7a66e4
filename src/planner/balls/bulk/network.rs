//! The estimate of the moves left, as a small network over the [features](super::features).
//!
//! Each peg gives its features and some rectified *mixtures* of them. Their sums over the pegs, and
//! the features of the classes, are the *terms*. The estimate is a weighted sum of the terms, with
//! weights that are linear in the situation.
//!
//! It uses only the operations that IEEE 754 fixes to the last bit, in a fixed order. So it is the
//! same on every platform, as it must be: any rounding would change the plan.

use super::features::{ClassFeatures, PegFeatures, Situation, total};

/// The features of a peg.
pub const PEG_FEATURES: usize = PegFeatures::NAMES.len();
/// The mixtures of them.
pub const MIXTURES: usize = 16;
/// The terms that are sums over the pegs: features, then mixtures.
pub const PEG_TERMS: usize = PEG_FEATURES + MIXTURES;
/// All terms: those of the pegs, then those of the classes.
pub const TERMS: usize = PEG_TERMS + ClassFeatures::NAMES.len();
/// The measures of the situation.
pub const SITUATIONS: usize = Situation::NAMES.len();

/// The weights of the estimate.
#[derive(Clone, Debug)]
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
    pub fn peg_terms(&self, features: &[f32; PEG_FEATURES]) -> [f32; PEG_TERMS] {
        let mut mixtures = self.biases;
        for (&feature, weights) in features.iter().zip(&self.mixing) {
            add_scaled(&mut mixtures, weights, feature);
        }
        let mut terms = [0.0; PEG_TERMS];
        let (plain, mixed) = terms.split_at_mut(PEG_FEATURES);
        plain.copy_from_slice(features);
        mixed.copy_from_slice(&mixtures.map(|mixture| if mixture > 0.0 { mixture } else { 0.0 }));
        terms
    }

    /// Each term's weight in a situation.
    pub fn weights_in(&self, situation: &[f32; SITUATIONS]) -> [f32; TERMS] {
        let mut weights = [0.0; TERMS];
        for (&measure, row) in situation.iter().zip(&self.terms) {
            add_scaled(&mut weights, row, measure);
        }
        weights
    }

    /// The moves left, in pegfuls.
    pub fn estimate(&self, terms: &[f32; TERMS], situation: &[f32; SITUATIONS]) -> f32 {
        let weights = self.weights_in(situation);
        total(TERMS, |term| weights[term] * terms[term])
    }
}

/// Adds `values` times `factor` to `sums`.
#[inline]
pub fn add_scaled(sums: &mut [f32], values: &[f32], factor: f32) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += factor * value);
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

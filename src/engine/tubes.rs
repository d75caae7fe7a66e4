//! The tubes of a phone level that states their sizes with `holds`.

use std::sync::Arc;

use super::Row;

/// Tubes that differ in size, or whose colours do not each fill exactly one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tubes {
    /// What each tube holds.
    pub limits: Arc<[usize]>,
    /// How many units there are of each colour.
    pub counts: Vec<usize>,
    /// The fewest tubes that can hold each colour.
    pub fewest: Vec<usize>,
}

impl Tubes {
    /// The tubes for `rows` of so many colours, unless they are what a level without `holds` has.
    pub fn new(limits: Arc<[usize]>, rows: &[Row], colours: usize) -> Option<Self> {
        let mut counts = vec![0; colours];
        rows.iter().flatten().for_each(|&colour| counts[colour as usize] += 1);
        if limits.iter().chain(&counts).all(|&size| size == limits[0]) {
            return None;
        }
        // What the k largest tubes hold together.
        let mut totals = limits.to_vec();
        totals.sort_unstable_by(|one, other| other.cmp(one));
        (1..totals.len()).for_each(|k| totals[k] += totals[k - 1]);
        let fewest = |&count: &usize| 1 + totals.partition_point(|&total| total < count);
        Some(Self { fewest: counts.iter().map(fewest).collect(), limits, counts })
    }

    /// How many tubes are in use once the level is sorted.
    pub fn in_use(&self) -> usize {
        self.fewest.iter().sum()
    }
}

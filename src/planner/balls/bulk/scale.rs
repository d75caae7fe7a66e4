//! Measures lengths in pegfuls, so that one estimate serves pegs of any height.

use super::tree::{ClassTree, MOST_COLOURS};

/// An outline rounds lengths to this share of a peg.
const GRAIN: f32 = 0.15;
/// Keeps roots and logarithms from growing steep at zero.
pub const SOFTENING: f32 = 0.01;

/// A number of balls, in the forms that the estimate uses.
#[derive(Clone, Copy)]
pub struct Measure {
    pub pegfuls: f32,
    pub root: f32,
    /// `-x ln x` of the pegfuls, which is less for one long band than for two short ones.
    pub scatter: f32,
    pub grains: u32,
}

/// All that depends only on the size of the board.
pub struct Scale {
    pub colours: usize,
    pub capacity: usize,
    pub tree: ClassTree,
    measures: Vec<Measure>,
    mixes: [f32; MOST_COLOURS + 1],
}

impl Scale {
    pub fn new(colours: usize, capacity: usize) -> Self {
        let measure = |balls: usize| {
            let pegfuls = balls as f32 / capacity as f32;
            Measure {
                pegfuls,
                root: soft_root(pegfuls),
                scatter: -pegfuls * libm::logf(pegfuls + SOFTENING),
                grains: (pegfuls / GRAIN + 0.6) as u32,
            }
        };
        Self {
            colours,
            capacity,
            tree: ClassTree::new(colours),
            measures: (0..=capacity).map(measure).collect(),
            mixes: std::array::from_fn(|colours| libm::logf(colours.max(1) as f32)),
        }
    }

    /// For up to a pegful.
    pub fn measure(&self, balls: usize) -> Measure {
        self.measures[balls]
    }

    /// The logarithm of a number of colours, which is about the work of separating them.
    pub fn mix(&self, colours: usize) -> f32 {
        self.mixes[colours]
    }
}

/// Nearly the square root.
pub fn soft_root(value: f32) -> f32 {
    (value + SOFTENING).sqrt() - SOFTENING.sqrt()
}

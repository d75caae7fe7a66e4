//! How each puzzle looks. The terminal, the figure and the replay page all draw from this.

use crate::engine::Puzzle;

/// What the pieces are, which also tells what holds them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Guise {
    /// Boxes on the floor.
    Blocks,
    /// Beads on rods.
    Balls,
    /// Liquid in tubes.
    Water,
    /// Rings on rods, each as wide as its size.
    Discs,
    /// Lettered boxes on a table that has no numbered places.
    Towers,
}

impl Guise {
    pub fn of(puzzle: Puzzle) -> Self {
        match puzzle {
            Puzzle::Blocks => Self::Blocks,
            Puzzle::Balls => Self::Balls,
            Puzzle::Water => Self::Water,
            Puzzle::Discs => Self::Discs,
            Puzzle::Classic => Self::Towers,
        }
    }

    /// Whether a rod runs through each row.
    pub fn has_rods(self) -> bool {
        matches!(self, Self::Balls | Self::Discs)
    }

    /// Whether a board that is too large becomes a map of its colours, rather than its tallest rows.
    pub fn has_map(self) -> bool {
        matches!(self, Self::Balls | Self::Water)
    }
}

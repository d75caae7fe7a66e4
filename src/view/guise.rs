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
}

impl Guise {
    pub fn of(puzzle: Puzzle) -> Self {
        match puzzle {
            Puzzle::Blocks => Self::Blocks,
            Puzzle::Balls => Self::Balls,
            Puzzle::Water => Self::Water,
        }
    }

    /// Whether a rod runs through each row.
    pub fn has_rods(self) -> bool {
        self == Self::Balls
    }

    /// Whether a board that is too large becomes a map of its colours, rather than its tallest rows.
    pub fn has_map(self) -> bool {
        matches!(self, Self::Balls | Self::Water)
    }
}

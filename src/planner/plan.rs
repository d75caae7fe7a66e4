//! A plan, with its phases and what is known of the shortest.

use std::ops::Range;

use crate::engine::Move;
use crate::wording::{count, number};

/// Moves that reach the goal.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    /// The moves.
    pub moves: Vec<Move>,
    /// Consecutive stretches that cover the moves.
    pub phases: Vec<Phase>,
    /// No plan has fewer moves than this.
    pub bound: usize,
    /// The method, in a sentence or two.
    pub idea: &'static str,
}

/// A stretch of a plan with one purpose.
#[derive(Clone, Debug)]
pub struct Phase {
    /// What it achieves.
    pub title: String,
    /// How, in plain words.
    pub words: String,
    /// Its moves, counted from 0.
    pub moves: Range<usize>,
}

impl Plan {
    /// Makes a phase of the moves from the last phase up to `end`, if there are any.
    pub(super) fn end_phase(
        &mut self,
        end: usize,
        title: impl Into<String>,
        words: impl Into<String>,
    ) {
        let start = self.phases.last().map_or(0, |phase| phase.moves.end);
        if end > start {
            self.phases.push(Phase { title: title.into(), words: words.into(), moves: start..end });
        }
    }

    /// Whether it is proven that no plan is shorter.
    pub fn is_shortest(&self) -> bool {
        self.moves.len() <= self.bound
    }

    /// Its length, beside what is proven.
    pub fn summary(&self) -> String {
        let length = count(self.moves.len(), "move");
        match self.is_shortest() {
            true => format!("{length}, proven shortest"),
            false => format!("{length}; any plan needs at least {}", number(self.bound)),
        }
    }
}

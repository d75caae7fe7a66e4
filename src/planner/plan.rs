//! A plan, with its phases and what is known of the shortest.

use std::ops::Range;

use super::words::Idea;
use crate::engine::Move;
use crate::text::Message;

/// Moves that reach the goal.
#[derive(Clone, Debug)]
pub struct Plan {
    /// The moves.
    pub moves: Vec<Move>,
    /// Consecutive stretches that cover the moves.
    pub phases: Vec<Phase>,
    /// No plan has fewer moves than this.
    pub bound: usize,
    /// The method.
    pub idea: Message,
}

/// A stretch of a plan with one purpose.
#[derive(Clone, Debug)]
pub struct Phase {
    /// What it achieves.
    pub aim: Message,
    /// How.
    pub way: Message,
    /// Its moves, counted from 0.
    pub moves: Range<usize>,
}

/// The plan for a goal that holds already.
impl Default for Plan {
    fn default() -> Self {
        Self { moves: Vec::new(), phases: Vec::new(), bound: 0, idea: Idea::Nothing.into() }
    }
}

impl Plan {
    /// Makes a phase of the moves from the last phase up to `end`, if there are any.
    pub(super) fn end_phase(
        &mut self,
        end: usize,
        aim: impl Into<Message>,
        way: impl Into<Message>,
    ) {
        let start = self.phases.last().map_or(0, |phase| phase.moves.end);
        if end > start {
            self.phases.push(Phase { aim: aim.into(), way: way.into(), moves: start..end });
        }
    }

    /// Whether it is proven that no plan is shorter.
    pub fn is_shortest(&self) -> bool {
        self.moves.len() <= self.bound
    }

    /// Its phases as stretches of `history`, as far as that follows it from the move at `start`.
    pub fn phases_in(&self, history: &[Move], start: usize) -> Vec<Phase> {
        let played = history.get(start..).unwrap_or_default();
        let pairs = played.iter().zip(&self.moves);
        let followed = pairs.take_while(|(played, planned)| played == planned).count();
        let begun = self.phases.iter().filter(|phase| phase.moves.start < followed);
        begun
            .map(|phase| Phase {
                moves: start + phase.moves.start..start + phase.moves.end.min(followed),
                ..phase.clone()
            })
            .collect()
    }
}

//! Chooses between the beam search over single moves and the one over bulk moves.

use std::ops::Range;

use super::pegs::{Pegs, Shift};
use super::{beam, bulk};
use crate::engine::Random;
use crate::planner::messages::MethodText;
use crate::planner::{PlanFailure, Request};

/// On random boards, bulk moves give the shorter plan once the colours times the square of the height
/// reach this.
const LEAST_BULK_SIZE: usize = 7_000;

#[derive(Clone, Copy)]
enum Moves {
    Single,
    Bulk,
}

/// A search for a plan by either beam.
pub struct Beams<'a> {
    pub start: &'a Pegs,
    /// From the lower bound up to the length that is to be beaten.
    pub lengths: Range<usize>,
    /// Whether the weights for single moves are shaken from the first pass on.
    pub is_varied: bool,
    /// Whether the less suitable beam is left out if the other finds a plan.
    pub is_either_enough: bool,
}

impl Beams<'_> {
    /// Each beam gets its `share` of the default effort's work.
    pub fn search(
        mut self,
        share: impl Fn(u64) -> u64,
        random: &mut Random,
        request: Request,
    ) -> Result<Option<(Vec<Shift>, MethodText)>, PlanFailure> {
        let is_large = self.start.balls().saturating_mul(self.start.capacity) >= LEAST_BULK_SIZE;
        let [first, second] =
            if is_large { [Moves::Bulk, Moves::Single] } else { [Moves::Single, Moves::Bulk] };
        let middle = if self.is_either_enough { 1.0 } else { 0.5 };
        let found = self.search_by(first, &share, random, request.part(0.0, middle))?;
        if found.is_some() && self.is_either_enough {
            return Ok(found);
        }
        Ok(self.search_by(second, &share, random, request.part(0.5, 1.0))?.or(found))
    }

    fn search_by(
        &mut self,
        moves: Moves,
        share: impl Fn(u64) -> u64,
        random: &mut Random,
        request: Request,
    ) -> Result<Option<(Vec<Shift>, MethodText)>, PlanFailure> {
        let Self { start, lengths, is_varied, .. } = self;
        let (shifts, idea) = match moves {
            Moves::Bulk => {
                (bulk::search(start, lengths.end, share, random, request)?, MethodText::Bulk)
            }
            Moves::Single => {
                let work = share(beam::budget(start));
                (
                    beam::search(start, lengths.clone(), work, *is_varied, random, request)?,
                    MethodText::Beam,
                )
            }
        };
        lengths.end = shifts.as_ref().map_or(lengths.end, Vec::len);
        Ok(shifts.zip(Some(idea)))
    }
}

//! Finds the instruction that does most work on whole lists, for the error when that uses up a run's steps.

use crate::compile::program::Program;
use crate::source::Span;

/// The fewest steps at once that count. Work on small lists is ordinary.
const LEAST_COUNTED: u64 = 64;

/// It finds the instruction by a running majority vote, so it needs no table.
#[derive(Default)]
pub struct BulkWork {
    /// The identity of the instruction that is running.
    pub instruction: usize,
    /// The steps that have been counted, and those of them that went on copies.
    pub steps: u64,
    pub copy_steps: u64,
    leader: usize,
    /// By how many steps the leader is ahead of all the others.
    lead: u64,
    /// Where the leader is written, once that has been looked up.
    span: Option<Span>,
}

impl BulkWork {
    #[inline]
    pub fn add_copy(&mut self, steps: u64) {
        if steps >= LEAST_COUNTED {
            self.copy_steps += steps;
            self.vote(steps);
        }
    }

    #[inline]
    pub fn add_other(&mut self, steps: u64) {
        if steps >= LEAST_COUNTED {
            self.vote(steps);
        }
    }

    fn vote(&mut self, steps: u64) {
        self.steps += steps;
        if self.instruction == self.leader {
            self.lead += steps;
        } else if steps <= self.lead {
            self.lead -= steps;
        } else {
            (self.leader, self.lead, self.span) = (self.instruction, steps - self.lead, None);
        }
    }

    /// Where the instruction that does most is written. A run may go on in another program, so this
    /// must be asked each time that `program` stops running.
    #[inline]
    pub fn locate(&mut self, program: &Program) -> Option<Span> {
        if self.span.is_none() && self.steps > 0 {
            self.span = program.place_of(self.leader).map(|place| program.span(place));
        }
        self.span
    }
}

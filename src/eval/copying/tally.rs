//! Keeps track of which instruction copies most, for the error when copying uses up a run's steps.

use crate::compile::program::Program;
use crate::source::Span;

/// The fewest items in a copy that counts. Making small lists is ordinary work.
const LEAST_COUNTED: usize = 32;

/// It finds the instruction by a running majority vote, so it needs no table.
#[derive(Default)]
pub struct CopyTally {
    /// The instruction that is running.
    pub instruction: usize,
    steps: u64,
    leader: usize,
    /// By how many steps the leader is ahead of all the others.
    lead: u64,
    /// Where the leader is written, once that has been looked up.
    span: Option<Span>,
}

impl CopyTally {
    /// Counts a copy of so many items.
    #[inline]
    pub fn add(&mut self, items: usize) {
        if items >= LEAST_COUNTED {
            self.vote(items as u64);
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

    /// The steps that have gone on copies.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Where the instruction that copies most is written. A run may go on in another program, so this
    /// must be asked each time that `program` stops running.
    #[inline]
    pub fn locate(&mut self, program: &Program) -> Option<Span> {
        if self.span.is_none() && self.steps > 0 && self.leader < program.code.len() {
            self.span = Some(program.span(self.leader));
        }
        self.span
    }
}

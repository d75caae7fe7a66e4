//! What lasts from one run to the next.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::budget::Budget;
use super::imports::Library;
use super::{Evaluator, Permissions, Table};
use crate::diagnostic::{Problem, Report};
use crate::engine::Random;
use crate::host::Host;
use crate::limits::Allowance;
use crate::source::{Source, SourceId, Sources, Span};
use crate::supervision::Supervisor;

/// The board, the random stream, the sources and the limits, shared by every scope.
pub struct Session {
    pub(super) library: Library,
    /// The game, once a command has needed one.
    pub(super) table: Option<Table>,
    /// The stream behind `random` and unseeded deals.
    pub(super) random: Random,
    /// Whose code is running.
    pub(super) permissions: Permissions,
    pub(super) budget: Budget,
    pub(super) tally: Tally,
}

/// What has happened that someone may need to be told.
#[derive(Default)]
pub(super) struct Tally {
    /// Moves played or replayed since the run began.
    pub moves: usize,
    /// The statements that have had their warning in this run.
    pub warned: FxHashSet<Span>,
    /// How often the planner has been asked.
    pub plans: usize,
    /// Whether the board or its goal has changed since it was last shown.
    pub unseen_change: bool,
}

impl Session {
    /// A session with no board.
    pub fn new(seed: i64, allowance: Allowance, supervisor: Supervisor) -> Self {
        Self {
            library: Library::default(),
            table: None,
            random: Random::new(seed),
            permissions: Permissions::Script,
            budget: Budget::new(allowance, supervisor),
            tally: Tally::default(),
        }
    }

    /// An evaluator that works on this session through `host`.
    pub fn with<'a>(&'a mut self, host: &'a mut dyn Host) -> Evaluator<'a> {
        Evaluator::new(self, host)
    }

    /// Keeps a source, to be run or pointed into.
    pub fn add_source(&mut self, source: impl Into<Arc<Source>>) -> SourceId {
        self.library.sources.add(source)
    }

    /// Lets go of a source's text, once nothing points into it.
    pub fn release_source(&mut self, source: SourceId) {
        self.library.sources.release(source);
    }

    /// Everything that has been read.
    pub fn sources(&self) -> &Sources {
        &self.library.sources
    }

    /// A problem with its source lines.
    pub fn report(&self, problem: Problem) -> Report {
        Report::new(problem, self.sources())
    }

    /// The game, once a command has needed one.
    pub fn table(&self) -> Option<&Table> {
        self.table.as_ref()
    }

    /// Replaces the game, which then counts as seen.
    pub fn lay(&mut self, table: Option<Table>) {
        self.table = table;
        self.tally.unseen_change = false;
    }

    /// Replaces the random stream.
    pub fn draw_from(&mut self, random: Random) {
        self.random = random;
    }

    /// Lets someone else's code run, on a new allowance in which the values held so far are free.
    pub fn hand_to(&mut self, permissions: Permissions, allowance: Allowance) {
        self.permissions = permissions;
        self.budget = Budget::new(allowance, self.supervisor().clone());
    }

    /// Starts afresh on `allowance`, holding `value_bytes` already. Any other values on this thread
    /// are someone else's.
    pub fn resume(&mut self, allowance: Allowance, value_bytes: usize) {
        self.budget = Budget::new(allowance, self.supervisor().clone()).holding(value_bytes);
        self.renew();
    }

    /// Starts counting steps, output, warnings and moves afresh.
    pub fn renew(&mut self) {
        self.budget.renew();
        self.tally.warned.clear();
        self.tally.moves = 0;
    }

    /// The bytes in the lists and strings that have been made on this allowance, and still live.
    pub fn value_bytes(&self) -> usize {
        self.budget.held()
    }

    /// How often the planner has been asked.
    pub fn plans_made(&self) -> usize {
        self.tally.plans
    }

    /// Who follows long work and can stop it.
    pub fn supervisor(&self) -> &Supervisor {
        &self.budget.supervisor
    }
}

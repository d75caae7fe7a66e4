//! What lasts from one run to the next.

use std::path::PathBuf;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::budget::Budget;
use super::{Evaluator, Host, Permissions, Table};
use crate::diagnostic::{Problem, Report};
use crate::engine::Random;
use crate::limits::Allowance;
use crate::planner::Watch;
use crate::source::{SourceId, Sources, Span};

/// The board, the random stream, the sources and the limits, shared by every scope.
pub struct Session {
    /// Everything that has been read.
    pub sources: Sources,
    /// The game, once a command has needed one.
    pub table: Option<Table>,
    /// The stream behind `random` and unseeded deals.
    pub random: Random,
    /// Whose code is running.
    pub permissions: Permissions,
    /// Whether each deal says its seed.
    pub echoes_deals: bool,
    /// Whether the board or its goal has changed since it was last drawn.
    pub unseen_change: bool,
    /// How often the planner has been asked.
    pub plans_made: usize,
    /// Moves played or replayed since the run began.
    pub(super) moves_made: usize,
    pub(super) budget: Budget,
    /// Whether results are dropped.
    pub(super) is_muted: bool,
    /// The statements that have had their warning.
    pub(super) warned: FxHashSet<Span>,
    /// The files being read, outermost first.
    pub(super) open_files: Vec<PathBuf>,
    /// What each file last held, so that loading one in a loop takes no more memory.
    pub(super) known_files: FxHashMap<PathBuf, SourceId>,
}

impl Session {
    /// A session with no board.
    pub fn new(seed: i64, allowance: Allowance, watch: Arc<dyn Watch>) -> Self {
        Self {
            sources: Sources::default(),
            table: None,
            random: Random::new(seed),
            permissions: Permissions::Script,
            echoes_deals: false,
            unseen_change: false,
            plans_made: 0,
            moves_made: 0,
            is_muted: false,
            budget: Budget::new(allowance, watch),
            warned: FxHashSet::default(),
            open_files: Vec::new(),
            known_files: FxHashMap::default(),
        }
    }

    /// An evaluator that works on this session through `host`.
    pub fn with<'a>(&'a mut self, host: &'a mut dyn Host) -> Evaluator<'a> {
        Evaluator { session: self, host }
    }

    /// Starts counting against a new allowance, in which the values held so far are free.
    pub fn allow(&mut self, allowance: Allowance) {
        self.budget = Budget::new(allowance, self.watch());
    }

    /// Starts counting steps, output, warnings and moves afresh.
    pub fn renew(&mut self) {
        self.budget.renew();
        self.warned.clear();
        self.moves_made = 0;
    }

    /// The moves played since [`Self::renew`].
    pub fn moves_made(&self) -> usize {
        self.moves_made
    }

    /// Who follows long work and can stop it.
    pub fn watch(&self) -> Arc<dyn Watch> {
        Arc::clone(&self.budget.watch)
    }

    /// A problem with its source line.
    pub fn report(&self, problem: Problem) -> Report {
        Report::new(problem, &self.sources)
    }
}

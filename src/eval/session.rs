//! What lasts from one run to the next.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::budget::Budget;
use super::fault::Fallible;
use super::game_state::MoveMode;
use super::imports::SourceStore;
use super::memory::OVERHEAD;
use super::planner_cache::PlannerCache;
use super::{Evaluator, GameState, Permissions, RunError, Value};
use crate::diagnostic::{Problem, Report};
use crate::engine::{Game, Move, Random};
use crate::host::Host;
use crate::limits::{self, Quota};
use crate::source::{Source, SourceId, Sources, Span};
use crate::supervision::Supervisor;

/// The board, the random stream, the sources and the limits, shared by every scope.
pub struct Session {
    pub(super) files: SourceStore,
    /// The game, once a command has needed one.
    pub(super) state: Option<GameState>,
    /// The stream behind `random` and unseeded deals.
    pub(super) random: Random,
    /// Whose code is running.
    pub(super) permissions: Permissions,
    pub(super) budget: Budget,
    pub(super) counters: Counters,
    pub(super) planner_cache: PlannerCache,
    pub(super) printed: Printout,
}

/// All that running code changes in a session, kept while other code runs.
pub struct Snapshot {
    state: Option<GameState>,
    random: Random,
    permissions: Permissions,
    budget: Budget,
    counters: Counters,
    planner_cache: PlannerCache,
    printed: Printout,
}

/// What has happened that someone may need to be told.
#[derive(Default)]
pub(super) struct Counters {
    /// The statements that have had their warning in this run.
    pub warned: FxHashSet<Span>,
    /// How often the planner has been asked.
    pub plans: usize,
    /// Whether the board or its goal has changed since it was last shown.
    pub unseen_change: bool,
}

impl Session {
    /// A session with no board.
    pub fn new(seed: i64, quota: Quota, supervisor: Supervisor) -> Self {
        Self {
            files: SourceStore::default(),
            state: None,
            random: Random::new(seed),
            permissions: Permissions::Script,
            budget: Budget::new(quota, supervisor),
            counters: Counters::default(),
            planner_cache: PlannerCache::default(),
            printed: Printout::default(),
        }
    }

    /// An evaluator that works on this session through `host`.
    pub fn with<'a>(&'a mut self, host: &'a mut dyn Host) -> Evaluator<'a> {
        Evaluator::new(self, host)
    }

    /// Keeps a source, to be run or pointed into.
    pub fn add_source(&mut self, source: impl Into<Arc<Source>>) -> SourceId {
        self.files.sources.add(source)
    }

    /// Lets go of a source's text, once nothing points into it.
    pub fn release_source(&mut self, source: SourceId) {
        self.files.sources.release(source);
    }

    pub fn sources(&self) -> &Sources {
        &self.files.sources
    }

    /// Each `import` statement so far, with the source that it read.
    pub fn imports(&self) -> impl Iterator<Item = (Span, SourceId)> {
        self.files.imports.iter().map(|(statement, source)| (*statement, *source))
    }

    /// A problem with its source lines.
    pub fn report(&self, problem: Problem) -> Report {
        Report::new(problem, self.sources())
    }

    /// The game, once a command has needed one.
    pub fn state(&self) -> Option<&GameState> {
        self.state.as_ref()
    }

    /// Its board, moves and goal, once a command has needed them.
    pub fn game(&self) -> Option<&Game> {
        self.state().map(|state| &state.game)
    }

    pub fn moves(&self) -> &[Move] {
        self.game().map_or(&[], Game::history)
    }

    /// Plays moves that have been played from this position before.
    pub fn replay(&mut self, moves: &[Move]) {
        if let Some(state) = &mut self.state {
            state.game.replay(moves);
        }
    }

    /// Takes moves back, or plays them again, until the history has so many. Going there and back
    /// leaves the game as it was.
    #[cfg(feature = "web")]
    pub fn seek_to_move(&mut self, moves: usize) {
        let Some(GameState { game, .. }) = &mut self.state else { return };
        while game.history().len() > moves && game.undo().is_ok() {}
        while game.history().len() < moves && game.step().is_ok() {}
    }

    /// Queues the rest of the last plan again, if every move that left it has been taken back.
    #[cfg(feature = "web")]
    pub fn return_to_plan(&mut self) {
        self.state.iter_mut().for_each(GameState::return_to_plan);
    }

    /// Goes on with a copy of the game and an unused quota, and hands over what to come back to.
    pub fn suspend(&mut self) -> Snapshot {
        let unused = self.budget.unused();
        Snapshot {
            state: self.state.clone(),
            random: self.random.clone(),
            permissions: self.permissions,
            budget: std::mem::replace(&mut self.budget, unused),
            counters: std::mem::take(&mut self.counters),
            planner_cache: std::mem::take(&mut self.planner_cache),
            printed: self.printed.clone(),
        }
    }

    /// Forgets all that has happened since [`Self::suspend`].
    pub fn restore(&mut self, snapshot: Snapshot) {
        Snapshot {
            state: self.state,
            random: self.random,
            permissions: self.permissions,
            budget: self.budget,
            counters: self.counters,
            planner_cache: self.planner_cache,
            printed: self.printed,
        } = snapshot;
    }

    /// Forgets the plans that were kept for replaying a debugged run.
    #[cfg(feature = "web")]
    pub fn forget_plans(&mut self) {
        self.planner_cache = PlannerCache::default();
    }

    /// Does `work` as someone else, and leaves no trace of it.
    pub fn sandboxed<Output>(
        &mut self,
        permissions: Permissions,
        work: impl FnOnce(&mut Self) -> Output,
    ) -> Output {
        let snapshot = self.suspend();
        self.run_as(permissions, Quota::AUTHOR);
        let output = work(self);
        self.restore(snapshot);
        output
    }

    /// Replaces the game, which then counts as seen, and forgets what has been printed.
    pub fn set_state(&mut self, state: Option<GameState>) {
        self.printed = Printout::default();
        self.state = state;
        self.counters.unseen_change = false;
    }

    /// Tells the budget what the game, the files and their code hold now.
    pub(super) fn count_memory(&mut self) {
        self.budget.session_bytes =
            self.state.as_ref().map_or(0, GameState::move_bytes) + self.files.bytes();
    }

    /// Changes what holds for moves, if there is a board.
    pub(super) fn set_move_mode(&mut self, move_mode: MoveMode) {
        if let Some(state) = &mut self.state {
            state.move_mode = move_mode;
        }
    }

    pub fn set_random(&mut self, random: Random) {
        self.random = random;
    }

    /// Lets someone else's code run, on a new quota in which the values held so far are free.
    pub fn run_as(&mut self, permissions: Permissions, quota: Quota) {
        self.permissions = permissions;
        self.budget = Budget::new(quota, self.supervisor().clone());
    }

    /// Starts afresh on `quota`, holding `value_bytes` already. Any other values on this thread
    /// are someone else's.
    pub fn resume(&mut self, quota: Quota, value_bytes: usize) {
        self.budget = Budget::new(quota, self.supervisor().clone()).holding(value_bytes);
        self.reset_counters();
    }

    /// Starts counting steps, output and warnings afresh.
    pub fn reset_counters(&mut self) {
        self.budget.reset_counters();
        self.counters.warned.clear();
    }

    /// The bytes in the lists and strings that have been made on this quota, and still live.
    pub fn value_bytes(&self) -> usize {
        self.budget.held()
    }

    /// How often the planner has been asked.
    pub fn plans_made(&self) -> usize {
        self.counters.plans
    }

    /// Who follows long work and can stop it.
    pub fn supervisor(&self) -> &Supervisor {
        &self.budget.supervisor
    }
}

/// A run's output so far, up to a limit.
#[derive(Clone, Debug)]
pub(super) enum Printout {
    Whole(String),
    /// Some was left out, past so many bytes.
    Cut {
        limit: usize,
    },
}

impl Default for Printout {
    fn default() -> Self {
        Self::Whole(String::new())
    }
}

impl Printout {
    pub fn push(&mut self, more: &str) {
        let Self::Whole(text) = self else { return };
        if text.len() + more.len() > limits::PRINTED_BYTES {
            *self = Self::Cut { limit: limits::PRINTED_BYTES };
        } else {
            text.push_str(more);
        }
    }

    /// A list of strings. A part of the output could pass a test that the whole fails, so none is given.
    pub fn lines(&self, budget: &mut Budget) -> Fallible<Value> {
        match self {
            Self::Whole(text) => {
                budget.copy::<u8>(text.len())?;
                budget.reserve(text.lines().count() * (OVERHEAD + size_of::<Value>()))?;
                Value::list(text.lines().map(|line| line.to_owned().into()).collect())
            }
            &Self::Cut { limit } => Err(RunError::PrintedTooMuch { limit }.into()),
        }
    }
}

//! What lasts from one run to the next.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::budget::Budget;
use super::imports::Library;
use super::memo::Memo;
use super::printout::Printout;
use super::table::Regime;
use super::{Evaluator, Permissions, Table};
use crate::diagnostic::{Problem, Report};
use crate::engine::{Game, Move, Random};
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
    pub(super) memo: Memo,
    pub(super) printed: Printout,
}

/// All that running code changes in a session, kept while other code runs.
pub struct Parked {
    table: Option<Table>,
    random: Random,
    permissions: Permissions,
    budget: Budget,
    tally: Tally,
    memo: Memo,
    printed: Printout,
}

/// What has happened that someone may need to be told.
#[derive(Default)]
pub(super) struct Tally {
    /// The statements that have had their warning in this run.
    pub warned: FxHashSet<Span>,
    /// How often the planner has been asked.
    pub plans: usize,
    /// How many of those were calls of `shortest()` or `solvable()`.
    pub questions: usize,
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
            memo: Memo::default(),
            printed: Printout::default(),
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

    /// Each `import` statement so far, with the source that it read.
    pub fn imports(&self) -> impl Iterator<Item = (Span, SourceId)> {
        self.library.imports.iter().map(|(statement, source)| (*statement, *source))
    }

    /// A problem with its source lines.
    pub fn report(&self, problem: Problem) -> Report {
        Report::new(problem, self.sources())
    }

    /// The game, once a command has needed one.
    pub fn table(&self) -> Option<&Table> {
        self.table.as_ref()
    }

    /// Its board, moves and goal, once a command has needed them.
    pub fn game(&self) -> Option<&Game> {
        self.table().map(|table| &table.game)
    }

    /// The moves of the game.
    pub fn moves(&self) -> &[Move] {
        self.game().map_or(&[], Game::history)
    }

    /// Plays moves that have been played from this position before.
    pub fn replay(&mut self, moves: &[Move]) {
        if let Some(table) = &mut self.table {
            table.game.replay(moves);
        }
    }

    /// Takes moves back, or plays them again, until the history has so many. Going there and back
    /// leaves the game as it was.
    pub fn wind_to(&mut self, moves: usize) {
        let Some(Table { game, .. }) = &mut self.table else { return };
        while game.history().len() > moves && game.undo().is_ok() {}
        while game.history().len() < moves && game.step().is_ok() {}
    }

    /// Goes on with a copy of the game and an unused allowance, and hands over what to come back to.
    pub fn park(&mut self) -> Parked {
        let unused = self.budget.unused();
        Parked {
            table: self.table.clone(),
            random: self.random.clone(),
            permissions: self.permissions,
            budget: std::mem::replace(&mut self.budget, unused),
            tally: std::mem::take(&mut self.tally),
            memo: std::mem::take(&mut self.memo),
            printed: self.printed.clone(),
        }
    }

    /// Forgets all that has happened since [`Self::park`].
    pub fn unpark(&mut self, parked: Parked) {
        Parked {
            table: self.table,
            random: self.random,
            permissions: self.permissions,
            budget: self.budget,
            tally: self.tally,
            memo: self.memo,
            printed: self.printed,
        } = parked;
    }

    /// Ends the recall of what the planner told a watched run.
    pub fn forget_plans(&mut self) {
        self.memo = Memo::default();
    }

    /// Does `work` as someone else, and leaves no trace of it.
    pub fn aside<Output>(
        &mut self,
        permissions: Permissions,
        work: impl FnOnce(&mut Self) -> Output,
    ) -> Output {
        let parked = self.park();
        self.hand_to(permissions, Allowance::AUTHOR);
        let output = work(self);
        self.unpark(parked);
        output
    }

    /// Replaces the game, which then counts as seen, and forgets what has been printed.
    pub fn lay(&mut self, table: Option<Table>) {
        self.printed = Printout::default();
        self.table = table;
        self.tally.unseen_change = false;
    }

    /// Tells the budget what the game, the files and their code hold now.
    pub(super) fn count_memory(&mut self) {
        self.budget.session_bytes =
            self.table.as_ref().map_or(0, Table::move_bytes) + self.library.bytes();
    }

    /// Changes what holds for moves, if there is a board.
    pub(super) fn put_under(&mut self, regime: Regime) {
        if let Some(table) = &mut self.table {
            table.regime = regime;
        }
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

    /// Starts counting steps, output and warnings afresh.
    pub fn renew(&mut self) {
        self.budget.renew();
        self.tally.warned.clear();
    }

    /// The bytes in the lists and strings that have been made on this allowance, and still live.
    pub fn value_bytes(&self) -> usize {
        self.budget.held()
    }

    /// How often the planner has been asked.
    pub fn plans_made(&self) -> usize {
        self.tally.plans
    }

    /// How often `shortest()` or `solvable()` has been called.
    pub fn questions_asked(&self) -> usize {
        self.tally.questions
    }

    /// Who follows long work and can stop it.
    pub fn supervisor(&self) -> &Supervisor {
        &self.budget.supervisor
    }
}

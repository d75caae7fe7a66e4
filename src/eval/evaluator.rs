//! Compiles and runs code, and hands its results to the host.

use std::io;

use super::coroutine::Coroutine;
use super::fault::Fallible;
use super::game_state::Restrictions;
use super::messages::RunNote;
use super::{Permissions, Scope, Session, Value};
use crate::compile::instruction::ProcedureId;
use crate::compile::{Compiled, Mode};
use crate::diagnostic::Stop;
use crate::engine::Game;
use crate::host::{Event, Host, Remark};
use crate::limits;
use crate::source::{Source, SourceId, Sources};
use crate::syntax::parse_more;
use crate::syntax::tree::Block;

/// A session together with the host that it runs on.
pub struct Evaluator<'a> {
    pub(super) session: &'a mut Session,
    pub(super) host: &'a mut dyn Host,
    /// Whether each deal says its seed.
    pub(super) echoes_deals: bool,
    pub(super) is_muted: bool,
    /// How many moves it has played or replayed.
    pub(super) moves_made: usize,
    /// How many moves its last `step` played, or 0 if it has run none.
    pub last_step: usize,
    /// What will hold for the case that it is setting up.
    coming_restrictions: Option<Restrictions>,
}

/// How code ended that did not fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It ran to its end.
    Finished,
    /// It said `quit`.
    Quit,
}

impl<'a> Evaluator<'a> {
    pub(super) fn new(session: &'a mut Session, host: &'a mut dyn Host) -> Self {
        Self {
            session,
            host,
            echoes_deals: false,
            is_muted: false,
            moves_made: 0,
            last_step: 0,
            coming_restrictions: None,
        }
    }

    /// This evaluator, for an exercise's setup. Its own moves are free, but `legal()`, `solvable()` and
    /// `shortest()` answer under the `restrictions` of the case.
    pub fn setting_up_for(self, restrictions: Restrictions) -> Self {
        Self { coming_restrictions: Some(restrictions), ..self }
    }

    /// Lets `ask` find what a player could do on the board.
    pub(super) fn as_for_player<Output>(
        &mut self,
        ask: impl FnOnce(&mut Self) -> Output,
    ) -> Output {
        let has_board = self.session.state.is_some();
        let Some(mut other) = self.coming_restrictions.take_if(|_| has_board) else {
            return ask(self);
        };
        let mut swap = |session: &mut Session| {
            session
                .state
                .iter_mut()
                .for_each(|own| std::mem::swap(&mut own.restrictions, &mut other));
        };
        swap(self.session);
        let output = ask(self);
        swap(self.session);
        self.coming_restrictions = Some(other);
        output
    }

    /// Compiles a source and runs its top level.
    pub fn run(
        &mut self,
        scope: &Scope,
        source: SourceId,
        mode: Mode,
    ) -> Result<(Compiled, Ending), Stop> {
        self.reading(source, |evaluator| {
            let statements = evaluator.parse(source)?;
            let compiled = evaluator.compile(scope, statements, mode)?;
            for warning in &compiled.warnings {
                evaluator.host.remark(Remark::Report(&evaluator.session.report(warning.clone())));
            }
            let ending = evaluator.call(scope, compiled.routine.top_level)?;
            Ok((compiled, ending))
        })
    }

    /// Runs a user's script, and says if it has parts that running skips.
    pub fn run_script(
        &mut self,
        scope: &Scope,
        source: SourceId,
        mode: Mode,
    ) -> Result<Ending, Stop> {
        let (compiled, ending) = self.run(scope, source, mode)?;
        if let (Some(skipped), Ending::Finished) = (compiled.skipped_parts(), ending) {
            self.host.note(&skipped);
        }
        Ok(ending)
    }

    /// Does the work of one entry at a prompt, on a fresh budget, and shows the board if that has
    /// changed. If the work fails, the user is told why, its moves are kept, and there is no ending.
    pub fn run_entry(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<Ending, Stop>,
    ) -> io::Result<Option<Ending>> {
        self.echoes_deals = true;
        self.session.reset_counters();
        let ending = match work(self) {
            Ok(Ending::Quit) => return Ok(Some(Ending::Quit)),
            Ok(Ending::Finished) => Some(Ending::Finished),
            Err(stop) => {
                self.host.report_stop(stop, self.session.sources())?;
                if self.moves_made > 0 {
                    self.host.note(&RunNote::Kept { moves: self.moves_made });
                }
                None
            }
        };
        if let Some(state) = &self.session.state
            && std::mem::take(&mut self.session.counters.unseen_change)
        {
            self.host.emit(Event::Board(&state.game))?;
        }
        Ok(ending)
    }

    /// Keeps a source, to be run or pointed into.
    pub fn add_source(&mut self, source: Source) -> SourceId {
        self.session.add_source(source)
    }

    pub fn sources(&self) -> &Sources {
        self.session.sources()
    }

    /// The statements of a source, with each mistake where it stands.
    pub fn parse(&mut self, source: SourceId) -> Result<Block, Stop> {
        self.session.files.script_size = 0;
        self.parse_more(source)
    }

    /// The statements of a source that the last script imports.
    pub(super) fn parse_more(&mut self, source: SourceId) -> Result<Block, Stop> {
        let Session { files, budget, .. } = &mut *self.session;
        let interrupt = &budget.supervisor.interrupt;
        let script = parse_more(
            &files.sources,
            source,
            limits::REPORTED_MISTAKES,
            interrupt,
            &mut files.script_size,
        );
        files.largest_script = files.largest_script.max(files.script_size);
        self.session.count_memory();
        script
    }

    /// Adds statements and their imports to a scope. A mistake leaves its names as they were.
    pub fn compile(
        &mut self,
        scope: &Scope,
        statements: Block,
        mode: Mode,
    ) -> Result<Compiled, Stop> {
        let mut names = scope.names();
        let statements = self.with_imports(statements, &mut names.imported)?;
        let compiled = scope.compile(names, &statements, self.session.sources(), mode);
        self.session.supervisor().interrupt.check()?;
        compiled.map_err(Stop::Failed)
    }

    /// Runs a procedure to its end.
    pub fn call(&mut self, scope: &Scope, procedure: ProcedureId) -> Result<Ending, Stop> {
        let result = Coroutine::start(scope, procedure, Vec::new(), self.session).complete(self)?;
        Ok(if result.is_some() { Ending::Finished } else { Ending::Quit })
    }

    /// Runs a procedure that may change nothing, not even the random stream.
    pub fn evaluate_read_only(
        &mut self,
        scope: &Scope,
        procedure: ProcedureId,
        arguments: Vec<Value>,
    ) -> Result<Value, Stop> {
        self.read_only(|evaluator| {
            Coroutine::start(scope, procedure, arguments, evaluator.session).complete(evaluator)
        })
    }

    /// Works out a rule as [`Self::evaluate_read_only`] would, but a comparison with a piece that is not there
    /// is false, unless it is `!=` or `not in`.
    pub(super) fn evaluate_rule(
        &mut self,
        scope: &Scope,
        rule: ProcedureId,
    ) -> Result<Value, Stop> {
        self.read_only(|evaluator| {
            Coroutine::start(scope, rule, Vec::new(), evaluator.session).complete_rule(evaluator)
        })
    }

    fn read_only(
        &mut self,
        run: impl FnOnce(&mut Self) -> Result<Option<Value>, Stop>,
    ) -> Result<Value, Stop> {
        let permissions = std::mem::replace(&mut self.session.permissions, Permissions::Goal);
        let random = self.session.random.clone();
        // What an author's goal prints is not for an answer or a player to see.
        let was_muted = self.is_muted;
        self.is_muted |= matches!(
            permissions,
            Permissions::Answer | Permissions::Player | Permissions::Inspector
        );
        let outcome = run(self);
        self.is_muted = was_muted;
        self.session.permissions = permissions;
        self.session.random = random;
        outcome.map(Option::unwrap_or_default)
    }

    /// Does `work`, and drops its results.
    pub(super) fn muted<Output>(&mut self, work: impl FnOnce(&mut Self) -> Output) -> Output {
        let was_muted = std::mem::replace(&mut self.is_muted, true);
        let output = work(self);
        self.is_muted = was_muted;
        output
    }

    /// Prints text, unless that would pass the output limit.
    pub(super) fn write(&mut self, text: &str) -> Fallible {
        if self.is_muted {
            return self.session.budget.spend(text.len());
        }
        self.session.budget.print(text.len())?;
        if !self.session.permissions.is_read_only() {
            self.session.printed.push(text);
        }
        if self.session.budget.dropped_past().is_none() {
            self.host.emit(Event::Print(text)).map_err(Stop::Output)?;
        }
        Ok(())
    }

    /// Shows a result whose size only the host knows.
    pub(super) fn emit(&mut self, event: Event) -> Fallible {
        let bytes = if self.is_muted { 0 } else { self.host.emit(event).map_err(Stop::Output)? };
        self.session.budget.print(bytes)
    }

    /// Shows the game, as the event that `look` makes of it.
    pub(super) fn emit_game(&mut self, look: fn(&Game) -> Event) -> Fallible {
        let bytes = match &self.session.state {
            Some(state) if !self.is_muted => {
                self.host.emit(look(&state.game)).map_err(Stop::Output)?
            }
            _ => 0,
        };
        self.session.counters.unseen_change = false;
        self.session.budget.print(bytes)
    }
}

//! The Rust API. What it exports is promised for good, so it exports little.

mod control;
mod error;

use std::fmt;
use std::io::{self, Write};

pub use control::{Canceller, Limits};
pub use error::Error;
use error::Offsets;
use rustc_hash::FxHashMap;

use crate::compile::Mode;
use crate::diagnostic::{Report, Stop};
use crate::eval::{Evaluator, RunError, Scope, Session};
use crate::host::{Event, Host, NullHost};
use crate::ide::Analysis;
use crate::limits::Quota;
use crate::source::{FileError, Source, SourceId};
use crate::supervision::Supervisor;
use crate::view::{self, Screen};

/// Runs scripts, keeping the board and the names from one to the next.
///
/// Its scripts cannot touch files: `import`, `load` and `save` fail. Warnings are dropped.
pub struct Interpreter {
    session: Session,
    scope: Scope,
    limits: Limits,
    /// The bytes that its values hold, apart from those of other interpreters on this thread.
    value_bytes: usize,
    /// For each script that has run, since a later error may lie in it.
    offsets: FxHashMap<SourceId, Offsets>,
}

impl Interpreter {
    /// An interpreter with no board, whose random stream has seed 0.
    pub fn new() -> Self {
        Self::with_seed(0)
    }

    /// An interpreter whose random stream has this seed, like `piles --seed`.
    pub fn with_seed(seed: i64) -> Self {
        Self {
            session: Session::new(seed, Quota::SCRIPT, Supervisor::default()),
            scope: Scope::default(),
            limits: Limits::new(),
            value_bytes: 0,
            offsets: FxHashMap::default(),
        }
    }

    /// Sets what each later run may use.
    pub fn set_limits(&mut self, limits: Limits) {
        self.limits = limits;
    }

    /// A handle with which any thread can stop this interpreter's work.
    pub fn canceller(&self) -> Canceller {
        Canceller(self.session.supervisor().interrupt.clone())
    }

    /// Runs `script`, which diagnostics call `name`, and writes what it prints to `output`.
    ///
    /// # Errors
    ///
    /// If the script is wrong, passes a limit or is cancelled, or if `output` fails. What it had
    /// completed is kept.
    pub fn run(&mut self, name: &str, script: &str, output: &mut dyn Write) -> Result<(), Error> {
        let source = self.session.add_source(Source::new(name, script));
        self.offsets.insert(source, Offsets::of(script));
        let scope = self.scope.clone();
        self.evaluate(&mut Writer(output), |evaluator| {
            evaluator.run(&scope, source, Mode::Script).map(drop)
        })
    }

    /// Looks for mistakes in `script` as `piles check` does, and returns its warnings.
    ///
    /// The script may use the names of earlier runs, but nothing is run or declared here. Any
    /// exercises are tried apart, under the limits that the command gives them.
    ///
    /// ```
    /// let error = piles::Interpreter::new().check("typo", "blocks 3\nmvoe 1 onto 2").unwrap_err();
    /// assert_eq!(error.error_code(), "piles::syntax::unknown_word");
    /// assert_eq!(error.range(), Some(9..13));
    /// assert_eq!(error.fix(), Some((9..13, "move")));
    /// ```
    ///
    /// # Errors
    ///
    /// If the script has a mistake, or the check is cancelled.
    pub fn check(&self, name: &str, script: &str) -> Result<Vec<Error>, Error> {
        let supervisor = self.session.supervisor();
        let source = Source::new(name, script);
        let checked = supervisor.interrupt.check().and_then(|()| {
            Analysis::new(source.into(), None, self.scope.outline(), supervisor, &mut NullHost)
        });
        let checked = checked
            .map_err(Stop::from)
            .and_then(|script| script.check(0, supervisor, &mut NullHost));
        let mut reports = checked.map_err(|stop| self.error(stop))?.reports;
        reports.sort_by_key(|report| !report.is_error());
        let has_error = reports.iter().any(Report::is_error);
        let offsets = Offsets::of(script);
        let found = reports.into_iter().map(|report| Error::new(report, Some(&offsets))).collect();
        if has_error { Err(Error::joined(found)) } else { Ok(found) }
    }

    /// Whether the goal holds, as `solved()` would say. Without a board there is no goal, nor for
    /// blocks until a script sets one.
    ///
    /// # Errors
    ///
    /// If the goal is a condition that fails, passes a limit or is cancelled.
    pub fn goal_holds(&mut self) -> Result<Option<bool>, Error> {
        match self.session.state() {
            Some(state) if state.condition_span().is_some() => {
                self.evaluate(&mut NullHost, |evaluator| evaluator.reached_goal().map(Some))
            }
            state => Ok(state.and_then(|state| state.game.is_solved())),
        }
    }

    /// Each pile or peg from bottom to top, as block numbers or colours. Empty without a board.
    pub fn rows(&self) -> Vec<Vec<String>> {
        let Some(board) = self.session.state().map(|state| state.game.board()) else {
            return Vec::new();
        };
        board
            .rows()
            .iter()
            .map(|row| row.iter().map(|&piece| board.label(piece).text()).collect())
            .collect()
    }

    /// How many moves have been played on the board.
    pub fn moves(&self) -> usize {
        self.session.state().map_or(0, |state| state.game.history().len())
    }

    /// Does `work` within the limits.
    fn evaluate<Output>(
        &mut self,
        host: &mut dyn Host,
        work: impl FnOnce(&mut Evaluator) -> Result<Output, Stop>,
    ) -> Result<Output, Error> {
        self.session.resume(self.limits.0, self.value_bytes);
        let may_start = self.session.supervisor().interrupt.check().map_err(Stop::from);
        let outcome = may_start.and_then(|()| work(&mut self.session.with(host)));
        self.value_bytes = self.session.value_bytes();
        outcome.map_err(|stop| self.error(stop))
    }

    fn error(&self, stop: Stop) -> Error {
        let problems = match stop {
            Stop::Failed(problems) => problems,
            Stop::Output(error) => vec![FileError::Output { reason: (&error).into() }.into()],
            Stop::Interrupted => {
                self.session.supervisor().interrupt.lower();
                vec![RunError::Cancelled.into()]
            }
        };
        let errors = problems.into_iter().map(|problem| {
            let offsets = problem.span().and_then(|span| self.offsets.get(&span.source));
            Error::new(self.session.report(problem), offsets)
        });
        Error::joined(errors.collect())
    }
}

impl Default for Interpreter {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Interpreter {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Interpreter").field("moves", &self.moves()).finish_non_exhaustive()
    }
}

struct Writer<'a>(&'a mut dyn Write);

impl Host for Writer<'_> {
    fn emit(&mut self, event: Event) -> io::Result<usize> {
        let text = view::result(event, Screen::PIPE);
        self.0.write_all(text.as_bytes()).map(|()| text.len())
    }
}

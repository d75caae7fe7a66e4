//! A run that goes one statement at a time, and can start again.
//!
//! A run depends only on where it starts, so going back is going over it again. That keeps no
//! states: only what files held and what the planner said is remembered.

mod looking;
mod rerun;

use std::num::NonZeroU64;

pub use looking::Variable;
use rerun::{Rerun, Transcript};

use super::memo::{Memo, Tape};
use super::printout::Printout;
use super::session::Tally;
use super::{Examination, Globals, RunError, Scope, Session, Table, Trial};
use crate::compile::Routine;
use crate::compile::program::Instruction;
use crate::diagnostic::{Problem, Stop};
use crate::engine::Random;
use crate::host::{Host, Nowhere};
use crate::source::Span;
use crate::text::Message;

/// Where a watched run rests.
#[derive(Clone, Debug)]
pub enum Rest {
    /// Before this statement.
    Before(Span),
    /// At an error, with its calls still alive.
    Failed(Vec<Problem>),
    /// At its end.
    Ended,
}

/// A run of code that was compiled to be watched. Each method takes the session that it started in.
pub struct Watched {
    scope: Scope,
    origin: Origin,
    trial: Trial,
    rest: Rest,
    /// The statements that have been begun.
    position: u64,
    transcript: Transcript,
}

/// What the run starts from.
struct Origin {
    routine: Routine,
    examination: Option<Examination>,
    globals: Globals,
    table: Option<Table>,
    random: Random,
    printed: Printout,
}

impl Watched {
    /// A run of `routine`, and then of any tests of it, that rests before its first statement.
    pub fn start(
        session: &mut Session,
        scope: Scope,
        routine: Routine,
        examination: Option<Examination>,
    ) -> Self {
        let origin = Origin {
            routine,
            examination,
            globals: scope.globals(),
            table: session.table.clone(),
            random: session.random.clone(),
            printed: session.printed.clone(),
        };
        session.memo = Memo { plans: Tape::recording(), guides: Tape::recording() };
        let mut run = Self {
            scope,
            origin,
            trial: Trial::default(),
            rest: Rest::Ended,
            position: 0,
            transcript: Transcript::new(),
        };
        run.rewind(session);
        run
    }

    /// Goes back to before the first statement.
    pub fn rewind(&mut self, session: &mut Session) {
        let Origin { routine, examination, globals, table, random, printed } = &self.origin;
        // The old frames must be gone before there are new ones.
        self.trial = Trial::default();
        self.scope.restore(globals);
        session.table.clone_from(table);
        session.random = random.clone();
        session.printed.clone_from(printed);
        session.budget = session.budget.unused();
        session.tally = Tally::default();
        session.memo.plans.rewind();
        session.memo.guides.rewind();
        self.transcript.rewind();
        self.position = 0;
        self.trial = Trial::start(&self.scope, routine, examination.clone(), session);
        // Only a test can run before the first statement, and a test shows nothing.
        let rest = rest_after(self.trial.advance(&mut session.with(&mut Nowhere)));
        self.rest = rest.unwrap_or_else(|_| Rest::Failed(vec![RunError::Cancelled.into()]));
    }

    /// Runs up to so many statements, into any call. After a failure other than the script's own,
    /// the run is left within a statement, and must be rewound.
    pub fn step(
        &mut self,
        statements: NonZeroU64,
        session: &mut Session,
        host: &mut dyn Host,
    ) -> Result<(), Stop> {
        let host = &mut Rerun { host, transcript: &mut self.transcript };
        let halts = statements.get() - 1;
        self.trial.halts_to_pass = halts;
        let outcome = self.trial.advance(&mut session.with(host));
        self.position += halts - std::mem::take(&mut self.trial.halts_to_pass);
        self.rest = rest_after(outcome)?;
        self.position += 1;
        Ok(())
    }

    /// Where it rests.
    pub fn rest(&self) -> &Rest {
        &self.rest
    }

    /// How many statements have been begun.
    pub fn position(&self) -> u64 {
        self.position
    }

    /// The last call that a test has made of it.
    pub fn last_call(&self) -> Option<Message> {
        self.trial.last_call()
    }

    /// How many calls are in progress.
    pub fn depth(&self) -> usize {
        self.trial.depth()
    }

    /// A mark of the call in progress at a depth, which differs for the caller's next call.
    pub fn call_at(&self, depth: usize) -> Option<usize> {
        self.trial.call_at(depth)
    }

    /// Whether it can rest at a statement that `is_wanted`.
    pub fn has_statement(&self, is_wanted: impl Fn(Span) -> bool) -> bool {
        let program = &self.scope.contents().unit.program;
        let mut code = program.code.iter().enumerate();
        code.any(|(place, instruction)| {
            matches!(instruction, Instruction::Halt) && is_wanted(program.span(place))
        })
    }

    /// Its top-level names.
    pub fn scope(&self) -> &Scope {
        &self.scope
    }
}

fn rest_after(outcome: Result<Option<Span>, Stop>) -> Result<Rest, Stop> {
    match outcome {
        Ok(halt) => Ok(halt.map_or(Rest::Ended, Rest::Before)),
        Err(Stop::Failed(problems)) => Ok(Rest::Failed(problems)),
        Err(stop) => Err(stop),
    }
}

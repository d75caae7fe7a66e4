//! A script's top level, followed by any tests of it. Grading and the debugger share this run.
//!
//! A test and the answer never share a scope. Each has a machine of its own, and they take turns.

mod error;
mod preparation;
mod runner;

pub use error::TestError;
use preparation::Preparation;
use runner::{AskedCall, TestRunner};
pub use runner::{AskedProcedure, TestPlan};

use super::coroutine::{Coroutine, Suspension};
use super::{Evaluator, Scope, Session};
use crate::compile::Routine;
use crate::diagnostic::{CallSite, Stop};
use crate::source::Span;
use crate::text::Message;

/// What a test's call costs the answer. Changing contexts takes about as long as so many passes.
const CALL_STEPS: usize = 20;

/// A run that can pause wherever the script's own code halts. By default it has nothing to run.
#[derive(Default)]
pub struct TestRun {
    /// The script's code that is running: its top level, or a call that a test has made.
    pub(super) coroutine: Option<Coroutine>,
    /// While that is a top level which only prepares for the calls of its procedures.
    preparation: Option<Preparation>,
    runner: Option<TestRunner>,
    calls_made: usize,
    /// How many halts it runs through before it pauses at one.
    pub(super) halts_to_pass: u64,
}

impl TestRun {
    /// A test run that has not run anything yet.
    pub fn start(
        scope: &Scope,
        routine: &Routine,
        test_plan: Option<TestPlan>,
        session: &mut Session,
    ) -> Self {
        let asking = test_plan.as_ref().filter(|test_plan| !test_plan.procedures.is_empty());
        Self {
            preparation: asking
                .map(|asking| Preparation::begin(scope, routine, asking.graded.clone(), session)),
            runner: test_plan.map(|test_plan| TestRunner::new(test_plan, scope, session)),
            coroutine: Some(Coroutine::start(scope, routine.top_level, Vec::new(), session)),
            calls_made: 0,
            halts_to_pass: 0,
        }
    }

    /// Runs to the end of the last test.
    pub fn complete(&mut self, evaluator: &mut Evaluator) -> Result<(), Stop> {
        while self.advance(evaluator)?.is_some() {}
        Ok(())
    }

    /// Whether a hidden test has begun, so that anything since may tell of its values.
    pub fn has_met_hidden_test(&self) -> bool {
        self.runner.as_ref().is_some_and(|runner| runner.has_met_hidden_test)
    }

    /// The last call that a test has made of the script, with its values.
    pub fn last_call(&self) -> Option<Message> {
        self.runner.as_ref()?.last_call()
    }

    /// Runs up to the next statement at which the debugger may pause, or else to the end.
    pub(super) fn advance(&mut self, evaluator: &mut Evaluator) -> Result<Option<Span>, Stop> {
        while let Some(coroutine) = &mut self.coroutine {
            coroutine.machine.halts_to_pass = self.halts_to_pass;
            let reached = coroutine.advance(evaluator);
            self.halts_to_pass = coroutine.machine.halts_to_pass;
            let ending = match reached {
                Ok(Suspension::Halt(span)) => return Ok(Some(span)),
                Ok(Suspension::Ask(request)) => Err(coroutine.refuse(&request, evaluator.session)),
                other => other,
            };
            let Some(runner) = &mut self.runner else { return ending.map(|_| None) };
            match (&mut runner.call, &mut self.preparation) {
                (Some(call), _) => end_call(call, coroutine, ending, evaluator.session)?,
                (None, Some(preparation)) => {
                    if preparation.goes_on(ending, coroutine, evaluator)? {
                        continue;
                    }
                }
                (None, None) => drop(ending?),
            }
            // The next frame goes where this one is.
            self.coroutine = None;
            if let Some(preparation) = self.preparation.take() {
                preparation.finish(evaluator)?;
            }
            self.coroutine = begin_call(runner, evaluator)?;
            self.calls_made += 1;
        }
        Ok(None)
    }

    /// The script's calls in progress, innermost first, and then the test's call that led to them.
    pub(super) fn calls(&self) -> Vec<CallSite> {
        let Some(coroutine) = &self.coroutine else { return Vec::new() };
        let asked = self.runner.as_ref().and_then(|runner| runner.call.as_ref());
        coroutine.calls().into_iter().chain(asked.map(AskedCall::site)).collect()
    }

    /// How many calls the script itself has in progress.
    pub(super) fn depth(&self) -> usize {
        self.coroutine.as_ref().map_or(0, |coroutine| coroutine.machine.depth())
    }

    /// What tells the call at a depth from the next one that its caller makes.
    pub(super) fn call_at(&self, depth: usize) -> Option<usize> {
        if depth == 0 {
            Some(self.calls_made)
        } else {
            self.coroutine.as_ref()?.machine.call_at(depth)
        }
    }
}

fn begin_call(
    runner: &mut TestRunner,
    evaluator: &mut Evaluator,
) -> Result<Option<Coroutine>, Stop> {
    let Some(call) = runner.next_call(evaluator)? else { return Ok(None) };
    let code = call.procedure.code;
    let steps = CALL_STEPS + call.scope.contents().unit.program.procedure(code).steps;
    let paid = evaluator.session.budget.spend(steps);
    paid.map_err(|fault| Stop::from(fault).map_problems(|problem| problem.at(call.place())))?;
    let arguments = call.take_arguments();
    Ok(Some(Coroutine::start(&call.scope, code, arguments, evaluator.session)))
}

fn end_call(
    call: &mut AskedCall,
    coroutine: &Coroutine,
    ending: Result<Suspension, Stop>,
    session: &mut Session,
) -> Result<(), Stop> {
    let stop = match ending {
        Ok(Suspension::End(value)) => {
            call.keep_refs(coroutine.machine.parameters(&mut coroutine.scope.contents()));
            return Ok(call.end(value, coroutine.place())?);
        }
        Ok(_) => coroutine.locate(TestError::Quit, session),
        Err(stop) => stop,
    };
    Err(stop.map_problems(|problem| problem.called_from([call.site()])))
}

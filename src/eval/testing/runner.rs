//! Runs an exercise's tests, from one call of the answer to the next.

use std::mem::swap;

use super::error::{TestError, TestFailure, TestName};
use crate::compile::{CompiledTest, Defined, Routine};
use crate::diagnostic::{CallSite, Locate, Picture, Problem, Stop};
use crate::engine::Random;
use crate::eval::budget::Budget;
use crate::eval::coroutine::{CallRequest, Coroutine, Suspension};
use crate::eval::game_state::MoveMode;
use crate::eval::machine::call_site;
use crate::eval::messages::Miss;
use crate::eval::{Evaluator, Explanation, Globals, Permissions, RunError, Scope, Session, Value};
use crate::limits::Quota;
use crate::source::{Sources, Span};
use crate::syntax::tree::are_passed_alike;
use crate::text::{Message, clip};

/// What an exercise does with an answer whose top level has ended.
#[derive(Clone)]
pub struct TestPlan {
    /// The author's names.
    pub scope: Scope,
    /// Their values before the first test.
    pub globals: Globals,
    pub tests: Vec<CompiledTest>,
    /// The tests' own stream, so that an answer's draws do not change what it is asked.
    pub random: Random,
    /// The answer's `def`s that are asked for.
    pub procedures: Vec<AskedProcedure>,
    /// The answer's top level without its trial calls, if the one that is run has any.
    pub graded: Option<Routine>,
}

/// An answer's `def` that its exercise asks for.
#[derive(Clone)]
pub struct AskedProcedure {
    pub definition: Defined,
    /// Whether it may move in a call whose result is used.
    pub may_move: bool,
}

/// A test plan in progress.
pub struct TestRunner {
    test_plan: TestPlan,
    /// The answer's names.
    answer: Scope,
    tests_done: usize,
    test: Option<Coroutine>,
    pub has_met_hidden_test: bool,
    /// The running test's latest call.
    pub call: Option<AskedCall>,
    /// How many the running test has made.
    calls: usize,
    /// The latest call of the tests that have ended.
    earlier_call: Option<AskedCall>,
    /// The author's context while the answer runs, and the answer's while a test does.
    waiting: ExecutionContext,
}

/// All that differs between the author's code and the answer's.
struct ExecutionContext {
    permissions: Permissions,
    budget: Budget,
    random: Random,
    is_muted: bool,
}

impl ExecutionContext {
    fn exchange(&mut self, evaluator: &mut Evaluator) {
        swap(&mut self.permissions, &mut evaluator.session.permissions);
        swap(&mut self.budget, &mut evaluator.session.budget);
        swap(&mut self.random, &mut evaluator.session.random);
        swap(&mut self.is_muted, &mut evaluator.is_muted);
    }
}

impl TestRunner {
    pub fn new(test_plan: TestPlan, answer: &Scope, session: &Session) -> Self {
        test_plan.scope.restore(&test_plan.globals);
        let waiting = ExecutionContext {
            permissions: Permissions::Test,
            budget: Budget::new(Quota::AUTHOR, session.supervisor().clone()),
            random: test_plan.random.clone(),
            // What a test prints could give it away.
            is_muted: true,
        };
        Self {
            test_plan,
            answer: answer.clone(),
            tests_done: 0,
            test: None,
            has_met_hidden_test: false,
            call: None,
            calls: 0,
            earlier_call: None,
            waiting,
        }
    }

    /// Hands the test the result of its call, and goes on to the next call, if any test makes one.
    pub fn next_call(&mut self, evaluator: &mut Evaluator) -> Result<Option<&mut AskedCall>, Stop> {
        if let Some((test, call)) = self.test.as_ref().zip(self.call.as_mut()) {
            call.deliver(&mut test.scope.contents().stack);
        }
        self.waiting.exchange(evaluator);
        let outcome = self.run_tests(evaluator);
        self.waiting.exchange(evaluator);
        outcome.map_err(|stop| {
            stop.map_problems(|problem| self.failure(problem, evaluator.session))
        })?;
        Ok(self.call.as_mut())
    }

    fn run_tests(&mut self, evaluator: &mut Evaluator) -> Result<(), Stop> {
        while let Some(&CompiledTest { body, is_hidden }) =
            self.test_plan.tests.get(self.tests_done)
        {
            self.has_met_hidden_test |= is_hidden;
            let TestPlan { scope, procedures, .. } = &self.test_plan;
            let start = || Coroutine::start(scope, body.code, Vec::new(), evaluator.session);
            let test = self.test.get_or_insert_with(start);
            match test.advance(evaluator)? {
                Suspension::Halt(_) => {}
                Suspension::Ask(request) => {
                    let Some(asked) = serving(&request, procedures) else {
                        return Err(test.refuse(&request, evaluator.session));
                    };
                    // Otherwise an answer could change the board to fit the value that it gives.
                    if asked.may_move {
                        evaluator.session.set_move_mode(MoveMode::Usual);
                    } else if request.question.has_result() {
                        evaluator.session.set_move_mode(MoveMode::Frozen);
                    }
                    let procedure = asked.definition.clone();
                    let scope = self.answer.clone();
                    self.call =
                        Some(AskedCall { request, procedure, scope, site: None, reply: None });
                    self.calls += 1;
                    return Ok(());
                }
                Suspension::End(_) | Suspension::Quit => {
                    self.tests_done += 1;
                    self.test = None;
                    self.calls = 0;
                    self.earlier_call = self.call.take().or(self.earlier_call.take());
                    evaluator.session.set_move_mode(MoveMode::Usual);
                }
            }
        }
        Ok(())
    }

    /// A problem of the running test, as the failure of the answer. It stays in the test for its
    /// author, and leads back to the answer for a student.
    fn failure(&self, mut problem: Problem, session: &Session) -> Problem {
        let is_authors_slip =
            matches!(problem.cause(), Some(RunError::Forbidden { .. } | RunError::NoAnswer { .. }));
        if !is_authors_slip && !problem.is_past_limit() {
            let cause = self.cause(&problem, session.sources());
            problem = problem.restated(cause);
        }
        if !problem.has_picture()
            && let Some(state) = session.state()
        {
            problem = problem.with_picture(Picture::Whole(state.game.board().clone()));
        }
        problem.called_from(self.call.as_ref().map(|call| call.place().into()))
    }

    fn cause(&self, problem: &Problem, sources: &Sources) -> TestError {
        let test = name_of(self.test_plan.tests[self.tests_done], problem, sources);
        let miss = problem.cause().and_then(|cause| match cause {
            RunError::Unmet { miss } if matches!(test, TestName::Quoted { .. }) => {
                Some(miss.clone())
            }
            RunError::Unmet { miss } => Some(miss.clone().unquoted()),
            _ => None,
        });
        let of_call = match (&miss, &self.call) {
            (Some(Miss::Mismatch { mismatch }), Some(call)) => mismatch.of_call(call.wording()),
            _ => None,
        };
        let (failure, detail) = match (of_call, miss) {
            // The call and both values say it all, and the test's own variables would only puzzle.
            (Some(mismatch), _) => {
                (TestFailure::Plain { test: test.unquoted() }, Some(Message::new(mismatch)))
            }
            (None, Some(Miss::Expectation)) => (self.after_call(test), None),
            (None, Some(miss)) => (self.after_call(test), Some(miss.into())),
            (None, None) => (self.after_call(test), Some(Message::new(problem.clone()))),
        };
        let explanation = Explanation { message: problem.authors_message(), detail };
        TestError::Fails { reason: explanation.sentence(failure) }
    }

    fn after_call(&self, test: TestName) -> TestFailure {
        let Some(call) = &self.call else { return TestFailure::Plain { test } };
        match &call.reply {
            Some((value, _)) if self.calls > 1 => TestFailure::AfterValues {
                test,
                calls: self.calls,
                call: call.wording(),
                value: value.preview(),
            },
            Some((value, _)) => {
                TestFailure::AfterValue { test, call: call.wording(), value: value.preview() }
            }
            None => TestFailure::AfterCall { test, call: call.wording() },
        }
    }

    /// The latest call that any test has made.
    pub fn last_call(&self) -> Option<Message> {
        self.call.as_ref().or(self.earlier_call.as_ref()).map(AskedCall::wording)
    }
}

/// A `def` that serves several exercises' tests may call what only another one asks for.
fn serving<'a>(
    request: &CallRequest,
    procedures: &'a [AskedProcedure],
) -> Option<&'a AskedProcedure> {
    let fits = |AskedProcedure { definition: own, .. }: &&AskedProcedure| {
        own.name.text == request.question.name
            && are_passed_alike(&own.parameters, &request.question.parameters)
    };
    procedures.iter().find(fits)
}

/// Only a visible test's own text is quoted, since whatever it calls might be hidden. A message takes
/// the place of that text.
fn name_of(test: CompiledTest, problem: &Problem, sources: &Sources) -> TestName {
    let is_bare = matches!(problem.cause(), Some(RunError::Unmet { .. }))
        && problem.authors_message().is_none();
    match problem.span() {
        _ if test.is_hidden => TestName::Hidden,
        Some(span) if is_bare && test.body.span.contains(span) => {
            TestName::Quoted { code: clip(sources.text(span)) }
        }
        _ => TestName::Plain,
    }
}

/// Moves the values that stand for a procedure's `ref` parameters.
fn move_refs(procedure: &Defined, from: &mut [Value], to: &mut [Value]) {
    for (place, _) in procedure.parameters.iter().enumerate().filter(|(_, own)| own.is_ref) {
        to[place] = std::mem::take(&mut from[place]);
    }
}

/// A request, with the procedure that serves it.
pub struct AskedCall {
    pub request: CallRequest,
    pub procedure: Defined,
    /// The answer's names.
    pub scope: Scope,
    /// The call with its values, if it has `ref` parameters, which change.
    site: Option<CallSite>,
    /// What it gave, and the `return` that did so.
    pub reply: Option<(Value, Span)>,
}

impl AskedCall {
    /// The call with its values. It is placed at the `def`, since a student cannot see the test.
    pub fn site(&self) -> CallSite {
        if let Some(site) = &self.site {
            return site.clone();
        }
        let signatures = &self.scope.contents().unit.program.signatures;
        let Defined { name, code, .. } = &self.procedure;
        call_site(&signatures[code], &self.request.arguments, name.span, &mut Budget::for_viewing())
    }

    /// The arguments for the answer's procedure. Those for `ref` parameters are not kept, so that it can
    /// change them without a copy.
    pub fn take_arguments(&mut self) -> Vec<Value> {
        let arguments = self.request.arguments.clone();
        if self.procedure.parameters.iter().any(|parameter| parameter.is_ref) {
            self.site = Some(self.site());
            self.request.arguments.fill(Value::Unset);
        }
        arguments
    }

    /// Keeps the values that the procedure has left in its `ref` parameters.
    pub fn keep_refs(&mut self, parameters: &mut [Value]) {
        move_refs(&self.procedure, parameters, &mut self.request.arguments);
    }

    /// Puts the result and the values of the `ref` parameters on the test's stack.
    fn deliver(&mut self, stack: &mut [Value]) {
        let result = self.request.result;
        stack[result] = self.reply.as_ref().map(|(value, _)| value.clone()).unwrap_or_default();
        move_refs(&self.procedure, &mut self.request.arguments, &mut stack[result + 1..]);
    }

    /// `pour(source=1, target=3)`.
    pub fn wording(&self) -> Message {
        Message::new(self.site().values)
    }

    /// The part of the answer to look at first, once the call has ended.
    pub fn place(&self) -> Span {
        self.reply.as_ref().map_or(self.procedure.name.span, |(_, place)| *place)
    }

    /// Notes how the call has ended, at `place`.
    pub fn end(&mut self, value: Value, place: Span) -> Result<(), Problem> {
        if !matches!(value, Value::Unset) {
            self.reply = Some((value, place));
        } else if self.request.question.needs_value {
            return Err(TestError::NoValue { call: self.wording() }.at(self.place()));
        }
        Ok(())
    }
}

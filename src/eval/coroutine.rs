//! A procedure that is being run, and can be suspended. It runs the requests that its machine cannot.

use std::sync::Arc;

use super::access::{Access, PieceValues, Target};
use super::fault::{Fallible, Fault};
use super::game_state::MoveMode;
use super::leniency::is_absent_piece;
use super::machine::{Machine, YieldReason};
use super::messages::Effect;
use super::repetition::RepetitionWatch;
use super::{Ending, Evaluator, Permissions, RunError, Scope, Session, Value};
use crate::compile::instruction::ProcedureId;
use crate::compile::program::ExternalCall;
use crate::diagnostic::{CallSite, Stop};
use crate::source::Span;
use crate::text::clip;

/// A machine in its scope. Its frames outlive a failure, and go when it is dropped.
pub(super) struct Coroutine {
    pub machine: Machine,
    pub scope: Scope,
    watch: RepetitionWatch,
}

/// Where a coroutine is suspended.
pub(super) enum Suspension {
    /// Before this statement of code compiled for the debugger.
    Halt(Span),
    /// At a call that only an answer can serve.
    Ask(CallRequest),
    End(Value),
    Quit,
}

/// A call of an answer's procedure.
pub(super) struct CallRequest {
    pub question: Arc<ExternalCall>,
    pub arguments: Vec<Value>,
    /// Where on the caller's stack the value belongs. The slots of the arguments follow it.
    pub result: usize,
}

impl Coroutine {
    pub fn start(
        scope: &Scope,
        code: ProcedureId,
        arguments: Vec<Value>,
        session: &Session,
    ) -> Self {
        let mut machine =
            Machine::start(&mut scope.contents(), code, arguments, session.permissions);
        let watch = RepetitionWatch::start(&mut machine, &session.budget);
        Self { machine, scope: scope.clone(), watch }
    }

    /// What the procedure returns, unless it quits.
    pub fn complete(&mut self, evaluator: &mut Evaluator) -> Result<Option<Value>, Stop> {
        self.run_to_end(evaluator).map_err(|fault| self.locate(fault, evaluator.session))
    }

    /// What a rule returns. Where it finds no piece to compare, it goes on after that comparison.
    pub fn complete_rule(&mut self, evaluator: &mut Evaluator) -> Result<Option<Value>, Stop> {
        loop {
            match self.run_to_end(evaluator) {
                Err(fault)
                    if fault.is_all(is_absent_piece)
                        && self.machine.skip_comparison(&mut self.scope.contents()) => {}
                outcome => return outcome.map_err(|fault| self.locate(fault, evaluator.session)),
            }
        }
    }

    fn run_to_end(&mut self, evaluator: &mut Evaluator) -> Fallible<Option<Value>> {
        loop {
            match self.run_requests(evaluator)? {
                Suspension::Halt(_) => {}
                Suspension::Ask(request) => return Err(self.turn_down(&request).into()),
                Suspension::End(value) => return Ok(Some(value)),
                Suspension::Quit => return Ok(None),
            }
        }
    }

    /// Runs up to the next place where it can be suspended.
    pub fn advance(&mut self, evaluator: &mut Evaluator) -> Result<Suspension, Stop> {
        self.run_requests(evaluator).map_err(|fault| self.locate(fault, evaluator.session))
    }

    /// A fault of the instruction that it is suspended at.
    pub fn locate(&self, fault: impl Into<Fault>, session: &mut Session) -> Stop {
        self.machine.locate(fault.into(), &self.scope.contents(), &mut session.budget)
    }

    /// The failure of a request that no answer is there to serve.
    pub fn refuse(&self, request: &CallRequest, session: &mut Session) -> Stop {
        self.locate(self.turn_down(request), session)
    }

    /// Puts a request's arguments back, since those for `ref` parameters must return to their variables.
    fn turn_down(&self, request: &CallRequest) -> RunError {
        let slots = &mut self.scope.contents().stack[request.result + 1..];
        slots[..request.arguments.len()].clone_from_slice(&request.arguments);
        RunError::NoAnswer { name: clip(&request.question.name) }
    }

    /// The calls in progress, innermost first.
    pub fn calls(&self) -> Vec<CallSite> {
        self.machine.calls(&self.scope.contents())
    }

    /// The code that it ran last.
    pub fn place(&self) -> Span {
        self.machine.place(&self.scope.contents().unit.program)
    }

    fn run_requests(&mut self, evaluator: &mut Evaluator) -> Fallible<Suspension> {
        let mut arguments = Vec::new();
        let values = PieceValues::default();
        loop {
            // The scope is not borrowed during a request, because a goal may run in it.
            let Session { state, budget, .. } = &mut *evaluator.session;
            let access =
                &mut Access::new(Target::Game(state.as_ref().map(|own| &own.game)), &values);
            let request =
                self.machine.run(&mut self.scope.contents(), access, budget, &mut arguments)?;
            if evaluator.session.permissions == Permissions::Test {
                self.freeze_if_expecting(evaluator.session)?;
            }
            match request {
                YieldReason::Finished(value) => return Ok(Suspension::End(value)),
                YieldReason::Halt(span) => return Ok(Suspension::Halt(span)),
                YieldReason::Pass => {
                    self.watch.sample(&mut self.machine, &self.scope, evaluator.session)?
                }
                YieldReason::Ask { question, result } => {
                    self.watch.forget();
                    return Ok(Suspension::Ask(CallRequest { question, arguments, result }));
                }
                YieldReason::NoBoard(function) => {
                    evaluator.set_up_practice_for(function)?;
                    self.machine.retry();
                }
                YieldReason::Move(operation) => evaluator.play_move(&operation)?,
                YieldReason::Operation(operation) => {
                    if !matches!(Effect::of(&operation.0), Effect::Look | Effect::Move) {
                        self.watch.forget();
                    }
                    if evaluator.execute(&operation, &arguments, &self.scope)? == Ending::Quit {
                        return Ok(Suspension::Quit);
                    }
                }
                YieldReason::Function { function, result } => {
                    let value = evaluator.evaluate(function, &arguments)?;
                    self.scope.contents().stack[result] = value;
                }
            }
            arguments.clear();
        }
    }

    /// An `expect` only looks, so that what it compares stays as it was.
    fn freeze_if_expecting(&self, session: &mut Session) -> Fallible {
        const CALLS_PER_STEP: usize = 4;
        let is_expecting = self.machine.is_expecting(&self.scope.contents().unit.program);
        session.set_move_mode(if is_expecting { MoveMode::Frozen } else { MoveMode::Usual });
        session.budget.spend(self.machine.depth() / CALLS_PER_STEP)
    }
}

impl Drop for Coroutine {
    fn drop(&mut self) {
        self.machine.finish(&mut self.scope.contents());
    }
}

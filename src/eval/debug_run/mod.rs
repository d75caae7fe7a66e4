//! A run that goes one statement at a time, and can start again.
//!
//! A run depends only on where it starts, so the debugger goes back by replaying it from the start.
//! It keeps no snapshots, and remembers only what files held and what the planner answered.

mod replay;

use std::borrow::Cow;
use std::num::NonZeroU64;

use indexmap::IndexMap;
use replay::{HostLog, ReplayHost};

use super::budget::Budget;
use super::coroutine::Coroutine;
use super::key::Lookup;
use super::messages::Effect;
use super::planner_cache::{PlannerCache, Recording};
use super::scope::Contents;
use super::session::{Counters, Printout};
use super::{GameState, Globals, Permissions, RunError, Scope, Session, TestPlan, TestRun, Value};
use crate::compile::instruction::{Instruction, ProcedureId};
use crate::compile::{Mode, Routine, Unit};
use crate::diagnostic::{CallSite, Locate, Problem, Stop};
use crate::engine::Random;
use crate::host::{Host, NullHost};
use crate::limits::Quota;
use crate::source::{Source, Span};
use crate::syntax::Mention;
use crate::syntax::tree::{Statement, StatementKind};
use crate::text::{Excerpt, Message, clip, clip_to};

/// Where a debugged run is paused.
#[derive(Clone, Debug)]
pub enum RunState {
    /// Before this statement.
    Before(Span),
    /// At an error, with its calls still alive.
    Failed(Vec<Problem>),
    /// At its end.
    Ended,
}

/// A run of code that was compiled to be debugged. Each method takes the session that it started in.
pub struct DebugRun {
    scope: Scope,
    origin: Origin,
    test_run: TestRun,
    run_state: RunState,
    /// The statements that have been begun.
    position: u64,
    log: HostLog,
}

/// What the run starts from.
struct Origin {
    routine: Routine,
    test_plan: Option<TestPlan>,
    globals: Globals,
    state: Option<GameState>,
    random: Random,
    printed: Printout,
}

impl DebugRun {
    /// A run of `routine`, and then of any tests of it, that is paused before its first statement.
    pub fn start(
        session: &mut Session,
        scope: Scope,
        routine: Routine,
        test_plan: Option<TestPlan>,
    ) -> Self {
        let origin = Origin {
            routine,
            test_plan,
            globals: scope.globals(),
            state: session.state.clone(),
            random: session.random.clone(),
            printed: session.printed.clone(),
        };
        session.planner_cache =
            PlannerCache { plans: Recording::started(), hinters: Recording::started() };
        let mut run = Self {
            scope,
            origin,
            test_run: TestRun::default(),
            run_state: RunState::Ended,
            position: 0,
            log: HostLog::new(),
        };
        run.rewind(session);
        run
    }

    /// Goes back to before the first statement.
    pub fn rewind(&mut self, session: &mut Session) {
        let Origin { routine, test_plan, globals, state, random, printed } = &self.origin;
        // The old frames must be gone before there are new ones.
        self.test_run = TestRun::default();
        self.scope.restore(globals);
        session.state.clone_from(state);
        session.random = random.clone();
        session.printed.clone_from(printed);
        session.budget = session.budget.unused();
        session.counters = Counters::default();
        session.planner_cache.plans.rewind();
        session.planner_cache.hinters.rewind();
        self.log.rewind();
        self.position = 0;
        self.test_run = TestRun::start(&self.scope, routine, test_plan.clone(), session);
        // Only a test can run before the first statement, and a test shows nothing.
        let run_state = state_after(self.test_run.advance(&mut session.with(&mut NullHost)));
        self.run_state =
            run_state.unwrap_or_else(|_| RunState::Failed(vec![RunError::Cancelled.into()]));
    }

    /// Runs up to so many statements, into any call. After a failure other than the script's own,
    /// the run is left within a statement, and must be rewound.
    pub fn step(
        &mut self,
        statements: NonZeroU64,
        session: &mut Session,
        host: &mut dyn Host,
    ) -> Result<(), Stop> {
        let host = &mut ReplayHost { host, log: &mut self.log };
        let halts = statements.get() - 1;
        self.test_run.halts_to_pass = halts;
        let outcome = self.test_run.advance(&mut session.with(host));
        self.position += halts - std::mem::take(&mut self.test_run.halts_to_pass);
        self.run_state = state_after(outcome)?;
        self.position += 1;
        Ok(())
    }

    pub fn run_state(&self) -> &RunState {
        &self.run_state
    }

    /// The statement that it is paused before, unless it has failed or ended.
    pub fn next_statement(&self) -> Option<Span> {
        if let RunState::Before(span) = self.run_state { Some(span) } else { None }
    }

    /// How many statements have been begun.
    pub fn position(&self) -> u64 {
        self.position
    }

    /// The last call that a test has made of it.
    pub fn last_call(&self) -> Option<Message> {
        self.test_run.last_call()
    }

    /// How many calls are in progress.
    pub fn depth(&self) -> usize {
        self.test_run.depth()
    }

    /// A mark of the call in progress at a depth, which differs for the caller's next call.
    pub fn call_at(&self, depth: usize) -> Option<usize> {
        self.test_run.call_at(depth)
    }

    /// Whether it can pause at a statement that `is_wanted`.
    pub fn has_statement(&self, is_wanted: impl Fn(Span) -> bool) -> bool {
        let program = &self.scope.contents().unit.program;
        let mut code = program.code.iter().enumerate();
        code.any(|(place, instruction)| {
            matches!(instruction, Instruction::Halt) && is_wanted(program.span(place))
        })
    }

    pub fn scope(&self) -> &Scope {
        &self.scope
    }

    /// The calls in progress, innermost first.
    pub fn calls(&self) -> Vec<CallSite> {
        self.test_run.calls()
    }

    /// The stack as the script would see it, and the names and addresses of the running procedure's
    /// variables.
    fn view<'a>(&self, contents: &'a Contents) -> (Cow<'a, [Value]>, Vec<(&'a str, usize)>) {
        match &self.test_run.coroutine {
            Some(Coroutine { machine, .. }) => {
                (machine.settled_stack(contents), machine.locals(&contents.unit.program).collect())
            }
            None => (Cow::from(&contents.stack), Vec::new()),
        }
    }

    /// The variables in scope that have a value, outermost first.
    pub fn variables(&self) -> Vec<Variable> {
        let contents = self.scope.contents();
        let (stack, locals) = self.view(&contents);
        let globals = contents.unit.names.slots().into_iter();
        let globals = globals.map(|(name, slot)| (name, slot.address(0)));
        let visible: IndexMap<&str, usize> = globals.chain(locals).collect();
        let viewing = &mut Budget::for_viewing();
        let mut budget =
            Budget::new(Quota { steps: COMPARED_STEPS, ..Quota::SCRIPT }, Default::default());
        let values =
            visible.into_iter().map(|(name, address)| (name, stack[address].viewed(viewing)));
        let set = values.filter(|(_, value)| !matches!(value, Value::Unset));
        set.map(|(name, value)| Variable {
            name: clip(name),
            value: clip_to(&value.literal_start(), VALUE_WIDTH),
            hash: Lookup::new(&value, &mut budget).ok().map(Lookup::hash),
        })
        .collect()
    }

    /// Runs an entry that sees the variables in scope. It fails where it would change anything.
    pub fn inspect(
        &self,
        entry: &str,
        session: &mut Session,
        host: &mut dyn Host,
    ) -> Result<(), Stop> {
        session.sandboxed(Permissions::Inspector, |session| {
            let (scope, code) = self.compile_entry(entry, session)?;
            session.with(host).call(&scope, code).map(drop)
        })
    }

    /// Whether an entry, or a procedure that it calls, has code that [`Self::inspect`] would refuse.
    #[cfg(feature = "web")]
    pub fn would_change(&self, entry: &str, session: &mut Session) -> bool {
        use crate::vocabulary::{Function, RunFunction};
        match self.compile_entry(entry, session) {
            Ok((scope, code)) => {
                let program = &scope.contents().unit.program;
                program.reachable_from([code]).any(|place| match program.code[place] {
                    Instruction::Move { .. } | Instruction::WillChange(_) => true,
                    Instruction::Function { function: Function::Run(function), .. } => {
                        matches!(function, RunFunction::Solvable | RunFunction::Shortest)
                    }
                    Instruction::Operation { operation, .. } => {
                        Effect::of(&program.operations[operation as usize]) != Effect::Look
                    }
                    _ => false,
                })
            }
            Err(Stop::Failed(problems)) => problems
                .iter()
                .any(|problem| matches!(problem.cause(), Some(RunError::Forbidden { .. }))),
            Err(_) => false,
        }
    }

    /// Compiles an entry in a copy of the run's scope, in which the locals are variables too.
    fn compile_entry(
        &self,
        entry: &str,
        session: &mut Session,
    ) -> Result<(Scope, ProcedureId), Stop> {
        let scope = {
            let contents = self.scope.contents();
            let (stack, locals) = self.view(&contents);
            let viewing = &mut Budget::for_viewing();
            let mut viewed = |address: usize| stack[address].viewed(viewing);
            let globals = (0..self.origin.globals.count()).map(&mut viewed).collect();
            contents
                .fork(globals, locals.into_iter().map(|(name, address)| (name, viewed(address))))
        };
        let source = session.add_source(Source::new(Source::TYPED, entry));
        let host = &mut NullHost;
        let mut evaluator = session.with(host);
        let statements = evaluator.parse(source)?;
        statements
            .iter()
            .try_for_each(|statement| require_look(statement, &scope.contents().unit))?;
        let compiled = evaluator.compile(&scope, statements, Mode::Entry(source))?;
        Ok((scope, compiled.routine.top_level))
    }
}

fn state_after(outcome: Result<Option<Span>, Stop>) -> Result<RunState, Stop> {
    match outcome {
        Ok(halt) => Ok(halt.map_or(RunState::Ended, RunState::Before)),
        Err(Stop::Failed(problems)) => Ok(RunState::Failed(problems)),
        Err(stop) => Err(stop),
    }
}

/// The widest that a value is shown. `print` shows all of it.
const VALUE_WIDTH: usize = 200;
/// The work spent on telling whether the variables have changed.
const COMPARED_STEPS: u64 = 5_000_000;

/// A variable at a stop.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Variable {
    pub name: Excerpt,
    /// Its value, as a literal.
    pub value: Excerpt,
    /// Tells a change in what is left out of that, unless the value is huge.
    hash: Option<u64>,
}

/// Commands are checked as they run. The rest would only change the copy, and so mislead.
fn require_look(statement: &Statement, unit: &Unit) -> Result<(), Stop> {
    use StatementKind::{Broken, Call, Command, Expect, Expression, Goal, Move};
    let mut takes = false;
    statement.visit(&mut |mention| {
        takes |= matches!(mention, Mention::Function(name) if unit.changes_argument(name));
    });
    let effect = match statement.kind {
        _ if takes => Effect::Program,
        Expression(_) | Call(..) | Command(_) | Move(..) | Goal(_) | Expect(_) | Broken(_) => {
            Effect::Look
        }
        _ => Effect::Program,
    };
    Permissions::Inspector.check(effect).map_err(|error| error.at(statement.span).into())
}

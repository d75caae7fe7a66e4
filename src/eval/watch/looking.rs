//! Looks at a run where it rests. Nothing here keeps a share of a value, which would cost the run a copy.

use indexmap::IndexMap;

use super::Watched;
use crate::compile::program::ProcedureId;
use crate::compile::{Mode, Names};
use crate::diagnostic::{CallSite, Locate, Stop};
use crate::eval::budget::Budget;
use crate::eval::key::Lookup;
use crate::eval::scope::Contents;
use crate::eval::words::Effect;
use crate::eval::{Permissions, Scope, Session, Value};
use crate::host::{Host, Nowhere};
use crate::limits::Allowance;
use crate::source::Source;
use crate::syntax::Mention;
use crate::syntax::tree::{Statement, StatementKind};
use crate::text::{Excerpt, clip, clip_to};

/// The widest that a value is shown. `print` shows all of it.
const VALUE_WIDTH: usize = 200;
/// The work spent on telling whether the variables have changed.
const COMPARED_STEPS: u64 = 5_000_000;

/// A variable at a stop.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Variable {
    /// Its name.
    pub name: Excerpt,
    /// Its value, as a literal.
    pub value: Excerpt,
    /// Tells a change in what is left out of that, unless the value is huge.
    hash: Option<u64>,
}

impl Watched {
    /// The calls in progress, innermost first.
    pub fn calls(&self) -> Vec<CallSite> {
        self.trial.calls()
    }

    fn locals<'a>(&'a self, contents: &'a Contents) -> impl Iterator<Item = (&'a str, &'a Value)> {
        self.trial.strand.iter().flat_map(|strand| strand.machine.locals(contents))
    }

    /// The variables in scope that have a value, outermost first.
    pub fn variables(&self) -> Vec<Variable> {
        let contents = self.scope.contents();
        let globals = contents
            .unit
            .names
            .slots()
            .into_iter()
            .map(|(name, slot)| (name, &contents.stack[slot.address(0)]));
        let visible: IndexMap<&str, &Value> = globals.chain(self.locals(&contents)).collect();
        let mut budget = Budget::new(
            Allowance { steps: COMPARED_STEPS, ..Allowance::SCRIPT },
            Default::default(),
        );
        let set = visible.into_iter().filter(|(_, value)| !matches!(value, Value::Unset));
        set.map(|(name, value)| Variable {
            name: clip(name),
            value: clip_to(&value.literal_start(), VALUE_WIDTH),
            hash: Lookup::new(value, &mut budget).ok().map(|lookup| lookup.hash),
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
        session.aside(Permissions::Onlooker, |session| {
            let (scope, code) = self.compile_entry(entry, session)?;
            session.with(host).call(&scope, code).map(drop)
        })
    }

    /// Whether an entry, or a procedure that it calls, has code that [`Self::inspect`] would refuse.
    #[cfg(feature = "web")]
    pub fn would_change(&self, entry: &str, session: &mut Session) -> bool {
        use crate::compile::program::Instruction;
        use crate::eval::RunError;
        use crate::vocabulary::{Function, RunFunction};
        match self.compile_entry(entry, session) {
            Ok((scope, code)) => {
                let program = &scope.contents().unit.program;
                program.reachable_from(code).any(|instruction| match instruction {
                    Instruction::Move { .. } | Instruction::WillChange(_) => true,
                    Instruction::Function { function: Function::Run(function), .. } => {
                        matches!(function, RunFunction::Solvable | RunFunction::Shortest)
                    }
                    Instruction::Order { order, .. } => {
                        Effect::of(&program.orders[order as usize]) != Effect::Look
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
        let locals = {
            let contents = self.scope.contents();
            self.locals(&contents).map(|(name, value)| (name.to_owned(), value.clone())).collect()
        };
        let scope = self.scope.fork(self.origin.globals.count(), locals);
        let source = session.add_source(Source::new(Source::TYPED, entry));
        let host = &mut Nowhere;
        let mut evaluator = session.with(host);
        let statements = evaluator.parse(source)?;
        let names = scope.names();
        statements.iter().try_for_each(|statement| require_look(statement, &names))?;
        let compiled = evaluator.compile(&scope, statements, Mode::Entry(source))?;
        Ok((scope, compiled.routine.top_level))
    }
}

/// Commands are checked as they run. The rest would only change the copy, and so mislead.
fn require_look(statement: &Statement, names: &Names) -> Result<(), Stop> {
    use StatementKind::{Broken, Call, Command, Expect, Expression, Goal, Move};
    let mut takes = false;
    statement.visit(&mut |mention| {
        takes |= matches!(mention, Mention::Function(name) if names.takes_from_variable(name));
    });
    let effect = match statement.kind {
        _ if takes => Effect::Program,
        Expression(_) | Call(..) | Command(_) | Move(..) | Goal(_) | Expect(_) | Broken(_) => {
            Effect::Look
        }
        _ => Effect::Program,
    };
    Permissions::Onlooker.check(effect).map_err(|error| error.at(statement.span).into())
}

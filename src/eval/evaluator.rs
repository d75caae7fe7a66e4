//! Compiles and runs code, stepping in whenever the machine needs the board or the outside.

use super::compile::{Compiled, Echo, compile};
use super::fault::{Fallible, Stop};
use super::machine::{Machine, Request};
use super::{Host, Permissions, ProcedureId, Scope, Session, Value};
use crate::limits;
use crate::source::SourceId;
use crate::syntax::tree::{Block, Statement, StatementKind};
use crate::syntax::{mistakes, parse};

/// A session together with the host that it runs on.
pub struct Evaluator<'a> {
    /// What lasts between runs.
    pub session: &'a mut Session,
    pub(super) host: &'a mut dyn Host,
}

impl Evaluator<'_> {
    /// Compiles a source and runs its top level.
    pub fn run(&mut self, scope: &Scope, source: SourceId, echo: Echo) -> Result<Compiled, Stop> {
        self.reading(source, |evaluator| {
            let statements = evaluator.parse(source)?;
            let compiled = evaluator.compile(scope, statements, echo)?;
            evaluator.call(scope, compiled.top_level, Vec::new())?;
            Ok(compiled)
        })
    }

    /// Compiles a source without running it. An answer file is only parsed, because the names that
    /// it may use are up to its exercises.
    pub fn check(&mut self, scope: &Scope, source: SourceId) -> Result<Compiled, Stop> {
        self.reading(source, |evaluator| {
            let statements = evaluator.parse(source)?;
            let is_answer =
                |statement: &Statement| matches!(statement.kind, StatementKind::Answer(_));
            if !statements.iter().any(is_answer) {
                return evaluator.compile(scope, statements, Echo::Off);
            }
            let mistakes: Vec<_> =
                mistakes(&statements).into_iter().take(limits::REPORTED_MISTAKES).collect();
            if mistakes.is_empty() {
                evaluator.compile(scope, Block::new(), Echo::Off)
            } else {
                Err(Stop::Failed(mistakes))
            }
        })
    }

    pub(super) fn parse(&self, source: SourceId) -> Result<Block, Stop> {
        parse(&self.session.sources, source, limits::REPORTED_MISTAKES).map_err(Stop::Failed)
    }

    /// Adds statements and their imports to a scope. A mistake leaves its names as they were.
    pub fn compile(
        &mut self,
        scope: &Scope,
        statements: Block,
        echo: Echo,
    ) -> Result<Compiled, Stop> {
        let mut names = scope.contents().names.clone();
        let statements = self.with_imports(statements, &mut names.imported)?;
        compile(&mut scope.contents(), names, &statements, echo).map_err(Stop::Failed)
    }

    /// Runs a procedure to its end.
    pub fn call(
        &mut self,
        scope: &Scope,
        procedure: ProcedureId,
        arguments: Vec<Value>,
    ) -> Result<Value, Stop> {
        let mut machine =
            Machine::start(&mut scope.contents(), procedure, arguments, self.session.permissions);
        let outcome = self.drive(&mut machine, scope);
        let contents = &mut *scope.contents();
        let outcome =
            outcome.map_err(|fault| machine.locate(fault, contents, &self.session.budget));
        machine.finish(contents);
        outcome
    }

    /// Runs a procedure that may change nothing, not even the random stream.
    pub fn consult(
        &mut self,
        scope: &Scope,
        procedure: ProcedureId,
        arguments: Vec<Value>,
    ) -> Result<Value, Stop> {
        let permissions = std::mem::replace(&mut self.session.permissions, Permissions::Goal);
        let random = self.session.random.clone();
        // What an author's goal prints is not for an answer or a player to see.
        let was_muted = self.session.is_muted;
        self.session.is_muted |= matches!(permissions, Permissions::Answer | Permissions::Player);
        let outcome = self.call(scope, procedure, arguments);
        self.session.is_muted = was_muted;
        (self.session.permissions, self.session.random) = (permissions, random);
        outcome
    }

    fn drive(&mut self, machine: &mut Machine, scope: &Scope) -> Fallible<Value> {
        let mut arguments = Vec::new();
        loop {
            // The scope is not borrowed during a request, because a goal may run in it.
            let request =
                machine.run(&mut scope.contents(), &mut self.session.budget, &mut arguments)?;
            match request {
                Request::Finished(value) => return Ok(value),
                Request::Move { form, operands, span } => self.play_move(form, operands, span)?,
                Request::Order(order) => self.obey(&order, &arguments, scope)?,
                Request::Function { function, result } => {
                    let value = self.evaluate(function, &arguments)?;
                    scope.contents().stack[result] = value;
                }
            }
            arguments.clear();
        }
    }

    /// Writes a result, within the output limit.
    pub(super) fn write(&mut self, text: &str) -> Fallible {
        if self.session.is_muted {
            return self.session.budget.spend(text.len());
        }
        self.session.budget.print(text.len())?;
        Ok(self.host.write(text).map_err(Stop::Output)?)
    }
}

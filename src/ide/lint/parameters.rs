//! Finds a list or a map that a procedure changes for its caller, who only handed over a copy.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Lint;
use crate::diagnostic::{Locate, Problem};
use crate::source::Span;
use crate::syntax::Mention;
use crate::syntax::tree::{
    Arithmetic, Assignee, Assignment, Definition, Expression, ExpressionKind, Statement,
    StatementKind, Targets,
};
use crate::text::clip;
use crate::vocabulary::Builtin;

/// The names of a script's `def`s, which hide built-in functions.
pub struct OwnProcedures<'a>(FxHashSet<&'a str>);

impl<'a> OwnProcedures<'a> {
    pub fn of(script: &'a [Statement]) -> Self {
        let sections = script.iter().flat_map(|statement| match &statement.kind {
            StatementKind::Answer(answer) => answer.1.as_slice(),
            _ => std::slice::from_ref(statement),
        });
        let names = sections.filter_map(|statement| match &statement.kind {
            StatementKind::Definition(definition) => Some(&*definition.name.text),
            _ => None,
        });
        Self(names.collect())
    }

    fn builtin(&self, name: &str) -> Option<&'static Builtin> {
        Builtin::named(name).filter(|_| !self.0.contains(name))
    }

    /// Whether a statement calls anything that is not built in, and so may do anything.
    fn is_called_in(&self, statement: &Statement) -> bool {
        let mut is_called = false;
        statement.visit(&mut |mention| {
            is_called |= matches!(mention, Mention::Function(name) if self.builtin(name).is_none());
        });
        is_called
    }
}

/// A warning for each parameter whose last change is never read.
pub fn lost_changes(definition: &Definition, procedures: &OwnProcedures) -> Vec<Problem> {
    let unread = definition.parameters.iter().map(|name| (&*name.text, None)).collect();
    let mut locals = definition.parameters.iter().map(|name| &*name.text).collect();
    let mut body = definition.body.iter();
    let has_effect = body.any(|statement| procedures.is_called_in(statement))
        || has_effect(&definition.body, &mut locals);
    let mut walk = Walk { unread, has_effect, procedures };
    walk.block(&definition.body);
    let lost = walk.unread.into_iter().filter_map(|(name, change)| Some((name, change?)));
    lost.map(|(name, span)| Lint::LostChange { name: clip(name) }.at(span)).collect()
}

struct Walk<'a> {
    /// For each parameter, a change that nothing has read since.
    unread: FxHashMap<&'a str, Option<Span>>,
    /// Without one, what a loop reads in its next pass leads nowhere either, as in a sort.
    has_effect: bool,
    procedures: &'a OwnProcedures<'a>,
}

impl<'a> Walk<'a> {
    fn block(&mut self, statements: &'a [Statement]) {
        statements.iter().for_each(|statement| self.statement(statement));
    }

    fn statement(&mut self, statement: &'a Statement) {
        match &statement.kind {
            StatementKind::If(conditional) => {
                for (condition, body) in &conditional.branches {
                    condition.visit(&mut |mention| self.read(mention));
                    self.block(body);
                }
                self.block(&conditional.otherwise);
            }
            StatementKind::Loop(parts) => {
                parts.0.visit(&mut |mention| self.read(mention));
                self.block(&parts.1);
                if self.has_effect {
                    self.next_pass(statement);
                }
            }
            _ => {
                statement.visit(&mut |mention| self.read(mention));
                for name in changed(statement, self.procedures) {
                    self.unread.entry(name).and_modify(|change| *change = Some(statement.span));
                }
                // From here on the name is another variable's.
                statement.declared().iter().for_each(|name| _ = self.unread.remove(&*name.text));
            }
        }
    }

    /// Notes what a loop reads when it goes round again. A change reads nothing of what it changes.
    fn next_pass(&mut self, statement: &'a Statement) {
        match &statement.kind {
            StatementKind::If(conditional) => {
                for (condition, body) in &conditional.branches {
                    condition.visit(&mut |mention| self.read(mention));
                    body.iter().for_each(|inner| self.next_pass(inner));
                }
                conditional.otherwise.iter().for_each(|inner| self.next_pass(inner));
            }
            StatementKind::Loop(parts) => {
                parts.0.visit(&mut |mention| self.read(mention));
                parts.1.iter().for_each(|inner| self.next_pass(inner));
            }
            _ => {
                let changed = changed(statement, self.procedures);
                statement.visit(&mut |mention| {
                    if !matches!(mention, Mention::Variable(name) if changed.contains(&name)) {
                        self.read(mention);
                    }
                });
            }
        }
    }

    fn read(&mut self, mention: Mention<'a>) {
        if let Mention::Variable(name) = mention {
            self.unread.entry(name).and_modify(|change| *change = None);
        }
    }
}

/// The variables whose items a statement changes, adds or drops.
fn changed<'a>(statement: &'a Statement, procedures: &OwnProcedures) -> Vec<&'a str> {
    let has_item = |assignee: &&Assignee| !assignee.indices.is_empty();
    match &statement.kind {
        StatementKind::Assign(assignment) => {
            let is_change = grows(assignment) || has_item(&&assignment.assignee);
            Vec::from_iter(is_change.then_some(&*assignment.assignee.name.text))
        }
        StatementKind::Unpack(unpacking)
            if let Targets::Assigned(assignees) = &unpacking.targets =>
        {
            assignees.iter().filter(has_item).map(|assignee| &*assignee.name.text).collect()
        }
        StatementKind::Call(call, _)
            if procedures.builtin(&call.name.text).is_some_and(Builtin::takes_from_variable) =>
        {
            Vec::from_iter(call.arguments.first().and_then(root))
        }
        _ => Vec::new(),
    }
}

/// Whether it is `xs += …` or `xs = xs + …`.
fn grows(assignment: &Assignment) -> bool {
    match (assignment.operator, &assignment.value.kind) {
        (None, ExpressionKind::Arithmetic(Arithmetic::Add, pair)) => {
            matches!(&pair[0].kind, ExpressionKind::Variable(name) if **name == *assignment.assignee.name.text)
        }
        (operator, _) => operator == Some(Arithmetic::Add),
    }
}

fn root(expression: &Expression) -> Option<&str> {
    match &expression.kind {
        ExpressionKind::Variable(name) => Some(name),
        ExpressionKind::Index(pair) => root(&pair[0]),
        _ => None,
    }
}

/// Whether some statements, calls aside, do more than change `locals`, to which they add their own.
fn has_effect<'a>(statements: &'a [Statement], locals: &mut FxHashSet<&'a str>) -> bool {
    statements.iter().any(|statement| {
        locals.extend(statement.declared().iter().map(|name| &*name.text));
        let is_outer = |assignee: &Assignee| !locals.contains(&*assignee.name.text);
        match &statement.kind {
            StatementKind::If(conditional) => {
                let bodies = conditional.branches.iter().map(|(_, body)| body);
                bodies.chain([&conditional.otherwise]).any(|body| has_effect(body, locals))
            }
            StatementKind::Loop(parts) => has_effect(&parts.1, locals),
            StatementKind::Assign(assignment) => is_outer(&assignment.assignee),
            StatementKind::Unpack(unpacking) => {
                matches!(&unpacking.targets, Targets::Assigned(all) if all.iter().any(is_outer))
            }
            StatementKind::Call(_, None)
            | StatementKind::Let(_)
            | StatementKind::Return(None)
            | StatementKind::Break
            | StatementKind::Continue => false,
            _ => true,
        }
    })
}

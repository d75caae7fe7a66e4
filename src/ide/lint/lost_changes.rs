//! Finds changes that are made to a copy, and so are lost: to a parameter, or to a loop's variable.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Lint;
use crate::diagnostic::{Edit, Locate, Problem};
use crate::source::{Sources, Span};
use crate::syntax::tree::{
    Arithmetic, Assignment, Call, Definition, Expression, ExpressionKind, Name, Statement,
    StatementKind,
};
use crate::syntax::{Callees, Mention};
use crate::text::clip;

/// A warning for each parameter without `ref` whose last change is never read.
pub fn in_procedure(definition: &Definition, callees: &Callees, sources: &Sources) -> Vec<Problem> {
    let copies = || definition.parameters.iter().filter(|own| !own.is_ref).map(|own| &own.name);
    let unread = copies().map(|name| (&*name.text, None)).collect();
    let mut locals = copies().map(|name| &*name.text).collect();
    let has_effect = definition.body.iter().any(|statement| calls_procedure(statement, callees))
        || has_effect(&definition.body, &mut locals, callees);
    let mut walk = Walk { unread, has_effect, is_in_loop: false, callees };
    walk.block(&definition.body);
    if let Some((name, span)) = memo_entry(definition, sources) {
        walk.unread.entry(name).and_modify(|change| *change = Some(span));
    }
    let warning = |name: &Name| {
        let change = walk.unread.get(&*name.text).copied()??;
        let fix = Edit { span: name.span, replacement: format!("ref {}", name.text) };
        Some(Lint::LostChange { name: clip(&name.text) }.at(change).fixed_by(fix))
    };
    copies().filter_map(warning).collect()
}

/// A warning for each variable of `for x in xs` whose last change in a pass is never read.
pub fn in_loop(names: &[Name], body: &[Statement], callees: &Callees) -> Vec<Problem> {
    let unread = names.iter().map(|name| (&*name.text, None)).collect();
    let mut walk = Walk { unread, has_effect: true, is_in_loop: false, callees };
    walk.block(body);
    let lost = walk.unread.into_iter().filter_map(|(name, change)| Some((name, change?)));
    lost.map(|(name, span)| Lint::LostItemChange { name: clip(name) }.at(span)).collect()
}

/// The variable and the statement, if a procedure ends as `memo[n] = f(n - 1, memo); return memo[n]` does.
/// That reads the change, but only to return what was known without it.
fn memo_entry<'a>(definition: &'a Definition, sources: &Sources) -> Option<(&'a str, Span)> {
    let [.., before, last] = definition.body.as_slice() else { return None };
    let StatementKind::Return(Some(result)) = &last.kind else { return None };
    let mut candidates = before.blocks().into_iter().flatten().chain([before]);
    let store = candidates.find(|statement| {
        let StatementKind::Assign(assignment) = &statement.kind else { return false };
        sources.text(statement.span).starts_with(sources.text(result.span))
            && assignment.operator.is_none()
    })?;
    let name = result.indexed_variable().filter(|_| result.variable().is_none())?;
    let passes_on = |call: &&Call| {
        call.name.text == definition.name.text
            && call.arguments.iter().any(|own| own.variable() == Some(name))
    };
    let is_recursive =
        definition.body.iter().chain([store]).any(|own| own.calls().iter().any(passes_on));
    is_recursive.then_some((name, store.span))
}

/// Whether a statement calls anything that is not built in, and so may do anything.
fn calls_procedure(statement: &Statement, callees: &Callees) -> bool {
    let mut calls = false;
    statement.visit(&mut |mention| {
        calls |= matches!(mention, Mention::Function(name) if callees.builtin(name).is_none());
    });
    calls
}

struct Walk<'a> {
    /// For each variable, a change that nothing has read since.
    unread: FxHashMap<&'a str, Option<Span>>,
    /// Without one, what a loop reads in its next pass leads nowhere either, as in a sort.
    has_effect: bool,
    /// In a loop, a plain assignment is often a last pass's needless step, as in `a, b = b, a + b`.
    is_in_loop: bool,
    callees: &'a Callees<'a>,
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
                let was_in_loop = std::mem::replace(&mut self.is_in_loop, true);
                self.block(&parts.1);
                self.is_in_loop = was_in_loop;
                if self.has_effect {
                    self.next_pass(statement);
                }
            }
            _ => {
                statement.visit(&mut |mention| self.read(mention));
                let assigned = statement.assignees().iter().filter(|_| !self.is_in_loop);
                let assigned = assigned.map(|assignee| &*assignee.name.text);
                for name in assigned.chain(changed(statement, self.callees)) {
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
                // An item that is taken and then used is read, as in `total += pop(xs)`.
                let inner = statement.expressions().into_iter().flat_map(Expression::descendants);
                let used: Vec<_> = inner
                    .filter_map(Expression::call)
                    .flat_map(|call| self.callees.changed_by(call))
                    .collect();
                let mut changed: FxHashSet<_> =
                    changed(statement, self.callees).into_iter().collect();
                used.iter().for_each(|name| _ = changed.remove(name));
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

/// The variables whose items a statement changes, adds or drops. Taking an item in order to use it, as
/// in `return pop(xs)`, is as much a change.
fn changed<'a>(statement: &'a Statement, callees: &Callees) -> Vec<&'a str> {
    let grows = matches!(&statement.kind, StatementKind::Assign(assignment) if grows(assignment));
    let assignees = statement.assignees().iter().filter(|own| grows || !own.indices.is_empty());
    let passed = statement.calls().into_iter().flat_map(|call| callees.changed_by(call));
    assignees.map(|assignee| &*assignee.name.text).chain(passed).collect()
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

/// Whether some statements, calls aside, do more than change `locals`, to which they add their own.
fn has_effect<'a>(
    statements: &'a [Statement],
    locals: &mut FxHashSet<&'a str>,
    callees: &Callees,
) -> bool {
    use StatementKind::*;
    statements.iter().any(|statement| {
        locals.extend(statement.declared().iter().map(|name| &*name.text));
        let assigned = statement.assignees().iter().map(|assignee| &*assignee.name.text);
        assigned.chain(changed(statement, callees)).any(|name| !locals.contains(name))
            || match &statement.kind {
                If(_) | Loop(_) => {
                    statement.blocks().into_iter().any(|body| has_effect(body, locals, callees))
                }
                Assign(_)
                | Unpack(_)
                | Call(_, None)
                | Let(_)
                | Return(None)
                | Break
                | Continue => false,
                _ => true,
            }
    })
}

//! Finds what a part of the tree mentions.

use std::borrow::Borrow;
use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use super::tree::{
    Assignee, Call, Claim, Comprehension, Expression, ExpressionKind, Field, FieldKind, LoopKind,
    Statement, StatementKind,
};
use crate::diagnostic::Problem;

/// Something that code refers to.
#[derive(Clone, Copy, Debug)]
pub enum Mention<'a> {
    Variable(&'a str),
    Function(&'a str),
    /// A clause that could not be read.
    Mistake(&'a Problem),
}

type Visitor<'a, 'v> = &'v mut dyn FnMut(Mention<'a>);

impl Expression {
    /// Whether it reads a variable of this name.
    pub fn reads(&self, name: &str) -> bool {
        let mut reads = false;
        self.visit(&mut |mention| {
            reads |= matches!(mention, Mention::Variable(own) if own == name)
        });
        reads
    }

    pub fn visit<'a>(&'a self, visitor: Visitor<'a, '_>) {
        match &self.kind {
            ExpressionKind::Variable(name) => visitor(Mention::Variable(name)),
            ExpressionKind::Call(call) => visitor(Mention::Function(&call.name.text)),
            ExpressionKind::Comprehension(comprehension) => return comprehension.visit(visitor),
            _ => {}
        }
        expressions(self.parts(), visitor);
    }
}

impl Comprehension {
    /// Its own variables are not mentioned.
    fn visit<'a>(&'a self, visitor: Visitor<'a, '_>) {
        let mut own = FxHashSet::default();
        let mut visit = |expression: &'a Expression, own: &FxHashSet<&str>| {
            expression.visit(&mut |mention| match mention {
                Mention::Variable(name) if own.contains(name) => {}
                _ => visitor(mention),
            })
        };
        for qualifier in &self.qualifiers {
            qualifier.expressions().into_iter().for_each(|expression| visit(expression, &own));
            own.extend(qualifier.variables().iter().map(|name| &*name.text));
        }
        self.results().for_each(|result| visit(result, &own));
    }
}

impl Claim {
    pub fn visit<'a>(&'a self, visitor: Visitor<'a, '_>) {
        expressions(self.expressions(), visitor);
    }
}

impl Call {
    fn visit<'a>(&'a self, visitor: Visitor<'a, '_>) {
        visitor(Mention::Function(&self.name.text));
        expressions(&self.arguments, visitor);
    }
}

impl Assignee {
    fn visit<'a>(&'a self, visitor: Visitor<'a, '_>) {
        visitor(Mention::Variable(&self.name.text));
        expressions(&self.indices, visitor);
    }
}

impl Statement {
    pub fn visit<'a>(&'a self, visitor: Visitor<'a, '_>) {
        use StatementKind::*;
        match &self.kind {
            Let(declaration) => declaration.1.visit(visitor),
            Assign(assignment) => {
                assignment.assignee.visit(visitor);
                assignment.value.visit(visitor);
            }
            Unpack(unpacking) => {
                unpacking.value.visit(visitor);
                unpacking.assignees().iter().for_each(|assignee| assignee.visit(visitor));
            }
            Move(_, operands) => expressions(operands.iter(), visitor),
            Command(command) => {
                expressions(command.arguments.iter().map(|(_, argument)| argument), visitor);
            }
            Call(call, command) => {
                call.visit(visitor);
                statements(command.as_deref(), visitor);
            }
            Expression(expression) | Return(Some(expression)) => expression.visit(visitor),
            Goal(claim) | Expect(claim) => claim.visit(visitor),
            If(conditional) => {
                for (condition, body) in &conditional.branches {
                    condition.visit(visitor);
                    statements(body, visitor);
                }
                statements(&conditional.otherwise, visitor);
            }
            Loop(parts) => {
                parts.0.visit(visitor);
                statements(&parts.1, visitor);
            }
            Definition(definition) => statements(&definition.body, visitor),
            Exercise(exercise) => exercise.fields.iter().for_each(|field| field.visit(visitor)),
            Answer(answer) => statements(&answer.1, visitor),
            // Its names are its own.
            Puzzle(puzzle) => {
                let code = puzzle.actions().flat_map(|action| &action.body);
                statements(code.chain(puzzle.statements()), &mut |mention| {
                    if let Mention::Mistake(_) = mention {
                        visitor(mention);
                    }
                });
            }
            Broken(broken) => {
                visitor(Mention::Mistake(&broken.problem));
                statements(&broken.body, visitor);
            }
            Chapter(_) | Given(_) | Import(_) | Return(None) | Break | Continue => {}
        }
    }
}

impl LoopKind {
    pub fn visit<'a>(&'a self, visitor: Visitor<'a, '_>) {
        expressions(self.expressions(), visitor);
    }
}

impl Field {
    pub fn visit<'a>(&'a self, visitor: Visitor<'a, '_>) {
        use FieldKind::*;
        expressions(self.kind.subtask_points().map(|points| &points.value), visitor);
        match &self.kind {
            Setup { times, body, .. } => {
                expressions(times, visitor);
                statements(body, visitor);
            }
            Goal(statement) | Broken(statement) => statement.visit(visitor),
            Rule(claim) => claim.visit(visitor),
            Limit(value) | Par(value) | Steps(value) | Statements(value) | Points { value, .. } => {
                value.visit(visitor)
            }
            Test { body, .. } | Solution(body) => statements(body, visitor),
            Task(_) | Hint(_) | Lesson(_) | Asks(_) | Given(_) | Allow(_) | MoreCases(_)
            | PlannerOff => {}
        }
    }
}

fn expressions<'a>(all: impl IntoIterator<Item = &'a Expression>, visitor: Visitor<'a, '_>) {
    all.into_iter().for_each(|expression| expression.visit(visitor));
}

fn statements<'a>(all: impl IntoIterator<Item = &'a Statement>, visitor: Visitor<'a, '_>) {
    all.into_iter().for_each(|statement| statement.visit(visitor));
}

/// The syntax errors in some statements.
pub fn mistakes(all: &[Statement]) -> Vec<Problem> {
    let mut problems = Vec::new();
    statements(all, &mut |mention| {
        if let Mention::Mistake(problem) = mention {
            problems.push(problem.clone());
        }
    });
    problems.dedup_by_key(|problem| problem.span());
    problems
}

/// The indices of the `def`s in `script` that `roots` reaches, directly or not. A broken statement
/// counts as defining its second word.
pub fn reached<'a>(
    script: &'a [impl Borrow<Statement>],
    roots: impl FnOnce(Visitor<'a, '_>),
) -> BTreeSet<usize> {
    // By name, and whether it is a function's.
    let mut waiting: FxHashMap<(&str, bool), Vec<usize>> = FxHashMap::default();
    for (index, statement) in script.iter().enumerate() {
        let names = match &statement.borrow().kind {
            StatementKind::Definition(definition) => vec![(&*definition.name.text, true)],
            StatementKind::Broken(broken) if let Some(word) = broken.words.get(1) => {
                vec![(&**word, true), (&**word, false)]
            }
            _ => continue,
        };
        names.into_iter().for_each(|name| waiting.entry(name).or_default().push(index));
    }
    let mut found = BTreeSet::new();
    let mut mentions = Vec::new();
    roots(&mut |mention| mentions.push(mention));
    while let Some(mention) = mentions.pop() {
        let name = match mention {
            Mention::Function(name) => (name, true),
            Mention::Variable(name) => (name, false),
            Mention::Mistake(_) => continue,
        };
        for index in waiting.remove(&name).unwrap_or_default() {
            found.insert(index);
            script[index].borrow().visit(&mut |mention| mentions.push(mention));
        }
    }
    found
}

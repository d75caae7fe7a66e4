//! Finds what a part of the tree mentions.

use super::tree::{
    Action, Call, Claim, Expression, ExpressionKind, Field, FieldKind, Repetition, Statement,
    StatementKind,
};

/// Something that code refers to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mention<'a> {
    Variable(&'a str),
    Function(&'a str),
    /// `solve` or `plan`.
    Planner,
}

type Visitor<'a, 'v> = &'v mut dyn FnMut(Mention<'a>);

impl Expression {
    /// The expressions directly inside this one.
    pub fn parts(&self) -> &[Self] {
        use ExpressionKind::*;
        match &self.kind {
            Integer(_) | Boolean(_) | Text(_) | Variable(_) => &[],
            List(items) => items,
            Call(call) => &call.arguments,
            Negate(operand) | Not(operand) => std::slice::from_ref(operand),
            Index(pair) | Arithmetic(_, pair) | Compare(_, pair) | And(pair) | Or(pair) => {
                &pair[..]
            }
        }
    }

    /// Whether working it out calls a function, which might change a variable.
    pub fn has_call(&self) -> bool {
        matches!(self.kind, ExpressionKind::Call(_)) || self.parts().iter().any(Self::has_call)
    }

    pub fn visit<'a>(&'a self, visitor: Visitor<'a, '_>) {
        match &self.kind {
            ExpressionKind::Variable(name) => visitor(Mention::Variable(name)),
            ExpressionKind::Call(call) => visitor(Mention::Function(&call.name.text)),
            _ => {}
        }
        expressions(self.parts(), visitor);
    }
}

impl Claim {
    pub fn visit<'a>(&'a self, visitor: Visitor<'a, '_>) {
        self.condition.visit(visitor);
        expressions(&self.message, visitor);
    }
}

impl Call {
    fn visit<'a>(&'a self, visitor: Visitor<'a, '_>) {
        visitor(Mention::Function(&self.name.text));
        expressions(&self.arguments, visitor);
    }
}

impl Statement {
    pub fn visit<'a>(&'a self, visitor: Visitor<'a, '_>) {
        use StatementKind::*;
        match &self.kind {
            Let(declaration) => declaration.1.visit(visitor),
            Assign(assignment) => {
                visitor(Mention::Variable(&assignment.name.text));
                expressions(assignment.indices.iter().chain([&assignment.value]), visitor);
            }
            Move(_, operands) => expressions(operands.iter(), visitor),
            Command(command) => {
                if let Action::Plan { .. } = command.action {
                    visitor(Mention::Planner);
                }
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
            Broken(broken) => statements(&broken.body, visitor),
            Import(_) | Return(None) | Break | Continue => {}
        }
    }
}

impl Repetition {
    fn visit<'a>(&'a self, visitor: Visitor<'a, '_>) {
        match self {
            Self::While(value) | Self::Times(value) | Self::Each(_, value) => value.visit(visitor),
            Self::Range { first, last, step, .. } => {
                expressions([first, last].into_iter().chain(step), visitor)
            }
        }
    }
}

impl Field {
    pub fn visit<'a>(&'a self, visitor: Visitor<'a, '_>) {
        use FieldKind::*;
        match &self.kind {
            Setup { times, body } => {
                expressions(times, visitor);
                statements(body, visitor);
            }
            Goal(statement) | Broken(statement) => statement.visit(visitor),
            Limit(value) | Par(value) | Steps(value) => value.visit(visitor),
            Solution(body) => statements(body, visitor),
            Task(_) | Hint(_) | Lesson(_) | Given(_) | Allow(_) => {}
        }
    }
}

fn expressions<'a>(all: impl IntoIterator<Item = &'a Expression>, visitor: Visitor<'a, '_>) {
    all.into_iter().for_each(|expression| expression.visit(visitor));
}

fn statements<'a>(all: impl IntoIterator<Item = &'a Statement>, visitor: Visitor<'a, '_>) {
    all.into_iter().for_each(|statement| statement.visit(visitor));
}

//! Finds what a part of the tree mentions.

use std::borrow::Borrow;
use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::tree::{
    Action, Assignee, Block, BrokenKind, Call, Claim, Definition, Exercise, Expression,
    ExpressionKind, Field, FieldKind, LoopKind, Name, Statement, StatementKind, Targets,
};
use crate::diagnostic::Problem;
use crate::engine::stands_for_itself;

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
    /// The expressions directly inside this one.
    pub fn parts(&self) -> &[Self] {
        use ExpressionKind::*;
        match &self.kind {
            Integer(_) | Boolean(_) | Text(_) | Variable(_) => &[],
            List(items) | Map(items) => items,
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

    /// Whether it reads a variable of this name.
    pub fn reads(&self, name: &str) -> bool {
        matches!(&self.kind, ExpressionKind::Variable(own) if **own == *name)
            || self.parts().iter().any(|part| part.reads(name))
    }

    /// The variable that it is, or is an item of.
    pub fn indexed_variable(&self) -> Option<&str> {
        match &self.kind {
            ExpressionKind::Variable(name) => Some(name),
            ExpressionKind::Index(pair) => pair[0].indexed_variable(),
            _ => None,
        }
    }

    /// The conditions that `and` joins in it, in order.
    pub fn conjuncts(&self) -> Vec<&Self> {
        match &self.kind {
            ExpressionKind::And(pair) => pair.iter().flat_map(Self::conjuncts).collect(),
            _ => vec![self],
        }
    }

    /// Whether it is a value written out, which reads nothing and cannot fail.
    pub fn is_literal(&self) -> bool {
        use ExpressionKind::*;
        matches!(self.kind, Integer(_) | Boolean(_) | Text(_) | List(_) | Map(_))
            && self.parts().iter().all(Self::is_literal)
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
    /// Its message, if that is a string which is written out.
    pub fn plain_message(&self) -> Option<&str> {
        match &self.message.as_ref()?.kind {
            ExpressionKind::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn expressions(&self) -> impl Iterator<Item = &Expression> {
        std::iter::once(&self.condition).chain(&self.message)
    }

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
    /// The variables that it declares with `let`.
    pub fn declared(&self) -> &[Name] {
        match &self.kind {
            StatementKind::Let(declaration) => std::slice::from_ref(&declaration.0),
            StatementKind::Unpack(unpacking)
                if let Targets::Declared(names) = &unpacking.targets =>
            {
                names
            }
            _ => &[],
        }
    }

    /// The procedure that it defines, if it is a `def`.
    pub fn definition(&self) -> Option<&Definition> {
        if let StatementKind::Definition(definition) = &self.kind { Some(definition) } else { None }
    }

    /// The exercise that it states, if it is one.
    pub fn exercise(&self) -> Option<&Exercise> {
        if let StatementKind::Exercise(exercise) = &self.kind { Some(exercise) } else { None }
    }

    /// The names that it expects of an exercise, with `given`.
    pub fn given(&self) -> &[Name] {
        if let StatementKind::Given(names) = &self.kind { names } else { &[] }
    }

    /// The command that it is, however it is written: `show` or `show()`.
    pub fn action(&self) -> Option<&Action> {
        match &self.kind {
            StatementKind::Command(command) => Some(&command.action),
            StatementKind::Call(_, command) => command.as_ref()?.action(),
            _ => None,
        }
    }

    /// The blocks directly inside an `if`, a loop or a `def`.
    pub fn blocks(&self) -> Vec<&Block> {
        match &self.kind {
            StatementKind::If(conditional) => {
                let branches = conditional.branches.iter().map(|(_, body)| body);
                branches.chain([&conditional.otherwise]).collect()
            }
            StatementKind::Loop(parts) => vec![&parts.1],
            StatementKind::Definition(definition) => vec![&definition.body],
            _ => Vec::new(),
        }
    }

    /// The blocks inside the statement, to change.
    pub fn blocks_mut(&mut self) -> Vec<&mut Block> {
        match &mut self.kind {
            StatementKind::If(conditional) => {
                let branches = conditional.branches.iter_mut().map(|(_, body)| body);
                branches.chain([&mut conditional.otherwise]).collect()
            }
            StatementKind::Loop(parts) => vec![&mut parts.1],
            StatementKind::Definition(definition) => vec![&mut definition.body],
            _ => Vec::new(),
        }
    }

    /// The simple statements and the heads of blocks in it, which `statements N` limits.
    pub fn size(&self) -> usize {
        let own = match &self.kind {
            StatementKind::If(conditional) => {
                conditional.branches.len() + usize::from(!conditional.otherwise.is_empty())
            }
            StatementKind::Given(_) => 0,
            _ => 1,
        };
        own + self.blocks().into_iter().flatten().map(Self::size).sum::<usize>()
    }

    /// Whether it is a move between numbers or names that are written out.
    pub fn is_plain_move(&self) -> bool {
        let is_plain = |operand: &Expression| match &operand.kind {
            ExpressionKind::Variable(word) => stands_for_itself(word),
            kind => matches!(kind, ExpressionKind::Integer(_) | ExpressionKind::Text(_)),
        };
        matches!(&self.kind, StatementKind::Move(_, operands) if operands.iter().all(is_plain))
    }

    pub fn is_answer(&self) -> bool {
        matches!(self.kind, StatementKind::Answer(_))
    }

    pub fn is_broken(&self) -> bool {
        matches!(self.kind, StatementKind::Broken(_))
    }

    /// Whether it stands for the `}` that its block lacks.
    pub fn is_missing_brace(&self) -> bool {
        matches!(&self.kind, StatementKind::Broken(broken) if broken.kind == BrokenKind::MissingBrace)
    }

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
                if let Targets::Assigned(assignees) = &unpacking.targets {
                    assignees.iter().for_each(|assignee| assignee.visit(visitor));
                }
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
            Broken(broken) => {
                visitor(Mention::Mistake(&broken.problem));
                statements(&broken.body, visitor);
            }
            Given(_) | Import(_) | Return(None) | Break | Continue => {}
        }
    }
}

impl LoopKind {
    pub fn variables(&self) -> &[Name] {
        match self {
            Self::While(_) | Self::Times(_) => &[],
            Self::Each(names, _) => names,
            Self::Range { variable, .. } => std::slice::from_ref(variable),
        }
    }

    pub fn expressions(&self) -> impl Iterator<Item = &Expression> {
        let all = match self {
            Self::While(value) | Self::Times(value) | Self::Each(_, value) => {
                [Some(value), None, None]
            }
            Self::Range { first, last, step, .. } => [Some(first), Some(last), step.as_ref()],
        };
        all.into_iter().flatten()
    }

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

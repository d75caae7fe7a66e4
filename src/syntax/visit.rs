//! Finds what a part of the tree mentions.

use std::borrow::Borrow;
use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use super::tree::{
    Action, Assignee, Block, BrokenKind, Call, Claim, Comprehension, Definition, Exercise,
    Expression, ExpressionKind, Field, FieldKind, LoopKind, Name, Qualifier, Statement,
    StatementKind, Targets, Unpacking,
};
use crate::diagnostic::Problem;
use crate::engine::stands_for_itself;
use crate::source::Span;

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
    /// The expressions directly inside this one, in the order in which they are worked out.
    pub fn parts(&self) -> impl Iterator<Item = &Self> {
        use ExpressionKind::*;
        let mut scattered = Vec::new();
        let listed: &[Self] = match &self.kind {
            Integer(_) | Boolean(_) | Text(_) | Variable(_) => &[],
            List(items) | Map(items) => items,
            Call(call) => &call.arguments,
            Negate(operand) | Not(operand) => std::slice::from_ref(operand),
            Index(pair) | Arithmetic(_, pair) | Compare(_, pair) | And(pair) | Or(pair) => {
                &pair[..]
            }
            Comprehension(comprehension) => {
                scattered.extend(comprehension.qualifiers.iter().flat_map(Qualifier::expressions));
                scattered.extend(comprehension.results());
                &[]
            }
        };
        listed.iter().chain(scattered)
    }

    /// Whether working it out calls a function, which might change a variable.
    pub fn has_call(&self) -> bool {
        matches!(self.kind, ExpressionKind::Call(_)) || self.parts().any(Self::has_call)
    }

    /// Whether it reads a variable of this name.
    pub fn reads(&self, name: &str) -> bool {
        let mut reads = false;
        self.visit(&mut |mention| {
            reads |= matches!(mention, Mention::Variable(own) if own == name)
        });
        reads
    }

    /// The variable that it is, if it is no more than that.
    pub fn variable(&self) -> Option<&str> {
        if let ExpressionKind::Variable(name) = &self.kind { Some(name) } else { None }
    }

    /// What it is an item of, and the indices that lead from there to it: `t` and `[i, j]` for `t[i][j]`.
    pub fn split_indices(&self) -> (&Self, Vec<&Self>) {
        let ExpressionKind::Index(pair) = &self.kind else { return (self, Vec::new()) };
        let (root, mut indices) = pair[0].split_indices();
        indices.push(&pair[1]);
        (root, indices)
    }

    /// The variable that it is, or is an item of.
    pub fn indexed_variable(&self) -> Option<&str> {
        self.split_indices().0.variable()
    }

    /// The call that it is, if it is no more than that.
    pub fn call(&self) -> Option<&Call> {
        if let ExpressionKind::Call(call) = &self.kind { Some(call) } else { None }
    }

    /// Its `for`s and `if`s, if it is a comprehension.
    pub fn qualifiers(&self) -> &[Qualifier] {
        if let ExpressionKind::Comprehension(parts) = &self.kind { &parts.qualifiers } else { &[] }
    }

    /// Itself and all the expressions within it, at any depth.
    pub fn descendants(&self) -> impl Iterator<Item = &Self> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || waiting.pop().inspect(|next| waiting.extend(next.parts())))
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
            && self.parts().all(Self::is_literal)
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
    /// Its key, if it has one, and its item.
    pub fn results(&self) -> impl Iterator<Item = &Expression> {
        self.key.iter().chain([&self.item])
    }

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

impl Qualifier {
    pub fn variables(&self) -> &[Name] {
        if let Self::For(loop_kind, _) = self { loop_kind.variables() } else { &[] }
    }

    pub fn expressions(&self) -> Vec<&Expression> {
        match self {
            Self::For(loop_kind, _) => loop_kind.expressions().collect(),
            Self::If(condition) => vec![condition],
        }
    }

    pub fn span(&self) -> Span {
        match self {
            Self::For(_, span) => *span,
            Self::If(condition) => condition.span,
        }
    }
}

impl Definition {
    pub fn parameter_names(&self) -> impl Iterator<Item = &Name> + Clone {
        self.parameters.iter().map(|parameter| &parameter.name)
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

impl Unpacking {
    fn assignees(&self) -> &[Assignee] {
        if let Targets::Assigned(assignees) = &self.targets { assignees } else { &[] }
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

    /// The expressions that it works out itself, without those in its blocks.
    pub fn expressions(&self) -> Vec<&Expression> {
        use StatementKind::*;
        match &self.kind {
            Let(declaration) => vec![&declaration.1],
            Assign(assignment) => {
                assignment.assignee.indices.iter().chain([&assignment.value]).collect()
            }
            Unpack(unpacking) => {
                let indices = unpacking.assignees().iter().flat_map(|assignee| &assignee.indices);
                [&unpacking.value].into_iter().chain(indices).collect()
            }
            Move(_, operands) => operands.iter().collect(),
            Command(command) => command.arguments.iter().map(|(_, argument)| argument).collect(),
            Call(call, _) => call.arguments.iter().collect(),
            Expression(expression) | Return(Some(expression)) => vec![expression],
            Goal(claim) | Expect(claim) => claim.expressions().collect(),
            If(conditional) => {
                conditional.branches.iter().map(|(condition, _)| condition).collect()
            }
            Loop(parts) => parts.0.expressions().collect(),
            _ => Vec::new(),
        }
    }

    /// The variables and items that it assigns to, without declaring them.
    pub fn assignees(&self) -> &[Assignee] {
        match &self.kind {
            StatementKind::Assign(assignment) => std::slice::from_ref(&assignment.assignee),
            StatementKind::Unpack(unpacking) => unpacking.assignees(),
            _ => &[],
        }
    }

    /// The calls that it makes itself, without those in its blocks.
    pub fn calls(&self) -> Vec<&Call> {
        let own = if let StatementKind::Call(call, _) = &self.kind { Some(&**call) } else { None };
        let inner = self.expressions().into_iter().flat_map(Expression::descendants);
        own.into_iter().chain(inner.filter_map(Expression::call)).collect()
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

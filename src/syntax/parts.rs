//! What the nodes of the tree consist of, and simple questions about them.

use super::puzzle::PuzzleBlock;
use super::tree::{
    Action, Assignee, Block, BrokenKind, Call, ChapterHead, Claim, Comprehension, Definition,
    Exercise, Expression, ExpressionKind, LoopKind, Name, Qualifier, Statement, StatementKind,
    Targets, Unpacking,
};
use crate::engine::stands_for_itself;
use crate::source::Span;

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
}

impl Comprehension {
    /// Its key, if it has one, and its item.
    pub fn results(&self) -> impl Iterator<Item = &Expression> {
        self.key.iter().chain([&self.item])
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
}

impl Unpacking {
    pub(super) fn assignees(&self) -> &[Assignee] {
        if let Targets::Assigned(assignees) = &self.targets { assignees } else { &[] }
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

    /// The chapter that it starts, if it starts one.
    pub fn chapter(&self) -> Option<&ChapterHead> {
        if let StatementKind::Chapter(head) = &self.kind { Some(head) } else { None }
    }

    /// Whether it is an exercise or the start of a chapter, which running a file skips.
    pub fn is_worksheet_part(&self) -> bool {
        self.exercise().is_some() || self.chapter().is_some()
    }

    /// The exercise that it states, if it is one.
    pub fn exercise(&self) -> Option<&Exercise> {
        if let StatementKind::Exercise(exercise) = &self.kind { Some(exercise) } else { None }
    }

    /// The puzzle that it defines, if it is one.
    pub fn puzzle(&self) -> Option<&PuzzleBlock> {
        if let StatementKind::Puzzle(puzzle) = &self.kind { Some(puzzle) } else { None }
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

    /// Whether it is a move whose numbers or names are written out.
    pub fn is_plain_move(&self) -> bool {
        let is_plain = |operand: &Expression| match &operand.kind {
            ExpressionKind::Variable(word) => stands_for_itself(word),
            kind => matches!(kind, ExpressionKind::Integer(_) | ExpressionKind::Text(_)),
        };
        match &self.kind {
            StatementKind::Move(_, operands) => operands.iter().all(is_plain),
            StatementKind::Command(command) if let Action::Do(_) = command.action => {
                command.arguments.iter().all(|(_, argument)| argument.is_literal())
            }
            _ => false,
        }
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
}

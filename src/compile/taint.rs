//! Finds which side of an author's comparison comes from the answer, so that a failure can say so.

use rustc_hash::FxHashMap;

use super::asked::AskedProcedures;
use super::program::{Actual, ActualKind};
use crate::syntax::tree::{
    Call, Expression, ExpressionKind, Name, Statement, StatementKind, Targets,
};
use crate::syntax::{Callees, Dependencies, Mention, Uses};
use crate::vocabulary::{Builtin, Function, RunFunction};

/// How closely a value depends on an answer.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Taint {
    #[default]
    None,
    /// A variable holds what the board was like, which may have been before the answer moved.
    StoredBoard,
    Board,
    /// A variable holds something that the answer returned or printed.
    StoredResult,
    Result,
}

impl Taint {
    fn of_function(function: Function) -> Self {
        match function {
            Function::Run(RunFunction::Printed) => Self::Result,
            _ if function.depends_on_moves() => Self::Board,
            _ => Self::None,
        }
    }

    fn stored(self) -> Self {
        match self {
            Self::Board => Self::StoredBoard,
            Self::Result => Self::StoredResult,
            other => other,
        }
    }
}

/// The taint of a script's names.
#[derive(Default)]
pub(super) struct Taints<'a> {
    /// The `def`s, and what is asked for.
    procedures: FxHashMap<&'a str, Taint>,
    /// The variables of the test or the `def` that is being compiled.
    variables: FxHashMap<&'a str, Taint>,
    callees: Callees<'a>,
}

impl<'a> Taints<'a> {
    pub fn of(dependencies: &Dependencies<'a>, asking: &AskedProcedures<'a>) -> Self {
        let own = |uses: &Uses| {
            let calls_answer = uses.calls.iter().any(|name| asking.is_asked(name));
            let taints = uses.functions().map(Taint::of_function);
            taints.chain(calls_answer.then_some(Taint::Result)).max().unwrap_or_default()
        };
        let mut procedures = FxHashMap::default();
        for taint in [Taint::None, Taint::Board, Taint::Result] {
            let places = dependencies.leading_to(|uses| own(uses) >= taint);
            let definitions =
                places.into_iter().filter_map(|place| dependencies.statement(place).definition());
            procedures.extend(definitions.map(|definition| (&*definition.name.text, taint)));
        }
        procedures.extend(asking.names().map(|name| (name, Taint::Result)));
        Self { procedures, variables: FxHashMap::default(), callees: dependencies.callees.clone() }
    }

    /// Forgets the last body's variables, and notes those of `body`.
    pub fn enter(&mut self, body: &'a [Statement]) {
        self.variables.clear();
        body.iter().for_each(|statement| self.follow(statement));
    }

    /// The side that depends more closely on an answer than the other does. A call is blamed only if
    /// no earlier call can have spoilt its arguments, and the `message` makes no later one.
    pub fn actual(
        &self,
        sides: &[Expression; 2],
        message: Option<&Expression>,
        is_asked: impl Fn(&str) -> bool,
    ) -> Option<Actual> {
        let [left, right] = sides.each_ref().map(|side| self.of_value(side));
        let side = &sides[usize::from(right > left)];
        let is_alone = |arguments: &[Expression]| {
            arguments.iter().all(|argument| self.of_value(argument) < Taint::StoredResult)
                && message.is_none_or(|message| self.of_value(message) < Taint::Result)
        };
        let kind = match &side.kind {
            ExpressionKind::Call(call)
                if is_asked(&call.name.text) && is_alone(&call.arguments) =>
            {
                ActualKind::Call
            }
            ExpressionKind::Call(call)
                if self.built_in(&call.name.text) == Some(Function::Run(RunFunction::Printed)) =>
            {
                ActualKind::Printed
            }
            _ => ActualKind::Other,
        };
        (left != right).then_some(Actual { is_left: left > right, span: Some(side.span), kind })
    }

    fn follow(&mut self, statement: &'a Statement) {
        match &statement.kind {
            StatementKind::Let(declaration) => self.store([&declaration.0], [&declaration.1]),
            StatementKind::Assign(assignment) => {
                self.store([&assignment.assignee.name], [&assignment.value]);
            }
            StatementKind::Unpack(unpacking) => match &unpacking.targets {
                Targets::Declared(names) => self.store(names, [&unpacking.value]),
                Targets::Assigned(assignees) => {
                    self.store(assignees.iter().map(|assignee| &assignee.name), [&unpacking.value]);
                }
            },
            StatementKind::Loop(parts) => self.store(parts.0.variables(), parts.0.expressions()),
            _ => {}
        }
        for call in statement.calls() {
            self.follow_refs(call);
        }
        statement.blocks().into_iter().flatten().for_each(|inner| self.follow(inner));
    }

    /// A variable that is passed by `ref` holds whatever the procedure makes of it.
    fn follow_refs(&mut self, call: &'a Call) {
        let arguments = call.arguments.iter().map(|argument| self.of_value(argument));
        let own = self.procedures.get(&*call.name.text).copied();
        let taint = arguments.chain(own).max().unwrap_or_default();
        for name in self.callees.changed_by(call) {
            let known = self.variables.entry(name).or_default();
            *known = taint.stored().max(*known);
        }
    }

    fn store(
        &mut self,
        names: impl IntoIterator<Item = &'a Name>,
        values: impl IntoIterator<Item = &'a Expression>,
    ) {
        let taint = values.into_iter().map(|value| self.of_value(value)).max().unwrap_or_default();
        for name in names {
            let known = self.variables.entry(&name.text).or_default();
            *known = taint.stored().max(*known);
        }
    }

    fn of_value(&self, value: &Expression) -> Taint {
        let mut taint = Taint::None;
        value.visit(&mut |mention| {
            let found = match mention {
                Mention::Variable(name) => self.variables.get(name).copied(),
                Mention::Function(name) => self
                    .built_in(name)
                    .map(Taint::of_function)
                    .or(self.procedures.get(name).copied()),
                Mention::Mistake(_) => None,
            };
            taint = taint.max(found.unwrap_or_default());
        });
        taint
    }

    fn built_in(&self, name: &str) -> Option<Function> {
        let builtin = Builtin::named(name).filter(|_| !self.procedures.contains_key(name));
        builtin.map(|builtin| builtin.function)
    }
}

//! The top-level names that some code uses. A local of the same name is no use of one.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::tree::{
    Action, Arithmetic, Assignee, BoardSetup, Call, Comprehension, Expression, ExpressionKind,
    Field, FieldKind, Name, Statement, StatementKind, Targets,
};
use super::{Callees, Mention};
use crate::vocabulary::{Builtin, Function};

/// What some code does itself, without the `def`s that it calls.
#[derive(Debug, Default)]
pub struct Uses<'a> {
    pub reads: BTreeSet<&'a str>,
    /// The variables that it declares or changes.
    pub writes: BTreeSet<&'a str>,
    /// The variables that it treats as a table, as in `table[0] = 1`, `table = [0] * 9` or `table = [0: 1]`.
    pub fills: BTreeSet<&'a str>,
    pub calls: BTreeSet<&'a str>,
    /// The puzzles that it sets up, and those among them whose `start` it takes.
    pub puzzles: BTreeSet<&'a str>,
    pub starts: BTreeSet<&'a str>,
    /// Whether it moves, sets up a board or a goal, or loads one.
    pub changes_board: bool,
    /// Whether it sets up a board or takes moves back, as no answer may.
    pub resets_board: bool,
    /// Whether it shows or expects a layout.
    pub shows_board: bool,
    /// Whether it adds to what `printed()` gives.
    pub prints: bool,
    pub loads_file: bool,
    /// Whether it has a `return`, a `break` or a `continue`.
    pub jumps: bool,
}

impl<'a> Uses<'a> {
    /// What a top-level statement uses. An exercise or an answer is no part of the script's run.
    pub fn of_statement(statement: &'a Statement, callees: &Callees) -> Self {
        let mut walk = UseWalk::new(callees);
        walk.statement(statement);
        walk.uses.writes.extend(statement.declared().iter().map(|name| &*name.text));
        walk.uses
    }

    /// What some statements use, when their variables are their own.
    pub fn of_block(body: &'a [Statement], callees: &Callees) -> Self {
        let mut walk = UseWalk::new(callees);
        walk.block([], body);
        walk.uses
    }

    /// What some of an exercise's fields use. The setups' variables are local to them. The points
    /// of every subtask are included, since even a handout states them.
    pub fn of_fields(
        fields: &'a [Field],
        callees: &Callees,
        is_wanted: impl Fn(&FieldKind) -> bool,
    ) -> Self {
        let mut walk = UseWalk::new(callees);
        let kinds = || fields.iter().map(|field| &field.kind);
        let is_setup = |kind: &&FieldKind| matches!(kind, FieldKind::Setup { .. });
        kinds().filter(is_setup).filter(|kind| is_wanted(kind)).for_each(|kind| walk.field(kind));
        walk.expressions(kinds().filter_map(FieldKind::subtask_points).map(|points| &points.value));
        let in_setups = kinds().filter(is_setup).filter_map(FieldKind::body).flatten();
        walk.declare(in_setups.flat_map(Statement::declared));
        kinds().filter(|kind| !is_setup(kind) && is_wanted(kind)).for_each(|kind| walk.field(kind));
        walk.uses
    }

    /// The variables that it reads or writes.
    pub fn variables(&self) -> impl Iterator<Item = &'a str> {
        self.reads.union(&self.writes).copied()
    }

    /// Whether what it does depends on the board.
    pub fn reads_board(&self) -> bool {
        self.shows_board || self.functions().any(Function::reads_board)
    }

    /// The built-in functions that it calls, unless a `def` hides them.
    pub fn functions(&self) -> impl Iterator<Item = Function> {
        self.calls.iter().filter_map(|name| Some(Builtin::named(name)?.function))
    }
}

/// A walk through some code that keeps track of its locals.
struct UseWalk<'a, 'c> {
    callees: &'c Callees<'c>,
    uses: Uses<'a>,
    /// The locals in reach, in the order of their declarations, and how many have each name.
    locals: Vec<&'a str>,
    local_counts: FxHashMap<&'a str, usize>,
}

impl<'a, 'c> UseWalk<'a, 'c> {
    fn new(callees: &'c Callees) -> Self {
        Self {
            callees,
            uses: Uses::default(),
            locals: Vec::new(),
            local_counts: FxHashMap::default(),
        }
    }

    fn field(&mut self, kind: &'a FieldKind) {
        use FieldKind::*;
        match kind {
            Setup { times, body, .. } => {
                self.expressions(times);
                self.block([], body);
            }
            Test { body, .. } => self.block([], body),
            Solution(body) => self.solution(body),
            Goal(statement) | Broken(statement) => self.statement(statement),
            Rule(claim) => self.expressions(claim.expressions()),
            Limit(value) | Par(value) | Steps(value) | Statements(value) | Points { value, .. } => {
                self.expression(value)
            }
            Given(names) => names.iter().for_each(|name| self.read(&name.text)),
            Task(_) | Hint(_) | Lesson(_) | Asks(_) | Allow(_) | MoreCases(_) | PlannerOff => {}
        }
    }

    /// A solution's own `def`s and variables hide the file's.
    fn solution(&mut self, body: &'a [Statement]) {
        let outer_calls = std::mem::take(&mut self.uses.calls);
        self.block(body.iter().flat_map(Statement::declared), body);
        for own in body.iter().filter_map(Statement::definition) {
            self.uses.calls.remove(&*own.name.text);
        }
        self.uses.calls.extend(outer_calls);
    }

    fn block(&mut self, names: impl IntoIterator<Item = &'a Name>, body: &'a [Statement]) {
        let outer = self.locals.len();
        self.declare(names);
        for statement in body {
            self.statement(statement);
            self.declare(statement.declared());
        }
        self.forget_since(outer);
    }

    fn comprehension(&mut self, comprehension: &'a Comprehension) {
        let outer = self.locals.len();
        for qualifier in &comprehension.qualifiers {
            self.expressions(qualifier.expressions());
            self.declare(qualifier.variables());
        }
        self.expressions(comprehension.results());
        self.forget_since(outer);
    }

    /// Ends the scope of all but the first `outer` locals.
    fn forget_since(&mut self, outer: usize) {
        for name in self.locals.split_off(outer) {
            self.local_counts.entry(name).and_modify(|count| *count -= 1);
        }
    }

    fn statement(&mut self, statement: &'a Statement) {
        use StatementKind::*;
        match &statement.kind {
            Let(declaration) => self.expression(&declaration.1),
            Assign(assignment) => {
                self.assign(&assignment.assignee);
                if is_table(&assignment.value) {
                    self.fill(&assignment.assignee.name.text);
                }
                self.expression(&assignment.value);
            }
            Unpack(unpacking) => {
                self.expression(&unpacking.value);
                if let Targets::Assigned(assignees) = &unpacking.targets {
                    assignees.iter().for_each(|assignee| self.assign(assignee));
                }
            }
            Move(_, operands) => {
                self.uses.changes_board = true;
                self.expressions(operands.iter());
            }
            Command(command) => {
                self.action(&command.action);
                self.expressions(command.arguments.iter().map(|(_, argument)| argument));
            }
            Call(call, command) => {
                self.call(call);
                self.expressions(&call.arguments);
                command.iter().for_each(|command| self.statement(command));
            }
            Expression(value) => self.expression(value),
            Return(value) => {
                self.uses.jumps = true;
                self.expressions(value.as_deref());
            }
            Break | Continue => self.uses.jumps = true,
            Goal(claim) => {
                self.uses.changes_board = true;
                self.expressions(claim.expressions());
            }
            Expect(claim) => self.expressions(claim.expressions()),
            If(conditional) => {
                for (condition, body) in &conditional.branches {
                    self.expression(condition);
                    self.block([], body);
                }
                self.block([], &conditional.otherwise);
            }
            Loop(parts) => {
                self.expressions(parts.0.expressions());
                self.block(parts.0.variables(), &parts.1);
            }
            Definition(definition) => self.block(definition.parameter_names(), &definition.body),
            // What is local in code that cannot be read is unknown.
            Broken(_) => statement.visit(&mut |mention| {
                if let Mention::Function(name) = mention {
                    self.uses.calls.insert(name);
                }
            }),
            Chapter(_) | Exercise(_) | Answer(_) | Puzzle(_) | Given(_) | Import(_) => {}
        }
    }

    fn action(&mut self, action: &'a Action) {
        use Action::*;
        if let SetUp(BoardSetup::Stacks { puzzle: Some(name), rows }) = action {
            self.uses.puzzles.insert(&name.text);
            self.uses.starts.extend(rows.is_none().then_some(&*name.text));
        }
        self.uses.changes_board |= action.changes_board();
        self.uses.resets_board |= matches!(action, SetUp(_) | Undo | Reset);
        self.uses.shows_board |= matches!(action, Expect(_) | Show | ShowRows | ShowMoves);
        self.uses.prints |= matches!(action, Print | ShowRows | ShowMoves);
        self.uses.loads_file |= matches!(action, Load | LoadMoves);
    }

    fn expressions(&mut self, all: impl IntoIterator<Item = &'a Expression>) {
        all.into_iter().for_each(|expression| self.expression(expression));
    }

    fn expression(&mut self, expression: &'a Expression) {
        match &expression.kind {
            ExpressionKind::Variable(name) => self.read(name),
            ExpressionKind::Call(call) => self.call(call),
            ExpressionKind::Comprehension(comprehension) => {
                return self.comprehension(comprehension);
            }
            _ => {}
        }
        self.expressions(expression.parts());
    }

    fn call(&mut self, call: &'a Call) {
        self.uses.calls.insert(&call.name.text);
        let callees = self.callees;
        callees.changed_by(call).for_each(|name| self.write(name));
    }

    fn assign(&mut self, Assignee { name, indices }: &'a Assignee) {
        self.write(&name.text);
        if !indices.is_empty() {
            self.fill(&name.text);
        }
        self.expressions(indices);
    }

    fn declare(&mut self, names: impl IntoIterator<Item = &'a Name>) {
        for name in names {
            self.locals.push(&name.text);
            *self.local_counts.entry(&name.text).or_default() += 1;
        }
    }

    fn is_global(&self, name: &str) -> bool {
        self.local_counts.get(name).is_none_or(|&count| count == 0)
    }

    fn read(&mut self, name: &'a str) {
        self.uses.reads.extend(self.is_global(name).then_some(name));
    }

    fn fill(&mut self, name: &'a str) {
        self.uses.fills.extend(self.is_global(name).then_some(name));
    }

    fn write(&mut self, name: &'a str) {
        self.uses.writes.extend(self.is_global(name).then_some(name));
    }
}

/// Whether it is a map that is written out, or a list that is repeated.
fn is_table(value: &Expression) -> bool {
    let is_list = |side: &Expression| matches!(side.kind, ExpressionKind::List(_));
    match &value.kind {
        ExpressionKind::Arithmetic(Arithmetic::Multiply, sides) => sides.iter().any(is_list),
        kind => matches!(kind, ExpressionKind::Map(_)),
    }
}

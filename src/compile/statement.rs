//! Compiles statements.

use super::expression::spans;
use super::instruction::{Instruction, ResultUse, Slot, SlotRun};
use super::program::{Local, Operation};
use super::puzzle_error::PuzzleError;
use super::{Compiler, Context, Mode, NameError, NameKind, NameTip, Owner};
use crate::diagnostic::{Advice, Edit, Locate, Problem};
use crate::engine::{Form, stands_for_itself};
use crate::source::Span;
use crate::syntax::SyntaxError;
use crate::syntax::tree::{
    Action, BoardSetup, Broken, Call, Command, Comparison, Conditional, Expression, ExpressionKind,
    Name, Statement, StatementKind,
};
use crate::text::clip;
use crate::vocabulary::{self, ChanceFunction, Function, GeneralFunction, Suggestion};

impl<'a> Compiler<'a> {
    pub(super) fn block(&mut self, statements: &'a [Statement], span: Span) {
        self.in_block(span, |compiler| {
            statements.iter().for_each(|statement| compiler.statement(statement))
        });
    }

    pub(super) fn statement(&mut self, Statement { kind, span }: &'a Statement) {
        self.halt(*span);
        match kind {
            // The slots of what these declare stay in use.
            StatementKind::Let(_) | StatementKind::Unpack(_) => self.any_statement(kind, *span),
            _ => self.with_temporaries(|compiler| compiler.any_statement(kind, *span)),
        }
    }

    fn any_statement(&mut self, kind: &'a StatementKind, span: Span) {
        match kind {
            StatementKind::Move(..) | StatementKind::Command(_) | StatementKind::Goal(_)
                if self.outside.is_some() =>
            {
                self.note_words(span);
                self.report_error(span, |_| PuzzleError::Statement);
            }
            StatementKind::Expect(claim) if self.outside.is_some() => self.refusal(claim),
            StatementKind::Let(declaration) => self.declaration(&declaration.0, &declaration.1),
            StatementKind::Unpack(unpacking) => self.unpacking(unpacking, span),
            StatementKind::Assign(assignment) => self.assignment(assignment, span),
            StatementKind::Move(form, operands) => self.move_statement(*form, operands, span),
            StatementKind::Command(command) => self.command(command, span),
            StatementKind::Call(call, Some(command))
                if !self.names.procedures.contains_key(&call.name.text)
                    && self.asked_in_test(&call.name.text).is_none() =>
            {
                self.any_statement(&command.kind, command.span)
            }
            StatementKind::Call(call, _) => self.call_statement(call, span),
            StatementKind::Expression(expression) => self.expression_statement(expression),
            StatementKind::Goal(claim) => self.condition_goal(claim, span),
            StatementKind::Expect(claim) => self.expectation(claim),
            StatementKind::If(conditional) => self.conditional(conditional, span),
            StatementKind::Loop(parts) => self.loop_statement(&parts.0, &parts.1, span),
            StatementKind::Return(value) => self.return_statement(value.as_deref(), span),
            StatementKind::Break => self.leave_pass("break", |open| open.end, span),
            StatementKind::Continue => self.leave_pass("continue", |open| open.next, span),
            StatementKind::Given(names) => self.given(names, span),
            StatementKind::Import(_) => self.misplaced(NameError::Nested { word: "import" }, span),
            StatementKind::Definition(definition) => {
                self.report_error(span, |_| NameError::Nested { word: "def" });
                self.excused.insert(&definition.name.text);
                self.note_words(span);
            }
            StatementKind::Chapter(_) => {
                self.misplaced(NameError::Nested { word: "chapter" }, span)
            }
            StatementKind::Exercise(_) => {
                self.misplaced(NameError::Nested { word: "exercise" }, span)
            }
            StatementKind::Answer(_) => self.misplaced(NameError::Nested { word: "answer" }, span),
            StatementKind::Puzzle(puzzle) => {
                self.misplaced(NameError::Nested { word: "puzzle" }, span);
                self.excused.insert(&puzzle.name.text);
            }
            StatementKind::Broken(broken) => self.broken(broken, span),
        }
    }

    /// It declares nothing, and only explains a name that turns out to be missing.
    fn given(&mut self, names: &[Name], span: Span) {
        let is_answer = matches!(self.body.context, Context::TopLevel | Context::Solution);
        if !is_answer || !self.body.blocks.is_empty() {
            self.misplaced(NameError::MisplacedGiven, span);
        }
        self.hidden.extend(names.iter().map(|name| (name.text.clone(), Owner::Exercise)));
        names.iter().for_each(|name| self.note_given(name));
    }

    /// In a solution it uses a variable of the setup. In an answer it is all that declares one.
    fn note_given(&mut self, name: &Name) {
        let Some(declared) = self.find(&name.text) else { return };
        if self.body.context != Context::TopLevel {
            self.references.follow(name.span, declared);
        } else if let Some(global) = self.names.variables.get_mut(&name.text) {
            self.references.declare(name.span, NameKind::Given, global.at.replace(name.span));
        }
    }

    fn broken(&mut self, broken: &'a Broken, span: Span) {
        self.problems.push(broken.problem.clone());
        self.excused.extend(broken.words.iter().map(|word| &**word));
        let head_end =
            broken.body.first().map_or(span.range().end, |first| first.span.range().start);
        self.note_words(Span::new(span.source, span.range().start..head_end));
        self.block(&broken.body, span);
    }

    fn command(&mut self, command: &Command, span: Span) {
        if let Action::SetUp(BoardSetup::Stacks { puzzle: Some(name), .. }) = &command.action {
            self.puzzle_name(name);
        }
        let values = || command.arguments.iter().map(|(_, value)| value);
        let arguments = self.run_of(values());
        let roles = command.arguments.iter().map(|(role, _)| *role).collect();
        self.operation(
            Operation::Command(command.action.clone(), roles),
            arguments,
            span,
            spans(values()),
        );
    }

    fn echoes(&self, span: Span) -> bool {
        self.mode == Mode::Entry(span.source)
            && self.body.context == Context::TopLevel
            && self.body.blocks.is_empty()
    }

    fn call_statement(&mut self, call: &Call, span: Span) {
        if self.echoes(span) {
            let result = SlotRun { first: self.call(call, span, ResultUse::Echoes), count: 1 };
            self.operation(Operation::Echo, result, span, [])
        } else {
            self.call(call, span, ResultUse::Drops);
            self.warn_if_idle(call, span);
        }
    }

    /// Warns of a call like `sorted(xs)`, which only gives a value, where that value is dropped.
    fn warn_if_idle(&mut self, call: &Call, span: Span) {
        use GeneralFunction::{Reversed, Sorted};
        let Some(builtin) = self.plain_builtin(&call.name.text) else { return };
        let is_reordering = match builtin.function {
            Function::Change(_) | Function::Edit(_) => return,
            Function::General(Sorted | Reversed) | Function::Chance(ChanceFunction::Shuffled) => {
                true
            }
            _ => false,
        };
        let list = call
            .arguments
            .first()
            .filter(|list| is_reordering && list.indexed_variable().is_some());
        let rewrite = list.map(|list| {
            let replacement =
                format!("{} = {}", self.sources.text(list.span), self.sources.text(span));
            Advice::Rewrite(Edit { span, replacement })
        });
        self.warn(NameError::UnusedResult { function: builtin.name }.at(span).advised(rewrite));
    }

    fn expression_statement(&mut self, expression: &Expression) {
        let span = expression.span;
        match &expression.kind {
            ExpressionKind::Call(call) => self.call_statement(call, span),
            ExpressionKind::Variable(word)
                if self.find(word).is_none()
                    && !self.is_function(word)
                    && self.out_of_reach(word, span).is_none()
                    && !self.excused.contains(&**word) =>
            {
                self.report_error(span, |compiler| {
                    compiler.lookalike(word).unwrap_or_else(|| {
                        let advice = compiler.missing_do(word, span);
                        SyntaxError::UnknownLoneWord { word: clip(word) }
                            .advised(advice.unwrap_or_else(|| vocabulary::advice_for_command(word)))
                    })
                });
            }
            ExpressionKind::Variable(word) if self.find(word).is_none() => {
                _ = self.variable(word, span)
            }
            _ if self.echoes(span) => {
                let value = self.run_of([expression]);
                self.operation(Operation::Echo, value, span, []);
            }
            _ => {
                self.note_words(span);
                self.report_error(span, |_| unused(expression));
            }
        }
    }

    fn conditional(&mut self, conditional: &'a Conditional, span: Span) {
        let end = self.label();
        for (index, (condition, body)) in conditional.branches.iter().enumerate() {
            let next = self.label();
            if index > 0 {
                self.halt(condition.span);
            }
            self.jump_if(condition, false, next);
            self.block(body, span);
            if index + 1 < conditional.branches.len() || !conditional.otherwise.is_empty() {
                self.emit(Instruction::Jump(end), span, []);
            }
            self.place(next);
        }
        self.block(&conditional.otherwise, span);
        self.place(end);
    }
}

/// The problem with a statement that only works out a value.
fn unused(expression: &Expression) -> Problem {
    let is_list = |row: &Expression| matches!(row.kind, ExpressionKind::List(_));
    match &expression.kind {
        ExpressionKind::Compare(Comparison::Equal, _) => NameError::UnusedComparison.into(),
        ExpressionKind::List(rows) if rows.iter().any(is_list) => {
            NameError::UnusedValue.advised(Advice::tip(Suggestion::Level))
        }
        _ => NameError::UnusedValue.into(),
    }
}

impl Compiler<'_> {
    pub(super) fn move_statement(&mut self, form: Form, operands: &[Expression; 2], span: Span) {
        let names = operands.each_ref().map(|operand| {
            self.unknown_word(operand).filter(|word| form == Form::ONTO && stands_for_itself(word))
        });
        let (source, target) =
            match (self.unknown_word(&operands[0]), self.unknown_word(&operands[1])) {
                (None, None) => self.operands(operands),
                _ => (
                    self.move_operand(form, &operands[0], names[0]),
                    self.move_operand(form, &operands[1], names[1]),
                ),
            };
        let are_words = names.map(|name| name.is_some());
        self.emit(
            Instruction::Move { form, source, target, are_words },
            span,
            spans(operands.iter()),
        );
    }

    /// The word that an operand is, if that is no variable.
    fn unknown_word<'e>(&self, operand: &'e Expression) -> Option<&'e str> {
        let ExpressionKind::Variable(word) = &operand.kind else { return None };
        self.find(word).is_none().then_some(word)
    }

    fn move_operand(&mut self, form: Form, operand: &Expression, name: Option<&str>) -> Slot {
        match (name, self.unknown_word(operand)) {
            (Some(name), _) => self.text(name),
            (None, Some(word)) => {
                let tip = match form {
                    Form::ONTO => NameTip::LowerCaseBlock { name: clip(word) },
                    _ if stands_for_itself(word) => NameTip::NamedOperand,
                    _ => return self.operand(operand),
                };
                self.variable_or(word, operand.span, Advice::tip(tip))
            }
            (None, None) => self.operand(operand),
        }
    }

    /// Lets the run stop here, before the code at `span`.
    pub(super) fn halt(&mut self, span: Span) {
        if self.mode == Mode::Debug {
            self.halts.push(self.program.code.len());
            self.emit(Instruction::Halt, span, []);
        }
    }

    /// Notes that a variable is in scope from here on.
    pub(super) fn note_local(&mut self, name: &str, slot: Slot) {
        if self.mode == Mode::Debug && !slot.is_global() {
            self.open_locals.push(self.program.locals.len());
            let code = self.program.code.len()..usize::MAX;
            self.program.locals.push(Local { name: name.into(), slot, code });
        }
    }

    /// Ends the scope of the locals that `emit` declares.
    pub(super) fn with_own_locals(&mut self, emit: impl FnOnce(&mut Self)) {
        let outer = self.open_locals.len();
        emit(self);
        for index in self.open_locals.split_off(outer) {
            self.program.locals[index].code.end = self.program.code.len();
        }
    }
}

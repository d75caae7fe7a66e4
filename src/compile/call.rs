//! Compiles calls: of the script's own procedures, of those that an exercise asks for, and of built-in functions.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::expression::spans;
use super::instruction::{Instruction, Slot, Triple};
use super::program::ExternalCall;
use super::{Compiler, Context, NameError, NameKind, NameTip};
use crate::diagnostic::{Advice, Edit, Locate, Problem};
use crate::source::Span;
use crate::syntax::Mention;
use crate::syntax::tree::{
    Asked, Call, Claim, Exercise, Expression, ExpressionKind, Name, Statement,
};
use crate::text::{clip, closest};
use crate::vocabulary::{self, BUILTINS, Builtin, Function, GeneralFunction, Taking};

impl Compiler<'_> {
    /// Leaves the result in the next temporary.
    pub(super) fn call(&mut self, call: &Call, span: Span, needs_value: bool) -> Slot {
        let name = &*call.name.text;
        if let Some(asked) = self.asked_in_test(name) {
            return self.ask(asked, call, span, needs_value);
        }
        if let Some(&declared) = self.names.procedures.get(name) {
            let procedure = self.references.follow(call.name.span, declared);
            let wanted = self.program.procedure(procedure).parameters;
            if wanted != call.arguments.len() {
                self.wrong_arguments(call, wanted, None, span);
            }
            let arguments = self.run_of(&call.arguments);
            self.emit(Instruction::Call { procedure, arguments, needs_value }, span, []);
            return self.result_of(arguments);
        }
        if let Some(asked) = self.asked_elsewhere(call) {
            return self.ask(asked, call, span, needs_value);
        }
        if let Some(builtin) = Builtin::named(name) {
            return self.builtin(builtin, call, span);
        }
        if !self.excused.contains(name) {
            self.report_error(call.name.span, |compiler| {
                compiler.lookalike(name).unwrap_or_else(|| compiler.unknown_function(&call.name))
            });
        }
        let arguments = self.run_of(&call.arguments);
        self.result_of(arguments)
    }

    fn builtin(&mut self, builtin: &'static Builtin, call: &Call, span: Span) -> Slot {
        let function = builtin.function;

        if !builtin.arity().contains(&call.arguments.len()) {
            let usage = Advice::tip(NameTip::Usage { usage: builtin });
            self.wrong_arguments(call, builtin.parameters.len(), Some(usage), span);
        } else if let Function::Take(taking) = function {
            return self.take(taking, builtin, &call.arguments, span);
        } else if function == Function::General(GeneralFunction::Get)
            && !call.arguments.iter().any(Expression::has_call)
        {
            return self.get(&call.arguments, span);
        }
        let arguments = self.run_of(&call.arguments);
        let instruction = match function {
            Function::General(function) => Instruction::Compute { function, arguments },
            _ => Instruction::Function { function, arguments },
        };
        self.emit(instruction, span, spans(&call.arguments));
        self.result_of(arguments)
    }

    fn get(&mut self, arguments: &[Expression], span: Span) -> Slot {
        let to = self.temporary();
        self.with_temporaries(|compiler| {
            let [left, right, otherwise] =
                [0, 1, 2].map(|place| compiler.operand(&arguments[place]));
            compiler.emit(
                Instruction::Get { slots: Triple { to, left, right }, otherwise },
                span,
                spans(arguments),
            );
        });
        to
    }

    pub(super) fn wrong_arguments(
        &mut self,
        call: &Call,
        wanted: usize,
        usage: Option<Advice>,
        span: Span,
    ) {
        let name = clip(&call.name.text);
        let given = call.arguments.len();
        self.report_error(span, |_| NameError::Arguments { name, wanted, given }.advised(usage));
    }

    fn unknown_function(&self, Name { text, span }: &Name) -> Problem {
        let synonym = vocabulary::synonym(text).filter(|_| self.find(text).is_none());
        let fix = synonym.map(|own| Edit { span: *span, replacement: own.name.to_owned() });
        NameError::UnknownFunction { name: clip(text) }.advised(self.advice(text)).fixed_by(fix)
    }

    fn advice(&self, name: &str) -> Option<Advice> {
        if let Some(command) = vocabulary::statement(name) {
            let reminder = command.reminder();
            return Some(Advice::tip(NameTip::IsCommand { name: command.name, reminder }));
        }
        if self.find(name).is_some() {
            return Some(Advice::tip(NameTip::IsVariable { name: clip(name) }));
        }
        if let Some(usage) = vocabulary::synonym(name) {
            return Some(Advice::tip(NameTip::Usage { usage }));
        }
        if let Some(suggestion) = vocabulary::instead_of_function(name) {
            return Some(Advice::tip(suggestion));
        }
        let known = self.names.procedures().chain(BUILTINS.iter().map(|builtin| builtin.name));
        closest(name, known).or_else(|| vocabulary::likely_command(name)).map(Advice::spelling)
    }

    /// `pop(xs)`, `pop(xs[i])` and `remove(m, key)` work on the variable in place.
    fn take(
        &mut self,
        taking: Taking,
        builtin: &Builtin,
        arguments: &[Expression],
        span: Span,
    ) -> Slot {
        let mut root = &arguments[0];
        let mut indices = Vec::new();
        while let ExpressionKind::Index(pair) = &root.kind {
            indices.push(&pair[1]);
            root = &pair[0];
        }
        let path = self.run_of(indices.into_iter().rev().chain(&arguments[1..]));
        if let ExpressionKind::Variable(name) = &root.kind {
            let variable = self.variable(name, root.span);
            self.will_change(variable, root.span);
            self.emit(Instruction::Take { taking, variable, path }, span, spans(arguments));
        } else {
            self.report_error(arguments[0].span, |_| NameError::NeedsVariable {
                function: builtin.name,
            });
        }
        self.result_of(path)
    }
}

/// What a script's exercises ask for, by name.
pub(super) struct AskedProcedures<'a> {
    anywhere: FxHashMap<&'a str, &'a Asked>,
    /// In the exercise that is being compiled, once the top level and its `def`s are done.
    here: Option<FxHashMap<&'a str, &'a Asked>>,
}

impl<'a> AskedProcedures<'a> {
    pub fn of(script: &'a [Statement]) -> Self {
        let asked = script.iter().filter_map(Statement::exercise).flat_map(Exercise::asked);
        Self { anywhere: by_name(asked), here: None }
    }

    /// The names that any exercise asks for.
    pub fn names(&self) -> impl Iterator<Item = &'a str> {
        self.anywhere.keys().copied()
    }

    pub fn is_asked(&self, name: &str) -> bool {
        self.anywhere.contains_key(name)
    }

    pub fn asked_here(&self, name: &str) -> Option<&'a Asked> {
        self.here.as_ref()?.get(name).copied()
    }

    /// Whether a claim of this exercise calls what the exercise asks for.
    pub fn is_called_by(&self, claim: &Claim) -> bool {
        let mut is_called = false;
        claim.visit(&mut |mention| {
            is_called |=
                matches!(mention, Mention::Function(name) if self.asked_here(name).is_some());
        });
        is_called
    }
}

fn by_name<'a>(asked: impl Iterator<Item = &'a Asked>) -> FxHashMap<&'a str, &'a Asked> {
    asked.map(|asked| (&*asked.name.text, asked)).collect()
}

impl<'a> Compiler<'a> {
    /// Lets the tests that follow call what `exercise` asks for.
    pub(super) fn declare_asked(&mut self, exercise: &'a Exercise) {
        self.asking.here = Some(by_name(exercise.asked()));
        self.require_distinct(exercise.asked().map(|asked| &asked.name));
        for Asked { name, parameters, .. } in exercise.asked() {
            // One `def` of an answer serves all the exercises that ask for its name.
            let elsewhere = self.asking.anywhere.get(&*name.text).map(|asked| asked.name.span);
            self.references.declare(name.span, NameKind::Procedure, elsewhere);
            self.note_parameters(parameters);
            if self.names.procedures.contains_key(&name.text) {
                self.report_error(name.span, |_| NameError::AskedDefined {
                    name: clip(&name.text),
                });
            }
        }
    }

    /// What a test means by `name`, if it is asked for. There it hides a built-in word.
    pub(super) fn asked_in_test(&self, name: &str) -> Option<&'a Asked> {
        if self.body.context == Context::Test { self.asking.asked_here(name) } else { None }
    }

    /// Whether a call of `name`, here, is one of the answer.
    pub(super) fn calls_answer(&self, name: &str) -> bool {
        self.asked_in_test(name).is_some()
            || (self.body.context == Context::Definition
                && self.asking.is_asked(name)
                && !self.names.procedures.contains_key(name))
    }

    /// What other code means by a call of no `def`, if that is asked for. A top-level `def` may serve
    /// the tests. If it could mean a built-in function too, either guess could pass a wrong answer.
    pub(super) fn asked_elsewhere(&mut self, call: &Call) -> Option<&'a Asked> {
        let Name { text, span } = &call.name;
        let asked = *self.asking.anywhere.get(&**text)?;
        let is_helper = self.body.context == Context::Definition && self.asking.here.is_none();
        match (is_helper, Builtin::named(text)) {
            (true, None) => {}
            (true, Some(_)) => {
                self.report_error(*span, |_| NameError::AskedBuiltin { name: clip(text) })
            }
            (false, None) => {
                self.report_error(*span, |_| NameError::OutsideTest { name: clip(text) })
            }
            (false, Some(_)) => return None,
        }
        Some(asked)
    }

    /// Leaves the result in the next temporary.
    pub(super) fn ask(
        &mut self,
        asked: &Asked,
        call: &Call,
        span: Span,
        needs_value: bool,
    ) -> Slot {
        if asked.parameters.len() != call.arguments.len() {
            self.wrong_arguments(call, asked.parameters.len(), None, span);
        }
        self.references.uses.insert(call.name.span, asked.name.span);
        let arguments = self.run_of(&call.arguments);
        let question = self.program.questions.len() as u32;
        self.program
            .questions
            .push(Rc::new(ExternalCall { name: call.name.text.clone(), needs_value }));
        self.emit(Instruction::Ask { question, arguments }, span, []);
        self.result_of(arguments)
    }
}

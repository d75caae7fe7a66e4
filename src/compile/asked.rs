//! Compiles calls of the procedures that an exercise asks its answer for.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::instruction::{Instruction, Slot};
use super::program::ExternalCall;
use super::{Compiler, Context, NameError, NameKind};
use crate::diagnostic::Locate;
use crate::source::Span;
use crate::syntax::Mention;
use crate::syntax::tree::{Asked, Call, Claim, Exercise, Name, Statement};
use crate::text::clip;
use crate::vocabulary::Builtin;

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

    /// What the exercise that is being compiled asks for under `name`, or else any other.
    pub fn asked_anywhere(&self, name: &str) -> Option<&'a Asked> {
        self.asked_here(name).or_else(|| self.anywhere.get(name).copied())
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
            self.note_parameters(parameters.iter().map(|parameter| &parameter.name));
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
            (true, Some(builtin)) if builtin.yields_to_asked() => {
                self.warn(NameError::AskedHidesBuiltin { name: clip(text) }.at(*span))
            }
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
        let result = self.temporary();
        self.with_temporaries(|compiler| {
            let arguments = compiler.arguments(call, &asked.parameters);
            let question = compiler.program.questions.len() as u32;
            compiler.program.questions.push(Arc::new(ExternalCall {
                name: call.name.text.clone(),
                parameters: asked.parameters.clone(),
                needs_value,
            }));
            compiler.emit(Instruction::Ask { question, arguments }, span, []);
            if asked.parameters.iter().any(|parameter| parameter.is_ref) {
                compiler.emit(Instruction::GiveBack, span, []);
                compiler.emit(Instruction::Clear(arguments), span, []);
            }
        });
        result
    }
}

//! Compiles calls: of the script's own procedures first, then of built-in functions.

use super::expression::spans;
use super::program::{Instruction, Slot};
use super::{Compiler, NameError, NameTip};
use crate::diagnostic::{Advice, Locate};
use crate::source::Span;
use crate::syntax::tree::{Call, Expression, ExpressionKind};
use crate::text::{clip, closest};
use crate::vocabulary::{self, BUILTINS, Builtin, Function};

impl Compiler<'_> {
    /// Leaves the result in the next temporary.
    pub(super) fn call(&mut self, call: &Call, span: Span, needs_value: bool) -> Slot {
        let name = &*call.name.text;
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
        if let Some(builtin) = Builtin::named(name) {
            return self.builtin(builtin, call, span);
        }
        if !self.excused.contains(name) {
            self.complain(call.name.span, |compiler| {
                let unknown = NameError::UnknownFunction { name: clip(name) };
                compiler.lookalike(name).unwrap_or_else(|| unknown.advised(compiler.advice(name)))
            });
        }
        let arguments = self.run_of(&call.arguments);
        self.result_of(arguments)
    }

    fn builtin(&mut self, builtin: &'static Builtin, call: &Call, span: Span) -> Slot {
        let function = builtin.function;
        if let (Function::Pop, [list]) = (function, &call.arguments[..]) {
            return self.pop(list, span);
        }
        if !builtin.arity().contains(&call.arguments.len()) {
            let usage = Advice::tip(NameTip::Usage { usage: builtin });
            self.wrong_arguments(call, builtin.parameters.len(), Some(usage), span);
        }
        let arguments = self.run_of(&call.arguments);
        self.emit(Instruction::Function { function, arguments }, span, spans(&call.arguments));
        self.result_of(arguments)
    }

    fn wrong_arguments(&mut self, call: &Call, wanted: usize, usage: Option<Advice>, span: Span) {
        let name = clip(&call.name.text);
        let given = call.arguments.len();
        self.complain(span, |_| NameError::Arguments { name, wanted, given }.advised(usage));
    }

    fn advice(&self, name: &str) -> Option<Advice> {
        if let Some(command) = vocabulary::statement(name) {
            let reminder = command.reminder();
            return Some(Advice::tip(NameTip::IsCommand { name: command.name, reminder }));
        }
        if self.find(name).is_some() {
            return Some(Advice::tip(NameTip::IsVariable { name: clip(name) }));
        }
        if let Some(pointer) = vocabulary::instead_of_function(name) {
            return Some(Advice::tip(pointer));
        }
        let known = self.names.procedures().chain(BUILTINS.iter().map(|builtin| builtin.name));
        closest(name, known).or_else(|| vocabulary::likely_command(name)).map(Advice::spelling)
    }

    /// `pop(xs)` and `pop(xs[i])` work on the variable in place.
    fn pop(&mut self, list: &Expression, span: Span) -> Slot {
        let mut root = list;
        let mut indices = Vec::new();
        while let ExpressionKind::Index(pair) = &root.kind {
            indices.push(&pair[1]);
            root = &pair[0];
        }
        let path = self.run_of(indices.into_iter().rev());
        if let ExpressionKind::Variable(name) = &root.kind {
            let variable = self.variable(name, root.span);
            self.will_change(variable, root.span);
            self.emit(Instruction::Pop { variable, path }, span, [list.span]);
        } else {
            self.complain(list.span, |_| NameError::PopNeedsVariable);
        }
        self.result_of(path)
    }
}

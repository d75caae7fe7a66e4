//! Compiles calls: of the script's own procedures first, then of built-in functions.

use super::expression::spans;
use super::{Compiler, NameError};
use crate::eval::program::{Instruction, Slot};
use crate::source::Span;
use crate::syntax::tree::{Call, Expression, ExpressionKind};
use crate::vocabulary::{self, Function};
use crate::wording::{clip, closest, count, did_you_mean};

impl Compiler<'_> {
    /// Leaves the result in the next temporary.
    pub(super) fn call(&mut self, call: &Call, span: Span, needs_value: bool) -> Slot {
        let (name, given) = (&*call.name.text, call.arguments.len());
        let procedure = self.names.procedures.get(name).copied();
        let function = Function::named(name);
        if let (None, Some(Function::Pop), [list]) = (procedure, function, &call.arguments[..]) {
            return self.pop(list, span);
        }
        let arguments = self.run_of(&call.arguments);
        if let Some(procedure) = procedure {
            let wanted = self.program.procedure(procedure).parameters;
            if wanted != given {
                self.wrong_arguments(call, count(wanted, "argument"), None, span);
            }
            self.emit(Instruction::Call { procedure, arguments, needs_value }, span, []);
        } else if let Some(function) = function {
            if !function.arity().contains(&given) {
                let usage = format!("write `{}`", function.usage());
                self.wrong_arguments(
                    call,
                    count(function.arity().start(), "argument"),
                    Some(usage),
                    span,
                );
            }
            self.emit(Instruction::Function { function, arguments }, span, spans(&call.arguments));
        } else if !self.excused.contains(name) {
            self.complain(call.name.span, |compiler| NameError::UnknownFunction {
                name: clip(name),
                fix: compiler.advice(name),
            });
        }
        self.result_of(arguments)
    }

    fn wrong_arguments(&mut self, call: &Call, wanted: String, usage: Option<String>, span: Span) {
        let (name, given) = (clip(&call.name.text), call.arguments.len());
        self.complain(span, |_| NameError::Arguments { name, wanted, given, usage });
    }

    fn advice(&self, name: &str) -> String {
        if let Some(command) = vocabulary::statement(name) {
            return format!("`{}` is a command: {}", command.name, command.reminder());
        }
        if self.find(name).is_some() {
            return format!("`{0}` is a variable; an item of a list is `{0}[i]`", clip(name));
        }
        let own = self.names.procedures.keys().map(|name| &**name);
        let spelling =
            closest(name, own.chain(Function::ALL.iter().map(|function| function.name())));
        let spelling = spelling.or_else(|| vocabulary::likely_command(name)).map(did_you_mean);
        let habit = Function::instead_of(name).map(str::to_owned);
        habit
            .or(spelling)
            .unwrap_or_else(|| format!("define it with `def {}(…) {{ … }}`", clip(name)))
    }

    /// `pop(xs)` and `pop(xs[i])` work on the variable in place.
    fn pop(&mut self, list: &Expression, span: Span) -> Slot {
        let (mut root, mut indices) = (list, Vec::new());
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

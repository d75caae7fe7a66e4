//! Compiles calls of the script's own procedures and of built-in functions.

use std::cmp::Reverse;

use super::expression::spans;
use super::instruction::{Instruction, ProcedureId, ResultUse, Slot, SlotRun, Triple};
use super::{Compiler, NameError, NameTip};
use crate::diagnostic::{Advice, Edit, Locate, Problem};
use crate::engine::ActionHead;
use crate::source::Span;
use crate::syntax::tree::{Call, Expression, Name, Parameter};
use crate::text::{clip, closest};
use crate::vocabulary::{
    self, BUILTINS, BlockFunction, Builtin, Function, GeneralFunction, Mutator, Suggestion,
};

/// A variable or an item of one that is passed to a `ref` parameter.
struct RefArgument {
    variable: Slot,
    path: SlotRun,
    parameter: Slot,
    span: Span,
}

impl Compiler<'_> {
    /// Leaves the result in the next temporary.
    pub(super) fn call(&mut self, call: &Call, span: Span, result: ResultUse) -> Slot {
        let name = &*call.name.text;
        if let Some(&declared) = self.names.procedures.get(name)
            && self.asked_in_test(name).is_none()
        {
            let procedure = self.references.follow(call.name.span, declared);
            return self.own_call(procedure, call, span, result);
        }
        let slot = self.other_call(call, span, result.needs_value());
        if result == ResultUse::Drops {
            self.clear(SlotRun { first: slot, count: 1 }, span);
        }
        slot
    }

    fn other_call(&mut self, call: &Call, span: Span, needs_value: bool) -> Slot {
        let name = &*call.name.text;
        if let Some(asked) = self.asked_in_test(name).or_else(|| self.asked_elsewhere(call)) {
            return self.ask(asked, call, span, needs_value);
        }
        if let Some(builtin) = Builtin::named(name) {
            if needs_value && !builtin.returns_value() {
                self.report_error(span, |_| NameError::NoResult { function: builtin.name });
            }
            self.check_reach(builtin.function, span);
            return self.builtin(builtin, call, span);
        }
        if !self.excused.contains(name) {
            self.report_error(call.name.span, |compiler| {
                let known = compiler.outside_puzzle(name).or_else(|| compiler.inside_puzzle(name));
                let known = known.or_else(|| compiler.lookalike(name));
                known.unwrap_or_else(|| compiler.unknown_function(call, span))
            });
        }
        let arguments = self.run_of(&call.arguments);
        self.result_of(arguments)
    }

    /// Whether an expression calls a procedure, or a built-in function that `counts`.
    pub(super) fn calls_procedure_or(
        &self,
        expression: &Expression,
        counts: fn(&Builtin) -> bool,
    ) -> bool {
        expression.call().is_some_and(|call| self.plain_builtin(&call.name.text).is_none_or(counts))
            || expression.parts().any(|part| self.calls_procedure_or(part, counts))
    }

    /// Whether an expression calls anything that is not built in.
    pub(super) fn calls_procedure(&self, expression: &Expression) -> bool {
        self.calls_procedure_or(expression, |_| false)
    }

    /// Whether an expression calls a procedure, or a function such as `pop`.
    pub(super) fn may_change_variables(&self, expression: &Expression) -> bool {
        self.calls_procedure_or(expression, Builtin::changes_variable)
    }

    /// The built-in function of this name, unless the name is also defined or asked for.
    pub(super) fn plain_builtin(&self, name: &str) -> Option<&'static Builtin> {
        self.names.builtin(name).filter(|_| !self.asking.is_asked(name))
    }

    /// Whether a call of `name` can change the variable that is its argument at `place`.
    pub(super) fn changes_argument(&self, name: &str, place: usize) -> bool {
        let own =
            || Some(&self.program.signatures[&self.names.procedures.get(name)?.item].parameters);
        let asked = self.asking.asked_anywhere(name).filter(|_| self.calls_answer(name));
        match asked.map(|asked| &asked.parameters).or_else(own) {
            Some(parameters) => parameters.get(place).is_some_and(|parameter| parameter.is_ref),
            None => place == 0 && Builtin::named(name).is_some_and(Builtin::changes_variable),
        }
    }

    fn own_call(
        &mut self,
        procedure: ProcedureId,
        call: &Call,
        span: Span,
        result: ResultUse,
    ) -> Slot {
        let parameters = &self.program.signatures[&procedure].parameters;
        let wanted = parameters.len();
        let parameters = parameters[..wanted.min(call.arguments.len())].to_vec();
        if wanted != call.arguments.len() {
            self.wrong_arguments(call, wanted, None, span);
        }
        let arguments = self.arguments(call, &parameters);
        self.emit(Instruction::Call { procedure, arguments, result }, span, []);
        self.result_of(arguments)
    }

    /// Puts a call's arguments in the next temporaries. Those for `ref` parameters are moved there last,
    /// so that the others can still read their variables.
    pub(super) fn arguments(&mut self, call: &Call, parameters: &[Parameter]) -> SlotRun {
        if !parameters.iter().any(|parameter| parameter.is_ref) {
            return self.run_of(&call.arguments);
        }
        let run = self.temporaries(call.arguments.len());
        self.with_temporaries(|compiler| {
            let mut refs = Vec::new();
            for (place, (argument, slot)) in call.arguments.iter().zip(run.slots()).enumerate() {
                match parameters.get(place).filter(|parameter| parameter.is_ref) {
                    Some(parameter) => {
                        refs.extend(compiler.ref_argument(argument, parameter, slot))
                    }
                    None => compiler.put(argument, slot),
                }
            }
            compiler.lend(refs);
        });
        run
    }

    fn ref_argument(
        &mut self,
        argument: &Expression,
        parameter: &Parameter,
        slot: Slot,
    ) -> Option<RefArgument> {
        let (root, indices) = argument.split_indices();
        let path = self.run_of(indices);
        let Some(name) = root.variable() else {
            let parameter = clip(&parameter.name.text);
            self.report_error(argument.span, |_| NameError::RefNeedsVariable { parameter });
            return None;
        };
        let variable = self.variable(name, root.span);
        self.will_change(variable, root.span);
        self.find(name).map(|_| RefArgument {
            variable,
            path,
            parameter: slot,
            span: argument.span,
        })
    }

    /// The items of one variable are lent together and outermost first, so that an item within another
    /// is noticed. Values go back in the opposite order, so the last parameter's value stays.
    fn lend(&mut self, mut refs: Vec<RefArgument>) {
        refs.sort_by_key(|each| (each.variable, each.path.count, Reverse(each.parameter)));
        for [outer, other] in refs.array_windows() {
            if outer.variable == other.variable && outer.path.count == 0 {
                self.report_error(outer.span.max(other.span), |_| NameError::RefOverlap);
            }
        }
        for RefArgument { variable, path, parameter, span } in refs {
            self.emit(Instruction::Lend { variable, path, parameter }, span, []);
        }
    }

    fn builtin(&mut self, builtin: &'static Builtin, call: &Call, span: Span) -> Slot {
        let function = builtin.function;
        if !builtin.arity.contains(&call.arguments.len()) {
            let usage = match function {
                Function::Blocks(BlockFunction::Size) => {
                    Advice::tip(NameTip::ForBoards { usage: builtin })
                }
                Function::General(GeneralFunction::Sorted) if !call.arguments.is_empty() => {
                    Advice::tip(NameTip::SortKey)
                }
                Function::General(GeneralFunction::Pow) if call.arguments.len() == 3 => {
                    Advice::tip(NameTip::ModularPower)
                }
                _ => Advice::tip(Suggestion::Call { usage: builtin }),
            };
            let wanted = call.arguments.len().clamp(*builtin.arity.start(), *builtin.arity.end());
            self.wrong_arguments(call, wanted, Some(usage), span);
        } else if let Function::Change(mutator) = function {
            return self.mutate(mutator, builtin, &call.arguments, span);
        } else if function == Function::General(GeneralFunction::Len) {
            return self.length(&call.arguments[0], span);
        } else if function == Function::General(GeneralFunction::Get)
            && !call.arguments.iter().any(|argument| self.may_change_variables(argument))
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

    /// Leaves the length of `list` in the next temporary.
    fn length(&mut self, list: &Expression, span: Span) -> Slot {
        self.select_length(list).unwrap_or_else(|| {
            let whole = self.with_temporaries(|compiler| compiler.operand(list));
            let to = self.temporary();
            self.emit(Instruction::Length { to, whole }, span, [list.span]);
            to
        })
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

    fn unknown_function(&self, call: &Call, whole: Span) -> Problem {
        let Name { text, span } = &call.name;
        if let Some(advice) = self.missing_do(text, whole) {
            return NameError::UnknownFunction { name: clip(text) }.advised(advice);
        }
        let synonym = vocabulary::synonym(text).filter(|_| self.find(text).is_none());
        let fix = synonym.map(|own| Edit { span: *span, replacement: own.name.to_owned() });
        NameError::UnknownFunction { name: clip(text) }.advised(self.advice(text)).fixed_by(fix)
    }

    /// The advice for the code at `span`, if `name` is an action that it tries to play without `do`.
    pub(super) fn missing_do(&self, name: &str, span: Span) -> Option<Advice> {
        let replacement = format!("do {}", self.sources.text(span));
        let is_action = name != ActionHead::MOVE && self.is_action(name);
        is_action.then_some(Advice::Rewrite(Edit { span, replacement }))
    }

    fn advice(&self, name: &str) -> Option<Advice> {
        if let Some(command) = vocabulary::statement(name) {
            let reminder = command.reminder();
            return Some(Advice::tip(NameTip::IsCommand { name: command.name, reminder }));
        }
        if self.find(name).is_some() {
            return Some(Advice::tip(NameTip::IsVariable { name: clip(name) }));
        }
        if ["push", "append"].contains(&name) && self.outside.is_some() {
            return self.stack_advice();
        }
        if let Some(usage) = vocabulary::synonym(name) {
            return Some(Advice::tip(Suggestion::Call { usage }));
        }
        if let Some(suggestion) = vocabulary::instead_of_function(name) {
            return Some(Advice::tip(suggestion));
        }
        let known = self.names.procedures().chain(BUILTINS.iter().map(|builtin| builtin.name));
        // `pour(1, 2, 3)` is a procedure that was left out, and would make no `move`.
        let command = || vocabulary::likely_command(name).filter(|_| name != "pour");
        closest(name, known).or_else(command).map(Advice::spelling)
    }

    /// `pop(xs)`, `insert(xs[i], 0, x)` and their like work on the variable in place.
    fn mutate(
        &mut self,
        mutator: Mutator,
        builtin: &Builtin,
        arguments: &[Expression],
        span: Span,
    ) -> Slot {
        let (root, indices) = arguments[0].split_indices();
        let depth = indices.len() as u8;
        let run = self.run_of(indices.into_iter().chain(&arguments[1..]));
        if let Some(name) = root.variable() {
            let variable = self.variable(name, root.span);
            self.will_change(variable, root.span);
            let instruction = Instruction::Mutate { mutator, variable, depth, arguments: run };
            self.emit(instruction, span, spans(arguments));
        } else {
            self.report_error(arguments[0].span, |compiler| {
                NameError::NeedsVariable { function: builtin.name }.advised(compiler.stack_advice())
            });
        }
        self.result_of(run)
    }
}

//! Compiles loops. Each tests at its end, so that a pass takes one jump.

use super::instruction::{Instruction, LoopPass, Slot, SlotRun, Target};
use super::program::Loop;
use super::{Compiler, NameError, Owner};
use crate::diagnostic::{Advice, Edit, Locate};
use crate::source::Span;
use crate::syntax::counting;
use crate::syntax::tree::{Expression, ExpressionKind, LoopKind, Name, Statement};
use crate::text::clip;

/// A loop whose body is being compiled.
#[derive(Clone, Copy)]
pub(super) struct OpenLoop {
    /// Where `continue` and `break` go.
    pub next: Target,
    pub end: Target,
    /// The first slot of the body's locals.
    first_slot: usize,
}

/// Where the debugger stops in each pass of a loop.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Halting {
    /// Back at its head, as well as wherever its body halts.
    AtHead,
    InBodyOnly,
}

impl<'a> Compiler<'a> {
    pub(super) fn loop_statement(
        &mut self,
        loop_kind: &LoopKind,
        body: &'a [Statement],
        span: Span,
    ) {
        self.loop_around(loop_kind, span, Halting::AtHead, |compiler| {
            body.iter().for_each(|statement| compiler.statement(statement));
        });
    }

    /// A loop whose body `emit_body` compiles.
    pub(super) fn loop_around(
        &mut self,
        loop_kind: &LoopKind,
        span: Span,
        halting: Halting,
        emit_body: impl FnOnce(&mut Self),
    ) {
        self.in_block(span, |compiler| {
            let clock = compiler.local();
            let state = compiler.prepare(loop_kind, span);
            let body = compiler.label();
            let next = compiler.label();
            let test = compiler.label();
            let end = compiler.label();
            compiler.emit(Instruction::EnterLoop { clock, test }, span, []);

            let start = compiler.program.code.len();
            compiler.place(body);
            compiler.body.loops.push(OpenLoop { next, end, first_slot: compiler.body.used_slots });
            let locals = compiler.in_open_block(|compiler| {
                compiler.unpack_item(loop_kind, state);
                emit_body(compiler);
            });
            compiler.body.loops.pop();
            compiler.place(next);
            if halting == Halting::AtHead {
                compiler.halt(span);
            }
            compiler.place(test);
            let steps = compiler.steps_since(start) as u32;
            compiler.end_pass(loop_kind, LoopPass { state, body, steps, locals }, span);
            compiler.place(end);
            compiler.program.loops.push(Loop {
                code: start..compiler.program.code.len(),
                clock: Some(clock),
                span,
            });
        });
        for variable in loop_kind.variables() {
            self.hidden.insert(variable.text.clone(), Owner::Loop);
        }
    }

    /// Starts a pass of `for a, b in …`. The item is the third slot of the loop's state.
    fn unpack_item(&mut self, loop_kind: &LoopKind, state: Slot) {
        let LoopKind::Each(names, list) = loop_kind else { return };
        if names.len() > 1 {
            self.require_distinct_names(names);
            let from = Slot::temporary(state.address(0) + 2);
            let to =
                SlotRun { first: Slot::local(self.body.used_slots), count: names.len() as u32 };
            self.emit(Instruction::Unpack { from, to }, names[0].span.to(list.span), []);
            names.iter().for_each(|name| self.loop_variable(name));
        }
    }

    /// Fills the slots of the loop's state, and returns the first.
    fn prepare(&mut self, loop_kind: &LoopKind, span: Span) -> Slot {
        let state = Slot::local(self.body.used_slots);
        match loop_kind {
            LoopKind::While(_) => {}
            LoopKind::Times(times) => self.keep(times),
            LoopKind::Each(names, list) => {
                self.refuse_range(&names[0], list, span);
                let whole = self.with_temporaries(|compiler| compiler.searched(list));
                self.emit(Instruction::StartWalk { state, whole }, list.span, []);
                self.temporaries(2);
                match &names[..] {
                    [variable] => self.loop_variable(variable),
                    _ => _ = self.local(),
                }
            }
            LoopKind::Range { variable, first, last, step } => {
                self.keep(first);
                self.keep(last);
                let operands = [first, last].into_iter().chain(step).map(|operand| operand.span);
                let step = match step {
                    Some(step) => self.with_temporaries(|compiler| compiler.operand(step)),
                    None => self.integer(1),
                };
                self.emit(Instruction::StartRange { state, step }, first.span, operands);
                self.local();
                self.loop_variable(variable);
            }
        }
        state
    }

    /// Shows how to write the loop at `span` if it walks Python's `range`. This complaint comes
    /// before that of the call, and so is the one that is kept.
    fn refuse_range(&mut self, variable: &Name, list: &Expression, span: Span) {
        let ExpressionKind::Call(call) = &list.kind else { return };
        if &*call.name.text != "range"
            || self.is_function("range")
            || self.excused.contains("range")
        {
            return;
        }
        let arguments: Vec<&str> =
            call.arguments.iter().map(|argument| self.sources.text(argument.span)).collect();
        let Some(counting) = counting(&arguments) else { return };
        let edit = Edit {
            span: span.to(list.span),
            replacement: format!("for {} in {counting}", variable.text),
        };
        self.report_error(call.name.span, |_| {
            NameError::UnknownFunction { name: clip("range") }.advised(Advice::Rewrite(edit))
        });
    }

    /// Puts a value in the next local.
    pub(super) fn keep(&mut self, value: &Expression) {
        self.in_temporary(value);
    }

    fn loop_variable(&mut self, name: &Name) {
        let slot = self.local();
        self.bind(name, slot);
    }

    fn end_pass(&mut self, loop_kind: &LoopKind, pass: LoopPass, span: Span) {
        match loop_kind {
            LoopKind::While(condition) => {
                let start = self.program.code.len();
                self.emit(Instruction::NextTest(pass), span, []);
                self.jump_if(condition, true, pass.body);
                // A long condition is work too.
                let steps = pass.steps + self.steps_since(start) as u32 - 1;
                self.program.code[start] = Instruction::NextTest(LoopPass { steps, ..pass });
            }
            LoopKind::Times(times) => self.emit(Instruction::NextTime(pass), times.span, []),
            LoopKind::Each(..) => self.emit(Instruction::NextItem(pass), span, []),
            LoopKind::Range { .. } => self.emit(Instruction::NextNumber(pass), span, []),
        }
    }

    /// `break` or `continue`: `choose` picks among the places of the loop's next pass and end.
    pub(super) fn leave_pass(
        &mut self,
        word: &'static str,
        choose: fn(OpenLoop) -> Target,
        span: Span,
    ) {
        match self.body.loops.last() {
            Some(&open) => {
                self.clear(self.slots_from(open.first_slot), span);
                self.emit(Instruction::Jump(choose(open)), span, []);
            }
            None => self.misplaced(NameError::OutsideLoop { word }, span),
        }
    }
}

//! Compiles expressions, for their value or as jumps.

use super::Compiler;
use super::program::{Constant, Instruction, Slot, SlotRun, Target, Triple};
use crate::source::Span;
use crate::syntax::tree::{Expression, ExpressionKind};

pub(super) fn spans<'e>(
    expressions: impl IntoIterator<Item = &'e Expression>,
) -> impl Iterator<Item = Span> {
    expressions.into_iter().map(|expression| expression.span)
}

impl Compiler<'_> {
    /// A slot that holds the value: a variable's own, a constant's, or a new temporary.
    pub(super) fn operand(&mut self, expression: &Expression) -> Slot {
        match &expression.kind {
            ExpressionKind::Integer(number) => self.integer(*number),
            ExpressionKind::Boolean(truth) => self.constant(Constant::Boolean(*truth)),
            ExpressionKind::Text(text) => self.constant(Constant::Text(text.to_string())),
            ExpressionKind::Variable(name) => self.variable(name, expression.span),
            _ => self.in_temporary(expression),
        }
    }

    /// Slots for two operands. The left is copied if a call on the right might change it.
    pub(super) fn operands(&mut self, [left, right]: &[Expression; 2]) -> (Slot, Slot) {
        let may_change = matches!(left.kind, ExpressionKind::Variable(_)) && right.has_call();
        (if may_change { self.in_temporary(left) } else { self.operand(left) }, self.operand(right))
    }

    /// Works the value out in the next temporary.
    pub(super) fn in_temporary(&mut self, expression: &Expression) -> Slot {
        match &expression.kind {
            ExpressionKind::Call(call) => self.call(call, expression.span, true),
            ExpressionKind::List(items) => {
                let items = self.run_of(items.iter());
                self.emit(Instruction::List(items), expression.span, []);
                self.result_of(items)
            }
            _ => {
                let slot = self.temporary();
                self.put(expression, slot);
                slot
            }
        }
    }

    /// Works the values out in consecutive temporaries.
    pub(super) fn run_of<'e>(
        &mut self,
        expressions: impl IntoIterator<Item = &'e Expression>,
    ) -> SlotRun {
        let first = Slot::temporary(self.body.used_slots);
        SlotRun {
            first,
            count: expressions.into_iter().map(|expression| self.in_temporary(expression)).count()
                as u32,
        }
    }

    /// Frees a run but for its first slot, where an instruction has left its result.
    pub(super) fn result_of(&mut self, run: SlotRun) -> Slot {
        self.body.used_slots -= run.count as usize;
        self.temporary()
    }

    /// Puts the value in `to`, which is written only once everything has been read.
    pub(super) fn put(&mut self, expression: &Expression, to: Slot) {
        let span = expression.span;
        self.briefly(|compiler| match &expression.kind {
            ExpressionKind::Arithmetic(operator, pair) => {
                let (left, right) = compiler.operands(pair);
                compiler.emit(
                    Instruction::arithmetic(*operator, Triple { to, left, right }),
                    span,
                    spans(pair.iter()),
                );
            }
            ExpressionKind::Index(pair) => {
                let (left, right) = compiler.operands(pair);
                compiler.emit(
                    Instruction::Index(Triple { to, left, right }),
                    span,
                    spans(pair.iter()),
                );
            }
            ExpressionKind::Negate(operand) => {
                let from = compiler.operand(operand);
                compiler.emit(Instruction::Negate { to, from }, span, [operand.span]);
            }
            ExpressionKind::Not(_)
            | ExpressionKind::Compare(..)
            | ExpressionKind::And(_)
            | ExpressionKind::Or(_) => {
                compiler.put_truth(expression, to);
            }
            _ => {
                let from = compiler.operand(expression);
                compiler.emit(Instruction::Copy { to, from }, span, []);
            }
        });
    }

    pub(super) fn put_truth(&mut self, condition: &Expression, to: Slot) {
        let otherwise = self.label();
        let end = self.label();
        let [yes, no] = [true, false].map(|truth| self.constant(Constant::Boolean(truth)));
        self.jump_if(condition, false, otherwise);
        self.emit(Instruction::Copy { to, from: yes }, condition.span, []);
        self.emit(Instruction::Jump(end), condition.span, []);
        self.place(otherwise);
        self.emit(Instruction::Copy { to, from: no }, condition.span, []);
        self.place(end);
    }

    /// Jumps to `target` if the condition comes out as `when`.
    pub(super) fn jump_if(&mut self, condition: &Expression, when: bool, target: Target) {
        self.briefly(|compiler| match &condition.kind {
            ExpressionKind::Not(inner) => compiler.jump_if(inner, !when, target),
            ExpressionKind::And(pair) => compiler.short_circuit(pair, false, when, target),
            ExpressionKind::Or(pair) => compiler.short_circuit(pair, true, when, target),
            &ExpressionKind::Compare(comparison, ref pair) => {
                let (left, right) = compiler.operands(pair);
                let jump = Instruction::JumpIfCompared { comparison, left, right, when, target };
                compiler.emit(jump, condition.span, spans(pair.iter()));
            }
            _ => {
                let slot = compiler.operand(condition);
                compiler.emit(
                    Instruction::JumpIf { condition: slot, when, target },
                    condition.span,
                    [],
                );
            }
        });
    }

    /// The left side settles the result if it comes out as `decisive`.
    fn short_circuit(
        &mut self,
        [left, right]: &[Expression; 2],
        decisive: bool,
        when: bool,
        target: Target,
    ) {
        let past = self.label();
        self.jump_if(left, decisive, if decisive == when { target } else { past });
        self.jump_if(right, when, target);
        self.place(past);
    }
}

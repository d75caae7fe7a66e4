//! Compiles expressions, for their value or as jumps.

use strength_reduce::StrengthReducedU64;

use super::Compiler;
use super::instruction::{
    Branch, Instruction, ResultUse, Slot, SlotRun, Target, Triple, WithDivisor, WithNumber,
};
use super::program::{ComparisonCode, Constant};
use crate::source::Span;
use crate::syntax::tree::{Arithmetic, Comparison, Expression, ExpressionKind};

pub(super) fn spans<'e>(
    expressions: impl IntoIterator<Item = &'e Expression>,
) -> impl Iterator<Item = Span> {
    expressions.into_iter().map(|expression| expression.span)
}

/// A number that fits in an instruction.
fn small_number(expression: &Expression) -> Option<i32> {
    let ExpressionKind::Integer(number) = expression.kind else { return None };
    number.try_into().ok()
}

/// The parts of `i + 1` or `i - 1`, with the offset signed.
fn with_offset(index: &Expression) -> Option<(&Expression, Arithmetic, i32)> {
    let ExpressionKind::Arithmetic(operator, pair) = &index.kind else { return None };
    let offset = match operator {
        Arithmetic::Add => small_number(&pair[1])?,
        Arithmetic::Subtract => small_number(&pair[1])?.checked_neg()?,
        _ => return None,
    };
    matches!(pair[0].kind, ExpressionKind::Variable(_)).then_some((&pair[0], *operator, offset))
}

impl Compiler<'_> {
    /// A slot that holds the value: a variable's own, a constant's, or a new temporary.
    pub(super) fn operand(&mut self, expression: &Expression) -> Slot {
        match &expression.kind {
            ExpressionKind::Integer(number) => self.integer(*number),
            ExpressionKind::Boolean(truth) => self.constant(Constant::Boolean(*truth)),
            ExpressionKind::Text(text) => self.text(text),
            ExpressionKind::Variable(name) => self.variable(name, expression.span),
            _ => self.in_temporary(expression),
        }
    }

    /// Slots for two operands. The left is copied if a call on the right might change it.
    pub(super) fn operands(&mut self, [left, right]: &[Expression; 2]) -> (Slot, Slot) {
        (self.left_operand(left, right), self.operand(right))
    }

    fn left_operand(&mut self, left: &Expression, right: &Expression) -> Slot {
        let may_change = left.variable().is_some() && self.may_change_variables(right);
        if may_change { self.in_temporary(left) } else { self.operand(left) }
    }

    /// The instruction for `to = left operator right`, in a quicker form if `right` is a number.
    pub(super) fn arithmetic(
        &mut self,
        operator: Arithmetic,
        to: Slot,
        left: Slot,
        right: &Expression,
    ) -> Instruction {
        match (operator, &right.kind, small_number(right)) {
            (Arithmetic::Add, _, Some(number)) => {
                Instruction::AddNumber(WithNumber { to, left, number })
            }
            (Arithmetic::Subtract, _, Some(number)) => {
                Instruction::SubtractNumber(WithNumber { to, left, number })
            }
            (Arithmetic::Divide, &ExpressionKind::Integer(number @ 1..), _) => {
                Instruction::DivideByNumber(WithDivisor { to, left, divisor: self.divisor(number) })
            }
            (Arithmetic::Remainder, &ExpressionKind::Integer(number @ 1..), _) => {
                Instruction::RemainderByNumber(WithDivisor {
                    to,
                    left,
                    divisor: self.divisor(number),
                })
            }
            _ => Instruction::arithmetic(operator, Triple { to, left, right: self.operand(right) }),
        }
    }

    fn divisor(&mut self, number: i64) -> u32 {
        self.program.divisors.push(StrengthReducedU64::new(number.unsigned_abs()));
        self.program.divisors.len() as u32 - 1
    }

    fn index(&mut self, pair: &[Expression; 2], to: Slot, span: Span) {
        let [list, index] = pair;
        if let ExpressionKind::Index(inner) = &list.kind
            && matches!(inner[0].kind, ExpressionKind::Variable(_))
            && !self.may_change_variables(index)
        {
            let (left, right) = self.operands(inner);
            let instruction = Instruction::IndexTwice {
                slots: Triple { to, left, right },
                column: self.operand(index),
            };
            return self.emit(instruction, span, spans(inner.iter().chain(pair)));
        }
        if let Some((centre, operator, offset)) = with_offset(index) {
            let left = self.left_operand(list, centre);
            let slots = Triple { to, left, right: self.operand(centre) };
            return self.emit(
                Instruction::IndexNear { slots, operator, offset },
                span,
                spans(pair),
            );
        }
        let (left, right) = self.operands(pair);
        self.emit(Instruction::Index(Triple { to, left, right }), span, spans(pair));
    }

    /// Works the value out in the next temporary.
    pub(super) fn in_temporary(&mut self, expression: &Expression) -> Slot {
        match &expression.kind {
            ExpressionKind::Call(call) => self.call(call, expression.span, ResultUse::Needs),
            ExpressionKind::Comprehension(parts) => self.comprehension(parts, expression.span),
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
        self.with_temporaries(|compiler| match &expression.kind {
            ExpressionKind::Arithmetic(operator, pair) => {
                let left = compiler.left_operand(&pair[0], &pair[1]);
                let instruction = compiler.arithmetic(*operator, to, left, &pair[1]);
                compiler.emit(instruction, span, spans(pair.iter()));
            }
            ExpressionKind::Index(pair) => match compiler.select_item(expression) {
                Some(from) => compiler.emit(Instruction::Copy { to, from }, span, []),
                None => compiler.index(pair, to, span),
            },
            ExpressionKind::List(items) => {
                let items = compiler.run_of(items);
                compiler.emit(Instruction::List { to, items }, span, []);
            }
            ExpressionKind::Map(items) => {
                let items = compiler.run_of(items);
                compiler.emit(Instruction::Map { to, items }, span, []);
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

    fn put_truth(&mut self, condition: &Expression, to: Slot) {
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
        self.with_temporaries(|compiler| match &condition.kind {
            ExpressionKind::Not(inner) => compiler.jump_if(inner, !when, target),
            ExpressionKind::And(pair) => compiler.short_circuit(pair, false, when, target),
            ExpressionKind::Or(pair) => compiler.short_circuit(pair, true, when, target),
            &ExpressionKind::Compare(comparison, ref pair) => {
                let start = compiler.program.code.len();
                let left = compiler.left_operand(&pair[0], &pair[1]);
                let right = match comparison {
                    Comparison::In | Comparison::NotIn => compiler.searched(&pair[1]),
                    _ => compiler.operand(&pair[1]),
                };
                let jump = Instruction::branch(Branch { left, right, comparison, when, target });
                compiler.emit(jump, condition.span, spans(pair.iter()));
                let holds = matches!(comparison, Comparison::Unequal | Comparison::NotIn);
                compiler.note_comparison(start, holds == when);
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

    /// Keeps the place of the comparison that has just been compiled, if its sides take any code.
    fn note_comparison(&mut self, start: usize, jumps_if_absent: bool) {
        let sides = start..self.program.code.len() - 1;
        if !sides.is_empty() {
            self.program.comparisons.push(ComparisonCode { sides, jumps_if_absent });
        }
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

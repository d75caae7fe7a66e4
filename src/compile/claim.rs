//! Compiles the conditions of `goal`, `rule` and `expect`.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::expression::spans;
use super::instruction::{Branch, Instruction, ProcedureId, Slot, SlotRun};
use super::program::{Actual, Compared, CompiledClaim, ExpectSubject, Loop, Operation};
use super::{Compiler, Context};
use crate::source::Span;
use crate::syntax::Mention;
use crate::syntax::tree::{Claim, Comparison, Expression, ExpressionKind};
use crate::vocabulary::{Builtin, Function, RunFunction};

impl Compiler<'_> {
    /// The condition and the message become procedures, whose parameters are the locals they use.
    pub(super) fn condition_goal(&mut self, claim: &Claim, span: Span) {
        let mut kept = BTreeMap::new();
        claim.visit(&mut |mention| {
            if let Mention::Variable(name) = mention {
                let local = self.find(name).filter(|declared| !declared.item.is_global());
                kept.extend(local.map(|declared| (name, declared)));
            }
        });
        let parameters: Vec<_> = kept.iter().map(|(name, declared)| (*name, declared.at)).collect();
        let past = self.label();
        self.emit(Instruction::Jump(past), span, []);
        let start = self.program.code.len();
        let condition = self.claim(claim, &parameters);
        self.program.loops.push(Loop { code: start..self.program.code.len(), clock: None, span });
        self.place(past);

        let arguments =
            SlotRun { first: Slot::temporary(self.body.used_slots), count: kept.len() as u32 };
        for from in kept.values().map(|declared| declared.item) {
            let to = self.temporary();
            self.emit(Instruction::Copy { to, from }, span, []);
        }
        self.operation(Operation::Condition(condition), arguments, span, []);
    }

    pub(super) fn claim(
        &mut self,
        claim: &Claim,
        parameters: &[(&str, Option<Span>)],
    ) -> CompiledClaim {
        let (test, message) = self.claim_procedures(claim, parameters);
        let diagnosis = self.anonymous(Context::Field, |compiler| {
            compiler.declare_parameters(parameters.iter().copied());
            compiler.expect_all(&claim.condition, None);
        });
        CompiledClaim { test, message, diagnosis, span: claim.condition.span }
    }

    /// The procedures that work out a condition and any message.
    pub(super) fn claim_procedures(
        &mut self,
        claim: &Claim,
        parameters: &[(&str, Option<Span>)],
    ) -> (ProcedureId, Option<ProcedureId>) {
        let test = self.anonymous(Context::Field, |compiler| {
            compiler.declare_parameters(parameters.iter().copied());
            compiler.return_truth(&claim.condition);
        });
        let message = claim.message.as_ref().map(|message| {
            self.anonymous(Context::Field, |compiler| {
                compiler.declare_parameters(parameters.iter().copied());
                compiler.return_value(message);
            })
        });
        (test, message)
    }

    /// An `expect` in a puzzle. It keeps no values to show, since a player sees only its message.
    pub(super) fn refusal(&mut self, Claim { condition, message }: &Claim) {
        let past = self.label();
        self.jump_if(condition, true, past);
        self.emit(Instruction::Refuse, condition.span, []);
        let arguments = self.run_of(message);
        let unmet = Operation::Unmet { compared: None, subject: ExpectSubject::Values };
        self.operation(unmet, arguments, condition.span, []);
        self.place(past);
    }

    fn subject(&self, condition: &Expression) -> ExpectSubject {
        let built_in = |name: &str| {
            if self.names.procedures.contains_key(name) {
                return None;
            }
            Builtin::named(name).map(|builtin| builtin.function)
        };
        let mut reads_board = false;
        condition.visit(&mut |mention| {
            if let Mention::Function(name) = mention {
                reads_board |= built_in(name).is_some_and(Function::reads_board);
            }
        });
        match &condition.kind {
            ExpressionKind::Call(call)
                if built_in(&call.name.text) == Some(Function::Run(RunFunction::Solved)) =>
            {
                ExpectSubject::Goal
            }
            _ if reads_board => ExpectSubject::Board,
            _ => ExpectSubject::Values,
        }
    }

    pub(super) fn expectation(&mut self, Claim { condition, message }: &Claim) {
        let start = self.program.code.len();
        self.expect_all(condition, message.as_ref());
        self.program.expectations.push(start..self.program.code.len());
    }

    /// Each condition that `and` joins is tested by itself, so that a miss names the one at fault.
    fn expect_all(&mut self, condition: &Expression, message: Option<&Expression>) {
        condition.conjuncts().into_iter().for_each(|part| self.expect(part, message));
    }

    /// The sides of a comparison are kept to be shown. The message is worked out only on a miss.
    fn expect(&mut self, condition: &Expression, message: Option<&Expression>) {
        let subject = self.subject(condition);
        self.in_block(condition.span, |compiler| {
            let first = compiler.body.used_slots;
            let target = compiler.label();
            let mut compared = None;
            if let Some((comparison, sides)) = compiler.comparison_in(condition) {
                sides.iter().for_each(|side| compiler.keep(side));
                let left = Slot::local(first);
                let right = Slot::local(first + 1);
                let jump =
                    Instruction::branch(Branch { left, right, comparison, when: true, target });
                compiler.emit(jump, condition.span, spans(sides.iter()));
                compared = Some(Compared { comparison, actual: compiler.actual(&sides, message) });
            } else {
                compiler.jump_if(condition, true, target);
            }
            message.into_iter().for_each(|message| compiler.keep(message));
            let arguments = compiler.slots_from(first);
            compiler.operation(
                Operation::Unmet { compared, subject },
                arguments,
                condition.span,
                [],
            );
            compiler.place(target);
        });
    }

    fn actual(&self, sides: &[Expression; 2], message: Option<&Expression>) -> Option<Actual> {
        let actual = self.taints.actual(sides, message, |name| self.calls_answer(name))?;
        Some(Actual {
            span: actual.span.filter(|_| self.body.context != Context::Definition),
            ..actual
        })
    }

    /// What a condition compares. A call of the answer, perhaps after `not`, is compared with the
    /// truth that it should give.
    fn comparison_in<'e>(
        &self,
        condition: &'e Expression,
    ) -> Option<(Comparison, Cow<'e, [Expression; 2]>)> {
        let (operand, truth) = match &condition.kind {
            ExpressionKind::Compare(comparison, sides) => {
                return Some((*comparison, Cow::Borrowed(sides)));
            }
            ExpressionKind::Not(operand) => (&**operand, false),
            _ => (condition, true),
        };
        let ExpressionKind::Call(call) = &operand.kind else { return None };
        let wanted = Expression { kind: ExpressionKind::Boolean(truth), span: condition.span };
        self.calls_answer(&call.name.text)
            .then(|| (Comparison::Equal, Cow::Owned([operand.clone(), wanted])))
    }
}

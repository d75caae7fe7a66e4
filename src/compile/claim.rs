//! Compiles the conditions of `goal`, `rule` and `expect`.

use std::collections::BTreeMap;

use super::expression::spans;
use super::program::{CompiledClaim, Concern, Instruction, Loop, Order, Slot, SlotRun, Test};
use super::{Compiler, Context};
use crate::source::Span;
use crate::syntax::Mention;
use crate::syntax::tree::{Claim, Expression, ExpressionKind};
use crate::vocabulary::{Builtin, Function};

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
        self.order(Order::Condition(condition), arguments, span, []);
    }

    pub(super) fn claim(
        &mut self,
        claim: &Claim,
        parameters: &[(&str, Option<Span>)],
    ) -> CompiledClaim {
        let span = claim.condition.span;
        let test = self.anonymous(Context::Field, |compiler| {
            compiler.declare_parameters(parameters.iter().copied());
            let truth = compiler.temporary();
            compiler.put_truth(&claim.condition, truth);
            compiler.emit_return(Some(truth), span);
        });
        let message = claim.message.as_ref().map(|message| {
            self.anonymous(Context::Field, |compiler| {
                compiler.declare_parameters(parameters.iter().copied());
                compiler.return_value(message);
            })
        });
        CompiledClaim { test, message, span }
    }

    fn concern(&self, condition: &Expression) -> Concern {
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
            ExpressionKind::Call(call) if built_in(&call.name.text) == Some(Function::Solved) => {
                Concern::Goal
            }
            _ if reads_board => Concern::Board,
            _ => Concern::Values,
        }
    }

    /// The sides of a comparison are kept to be shown. The message is worked out only on a miss.
    pub(super) fn expectation(&mut self, Claim { condition, message }: &Claim) {
        let concern = self.concern(condition);
        let start = self.program.code.len();
        self.in_block(condition.span, |compiler| {
            let first = compiler.body.used_slots;
            let target = compiler.label();
            let mut compared = None;
            if let &ExpressionKind::Compare(comparison, ref sides) = &condition.kind {
                sides.iter().for_each(|side| compiler.keep(side));
                let left = Slot::local(first);
                let right = Slot::local(first + 1);
                let jump =
                    Instruction::jump_if_compared(Test::new(comparison, true), left, right, target);
                compiler.emit(jump, condition.span, spans(sides.iter()));
                compared = Some(comparison);
            } else {
                compiler.jump_if(condition, true, target);
            }
            message.iter().for_each(|message| compiler.keep(message));
            let arguments = SlotRun {
                first: Slot::local(first),
                count: (compiler.body.used_slots - first) as u32,
            };
            compiler.order(
                Order::Unmet { comparison: compared, concern },
                arguments,
                condition.span,
                [],
            );
            compiler.place(target);
        });
        self.program.expectations.push(start..self.program.code.len());
    }
}

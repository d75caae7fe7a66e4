//! Compiles what gives variables their values.

use super::instruction::{Instruction, Slot, SlotRun, Triple};
use super::{Compiler, Context, NameError};
use crate::limits;
use crate::source::Span;
use crate::syntax::tree::{
    Arithmetic, Assignee, Assignment, Expression, ExpressionKind, Name, Targets, Unpacking,
};
use crate::syntax::{Mention, SyntaxError};

impl Compiler<'_> {
    pub(super) fn declaration(&mut self, name: &Name, value: &Expression) {
        let slot = self.slot_for(&name.text);
        self.put(value, slot);
        self.bind(name, slot);
    }

    pub(super) fn assignment(
        &mut self,
        Assignment { assignee, operator, value }: &Assignment,
        span: Span,
    ) {
        let may_declare =
            operator.is_none() && assignee.indices.is_empty() && !value.reads(&assignee.name.text);
        let variable = self.assigned(assignee, may_declare, span);
        let operands = [assignee.name.span, value.span];
        let path = match (&assignee.indices[..], *operator) {
            ([], None) => return self.put(value, variable),
            ([], Some(operator)) if !self.may_change(value, variable) => {
                let instruction = self.arithmetic(operator, variable, variable, value);
                return self.emit(instruction, span, operands);
            }
            ([index], _) if !value.has_call() => SlotRun { first: self.operand(index), count: 1 },
            (indices, _) => self.run_of(indices),
        };
        // `x += f()` is `x = x + f()`. Putting the old value back first lets a list still grow in place.
        let old = (operator.is_some() && self.may_change(value, variable))
            .then(|| self.item(variable, path, span));
        let value = self.operand(value);
        if let Some(old) = old {
            // The path is needed again, so this must not use it up.
            let kept = SlotRun { first: path.first.kept(), ..path };
            self.emit(store(variable, kept, None, old), span, operands);
        }
        self.emit(store(variable, path, *operator, value), span, operands);
    }

    /// The values are worked out first, and then given out from left to right.
    pub(super) fn unpacking(&mut self, Unpacking { targets, value }: &Unpacking, span: Span) {
        match targets {
            Targets::Declared(names) => {
                self.require_distinct_names(names);
                let slots: Vec<Slot> = names.iter().map(|name| self.slot_for(&name.text)).collect();
                self.with_temporaries(|compiler| {
                    let values = compiler.unpacked(value, names.len());
                    for (&to, from) in slots.iter().zip(values.slots()) {
                        compiler.emit(Instruction::Copy { to, from }, span, []);
                    }
                });
                names.iter().zip(slots).for_each(|(name, slot)| self.bind(name, slot));
            }
            Targets::Assigned(assignees) => self.with_temporaries(|compiler| {
                let values = compiler.unpacked(value, assignees.len());
                for (assignee, from) in assignees.iter().zip(values.slots()) {
                    compiler.with_temporaries(|compiler| compiler.give(assignee, from, span));
                }
            }),
        }
    }

    /// The `count` items of a list, in the next temporaries. One that is written out is never built.
    fn unpacked(&mut self, value: &Expression, count: usize) -> SlotRun {
        if let ExpressionKind::List(items) = &value.kind {
            if items.len() == count {
                return self.run_of(items.iter());
            }
            self.report_error(value.span, |_| NameError::Unpacking {
                names: count,
                values: items.len(),
            });
        }
        let from = self.with_temporaries(|compiler| compiler.operand(value));
        let to = SlotRun { first: Slot::temporary(self.body.used_slots), count: count as u32 };
        to.slots().for_each(|_| _ = self.temporary());
        self.emit(Instruction::Unpack { from, to }, value.span, []);
        to
    }

    fn give(&mut self, assignee: &Assignee, value: Slot, span: Span) {
        let variable = self.assigned(assignee, false, span);
        let path = match &assignee.indices[..] {
            [index] => SlotRun { first: self.operand(index), count: 1 },
            indices => self.run_of(indices),
        };
        self.emit(store(variable, path, None, value), span, [assignee.name.span]);
    }

    /// The slot of the variable that is about to change.
    fn assigned(
        &mut self,
        Assignee { name, indices }: &Assignee,
        may_declare: bool,
        span: Span,
    ) -> Slot {
        if indices.len() > limits::NESTING {
            self.report_error(span, |_| SyntaxError::TooDeep);
        }
        let variable = self.changed_variable(name, may_declare);
        self.will_change(variable, name.span);
        variable
    }

    /// Reads `variable[path…]` into a temporary.
    fn item(&mut self, variable: Slot, path: SlotRun, span: Span) -> Slot {
        let item = self.temporary();
        self.emit(Instruction::Copy { to: item, from: variable }, span, []);
        for index in path.slots() {
            self.emit(
                Instruction::Index(Triple { to: item, left: item, right: index.kept() }),
                span,
                [],
            );
        }
        item
    }

    /// The top level needs no check: a goal never runs it, and its `let` always comes first.
    pub(super) fn will_change(&mut self, variable: Slot, span: Span) {
        if variable.is_global() && self.body.context != Context::TopLevel {
            self.emit(Instruction::WillChange(variable), span, []);
        }
    }

    /// Whether working out `value` could change a variable. Only `pop` and `remove` can reach a local.
    fn may_change(&self, value: &Expression, variable: Slot) -> bool {
        let mut may_change = false;
        value.visit(&mut |mention| {
            let Mention::Function(name) = mention else { return };
            may_change |= self.names.takes_from_variable(name)
                || (variable.is_global() && self.names.builtin(name).is_none());
        });
        may_change
    }
}

/// The instruction for `variable[path…] operator= value`.
fn store(variable: Slot, path: SlotRun, operator: Option<Arithmetic>, value: Slot) -> Instruction {
    match (path.count, operator) {
        (0, None) => Instruction::Copy { to: variable, from: value },
        (0, Some(operator)) => {
            Instruction::arithmetic(operator, Triple { to: variable, left: variable, right: value })
        }
        (depth, _) => {
            Instruction::Store { variable, path: path.first, depth: depth as u8, operator, value }
        }
    }
}

//! Compiles what gives variables their values.

use rustc_hash::FxHashSet;

use super::instruction::{Instruction, Path, ResultUse, Slot, SlotRun, Triple};
use super::{Compiler, Context, NameError, NameTip};
use crate::diagnostic::{Advice, Edit, Locate};
use crate::limits;
use crate::source::Span;
use crate::syntax::SyntaxError;
use crate::syntax::tree::{
    Arithmetic, Assignee, Assignment, Call, Expression, ExpressionKind, Name, Targets, Unpacking,
};
use crate::text::clip;

impl Compiler<'_> {
    pub(super) fn declaration(&mut self, name: &Name, value: &Expression) {
        let slot = if self.needs_new_local(&name.text) {
            self.in_temporary(value).kept()
        } else {
            let slot = self.slot_for(&name.text);
            self.put(value, slot);
            slot
        };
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
        let operands = operand_spans(assignee, value.span);
        // `x += f()` is `x = x + f()`, unless that would undo a change which is asked for in plain sight,
        // as in `queue += [pop(queue, 0)]`.
        let reads_first = operator.is_some()
            && self.may_change_by_name(value, variable)
            && self.changing_call(value, &assignee.name.text).is_none();
        let path = self.path(&assignee.indices, self.may_change_variables(value));
        if let (Some(Arithmetic::Add), ExpressionKind::List(items)) = (operator, &value.kind)
            && let ([item], false) = (&items[..], reads_first)
        {
            let operands = operand_spans(assignee, item.span);
            let item = self.operand(item);
            return self.emit(Instruction::Append { variable, path, item }, span, operands);
        }
        match *operator {
            None if path.depth == 0 => {
                self.warn_if_change_is_undone(&assignee.name, value, span);
                return self.put(value, variable);
            }
            Some(operator) if path.depth == 0 && !reads_first => {
                let instruction = self.arithmetic(operator, variable, variable, value);
                return self.emit(instruction, span, operands);
            }
            _ => {}
        }
        // Putting the old value back first lets a list still grow in place.
        let old = reads_first.then(|| self.item(variable, path, span));
        let value = self.operand(value);
        if let Some(old) = old {
            // The path is needed again, so this must not use it up.
            self.emit(store(variable, path.kept(), None, old), span, operands.clone());
        }
        self.emit(store(variable, path, *operator, value), span, operands);
    }

    /// Works out the indices of an item. A variable among them is copied if later code `may_change` it.
    fn path(&mut self, indices: &[Expression], may_change: bool) -> Path {
        match indices {
            [] => Path::EMPTY,
            [index] if !may_change => SlotRun { first: self.operand(index), count: 1 }.into(),
            [row, column] if !may_change && !self.may_change_variables(column) => {
                Path { first: self.operand(row), last: self.operand(column), depth: 2 }
            }
            _ => self.run_of(indices).into(),
        }
    }

    /// The values are worked out first, and then given out from left to right.
    pub(super) fn unpacking(&mut self, Unpacking { targets, value }: &Unpacking, span: Span) {
        match targets {
            Targets::Declared(names)
                if names.iter().all(|name| self.needs_new_local(&name.text)) =>
            {
                self.require_distinct_names(names);
                let values = self.unpacked(value, names.len());
                names
                    .iter()
                    .zip(values.slots())
                    .for_each(|(name, slot)| self.bind(name, slot.kept()));
            }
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
            Targets::Assigned(assignees) if assignees.iter().all(|own| self.is_new(own)) => {
                self.report_missing_let(assignees);
                self.with_temporaries(|compiler| compiler.operand(value));
            }
            Targets::Assigned(assignees)
                if let ExpressionKind::List(values) = &value.kind
                    && values.len() == assignees.len()
                    && are_distinct_variables(assignees) =>
            {
                self.with_temporaries(|compiler| compiler.give_together(assignees, values, span))
            }
            Targets::Assigned(assignees) => self.with_temporaries(|compiler| {
                let values = compiler.unpacked(value, assignees.len());
                for (assignee, from) in assignees.iter().zip(values.slots()) {
                    compiler.with_temporaries(|compiler| compiler.give(assignee, from, span));
                }
            }),
        }
    }

    /// Whether an assignment is to a name that means nothing anywhere.
    fn is_new(&self, Assignee { name, indices }: &Assignee) -> bool {
        let name = &*name.text;
        indices.is_empty()
            && self.find(name).is_none()
            && !self.hidden.contains_key(name)
            && !self.excused.contains(name)
    }

    /// One error for all the names of `a, b = …`, since one `let` mends them all.
    fn report_missing_let(&mut self, assignees: &[Assignee]) {
        let [first, .., last] = assignees else { return };
        let span = first.name.span.to(last.name.span);
        let names = self.sources.text(span);
        self.report_error(first.name.span, |_| {
            NameError::Undeclared { name: clip(&first.name.text) }
                .advised(Advice::tip(NameTip::Declare { names: clip(names) }))
                .fixed_by(Edit { span, replacement: format!("let {names}") })
        });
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
        let from = self.with_temporaries(|compiler| match value.call() {
            Some(call) => compiler.call(call, value.span, ResultUse::Unpacks(count as u32)),
            None => compiler.operand(value),
        });
        let to = self.temporaries(count);
        self.emit(Instruction::Unpack { from, to }, value.span, []);
        to
    }

    /// `a, b = b, a % b`. The last value goes straight to its variable, since all others are known by then.
    fn give_together(&mut self, assignees: &[Assignee], values: &[Expression], span: Span) {
        let mut variables: Vec<Slot> =
            assignees.iter().map(|assignee| self.assigned(assignee, false, span)).collect();
        let (Some(variable), Some((value, earlier))) = (variables.pop(), values.split_last())
        else {
            return;
        };
        let earlier = self.run_of(earlier);
        self.put(value, variable);
        for (to, from) in variables.into_iter().zip(earlier.slots()) {
            self.emit(Instruction::Copy { to, from }, span, []);
        }
    }

    fn give(&mut self, assignee: &Assignee, value: Slot, span: Span) {
        let variable = self.assigned(assignee, false, span);
        let path = self.path(&assignee.indices, false);
        self.emit(store(variable, path, None, value), span, operand_spans(assignee, span));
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
        self.body.assigned.insert(variable);
        variable
    }

    /// Reads `variable[path…]` into a temporary.
    fn item(&mut self, variable: Slot, path: Path, span: Span) -> Slot {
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
        let is_checked = self.body.assigned.contains(&variable);
        if variable.is_global() && self.body.context != Context::TopLevel && !is_checked {
            self.emit(Instruction::WillChange(variable), span, []);
        }
    }

    /// Whether `value` calls a procedure that could reach a variable by its name.
    fn may_change_by_name(&self, value: &Expression, variable: Slot) -> bool {
        variable.is_global() && self.calls_procedure(value)
    }

    /// A call in `value` that changes the variable `name` through an argument.
    fn changing_call<'e>(&self, value: &'e Expression, name: &str) -> Option<&'e Expression> {
        let changes = |call: &Call| {
            let mut arguments = call.arguments.iter().enumerate();
            arguments.any(|(place, argument)| {
                argument.indexed_variable() == Some(name)
                    && self.changes_argument(&call.name.text, place)
            })
        };
        let mut calls = value.reads(name).then(|| value.descendants()).into_iter().flatten();
        calls.find(|part| part.call().is_some_and(changes))
    }

    /// Warns of `xs = xs + [pop(xs)]`, where the `xs` that is added to is the one before the `pop`.
    fn warn_if_change_is_undone(&mut self, name: &Name, value: &Expression, span: Span) {
        if let ExpressionKind::Arithmetic(Arithmetic::Add, pair) = &value.kind
            && pair[0].variable() == Some(&name.text)
            && let Some(call) = self.changing_call(&pair[1], &name.text)
        {
            let replacement = format!("{} += {}", name.text, self.sources.text(pair[1].span));
            let warning = NameError::UndoneChange { name: clip(&name.text) }.at(call.span);
            self.warn(warning.advised(Advice::Rewrite(Edit { span, replacement })));
        }
    }
}

fn are_distinct_variables(assignees: &[Assignee]) -> bool {
    let mut names = FxHashSet::default();
    assignees.iter().all(|own| own.indices.is_empty() && names.insert(&own.name.text))
}

/// Where the operands of a store are written: the variable, the value, and the first two indices.
fn operand_spans(assignee: &Assignee, value: Span) -> impl Iterator<Item = Span> + Clone {
    let indices = assignee.indices.iter().take(2).map(|index| index.span);
    [assignee.name.span, value].into_iter().chain(indices)
}

/// The instruction for `variable[path…] operator= value`.
pub(super) fn store(
    variable: Slot,
    path: Path,
    operator: Option<Arithmetic>,
    value: Slot,
) -> Instruction {
    match (path.depth, operator) {
        (0, None) => Instruction::Copy { to: variable, from: value },
        (0, Some(operator)) => {
            Instruction::arithmetic(operator, Triple { to: variable, left: variable, right: value })
        }
        _ => Instruction::Store { variable, path, operator, value },
    }
}

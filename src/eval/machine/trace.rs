//! Looks into a machine that has stopped: its calls and its variables.

use std::borrow::Cow;

use super::Machine;
use crate::compile::instruction::Instruction;
use crate::compile::program::{Program, Signature};
use crate::diagnostic::{CallSite, Trace};
use crate::eval::Value;
use crate::eval::budget::Budget;
use crate::eval::scope::Contents;
use crate::source::Span;
use crate::text::clip_to;

/// The widest that an argument is shown in a call, and the most that are shown.
const ARGUMENT_WIDTH: usize = 32;
const MOST_ARGUMENTS: usize = 12;

/// The instruction that a procedure is at, and where its frame starts.
#[derive(Clone, Copy)]
pub(super) struct FramePosition {
    pub instruction: usize,
    pub base: usize,
}

impl Machine {
    /// How many calls are in progress.
    pub fn depth(&self) -> usize {
        self.callers.len()
    }

    /// What tells the call at a depth from the next one that the same statement makes.
    pub fn call_at(&self, depth: usize) -> Option<usize> {
        Some(self.callers.get(depth.checked_sub(1)?)?.next)
    }

    /// Innermost first.
    pub(super) fn positions(&self) -> impl Iterator<Item = FramePosition> {
        let callers = self.callers.iter().rev().map(|caller| (caller.next, caller.base));
        let all = std::iter::once((self.next, self.base)).chain(callers);
        all.map(|(next, base)| FramePosition { instruction: next.saturating_sub(1), base })
    }

    pub(super) fn position(&self) -> FramePosition {
        FramePosition { instruction: self.next.saturating_sub(1), base: self.base }
    }

    /// The code that it ran last.
    pub fn place(&self, program: &Program) -> Span {
        program.span(self.position().instruction)
    }

    /// Whether it is working out an `expect`, or a call within one.
    pub fn is_expecting(&self, program: &Program) -> bool {
        self.positions().any(|position| program.is_in_expectation(position.instruction))
    }

    /// The stack as the script would see it if all calls ended now, with no variable lent.
    pub fn settled_stack<'a>(&self, scope: &'a Contents) -> Cow<'a, [Value]> {
        let mut stack = Cow::from(&scope.stack);
        if !self.loans.is_empty() {
            let _ = self.loans.clone().give_back(0, stack.to_mut(), &mut Budget::for_viewing());
        }
        stack
    }

    /// The calls in progress, innermost first, each with the values that its parameters have now. In a
    /// deep recursion, only those that a trace can show have their values.
    pub fn calls(&self, scope: &Contents) -> Vec<CallSite> {
        let program = &scope.unit.program;
        let stack = self.settled_stack(scope);
        let call = |(callee, caller): (FramePosition, FramePosition)| {
            let signature = match program.code[caller.instruction] {
                Instruction::Call { procedure, .. } => &program.signatures[&procedure],
                _ => unreachable!("only a call starts a frame"),
            };
            let shown = signature.parameters.len().min(MOST_ARGUMENTS);
            (program.span(caller.instruction), signature, &stack[callee.base..][..shown])
        };
        let calls: Vec<_> = self.positions().zip(self.positions().skip(1)).map(call).collect();
        let runs: Vec<_> =
            calls.chunk_by(|one, other| one.0 == other.0 && are_same(one.2, other.2)).collect();
        let budget = &mut Budget::for_viewing();
        let sites = runs.iter().enumerate().flat_map(|(index, run)| {
            let (span, signature, values) = run[0];
            let site = if Trace::may_show(index, runs.len()) {
                call_site(signature, values, span, budget)
            } else {
                span.into()
            };
            std::iter::repeat_n(site, run.len())
        });
        sites.collect()
    }

    /// The running procedure's variables and their addresses, outermost first. Only code compiled for the
    /// debugger keeps their names.
    pub fn locals<'a>(&self, program: &'a Program) -> impl Iterator<Item = (&'a str, usize)> {
        let FramePosition { instruction, base } = self.position();
        let visible = program.locals.iter().filter(move |local| local.code.contains(&instruction));
        visible.map(move |local| (&*local.name, local.slot.address(base)))
    }
}

/// The call at `span` of a procedure whose parameters have the first of `values`.
pub fn call_site(
    signature: &Signature,
    values: &[Value],
    span: Span,
    budget: &mut Budget,
) -> CallSite {
    let arguments = signature.parameters.iter().zip(values).take(MOST_ARGUMENTS);
    let arguments = arguments.map(|(parameter, value)| {
        let value = value.viewed(budget).literal_start();
        (parameter.name.text.to_string(), clip_to(&value, ARGUMENT_WIDTH))
    });
    CallSite::with_values(span, &signature.name, arguments.collect())
}

/// Whether two calls have equal numbers and the very same lists, which is quick to tell.
fn are_same(one: &[Value], other: &[Value]) -> bool {
    one.iter().zip(other).all(|pair| match pair {
        (Value::Integer(one), Value::Integer(other)) => one == other,
        (Value::Boolean(one), Value::Boolean(other)) => one == other,
        (one, other) => one.is_identical(other),
    })
}

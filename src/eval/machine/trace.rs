//! Looks into a machine that has stopped: its calls, its variables, and the place of a fault.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use super::Machine;
use crate::compile::instruction::Instruction;
use crate::compile::program::{Program, Signature};
use crate::diagnostic::{Advice, CallSite, Problem, Stop, Trace};
use crate::eval::budget::Budget;
use crate::eval::fault::{Blame, Fault};
use crate::eval::messages::RunNote;
use crate::eval::scope::Contents;
use crate::eval::{RunError, Value};
use crate::source::Span;
use crate::text::clip_to;

/// The widest that an argument is shown in a call, and the most that are shown.
const ARGUMENT_WIDTH: usize = 32;
const MOST_ARGUMENTS: usize = 12;

/// More calls in progress than this are likely to be a recursion without an end.
const DEEP_RECURSION: usize = 1_000;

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

    fn position(&self) -> FramePosition {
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

    /// The running procedure's variables and their addresses, outermost first. Only code compiled for the debugger keeps their names.
    pub fn locals<'a>(&self, program: &'a Program) -> impl Iterator<Item = (&'a str, usize)> {
        let FramePosition { instruction, base } = self.position();
        let visible = program.locals.iter().filter(move |local| local.code.contains(&instruction));
        visible.map(move |local| (&*local.name, local.slot.address(base)))
    }

    /// The stop that `fault` becomes once its problems are placed.
    pub fn locate(&self, fault: Fault, scope: &Contents, budget: &mut Budget) -> Stop {
        let (problems, blame) = match fault.into_parts() {
            (Stop::Failed(problems), blame) => (problems, blame),
            (stop, _) => return stop,
        };
        let positions: Vec<_> = self.positions().collect();
        let calls = self.calls(scope);
        let here = self.place(&scope.unit.program);
        let (depth, span) = match blame {
            Blame::Operand(operand) => (
                0,
                scope.unit.program.operand_span(positions[0].instruction, operand).unwrap_or(here),
            ),
            Blame::Caller => (1, calls[0].span),
            Blame::Whole => (0, here),
        };
        let busiest = budget.bulk_work.locate(&scope.unit.program);
        let place = |problem: Problem| {
            let problem = self.with_depth_noted(problem);
            if let Some((label, span)) = bulk_label(&problem).zip(busiest) {
                return problem.unplaced().at(span).labelled(label);
            }
            if seeks_its_loop(&problem)
                && let Some((depth, span)) = runaway_loop(&positions, scope, budget)
            {
                return problem
                    .unplaced()
                    .at(span)
                    .labelled(RunNote::Runaway)
                    .called_from(calls[depth..].to_vec());
            }
            let is_recursion = seeks_its_loop(&problem) && self.is_in_shallow_recursion();
            let problem = if is_recursion {
                problem.advised(Advice::tip(RunNote::Recursion))
            } else {
                problem
            };
            match problem.span() {
                // It lies in a layout of this statement, or in a goal or a file that the statement ran.
                Some(own) => {
                    let statement = (!here.contains(own)).then(|| here.into());
                    problem.called_from(statement.into_iter().chain(calls.clone()))
                }
                None => problem.at(span).called_from(calls[depth..].to_vec()),
            }
        };
        Stop::Failed(problems.into_iter().map(place).collect())
    }

    /// Whether some call is in progress twice over, though not so deep that it seems to have no end.
    fn is_in_shallow_recursion(&self) -> bool {
        let mut seen = FxHashSet::default();
        self.depth() <= DEEP_RECURSION
            && !self.callers.iter().all(|caller| seen.insert(caller.next))
    }

    /// An endless recursion may use up the steps or the memory before it reaches the limit on calls.
    fn with_depth_noted(&self, problem: Problem) -> Problem {
        use RunError::{Steps, Values};
        match problem.cause() {
            Some(Steps { .. } | Values { .. }) if self.depth() > DEEP_RECURSION => {
                problem.advised(Advice::tip(RunNote::DeepCalls { depth: self.depth() }))
            }
            _ => problem,
        }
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

/// What to say at the instruction that did most, if work on whole lists used up the steps and none has
/// been marked yet.
fn bulk_label(problem: &Problem) -> Option<RunNote> {
    match problem.cause().filter(|_| problem.label().is_none())? {
        RunError::CopySteps { .. } => Some(RunNote::Copy),
        RunError::BulkSteps { .. } => Some(RunNote::Bulk),
        _ => None,
    }
}

/// Whether the steps ran out, and no loop in a goal or a file that this code ran has been blamed.
fn seeks_its_loop(problem: &Problem) -> bool {
    matches!(problem.cause(), Some(RunError::Steps { .. })) && problem.label().is_none()
}

/// The innermost running loop that has done most of the work, and the depth of its frame.
fn runaway_loop(
    positions: &[FramePosition],
    scope: &Contents,
    budget: &Budget,
) -> Option<(usize, Span)> {
    let is_near_end =
        |(depth, _): &(usize, _)| (*depth).min(positions.len() - depth) < DEEP_RECURSION;
    positions.iter().enumerate().filter(is_near_end).find_map(|(depth, frame)| {
        // An inner loop is compiled to its end first, so it comes first.
        let around =
            scope.unit.program.loops.iter().filter(|each| each.code.contains(&frame.instruction));
        let mut running = around
            .map_while(|each| Some((&scope.stack[each.clock?.address(frame.base)], each.span)));
        let is_early = |clock: &Value| {
            clock.integer().is_ok_and(|entered| entered as u64 <= budget.steps() / 2)
        };
        running.find(|(clock, _)| is_early(clock)).map(|(_, span)| (depth, span))
    })
}

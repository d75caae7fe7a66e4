//! Finds the place of a fault. For a limit, that is whatever used it up, and not where it was reached.

use rustc_hash::FxHashSet;

use super::Machine;
use super::trace::FramePosition;
use crate::diagnostic::{Advice, CallSite, Problem, Stop};
use crate::eval::budget::Budget;
use crate::eval::fault::{Blame, Fault};
use crate::eval::messages::RunNote;
use crate::eval::scope::Contents;
use crate::eval::{RunError, Value};
use crate::source::Span;

/// More calls in progress than this are likely to be a recursion without an end.
const DEEP_RECURSION: usize = 1_000;

impl Machine {
    /// The stop that `fault` becomes once its problems are placed.
    pub fn locate(&self, fault: Fault, scope: &Contents, budget: &mut Budget) -> Stop {
        let (stop, blame) = fault.into_parts();
        let Stop::Failed(problems) = stop else { return stop };
        let calls = self.calls(scope);
        let busiest = budget.bulk_work.locate(&scope.unit.program);
        let positions: Vec<_> = self.positions().collect();
        let place = |problem: Problem| {
            let runaway = runaway_since(&problem, blame, budget)
                .and_then(|since| runaway_loop(&positions, scope, since));
            let problem = match self.recursion_tip(&problem, runaway.is_some()) {
                Some(tip) => problem.advised(Advice::tip(tip)),
                None => problem,
            };
            match (bulk_label(&problem).zip(busiest), runaway) {
                (Some((label, span)), _) => problem.unplaced().at(span).labelled(label),
                (None, Some((depth, span))) => problem
                    .unplaced()
                    .at(span)
                    .labelled(RunNote::Runaway)
                    .called_from(calls[depth..].to_vec()),
                (None, None) => self.place_here(problem, blame, &calls, scope),
            }
        };
        Stop::Failed(problems.into_iter().map(place).collect())
    }

    /// Places a problem at the last instruction, unless it has a place of its own.
    fn place_here(
        &self,
        problem: Problem,
        blame: Blame,
        calls: &[CallSite],
        scope: &Contents,
    ) -> Problem {
        let program = &scope.unit.program;
        let here = self.place(program);
        if let Some(own) = problem.span() {
            // It lies in a layout of this statement, or in a goal or a file that the statement ran.
            let statement = (!here.contains(own)).then(|| here.into());
            return problem.called_from(statement.into_iter().chain(calls.to_vec()));
        }
        let (depth, span) = match blame {
            Blame::Operand(operand) => {
                (0, program.operand_span(self.position().instruction, operand).unwrap_or(here))
            }
            Blame::Caller => (1, calls[0].span),
            Blame::Whole | Blame::LoopSince(_) => (0, here),
        };
        problem.at(span).called_from(calls[depth..].to_vec())
    }

    /// A recursion may use up the steps or the memory before it reaches the limit on calls.
    fn recursion_tip(&self, problem: &Problem, blames_loop: bool) -> Option<RunNote> {
        use RunError::{BulkSteps, CopySteps, Steps, Values};
        let depth = self.depth();
        match problem.cause()? {
            Steps { .. } | BulkSteps { .. } if depth > DEEP_RECURSION => {
                Some(RunNote::DeepCalls { depth })
            }
            CopySteps { .. } | Values { .. } if depth > DEEP_RECURSION => {
                Some(RunNote::DeepCopies { depth })
            }
            Steps { .. } if problem.label().is_none() && !blames_loop && self.is_recursing() => {
                Some(RunNote::Recursion)
            }
            _ => None,
        }
    }

    /// Whether one place's call is in progress twice over.
    fn is_recursing(&self) -> bool {
        let mut seen = FxHashSet::default();
        !self.callers.iter().all(|caller| seen.insert(caller.next))
    }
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

/// A loop is at fault only if it had begun when this many steps were used. No loop is, if the problem is of
/// another kind, or a loop in a goal or a file that this code ran has been blamed.
fn runaway_since(problem: &Problem, blame: Blame, budget: &Budget) -> Option<u64> {
    match (blame, problem.cause().filter(|_| problem.label().is_none())?) {
        (Blame::LoopSince(since), _) => Some(since),
        (_, RunError::Steps { .. }) => Some(budget.steps() / 2),
        _ => None,
    }
}

/// The innermost loop that has been running `since` so many steps, and the depth of its frame.
fn runaway_loop(
    positions: &[FramePosition],
    scope: &Contents,
    since: u64,
) -> Option<(usize, Span)> {
    let is_near_end =
        |(depth, _): &(usize, _)| (*depth).min(positions.len() - depth) < DEEP_RECURSION;
    positions.iter().enumerate().filter(is_near_end).find_map(|(depth, frame)| {
        // An inner loop is compiled to its end first, so it comes first.
        let around =
            scope.unit.program.loops.iter().filter(|each| each.code.contains(&frame.instruction));
        let mut running = around
            .map_while(|each| Some((&scope.stack[each.clock?.address(frame.base)], each.span)));
        let is_early = |clock: &Value| matches!(*clock, Value::Clock(entered) if entered <= since);
        running.find(|(clock, _)| is_early(clock)).map(|(_, span)| (depth, span))
    })
}

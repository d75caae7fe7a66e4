//! Finds the place of a fault, and the calls that led there.

use super::{Activation, Machine};
use crate::diagnostic::{Problem, Stop};
use crate::eval::budget::Budget;
use crate::eval::fault::{Blame, Fault};
use crate::eval::scope::Contents;
use crate::eval::words::RunNote;
use crate::eval::{RunError, Value};
use crate::source::Span;

impl Machine {
    /// The stop that `fault` becomes once its problems are placed.
    pub fn locate(&self, fault: Fault, scope: &Contents, budget: &Budget) -> Stop {
        let (problems, blame) = match fault.into_parts() {
            (Stop::Failed(problems), blame) => (problems, blame),
            (stop, _) => return stop,
        };
        let active: Vec<&Activation> =
            std::iter::once(&self.current).chain(self.callers.iter().rev()).collect();
        let sites: Vec<Span> =
            active.iter().map(|frame| scope.unit.program.span(frame.next - 1)).collect();
        let (depth, span) = match blame {
            Blame::Operand(operand) => (
                0,
                scope.unit.program.operand_span(self.current.next - 1, operand).unwrap_or(sites[0]),
            ),
            Blame::Caller => (1, sites[1]),
            Blame::Whole => (0, sites[0]),
        };
        let place = |problem: Problem| {
            if seeks_its_loop(&problem)
                && let Some((depth, span)) = runaway_loop(&active, scope, budget)
            {
                return problem
                    .unplaced()
                    .at(span)
                    .labelled(RunNote::Runaway)
                    .called_from(sites[depth + 1..].to_vec());
            }
            match problem.span() {
                // It lies in a layout of this statement, or in a goal or a file that the statement ran.
                Some(own) => {
                    problem.called_from(sites[usize::from(sites[0].contains(own))..].to_vec())
                }
                None => problem.at(span).called_from(sites[depth + 1..].to_vec()),
            }
        };
        Stop::Failed(problems.into_iter().map(place).collect())
    }
}

/// Whether the steps ran out, and no loop in a goal or a file that this code ran has been blamed.
fn seeks_its_loop(problem: &Problem) -> bool {
    matches!(problem.cause(), Some(RunError::Steps { .. })) && !problem.is_labelled()
}

/// The innermost running loop that has done most of the work, and the depth of its frame.
fn runaway_loop(
    active: &[&Activation],
    scope: &Contents,
    budget: &Budget,
) -> Option<(usize, Span)> {
    active.iter().enumerate().find_map(|(depth, frame)| {
        // An inner loop is compiled to its end first, so it comes first.
        let around =
            scope.unit.program.loops.iter().filter(|each| each.code.contains(&(frame.next - 1)));
        let mut running = around
            .map_while(|each| Some((&scope.stack[each.clock?.address(frame.base)], each.span)));
        let is_early = |clock: &Value| {
            clock.integer().is_ok_and(|entered| entered as u64 <= budget.steps() / 2)
        };
        running.find(|(clock, _)| is_early(clock)).map(|(_, span)| (depth, span))
    })
}

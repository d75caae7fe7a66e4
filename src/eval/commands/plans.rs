//! `solve`, `plan`, `hint` and `explain`.

use std::rc::Rc;

use super::Arguments;
use crate::engine::{Board, Puzzle};
use crate::eval::fault::{Fallible, Fault, InOperand};
use crate::eval::{Evaluator, RunError, Stop, Table};
use crate::planner::{self, Effort, PlanError, Task};
use crate::syntax::tree::Role;
use crate::vocabulary::Method;
use crate::wording::{count, number};

/// What asking the planner costs, so that a step limit also ends a loop of plans.
const PLANNING_STEPS: usize = 20_000;

impl Evaluator<'_> {
    /// The table, if its goal is one that can be planned for.
    fn plannable(&mut self, puzzle: Option<Puzzle>) -> Fallible<&mut Table> {
        self.session.plans_made += 1;
        let (table, budget) = self.table_with_budget(puzzle)?;
        budget.spend(PLANNING_STEPS + table.game.board().pieces())?;
        match (table.game.board(), table.game.goal()) {
            _ if table.condition.is_some() => Err(RunError::ConditionGoal.into()),
            (Board::Blocks(_), None) => Err(RunError::NoGoal.into()),
            _ => Ok(table),
        }
    }

    pub(super) fn plan(
        &mut self,
        play: bool,
        puzzle: Option<Puzzle>,
        method: Method,
        arguments: Arguments,
    ) -> Fallible {
        let effort = arguments.integer(Role::Effort)?.map(|found| {
            Effort::new(found)
                .ok_or(RunError::OutOfRange { rule: "effort runs from 0 to 9", found })
        });
        let effort = effort.transpose().in_operand(0)?.unwrap_or_default();
        puzzle.map_or(Ok(()), |puzzle| self.switch_practice(puzzle))?;
        let watch = self.session.watch();
        let table = self.plannable(puzzle)?;
        let plan = planner::plan(Task::of(&table.game, table.allowed), method, effort, &*watch)
            .map_err(plan_fault)?;
        let (length, summary) = (plan.moves.len(), plan.summary());
        if table.limit.is_some_and(|limit| play && table.game.history().len() + length > limit) {
            return Err(RunError::TooManyMoves(table.limit.unwrap_or(0)).into());
        }
        table.game.enqueue(plan.moves.clone());
        table.plan = Some((table.game.history().len(), Rc::new(plan)));
        if play {
            self.step(length)?;
        }
        self.write(&format!("{} {summary}\n", if play { "solved in" } else { "planned" }))
    }

    pub(super) fn hint(&mut self) -> Fallible {
        let text = self.next_hint()?;
        self.write(&text)
    }

    /// The next move of a good plan, and why, as a line.
    pub fn next_hint(&mut self) -> Result<String, Stop> {
        let watch = self.session.watch();
        let table = self.plannable(None)?;
        let hint = table.guide.hint(&table.game, table.allowed, &*watch).map_err(plan_fault)?;
        Ok(hint.map_or_else(
            || "the goal is reached: no move is needed\n".to_owned(),
            |hint| format!("{hint}\n"),
        ))
    }

    pub(super) fn explain(&mut self) -> Fallible {
        let screen = self.host.screen();
        let (_, plan) = self
            .session
            .table
            .as_ref()
            .and_then(|table| table.plan.as_ref())
            .ok_or(RunError::NoPlan)?;
        let mut text =
            screen.wrap(&format!("The plan takes {}. {}", plan.summary(), plan.idea), "");
        for (index, phase) in plan.phases.iter().enumerate() {
            let (first, last, moves) =
                (phase.moves.start + 1, phase.moves.end, count(phase.moves.len(), "move"));
            let place = if first == last {
                number(first)
            } else {
                format!("{} to {}", number(first), number(last))
            };
            text += &format!(
                "\n{} ({moves}: {place})\n",
                screen.bold(&format!("{}. {}", index + 1, phase.title))
            );
            text += &screen.wrap(&phase.words, "   ");
        }
        self.write(&screen.printable(text))
    }
}

fn plan_fault(error: PlanError) -> Fault {
    match error {
        PlanError::Interrupted => Stop::Interrupted.into(),
        error => error.into(),
    }
}

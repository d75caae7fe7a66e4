//! `solve`, `plan`, `hint` and `explain`.

use std::rc::Rc;

use super::Arguments;
use crate::diagnostic::Stop;
use crate::engine::{Board, Puzzle};
use crate::eval::fault::{Fallible, InOperand};
use crate::eval::{Evaluator, RunError, Table};
use crate::host::Event;
use crate::planner::{self, Effort, Task};
use crate::syntax::tree::Role;
use crate::vocabulary::Method;

/// What asking the planner costs, so that a step limit also ends a loop of plans.
const PLANNING_STEPS: usize = 20_000;

impl Evaluator<'_> {
    /// The table, if its goal is one that can be planned for.
    fn plannable(&mut self, puzzle: Option<Puzzle>) -> Fallible<&mut Table> {
        self.session.tally.plans += 1;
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
        let effort = arguments
            .integer(Role::Effort)?
            .map(|found| Effort::new(found).ok_or(RunError::NoSuchEffort { found }));
        let effort = effort.transpose().in_operand(0)?.unwrap_or_default();
        puzzle.map_or(Ok(()), |puzzle| self.switch_practice(puzzle))?;
        let supervisor = self.session.supervisor().clone();
        let table = self.plannable(puzzle)?;
        let task = Task::of(&table.game, table.allowed);
        let plan = Rc::new(planner::plan(task, method, effort, &supervisor).map_err(Stop::from)?);
        let start = table.game.history().len();
        if let Some(limit) = table.limit
            && play
            && start + plan.moves.len() > limit
        {
            return Err(RunError::TooManyMoves { limit }.into());
        }
        table.game.enqueue(plan.moves.clone());
        table.plan = Some((start, Rc::clone(&plan)));
        if !play {
            return self.emit(Event::Planned(&plan));
        }
        self.step(plan.moves.len())?;
        self.emit(Event::Solved(&plan))
    }

    /// Shows the next move of a good plan.
    pub fn hint(&mut self) -> Result<(), Stop> {
        let supervisor = self.session.supervisor().clone();
        let table = self.plannable(None)?;
        let hint = table.guide.hint(&table.game, table.allowed, &supervisor)?;
        Ok(self.emit(Event::Hint(hint.as_ref()))?)
    }

    pub(super) fn explain(&mut self) -> Fallible {
        let last = self.session.table.as_ref().and_then(|table| table.plan.clone());
        let (_, plan) = last.ok_or(RunError::NoPlan)?;
        self.emit(Event::Explanation(&plan))
    }
}

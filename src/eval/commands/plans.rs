//! `solve`, `plan`, `hint` and `explain`.

use std::rc::Rc;

use super::Arguments;
use crate::diagnostic::{Advice, Locate, Problem, Stop};
use crate::engine::Puzzle;
use crate::eval::fault::{Fallible, InOperand};
use crate::eval::game_state::LastPlan;
use crate::eval::messages::{Effect, RunNote};
use crate::eval::{Evaluator, GameState, Permissions, RunError};
use crate::host::Event;
use crate::limits;
use crate::planner::{self, Effort, Plan, PlanError, PlanFailure, Task};
use crate::syntax::tree::Role;
use crate::vocabulary::Method;

/// What asking the planner costs, so that a step limit also ends a loop of plans.
const PLANNING_STEPS: usize = 20_000;

impl Evaluator<'_> {
    /// The game state, if its goal is one that can be planned for.
    fn plannable(&mut self, puzzle: Option<Puzzle>) -> Fallible<&mut GameState> {
        self.session.counters.plans += 1;
        let (state, budget) = self.state_with_budget(puzzle)?;
        budget.spend(PLANNING_STEPS + state.game.board().pieces())?;
        if state.condition.is_some() {
            return Err(RunError::ConditionGoal.into());
        }
        if !state.rules.is_empty() {
            return Err(RunError::RuledPlan.into());
        }
        if state.game.goal().is_none() && !state.game.board().puzzle().has_own_goal() {
            return Err(RunError::no_goal(state.game.board().puzzle()).into());
        }
        Ok(state)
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
        self.plannable(puzzle)?;
        // This plan replaces them anyway.
        if self.session.budget.free() < limits::PLANNER_BYTES {
            self.state()?.forget_plans();
        }
        let plan = self.ask_planner(method, effort)?.map_err(Problem::new)?;
        let (state, budget) = self.state_with_budget(None)?;
        budget.require_free(2 * size_of_val(plan.moves.as_slice()))?;
        let start = state.game.history().len();
        if let Some(limit) = state.limit
            && play
            && start + plan.moves.len() > limit
        {
            return Err(RunError::TooManyMoves { limit }.into());
        }
        state.game.enqueue_plan(&plan.moves);
        state.plan = Some(LastPlan {
            plan: Rc::clone(&plan),
            board: Rc::new(state.game.board().clone()),
            start,
        });
        if !play {
            return self.emit(Event::Planned(&plan));
        }
        self.step(plan.moves.len())?;
        self.emit(Event::Solved(&plan))
    }

    /// A plan from where the board stands, or why there is none.
    fn ask_planner(
        &mut self,
        method: Method,
        effort: Effort,
    ) -> Fallible<Result<Rc<Plan>, PlanError>> {
        if let Some(known) = self.session.planner_cache.plans.recall() {
            return Ok(known);
        }
        self.session.count_memory();
        self.session.budget.require_free(limits::PLANNER_BYTES)?;
        let supervisor = self.session.supervisor().clone();
        let state = self.state()?;
        let outcome = match planner::plan(
            Task::of(&state.game, state.allowed),
            method,
            effort,
            &supervisor,
        ) {
            Ok(plan) => Ok(Rc::new(plan)),
            Err(PlanFailure::Failed(error)) => Err(error),
            Err(PlanFailure::Interrupted) => return Err(Stop::Interrupted.into()),
        };
        self.session.planner_cache.plans.note(&outcome);
        Ok(outcome)
    }

    /// Pays for a question about the goal. It changes nothing, so a par may ask it too.
    fn prepare_question(&mut self) -> Fallible {
        if self.session.permissions != Permissions::Goal {
            self.session.permissions.check(Effect::Plan)?;
        }
        self.session.counters.questions += 1;
        // Practice blocks would have no goal to ask about.
        let puzzle = self.session.state.is_none().then_some(Puzzle::Balls);
        self.plannable(puzzle).map(drop)
    }

    /// `solvable()`. Any plan will do, so the least effort is tried first.
    pub(in crate::eval) fn is_solvable(&mut self) -> Fallible<bool> {
        self.prepare_question()?;
        let mut outcome = self.ask_planner(Method::Best, Effort::LEAST)?;
        if let Err(PlanError::NoneFound { .. }) = outcome {
            outcome = self.ask_planner(Method::Best, Effort::DEFAULT)?;
        }
        match outcome {
            Ok(_) | Err(PlanError::TooLong { .. }) => Ok(true),
            Err(PlanError::Unreachable { .. }) => Ok(false),
            Err(error) => Err(error.into()),
        }
    }

    /// `shortest()`.
    pub(in crate::eval) fn shortest(&mut self) -> Fallible<i64> {
        self.prepare_question()?;
        match self.ask_planner(Method::Shortest, Effort::DEFAULT)? {
            Ok(plan) => Ok(plan.moves.len() as i64),
            Err(PlanError::TooLong { moves }) => {
                Ok(i64::try_from(moves).map_err(|_| RunError::Overflow)?)
            }
            Err(error @ PlanError::NotProven { .. }) => {
                Err(error.advised(Advice::tip(RunNote::Unproven)).into())
            }
            Err(error) => Err(error.into()),
        }
    }

    /// Shows the next move of a good plan.
    pub fn hint(&mut self) -> Result<(), Stop> {
        let supervisor = self.session.supervisor().clone();
        let known = self.session.planner_cache.hinters.recall();
        let is_new = known.is_none();
        self.plannable(None)?;
        let (state, budget) = self.state_with_budget(None)?;
        let mut hinter = known.unwrap_or_else(|| state.hinter.clone());
        if !hinter.knows_way(&state.game) {
            // Finding a plan goes over the history, and keeps a copy of it.
            budget.require_free(limits::PLANNER_BYTES + 3 * state.game.history_bytes())?;
        }
        let hint = hinter.hint(&state.game, state.allowed, &supervisor)?;
        state.hinter = hinter.clone();
        if is_new {
            self.session.planner_cache.hinters.note(&hinter);
        }
        Ok(self.emit(Event::Hint(hint.as_ref()))?)
    }

    pub(super) fn explain(&mut self) -> Fallible {
        let last = self.session.state.as_ref().and_then(|state| state.plan.clone());
        self.emit(Event::Explanation(&last.ok_or(RunError::NoPlan)?.plan))
    }
}

//! `solve`, `plan`, `hint` and `explain`.

use std::rc::Rc;

use super::Arguments;
use crate::diagnostic::{Advice, Locate, Problem, Stop};
use crate::engine::Game;
use crate::engine::Puzzle;
use crate::eval::fault::{Fallible, InOperand};
use crate::eval::game_space::GameSpace;
use crate::eval::leniency::Leniency;
use crate::eval::messages::{Effect, RunNote};
use crate::eval::{Evaluator, GameState, Permissions, RunError};
use crate::host::Event;
use crate::limits;
use crate::planner::{self, Effort, Hinter, Plan, PlanError, PlanFailure, Task, general};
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
        state.require_plannable()?;
        if !state.has_stated_goal() && !state.game.board().has_own_goal() {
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
        state.adopt(Rc::clone(&plan));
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
        let outcome = match self.find_plan(None, method, effort) {
            Ok(plan) => Ok(Rc::new(plan)),
            Err(PlanFailure::Failed(error)) => Err(error),
            Err(failure) => return Err(Stop::from(failure).into()),
        };
        self.session.planner_cache.plans.note(&outcome);
        Ok(outcome)
    }

    /// A plan from where the board stands, or else from an `earlier` position of its game. Its goal and
    /// rules must be [plannable](GameState::require_plannable).
    pub fn find_plan(
        &mut self,
        earlier: Option<&Game>,
        method: Method,
        effort: Effort,
    ) -> Result<Plan, PlanFailure> {
        let supervisor = self.session.supervisor().clone();
        let state = self.state().map_err(Stop::from)?;
        let (game, forms) = (earlier.unwrap_or(&state.game), state.restrictions.allowed.forms());
        if !state.needs_search() {
            return planner::plan(Task::of(game, forms), method, effort, &supervisor);
        }
        let relaxed = state.has_tuned_planner().then(|| game.continued());
        let relaxed = relaxed.as_ref().map(|game| Task::of(game, forms));
        let copy = state.for_trying(game.continued());
        general::plan(&mut GameSpace::new(self, copy), relaxed, method, effort, &supervisor)
    }

    /// Pays for a question about the goal. It changes nothing, so a par may ask it too.
    fn prepare_question(&mut self) -> Fallible {
        if self.session.permissions != Permissions::Goal {
            self.session.permissions.check(Effect::Plan)?;
        }
        // Practice blocks would have no goal to ask about.
        let puzzle = self.session.state.is_none().then_some(Puzzle::Balls);
        self.plannable(puzzle).map(drop)
    }

    /// `solvable()`. Any plan will do, so the least effort is tried first.
    pub(in crate::eval) fn is_solvable(&mut self) -> Fallible<bool> {
        self.prepare_question()?;
        let outcome = match self.ask_planner(Method::Best, Effort::LEAST)? {
            Err(PlanError::NoneFound { .. }) => self.ask_planner(Method::Best, Effort::DEFAULT)?,
            Err(PlanError::SearchGaveUp { .. }) => {
                self.ask_planner(Method::Shortest, Effort::DEFAULT)?
            }
            outcome => outcome,
        };
        match outcome {
            Ok(_) | Err(PlanError::TooLong { .. } | PlanError::NotProven { .. }) => Ok(true),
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
        self.plannable(None)?;
        if self.muted(|evaluator| evaluator.meets_goal(Leniency::Values))? {
            return Ok(self.emit(Event::Hint(None))?);
        }
        let hinter = match self.session.planner_cache.hinters.recall() {
            Some(known) => known,
            None => self.hinter().inspect(|new| self.session.planner_cache.hinters.note(new))?,
        };
        let state = self.state()?;
        let hint = hinter.hint(&state.game);
        state.hinter = hinter;
        Ok(self.emit(Event::Hint(hint.as_ref()))?)
    }

    /// A hinter that knows the way from where the board stands.
    fn hinter(&mut self) -> Result<Hinter, Stop> {
        let is_script = self.session.permissions == Permissions::Script;
        let (state, budget) = self.state_with_budget(None)?;
        // A script may have changed a variable that its condition reads.
        if state.hinter.knows_way(&state.game) && !(is_script && state.condition.is_some()) {
            return Ok(state.hinter.clone());
        }
        // Finding a plan goes over the history, and keeps copies of it.
        budget.require_free(limits::PLANNER_BYTES + 4 * state.game.history_bytes())?;
        let (game, interrupt) = (state.game.clone(), budget.supervisor.interrupt.clone());
        let plan_for = &mut |game: &Game, effort| self.find_plan(Some(game), Method::Best, effort);
        Ok(Hinter::find_way(&game, plan_for, &interrupt)?)
    }

    pub(super) fn explain(&mut self) -> Fallible {
        let last = self.session.state.as_ref().and_then(|state| state.plan.clone());
        self.emit(Event::Explanation(&last.ok_or(RunError::NoPlan)?.plan))
    }
}

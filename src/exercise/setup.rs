//! Runs an exercise's setup to make one case. A case depends only on the seed, the title and its number.

use std::rc::Rc;

use super::built_in::{COLOURS, MESSAGES};
use super::case::{Case, CaseSpec};
use super::worksheet::StreamOwner;
use super::{ExerciseError, Worksheet};
use crate::compile::{CompiledExercise, Located, Setup};
use crate::diagnostic::{Locate, Problem, Stop};
use crate::eval::{GameState, Leniency, Restrictions, Value};
use crate::host::Host;
use crate::limits::Quota;
use crate::text::clip;

/// How often a repeated setup is drawn, at most, to find a start that is not at its goal.
const DRAWS: usize = 100;

/// This many moves of any kind fit in an answer's usual history.
pub const USUAL_MOVES: usize = 2_000_000;

impl Worksheet {
    pub(super) fn start_afresh(&mut self) {
        self.as_author(&self.globals.clone());
        self.session.set_state(None);
    }

    pub(super) fn make_case(
        &mut self,
        index: usize,
        setup: usize,
        number: usize,
        host: &mut dyn Host,
    ) -> Result<Case, Stop> {
        let exercise = &Rc::clone(&self.exercises[index]);
        let brief = Rc::clone(&self.briefs[index]);
        self.session.set_random(self.stream(exercise, number, StreamOwner::Setup));
        let plans_made = self.session.plans_made();
        let (mut state, starts_solved) = self.draw_start(exercise, setup, host)?;
        let uses_planner = self.session.plans_made() > plans_made;
        let limit = self.number(exercise.limit, 0, host)?.map(as_count);
        if let Some(state) = &mut state {
            state.limit = limit;
            if brief.is_from_course {
                state.glossary = MESSAGES;
                state.game.translate_labels(COLOURS);
            }
        }
        let given = self.given(exercise)?;
        let par = self.number(exercise.par, 0, host)?.map(as_count);
        let steps = self.number(exercise.steps, 1, host)?.unwrap_or(Quota::ANSWER.steps);
        let statements = self.number(exercise.statements, 1, host)?.map(as_count);
        let reads_output = exercise.reads_output;
        let spec = CaseSpec { number, par, limit, statements, reads_output, steps, setup };
        Ok(Case {
            exercise: Rc::clone(exercise),
            brief,
            state,
            given,
            spec,
            starts_solved,
            uses_planner,
            globals: self.scope.globals(),
        })
    }

    /// A start, and whether it is at its goal.
    fn draw_start(
        &mut self,
        exercise: &CompiledExercise,
        setup: usize,
        host: &mut dyn Host,
    ) -> Result<(Option<GameState>, bool), Stop> {
        let setup = &exercise.setups[setup];
        let leniency =
            if exercise.solution.is_some() { Leniency::Places } else { Leniency::Values };
        let mut draws = if setup.times.is_some() { DRAWS } else { 1 };
        loop {
            let state = self.set_up(exercise, setup, host)?;
            let is_solved = state.as_ref().is_some_and(GameState::has_goal)
                && self.session.with(host).meets_goal(leniency)?;
            draws -= 1;
            if !is_solved || draws == 0 {
                return Ok((state, is_solved));
            }
        }
    }

    /// Runs a setup, and the goal field if the setup leaves none. Their moves do not count.
    fn set_up(
        &mut self,
        exercise: &CompiledExercise,
        &Setup { body, is_hidden, .. }: &Setup,
        host: &mut dyn Host,
    ) -> Result<Option<GameState>, Stop> {
        let no_board = || ExerciseError::NoBoard.at(body.span);
        self.start_afresh();
        let rules = exercise.rules.iter().map(|rule| rule.claim);
        let restrictions = Restrictions::new(exercise.allowed.clone(), rules, &self.scope);
        self.session
            .with(host)
            .setting_up_for(restrictions.clone())
            .call(&self.scope, body.code)?;
        if self.session.state().is_none() && exercise.is_board_optional() {
            return Ok(None);
        }
        let state = self.session.state().filter(|state| state.is_set_up()).ok_or_else(no_board)?;
        let has_own_goal = state.has_stated_goal();
        if !has_own_goal && let Some(goal) = exercise.goal {
            self.session.with(host).call(&self.scope, goal.code)?;
        }
        let mut start = self.session.state().ok_or_else(no_board)?.continued();
        start.restrictions = restrictions;
        start.keeps_own_goal = !exercise.asks_for_procedures() && !exercise.has_tested_goal;
        if !start.keeps_own_goal {
            start.game.set_outside_goal();
        }
        start.hides_goal = is_hidden && has_own_goal;
        if !start.has_goal() && !exercise.asks_for_procedures() && exercise.tests.is_empty() {
            return Err(ExerciseError::NoGoal.at(body.span).into());
        }
        self.session.set_state(Some(start.clone()));
        Ok(Some(start))
    }

    fn given(&self, exercise: &CompiledExercise) -> Result<Vec<(Box<str>, Value)>, Problem> {
        let variables = exercise.given.iter().map(|(name, slot)| match self.scope.get(*slot) {
            Some(value) => Ok((name.text.clone(), value)),
            None => Err(ExerciseError::NotDeclared { name: clip(&name.text) }.at(name.span)),
        });
        variables.collect()
    }

    /// The value of a numeric field.
    pub(super) fn number(
        &mut self,
        field: Option<Located>,
        least: u64,
        host: &mut dyn Host,
    ) -> Result<Option<u64>, Stop> {
        let Some(Located { code, span }) = field else { return Ok(None) };
        let value = self.session.with(host).evaluate_read_only(&self.scope, code, Vec::new())?;
        let found = value.integer().map_err(|error| error.at(span))?;
        let number = u64::try_from(found).ok().filter(|&number| number >= least);
        Ok(Some(number.ok_or_else(|| ExerciseError::TooSmall { least, found }.at(span))?))
    }
}

/// No history is as long as the largest `usize`, so a larger number means the same.
pub fn as_count(number: u64) -> usize {
    usize::try_from(number).unwrap_or(usize::MAX)
}

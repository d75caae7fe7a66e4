//! Makes an exercise's cases from its setups.

use std::rc::Rc;

use super::sheet::Party;
use super::{ExerciseError, Sheet};
use crate::diagnostic::Locate;
use crate::engine::Puzzle;
use crate::eval::{CompiledExercise, Globals, Host, Located, Scope, Stop, Table, Value};
use crate::limits::{self, Allowance};
use crate::wording::clip;

/// How often a repeated setup is drawn, at most, to find a start that is not at its goal.
const DRAWS: usize = 100;

/// One start of an exercise, with its goal and its terms.
#[derive(Clone)]
pub struct Case {
    /// Its exercise.
    pub exercise: Rc<CompiledExercise>,
    /// Its number, from 1.
    pub number: usize,
    /// The board, the goal and the limit.
    pub table: Table,
    /// The variables that an answer may read.
    pub given: Vec<(Box<str>, Value)>,
    /// The most moves that earn the star.
    pub par: Option<usize>,
    /// Which of the exercise's setups made it.
    pub(super) setup: usize,
    /// The work that an answer may do.
    pub steps: u64,
    pub(super) starts_solved: bool,
    pub(super) uses_planner: bool,
    /// The author's variables after the setup.
    pub(super) globals: Globals,
}

impl Case {
    /// Gives `scope` its own copies of the given variables.
    pub fn give(&self, scope: &Scope) {
        self.given.iter().for_each(|(name, value)| scope.set(name, value.clone()));
    }
}

impl Sheet {
    /// Every case of an exercise. A par that the solution decides is not filled in.
    pub(super) fn cases(
        &mut self,
        exercise: &Rc<CompiledExercise>,
        host: &mut dyn Host,
    ) -> Result<Vec<Case>, Stop> {
        let mut cases = Vec::new();
        for (index, setup) in exercise.setups.iter().enumerate() {
            self.start_afresh();
            self.session.random = self.stream(exercise, 0, Party::Setup);
            let times = self.number(setup.times, 1, host)?.unwrap_or(1);
            if cases.len() + times > limits::CASES {
                return Err(ExerciseError::TooManyCases.at(setup.body.span).into());
            }
            for _ in 0..times {
                cases.push(self.case(exercise, index, cases.len() + 1, host)?);
            }
        }
        Ok(cases)
    }

    fn start_afresh(&mut self) {
        self.as_author(&self.globals.clone());
        self.session.table = None;
    }

    fn case(
        &mut self,
        exercise: &Rc<CompiledExercise>,
        setup: usize,
        number: usize,
        host: &mut dyn Host,
    ) -> Result<Case, Stop> {
        self.session.random = self.stream(exercise, number, Party::Setup);
        let (plans_made, mut draws) = (
            self.session.plans_made,
            if exercise.setups[setup].times.is_some() { DRAWS } else { 1 },
        );
        let (mut table, starts_solved) = loop {
            let table = self.set_up(exercise, exercise.setups[setup].body, host)?;
            let is_solved = self.meets_goal(host)?;
            draws -= 1;
            if !is_solved || draws == 0 {
                break (table, is_solved);
            }
        };
        (table.limit, table.allowed) = (self.number(exercise.limit, 0, host)?, exercise.allowed);
        let given = exercise.given(&self.scope).map(|(name, value)| {
            value
                .map(|value| (name.text.clone(), value))
                .ok_or_else(|| ExerciseError::NotDeclared(clip(&name.text)).at(name.span))
        });
        Ok(Case {
            given: given.collect::<Result<_, _>>()?,
            exercise: Rc::clone(exercise),
            number,
            table,
            par: self.number(exercise.par, 0, host)?,
            setup,
            steps: self
                .number(exercise.steps, 1, host)?
                .map_or(Allowance::ANSWER.steps, |steps| steps as u64),
            starts_solved,
            uses_planner: self.session.plans_made > plans_made,
            globals: self.scope.globals(),
        })
    }

    /// Runs a setup, and the goal field if the setup leaves none. Their moves do not count.
    fn set_up(
        &mut self,
        exercise: &CompiledExercise,
        setup: Located,
        host: &mut dyn Host,
    ) -> Result<Table, Stop> {
        self.start_afresh();
        self.run(setup, host)?;
        let table = self
            .session
            .table
            .as_ref()
            .filter(|table| table.is_set_up())
            .ok_or_else(|| ExerciseError::NoBoard.at(setup.span))?;
        match exercise.goal {
            _ if table.has_stated_goal() => {}
            Some(goal) => self.run(goal, host)?,
            None if table.game.board().puzzle() == Puzzle::Blocks => {
                return Err(ExerciseError::NoGoal.at(setup.span).into());
            }
            None => {}
        }
        self.session.table = self.session.table.as_ref().map(Table::continued);
        Ok(self.session.table.clone().ok_or_else(|| ExerciseError::NoBoard.at(setup.span))?)
    }

    fn run(&mut self, field: Located, host: &mut dyn Host) -> Result<(), Stop> {
        match self.session.with(host).call(&self.scope, field.code, Vec::new()) {
            Ok(_) | Err(Stop::Quit) => Ok(()),
            Err(stop) => Err(stop),
        }
    }

    /// Whether the goal holds. One that cannot be worked out here, like `top(3) == 1` while peg 3 is
    /// empty, does not.
    pub fn meets_goal(&mut self, host: &mut dyn Host) -> Result<bool, Stop> {
        match self.session.with(host).reached_goal() {
            Err(Stop::Failed(problems))
                if problems.iter().all(|problem| problem.code() == "piles::run::empty") =>
            {
                Ok(false)
            }
            outcome => outcome,
        }
    }

    /// The value of a numeric field.
    fn number(
        &mut self,
        field: Option<Located>,
        least: usize,
        host: &mut dyn Host,
    ) -> Result<Option<usize>, Stop> {
        let Some(Located { code, span }) = field else { return Ok(None) };
        let found = self
            .session
            .with(host)
            .consult(&self.scope, code, Vec::new())?
            .integer()
            .map_err(|error| error.at(span))?;
        let number = usize::try_from(found).ok().filter(|&number| number >= least);
        Ok(Some(number.ok_or_else(|| ExerciseError::TooSmall { least, found }.at(span))?))
    }
}

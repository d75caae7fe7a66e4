//! Runs an answer or a solution on one case, and judges where it leaves the board.

use std::io;

use super::sheet::Party;
use super::{Case, ExerciseError, Sheet};
use crate::diagnostic::{Problem, Report};
use crate::eval::{Evaluator, Host, Permissions, Stop};
use crate::limits::Allowance;
use crate::screen::Screen;

/// A host with no files, which keeps what is printed.
pub struct Recorder {
    pub printed: String,
    screen: Screen,
}

impl Recorder {
    /// Pictures in errors are drawn for `screen`.
    pub fn new(screen: Screen) -> Self {
        Self { printed: String::new(), screen }
    }
}

impl Host for Recorder {
    fn write(&mut self, text: &str) -> io::Result<()> {
        self.printed.push_str(text);
        Ok(())
    }

    fn error_screen(&self) -> Screen {
        self.screen
    }
}

impl Sheet {
    /// Puts a case on the table, for someone with these permissions.
    pub fn begin(&mut self, case: &Case, permissions: Permissions) {
        self.as_author(&case.globals);
        self.session.table = Some(case.table.clone());
        self.session.random = self.stream(&case.exercise, case.number, Party::Answer);
        self.session.permissions = permissions;
        self.session.allow(match permissions {
            Permissions::Player => Allowance::SCRIPT,
            _ => Allowance { steps: case.steps, ..Allowance::ANSWER },
        });
    }

    /// The moves that `code` takes to pass a case.
    pub(super) fn attempt<Output>(
        &mut self,
        case: &Case,
        permissions: Permissions,
        host: &mut Recorder,
        code: impl FnOnce(&mut Evaluator) -> Result<Output, Stop>,
    ) -> Result<usize, Stop> {
        self.begin(case, permissions);
        match code(&mut self.session.with(host)) {
            Ok(_) | Err(Stop::Quit) => {}
            Err(stop) => return Err(stop),
        }
        self.as_author(&case.globals);
        // What the goal prints is not the answer's to see.
        let host = &mut Recorder::new(host.screen);
        let mut evaluator = self.session.with(host);
        match evaluator
            .reached_goal()
            .and_then(|reached| (!reached).then(|| evaluator.describe_miss()).transpose())
        {
            Ok(None) => {
                Ok(self.session.table.as_ref().map_or(0, |table| table.game.history().len()))
            }
            Ok(Some((reason, picture))) => {
                Err(Problem::new(ExerciseError::MissedGoal(reason)).with_picture(picture).into())
            }
            Err(Stop::Failed(problems)) => {
                let reasons = problems
                    .into_iter()
                    .map(|problem| Report::new(problem.unplaced(), &self.session.sources).message);
                Err(Problem::new(ExerciseError::MissedGoal(reasons.collect())).into())
            }
            Err(stop) => Err(stop),
        }
    }

    /// The moves that the solution takes on a case, if there is a solution.
    pub(super) fn solve(&mut self, case: &Case, screen: Screen) -> Result<Option<usize>, Stop> {
        let (Some(solution), scope) = (case.exercise.solution, self.scope.clone()) else {
            return Ok(None);
        };
        let run = |evaluator: &mut Evaluator| evaluator.call(&scope, solution.code, Vec::new());
        match self.attempt(case, Permissions::Solution, &mut Recorder::new(screen), run) {
            Err(Stop::Failed(problems)) => {
                let label =
                    format!("the solution fails case {} of seed {}", case.number, self.seed);
                let place = |problem: Problem| {
                    if problem.span().is_some() { problem } else { problem.at(solution.span) }
                };
                Err(Stop::Failed(
                    problems.into_iter().map(|problem| place(problem).labelled(&label)).collect(),
                ))
            }
            outcome => outcome.map(Some),
        }
    }
}

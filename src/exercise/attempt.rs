//! Runs an answer or a solution on one case, and judges how it does.

use std::io;

use super::error::{CaseLabel, GoalFailure};
use super::sheet::Party;
use super::{Case, Contender, ExerciseError, Output, Sheet};
use crate::diagnostic::{Picture, Problem, Report, Stop};
use crate::eval::{
    Evaluator, Examination, Explanation, Permissions, RunError, Session, Table, Trial, TrialError,
};
use crate::host::{Event, Host, Nowhere, Remark};
use crate::limits::Allowance;
use crate::text::{Message, Series};

/// A host with no files, which keeps what is shown.
#[derive(Default)]
pub struct Recorder {
    pub output: Output,
    /// The first of each kind of slip that did no harm: a top-level statement that failed, or too much output.
    pub warnings: Vec<Report>,
    /// Whether a hidden test began.
    pub has_met_hidden_test: bool,
    /// The last call that a test made.
    pub last_call: Option<Message>,
}

impl Host for Recorder {
    fn emit(&mut self, event: Event) -> io::Result<usize> {
        self.output.push(event);
        Ok(event.size())
    }

    fn remark(&mut self, remark: Remark) {
        let Remark::Report(report) = remark else { return };
        let is_slip = matches!(report.cause(), Some(TrialError::PassedOver { .. }))
            || matches!(report.cause(), Some(RunError::OutputDropped { .. }));
        if is_slip && self.warnings.iter().all(|known| known.code() != report.code()) {
            self.warnings.push(report.clone());
        }
    }
}

impl Sheet {
    /// Puts a case on the table, for someone with these permissions and this allowance.
    pub fn begin(&mut self, case: &Case, permissions: Permissions, allowance: Allowance) {
        self.as_author(&case.globals);
        self.session.lay(case.table.clone());
        self.session.draw_from(self.stream(&case.exercise, case.terms.number, Party::Answer));
        self.session.hand_to(permissions, allowance);
    }

    /// Lets a case's goal see its own setup's variables again, after another case has been tried.
    pub fn return_to(&mut self, case: &Case) {
        self.scope.restore(&case.globals);
    }

    /// What a case does with `contender` once its top level has ended.
    pub fn examination(&self, case: &Case, contender: &Contender) -> Examination {
        Examination {
            scope: self.scope.clone(),
            globals: case.globals.clone(),
            tests: case.exercise.tests.clone(),
            random: self.stream(&case.exercise, case.terms.number, Party::Test),
            procedures: contender.procedures.clone(),
            graded: contender.graded.clone(),
        }
    }

    /// The moves that `contender` takes to pass the case that has begun.
    pub(super) fn attempt(
        &mut self,
        contender: &Contender,
        examination: Examination,
        recorder: &mut Recorder,
    ) -> Result<usize, Stop> {
        let mut trial = Trial::start(
            &contender.scope,
            &contender.routine,
            Some(examination),
            &mut self.session,
        );
        let outcome = trial.complete(&mut self.session.with(recorder));
        recorder.has_met_hidden_test = trial.has_met_hidden_test();
        recorder.last_call = trial.last_call();
        drop(trial);
        outcome?;
        self.session.hand_to(Permissions::Script, Allowance::AUTHOR);
        verdict(&mut self.session, recorder.last_call.clone())?;
        Ok(self.session.moves().len())
    }

    /// The moves that the solution takes on a case, if there is a solution.
    pub(super) fn solve(&mut self, case: &Case) -> Result<Option<usize>, Stop> {
        let Some(solution) = &case.exercise.solution else { return Ok(None) };
        let label = CaseLabel::SolutionFails { case: case.terms.number, seed: self.seed };
        let blame = |problem: Problem| {
            let span = problem.span().unwrap_or(solution.span);
            problem.at(span).labelled(label.clone())
        };
        let scope = self
            .understudy
            .get_or_insert_with(|| self.scope.fork(case.globals.count(), Vec::new()));
        scope.restore(&case.globals);
        let contender =
            Contender::new(scope, &solution.routine, &case.exercise.asked).map_err(blame)?;
        let contender = Contender { statements: solution.size(), ..contender };
        case.terms.require_short(&contender).map_err(blame)?;
        // Its length is not known yet, and may become the par that gives answers their room.
        let allowance = Allowance { history_bytes: usize::MAX, ..case.terms.allowance() };
        self.begin(case, Permissions::Solution, allowance);
        let outcome =
            self.attempt(&contender, self.examination(case, &contender), &mut Recorder::default());
        outcome.map(Some).map_err(|stop| stop.map_problems(blame))
    }
}

/// Fails with how the board misses its goal, if it does. `last_call` is the last that a test made.
/// The session must be the author's.
pub fn verdict(session: &mut Session, last_call: Option<Message>) -> Result<(), Stop> {
    if !session.table().is_some_and(Table::has_goal) {
        return Ok(());
    }
    let failure = last_call.map_or(GoalFailure::Plain, |call| GoalFailure::AfterCall { call });
    let missed = |explanation: Explanation| {
        let cause = ExerciseError::MissedGoal { reason: explanation.sentence(failure) };
        Problem::new(cause).with_authors_message(explanation.message)
    };
    // What the goal prints is not an answer's to see.
    match miss(&mut session.with(&mut Nowhere)) {
        Ok(None) => Ok(()),
        Ok(Some((explanation, picture))) => Err(missed(explanation).with_picture(picture).into()),
        Err(Stop::Failed(problems)) => {
            Err(missed(Explanation::of(Series::sentences(problems))).into())
        }
        Err(stop) => Err(stop),
    }
}

fn miss(evaluator: &mut Evaluator) -> Result<Option<(Explanation, Picture)>, Stop> {
    if evaluator.reached_goal()? { Ok(None) } else { evaluator.describe_miss().map(Some) }
}

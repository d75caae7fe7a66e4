//! Runs an answer or a solution on one case, and judges where it leaves the board.

use std::io;

use super::error::CaseLabel;
use super::sheet::Party;
use super::{Case, ExerciseError, Sheet};
use crate::diagnostic::{Problem, Stop};
use crate::eval::{Ending, Evaluator, Permissions, Session};
use crate::host::{Event, Host, Nowhere, Scribe};
use crate::limits::Allowance;
use crate::text::{Language, Message, Sentence, Series};

/// A host with no files, which keeps what is shown.
pub struct Recorder {
    pub printed: Sentence<String>,
    scribe: Scribe,
}

impl Host for Recorder {
    fn emit(&mut self, event: Event) -> io::Result<usize> {
        let english = (self.scribe)(event, Language::English);
        self.printed.en += &english;
        self.printed.zh += &(self.scribe)(event, Language::Chinese);
        // The output limit always counts the English, so that no grade depends on the language.
        Ok(english.len())
    }
}

impl Sheet {
    pub(super) fn recorder(&self) -> Recorder {
        Recorder { printed: Sentence::default(), scribe: self.scribe }
    }

    /// Puts a case on the table, for someone with these permissions and this allowance.
    pub fn begin(&mut self, case: &Case, permissions: Permissions, allowance: Allowance) {
        self.as_author(&case.globals);
        self.session.lay(Some(case.table.clone()));
        self.session.draw_from(self.stream(&case.exercise, case.terms.number, Party::Answer));
        self.session.hand_to(permissions, allowance);
    }

    /// Lets a case's goal see its own setup's variables again, after another case has been tried.
    pub fn return_to(&mut self, case: &Case) {
        self.scope.restore(&case.globals);
    }

    /// The moves that `code` takes to pass the case that has begun.
    pub(super) fn attempt(
        &mut self,
        case: &Case,
        recorder: &mut Recorder,
        code: impl FnOnce(&mut Evaluator) -> Result<Ending, Stop>,
    ) -> Result<usize, Stop> {
        code(&mut self.session.with(recorder))?;
        self.as_author(&case.globals);
        verdict(&mut self.session)?;
        Ok(self.session.moves().len())
    }

    /// The moves that the solution takes on a case, if there is a solution.
    pub(super) fn solve(&mut self, case: &Case) -> Result<Option<usize>, Stop> {
        let Some(solution) = case.exercise.solution else { return Ok(None) };
        let scope = self.scope.clone();
        let number = case.terms.number;
        // Its length is not known yet, and may become the par that gives answers their room.
        let allowance = Allowance { history_bytes: usize::MAX, ..case.terms.allowance() };
        self.begin(case, Permissions::Solution, allowance);
        match self
            .attempt(case, &mut self.recorder(), |evaluator| evaluator.call(&scope, solution.code))
        {
            Err(Stop::Failed(problems)) => {
                let blame = |problem: Problem| {
                    let span = problem.span().unwrap_or(solution.span);
                    problem
                        .at(span)
                        .labelled(CaseLabel::SolutionFails { case: number, seed: self.seed })
                };
                Err(Stop::Failed(problems.into_iter().map(blame).collect()))
            }
            outcome => outcome.map(Some),
        }
    }
}

/// Fails with how the board misses its goal, if it does. The session must be the author's.
pub fn verdict(session: &mut Session) -> Result<(), Stop> {
    // What the goal prints is not an answer's to see.
    match miss(&mut session.with(&mut Nowhere)) {
        Ok(miss) => miss.map_or(Ok(()), |miss| Err(miss.into())),
        Err(Stop::Failed(problems)) => {
            Err(missed(Message::new(Series::sentences(problems))).into())
        }
        Err(stop) => Err(stop),
    }
}

fn miss(evaluator: &mut Evaluator) -> Result<Option<Problem>, Stop> {
    if evaluator.reached_goal()? {
        return Ok(None);
    }
    let (reason, picture) = evaluator.describe_miss()?;
    Ok(Some(missed(reason.into()).with_picture(picture)))
}

fn missed(reason: Message) -> Problem {
    ExerciseError::MissedGoal { reason }.into()
}

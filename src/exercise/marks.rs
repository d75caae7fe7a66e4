//! How an answer did.

use super::answer::Intent;
use super::error::CaseText;
use super::source::Unusable;
use super::{CaseSpec, CodeListing, ExerciseError, Output, TestSuite};
use crate::diagnostic::{Problem, Report, Stop};
use crate::engine::{Game, Move};
use crate::eval::TestError;
use crate::source::Sources;
use crate::text::{Bilingual, Excerpt, Message, Series};

/// How one answer file did.
pub struct Marks {
    /// A grade for each test suite.
    pub grades: Vec<Grade>,
    /// In a file that passes, the mistakes that no exercise met.
    pub overlooked: Vec<Report>,
    /// What may have kept an answer from being found: a wrong title, or why the file answers nothing.
    pub obstacles: Vec<Report>,
}

/// How one answer did on one exercise.
#[derive(Debug)]
pub struct Grade {
    pub title: Bilingual<String>,
    pub points: u64,
    /// The points for a pass of every case.
    pub possible: u64,
    /// Whether the exercise gives points for less than that.
    pub has_partial_marks: bool,
    /// How the file goes about this exercise.
    pub(super) intent: Intent,
    /// The cases tried.
    pub cases: usize,
    pub cases_passed: usize,
    /// How it did on each case. There are none if it could not be run.
    pub results: Vec<CaseResult>,
    /// The moves in the cases passed.
    pub moves: usize,
    /// The par of the cases passed, if the exercise has one.
    pub par: Option<usize>,
    /// The first case that was passed over its par, and its moves.
    pub over_par: Option<(usize, usize)>,
    /// The first failure.
    pub failure: Option<Failure>,
    /// The slips that did no harm, in the first case that was passed with any.
    pub(super) warnings: Vec<Report>,
    /// The code that was graded.
    pub listing: Option<CodeListing>,
    /// What answers have in common that differ only in names, comments and layout. There is none
    /// where that would be no surprise.
    pub fingerprint: Option<u64>,
}

/// How an answer did on one case.
#[derive(Clone, Copy, Debug, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "verdict", rename_all = "camelCase")]
pub enum CaseResult {
    /// It was not run on it.
    Untried,
    /// It ended in an error, or missed its goal.
    Failed,
    /// It passed in so many moves.
    Passed { moves: usize, par: Option<usize>, star: bool },
}

/// Why a case was not passed.
#[derive(Debug)]
pub struct Failure {
    pub case: usize,
    pub report: Report,
    /// Any more mistakes in the answer's text.
    pub others: Vec<Report>,
    /// What the answer printed in that case.
    pub output: Output,
    /// The last call that a test made of it there.
    pub(super) call: Option<Message>,
    /// The variables that it was given there.
    pub given: Vec<(String, Excerpt)>,
    /// The game as it left it, if it was run and there is a board.
    pub game: Option<Game>,
    /// How much of all this its student may see.
    pub visibility: Visibility,
}

/// What a student may see of a failure.
#[derive(Debug)]
pub enum Visibility {
    /// All of it, since nothing hidden had a part in it.
    Whole,
    /// The failure that the same case has without its hidden tests.
    Public(Box<Failure>),
    /// Only that a hidden test failed, and the author's message.
    HiddenTest,
    /// Only that a hidden case failed, and the author's message.
    HiddenCase,
}

impl Failure {
    /// The failure of an answer that has not been run, unless there is no report.
    pub(super) fn new(case: usize, reports: Vec<Report>) -> Option<Self> {
        let mut reports = reports.into_iter();
        Some(Self {
            case,
            report: reports.next()?,
            others: reports.collect(),
            output: Output::default(),
            call: None,
            given: Vec::new(),
            game: None,
            visibility: Visibility::Whole,
        })
    }

    /// Whether the file has no answer to the exercise at all.
    pub fn is_unanswered(&self) -> bool {
        self.report.cause().is_some_and(ExerciseError::is_absence)
    }

    /// The moves that the answer made.
    pub fn moves(&self) -> &[Move] {
        self.game.as_ref().map_or(&[], Game::history)
    }

    /// The values that the answer was given, if there are any.
    pub fn given_values(&self) -> Option<Series> {
        let value = |(name, value)| CaseText::Value { name, value };
        (!self.given.is_empty()).then(|| Series::all(self.given.iter().cloned().map(value)))
    }

    /// Its message, with the call and the given values, for where no trace and no board is shown.
    pub fn summary(&self) -> Message {
        let names_call = matches!(
            self.report.cause(),
            Some(TestError::Fails { .. } | TestError::NoValue { .. })
        ) || matches!(self.report.cause(), Some(ExerciseError::MissedGoal { .. }));
        let mut failure = Message::new(self.report.clone());
        if let Some(call) = self.call.clone().filter(|_| !names_call) {
            failure = CaseText::InCall { failure, call }.into();
        }
        match self.given_values() {
            Some(values) => CaseText::WithValues { failure, values }.into(),
            None => failure,
        }
    }
}

impl Marks {
    /// What came of grading a file, which may not have been readable. A fault of a puzzle, which lies in
    /// `sources`, breaks the worksheet and earns nobody a mark.
    pub fn of(
        outcome: Result<Self, Stop>,
        suites: &[TestSuite],
        sources: &Sources,
    ) -> Result<Self, Unusable> {
        match outcome {
            Ok(marks) => Ok(marks),
            Err(Stop::Failed(problems)) if problems.iter().any(Problem::is_puzzle_fault) => {
                Err(Unusable::PuzzleFault(
                    problems.into_iter().map(|own| Report::new(own, sources)).collect(),
                ))
            }
            // The answer cannot be read, or a file that the worksheet reads has just changed.
            Err(Stop::Failed(problems)) => {
                let reports: Vec<_> =
                    problems.into_iter().map(|problem| Report::plain(problem.unplaced())).collect();
                Ok(Self::unread(suites, &reports))
            }
            Err(Stop::Interrupted | Stop::Output(_)) => Err(Unusable::Interrupted),
        }
    }

    pub(super) fn unread(suites: &[TestSuite], reports: &[Report]) -> Self {
        let grades = suites.iter().map(|suite| Grade::unrun(suite, reports.to_vec()));
        let obstacles = reports.first().into_iter().cloned().collect();
        Self { grades: grades.collect(), overlooked: Vec::new(), obstacles }
    }
}

impl Grade {
    pub(super) fn new(suite: &TestSuite) -> Self {
        Self {
            title: suite.title.clone(),
            points: 0,
            possible: suite.possible(),
            has_partial_marks: suite.scoring.has_partial_marks(),
            intent: Intent::Unnamed,
            cases: suite.cases.len(),
            cases_passed: 0,
            results: Vec::new(),
            moves: 0,
            par: suite.cases.first().and_then(|case| case.par).map(|_| 0),
            over_par: None,
            failure: None,
            warnings: Vec::new(),
            listing: None,
            fingerprint: None,
        }
    }

    /// The grade of an answer that could not be run at all.
    pub(super) fn unrun(suite: &TestSuite, reports: Vec<Report>) -> Self {
        let case = suite.cases.first().map_or(1, |case| case.number);
        Self { failure: Failure::new(case, reports), ..Self::new(suite) }
    }

    pub fn has_passed(&self) -> bool {
        self.failure.is_none()
    }

    /// Whether there was an answer to grade.
    pub fn is_answered(&self) -> bool {
        !self.failure.as_ref().is_some_and(Failure::is_unanswered)
    }

    /// Lets go of its code, output, boards and moves, of which a class's would not fit in memory.
    pub fn drop_details(&mut self) {
        self.results = Vec::new();
        self.listing = None;
        if let Some(failure) = &mut self.failure {
            failure.output = Output::default();
            failure.game = None;
            failure.report.picture = None;
            if let Visibility::Public(_) = failure.visibility {
                failure.visibility = Visibility::HiddenTest;
            }
        }
    }

    /// Whether every case earned its star.
    pub fn has_star(&self) -> bool {
        self.par.is_some() && self.over_par.is_none() && self.has_passed()
    }

    pub(super) fn pass(&mut self, case: &CaseSpec, moves: usize, warnings: Vec<Report>) {
        if self.warnings.is_empty() {
            self.warnings = warnings;
        }
        self.cases_passed += 1;
        self.results.push(CaseResult::Passed {
            moves,
            par: case.par,
            star: case.earns_star(moves),
        });
        self.moves += moves;
        self.par = self.par.zip(case.par).map(|(sum, par)| sum.saturating_add(par));
        if case.par.is_some() && !case.earns_star(moves) {
            self.over_par.get_or_insert((case.number, moves));
        }
    }
}

//! How an answer did.

use super::{CaseTerms, ExerciseError, Lesson};
use crate::diagnostic::Report;
use crate::engine::Move;
use crate::text::Sentence;

/// How one answer file did.
pub struct Marks {
    /// A grade for each lesson.
    pub grades: Vec<Grade>,
    /// In a file that passes, the mistakes that no exercise met.
    pub overlooked: Vec<Report>,
}

/// How one answer did on one exercise.
#[derive(Debug)]
pub struct Grade {
    /// The exercise's title.
    pub title: Sentence<String>,
    /// The cases tried.
    pub cases: usize,
    /// The cases passed.
    pub cases_passed: usize,
    /// The moves in the cases passed.
    pub moves: usize,
    /// The par of the cases passed, if the exercise has one.
    pub par: Option<usize>,
    /// The first case that was passed over its par, and its moves.
    pub over_par: Option<(usize, usize)>,
    /// The first failure.
    pub failure: Option<Failure>,
}

/// Why a case was not passed.
#[derive(Debug)]
pub struct Failure {
    /// The case's number.
    pub case: usize,
    /// The cause.
    pub report: Report,
    /// Any more mistakes in the answer's text.
    pub others: Vec<Report>,
    /// What the answer printed in that case.
    pub printed: Sentence<String>,
    /// The moves that it made there.
    pub moves: Vec<Move>,
}

impl Failure {
    /// Whether the file has no answer to the exercise at all.
    pub fn is_unanswered(&self) -> bool {
        matches!(self.report.cause(), Some(ExerciseError::MissingAnswer { .. }))
    }
}

impl Marks {
    /// The marks of a file that could not be read.
    pub fn unread(lessons: &[Lesson], reports: &[Report]) -> Self {
        let grades = lessons.iter().map(|lesson| Grade::unrun(lesson, reports.to_vec()));
        Self { grades: grades.collect(), overlooked: Vec::new() }
    }

    /// The same marks without their boards and moves, of which a class's would not fit in memory.
    pub fn without_pictures(mut self) -> Self {
        for failure in self.grades.iter_mut().filter_map(|grade| grade.failure.as_mut()) {
            failure.report.picture = None;
            failure.moves = Vec::new();
        }
        self
    }
}

impl Grade {
    pub(super) fn new(lesson: &Lesson) -> Self {
        Self {
            title: lesson.title.clone(),
            cases: lesson.cases.len(),
            cases_passed: 0,
            moves: 0,
            par: lesson.cases.first().and_then(|case| case.par).map(|_| 0),
            over_par: None,
            failure: None,
        }
    }

    /// The grade of an answer that could not be run at all.
    pub(super) fn unrun(lesson: &Lesson, reports: Vec<Report>) -> Self {
        let mut grade = Self::new(lesson);
        grade.fail(
            lesson.cases.first().map_or(1, |case| case.number),
            reports,
            Sentence::default(),
            &[],
        );
        grade
    }

    /// Whether every case earned its star.
    pub fn has_star(&self) -> bool {
        self.par.is_some() && self.over_par.is_none() && self.failure.is_none()
    }

    pub(super) fn pass(&mut self, case: &CaseTerms, moves: usize) {
        self.cases_passed += 1;
        self.moves += moves;
        self.par = self.par.zip(case.par).map(|(sum, par)| sum.saturating_add(par));
        if case.par.is_some() && !case.earns_star(moves) {
            self.over_par.get_or_insert((case.number, moves));
        }
    }

    /// Notes the first failure.
    pub(super) fn fail(
        &mut self,
        case: usize,
        reports: Vec<Report>,
        printed: Sentence<String>,
        moves: &[Move],
    ) {
        let mut reports = reports.into_iter();
        if let (None, Some(report)) = (&self.failure, reports.next()) {
            self.failure = Some(Failure {
                case,
                report,
                others: reports.collect(),
                printed,
                moves: moves.to_vec(),
            });
        }
    }
}

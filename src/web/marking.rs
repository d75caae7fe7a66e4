//! Grades a class one student at a time, so that only their files need be in memory.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::log::Log;
use crate::diagnostic::Stop;
use crate::exercise::{
    ClassFile, Grade, HandedInKind, Lesson, Marks, Portfolio, Roster, Selection, Sheet, Student,
    page_names,
};
use crate::host::Backstage;
use crate::limits;
use crate::text::{Phrase, Voice};
use crate::view::class::ClassMarks;
use crate::view::{self, Screen, Secrets};

pub struct Marking {
    sheet: Sheet,
    lessons: Vec<Lesson>,
    portfolios: Vec<Portfolio>,
    secrets: Secrets,
    /// Those who are done.
    students: Vec<Student>,
}

/// What there is to grade.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Register {
    titles: Vec<String>,
    students: Vec<Enrolment>,
    /// No more of a file need be read than one byte past this.
    most_bytes: usize,
}

#[derive(Serialize)]
struct Enrolment {
    name: String,
    /// The name of their feedback page.
    page: String,
    files: Vec<PathBuf>,
}

/// A student's row of the table, and their feedback page.
#[derive(Serialize)]
pub struct ReportCard {
    scores: Vec<ExerciseScore>,
    points: u64,
    stars: usize,
    notes: Vec<String>,
    page: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ExerciseScore {
    is_answered: bool,
    has_passed: bool,
    has_star: bool,
    points: u64,
}

#[derive(Serialize)]
pub struct ClassTally {
    csv: String,
    summary: String,
}

impl Marking {
    /// Makes the cases, and finds the students. A fault in the exercises is told.
    pub fn new(
        mut sheet: Sheet,
        paths: &[String],
        secrets: Secrets,
        log: &mut Log,
    ) -> Option<Self> {
        let outcome = sheet.require_master().map_err(Stop::from);
        let outcome = outcome.and_then(|()| sheet.lessons(Selection::ALL, &mut Backstage(log)));
        let lessons = log.settle(outcome, sheet.session.sources())?;
        let mut roster = Roster::default();
        let mut paths: Vec<&Path> = paths.iter().map(Path::new).collect();
        paths.sort();
        paths.into_iter().for_each(|path| enrol(path, &mut roster));
        Some(Self {
            sheet,
            lessons,
            portfolios: roster.portfolios(),
            secrets,
            students: Vec::new(),
        })
    }

    pub fn register(&self, voice: Voice) -> Register {
        let enrolment = |(portfolio, page): (&Portfolio, String)| Enrolment {
            name: portfolio.student.clone(),
            page,
            files: portfolio.answers().map(|file| file.path.clone()).collect(),
        };
        let pages = page_names(&self.portfolios);
        Register {
            titles: self.lessons.iter().map(|lesson| lesson.title.say(voice)).collect(),
            students: self.portfolios.iter().zip(pages).map(enrolment).collect(),
            most_bytes: limits::ANSWER_BYTES,
        }
    }

    /// Grades the first student who is not done, if there is one.
    pub fn mark_next(&mut self, log: &mut Log) -> Option<ReportCard> {
        let Self { sheet, lessons, portfolios, secrets, students } = self;
        let mark = |path: &Path| {
            let answer = log.source(path, limits::ANSWER_BYTES);
            let marks =
                answer.and_then(|answer| sheet.grade(lessons, &answer.into(), &mut Backstage(log)));
            Marks::of(marks, lessons)
        };
        let mut student = portfolios.get(students.len())?.grade(lessons, mark).ok()?;
        let card = ReportCard::new(&student, lessons, *secrets, log.voice());
        student.attempts.iter_mut().for_each(|attempt| attempt.grade.drop_pictures());
        students.push(student);
        Some(card)
    }

    /// The marks of those who are done.
    pub fn tally(&self, screen: Screen) -> ClassTally {
        let Self { lessons, students, sheet, .. } = self;
        let class = ClassMarks { lessons, students, seed: sheet.seed };
        ClassTally { csv: class.csv(screen.voice), summary: class.summary(screen) }
    }
}

/// Gives a file to the student whose name stands second in its path, after the class's.
fn enrol(path: &Path, roster: &mut Roster) {
    let ancestors: Vec<&Path> = path.ancestors().collect();
    let [within @ .., class, _] = ancestors.as_slice() else { return };
    let is_litter = within.iter().any(|part| HandedInKind::of_path(part) == HandedInKind::Litter);
    if let Some(&entry) = within.last().filter(|_| !is_litter) {
        roster.enrol(entry, entry != path, class).add(ClassFile::new(path, class));
    }
}

impl ReportCard {
    fn new(student: &Student, lessons: &[Lesson], secrets: Secrets, voice: Voice) -> Self {
        let score = |grade: &Grade| ExerciseScore {
            is_answered: grade.is_answered(),
            has_passed: grade.has_passed(),
            has_star: grade.has_star(),
            points: grade.points(),
        };
        Self {
            scores: student.grades().map(score).collect(),
            points: student.points(),
            stars: student.stars(),
            notes: student.notes.iter().map(|note| note.say(voice)).collect(),
            page: view::feedback_page(student, lessons, secrets, voice),
        }
    }
}

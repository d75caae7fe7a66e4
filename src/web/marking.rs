//! Grades a class one student at a time, so that the page can show each row as it comes.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::log::Log;
use crate::classroom::{
    Classroom, FileNode, FileReader, HandedInKind, Inventory, Roster, page_names,
};
use crate::diagnostic::Stop;
use crate::exercise::{Grade, Lesson, Selection, Sheet, Student, Submission};
use crate::host::Backstage;
use crate::limits;
use crate::source::FileError;
use crate::text::{Phrase, Voice};
use crate::view::{self, CsvReader, Screen, Secrets};

/// What a teacher has chosen to grade. The files are on the shelf.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ClassChoice {
    /// The name of each archive, or the path of each file in a folder.
    paths: Vec<String>,
    roster: Option<String>,
    /// Whether the students' pages show hidden parts.
    reveals: bool,
}

pub struct Marking {
    sheet: Sheet,
    lessons: Vec<Lesson>,
    class: Classroom,
    reader: FileReader,
    secrets: Secrets,
    /// Those who are done.
    students: Vec<Student>,
}

/// What there is to grade.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Register {
    titles: Vec<String>,
    students: Vec<Enrolment>,
    has_ids: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Enrolment {
    id: Option<String>,
    name: String,
    /// The name of their feedback page.
    page: String,
}

/// A student's row of the table, and their feedback page.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReportCard {
    scores: Vec<ExerciseScore>,
    points: u64,
    stars: usize,
    notes: Vec<String>,
    page: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct ExerciseScore {
    is_answered: bool,
    has_passed: bool,
    has_star: bool,
    points: u64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ClassTally {
    /// None if the marks do not fit in one.
    workbook: Option<Vec<u8>>,
    csv: String,
    summary: String,
}

/// How many bytes are needed of each of these files.
pub fn bytes_needed(paths: &[String]) -> Vec<usize> {
    let is_litter = |path: &str| {
        path.split('/').skip(1).any(|name| HandedInKind::of(name) == HandedInKind::Litter)
    };
    let kind = |path: &str| HandedInKind::of(path.rsplit('/').next().unwrap_or_default());
    paths.iter().map(|path| if is_litter(path) { 0 } else { kind(path).bytes_read() }).collect()
}

impl Marking {
    /// Makes the cases, and finds the students. A fault in the exercises or the files is told.
    pub fn new(mut sheet: Sheet, choice: &ClassChoice, log: &mut Log) -> Option<Self> {
        let outcome = sheet.require_master().map_err(Stop::from);
        let outcome = outcome.and_then(|()| sheet.lessons(Selection::ALL, &mut Backstage(log)));
        let lessons = log.settle(outcome, sheet.session.sources())?;
        let mut reader = FileReader::new(log.shelf.clone());
        let class = choice.class(&sheet, &mut reader, log)?;
        let secrets = Secrets::revealed_if(choice.reveals);
        Some(Self { sheet, lessons, class, reader, secrets, students: Vec::new() })
    }

    pub fn register(&self, voice: Voice) -> Register {
        let Classroom { portfolios, has_roster, .. } = &self.class;
        let students =
            portfolios.iter().zip(page_names(portfolios)).map(|(portfolio, page)| Enrolment {
                id: portfolio.identity.id.clone(),
                name: portfolio.identity.name.clone(),
                page,
            });
        Register {
            titles: self.lessons.iter().map(|lesson| lesson.title.say(voice)).collect(),
            students: students.collect(),
            has_ids: *has_roster,
        }
    }

    /// Grades the first student who is not done, if there is one.
    pub fn mark_next(&mut self, log: &mut Log) -> Option<ReportCard> {
        let Self { sheet, lessons, class, reader, secrets, students } = self;
        let mark = |answer| sheet.grade(lessons, &Submission::from(answer), &mut Backstage(log));
        let mut student =
            class.portfolios.get(students.len())?.grade(lessons, reader, mark).ok()?;
        let card = ReportCard::new(&student, lessons, *secrets, log.voice());
        student.drop_details();
        students.push(student);
        Some(card)
    }

    /// The marks of those who are done.
    pub fn tally(&self, screen: Screen) -> ClassTally {
        let marks = self.class.marks(&self.lessons, &self.students, self.sheet.seed);
        ClassTally {
            workbook: marks.workbook(screen.voice.language).ok(),
            csv: marks.spreadsheet(screen.voice).csv(CsvReader::Spreadsheet),
            summary: marks.summary(screen),
        }
    }
}

impl ClassChoice {
    fn class(&self, sheet: &Sheet, reader: &mut FileReader, log: &mut Log) -> Option<Classroom> {
        let roster = self.roster.as_deref().map(|name| read_roster(Path::new(name), log));
        let folder = self.paths.first().and_then(|path| path.split_once('/'));
        let given = match folder.map(|(folder, _)| Path::new(folder)) {
            Some(folder) => {
                let found = self.paths.iter().map(|path| (path.into(), FileNode::File)).collect();
                vec![(folder, Ok(Inventory::of_folder(folder, found, reader)))]
            }
            None => self
                .paths
                .iter()
                .map(Path::new)
                .map(|path| (path, Inventory::of_archive(path, reader)))
                .collect(),
        };
        Classroom::gather(given, roster, sheet, reader, log)
    }
}

fn read_roster(path: &Path, log: &Log) -> Result<Roster, FileError> {
    let limit = limits::ROSTER_BYTES;
    Roster::read(
        path,
        log.shelf.read(path, limit).map_err(|error| FileError::reading(path, limit, &error))?,
    )
}

impl ReportCard {
    fn new(student: &Student, lessons: &[Lesson], secrets: Secrets, voice: Voice) -> Self {
        let score = |grade: &Grade| ExerciseScore {
            is_answered: grade.is_answered(),
            has_passed: grade.has_passed(),
            has_star: grade.has_star(),
            points: grade.points,
        };
        Self {
            scores: student.grades().map(score).collect(),
            points: student.points(),
            stars: student.stars(),
            notes: student.notes_for_teacher().map(|note| note.say(voice)).collect(),
            page: view::feedback_page(student, lessons, secrets, voice),
        }
    }
}

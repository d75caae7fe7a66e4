//! Grades a class one student at a time, so that the page can show each row as it comes.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::log::Log;
use crate::classroom::{
    Classroom, EntryType, FileKind, FileReader, Inventory, Roster, feedback_file_names,
};
use crate::diagnostic::Stop;
use crate::exercise::{Grade, Marks, Selection, Student, Submission, TestSuite, Worksheet};
use crate::host::ReadOnlyHost;
use crate::limits;
use crate::source::FileError;
use crate::text::{Locale, Phrase};
use crate::view::{self, CsvReader, Screen, Secrets};

/// What a teacher has chosen to grade. The paths are those of virtual files.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ClassChoice {
    /// The name of each archive, or the path of each file in a folder.
    paths: Vec<String>,
    roster: Option<String>,
    /// Whether the students' pages show hidden parts.
    reveals: bool,
}

pub struct Grading {
    sheet: Worksheet,
    suites: Vec<TestSuite>,
    class: Classroom,
    reader: FileReader,
    secrets: Secrets,
    /// The students who have been graded.
    students: Vec<Student>,
}

/// What there is to grade.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ClassList {
    titles: Vec<String>,
    students: Vec<ListedStudent>,
    has_ids: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ListedStudent {
    id: Option<String>,
    name: String,
    /// The name of their feedback page.
    page: String,
}

/// A student's row of the table, and their feedback page.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StudentMarks {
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
pub struct MarksFiles {
    /// None if the marks do not fit in one.
    workbook: Option<Vec<u8>>,
    csv: String,
    summary: String,
}

/// How many bytes are needed of each of these files.
pub fn bytes_needed(paths: &[String]) -> Vec<usize> {
    let is_junk =
        |path: &str| path.split('/').skip(1).any(|name| FileKind::of(name) == FileKind::Junk);
    let kind = |path: &str| FileKind::of(path.rsplit('/').next().unwrap_or_default());
    paths.iter().map(|path| if is_junk(path) { 0 } else { kind(path).bytes_read() }).collect()
}

impl Grading {
    /// Makes the cases, and finds the students. A fault in the exercises or the files is told.
    pub fn new(mut sheet: Worksheet, choice: &ClassChoice, log: &mut Log) -> Option<Self> {
        let outcome = sheet.require_master().map_err(Stop::from);
        let outcome = outcome.and_then(|()| sheet.suites(Selection::ALL, &mut ReadOnlyHost(log)));
        let suites = log.ok_or_report(outcome, sheet.session.sources())?;
        let mut reader = FileReader::new(log.virtual_files.clone());
        let class = choice.class(&sheet, &mut reader, log)?;
        let secrets = Secrets::revealed_if(choice.reveals);
        Some(Self { sheet, suites, class, reader, secrets, students: Vec::new() })
    }

    pub fn class_list(&self, locale: Locale) -> ClassList {
        let Classroom { portfolios, has_roster, .. } = &self.class;
        let students =
            portfolios.iter().zip(feedback_file_names(portfolios)).map(|(portfolio, page)| {
                ListedStudent {
                    id: portfolio.identity.id.clone(),
                    name: portfolio.identity.name.clone(),
                    page,
                }
            });
        ClassList {
            titles: self.suites.iter().map(|suite| suite.title.say(locale)).collect(),
            students: students.collect(),
            has_ids: *has_roster,
        }
    }

    /// Grades the first student who is not done, if there is one.
    pub fn grade_next(&mut self, log: &mut Log) -> Option<StudentMarks> {
        let Self { sheet, suites, class, reader, secrets, students } = self;
        let mark = |answer| {
            let marks = sheet.grade(suites, &Submission::from(answer), &mut ReadOnlyHost(log));
            Marks::of(marks, suites, sheet.session.sources())
        };
        let mut student = match class.portfolios.get(students.len())?.grade(suites, reader, mark) {
            Ok(student) => student,
            Err(unusable) => {
                unusable.tell(log);
                return None;
            }
        };
        let card = StudentMarks::new(&student, suites, *secrets, log.locale());
        student.drop_details();
        students.push(student);
        Some(card)
    }

    /// The marks of those who are done.
    pub fn tally(&self, screen: Screen) -> MarksFiles {
        let marks = self.class.marks(&self.suites, &self.students, self.sheet.seed);
        MarksFiles {
            workbook: marks.workbook(screen.locale.language).ok(),
            csv: marks.spreadsheet(screen.locale).csv(CsvReader::Spreadsheet),
            summary: marks.summary(screen),
        }
    }
}

impl ClassChoice {
    fn class(
        &self,
        sheet: &Worksheet,
        reader: &mut FileReader,
        log: &mut Log,
    ) -> Option<Classroom> {
        let roster = self.roster.as_deref().map(|name| read_roster(Path::new(name), log));
        let folder = self.paths.first().and_then(|path| path.split_once('/'));
        let given = match folder.map(|(folder, _)| Path::new(folder)) {
            Some(folder) => {
                let found = self.paths.iter().map(|path| (path.into(), EntryType::File)).collect();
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
        log.virtual_files
            .read(path, limit)
            .map_err(|error| FileError::reading(path, limit, &error))?,
    )
}

impl StudentMarks {
    fn new(student: &Student, suites: &[TestSuite], secrets: Secrets, locale: Locale) -> Self {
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
            notes: student.notes_for_teacher().map(|note| note.say(locale)).collect(),
            page: view::feedback_page(student, suites, secrets, locale),
        }
    }
}

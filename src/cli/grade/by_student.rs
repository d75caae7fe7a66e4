//! `piles grade --by-student`.

use std::path::Path;

use rustc_hash::FxHashSet;

use super::feedback::Pages;
use super::messages::GradeNote;
use super::{GradeCommand, GradeFormat, discovery, verdict};
use crate::classroom::{ClassFile, Classroom, FileReader, Portfolio, Roster};
use crate::cli::terminal::{Console, Disk, Exit, Outcome, files};
use crate::exercise::{Student, Worksheet};
use crate::host::Host;
use crate::limits;
use crate::source::{FileError, IoReason, shown};
use crate::view::Secrets;
use crate::view::class::ClassMarks;

impl GradeCommand {
    pub(super) fn grade_students(&self, console: &mut Console) -> Outcome {
        let (source, mut sheet) = self.load(console)?;
        let job = self.job(source, &mut sheet, true, console)?;
        let class = self.find_class(&sheet, console)?;
        let handed_in = class.portfolios.iter().flat_map(Portfolio::files).map(ClassFile::stored);
        let inputs: Vec<_> = handed_in.chain(self.roster.as_deref()).collect();
        self.check_destination(&sheet, &inputs, console)?;
        let pages = self.feedback.as_deref().map(|folder| {
            let pages =
                Pages::new(folder, &class.portfolios, Secrets::revealed_if(self.reveal), console);
            pages.prepare(&inputs, &self.destination.overwrite, console).map(|()| pages)
        });
        let pages = pages.transpose()?;

        // Each page is written at once, since a class's boards and moves would not fit in memory.
        let outcomes = job.run(sheet, class.portfolios.len(), |place, grader| {
            let mut student = grader.grade_student(&class.portfolios[place])?;
            let unwritten =
                pages.as_ref().and_then(|pages| pages.write(place, &student, &job.suites).err());
            student.drop_details();
            Ok((student, unwritten))
        });
        let outcomes = outcomes.map_err(|unusable| console.refuse(&unusable, Exit::Usage))?;
        let (students, unwritten): (Vec<_>, Vec<_>) = outcomes.into_iter().unzip();
        self.print_class(&class.marks(&job.suites, &students, job.seed), console)?;
        if let Some(pages) = &pages {
            pages.conclude(unwritten.into_iter().flatten(), console)?;
        }
        if !class.faults.is_empty() {
            return Err(Exit::Usage);
        }
        verdict(students.iter().flat_map(Student::grades), &job, console)
    }

    /// A name that is mistyped stops the command, but a damaged file does not.
    fn find_class(&self, sheet: &Worksheet, console: &mut Console) -> Outcome<Classroom> {
        let roster = self.roster.as_deref().map(|path| {
            let bytes = files::read_file_or_stdin(path, limits::ROSTER_BYTES);
            bytes
                .map(|bytes| Roster::read(path, bytes))
                .map_err(|error| console.fail(error, Exit::Usage))
        });
        let roster = roster.transpose()?;
        // An empty folder for the pages would pass for a student. A full one is known by its pages.
        let is_empty =
            |folder: &&Path| folder.read_dir().is_ok_and(|mut entries| entries.next().is_none());
        let pages = self.feedback.as_deref().filter(is_empty);
        let mut seen = FxHashSet::default();
        let mut given = Vec::new();
        for path in self.answers.iter().filter(|path| seen.insert(files::identity(path))) {
            match discovery::inventory(path, |inner| {
                pages.is_some() && files::is_among(inner, pages)
            }) {
                Err(
                    reason @ (IoReason::NotFound
                    | IoReason::HiddenTxtExtension
                    | IoReason::NotClass),
                ) => {
                    return Err(
                        console.fail(FileError::Grade { path: shown(path), reason }, Exit::Usage)
                    );
                }
                inventory => given.push((path.as_path(), inventory)),
            }
        }
        Classroom::gather(given, roster, sheet, &mut FileReader::new(Disk), console)
            .ok_or(Exit::Usage)
    }

    fn print_class(&self, class: &ClassMarks, console: &mut Console) -> Outcome {
        let locale = console.file_locale();
        match self.format() {
            GradeFormat::Text => {
                self.destination.write(&class.table(self.destination.screen(console)), console)
            }
            GradeFormat::Csv => {
                self.destination.write(&class.spreadsheet(locale).csv(self.csv_reader()), console)
            }
            GradeFormat::Json => self
                .destination
                .write(&class.json(|path| self.replay(path, class.seed), locale), console),
            GradeFormat::Xlsx => self.destination.save(class.workbook(locale.language), console),
        }?;
        if self.format() != GradeFormat::Text || self.destination.file().is_some() {
            class.notes.iter().for_each(|note| console.note(note));
        }
        if let Some(path) = self.destination.file() {
            console.note(&GradeNote::WroteMarks {
                path: shown(path),
                students: class.students.len(),
                noted: class.noted(),
            });
        }
        Ok(())
    }
}

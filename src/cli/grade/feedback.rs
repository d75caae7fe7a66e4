//! `--feedback`: a page for each student.

use std::fs;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use super::messages::GradeNote;
use crate::classroom::{Portfolio, feedback_file_names};
use crate::cli::destination::OverwritePolicy;
use crate::cli::terminal::{Console, Exit, Outcome, OutputKind, files, saving};
use crate::exercise::{Student, TestSuite};
use crate::host::Host;
use crate::source::{FileError, IoReason, WrittenKind, shown};
use crate::text::Locale;
use crate::view::{self, Secrets};

/// Where the students' pages go.
pub struct Pages {
    folder: PathBuf,
    /// One for each student, in order.
    paths: Vec<PathBuf>,
    secrets: Secrets,
    locale: Locale,
}

impl Pages {
    pub fn new(
        folder: &Path,
        portfolios: &[Portfolio],
        secrets: Secrets,
        console: &Console,
    ) -> Self {
        let paths = feedback_file_names(portfolios).iter().map(|name| folder.join(name)).collect();
        Self { folder: folder.to_owned(), paths, secrets, locale: console.file_locale() }
    }

    /// Makes the folder. Fails if a page would replace one of `inputs`, or anything but feedback.
    pub fn prepare(
        &self,
        inputs: &[&Path],
        overwrite: &OverwritePolicy,
        console: &mut Console,
    ) -> Outcome {
        let inputs: FxHashSet<_> = inputs.iter().map(|input| files::identity(input)).collect();
        for path in &self.paths {
            if inputs.contains(&files::identity(path)) {
                return Err(console.cannot_write(shown(path), IoReason::IsInput));
            }
            overwrite.check_can_write(OutputKind::Written(WrittenKind::Feedback), path, console)?;
        }
        fs::create_dir_all(&self.folder).map_err(|error| {
            console.fail(
                FileError::Create { path: shown(&self.folder), reason: (&error).into() },
                Exit::Usage,
            )
        })
    }

    /// Writes the page of the student at `index`.
    pub fn write(
        &self,
        index: usize,
        student: &Student,
        suites: &[TestSuite],
    ) -> Result<(), FileError> {
        let path = &self.paths[index];
        let page = view::feedback_page(student, suites, self.secrets, self.locale);
        saving::replace(path, page.as_bytes())
            .map_err(|error| FileError::Write { path: shown(path), reason: (&error).into() })
    }

    /// Reports the first failure to write and counts the rest, or else says how many pages were written.
    pub fn conclude(
        &self,
        mut unwritten: impl Iterator<Item = FileError>,
        console: &mut Console,
    ) -> Outcome {
        let pages = self.paths.len();
        let Some(first) = unwritten.next() else {
            console.note(&GradeNote::WrotePages { pages, folder: shown(&self.folder) });
            return Ok(());
        };
        let exit = console.fail(first, Exit::Usage);
        if let others @ 1.. = unwritten.count() {
            console.note(&GradeNote::UnwrittenPages { others, written: pages - others - 1 });
        }
        Err(exit)
    }
}

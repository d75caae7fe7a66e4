//! `--feedback`: a page for each student.

use std::fs;
use std::path::{Path, PathBuf};

use indexmap::IndexMap;
use rustc_hash::FxHashSet;

use crate::cli::destination::Replacing;
use crate::cli::terminal::{Console, Content, Exit, Outcome, files, saving};
use crate::exercise::{Lesson, Portfolio, Student, page_names};
use crate::host::Host;
use crate::source::{FileError, IoReason, WrittenKind, shown};
use crate::text::{Excerpt, Voice, count, messages, number};
use crate::view::{self, Secrets};

messages! {
    enum PagesNote {
        Wrote { pages: usize, folder: Excerpt } =>
            en("wrote {} in `{folder}`", count(pages, "page"))
            zh("已在 `{folder}` 里生成 {} 份批改结果", number(pages));
    }
}

/// Where the students' pages go.
pub struct Pages {
    folder: PathBuf,
    /// By student.
    paths: IndexMap<String, PathBuf>,
    secrets: Secrets,
    voice: Voice,
}

impl Pages {
    pub fn new(
        folder: &Path,
        portfolios: &[Portfolio],
        secrets: Secrets,
        console: &Console,
    ) -> Self {
        let students = portfolios.iter().map(|portfolio| portfolio.student.clone());
        let paths =
            students.zip(page_names(portfolios).iter().map(|name| folder.join(name))).collect();
        Self { folder: folder.to_owned(), paths, secrets, voice: console.written_voice() }
    }

    /// Makes the folder. Fails if a page would replace one of `inputs`, or anything but feedback.
    pub fn prepare(
        &self,
        inputs: &[&Path],
        replacing: &Replacing,
        console: &mut Console,
    ) -> Outcome {
        let inputs: FxHashSet<_> = inputs.iter().map(|input| files::identity(input)).collect();
        for path in self.paths.values() {
            if inputs.contains(&files::identity(path)) {
                return Err(console.cannot_write(shown(path), IoReason::IsInput));
            }
            replacing.check(Content::Written(WrittenKind::Feedback), path, console)?;
        }
        fs::create_dir_all(&self.folder).map_err(|error| {
            console.fail(
                FileError::Create { path: shown(&self.folder), reason: (&error).into() },
                Exit::Usage,
            )
        })
    }

    pub fn write(&self, student: &Student, lessons: &[Lesson]) -> Result<(), FileError> {
        let path = &self.paths[&student.name];
        let page = view::feedback_page(student, lessons, self.secrets, self.voice);
        saving::replace(path, page.as_bytes())
            .map_err(|error| FileError::Write { path: shown(path), reason: (&error).into() })
    }

    /// Tells of each page that could not be written, or else of them all.
    pub fn conclude(
        &self,
        unwritten: impl Iterator<Item = FileError>,
        console: &mut Console,
    ) -> Outcome {
        let mut outcome = Ok(());
        for error in unwritten {
            outcome = Err(console.fail(error, Exit::Usage));
        }
        outcome?;
        console.note(&PagesNote::Wrote { pages: self.paths.len(), folder: shown(&self.folder) });
        Ok(())
    }
}

//! Finds the students in a class's folder, and what each has handed in.

use std::path::{Path, PathBuf};
use std::{fs, io};

use walkdir::{DirEntry, WalkDir};

use crate::cli::terminal::{Console, Exit, Outcome, files};
use crate::exercise::{ClassFile, HandedInKind, Portfolio, Roster};
use crate::source::{FileError, IoReason, shown};

/// The students found so far.
pub struct RollCall {
    /// What belongs to the teacher, even if it lies among the answers.
    own: Vec<PathBuf>,
    roster: Roster,
}

impl RollCall {
    /// Nobody yet, for a command with these files. What an earlier run wrote is no student's,
    /// but a file or a folder that could be is never passed over.
    pub fn new(exercises: &Path, output: Option<&Path>, feedback: Option<&Path>) -> Self {
        let output = output.filter(|path| HandedInKind::of_path(path) != HandedInKind::Answer);
        let feedback = feedback.filter(|folder| holds_only_pages(folder));
        let own = [exercises].into_iter().chain(output).chain(feedback);
        Self { own: own.map(files::identity).collect(), roster: Roster::default() }
    }

    /// Everyone in `classes`, in the order of their names.
    pub fn read(mut self, classes: &[PathBuf], console: &mut Console) -> Outcome<Vec<Portfolio>> {
        for class in classes {
            self.read_class(&files::on_disk(class)).map_err(|reason| {
                console.fail(FileError::Grade { path: shown(class), reason }, Exit::Usage)
            })?;
        }
        Ok(self.roster.portfolios())
    }

    fn read_class(&mut self, class: &Path) -> Result<(), IoReason> {
        if class.is_file() {
            return Err(IoReason::NotClass);
        }
        let entries = self.walk(class, 1).collect::<Result<Vec<_>, _>>().map_err(reason_of)?;
        if entries.is_empty() {
            return Err(IoReason::NoStudents);
        }
        entries.iter().for_each(|entry| self.enrol(entry, class));
        Ok(())
    }

    fn enrol(&mut self, entry: &DirEntry, class: &Path) {
        let is_folder = entry.file_type().is_dir();
        let contents = if is_folder {
            self.walk(entry.path(), usize::MAX).collect()
        } else {
            vec![Ok(entry.clone())]
        };
        let portfolio = self.roster.enrol(entry.path(), is_folder, class);
        for found in contents {
            match found {
                Ok(found) if found.file_type().is_dir() => {}
                Ok(found) if found.file_type().is_file() => {
                    portfolio.add(ClassFile::new(found.path(), class))
                }
                Ok(found) => portfolio.add_link(ClassFile::new(found.path(), class)),
                Err(error) => {
                    let file = ClassFile::new(error.path().unwrap_or(entry.path()), class);
                    portfolio.add_unreadable(&file, reason_of(error));
                }
            }
        }
    }

    /// Links are not followed, so an answer cannot point at another file.
    fn walk(
        &self,
        folder: &Path,
        depth: usize,
    ) -> impl Iterator<Item = Result<DirEntry, walkdir::Error>> {
        let is_own = |entry: &DirEntry| {
            !entry.path_is_symlink() && self.own.contains(&files::identity(entry.path()))
        };
        let entries = WalkDir::new(folder).min_depth(1).max_depth(depth).sort_by_file_name();
        entries.into_iter().filter_entry(move |entry| {
            HandedInKind::of_path(entry.path()) != HandedInKind::Litter && !is_own(entry)
        })
    }
}

fn holds_only_pages(folder: &Path) -> bool {
    let is_page = |path: PathBuf| {
        path.extension().is_some_and(|ending| ending == "html")
            || HandedInKind::of_path(&path) == HandedInKind::Litter
    };
    fs::read_dir(folder).is_ok_and(|entries| entries.flatten().all(|entry| is_page(entry.path())))
}

fn reason_of(error: walkdir::Error) -> IoReason {
    IoReason::from(&io::Error::from(error))
}

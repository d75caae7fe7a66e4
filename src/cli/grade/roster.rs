//! Finds the students in a class's folder, and what each has handed in.

use std::path::{Path, PathBuf};
use std::{fs, io};

use alphanumeric_sort::compare_str;
use indexmap::IndexMap;
use walkdir::{DirEntry, WalkDir};

use super::portfolio::{ClassFile, Portfolio};
use crate::cli::terminal::{Console, Exit, Outcome, files};
use crate::exercise::{HandedInKind, student_of_file};
use crate::source::{FileError, IoReason, legible_path, shown};

/// The students found so far.
pub struct Roster {
    /// What belongs to the teacher, even if it lies among the answers.
    own: Vec<PathBuf>,
    portfolios: IndexMap<String, Portfolio>,
}

impl Roster {
    /// An empty roster, for a command with these files. What an earlier run wrote is no student's,
    /// but a file or a folder that could be is never passed over.
    pub fn new(exercises: &Path, output: Option<&Path>, feedback: Option<&Path>) -> Self {
        let output = output.filter(|path| kind_of(path) != HandedInKind::Answer);
        let feedback = feedback.filter(|folder| holds_only_pages(folder));
        let own = [exercises].into_iter().chain(output).chain(feedback);
        Self { own: own.map(files::identity).collect(), portfolios: IndexMap::new() }
    }

    /// Everyone in `classes`, in the order of their names. Entries of one name are one student's.
    pub fn read(mut self, classes: &[PathBuf], console: &mut Console) -> Outcome<Vec<Portfolio>> {
        for class in classes {
            self.read_class(&files::on_disk(class)).map_err(|reason| {
                console.fail(FileError::Grade { path: shown(class), reason }, Exit::Usage)
            })?;
        }
        self.portfolios.sort_by(|one, _, other, _| compare_str(one, other));
        Ok(self.portfolios.into_values().collect())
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
        let name = legible_path(entry.file_name());
        let (student, contents) = if entry.file_type().is_dir() {
            (&*name, self.walk(entry.path(), usize::MAX).collect())
        } else {
            (student_of_file(&name), vec![Ok(entry.clone())])
        };
        let new = || Portfolio::new(student, ClassFile::new(entry.path(), class));
        let portfolio = self.portfolios.entry(student.to_owned()).or_insert_with(new);
        for found in contents {
            match found {
                Ok(found) if found.file_type().is_dir() => {}
                Ok(found) if found.file_type().is_file() => {
                    portfolio.add(ClassFile::new(found.path(), class), kind_of(found.path()))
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
            kind_of(entry.path()) != HandedInKind::Litter && !is_own(entry)
        })
    }
}

fn kind_of(path: &Path) -> HandedInKind {
    HandedInKind::of(&legible_path(path.file_name().unwrap_or_default()))
}

fn holds_only_pages(folder: &Path) -> bool {
    let is_page = |path: PathBuf| {
        path.extension().is_some_and(|ending| ending == "html")
            || kind_of(&path) == HandedInKind::Litter
    };
    fs::read_dir(folder).is_ok_and(|entries| entries.flatten().all(|entry| is_page(entry.path())))
}

fn reason_of(error: walkdir::Error) -> IoReason {
    IoReason::from(&io::Error::from(error))
}

//! All that one student has handed in.

use std::path::{Path, PathBuf};

use alphanumeric_sort::compare_str;
use indexmap::IndexMap;
use rustc_hash::FxHashSet;

use super::hand_in::student_of_file;
use super::{FileNames, HandedIn, HandedInKind, Lesson, Marks, Student, StudentNote};
use crate::limits;
use crate::source::{FileError, IoReason, legible_path};
use crate::supervision::Interrupted;
use crate::text::clip;

/// The students of a class. Files and folders of one name are one student's.
#[derive(Default)]
pub struct Roster(IndexMap<String, Portfolio>);

impl Roster {
    /// The portfolio that a file or a folder, directly in the folder `class`, belongs to.
    pub fn enrol(&mut self, entry: &Path, is_folder: bool, class: &Path) -> &mut Portfolio {
        let name = legible_path(entry.file_name().unwrap_or_default());
        let student = if is_folder { &name } else { student_of_file(&name) };
        let new = || Portfolio::new(student, ClassFile::new(entry, class));
        self.0.entry(student.to_owned()).or_insert_with(new)
    }

    /// Everyone, in the order of their names.
    pub fn portfolios(mut self) -> Vec<Portfolio> {
        self.0.sort_by(|one, _, other, _| compare_str(one, other));
        self.0.into_values().collect()
    }
}

/// The name of each student's page. Windows takes names that differ only in case for one, so the later
/// ones get a number.
pub fn page_names(portfolios: &[Portfolio]) -> Vec<String> {
    let mut taken = FxHashSet::default();
    let name = |Portfolio { student, .. }: &Portfolio| {
        let numbered = (2..).map(|number| format!("{student} ({number}).html"));
        let mut names = std::iter::once(format!("{student}.html")).chain(numbered);
        names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default()
    };
    portfolios.iter().map(name).collect()
}

/// A student's files.
pub struct Portfolio {
    pub student: String,
    /// The first file or folder that has their name.
    entry: ClassFile,
    files: Vec<(ClassFile, HandedInKind)>,
    /// Links, and whatever else is no plain file.
    links: Vec<ClassFile>,
    unreadable: Vec<StudentNote>,
}

/// A file or a folder within a class's folder.
pub struct ClassFile {
    pub path: PathBuf,
    /// Its path from there.
    name: String,
}

impl ClassFile {
    pub fn new(path: &Path, class: &Path) -> Self {
        Self { path: path.to_owned(), name: legible_path(path.strip_prefix(class).unwrap_or(path)) }
    }

    fn handed_in(&self) -> HandedIn {
        HandedIn { path: legible_path(&self.path), name: self.name.clone() }
    }
}

impl Portfolio {
    fn new(student: &str, entry: ClassFile) -> Self {
        let student = student.to_owned();
        Self { student, entry, files: Vec::new(), links: Vec::new(), unreadable: Vec::new() }
    }

    pub fn add(&mut self, file: ClassFile) {
        let kind = HandedInKind::of_path(&file.path);
        self.files.push((file, kind));
    }

    pub fn add_link(&mut self, link: ClassFile) {
        self.links.push(link);
    }

    pub fn add_unreadable(&mut self, file: &ClassFile, reason: IoReason) {
        let error = FileError::Read { path: clip(&file.name), reason };
        self.unreadable.push(StudentNote::Unreadable { error });
    }

    /// Every file, whether it is read or not.
    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.files.iter().map(|(file, _)| &file.path)
    }

    /// The files to grade.
    pub fn answers(&self) -> impl Iterator<Item = &ClassFile> {
        self.of_kind(HandedInKind::Answer).take(limits::STUDENT_FILES)
    }

    /// The student's marks, from those that `mark` gives each file.
    pub fn grade(
        &self,
        lessons: &[Lesson],
        mut mark: impl FnMut(&Path) -> Result<Marks, Interrupted>,
    ) -> Result<Student, Interrupted> {
        let files = self.answers().map(|file| Ok((file.handed_in(), mark(&file.path)?)));
        let mut student = Student::new(&self.student, &self.entry.handed_in(), lessons, files)?;
        student.notes.extend(self.notes());
        Ok(student)
    }

    /// Why any other file is not graded, or that there is none at all.
    fn notes(&self) -> Vec<StudentNote> {
        let limit = limits::STUDENT_FILES;
        let surplus = self.of_kind(HandedInKind::Answer).skip(limit);
        let passed_over = [
            names(surplus).map(|files| StudentNote::Surplus { files, limit }),
            names(self.of_kind(HandedInKind::Archive)).map(|files| StudentNote::Archives { files }),
            names(self.of_kind(HandedInKind::Other)).map(|files| StudentNote::Foreign { files }),
            names(self.links.iter()).map(|files| StudentNote::Links { files }),
        ];
        let notes: Vec<_> =
            passed_over.into_iter().flatten().chain(self.unreadable.clone()).collect();
        if notes.is_empty() && self.files.is_empty() { vec![StudentNote::Empty] } else { notes }
    }

    fn of_kind(&self, wanted: HandedInKind) -> impl Iterator<Item = &ClassFile> {
        self.files.iter().filter(move |(_, kind)| *kind == wanted).map(|(file, _)| file)
    }
}

fn names<'a>(files: impl Iterator<Item = &'a ClassFile>) -> Option<FileNames> {
    FileNames::of(&files.map(|file| file.name.clone()).collect::<Vec<_>>())
}

//! All that one student has handed in.

use std::path::{Path, PathBuf};

use crate::exercise::{FileNames, HandedIn, HandedInKind, StudentNote};
use crate::limits;
use crate::source::{FileError, IoReason, legible_path};
use crate::text::clip;

/// A student's files.
pub struct Portfolio {
    pub student: String,
    /// The first file or folder that has their name.
    pub entry: ClassFile,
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

    pub fn handed_in(&self) -> HandedIn {
        HandedIn { path: legible_path(&self.path), name: self.name.clone() }
    }
}

impl Portfolio {
    pub fn new(student: &str, entry: ClassFile) -> Self {
        let student = student.to_owned();
        Self { student, entry, files: Vec::new(), links: Vec::new(), unreadable: Vec::new() }
    }

    pub fn add(&mut self, file: ClassFile, kind: HandedInKind) {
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

    /// Why any other file is not graded, or that there is none at all.
    pub fn notes(&self) -> Vec<StudentNote> {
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

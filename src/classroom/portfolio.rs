//! All that one student has handed in.

use rustc_hash::{FxHashMap, FxHashSet};

use super::messages::IdentityNote;
use super::naming::is_receipt;
use super::submissions::AuthorsWork;
use super::{ClassFile, EntryType, FileKind, FileReader};
use crate::diagnostic::Problem;
use crate::exercise::Unusable;
use crate::exercise::{
    FileNames, Identity, Marks, Student, StudentNote, SubmittedFile, TestSuite, is_plain_handout,
};
use crate::limits;
use crate::source::Sources;
use crate::source::{FileError, Source};
use crate::text::{Message, clip, sanitized};

/// The most bytes of a student's name that their page's name has. Systems allow 255 in all.
const PAGE_NAME_BYTES: usize = 200;
/// The most files of one student that get a note each for being unreadable.
const UNREADABLE_NOTES: usize = 3;
/// Windows takes a file of such a name for a device, whatever its ending.
const DEVICES: &[&str] =
    &["con", "prn", "aux", "nul", "com1", "com2", "com3", "com4", "lpt1", "lpt2", "lpt3"];

/// A student's files.
pub struct Portfolio {
    pub identity: Identity,
    /// The first file or folder that is theirs, if they have any.
    entry: Option<SubmittedFile>,
    /// Each is named from the class's folder on.
    files: Vec<ClassFile>,
    notes: Vec<IdentityNote>,
}

impl Portfolio {
    pub(super) fn new(
        identity: Identity,
        works: &[&AuthorsWork],
        notes: Vec<IdentityNote>,
    ) -> Self {
        let entries = || works.iter().flat_map(|work| &work.entries).map(|(entry, _)| entry);
        let first = entries().next();
        let entry = first.map(|entry| SubmittedFile {
            path: entry.path().to_owned(),
            name: entry.name.to_owned(),
        });
        let files = entries().filter(|entry| !is_receipt(entry.name)).flat_map(|entry| {
            entry
                .leaves()
                .map(|file| ClassFile { names: file.names[entry.depth..].to_vec(), ..file.clone() })
        });
        Self { identity, entry, files: files.collect(), notes }
    }

    /// Every file, whether it is read or not.
    pub fn files(&self) -> &[ClassFile] {
        &self.files
    }

    /// The student's marks, from those that `mark` gives each answer.
    pub fn grade(
        &self,
        suites: &[TestSuite],
        reader: &mut FileReader,
        mut mark: impl FnMut(Source) -> Result<Marks, Unusable>,
    ) -> Result<Student, Unusable> {
        let mut student = Student::new(self.identity.clone(), self.entry.clone(), suites);
        for file in self.of_kind(FileKind::Answer).take(limits::STUDENT_FILES) {
            let handed_in = SubmittedFile { path: file.path.clone(), name: file.names.join("/") };
            let marks = match file.read(reader) {
                Ok(source) if is_plain_handout(&source.text) => {
                    student.notes.push(StudentNote::Handout { file: clip(&handed_in.name) });
                    continue;
                }
                Ok(source) => mark(source),
                Err(error) => {
                    Marks::of(Err(Problem::new(error).into()), suites, &Sources::default())
                }
            };
            student.consider(&handed_in, marks?);
        }
        student.conclude(self.of_kind(FileKind::Answer).next().is_some());
        student.notes.extend(self.unread());
        student.remarks = self.notes.iter().cloned().map(Message::from).collect();
        Ok(student)
    }

    /// Why any other file is not graded, or that there is none at all.
    fn unread(&self) -> Vec<StudentNote> {
        use FileKind::{Answer, OtherArchive};
        let limit = limits::STUDENT_FILES;
        let is_foreign = |file: &&ClassFile| {
            file.kind().is_some_and(|kind| kind != Answer && kind != OtherArchive)
        };
        let is_link = |file: &&ClassFile| matches!(file.node, EntryType::Link);
        let is_disputed = self.notes.iter().any(|note| matches!(note, IdentityNote::Disputed));
        let passed_over = [
            names(self.of_kind(Answer).skip(limit))
                .map(|files| StudentNote::Surplus { files, limit }),
            names(self.of_kind(OtherArchive)).map(|files| StudentNote::Archives { files }),
            names(self.files.iter().filter(is_foreign)).map(|files| StudentNote::Foreign { files }),
            names(self.files.iter().filter(is_link)).map(|files| StudentNote::Links { files }),
            (self.files.is_empty() && !is_disputed).then_some(StudentNote::Empty),
        ];
        let unreadable = self.files.iter().filter_map(|file| {
            let EntryType::Unreadable(reason) = file.node.clone() else { return None };
            let error = FileError::Read { path: clip(&file.names.join("/")), reason };
            Some(StudentNote::Unreadable { error })
        });
        passed_over.into_iter().flatten().chain(unreadable.take(UNREADABLE_NOTES)).collect()
    }

    fn of_kind(&self, wanted: FileKind) -> impl Iterator<Item = &ClassFile> {
        self.files.iter().filter(move |file| file.kind() == Some(wanted))
    }
}

fn names<'a>(files: impl Iterator<Item = &'a ClassFile>) -> Option<FileNames> {
    FileNames::of(&files.map(|file| file.names.join("/")).collect::<Vec<_>>())
}

/// The name of each student's page. Windows takes names that differ only in case for one, so the later
/// ones get a number.
pub fn feedback_file_names(portfolios: &[Portfolio]) -> Vec<String> {
    let mut taken = FxHashSet::default();
    let mut unused_numbers = FxHashMap::default();
    let name = |portfolio: &Portfolio| {
        let stem = file_stem(&portfolio.identity.label);
        let numbers = unused_numbers.entry(stem.to_lowercase()).or_insert(2_usize..);
        let numbered = numbers.map(|number| format!("{stem} ({number}).html"));
        let mut names = std::iter::once(format!("{stem}.html")).chain(numbered);
        names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default()
    };
    portfolios.iter().map(name).collect()
}

/// A name from a roster or an archive may hold anything, but must stay one plain file in the folder.
fn file_stem(label: &str) -> String {
    let stem = sanitized(&label[..label.floor_char_boundary(PAGE_NAME_BYTES)]);
    let stem = stem.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "_");
    let start = stem.split('.').next().unwrap_or_default().trim().to_lowercase();
    if start.is_empty() || DEVICES.contains(&start.as_str()) { format!("_{stem}") } else { stem }
}

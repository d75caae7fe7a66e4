//! Finds the folders that hold a class's students, and each author's entries in them.

use indexmap::IndexMap;

use super::entry::ClassEntry;
use super::folder_role::{ClassNames, FolderRole};
use super::gradescope::{self, Submitters};
use super::messages::{ClassNote, IdentityNote};
use super::naming::{Author, Naming, TitleSet};
use super::{EntryType, FileKind, FileReader, Inventory, Roster};
use crate::exercise::{FileNames, Worksheet};
use crate::limits;
use crate::source::{FileError, IoReason, Source, shown};
use crate::text::{Message, clip};

/// All that one author has in one folder of a class.
pub struct AuthorsWork<'a> {
    /// The folder, as a command would name it.
    pub folder: &'a str,
    /// Each entry, with what its name says. There is at least one.
    pub entries: Vec<(ClassEntry<'a>, Author)>,
    /// What was guessed of a folder, to find them.
    pub guess: Option<IdentityNote>,
}

impl AuthorsWork<'_> {
    pub fn author(&self) -> &Author {
        &self.entries[0].1
    }

    /// Each entry as the work of an author of its own.
    pub fn split(&self) -> impl Iterator<Item = Self> {
        let Self { folder, entries, guess } = self;
        entries.iter().map(|entry| Self {
            folder,
            entries: vec![entry.clone()],
            guess: guess.clone(),
        })
    }
}

/// Everyone's work, and what the teacher should know of the folders.
pub fn find<'a>(
    inventories: &'a [Inventory],
    sheet: &Worksheet,
    roster: Option<&Roster>,
    reader: &mut FileReader,
) -> (Vec<AuthorsWork<'a>>, Vec<Message>) {
    let read = sheet.session.sources().iter().map(|(_, source)| &**source);
    let mut search = ClassSearch {
        known: ClassNames { roster, titles: &TitleSet::new(sheet.titles()) },
        own: read.chain(roster.map(|roster| &roster.file)).collect(),
        reader,
        found: Vec::new(),
        notes: Vec::new(),
        left_out: Vec::new(),
    };
    for Inventory { path, files } in inventories {
        ClassEntry::all(files, 0).into_iter().for_each(|root| search.root(path, root));
    }
    let ClassSearch { found, mut notes, left_out, .. } = search;
    notes.extend(FileNames::of(&left_out).map(|files| ClassNote::NoStudents { files }.into()));
    (found, notes)
}

struct ClassSearch<'a, 's> {
    known: ClassNames<'s>,
    /// The teacher's files, which are no student's even if they lie among the answers.
    own: Vec<&'s Source>,
    reader: &'s mut FileReader,
    found: Vec<AuthorsWork<'a>>,
    notes: Vec<Message>,
    /// The names of what is taken for the teacher's.
    left_out: Vec<String>,
}

impl<'a> ClassSearch<'a, '_> {
    /// What was given is a class, unless it is plainly one student's archive, as `*.zip` gives them.
    fn root(&mut self, path: &'a str, root: ClassEntry<'a>) {
        if root.is_archive() && self.known.role(&root) == FolderRole::Student {
            let entries = vec![(root, self.known.author(&root))];
            let guess = Some(IdentityNote::OneStudent { folder: shown(path.as_ref()) });
            return self.found.push(AuthorsWork { folder: path, entries, guess });
        }
        self.class(path, root);
    }

    /// Finds the students in `holder`, who count as the class of `folder`.
    fn class(&mut self, folder: &'a str, holder: ClassEntry<'a>) {
        self.note_unreadable(holder);
        let mut entries = holder.children();
        let teachers = entries.extract_if(.., |entry| entry.is_teachers(&self.own, self.reader));
        self.left_out.extend(teachers.map(|entry| entry.name.to_owned()));
        match self.wrapper(&entries) {
            Some(wrapper) => {
                let beside = entries.iter().filter(|entry| entry.is_class_paper());
                self.left_out.extend(beside.map(|entry| entry.name.to_owned()));
                let note = ClassNote::Inside { folder: shown(wrapper.path().as_ref()) };
                self.notes.push(note.into());
                self.class(folder, wrapper);
            }
            None => self.students(folder, entries),
        }
    }

    /// Notes what is wrong with a class's folder or archive itself.
    fn note_unreadable(&mut self, holder: ClassEntry) {
        for own in holder.files.iter().take_while(|file| file.names.len() == holder.depth + 1) {
            if let EntryType::Unreadable(reason) = own.node.clone() {
                let error = FileError::Read { path: shown(own.path.as_ref()), reason };
                self.notes.push(Message::new(error));
            }
        }
    }

    /// The one folder among some entries, if the class is inside it.
    fn wrapper(&self, entries: &[ClassEntry<'a>]) -> Option<ClassEntry<'a>> {
        let mut others = entries.iter().filter(|entry| !entry.is_class_paper());
        let only = *others.next().filter(|_| others.next().is_none())?;
        // An archive of one file is how a student hands in.
        let least = if only.is_archive() { 2 } else { 1 };
        (only.leaves().count() >= least && self.known.role(&only) != FolderRole::Student)
            .then_some(only)
    }

    /// Shares out the entries of a class among their authors, and looks into those that hold more.
    fn students(&mut self, folder: &'a str, mut entries: Vec<ClassEntry<'a>>) {
        let submitters = self.take_metadata(&mut entries);
        let naming = Naming::new(&entries, self.known.titles);
        let has_one_work = entries.iter().filter(|entry| entry.may_hold_answers()).count() == 1;
        let mut works = IndexMap::new();
        for entry in entries {
            let named = submitters.get(entry.name);
            let role = named.map_or_else(|| self.known.role(&entry), |_| FolderRole::Student);
            match role {
                FolderRole::Class => self.inner_class(entry),
                FolderRole::Crowded if has_one_work => self.inner_class(entry),
                FolderRole::AroundStudent => self.around_student(entry),
                FolderRole::Student | FolderRole::Crowded | FolderRole::Unclear => {
                    let guess = (role == FolderRole::Crowded)
                        .then(|| IdentityNote::Crowded { folder: clip(entry.name) });
                    for author in named.cloned().unwrap_or_else(|| vec![naming.author(&entry)]) {
                        let new = || AuthorsWork { folder, entries: Vec::new(), guess: None };
                        let work = works.entry(naming.key(&author)).or_insert_with(new);
                        work.entries.push((entry, author));
                        work.guess = work.guess.take().or(guess.clone());
                    }
                }
            }
        }
        self.found.extend(works.into_values());
    }

    fn inner_class(&mut self, inner: ClassEntry<'a>) {
        self.notes.push(ClassNote::InnerClass { folder: shown(inner.path().as_ref()) }.into());
        self.class(inner.path(), inner);
    }

    fn around_student(&mut self, inner: ClassEntry<'a>) {
        let first = self.found.len();
        self.class(inner.path(), inner);
        for work in &mut self.found[first..] {
            work.guess = Some(IdentityNote::FoundIn { folder: clip(inner.name) });
        }
    }

    /// Takes Gradescope's list of submitters out of some entries, and reads it.
    fn take_metadata(&mut self, entries: &mut Vec<ClassEntry>) -> Submitters {
        let metadata =
            entries.extract_if(.., |entry| entry.kind() == Some(FileKind::Metadata)).next();
        let Some(file) = metadata.and_then(|entry| entry.file()) else {
            return Submitters::default();
        };
        let submitters = match self.reader.read(&file.address, limits::ROSTER_BYTES) {
            Ok(bytes) => gradescope::submitters(&Source::new("", bytes).text)
                .map_err(|error| ClassNote::BadLine { line: error.marker().line() }.into()),
            Err(error) => Err(Message::from(IoReason::from(&error))),
        };
        submitters.unwrap_or_else(|reason| {
            self.notes.push(ClassNote::Metadata { file: clip(file.name()), reason }.into());
            Submitters::default()
        })
    }
}

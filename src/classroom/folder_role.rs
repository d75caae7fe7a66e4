//! Whether a folder or an archive is one student's, or holds a class.

use std::sync::LazyLock;

use regex_lite::Regex;
use rustc_hash::FxHashSet;

use super::entry::ClassEntry;
use super::naming::{Author, NameOrigin, Naming, TitleSet};
use super::{FileKind, Roster};
use crate::text::pattern;

/// How many folders deep a class is looked for.
const CLASS_DEPTH: usize = 8;
/// A student may hand in a file for each exercise, up to so many, and a few more.
const MOST_EXERCISES: usize = 12;
const SPARE_FILES: usize = 2;

/// `一班`, `初二（3）班` or `Class 3`, but not `李华 3班`.
static CLASS_NAME: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i)^([初高一二三四五六七八九十年级届\d\s()（）-]+班|(class|period|section)[ _-]?\d+[a-z]?)$",
    )
});

/// What the names in and of a folder show it to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FolderRole {
    Student,
    Class,
    /// The roster has one student's name on all that it holds, but not on the folder.
    AroundStudent,
    /// The names show nothing, but it holds more than one student hands in.
    Crowded,
    Unclear,
}

/// What a name can be looked up in.
#[derive(Clone, Copy)]
pub struct ClassNames<'a> {
    pub roster: Option<&'a Roster>,
    pub titles: &'a TitleSet,
}

impl ClassNames<'_> {
    /// Whom an entry is from, by its own name alone.
    pub fn author(&self, entry: &ClassEntry) -> Author {
        Naming::new(&[], self.titles).author(entry)
    }

    /// A file has the role of a student.
    pub fn role(&self, folder: &ClassEntry) -> FolderRole {
        if folder.file().is_some() || folder.depth >= CLASS_DEPTH {
            return FolderRole::Student;
        }
        let children = folder.children();
        let naming = Naming::new(&children, self.titles);
        let authors: Vec<_> = children.iter().map(|child| naming.author(child)).collect();
        let own = self.author(folder);
        let has_metadata = children.iter().any(|child| child.kind() == Some(FileKind::Metadata));
        let works: Vec<_> = children.iter().filter(|child| child.may_hold_answers()).collect();
        let untitled = works.iter().filter(|work| !self.titles.is_name_of(work)).count();
        if has_metadata || self.names_several(&authors, &own) {
            FolderRole::Class
        } else if self.is_student(&own) || 2 * untitled < works.len() {
            FolderRole::Student
        } else if CLASS_NAME.is_match(&own.name) && !works.is_empty() {
            FolderRole::Class
        } else if !works.is_empty() && authors.iter().all(|each| self.listed(each).is_some()) {
            FolderRole::AroundStudent
        } else if untitled > self.titles.exercises.min(MOST_EXERCISES) + SPARE_FILES {
            FolderRole::Crowded
        } else {
            FolderRole::Unclear
        }
    }

    /// Whether a platform or the roster tells several students among `authors`, beside the `owner`.
    fn names_several(&self, authors: &[Author], owner: &Author) -> bool {
        let on_platform = authors.iter().filter(|author| author.account.is_some());
        let on_platform: FxHashSet<_> = on_platform.map(|author| &author.name).collect();
        let mut listed: FxHashSet<_> = authors.iter().map(|author| self.listed(author)).collect();
        listed.remove(&self.listed(owner));
        listed.remove(&None);
        on_platform.len() > 1 || listed.len() > 1
    }

    fn is_student(&self, author: &Author) -> bool {
        author.origin == NameOrigin::Platform
            || self.roster.is_some_and(|roster| roster.has(&author.name))
    }

    fn listed(&self, author: &Author) -> Option<usize> {
        self.roster?.only_named_in(&author.name)
    }
}

//! Gives each student a row: by the roster if there is one, and else by the names of the entries.

use std::path::Path;

use alphanumeric_sort::compare_str;
use rustc_hash::{FxHashMap, FxHashSet};

use super::messages::IdentityNote;
use super::naming::{NameOrigin, is_receipt};
use super::roster::{Basis, Fit};
use super::submissions::{self, AuthorsWork};
use super::{FileReader, Inventory, Portfolio, Roster};
use crate::diagnostic::Report;
use crate::exercise::{FileNames, Identity, Similarity, Student, TestSuite, Worksheet};
use crate::host::{Host, Remark};
use crate::source::{FileError, IoReason, shown};
use crate::text::{Message, Series, clip};
use crate::view::class::ClassMarks;

/// The most students that a note names.
const NAMED_STUDENTS: usize = 5;

/// The students of a class, with what each has handed in.
pub struct Classroom {
    /// In the roster's order, and then in that of their names.
    pub portfolios: Vec<Portfolio>,
    /// What the teacher should know that is about no one student.
    pub notes: Vec<Message>,
    /// Why a roster or an archive that was given is left out.
    pub faults: Vec<Message>,
    /// Whether the rows follow a roster.
    pub has_roster: bool,
}

impl Classroom {
    /// The class in some folders and archives, unless nothing was handed in. `host` is told of that,
    /// and of each that cannot be read. The rest are graded without it, or without a damaged `roster`.
    pub fn gather(
        given: Vec<(&Path, Result<Inventory, IoReason>)>,
        roster: Option<Result<Roster, FileError>>,
        sheet: &Worksheet,
        reader: &mut FileReader,
        host: &mut dyn Host,
    ) -> Option<Self> {
        let mut faults = Vec::new();
        let roster = roster.and_then(|roster| roster.map_err(|fault| faults.push(fault)).ok());
        let inventories = readable(given, &mut faults);
        let (works, mut notes) = submissions::find(&inventories, sheet, roster.as_ref(), reader);
        if works.is_empty() {
            let empty = |Inventory { path, .. }: &Inventory| FileError::Grade {
                path: shown(path.as_ref()),
                reason: IoReason::NoStudents,
            };
            faults.extend(inventories.iter().map(empty));
        }
        faults.iter().for_each(|fault| host.remark(Remark::Report(&Report::plain(fault.clone()))));
        let portfolios = match &roster {
            _ if works.is_empty() => return None,
            Some(roster) => by_roster(works, roster),
            None => by_name(works.into_iter().map(|work| (work, None)).collect()),
        };
        let has_roster = roster.is_some();
        notes.extend(roster.into_iter().flat_map(|roster| roster.notes));
        Some(Self {
            portfolios,
            notes,
            faults: faults.into_iter().map(Message::new).collect(),
            has_roster,
        })
    }

    /// The marks of its `students`, once they have been graded on `suites`.
    pub fn marks<'a>(
        &'a self,
        suites: &'a [TestSuite],
        students: &'a [Student],
        seed: i64,
    ) -> ClassMarks<'a> {
        let Self { notes, faults, has_roster, .. } = self;
        ClassMarks {
            suites,
            students,
            similarity: Similarity::of(students),
            notes,
            faults,
            has_ids: *has_roster,
            seed,
        }
    }
}

/// The folders and archives that could be listed. Why any other could not is added to `faults`.
fn readable(
    given: Vec<(&Path, Result<Inventory, IoReason>)>,
    faults: &mut Vec<FileError>,
) -> Vec<Inventory> {
    let listed = |(path, inventory): (&Path, Result<_, _>)| {
        inventory.map_err(|reason| faults.push(FileError::Grade { path: shown(path), reason })).ok()
    };
    given.into_iter().filter_map(listed).collect()
}

/// A row for each author, with the note on why they have no row of a roster.
fn by_name(works: Vec<(AuthorsWork, Option<IdentityNote>)>) -> Vec<Portfolio> {
    let mut namesakes: FxHashMap<&str, Namesakes> = FxHashMap::default();
    for (work, _) in &works {
        namesakes.entry(&work.author().name).or_insert_with(|| Namesakes::first(work)).add(work);
    }
    let portfolio = |(work, unlisted): &(AuthorsWork, Option<IdentityNote>)| {
        let own = &work.author().name;
        let distinction = namesakes[own.as_str()].distinction(work);
        let split = distinction.as_ref().map(|_| IdentityNote::Namesake { name: clip(own) });
        let name = distinction.map_or_else(|| own.clone(), |more| format!("{own} ({more})"));
        let notes = [unlisted.clone(), work.guess.clone(), merge_note(&[work]), split]
            .into_iter()
            .flatten();
        Portfolio::new(Identity { label: name.clone(), name, id: None }, &[work], notes.collect())
    };
    let mut portfolios: Vec<_> = works.iter().map(portfolio).collect();
    portfolios.sort_by(|one, other| compare_str(&one.identity.name, &other.identity.name));
    portfolios
}

/// What differs among the authors of one name.
struct Namesakes<'a> {
    first: &'a AuthorsWork<'a>,
    differ_in_folder: bool,
    differ_in_account: bool,
}

impl<'a> Namesakes<'a> {
    fn first(first: &'a AuthorsWork) -> Self {
        Self { first, differ_in_folder: false, differ_in_account: false }
    }

    fn add(&mut self, work: &AuthorsWork) {
        self.differ_in_folder |= work.folder != self.first.folder;
        self.differ_in_account |= work.author().account != self.first.author().account;
    }

    /// What tells one of them from the others, if there are any.
    fn distinction(&self, work: &AuthorsWork) -> Option<String> {
        let folder = self.differ_in_folder.then(|| work.folder.trim_end_matches(['/', '\\']));
        let account = work.author().account.as_deref().filter(|_| self.differ_in_account);
        let parts: Vec<_> = folder.into_iter().chain(account).collect();
        (!parts.is_empty()).then(|| parts.join(", "))
    }
}

/// The authors who fit one student of a roster.
#[derive(Default)]
struct Claims<'a> {
    sure: Vec<(AuthorsWork<'a>, Basis)>,
    /// Whether a file with a row of its own may be the student's.
    is_disputed: bool,
}

/// A row for each student of the roster, and then one for each author who is not surely one of them.
fn by_roster(works: Vec<AuthorsWork>, roster: &Roster) -> Vec<Portfolio> {
    let mut claims: Vec<_> = roster.students.iter().map(|_| Claims::default()).collect();
    let mut unlisted = Vec::new();
    for (work, fit) in works.into_iter().flat_map(|work| fitted(work, roster)) {
        match fit {
            Fit::One(student, basis) => claims[student].sure.push((work, basis)),
            Fit::Nobody => unlisted.push((work, Some(IdentityNote::Unlisted))),
            Fit::Several(students) => {
                students.iter().for_each(|&student| claims[student].is_disputed = true);
                let label = |&student: &usize| clip(&roster.students[student].label);
                let students = Series::any(students.iter().take(NAMED_STUDENTS).map(label));
                unlisted.push((work, Some(IdentityNote::Ambiguous { students })));
            }
        }
    }
    let mut portfolios = Vec::new();
    for (identity, mut claims) in roster.students.iter().zip(claims) {
        let note = || Some(IdentityNote::Rivals { student: clip(&identity.label) });
        unlisted.extend(claims.take_rivals(identity).into_iter().map(|work| (work, note())));
        portfolios.push(claims.portfolio(identity));
    }
    portfolios.extend(by_name(unlisted));
    portfolios
}

/// An author with whom they fit. Entries that each name another student only looked like one
/// author's, and are taken apart.
fn fitted<'a>(work: AuthorsWork<'a>, roster: &Roster) -> Vec<(AuthorsWork<'a>, Fit)> {
    let with_fit = |work: AuthorsWork<'a>| {
        let fit = roster.fit(work.entries.iter().map(|(_, author)| author));
        (work, fit)
    };
    let (work, fit) = with_fit(work);
    if matches!(fit, Fit::Several(_)) {
        let parts: Vec<_> = work.split().map(with_fit).collect();
        if parts.iter().any(|(_, fit)| matches!(fit, Fit::One(..))) {
            return parts;
        }
    }
    vec![(work, fit)]
}

impl<'a> Claims<'a> {
    /// Two accounts in one export are two people, and only one can have the row. It goes to the
    /// account that fits best. If several fit as well, none gets it.
    fn take_rivals(&mut self, student: &Identity) -> Vec<AuthorsWork<'a>> {
        let strength = |(work, basis): &(AuthorsWork, Basis)| {
            (work.author().account == student.id, basis.strength())
        };
        let mut accounts: FxHashMap<_, FxHashSet<_>> = FxHashMap::default();
        let mut best = FxHashMap::default();
        for claim @ (work, _) in &self.sure {
            if let Some(account) = work.author().account.clone() {
                accounts.entry((work.folder, strength(claim))).or_default().insert(account);
                let best = best.entry(work.folder).or_default();
                *best = strength(claim).max(*best);
            }
        }
        let is_rival = |(work, _): &mut (AuthorsWork<'a>, Basis)| {
            work.author().account.as_ref().is_some_and(|account| {
                let leaders = &accounts[&(work.folder, best[work.folder])];
                leaders.len() > 1 || !leaders.contains(account)
            })
        };
        let rivals: Vec<_> = self.sure.extract_if(.., is_rival).map(|(work, _)| work).collect();
        self.is_disputed |= !rivals.is_empty();
        rivals
    }

    fn portfolio(&self, identity: &Identity) -> Portfolio {
        let works: Vec<_> = self.sure.iter().map(|(work, _)| work).collect();
        let guesses = self
            .sure
            .iter()
            .flat_map(|(work, basis)| [work.guess.clone(), guess_note(work, basis)]);
        let doubt = self.is_disputed.then_some(IdentityNote::Disputed);
        let notes = guesses.flatten().take(NAMED_STUDENTS).chain(merge_note(&works)).chain(doubt);
        Portfolio::new(identity.clone(), &works, notes.collect())
    }
}

fn entry_names(works: &[&AuthorsWork]) -> Vec<String> {
    let has_folders = works.iter().any(|work| work.folder != works[0].folder);
    let entries = works.iter().flat_map(|work| &work.entries);
    entries
        .map(|(entry, _)| if has_folders { entry.path() } else { entry.name }.to_owned())
        .collect()
}

/// Says that several entries are taken for one student's, or that one has lost a part of its name.
fn merge_note(works: &[&AuthorsWork]) -> Option<IdentityNote> {
    let mut names = entry_names(works);
    names.retain(|name| !is_receipt(name));
    let files = FileNames::of(&names)?;
    match names.len() {
        1 => (works[0].author().origin == NameOrigin::Shortened)
            .then_some(IdentityNote::Shortened { files }),
        _ => Some(IdentityNote::Merged { files }),
    }
}

fn guess_note(work: &AuthorsWork, basis: &Basis) -> Option<IdentityNote> {
    let files = FileNames::of(&entry_names(&[work]))?;
    match basis {
        Basis::Exact => None,
        Basis::Name | Basis::FileName => Some(IdentityNote::ByName { files }),
        Basis::Id => Some(IdentityNote::ById { files }),
        Basis::NameOverId(id) => Some(IdentityNote::NameOverId { files, id: clip(id) }),
    }
}

//! Finds the students whose names and IDs a file's name holds.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};
use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use super::{Roster, RosterEntry};
use crate::classroom::naming::Author;
use crate::text::is_hanzi;
use crate::text::pattern;

/// No name or ID has more words.
const MOST_WORDS: usize = 12;
/// A number with fewer digits is not plainly meant as an ID.
const ID_DIGITS: usize = 5;

/// Numbers that are nobody's ID: those of a week, an exercise or a class, a version, and a date.
static OTHER_NUMBER: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?ix) 第\s*\d+ | \d+\s*[)）]?\s*[班周题次课年月日] | (作业|练习)\d\d?\b
        | (\b|_)(week|hw|homework|ex|exercise|task|problem|lesson|class|v)[\ _-]?\d\d?(\b|_)
        | submission_\d+ | 20\d\d[-._]\d\d?[-._]\d\d?(\b|_)",
    )
});

/// `T2` or `u001`, whose number is no ID by itself.
static LETTERED_NUMBER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)(\b|_)[a-z][a-z]?\d{1,3}(-\d+)*(\b|_)"));

/// Whom an author is on the roster.
pub enum Fit {
    /// The student at this place.
    One(usize, Basis),
    Several(Vec<usize>),
    Nobody,
}

/// Why an author is taken for a student.
pub enum Basis {
    /// Their name or ID, or both, and nothing else.
    Exact,
    Name,
    Id,
    /// Their name, beside this ID, which is not theirs.
    NameOverId(String),
    /// Their name, in what a platform's user called a file.
    FileName,
}

impl Basis {
    /// Higher for a surer basis.
    pub fn strength(&self) -> u8 {
        match self {
            Self::Exact => 2,
            Self::Name | Self::Id | Self::NameOverId(_) => 1,
            Self::FileName => 0,
        }
    }
}

/// The places of the students, by the words of a name or an ID.
type StudentLookup = FxHashMap<String, Vec<usize>>;

/// A roster, ready to be searched.
#[derive(Default)]
pub struct RosterIndex {
    names: StudentLookup,
    /// By names with their order and accents, which tell `Li Yang` from `Yang Li`.
    spellings: StudentLookup,
    ids: StudentLookup,
    /// By numbers without their leading zeros, which spreadsheets and students both drop.
    numbers: StudentLookup,
}

impl RosterIndex {
    pub(super) fn new(students: &[RosterEntry]) -> Self {
        let mut index = Self::default();
        for (place, RosterEntry { id, name }) in students.iter().enumerate() {
            let add = |lookup: &mut StudentLookup, key| lookup.entry(key).or_default().push(place);
            name_keys(name).into_iter().for_each(|key| add(&mut index.names, key));
            add(&mut index.spellings, words(name).join(" "));
            add(&mut index.ids, key(&words(id)));
            add(&mut index.numbers, key(&words(id)).trim_start_matches('0').to_owned());
        }
        index.numbers.remove("");
        index
    }

    /// The students whom a text points to.
    fn search(&self, text: &str) -> RosterHits {
        let all = words(text);
        let names = longest_matches(&all, &self.names);
        let ids = longest_matches(&all, &self.ids);
        let is_whole = |(range, _): &WordMatch| range.len() == all.len();
        let matched: usize = names.iter().chain(&ids).map(|(range, _)| range.len()).sum();
        let as_spelt = |(range, students): &WordMatch| {
            self.spellings
                .get(&all[range.clone()].join(" "))
                .map_or(*students, Vec::as_slice)
                .to_vec()
        };
        let hits = RosterHits {
            names: names.iter().flat_map(as_spelt).collect(),
            is_exact: matched == all.len(),
            is_in_longer_name: names.iter().any(|(range, _)| is_in_longer_name(&all, range)),
            ..RosterHits::default()
        };
        if names.iter().any(is_whole) {
            hits
        } else if ids.iter().any(is_whole) {
            RosterHits { ids: students_in(&ids), ..hits }
        } else {
            self.with_ids(text, hits)
        }
    }

    /// Adds the IDs that stand among the other words of a text.
    fn with_ids(&self, text: &str, hits: RosterHits) -> RosterHits {
        let text = OTHER_NUMBER.replace_all(text, " ");
        let if_listed = |found: &Captures| {
            if self.ids.contains_key(&key(&words(&found[0]))) { &found[0] } else { " " }.to_owned()
        };
        let rest = words(&LETTERED_NUMBER.replace_all(&text, if_listed));
        let by_number = |word: &String| self.numbers.get(word.trim_start_matches('0'));
        let is_long_number = |word: &&String| {
            word.len() >= ID_DIGITS && word.bytes().all(|each| each.is_ascii_digit())
        };
        RosterHits {
            ids: students_in(&longest_matches(&rest, &self.ids)),
            numbers: rest.iter().filter_map(by_number).flatten().copied().collect(),
            unlisted: rest
                .iter()
                .filter(is_long_number)
                .find(|word| by_number(word).is_none())
                .cloned(),
            ..hits
        }
    }
}

/// The students whom a text points to, in each way.
#[derive(Default)]
struct RosterHits {
    names: BTreeSet<usize>,
    ids: BTreeSet<usize>,
    numbers: BTreeSet<usize>,
    /// A long number that is nobody's ID.
    unlisted: Option<String>,
    /// Whether it holds nothing else.
    is_exact: bool,
    /// Whether a Chinese name goes on for one more character.
    is_in_longer_name: bool,
}

impl Roster {
    /// Whom the entries of one author are from. A name counts for more than an ID. What a student called
    /// a file counts only if the platform's name for them fits nobody.
    pub(in crate::classroom) fn fit<'a>(
        &self,
        entries: impl Iterator<Item = &'a Author> + Clone,
    ) -> Fit {
        let texts = entries.clone().map(|author| {
            format!("{} {}", author.name, author.school_id.as_deref().unwrap_or_default())
        });
        let mut fits = BTreeSet::from_iter(texts)
            .into_iter()
            .map(|text| self.choose(self.index.search(&text)));
        fits.find(|fit| !matches!(fit, Fit::Nobody)).unwrap_or_else(|| {
            let file_names = entries.filter_map(|author| author.file_name.as_deref());
            let names = file_names.flat_map(|name| self.index.search(name).names).collect();
            match self.choose(RosterHits { names, ..RosterHits::default() }) {
                Fit::One(student, _) => Fit::One(student, Basis::FileName),
                fit => fit,
            }
        })
    }

    /// Whether a text holds a student's name, or is their ID.
    pub(in crate::classroom) fn has(&self, text: &str) -> bool {
        let hits = self.index.search(text);
        !hits.names.is_empty() || (hits.is_exact && !hits.ids.is_empty())
    }

    /// The one student whose name a text holds, if there is just one.
    pub(in crate::classroom) fn only_named_in(&self, text: &str) -> Option<usize> {
        let names = self.index.search(text).names;
        names.first().copied().filter(|_| names.len() == 1)
    }

    fn choose(&self, hits: RosterHits) -> Fit {
        let by_id = if hits.ids.is_empty() { &hits.numbers } else { &hits.ids };
        let both: Vec<_> = hits.names.intersection(by_id).copied().collect();
        let candidates: Vec<_> = match (both.len(), hits.names.is_empty()) {
            (1, _) => both,
            (_, true) => by_id.iter().copied().collect(),
            (_, false) => hits.names.iter().copied().collect(),
        };
        match candidates[..] {
            [] => Fit::Nobody,
            [student] => {
                self.basis(student, hits).map_or(Fit::Nobody, |basis| Fit::One(student, basis))
            }
            _ => Fit::Several(candidates),
        }
    }

    /// Why the one student whom some hits leave is meant. A longer name with an ID of its own means
    /// somebody who is not on the roster.
    fn basis(&self, student: usize, hits: RosterHits) -> Option<Basis> {
        let id = |student: usize| self.students[student].id.clone().unwrap_or_default();
        let has_own_id = hits.ids.contains(&student) || hits.numbers.contains(&student);
        let unlisted =
            hits.unlisted.filter(|other| !has_own_id && other.len() == id(student).len());
        if unlisted.is_some() && hits.is_in_longer_name {
            return None;
        }
        let of_another = hits.ids.first().filter(|_| !hits.ids.contains(&student));
        let has_other_name =
            |other: &usize| self.students[*other].name != self.students[student].name;
        Some(match of_another.map(|&other| id(other)).or(unlisted) {
            Some(other) => Basis::NameOverId(other),
            None if hits.names.iter().any(has_other_name) => Basis::Id,
            None if hits.is_exact => Basis::Exact,
            None if hits.names.len() == 1 => Basis::Name,
            None => Basis::Id,
        })
    }
}

/// A run of words, and the students whose name or ID it is.
type WordMatch<'a> = (Range<usize>, &'a [usize]);

/// Whether just one more Chinese character stands beside a Chinese name, as in `李华明` for `李华`.
fn is_in_longer_name(words: &[String], name: &Range<usize>) -> bool {
    let is_chinese = |word: &&String| word.starts_with(is_hanzi);
    let before = words[..name.start].iter().rev().take_while(is_chinese).count();
    before + words[name.start..].iter().take_while(is_chinese).count() == name.len() + 1
}

/// The runs of words that `lookup` has, but for those within a longer one.
fn longest_matches<'a>(words: &[String], lookup: &'a StudentLookup) -> Vec<WordMatch<'a>> {
    let mut found: Vec<WordMatch> = Vec::new();
    for start in 0..words.len() {
        let covered = found.last().map_or(start, |(last, _)| last.end.max(start));
        let mut ends = (covered + 1..=words.len().min(start + MOST_WORDS)).rev();
        found.extend(
            ends.find_map(|end| {
                Some((start..end, lookup.get(&key(&words[start..end]))?.as_slice()))
            }),
        );
    }
    found
}

fn students_in(matches: &[WordMatch]) -> BTreeSet<usize> {
    matches.iter().flat_map(|(_, students)| *students).copied().collect()
}

/// A name as it is written, and with its surname at the other end, as Canvas has it.
fn name_keys(name: &str) -> BTreeSet<String> {
    let parts: Vec<_> = name.split([' ', ',']).filter(|part| !part.is_empty()).collect();
    let turned =
        |middle: usize| key(&words(&[&parts[middle..], &parts[..middle]].concat().join(" ")));
    (0..parts.len()).map(turned).collect()
}

/// The words of a text, in lower case: each Chinese character, and each run of digits or of letters.
/// `AnnDoe` has two.
fn words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut last = ' ';
    for each in text.nfkc() {
        let goes_on = last.is_alphanumeric()
            && last.is_numeric() == each.is_numeric()
            && !(is_hanzi(last) || is_hanzi(each) || (last.is_lowercase() && each.is_uppercase()));
        match words.last_mut() {
            _ if !each.is_alphanumeric() => {}
            Some(word) if goes_on => word.extend(each.to_lowercase()),
            _ => words.push(each.to_lowercase().collect()),
        }
        last = each;
    }
    words
}

/// Words run together without their accents, so that `josé_doe` is `josedoe`. Two numbers stay apart,
/// so that `1-07` is not 107.
fn key(words: &[String]) -> String {
    let key = words.iter().fold(String::new(), |key, word| {
        let are_numbers = key.ends_with(char::is_numeric) && word.starts_with(char::is_numeric);
        key + if are_numbers { "-" } else { "" } + word
    });
    key.nfd().filter(|each| !matches!(each, '\u{300}'..='\u{36f}')).collect()
}

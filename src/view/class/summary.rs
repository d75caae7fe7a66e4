//! What a teacher is told of a class as a whole.

use std::cmp::Reverse;
use std::hash::Hash;

use indexmap::IndexMap;

use super::{ClassMarks, ClassText};
use crate::exercise::{SameAnswer, Student, clipped_title};
use crate::text::{Locale, Message, Phrase, Series, clip};
use crate::view::Screen;

/// The most students that one line names.
const NAMED_STUDENTS: usize = 20;

impl ClassMarks<'_> {
    /// Any notes on the class, any similar answers, how each exercise went, and the totals.
    pub fn summary(&self, screen: Screen) -> String {
        let paragraph = |finding: &Vec<Message>| {
            let indents = std::iter::once("").chain(std::iter::repeat("   "));
            indents
                .zip(finding)
                .map(|(indent, line)| screen.hang(indent, &screen.say(line)))
                .collect::<String>()
        };
        let parts = self.parts().map(|part| part.iter().map(paragraph).collect::<String>());
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
    }

    /// The summary's findings, each a line and those that go under it.
    pub(super) fn findings(&self) -> impl Iterator<Item = Vec<Message>> {
        self.parts().into_iter().flatten()
    }

    /// Some students, by as many of their names as fit a line.
    pub(super) fn named(&self, places: &[usize]) -> Message {
        let (named, others) = places.split_at(places.len().min(NAMED_STUDENTS));
        let names = self.labels(named).map(clip);
        match others.len() {
            0 => Message::new(Series::all(names)),
            others => ClassText::AndOthers { students: Series::list(names), others }.into(),
        }
    }

    fn parts(&self) -> [Vec<Vec<Message>>; 4] {
        let possible = self.students.first().map_or(0, Student::possible);
        let totals = ClassText::Totals { students: self.students.len(), possible, seed: self.seed };
        [
            self.faults.iter().chain(self.notes).map(|note| vec![note.clone()]).collect(),
            Vec::from_iter(self.similar_answers()),
            (0..self.suites.len()).map(|index| self.exercise(index)).collect(),
            vec![vec![totals.into()]],
        ]
    }

    fn similar_answers(&self) -> Option<Vec<Message>> {
        let groups = &self.similarity.groups;
        let line = |SameAnswer { exercise, students }: &SameAnswer| ClassText::Sharers {
            title: clipped_title(&self.suites[*exercise].title),
            students: self.named(students),
        };
        let lines = [ClassText::Similar].into_iter().chain(groups.iter().map(line));
        (!groups.is_empty()).then(|| lines.map(Message::from).collect())
    }

    fn exercise(&self, index: usize) -> Vec<Message> {
        let suite = &self.suites[index];
        let grades = || self.students.iter().map(|student| &student.attempts[index].grade);
        let place = suite.index + 1;
        let title = clipped_title(&suite.title);
        let passed = grades().filter(|grade| grade.has_passed()).count();
        let all = self.students.len();
        let heading = match grades().filter(|grade| !grade.is_answered()).count() {
            0 => ClassText::Passed { place, title, passed, all },
            absent => ClassText::PassedOrAbsent { place, title, passed, all, absent },
        };
        let students = grades().filter(|grade| !grade.has_passed() && grade.points > 0).count();
        let partial = (students > 0).then_some(ClassText::Partial { students });
        [Some(heading), partial, self.commonest_failure(index)]
            .into_iter()
            .flatten()
            .map(Message::from)
            .collect()
    }

    /// Failures are of a kind if they have one code. The example is that kind's commonest message.
    fn commonest_failure(&self, index: usize) -> Option<ClassText> {
        let failures = self.students.iter().filter_map(|student| {
            let failure = student.attempts[index].grade.failure.as_ref()?;
            (!failure.is_unanswered()).then_some((student, failure))
        });
        let kind = largest_group(failures, |(_, failure)| failure.report.code().to_string());
        let students = kind.len();
        let alike = largest_group(kind, |(_, failure)| failure.report.say(Locale::ENGLISH));
        let (student, failure) = alike.first()?;
        Some(ClassText::Commonest {
            students,
            student: clip(&student.identity.label),
            report: failure.summary(),
        })
    }
}

/// The most items that share a key. Of groups of one size, the first wins.
fn largest_group<Item, Key: Eq + Hash>(
    items: impl IntoIterator<Item = Item>,
    key: impl Fn(&Item) -> Key,
) -> Vec<Item> {
    let mut groups: IndexMap<Key, Vec<Item>> = IndexMap::new();
    for item in items {
        groups.entry(key(&item)).or_default().push(item);
    }
    groups.into_values().min_by_key(|group| Reverse(group.len())).unwrap_or_default()
}

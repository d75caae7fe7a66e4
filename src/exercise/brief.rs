//! What an exercise says to a learner in each language, and how a typed title is matched to it.

use unicode_normalization::UnicodeNormalization;

use super::built_in::Translation;
use crate::eval::Glossary;
use crate::syntax::tree::ExerciseTexts;
use crate::text::{Bilingual, Excerpt, clip, closest};

/// An exercise's words. Outside the built-in course, every language has the author's own.
#[derive(Debug)]
pub struct Brief {
    /// The English is the key of its cases, its progress and its grades.
    pub title: Bilingual<String>,
    /// It is empty if there is none.
    pub task: Bilingual<String>,
    /// In the order in which they are given.
    pub hints: Vec<Bilingual<String>>,
    /// For after a pass.
    pub lesson: Option<Bilingual<String>>,
    /// For the message of its goal.
    pub(super) glossary: Glossary,
}

impl Brief {
    pub(super) fn new(title: &str, texts: &ExerciseTexts) -> Self {
        let chinese = Translation::of(title, texts);
        let both = |written: &str, translated: Option<&str>| Bilingual {
            en: written.to_owned(),
            zh: translated.unwrap_or(written).to_owned(),
        };
        let hint = |(index, hint): (usize, &String)| {
            both(hint, chinese.map(|chinese| chinese.hints[index]))
        };
        Self {
            title: both(title, chinese.map(|chinese| chinese.title)),
            task: both(&texts.task, chinese.map(|chinese| chinese.task)),
            hints: texts.hints.iter().enumerate().map(hint).collect(),
            lesson: texts
                .lesson
                .as_ref()
                .map(|lesson| both(lesson, chinese.map(|chinese| chinese.lesson))),
            glossary: chinese.map_or(&[], |chinese| chinese.glossary),
        }
    }
}

/// A title in each language.
pub type Titled = Bilingual<String>;

/// The place among `titles` of the one that is `written`. An accent may be a character of its own
/// in either, as some systems save it, a sign or a digit may be full-width, and a space may stray
/// to either end. But a title that is written exactly so comes first.
pub fn position(written: &str, titles: &[Titled]) -> Option<usize> {
    let find = |is_same: &dyn Fn(&str) -> bool| {
        let as_written = titles.iter().position(|title| is_same(&title.en));
        as_written.or_else(|| titles.iter().position(|title| is_same(&title.zh)))
    };
    find(&|title| title == written)
        .or_else(|| find(&|title| title.nfc().eq(written.nfc())))
        .or_else(|| find(&|title| title.trim().nfkc().eq(written.trim().nfkc())))
}

/// The title that `written` is most likely a misspelling of, or else the only one that it holds.
pub fn nearest<'a>(written: &str, titles: &'a [Titled]) -> Option<&'a str> {
    let translated = titles.iter().filter(|title| title.zh != title.en).map(|title| &*title.zh);
    let all = titles.iter().map(|title| &*title.en).chain(translated);
    closest(written, all.clone()).or_else(|| {
        // A single letter would be found in almost anything.
        let mut held = all.filter(|title| title.chars().count() > 1 && written.contains(title));
        held.next().filter(|_| held.next().is_none())
    })
}

/// A title as a message quotes it.
pub fn clipped(title: &Titled) -> Bilingual<Excerpt> {
    title.map(|title| clip(title))
}

//! What an exercise says to a learner in each language, and how a typed title is matched to it.

use unicode_normalization::UnicodeNormalization;

use super::built_in::{Translation, english_title};
use crate::engine::quoted;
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
    /// Whether it is one of the course's, whose messages and colours have their Chinese too.
    pub(super) is_from_course: bool,
}

impl Brief {
    /// Each text that is the course's own gets its Chinese. So a copy of the course is translated, even
    /// where a teacher has edited it, but an exercise that only shares a title is not.
    pub(super) fn new(title: &str, texts: &ExerciseTexts) -> Self {
        let course = Translation::of(title);
        let known = course.map(Translation::texts).unwrap_or_default();
        let translated = |written: &String| {
            known.iter().find(|text| text.en == quoted(written)).map(|text| text.zh)
        };
        let text = |written: &String| both(written, translated(written));
        let mut written = [&texts.task].into_iter().chain(&texts.hints).chain(&texts.lesson);
        let chinese = course.filter(|_| written.any(|text| translated(text).is_some()));
        Self {
            title: both(title, chinese.map(|own| own.title)),
            task: text(&texts.task),
            hints: texts.hints.iter().map(text).collect(),
            lesson: texts.lesson.as_ref().map(text),
            is_from_course: chinese.is_some(),
        }
    }
}

/// An author's text, with its Chinese if it has any.
pub(super) fn both(written: &str, chinese: Option<&str>) -> Bilingual<String> {
    Bilingual { en: written.to_owned(), zh: chinese.unwrap_or(written).to_owned() }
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
        .or_else(|| english_title(written.trim()).and_then(|key| find(&|title| title == key)))
}

/// The place that [`position`] gives, or else that of a title which differs only in its letter case.
pub fn position_in_any_case(written: &str, titles: &[Titled]) -> Option<usize> {
    position(written, titles).or_else(|| {
        let lower = Vec::from_iter(titles.iter().map(|title| title.map(|own| own.to_lowercase())));
        position(&written.to_lowercase(), &lower)
    })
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

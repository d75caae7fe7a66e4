//! What an exercise says to a learner, in each language.

use super::built_in::Translation;
use crate::eval::Glossary;
use crate::syntax::tree::ExerciseTexts;
use crate::text::Sentence;

/// An exercise's words. Outside the built-in course, every language has the author's own.
#[derive(Debug)]
pub struct Brief {
    /// The English is the key of its cases, its progress and its grades.
    pub title: Sentence<String>,
    /// It is empty if there is none.
    pub task: Sentence<String>,
    /// In the order in which they are given.
    pub hints: Vec<Sentence<String>>,
    /// For after a pass.
    pub lesson: Option<Sentence<String>>,
    /// For the message of its goal.
    pub(super) glossary: Glossary,
}

impl Brief {
    pub(super) fn new(title: &str, texts: &ExerciseTexts) -> Self {
        let chinese = Translation::of(title, texts);
        let both = |written: &str, translated: Option<&str>| Sentence {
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

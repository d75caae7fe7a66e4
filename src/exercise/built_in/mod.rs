//! The exercises that come with piles: the course, its Chinese overlay, and the template.

mod balls;
mod blocks;
mod classic;
mod discs;
mod water;

use crate::engine::quoted;
use crate::eval::Glossary;
use crate::syntax::tree::ExerciseTexts;
use crate::text::Bilingual;

/// The exercise that `piles new` writes.
pub const TEMPLATE: Bilingual =
    Bilingual { en: include_str!("template.piles"), zh: include_str!("template.zh.piles") };

/// The puzzle and its exercise that `piles new --puzzle` writes.
pub const PUZZLE_TEMPLATE: Bilingual =
    Bilingual { en: include_str!("puzzle.piles"), zh: include_str!("puzzle.zh.piles") };

/// What the course is called, in diagnostics and in the progress file.
pub const COURSE_NAME: &str = "<course>";

/// The course.
pub const COURSE: &str = concat!(
    include_str!("../../../examples/course/blocks.piles"),
    include_str!("../../../examples/course/balls.piles"),
    include_str!("../../../examples/course/water.piles"),
    include_str!("../../../examples/course/discs.piles"),
    include_str!("../../../examples/course/classic.piles")
);

/// One exercise of the course in Chinese. It is laid over the English, since a title is a seed.
pub struct Translation {
    /// The English title.
    key: &'static str,
    pub title: &'static str,
    pub task: &'static str,
    pub hints: &'static [&'static str],
    pub lesson: &'static str,
    pub glossary: Glossary,
}

impl Translation {
    /// The Chinese for an exercise, if it has the course's own words. So a handout of the course is
    /// translated, and a teacher's exercise that only shares a title is not.
    pub fn of(title: &str, texts: &ExerciseTexts) -> Option<&'static Self> {
        let translation = Self::all().find(|translation| translation.key == title)?;
        let mut written = [&texts.task, texts.lesson.as_ref()?].into_iter().chain(&texts.hints);
        let is_ours = written.all(|text| !text.is_empty() && COURSE.contains(&quoted(text)));
        (is_ours && texts.hints.len() == translation.hints.len()).then_some(translation)
    }

    fn all() -> impl Iterator<Item = &'static Self> {
        [
            blocks::TRANSLATIONS,
            balls::TRANSLATIONS,
            water::TRANSLATIONS,
            discs::TRANSLATIONS,
            classic::TRANSLATIONS,
        ]
        .into_iter()
        .flatten()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::source::{Source, Sources};
    use crate::syntax::tree::{Exercise, FieldKind, StatementKind};
    use crate::syntax::{TokenKind, parse, tokens};

    fn course() -> Vec<Exercise> {
        let mut sources = Sources::default();
        let source = sources.add(Source::new("course", COURSE));
        let script = parse(&sources, source, 1, &Default::default()).unwrap();
        let exercises = script.into_iter().filter_map(|statement| match statement.kind {
            StatementKind::Exercise(exercise) => Some(*exercise),
            _ => None,
        });
        exercises.collect()
    }

    /// The strings in an exercise's code, which can only be parts of its goal's message.
    fn strings_in_code(exercise: &Exercise) -> Vec<&'static str> {
        let is_prose = |kind: &FieldKind| {
            matches!(kind, FieldKind::Task(_) | FieldKind::Hint(_) | FieldKind::Lesson(_))
        };
        let code = exercise.fields.iter().filter(|field| !is_prose(&field.kind));
        let all = code.flat_map(|field| tokens(&COURSE[field.span.range()], 0));
        all.filter(|token| token.kind == TokenKind::Text)
            .map(|token| token.text.trim_matches('"'))
            .collect()
    }

    #[test]
    fn the_overlay_is_complete() {
        let course = course();
        for exercise in &course {
            let title = &exercise.title.text;
            let translation = Translation::of(title, &exercise.texts()).expect(title);
            let glossed: Vec<_> = translation.glossary.iter().map(|words| words.en).collect();
            assert_eq!(glossed, strings_in_code(exercise), "{title}");
            let texts = [translation.title, translation.task, translation.lesson];
            assert!(texts.iter().chain(translation.hints).all(|text| !text.is_ascii()), "{title}");
        }
        let titles: BTreeSet<_> = Translation::all().map(|translation| translation.title).collect();
        assert_eq!([titles.len(), Translation::all().count()], [course.len(); 2]);
    }
}

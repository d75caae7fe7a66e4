//! Where a learner stands, for the page, which shows it all at once.

use serde::Serialize;

use super::{Course, Pass};
use crate::exercise::{CaseResult, Chapter};
use crate::text::{Bilingual, Locale, Phrase};

/// The exercises, and all that may be shown of the current one, in the reader's language.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Overview {
    exercises: Vec<ListedExercise>,
    chapters: Vec<ListedChapter>,
    /// The index of the current exercise.
    index: usize,
    task: String,
    /// The exercise's rules, its par and the values that it gives.
    conditions: String,
    /// The head of each procedure that the exercise asks for.
    asked: Vec<String>,
    /// The names of the variables that the exercise gives.
    given: Vec<String>,
    /// The hints that have been given.
    hints: Vec<String>,
    all_hints: usize,
    /// The exercise's closing text, once it is passed.
    lesson: Option<String>,
    has_solution: bool,
    /// Whether the exercise is also graded on cases that the learner cannot see.
    has_withheld_cases: bool,
    /// Whether moves by hand cannot pass the exercise.
    needs_program: bool,
    /// The number of the current case.
    case: usize,
    /// How the last submission did on each case.
    results: Vec<CaseResult>,
    /// The points that the last submission earned, if the exercise gives partial marks.
    score: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ListedExercise {
    /// The title under which it is stored and graded.
    key: String,
    title: String,
    pass: Option<Pass>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ListedChapter {
    /// Its number and its title.
    heading: String,
    introduction: String,
    /// The index of its first exercise, and that after its last.
    start: usize,
    end: usize,
}

impl ListedChapter {
    fn of(chapter: &Chapter, locale: Locale) -> Self {
        Self {
            heading: chapter.heading().say(locale),
            introduction: chapter.introduction.say(locale),
            start: chapter.exercises.start,
            end: chapter.exercises.end,
        }
    }
}

impl Course {
    pub fn overview(&self, locale: Locale) -> Overview {
        let Self { sheet, passes, current, .. } = self;
        let (brief, exercise) = (&*current.case.brief, &current.case.exercise);
        let say = |words: &Bilingual<String>| words.say(locale);
        let listed = |title: &Bilingual<String>| ListedExercise {
            key: title.en.clone(),
            title: say(title),
            pass: passes.of(&title.en),
        };
        let is_passed = passes.of(&current.suite.title.en).is_some();
        let hints_given = if current.has_had_every_hint { usize::MAX } else { current.hints_given };
        let mut results = current.results.clone();
        results.resize(current.suite.cases.len(), CaseResult::Untried);
        Overview {
            exercises: sheet.titles().map(listed).collect(),
            chapters: sheet.chapters.iter().map(|own| ListedChapter::of(own, locale)).collect(),
            index: current.suite.index,
            task: say(&brief.task),
            conditions: current.conditions(sheet.session.sources()).say(locale),
            asked: exercise.asked.iter().map(ToString::to_string).collect(),
            given: current.case.given.iter().map(|(name, _)| name.to_string()).collect(),
            hints: brief.hints.iter().take(hints_given).map(say).collect(),
            all_hints: brief.hints.len(),
            lesson: brief.lesson.as_ref().filter(|_| is_passed).map(say),
            has_solution: exercise.solution.is_some(),
            has_withheld_cases: exercise.has_withheld_cases,
            needs_program: current.needs_program(),
            case: current.spec.number,
            results,
            score: current.score().map(|score| score.say(locale)),
        }
    }
}

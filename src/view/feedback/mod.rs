//! A student's marks as one web page. It is made from that student alone, whose reports never point
//! into the author's file. `maud` escapes all text.

mod messages;
mod section;

use maud::{DOCTYPE, Markup, PreEscaped, html};
use messages::FeedbackText;

use super::page::THEME;
use crate::exercise::{FileGrade, Grade, Student, TestSuite};
use crate::text::{Excerpt, Locale, Phrase, clip, number, sanitized, sanitized_lines};

/// Whether a page shows what went wrong in hidden tests and cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Secrets {
    Kept,
    Revealed,
}

impl Secrets {
    pub fn revealed_if(is_asked: bool) -> Self {
        if is_asked { Self::Revealed } else { Self::Kept }
    }
}

/// Whether a text is a page from [`feedback_page`].
pub fn is_feedback_page(text: &str) -> bool {
    text.starts_with("<!DOCTYPE html><html lang=") && text.contains(r#"</h1><p class="total">"#)
}

/// A page that needs nothing but itself.
pub fn feedback_page(
    student: &Student,
    suites: &[TestSuite],
    secrets: Secrets,
    locale: Locale,
) -> String {
    let title =
        FeedbackText::Title { student: Excerpt::whole(&student.identity.label) }.say(locale);
    let page = html! {
        (DOCTYPE)
        html lang=(locale.language.tag()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(THEME)) (PreEscaped(include_str!("style.css"))) }
            }
            body {
                main {
                    h1 { (title) }
                    (marks(student, suites, locale))
                    (notes(student, locale))
                    @for (suite, attempt) in suites.iter().zip(&student.attempts) {
                        (section::section(suite, attempt, secrets, locale))
                    }
                }
            }
        }
    };
    page.into_string() + "\n"
}

fn marks(student: &Student, suites: &[TestSuite], locale: Locale) -> Markup {
    use FeedbackText::{Cases, Exercise, Moves, Par, Points, Result, Total};
    let total =
        Total { points: student.points(), possible: student.possible(), stars: student.stars() };
    let has_moves = student.grades().any(|grade| grade.moves > 0);
    let has_sums = student.grades().any(|grade| grade.moves > 0 && grade.cases > 1);
    html! {
        p.total { (total.say(locale)) }
        table {
            thead {
                tr {
                    @for heading in [Exercise, Result, Points, Cases].into_iter().chain([Moves, Par].into_iter().filter(|_| has_moves)) {
                        th scope="col" { (heading.say(locale)) }
                    }
                }
            }
            tbody {
                @for (suite, FileGrade { grade, .. }) in suites.iter().zip(&student.attempts) {
                    (row(suite, grade, has_moves, locale))
                }
            }
        }
        @if has_sums {
            p.faint { (FeedbackText::Sums.say(locale)) }
        }
        @for aside in student.grades().filter_map(|grade| aside(grade, locale)) {
            p.faint { (prose(&aside, locale)) }
        }
    }
}

fn row(suite: &TestSuite, grade: &Grade, has_moves: bool, locale: Locale) -> Markup {
    let (result, class) = match grade {
        _ if grade.has_star() => (FeedbackText::Star, "passed"),
        _ if grade.has_passed() => (FeedbackText::Pass, "passed"),
        _ if grade.points > 0 => (FeedbackText::Partial, "failed"),
        _ if grade.is_answered() => (FeedbackText::Fail, "failed"),
        _ => (FeedbackText::Unanswered, "faint"),
    };
    let title = sanitized(&suite.title.say(locale));
    html! {
        tr {
            th scope="row" {
                @if grade.is_answered() {
                    a href={ "#" (anchor(suite)) } { (title) }
                } @else {
                    (title)
                }
            }
            td class=(class) { (result.say(locale)) }
            td { (number(grade.points)) "/" (number(grade.possible)) }
            td { (number(grade.cases_passed)) "/" (number(grade.cases)) }
            @if has_moves {
                @for moves in [Some(grade.moves), grade.par] {
                    td { (moves.filter(|_| grade.moves > 0).map_or_else(|| "–".to_owned(), number)) }
                }
            }
        }
    }
}

/// What an exercise still lacks, where that takes no section of its own.
fn aside(grade: &Grade, locale: Locale) -> Option<FeedbackText> {
    let title = clip(&grade.title.say(locale));
    match &grade.failure {
        None => grade.over_par.map(|(case, moves)| FeedbackText::OverPar { title, case, moves }),
        Some(failure) if failure.is_unanswered() => {
            Some(FeedbackText::NotFound { title, help: failure.report.help(locale)? })
        }
        Some(_) => None,
    }
}

fn notes(student: &Student, locale: Locale) -> Markup {
    html! {
        @if !student.notes.is_empty() {
            h2 { (FeedbackText::Notes.say(locale)) }
            ul {
                @for note in &student.notes {
                    li { (prose(note, locale)) }
                }
            }
        }
    }
}

fn anchor(suite: &TestSuite) -> String {
    format!("exercise-{}", suite.index + 1)
}

/// Words, with what stands between backticks set as code.
fn prose(words: &dyn Phrase, locale: Locale) -> Markup {
    let text = sanitized_lines(&words.say(locale));
    html! {
        @for (index, part) in text.split('`').enumerate() {
            @if index % 2 == 1 { code { (part) } } @else { (part) }
        }
    }
}

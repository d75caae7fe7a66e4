//! The part of a student's page about one exercise.

use maud::{Markup, PreEscaped, html};

use super::words::FeedbackText;
use super::{Secrets, anchor, prose};
use crate::diagnostic::{Picture, Report};
use crate::engine::Game;
use crate::exercise::{
    CaseResult, CaseTerms, Disclosure, Failure, FileGrade, Grade, Lesson, Scoring,
};
use crate::limits;
use crate::source::Window;
use crate::text::{Phrase, Series, Sign, Voice, clip, clip_to, harmless};
use crate::view::page::replay_page;
use crate::view::svg::svg;
use crate::view::words::More;

/// The widest that a line of code or output is shown.
const LINE_WIDTH: usize = 400;

/// Nothing, unless the exercise was answered.
pub fn section(lesson: &Lesson, attempt: &FileGrade, secrets: Secrets, voice: Voice) -> Markup {
    let FileGrade { file, grade } = attempt;
    let title = harmless(&lesson.title.say(voice));
    html! {
        @if grade.is_answered() {
            section id=(anchor(lesson)) {
                h2 { (title) }
                p.task.faint { (prose(&lesson.task, voice)) }
                (subtasks(lesson, grade, voice))
                @if let Some(failure) = &grade.failure {
                    (account(attempt, failure, &title, secrets, voice))
                }
                @if let Some(listing) = &grade.listing {
                    h3 { (prose(&FeedbackText::Code { file: clip(&file.name) }, voice)) }
                    (lines(listing.lines().map(|(number, line)| (Some(number), line)), voice))
                }
            }
        }
    }
}

/// What each subtask earned, if the exercise has subtasks.
fn subtasks(lesson: &Lesson, grade: &Grade, voice: Voice) -> Markup {
    let is_passed = |terms: &&CaseTerms| {
        matches!(grade.results.get(terms.number - 1), Some(CaseResult::Passed { .. }))
    };
    html! {
        @if let Scoring::Subtasks { .. } = lesson.scoring {
            ul {
                @for (place, subtask) in (1..).zip(lesson.subtasks()) {
                    @let passed = subtask.cases.iter().filter(is_passed).count();
                    @let is_earned = passed == subtask.cases.len();
                    @let points = if is_earned { subtask.points } else { 0 };
                    li class=(if is_earned { "passed" } else { "failed" }) {
                        (FeedbackText::Subtask { place, cases: subtask.range(), passed, points, possible: subtask.points }.say(voice))
                    }
                }
            }
        }
    }
}

/// As much of a failure as its student may see.
fn account(
    attempt: &FileGrade,
    failure: &Failure,
    title: &str,
    secrets: Secrets,
    voice: Voice,
) -> Markup {
    let FileGrade { file, grade } = attempt;
    let case = FeedbackText::Case {
        file: clip(&file.name),
        passed: grade.cases_passed,
        cases: grade.cases,
        case: failure.case,
    };
    match (secrets, &failure.disclosure) {
        (Secrets::Revealed, _) | (_, Disclosure::Whole) => details(case, failure, title, voice),
        (_, Disclosure::Public(public)) => details(case, public, title, voice),
        (_, Disclosure::HiddenTest) => concealed(&case, &FeedbackText::HiddenTest, failure, voice),
        (_, Disclosure::HiddenCase) => concealed(&case, &FeedbackText::HiddenCase, failure, voice),
    }
}

/// The first lines of some code or output, each after its number if it has one.
fn lines<'a>(mut all: impl Iterator<Item = (Option<usize>, &'a str)>, voice: Voice) -> Markup {
    let shown: Vec<_> = all.by_ref().take(limits::FEEDBACK_LINES).collect();
    let width =
        shown.last().and_then(|(number, _)| *number).map_or(0, |last| last.to_string().len());
    let more = all.count();
    html! {
        pre {
            @for (number, line) in shown {
                @if let Some(number) = number { span.faint { (format!("{number:width$} │ ")) } }
                (clip_to(line, LINE_WIDTH).say(voice)) "\n"
            }
            @if more > 0 { span.faint { (More::Lines { lines: more }.say(voice)) } }
        }
    }
}

fn details(case: FeedbackText, failure: &Failure, title: &str, voice: Voice) -> Markup {
    let printed = crate::view::transcript(&failure.output, voice.language);
    let given = failure.given_values().map(|values| FeedbackText::Given { values });
    html! {
        p { (prose(&Series::sentences([case].into_iter().chain(given)), voice)) }
        @for each in std::iter::once(&failure.report).chain(&failure.others) {
            (report(each, voice))
        }
        @if !printed.is_empty() {
            h3 { (FeedbackText::Printed.say(voice)) }
            (lines(printed.lines().map(|line| (None, line)), voice))
        }
        @if let Some(game) = &failure.game {
            h3 { (FeedbackText::Board.say(voice)) }
            (PreEscaped(board(game, &failure.report, voice)))
            @if !game.history().is_empty() {
                (replay(game, title, voice))
            }
        }
    }
}

fn concealed(case: &FeedbackText, what: &FeedbackText, failure: &Failure, voice: Voice) -> Markup {
    html! {
        p { (prose(case, voice)) }
        .report {
            @if let Some(message) = &failure.report.authors_message {
                p.message { (prose(message, voice)) }
                p { (prose(what, voice)) }
            } @else {
                p.message { (prose(what, voice)) }
            }
        }
    }
}

fn report(report: &Report, voice: Voice) -> Markup {
    let calls = report.trace.calls.iter();
    let calls =
        calls.map(|call| FeedbackText::Call { code: call.code.clone(), line: call.window.line });
    html! {
        .report.warning[!report.is_error()] {
            p.message { (prose(report, voice)) }
            @if let Some(window) = &report.window {
                (line(window, voice))
            }
            @if let Some(label) = &report.label {
                p { (prose(label, voice)) }
            }
            @if let Some(help) = report.help(voice) {
                p { (prose(&FeedbackText::Help { help }, voice)) }
            }
            @for call in calls {
                p.faint { (prose(&call, voice)) }
            }
        }
    }
}

fn line(window: &Window, voice: Voice) -> Markup {
    html! {
        pre {
            span.faint { (window.line) " │ " }
            @if window.starts_late { (Sign::Ellipsis.drawn(voice)) }
            (window.before)
            mark { (window.marked.say(voice)) }
            (window.after.say(voice))
        }
    }
}

/// A move that breaks a rule is taken back, so only the report's picture shows what it did.
fn board(game: &Game, report: &Report, voice: Voice) -> String {
    match report.picture.as_deref() {
        Some(Picture::CloseUp(board, _)) if board.rows() != game.board().rows() => {
            svg(&Game::new(board.clone()), voice)
        }
        _ => svg(game, voice),
    }
}

/// The replay page in a frame, so that several can stand on one page.
fn replay(game: &Game, title: &str, voice: Voice) -> Markup {
    let moves = game.history().len();
    let shown = moves.min(limits::FEEDBACK_MOVES);
    let heading = if shown < moves {
        FeedbackText::ReplayStart { shown, moves }
    } else {
        FeedbackText::Replay
    };
    let page = replay_page(&game.opening(shown), title, None, voice);
    html! {
        .replay {
            h3 { (heading.say(voice)) }
            iframe title={ (title) ": " (heading.say(voice)) } sandbox="allow-scripts" srcdoc=(page) {}
        }
    }
}

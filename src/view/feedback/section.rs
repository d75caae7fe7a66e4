//! The part of a student's page about one exercise.

use maud::{Markup, PreEscaped, html};

use super::messages::FeedbackText;
use super::{Secrets, anchor, prose};
use crate::diagnostic::{Picture, Report};
use crate::engine::Game;
use crate::exercise::{
    CaseResult, CaseSpec, Failure, FileGrade, Grade, Scoring, TestSuite, Visibility,
};
use crate::limits;
use crate::source::Snippet;
use crate::text::{Locale, Phrase, Series, Sign, clip, clip_to, sanitized};
use crate::view::messages::More;
use crate::view::page::replay_page;
use crate::view::svg::svg;
use crate::view::transcript;

/// The widest that a line of code or output is shown.
const LINE_WIDTH: usize = 400;

/// Nothing, unless the exercise was answered.
pub fn section(suite: &TestSuite, attempt: &FileGrade, secrets: Secrets, locale: Locale) -> Markup {
    let FileGrade { file, grade } = attempt;
    let title = sanitized(&suite.title.say(locale));
    html! {
        @if grade.is_answered() {
            section id=(anchor(suite)) {
                h2 { (title) }
                p.task.faint { (prose(&suite.task, locale)) }
                (subtasks(suite, grade, locale))
                @if let Some(failure) = &grade.failure {
                    (account(attempt, failure, &title, secrets, locale))
                }
                @if let Some(listing) = &grade.listing {
                    h3 { (prose(&FeedbackText::Code { file: clip(&file.name) }, locale)) }
                    (lines(listing.lines().map(|(number, line)| (Some(number), line)), locale))
                }
            }
        }
    }
}

/// What each subtask earned, if the exercise has subtasks.
fn subtasks(suite: &TestSuite, grade: &Grade, locale: Locale) -> Markup {
    let is_passed = |spec: &&CaseSpec| {
        matches!(grade.results.get(spec.number - 1), Some(CaseResult::Passed { .. }))
    };
    html! {
        @if let Scoring::Subtasks { .. } = suite.scoring {
            ul {
                @for (place, subtask) in (1..).zip(suite.subtasks()) {
                    @let passed = subtask.cases.iter().filter(is_passed).count();
                    @let is_earned = passed == subtask.cases.len();
                    @let points = if is_earned { subtask.points } else { 0 };
                    li class=(if is_earned { "passed" } else { "failed" }) {
                        (FeedbackText::Subtask { place, cases: subtask.range(), passed, points, possible: subtask.points }.say(locale))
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
    locale: Locale,
) -> Markup {
    let FileGrade { file, grade } = attempt;
    let case = FeedbackText::Case {
        file: clip(&file.name),
        passed: grade.cases_passed,
        cases: grade.cases,
        case: failure.case,
    };
    match (secrets, &failure.visibility) {
        (Secrets::Revealed, _) | (_, Visibility::Whole) => details(case, failure, title, locale),
        (_, Visibility::Public(public)) => details(case, public, title, locale),
        (_, Visibility::HiddenTest) => concealed(&case, &FeedbackText::HiddenTest, failure, locale),
        (_, Visibility::HiddenCase) => concealed(&case, &FeedbackText::HiddenCase, failure, locale),
    }
}

/// The first lines of some code or output, each after its number if it has one.
fn lines<'a>(mut all: impl Iterator<Item = (Option<usize>, &'a str)>, locale: Locale) -> Markup {
    let shown: Vec<_> = all.by_ref().take(limits::FEEDBACK_LINES).collect();
    let width =
        shown.last().and_then(|(number, _)| *number).map_or(0, |last| last.to_string().len());
    let more = all.count();
    html! {
        pre {
            @for (number, line) in shown {
                @if let Some(number) = number { span.faint { (format!("{number:width$} │ ")) } }
                (clip_to(line, LINE_WIDTH).say(locale)) "\n"
            }
            @if more > 0 { span.faint { (More::Lines { lines: more }.say(locale)) } }
        }
    }
}

fn details(case: FeedbackText, failure: &Failure, title: &str, locale: Locale) -> Markup {
    let printed = transcript(&failure.output, locale.language);
    let given = failure.given_values().map(|values| FeedbackText::Given { values });
    html! {
        p { (prose(&Series::sentences([case].into_iter().chain(given)), locale)) }
        @for each in std::iter::once(&failure.report).chain(&failure.others) {
            (report(each, locale))
        }
        @if !printed.is_empty() {
            h3 { (FeedbackText::Printed.say(locale)) }
            (lines(printed.lines().map(|line| (None, line)), locale))
        }
        @if let Some(game) = &failure.game {
            h3 { (FeedbackText::Board.say(locale)) }
            (PreEscaped(board(game, &failure.report, locale)))
            @if !game.history().is_empty() {
                (replay(game, title, locale))
            }
        }
    }
}

fn concealed(
    case: &FeedbackText,
    what: &FeedbackText,
    failure: &Failure,
    locale: Locale,
) -> Markup {
    html! {
        p { (prose(case, locale)) }
        .report {
            @if let Some(message) = &failure.report.authors_message {
                p.message { (prose(message, locale)) }
                p { (prose(what, locale)) }
            } @else {
                p.message { (prose(what, locale)) }
            }
        }
    }
}

fn report(report: &Report, locale: Locale) -> Markup {
    let calls = report.trace.calls.iter().flat_map(|call| {
        let gap = (call.omitted > 0).then_some(FeedbackText::OmittedCalls { calls: call.omitted });
        let own = FeedbackText::Call { code: call.code.clone(), line: call.snippet.line };
        [own].into_iter().chain(gap)
    });
    html! {
        .report.warning[!report.is_error()] {
            p.message { (prose(report, locale)) }
            @if let Some(snippet) = &report.snippet {
                (line(snippet, locale))
            }
            @if let Some(label) = &report.label {
                p { (prose(label, locale)) }
            }
            @if let Some(help) = report.help(locale) {
                p { (prose(&FeedbackText::Help { help }, locale)) }
            }
            @for call in calls {
                p.faint { (prose(&call, locale)) }
            }
        }
    }
}

fn line(snippet: &Snippet, locale: Locale) -> Markup {
    html! {
        pre {
            span.faint { (snippet.line) " │ " }
            @if snippet.starts_late { (Sign::Ellipsis.drawn(locale)) }
            (snippet.before)
            mark { (snippet.marked.say(locale)) }
            (snippet.after.say(locale))
        }
    }
}

/// A move that breaks a rule is taken back, so only the report's picture shows what it did.
fn board(game: &Game, report: &Report, locale: Locale) -> String {
    match report.picture.as_deref() {
        Some(Picture::CloseUp(board, _)) if board.rows() != game.board().rows() => {
            svg(&Game::new(board.clone()), locale)
        }
        _ => svg(game, locale),
    }
}

/// The replay page in a frame, so that several can stand on one page.
fn replay(game: &Game, title: &str, locale: Locale) -> Markup {
    let moves = game.history().len();
    let shown = moves.min(limits::FEEDBACK_MOVES);
    let heading = if shown < moves {
        FeedbackText::ReplayStart { shown, moves }
    } else {
        FeedbackText::Replay
    };
    let page = replay_page(&game.opening(shown), title, None, locale);
    html! {
        .replay {
            h3 { (heading.say(locale)) }
            iframe title={ (title) ": " (heading.say(locale)) } sandbox="allow-scripts" srcdoc=(page) {}
        }
    }
}

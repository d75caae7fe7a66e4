//! The part of a student's page about one exercise that they failed.

use maud::{Markup, PreEscaped, html};

use super::words::FeedbackText;
use super::{Secrets, anchor, prose};
use crate::diagnostic::{Picture, Report};
use crate::engine::Game;
use crate::exercise::{Disclosure, Failure, FileGrade, Lesson};
use crate::limits;
use crate::source::Window;
use crate::text::{Phrase, Series, Sign, Voice, clip, harmless, harmless_lines};
use crate::view::page::replay_page;
use crate::view::svg::svg;

/// Nothing, unless the exercise was answered and failed.
pub fn section(lesson: &Lesson, attempt: &FileGrade, secrets: Secrets, voice: Voice) -> Markup {
    let FileGrade { file, grade } = attempt;
    let Some(failure) = grade.failure.as_ref().filter(|failure| !failure.is_unanswered()) else {
        return html! {};
    };
    let title = harmless(&lesson.title.say(voice));
    let case = FeedbackText::Case {
        file: clip(&file.name),
        passed: grade.cases_passed,
        cases: grade.cases,
        case: failure.case,
    };
    let account = match (secrets, &failure.disclosure) {
        (Secrets::Revealed, _) | (_, Disclosure::Whole) => details(case, failure, &title, voice),
        (_, Disclosure::Public(public)) => details(case, public, &title, voice),
        (_, Disclosure::HiddenTest) => concealed(&case, &FeedbackText::HiddenTest, failure, voice),
        (_, Disclosure::HiddenCase) => concealed(&case, &FeedbackText::HiddenCase, failure, voice),
    };
    html! {
        section id=(anchor(lesson)) {
            h2 { (title) }
            p.task.faint { (prose(&lesson.task, voice)) }
            (account)
        }
    }
}

fn details(case: FeedbackText, failure: &Failure, title: &str, voice: Voice) -> Markup {
    let printed = harmless_lines(&failure.printed.say(voice));
    html! {
        p { (prose(&Series::sentences([case].into_iter().chain(given(failure))), voice)) }
        @for each in std::iter::once(&failure.report).chain(&failure.others) {
            (report(each, voice))
        }
        @if !printed.is_empty() {
            h3 { (FeedbackText::Printed.say(voice)) }
            pre { (printed) }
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
            p.message { (prose(what, voice)) }
            @if let Some(message) = failure.report.authors_message.clone() {
                p { (prose(&FeedbackText::TeacherSays { message }, voice)) }
            }
        }
    }
}

fn given(failure: &Failure) -> Option<FeedbackText> {
    let values =
        failure.given.iter().cloned().map(|(name, value)| FeedbackText::Value { name, value });
    (!failure.given.is_empty()).then(|| FeedbackText::Given { values: Series::all(values) })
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

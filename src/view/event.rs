//! What a host shows or saves for each thing that a run hands it.

use std::borrow::Cow;

use anstyle::Style;

use super::page::replay_page;
use super::steps::steps;
use super::svg::svg;
use super::{Screen, help, picture, plan, report};
use crate::exercise::Output;
use crate::host::{Document, Event, Remark};
use crate::text::{Language, Locale, messages, sanitized_lines};

messages! {
    enum RemarkText {
        Note { text: String } => en("note: {text}") zh("注：{text}");
        Interrupted => en("interrupted") zh("已中断");
    }
}

/// A result as text. A replay is shown by where it ends; [`super::Animation`] shows all of it.
pub fn result(event: Event<'_>, screen: Screen) -> Cow<'_, str> {
    Cow::Owned(match event {
        Event::Print(text) => return Cow::Borrowed(text),
        Event::Board(game) | Event::Replay(game) => picture(game, screen),
        Event::Planned(plan) => plan::planned(plan, screen),
        Event::Solved(plan) => plan::solved(plan, screen),
        Event::Explanation(plan) => plan::explanation(plan, screen),
        Event::Steps { board, moves, first } => steps(board, moves, first, screen),
        Event::Hint(hint) => plan::hint(hint, screen),
        Event::Help(Some(topic)) => help::topic(topic, screen),
        Event::Puzzle(outline) => help::puzzle(outline, screen),
        Event::Help(None) => help::overview(screen),
    })
}

/// What an answer showed, as a pipe would have got it.
pub fn transcript(output: &Output, language: Language) -> String {
    output.events().map(|event| result(event, Screen::pipe(language))).collect()
}

/// A remark as text.
pub fn remark(remark: Remark, screen: Screen) -> String {
    let text = match remark {
        Remark::Note(note) => {
            let note = screen.say(&RemarkText::Note { text: sanitized_lines(&screen.say(note)) });
            screen.paint(Style::new().dimmed(), screen.wrap(&note, "").trim_end())
        }
        Remark::Report(problem) => report(problem, screen),
        Remark::Interrupted => screen.say(&RemarkText::Interrupted),
    };
    text + "\n"
}

/// The contents of a saved file.
pub fn document(document: Document<'_>, locale: Locale) -> Cow<'_, str> {
    match document {
        Document::Game(text) | Document::Judges(text) | Document::Answers(text) => text.into(),
        Document::Figure(game) => svg(game, locale).into(),
        Document::Replay { game, title, plan } => replay_page(game, title, plan, locale).into(),
    }
}

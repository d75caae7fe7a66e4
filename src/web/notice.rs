//! A report in parts, for the page to lay out and the editor to mark.

use std::path::Path;

use serde::Serialize;

use super::protocol::TextRange;
use super::shelf::Shelf;
use crate::diagnostic::{Edit, Report};
use crate::source::{Span, Window};
use crate::text::{Phrase, Sign};
use crate::view::{self, Screen};

/// An error or a warning.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Notice {
    is_error: bool,
    code: String,
    message: String,
    help: Option<String>,
    label: Option<String>,
    quotation: Option<Quotation>,
    /// A line for each call that led there.
    calls: String,
    picture: Option<String>,
}

/// The line at fault.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Quotation {
    file: String,
    line: usize,
    before: String,
    marked: String,
    after: String,
    /// Where the mark is, if the file is on the shelf.
    range: Option<TextRange>,
    /// What to replace there, and by what.
    fix: Option<(TextRange, String)>,
}

impl Notice {
    pub fn new(report: &Report, shelf: &Shelf, screen: Screen) -> Self {
        let quote = |window| Quotation::new(window, report.fix.as_ref(), shelf, screen);
        Self {
            is_error: report.is_error(),
            code: report.code().to_string(),
            message: screen.say(report),
            help: report.help(screen.voice),
            label: report.label.as_ref().map(|label| screen.say(label)),
            quotation: report.window.as_ref().map(quote),
            calls: view::trace(&report.trace, screen),
            picture: report.picture.as_ref().map(|picture| view::inset(picture, screen)),
        }
    }
}

impl Quotation {
    fn new(window: &Window, fix: Option<&Edit>, shelf: &Shelf, screen: Screen) -> Self {
        let text = shelf.get(Path::new(&window.name));
        let locate = |span: Span| text.map(|text| TextRange::of(span.range(), text));
        let gap = window.starts_late.then_some(Sign::Ellipsis);
        Self {
            file: view::source_name(window, screen.voice),
            line: window.line,
            before: gap.say(screen.voice) + &window.before,
            marked: screen.say(&window.marked),
            after: screen.say(&window.after),
            range: locate(window.span),
            fix: fix.and_then(|edit| Some((locate(edit.span)?, edit.replacement.clone()))),
        }
    }
}

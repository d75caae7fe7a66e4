//! A report in parts, for the page to lay out and the editor to mark.

use std::ops::Range;
use std::path::Path;

use serde::Serialize;

use super::virtual_files::VirtualFiles;
use crate::diagnostic::{Edit, Report, Trace, TracedCall};
use crate::source::{Snippet, Span};
use crate::text::{Locale, Phrase, Sign};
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
    /// The calls that led there, innermost first.
    calls: Vec<CallScene>,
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
    /// Where the mark is, if the file is one of the virtual files.
    range: Option<TextRange>,
    /// What to replace there, and by what.
    fix: Option<(TextRange, String)>,
}

impl Notice {
    pub fn new(report: &Report, virtual_files: &VirtualFiles, screen: Screen) -> Self {
        let quote = |snippet| Quotation::new(snippet, report.fix.as_ref(), virtual_files, screen);
        Self {
            is_error: report.is_error(),
            code: report.code().to_string(),
            message: screen.say(report),
            help: report.help(screen.locale),
            label: report.label.as_ref().map(|label| screen.say(label)),
            quotation: report.snippet.as_ref().map(quote),
            calls: CallScene::all(&report.trace, screen.locale),
            picture: report.picture.as_ref().map(|picture| view::inset(picture, screen)),
        }
    }
}

impl Quotation {
    fn new(
        snippet: &Snippet,
        fix: Option<&Edit>,
        virtual_files: &VirtualFiles,
        screen: Screen,
    ) -> Self {
        let text = virtual_files.get(Path::new(&snippet.name));
        let locate = |span: Span| text.map(|text| TextRange::of(span.range(), text));
        let gap = snippet.starts_late.then_some(Sign::Ellipsis);
        Self {
            file: view::source_name(snippet, screen.locale),
            line: snippet.line,
            before: gap.say(screen.locale) + &snippet.before,
            marked: screen.say(&snippet.marked),
            after: screen.say(&snippet.after),
            range: locate(snippet.span),
            fix: fix.and_then(|edit| Some((locate(edit.span)?, edit.replacement.clone()))),
        }
    }
}

/// A call in progress.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CallScene {
    code: String,
    file: String,
    line: usize,
    /// How many identical calls of a recursion this stands for.
    times: usize,
    /// How many calls are left out after it.
    omitted: usize,
}

impl CallScene {
    pub fn all(trace: &Trace, locale: Locale) -> Vec<Self> {
        let call = |&TracedCall { ref snippet, ref code, times, omitted }| {
            let file = view::source_name(snippet, locale);
            Self { code: code.say(locale), file, line: snippet.line, times, omitted }
        };
        trace.calls.iter().map(call).collect()
    }
}

/// A part of a text, in UTF-16 units.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TextRange {
    pub from: usize,
    pub to: usize,
}

impl TextRange {
    /// The units that some bytes of a UTF-8 text take.
    pub fn of(bytes: Range<usize>, text: &[u8]) -> Self {
        let [from, to] = [bytes.start, bytes.end].map(|end| {
            String::from_utf8_lossy(&text[..end.min(text.len())]).encode_utf16().count()
        });
        Self { from, to }
    }
}

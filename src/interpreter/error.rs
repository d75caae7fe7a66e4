//! A report, as the Rust API hands it over.

use std::fmt::Display;
use std::ops::Range;

use miette::{Diagnostic, LabeledSpan, Severity, SourceCode};

use crate::diagnostic::Report;
use crate::source::Span;
use crate::text::Locale;
use crate::view::{self, Screen, WordedReport};

/// A script's first mistake, as a [`miette`] diagnostic. Any others are [`Diagnostic::related`].
///
/// Its [`Diagnostic::labels`] lie in one clipped line. [`Error::range`] lies in the script itself.
#[derive(Debug, derive_more::Display)]
#[display("{}", _0.worded)]
pub struct Error(Box<ErrorParts>);

#[derive(Debug)]
struct ErrorParts {
    report: Report,
    worded: WordedReport,
    code: String,
    range: Option<Range<usize>>,
    fix_range: Option<Range<usize>>,
    others: Vec<Error>,
}

impl Error {
    /// `offsets` are those of the script that `report` points into.
    pub(super) fn new(report: Report, offsets: Option<&Offsets>) -> Self {
        let original = |span: Span| Some(offsets?.original(span.range()));
        Self(Box::new(ErrorParts {
            worded: WordedReport::new(&report, Locale::ENGLISH),
            code: report.code().to_string(),
            range: report.snippet.as_ref().and_then(|snippet| original(snippet.span)),
            fix_range: report.fix.as_ref().and_then(|fix| original(fix.span)),
            report,
            others: Vec::new(),
        }))
    }

    /// The first of some errors, with the rest as its others.
    pub(super) fn joined(mut errors: Vec<Self>) -> Self {
        let mut first = errors.remove(0);
        first.0.others = errors;
        first
    }

    /// The code, such as `piles::board::empty_peg`. Unlike the message, it never changes.
    pub fn error_code(&self) -> &str {
        &self.0.code
    }

    /// The name of the script at fault. A procedure's error lies in the script that defined it.
    pub fn script_name(&self) -> Option<&str> {
        self.0.report.snippet.as_ref().map(|snippet| snippet.name.as_str())
    }

    /// The bytes at fault, in that script exactly as it was passed in.
    pub fn range(&self) -> Option<Range<usize>> {
        self.0.range.clone()
    }

    /// The line on which the fault starts, from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.report.snippet.as_ref().map(|snippet| snippet.line)
    }

    /// The column at which the fault starts, in characters from 1.
    pub fn column(&self) -> Option<usize> {
        self.0.report.snippet.as_ref().map(|snippet| snippet.column)
    }

    /// The change that the help suggests, if it spells one out: bytes of the script, and their
    /// replacement.
    pub fn fix(&self) -> Option<(Range<usize>, &str)> {
        Some((self.0.fix_range.clone()?, &self.0.report.fix.as_ref()?.replacement))
    }

    /// The script's further mistakes.
    pub fn others(&self) -> &[Self] {
        &self.0.others
    }

    /// This error and its others as the `piles` command writes them to a file: each with its line,
    /// its help, the calls that led there, and any picture of the board.
    pub fn render(&self) -> String {
        let all = std::iter::once(self).chain(self.others());
        all.map(|error| view::report(&error.0.report, Screen::PIPE)).collect::<Vec<_>>().join("\n")
    }
}

impl std::error::Error for Error {}

impl Diagnostic for Error {
    fn code<'a>(&'a self) -> Option<Box<dyn Display + 'a>> {
        self.0.worded.code()
    }

    fn severity(&self) -> Option<Severity> {
        (!self.0.report.is_error()).then_some(Severity::Warning)
    }

    fn help<'a>(&'a self) -> Option<Box<dyn Display + 'a>> {
        self.0.worded.help()
    }

    fn source_code(&self) -> Option<&dyn SourceCode> {
        self.0.worded.source_code()
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        self.0.worded.labels()
    }

    fn related<'a>(&'a self) -> Option<Box<dyn Iterator<Item = &'a dyn Diagnostic> + 'a>> {
        Some(Box::new(self.others().iter().map(|other| &other.0.worded as &dyn Diagnostic)))
    }
}

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Where reading a script dropped bytes.
pub struct Offsets {
    /// The length of the byte-order mark, if there was one.
    mark: usize,
    /// The offset, in the text that was read, of each `\n` that stands for `\r\n`.
    joined: Vec<usize>,
}

impl Offsets {
    pub fn of(script: &str) -> Self {
        let body = script.strip_prefix(BYTE_ORDER_MARK).unwrap_or(script);
        let pairs = body.match_indices("\r\n").enumerate();
        Self {
            mark: script.len() - body.len(),
            joined: pairs.map(|(dropped, (offset, _))| offset - dropped).collect(),
        }
    }

    /// The bytes of the script that were read as `range`.
    pub fn original(&self, range: Range<usize>) -> Range<usize> {
        let original =
            |offset| self.mark + offset + self.joined.partition_point(|&end| end < offset);
        original(range.start)..original(range.end)
    }
}

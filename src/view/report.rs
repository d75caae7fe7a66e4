//! Draws a report: its sentence, the line at fault, the help, the calls, and last its code.

use std::fmt::Display;

use anstyle::AnsiColor;
use miette::{
    Diagnostic, GraphicalReportHandler, GraphicalTheme, LabeledSpan, MietteError,
    MietteSpanContents, SourceCode, SourceSpan, SpanContents, ThemeCharacters, ThemeStyles,
};

use super::canvas::FAINT;
use super::{Screen, inset};
use crate::cause::{Code, Severity};
use crate::diagnostic::{Report, Trace, TracedCall};
use crate::source::{Snippet, Source};
use crate::text::{LINE_BREAKS, Locale, Message, Phrase, Sign, count, hanging, messages, number};

/// The columns that are left free beside a message.
const MARGIN: usize = 2;

messages! {
    enum ReportLine {
        Error => en("error: ") zh("错误：");
        Warning => en("warning: ") zh("警告：");
        Help => en("help: ") zh("建议：");
        Typed => en("<typed>") zh("<刚才的输入>");
        Call { code: Message, place: String } =>
            en("in `{code}` at {place}")
            zh("来自 {place} 的 `{code}`");
        Calls { code: Message, place: String, times: usize } =>
            en("in `{code}` at {place} ({})", count(times, "time"))
            zh("来自 {place} 的 `{code}`（{} 次）", number(times));
        Omitted { calls: usize } =>
            en("{} {} {}", Sign::Ellipsis, count(calls, "more call"), Sign::Ellipsis)
            zh("{} 中间还有 {} 层调用 {}", Sign::Ellipsis, number(calls), Sign::Ellipsis);
    }
}

/// The report as a terminal shows it.
pub fn report(report: &Report, screen: Screen) -> String {
    let worded = WordedReport::new(report, screen.locale);
    let (heading, colour) = match report.severity() {
        Severity::Error => (ReportLine::Error, AnsiColor::Red),
        Severity::Warning => (ReportLine::Warning, AnsiColor::Yellow),
    };
    let mut text = headed("", heading, colour, &worded.message, screen);
    text += &quotation(&worded, screen);
    if let Some(help) = &worded.help {
        text += &headed("  ", ReportLine::Help, AnsiColor::Cyan, help, screen);
    }
    text += &trace(&report.trace, screen);
    text += &format!("  {}\n", screen.paint(FAINT, &format!("[{}]", worded.code)));
    if let Some(picture) = &report.picture {
        text = text + "\n" + &textwrap::indent(&inset(picture, screen), "  ");
    }
    text
}

/// `text` after a coloured heading, with its further lines in line with its first.
fn headed(
    indent: &str,
    heading: ReportLine,
    colour: AnsiColor,
    text: &str,
    screen: Screen,
) -> String {
    let heading = screen.paint(colour.on_default(), &screen.say(&heading));
    hanging(&format!("{indent}{heading}"), text, screen.width.max(20) - MARGIN)
}

/// The line at fault with its mark, if there is one.
fn quotation(worded: &WordedReport, screen: Screen) -> String {
    let mut drawn = String::new();
    let _ = handler(screen).render_report(&mut drawn, &Quotation(worded));
    drawn.split_inclusive('\n').skip_while(|line| line.trim().is_empty()).collect()
}

fn handler(screen: Screen) -> GraphicalReportHandler {
    let characters =
        if screen.locale.unicode { ThemeCharacters::unicode() } else { ThemeCharacters::ascii() };
    let styles = if screen.colour { ThemeStyles::ansi() } else { ThemeStyles::none() };
    GraphicalReportHandler::new_themed(GraphicalTheme { characters, styles })
        .with_width(screen.width.max(20))
        .with_break_words(false)
        .with_word_splitter(textwrap::WordSplitter::NoHyphenation)
        .with_word_separator(LINE_BREAKS)
}

/// What a snippet's source is called.
pub fn source_name(snippet: &Snippet, locale: Locale) -> String {
    if snippet.name == Source::TYPED { ReportLine::Typed.say(locale) } else { snippet.name.clone() }
}

/// A line for each call.
pub(super) fn trace(trace: &Trace, screen: Screen) -> String {
    let calls =
        trace.calls.iter().flat_map(|&TracedCall { ref snippet, ref code, times, omitted }| {
            let code = code.clone();
            let place = format!(
                "{}:{}:{}",
                source_name(snippet, screen.locale),
                snippet.line,
                snippet.column
            );
            let line = if times == 1 {
                ReportLine::Call { code, place }
            } else {
                ReportLine::Calls { code, place, times }
            };
            [line]
                .into_iter()
                .chain((omitted > 0).then_some(ReportLine::Omitted { calls: omitted }))
        });
    calls.map(|line| format!("  {}\n", screen.say(&line))).collect()
}

/// A report in words, as a miette diagnostic.
#[derive(Clone, Debug, derive_more::Display, derive_more::Error)]
#[display("{message}")]
pub struct WordedReport {
    code: Code,
    severity: Severity,
    message: String,
    help: Option<String>,
    label: Option<String>,
    snippet: Option<ClippedLine>,
}

impl WordedReport {
    /// Puts `report` into words.
    pub fn new(report: &Report, locale: Locale) -> Self {
        Self {
            code: report.code(),
            severity: report.severity(),
            message: report.say(locale),
            help: report.help(locale),
            label: report.label.as_ref().map(|label| label.say(locale)),
            snippet: report.snippet.as_ref().map(|snippet| ClippedLine::new(snippet, locale)),
        }
    }
}

impl Diagnostic for WordedReport {
    fn code<'a>(&'a self) -> Option<Box<dyn Display + 'a>> {
        Some(Box::new(self.code))
    }

    fn severity(&self) -> Option<miette::Severity> {
        Some(match self.severity {
            Severity::Error => miette::Severity::Error,
            Severity::Warning => miette::Severity::Warning,
        })
    }

    fn help<'a>(&'a self) -> Option<Box<dyn Display + 'a>> {
        Some(Box::new(self.help.as_ref()?))
    }

    fn source_code(&self) -> Option<&dyn SourceCode> {
        Some(self.snippet.as_ref()?)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        let label =
            LabeledSpan::new_primary_with_span(self.label.clone(), self.snippet.as_ref()?.mark);
        Some(Box::new(std::iter::once(label)))
    }
}

/// Only the marked line of a report. miette would start with the code, and head the help in English.
#[derive(Debug, derive_more::Display, derive_more::Error)]
#[display("")]
struct Quotation<'a>(#[error(not(source))] &'a WordedReport);

impl Diagnostic for Quotation<'_> {
    fn source_code(&self) -> Option<&dyn SourceCode> {
        self.0.source_code()
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        self.0.labels()
    }
}

/// What miette gets in place of a source: one clipped line, and its true position. Given the source,
/// it would print whole lines, count columns in bytes, and panic on a very long line.
#[derive(Clone, Debug)]
struct ClippedLine {
    name: String,
    text: String,
    mark: SourceSpan,
    /// Counted from 0.
    line: usize,
    column: usize,
}

impl ClippedLine {
    fn new(snippet: &Snippet, locale: Locale) -> Self {
        let gap = if snippet.starts_late { Sign::Ellipsis.drawn(locale) } else { "" };
        let before = format!("{gap}{}", snippet.before);
        let marked = snippet.marked.say(locale);
        Self {
            name: source_name(snippet, locale),
            // Without a line end, a mark after the last character would vanish.
            text: format!("{before}{marked}{}\n", snippet.after.say(locale)),
            mark: (before.len(), marked.len()).into(),
            line: snippet.line - 1,
            column: snippet.column - 1,
        }
    }
}

impl SourceCode for ClippedLine {
    fn read_span<'a>(
        &'a self,
        _span: &SourceSpan,
        _lines_before: usize,
        _lines_after: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        let whole = (0..self.text.len()).into();
        let text = self.text.as_bytes();
        Ok(Box::new(MietteSpanContents::new_named(
            self.name.clone(),
            text,
            whole,
            self.line,
            self.column,
            1,
        )))
    }
}

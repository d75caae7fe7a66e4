//! A problem that carries its own source line, and how it is drawn.

use std::fmt::{self, Display, Write};

use miette::{
    Diagnostic, GraphicalReportHandler, GraphicalTheme, LabeledSpan, Severity, SourceCode,
    ThemeCharacters, ThemeStyles,
};

use super::Problem;
use crate::screen::Screen;
use crate::source::{Sources, Span, Window};
use crate::wording::{count, harmless_lines};

/// Distinct calls shown in a trace.
const TRACE_LINES: usize = 8;

/// A problem, ready to show without the run that met it.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct Report {
    /// The stable code.
    pub code: String,
    /// The cause, in a line.
    pub message: String,
    /// The fix.
    pub help: Option<String>,
    /// The line at fault.
    pub window: Option<Window>,
    severity: Severity,
    label: Option<String>,
    picture: Option<String>,
    trace: Vec<String>,
}

impl Report {
    /// Looks up the places that `problem` names.
    pub fn new(problem: Problem, sources: &Sources) -> Self {
        let details = *problem.0;
        Self {
            code: details.code,
            message: harmless_lines(&details.message),
            help: details.help.as_deref().map(harmless_lines),
            window: details.span.map(|span| sources.window(span)),
            severity: details.severity,
            label: details.label,
            picture: details.picture,
            trace: trace(&details.calls, sources),
        }
    }

    /// A report of something that no source line caused.
    pub fn plain(cause: impl Diagnostic) -> Self {
        Self::new(Problem::new(cause), &Sources::default())
    }

    /// Whether this is an error rather than a warning.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// The report as a terminal shows it.
    pub fn render(&self, screen: Screen) -> String {
        let theme = GraphicalTheme {
            characters: match screen.unicode {
                true => ThemeCharacters::unicode(),
                false => ThemeCharacters::ascii(),
            },
            styles: if screen.colour { ThemeStyles::ansi() } else { ThemeStyles::none() },
        };
        let handler = GraphicalReportHandler::new_themed(theme)
            .with_width(screen.width.max(20))
            .with_break_words(false)
            .with_word_splitter(textwrap::WordSplitter::NoHyphenation)
            .with_word_separator(textwrap::WordSeparator::AsciiSpace);
        let mut text = if self.is_error() { "error: " } else { "warning: " }.to_owned();
        if handler.render_report(&mut text, self).is_err() {
            text = format!("error: {self}\n");
        }
        text = text.replacen("\n\n", "\n", 1);
        for line in &self.trace {
            let _ = writeln!(text, "  {line}");
        }
        if let Some(picture) = &self.picture {
            text = text + "\n" + &textwrap::indent(picture, "  ");
        }
        screen.printable(text)
    }
}

/// One line for each call, with recursion folded.
fn trace(calls: &[Span], sources: &Sources) -> Vec<String> {
    let mut runs = calls.chunk_by(|inner, outer| inner == outer);
    let describe = |run: &[Span]| {
        let call = sources.window(run[0]);
        let times =
            if run.len() > 1 { format!(" ({})", count(run.len(), "time")) } else { String::new() };
        format!("in `{}` at {}:{}:{}{times}", call.marked(), call.name, call.line, call.column)
    };
    let mut lines: Vec<String> = runs.by_ref().take(TRACE_LINES).map(describe).collect();
    let hidden: usize = runs.map(<[Span]>::len).sum();
    if hidden > 0 {
        lines.push(format!("and {}", count(hidden, "earlier call")));
    }
    lines
}

fn boxed<'a>(text: impl Display + 'a) -> Box<dyn fmt::Display + 'a> {
    Box::new(text)
}

impl Diagnostic for Report {
    fn code<'a>(&'a self) -> Option<Box<dyn Display + 'a>> {
        Some(boxed(&self.code))
    }

    fn severity(&self) -> Option<Severity> {
        Some(self.severity)
    }

    fn help<'a>(&'a self) -> Option<Box<dyn Display + 'a>> {
        self.help.as_ref().map(boxed)
    }

    fn source_code(&self) -> Option<&dyn SourceCode> {
        self.window.as_ref().map(|window| window as &dyn SourceCode)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        let mark = self.window.as_ref()?.mark();
        let label = LabeledSpan::new_primary_with_span(self.label.clone(), mark);
        Some(Box::new(std::iter::once(label)))
    }
}

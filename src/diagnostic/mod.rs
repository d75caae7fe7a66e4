//! One shape for every stage's errors: a [`Problem`] while a run holds it, a [`Report`] once it
//! is ready to show.

mod report;

use miette::{Diagnostic, Severity};
pub use report::Report;

use crate::source::Span;

/// A stage's error with the place at fault and what helps to see it.
#[derive(Clone, Debug)]
pub struct Problem(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    code: String,
    severity: Severity,
    message: String,
    help: Option<String>,
    span: Option<Span>,
    label: Option<String>,
    picture: Option<String>,
    calls: Vec<Span>,
}

impl Problem {
    /// A problem with no place yet.
    pub fn new(cause: impl Diagnostic) -> Self {
        Self(Box::new(Details {
            code: cause.code().map(|code| code.to_string()).unwrap_or_default(),
            severity: cause.severity().unwrap_or_default(),
            message: cause.to_string(),
            help: cause.help().map(|help| help.to_string()),
            span: None,
            label: None,
            picture: None,
            calls: Vec::new(),
        }))
    }

    /// Marks the place at fault.
    pub fn at(mut self, span: Span) -> Self {
        self.0.span = Some(span);
        self
    }

    /// Forgets the place and the calls, for a reader who must not see that source.
    pub fn unplaced(mut self) -> Self {
        (self.0.span, self.0.calls) = (None, Vec::new());
        self
    }

    /// Puts a few words under the mark.
    pub fn labelled(mut self, label: impl Into<String>) -> Self {
        self.0.label = Some(label.into());
        self
    }

    /// Replaces the help.
    pub fn with_help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    /// Adds a picture of the board.
    pub fn with_picture(mut self, picture: String) -> Self {
        self.0.picture = Some(picture);
        self
    }

    /// Adds calls that led here, innermost first.
    pub fn called_from(mut self, calls: impl IntoIterator<Item = Span>) -> Self {
        self.0.calls.extend(calls);
        self
    }

    /// The stable code.
    pub fn code(&self) -> &str {
        &self.0.code
    }

    /// The place at fault.
    pub fn span(&self) -> Option<Span> {
        self.0.span
    }
}

/// Lets any stage's error become a [`Problem`] where its place is known.
pub trait Locate: Diagnostic + Sized {
    /// This error, at `span`.
    fn at(self, span: Span) -> Problem {
        Problem::new(self).at(span)
    }
}

impl<Cause: Diagnostic> Locate for Cause {}

//! A problem that carries its own source lines.

use std::any::Any;
use std::sync::Arc;

use super::{Advice, CallSite, Edit, Picture, Problem};
use crate::cause::{Cause, Code, Severity};
use crate::source::{Snippet, Sources, Span};
use crate::text::{Locale, Message, Phrase, sanitized_lines};

/// How many of the innermost distinct calls a trace keeps, and how many if the user has asked for it.
const INNER_LINES: usize = 5;
const ASKED_LINES: usize = 47;
/// How many of the outermost it keeps too.
const OUTER_LINES: usize = 3;

/// A problem, ready to show without the run that met it.
#[derive(Clone, Debug)]
pub struct Report {
    cause: Arc<dyn Cause>,
    advice: Option<Advice>,
    /// The place at fault.
    pub snippet: Option<Snippet>,
    /// A few words for under the mark.
    pub label: Option<Message>,
    /// Any message that an exercise's author wrote for it, without the values around it.
    pub authors_message: Option<Message>,
    /// The edit that its help suggests.
    pub fix: Option<Edit>,
    /// The board at fault.
    pub picture: Option<Arc<Picture>>,
    /// The calls that led there.
    pub trace: Trace,
}

/// Calls in progress, innermost first.
#[derive(Clone, Debug)]
pub struct Trace {
    pub calls: Vec<TracedCall>,
}

/// A line of a trace.
#[derive(Clone, Debug)]
pub struct TracedCall {
    /// Where it is written.
    pub snippet: Snippet,
    /// The call with its values, or else as it is written.
    pub code: Message,
    /// How many times over it stands, so that endless recursion is folded.
    pub times: usize,
    /// How many calls are left out between it and the next line.
    pub omitted: usize,
}

impl Report {
    /// Looks up the places that `problem` names.
    pub fn new(problem: Problem, sources: &Sources) -> Self {
        let details = *problem.0;
        let advised = || details.advice.as_ref()?.edit(details.span?);
        Self {
            cause: details.cause,
            snippet: details.span.map(|span| sources.snippet(span)),
            label: details.label,
            authors_message: details.authors_message,
            fix: details.fix.or_else(advised),
            advice: details.advice,
            picture: details.picture,
            trace: Trace::new(&details.calls, INNER_LINES, sources),
        }
    }

    /// A report of something that no source line caused.
    pub fn plain(problem: impl Into<Problem>) -> Self {
        Self::new(problem.into(), &Sources::default())
    }

    /// The cause, if it is of this kind.
    pub fn cause<Kind: Cause>(&self) -> Option<&Kind> {
        (&*self.cause as &dyn Any).downcast_ref()
    }

    pub fn code(&self) -> Code {
        self.cause.code()
    }

    pub fn span(&self) -> Option<Span> {
        self.snippet.as_ref().map(|snippet| snippet.span)
    }

    /// Whether it is an error or a warning.
    pub fn severity(&self) -> Severity {
        self.cause.severity()
    }

    /// Whether this is an error rather than a warning.
    pub fn is_error(&self) -> bool {
        self.severity() == Severity::Error
    }

    /// What to do about it.
    pub fn help(&self, locale: Locale) -> Option<String> {
        let help = match &self.advice {
            Some(advice) => advice.say(locale),
            None => self.cause.words(locale).help,
        };
        (!help.is_empty()).then(|| sanitized_lines(&help))
    }
}

/// Its cause's line.
impl Phrase for Report {
    fn say(&self, locale: Locale) -> String {
        sanitized_lines(&self.cause.say(locale))
    }
}

impl Trace {
    /// The trace for someone who asks to see the calls.
    pub fn whole(calls: &[CallSite], sources: &Sources) -> Self {
        Self::new(calls, ASKED_LINES, sources)
    }

    /// Whether any trace shows the call at `index` of so many distinct ones.
    pub fn may_show(index: usize, calls: usize) -> bool {
        index < ASKED_LINES || calls - index <= OUTER_LINES
    }

    fn new(calls: &[CallSite], inner: usize, sources: &Sources) -> Self {
        let traced = |run: &[CallSite]| {
            let snippet = sources.snippet(run[0].span);
            let code = run[0]
                .values
                .clone()
                .map_or_else(|| Message::new(snippet.marked.clone()), Message::new);
            TracedCall { snippet, code, times: run.len(), omitted: 0 }
        };
        let mut runs = calls.chunk_by(|inner, outer| inner == outer);
        let mut calls: Vec<_> = runs.by_ref().take(inner).map(traced).collect();
        let outer: Vec<_> = runs.by_ref().rev().take(OUTER_LINES).map(traced).collect();
        if let Some(last) = calls.last_mut() {
            last.omitted = runs.map(<[CallSite]>::len).sum();
        }
        calls.extend(outer.into_iter().rev());
        Self { calls }
    }
}

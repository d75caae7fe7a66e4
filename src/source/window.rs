//! The part of a source that a diagnostic shows.

use super::{Source, Span};
use crate::text::{Excerpt, harmless, harmless_character};

/// Characters shown before the mark, in it, and after it.
const BEFORE: usize = 60;
const MARKED: usize = 80;
const AFTER: usize = 40;

/// A place in a source, with its line clipped around it.
#[derive(Clone, Debug)]
pub struct Window {
    /// The source's name.
    pub name: String,
    /// The mark, in the whole source.
    pub span: Span,
    /// The line's number, from 1.
    pub line: usize,
    /// The mark's column in characters, from 1.
    pub column: usize,
    /// The text before the mark.
    pub before: String,
    /// The marked text, up to the end of its line.
    pub marked: Excerpt,
    /// The text after the mark, unless the marked text is cut.
    pub after: Excerpt,
}

impl Window {
    pub(super) fn new(source: &Source, span: Span) -> Self {
        let range = span.range();
        let (above, rest) = source.text.split_at(range.start);
        let lead = &above[above.rfind('\n').map_or(0, |end| end + 1)..];
        let rest = &rest[..rest.find('\n').unwrap_or(rest.len())];
        let (marked, tail) = rest.split_at(range.len().min(rest.len()));
        let marked = Excerpt::first(marked, MARKED);
        let indent = lead.chars().count();
        Self {
            name: harmless(&source.name),
            span,
            line: above.bytes().filter(|&byte| byte == b'\n').count() + 1,
            column: indent + 1,
            before: lead
                .chars()
                .skip(indent.saturating_sub(BEFORE))
                .map(harmless_character)
                .collect(),
            after: if marked.is_cut() { Excerpt::default() } else { Excerpt::first(tail, AFTER) },
            marked,
        }
    }

    /// Whether the start of the line is left out.
    pub fn starts_late(&self) -> bool {
        self.column > BEFORE + 1
    }
}

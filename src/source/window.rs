//! The part of a source that a diagnostic shows.

use unicode_width::UnicodeWidthChar;

use super::{Source, Span};
use crate::text::{Excerpt, clip_to, harmless};

/// Columns shown before the mark, in it, and after it.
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
    /// Whether the start of the line is left out of that.
    pub starts_late: bool,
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
        let marked = clip_to(marked, MARKED);
        let before = last_columns(lead, BEFORE);
        Self {
            name: harmless(&source.name),
            span,
            line: above.bytes().filter(|&byte| byte == b'\n').count() + 1,
            column: lead.chars().count() + 1,
            before: harmless(before),
            starts_late: before.len() < lead.len(),
            after: if marked.is_cut() { Excerpt::default() } else { clip_to(tail, AFTER) },
            marked,
        }
    }
}

/// The end of `text` that fits in `width` columns. Counting at least one a character bounds its length.
fn last_columns(text: &str, width: usize) -> &str {
    let mut used = 0;
    let fitting = text.char_indices().rev().take_while(|(_, character)| {
        used += character.width().unwrap_or(1).max(1);
        used <= width
    });
    fitting.last().map_or("", |(start, _)| &text[start..])
}

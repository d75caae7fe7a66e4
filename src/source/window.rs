//! The part of a source that a diagnostic shows.
//!
//! miette prints whole lines, counts columns in bytes and panics on a very long line, so it is
//! given this clipped line and the true position instead of the source.

use std::ops::Range;

use miette::{MietteError, MietteSpanContents, SourceCode, SourceSpan, SpanContents};

use super::Source;
use crate::wording::{harmless, harmless_character};

/// Characters shown before the mark, in it, and after it.
const BEFORE: usize = 60;
const MARKED: usize = 80;
const AFTER: usize = 40;

/// One line of a source, clipped around a mark.
#[derive(Clone, Debug)]
pub struct Window {
    /// The source's name.
    pub name: String,
    /// The line's number, from 1.
    pub line: usize,
    /// The mark's column in characters, from 1.
    pub column: usize,
    text: String,
    mark: Range<usize>,
}

impl Window {
    pub(super) fn new(source: &Source, range: Range<usize>) -> Self {
        let (before, rest) = source.text.split_at(range.start);
        let lead = &before[before.rfind('\n').map_or(0, |end| end + 1)..];
        let rest = &rest[..rest.find('\n').unwrap_or(rest.len())];
        let (marked, tail) = rest.split_at(range.len().min(rest.len()));
        let column = lead.chars().count();

        let mut text = if column > BEFORE { "…".to_owned() } else { String::new() };
        text.extend(lead.chars().skip(column.saturating_sub(BEFORE)).map(harmless_character));
        let start = text.len();
        let whole = push_clipped(&mut text, marked, MARKED);
        let mark = start..text.len();
        if whole {
            push_clipped(&mut text, tail, AFTER);
        }
        // Without a line end, a mark after the last character would vanish.
        text.push('\n');
        let line = before.bytes().filter(|&byte| byte == b'\n').count() + 1;
        Self { name: harmless(&source.name), line, column: column + 1, text, mark }
    }

    /// The mark, within the window's own text.
    pub fn mark(&self) -> SourceSpan {
        self.mark.clone().into()
    }

    /// The marked text.
    pub fn marked(&self) -> &str {
        &self.text[self.mark.clone()]
    }
}

/// Returns whether all of `text` fitted.
fn push_clipped(window: &mut String, text: &str, most: usize) -> bool {
    let mut characters = text.chars().map(harmless_character);
    window.extend(characters.by_ref().take(most));
    let whole = characters.next().is_none();
    if !whole {
        window.push('…');
    }
    whole
}

impl SourceCode for Window {
    fn read_span<'a>(
        &'a self,
        _span: &SourceSpan,
        _lines_before: usize,
        _lines_after: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        Ok(Box::new(MietteSpanContents::new_named(
            self.name.clone(),
            self.text.as_bytes(),
            (0..self.text.len()).into(),
            self.line - 1,
            self.column - 1,
            1,
        )))
    }
}

//! Text that was read, and places in it.

mod encoding;
mod error;

use std::path::PathBuf;
use std::sync::Arc;

pub use encoding::{DAMAGED, NameEncoding, TextFormat, decode_name, path_text};
pub use error::{FileError, IoReason, WrittenKind, shown};
use unicode_width::UnicodeWidthChar;

use crate::text::{Excerpt, clip_to, sanitized};

/// A script or a judge's file, decoded, with `\n` for every line end.
#[derive(Debug)]
pub struct Source {
    /// What diagnostics call it.
    pub name: String,
    /// The decoded text.
    pub text: String,
    /// The file that it came from, which its own paths are relative to.
    pub path: Option<PathBuf>,
    /// Whether bytes that were not text stand in it as [`DAMAGED`].
    pub damaged: bool,
}

impl Source {
    /// The name of what is typed at a prompt.
    pub const TYPED: &str = "<typed>";

    /// Text that is no file's.
    pub fn new(name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        let (text, damaged) = encoding::decode(bytes.into());
        Self { name: name.to_owned(), text, path: None, damaged }
    }

    /// The contents of the file at `path`.
    pub fn file(path: PathBuf, bytes: Vec<u8>) -> Self {
        let source = Self::new(&path_text(&path), bytes);
        Self { path: Some(path), ..source }
    }
}

/// Which of the [`Sources`] a span lies in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SourceId(u32);

/// A stretch of bytes in one source.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    pub source: SourceId,
    start: u32,
    end: u32,
}

impl Span {
    /// The bytes `range` of `source`. The size limits keep offsets within 32 bits.
    pub fn new(source: SourceId, range: std::ops::Range<usize>) -> Self {
        Self { source, start: range.start as u32, end: range.end as u32 }
    }

    pub fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }

    /// Whether `inner` lies within this span.
    pub fn contains(self, inner: Self) -> bool {
        self.source == inner.source && self.start <= inner.start && inner.end <= self.end
    }

    /// From the start of this span to the end of `last`.
    pub fn to(self, last: Self) -> Self {
        Self { end: last.end, ..self }
    }
}

/// Every source of a run, so that any span can be shown.
#[derive(Clone, Debug, Default)]
pub struct Sources(Vec<Arc<Source>>);

impl Sources {
    /// Keeps a source and names it for spans.
    pub fn add(&mut self, source: impl Into<Arc<Source>>) -> SourceId {
        self.0.push(source.into());
        SourceId(self.0.len() as u32 - 1)
    }

    /// Lets go of a source's text, once no span lies in it.
    pub fn release(&mut self, id: SourceId) {
        self.0[id.0 as usize] = Arc::new(Source::new("", ""));
    }

    /// The source that `id` names.
    pub fn get(&self, id: SourceId) -> &Arc<Source> {
        &self.0[id.0 as usize]
    }

    /// Every source, in the order of reading.
    pub fn iter(&self) -> impl Iterator<Item = (SourceId, &Arc<Source>)> {
        (0..).map(SourceId).zip(&self.0)
    }

    pub fn text(&self, span: Span) -> &str {
        &self.get(span.source).text[span.range()]
    }

    /// The clipped line around a span.
    pub fn snippet(&self, span: Span) -> Snippet {
        Snippet::new(self.get(span.source), span)
    }
}

/// Columns shown before the mark, in it, and after it.
const BEFORE: usize = 60;
const MARKED: usize = 80;
const AFTER: usize = 40;

/// A place in a source, with its line clipped around it.
#[derive(Clone, Debug)]
pub struct Snippet {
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

impl Snippet {
    fn new(source: &Source, span: Span) -> Self {
        let range = span.range();
        let (above, rest) = source.text.split_at(range.start);
        let lead = &above[above.rfind('\n').map_or(0, |end| end + 1)..];
        let rest = &rest[..rest.find('\n').unwrap_or(rest.len())];
        let (marked, tail) = rest.split_at(range.len().min(rest.len()));
        let marked = clip_to(marked, MARKED);
        let before = last_columns(lead, BEFORE);
        Self {
            name: sanitized(&source.name),
            span,
            line: above.bytes().filter(|&byte| byte == b'\n').count() + 1,
            column: lead.chars().count() + 1,
            before: sanitized(before),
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

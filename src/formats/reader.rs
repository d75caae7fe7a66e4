//! Splits a judge's file into words, quickly, and marks the one at fault.

use super::FormatError;
use super::error::{ExpectedShape, Part};
use crate::diagnostic::{Locate, Problem};
use crate::source::{DAMAGED, SourceId, Sources, Span};
use crate::text::clip;

/// Whether a character separates words.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}')
}

/// A cursor over the words of a source.
pub struct Reader<'a> {
    text: &'a str,
    source: SourceId,
    /// Where the last word starts and ends.
    start: usize,
    end: usize,
    outline: ExpectedShape,
}

impl<'a> Reader<'a> {
    pub fn new(sources: &'a Sources, source: SourceId, outline: ExpectedShape) -> Self {
        Self { text: &sources.get(source).text, source, start: 0, end: 0, outline }
    }

    /// The next word, which is empty at the end of the file.
    #[inline]
    pub fn word(&mut self) -> &'a [u8] {
        let bytes = self.text.as_bytes();
        let mut end = self.end;
        while bytes.get(end).is_some_and(u8::is_ascii_whitespace) {
            end += 1;
        }
        let start = end;
        while bytes.get(end).is_some_and(u8::is_ascii_graphic) {
            end += 1;
        }
        if bytes.get(end).is_some_and(|byte| !byte.is_ascii_whitespace()) {
            return self.unusual_word();
        }
        self.start = start;
        self.end = end;
        &bytes[start..end]
    }

    /// The next word, where there is more than plain ASCII.
    #[cold]
    fn unusual_word(&mut self) -> &'a [u8] {
        let rest = self.text[self.end..].trim_start_matches(is_blank);
        self.start = self.text.len() - rest.len();
        self.end = self.start + rest.find(is_blank).unwrap_or(rest.len());
        &self.text.as_bytes()[self.start..self.end]
    }

    /// The next word as a number.
    #[inline]
    pub fn number(&mut self, expected: Part) -> Result<i64, Problem> {
        let digit = |byte: u8| i64::from(byte - b'0');
        match *self.word() {
            [ones @ b'0'..=b'9'] => Ok(digit(ones)),
            [tens @ b'0'..=b'9', ones @ b'0'..=b'9'] => Ok(10 * digit(tens) + digit(ones)),
            _ => self.text[self.start..self.end].parse().map_err(|_| self.unexpected(expected)),
        }
    }

    /// Offers the next bytes to `read`, and passes over as many as it says that it used.
    #[inline]
    pub fn shortcut<Item, const LENGTH: usize>(
        &mut self,
        read: impl FnOnce(&[u8; LENGTH]) -> Option<(Item, usize)>,
    ) -> Option<Item> {
        let (item, used) = read(self.text.as_bytes()[self.end..].first_chunk()?)?;
        self.end += used;
        Some(item)
    }

    pub fn at_end(&self) -> bool {
        self.text[self.end..].chars().all(is_blank)
    }

    /// Whether no word is left on this line.
    pub fn at_line_end(&self) -> bool {
        self.text[self.end..].chars().take_while(|&character| character != '\n').all(is_blank)
    }

    /// Fails if a word is left.
    pub fn finish(&mut self) -> Result<(), Problem> {
        if self.word().is_empty() { Ok(()) } else { Err(self.unexpected(Part::End)) }
    }

    /// The last word, or just after the one before it at the end of the file.
    pub fn span(&self) -> Span {
        let last = self.text.trim_end_matches(is_blank).len();
        Span::new(self.source, self.start.min(last)..self.end.min(last))
    }

    /// The problem that the last word is not what was expected.
    #[cold]
    pub fn unexpected(&self, expected: Part) -> Problem {
        let outline = self.outline;
        let cause = match &self.text[self.start..self.end] {
            "" => FormatError::EndsEarly { expected, outline },
            word if word.contains([DAMAGED, '\0']) => FormatError::NotText,
            word => FormatError::Unexpected { expected, found: clip(word), outline },
        };
        cause.at(self.span())
    }
}

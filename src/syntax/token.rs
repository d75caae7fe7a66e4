//! The grammar's tokens, one at a time. Any text can be read as tokens.

use std::ops::Range;

use pest::Parser;

use super::full_width;
use super::grammar::{Grammar, Rule};

/// What a token is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    LineEnd,
    Comment,
    Word,
    Number,
    Text,
    /// A string that is never closed.
    OpenText,
    Sign,
}

/// A token and its byte offsets.
#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: TokenKind,
    /// As it is written, except that a full-width sign is plain.
    pub text: &'a str,
    pub start: usize,
    end: usize,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.end
    }

    pub fn range(&self) -> Range<usize> {
        self.start..self.end()
    }

    /// Whether this is `spelling`, in any letter case.
    pub fn is(&self, spelling: &str) -> bool {
        self.text.eq_ignore_ascii_case(spelling)
    }

    pub fn is_any(&self, spellings: &[&str]) -> bool {
        spellings.iter().any(|spelling| self.is(spelling))
    }

    /// Whether it is neither a line end nor a comment.
    pub fn is_code(&self) -> bool {
        !matches!(self.kind, TokenKind::LineEnd | TokenKind::Comment)
    }
}

/// The tokens of `text` from the offset `position`.
pub fn tokens(text: &str, mut position: usize) -> impl Iterator<Item = Token<'_>> {
    std::iter::from_fn(move || {
        let pair =
            Grammar::parse(Rule::token, &text[position..]).ok()?.next()?.into_inner().next()?;
        let kind = match pair.as_rule() {
            Rule::line_end => TokenKind::LineEnd,
            Rule::comment => TokenKind::Comment,
            Rule::word => TokenKind::Word,
            Rule::digits => TokenKind::Number,
            Rule::text => TokenKind::Text,
            Rule::open_text => TokenKind::OpenText,
            _ => TokenKind::Sign,
        };
        let written = pair.as_str();
        let text = if kind == TokenKind::Sign { full_width::sign(written) } else { written };
        let start = position + pair.as_span().start();
        position = start + written.len();
        Some(Token { kind, text, start, end: position })
    })
}

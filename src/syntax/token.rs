//! The grammar's tokens, one at a time. Any text can be read as tokens.

use std::borrow::Cow;
use std::ops::Range;

use pest::Parser;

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

    /// Whether it belongs to a statement, rather than standing between two.
    pub fn is_in_statement(&self) -> bool {
        self.is_code() && !self.is(";")
    }
}

/// The tokens of `text` from the offset `position`.
pub fn tokens(text: &str, mut position: usize) -> impl Iterator<Item = Token<'_>> {
    std::iter::from_fn(move || {
        let rest = &text[position..];
        let (kind, found) = first_if_plain(rest).or_else(|| first(rest))?;
        let written = &rest[found.clone()];
        let text = if kind == TokenKind::Sign { sign(written) } else { written };
        let start = position + found.start;
        position += found.end;
        Some(Token { kind, text, start, end: position })
    })
}

/// The kind and the bytes of the first token.
fn first(text: &str) -> Option<(TokenKind, Range<usize>)> {
    let pair = Grammar::parse(Rule::token, text).ok()?.next()?.into_inner().next()?;
    let kind = match pair.as_rule() {
        Rule::line_end => TokenKind::LineEnd,
        Rule::comment => TokenKind::Comment,
        Rule::word => TokenKind::Word,
        Rule::digits => TokenKind::Number,
        Rule::text => TokenKind::Text,
        Rule::open_text => TokenKind::OpenText,
        _ => TokenKind::Sign,
    };
    Some((kind, pair.as_span().start()..pair.as_span().end()))
}

/// The first token, if it is of a common kind. Starting pest for each took a third of an editor's wait.
fn first_if_plain(text: &str) -> Option<(TokenKind, Range<usize>)> {
    let start = text.bytes().position(|byte| byte != b' ')?;
    let run = |kind, goes_on: fn(&u8) -> bool| {
        let end = start + text[start..].bytes().take_while(goes_on).count();
        // Only the grammar knows which other characters carry a word or a number on.
        text.as_bytes().get(end).is_none_or(u8::is_ascii).then_some((kind, start..end))
    };
    match text.as_bytes()[start] {
        b'\n' => Some((TokenKind::LineEnd, start..start + 1)),
        b'0'..=b'9' => run(TokenKind::Number, u8::is_ascii_digit),
        b'a'..=b'z' | b'A'..=b'Z' => {
            run(TokenKind::Word, |byte| byte.is_ascii_alphanumeric() || *byte == b'_')
        }
        sign if b"()[]{},;:".contains(&sign) => Some((TokenKind::Sign, start..start + 1)),
        _ => None,
    }
}

/// Every sign that may have full-width characters. The grammar's `sign` joins the same pairs.
const SIGNS: &[&str] = &[
    "(", ")", "[", "]", "{", "}", ",", ";", ":", "=", "+", "-", "*", "/", "%", "<", ">", "!", "==",
    "!=", "<=", ">=", "+=", "-=", "*=", "/=", "%=", "++", "--", "**", "//", "/*",
];

/// The ASCII character of which `character` is the wide form, or else itself.
fn narrow(character: char) -> char {
    const OFFSET: u32 = '！' as u32 - '!' as u32;
    match character {
        '！'..='～' => char::from_u32(u32::from(character) - OFFSET).unwrap_or(character),
        '【' => '[',
        '】' => ']',
        _ => character,
    }
}

/// `written` with ASCII for each full-width character.
pub fn plain(written: &str) -> Cow<'_, str> {
    if written.is_ascii() { written.into() } else { written.chars().map(narrow).collect() }
}

/// The sign that `written` means.
pub fn sign(written: &str) -> &str {
    if written.is_ascii() {
        return written;
    }
    let meant = plain(written);
    SIGNS.iter().copied().find(|sign| *sign == meant).unwrap_or(written)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_short_way_agrees_with_the_grammar() {
        let characters: Vec<char> =
            ('\0'..='\x7f').chain("球２（\u{301}\u{3000}".chars()).collect();
        let pairs = characters.iter().flat_map(|one| characters.iter().map(move |two| (one, two)));
        let texts = pairs.flat_map(|(one, two)| [format!("{one}{two}"), format!(" {one}{two}a1")]);
        let mut taken = 0;
        for text in texts.filter(|text| first_if_plain(text).is_some()) {
            assert_eq!(first_if_plain(&text), first(&text), "{text:?}");
            taken += 1;
        }
        assert!(taken > 10_000);
    }
}

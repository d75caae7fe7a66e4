//! The digits, signs and quotes that a Chinese input method types, which mean their plain forms.

use std::borrow::Cow;

use super::SyntaxError;
use super::token::{Token, TokenKind, tokens};
use crate::diagnostic::{Locate, Problem};
use crate::source::{SourceId, Span};
use crate::text::clip;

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

/// The warning for a script that has any of them, at the first.
pub fn full_width_warning(text: &str, source: SourceId) -> Option<Problem> {
    if text.is_ascii() {
        return None;
    }
    tokens(text, 0).find_map(|token| {
        let (written, plain) = wide_part(&token, text)?;
        let span = Span::new(source, token.start..token.start + written.len());
        Some(SyntaxError::FullWidth { found: clip(written), plain: clip(&plain) }.at(span))
    })
}

/// The start of a token as it is written and in its plain form, if they differ.
fn wide_part<'a>(token: &Token<'a>, text: &'a str) -> Option<(&'a str, Cow<'a, str>)> {
    let written = &text[token.range()];
    let first = &written[..written.ceil_char_boundary(1)];
    let (written, plain) = match token.kind {
        TokenKind::Sign => (written, token.text.into()),
        TokenKind::Number => (written, plain(written)),
        TokenKind::Comment => (first, "#".into()),
        TokenKind::Text => (first, "\"".into()),
        TokenKind::Word | TokenKind::OpenText | TokenKind::LineEnd => return None,
    };
    (written != plain).then_some((written, plain))
}

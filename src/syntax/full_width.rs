//! The digits, signs and quotes that a Chinese input method types, which mean their plain forms.

use std::borrow::Cow;

use super::SyntaxError;
use super::literal::between_quotes;
use super::token::{Token, TokenKind, plain, tokens};
use crate::diagnostic::{Edit, Locate, Problem};
use crate::source::{SourceId, Span};
use crate::text::{clip, spliced};

/// A token without full-width signs, but for any inside a name, a string or a comment.
pub fn plain_token<'a>(token: &Token<'a>) -> Cow<'a, str> {
    let is_plain_string = || token.text.starts_with('"') && token.text.ends_with('"');
    match token.kind {
        TokenKind::Number => plain(token.text),
        TokenKind::Comment if let Some(words) = token.text.strip_prefix('＃') => {
            format!("#{words}").into()
        }
        TokenKind::Text if !is_plain_string() => requoted(between_quotes(token.text)).into(),
        _ => token.text.into(),
    }
}

/// What stood in curly quotes, in plain ones.
fn requoted(content: &str) -> String {
    let mut string = String::from('"');
    let mut is_escaped = false;
    for character in content.chars() {
        if character == '"' && !is_escaped {
            string.push('\\');
        }
        string.push(character);
        is_escaped = character == '\\' && !is_escaped;
    }
    string + "\""
}

/// The warning for a script that has any of them, at the first. Its fix makes them all plain.
pub fn full_width_warning(text: &str, source: SourceId) -> Option<Problem> {
    if text.is_ascii() {
        return None;
    }
    let is_wide = |token: &Token| plain_token(token) != text[token.range()];
    let wide: Vec<Token> = tokens(text, 0).filter(is_wide).collect();
    let (start, written, plain) = wide.iter().find_map(|token| wide_start(token, text))?;
    let warning = SyntaxError::FullWidth { found: clip(written), plain: clip(&plain) };
    let marked = Span::new(source, start..start + written.len());
    Some(warning.at(marked).fixed_by(made_plain(&wide, text, source)))
}

/// Where a token starts, and that start as it is written and in its plain form, if they differ.
fn wide_start<'a>(token: &Token<'a>, text: &'a str) -> Option<(usize, &'a str, Cow<'a, str>)> {
    let written = &text[token.range()];
    let first = &written[..written.ceil_char_boundary(1)];
    let (written, plain) = match token.kind {
        TokenKind::Comment => (first, "#".into()),
        TokenKind::Text => (first, "\"".into()),
        _ => (written, plain_token(token)),
    };
    (written != plain).then_some((token.start, written, plain))
}

/// One edit for all of the `wide` tokens of `text`.
fn made_plain(wide: &[Token], text: &str, source: SourceId) -> Edit {
    let start = wide.first().map_or(0, |token| token.start);
    let end = wide.last().map_or(0, Token::end);
    let plain =
        wide.iter().map(|token| (token.start - start..token.end() - start, plain_token(token)));
    Edit { span: Span::new(source, start..end), replacement: spliced(&text[start..end], plain) }
}

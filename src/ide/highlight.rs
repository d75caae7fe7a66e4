//! What each stretch of a script is, for colouring.

use std::ops::Range;

use super::context::CursorContext;
use super::{Analysis, Occurrence};
use crate::syntax::{Token, TokenKind, tokens};
use crate::text::is_reserved;
use crate::vocabulary::keywords::{LAYOUT_COMMANDS, all_keywords};
use crate::vocabulary::{self, Builtin};

/// A kind of token that stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Highlight {
    Comment,
    Number,
    Text,
    Command,
    Keyword,
    Function,
}

/// The stretches of `text` that stand out, in order, where `commands` are known beside our own.
pub fn highlight(text: &str, commands: &[&str]) -> Vec<(Range<usize>, Highlight)> {
    let mut stretches = Vec::new();
    let mut place = CursorContext::default();
    let mut all = tokens(text, 0).peekable();
    while let Some(token) = all.next() {
        let is_command = if place.fields().is_some() {
            place.field(&token).is_some()
        } else {
            place.starts_statement()
                && (vocabulary::statement(token.text).is_some() || token.is_any(commands))
        };
        let marks_parameter = token.is("ref")
            && place.is_in_heading()
            && all.peek().is_some_and(|next| next.kind == TokenKind::Word);
        let kind =
            if marks_parameter { Some(Highlight::Keyword) } else { classify(&token, is_command) };
        stretches.extend(kind.map(|kind| (token.range(), kind)));
        place.pass(token);
    }
    stretches
}

/// What a stretch is, once the user's own names are known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SemanticKind {
    Language(Highlight),
    Name(Occurrence),
}

impl Analysis {
    /// The stretches of the file that stand out, in order.
    pub fn colouring(&self) -> Vec<(Range<usize>, SemanticKind)> {
        let all: Vec<Token> = tokens(self.text(), 0).collect();
        let mut place = CursorContext::default();
        let mut stretches = Vec::new();
        for (index, token) in all.iter().enumerate() {
            let name = self.name_at(token.start).filter(|name| name.span.range() == token.range());
            let is_called = all.get(index + 1).is_some_and(|next| next.is("("));
            let colouring = match name {
                Some(name) => Some(SemanticKind::Name(name)),
                None => classify_other(token, is_called, &place).map(SemanticKind::Language),
            };
            stretches.extend(colouring.map(|colouring| (token.range(), colouring)));
            place.pass(*token);
        }
        stretches
    }
}

/// The kind of a token that is known to be none of the user's names.
fn classify_other(token: &Token, is_called: bool, place: &CursorContext) -> Option<Highlight> {
    match token.kind {
        TokenKind::Word if place.is_inside(LAYOUT_COMMANDS) => None,
        TokenKind::Word if is_called && Builtin::named(token.text).is_some() => {
            Some(Highlight::Function)
        }
        TokenKind::Word => all_keywords().any(|word| token.is(word)).then_some(Highlight::Keyword),
        _ => classify(token, false),
    }
}

fn classify(token: &Token, is_command: bool) -> Option<Highlight> {
    match token.kind {
        TokenKind::Comment => Some(Highlight::Comment),
        TokenKind::Number => Some(Highlight::Number),
        TokenKind::Text | TokenKind::OpenText => Some(Highlight::Text),
        TokenKind::Word if is_command => Some(Highlight::Command),
        TokenKind::Word if is_reserved(token.text) => Some(Highlight::Keyword),
        TokenKind::Word => Builtin::named(token.text).map(|_| Highlight::Function),
        TokenKind::LineEnd | TokenKind::Sign => None,
    }
}

#[cfg(test)]
mod tests {
    use super::Highlight::*;

    #[test]
    fn ref_stands_out_only_before_a_parameter() {
        assert_eq!(super::highlight("def f(ref a, ref)", &[]), [(0..3, Command), (6..9, Keyword)]);
    }

    #[test]
    fn a_command_stands_out_only_at_the_start_of_a_statement() {
        let found = super::highlight("move top(step) to 2 # so", &[]);
        assert_eq!(
            found,
            [
                (0..4, Command),
                (5..8, Function),
                (15..17, Keyword),
                (18..19, Number),
                (20..24, Comment)
            ]
        );
    }
}

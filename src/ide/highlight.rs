//! What each stretch of a script is, for colouring.

use std::ops::Range;

use super::ends_statement;
use crate::syntax::{Token, TokenKind, tokens};
use crate::text::is_reserved;
use crate::vocabulary::{self, Builtin};

/// A kind of token that stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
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
    let mut is_first = true;
    for token in tokens(text, 0) {
        let is_command =
            is_first && (vocabulary::statement(token.text).is_some() || token.is_any(commands));
        stretches.extend(classify(&token, is_command).map(|kind| (token.range(), kind)));
        is_first = ends_statement(&token);
    }
    stretches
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

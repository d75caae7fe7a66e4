//! What stands between two tokens on a line.

use crate::syntax::{Token, TokenKind};
use crate::text::is_reserved;
use crate::vocabulary::is_keyword;

/// The digits of the least integer, which are a number only with a `-` right before them.
const LEAST_DIGITS: &str = "9223372036854775808";

/// What a token is to the one after it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TokenRole {
    /// It ends a value, so a `-` after it subtracts, and a bracket calls or indexes.
    Value,
    /// A keyword where no name could stand: at the start of a statement, or after a value.
    Keyword,
    /// A keyword that may as well be a name, as in `print seed - 1`. Only its author's spacing tells.
    KeywordOrName,
    /// The `-` of a negative value.
    Negation,
    Other,
}

impl TokenRole {
    /// The role of a statement's first token.
    pub fn first(token: Token) -> Self {
        match Self::alone(token) {
            Self::KeywordOrName => Self::Keyword,
            role => role,
        }
    }

    /// Rows hold no arithmetic.
    pub fn in_layout(token: Token) -> Self {
        if token.is("-") { Self::Negation } else { Self::Other }
    }

    /// The role of a token of `text` that follows another in its statement.
    pub fn after((last, role): (Token, Self), token: Token, text: &str) -> Self {
        let rest = &text[token.end()..];
        let leans_right = last.end() < token.start && !rest.starts_with(char::is_whitespace);
        match (role, Self::alone(token)) {
            (_, Self::Negation) if rest.starts_with(LEAST_DIGITS) => Self::Negation,
            (Self::Value, Self::KeywordOrName) => Self::Keyword,
            (Self::Negation | Self::Other, Self::KeywordOrName) => Self::Value,
            (Self::Value, _) if token.is("-") => Self::Other,
            (Self::KeywordOrName, _) if token.is("-") && !leans_right => Self::Other,
            (_, own) => own,
        }
    }

    fn alone(token: Token) -> Self {
        match token.kind {
            TokenKind::Word if token.is_any(&["true", "false"]) => Self::Value,
            TokenKind::Word if is_reserved(token.text) => Self::Other,
            TokenKind::Word if is_keyword(token.text) => Self::KeywordOrName,
            TokenKind::Word | TokenKind::Number | TokenKind::Text => Self::Value,
            _ if token.is_any(&[")", "]"]) => Self::Value,
            _ if token.is_any(&["-", "--"]) => Self::Negation,
            _ => Self::Other,
        }
    }
}

/// The gap between two tokens of code.
pub fn between((left, role): (Token, TokenRole), right: Token) -> &'static str {
    let is_joined = match (left.text, right.text) {
        (":", ";") | ("-" | "--", "-" | "--") => false,
        ("(" | "[", _) | (_, ")" | "]" | "," | ":" | ";") => true,
        _ if role == TokenRole::Negation => true,
        (_, "(" | "[") => match role {
            TokenRole::Keyword | TokenRole::KeywordOrName => left.end() == right.start,
            _ => role == TokenRole::Value,
        },
        _ => false,
    };
    if is_joined { "" } else { " " }
}

/// The gap before a comment that follows code. Spaces stay, since comments may have been lined up.
pub fn before_comment(written: &str) -> &str {
    let is_spaces = !written.is_empty() && written.bytes().all(|byte| byte == b' ');
    if is_spaces { written } else { "  " }
}

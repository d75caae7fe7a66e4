//! Lays a script out in the one style. It keeps comments, strings and the author's line breaks.

#[cfg(test)]
mod tests;

use std::iter::{repeat, repeat_n};

use super::Analysis;
use crate::diagnostic::{Edit, Stop};
use crate::limits;
use crate::source::{SourceId, Sources, Span};
use crate::supervision::Interrupt;
use crate::syntax::{Token, TokenKind, mistakes, parse, plain_token, tokens};
use crate::text::is_reserved;
use crate::vocabulary::is_keyword;
use crate::vocabulary::keywords::{INFIX_OPERATORS, LAYOUT_COMMANDS};

const INDENT: &str = "  ";
const CLOSING: &[&str] = &[")", "]", "}"];

/// The text of a script, laid out. One with a syntax error is refused.
pub fn format(sources: &Sources, source: SourceId) -> Result<String, Stop> {
    let script = parse(sources, source, limits::REPORTED_MISTAKES, &Interrupt::default())?;
    let problems = mistakes(&script);
    if !problems.is_empty() {
        return Err(Stop::Failed(problems));
    }
    Ok(laid_out(&sources.get(source).text))
}

impl Analysis {
    /// A change for each line that needs one, unless the file has a syntax error. Any of them may be
    /// made without the others.
    pub fn formatting(&self) -> Option<Vec<Edit>> {
        let text = self.text();
        let tidy = self.script.is_well_formed.then(|| laid_out(text))?;
        // Only the blank lines at either end have no counterpart.
        let leading = tokens(text, 0).take_while(|token| token.kind == TokenKind::LineEnd).count();
        let new_lines = repeat_n("", leading).chain(tidy.split_inclusive('\n')).chain(repeat(""));
        let mut edits = Vec::new();
        let mut start = 0;
        for (old, new) in text.split_inclusive('\n').zip(new_lines) {
            if old != new {
                let span = Span::new(self.own, start..start + old.len());
                edits.push(Edit { span, replacement: new.to_owned() });
            }
            start += old.len();
        }
        Some(edits)
    }
}

fn laid_out(text: &str) -> String {
    let mut formatter = Formatter { text, ..Formatter::default() };
    for token in tokens(text, 0) {
        formatter.take(token);
    }
    let output = formatter.output.trim_matches('\n');
    if output.is_empty() { String::new() } else { format!("{output}\n") }
}

#[derive(Default)]
struct Formatter<'a> {
    text: &'a str,
    output: String,
    open: Vec<Bracket>,
    /// The level of this line, without what it gains by carrying another on.
    level: usize,
    /// The first token of the statement.
    head: Option<Token<'a>>,
    /// The last token of code, and its role.
    last: Option<(Token<'a>, TokenRole)>,
}

/// A bracket that is open.
struct Bracket {
    /// The level of the line that opened it.
    level: usize,
    holds: BracketKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum BracketKind {
    Statements,
    Rows,
    Values,
}

impl<'a> Formatter<'a> {
    fn take(&mut self, token: Token<'a>) {
        match token.kind {
            TokenKind::LineEnd => self.output.push('\n'),
            TokenKind::Comment => self.comment(token),
            _ => self.code(token),
        }
    }

    fn comment(&mut self, comment: Token) {
        match self.last {
            Some((last, _)) if !self.is_at_line_start() => {
                self.output += before_comment(&self.text[last.end()..comment.start]);
            }
            _ => self.indent(comment),
        }
        self.output += plain_token(&comment).trim_end();
    }

    fn code(&mut self, token: Token<'a>) {
        let starts_statement = self.starts_statement(token);
        let role = match self.last {
            _ if self.bracket_kind() == BracketKind::Rows => TokenRole::in_layout(token),
            Some(last) if !starts_statement => TokenRole::after(last, token, self.text),
            _ => TokenRole::first(token),
        };
        match self.last {
            Some(last) if !self.is_at_line_start() => {
                self.output += between(last, token);
            }
            _ => self.indent(token),
        }
        // To the grammar, this sign is two.
        self.output += &if token.is("--") { "- -".into() } else { plain_token(&token) };
        if starts_statement {
            self.head = Some(token);
        }
        self.last = Some((token, role));
        self.follow_bracket(token);
    }

    fn indent(&mut self, first: Token) {
        self.level = match self.open.last() {
            Some(bracket) if first.is_any(CLOSING) => bracket.level,
            Some(bracket) => bracket.level + 1,
            None => 0,
        };
        self.output += &INDENT.repeat(self.level + usize::from(self.goes_on()));
    }

    fn follow_bracket(&mut self, token: Token) {
        let holds = match token.text {
            "{" if self.head_is(LAYOUT_COMMANDS) => BracketKind::Rows,
            "{" => BracketKind::Statements,
            "(" | "[" => BracketKind::Values,
            ")" | "]" | "}" => {
                self.open.pop();
                return;
            }
            _ => return,
        };
        self.open.push(Bracket { level: self.level, holds });
    }

    fn starts_statement(&self, token: Token) -> bool {
        let Some((last, _)) = self.last else { return true };
        let follows_line = self.is_at_line_start() && !self.goes_on() && !token.is("{");
        self.bracket_kind() == BracketKind::Statements
            && (follows_line || last.is_any(&[";", "{", "}"]))
    }

    /// Whether the last line of code ends in an operator.
    fn goes_on(&self) -> bool {
        self.last.is_some_and(|(last, _)| last.is_any(INFIX_OPERATORS))
            && self.bracket_kind() != BracketKind::Rows
            && !self.head_is(&["help"])
    }

    fn head_is(&self, words: &[&str]) -> bool {
        self.head.is_some_and(|head| head.is_any(words))
    }

    fn bracket_kind(&self) -> BracketKind {
        self.open.last().map_or(BracketKind::Statements, |bracket| bracket.holds)
    }

    fn is_at_line_start(&self) -> bool {
        self.output.is_empty() || self.output.ends_with('\n')
    }
}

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

//! A clause that does not parse, with the helpers that each search for its cause needs.

use std::ops::Range;

use pest::error::{Error, InputLocation};

use super::grammar::Rule;
use super::token::{Token, TokenKind, tokens};
use crate::diagnostic::Problem;
use crate::text::is_reserved;
use crate::vocabulary;

/// A clause that does not parse.
pub struct FailedClause<'a> {
    /// The source, up to the end of the clause.
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
    /// The index of the token where parsing stopped, which is past them if one is missing.
    pub stop: usize,
}

/// Why a clause does not parse.
pub struct Diagnosis {
    pub problem: Problem,
    /// The index of the token to mark.
    pub index: usize,
    /// The clause with that cause fixed. It must mean what was meant, but need not parse.
    pub rewrite: Option<String>,
    /// What to type in place of some bytes, where the cause's own help says enough.
    pub retyping: Option<(Range<usize>, String)>,
}

impl Diagnosis {
    pub fn new(problem: impl Into<Problem>, index: usize) -> Self {
        Self { problem: problem.into(), index, rewrite: None, retyping: None }
    }

    pub fn fixed(self, rewrite: impl Into<Option<String>>) -> Self {
        Self { rewrite: rewrite.into(), ..self }
    }

    pub fn retyped(self, tokens: &[Token], replacement: impl Into<String>) -> Self {
        let ends = tokens.first().zip(tokens.last());
        let retyping = ends.map(|(first, last)| (first.start..last.end(), replacement.into()));
        Self { retyping, ..self }
    }
}

impl<'a> FailedClause<'a> {
    /// The clause that runs from `start` to the end of `text`, and met `error`.
    pub fn new(text: &'a str, start: usize, error: &Error<Rule>) -> Self {
        let (InputLocation::Pos(offset) | InputLocation::Span((offset, _))) = error.location;
        let tokens: Vec<Token> = tokens(text, start).filter(Token::is_code).collect();
        let stop = tokens.partition_point(|token| token.end() <= start + offset);
        Self { text, tokens, stop }
    }

    pub fn first(&self) -> Token<'a> {
        self.tokens[0]
    }

    /// The token where parsing stopped.
    pub fn found(&self) -> Option<&Token<'a>> {
        self.tokens.get(self.stop)
    }

    /// The source from the first of some tokens to the last.
    pub fn stretch(&self, tokens: &[Token]) -> &'a str {
        match (tokens.first(), tokens.last()) {
            (Some(first), Some(last)) => &self.text[first.start..last.end()],
            _ => "",
        }
    }

    /// Some tokens as one side of a product.
    pub fn operand(&self, tokens: &[Token]) -> String {
        let code = self.stretch(tokens);
        if tokens.len() == 1 { code.to_owned() } else { format!("({code})") }
    }

    /// The clause with `replacement` in place of the tokens `range`.
    pub fn replacing(&self, range: Range<usize>, replacement: &str) -> String {
        let before = self.stretch(&self.tokens[..range.start]);
        let after = self.stretch(&self.tokens[range.end..]);
        format!("{before}{replacement}{after}").trim().to_owned()
    }

    /// The clause with `replacement` in place of the tokens `range`, and the blanks around them kept.
    pub fn splicing(&self, range: Range<usize>, replacement: &str) -> String {
        let before = &self.text[self.first().start..self.tokens[range.start].start];
        format!("{before}{replacement}{}", &self.text[self.tokens[range.end - 1].end()..])
    }

    /// The index of the innermost bracket that is open where parsing stopped.
    pub fn open_bracket(&self) -> Option<usize> {
        last_open(&self.tokens[..self.stop])
    }

    /// Whether the bracket at `open` starts a call or an index, rather than a group or a list.
    pub fn follows_operand(&self, open: usize) -> bool {
        let is_command = open == 1
            && vocabulary::statement(self.first().text).is_some()
            && self.first().end() < self.tokens[open].start;
        !is_command && self.tokens[..open].last().is_some_and(ends_operand)
    }

    /// The name of the innermost call that is open where parsing stopped.
    pub fn open_call(&self) -> Option<Token<'a>> {
        let open = self
            .open_bracket()
            .filter(|&open| self.tokens[open].is("(") && self.follows_operand(open))?;
        Some(self.tokens[open - 1]).filter(|name| name.kind == TokenKind::Word)
    }

    /// The index at which the operand starts that ends before `end`, such as `f(x)[0]`.
    pub fn operand_start(&self, mut end: usize) -> Option<usize> {
        while self.tokens[..end].last()?.is_any(&[")", "]"]) {
            end = last_open(&self.tokens[..end - 1])?;
            if !self.follows_operand(end) {
                return Some(end);
            }
        }
        ends_operand(&self.tokens[end - 1]).then_some(end - 1)
    }

    /// The index past the operand that starts at `start`.
    pub fn operand_end(&self, start: usize) -> Option<usize> {
        let closed =
            |open| closing(&self.tokens, open, "(").or_else(|| closing(&self.tokens, open, "["));
        let mut last =
            closed(start).or_else(|| ends_operand(self.tokens.get(start)?).then_some(start))?;
        while let Some(close) = closed(last + 1) {
            last = close;
        }
        Some(last + 1)
    }

    /// The tokens from the quote at `open` to the next of `quotes`, and the string that they mean.
    pub fn quotation(&self, open: usize, quotes: &[&str]) -> Option<(&[Token<'a>], String)> {
        let close =
            (open + 1..self.tokens.len()).find(|&index| self.tokens[index].is_any(quotes))?;
        let content = &self.text[self.tokens[open].end()..self.tokens[close].start];
        let is_simple = !content.contains(['"', '\\', '\n']);
        is_simple.then(|| (&self.tokens[open..=close], format!("\"{content}\"")))
    }

    /// Whether `spelling` stands before the token at `index`.
    pub fn has_before(&self, index: usize, spelling: &str) -> bool {
        self.tokens[..index].iter().any(|token| token.is(spelling))
    }
}

fn depth_change(token: &Token) -> isize {
    isize::from(token.is_any(&["(", "["])) - isize::from(token.is_any(&[")", "]"]))
}

fn ends_operand(token: &Token) -> bool {
    token.is_any(&[")", "]", "true", "false"])
        || (token.kind != TokenKind::Sign && !is_reserved(token.text))
}

/// The index of the last bracket that `tokens` leave open.
fn last_open(tokens: &[Token]) -> Option<usize> {
    let mut depth = 0;
    (0..tokens.len()).rev().find(|&index| {
        depth += depth_change(&tokens[index]);
        depth == 1
    })
}

/// The index of the token that closes the one at `open`, if that is `bracket`.
pub fn closing(tokens: &[Token], open: usize, bracket: &str) -> Option<usize> {
    tokens.get(open).filter(|token| token.is(bracket))?;
    let mut depth = 0;
    (open..tokens.len()).find(|&index| {
        depth += depth_change(&tokens[index]);
        depth == 0
    })
}

/// The parts of a list of arguments.
pub fn split_at_commas<'t, 'a>(tokens: &'t [Token<'a>]) -> Vec<&'t [Token<'a>]> {
    let mut depth = 0;
    let parts = tokens.split(|token| {
        depth += depth_change(token);
        depth == 0 && token.is(",")
    });
    parts.filter(|part| !part.is_empty()).collect()
}

//! A clause that does not parse, as those who look for the cause see it.

use std::ops::Range;

use super::token::Token;
use crate::diagnostic::Problem;

/// A clause that does not parse.
pub struct Misread<'a> {
    /// The source, up to the end of the clause.
    pub text: &'a str,
    /// The clause's tokens.
    pub tokens: Vec<Token<'a>>,
    /// The index of the token where parsing stopped, which is past them if one is missing.
    pub stop: usize,
}

/// Why a clause does not parse.
pub struct Diagnosis {
    /// The cause.
    pub problem: Problem,
    /// The index of the token to mark.
    pub index: usize,
    /// The clause with that cause mended.
    pub rewrite: Option<String>,
}

impl Diagnosis {
    pub fn new(problem: impl Into<Problem>, index: usize) -> Self {
        Self { problem: problem.into(), index, rewrite: None }
    }

    pub fn mended(self, rewrite: impl Into<Option<String>>) -> Self {
        Self { rewrite: rewrite.into(), ..self }
    }
}

impl<'a> Misread<'a> {
    /// The clause's first token.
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

    /// The clause with `replacement` in place of the tokens `range`.
    pub fn replacing(&self, range: Range<usize>, replacement: &str) -> String {
        let before = self.stretch(&self.tokens[..range.start]);
        let after = self.stretch(&self.tokens[range.end..]);
        format!("{before}{replacement}{after}").trim().to_owned()
    }

    /// Whether `spelling` stands before the token at `index`.
    pub fn has_before(&self, index: usize, spelling: &str) -> bool {
        self.tokens[..index].iter().any(|token| token.is(spelling))
    }
}

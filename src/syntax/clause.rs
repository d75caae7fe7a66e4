//! Finds where each clause ends, and refuses one too deep or too long to parse safely.

use std::ops::Range;

use super::SyntaxError;
use super::token::{Token, TokenKind, tokens};
use crate::vocabulary::keywords::{
    BLOCK_WORDS, FLOW_WORDS, INFIX_OPERATORS, LAYOUT_COMMANDS, LOGIC_WORDS, MOVE_VERBS,
    QUALIFIER_WORDS, SECTION_WORDS, STATEMENT_WORDS,
};
use crate::{limits, vocabulary};

/// Each of these, like each logic word, nests an expression one level deeper.
const OPERATORS: &[&str] = &["+", "-", "--", "*", "/", "%", "==", "!=", "<", "<=", ">", ">=", "["];
/// No clause has this many expressions without a comma between them, so a chain of operators this
/// long is surely too deep, and is refused unparsed. Shorter ones are counted exactly in the tree.
const LONGEST_CHAIN: usize = 8 * limits::NESTING;

/// A simple statement, the head of a block, or `}`.
#[derive(Clone, Copy, Debug)]
pub struct Clause<'a> {
    pub first: Token<'a>,
    pub last: Token<'a>,
    /// Whether it ends with the `{` of a block.
    pub opens: bool,
    /// How many words and signs it has.
    length: usize,
    /// The innermost bracket that it leaves open.
    pub unclosed: Option<Token<'a>>,
    /// The last operator that carries it on into a line which starts with a command's word. Were
    /// it the first, a run of such lines would be scanned once for each.
    doubtful: Option<Token<'a>>,
}

/// A limit that a clause breaks, and where.
pub type LimitBreach = (SyntaxError, Range<usize>);

impl<'a> Clause<'a> {
    /// What it counts for towards [`limits::SCRIPT_TOKENS`]: its words and signs, and its end. A plain
    /// move takes as little memory as one of those.
    pub fn size(&self) -> usize {
        if self.length == 4 && self.first.is_any(MOVE_VERBS) { 1 } else { self.length + 1 }
    }

    /// The next clause from the offset `position`.
    pub fn next(text: &'a str, position: usize) -> Result<Option<Self>, LimitBreach> {
        let mut rest = tokens(text, position);
        let Some(first) = rest.find(|token| token.is_in_statement()) else {
            return Ok(None);
        };
        let mut scan = Scan {
            clause: Self {
                first,
                last: first,
                opens: false,
                length: 0,
                unclosed: None,
                doubtful: None,
            },
            open: Vec::new(),
            chains: Vec::new(),
            awaits_operand: false,
            text,
            list_end: 0,
        };
        let mut after_line_end = false;
        if first.is("}") {
            return Ok(Some(scan.clause));
        }
        for (count, token) in std::iter::once(first).chain(rest).enumerate() {
            if !token.is_code() {
                after_line_end = true;
            } else if (after_line_end && starts_section(token, text))
                || !scan.take(token, std::mem::take(&mut after_line_end))
            {
                break;
            }
            scan.clause.length += usize::from(token.is_code());
            if scan.is_too_deep() {
                return Err((SyntaxError::TooDeep, token.range()));
            }
            if count > limits::STATEMENT_TOKENS && token.is_code() {
                return Err((SyntaxError::TooLong, first.range()));
            }
        }
        Ok(Some(Self { unclosed: scan.open.pop(), ..scan.clause }))
    }

    /// What was likely meant if it cannot be read: a line that lacks an operand, then a command.
    pub fn before_command(&self) -> Option<Self> {
        let last = self.doubtful?;
        Some(Self {
            first: self.first,
            last,
            opens: false,
            length: self.length,
            unclosed: None,
            doubtful: None,
        })
    }

    pub fn range(&self) -> Range<usize> {
        self.first.start..self.last.end()
    }
}

/// Whether a token of `text` starts `answer "…"` or `exercise "…"`, which no bracket can hold.
fn starts_section(token: Token, text: &str) -> bool {
    let mut rest = tokens(text, token.end()).filter(Token::is_code);
    token.is_any(SECTION_WORDS)
        && rest.next().is_some_and(|title| title.kind == TokenKind::Text)
        && rest.next().is_some_and(|brace| brace.is("{"))
}

fn starts_statement(token: Token) -> bool {
    [SECTION_WORDS, STATEMENT_WORDS, FLOW_WORDS].iter().any(|words| token.is_any(words))
}

/// Where the `]` stands that closes a list which is open at `position`, unless a statement comes first.
fn end_of_list(text: &str, position: usize) -> Option<usize> {
    let mut depth = 0_usize;
    for token in tokens(text, position) {
        match token.text {
            "]" if depth == 0 => return Some(token.start),
            "[" => depth += 1,
            "]" => depth -= 1,
            "{" | "}" | ";" | "=" => return None,
            _ => {}
        }
    }
    None
}

/// A rule drawn with `-` or `*` holds no operand, and so continues no line.
fn ends_operand(token: Token) -> bool {
    token.kind != TokenKind::Sign || token.is_any(&[")", "]"])
}

struct Scan<'a> {
    clause: Clause<'a>,
    open: Vec<Token<'a>>,
    /// The operators since the last comma: outside all brackets, then inside each open one.
    chains: Vec<usize>,
    /// Whether the last token is an infix operator, so that the line goes on.
    awaits_operand: bool,
    text: &'a str,
    /// Where the last list that was found to have a line of `for` or `if` is closed.
    list_end: usize,
}

impl<'a> Scan<'a> {
    /// Adds `token` if it belongs to the clause. Returns whether more may follow.
    fn take(&mut self, token: Token<'a>, after_line_end: bool) -> bool {
        let in_layout = self.open.iter().any(|bracket| bracket.is("{"));
        let ends_before = match token.text {
            "{" => false,
            ";" | "}" => !in_layout,
            _ if self.open.is_empty() => {
                after_line_end && (!self.awaits_operand || starts_statement(token))
            }
            _ if in_layout || !after_line_end => false,
            _ => token.is_any(STATEMENT_WORDS) && !self.continues_comprehension(token),
        };
        if ends_before {
            return false;
        }
        let previous = std::mem::replace(&mut self.clause.last, token);
        if after_line_end && self.open.is_empty() && vocabulary::statement(token.text).is_some() {
            self.clause.doubtful = Some(previous);
        }
        self.awaits_operand = token.is_any(INFIX_OPERATORS)
            && ends_operand(previous)
            && !self.clause.first.is("help");
        if !in_layout {
            self.extend_chain(token);
        }
        match token.text {
            "{" if self.opens_block(previous) => self.clause.opens = true,
            "(" | "[" | "{" => self.open.push(token),
            ")" | "]" => drop(self.open.pop_if(|bracket| !bracket.is("{"))),
            "}" => self
                .open
                .truncate(self.open.iter().rposition(|bracket| bracket.is("{")).unwrap_or(0)),
            _ => {}
        }
        !self.clause.opens && token.kind != TokenKind::OpenText
    }

    /// Whether a word that starts a line is the `for` or `if` of a list, rather than a statement
    /// after a `[` that was left open.
    fn continues_comprehension(&mut self, word: Token) -> bool {
        let is_in_list = self.open.last().is_some_and(|bracket| bracket.is("["));
        if !is_in_list || !word.is_any(QUALIFIER_WORDS) {
            return false;
        }
        if self.list_end < word.start {
            self.list_end = end_of_list(self.text, word.end()).unwrap_or(0);
        }
        word.start < self.list_end
    }

    /// Whether a `{` after `previous` starts a block, rather than a layout or Python's dictionary.
    fn opens_block(&self, previous: Token) -> bool {
        let is_in_list = !self.open.is_empty() && previous.is_any(&["(", "[", "{", ",", ":"]);
        let is_value = is_in_list || previous.is_any(&["=", "return", "print"]);
        let first = self.clause.first;
        first.is_any(BLOCK_WORDS) || !(is_value || first.is_any(LAYOUT_COMMANDS))
    }

    fn extend_chain(&mut self, token: Token) {
        let level = self.open.len();
        self.chains.resize(level + 1, 0);
        self.chains[level] = match token.text {
            "," => 0,
            _ => {
                self.chains[level]
                    + usize::from(token.is_any(OPERATORS) || token.is_any(LOGIC_WORDS))
            }
        };
    }

    fn is_too_deep(&self) -> bool {
        self.open.len() > limits::NESTING || self.chains.last() > Some(&LONGEST_CHAIN)
    }
}

/// Whether `text` leaves a block, a bracket or a long string open, or ends in an operator, so that
/// a REPL should read on.
pub fn is_unfinished(text: &str) -> bool {
    is_open(text) || ends_in_operator(text)
}

fn ends_in_operator(text: &str) -> bool {
    let line = text.lines().last().unwrap_or_default();
    let all: Vec<Token> = tokens(line, 0).filter(Token::is_code).collect();
    let statement = all.rsplit(|token| token.is(";")).next().unwrap_or_default();
    matches!(statement, [.., operand, operator] if operator.is_any(INFIX_OPERATORS) && ends_operand(*operand))
        && !statement[0].is("help")
}

fn is_open(text: &str) -> bool {
    let mut depth = 0_usize;
    for token in tokens(text, 0) {
        match token.text {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth = depth.saturating_sub(1),
            _ if token.kind == TokenKind::OpenText => return token.text.starts_with("\"\"\""),
            _ => {}
        }
    }
    depth > 0
}

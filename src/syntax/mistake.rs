//! Turns a failed parse into the likeliest cause. No rule's name leaves this file.

use pest::error::{Error, ErrorVariant, InputLocation};

use super::clause::Clause;
use super::grammar::Rule;
use super::token::{Token, TokenKind, tokens};
use super::{SyntaxError, habits};
use crate::diagnostic::{Locate, Problem};
use crate::source::{SourceId, Span};
use crate::vocabulary;
use crate::wording::{clip, closest, did_you_mean, is_invisible, series};

/// A clause that does not parse.
pub struct Failure<'a> {
    /// The source, up to the end of the clause.
    pub text: &'a str,
    /// The clause's tokens.
    pub tokens: Vec<Token<'a>>,
    /// The index of the token where parsing stopped, which is past them if one is missing.
    pub stop: usize,
}

/// A cause, and the index of the token to mark.
pub type Finding = Option<(SyntaxError, usize)>;

/// The problem with `clause`, which `entry` could not read.
pub fn diagnose(
    text: &str,
    source: SourceId,
    clause: &Clause,
    entry: Rule,
    error: &Error<Rule>,
) -> Problem {
    let (InputLocation::Pos(offset) | InputLocation::Span((offset, _))) = error.location;
    let tokens: Vec<Token> = tokens(text, clause.first.start).filter(Token::is_code).collect();
    let stop = tokens.partition_point(|token| token.end() <= clause.first.start + offset);
    let failure = Failure { text, tokens, stop };
    let (cause, index) = failure
        .bad_character()
        .or_else(|| habits::find(&failure))
        .or_else(|| failure.unknown_first_word(entry))
        .or_else(|| failure.reserved_name())
        .or_else(|| failure.unclosed(clause))
        .unwrap_or_else(|| (failure.unexpected(error, entry), stop));
    let range =
        failure.tokens.get(index).map_or(text.len()..text.len(), |token| token.start..token.end());
    cause.at(Span::new(source, range))
}

impl Failure<'_> {
    /// The token where parsing stopped.
    pub fn found(&self) -> Option<&Token<'_>> {
        self.tokens.get(self.stop)
    }

    /// The help line that shows the clause with `replacement` in place of the tokens `range`.
    pub fn rewrite(&self, range: std::ops::Range<usize>, replacement: &str) -> String {
        let stretch = |tokens: &[Token]| match tokens {
            [] => "",
            [first, ..] => &self.text[first.start..tokens[tokens.len() - 1].end()],
        };
        let (before, after) =
            (stretch(&self.tokens[..range.start]), stretch(&self.tokens[range.end..]));
        format!("write `{}`", clip(format!("{before}{replacement}{after}").trim()))
    }

    fn bad_character(&self) -> Finding {
        let token = self.found()?;
        let found = token.text.chars().next()?;
        let cause = match (token.kind, token.text) {
            (TokenKind::OpenText, text) => {
                let quote = if text.starts_with("\"\"\"") { "\"\"\"" } else { "\"" };
                SyntaxError::Unclosed { open: quote.to_owned(), close: quote }
            }
            (TokenKind::Sign, "}") if self.stop == 0 => SyntaxError::Unopened,
            (TokenKind::Sign, _) if found.is_control() => SyntaxError::NotText,
            (TokenKind::Sign, _) if is_invisible(found) => SyntaxError::Slip {
                slip: format!("there is an invisible character here, U+{:04X}", u32::from(found)),
                fix: "delete it, or type the line again".to_owned(),
            },
            (TokenKind::Sign, _) => SyntaxError::Lookalike { found, plain: plain_form(found)? },
            _ => return None,
        };
        Some((cause, self.stop))
    }

    fn unknown_first_word(&self, entry: Rule) -> Finding {
        let first = self.tokens.first().filter(|token| token.kind == TokenKind::Word)?;
        let word = clip(first.text);
        if entry == Rule::field_clause {
            let fields = || vocabulary::FIELDS.iter().map(|entry| entry.name);
            let all = || {
                format!(
                    "the fields are {}",
                    series(fields().map(|name| format!("`{name}`")), "and")
                )
            };
            let fix = closest(first.text, fields()).map_or_else(all, did_you_mean);
            let cause = SyntaxError::UnknownWord { word, what: "a field of an exercise", fix };
            return (!fields().any(|name| first.is(name))).then_some((cause, 0));
        }
        let second = self.tokens.get(1)?;
        let starts_command = second.kind != TokenKind::Sign || second.is("{");
        if !starts_command
            || vocabulary::statement(first.text).is_some()
            || vocabulary::is_reserved(first.text)
        {
            return None;
        }
        let fix = vocabulary::advice_for_command(first.text);
        Some((SyntaxError::UnknownWord { word, what: "a command", fix }, 0))
    }

    fn reserved_name(&self) -> Finding {
        let token = self.found().filter(|token| vocabulary::is_reserved(token.text))?;
        let is_name = match self.tokens[0].text.to_lowercase().as_str() {
            "let" | "for" => self.stop == 1,
            "def" | "given" => true,
            _ => self.tokens.get(self.stop + 1).is_some_and(|next| next.is("=")),
        };
        let instead =
            if token.is("to") { "target".to_owned() } else { format!("my_{}", token.text) };
        is_name.then(|| (SyntaxError::Reserved { word: token.text.to_owned(), instead }, self.stop))
    }

    /// An open bracket is the cause unless parsing stopped on the bracket's own line.
    fn unclosed(&self, clause: &Clause) -> Finding {
        let open = clause.unclosed?;
        let on_its_line = |found: &Token| {
            found.start < open.start || !self.text[open.start..found.start].contains('\n')
        };
        if self.found().is_some_and(|found| !found.is("{") && on_its_line(found)) {
            return None;
        }
        let close = match open.text {
            "(" => ")",
            "[" => "]",
            _ => "}",
        };
        let index = self.tokens.iter().position(|token| token.start == open.start)?;
        Some((SyntaxError::Unclosed { open: open.text.to_owned(), close }, index))
    }

    fn unexpected(&self, error: &Error<Rule>, entry: Rule) -> SyntaxError {
        let rules = match &error.variant {
            ErrorVariant::ParsingError { positives, .. } => positives.as_slice(),
            ErrorVariant::CustomError { .. } => &[],
        };
        let first = self.tokens[0];
        let mut expected: Vec<String> =
            rules.iter().filter_map(|&rule| describe(rule, &first)).collect();
        if self.stop == 0 {
            expected = vec!["a statement".to_owned()];
        } else if expected.iter().any(|thing| thing == "a value") {
            expected.retain(|thing| thing.starts_with('`') || thing == "a value");
        }
        expected.sort_by_key(|thing| (!thing.starts_with('`'), thing.clone()));
        expected.dedup();
        if expected.is_empty() {
            expected.push(END.to_owned());
        }
        let keywords =
            expected.iter().filter_map(|thing| thing.strip_prefix('`')?.strip_suffix('`'));
        let spelling = self.found().and_then(|token| closest(token.text, keywords));
        let entry = match entry {
            Rule::field_clause => vocabulary::FIELDS.iter().find(|field| first.is(field.name)),
            _ => vocabulary::statement(first.text),
        };
        SyntaxError::Unexpected {
            fix: spelling.map(did_you_mean).or_else(|| entry.map(vocabulary::Entry::reminder)),
            expected: series(&expected, "or"),
            found: self.found().map_or(END.to_owned(), |token| format!("`{}`", clip(token.text))),
        }
    }
}

const END: &str = "the end of the statement";

/// A rule in a user's words, unless it would only be noise, like every operator after a value.
fn describe(rule: Rule, first: &Token) -> Option<String> {
    let words = match rule {
        Rule::expression | Rule::number | Rule::negate => "a value",
        Rule::name => "a name",
        Rule::word => "a word",
        Rule::text => "a string in quotes",
        Rule::integer | Rule::row => "a number",
        Rule::EOI => END,
        Rule::open_round if first.is("def") => "`(`",
        Rule::assign if first.is("let") => "`=`",
        Rule::open_brace | Rule::layout => "`{`",
        Rule::close_round => "`)`",
        Rule::close_square => "`]`",
        Rule::close_brace => "`}`",
        Rule::comma => "`,`",
        Rule::colon => "`:`",
        Rule::method => "`using`",
        Rule::allowed => "`move` or `pile`",
        Rule::spare | Rule::seed | Rule::effort => return Some(format!("`{rule:?}`")),
        Rule::word_and | Rule::word_or | Rule::word_not | Rule::word_true | Rule::word_false => {
            return None;
        }
        _ => {
            return format!("{rule:?}").strip_prefix("word_").map(|keyword| format!("`{keyword}`"));
        }
    };
    Some(words.to_owned())
}

/// The ASCII sign that `character` imitates.
fn plain_form(character: char) -> Option<char> {
    match character {
        '！'..='～' => char::from_u32(u32::from(character) - u32::from('！') + u32::from('!')),
        '“' | '”' | '„' | '‘' | '’' | '「' | '」' | '«' | '»' => Some('"'),
        '−' | '–' | '—' => Some('-'),
        '【' => Some('['),
        '】' => Some(']'),
        '、' => Some(','),
        _ => None,
    }
}

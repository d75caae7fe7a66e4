//! Finds the likeliest cause of a clause that does not parse. Failing that, it says what the grammar expected.

use pest::error::{Error, ErrorVariant};

use super::clause::Clause;
use super::error::Expected;
use super::expression::expression;
use super::failed_clause::{Diagnosis, FailedClause};
use super::grammar::{Node, Rule};
use super::token::{Token, TokenKind, tokens};
use super::{SyntaxError, known_mistakes, lookalike};
use crate::diagnostic::{Advice, Edit, Locate, Problem};
use crate::source::{SourceId, Span};
use crate::text::{
    Backticked, Excerpt, Series, clip, closest, is_hanzi, is_invisible, is_reserved, messages,
};
use crate::vocabulary::{self, Builtin, Entry, Suggestion};

/// The problem with a `clause` of `text`, which `entry` could not read.
pub fn diagnose(
    text: &str,
    source: SourceId,
    clause: &Clause,
    entry: Rule,
    error: &Error<Rule>,
) -> Problem {
    let end = clause.last.end();
    let failed = FailedClause::new(&text[..end], clause.first.start, error);
    let Diagnosis { problem, index, rewrite: fixed, retyping } = prose(&failed, entry)
        .or_else(|| lookalike::find(&failed))
        .or_else(|| bad_character(&failed))
        .or_else(|| known_mistakes::find(&failed))
        .or_else(|| unknown_first_word(&failed, entry))
        .or_else(|| reserved_name(&failed))
        .or_else(|| unclosed(&failed, clause))
        .unwrap_or_else(|| unexpected(&failed, error, entry));
    let marked = failed.tokens.get(index).map_or(end..end, Token::range);
    let fix =
        retyping.map(|(bytes, replacement)| Edit { span: Span::new(source, bytes), replacement });
    let problem = problem.at(Span::new(source, marked)).fixed_by(fix);
    match fixed.and_then(|fixed| readable(fixed, entry)) {
        Some(replacement) => {
            let edit = Edit { span: Span::new(source, clause.range()), replacement };
            offer(problem, edit, clause, text)
        }
        None => problem,
    }
}

/// A name or a heading in Chinese, such as `姓名：张三` or `1. 第一题`.
fn prose(clause: &FailedClause, entry: Rule) -> Option<Diagnosis> {
    let first_word = clause.tokens.iter().find(|token| token.kind == TokenKind::Word)?;
    let is_call = clause.tokens.get(1).is_some_and(|second| second.is_any(&["(", "["]));
    let has_code = clause
        .tokens
        .iter()
        .any(|token| token.is_any(&["=", "+=", "-=", "*=", "++", "--", "+", "{"]));
    let is_prose = entry == Rule::clause
        && first_word.text.starts_with(is_hanzi)
        && !(is_call || has_code || vocabulary::command_in_chinese(first_word.text).is_some());
    is_prose.then(|| {
        Diagnosis::new(SyntaxError::Prose { line: clip(clause.stretch(&clause.tokens)) }, 0)
    })
}

fn bad_character(clause: &FailedClause) -> Option<Diagnosis> {
    let token = clause.found()?;
    let found = token.text.chars().next()?;
    let cause = match (token.kind, token.text) {
        (TokenKind::OpenText, text) => {
            let quotes = [("\"\"\"", "\"\"\""), ("\"", "\""), ("“", "”")];
            let (open, close) = quotes.into_iter().find(|(open, _)| text.starts_with(open))?;
            SyntaxError::Unclosed { open, close }
        }
        (TokenKind::Sign, "}") if clause.stop == 0 => SyntaxError::Unopened,
        (TokenKind::Sign, _) if found.is_control() => SyntaxError::NotText,
        (TokenKind::Sign, _) if is_invisible(found) => {
            let cause = SyntaxError::Invisible { character: found };
            return Some(Diagnosis::new(cause, clause.stop).retyped(&[*token], ""));
        }
        _ => return None,
    };
    Some(Diagnosis::new(cause, clause.stop))
}

fn unknown_first_word(clause: &FailedClause, entry: Rule) -> Option<Diagnosis> {
    let first = clause.tokens.first().filter(|token| token.kind == TokenKind::Word)?;
    match entry {
        Rule::field_clause => {
            let cause = |word, fields| SyntaxError::UnknownField { word, fields };
            return unknown_field(first, vocabulary::FIELDS, cause);
        }
        Rule::puzzle_clause => {
            let cause = |word, fields| SyntaxError::UnknownPuzzleField { word, fields };
            return unknown_field(first, vocabulary::PUZZLE_FIELDS, cause);
        }
        _ => {}
    }
    let second = clause.tokens.get(1)?;
    let opens_block = clause.tokens.last()?.is("{") && vocabulary::is_chinese_command(first.text);
    let starts_command = second.kind != TokenKind::Sign || second.is("{") || opens_block;
    let is_known = vocabulary::statement(first.text).is_some() || is_reserved(first.text);
    if !starts_command || is_known {
        return None;
    }
    let cause = SyntaxError::UnknownCommand { word: clip(first.text) };
    Some(Diagnosis::new(cause.advised(vocabulary::advice_for_command(first.text)), 0))
}

fn unknown_field(
    first: &Token,
    known: &[Entry],
    cause: fn(Excerpt, Series) -> SyntaxError,
) -> Option<Diagnosis> {
    let names = || known.iter().map(|entry| entry.name);
    if names().any(|name| first.is(name)) {
        return None;
    }
    let cause = cause(clip(first.text), Series::all(names().map(Backticked)));
    Some(Diagnosis::new(cause.advised(closest(first.text, names()).map(Advice::spelling)), 0))
}

fn reserved_name(clause: &FailedClause) -> Option<Diagnosis> {
    let token = clause.found().filter(|token| is_reserved(token.text))?;
    let is_name = match clause.first().text.to_lowercase().as_str() {
        "let" | "for" => clause.stop == 1,
        "def" | "given" | "asks" | "puzzle" => true,
        "action" => clause.tokens[clause.stop - 1].is_any(&["action", "(", ","]),
        _ => clause.tokens.get(clause.stop + 1).is_some_and(|next| next.is("=")),
    };
    let instead = if token.is("to") { "target".to_owned() } else { format!("my_{}", token.text) };
    let cause = SyntaxError::Reserved { word: token.text.to_owned(), instead };
    is_name.then(|| Diagnosis::new(cause, clause.stop))
}

/// An open bracket is the cause unless parsing stopped on the bracket's own line.
fn unclosed(failed: &FailedClause, clause: &Clause) -> Option<Diagnosis> {
    let bracket = clause.unclosed?;
    let on_its_line = |found: &Token| {
        found.start < bracket.start || !failed.text[bracket.start..found.start].contains('\n')
    };
    if failed.found().is_some_and(|found| !found.is("{") && on_its_line(found)) {
        return None;
    }
    let pairs = [("(", ")"), ("[", "]"), ("{", "}")];
    let (open, close) = pairs.into_iter().find(|(open, _)| bracket.is(open))?;
    let index = failed.tokens.iter().position(|token| token.start == bracket.start)?;
    Some(Diagnosis::new(SyntaxError::Unclosed { open, close }, index))
}

pub fn unexpected(clause: &FailedClause, error: &Error<Rule>, entry: Rule) -> Diagnosis {
    let wanted = wanted(clause, error);
    let keywords = wanted.iter().filter_map(|thing| match thing {
        Expected::Token { text } => Some(text.as_str()),
        _ => None,
    });
    let spelling = clause.found().and_then(|token| closest(token.text, keywords));
    let entry = match entry {
        Rule::field_clause => vocabulary::field(clause.first().text),
        Rule::puzzle_clause => vocabulary::puzzle_field(clause.first().text),
        _ => vocabulary::statement(clause.first().text),
    };
    // Within a bracket, it is not the statement's own form that is wrong.
    let reminder = match clause.open_call().and_then(|name| Builtin::named(name.text)) {
        _ if clause.open_bracket().is_none()
            || clause.first().is_any(&["def", "asks", "action"]) =>
        {
            entry.map(|entry| Advice::tip(entry.reminder()))
        }
        builtin => builtin.map(|usage| Advice::tip(Suggestion::Call { usage })),
    };
    let advice = spelling.map(Advice::spelling).or(reminder);
    let is_complete = wanted == [Expected::End];
    let expected = Series::any(wanted);
    let cause = match clause.found().map(|token| clip(&clause.text[token.range()])) {
        Some(found) if is_complete => SyntaxError::GoesOn { found },
        Some(found) => SyntaxError::Unexpected { expected, found },
        None => SyntaxError::EndsEarly { expected },
    };
    Diagnosis::new(cause.advised(advice), clause.stop)
}

fn wanted(clause: &FailedClause, error: &Error<Rule>) -> Vec<Expected> {
    if clause.stop == 0 {
        return vec![Expected::Statement];
    }
    let rules = match &error.variant {
        ErrorVariant::ParsingError { positives, .. } => positives.as_slice(),
        ErrorVariant::CustomError { .. } => &[],
    };
    let mut wanted: Vec<_> =
        rules.iter().flat_map(|&rule| describe(rule, rules, &clause.first())).collect();
    if wanted.contains(&Expected::Value) {
        wanted.retain(|thing| matches!(thing, Expected::Token { .. } | Expected::Value));
    }
    wanted.sort();
    wanted.dedup();
    if wanted.is_empty() { vec![Expected::End] } else { wanted }
}

/// A rule in a user's words, unless it would only be noise, like every operator after a value.
fn describe(rule: Rule, rules: &[Rule], first: &Token) -> Vec<Expected> {
    let is_closing = |rule: &Rule| matches!(rule, Rule::close_round | Rule::close_square);
    let token = |text: &str| Expected::Token { text: text.to_owned() };
    let thing = match rule {
        Rule::expression | Rule::number | Rule::least | Rule::negate => Expected::Value,
        Rule::name | Rule::target | Rule::parameter | Rule::choice => Expected::Name,
        Rule::word | Rule::tower => Expected::Word,
        Rule::text => Expected::Text,
        Rule::integer | Rule::row => Expected::Number,
        Rule::EOI => Expected::End,
        Rule::open_round if first.is_any(&["def", "asks"]) => token("("),
        Rule::assign if !rules.contains(&Rule::add_assign) => token("="),
        Rule::open_brace | Rule::layout | Rule::towers => token("{"),
        Rule::close_round => token(")"),
        Rule::close_square => token("]"),
        Rule::close_brace => token("}"),
        // A comma could start an unpacking after almost anything, but is seldom what is missing.
        Rule::comma if rules.contains(&Rule::assign) => return Vec::new(),
        Rule::comma if first.is("for") && !rules.iter().any(is_closing) => return Vec::new(),
        Rule::comma => token(","),
        Rule::colon if rules.contains(&Rule::close_square) => return Vec::new(),
        Rule::colon => token(":"),
        Rule::method => token("using"),
        Rule::spare | Rule::seed | Rule::effort | Rule::points | Rule::holds => {
            token(&format!("{rule:?}"))
        }
        Rule::allowed => return vec![token("move"), token("pile")],
        Rule::word_for | Rule::word_if if rules.contains(&Rule::close_square) => return Vec::new(),
        Rule::word_ref
        | Rule::word_and
        | Rule::word_or
        | Rule::word_not
        | Rule::word_true
        | Rule::word_false => {
            return Vec::new();
        }
        _ => return Vec::from_iter(format!("{rule:?}").strip_prefix("word_").map(token)),
    };
    vec![thing]
}

/// Bounds on the known mistakes fixed in one clause and on its length, since each is parsed again.
const MOST_REWRITES: usize = 12;
const LONGEST: usize = 400;

messages! {
    enum BlockOffer {
        Braces { head: Excerpt } => en("write `{head} {}`", "… }") zh("改成 `{head} {}`", "… }");
    }
}

/// The problem of a `clause` of `text`, with the advice to make `edit` of it.
pub fn offer(problem: Problem, edit: Edit, clause: &Clause, text: &str) -> Problem {
    if clause.opens || !edit.replacement.ends_with(['{', '｛']) {
        return problem.advised(Advice::Rewrite(edit));
    }
    let tip = Advice::tip(BlockOffer::Braces { head: clip(&edit.replacement) });
    problem.advised(tip).fixed_by(braced(edit, clause, text))
}

/// The edit of a head that ends in Python's colon, with a `}` after the lines indented under it.
fn braced(head: Edit, clause: &Clause, text: &str) -> Option<Edit> {
    let indent = indent_of(clause.first, text).filter(|_| clause.last.is(":"))?;
    let last = last_under(indent, clause.last, text)?;
    let end = text[last.end()..].find('\n').map_or(text.len(), |rest| last.end() + rest);
    let body = &text[clause.last.end()..end];
    Some(Edit {
        span: Span::new(head.span.source, clause.first.start..end),
        replacement: format!("{}{body}\n{indent}}}", head.replacement),
    })
}

/// The last token of the lines after `colon` that are deeper than `indent`, unless a mix of tabs and
/// spaces leaves that to the width of a tab.
fn last_under<'a>(indent: &str, colon: Token, text: &'a str) -> Option<Token<'a>> {
    let mut last = None;
    let mut open_brackets = 0_usize;
    for token in tokens(text, colon.end()).filter(Token::is_code) {
        match indent_of(token, text).filter(|_| open_brackets == 0) {
            Some(own) if indent.starts_with(own) => break,
            Some(own) if !own.starts_with(indent) => return None,
            _ => last = Some(token),
        }
        open_brackets += usize::from(token.is_any(&["(", "[", "{"]));
        open_brackets = open_brackets.saturating_sub(token.is_any(&[")", "]", "}"]).into());
    }
    last.filter(|_| open_brackets == 0)
}

/// What stands before a token of `text`, if it is the first of its line.
fn indent_of<'a>(token: Token, text: &'a str) -> Option<&'a str> {
    let before = &text[..token.start];
    let above = before.trim_end_matches(|blank: char| blank != '\n' && blank.is_whitespace());
    (above.is_empty() || above.ends_with('\n')).then(|| &before[above.len()..])
}

/// A fixed clause with its other known mistakes fixed too, if `entry` can then read it.
pub fn readable(mut clause: String, entry: Rule) -> Option<String> {
    for _ in 0..MOST_REWRITES {
        if clause.len() > LONGEST || !tokens(&clause, 0).any(|token| token.is_code()) {
            return None;
        }
        match Node::parse(entry, &clause, Span::default()) {
            Ok(node) => return builds(&node).then(|| clause.clone()),
            Err(error) => {
                clause = known_mistakes::find(&FailedClause::new(&clause, 0, &error))?.rewrite?
            }
        }
    }
    None
}

/// Whether the expressions of a clause keep the rules that the grammar leaves to the tree.
fn builds(node: &Node) -> bool {
    if node.rule() == Rule::expression {
        expression(node).is_ok()
    } else {
        node.children().all(|child| builds(&child))
    }
}

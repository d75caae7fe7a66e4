//! Words, braces, strings and counting loops as Python and C++ write them.

use super::KnownMistake;
use crate::diagnostic::{Advice, Locate, Problem};
use crate::syntax::failed_clause::{Diagnosis, FailedClause, closing, split_at_commas};
use crate::syntax::literal::between_quotes;
use crate::syntax::token::{Token, TokenKind};
use crate::text::{clip, is_reserved};
use crate::vocabulary;
use crate::vocabulary::keywords::{BLOCK_WORDS, LAYOUT_COMMANDS};

pub fn first_word(clause: &FailedClause) -> Option<Diagnosis> {
    let [first, second, ..] = clause.tokens.as_slice() else { return None };
    if first.is_any(&["elif", "elsif", "elseif"]) {
        let known_mistake =
            KnownMistake::Spelling { written: first.text.to_owned(), own: "else if" };
        return Some(Diagnosis::new(known_mistake, 0).fixed(clause.replacing(0..1, "else if ")));
    }
    if second.kind == TokenKind::Word && first.is_any(&["import", "from"]) {
        let advice =
            clause.tokens.iter().find_map(|word| vocabulary::instead_of_container(word.text));
        return Some(Diagnosis::new(KnownMistake::Import.advised(advice.map(Advice::tip)), 1));
    }
    if let Some(suggestion) = vocabulary::instead_of_statement(first.text)
        && ((second.kind == TokenKind::Word && !first.is("do"))
            || second.is(":")
            || clause.tokens.last()?.is("{"))
    {
        let cause = KnownMistake::Statement { word: clip(first.text) };
        return Some(Diagnosis::new(cause.advised(Advice::tip(suggestion)), 0));
    }
    if second.kind == TokenKind::Word && first.is_any(&["float", "double"]) {
        return Some(Diagnosis::new(KnownMistake::Fraction, 0));
    }
    let index = clause.tokens.iter().position(|token| !token.is_any(&["std", ":"]))?;
    match clause.tokens.get(index)?.text {
        "cout" => Some(Diagnosis::new(KnownMistake::Output, index)),
        "cin" | "scanf" => Some(Diagnosis::new(KnownMistake::Input, index)),
        name if clause.tokens.get(index + 1)?.is("<") => {
            Some(Diagnosis::new(container(name)?, index))
        }
        _ => None,
    }
}

/// The problem of a declaration like `set<int> s`, if `name` is one of C++'s containers.
pub fn container(name: &str) -> Option<Problem> {
    let advice = Advice::tip(vocabulary::instead_of_container(name)?);
    Some(KnownMistake::Container { name: clip(name) }.advised(advice))
}

/// Python's `lambda` and `is`.
pub fn word_in_expression(clause: &FailedClause) -> Option<Diagnosis> {
    let before = clause.stop.checked_sub(1)?;
    if clause.tokens[before].text == "lambda" {
        return Some(Diagnosis::new(KnownMistake::Lambda, before));
    }
    clause.found().filter(|found| found.text == "is")?;
    let is_negated = clause.tokens.get(clause.stop + 1)?.is("not");
    let (written, own) = if is_negated { ("is not", "!=") } else { ("is", "==") };
    Some(Diagnosis::new(KnownMistake::Spelling { written: written.to_owned(), own }, clause.stop))
}

/// `if (x > 0) print x`.
pub fn missing_braces(clause: &FailedClause) -> Option<Diagnosis> {
    let close =
        closing(&clause.tokens, 1, "(").filter(|_| clause.first().is_any(&["if", "while"]))?;
    clause.found().filter(|found| close + 1 == clause.stop && found.kind == TokenKind::Word)?;
    let has_brace = clause.tokens.last()?.is("{");
    (!has_brace).then(|| Diagnosis::new(KnownMistake::MissingBraces, clause.stop))
}

/// C++'s `a ? b : c`, and Python's `b if a else c`.
pub fn conditional(clause: &FailedClause) -> Option<Diagnosis> {
    let (found, rest) = clause.tokens.get(clause.stop..)?.split_first()?;
    let is_pair = |opening, middle| found.is(opening) && rest.iter().any(|token| token.is(middle));
    (is_pair("?", ":") || is_pair("if", "else"))
        .then(|| Diagnosis::new(KnownMistake::Conditional, clause.stop))
}

pub fn collection(clause: &FailedClause) -> Option<Diagnosis> {
    clause.found().filter(|found| found.is("{"))?;
    let rest = &clause.tokens[clause.stop..];
    let is_closed = rest.iter().any(|token| token.is("}"));
    if !is_closed || clause.first().is_any(LAYOUT_COMMANDS) || clause.first().is_any(BLOCK_WORDS) {
        return None;
    }
    let is_map = rest.get(1)?.is("}") || rest.iter().any(|token| token.is(":"));
    // Python takes such a key for a variable and JavaScript for a string, so no rewrite is safe.
    let is_bare_key = |[before, key, colon]: &&[Token; 3]| {
        before.is_any(&["{", ","])
            && key.kind == TokenKind::Word
            && colon.is(":")
            && !is_reserved(key.text)
    };
    if let Some([_, key, _]) = rest.array_windows().find(is_bare_key)
        && !rest.iter().any(|token| token.is("for"))
    {
        return Some(Diagnosis::new(KnownMistake::BareKey { key: clip(key.text) }, clause.stop));
    }
    let known_mistake = if is_map { KnownMistake::Dictionary } else { KnownMistake::BracedList };
    Some(Diagnosis::new(known_mistake, clause.stop).fixed(with_square_brackets(clause)))
}

fn with_square_brackets(clause: &FailedClause) -> String {
    let mut rewrite = String::new();
    let mut previous = clause.first();
    rewrite += clause.stretch(&[previous]);
    for &token in &clause.tokens[1..] {
        rewrite += &clause.text[previous.end()..token.start];
        rewrite += match token.text {
            "{" => "[",
            "}" if previous.is("{") => ":]",
            "}" => "]",
            _ => clause.stretch(&[token]),
        };
        previous = token;
    }
    rewrite
}

pub fn formatted(clause: &FailedClause) -> Option<Diagnosis> {
    let index = clause.stop.checked_sub(1)?;
    let [prefix, string] = clause.tokens.get(index..)?.first_chunk()?;
    if !prefix.is("f") || string.kind != TokenKind::Text || string.start != prefix.end() {
        return None;
    }
    let is_bound =
        |neighbour: Option<&Token>| neighbour.is_some_and(|token| token.is_any(&["*", "["]));
    let needs_brackets = is_bound(clause.tokens[..index].last().filter(|token| !token.is("[")))
        || is_bound(clause.tokens.get(index + 2));
    let rewrite = joined(string.text).map(|sum| {
        let sum = if needs_brackets { format!("({sum})") } else { sum };
        format!(
            "{}{sum}{}",
            &clause.text[clause.first().start..prefix.start],
            &clause.text[string.end()..]
        )
    });
    Some(Diagnosis::new(KnownMistake::FormattedString, index).fixed(rewrite))
}

/// A string on one line as a sum, unless a value in it has a format or a brace is doubled.
fn joined(string: &str) -> Option<String> {
    let content = Some(between_quotes(string)).filter(|content| !content.starts_with('"'))?;
    let mut pieces = content.split('{');
    let mut terms = vec![literal(pieces.next()?)?];
    for piece in pieces {
        let (value, text) = piece.split_once('}')?;
        if value.contains([':', '!', '=', ',']) {
            return None;
        }
        terms.extend([format!("str({})", value.trim()), literal(text)?]);
    }
    terms.retain(|term| term != "\"\"");
    Some(terms.join(" + ")).filter(|sum| !sum.is_empty() && !sum.contains("str()"))
}

fn literal(text: &str) -> Option<String> {
    (!text.contains('}')).then(|| format!("\"{text}\""))
}

pub fn loop_head(clause: &FailedClause) -> Option<Diagnosis> {
    let [first, second, ..] = clause.tokens.as_slice() else { return None };
    let stop = clause.stop;
    if first.is("repeat") && clause.found()?.is("times") {
        return Some(
            Diagnosis::new(KnownMistake::Times, stop).fixed(clause.replacing(stop..stop + 1, " ")),
        );
    }
    if !first.is("for") {
        return None;
    }
    match clause.tokens.iter().position(|token| token.is("range")) {
        Some(range) => Some(
            Diagnosis::new(KnownMistake::CountingLoop, range).fixed(without_range(clause, range)),
        ),
        None if second.is("(") => {
            Some(for_each(clause).unwrap_or_else(|| Diagnosis::new(KnownMistake::CountingLoop, 1)))
        }
        None => None,
    }
}

/// C++'s `for (int x : xs)`, and `for (x in xs)`. A reference would let the body change the items.
fn for_each(clause: &FailedClause) -> Option<Diagnosis> {
    let close = closing(&clause.tokens, 1, "(")?;
    let middle = clause.tokens[..close].iter().position(|token| token.is_any(&[":", "in"]))?;
    let list = clause.stretch(&clause.tokens[middle + 1..close]);
    let head = format!(" {} in {list} ", clause.tokens[middle - 1].text);
    let rewrite = (!clause.has_before(middle, "&")).then(|| clause.replacing(1..close + 1, &head));
    Some(Diagnosis::new(KnownMistake::ForEach, 1).fixed(rewrite))
}

/// The clause with `to` for the call of `range` at `index`, if the loop walks just that.
fn without_range(clause: &FailedClause, index: usize) -> Option<String> {
    let close = closing(&clause.tokens, index + 1, "(")?;
    let is_whole =
        clause.tokens[index - 1].is("in") && clause.tokens.get(close + 1)?.is_any(&[":", "{"]);
    let arguments = split_at_commas(&clause.tokens[index + 2..close]);
    let arguments: Vec<&str> =
        arguments.into_iter().map(|argument| clause.stretch(argument)).collect();
    let counting = counting(&arguments)?;
    is_whole.then(|| clause.replacing(index..close + 1, &format!(" {counting} ")))
}

/// What counts as Python's `range` does with these arguments. That depends on the step's sign, so
/// the step must be a number.
pub fn counting(arguments: &[&str]) -> Option<String> {
    let (first, end, step) = match *arguments {
        [end] => ("0", end, 1),
        [first, end] => (first, end, 1),
        [first, end, step] => (first, end, step.parse::<i64>().ok().filter(|&step| step != 0)?),
        _ => return None,
    };
    let last = if step > 0 { beside(end, "+", "-", -1) } else { beside(end, "-", "+", 1) }?;
    Some(if step == 1 {
        format!("{first} to {last}")
    } else {
        format!("{first} to {last} by {step}")
    })
}

/// The value one short of `end`, which lies `change` away from it.
fn beside(end: &str, onward: &str, back: &str, change: i64) -> Option<String> {
    if let Ok(number) = end.parse::<i64>() {
        return number.checked_add(change).map(|last| last.to_string());
    }
    let without_one = end
        .strip_suffix('1')
        .and_then(|rest| rest.trim_end().strip_suffix(onward))
        .map(str::trim_end);
    // After another sign, as in `n * -1`, that was no sum.
    let is_operand =
        |rest: &&str| rest.ends_with(|last: char| last.is_alphanumeric() || "_)]".contains(last));
    Some(without_one.filter(is_operand).map_or_else(|| format!("{end} {back} 1"), str::to_owned))
}

//! Variables and procedures that are declared with types.

use super::KnownMistake;
use crate::syntax::failed_clause::{Diagnosis, FailedClause, closing, split_at_commas};
use crate::syntax::token::{Token, TokenKind};

const TYPE_WORDS: &[&str] = &[
    "int", "var", "const", "auto", "long", "bool", "string", "local", "unsigned", "short", "char",
    "static",
];
const DEF_WORDS: &[&str] = &["function", "fn", "func", "void", "procedure", "proc"];

/// The index of the name that follows any of `words`.
fn name_after(clause: &FailedClause, is_prefix: impl Fn(&Token) -> bool) -> Option<usize> {
    let index = clause.tokens.iter().position(|token| !is_prefix(token))?;
    (index > 0 && clause.tokens[index].kind == TokenKind::Word).then_some(index)
}

pub fn definition(clause: &FailedClause) -> Option<Diagnosis> {
    let is_own = clause.first().is("def");
    let name = name_after(clause, |token| {
        token.is_any(TYPE_WORDS) || token.is_any(DEF_WORDS) || token.is("def")
    })?;
    let Some(close) = closing(&clause.tokens, name + 1, "(") else {
        return clause
            .first()
            .is_any(DEF_WORDS)
            .then(|| Diagnosis::new(KnownMistake::Definition, 0));
    };
    let parameters = split_at_commas(&clause.tokens[name + 2..close]);
    let is_typed = parameters.iter().any(|parameter| is_typed(parameter))
        || clause.tokens.get(close + 1).is_some_and(|next| next.is("-"));
    if is_own && !is_typed {
        return None;
    }
    if !is_own && clause.tokens[name].text == "main" {
        return Some(Diagnosis::new(KnownMistake::Main, name));
    }
    let names: Option<Vec<String>> = parameters
        .into_iter()
        .filter(|parameter| clause.stretch(parameter) != "void")
        .map(parameter_name)
        .collect();
    let ending = clause.tokens[close + 1..]
        .iter()
        .find(|token| token.is_any(&["{", ":"]))
        .map_or("", |token| token.text);
    let rewrite = names
        .map(|names| format!("def {}({}) {ending}", clause.tokens[name].text, names.join(", ")));
    let has_reference = clause.has_before(close, "&");
    let diagnosis = if is_own && has_reference {
        Diagnosis::new(KnownMistake::Reference, clause.stop)
    } else if is_own {
        Diagnosis::new(KnownMistake::Types, clause.stop)
    } else {
        Diagnosis::new(KnownMistake::Definition, 0)
    };
    Some(diagnosis.fixed(rewrite))
}

fn is_typed(parameter: &[Token]) -> bool {
    matches!(parameter, [first, second, ..] if first.is_any(TYPE_WORDS) || first.is("&") || second.is_any(&[":", "<"]))
}

/// The parameter as piles writes it, unless it has a default or is a pointer, as none here can.
fn parameter_name(parameter: &[Token]) -> Option<String> {
    let has = |sign| parameter.iter().any(|token| token.is(sign));
    let is_type = |types: &[Token]| {
        has(">") || types.iter().all(|token| token.is_any(TYPE_WORDS) || token.is("&"))
    };
    let name = match parameter {
        _ if has("=") || has("*") => return None,
        [name, colon, kind, ..] if colon.is(":") && !kind.is(":") => name,
        [types @ .., name] if is_type(types) => name,
        _ => return None,
    };
    let mark = if has("&") && !has("const") { "ref " } else { "" };
    Some(format!("{mark}{}", name.text))
}

/// `a = b = 0`, and `let a = 1, b = 2`.
pub fn several(clause: &FailedClause) -> Option<Diagnosis> {
    let stop = clause.stop;
    let is_second = match clause.tokens.get(stop..)? {
        [comma, _, equals, ..] if comma.is(",") => equals.is("="),
        [found, ..] => found.is("="),
        [] => false,
    };
    (is_second && clause.has_before(stop, "=") && clause.open_bracket().is_none())
        .then(|| Diagnosis::new(KnownMistake::SeveralAssignments, stop))
}

pub fn variable(clause: &FailedClause) -> Option<Diagnosis> {
    let is_own = clause.first().is("let");
    let index = name_after(clause, |token| token.is_any(TYPE_WORDS) || token.is("let"))?;
    let (name, rest) = clause.tokens[index..].split_first()?;
    let zero = zero_of(&clause.tokens[index - 1]);
    let declared = |value: String| format!("let {} = {value}", name.text);
    match rest.first() {
        Some(open) if open.is("[") && (!is_own || open.start == name.end()) => {
            let list = array(clause, rest, zero.unwrap_or("0"));
            Some(Diagnosis::new(KnownMistake::Array, index + 1).fixed(list.map(declared)))
        }
        _ if is_own => None,
        Some(_) => Some(
            Diagnosis::new(KnownMistake::Declaration, 0).fixed(clause.replacing(0..index, "let ")),
        ),
        None => Some(
            Diagnosis::new(KnownMistake::Declaration, 0)
                .fixed(zero.map(str::to_owned).map(declared)),
        ),
    }
}

/// What a variable of a type holds at first.
fn zero_of(type_word: &Token) -> Option<&'static str> {
    match type_word.text {
        "int" | "long" | "short" | "unsigned" => Some("0"),
        "bool" => Some("false"),
        "string" | "char" => Some("\"\""),
        _ => None,
    }
}

/// The list for sizes like `[n][m + 1]`, if `sizes` holds nothing else.
fn array(clause: &FailedClause, sizes: &[Token], zero: &str) -> Option<String> {
    let mut lengths = Vec::new();
    let mut open = 0;
    while open < sizes.len() {
        let close = closing(sizes, open, "[")?;
        lengths.push(clause.operand(&sizes[open + 1..close]));
        open = close + 1;
    }
    Some(lengths.iter().rev().fold(zero.to_owned(), |item, length| format!("[{item}] * {length}")))
}

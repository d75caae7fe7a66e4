//! Words that mean something in other languages.

use super::Habit;
use crate::syntax::misread::{Diagnosis, Misread};
use crate::syntax::token::TokenKind;

pub fn first_word(clause: &Misread) -> Option<Diagnosis> {
    let [first, second, ..] = clause.tokens.as_slice() else { return None };
    if first.is_any(&["elif", "elsif", "elseif"]) {
        let habit = Habit::Spelling { written: first.text.to_owned(), own: "else if" };
        return Some(Diagnosis::new(habit, 0).mended(clause.replacing(0..1, "else if ")));
    }
    if second.kind == TokenKind::Word && first.is_any(&["import", "from"]) {
        return Some(Diagnosis::new(Habit::Import, 1));
    }
    if second.kind == TokenKind::Word && first.is_any(&["float", "double"]) {
        return Some(Diagnosis::new(Habit::Fraction, 0));
    }
    let index = clause.tokens.iter().position(|token| !token.is_any(&["std", ":"]))?;
    match clause.tokens.get(index)?.text {
        "vector" | "stack" | "deque" if clause.tokens.get(index + 1)?.is("<") => {
            Some(Diagnosis::new(Habit::Array, index))
        }
        "cout" => Some(Diagnosis::new(Habit::Output, index)),
        "cin" | "scanf" => Some(Diagnosis::new(Habit::Input, index)),
        _ => None,
    }
}

/// C++'s `a ? b : c`, and Python's `b if a else c`.
pub fn conditional(clause: &Misread) -> Option<Diagnosis> {
    let (found, rest) = clause.tokens.get(clause.stop..)?.split_first()?;
    let is_pair = |opening, middle| found.is(opening) && rest.iter().any(|token| token.is(middle));
    (is_pair("?", ":") || is_pair("if", "else"))
        .then(|| Diagnosis::new(Habit::Conditional, clause.stop))
}

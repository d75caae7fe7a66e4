//! Statements that start as they do in other languages.

use super::Habit;
use crate::syntax::misread::{Diagnosis, Misread};
use crate::syntax::token::TokenKind;

const TYPE_WORDS: &[&str] = &["int", "var", "const", "auto", "long", "bool", "string", "local"];
const DEF_WORDS: &[&str] = &["function", "fn", "func", "void", "procedure", "proc"];

pub fn first_word(clause: &Misread) -> Option<Diagnosis> {
    let [first, second, rest @ ..] = clause.tokens.as_slice() else { return None };
    let is_named = second.kind == TokenKind::Word;
    let is_typed = is_named && first.is_any(TYPE_WORDS);
    let has_parameters = rest.first().is_some_and(|next| next.is("("));
    Some(if first.is_any(&["elif", "elsif", "elseif"]) {
        let habit = Habit::Spelling { written: first.text.to_owned(), own: "else if" };
        Diagnosis::new(habit, 0).mended(clause.replacing(0..1, "else if "))
    } else if (is_named && first.is_any(DEF_WORDS)) || (is_typed && has_parameters) {
        Diagnosis::new(Habit::Definition, 0).mended(clause.replacing(0..1, "def "))
    } else if is_typed {
        Diagnosis::new(Habit::Declaration, 0).mended(clause.replacing(0..1, "let "))
    } else if first.is("cout") {
        Diagnosis::new(Habit::Output, 0)
    } else if is_named && first.is_any(&["import", "from"]) {
        Diagnosis::new(Habit::Import, 1)
    } else {
        return None;
    })
}

pub fn loop_head(clause: &Misread) -> Option<Diagnosis> {
    let [first, second, ..] = clause.tokens.as_slice() else { return None };
    let range = clause.tokens.iter().position(|token| token.is("range"));
    let stop = clause.stop;
    if first.is("for") && (second.is("(") || range.is_some()) {
        Some(Diagnosis::new(Habit::CountingLoop, range.unwrap_or(1)))
    } else if first.is("repeat") && clause.found()?.is("times") {
        Some(Diagnosis::new(Habit::Times, stop).mended(clause.replacing(stop..stop + 1, " ")))
    } else {
        None
    }
}

//! Python's dictionaries and C++'s arrays, which stand in braces.

use super::Habit;
use crate::syntax::misread::{Diagnosis, Misread};
use crate::vocabulary::keywords::{BLOCK_WORDS, LAYOUT_COMMANDS};

pub fn collection(clause: &Misread) -> Option<Diagnosis> {
    clause.found().filter(|found| found.is("{"))?;
    let rest = &clause.tokens[clause.stop..];
    let is_closed = rest.iter().any(|token| token.is("}"));
    if !is_closed || clause.first().is_any(LAYOUT_COMMANDS) || clause.first().is_any(BLOCK_WORDS) {
        return None;
    }
    let is_map = rest.get(1)?.is("}") || rest.iter().any(|token| token.is(":"));
    let habit = if is_map { Habit::Dictionary } else { Habit::BracedList };
    Some(Diagnosis::new(habit, clause.stop).mended(with_square_brackets(clause)))
}

fn with_square_brackets(clause: &Misread) -> String {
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

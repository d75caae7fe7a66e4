//! Signs that mean something in other languages.

use super::Habit;
use crate::syntax::misread::{Diagnosis, Misread};
use crate::syntax::token::TokenKind;
use crate::vocabulary::keywords::{BLOCK_WORDS, CONDITION_WORDS, FILE_COMMANDS};

/// A foreign operator at or just before where parsing stopped, or our own sign out of place there.
pub fn sign(clause: &Misread) -> Option<Diagnosis> {
    operator(clause, clause.stop)
        .or_else(|| punctuation(clause))
        .or_else(|| operator(clause, clause.stop.checked_sub(1)?))
}

fn operator(clause: &Misread, index: usize) -> Option<Diagnosis> {
    let written = clause.tokens.get(index)?.text;
    let spelt = |own| {
        let habit = Habit::Spelling { written: written.to_owned(), own };
        Diagnosis::new(habit, index).mended(clause.replacing(index..index + 1, &format!(" {own} ")))
    };
    let habit = match written {
        "&&" | "&" => return Some(spelt("and")),
        "||" | "|" => return Some(spelt("or")),
        "!" => return Some(spelt("not")),
        "++" => Habit::Increment,
        "--" => Habit::Decrement,
        "**" | "^" => Habit::Power,
        "/=" => Habit::Compound { operator: "/" },
        "%=" => Habit::Compound { operator: "%" },
        "//" | "/*" => Habit::Comment { sign: written.to_owned() },
        "'" => Habit::SingleQuotes,
        _ => return None,
    };
    Some(Diagnosis::new(habit, index))
}

fn punctuation(clause: &Misread) -> Option<Diagnosis> {
    let stop = clause.stop;
    Some(match clause.found()?.text {
        "." => dot(clause)?,
        ":" if clause.first().is_any(BLOCK_WORDS) => Diagnosis::new(Habit::Colon, stop)
            .mended(clause.replacing(stop..clause.tokens.len(), " { … }")),
        ":" if clause.has_before(stop, "[") => Diagnosis::new(Habit::Slice, stop),
        "=" if clause.first().is_any(CONDITION_WORDS) => {
            Diagnosis::new(Habit::Assignment, stop).mended(clause.replacing(stop..stop + 1, " == "))
        }
        "," if clause.has_before(stop, "{") => Diagnosis::new(Habit::LayoutCommas, stop),
        _ => return None,
    })
}

fn dot(clause: &Misread) -> Option<Diagnosis> {
    let stop = clause.stop;
    let next = clause.tokens.get(stop + 1)?;
    if next.is(".") {
        return Some(
            Diagnosis::new(Habit::Dots, stop).mended(clause.replacing(stop..stop + 2, " to ")),
        );
    }
    let habit = if next.kind == TokenKind::Number {
        Habit::Fraction
    } else if clause.first().is_any(FILE_COMMANDS) {
        Habit::BareFileName
    } else if next.is_any(&["append", "push", "push_back", "add"]) {
        Habit::Append
    } else {
        Habit::Method
    };
    Some(Diagnosis::new(habit, stop))
}

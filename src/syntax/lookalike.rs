//! Signs and words that look like ours, but mean nothing.

use unicode_normalization::UnicodeNormalization;

use super::SyntaxError;
use super::failed_clause::{Diagnosis, FailedClause};
use super::known_mistakes::{KnownMistake, layout_commas};
use super::token::{Token, TokenKind};
use crate::diagnostic::{Advice, Locate, Problem};
use crate::text::clip;
use crate::vocabulary;

const QUOTES: &[&str] = &["”", "„", "‘", "’", "「", "」", "『", "』", "«", "»"];
/// Signs that pupils know from school, and so type on purpose.
pub const MATHS_SIGNS: &[&str] = &["×", "÷", "≤", "≥", "≠"];

/// The look-alike at which a clause stopped, or else a keyword before that in full-width letters.
pub fn find(clause: &FailedClause) -> Option<Diagnosis> {
    let mut read = clause.tokens.iter().take(clause.stop + 1).enumerate();
    let keyword = read.find_map(|(index, token)| {
        let problem = lookalike_word(token.text, vocabulary::is_keyword)?;
        Some(Diagnosis::new(problem, index))
    });
    keyword.or_else(|| sign(clause))
}

/// The problem with a word that has full-width letters or digits, if its plain form `is_known`.
pub fn lookalike_word(word: &str, is_known: impl Fn(&str) -> bool) -> Option<Problem> {
    let plain = super::plain(word);
    let cause = || SyntaxError::Lookalike { found: clip(word), plain: clip(&plain) };
    (plain != word && is_known(&plain))
        .then(|| cause().advised(Advice::Retyping(plain.to_string())))
}

fn sign(clause: &FailedClause) -> Option<Diagnosis> {
    let stop = clause.stop;
    let token = clause.found().filter(|token| token.kind == TokenKind::Sign)?;
    let later = &clause.tokens[stop + 1..];
    if token.is("。") && later.is_empty() {
        return Some(
            Diagnosis::new(SyntaxError::FullStop, stop).fixed(clause.replacing(stop..stop + 1, "")),
        );
    }
    if token.is("、") && clause.has_before(stop, "{") {
        return Some(layout_commas(clause));
    }
    if token.is("？") && clause.first().is("balls") && clause.has_before(stop, "{") {
        return Some(Diagnosis::new(KnownMistake::HiddenUnit, stop));
    }
    let cause = |plain| SyntaxError::Lookalike { found: clip(token.text), plain: clip(plain) };
    // Titles stand in these marks in Chinese.
    let is_title = token.is("《") && later.iter().any(|token| token.is("》"));
    if is_title || token.is_any(QUOTES) {
        let diagnosis = Diagnosis::new(cause("\""), stop);
        return Some(match clause.quotation(stop, if is_title { &["》"] } else { QUOTES }) {
            Some((written, string)) => diagnosis.retyped(written, string),
            None => diagnosis,
        });
    }
    let plain = imitated(token)?;
    let cause = if token.is_any(MATHS_SIGNS) {
        SyntaxError::MathsSign { found: clip(token.text), plain: clip(&plain) }
    } else {
        cause(&plain)
    };
    Some(Diagnosis::new(cause, stop).retyped(&[*token], &plain))
}

/// The ASCII sign that a token imitates.
fn imitated(token: &Token) -> Option<String> {
    let plain = match token.text {
        "−" | "–" | "—" => "-",
        "、" => ",",
        "。" => ".",
        "《" | "〈" => "<",
        "》" | "〉" => ">",
        "〔" | "〖" => "[",
        "〕" | "〗" => "]",
        "×" => "*",
        "÷" => "/",
        "≤" => "<=",
        "≥" => ">=",
        "≠" => "!=",
        other => {
            let plain: String = other.nfkc().collect();
            return (plain != other && plain.is_ascii()).then_some(plain);
        }
    };
    Some(plain.to_owned())
}

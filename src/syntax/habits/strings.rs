//! Python's strings with values inside.

use super::Habit;
use crate::syntax::literal::between_quotes;
use crate::syntax::misread::{Diagnosis, Misread};
use crate::syntax::token::{Token, TokenKind};

pub fn formatted(clause: &Misread) -> Option<Diagnosis> {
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
    Some(Diagnosis::new(Habit::FormattedString, index).mended(rewrite))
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

//! What Python and C++ allow between round brackets: tuples, generators, named arguments and references.

use super::KnownMistake;
use crate::syntax::failed_clause::{Diagnosis, FailedClause, closing, split_at_commas};
use crate::syntax::token::TokenKind;
use crate::text::clip;

/// `let (a, b) = …` and `for (a, b) in …`.
pub fn pattern(clause: &FailedClause) -> Option<Diagnosis> {
    let open = if clause.first().is("(") { 0 } else { clause.stop };
    let close =
        closing(&clause.tokens, open, "(").or_else(|| closing(&clause.tokens, open, "["))?;
    clause.tokens.get(close + 1).filter(|next| next.is_any(&["=", "in"]))?;
    match &clause.tokens[..open] {
        [.., word] if word.is(",") => {
            return Some(Diagnosis::new(KnownMistake::NestedPattern, open));
        }
        [.., word] if !word.is_any(&["let", "for"]) => return None,
        _ => {}
    }
    let names = format!(" {} ", clause.stretch(&clause.tokens[open + 1..close]));
    Some(
        Diagnosis::new(KnownMistake::Pattern, open)
            .fixed(clause.replacing(open..close + 1, &names)),
    )
}

/// `(1, 2)`, and `table[1, 2]`.
pub fn tuple(clause: &FailedClause) -> Option<Diagnosis> {
    clause.found().filter(|found| found.is(","))?;
    let open = clause.open_bracket().filter(|_| !clause.first().is_any(&["def", "asks"]))?;
    if clause.follows_operand(open) {
        return clause.tokens[open]
            .is("[")
            .then(|| Diagnosis::new(KnownMistake::TwoIndices, clause.stop));
    }
    // In `print (1, 2) < (1, 3)`, the first tuple has passed for the arguments of a call.
    let is_tuple = |&start: &usize| {
        let close = closing(&clause.tokens, start, "(").filter(|_| !clause.follows_operand(start));
        close.is_some_and(|close| {
            close < open && split_at_commas(&clause.tokens[start + 1..close]).len() > 1
        })
    };
    let open = Some(1).filter(is_tuple).unwrap_or(open);
    let close = closing(&clause.tokens, open, "(")?;
    let list = format!("[{}]", clause.stretch(&clause.tokens[open + 1..close]));
    Some(Diagnosis::new(KnownMistake::Tuple, open).fixed(clause.splicing(open..close + 1, &list)))
}

/// `sum(x for x in xs)`.
pub fn generator(clause: &FailedClause) -> Option<Diagnosis> {
    clause.found().filter(|found| found.is("for"))?;
    let open = clause.open_bracket()?;
    let close = closing(&clause.tokens, open, "(")?;
    let list = format!("[{}]", clause.stretch(&clause.tokens[open + 1..close]));
    let rewrite = clause.splicing(open + 1..close, &list);
    Some(Diagnosis::new(KnownMistake::Generator, clause.stop).fixed(rewrite))
}

/// An argument or a parameter with a name and `=`, or with a mark of a reference.
pub fn argument(clause: &FailedClause) -> Option<Diagnosis> {
    let (call, found, stop) = (clause.open_call()?, clause.found()?, clause.stop);
    let before = clause.tokens[stop - 1];
    let is_heading = clause.first().is_any(&["def", "asks"]);
    let marked = |index| {
        let rewrite = clause.splicing(index..index + 2, clause.tokens.get(index + 1)?.text);
        Some(Diagnosis::new(KnownMistake::MarkedArgument, index).fixed(rewrite))
    };
    let known_mistake = match found.text {
        "&" if before.is_any(&["(", ","]) => return marked(stop),
        _ if before.is("ref") && found.kind == TokenKind::Word && !is_heading => {
            return marked(stop - 1);
        }
        "=" if is_heading => KnownMistake::DefaultValue,
        "=" if before.kind != TokenKind::Word => return None,
        "=" if before.is("key") => KnownMistake::SortKey,
        "=" if before.is("reverse") => KnownMistake::SortBackwards,
        "=" if call.is("print") => KnownMistake::PrintOption { name: clip(before.text) },
        "=" => KnownMistake::NamedArgument,
        _ => return None,
    };
    Some(Diagnosis::new(known_mistake, stop - 1))
}

//! Tells a mistyped head of an answer from a line of prose, or a use of a variable called `answer`.

use super::clause::Clause;
use super::token::{TokenKind, tokens};
use crate::text::closest;
use crate::vocabulary::keywords::SECTION_WORDS;

/// Whether a word is `answer`, however it is spelt.
pub fn resembles_answer(word: &str) -> bool {
    matches!(word, "answer" | "答案") || closest(word, ["answer"]).is_some()
}

/// Whether a clause of `text` starts as an answer does, and has a title or a block to show for it.
pub fn is_answer_head(clause: &Clause, text: &str) -> bool {
    resembles_answer(clause.first.text)
        && (clause.opens
            || is_titled(clause, text)
            || (clause.first.is("answer") && is_closed(clause, text)))
}

/// Whether a quote follows a clause's first word.
pub fn is_titled(clause: &Clause, text: &str) -> bool {
    let second = tokens(&text[..clause.last.end()], clause.first.end()).next();
    second.is_some_and(|token| {
        matches!(token.kind, TokenKind::Text | TokenKind::OpenText)
            || token.is_any(&["'", "”", "‘", "《", "「"])
    })
}

/// Whether a `}` that closes nothing else follows a clause, before the next answer.
pub fn is_closed(clause: &Clause, text: &str) -> bool {
    let mut depth = 0;
    let mut section =
        tokens(text, clause.last.end()).take_while(|token| !token.is_any(SECTION_WORDS));
    section.any(|token| {
        depth += isize::from(token.is("{")) - isize::from(token.is("}"));
        depth < 0
    })
}

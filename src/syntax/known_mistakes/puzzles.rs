//! Slips in a `puzzle` block, and in the statements that use one.

use super::KnownMistake;
use crate::syntax::failed_clause::{Diagnosis, FailedClause};
use crate::syntax::token::TokenKind;

/// A puzzle's name in quotes, as an exercise's title is.
pub fn quoted_name(clause: &FailedClause) -> Option<Diagnosis> {
    let is_quoted = clause.first().is("puzzle") && clause.tokens.get(1)?.kind == TokenKind::Text;
    is_quoted.then(|| Diagnosis::new(KnownMistake::QuotedPuzzle, 1))
}

/// A parameter that runs over a list, or whose range is written as in another language.
pub fn parameter_range(clause: &FailedClause) -> Option<Diagnosis> {
    let start = clause.tokens.get(..clause.stop)?.iter().rposition(|token| token.is("in"))?;
    let has_end = clause.tokens[start..].iter().any(|token| token.is("to"));
    (clause.first().is("action") && !has_end)
        .then(|| Diagnosis::new(KnownMistake::ParameterRange, start + 1))
}

/// A block of code where `goal` wants a condition.
pub fn goal_block(clause: &FailedClause) -> Option<Diagnosis> {
    let [goal, brace, next, ..] = clause.tokens.as_slice() else { return None };
    (goal.is("goal") && brace.is("{") && next.is_any(&["return", "let", "if", "for"]))
        .then(|| Diagnosis::new(KnownMistake::GoalBlock, 1))
}

/// A puzzle's `holds` with a name in it.
pub fn computed_limit(clause: &FailedClause) -> Option<Diagnosis> {
    let follows_opening = clause.tokens[..clause.stop].last()?.is_any(&["holds", "[", ","]);
    let is_name = follows_opening && clause.found()?.kind == TokenKind::Word;
    let is_field = clause.first().is("holds") && !clause.tokens.iter().any(|token| token.is("="));
    (is_field && is_name).then(|| Diagnosis::new(KnownMistake::ComputedLimit, clause.stop))
}

/// Lists where `stacks` wants rows.
pub fn listed_stacks(clause: &FailedClause) -> Option<Diagnosis> {
    let is_list = clause.found()?.is("[") || clause.tokens.get(1..3)?.iter().all(|own| own.is("["));
    let has_operand = clause.tokens.iter().any(|token| token.is_any(&["from", "holds", "="]));
    (clause.first().is("stacks") && is_list && !has_operand)
        .then(|| Diagnosis::new(KnownMistake::ListedStacks, clause.stop))
}

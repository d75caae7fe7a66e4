//! What a missing brace keeps from the top level.

use crate::syntax::tree::{Breakage, Statement, StatementKind};

/// What an answer that is never closed may have swallowed: its `def`s, and its `let`s at the margin.
pub fn strays<'a>(statement: &'a Statement, text: &str) -> Vec<&'a Statement> {
    let body = match &statement.kind {
        StatementKind::Answer(answer) => &answer.1,
        StatementKind::Broken(broken) if broken.kind == Breakage::AnswerHead => &broken.body,
        _ => return Vec::new(),
    };
    if !body.last().is_some_and(Statement::is_missing_brace) {
        return Vec::new();
    }
    let is_stray = |statement: &&Statement| match statement.kind {
        StatementKind::Definition(_) => true,
        _ => {
            !statement.declared().is_empty() && text[..statement.span.range().start].ends_with('\n')
        }
    };
    body.iter().filter(is_stray).collect()
}

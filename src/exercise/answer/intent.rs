//! Tells an attempt at an exercise from a part of the answer form that was left empty.

use super::{AnswerFile, Sought};
use crate::syntax::tree::{Asked, Definition, Statement};

/// What a file shows of its writer's wish to answer an exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// It has a block or a `def` for it, as empty as in the answer form.
    Blank,
    /// It does not say, as a bare script does not.
    Unnamed,
    /// It has a block or a `def` for it.
    Named,
}

impl AnswerFile<'_> {
    /// How the file goes about an exercise.
    pub fn intent(&self, sought: Sought) -> Intent {
        let Ok(body) = self.body_for(sought) else { return Intent::Unnamed };
        let is_stub = |own: &Definition| own.body.is_empty();
        let has_stub = |asked: &Asked| {
            let mut definitions =
                self.statements.iter().chain(body).filter_map(Statement::definition);
            definitions.any(|own| own.name.text == asked.name.text && is_stub(own))
        };
        let is_from_form = |statement: &Statement| {
            !statement.given().is_empty() || statement.definition().is_some_and(is_stub)
        };
        let is_blank = body.iter().all(is_from_form) && sought.asked.iter().all(has_stub);
        if is_blank { Intent::Blank } else { Intent::Named }
    }
}

//! What a learner has typed, as a program that can be submitted.

use indexmap::IndexMap;

use crate::engine::quoted;
use crate::source::Sources;
use crate::syntax::tree::{Action, Statement, StatementKind};

/// The statements since the board was last at its start, and every `def` so far.
#[derive(Default)]
pub struct Typed {
    /// By name, since a later one replaces an earlier.
    definitions: IndexMap<Box<str>, String>,
    statements: Vec<String>,
}

impl Typed {
    /// Forgets the statements.
    pub fn restart(&mut self) {
        self.statements.clear();
    }

    pub fn note_definitions(&mut self, script: &[Statement], sources: &Sources) {
        for statement in script {
            if let StatementKind::Definition(definition) = &statement.kind {
                self.definitions
                    .insert(definition.name.text.clone(), sources.text(statement.span).to_owned());
            }
        }
    }

    pub fn note_statements(&mut self, script: &[Statement], sources: &Sources) {
        let kept = script.iter().filter(|statement| belongs_in_answer(statement));
        self.statements.extend(kept.map(|statement| sources.text(statement.span).to_owned()));
    }

    /// A file that answers `title`, unless nothing has been typed. Grading picks the `def`s that it needs.
    pub fn answer(&self, title: &str) -> Option<String> {
        let definitions: String =
            self.definitions.values().map(|code| format!("{code}\n")).collect();
        let statements = self.statements.join("\n");
        (!statements.is_empty())
            .then(|| format!("answer {} {{\n{statements}\n}}\n{definitions}", quoted(title)))
    }
}

/// Looking is for the prompt, and would only use up an answer's output.
fn belongs_in_answer(statement: &Statement) -> bool {
    use Action::{Animate, Help, Show, ShowMoves, ShowRows};
    use StatementKind::{Answer, Command, Definition, Exercise, Expression};
    match &statement.kind {
        Definition(_) | Exercise(_) | Answer(_) | Expression(_) => false,
        Command(command) => {
            !matches!(command.action, Show | ShowRows | ShowMoves | Animate | Help(_))
        }
        _ => true,
    }
}

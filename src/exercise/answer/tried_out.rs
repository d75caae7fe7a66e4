//! Tells the top-level statements with which a student tries out a procedure that is asked for.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::exercise::asked::AskedNames;
use crate::syntax::Mention;
use crate::syntax::tree::{Action, Statement, StatementKind};

/// The procedures of a file that some exercise asks for, and those that call them.
pub struct TriedOut<'a>(FxHashSet<&'a str>);

impl<'a> TriedOut<'a> {
    pub fn new(top_level: &[&'a Statement], asked: &AskedNames) -> Self {
        let mut callers: FxHashMap<&str, Vec<&str>> = FxHashMap::default();
        let mut waiting = Vec::new();
        for &statement in top_level {
            let Some(definition) = statement.definition() else { continue };
            let name = &*definition.name.text;
            waiting.extend(asked.contains(name).then_some(name));
            called(statement)
                .into_iter()
                .for_each(|callee| callers.entry(callee).or_default().push(name));
        }
        let mut names = FxHashSet::default();
        while let Some(name) = waiting.pop() {
            names.insert(name);
            waiting.extend(callers.remove(name).unwrap_or_default());
        }
        Self(names)
    }

    /// Whether a statement does nothing but call one of them, or set up a board to call them on.
    pub fn by(&self, statement: &Statement) -> bool {
        if self.0.is_empty() || keeps_a_value(statement) {
            return false;
        }
        sets_up(statement) || called(statement).iter().any(|name| self.0.contains(name))
    }
}

fn called(statement: &Statement) -> Vec<&str> {
    let mut names = Vec::new();
    statement.visit(&mut |mention| {
        if let Mention::Function(name) = mention {
            names.push(name);
        }
    });
    names
}

fn keeps_a_value(statement: &Statement) -> bool {
    use StatementKind::{Assign, If, Let, Loop, Unpack};
    let changes = |inner: &Statement| inner.declared().is_empty() && keeps_a_value(inner);
    match &statement.kind {
        Let(_) | Assign(_) | Unpack(_) => true,
        Loop(parts) => parts.1.iter().any(changes),
        If(conditional) => {
            let bodies = conditional.branches.iter().flat_map(|(_, body)| body);
            bodies.chain(&conditional.otherwise).any(changes)
        }
        _ => false,
    }
}

fn sets_up(statement: &Statement) -> bool {
    matches!(&statement.kind, StatementKind::Command(command) if matches!(command.action, Action::SetUp(_)))
}

//! What the calls of a script stand for, as far as its tree shows.

use rustc_hash::FxHashMap;

use super::tree::{Call, Expression, Parameter, Statement, StatementKind};
use crate::vocabulary::Builtin;

/// The procedures that a script defines or asks for. They hide built-in functions of the same name.
#[derive(Clone, Default)]
pub struct Callees<'a>(FxHashMap<&'a str, &'a [Parameter]>);

impl<'a> Callees<'a> {
    pub fn of(script: &'a [Statement]) -> Self {
        let asked = script.iter().filter_map(Statement::exercise).flat_map(|own| own.asked());
        let asked = asked.map(|asked| (&asked.name, &asked.parameters));
        let answers = script.iter().flat_map(|statement| match &statement.kind {
            StatementKind::Answer(answer) => answer.1.as_slice(),
            _ => &[],
        });
        let defined = script.iter().chain(answers).filter_map(Statement::definition);
        let defined = defined.map(|definition| (&definition.name, &definition.parameters));
        Self(asked.chain(defined).map(|(name, all)| (&*name.text, all.as_slice())).collect())
    }

    /// The built-in function of this name, unless a procedure hides it.
    pub fn builtin(&self, name: &str) -> Option<&'static Builtin> {
        Builtin::named(name).filter(|_| !self.0.contains_key(name))
    }

    /// The variables that a call may change through its arguments, as `pop(xs[i])` changes `xs`.
    pub fn changed_by<'c>(&self, call: &'c Call) -> impl Iterator<Item = &'c str> {
        let parameters = self.0.get(&*call.name.text);
        let is_mutator = self.builtin(&call.name.text).is_some_and(Builtin::changes_variable);
        let is_changed = move |place: usize| match parameters {
            Some(parameters) => parameters.get(place).is_some_and(|parameter| parameter.is_ref),
            None => is_mutator && place == 0,
        };
        let changed =
            call.arguments.iter().enumerate().filter(move |(place, _)| is_changed(*place));
        changed.filter_map(|(_, argument)| Expression::indexed_variable(argument))
    }
}

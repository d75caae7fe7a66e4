//! An answer or a solution that is compiled, and has what its exercise asks for.

use super::ExerciseError;
use crate::compile::program::ProcedureId;
use crate::compile::{Defined, Routine};
use crate::diagnostic::{Advice, Locate, Problem};
use crate::eval::Scope;
use crate::syntax::tree::{Asked, Name};
use crate::text::{clip, closest};

/// Code that is ready to be tried on an exercise's cases.
pub struct Contender {
    /// Its names, which are never the author's.
    pub scope: Scope,
    /// Runs its top-level statements.
    pub top_level: ProcedureId,
    /// Its `def` for each procedure that is asked for.
    pub(super) procedures: Vec<Defined>,
}

impl Contender {
    /// Fails unless `routine`, which was compiled in `scope`, defines all that is `asked`.
    pub fn new(scope: &Scope, routine: &Routine, asked: &[Asked]) -> Result<Self, Problem> {
        let procedures = asked.iter().map(|asked| definition_of(asked, &routine.definitions));
        Ok(Self {
            scope: scope.clone(),
            top_level: routine.top_level,
            procedures: procedures.collect::<Result<_, _>>()?,
        })
    }
}

fn definition_of(asked: &Asked, definitions: &[Defined]) -> Result<Defined, Problem> {
    let Some(own) = definitions.iter().find(|own| own.name.text == asked.name.text) else {
        return Err(undefined(asked, definitions.iter().map(|own| &own.name)));
    };
    let wanted = asked.parameters.len();
    if own.parameters != wanted {
        let heading = clip(&asked.to_string());
        let cause = ExerciseError::WrongParameters { heading, wanted, found: own.parameters };
        return Err(cause.at(own.name.span));
    }
    Ok(own.clone())
}

/// The problem of an answer that defines only `names`, of which one may be a misspelling.
pub(super) fn undefined<'a>(
    asked: &Asked,
    names: impl Iterator<Item = &'a Name> + Clone,
) -> Problem {
    let name = &*asked.name.text;
    let near = closest(name, names.clone().map(|own| &*own.text));
    let Some(own) = names.into_iter().find(|own| Some(&*own.text) == near) else {
        return ExerciseError::missing(asked).into();
    };
    let cause = ExerciseError::MisspeltProcedure { written: clip(&own.text), name: clip(name) };
    cause.at(own.span).advised(Advice::spelling(name))
}

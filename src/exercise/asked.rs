//! Looks for the procedures that an exercise asks for.

use std::borrow::Borrow;

use rustc_hash::FxHashSet;

use super::ExerciseError;
use crate::diagnostic::{Advice, Locate, Problem};
use crate::syntax::tree::{Asked, Name, Statement};
use crate::syntax::{Mention, reached};
use crate::text::{clip, closest};

/// The names of the procedures that any exercise of a sheet asks for.
pub type AskedNames = FxHashSet<Box<str>>;

/// The `def`s of `script` that are asked for, and those that they reach.
pub fn reached_by_tests<'a, Item: Borrow<Statement>>(
    script: &'a [Item],
    asked: &'a [Asked],
) -> impl Iterator<Item = &'a Statement> {
    let indices = reached(script, |visitor| {
        asked.iter().for_each(|asked| visitor(Mention::Function(&asked.name.text)))
    });
    indices.into_iter().map(|index| script[index].borrow())
}

/// The problem of an answer that defines only `names`, of which one may be a misspelling.
pub fn undefined<'a>(asked: &Asked, names: impl Iterator<Item = &'a Name> + Clone) -> Problem {
    let name = &*asked.name.text;
    let near = closest(name, names.clone().map(|own| &*own.text));
    let Some(own) = names.into_iter().find(|own| Some(&*own.text) == near) else {
        return ExerciseError::missing(asked).into();
    };
    let cause = ExerciseError::MisspeltProcedure { written: clip(&own.text), name: clip(name) };
    cause.at(own.span).advised(Advice::spelling(name))
}

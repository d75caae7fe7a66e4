//! An answer or a solution that is compiled, and has what its exercise asks for.

use std::borrow::Borrow;

use rustc_hash::FxHashSet;

use super::ExerciseError;
use crate::compile::{Defined, Mode, Routine};
use crate::diagnostic::{Advice, Locate, Problem, Stop};
use crate::eval::{AskedProcedure, Evaluator, Scope, TestError};
use crate::source::Span;
use crate::syntax::tree::{Asked, Block, Name, Statement};
use crate::syntax::{Mention, reached};
use crate::text::{clip, closest};

/// How often statements are left out. Leaving one out may break those that use it.
const ROUNDS: usize = 8;

/// Code that is ready to be tried on an exercise's cases.
pub struct Candidate {
    /// Its names, which are never the author's.
    pub scope: Scope,
    /// The compiled top level, with its `def`s.
    pub routine: Routine,
    /// A warning for each top-level mistake that was left out of that.
    pub passed_over: Vec<Problem>,
    /// How many statements count towards a limit on them.
    pub(super) statements: usize,
    /// Its `def` for each procedure that is asked for.
    pub(super) procedures: Vec<AskedProcedure>,
    /// Its top level as it is graded, if `routine` has trial calls too.
    pub(super) graded: Option<Routine>,
}

impl Candidate {
    /// Fails unless `routine`, which was compiled in `scope`, defines all that is `asked`.
    pub fn new(scope: &Scope, routine: &Routine, asked: &[Asked]) -> Result<Self, Problem> {
        let procedures = asked.iter().map(|asked| definition_of(asked, &routine.definitions));
        Ok(Self {
            scope: scope.clone(),
            routine: routine.clone(),
            passed_over: Vec::new(),
            statements: 0,
            graded: None,
            procedures: procedures.collect::<Result<_, _>>()?,
        })
    }

    /// Compiles an answer in `scope`. If procedures are `asked` for, a mistake that they do not reach
    /// only has its statement left out: it may try out a `def` for another exercise, or answer one.
    pub(super) fn compile(
        mut script: Block,
        asked: &[Asked],
        scope: &Scope,
        mode: Mode,
        evaluator: &mut Evaluator,
    ) -> Result<Self, Stop> {
        if asked.is_empty() {
            return Ok(Self::new(scope, &evaluator.compile(scope, script, mode)?.routine, asked)?);
        }
        let needed: Vec<Span> = reached_by_tests(&script, asked).map(|own| own.span).collect();
        let mut mistakes = Vec::new();
        for _ in 0..ROUNDS {
            let problems = match evaluator.compile(scope, script.clone(), mode) {
                Ok(compiled) => {
                    let passed_over = mistakes.into_iter().map(TestError::passing_over).collect();
                    return Ok(Self { passed_over, ..Self::new(scope, &compiled.routine, asked)? });
                }
                Err(Stop::Failed(problems)) => problems,
                Err(stop) => return Err(stop),
            };
            let is_fatal = |problem: &Problem| needed.iter().any(|&code| lies_in(problem, code));
            let (fatal, others): (Vec<_>, Vec<_>) = problems.into_iter().partition(is_fatal);
            if !fatal.is_empty() {
                // After the first round, the cause is what has been left out.
                return Err(Stop::Failed(if mistakes.is_empty() { fatal } else { mistakes }));
            }
            script.retain(|statement| !others.iter().any(|other| lies_in(other, statement.span)));
            mistakes.extend(others);
        }
        Err(Stop::Failed(mistakes))
    }
}

fn lies_in(problem: &Problem, code: Span) -> bool {
    problem.span().is_some_and(|span| code.contains(span))
}

fn definition_of(asked: &Asked, definitions: &[Defined]) -> Result<AskedProcedure, Problem> {
    let Some(own) = definitions.iter().find(|own| own.name.text == asked.name.text) else {
        return Err(undefined(asked, definitions.iter().map(|own| &own.name)));
    };
    let wanted = asked.parameters.len();
    let found = own.parameters.len();
    let heading = clip(&asked.to_string());
    if found != wanted {
        return Err(ExerciseError::WrongParameters { heading, wanted, found }.at(own.name.span));
    }
    let mut pairs = own.parameters.iter().zip(&asked.parameters);
    if let Some((own, _)) = pairs.find(|(own, asked)| own.is_ref != asked.is_ref) {
        let name = clip(&own.name.text);
        let cause = if own.is_ref {
            ExerciseError::UnwantedRef { heading, name }
        } else {
            ExerciseError::MissingRef { heading, name }
        };
        return Err(cause.at(own.name.span));
    }
    Ok(AskedProcedure { definition: own.clone(), may_move: asked.may_move })
}

/// The names of the procedures that any exercise of a worksheet asks for.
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

//! A file of exercises, compiled, with its top level run.

use std::rc::Rc;
use std::sync::Arc;

use super::ExerciseError;
use crate::diagnostic::Problem;
use crate::engine::Random;
use crate::eval::{CompiledExercise, Echo, Globals, Host, Permissions, Scope, Session, Stop};
use crate::limits::Allowance;
use crate::planner::Watch;
use crate::source::Source;
use crate::wording::{clip, closest, did_you_mean};

/// The author's side of a session. Answers share its board, but never its scope.
pub struct Sheet {
    /// The session that cases are made and played in.
    pub session: Session,
    /// The exercises, in order.
    pub exercises: Vec<Rc<CompiledExercise>>,
    /// What every random stream is derived from.
    pub seed: i64,
    pub(super) scope: Scope,
    /// The author's variables before any setup.
    pub(super) globals: Globals,
}

impl Sheet {
    /// An empty sheet.
    pub fn new(seed: i64, watch: Arc<dyn Watch>) -> Self {
        let scope = Scope::default();
        Self {
            session: Session::new(seed, Allowance::AUTHOR, watch),
            exercises: Vec::new(),
            seed,
            globals: scope.globals(),
            scope,
        }
    }

    /// Reads the exercises of a source.
    pub fn load(&mut self, source: &Arc<Source>, host: &mut dyn Host) -> Result<(), Stop> {
        let id = self.session.sources.add(Arc::clone(source));
        let exercises = match self.session.with(host).run(&self.scope, id, Echo::Off) {
            Err(Stop::Quit) => Vec::new(),
            outcome => outcome?.exercises,
        };
        if exercises.is_empty() {
            return Err(Problem::new(ExerciseError::NoExercise(source.name.clone())).into());
        }
        (self.exercises, self.globals) =
            (exercises.into_iter().map(Rc::new).collect(), self.scope.globals());
        Ok(())
    }

    /// The index of the exercise with a title, in any letter case, or with a number from 1.
    pub fn find(&self, wanted: &str) -> Result<usize, ExerciseError> {
        let titles = || self.exercises.iter().map(|exercise| &*exercise.title.text);
        let numbered = || {
            wanted
                .parse::<usize>()
                .ok()?
                .checked_sub(1)
                .filter(|&index| index < self.exercises.len())
        };
        let alike = || titles().position(|title| title.to_lowercase() == wanted.to_lowercase());
        titles().position(|title| title == wanted).or_else(alike).or_else(numbered).ok_or_else(
            || {
                let all =
                    || format!("the titles are {}", clip(&titles().collect::<Vec<_>>().join(", ")));
                ExerciseError::NotFound {
                    wanted: format!("exercise `{}`", clip(wanted)),
                    fix: closest(wanted, titles()).map_or_else(all, did_you_mean),
                }
            },
        )
    }

    /// Hands the session back to the author's code.
    pub(super) fn as_author(&mut self, globals: &Globals) {
        self.scope.restore(globals);
        self.session.permissions = Permissions::Script;
        self.session.allow(Allowance::AUTHOR);
    }

    /// The stream of one party to one case. Released seeds depend on this, so it must not change.
    pub(super) fn stream(&self, exercise: &CompiledExercise, case: usize, party: Party) -> Random {
        // FNV-1a, which unlike the standard hasher is the same everywhere and for good.
        let hash = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        let title = exercise.title.text.bytes().fold(0xcbf2_9ce4_8422_2325, hash);
        Random::keyed([self.seed as u64, title, case as u64, party as u64])
    }
}

/// Who draws from a stream.
#[derive(Clone, Copy)]
pub(super) enum Party {
    Setup = 1,
    Answer = 2,
}

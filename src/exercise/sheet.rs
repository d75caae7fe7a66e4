//! A file of exercises, compiled, with its top level run.

use std::rc::Rc;
use std::sync::Arc;

use super::handout::is_stamped;
use super::lesson::CaseCache;
use super::worksheet::stable_hash;
use super::{Brief, ExerciseError, title};
use crate::compile::{CompiledExercise, Mode};
use crate::diagnostic::{Advice, Locate, Problem, Stop};
use crate::engine::Random;
use crate::eval::{Ending, Globals, Permissions, Scope, Session};
use crate::host::Host;
use crate::limits::Allowance;
use crate::source::Source;
use crate::supervision::Supervisor;
use crate::syntax;
use crate::text::{Phrase, Sentence, Series, Voice, clip};

/// The author's side of a session. Answers share its board, but never its scope.
pub struct Sheet {
    /// The session that cases are made and played in.
    pub session: Session,
    /// The exercises, in order.
    pub exercises: Vec<Rc<CompiledExercise>>,
    /// What each of them says.
    pub briefs: Vec<Rc<Brief>>,
    /// What every random stream is derived from.
    pub seed: i64,
    /// Whether its file has a handout's stamp.
    is_stamped: bool,
    pub(super) scope: Scope,
    /// The author's variables before any setup.
    pub(super) globals: Globals,
    /// A copy of the author's scope for solutions, so that one changes nothing that judges it.
    pub(super) understudy: Option<Scope>,
    pub(super) cache: CaseCache,
}

impl Sheet {
    /// An empty sheet.
    pub fn new(seed: i64, supervisor: Supervisor) -> Self {
        let scope = Scope::default();
        Self {
            session: Session::new(seed, Allowance::AUTHOR, supervisor),
            exercises: Vec::new(),
            briefs: Vec::new(),
            seed,
            is_stamped: false,
            globals: scope.globals(),
            scope,
            understudy: None,
            cache: CaseCache::default(),
        }
    }

    /// Reads the exercises of a source.
    pub fn load(&mut self, source: &Arc<Source>, host: &mut dyn Host) -> Result<(), Stop> {
        let id = self.session.add_source(Arc::clone(source));
        let (compiled, ending) = self.session.with(host).run(&self.scope, id, Mode::Script)?;
        if ending == Ending::Quit || compiled.exercises.is_empty() {
            return Err(Problem::new(ExerciseError::NoExercise { file: clip(&source.name) }).into());
        }
        let briefs = compiled
            .exercises
            .iter()
            .map(|exercise| Brief::new(&exercise.title.text, &exercise.texts));
        self.briefs = briefs.map(Rc::new).collect();
        self.exercises = compiled.exercises.into_iter().map(Rc::new).collect();
        self.globals = self.scope.globals();
        self.is_stamped = is_stamped(self.session.sources());
        Ok(())
    }

    /// Fails for a handout, on which answers would pass that its teacher's own file fails. One to
    /// which secrets have been added has become a teacher's own.
    pub fn require_master(&self) -> Result<(), Problem> {
        let lacks_cases = self.exercises.iter().any(|exercise| exercise.has_more_cases);
        let has_secrets = self.exercises.iter().any(|exercise| exercise.has_secrets());
        if lacks_cases || (self.is_stamped && !has_secrets) {
            Err(ExerciseError::Handout.into())
        } else {
            Ok(())
        }
    }

    /// The titles, in order.
    pub fn titles(&self) -> impl Iterator<Item = &Sentence<String>> {
        self.briefs.iter().map(|brief| &brief.title)
    }

    /// The index of the exercise with a title, in any letter case, or with a number from 1.
    pub fn find(&self, wanted: &str) -> Result<usize, Problem> {
        let titles: Vec<_> = self.titles().cloned().collect();
        let alike = || {
            let lower: Vec<_> =
                titles.iter().map(|title| title.map(|title| title.to_lowercase())).collect();
            title::position(&wanted.to_lowercase(), &lower)
        };
        let numbered = || {
            syntax::plain(wanted)
                .parse::<usize>()
                .ok()?
                .checked_sub(1)
                .filter(|&index| index < self.exercises.len())
        };
        title::position(wanted, &titles).or_else(alike).or_else(numbered).ok_or_else(|| {
            let listed = Series::list(titles.clone());
            let listed = Sentence::of(|language| clip(&listed.say(Voice::written(language))));
            ExerciseError::NoSuchExercise { wanted: clip(wanted), titles: listed }
                .advised(title::nearest(wanted, &titles).map(Advice::spelling))
        })
    }

    /// Hands the session back to the author's code.
    pub(super) fn as_author(&mut self, globals: &Globals) {
        self.scope.restore(globals);
        self.session.hand_to(Permissions::Script, Allowance::AUTHOR);
    }

    /// The stream of one party to one case. Released seeds depend on this, so it must not change.
    pub(super) fn stream(&self, exercise: &CompiledExercise, case: usize, party: Party) -> Random {
        let title = stable_hash(&exercise.title.text);
        Random::keyed([self.seed as u64, title, case as u64, party as u64])
    }
}

/// Who draws from a stream.
#[derive(Clone, Copy)]
pub(super) enum Party {
    Setup = 1,
    Answer = 2,
    Test = 3,
}

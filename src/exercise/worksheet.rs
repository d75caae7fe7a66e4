//! A file of exercises, compiled, and the cases that each exercise is tried on. Only the specifications of
//! the cases are kept, since their boards may not fit in memory.

use std::rc::Rc;
use std::sync::Arc;

use super::case::CaseCache;
use super::stamp::is_stamped;
use super::suite::TestSuite;
use super::{Brief, Case, CaseSpec, Chapter, ExerciseError, Scoring, brief};
use crate::compile::{CompiledExercise, Located, Mode, Points};
use crate::diagnostic::{Advice, Locate, Problem, Stop};
use crate::engine::{Game, Random};
use crate::eval::{Ending, Globals, Permissions, Scope, Session};
use crate::host::Host;
use crate::limits::{self, Quota};
use crate::source::Source;
use crate::supervision::Supervisor;
use crate::syntax;
use crate::text::stable_hash;
use crate::text::{Bilingual, Locale, Phrase, Series, clip};

/// The author's side of a session. Answers share its board, but never its scope.
pub struct Worksheet {
    /// The session that cases are made and played in.
    pub session: Session,
    pub exercises: Vec<Rc<CompiledExercise>>,
    /// What each of them says.
    pub briefs: Vec<Rc<Brief>>,
    /// In order. Exercises before the first belong to none.
    pub chapters: Vec<Chapter>,
    /// What every random stream is derived from.
    pub seed: i64,
    /// Whether its file has a handout's stamp.
    is_stamped: bool,
    pub(super) scope: Scope,
    /// The author's variables before any setup.
    pub(super) globals: Globals,
    /// A copy of the author's scope for solutions, so that one changes nothing that judges it.
    pub(super) solution_scope: Option<Scope>,
    pub(super) cache: CaseCache,
}

impl Worksheet {
    pub fn new(seed: i64, supervisor: Supervisor) -> Self {
        let scope = Scope::default();
        Self {
            session: Session::new(seed, Quota::AUTHOR, supervisor),
            exercises: Vec::new(),
            briefs: Vec::new(),
            chapters: Vec::new(),
            seed,
            is_stamped: false,
            globals: scope.globals(),
            scope,
            solution_scope: None,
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
        self.chapters = Chapter::all(&compiled.chapters, compiled.exercises.len());
        self.exercises = compiled.exercises.into_iter().map(Rc::new).collect();
        self.globals = self.scope.globals();
        self.is_stamped = is_stamped(self.session.sources());
        Ok(())
    }

    /// Fails for a handout, on which answers would pass that its teacher's own file fails. One to
    /// which secrets have been added has become a teacher's own.
    pub fn require_master(&self) -> Result<(), Problem> {
        let lacks_cases = self.exercises.iter().any(|exercise| exercise.has_withheld_cases);
        let has_secrets = self.exercises.iter().any(|exercise| exercise.has_secrets());
        if lacks_cases || (self.is_stamped && !has_secrets) {
            Err(ExerciseError::Handout.into())
        } else {
            Ok(())
        }
    }

    pub fn titles(&self) -> impl Iterator<Item = &Bilingual<String>> {
        self.briefs.iter().map(|brief| &brief.title)
    }

    /// The index of the exercise with a title, in any letter case, or with a number from 1.
    pub fn find(&self, wanted: &str) -> Result<usize, Problem> {
        let titles: Vec<_> = self.titles().cloned().collect();
        let numbered = || {
            syntax::plain(wanted)
                .parse::<usize>()
                .ok()?
                .checked_sub(1)
                .filter(|&index| index < self.exercises.len())
        };
        brief::position_in_any_case(wanted, &titles).or_else(numbered).ok_or_else(|| {
            let listed = Series::list(titles.clone());
            let listed = Bilingual::of(|language| clip(&listed.say(Locale::for_file(language))));
            ExerciseError::NoSuchExercise { wanted: clip(wanted), titles: listed }
                .advised(brief::nearest(wanted, &titles).map(Advice::spelling))
        })
    }

    /// The index of the exercise that an `answer` block with this title is graded on.
    pub fn answered_by(&self, title: &str) -> Option<usize> {
        brief::position(title, &Vec::from_iter(self.titles().cloned()))
    }

    /// The chapter that opens with the exercise at `index`, if one does.
    pub fn chapter_opened_by(&self, index: usize) -> Option<&Chapter> {
        self.chapters.iter().find(|chapter| chapter.exercises.start == index)
    }

    /// The index of the exercise that [`Self::find`] gives, or else of the first in the chapter of that title.
    pub fn find_start(&self, wanted: &str) -> Result<usize, Problem> {
        // The page shows code in a title without its backticks, and Chinese is typed without spaces.
        let bare = |title: &str| title.replace(['`', ' '], "");
        self.find(wanted).or_else(|problem| {
            let titles = Vec::from_iter(
                self.chapters.iter().map(|chapter| chapter.title.map(|own| bare(own))),
            );
            let chapter = brief::position_in_any_case(&bare(wanted), &titles).ok_or(problem)?;
            Ok(self.chapters[chapter].exercises.start)
        })
    }

    /// Hands the session back to the author's code.
    pub(super) fn as_author(&mut self, globals: &Globals) {
        self.scope.restore(globals);
        self.session.run_as(Permissions::Script, Quota::AUTHOR);
    }

    /// The stream of one party to one case. Released seeds depend on this, so it must not change.
    pub(super) fn stream(
        &self,
        exercise: &CompiledExercise,
        case: usize,
        owner: StreamOwner,
    ) -> Random {
        let title = stable_hash(&exercise.title.text);
        Random::keyed([self.seed as u64, title, case as u64, owner as u64])
    }

    /// The test suites that `selection` picks.
    pub fn suites(
        &mut self,
        selection: Selection,
        host: &mut dyn Host,
    ) -> Result<Vec<TestSuite>, Stop> {
        let only = selection.exercise.map(|wanted| self.find(wanted)).transpose()?;
        let mut suites = match only {
            Some(index) => vec![self.tested_suite(index, host)?],
            None => self.all_suites(host)?,
        };
        let most = suites.iter().map(|suite| suite.cases.len()).max().unwrap_or(0);
        for suite in &mut suites {
            suite.cases.retain(|case| selection.case.is_none_or(|number| case.number == number));
            for case in &mut suite.cases {
                case.steps = selection.steps.unwrap_or(case.steps);
            }
        }
        suites.retain(|suite| !suite.cases.is_empty());
        match selection.case {
            Some(wanted) if suites.is_empty() => {
                Err(Problem::new(ExerciseError::NoSuchCase { wanted, most }).into())
            }
            _ => Ok(suites),
        }
    }

    /// A handout's leave out any exercise that cannot be tried without its hidden parts, unless all are such.
    fn all_suites(&mut self, host: &mut dyn Host) -> Result<Vec<TestSuite>, Stop> {
        let is_handout = self.require_master().is_err();
        let mut suites = Vec::new();
        let mut first_lack = None;
        for index in 0..self.exercises.len() {
            match self.tested_suite(index, host) {
                Ok(suite) => suites.push(suite),
                Err(lack @ Stop::Failed(_)) if is_handout => first_lack = first_lack.or(Some(lack)),
                Err(stop) => return Err(stop),
            }
        }
        first_lack.filter(|_| suites.is_empty()).map_or(Ok(suites), Err)
    }

    fn tested_suite(&mut self, index: usize, host: &mut dyn Host) -> Result<TestSuite, Stop> {
        let suite = self.suite(index, host)?;
        self.require_tested(&suite)?;
        Ok(suite)
    }

    pub(super) fn require_tested(&self, suite: &TestSuite) -> Result<(), Problem> {
        let title = self.exercises[suite.index].title.span;
        if suite.is_untested { Err(ExerciseError::Untested.at(title)) } else { Ok(()) }
    }

    /// The test suite of the exercise at `index`. Without a `par`, the solution gives it.
    pub fn suite(&mut self, index: usize, host: &mut dyn Host) -> Result<TestSuite, Stop> {
        let mut suite = self.stated_suite(index, host)?;
        if self.exercises[index].solution.is_some() {
            for spec in suite.cases.iter_mut().filter(|spec| spec.par.is_none()) {
                let case = self.case(index, spec, host)?;
                spec.par = self.solve(&case)?;
            }
        }
        Ok(suite)
    }

    /// Makes every case once. A par that the solution decides is not filled in.
    pub(super) fn stated_suite(
        &mut self,
        index: usize,
        host: &mut dyn Host,
    ) -> Result<TestSuite, Stop> {
        let exercise = Rc::clone(&self.exercises[index]);
        let mut suite = TestSuite {
            index,
            title: self.briefs[index].title.clone(),
            task: self.briefs[index].task.clone(),
            asked: exercise.asked.clone(),
            cases: Vec::new(),
            scoring: self.scoring(&exercise, host)?,
            is_untested: false,
        };
        for (setup, field) in exercise.setups.iter().enumerate() {
            let times = self.number_before_setup(&exercise, field.times, 1, host)?.unwrap_or(1);
            if times > (limits::CASES - suite.cases.len()) as u64 {
                return Err(ExerciseError::TooManyCases.at(field.body.span).into());
            }
            for _ in 0..times {
                let case = self.cached_case(index, setup, suite.cases.len() + 1, host)?;
                suite.is_untested |= exercise.tests.is_empty() && !case.has_goal();
                suite.cases.push(case.spec);
            }
        }
        Ok(suite)
    }

    fn scoring(
        &mut self,
        exercise: &CompiledExercise,
        host: &mut dyn Host,
    ) -> Result<Scoring, Stop> {
        let mut points =
            |field| Ok(self.number_before_setup(exercise, field, 0, host)?.unwrap_or(1));
        match &exercise.points {
            &Points::Whole(field) => points(field).map(Scoring::Whole),
            &Points::PerCase(field) => points(Some(field)).map(Scoring::PerCase),
            Points::Subtasks(fields) => {
                let all = fields.iter().map(|&field| points(Some(field)));
                let mut setups = all.collect::<Result<Vec<_>, _>>()?;
                let hidden = setups.split_off(exercise.setups.len());
                Ok(Scoring::Subtasks { setups, hidden })
            }
        }
    }

    /// The value of a numeric field that is the same for every case.
    fn number_before_setup(
        &mut self,
        exercise: &CompiledExercise,
        field: Option<Located>,
        least: u64,
        host: &mut dyn Host,
    ) -> Result<Option<u64>, Stop> {
        self.start_afresh();
        self.session.set_random(self.stream(exercise, 0, StreamOwner::Setup));
        self.number(field, least, host)
    }

    /// The case of the exercise at `index` that has this specification. Making it may replace the board.
    pub fn case(
        &mut self,
        index: usize,
        spec: &CaseSpec,
        host: &mut dyn Host,
    ) -> Result<Rc<Case>, Stop> {
        self.cached_case(index, spec.setup, spec.number, host)
    }

    fn cached_case(
        &mut self,
        index: usize,
        setup: usize,
        number: usize,
        host: &mut dyn Host,
    ) -> Result<Rc<Case>, Stop> {
        if let Some(case) = self.cache.cases.get(&(index, number)) {
            return Ok(Rc::clone(case));
        }
        self.cache.drop_extra();
        let case = Rc::new(self.make_case(index, setup, number, host)?);
        let bytes =
            case.game().map_or(0, Game::bytes) + case.globals.bytes() + self.session.value_bytes();
        self.cache.keep((index, number), Rc::clone(&case), bytes);
        Ok(case)
    }
}

/// Who draws from a stream.
#[derive(Clone, Copy)]
pub(super) enum StreamOwner {
    Setup = 1,
    Answer = 2,
    Test = 3,
}

/// What to grade, where that is not everything as the author stated it.
#[derive(Clone, Copy, Debug)]
pub struct Selection<'a> {
    /// Only the exercise with this title or number.
    pub exercise: Option<&'a str>,
    /// Only the case with this number.
    pub case: Option<usize>,
    /// The work allowed in each case.
    pub steps: Option<u64>,
}

impl Selection<'_> {
    /// Everything, as the author stated it.
    pub const ALL: Self = Self { exercise: None, case: None, steps: None };

    /// Fails for a single case, which wrong answers may pass.
    pub fn require_every_case(&self) -> Result<(), Problem> {
        self.case.map_or(Ok(()), |_| Err(ExerciseError::OneCase.into()))
    }
}

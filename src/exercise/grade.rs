//! Grades one answer file.

use std::rc::Rc;

use super::attempt::Recorder;
use super::{Case, Sheet, answer};
use crate::diagnostic::{Problem, Report};
use crate::eval::{CompiledExercise, Echo, Host, Permissions, Scope, Stop};
use crate::screen::Screen;
use crate::source::{Source, SourceId};
use crate::syntax::parse;
use crate::syntax::tree::Block;

/// Mistakes read past in an answer file, so that a sound block after them still counts.
const MOST_MISTAKES: usize = 1_000;

/// An exercise with the cases to try it on.
pub struct Lesson {
    /// The exercise.
    pub exercise: Rc<CompiledExercise>,
    /// Its cases, each with its par.
    pub cases: Vec<Case>,
}

/// How one answer file did.
pub struct Marks {
    /// A grade for each lesson.
    pub grades: Vec<Grade>,
    /// In a file that passes, the mistakes that no exercise met.
    pub overlooked: Vec<Report>,
}

/// How one answer did on one exercise.
#[derive(Debug)]
pub struct Grade {
    /// The exercise's title.
    pub title: String,
    /// The cases tried.
    pub cases: usize,
    /// The cases passed.
    pub cases_passed: usize,
    /// The moves in the cases passed.
    pub moves: usize,
    /// The par of the cases passed, if the exercise has one.
    pub par: Option<usize>,
    /// Whether every case was passed within its par.
    pub star: bool,
    /// The first case that was passed over its par, and its moves.
    pub over_par: Option<(usize, usize)>,
    /// The first failure.
    pub failure: Option<Failure>,
}

/// Why a case was not passed.
#[derive(Debug)]
pub struct Failure {
    /// The case's number.
    pub case: usize,
    /// The cause.
    pub report: Report,
    /// Any more mistakes in the answer's text.
    pub others: Vec<Report>,
    /// What the answer printed in that case.
    pub printed: String,
}

impl Grade {
    fn new(lesson: &Lesson) -> Self {
        let par = lesson.cases.first().and_then(|case| case.par).map(|_| 0);
        let (title, cases) = (lesson.exercise.title.text.to_string(), lesson.cases.len());
        Self {
            title,
            cases,
            cases_passed: 0,
            moves: 0,
            par,
            star: par.is_some(),
            over_par: None,
            failure: None,
        }
    }

    /// The grade of an answer that could not be run at all.
    pub fn unrun(lesson: &Lesson, reports: Vec<Report>) -> Self {
        let mut grade = Self::new(lesson);
        grade.fail(lesson.cases.first().map_or(1, |case| case.number), reports, String::new());
        grade
    }

    fn pass(&mut self, case: &Case, moves: usize) {
        self.cases_passed += 1;
        self.moves += moves;
        self.par = self.par.zip(case.par).map(|(sum, par)| sum.saturating_add(par));
        if case.par.is_some_and(|par| moves > par) {
            self.star = false;
            self.over_par.get_or_insert((case.number, moves));
        }
    }

    fn fail(&mut self, case: usize, reports: Vec<Report>, printed: String) {
        let mut reports = reports.into_iter();
        self.star = false;
        if self.failure.is_none() {
            self.failure = reports.next().map(|report| Failure {
                case,
                report,
                others: reports.collect(),
                printed,
            });
        }
    }
}

impl Sheet {
    /// Makes the cases of the exercise at `index`. Without a `par`, the solution gives it.
    pub fn lesson(&mut self, index: usize, host: &mut dyn Host) -> Result<Lesson, Stop> {
        let exercise = Rc::clone(&self.exercises[index]);
        let mut cases = self.cases(&exercise, host)?;
        for case in cases.iter_mut().filter(|case| case.par.is_none()) {
            case.par = self.solve(case, host.error_screen())?;
        }
        Ok(Lesson { exercise, cases })
    }

    /// A grade for each lesson, or none if the user interrupts.
    pub fn grade(&mut self, lessons: &[Lesson], answer: Source, screen: Screen) -> Option<Marks> {
        let source = self.session.sources.add(answer);
        let file = parse(&self.session.sources, source, MOST_MISTAKES);
        let exercises = self.exercises.clone();
        let titles: Vec<&str> = exercises.iter().map(|exercise| &*exercise.title.text).collect();
        let grade = |lesson: &Lesson| {
            let script = file.as_ref().map_err(Clone::clone).and_then(|file| {
                answer::select(file, &lesson.exercise.title.text, &titles)
                    .map_err(|problem| vec![problem])
            });
            match script
                .map_err(Stop::Failed)
                .and_then(|script| self.run_cases(lesson, script, source, screen))
            {
                Err(Stop::Failed(problems)) => {
                    Some(Grade::unrun(lesson, self.reports(problems, source)))
                }
                outcome => outcome.ok(),
            }
        };
        let grades: Vec<Grade> = lessons.iter().map(grade).collect::<Option<_>>()?;
        let has_passed = grades.iter().all(|grade| grade.failure.is_none());
        let overlooked =
            file.as_ref().ok().filter(|_| has_passed).map(|file| answer::overlooked(file, &titles));
        Some(Marks { grades, overlooked: self.reports(overlooked.unwrap_or_default(), source) })
    }

    /// Fails only if the script does not compile, or on an interrupt.
    fn run_cases(
        &mut self,
        lesson: &Lesson,
        script: Block,
        source: SourceId,
        screen: Screen,
    ) -> Result<Grade, Stop> {
        let (scope, mut grade) = (Scope::default(), Grade::new(lesson));
        lesson.cases.iter().take(1).for_each(|case| case.give(&scope));
        self.session.permissions = Permissions::Answer;
        let code = self
            .session
            .with(&mut Recorder::new(screen))
            .compile(&scope, script, Echo::Off)?
            .top_level;
        let fresh = scope.globals();
        for case in &lesson.cases {
            scope.restore(&fresh);
            case.give(&scope);
            let mut recorder = Recorder::new(screen);
            match self.attempt(case, Permissions::Answer, &mut recorder, |evaluator| {
                evaluator.call(&scope, code, Vec::new())
            }) {
                Ok(moves) => grade.pass(case, moves),
                Err(Stop::Failed(problems)) => {
                    let is_past_limit =
                        problems.iter().any(|problem| problem.code().starts_with("piles::limit::"));
                    grade.fail(case.number, self.reports(problems, source), recorder.printed);
                    if is_past_limit {
                        break;
                    }
                }
                Err(stop) => return Err(stop),
            }
        }
        Ok(grade)
    }

    /// The reports of an answer's problems, which never point into the author's file.
    fn reports(&self, problems: Vec<Problem>, answer: SourceId) -> Vec<Report> {
        let is_own = |problem: &Problem| problem.span().is_some_and(|span| span.source == answer);
        let shown = problems.into_iter().take(crate::limits::REPORTED_MISTAKES);
        shown
            .map(|problem| {
                self.session.report(if is_own(&problem) { problem } else { problem.unplaced() })
            })
            .collect()
    }
}

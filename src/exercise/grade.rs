//! Grades one answer file.

use std::sync::Arc;

use super::answer::AnswerFile;
use super::{ExerciseError, Grade, Lesson, Marks, Sheet};
use crate::cause::Area;
use crate::compile::Mode;
use crate::diagnostic::{Problem, Report, Stop};
use crate::eval::{Permissions, Scope, Session};
use crate::host::{Host, Nowhere};
use crate::limits::{self, Allowance};
use crate::source::{Source, SourceId};
use crate::syntax::parse;
use crate::syntax::tree::Block;

/// Mistakes read past in an answer file, so that a sound block after them still counts.
const MOST_MISTAKES: usize = 1_000;

/// A program to grade.
#[derive(Clone, Debug)]
pub struct Submission {
    /// Its text.
    pub source: Arc<Source>,
    /// An answer's, but for what was typed at a prompt, which may also undo.
    pub permissions: Permissions,
}

impl From<Source> for Submission {
    fn from(source: Source) -> Self {
        Self { source: Arc::new(source), permissions: Permissions::Answer }
    }
}

/// A submission that has been read.
#[derive(Clone, Copy)]
struct Entrant<'a> {
    file: &'a AnswerFile<'a>,
    source: SourceId,
    permissions: Permissions,
}

impl Sheet {
    /// A grade for each lesson. `host` serves the author's setups; the answer gets none.
    pub fn grade(
        &mut self,
        lessons: &[Lesson],
        answer: &Submission,
        host: &mut dyn Host,
    ) -> Result<Marks, Stop> {
        let source = self.session.add_source(Arc::clone(&answer.source));
        let titles: Vec<_> = self.titles().cloned().collect();
        let marks = match self.parse_answers(source) {
            Ok(statements) => {
                let file = &AnswerFile::new(&statements, &answer.source.text, &titles);
                self.grade_file(
                    lessons,
                    Entrant { file, source, permissions: answer.permissions },
                    host,
                )
            }
            Err(Stop::Failed(problems)) => {
                Ok(Marks::unread(lessons, &self.reports(problems, source)))
            }
            Err(stop) => Err(stop),
        };
        self.session.release_source(source);
        marks
    }

    /// What `compile` makes of the part of `source` that answers the exercise at `index`.
    pub fn compile_answer<Code>(
        &mut self,
        index: usize,
        source: SourceId,
        mut compile: impl FnMut(&mut Session, Block) -> Result<Code, Stop>,
    ) -> Result<Code, Stop> {
        self.with_answers(source, |session, file| compile(session, file.program(index)?))
    }

    /// The same for a prompt, which has a use for the other `def`s too, even in a file that does
    /// not answer this exercise. They are left out if they do not compile here.
    pub fn compile_for_prompt<Code>(
        &mut self,
        index: usize,
        source: SourceId,
        mut compile: impl FnMut(&mut Session, Block) -> Result<Code, Stop>,
    ) -> Result<Code, Stop> {
        self.with_answers(source, |session, file| match file.program(index) {
            Ok(script) => compile(session, file.with_every_definition(&script))
                .or_else(|_| compile(session, script)),
            Err(problem) => match (problem.cause(), file.library()) {
                (Some(ExerciseError::MissingAnswer { .. }), Some(library)) => {
                    compile(session, library)
                }
                _ => Err(problem.into()),
            },
        })
    }

    fn with_answers<Output>(
        &mut self,
        source: SourceId,
        mut work: impl FnMut(&mut Session, &AnswerFile) -> Result<Output, Stop>,
    ) -> Result<Output, Stop> {
        let statements = self.parse_answers(source)?;
        let titles: Vec<_> = self.titles().cloned().collect();
        let written = Arc::clone(self.session.sources().get(source));
        let file = AnswerFile::new(&statements, &written.text, &titles);
        file.attempt(|file| work(&mut self.session, file))
    }

    fn parse_answers(&self, source: SourceId) -> Result<Block, Stop> {
        parse(self.session.sources(), source, MOST_MISTAKES, &self.session.supervisor().interrupt)
    }

    fn grade_file(
        &mut self,
        lessons: &[Lesson],
        candidate: Entrant,
        host: &mut dyn Host,
    ) -> Result<Marks, Stop> {
        let Entrant { file, source, .. } = candidate;
        let mut grades = Vec::new();
        for lesson in lessons {
            let outcome =
                file.attempt(|file| self.run_cases(lesson, Entrant { file, ..candidate }, host));
            grades.push(match outcome {
                Err(Stop::Failed(problems)) => Grade::unrun(lesson, self.reports(problems, source)),
                outcome => outcome?,
            });
        }
        let has_passed = grades.iter().all(|grade| grade.failure.is_none());
        let overlooked = if has_passed { file.overlooked() } else { Vec::new() };
        Ok(Marks { grades, overlooked: self.reports(overlooked, source) })
    }

    /// Fails only if the answer is missing or does not compile, or on an interrupt.
    fn run_cases(
        &mut self,
        lesson: &Lesson,
        Entrant { file, source, permissions }: Entrant,
        host: &mut dyn Host,
    ) -> Result<Grade, Stop> {
        let script = file.select(lesson.index)?;
        let scope = Scope::default();
        for (name, _) in &self.exercises[lesson.index].given {
            scope.set(&name.text, Default::default());
        }
        self.session.hand_to(permissions, Allowance::ANSWER);
        let code = self.session.with(&mut Nowhere).compile(&scope, script, Mode::Script)?.top_level;
        let fresh = scope.globals();
        let mut grade = Grade::new(lesson);
        for terms in &lesson.cases {
            scope.restore(&fresh);
            let case = self.case(lesson.index, terms, host)?;
            case.give(&scope);
            self.begin(&case, permissions, terms.allowance());
            let mut recorder = self.recorder();
            match self.attempt(&case, &mut recorder, |evaluator| evaluator.call(&scope, code)) {
                Ok(moves) => grade.pass(terms, moves),
                Err(Stop::Failed(problems)) => {
                    let is_past_limit =
                        problems.iter().any(|problem| problem.code().area == Area::Limit);
                    let reports = self.reports(problems, source);
                    grade.fail(terms.number, reports, recorder.printed, self.session.moves());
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
        let shown = problems.into_iter().take(limits::REPORTED_MISTAKES);
        shown.map(|problem| self.session.report(problem.within(answer))).collect()
    }
}

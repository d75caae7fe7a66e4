//! Grades one answer file.

use std::sync::Arc;

use super::answer::{AnswerFile, Target};
use super::candidate::AskedNames;
use super::{
    Candidate, CodeListing, ExerciseError, Grade, Marks, TestSuite, Worksheet, fingerprint,
};
use crate::compile::Mode;
use crate::diagnostic::{Problem, Report, Stop};
use crate::eval::{Permissions, Scope, Session};
use crate::host::{Host, NullHost};
use crate::limits;
use crate::source::{Source, SourceId};
use crate::syntax::tree::{Block, Statement};
use crate::syntax::{encoding_warning, parse};

/// Mistakes read past in an answer file, so that a sound block after them still counts.
const MOST_MISTAKES: usize = 1_000;

/// A program to grade.
#[derive(Clone, Debug)]
pub struct Submission {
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
struct ParsedSubmission<'a> {
    file: &'a AnswerFile<'a>,
    source: SourceId,
    permissions: Permissions,
}

impl TestSuite {
    fn target(&self) -> Target<'_> {
        let reads_output = self.cases.iter().any(|spec| spec.reads_output);
        Target { index: self.index, asked: &self.asked, reads_output }
    }
}

impl Worksheet {
    /// A grade for each test suite. `host` serves the author's setups; the answer gets none.
    pub fn grade(
        &mut self,
        suites: &[TestSuite],
        answer: &Submission,
        host: &mut dyn Host,
    ) -> Result<Marks, Stop> {
        let source = self.session.add_source(Arc::clone(&answer.source));
        let permissions = answer.permissions;
        let graded = self.with_answer_file(source, |sheet, file| {
            sheet.grade_file(suites, ParsedSubmission { file, source, permissions }, host)
        });
        let marks = graded.unwrap_or_else(|stop| match stop {
            Stop::Failed(problems) => Ok(Marks::unread(suites, &self.reports(problems, source))),
            stop => Err(stop),
        });
        // The report of a puzzle's fault quotes the line of the answer that met it.
        if marks.is_ok() {
            self.session.release_source(source);
        }
        marks
    }

    /// The part of `source` that answers the exercise at `index`, compiled in `scope` to be debugged.
    /// Its trial calls can be debugged too, and are then undone.
    pub fn compile_to_debug(
        &mut self,
        index: usize,
        source: SourceId,
        scope: &Scope,
    ) -> Result<Candidate, Stop> {
        self.with_answers(index, source, |session, file, target| {
            let mut compile = |script| {
                Candidate::compile(
                    script,
                    target.asked,
                    scope,
                    Mode::Debug,
                    &mut session.with(&mut NullHost),
                )
            };
            let script = file.program(target)?;
            let graded = file.graded_part(&script, target);
            let statements = size(&file.own_part(graded.as_ref().unwrap_or(&script), target));
            let whole = compile(script)?;
            Ok(Candidate {
                statements,
                graded: graded.map(compile).transpose()?.map(|graded| graded.routine),
                ..whole
            })
        })
    }

    /// What `compile` makes of that part for a prompt, which has a use for the other `def`s too, even
    /// in a file that does not answer this exercise. They are left out if they do not compile here.
    pub fn compile_for_prompt<Code>(
        &mut self,
        index: usize,
        source: SourceId,
        mut compile: impl FnMut(&mut Session, Block) -> Result<Code, Stop>,
    ) -> Result<Code, Stop> {
        self.with_answers(index, source, |session, file, target| match file.program(target) {
            Ok(script) => compile(session, file.with_every_definition(&script))
                .or_else(|_| compile(session, script)),
            Err(problem) => match file.library() {
                Some(library) if problem.cause().is_some_and(ExerciseError::is_absence) => {
                    compile(session, library)
                }
                _ => Err(problem.into()),
            },
        })
    }

    fn with_answers<Output>(
        &mut self,
        index: usize,
        source: SourceId,
        mut work: impl FnMut(&mut Session, &AnswerFile, Target) -> Result<Output, Stop>,
    ) -> Result<Output, Stop> {
        self.with_answer_file(source, |sheet, file| {
            let exercise = &sheet.exercises[index];
            let target =
                Target { index, asked: &exercise.asked, reads_output: exercise.reads_output };
            file.attempt(|file| work(&mut sheet.session, file, target))
        })?
    }

    /// Parses `source` as a file of answers for `work`. Fails if it cannot be read to its end.
    fn with_answer_file<Output>(
        &mut self,
        source: SourceId,
        work: impl FnOnce(&mut Self, &AnswerFile) -> Output,
    ) -> Result<Output, Stop> {
        let interrupt = &self.session.supervisor().interrupt;
        let statements = parse(self.session.sources(), source, MOST_MISTAKES, interrupt)?;
        let titles: Vec<_> = self.titles().cloned().collect();
        let asked = self.exercises.iter().flat_map(|exercise| &exercise.asked);
        let asked_names: AskedNames = asked.map(|asked| asked.name.text.clone()).collect();
        let written = Arc::clone(self.session.sources().get(source));
        Ok(work(self, &AnswerFile::new(&statements, &written.text, &titles, &asked_names)))
    }

    fn grade_file(
        &mut self,
        suites: &[TestSuite],
        submission: ParsedSubmission,
        host: &mut dyn Host,
    ) -> Result<Marks, Stop> {
        let ParsedSubmission { file, source, .. } = submission;
        let grades = suites.iter().map(|suite| self.grade_answer(suite, submission, host));
        let mut grades = grades.collect::<Result<Vec<_>, _>>()?;
        let mut overlooked = Vec::new();
        if grades.iter().all(Grade::has_passed) {
            overlooked = self.reports(file.overlooked(), source);
            let warned = grades.iter().find(|grade| !grade.warnings.is_empty());
            overlooked.extend(warned.into_iter().flat_map(|grade| grade.warnings.clone()));
        }
        let mut obstacles = self.reports(file.wrong_titles(), source);
        if obstacles.is_empty() && !grades.iter().any(Grade::is_answered) {
            obstacles = self.reports(file.overlooked().into_iter().take(1), source);
        }
        if !grades.iter().all(Grade::has_passed) {
            let misread = self.reports(encoding_warning(self.session.sources(), source), source);
            let failures = grades.iter_mut().filter_map(|grade| grade.failure.as_mut());
            failures.for_each(|failure| failure.others.extend(misread.clone()));
            obstacles.extend(misread);
        }
        Ok(Marks { grades, overlooked, obstacles })
    }

    fn grade_answer(
        &mut self,
        suite: &TestSuite,
        submission: ParsedSubmission,
        host: &mut dyn Host,
    ) -> Result<Grade, Stop> {
        let target = suite.target();
        let written = Arc::clone(self.session.sources().get(submission.source));
        let mut listing = CodeListing::whole(&written);
        let outcome = submission.file.attempt(|file| {
            let script = file.select(target)?;
            listing = CodeListing::of(&written, &script);
            let script = file.graded_part(&script, target).unwrap_or(script);
            self.grade_script(suite, script, ParsedSubmission { file, ..submission }, host)
        });
        let grade = match outcome {
            Err(stop) if stop.is_puzzle_fault() => return Err(stop),
            Err(Stop::Failed(problems)) => {
                Grade::unrun(suite, self.reports(problems, submission.source))
            }
            outcome => outcome?,
        };
        Ok(Grade { intent: submission.file.intent(target), listing: Some(listing), ..grade })
    }

    /// Fails if `script`, which is the graded part of the submission's file, cannot be run.
    fn grade_script(
        &mut self,
        suite: &TestSuite,
        script: Block,
        ParsedSubmission { file, source, permissions }: ParsedSubmission,
        host: &mut dyn Host,
    ) -> Result<Grade, Stop> {
        let target = suite.target();
        let own = file.own_part(&script, target);
        let solution = self.exercises[suite.index].solution.as_ref();
        let solution = solution.map_or(&[][..], |solution| &solution.code);
        let fingerprint = fingerprint::of(&own, solution, &suite.asked, self.session.sources());
        let only_moves = own.iter().all(|statement| statement.is_plain_move());
        let statements = size(&own);
        let answer = self.compile_answer(suite.index, script, statements, source, permissions)?;
        let mut grade = self.run_cases(suite, &answer, host)?;
        if let Some(failure) = &mut grade.failure {
            failure.others.extend(self.reports(file.skipped_change(target), source));
        }
        // A puzzle may have just one shortest way.
        let may_be_shortest = only_moves && grade.has_passed() && grade.over_par.is_none();
        Ok(Grade { fingerprint: fingerprint.filter(|_| !may_be_shortest), ..grade })
    }

    /// The reports of an answer's problems, which never point into the author's file.
    pub(super) fn reports(
        &self,
        problems: impl IntoIterator<Item = Problem>,
        answer: SourceId,
    ) -> Vec<Report> {
        let shown = problems.into_iter().take(limits::REPORTED_MISTAKES);
        shown.map(|problem| self.session.report(problem.within(answer))).collect()
    }
}

fn size(statements: &[&Statement]) -> usize {
    statements.iter().copied().map(Statement::size).sum()
}

//! Runs a compiled answer on each case of an exercise, and notes why it fails.

use std::ops::ControlFlow;

use super::attempt::Recorder;
use super::scoring::Subtask;
use super::{Case, CaseResult, CaseTerms, Contender, Disclosure, Failure, Grade, Lesson, Sheet};
use crate::compile::Mode;
use crate::diagnostic::{Problem, Report, Stop};
use crate::eval::{Globals, Permissions, Scope};
use crate::host::{Host, Nowhere};
use crate::limits::Allowance;
use crate::source::SourceId;
use crate::syntax::tree::Block;

/// An answer to one exercise, ready for its cases.
pub(super) struct CompiledAnswer {
    contender: Contender,
    /// Its variables before any case.
    globals: Globals,
    source: SourceId,
    permissions: Permissions,
}

/// Which of a case's tests are run.
#[derive(Clone, Copy, PartialEq)]
enum TestChoice {
    All,
    Public,
}

impl Sheet {
    /// Fails if `script`, which is from `source`, does not compile or lacks what is asked for.
    pub(super) fn compile_answer(
        &mut self,
        index: usize,
        script: Block,
        statements: usize,
        source: SourceId,
        permissions: Permissions,
    ) -> Result<CompiledAnswer, Stop> {
        let exercise = &self.exercises[index];
        let scope = Scope::default();
        for (name, _) in &exercise.given {
            scope.set(&name.text, Default::default());
        }
        self.session.hand_to(permissions, Allowance::ANSWER);
        let host = &mut Nowhere;
        let evaluator = &mut self.session.with(host);
        let contender =
            Contender::compile(script, &exercise.asked, &scope, Mode::Script, evaluator)?;
        let contender = Contender { statements, ..contender };
        Ok(CompiledAnswer { contender, globals: scope.globals(), source, permissions })
    }

    /// The cases of a subtask after one that reaches a limit are not run.
    pub(super) fn run_cases(
        &mut self,
        lesson: &Lesson,
        answer: &CompiledAnswer,
        host: &mut dyn Host,
    ) -> Result<Grade, Stop> {
        let mut grade = Grade::new(lesson);
        let mut past_limit = 0;
        for Subtask { cases, points } in lesson.subtasks() {
            let (tried, passed) = (grade.results.len(), grade.cases_passed);
            for terms in cases {
                let case = self.case(lesson.index, terms, host)?;
                if self.grade_case(&case, terms, answer, &mut grade)?.is_break() {
                    past_limit += 1;
                    break;
                }
            }
            grade.results.resize(tried + cases.len(), CaseResult::Untried);
            if grade.cases_passed == passed + cases.len() {
                grade.points = grade.points.saturating_add(points);
            }
            if past_limit == lesson.scoring.most_past_limit() {
                break;
            }
        }
        grade.results.resize(lesson.cases.len(), CaseResult::Untried);
        Ok(grade)
    }

    /// Adds a case to a grade, and breaks if the answer reaches a limit there.
    fn grade_case(
        &mut self,
        case: &Case,
        terms: &CaseTerms,
        answer: &CompiledAnswer,
        grade: &mut Grade,
    ) -> Result<ControlFlow<()>, Stop> {
        let (outcome, recorder) = self.run_case(case, terms, answer, TestChoice::All);
        let Err(Stop::Failed(problems)) = outcome else {
            grade.pass(terms, outcome?, recorder.warnings);
            return Ok(ControlFlow::Continue(()));
        };
        if grade.has_passed() {
            grade.failure = self.first_failure(case, terms, answer, &problems, recorder)?;
        }
        grade.results.push(CaseResult::Failed);
        let is_past_limit = problems.iter().any(Problem::is_past_limit);
        Ok(if is_past_limit { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    }

    fn run_case(
        &mut self,
        case: &Case,
        terms: &CaseTerms,
        CompiledAnswer { contender, globals, source, permissions }: &CompiledAnswer,
        tests: TestChoice,
    ) -> (Result<usize, Stop>, Recorder) {
        contender.scope.restore(globals);
        case.give(&contender.scope);
        self.begin(case, *permissions, terms.allowance());
        let mut examination = self.examination(case, contender);
        examination.tests.retain(|test| tests == TestChoice::All || !test.is_hidden);
        let warnings = self.reports(contender.passed_over.first().cloned(), *source);
        let mut recorder = Recorder { warnings, ..Recorder::default() };
        let is_short = terms.require_short(contender).map_err(Stop::from);
        (is_short.and_then(|()| self.attempt(contender, examination, &mut recorder)), recorder)
    }

    /// The failure of the attempt that has just ended, with what its student may see of it.
    fn first_failure(
        &mut self,
        case: &Case,
        terms: &CaseTerms,
        answer: &CompiledAnswer,
        problems: &[Problem],
        recorder: Recorder,
    ) -> Result<Option<Failure>, Stop> {
        let has_met_hidden_test = recorder.has_met_hidden_test;
        let failure = self.failure(case, self.reports(problems.to_vec(), answer.source), recorder);
        let disclosure = if case.exercise.setups[terms.setup].is_hidden {
            Disclosure::HiddenCase
        } else if has_met_hidden_test {
            let public = self.public_failure(case, terms, answer)?;
            public.map_or(Disclosure::HiddenTest, |public| Disclosure::Public(Box::new(public)))
        } else {
            Disclosure::Whole
        };
        Ok(failure.map(|failure| Failure { disclosure, ..failure }))
    }

    /// How a case fails without its hidden tests, if it does.
    fn public_failure(
        &mut self,
        case: &Case,
        terms: &CaseTerms,
        answer: &CompiledAnswer,
    ) -> Result<Option<Failure>, Stop> {
        // With no test to call them, procedures would fail for making no move.
        if case.exercise.asks() && case.exercise.tests.iter().all(|test| test.is_hidden) {
            return Ok(None);
        }
        match self.run_case(case, terms, answer, TestChoice::Public) {
            (Err(Stop::Failed(problems)), recorder) => {
                Ok(self.failure(case, self.reports(problems, answer.source), recorder))
            }
            (outcome, _) => outcome.map(|_| None),
        }
    }

    fn failure(
        &self,
        case: &Case,
        mut reports: Vec<Report>,
        recorder: Recorder,
    ) -> Option<Failure> {
        // A top-level statement often meets the very mistake that the test does.
        let mut warnings = recorder.warnings;
        warnings.retain(|warning| reports.iter().all(|report| report.span() != warning.span()));
        reports.extend(warnings);
        let given = case.given.iter().map(|(name, value)| (name.to_string(), value.preview()));
        Some(Failure {
            output: recorder.output,
            call: recorder.last_call,
            given: given.collect(),
            game: self.session.table().map(|table| table.game.clone()),
            ..Failure::new(case.terms.number, reports)?
        })
    }
}

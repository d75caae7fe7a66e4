//! Runs a compiled answer on each case of an exercise, and notes why it fails.

use super::attempt::Recorder;
use super::{Case, CaseTerms, Contender, Disclosure, Failure, Grade, Lesson, Sheet};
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
        Ok(CompiledAnswer { contender, globals: scope.globals(), source, permissions })
    }

    /// The cases after one that reaches a limit are not run.
    pub(super) fn run_cases(
        &mut self,
        lesson: &Lesson,
        answer: &CompiledAnswer,
        host: &mut dyn Host,
    ) -> Result<Grade, Stop> {
        let mut grade = Grade::new(lesson);
        for terms in &lesson.cases {
            answer.contender.scope.restore(&answer.globals);
            let case = self.case(lesson.index, terms, host)?;
            let problems = match self.run_case(&case, terms, answer, TestChoice::All) {
                (Ok(moves), recorder) => {
                    grade.pass(terms, moves, recorder.warnings);
                    continue;
                }
                (Err(Stop::Failed(problems)), recorder) => {
                    if grade.has_passed() {
                        grade.failure =
                            self.first_failure(&case, terms, answer, &problems, recorder)?;
                    }
                    problems
                }
                (Err(stop), _) => return Err(stop),
            };
            grade.outcomes.push(None);
            if problems.iter().any(Problem::is_past_limit) {
                break;
            }
        }
        Ok(grade)
    }

    fn run_case(
        &mut self,
        case: &Case,
        terms: &CaseTerms,
        CompiledAnswer { contender, source, permissions, .. }: &CompiledAnswer,
        tests: TestChoice,
    ) -> (Result<usize, Stop>, Recorder) {
        case.give(&contender.scope);
        self.begin(case, *permissions, terms.allowance());
        let mut examination = self.examination(case, contender);
        examination.tests.retain(|test| tests == TestChoice::All || !test.is_hidden);
        let mut recorder = self.recorder();
        recorder.warnings = self.reports(contender.passed_over.first().cloned(), *source);
        (self.attempt(contender, examination, &mut recorder), recorder)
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
        answer.contender.scope.restore(&answer.globals);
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
            printed: recorder.printed,
            given: given.collect(),
            game: self.session.table().map(|table| table.game.clone()),
            ..Failure::new(case.terms.number, reports)?
        })
    }
}

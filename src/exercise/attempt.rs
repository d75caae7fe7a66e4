//! Runs an answer or a solution on an exercise's cases, and notes why it fails.

use std::io;
use std::ops::ControlFlow;

use super::error::CaseText;
use super::suite::Subtask;
use super::worksheet::StreamOwner;
use super::{
    Candidate, Case, CaseResult, CaseSpec, ExerciseError, Failure, Grade, Output, TestSuite,
    Visibility, Worksheet,
};
use crate::compile::Mode;
use crate::diagnostic::{Picture, Problem, Report, Stop};
use crate::eval::{
    ActionError, Evaluator, Explanation, GameState, Globals, Permissions, RunError, Scope, Session,
    TestError, TestPlan, TestRun,
};
use crate::host::{Event, Host, NullHost, Remark};
use crate::limits::Quota;
use crate::source::SourceId;
use crate::syntax::tree::Block;
use crate::text::{Message, Series};

/// An answer to one exercise, ready for its cases.
pub(super) struct CompiledAnswer {
    candidate: Candidate,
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

impl Worksheet {
    /// A scope for a learner's code. It knows the puzzles, for `help` and for advice, and no other name.
    pub fn answer_scope(&self) -> Scope {
        self.scope.with_only_puzzles()
    }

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
        let scope = self.answer_scope();
        for (name, _) in &exercise.given {
            scope.set(&name.text, Default::default());
        }
        self.session.run_as(permissions, Quota::ANSWER);
        let host = &mut NullHost;
        let evaluator = &mut self.session.with(host);
        let candidate =
            Candidate::compile(script, &exercise.asked, &scope, Mode::Script, evaluator)?;
        let candidate = Candidate { statements, ..candidate };
        Ok(CompiledAnswer { candidate, globals: scope.globals(), source, permissions })
    }

    /// The cases of a subtask after one that reaches a limit are not run.
    pub(super) fn run_cases(
        &mut self,
        suite: &TestSuite,
        answer: &CompiledAnswer,
        host: &mut dyn Host,
    ) -> Result<Grade, Stop> {
        let mut grade = Grade::new(suite);
        let mut past_limit = 0;
        for Subtask { cases, points } in suite.subtasks() {
            let (tried, passed) = (grade.results.len(), grade.cases_passed);
            for spec in cases {
                let case = self.case(suite.index, spec, host)?;
                if self.grade_case(&case, spec, answer, &mut grade)?.is_break() {
                    past_limit += 1;
                    break;
                }
            }
            grade.results.resize(tried + cases.len(), CaseResult::Untried);
            if grade.cases_passed == passed + cases.len() {
                grade.points = grade.points.saturating_add(points);
            }
            if past_limit == suite.scoring.most_past_limit() {
                break;
            }
        }
        grade.results.resize(suite.cases.len(), CaseResult::Untried);
        Ok(grade)
    }

    /// Adds a case to a grade, and breaks if the answer reaches a limit there.
    fn grade_case(
        &mut self,
        case: &Case,
        spec: &CaseSpec,
        answer: &CompiledAnswer,
        grade: &mut Grade,
    ) -> Result<ControlFlow<()>, Stop> {
        let (outcome, recorder) = self.run_case(case, spec, answer, TestChoice::All);
        let problems = match outcome {
            // A fault of the puzzle breaks the exercise, and says nothing of the answer.
            Err(Stop::Failed(problems)) if !problems.iter().any(Problem::is_puzzle_fault) => {
                problems
            }
            outcome => {
                grade.pass(spec, outcome?, recorder.warnings);
                return Ok(ControlFlow::Continue(()));
            }
        };
        if grade.has_passed() {
            grade.failure = self.first_failure(case, spec, answer, &problems, recorder)?;
        }
        grade.results.push(CaseResult::Failed);
        let is_past_limit = problems.iter().any(Problem::is_past_limit);
        Ok(if is_past_limit { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    }

    fn run_case(
        &mut self,
        case: &Case,
        spec: &CaseSpec,
        CompiledAnswer { candidate, globals, source, permissions }: &CompiledAnswer,
        tests: TestChoice,
    ) -> (Result<usize, Stop>, Recorder) {
        candidate.scope.restore(globals);
        case.give(&candidate.scope);
        self.begin(case, *permissions, spec.quota());
        let mut test_plan = self.test_plan(case, candidate);
        test_plan.tests.retain(|test| tests == TestChoice::All || !test.is_hidden);
        let warnings = self.reports(candidate.passed_over.first().cloned(), *source);
        let mut recorder = Recorder { warnings, ..Recorder::default() };
        let is_short = spec.require_short(candidate).map_err(Stop::from);
        let outcome = is_short.and_then(|()| self.attempt(candidate, test_plan, &mut recorder));
        (outcome.map_err(|stop| stop.map_problems(blamed)), recorder)
    }

    /// The failure of the attempt that has just ended, with what its student may see of it.
    fn first_failure(
        &mut self,
        case: &Case,
        spec: &CaseSpec,
        answer: &CompiledAnswer,
        problems: &[Problem],
        recorder: Recorder,
    ) -> Result<Option<Failure>, Stop> {
        let has_met_hidden_test = recorder.has_met_hidden_test;
        let failure = self.failure(case, self.reports(problems.to_vec(), answer.source), recorder);
        let visibility = if case.exercise.setups[spec.setup].is_hidden {
            Visibility::HiddenCase
        } else if has_met_hidden_test {
            let public = self.public_failure(case, spec, answer)?;
            public.map_or(Visibility::HiddenTest, |public| Visibility::Public(Box::new(public)))
        } else {
            Visibility::Whole
        };
        Ok(failure.map(|failure| Failure { visibility, ..failure }))
    }

    /// How a case fails without its hidden tests, if it does.
    fn public_failure(
        &mut self,
        case: &Case,
        spec: &CaseSpec,
        answer: &CompiledAnswer,
    ) -> Result<Option<Failure>, Stop> {
        // With no test to call them, procedures would fail for making no move.
        if case.exercise.asks_for_procedures()
            && case.exercise.tests.iter().all(|test| test.is_hidden)
        {
            return Ok(None);
        }
        match self.run_case(case, spec, answer, TestChoice::Public) {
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
            game: self.session.state().map(|state| state.game.clone()),
            ..Failure::new(case.spec.number, reports)?
        })
    }

    /// Sets a case up, for someone with these permissions and this quota.
    pub fn begin(&mut self, case: &Case, permissions: Permissions, quota: Quota) {
        self.as_author(&case.globals);
        self.session.set_state(case.state.clone());
        self.session.set_random(self.stream(&case.exercise, case.spec.number, StreamOwner::Answer));
        self.session.run_as(permissions, quota);
    }

    /// Lets a case's goal see its own setup's variables again, after another case has been tried.
    pub fn return_to(&mut self, case: &Case) {
        self.scope.restore(&case.globals);
    }

    /// What a case does with `candidate` once its top level has ended.
    pub fn test_plan(&self, case: &Case, candidate: &Candidate) -> TestPlan {
        TestPlan {
            scope: self.scope.clone(),
            globals: case.globals.clone(),
            tests: case.exercise.tests.clone(),
            random: self.stream(&case.exercise, case.spec.number, StreamOwner::Test),
            procedures: candidate.procedures.clone(),
            graded: candidate.graded.clone(),
        }
    }

    /// The moves that `candidate` takes to pass the case that has begun.
    pub(super) fn attempt(
        &mut self,
        candidate: &Candidate,
        test_plan: TestPlan,
        recorder: &mut Recorder,
    ) -> Result<usize, Stop> {
        let mut test_run = TestRun::start(
            &candidate.scope,
            &candidate.routine,
            Some(test_plan),
            &mut self.session,
        );
        let outcome = test_run.complete(&mut self.session.with(recorder));
        recorder.has_met_hidden_test = test_run.has_met_hidden_test();
        recorder.last_call = test_run.last_call();
        drop(test_run);
        outcome?;
        self.session.run_as(Permissions::Script, Quota::AUTHOR);
        verdict(&mut self.session, recorder.last_call.clone())?;
        Ok(self.session.moves().len())
    }

    /// The moves that the solution takes on a case, if there is a solution.
    pub(super) fn solve(&mut self, case: &Case) -> Result<Option<usize>, Stop> {
        let Some(solution) = &case.exercise.solution else { return Ok(None) };
        let label = CaseText::SolutionFails { case: case.spec.number, seed: self.seed };
        let blame = |problem: Problem| {
            let span = problem.span().unwrap_or(solution.span);
            problem.at(span).labelled(label.clone())
        };
        let scope = self.solution_scope.get_or_insert_with(|| self.scope.fork(&case.globals));
        scope.restore(&case.globals);
        let candidate =
            Candidate::new(scope, &solution.routine, &case.exercise.asked).map_err(blame)?;
        let candidate = Candidate { statements: solution.size(), ..candidate };
        case.spec.require_short(&candidate).map_err(blame)?;
        // Its length is not known yet, and may become the par that gives answers their room.
        let quota = Quota { history_bytes: usize::MAX, ..case.spec.quota() };
        self.begin(case, Permissions::Solution, quota);
        let outcome =
            self.attempt(&candidate, self.test_plan(case, &candidate), &mut Recorder::default());
        outcome.map(Some).map_err(|stop| stop.map_problems(blame))
    }
}

/// An answer that fills the board with pieces fails, as one does that fills the history with moves.
fn blamed(problem: Problem) -> Problem {
    let is_full = matches!(problem.cause(), Some(ActionError::ManyPieces));
    if is_full { problem.of_player() } else { problem }
}

/// A host with no files, which keeps what is shown.
#[derive(Default)]
pub struct Recorder {
    pub output: Output,
    /// The first of each kind of mistake that did no harm: a top-level statement that failed, or too much output.
    pub warnings: Vec<Report>,
    pub has_met_hidden_test: bool,
    /// The last call that a test made.
    pub last_call: Option<Message>,
}

impl Host for Recorder {
    fn emit(&mut self, event: Event) -> io::Result<usize> {
        self.output.push(event);
        Ok(event.size())
    }

    fn remark(&mut self, remark: Remark) {
        let Remark::Report(report) = remark else { return };
        let is_slip = matches!(report.cause(), Some(TestError::PassedOver { .. }))
            || matches!(report.cause(), Some(RunError::OutputDropped { .. }));
        if is_slip && self.warnings.iter().all(|known| known.code() != report.code()) {
            self.warnings.push(report.clone());
        }
    }
}

/// Fails with how the board misses its goal, if it does. `last_call` is the last that a test made.
/// The session must be the author's.
pub fn verdict(session: &mut Session, last_call: Option<Message>) -> Result<(), Stop> {
    if !session.state().is_some_and(GameState::has_goal) {
        return Ok(());
    }
    let failure = last_call.map_or(CaseText::MissedGoal, |call| CaseText::MissedGoalAfter { call });
    let missed = |explanation: Explanation| {
        let cause = ExerciseError::MissedGoal { reason: explanation.sentence(failure) };
        Problem::new(cause).with_authors_message(explanation.message)
    };
    // What the goal prints is not an answer's to see.
    match miss(&mut session.with(&mut NullHost)) {
        Ok(None) => Ok(()),
        Ok(Some((explanation, picture))) => Err(missed(explanation).with_picture(picture).into()),
        Err(stop) if stop.is_puzzle_fault() => Err(stop),
        Err(Stop::Failed(problems)) => {
            Err(missed(Explanation::of(Series::sentences(problems))).into())
        }
        Err(stop) => Err(stop),
    }
}

fn miss(evaluator: &mut Evaluator) -> Result<Option<(Explanation, Picture)>, Stop> {
    if evaluator.reached_goal()? { Ok(None) } else { evaluator.describe_miss().map(Some) }
}

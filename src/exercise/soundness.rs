//! Tries an exercise as its author should before handing it out.

use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::error::CaseText;
use super::{
    Case, CaseSpec, ExerciseError, Handout, TestSuite, Unusable, Worksheet, WorksheetSource, Worth,
};
use crate::cause::Cause;
use crate::compile::Solution;
use crate::diagnostic::{Locate, Problem, Report, Stop};
use crate::engine::{Allowed, Puzzle, quoted};
use crate::eval::{GameState, Permissions};
use crate::host::{Host, NullHost};
use crate::limits::Quota;
use crate::planner::{Effort, Plan, PlanError, PlanFailure};
use crate::source::{Source, Span};
use crate::supervision::Supervisor;
use crate::text::{Bilingual, clip};
use crate::vocabulary::Method;

/// How many seeds are tried.
const SEEDS: i64 = 3;

/// What trying a file showed.
#[derive(Debug, Default)]
pub struct Soundness {
    /// Its faults, each once.
    pub reports: Vec<Report>,
    /// The figures of its exercises under the first seed.
    pub figures: Vec<ExerciseFigures>,
}

/// What was measured on an exercise.
#[derive(Debug)]
pub struct ExerciseFigures {
    pub title: Bilingual<String>,
    pub cases: usize,
    /// What it is worth, if it gives partial marks.
    pub worth: Option<Worth>,
    /// The statements of its solution and the most that its first case allows, if it has both.
    pub statements: Option<(usize, usize)>,
    pub setups: Vec<SetupFigures>,
}

/// What was measured on the cases of a setup, summed. A sum is unknown if any of its parts is.
#[derive(Clone, Copy, Debug)]
pub struct SetupFigures {
    /// The numbers of the first case and the last.
    pub first: usize,
    pub last: usize,
    pub par: Option<usize>,
    /// The moves that any plan needs.
    pub bound: Option<usize>,
    /// Whether some plan has just that many.
    pub is_shortest: bool,
    pub solution: Option<usize>,
}

impl SetupFigures {
    fn followed_by(self, later: Self) -> Self {
        let sum = |one: Option<usize>, other| Some(one?.saturating_add(other?));
        Self {
            first: self.first,
            last: later.last,
            par: sum(self.par, later.par),
            bound: sum(self.bound, later.bound),
            is_shortest: self.is_shortest && later.is_shortest,
            solution: sum(self.solution, later.solution),
        }
    }
}

/// Tries a file's exercises under several seeds. It fails only if it is interrupted.
pub fn prove_sound(
    source: &Arc<Source>,
    first_seed: i64,
    supervisor: &Supervisor,
    host: &mut dyn Host,
) -> Result<Soundness, Stop> {
    let mut soundness = Soundness::default();
    let mut gave_up = FxHashSet::default();
    for round in 0..SEEDS {
        let sheet = Worksheet::new(first_seed.wrapping_add(round), supervisor.clone());
        let mut seed_run = SeedRun {
            sheet,
            host,
            is_first: round == 0,
            gave_up: &mut gave_up,
            problems: Vec::new(),
            figures: Vec::new(),
        };
        seed_run.file(source)?;
        let SeedRun { sheet, mut problems, figures, is_first, .. } = seed_run;
        problems.dedup_by_key(|problem| (problem.code(), problem.span()));
        problems.into_iter().for_each(|problem| soundness.add(sheet.session.report(problem)));
        if is_first {
            soundness.figures = figures;
        }
    }
    match WorksheetSource::read(source, supervisor, host) {
        Ok(worksheet) => soundness.reports.extend(Handout::of(&worksheet).warnings()),
        Err(Unusable::Interrupted) => return Err(Stop::Interrupted),
        Err(_) => {}
    }
    Ok(soundness)
}

impl Soundness {
    fn add(&mut self, report: Report) {
        let place = |report: &Report| {
            (report.code(), report.snippet.as_ref().map(|snippet| (snippet.line, snippet.column)))
        };
        if self.reports.iter().all(|known| place(known) != place(&report)) {
            self.reports.push(report);
        }
    }
}

/// One seed's run through a file.
struct SeedRun<'a> {
    sheet: Worksheet,
    host: &'a mut dyn Host,
    is_first: bool,
    /// The setups, by the indices of their exercise and their own, for which a general search has given up.
    gave_up: &'a mut FxHashSet<(usize, usize)>,
    problems: Vec<Problem>,
    figures: Vec<ExerciseFigures>,
}

impl SeedRun<'_> {
    fn file(&mut self, source: &Arc<Source>) -> Result<(), Stop> {
        let loaded = self.sheet.load(source, self.host);
        self.note(loaded)?;
        for index in 0..self.sheet.exercises.len() {
            let outcome = self.exercise(index);
            self.note(outcome)?;
        }
        Ok(())
    }

    /// Keeps a failure's problems, so that the seed run can go on.
    fn note<Output: Default>(&mut self, outcome: Result<Output, Stop>) -> Result<Output, Stop> {
        let Err(Stop::Failed(problems)) = outcome else { return outcome };
        self.problems.extend(problems);
        Ok(Output::default())
    }

    fn report_error(&mut self, cause: impl Cause, span: Span, case: &Case) {
        let label = CaseText::InCase { case: case.spec.number, seed: self.sheet.seed };
        self.problems.push(cause.at(span).labelled(label));
    }

    fn exercise(&mut self, index: usize) -> Result<(), Stop> {
        let exercise = Rc::clone(&self.sheet.exercises[index]);
        if let Some((name, solution)) = exercise.withheld.as_ref().zip(exercise.solution.as_ref()) {
            self.problems.push(ExerciseError::Withheld { name: clip(name) }.at(solution.span));
        }
        let suite = self.sheet.stated_suite(index, self.host)?;
        self.sheet.require_tested(&suite)?;
        if exercise.asks_for_procedures() && exercise.tests.is_empty() {
            self.problems.push(ExerciseError::Uncalled.at(exercise.title.span));
        }
        if self.is_first && !exercise.tests.is_empty() {
            let laxity = self.try_blank(&suite)?;
            self.problems.extend(laxity.map(|cause| cause.at(exercise.title.span)));
        }
        let mut setups = Vec::new();
        for cases in suite.cases.chunk_by(|one, other| one.setup == other.setup) {
            let figures =
                cases.iter().map(|spec| self.case(index, spec)).collect::<Result<Vec<_>, _>>()?;
            setups.extend(figures.into_iter().reduce(SetupFigures::followed_by));
        }
        if exercise.may_not_move() {
            setups.retain(|figures| figures.solution.is_some_and(|moves| moves > 0));
        }
        self.figures.push(ExerciseFigures {
            worth: suite.scoring.has_partial_marks().then(|| suite.worth()),
            statements: exercise
                .solution
                .as_ref()
                .map(Solution::size)
                .zip(suite.cases[0].statements),
            title: suite.title,
            cases: suite.cases.len(),
            setups,
        });
        Ok(())
    }

    /// A warning, if an answer that does nothing earns anything. It has an empty `def` for whatever
    /// is asked for.
    fn try_blank(&mut self, suite: &TestSuite) -> Result<Option<ExerciseError>, Stop> {
        let stubs: String =
            suite.asked.iter().map(|asked| format!("def {asked} {{ }}\n")).collect();
        let blank = Source::new("", format!("answer {} {{\n{stubs}}}", quoted(&suite.title.en)));
        let marks = self.sheet.grade(std::slice::from_ref(suite), &blank.into(), self.host)?;
        Ok(marks.grades.first().and_then(|grade| match grade.points {
            _ if grade.has_passed() => Some(ExerciseError::Lax),
            0 => None,
            points => Some(ExerciseError::FreePoints { points }),
        }))
    }

    fn case(&mut self, index: usize, spec: &CaseSpec) -> Result<SetupFigures, Stop> {
        let case = &*self.sheet.case(index, spec, self.host)?;
        let setup = case.exercise.setups[spec.setup].body.span;
        let has_tests = !case.exercise.tests.is_empty();
        let may_need_no_move = case.starts_solved || has_tests || case.exercise.reads_output;
        if case.starts_solved && !has_tests {
            self.report_error(ExerciseError::StartsSolved, setup, case);
        }
        if case.uses_planner {
            self.problems.push(ExerciseError::PlannedSetup.at(setup));
        }
        let puzzle = case.state.as_ref().map(|state| state.game.board().puzzle());
        if let Some(held) = puzzle.filter(|&puzzle| puzzle.has_pegs() && puzzle != Puzzle::Stacks)
            && case.exercise.allowed != Allowed::All
        {
            self.problems.push(ExerciseError::IdleAllow { held }.at(setup));
        }
        let plan = self.plan(index, case)?;
        let bound = plan.as_ref().map(|plan| plan.bound);
        // Whatever the goal, a case that does not start at it takes a move, unless a test or a `print` can meet it.
        self.require_possible(case, bound.unwrap_or(usize::from(!may_need_no_move)));
        let solution = self.solution(case, bound)?;
        Ok(SetupFigures {
            first: spec.number,
            last: spec.number,
            par: spec.par.or(solution),
            bound,
            is_shortest: case.is_plannable() && plan.as_ref().is_some_and(Plan::is_shortest),
            solution,
        })
    }

    /// Complains of a limit or a par below `bound`.
    fn require_possible(&mut self, case: &Case, bound: usize) {
        if let Some((moves, field)) = case.spec.limit.zip(case.exercise.limit)
            && moves < bound
        {
            self.report_error(ExerciseError::ImpossibleLimit { moves, bound }, field.span, case);
        }
        if let Some((moves, field)) = case.spec.par.zip(case.exercise.par)
            && moves < bound
        {
            self.report_error(ExerciseError::ImpossiblePar { moves, bound }, field.span, case);
        }
    }

    /// A plan for a case, if the planner finds one. With a test, or with a rule that it cannot heed,
    /// that only gives a bound.
    fn plan(&mut self, index: usize, case: &Case) -> Result<Option<Plan>, Stop> {
        let exercise = &case.exercise;
        let plan = match self.ask_planner(index, case) {
            Some(Ok(plan)) => Some(plan),
            Some(Err(PlanFailure::Failed(error @ PlanError::Unreachable { .. }))) => {
                let setup = exercise.setups[case.spec.setup].body;
                self.report_error(error, exercise.goal.unwrap_or(setup).span, case);
                return Ok(None);
            }
            Some(Err(PlanFailure::Fault(problems)))
                if problems.iter().any(Problem::is_puzzle_fault) =>
            {
                return Err(Stop::Failed(problems));
            }
            Some(Err(PlanFailure::Interrupted)) => return Err(Stop::Interrupted),
            Some(Err(_)) | None => None,
        };
        if exercise.solution.is_none() && !(plan.is_some() && case.is_plannable()) {
            self.problems.push(ExerciseError::Unproven.at(exercise.title.span))
        }
        Ok(plan)
    }

    /// What the planner says of a case, unless it cannot be asked or is not worth asking.
    fn ask_planner(&mut self, index: usize, case: &Case) -> Option<Result<Plan, PlanFailure>> {
        let state = plannable_state(case)?;
        let (needs_search, setup) = (state.needs_search(), (index, case.spec.setup));
        let effort = match (needs_search, self.gave_up.contains(&setup), &case.exercise.solution) {
            (_, true, Some(_)) => return None,
            // Without a solution, nothing else shows that a case can be passed.
            (true, false, None) => Effort::DEFAULT,
            // Otherwise only a fixed case is worth a long look, and only once.
            (false, ..)
                if self.is_first && case.exercise.setups[case.spec.setup].times.is_none() =>
            {
                Effort::DEFAULT
            }
            _ => Effort::LEAST,
        };
        self.sheet.begin(case, Permissions::Solution, Quota::AUTHOR);
        self.sheet.session.set_state(Some(state));
        let outcome = self.sheet.session.with(&mut NullHost).find_plan(None, Method::Best, effort);
        if needs_search && !outcome.as_ref().is_ok_and(Plan::is_shortest) {
            self.gave_up.insert(setup);
        }
        Some(outcome)
    }

    fn solution(&mut self, case: &Case, bound: Option<usize>) -> Result<Option<usize>, Stop> {
        let plans_made = self.sheet.session.plans_made();
        let outcome = self.sheet.solve(case);
        let Some((moves, field)) = self.note(outcome)?.zip(case.exercise.solution.as_ref()) else {
            return Ok(None);
        };
        match case.spec.par {
            None if self.sheet.session.plans_made() > plans_made => {
                self.problems.push(ExerciseError::PlannedPar.at(field.span));
            }
            Some(par) if !case.spec.earns_star(moves) && bound.is_none_or(|bound| bound <= par) => {
                self.report_error(ExerciseError::OverPar { moves, par }, field.span, case);
            }
            _ => {}
        }
        Ok(Some(moves))
    }
}

/// A case's start as the planner can take it, which may be without its rules.
fn plannable_state(case: &Case) -> Option<GameState> {
    let state = case.state.as_ref().filter(|state| state.has_goal())?;
    let has_tests = !case.exercise.tests.is_empty();
    if !has_tests && state.require_plannable().is_ok() {
        return Some(state.clone());
    }
    // A test may change the variables that a condition reads, and its own moves are free of the rules.
    let may_change = has_tests && state.has_condition();
    Some(state.without_rules()).filter(|state| !may_change && state.require_plannable().is_ok())
}

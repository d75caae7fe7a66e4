//! Tries an exercise as its author should before handing it out.

use std::rc::Rc;
use std::sync::Arc;

use super::{Case, ExerciseError, Sheet};
use crate::diagnostic::{Locate, Problem, Report};
use crate::eval::{CompiledExercise, Host, Stop};
use crate::planner::{self, Effort, Plan, PlanError, Task, Watch};
use crate::source::{Source, Span};
use crate::vocabulary::Method;
use crate::wording::{clip, count, harmless, number};

/// How many seeds are tried.
const SEEDS: i64 = 3;

/// The faults of a file's exercises, each once, and the figures of the first seed. None if the
/// user interrupts.
pub fn prove_sound(
    source: &Arc<Source>,
    first_seed: i64,
    watch: &Arc<dyn Watch>,
    host: &mut dyn Host,
) -> Option<(Vec<Report>, String)> {
    let (mut reports, mut summary) = (Vec::<Report>::new(), String::new());
    for round in 0..SEEDS {
        let sheet = Sheet::new(first_seed.wrapping_add(round), Arc::clone(watch));
        let mut trial = Trial {
            sheet,
            host,
            is_first: round == 0,
            problems: Vec::new(),
            summary: String::new(),
        };
        let loaded = trial.sheet.load(source, trial.host);
        trial.note(loaded)?;
        for exercise in trial.sheet.exercises.clone() {
            let outcome = trial.exercise(&exercise);
            trial.note(outcome)?;
        }
        let place = |report: &Report| {
            (report.code.clone(), report.window.as_ref().map(|window| (window.line, window.column)))
        };
        trial.problems.dedup_by_key(|problem| (problem.code().to_owned(), problem.span()));
        for report in trial.problems.into_iter().map(|problem| trial.sheet.session.report(problem))
        {
            if reports.iter().all(|known| place(known) != place(&report)) {
                reports.push(report);
            }
        }
        summary += if trial.is_first { &trial.summary } else { "" };
    }
    Some((reports, summary))
}

/// One seed's run through a file.
struct Trial<'a> {
    sheet: Sheet,
    host: &'a mut dyn Host,
    is_first: bool,
    problems: Vec<Problem>,
    summary: String,
}

/// What was measured on a case.
struct Figures {
    par: Option<usize>,
    solution: Option<usize>,
    plan: Option<Plan>,
}

impl Trial<'_> {
    /// Keeps a failure's problems. None on an interrupt.
    fn note<Output: Default>(&mut self, outcome: Result<Output, Stop>) -> Option<Output> {
        match outcome {
            Err(Stop::Failed(problems)) => self.problems.extend(problems),
            outcome => return outcome.ok(),
        }
        Some(Output::default())
    }

    fn complain(&mut self, cause: impl Locate, span: Span, case: &Case) {
        self.problems.push(
            cause.at(span).labelled(format!("in case {} of seed {}", case.number, self.sheet.seed)),
        );
    }

    fn exercise(&mut self, exercise: &Rc<CompiledExercise>) -> Result<(), Stop> {
        if let Some((name, solution)) = exercise.withheld.as_ref().zip(exercise.solution) {
            self.problems.push(ExerciseError::Withheld(clip(name)).at(solution.span));
        }
        let cases = self.sheet.cases(exercise, self.host)?;
        self.summary +=
            &format!("{}: {}\n", harmless(&exercise.title.text), count(cases.len(), "case"));
        for cases in cases.chunk_by(|one, other| one.setup == other.setup) {
            let figures =
                cases.iter().map(|case| self.case(case)).collect::<Result<Vec<_>, _>>()?;
            self.summary += &summarise(cases, &figures);
        }
        Ok(())
    }

    fn case(&mut self, case: &Case) -> Result<Figures, Stop> {
        let (exercise, setup) = (&case.exercise, case.exercise.setups[case.setup].body.span);
        if case.starts_solved {
            self.complain(ExerciseError::StartsSolved, setup, case);
        }
        if case.uses_planner {
            self.problems.push(
                ExerciseError::UsesPlanner { what: "this setup", fix: "write its moves out" }
                    .at(setup),
            );
        }
        let plan = self.plan(case)?;
        for (field, moves, place) in
            [("limit", case.table.limit, exercise.limit), ("par", case.par, exercise.par)]
        {
            // Whatever the goal, a case that does not start at it takes a move.
            let bound = plan.as_ref().map_or(usize::from(!case.starts_solved), |plan| plan.bound);
            if let Some((moves, place)) = moves.filter(|&moves| moves < bound).zip(place) {
                self.complain(ExerciseError::Impossible { field, moves, bound }, place.span, case);
            }
        }
        let solution = self.solution(case, plan.as_ref())?;
        Ok(Figures { par: case.par.or(solution), solution, plan })
    }

    /// A plan for a case whose goal is not a condition, if the planner finds one.
    fn plan(&mut self, case: &Case) -> Result<Option<Plan>, Stop> {
        let (exercise, setup) = (&case.exercise, &case.exercise.setups[case.setup]);
        // Only a fixed case is worth a long look, and only once.
        let effort =
            if self.is_first && setup.times.is_none() { Effort::DEFAULT } else { Effort::LEAST };
        let task = Task::of(&case.table.game, case.table.allowed);
        let is_plannable = case.table.condition_span().is_none();
        match is_plannable
            .then(|| planner::plan(task, Method::Best, effort, &*self.sheet.session.watch()))
        {
            Some(Ok(plan)) => return Ok(Some(plan)),
            Some(Err(PlanError::Interrupted)) => return Err(Stop::Interrupted),
            Some(Err(error @ PlanError::Unreachable { .. })) => {
                self.complain(error, exercise.goal.unwrap_or(setup.body).span, case)
            }
            _ if exercise.solution.is_none() => {
                self.problems.push(ExerciseError::Unproven.at(exercise.title.span))
            }
            _ => {}
        }
        Ok(None)
    }

    fn solution(&mut self, case: &Case, plan: Option<&Plan>) -> Result<Option<usize>, Stop> {
        let plans_made = self.sheet.session.plans_made;
        let outcome = self.sheet.solve(case, self.host.error_screen());
        let solution = self.note(outcome).ok_or(Stop::Interrupted)?;
        let Some((moves, field)) = solution.zip(case.exercise.solution) else { return Ok(None) };
        match case.par {
            None if self.sheet.session.plans_made > plans_made => {
                self.problems.push(
                    ExerciseError::UsesPlanner { what: "the par", fix: "add a `par`" }
                        .at(field.span),
                );
            }
            Some(par) if moves > par && plan.is_none_or(|plan| plan.bound <= par) => {
                self.complain(ExerciseError::OverPar { moves, par }, field.span, case);
            }
            _ => {}
        }
        Ok(solution)
    }
}

/// One line for the cases of a setup, with their figures summed.
fn summarise(cases: &[Case], figures: &[Figures]) -> String {
    let sum = |name: &str, of: &dyn Fn(&Figures) -> Option<usize>| {
        let total = figures
            .iter()
            .try_fold(0_usize, |total, figures| Some(total.saturating_add(of(figures)?)));
        total.map(|total| format!("{name} {}", number(total)))
    };
    let is_proven =
        figures.iter().all(|figures| figures.plan.as_ref().is_some_and(Plan::is_shortest));
    let shortest = sum(if is_proven { "shortest" } else { "shortest at least" }, &|figures| {
        Some(figures.plan.as_ref()?.bound)
    });
    let parts = [
        sum("par", &|figures| figures.par).or(Some("no par".to_owned())),
        shortest.or(Some("shortest unknown".to_owned())),
        sum("solution", &|figures| figures.solution),
    ];
    let which = match cases {
        [first, .., last] => format!("cases {} to {}, in all", first.number, last.number),
        _ => format!("case {}", cases[0].number),
    };
    format!("  {which}: {}\n", parts.into_iter().flatten().collect::<Vec<_>>().join(", "))
}

//! Finds a file's mistakes without running it as a script.

use std::sync::Arc;

use super::lint::lint;
use crate::compile::{Compiled, Mode};
use crate::diagnostic::{Problem, Report, Stop};
use crate::eval::{Evaluator, Scope, Session, Value};
use crate::exercise::{Soundness, answer_scripts, prove_sound};
use crate::formats::pddl::PlanningProblem;
use crate::formats::{Judge, Posing, noip, uva};
use crate::host::{Backstage, Host, Scribe};
use crate::limits::{self, Allowance};
use crate::source::{Source, SourceId, Sources};
use crate::supervision::Supervisor;
use crate::syntax::encoding_warning;
use crate::syntax::tree::{Block, Statement, StatementKind};
use crate::syntax::{full_width_warning, mistakes};

/// The mistakes of a script, a judge's input or a planning problem. Exercises are also tried, under seeds from `seed`
/// up. It fails only if it is interrupted.
pub fn check(
    source: Source,
    seed: i64,
    supervisor: &Supervisor,
    scribe: Scribe,
    host: &mut dyn Host,
) -> Result<Soundness, Stop> {
    match Posing::of_file(&source) {
        Some(posing) => check_input(posing, source.into(), supervisor),
        None => check_script(source, &Scope::default(), seed, supervisor, scribe, host),
    }
}

fn check_input(
    posing: Posing,
    source: Arc<Source>,
    supervisor: &Supervisor,
) -> Result<Soundness, Stop> {
    let mut sources = Sources::default();
    let id = sources.add(source);
    let read = match posing {
        Posing::Pddl => PlanningProblem::read(&sources, id, None).map(drop).map_err(Stop::from),
        Posing::Input(Judge::Blocks) => uva::judge(&sources, id, &supervisor.interrupt).map(drop),
        Posing::Input(Judge::Balls) => noip::read(&sources, id).map(drop).map_err(Stop::from),
    };
    reported(read, &sources)
}

/// The same for a script, which may use the names of `scope` and adds its own to them.
pub fn check_script(
    source: Source,
    scope: &Scope,
    seed: i64,
    supervisor: &Supervisor,
    scribe: Scribe,
    host: &mut dyn Host,
) -> Result<Soundness, Stop> {
    let source = Arc::new(source);
    let host = &mut Backstage(host);
    let mut session = Session::new(0, Allowance::SCRIPT, supervisor.clone());
    let id = session.add_source(Arc::clone(&source));
    let (compiled, warnings) = examine(&mut session, id, scope, host, |_, _| {});
    let mut soundness = match compiled {
        Ok(true) => prove_sound(&source, seed, supervisor, scribe, host),
        outcome => reported(outcome.map(drop), session.sources()),
    }?;
    soundness.reports.extend(warnings);
    if soundness.reports.iter().any(Report::is_error) {
        soundness
            .reports
            .extend(encoding_warning(session.sources(), id).map(|warning| session.report(warning)));
    }
    Ok(soundness)
}

/// The mistakes of a file that is being typed, in which `given` are variables. Nothing is run.
pub fn review(source: Source, given: &[String], host: &mut dyn Host) -> Vec<Report> {
    let scope = Scope::default();
    given.iter().for_each(|name| scope.set(name, Value::default()));
    let mut session = Session::new(0, Allowance::SCRIPT, Supervisor::default());
    let id = session.add_source(source);
    review_in(&mut session, id, &scope, host, |_, _| {})
}

/// The same for a source of `session`. If it is a script, `inspect` is shown its tree.
pub(super) fn review_in(
    session: &mut Session,
    id: SourceId,
    scope: &Scope,
    host: &mut dyn Host,
    inspect: impl FnOnce(&mut Evaluator, &Block),
) -> Vec<Report> {
    let source = Arc::clone(session.sources().get(id));
    let (found, warnings) = match Posing::of_file(&source) {
        Some(posing) => (check_input(posing, source, &Supervisor::default()), Vec::new()),
        None => {
            let (compiled, warnings) = examine(session, id, scope, &mut Backstage(host), inspect);
            (reported(compiled.map(drop), session.sources()), warnings)
        }
    };
    found.into_iter().flat_map(|soundness| soundness.reports).chain(warnings).collect()
}

/// Compiles a script. Returns whether it has exercises, and its warnings.
fn examine(
    session: &mut Session,
    id: SourceId,
    scope: &Scope,
    host: &mut dyn Host,
    inspect: impl FnOnce(&mut Evaluator, &Block),
) -> (Result<bool, Stop>, Vec<Report>) {
    let source = Arc::clone(session.sources().get(id));
    let mut warnings = Vec::new();
    let compiled = session.with(host).reading(id, |evaluator| {
        let statements = evaluator.parse(id)?;
        inspect(evaluator, &statements);
        warnings = lint(&statements, evaluator.sources());
        compile(evaluator, scope, statements, &source.text)
    });
    warnings.extend(full_width_warning(&source.text, id));
    (compiled, warnings.into_iter().map(|problem| session.report(problem)).collect())
}

fn reported(outcome: Result<(), Stop>, sources: &Sources) -> Result<Soundness, Stop> {
    let Err(Stop::Failed(problems)) = outcome else {
        return outcome.map(|()| Soundness::default());
    };
    let reports = problems.into_iter().map(|problem| Report::new(problem, sources)).collect();
    Ok(Soundness { reports, figures: Vec::new() })
}

/// Compiles a script into `scope`, and returns whether it has exercises. The names that an answer
/// may use are up to its exercise, so unless it states them it is only parsed, as is the rest of a
/// file of answers.
fn compile(
    evaluator: &mut Evaluator,
    scope: &Scope,
    statements: Block,
    text: &str,
) -> Result<bool, Stop> {
    let is_answer_file = statements.iter().any(Statement::is_answer)
        && !has_exercises(evaluator, scope, &statements);
    let mut problems = mistakes_of_answers(evaluator, &statements, text)?;
    let (only_parsed, compiled): (Block, Block) =
        statements.into_iter().partition(|statement| is_answer_file || statement.is_answer());
    problems.extend(mistakes(&only_parsed));
    match compile_with_given(evaluator, scope, compiled) {
        Ok(compiled) if problems.is_empty() => return Ok(!compiled.exercises.is_empty()),
        Ok(_) => {}
        Err(Stop::Failed(more)) => problems.extend(more),
        Err(stop) => return Err(stop),
    }
    problems.sort_by_key(Problem::span);
    problems.dedup_by_key(|problem| problem.span());
    problems.truncate(limits::REPORTED_MISTAKES);
    Err(Stop::Failed(problems))
}

/// The mistakes of the `answer` blocks that have a `given`, or that stand beside one.
fn mistakes_of_answers(
    evaluator: &mut Evaluator,
    statements: &[Statement],
    text: &str,
) -> Result<Vec<Problem>, Stop> {
    let has_given = |code: &[Statement]| code.iter().any(|statement| !statement.given().is_empty());
    let is_for_all = has_given(statements);
    let scripts = answer_scripts(statements, text, |body| is_for_all || has_given(body));
    let mut problems = Vec::new();
    for script in scripts {
        match compile_with_given(evaluator, &Scope::default(), script) {
            Err(Stop::Failed(more)) => problems.extend(more),
            outcome => drop(outcome?),
        }
    }
    Ok(problems)
}

/// Compiles a script in which what it says is `given` is declared.
pub(super) fn compile_with_given(
    evaluator: &mut Evaluator,
    scope: &Scope,
    script: Block,
) -> Result<Compiled, Stop> {
    for name in script.iter().flat_map(Statement::given) {
        scope.set(&name.text, Value::default());
    }
    evaluator.compile(scope, script, Mode::Script)
}

/// Whether a script has exercises of its own, or imports a file that has some or has mistakes.
fn has_exercises(evaluator: &mut Evaluator, scope: &Scope, statements: &[Statement]) -> bool {
    if statements.iter().any(|statement| statement.exercise().is_some()) {
        return true;
    }
    let imports =
        statements.iter().filter(|statement| matches!(statement.kind, StatementKind::Import(_)));
    let imported = evaluator.compile(&scope.outline(), imports.cloned().collect(), Mode::Script);
    !imported.is_ok_and(|compiled| compiled.exercises.is_empty())
}

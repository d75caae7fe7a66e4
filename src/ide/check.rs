//! Finds a file's mistakes without running it as a script.

use std::sync::Arc;

use crate::compile::Echo;
use crate::diagnostic::{Report, Stop};
use crate::engine::Puzzle;
use crate::eval::{Evaluator, Scope, Session};
use crate::exercise::{Scribe, Soundness, prove_sound};
use crate::formats::{self, noip, uva};
use crate::host::{Backstage, Host};
use crate::limits::{self, Allowance};
use crate::source::{Source, SourceId, Sources};
use crate::supervision::Supervisor;
use crate::syntax::mistakes;
use crate::syntax::tree::{Statement, StatementKind};

/// The mistakes of a script or a judge's input. Exercises are also tried, under seeds from `seed`
/// up. It fails only if it is interrupted.
pub fn check(
    source: Source,
    seed: i64,
    supervisor: &Supervisor,
    scribe: Scribe,
    host: &mut dyn Host,
) -> Result<Soundness, Stop> {
    let Some(puzzle) = formats::judge_of(&source.text) else {
        return check_script(source, &Scope::default(), seed, supervisor, scribe, host);
    };
    let mut sources = Sources::default();
    let id = sources.add(source);
    let read = match puzzle {
        Puzzle::Blocks => uva::judge(&sources, id).map(drop).map_err(Stop::from),
        Puzzle::Balls => noip::read(&sources, id).map(drop).map_err(Stop::from),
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
    let host = &mut Backstage(host);
    let source = Arc::new(source);
    let mut session = Session::new(0, Allowance::SCRIPT, supervisor.clone());
    let id = session.add_source(Arc::clone(&source));
    match compile(&mut session.with(host), scope, id) {
        Ok(true) => prove_sound(&source, seed, supervisor, scribe, host),
        outcome => reported(outcome.map(drop), session.sources()),
    }
}

fn reported(outcome: Result<(), Stop>, sources: &Sources) -> Result<Soundness, Stop> {
    let Err(Stop::Failed(problems)) = outcome else {
        return outcome.map(|()| Soundness::default());
    };
    let reports = problems.into_iter().map(|problem| Report::new(problem, sources)).collect();
    Ok(Soundness { reports, figures: Vec::new() })
}

/// Compiles a script into `scope`, and returns whether it has exercises. An answer file is only
/// parsed, because the names that it may use are up to its exercises.
fn compile(evaluator: &mut Evaluator, scope: &Scope, source: SourceId) -> Result<bool, Stop> {
    evaluator.reading(source, |evaluator| {
        let statements = evaluator.parse(source)?;
        let is_answer = |statement: &Statement| matches!(statement.kind, StatementKind::Answer(_));
        if !statements.iter().any(is_answer) {
            return Ok(!evaluator.compile(scope, statements, Echo::Off)?.exercises.is_empty());
        }
        let mut mistakes = mistakes(&statements);
        mistakes.truncate(limits::REPORTED_MISTAKES);
        if mistakes.is_empty() { Ok(false) } else { Err(Stop::Failed(mistakes)) }
    })
}

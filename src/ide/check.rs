//! Finds a file's mistakes without running it as a script.

use std::sync::Arc;

use crate::compile::Echo;
use crate::diagnostic::Stop;
use crate::engine::Puzzle;
use crate::eval::{Evaluator, Scope, Session};
use crate::exercise::{Scribe, Soundness, prove_sound};
use crate::formats::{self, noip, uva};
use crate::host::{Backstage, Host};
use crate::limits::{self, Allowance};
use crate::source::{Source, SourceId};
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
    let host = &mut Backstage(host);
    let source = Arc::new(source);
    let mut session = Session::new(0, Allowance::SCRIPT, supervisor.clone());
    let id = session.add_source(Arc::clone(&source));
    let has_exercises = match formats::judge_of(&source.text) {
        Some(Puzzle::Blocks) => {
            uva::judge(session.sources(), id).map(|_| false).map_err(Stop::from)
        }
        Some(Puzzle::Balls) => noip::read(session.sources(), id).map(|_| false).map_err(Stop::from),
        None => check_script(&mut session.with(host), &Scope::default(), id),
    };
    match has_exercises {
        Ok(true) => prove_sound(&source, seed, supervisor, scribe, host),
        Ok(false) => Ok(Soundness::default()),
        Err(Stop::Failed(problems)) => {
            let reports = problems.into_iter().map(|problem| session.report(problem)).collect();
            Ok(Soundness { reports, figures: Vec::new() })
        }
        Err(stop) => Err(stop),
    }
}

/// Compiles a script into `scope`, and returns whether it has exercises. An answer file is only
/// parsed, because the names that it may use are up to its exercises.
pub fn check_script(
    evaluator: &mut Evaluator,
    scope: &Scope,
    source: SourceId,
) -> Result<bool, Stop> {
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

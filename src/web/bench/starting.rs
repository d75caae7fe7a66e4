//! The ways in which a bench starts.

use std::path::Path;

use super::{Bench, Reel, Sitter};
use crate::contest::{self, Key, Verdict};
use crate::course::{Course, Passes};
use crate::debugger::Debugger;
use crate::diagnostic::Stop;
use crate::engine::Game;
use crate::eval::{Scope, Session, Table};
use crate::exercise::Sheet;
use crate::formats::{Posing, uva};
use crate::host::Host;
use crate::limits::{self, Allowance};
use crate::planner::Effort;
use crate::source::SourceId;
use crate::supervision::Supervisor;
use crate::view;
use crate::vocabulary::Method;
use crate::web::log::{Log, LogLine};

impl Bench {
    /// A prompt with no board.
    pub fn new(supervisor: &Supervisor) -> Self {
        let session = Box::new(Session::new(0, Allowance::SCRIPT, supervisor.clone()));
        Self { sitter: Sitter::Free { session, scope: Scope::default() }, reel: Reel::Moves(0) }
    }

    /// With a script that is about to run, or with the game that answers a judge's input.
    pub fn running(file: &str, supervisor: &Supervisor, log: &mut Log) -> Self {
        let mut bench = Self::new(supervisor);
        let (Some(file), Sitter::Free { session, scope }) = (log.open(file), &mut bench.sitter)
        else {
            return bench;
        };
        let posing = Posing::of_file(&file);
        let source = session.add_source(file);
        if let Some(posing) = posing {
            let outcome = answer(posing, source, session, log);
            bench.lay(outcome, log);
        } else {
            let outcome =
                Debugger::of_script(session, scope.clone(), source, view::transcript, log);
            let debugger = log.settle(outcome, session.sources());
            bench.follow(debugger);
        }
        bench
    }

    /// With the verdict on a program's output, and its game as far as that is legal.
    pub fn verifying(input: &str, output: &str, supervisor: &Supervisor, log: &mut Log) -> Self {
        let mut bench = Self::new(supervisor);
        if let Some(input) = log.open(input) {
            let session = bench.sitter.session();
            let source = session.add_source(input);
            let outcome = verify(source, output, session, log);
            bench.lay(outcome, log);
        }
        bench
    }

    /// With a learner at the exercise at `index`, or else at the first that is not passed.
    pub fn learning(
        sheet: Option<Sheet>,
        (passes, index): (Passes, Option<usize>),
        supervisor: &Supervisor,
        log: &mut Log,
    ) -> Self {
        let course = sheet.and_then(|sheet| {
            let index = index.filter(|&index| index < sheet.exercises.len());
            Course::start(sheet, passes, index, log).ok()?
        });
        match course {
            Some(course) => {
                Self { sitter: Sitter::Learner(Box::new(course)), reel: Reel::Moves(0) }
            }
            None => Self::new(supervisor),
        }
    }

    fn lay(&mut self, game: Result<Game, Stop>, log: &mut Log) {
        let session = self.sitter.session();
        session.lay(log.settle(game, session.sources()).map(Table::new));
        self.follow(None);
    }
}

/// Prints the output that is due, and returns its game.
fn answer(
    posing: Posing,
    source: SourceId,
    session: &Session,
    log: &mut Log,
) -> Result<Game, Stop> {
    let way = (Method::Best, Effort::DEFAULT);
    let solved =
        contest::solve(posing, (session.sources(), source), None, way, session.supervisor())?;
    log.print(&solved.output);
    let Some((mut game, plan)) = solved.planned else {
        return Ok(uva::read(session.sources(), source)?.game());
    };
    log.note(&view::summary(&plan));
    game.replay(&plan.moves);
    Ok(game)
}

fn verify(input: SourceId, output: &str, session: &Session, log: &mut Log) -> Result<Game, Stop> {
    let key = Key::read(session.sources(), input)?;
    let output = log.source(Path::new(output), limits::JUDGE_FILE_BYTES)?.text.into_bytes();
    let verdict = key.verify(output.as_slice(), limits::CONTEST_MOVES).map_err(Stop::Output)?;
    let text = view::verdict(&verdict, log.screen());
    log.push(LogLine::Verdict { text, is_accepted: matches!(verdict, Verdict::Accepted(_)) });
    match key {
        Key::Balls(start) => Ok(contest::follow(&start, &output)),
        Key::Blocks(_) => Ok(uva::read(session.sources(), input)?.game()),
    }
}

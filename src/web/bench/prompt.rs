//! What is typed or clicked. An entry that only looks leaves a run open, and any other goes on by
//! hand from where the timeline rests.

use std::io;

use super::{Bench, Reel, Sitter};
use crate::course::COMMANDS;
use crate::debugger::file_to_debug;
use crate::diagnostic::Stop;
use crate::eval::RunError;
use crate::syntax::tokens;
use crate::web::gesture::Gesture;
use crate::web::log::{Log, LogLine};

impl Bench {
    pub fn enter(&mut self, entry: &str, log: &mut Log) {
        if let Sitter::Free { session, scope } = &self.sitter
            && let Some(file) = file_to_debug(entry, &scope.names())
        {
            *self = Self::running(file, &session.supervisor().clone(), log);
        } else if !self.look(entry, log) {
            self.change(entry, log);
        }
    }

    pub fn play(&mut self, gesture: Gesture, log: &mut Log) {
        let Some(next) = self.sitter.session().game().and_then(|game| gesture.on(game.board()))
        else {
            return;
        };
        log.push(LogLine::Played { text: next.to_string() });
        self.change(&next.to_string(), log);
    }

    /// Runs an entry within an open run, and returns whether that is all that it needs.
    fn look(&mut self, entry: &str, log: &mut Log) -> bool {
        let Reel::Run(timeline) = &self.reel else { return false };
        let is_directive =
            tokens(entry, 0).next().is_some_and(|word| word.is_any(COMMANDS) || word.is("save"));
        if is_directive && matches!(self.sitter, Sitter::Learner(_)) {
            return false;
        }
        let session = self.sitter.session();
        let outcome = timeline.inspect(entry, session, log);
        if outcome.as_ref().is_err_and(is_forbidden) {
            // It will be run again from its start.
            log.discard();
            return false;
        }
        log.settle(outcome, session.sources());
        true
    }

    fn change(&mut self, entry: &str, log: &mut Log) {
        self.take_over(log);
        let outcome = match &mut self.sitter {
            Sitter::Free { session, scope } => session.with(log).enter(scope, entry),
            Sitter::Learner(course) => course.enter(entry, log),
        };
        self.conclude(outcome.map(drop), log);
    }

    /// Closes any run, and makes the board as it stands the latest.
    pub(super) fn take_over(&mut self, log: &mut Log) {
        let played = self.sitter.session().moves().len();
        match (std::mem::replace(&mut self.reel, Reel::Moves(played)), &mut self.sitter) {
            (Reel::Run(timeline), Sitter::Free { session, .. }) => {
                timeline.into_debugger().let_go(session);
            }
            (Reel::Run(timeline), Sitter::Learner(course)) => {
                course.take_over(Some(timeline.into_debugger()), log);
            }
            (Reel::Moves(length), Sitter::Learner(course)) if length != played => {
                course.take_over(None, log);
            }
            (Reel::Moves(_), _) => {}
        }
    }

    /// Follows what an entry has left: moves, or a run that the learner asked to debug.
    pub(super) fn conclude(&mut self, outcome: io::Result<()>, log: &mut Log) {
        log.settle(outcome.map_err(Stop::Output), self.sitter.session().sources());
        let debugger = match &mut self.sitter {
            Sitter::Free { .. } => None,
            Sitter::Learner(course) => course.take_debugger(),
        };
        if debugger.is_some() {
            // It tells of a terminal's commands, and the timeline will tell of any error again.
            log.discard();
        }
        self.follow(debugger);
    }
}

fn is_forbidden(stop: &Stop) -> bool {
    let Stop::Failed(problems) = stop else { return false };
    problems.iter().any(|problem| matches!(problem.cause(), Some(RunError::Forbidden { .. })))
}

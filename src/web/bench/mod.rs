//! A board, whoever sits at it, and the timeline that leads to it.

mod prompt;
mod starting;

use super::log::Log;
use super::scene::{BoardScene, Scene, TimelineScene};
use super::syllabus::Syllabus;
use crate::compile::Mode;
use crate::course::Course;
use crate::debugger::{Debugger, Timeline};
use crate::engine::quoted;
use crate::eval::{Permissions, Scope, Session};
use crate::limits;
use crate::source::Source;
use crate::text::Voice;

pub struct Bench {
    sitter: Sitter,
    reel: Reel,
}

enum Sitter {
    Free { session: Box<Session>, scope: Scope },
    Learner(Box<Course>),
}

/// What the timeline slides along.
enum Reel {
    /// So many moves: those that were played, and any that wait.
    Moves(usize),
    Run(Box<Timeline>),
}

impl Sitter {
    fn session(&mut self) -> &mut Session {
        match self {
            Self::Free { session, .. } => session,
            Self::Learner(course) => course.session(),
        }
    }
}

impl Bench {
    /// Grades a program. The case in hand is then the first that it fails.
    pub fn submit(&mut self, file: &str, log: &mut Log) {
        self.take_over(log);
        if let Sitter::Learner(course) = &mut self.sitter
            && let Some(answer) = log.open_within(file, limits::ANSWER_BYTES)
        {
            let outcome = course.examine(answer.into(), log);
            self.conclude(outcome, log);
        }
    }

    /// Starts a run of a program on one case.
    pub fn watch(&mut self, file: &str, case: Option<usize>, log: &mut Log) {
        self.take_over(log);
        if let Sitter::Learner(course) = &mut self.sitter
            && let Some(answer) = log.open_within(file, limits::ANSWER_BYTES)
        {
            let outcome = course.watch(&answer.into(), case, log);
            let debugger = log.settle(outcome, course.session().sources());
            self.follow(debugger);
        }
    }

    /// Makes more of the run, if there is one.
    pub fn advance(&mut self, statements: u64, log: &mut Log) {
        let Reel::Run(timeline) = &mut self.reel else { return };
        let session = self.sitter.session();
        log.prints_all = true;
        let outcome = timeline.extend(statements, session, log);
        log.prints_all = false;
        log.settle(outcome, session.sources());
    }

    pub fn seek(&mut self, tick: u64, log: &mut Log) {
        let session = self.sitter.session();
        match &mut self.reel {
            Reel::Moves(length) => session.wind_to(tick.min(*length as u64) as usize),
            Reel::Run(timeline) => {
                let outcome = timeline.seek(tick, session);
                log.settle(outcome, session.sources());
            }
        }
    }

    pub fn close(&mut self, log: &mut Log) {
        self.take_over(log);
        self.follow(None);
    }

    /// Saves the game under a name whose ending says how. A picture is of the board as it stands, and
    /// any other file has every move of the timeline.
    pub fn export(&mut self, name: &str, log: &mut Log) {
        let tick = match &self.reel {
            Reel::Moves(_) => self.sitter.session().moves().len() as u64,
            Reel::Run(timeline) => timeline.tick(),
        };
        if !name.ends_with(".svg") {
            self.seek(u64::MAX, log);
        }
        self.save(name, log);
        self.seek(tick, log);
    }

    fn save(&mut self, name: &str, log: &mut Log) {
        let session = self.sitter.session();
        let source =
            session.add_source(Source::new(Source::TYPED, format!("save {}", quoted(name))));
        let outcome = session.aside(Permissions::Script, |session| {
            session.with(log).run_script(&Scope::default(), source, Mode::Script)
        });
        log.settle(outcome, session.sources());
    }

    /// All that the page draws.
    pub fn scene(&mut self, voice: Voice) -> Scene {
        let syllabus = match &self.sitter {
            Sitter::Free { .. } => None,
            Sitter::Learner(course) => Some(Syllabus::new(course.overview(), voice)),
        };
        let session = self.sitter.session();
        let timeline = match &self.reel {
            Reel::Moves(length) => TimelineScene::of_moves(*length, session),
            Reel::Run(timeline) => TimelineScene::of_run(timeline, session, voice),
        };
        let board = session.table().map(|table| BoardScene::new(table, session.sources(), voice));
        Scene { board, timeline, syllabus }
    }

    /// Puts a run on the timeline, or else the moves.
    fn follow(&mut self, debugger: Option<Debugger>) {
        self.reel = match (debugger, &mut self.sitter) {
            (Some(debugger), sitter) => {
                Reel::Run(Box::new(Timeline::new(debugger, sitter.session())))
            }
            // A learner's queue may hold a move that a rule has refused.
            (None, Sitter::Learner(course)) => Reel::Moves(course.session().moves().len()),
            (None, Sitter::Free { session, .. }) => {
                let queued = session.game().map_or(0, |game| game.queue().len());
                Reel::Moves(session.moves().len() + queued)
            }
        };
    }
}

//! The commands that only the page has, since they need its buttons, its editor or its timeline.

use std::io;
use std::path::Path;

use serde::Deserialize;

use super::{Command, Controller, Frontend, Mode, Run};
use crate::course::Course;
use crate::debugger::Timeline;
use crate::diagnostic::Stop;
use crate::eval::{Ending, Permissions, Session};
use crate::exercise::Submission;
use crate::limits;

/// What a button or a slider of the page asks for.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "ask", rename_all = "camelCase")]
pub enum PageCommand {
    /// Takes the last move back.
    Undo,
    /// Starts the board again.
    Reset,
    /// Gives the author's next hint, or else the planner's.
    Hint,
    /// Shows the author's solution.
    Solution,
    /// Goes to the case with this number.
    Case { number: usize },
    /// Grades a program on the current exercise, and goes to the first case that it fails.
    Submit { file: String },
    /// Opens a run of a program on the case with this number, or else on the current case.
    Watch { file: String, case: Option<usize> },
    /// Runs so many more statements of the open run.
    Advance { statements: u64 },
    /// Goes to a tick of the timeline.
    Seek { tick: u64 },
    /// Closes any run, and puts the moves on the timeline.
    Close,
    /// Saves the game as `save` would, and changes nothing.
    Export { name: String },
}

impl Controller {
    /// Carries out a command of the page, and reports any failure.
    pub fn execute_for_page(
        &mut self,
        command: PageCommand,
        frontend: &mut dyn Frontend,
    ) -> io::Result<Ending> {
        let outcome = match command {
            PageCommand::Undo => return self.take_back(Command::Undo, frontend),
            PageCommand::Reset => return self.take_back(Command::Reset, frontend),
            PageCommand::Hint => return self.execute(Command::Hint, frontend),
            PageCommand::Solution => return self.execute(Command::Solution, frontend),
            PageCommand::Case { number } => {
                return self.execute(Command::Case(number.to_string()), frontend);
            }
            PageCommand::Submit { file } => {
                return self.after_closing(frontend, |own, frontend| own.grade(&file, frontend));
            }
            PageCommand::Watch { file, case } => {
                return self
                    .after_closing(frontend, |own, frontend| own.watch(&file, case, frontend));
            }
            PageCommand::Close => return self.after_closing(frontend, |_, _| Ok(())),
            PageCommand::Advance { statements } => self.advance(statements, frontend),
            PageCommand::Seek { tick } => self.seek(tick),
            PageCommand::Export { name } => self.export(&name, frontend),
        };
        let reported = outcome.or_else(|stop| frontend.report_stop(stop, self.session().sources()));
        reported.map(|()| Ending::Finished)
    }

    /// Unlike the statements, the buttons forget a move that left a plan, and go on with the plan.
    fn take_back(&mut self, command: Command, frontend: &mut dyn Frontend) -> io::Result<Ending> {
        let ending = self.execute(command, frontend)?;
        self.session().return_to_plan();
        self.conclude(Ok(ending), frontend)
    }

    /// The course, unless this is free play.
    pub fn as_course(&self) -> Option<&Course> {
        if let Mode::Course(course) = &self.mode { Some(course) } else { None }
    }

    /// The open run if there is one, and the session that it is made in.
    pub fn open_run_and_session(&mut self) -> (Option<&Timeline>, &Session) {
        let run = if let Run::Timeline(timeline) = &self.run { Some(&**timeline) } else { None };
        (run, self.mode.session())
    }

    /// The timeline's current tick, and its last tick.
    pub fn ticks(&mut self) -> (u64, u64) {
        let played = self.session().moves().len() as u64;
        match &self.run {
            Run::Timeline(timeline) => (timeline.tick(), timeline.length()),
            Run::Closed { moves } => (played, *moves as u64),
            Run::Stepping(_) => (played, played),
        }
    }

    /// Works out code that only looks within the open run, and returns how that went. Any other
    /// command goes on by hand from the current tick, so the run is closed for it.
    pub(super) fn inspect_or_close_run(
        &mut self,
        command: &Command,
        frontend: &mut dyn Frontend,
    ) -> Option<Result<(), Stop>> {
        match (&self.run, command) {
            (Run::Stepping(_), _) => {}
            (Run::Timeline(timeline), Command::Code(code))
                if !timeline.run().would_change(code, self.mode.session()) =>
            {
                return Some(timeline.run().inspect(code, self.mode.session(), frontend));
            }
            _ => self.close_run(),
        }
        None
    }

    /// Closes any run, and makes the board as it stands the latest.
    fn close_run(&mut self) {
        let played = self.session().moves().len();
        match (std::mem::replace(&mut self.run, Run::Closed { moves: played }), &mut self.mode) {
            (Run::Timeline(_), Mode::Free(free)) => free.session.forget_plans(),
            (Run::Timeline(timeline), Mode::Course(course)) => {
                course.continue_by_hand(Some(timeline.into_debugger()));
            }
            (Run::Closed { moves }, Mode::Course(course)) if moves != played => {
                course.continue_by_hand(None);
            }
            _ => {}
        }
    }

    fn after_closing(
        &mut self,
        frontend: &mut dyn Frontend,
        work: impl FnOnce(&mut Self, &mut dyn Frontend) -> Result<(), Stop>,
    ) -> io::Result<Ending> {
        self.close_run();
        let outcome = work(self, frontend).map(|()| Ending::Finished);
        self.conclude(outcome, frontend)
    }

    fn grade(&mut self, file: &str, frontend: &mut dyn Frontend) -> Result<(), Stop> {
        let Mode::Course(course) = &mut self.mode else { return Ok(()) };
        course.grade(read_answer(file, frontend)?, frontend).map(drop)
    }

    fn watch(
        &mut self,
        file: &str,
        case: Option<usize>,
        frontend: &mut dyn Frontend,
    ) -> Result<(), Stop> {
        let Mode::Course(course) = &mut self.mode else { return Ok(()) };
        let debugger = course.debug_from_start(&read_answer(file, frontend)?, case, frontend)?;
        self.open_run(debugger, None, frontend)
    }

    fn advance(&mut self, statements: u64, frontend: &mut dyn Frontend) -> Result<(), Stop> {
        let Run::Timeline(timeline) = &mut self.run else { return Ok(()) };
        timeline.extend(statements, self.mode.session(), frontend)
    }

    fn seek(&mut self, tick: u64) -> Result<(), Stop> {
        let session = self.mode.session();
        match &mut self.run {
            Run::Timeline(timeline) => timeline.seek(tick, session)?,
            Run::Closed { moves } => session.seek_to_move(tick.min(*moves as u64) as usize),
            Run::Stepping(_) => {}
        }
        Ok(())
    }

    /// A picture is of the board as it stands, and any other file has every move of the timeline.
    fn export(&mut self, name: &str, frontend: &mut dyn Frontend) -> Result<(), Stop> {
        let (tick, last) = self.ticks();
        self.seek(if name.ends_with(".svg") { tick } else { last })?;
        let saved = self
            .session()
            .sandboxed(Permissions::Script, |session| session.with(frontend).save(Path::new(name)));
        self.seek(tick)?;
        Ok(saved?)
    }
}

impl Mode {
    /// The moves that have been played, and in free play any that wait. A learner's queue may hold a
    /// move that a rule has refused.
    pub(super) fn timeline_length(&mut self) -> usize {
        let is_free = matches!(self, Self::Free(_));
        let Some(game) = self.session().game() else { return 0 };
        game.history().len() + if is_free { game.queue().len() } else { 0 }
    }
}

fn read_answer(file: &str, frontend: &mut dyn Frontend) -> Result<Submission, Stop> {
    Ok(frontend.read_source(Path::new(file), limits::ANSWER_BYTES)?.into())
}

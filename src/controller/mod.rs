//! The one controller behind the REPL, `play`, the debugger and the page. A front end sends it typed
//! lines or [`Command`]s, and draws what comes back. It decides nothing for itself.

mod chinese;
mod command;
#[cfg(feature = "web")]
mod page;

use std::io;
use std::path::Path;

pub use command::{Command, PromptKind};
#[cfg(feature = "web")]
pub use page::PageCommand;

use crate::compile;
use crate::course::{Action, Course, CourseHost};
#[cfg(feature = "web")]
use crate::debugger::Timeline;
use crate::debugger::{DebugCommand, DebugReply, DebugResponse, Debugger, StepCommand};
use crate::diagnostic::{Problem, Stop};
use crate::engine::Game;
use crate::eval::{Ending, Evaluator, RunNote, Scope, Session};
use crate::formats::InputFormat;
use crate::host::{ReadOnlyHost, read_script};
use crate::limits;
use crate::source::{Source, SourceId};
use crate::text::FrontendKind;

/// The terminal or the page, as the controller sees it.
pub trait Frontend: CourseHost {
    /// Which of the two it is. The terminal steps through a run, and the page slides along a timeline.
    fn kind(&self) -> FrontendKind;

    /// Shows what the debugger has to say at a stop.
    fn show_debugger(&mut self, response: DebugResponse) -> Result<(), Stop>;
}

/// A session that someone is working in, and any run that they are debugging.
pub struct Controller {
    mode: Mode,
    run: Run,
}

enum Mode {
    /// The REPL or the Playground, where anything may be done.
    Free(Box<FreePlay>),
    /// A course or a worksheet, whose exercises set the board up.
    Course(Box<Course>),
}

struct FreePlay {
    session: Session,
    scope: Scope,
    /// How many moves the last entry's `step` played. An empty entry plays as many again.
    last_step: usize,
}

/// The program that is being debugged, if there is one.
enum Run {
    /// There is none. The page's timeline then slides along so many moves.
    Closed {
        #[cfg(feature = "web")]
        moves: usize,
    },
    /// Entries go to the debugger until it is left.
    Stepping(Box<Debugger>),
    /// An entry that only looks is worked out within the run. Any other closes it.
    #[cfg(feature = "web")]
    Timeline(Box<Timeline>),
}

impl Controller {
    /// A controller for free play in `session`, with the names of `scope`.
    pub fn free(session: Session, scope: Scope) -> Self {
        Self::new(Mode::Free(Box::new(FreePlay { session, scope, last_step: 0 })))
    }

    /// A controller for a course that has been started.
    pub fn course(course: Course) -> Self {
        Self::new(Mode::Course(Box::new(course)))
    }

    fn new(mut mode: Mode) -> Self {
        Self { run: mode.closed_run(), mode }
    }

    /// Which commands the next entry may hold.
    pub fn prompt_kind(&self) -> PromptKind {
        match (&self.run, &self.mode) {
            (Run::Stepping(_), _) => PromptKind::Debugger,
            (_, Mode::Free(_)) => PromptKind::Free,
            (_, Mode::Course(_)) => PromptKind::Course,
        }
    }

    /// The names that the next entry may use.
    pub fn scope(&self) -> &Scope {
        match (&self.run, &self.mode) {
            (Run::Stepping(debugger), _) => debugger.scope(),
            (_, Mode::Free(free)) => &free.scope,
            (_, Mode::Course(course)) => course.scope(),
        }
    }

    /// The session, with its board and its sources.
    pub fn session(&mut self) -> &mut Session {
        self.mode.session()
    }

    /// Carries out the commands in a typed entry. It fails only if results cannot be written.
    pub fn enter(&mut self, entry: &str, frontend: &mut dyn Frontend) -> io::Result<Ending> {
        let kind = self.prompt_kind();
        let entry = &chinese::translated(entry, kind, |name| self.declares(name));
        let whole =
            Command::with_odd_name(entry, kind).filter(|whole| self.can_find(whole, frontend));
        let commands = whole.map_or_else(
            || Command::parse(entry, kind, &self.scope().names()),
            |whole| vec![whole],
        );
        for command in commands {
            if self.execute(command, frontend)? == Ending::Quit {
                return Ok(Ending::Quit);
            }
            let is_interrupted = self.session().supervisor().interrupt.check().is_err();
            if is_interrupted || self.prompt_kind() != kind {
                break;
            }
        }
        Ok(Ending::Finished)
    }

    /// Whether a variable or a procedure of this name is in scope at the prompt.
    fn declares(&self, name: &str) -> bool {
        let names = self.scope().names();
        let is_local = matches!(&self.run, Run::Stepping(debugger) if debugger.has_variable(name));
        is_local || names.variables().chain(names.procedures()).any(|own| own == name)
    }

    /// Whether the exercise or the file that a command names is there.
    fn can_find(&self, command: &Command, frontend: &mut dyn Frontend) -> bool {
        match (command, &self.mode) {
            (Command::Next(wanted), Mode::Course(course)) => course.has_exercise(wanted),
            (Command::Submit(file) | Command::RunFile(file) | Command::Debug(file), _) => {
                read_script(Path::new(file), limits::SOURCE_BYTES, &mut ReadOnlyHost(frontend))
                    .is_ok()
            }
            _ => false,
        }
    }

    /// Carries out a command, and reports any failure. It fails only if results cannot be written.
    pub fn execute(&mut self, command: Command, frontend: &mut dyn Frontend) -> io::Result<Ending> {
        let outcome = self.dispatch(command, frontend);
        self.conclude(outcome, frontend)
    }

    fn conclude(
        &mut self,
        outcome: Result<Ending, Stop>,
        frontend: &mut dyn Frontend,
    ) -> io::Result<Ending> {
        if let Run::Closed { .. } = self.run {
            self.run = self.mode.closed_run();
        }
        outcome.or_else(|stop| {
            frontend.report_stop(stop, self.session().sources()).map(|()| Ending::Finished)
        })
    }

    fn dispatch(&mut self, command: Command, frontend: &mut dyn Frontend) -> Result<Ending, Stop> {
        #[cfg(feature = "web")]
        if let Some(outcome) = self.inspect_or_close_run(&command, frontend) {
            return outcome.map(|()| Ending::Finished);
        }
        match (command, &mut self.mode) {
            (Command::Debugger(command), _) => self.step(command, frontend),
            (Command::StopDebugging, _) => self.stop_debugging(frontend),
            (Command::Debug(file), _) => self.debug_file(&file, frontend),
            (command, Mode::Free(free)) => return free.execute(command, frontend),
            (command, Mode::Course(course)) => return execute_in_course(command, course, frontend),
        }?;
        Ok(Ending::Finished)
    }

    /// Opens a script in the debugger, with the names of `scope`, from the board as it stands.
    pub fn debug_script(
        &mut self,
        source: SourceId,
        scope: Scope,
        frontend: &mut dyn Frontend,
    ) -> Result<(), Stop> {
        let debugger = Debugger::of_script(self.session(), scope, source, frontend)?;
        self.open_run(debugger, None, frontend)
    }

    /// Outside a course, the file shares only the board, as with `load`.
    fn debug_file(&mut self, file: &str, frontend: &mut dyn Frontend) -> Result<(), Stop> {
        if let Mode::Course(course) = &mut self.mode {
            let Some(debugger) = course.debug(file, frontend)? else { return Ok(()) };
            return self.open_run(debugger, file.is_empty().then_some(StepCommand::End), frontend);
        }
        if file.is_empty() {
            return frontend.show_debugger(DebugResponse::Reply(DebugReply::NameFile));
        }
        let script = read_script(Path::new(file), limits::SOURCE_BYTES, frontend);
        let source = self.session().add_source(script.map_err(Problem::new)?);
        self.debug_script(source, Scope::default(), frontend)
    }

    /// Starts to debug a run. A debugger that steps takes `first_step` before it shows its first stop.
    pub fn open_run(
        &mut self,
        mut debugger: Debugger,
        first_step: Option<StepCommand>,
        frontend: &mut dyn Frontend,
    ) -> Result<(), Stop> {
        let session = self.mode.session();
        match frontend.kind() {
            #[cfg(feature = "web")]
            FrontendKind::Page => {
                self.run = Run::Timeline(Box::new(Timeline::new(debugger, session)))
            }
            FrontendKind::Terminal => {
                frontend.show_debugger(DebugResponse::Reply(DebugReply::Welcome))?;
                let response = match first_step {
                    Some(step) => debugger.execute(DebugCommand::Go(step), session, frontend)?,
                    None => debugger.stop(session, frontend)?,
                };
                frontend.show_debugger(response)?;
                self.run = Run::Stepping(Box::new(debugger));
            }
        }
        Ok(())
    }

    fn step(&mut self, command: DebugCommand, frontend: &mut dyn Frontend) -> Result<(), Stop> {
        let Run::Stepping(debugger) = &mut self.run else { return Ok(()) };
        let response = debugger.execute(command, self.mode.session(), frontend)?;
        frontend.show_debugger(response)
    }

    /// Leaves the debugger, and puts the board back as it was before.
    fn stop_debugging(&mut self, frontend: &mut dyn Frontend) -> Result<(), Stop> {
        match (std::mem::replace(&mut self.run, self.mode.closed_run()), &mut self.mode) {
            (Run::Stepping(debugger), Mode::Course(course)) => {
                course.stop_debugging(*debugger, frontend)?
            }
            (Run::Stepping(debugger), Mode::Free(free)) => debugger.finish(&mut free.session),
            _ => {}
        }
        Ok(())
    }
}

impl Mode {
    fn session(&mut self) -> &mut Session {
        match self {
            Self::Free(free) => &mut free.session,
            Self::Course(course) => course.session(),
        }
    }

    fn closed_run(&mut self) -> Run {
        Run::Closed {
            #[cfg(feature = "web")]
            moves: self.timeline_length(),
        }
    }
}

impl FreePlay {
    fn execute(&mut self, command: Command, frontend: &mut dyn Frontend) -> Result<Ending, Stop> {
        let queued = self.session.game().map_or(0, |game| game.queue().len());
        let was_within_plan = self.session.game().is_some_and(Game::is_within_plan);
        let last_step = std::mem::take(&mut self.last_step);
        let mut evaluator = self.session.with(frontend);
        let ending = evaluator.run_entry(|evaluator| match command.statements() {
            // At the end of the queue this plays what is left, and then nothing.
            Some(code) if last_step > 0 && code.trim().is_empty() => {
                evaluator.step_as_typed(last_step.min(queued))?;
                Ok(Ending::Finished)
            }
            Some(code) => run_code(code, &self.scope, evaluator),
            None => Ok(Ending::Finished),
        })?;
        self.last_step = evaluator.last_step;
        // The page offers this beside its board.
        if was_within_plan
            && frontend.kind() == FrontendKind::Terminal
            && self.session.game().is_some_and(Game::has_left_plan)
        {
            frontend.note(&RunNote::PlanLeft);
        }
        Ok(ending.unwrap_or(Ending::Finished))
    }
}

/// Runs statements, or sets up the board of a judge's input or a planning problem that was pasted.
fn run_code(code: &str, scope: &Scope, evaluator: &mut Evaluator) -> Result<Ending, Stop> {
    let entry = Source::new(Source::TYPED, code);
    let format = InputFormat::of_entry(&entry);
    let source = evaluator.add_source(entry);
    match format {
        Some(format) => evaluator.accept_input(format, source).map(|()| Ending::Finished),
        None => evaluator.run_script(scope, source, compile::Mode::Entry(source)),
    }
}

fn execute_in_course(
    command: Command,
    course: &mut Course,
    frontend: &mut dyn Frontend,
) -> Result<Ending, Stop> {
    match command {
        Command::Next(wanted) => course.go_to(&wanted, frontend),
        Command::Case(wanted) => course.choose_case(&wanted, frontend),
        Command::Submit(file) => course.submit(&file, frontend),
        Command::RunFile(file) => course.run_file(&file, frontend),
        Command::Save(file) => course.save(&file, frontend),
        Command::Solution => course.show_solution(frontend),
        Command::List => course.list(frontend),
        Command::Task => course.show_task(frontend),
        Command::Hint => course.hint(frontend),
        Command::Reset => course.restart(frontend),
        Command::Help => frontend.reply(&Action::Help),
        other => return course.run_code(other.statements().unwrap_or_default(), frontend),
    }?;
    Ok(Ending::Finished)
}

//! Starts a controller for the page's board, and hands it what is typed and clicked.

use std::path::Path;

use super::log::{Log, LogLine};
use super::protocol::{InputRequest, OpenRequest, WorkspaceRequest};
use super::{Core, teaching};
use crate::compile::Mode;
use crate::contest::{self, Key, Verdict};
use crate::controller::{Command, Controller, PageCommand};
use crate::course::Course;
use crate::diagnostic::Stop;
use crate::engine::Game;
use crate::eval::{GameState, Scope, Session};
use crate::formats::{InputFormat, uva};
use crate::host::{Host, NullHost};
use crate::limits::{self, Quota};
use crate::planner::Effort;
use crate::source::SourceId;
use crate::supervision::Supervisor;
use crate::syntax::tree::Statement;
use crate::syntax::{Token, tokens};
use crate::view;
use crate::vocabulary::Method;

/// A controller with no board.
pub fn free_play(supervisor: &Supervisor) -> Controller {
    Controller::free(Session::new(0, Quota::SCRIPT, supervisor.clone()), Scope::default())
}

impl Core {
    /// The controller reports its own failures, and a log takes all that it is given.
    pub(super) fn change_workspace(&mut self, request: WorkspaceRequest) {
        let Self { controller, log, .. } = self;
        log.prints_all = matches!(request, WorkspaceRequest::Command(PageCommand::Advance { .. }));
        match request {
            WorkspaceRequest::Open(request) => {
                self.controller = free_play(&self.supervisor);
                let outcome = self.open(request);
                self.log.ok_or_report(outcome, self.controller.session().sources());
            }
            WorkspaceRequest::Command(command) => drop(controller.execute_for_page(command, log)),
            WorkspaceRequest::Input(InputRequest::Enter { entry }) => {
                drop(controller.enter(&entry, log))
            }
            WorkspaceRequest::Input(InputRequest::Play { clicks }) => {
                let board = controller.session().game().map(Game::board);
                if let Some(text) = board.and_then(|board| clicks.statement(board)) {
                    log.push(LogLine::Played { text: text.clone() });
                    drop(controller.execute(Command::Code(text), log));
                }
            }
        }
    }

    fn open(&mut self, request: OpenRequest) -> Result<(), Stop> {
        let Self { controller, log, supervisor, .. } = self;
        let state = match request {
            OpenRequest::Clear => return Ok(()),
            OpenRequest::Open { file, seed, passes, title } => {
                let Some(sheet) = teaching::load(file.as_deref(), Some(seed), supervisor, log)
                else {
                    return Ok(());
                };
                let index = title.and_then(|title| sheet.find(&title).ok());
                if let Some(course) = Course::start(sheet, passes, index, log)? {
                    *controller = Controller::course(course);
                }
                return Ok(());
            }
            OpenRequest::Run { file } => {
                let file = log.read_source(Path::new(&file), limits::JUDGE_FILE_BYTES)?;
                let format = InputFormat::of_file(&file);
                let source = controller.session().add_source(file);
                match format {
                    Some(format) => answer(format, source, controller.session(), log)?,
                    None if let Some(name) = lone_puzzle(source, controller.session()) => {
                        let scope = controller.scope().clone();
                        controller.session().with(log).run(&scope, source, Mode::Script)?;
                        return controller
                            .execute(Command::Code(format!("stacks {name}")), log)
                            .map(drop)
                            .map_err(Stop::from);
                    }
                    None => {
                        return controller.debug_script(source, controller.scope().clone(), log);
                    }
                }
            }
            OpenRequest::Verify { input, output } => {
                let input = log.read_source(Path::new(&input), limits::JUDGE_FILE_BYTES)?;
                let source = controller.session().add_source(input);
                GameState::new(verify(source, &output, controller.session(), log)?)
            }
        };
        controller.session().set_state(Some(state));
        controller.execute_for_page(PageCommand::Close, log)?;
        Ok(())
    }
}

/// The last puzzle of a script that has nothing but puzzles. Running that offers the puzzle's `start`.
fn lone_puzzle(source: SourceId, session: &mut Session) -> Option<Box<str>> {
    let text = &session.sources().get(source).text;
    tokens(text, 0).find(Token::is_code).filter(|first| first.is("puzzle"))?;
    let script = session.with(&mut NullHost).parse(source).ok()?;
    let puzzles: Vec<_> = script.iter().map(Statement::puzzle).collect::<Option<_>>()?;
    puzzles.last().map(|puzzle| puzzle.name.text.clone())
}

/// Prints the output that a judge's input asks for, and returns its game.
fn answer(
    input_format: InputFormat,
    source: SourceId,
    session: &Session,
    log: &mut Log,
) -> Result<GameState, Stop> {
    let way = (Method::Best, Effort::DEFAULT);
    let solved =
        contest::solve(input_format, (session.sources(), source), None, way, session.supervisor())?;
    log.print(&solved.output);
    let Some((game, plan)) = solved.planned else {
        return Ok(GameState::new(uva::read(session.sources(), source)?.game()));
    };
    log.note(&view::summary(&plan));
    Ok(GameState::solved_by(plan, game))
}

/// Logs the verdict on a program's output, and returns its game as far as that is legal.
fn verify(input: SourceId, output: &str, session: &Session, log: &mut Log) -> Result<Game, Stop> {
    let key = Key::read(session.sources(), input)?;
    let output = log.read_source(Path::new(output), limits::JUDGE_FILE_BYTES)?.text.into_bytes();
    let verdict = key.verify(output.as_slice(), limits::CONTEST_MOVES).map_err(Stop::Output)?;
    let text = view::verdict(&verdict, log.screen());
    log.push(LogLine::Verdict { text, is_accepted: matches!(verdict, Verdict::Accepted(_)) });
    match key {
        Key::Balls(start) => Ok(contest::follow(&start, &output)),
        Key::Blocks(_) => Ok(uva::read(session.sources(), input)?.game()),
    }
}

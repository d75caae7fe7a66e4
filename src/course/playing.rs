//! Runs a learner's code on the current case, and says when it reaches the goal.

use std::path::Path;

use super::messages::{MoveCount, Praise, Reply};
use super::typed::PlayedEntry;
use super::{Course, CourseHost, CurrentExercise, Pass, Response};
use crate::compile::{Compiled, Mode};
use crate::diagnostic::{Problem, Stop};
use crate::engine::Game;
use crate::eval::{Ending, Leniency, Permissions};
use crate::exercise::{Worksheet, is_shared};
use crate::host::{Event, NullHost, read_script};
use crate::limits::{self, Quota};
use crate::source::Source;
use crate::syntax::tree::Statement;
use crate::text::Message;

impl Course {
    /// Runs statements that were typed at the prompt.
    pub fn run_code(&mut self, code: &str, host: &mut dyn CourseHost) -> Result<Ending, Stop> {
        let source = self.sheet.session.add_source(Source::new(Source::TYPED, code));
        let mut evaluator = self.sheet.session.with(host);
        let script = evaluator.parse(source)?;
        let compiled = evaluator.compile(&self.scope, script.clone(), Mode::Entry(source))?;
        let ending = self.play(&compiled, &script, host)?;
        if let (Some(skipped), Some(Ending::Finished)) = (compiled.skipped_parts(), ending) {
            host.note(&skipped);
        }
        self.test_goal(host)?;
        Ok(ending.unwrap_or(Ending::Finished))
    }

    /// Plays a file from the start of the case. One that holds only `def`s leaves the board alone.
    pub fn run_file(&mut self, file: &str, host: &mut dyn CourseHost) -> Result<(), Stop> {
        if file.is_empty() {
            return host.reply(&Reply::NameFile);
        }
        let Self { sheet, current, scope, .. } = self;
        let source = sheet.session.add_source(read_answer(file, host)?);
        let (compiled, script) =
            sheet.compile_for_prompt(current.suite.index, source, |session, script| {
                Ok((
                    session.with(&mut NullHost).compile(scope, script.clone(), Mode::Script)?,
                    script,
                ))
            })?;
        if script.iter().any(is_shared) {
            self.start_over();
        }
        let moves_before = self.session().moves().len();
        // An endless loop ends as it would in grading.
        self.sheet.session.run_as(Permissions::Player, self.current.spec.quota());
        let ending = self.play(&compiled, &script, host);
        self.session().run_as(Permissions::Player, Quota::SCRIPT);
        match (ending?, self.sheet.session.game()) {
            (Some(_), _) if self.sheet.session.moves().len() == moves_before => {
                host.reply(&Reply::RanWithoutMoves)?;
            }
            // The file's `quit` ends only the file.
            (Some(Ending::Quit), Some(game)) => drop(host.emit(Event::Board(game))?),
            _ => {}
        }
        self.test_goal(host)
    }

    /// Runs a script as one entry, and keeps it for `submit`. There is no ending if it fails.
    fn play(
        &mut self,
        compiled: &Compiled,
        script: &[Statement],
        host: &mut dyn CourseHost,
    ) -> Result<Option<Ending>, Stop> {
        let Self { sheet: Worksheet { session, .. }, scope, typed, .. } = self;
        let moves_before = session.moves().len();
        let top_level = compiled.routine.top_level;
        let ending = session.with(host).run_entry(|evaluator| evaluator.call(scope, top_level))?;
        let (is_complete, game) = (ending.is_some(), session.game());
        typed.note(PlayedEntry { script, is_complete, moves_before, game }, session.sources());
        Ok(ending)
    }

    pub(super) fn is_at_goal(&mut self) -> bool {
        let session = self.session();
        // The moves before an interrupt are kept, so the goal must still be tested.
        let was_interrupted = session.supervisor().interrupt.lower();
        let verdict = session.with(&mut NullHost).meets_goal(Leniency::Places);
        if was_interrupted {
            session.supervisor().interrupt.raise();
        }
        matches!(verdict, Ok(true))
    }

    /// Tells the learner if their moves have just reached the goal.
    fn test_goal(&mut self, host: &mut dyn CourseHost) -> Result<(), Stop> {
        let case = &self.current.case;
        if case.exercise.asks_for_procedures() || !case.has_goal() {
            return Ok(());
        }
        let moves = self.session().moves().len();
        let reached = self.is_at_goal().then_some(moves);
        let announced = std::mem::replace(&mut self.current.goal_reported_at, reached);
        if reached.is_some() && announced != reached { self.announce(moves, host) } else { Ok(()) }
    }

    fn announce(&mut self, moves: usize, host: &mut dyn CourseHost) -> Result<(), Stop> {
        let CurrentExercise { suite, spec, case, .. } = &self.current;
        let score = MoveCount::new(moves, spec.par);
        let not_passed_yet = if suite.cases.len() > 1 {
            Praise::ReachedOneCase { score }
        } else if case.exercise.has_withheld_cases {
            Praise::ReachedPublicCase { score }
        } else if !case.exercise.tests.is_empty() {
            Praise::ReachedBeforeTests { score }
        } else if self.current.needs_program() {
            Praise::ReachedWithoutProgram { score }
        } else {
            let star = spec.earns_star(moves);
            let result = match spec.par {
                Some(_) if !star => Praise::ReachedOverPar { score },
                _ => Praise::Reached { score },
            };
            return self.pass(result, star, None, host);
        };
        encourage(not_passed_yet, host)
    }

    /// Records a pass by a program, or else by the moves on the board.
    pub(super) fn pass(
        &mut self,
        result: Praise,
        star: bool,
        program: Option<&str>,
        host: &mut dyn CourseHost,
    ) -> Result<(), Stop> {
        let Self { sheet, passes, current, .. } = self;
        let title = &current.suite.title.en;
        passes.record(title, Pass { star });
        let moves = || sheet.session.game().map(Game::moves_as_script).unwrap_or_default();
        host.store_pass(title, Pass { star }, &|| program.map_or_else(moves, str::to_owned));
        let is_done = sheet.titles().all(|title| passes.of(&title.en).is_some());
        let onward = if is_done { Praise::AllPassed } else { Praise::Onward };
        let lesson = current.case.brief.lesson.clone().map(Message::new);
        let paragraphs = lesson.into_iter().chain([onward.into()]).collect();
        host.show(Response::Success { result: result.into(), star, paragraphs })
    }
}

/// Tells of a success that is not a pass yet.
pub(super) fn encourage(result: Praise, host: &mut dyn CourseHost) -> Result<(), Stop> {
    host.show(Response::Success { result: result.into(), star: false, paragraphs: Vec::new() })
}

/// Reads the program in a file that the learner has named.
pub(super) fn read_answer(file: &str, host: &mut dyn CourseHost) -> Result<Source, Problem> {
    Ok(read_script(Path::new(file), limits::ANSWER_BYTES, host)?)
}

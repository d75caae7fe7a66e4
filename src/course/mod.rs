//! A learner's way through a worksheet: tasks, hints, stars and progress. It draws nothing, and hands
//! each [`Response`] to a [`CourseHost`].

mod bugs;
mod current;
mod messages;
#[cfg(feature = "web")]
mod overview;
mod playing;
mod saving;
mod submitting;
mod typed;

use std::collections::BTreeMap;

use current::CurrentExercise;
pub use messages::Action;
use messages::Reply;
#[cfg(feature = "web")]
pub use overview::Overview;
use serde::{Deserialize, Serialize};
use typed::Typed;

use crate::diagnostic::Stop;
use crate::engine::Game;
use crate::eval::{Permissions, Scope, Session};
use crate::exercise::{Chapter, Failure, Worksheet};
use crate::host::{Event, Host};
use crate::limits::Quota;
use crate::planner::PlanError;
use crate::source::Span;
use crate::syntax::tree::Statement;
use crate::syntax::{plain, reached};
use crate::text::{Bilingual, Message, Phrase};

/// A worksheet that a learner is working through.
pub struct Course {
    sheet: Worksheet,
    passes: Passes,
    current: CurrentExercise,
    /// The learner's own names, which last from one exercise to the next.
    scope: Scope,
    typed: Typed,
}

/// How an exercise was passed.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pass {
    /// Whether it was within par.
    pub star: bool,
}

/// A learner's passes on one worksheet, by title.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Passes(BTreeMap<String, Pass>);

impl Passes {
    /// How an exercise was passed, if it was.
    pub fn of(&self, title: &str) -> Option<Pass> {
        self.0.get(title).copied()
    }

    /// Notes a pass. A star, once won, is kept.
    pub fn record(&mut self, title: &str, pass: Pass) {
        self.0.entry(title.to_owned()).or_insert(pass).star |= pass.star;
    }
}

/// A host that can also show the course's responses and store a learner's passes.
pub trait CourseHost: Host {
    fn show(&mut self, response: Response) -> Result<(), Stop>;

    /// Stores a pass, with the program that earned it. Moves by hand come as a program too.
    fn store_pass(&mut self, title: &str, pass: Pass, program: &dyn Fn() -> String);

    /// Shows a response that is only words.
    fn reply(&mut self, reply: &dyn Phrase) -> Result<(), Stop> {
        self.show(Response::Reply(reply))
    }
}

/// An exercise's title, and how it was passed.
pub type Listed<'a> = (&'a Bilingual<String>, Option<Pass>);

/// Something that the course shows.
#[derive(Debug)]
pub enum Response<'a> {
    /// A sentence in answer to a command.
    Reply(&'a dyn Phrase),
    /// One of the author's hints.
    Hint(&'a dyn Phrase),
    /// What to do and any board to do it on, after any chapter that the exercise opens.
    Task {
        opens: Option<&'a Chapter>,
        heading: Message,
        paragraphs: Vec<Message>,
        game: Option<&'a Game>,
    },
    /// Every exercise's title and pass, their chapters, and the index of the current exercise.
    List { exercises: Vec<Listed<'a>>, chapters: &'a [Chapter], current: usize },
    /// What has been achieved, whether that wins a star, and what follows from it.
    Success { result: Message, star: bool, paragraphs: Vec<Message> },
    /// The author's code, after some words.
    Code { heading: Message, code: String },
    /// Why a program failed.
    Failure(&'a Failure),
}

impl Course {
    /// Starts at the exercise at index `first`, or else at the first that is not passed. There is no
    /// course if that exercise's cases cannot be made, and then the host is told why.
    pub fn start(
        mut sheet: Worksheet,
        passes: Passes,
        first: Option<usize>,
        host: &mut dyn CourseHost,
    ) -> std::io::Result<Option<Self>> {
        let unpassed = || sheet.titles().position(|title| passes.of(&title.en).is_none());
        let index = first.or_else(unpassed).unwrap_or(0);
        let current = match CurrentExercise::new(&mut sheet, index, host) {
            Ok(current) => current,
            Err(stop) => return host.report_stop(stop, sheet.session.sources()).map(|()| None),
        };
        let (scope, typed) = (sheet.answer_scope(), Default::default());
        let mut course = Self { sheet, passes, current, scope, typed };
        let has_board = course.current.case.state.is_some();
        let begin = if has_board { Action::Begin } else { Action::BeginProgram };
        if let Err(stop) = host.reply(&begin).and_then(|()| course.introduce(host)) {
            host.report_stop(stop, course.session().sources())?;
        }
        Ok(Some(course))
    }

    /// The names that the next entry may use.
    pub fn scope(&self) -> &Scope {
        &self.scope
    }

    /// The session in which the cases are played.
    pub fn session(&mut self) -> &mut Session {
        &mut self.sheet.session
    }

    /// Whether there is an exercise with this title or number, or a chapter with this title.
    pub fn has_exercise(&self, wanted: &str) -> bool {
        self.sheet.find_start(wanted).is_ok()
    }

    /// Goes to an exercise by its title, its number or its chapter, or to the next one if `wanted` is empty.
    pub fn go_to(&mut self, wanted: &str, host: &mut dyn CourseHost) -> Result<(), Stop> {
        let next = self.current.suite.index + 1;
        let index = match wanted {
            "" if next == self.sheet.exercises.len() => return host.reply(&Reply::LastExercise),
            "" => next,
            wanted => self.sheet.find_start(wanted)?,
        };
        match CurrentExercise::new(&mut self.sheet, index, host) {
            Ok(next) => self.current = next,
            Err(stop) => return self.recover(stop, host),
        }
        self.introduce(host)
    }

    /// Changes to the case whose number is `wanted`.
    pub fn choose_case(&mut self, wanted: &str, host: &mut dyn CourseHost) -> Result<(), Stop> {
        let cases = self.current.suite.cases.len();
        let number = plain(wanted).parse().ok().filter(|number| (1..=cases).contains(number));
        let Some(number) = number else { return host.reply(&Reply::NameCase { cases }) };
        match self.current.switch_to(number, &mut self.sheet, host) {
            Ok(()) => self.introduce(host),
            Err(stop) => self.recover(stop, host),
        }
    }

    /// Starts the current case again, and shows its board.
    pub fn restart(&mut self, host: &mut dyn CourseHost) -> Result<(), Stop> {
        self.start_over();
        if let Some(game) = self.current.case.game() {
            host.emit(Event::Board(game))?;
        }
        Ok(())
    }

    /// Shows what the current exercise asks for.
    pub fn show_task(&self, host: &mut dyn CourseHost) -> Result<(), Stop> {
        host.show(self.current.task(&self.sheet))
    }

    /// Shows every exercise, and how it was passed.
    pub fn list(&self, host: &mut dyn CourseHost) -> Result<(), Stop> {
        let exercises = self.sheet.titles().map(|title| (title, self.passes.of(&title.en)));
        host.show(Response::List {
            exercises: exercises.collect(),
            chapters: &self.sheet.chapters,
            current: self.current.suite.index,
        })
    }

    /// Gives the author's next hint or, after the last, the planner's next move.
    pub fn hint(&mut self, host: &mut dyn CourseHost) -> Result<(), Stop> {
        let Self { sheet: Worksheet { session, .. }, current, .. } = self;
        let hints = &current.case.brief.hints;
        current.has_had_every_hint |= current.hints_given + 1 >= hints.len();
        if let Some(text) = hints.get(current.hints_given).cloned() {
            current.hints_given += 1;
            let hint = Reply::Hint { number: current.hints_given, hints: hints.len(), text };
            return host.show(Response::Hint(&hint));
        }
        let is_planner_off = current.case.exercise.is_planner_off;
        if is_planner_off || current.needs_program() || !current.case.is_plannable() {
            current.hints_given = 0;
            return host.reply(if is_planner_off {
                &Reply::PlannerOff
            } else {
                &Reply::NoMoreHints
            });
        }
        session.reset_counters();
        let Err(stop) = session.with(host).hint() else { return Ok(()) };
        if let Stop::Failed(problems) = &stop
            && problems
                .iter()
                .any(|own| matches!(own.cause(), Some(PlanError::SearchGaveUp { .. })))
        {
            current.hints_given = 0;
            return host.reply(&Reply::NoMoreHints);
        }
        host.report_stop(stop, session.sources())?;
        host.reply(&Action::GoBack)
    }

    /// Shows the author's solution, to a learner who has passed or has seen every hint.
    pub fn show_solution(&mut self, host: &mut dyn CourseHost) -> Result<(), Stop> {
        let current = &self.current;
        let Some(solution) = &current.case.exercise.solution else {
            return host.reply(&Reply::NoSolution);
        };
        if !current.has_had_every_hint && self.passes.of(&current.suite.title.en).is_none() {
            return host.reply(&Reply::SolutionLater);
        }
        let code = self.solution_text(solution.span, host);
        host.show(Response::Code { heading: Reply::Solution.into(), code })
    }

    /// The statements of the solution at `span`, after the `def`s of its file that they use.
    fn solution_text(&mut self, span: Span, host: &mut dyn Host) -> String {
        let session = &mut self.sheet.session;
        let script = session.with(host).parse(span.source).unwrap_or_default();
        let mut fields =
            script.iter().filter_map(Statement::exercise).flat_map(|exercise| &exercise.fields);
        let Some(solution) = fields.find(|field| field.span == span) else { return String::new() };
        let used = reached(&script, |visitor| solution.visit(visitor));
        let definitions =
            used.into_iter().map(|index| session.sources().text(script[index].span).to_owned());
        definitions.chain([body_of(session.sources().text(span))]).collect::<Vec<_>>().join("\n\n")
    }

    fn introduce(&mut self, host: &mut dyn CourseHost) -> Result<(), Stop> {
        self.start_over();
        self.show_task(host)
    }

    /// Puts the current case back at its start, and forgets what was typed for it.
    fn start_over(&mut self) {
        self.typed.restart();
        self.set_up_case();
    }

    fn set_up_case(&mut self) {
        self.current.goal_reported_at = None;
        self.sheet.begin(&self.current.case, Permissions::Player, Quota::SCRIPT);
        self.current.case.give(&self.scope);
    }

    /// Reports a failure in work that has replaced the board, and sets the board up again.
    fn recover(&mut self, stop: Stop, host: &mut dyn CourseHost) -> Result<(), Stop> {
        host.report_stop(stop, self.sheet.session.sources())?;
        self.restart(host)
    }
}

/// What stands between a block's braces, without its indent.
fn body_of(block: &str) -> String {
    let inner = block.split_once(['{', '｛']).map_or(block, |(_, rest)| rest);
    let inner = inner.strip_suffix(['}', '｝']).unwrap_or(inner);
    textwrap::dedent(inner).trim().to_owned()
}

//! Watches a run, forwards and backwards. It draws nothing: each command gives a response as data.

mod messages;
mod stepping;
#[cfg(feature = "web")]
mod timeline;

use std::io;

pub use messages::DebugReply;
use rustc_hash::FxHashSet;
pub use stepping::Journey;
use stepping::Traveller;
#[cfg(feature = "web")]
pub use timeline::Timeline;

use crate::compile::Mode;
use crate::diagnostic::{Problem, Stop, Trace};
use crate::engine::Game;
use crate::eval::{Parked, Permissions, Rest, Scope, Session, Variable, Watched};
use crate::exercise::{self, CaseTerms, Sheet, Submission};
use crate::host::{Backstage, Host, Nowhere, Remark};
use crate::source::{SourceId, Window};

/// A run that is being watched. Each method takes the session that it started in.
pub struct Debugger {
    run: Watched,
    source: SourceId,
    /// Whether it answers an exercise, so that its end is judged and the author's code is kept out.
    is_answer: bool,
    /// Why that answer fails even if its run does not.
    objection: Option<Problem>,
    /// The variables at the last stop.
    seen: Vec<Variable>,
    /// What the session goes back to.
    parked: Parked,
}

/// What a user can ask at a stop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DebugCommand {
    /// Runs forwards or backwards.
    Go(Journey),
    /// Lists the variables in scope.
    Variables,
    /// Lists the calls in progress.
    Calls,
    /// Lists the debugger's commands.
    Help,
    /// Works out some code, which may change nothing.
    Inspect(String),
}

/// What the debugger shows. Errors and the run's own output go to the host.
#[derive(Debug)]
pub enum DebugPage<'a> {
    /// Where the run rests, the variables that have changed since the last stop, and the board.
    Stop { standstill: Standstill, changed: Vec<Variable>, game: Option<&'a Game> },
    /// Every variable in scope.
    Variables(Vec<Variable>),
    /// Where the run rests, and the calls that led there.
    Calls(Standstill, Trace),
    /// A reply.
    Reply(DebugReply),
    /// Nothing more.
    Blank,
}

/// Where a run rests.
#[derive(Debug)]
pub enum Standstill {
    /// Before the statement that this marks.
    Before(Window),
    /// At an error, or at the end of an answer that misses its goal.
    Failed {
        /// Whether the error has drawn the board already.
        is_drawn: bool,
    },
    /// At its end.
    Ended,
    /// At the end of an answer that passes this case.
    Passed,
}

impl Debugger {
    /// Watches a script that shares the names of `scope`, from the board as it stands.
    pub fn of_script(
        session: &mut Session,
        scope: Scope,
        source: SourceId,
        host: &mut dyn Host,
    ) -> Result<Self, Stop> {
        let compiled = session.with(host).reading(source, |evaluator| {
            let statements = evaluator.parse(source)?;
            evaluator.compile(&scope, statements, Mode::Watched)
        })?;
        if let Some(idle) = compiled.idle_parts() {
            host.note(&idle);
        }
        let parked = session.park();
        let run = Watched::start(session, scope, compiled.routine, None);
        Ok(Self { run, source, is_answer: false, objection: None, seen: Vec::new(), parked })
    }

    /// Watches an answer on one case of the exercise at `index`, just as it is graded.
    pub fn of_answer(
        sheet: &mut Sheet,
        index: usize,
        terms: &CaseTerms,
        answer: &Submission,
        host: &mut dyn Host,
    ) -> Result<Self, Stop> {
        let parked = sheet.session.park();
        let source = sheet.session.add_source(answer.source.clone());
        match watch_answer(sheet, index, terms, (source, answer.permissions), host) {
            Ok((run, objection)) => {
                Ok(Self { run, source, is_answer: true, objection, seen: Vec::new(), parked })
            }
            Err(stop) => {
                sheet.session.unpark(parked);
                Err(stop)
            }
        }
    }

    /// The run's top-level names.
    pub fn scope(&self) -> &Scope {
        self.run.scope()
    }

    /// Carries out a command that was given at a stop.
    pub fn execute<'a>(
        &mut self,
        command: DebugCommand,
        session: &'a mut Session,
        host: &mut dyn Host,
    ) -> Result<DebugPage<'a>, Stop> {
        Ok(match command {
            DebugCommand::Go(journey) => self.travel(journey, session, host)?,
            DebugCommand::Variables => match self.run.variables() {
                none if none.is_empty() => DebugPage::Reply(DebugReply::NoVariables),
                variables => DebugPage::Variables(variables),
            },
            DebugCommand::Calls => DebugPage::Calls(
                self.standstill(session, &mut Nowhere)?,
                Trace::whole(&self.run.calls(), session.sources()),
            ),
            DebugCommand::Help => DebugPage::Reply(DebugReply::Help),
            DebugCommand::Inspect(code) => {
                self.run.inspect(&code, session, host)?;
                DebugPage::Blank
            }
        })
    }

    /// Describes the stop that the run is at. An error there is reported to the host.
    pub fn stop<'a>(
        &mut self,
        session: &'a mut Session,
        host: &mut dyn Host,
    ) -> io::Result<DebugPage<'a>> {
        let standstill = self.standstill(session, host)?;
        let variables = self.run.variables();
        let seen: FxHashSet<&Variable> = self.seen.iter().collect();
        let changed =
            variables.iter().filter(|variable| !seen.contains(variable)).cloned().collect();
        self.seen = variables;
        Ok(DebugPage::Stop { standstill, changed, game: session.table().map(|table| &table.game) })
    }

    /// Leaves the session as it was before.
    pub fn finish(self, session: &mut Session) {
        session.unpark(self.parked);
    }

    fn travel<'a>(
        &mut self,
        journey: Journey,
        session: &'a mut Session,
        host: &mut dyn Host,
    ) -> io::Result<DebugPage<'a>> {
        let source = match self.run.rest() {
            Rest::Before(span) => span.source,
            Rest::Failed(_) | Rest::Ended => self.source,
        };
        let mut traveller = Traveller { run: &mut self.run, session, host };
        if let Some(reply) = traveller.obstacle(journey, source) {
            return Ok(DebugPage::Reply(reply));
        }
        let outcome = traveller.go(journey, source);
        let made = session.moves().len();
        match (outcome, journey) {
            (Err(stop), _) => host.report_stop(stop, session.sources())?,
            (Ok(()), Journey::Move(Some(wanted @ 1..))) if made > wanted => {
                host.note(&DebugReply::WithinStatement { wanted, made })
            }
            _ => {}
        }
        self.stop(session, host)
    }

    fn verdict(&self, session: &mut Session) -> Result<(), Stop> {
        exercise::verdict(session, self.run.last_call())?;
        self.objection.clone().map_or(Ok(()), |problem| Err(problem.into()))
    }

    fn standstill(&self, session: &mut Session, host: &mut dyn Host) -> io::Result<Standstill> {
        let failure = match self.run.rest() {
            Rest::Before(span) => return Ok(Standstill::Before(session.sources().window(*span))),
            Rest::Ended if !self.is_answer => return Ok(Standstill::Ended),
            Rest::Ended => {
                match session.aside(Permissions::Script, |session| self.verdict(session)) {
                    Ok(()) => return Ok(Standstill::Passed),
                    Err(stop) => stop,
                }
            }
            Rest::Failed(problems) if self.is_answer => Stop::Failed(
                problems.iter().map(|problem| problem.clone().within(self.source)).collect(),
            ),
            Rest::Failed(problems) => Stop::Failed(problems.clone()),
        };
        let is_drawn =
            matches!(&failure, Stop::Failed(problems) if problems.iter().any(Problem::has_picture));
        host.report_stop(failure, session.sources()).map(|()| Standstill::Failed { is_drawn })
    }
}

/// The run, and any objection to the answer's length. An answer that is too long can still be watched.
fn watch_answer(
    sheet: &mut Sheet,
    index: usize,
    terms: &CaseTerms,
    (source, permissions): (SourceId, Permissions),
    host: &mut dyn Host,
) -> Result<(Watched, Option<Problem>), Stop> {
    let case = sheet.case(index, terms, &mut Backstage(host))?;
    let scope = Scope::default();
    case.give(&scope);
    sheet.begin(&case, permissions, terms.allowance());
    let contender = sheet.compile_to_watch(index, source, &scope)?;
    for warning in &contender.passed_over {
        host.remark(Remark::Report(&sheet.session.report(warning.clone())));
    }
    let examination = Some(sheet.examination(&case, &contender));
    let objection = terms.require_short(&contender).err();
    Ok((Watched::start(&mut sheet.session, scope, contender.routine, examination), objection))
}

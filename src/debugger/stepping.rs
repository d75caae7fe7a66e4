//! Takes a run to where the user wants to be.

use std::num::NonZeroU64;
use std::ops::Range;

use super::DebugReply;
use crate::diagnostic::Stop;
use crate::eval::{DebugRun, Session};
use crate::host::Host;
use crate::source::{SourceId, Span};

/// Where to take a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepCommand {
    /// So many statements on, into calls.
    Step(u64),
    /// One statement on, over calls.
    Next,
    /// To the end of the current call.
    Out,
    /// So many statements back.
    Back(u64),
    /// To the next visit of a line.
    Line(usize),
    /// To the run's error or its end.
    End,
    /// To just after the move with this number, or else after the next move.
    Move(Option<usize>),
}

/// A run, with what it needs to move.
pub struct Stepper<'a> {
    pub run: &'a mut DebugRun,
    pub session: &'a mut Session,
    pub host: &'a mut dyn Host,
}

impl Stepper<'_> {
    /// Why a step command cannot start, if it cannot. Its lines are those of `source`.
    pub fn obstacle(&self, step_command: StepCommand, source: SourceId) -> Option<DebugReply> {
        match step_command {
            StepCommand::Back(_) => (self.run.position() == 0).then_some(DebugReply::AtStart),
            StepCommand::Move(Some(number)) if number <= self.moves() => None,
            StepCommand::End => None,
            _ if !self.can_go_on() => Some(DebugReply::AtEnd),
            StepCommand::Line(line) => {
                let bytes = self.line(source, line);
                let has_statement = self.run.has_statement(|span| starts_in(span, source, &bytes));
                (!has_statement).then_some(DebugReply::NoStatement { line })
            }
            _ => None,
        }
    }

    /// Makes a step command, or as much of it as comes before the run's end or Ctrl-C.
    pub fn go(&mut self, step_command: StepCommand, source: SourceId) -> Result<(), Stop> {
        let position = self.run.position();
        let depth = self.run.depth();
        match step_command {
            StepCommand::Step(times) => self.seek(position.saturating_add(times)),
            StepCommand::Back(times) => self.seek(position.saturating_sub(times)),
            StepCommand::Next => self.until(|run, _| run.depth() <= depth),
            StepCommand::Out => {
                let call = self.run.call_at(depth);
                self.until(|run, _| run.call_at(depth) != call)
            }
            StepCommand::End => self.seek(u64::MAX),
            StepCommand::Line(line) => {
                let bytes = self.line(source, line);
                self.until(|run, _| {
                    run.next_statement().is_some_and(|span| starts_in(span, source, &bytes))
                })
            }
            StepCommand::Move(Some(number)) if number <= self.moves() => self.back_to_move(number),
            StepCommand::Move(Some(number)) => {
                self.until(|_, session| session.moves().len() >= number)
            }
            StepCommand::Move(None) => self.reach_next_move(),
        }
    }

    fn moves(&self) -> usize {
        self.session.moves().len()
    }

    /// The bytes of a line, which are none if there is no such line.
    fn line(&self, source: SourceId, line: usize) -> Range<usize> {
        let mut lines = self.session.sources().get(source).text.split_inclusive('\n').map(str::len);
        let Some(earlier) = line.checked_sub(1) else { return 0..0 };
        let start = lines.by_ref().take(earlier).sum();
        start..start + lines.next().unwrap_or(0)
    }

    /// `undo` or a new board may lower the count first.
    fn reach_next_move(&mut self) -> Result<(), Stop> {
        let mut before = self.moves();
        self.until(|_, session| {
            std::mem::replace(&mut before, session.moves().len()) < session.moves().len()
        })
    }

    /// A move's number may come more than once, and the latest time so far is meant. Move 0 is
    /// the last stop before any move.
    fn back_to_move(&mut self, number: usize) -> Result<(), Stop> {
        let here = self.run.position();
        if here == 0 {
            return Ok(());
        }
        self.run.rewind(self.session);
        let mut found = 0;
        let mut before = self.moves();
        self.until(|run, session| {
            let now = session.moves().len();
            let is_just_made = std::mem::replace(&mut before, now) < number && number <= now;
            if is_just_made || (number, now) == (0, 0) {
                found = run.position();
            }
            run.position() == here
        })?;
        self.seek(found)
    }

    /// Goes to where so many statements have been begun.
    pub fn seek(&mut self, position: u64) -> Result<(), Stop> {
        if position < self.run.position() {
            self.run.rewind(self.session);
        }
        match NonZeroU64::new(position - self.run.position()) {
            Some(statements) if self.can_go_on() => self.step(statements),
            _ => Ok(()),
        }
    }

    /// Goes on by at least one statement.
    fn until(
        &mut self,
        mut has_arrived: impl FnMut(&DebugRun, &Session) -> bool,
    ) -> Result<(), Stop> {
        while self.can_go_on() {
            self.step(NonZeroU64::MIN)?;
            if has_arrived(self.run, self.session) {
                break;
            }
        }
        Ok(())
    }

    fn can_go_on(&self) -> bool {
        self.run.next_statement().is_some()
    }

    /// On Ctrl-C it fails, and pauses before a statement.
    fn step(&mut self, statements: NonZeroU64) -> Result<(), Stop> {
        self.session.supervisor().interrupt.check()?;
        match self.run.step(statements, self.session, self.host) {
            Err(Stop::Interrupted) => self.recover().and(Err(Stop::Interrupted)),
            outcome => outcome,
        }
    }

    /// Comes back to the start of a statement that was cut short.
    fn recover(&mut self) -> Result<(), Stop> {
        let position = self.run.position();
        self.session.supervisor().interrupt.lower();
        self.run.rewind(self.session);
        self.seek(position)
    }
}

fn starts_in(span: Span, source: SourceId, bytes: &Range<usize>) -> bool {
    span.source == source && bytes.contains(&span.range().start)
}

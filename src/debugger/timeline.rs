//! A debugged run as a line of ticks for the page's slider. Each statement is a tick, and so is each move of
//! a statement that makes several, such as `solve`.

use super::Debugger;
use super::stepping::Stepper;
use crate::diagnostic::Stop;
use crate::eval::{DebugRun, Session};
use crate::host::{Host, NullHost};
use crate::source::Span;

/// So many statements are run one by one, to see their moves. That is too slow for a long run, whose
/// later statements are a tick each.
const OBSERVED_STATEMENTS: u64 = 100_000;

/// A run, as far as it has been made. Each method takes the session that it started in.
pub struct Timeline {
    debugger: Debugger,
    multi_moves: Vec<MultiMove>,
    /// The statements that have been run.
    farthest: u64,
    is_complete: bool,
    tick: u64,
    /// The multi-move whose last moves have been taken back, if the tick lies within one.
    within: Option<MultiMove>,
}

/// A statement that made several moves.
#[derive(Clone, Copy)]
struct MultiMove {
    span: Span,
    /// The statements run, the length of the history and the tick, at its end.
    position: u64,
    history: usize,
    last_tick: u64,
    moves: usize,
}

impl Timeline {
    /// The timeline of a run, of which nothing is made yet.
    pub fn new(mut debugger: Debugger, session: &mut Session) -> Self {
        if debugger.run.position() > 0 {
            debugger.run.rewind(session);
        }
        Self {
            debugger,
            multi_moves: Vec::new(),
            farthest: 0,
            is_complete: false,
            tick: 0,
            within: None,
        }
    }

    /// Runs so many more statements, and pauses there. If the run ends in an error, or an answer
    /// misses its goal, that is told to the host.
    pub fn extend(
        &mut self,
        statements: u64,
        session: &mut Session,
        host: &mut dyn Host,
    ) -> Result<(), Stop> {
        if self.is_complete {
            return Ok(());
        }
        self.run_on(statements, session, host)?;
        self.farthest = self.debugger.run.position();
        self.tick = self.length();
        self.is_complete = self.run().next_statement().is_none();
        if self.is_complete {
            self.debugger.stop_reason(session, host).map_err(Stop::Output)?;
        }
        Ok(())
    }

    fn run_on(
        &mut self,
        statements: u64,
        session: &mut Session,
        host: &mut dyn Host,
    ) -> Result<(), Stop> {
        self.seek(self.length(), session)?;
        let end = self.farthest.saturating_add(statements);
        for position in self.farthest + 1..=end.min(OBSERVED_STATEMENTS) {
            let Some(span) = self.run().next_statement() else { break };
            let before = session.moves().len();
            self.go_to(position, session, host)?;
            let history = session.moves().len();
            if let moves @ 2.. = history.saturating_sub(before) {
                let last_tick = self.tick_of(position) + moves as u64 - 1;
                self.multi_moves.push(MultiMove { span, position, history, last_tick, moves });
            }
        }
        self.go_to(end, session, host)
    }

    /// Goes to a tick, or else to the last.
    pub fn seek(&mut self, tick: u64, session: &mut Session) -> Result<(), Stop> {
        self.tick = tick.min(self.length());
        let passed =
            self.multi_moves.partition_point(|multi_move| multi_move.last_tick <= self.tick);
        let within = self
            .multi_moves
            .get(passed)
            .filter(|multi_move| multi_move.has_begun_at(self.tick))
            .copied();
        let position = match (within, self.multi_moves[..passed].last()) {
            (Some(multi_move), _) => multi_move.position,
            (None, Some(multi_move)) => multi_move.position + (self.tick - multi_move.last_tick),
            (None, None) => self.tick,
        };
        // The run goes on only from a board that is as it left it.
        if let Some(left) = std::mem::replace(&mut self.within, within)
            && within.is_none_or(|multi_move| multi_move.position != left.position)
        {
            session.seek_to_move(left.history);
        }
        self.go_to(position, session, &mut NullHost)?;
        if let Some(multi_move) = within {
            session.seek_to_move(multi_move.history - (multi_move.last_tick - self.tick) as usize);
        }
        Ok(())
    }

    fn go_to(
        &mut self,
        position: u64,
        session: &mut Session,
        host: &mut dyn Host,
    ) -> Result<(), Stop> {
        Stepper { run: &mut self.debugger.run, session, host }.seek(position)
    }

    /// The tick of a position that no known multi-move lies beyond.
    fn tick_of(&self, position: u64) -> u64 {
        self.multi_moves
            .last()
            .map_or(position, |multi_move| multi_move.last_tick + (position - multi_move.position))
    }

    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// The last tick so far.
    pub fn length(&self) -> u64 {
        self.tick_of(self.farthest)
    }

    /// Whether the run has been made to its error or its end.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// The statement that the next tick belongs to.
    pub fn statement(&self) -> Option<Span> {
        self.within.map(|multi_move| multi_move.span).or_else(|| self.run().next_statement())
    }

    /// The run, which is paused at the current tick.
    pub fn run(&self) -> &DebugRun {
        &self.debugger.run
    }

    /// The debugger that the timeline drives.
    pub fn into_debugger(self) -> Debugger {
        self.debugger
    }
}

impl MultiMove {
    fn has_begun_at(&self, tick: u64) -> bool {
        tick + self.moves as u64 > self.last_tick
    }
}

//! The rules of a prompt: what becomes of one typed entry.

use std::io;

use super::words::RunNote;
use super::{Ending, Evaluator, Permissions, Scope};
use crate::compile::{Compiled, Mode};
use crate::diagnostic::Stop;
use crate::formats::Posing;
use crate::host::{Event, Remark};
use crate::source::Source;

/// How far an entry got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fate {
    /// It did not compile.
    #[default]
    Refused,
    /// It failed or was interrupted as it ran.
    Stopped,
    /// It ran to its end.
    Completed,
}

impl Evaluator<'_> {
    /// Runs an entry, and shows the board if that has changed. A failure is told, and keeps what
    /// was completed. After a `step`, an empty entry is another.
    pub fn enter(&mut self, scope: &Scope, entry: &str) -> io::Result<Ending> {
        self.echoes_deals = true;
        let stride = self.session.tally.stride;
        if stride > 0 && entry.trim().is_empty() && self.session.permissions == Permissions::Script
        {
            return self.as_entry(|evaluator| evaluator.step_again(stride));
        }
        self.as_entry(|evaluator| evaluator.run_entry(scope, Source::new(Source::TYPED, entry)))
    }

    /// Runs a compiled script as if it had been typed.
    pub fn enter_compiled(&mut self, scope: &Scope, script: &Compiled) -> io::Result<Ending> {
        self.as_entry(|evaluator| evaluator.call(scope, script.routine.top_level))
    }

    fn as_entry(
        &mut self,
        run: impl FnOnce(&mut Self) -> Result<Ending, Stop>,
    ) -> io::Result<Ending> {
        self.session.renew();
        match run(self) {
            Ok(Ending::Quit) => return Ok(Ending::Quit),
            Ok(Ending::Finished) => self.session.tally.fate = Fate::Completed,
            Err(stop) => {
                self.tell(stop)?;
                let moves = self.session.tally.moves;
                if moves > 0 {
                    self.host.note(&RunNote::Kept { moves });
                }
            }
        }
        if let Some(table) = &self.session.table
            && std::mem::take(&mut self.session.tally.unseen_change)
        {
            self.host.emit(Event::Board(&table.game))?;
        }
        Ok(Ending::Finished)
    }

    /// At the end of the queue this plays what is left, and then nothing.
    fn step_again(&mut self, stride: usize) -> Result<Ending, Stop> {
        let queued = self.session.game().map_or(0, |game| game.queue().len());
        self.step_as_typed(stride.min(queued))?;
        Ok(Ending::Finished)
    }

    /// Runs statements, or sets up the board of a judge's input or a planning problem that was pasted.
    fn run_entry(&mut self, scope: &Scope, entry: Source) -> Result<Ending, Stop> {
        let input = Posing::of_entry(&entry);
        let source = self.session.add_source(entry);
        match input {
            Some(posing) if self.session.permissions == Permissions::Script => {
                self.set_up_input(posing, source)?;
                Ok(Ending::Finished)
            }
            _ => self.run_script(scope, source, Mode::Entry(source)),
        }
    }

    /// Tells the user why some work stopped. Fails if that was a failure to write.
    pub fn tell(&mut self, stop: Stop) -> io::Result<()> {
        match stop {
            Stop::Output(error) => return Err(error),
            Stop::Interrupted => self.host.remark(Remark::Interrupted),
            Stop::Failed(problems) => {
                for problem in problems {
                    self.host.remark(Remark::Report(&self.session.report(problem)));
                }
            }
        }
        Ok(())
    }
}

//! The rules of a prompt: what becomes of one typed entry.

use std::io;

use super::words::RunNote;
use super::{Ending, Evaluator, Scope};
use crate::compile::Echo;
use crate::diagnostic::Stop;
use crate::host::{Event, Remark};
use crate::source::Source;

impl Evaluator<'_> {
    /// Runs an entry, and shows the board if that has changed. A failure is told, and keeps what
    /// was completed.
    pub fn enter(&mut self, scope: &Scope, entry: &str) -> io::Result<Ending> {
        self.session.renew();
        self.echoes_deals = true;
        let source = self.session.add_source(Source::new("<typed>", entry));
        match self.run_script(scope, source, Echo::Source(source)) {
            Ok(Ending::Quit) => return Ok(Ending::Quit),
            Ok(Ending::Finished) => {}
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

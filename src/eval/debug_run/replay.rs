//! Keeps a replayed run from printing, reading and saving a second time.

use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use crate::eval::planner_cache::Recording;
use crate::host::{Document, Event, Host, Remark};
use crate::source::{IoReason, Source};

type Remembered<Outcome> = Result<Outcome, Rc<io::Error>>;

/// What a run has had of its host, over all its passes.
pub struct HostLog {
    /// How many results and remarks this pass has come to, and how many any pass has shown.
    met: u64,
    shown: u64,
    reads: Recording<Remembered<Rc<[u8]>>>,
    saves: Recording<Remembered<usize>>,
}

impl HostLog {
    pub fn new() -> Self {
        Self { met: 0, shown: 0, reads: Recording::started(), saves: Recording::started() }
    }

    pub fn rewind(&mut self) {
        self.met = 0;
        self.reads.rewind();
        self.saves.rewind();
    }

    /// Counts something to show, and returns whether no earlier pass has shown it.
    fn is_news(&mut self) -> bool {
        self.met += 1;
        let is_news = self.met > self.shown;
        self.shown = self.shown.max(self.met);
        is_news
    }
}

/// A host that passes on only what is new.
pub struct ReplayHost<'a> {
    pub host: &'a mut dyn Host,
    pub log: &'a mut HostLog,
}

impl Host for ReplayHost<'_> {
    fn emit(&mut self, event: Event) -> io::Result<usize> {
        if self.log.is_news() {
            self.host.emit(event)?;
        }
        // As in grading, so that the output limit falls at the same place in every pass.
        Ok(event.size())
    }

    fn remark(&mut self, remark: Remark) {
        if self.log.is_news() {
            self.host.remark(remark);
        }
    }

    fn read(&mut self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        once(&mut self.log.reads, || self.host.read(path, limit).map(Rc::from))
            .map(|bytes| bytes.to_vec())
    }

    /// The session keeps what this gives.
    fn read_input(&mut self, limit: usize) -> io::Result<Source> {
        self.host.read_input(limit)
    }

    fn save(&mut self, path: &Path, document: Document) -> io::Result<usize> {
        once(&mut self.log.saves, || self.host.save(path, document))
    }

    fn identify(&self, path: &Path) -> PathBuf {
        self.host.identify(path)
    }
}

fn once<Outcome: Clone>(
    recording: &mut Recording<Remembered<Outcome>>,
    work: impl FnOnce() -> io::Result<Outcome>,
) -> io::Result<Outcome> {
    let outcome = recording.recall().unwrap_or_else(|| {
        let outcome = work().map_err(Rc::new);
        recording.note(&outcome);
        outcome
    });
    outcome.map_err(|error| io::Error::new(error.kind(), IoReason::from(&*error)))
}

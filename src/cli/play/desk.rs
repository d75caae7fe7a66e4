//! The course's desk in a terminal.

use std::io;
use std::path::Path;

use super::store::Store;
use crate::cli::terminal::Console;
use crate::course::{Desk, Page, Pass, Work};
use crate::host::{Document, Event, Host, Remark};
use crate::view;

/// The console, and the progress file.
pub struct ConsoleDesk<'a> {
    pub console: &'a mut Console,
    pub store: Store,
}

impl Host for ConsoleDesk<'_> {
    fn emit(&mut self, event: Event) -> io::Result<usize> {
        self.console.emit(event)
    }

    fn remark(&mut self, remark: Remark) {
        self.console.remark(remark);
    }

    fn read(&mut self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        self.console.read(path, limit)
    }

    fn save(&mut self, path: &Path, document: Document) -> io::Result<usize> {
        self.console.save(path, document)
    }

    fn identify(&self, path: &Path) -> std::path::PathBuf {
        self.console.identify(path)
    }
}

impl Desk for ConsoleDesk<'_> {
    fn present(&mut self, page: Page) -> io::Result<()> {
        if let Page::Failure(_) = page {
            self.console.tell(&view::course::page(&page, self.console.error_screen()));
            return Ok(());
        }
        self.console.write_now(&view::course::page(&page, self.console.screen()))
    }

    fn keep(&mut self, title: &str, pass: Pass, _: Work) {
        self.store.record(title, pass, self.console);
    }
}

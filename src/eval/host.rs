//! All that the evaluator needs from the outside.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::diagnostic::Report;
use crate::screen::Screen;

/// Where output goes and files come from. By default notes are dropped and there are no files.
pub trait Host {
    /// Writes a result.
    fn write(&mut self, text: &str) -> io::Result<()>;

    /// Tells the user something that is not a result.
    fn note(&mut self, _text: &str) {}

    /// Shows a warning.
    fn warn(&mut self, _warning: &Report) {}

    /// What the results are shown on.
    fn screen(&self) -> Screen {
        Screen::PIPE
    }

    /// What errors are shown on.
    fn error_screen(&self) -> Screen {
        Screen::PIPE
    }

    /// Shows what has been written, and waits.
    fn pause(&mut self, _length: Duration) {}

    /// The contents of a file, or [`io::ErrorKind::FileTooLarge`] past `limit` bytes.
    fn read(&mut self, _path: &Path, _limit: usize) -> io::Result<Vec<u8>> {
        Err(no_files())
    }

    /// Replaces a file, wholly or not at all.
    fn save(&mut self, _path: &Path, _contents: &[u8]) -> io::Result<()> {
        Err(no_files())
    }

    /// One name for all the paths that lead to a file.
    fn identify(&self, path: &Path) -> PathBuf {
        path.to_owned()
    }
}

fn no_files() -> io::Error {
    io::Error::new(io::ErrorKind::Unsupported, "files are not available here")
}

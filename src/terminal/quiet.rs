//! The host for an exercise's own code.

use std::io;
use std::path::{Path, PathBuf};

use super::files;
use crate::eval::Host;
use crate::screen::Screen;

/// Reads files, writes none, and drops all output. Pictures in errors are drawn for its screen.
pub struct Quiet(pub Screen);

impl Host for Quiet {
    fn write(&mut self, _text: &str) -> io::Result<()> {
        Ok(())
    }

    fn error_screen(&self) -> Screen {
        self.0
    }

    fn read(&mut self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        files::read(path, limit)
    }

    fn identify(&self, path: &Path) -> PathBuf {
        files::identity(path)
    }
}

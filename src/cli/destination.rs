//! `--output`, for results that PowerShell's `>` would garble and save as UTF-16.

use std::io;
use std::path::{Path, PathBuf};

use super::terminal::{
    Console, Exit, OnCtrlC, Outcome, OutputKind, ProgressMonitor, files, saving,
};
use crate::source::{FileError, IoReason, shown};
use crate::view::Screen;

/// Where a command's result goes. By default, that is standard output.
#[derive(clap::Args, Default)]
pub struct Destination {
    /// Write to this file, in UTF-8, instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    pub overwrite: OverwritePolicy,
}

/// What a command's files may replace.
#[derive(clap::Args, Default)]
pub struct OverwritePolicy {
    /// Replace a file even if it holds other work
    #[arg(long)]
    force: bool,
}

impl OverwritePolicy {
    /// Fails if `content` does not fit the ending of `path`, or would take the place of someone's work.
    pub fn check_can_write(
        &self,
        content: OutputKind,
        path: &Path,
        console: &mut Console,
    ) -> Outcome {
        content.check_ending(path).map_err(|reason| console.cannot_write(shown(path), reason))?;
        if self.force || content.may_replace(path) {
            return Ok(());
        }
        Err(console
            .fail(FileError::Replace { path: shown(path), reason: content.refusal() }, Exit::Usage))
    }
}

impl Destination {
    /// The file, unless it is standard output.
    pub fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| !files::is_standard_stream(path))
    }

    /// What the result is drawn for.
    pub fn screen(&self, console: &Console) -> Screen {
        match self.file() {
            Some(_) => Screen::pipe(console.file_locale().language),
            None => console.screen(),
        }
    }

    /// Fails if a result with this `content` does not fit the file's ending, or would replace one of
    /// its `inputs` or someone's work.
    pub fn check_can_write(
        &self,
        content: OutputKind,
        inputs: impl IntoIterator<Item = impl AsRef<Path>>,
        console: &mut Console,
    ) -> Outcome {
        let Some(path) = self.file() else { return Ok(()) };
        if files::is_among(path, inputs) {
            return Err(console.cannot_write(shown(path), IoReason::IsInput));
        }
        self.overwrite.check_can_write(content, path, console)
    }

    /// Prints the result, or saves it wholly or not at all.
    pub fn write(&self, text: &str, console: &mut Console) -> Outcome {
        if self.file().is_some() { self.save(Ok(text), console) } else { console.print(text) }
    }

    /// Saves a result that cannot be printed, if it could be made.
    pub fn save(&self, contents: io::Result<impl AsRef<[u8]>>, console: &mut Console) -> Outcome {
        let path = self.require_file(console)?;
        // With a monitor, Ctrl-C waits for the save to end on Windows too.
        ProgressMonitor::start(console.error_screen(), OnCtrlC::Exit);
        contents
            .and_then(|contents| saving::replace(path, contents.as_ref()))
            .map_err(|error| console.cannot_write(shown(path), (&error).into()))
    }

    /// The file for a result that cannot be printed.
    pub fn require_file(&self, console: &mut Console) -> Outcome<&Path> {
        self.file().ok_or_else(|| {
            console.fail(FileError::Output { reason: IoReason::NeedsFile }, Exit::Usage)
        })
    }
}

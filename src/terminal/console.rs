//! Standard output and error: results on one, everything else on the other.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anstream::{AutoStream, ColorChoice};
use miette::Diagnostic;
use terminal_size::{Height, Width};

use super::files::{self, FileError};
use super::{Exit, Outcome, platform};
use crate::diagnostic::{Problem, Report};
use crate::eval::{Host, Stop};
use crate::exercise::Failure;
use crate::screen::Screen;
use crate::source::{Source, Sources};
use crate::syntax::SyntaxError;
use crate::wording::harmless_lines;

/// The process's own streams and files.
pub struct Console {
    results: BufWriter<AutoStream<io::Stdout>>,
    /// Whether results and errors are coloured.
    colour: [bool; 2],
    is_watched: bool,
}

impl Console {
    pub fn new(choice: clap::ColorChoice) -> Self {
        let colour = [AutoStream::choice(&io::stdout()), AutoStream::choice(&io::stderr())].map(
            |detected| match choice {
                clap::ColorChoice::Auto => detected != ColorChoice::Never,
                choice => choice == clap::ColorChoice::Always,
            },
        );
        // `always` strips nothing, and makes an old Windows console understand colour codes.
        let results = BufWriter::with_capacity(1 << 16, AutoStream::always(io::stdout()));
        Self { results, colour, is_watched: io::stdout().is_terminal() }
    }

    /// Writes a command's result. If nobody reads it, the command's verdict still stands.
    pub fn print(&mut self, text: &str) -> Outcome {
        match self.results.write_all(text.as_bytes()).and_then(|()| self.results.flush()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(self.unwritable(error)),
            _ => Ok(()),
        }
    }

    /// Writes to standard error, after the results so far. A failure there has nowhere to be told.
    pub fn tell(&mut self, text: &str) {
        let _ = self.results.flush();
        let _ = AutoStream::always(io::stderr()).write_all(text.as_bytes());
    }

    pub fn report(&mut self, report: &Report) {
        self.tell(&(report.render(self.error_screen()) + "\n"));
    }

    /// Reports an error that has no source line, and passes on `exit`.
    pub fn fail(&mut self, cause: impl Diagnostic, exit: Exit) -> Exit {
        self.report(&Report::plain(cause));
        exit
    }

    /// Reports problems in a script or an input.
    pub fn reject(
        &mut self,
        problems: impl IntoIterator<Item = Problem>,
        sources: &Sources,
    ) -> Exit {
        problems.into_iter().for_each(|problem| self.report(&Report::new(problem, sources)));
        Exit::Wrong
    }

    /// Shows why an answer failed, after what it printed.
    pub fn show_failure(&mut self, failure: &Failure) {
        if !failure.printed.is_empty() {
            self.tell(&format!(
                "case {} printed:\n{}\n",
                failure.case,
                textwrap::indent(&harmless_lines(&failure.printed), "  ")
            ));
        }
        std::iter::once(&failure.report)
            .chain(&failure.others)
            .for_each(|report| self.report(report));
    }

    /// Says why a run stopped, unless it was asked to.
    pub fn conclude(&mut self, stop: Stop, sources: &Sources) -> Outcome {
        Err(match stop {
            Stop::Quit => return Ok(()),
            Stop::Interrupted => {
                self.tell("interrupted\n");
                Exit::Interrupted
            }
            Stop::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => Exit::PipeClosed,
            Stop::Output(error) => self.unwritable(error),
            Stop::Failed(problems) => self.reject(problems, sources),
        })
    }

    /// Reads a file named on the command line.
    pub fn open(&mut self, path: &Path, limit: usize) -> Outcome<Source> {
        files::source(path, limit).map_err(|error| match error.kind() {
            io::ErrorKind::FileTooLarge => self.fail(
                SyntaxError::TooLarge { name: path.display().to_string(), limit },
                Exit::Wrong,
            ),
            _ => self.fail(FileError::of("read", path)(error), Exit::Usage),
        })
    }

    fn unwritable(&mut self, error: io::Error) -> Exit {
        // What is still buffered would only fail again.
        let fresh = BufWriter::new(AutoStream::always(io::stdout()));
        drop(std::mem::replace(&mut self.results, fresh).into_parts());
        self.fail(FileError::of("write to", Path::new("standard output"))(error), Exit::Wrong)
    }
}

fn screen(is_terminal: bool, colour: bool) -> Screen {
    let is_dumb = is_terminal && std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    let (width, height) = match terminal_size::terminal_size() {
        _ if !is_terminal => (Screen::PIPE.width, Screen::PIPE.height),
        Some((Width(width), Height(height))) => (usize::from(width) - 1, height.into()),
        None => (79, 24),
    };
    Screen {
        width,
        height,
        colour,
        unicode: platform::draws_unicode(is_terminal) && !is_dumb,
        live: is_terminal && !is_dumb,
    }
}

impl Host for Console {
    fn write(&mut self, text: &str) -> io::Result<()> {
        self.results.write_all(text.as_bytes())?;
        if self.is_watched { self.results.flush() } else { Ok(()) }
    }

    fn note(&mut self, text: &str) {
        let screen = self.error_screen();
        let note = screen.wrap(&format!("note: {}", harmless_lines(text)), "");
        self.tell(&(screen.paint(anstyle::Style::new().dimmed(), note.trim_end()) + "\n"));
    }

    fn warn(&mut self, warning: &Report) {
        self.report(warning);
    }

    fn screen(&self) -> Screen {
        screen(self.is_watched, self.colour[0])
    }

    fn error_screen(&self) -> Screen {
        screen(io::stderr().is_terminal(), self.colour[1])
    }

    fn pause(&mut self, length: Duration) {
        std::thread::sleep(length);
    }

    fn read(&mut self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        files::read(path, limit)
    }

    fn save(&mut self, path: &Path, contents: &[u8]) -> io::Result<()> {
        files::replace(path, contents)
    }

    fn identify(&self, path: &Path) -> PathBuf {
        files::identity(path)
    }
}

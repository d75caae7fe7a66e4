//! Standard output and error: results on one, everything else on the other.

use std::env;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anstream::{AutoStream, ColorChoice};
use clap::ValueEnum;
use terminal_size::{Height, Width};

use super::{Exit, Outcome, OutputKind, ProgressMonitor, files, platform, saving};
use crate::diagnostic::{Problem, Report, Stop};
use crate::engine::Game;
use crate::exercise::Unusable;
use crate::exercise::folder_worksheet;
use crate::host::{Document, Event, Host, Remark};
use crate::source::{FileError, IoReason, Source, Sources};
use crate::text::{Excerpt, Language, Locale, Phrase, messages};
use crate::view::{self, Animation, Screen};

/// How soon an animation notices Ctrl-C.
const POLL: Duration = Duration::from_millis(10);

/// The process's own streams and files.
pub struct Console {
    results: BufWriter<AutoStream<io::Stdout>>,
    output: Stream,
    errors: Stream,
}

/// What is known of a stream, but for its size, which may change.
#[derive(Clone, Copy)]
struct Stream {
    is_terminal: bool,
    screen: Screen,
}

impl Stream {
    fn new(is_terminal: bool, detected: ColorChoice, appearance: Appearance) -> Self {
        let colour = appearance.has_colour(detected);
        let is_dumb = is_terminal && std::env::var_os("TERM").is_some_and(|name| name == "dumb");
        let unicode = appearance.has_unicode(is_terminal, is_dumb);
        let locale = Locale { unicode, ..Locale::for_file(appearance.language) };
        Self {
            is_terminal,
            screen: Screen { colour, locale, live: is_terminal && !is_dumb, ..Screen::PIPE },
        }
    }

    fn screen(self) -> Screen {
        if !self.is_terminal {
            return self.screen;
        }
        let (Width(width), Height(height)) =
            terminal_size::terminal_size().unwrap_or((Width(80), Height(24)));
        Screen { width: usize::from(width) - 1, height: height.into(), ..self.screen }
    }
}

impl Console {
    pub fn new(appearance: Appearance) -> Self {
        Self {
            // `always` strips nothing, and makes an old Windows console understand colour codes.
            results: BufWriter::with_capacity(1 << 16, AutoStream::always(io::stdout())),
            output: Stream::new(
                io::stdout().is_terminal(),
                AutoStream::choice(&io::stdout()),
                appearance,
            ),
            errors: Stream::new(
                io::stderr().is_terminal(),
                AutoStream::choice(&io::stderr()),
                appearance,
            ),
        }
    }

    /// What the results are shown on.
    pub fn screen(&self) -> Screen {
        self.output.screen()
    }

    /// What errors are shown on.
    pub fn error_screen(&self) -> Screen {
        self.errors.screen()
    }

    /// How to word a file or a machine's input, which no screen limits.
    pub fn file_locale(&self) -> Locale {
        Locale::for_file(self.output.screen.locale.language)
    }

    /// Writes text at once. That nobody reads it is no failure.
    pub fn write_now(&mut self, text: &str) -> io::Result<()> {
        match self.results.write_all(text.as_bytes()).and_then(|()| self.results.flush()) {
            Err(error) if platform::is_closed_pipe(&error) => Ok(()),
            outcome => outcome,
        }
    }

    /// Writes a command's result. If nobody reads it, the command's verdict still stands.
    pub fn print(&mut self, text: &str) -> Outcome {
        self.write_now(text).map_err(|error| self.unwritable(&error))
    }

    /// Prints a message on lines of its own.
    pub fn say(&mut self, line: &dyn Phrase) -> Outcome {
        self.print(&self.screen().paragraph(line))
    }

    /// Writes any results that are held back.
    pub fn flush(&mut self) -> Outcome {
        self.print("")
    }

    /// Writes to standard error, after the results so far. A failure there has nowhere to be told.
    pub fn tell(&mut self, text: &str) {
        let _ = self.results.flush();
        let _ = AutoStream::always(io::stderr()).write_all(text.as_bytes());
    }

    /// Reports an error that has no source line, and passes on `exit`.
    pub fn fail(&mut self, problem: impl Into<Problem>, exit: Exit) -> Exit {
        self.remark(Remark::Report(&Report::plain(problem)));
        exit
    }

    /// Tells why a worksheet cannot be used. Its mistakes end in `exit`.
    pub fn refuse(&mut self, unusable: &Unusable, exit: Exit) -> Exit {
        unusable.tell(self);
        if let Unusable::Interrupted = unusable {
            return self.conclude(Stop::Interrupted, &Sources::default());
        }
        exit
    }

    /// Says why work stopped.
    pub fn conclude(&mut self, stop: impl Into<Stop>, sources: &Sources) -> Exit {
        let stop = stop.into();
        let exit = if matches!(stop, Stop::Interrupted) { Exit::Interrupted } else { Exit::Wrong };
        self.report_stop(stop, sources).map_or_else(|error| self.unwritable(&error), |()| exit)
    }

    /// Reads a file named on the command line.
    pub fn open(&mut self, path: &Path, limit: usize) -> Outcome<Source> {
        files::read_source(path, limit).map_err(|error| self.unreadable(error))
    }

    /// Reads such a file, or makes one worksheet of those in a folder.
    pub fn open_exercises(&mut self, path: &Path, limit: usize) -> Outcome<Source> {
        let folder = files::resolve_displayed(path);
        let Ok(entries) = folder.read_dir() else { return self.open(path, limit) };
        let entries = entries.flatten().filter(|entry| !files::is_hidden(&entry.file_name()));
        let files: Vec<_> =
            entries.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
        folder_worksheet(&folder, &files, self).map_err(|problem| self.fail(problem, Exit::Usage))
    }

    /// Says why a file named on the command line cannot be read.
    pub fn unreadable(&mut self, error: FileError) -> Exit {
        match error {
            FileError::TooLarge { .. } => self.fail(error, Exit::Wrong),
            _ => self.fail(error, Exit::Usage),
        }
    }

    /// Says why a file cannot be written.
    pub fn cannot_write(&mut self, path: Excerpt, reason: IoReason) -> Exit {
        self.fail(FileError::Write { path, reason }, Exit::Usage)
    }

    /// The outcome of work that fails only if its results cannot be written.
    pub fn written<Value>(&mut self, result: io::Result<Value>) -> Outcome<Value> {
        result.map_err(|error| self.unwritable(&error))
    }

    /// Says that results could not be written, unless their reader has just gone away.
    pub fn unwritable(&mut self, error: &io::Error) -> Exit {
        if platform::is_closed_pipe(error) {
            return Exit::PipeClosed;
        }
        // What is still buffered would only fail again.
        let fresh = BufWriter::new(AutoStream::always(io::stdout()));
        drop(std::mem::replace(&mut self.results, fresh).into_parts());
        self.fail(FileError::Output { reason: error.into() }, Exit::Wrong)
    }

    fn write(&mut self, text: &str) -> io::Result<usize> {
        self.results.write_all(text.as_bytes())?;
        if self.output.is_terminal {
            self.results.flush()?;
        }
        Ok(text.len())
    }

    /// Plays a game's moves in place, until they end or the user interrupts.
    fn animate(&mut self, game: &Game) -> io::Result<usize> {
        // An echoed Enter would move the cursor, and every later frame with it.
        let _typing = platform::HiddenTyping::start();
        let mut bytes = 0;
        for (frame, pause) in Animation::new(game, self.screen()) {
            bytes += self.write(&frame)?;
            let shown = Instant::now();
            while let Some(left) = pause.checked_sub(shown.elapsed()) {
                if ProgressMonitor::interrupt().check().is_err() {
                    return Ok(bytes);
                }
                std::thread::sleep(left.min(POLL));
            }
        }
        Ok(bytes)
    }
}

impl Host for Console {
    fn emit(&mut self, event: Event) -> io::Result<usize> {
        match event {
            // This spares a script that prints much from asking for the screen's size each time.
            Event::Print(text) => self.write(text),
            Event::Replay(game) if self.output.screen.live => self.animate(game),
            _ => self.write(&view::result(event, self.screen())),
        }
    }

    fn remark(&mut self, remark: Remark) {
        self.tell(&view::remark(remark, self.error_screen()));
    }

    fn read(&mut self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        // A pipe may keep us waiting, and a Ctrl-C then must not lose the results so far.
        let _ = self.results.flush();
        files::read(path, limit)
    }

    fn read_input(&mut self, limit: usize) -> io::Result<Source> {
        let _ = self.results.flush();
        if io::stdin().is_terminal() {
            self.note(&InputPrompt::Waiting {
                end: if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" },
            });
        }
        let bytes = files::read_all(io::stdin().lock(), 0, limit)?;
        Ok(files::source_from_bytes(Path::new("-"), bytes))
    }

    fn save(&mut self, path: &Path, document: Document) -> io::Result<usize> {
        OutputKind::check_save(document, path).map_err(io::Error::other)?;
        let contents = view::document(document, self.file_locale());
        saving::replace(path, contents.as_bytes()).map(|()| contents.len())
    }

    fn identify(&self, path: &Path) -> PathBuf {
        files::identity(path)
    }
}

messages! {
    enum InputPrompt {
        Waiting { end: &'static str } =>
            en("paste a judge's input, and then on a new line press {end}")
            zh("请粘贴评测数据，然后另起一行，按 {end}");
    }
}

/// Which signs pictures are drawn with.
#[derive(Clone, Copy, ValueEnum)]
pub enum Charset {
    Auto,
    Ascii,
    Unicode,
}

/// The choices of the command line and the environment.
#[derive(Clone, Copy)]
pub struct Appearance {
    pub colour: clap::ColorChoice,
    /// Unless this is given, `PILES_SIGNS` chooses.
    pub signs: Option<Charset>,
    pub language: Language,
}

impl Appearance {
    /// Whether a stream gets colour, given what it is found to take.
    pub fn has_colour(self, detected: ColorChoice) -> bool {
        match self.colour {
            clap::ColorChoice::Auto => detected != ColorChoice::Never,
            choice => choice == clap::ColorChoice::Always,
        }
    }

    /// Whether a stream gets more than ASCII.
    pub fn has_unicode(self, is_terminal: bool, is_dumb: bool) -> bool {
        // cmd's `set PILES_SIGNS=ascii && …` keeps the space.
        let set = || Charset::from_str(env::var("PILES_SIGNS").ok()?.trim(), true).ok();
        match self.signs.or_else(set).unwrap_or(Charset::Auto) {
            Charset::Auto => platform::draws_unicode(is_terminal) && !is_dumb,
            Charset::Ascii => false,
            Charset::Unicode => true,
        }
    }
}

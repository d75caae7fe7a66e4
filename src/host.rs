//! All that a run needs from the outside. It hands over data, and the host decides how that looks.

use std::io;
use std::path::{Path, PathBuf};

use crate::diagnostic::{Problem, Report, Stop};
use crate::engine::{Board, Game, Move, Outline};
use crate::planner::{Followed, Hint, Plan};
use crate::source::{FileError, IoReason, Source, Sources, shown};
use crate::syntax::with_likely_cause;
use crate::text::{Excerpt, Phrase, messages};
use crate::vocabulary::Topic;

/// Something that a script has asked to see.
#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    /// Text that is the same everywhere: a `print`, rows or moves.
    Print(&'a str),
    /// A game as it stands.
    Board(&'a Game),
    /// A game from its start, move by move.
    Replay(&'a Game),
    /// A plan has been queued.
    Planned(&'a Plan),
    /// A plan has been played.
    Solved(&'a Plan),
    /// A plan, phase by phase.
    Explanation(&'a Plan),
    /// Moves to follow by hand from `board`, numbered from `first`, as far as they are legal.
    Steps { board: &'a Board, moves: &'a [Move], first: usize },
    /// The next move, or none if the goal holds.
    Hint(Option<&'a Hint>),
    /// One word's help, or else the list of words.
    Help(Option<Topic>),
    /// A puzzle's rules and its source.
    Puzzle(&'a Outline),
}

impl Event<'_> {
    /// Roughly the bytes that it takes as text. A host that does not draw it counts these towards the
    /// output limit, so that no grade depends on a language or a screen.
    pub fn size(&self) -> usize {
        const LINE: usize = 40;
        const SCREEN: usize = 100 * LINE;
        match self {
            Self::Print(text) => text.len(),
            Self::Board(game) | Self::Replay(game) => {
                (8 * (game.board().pieces() + game.board().rows().len())).min(SCREEN)
            }
            Self::Steps { moves, .. } => moves.len() * LINE,
            Self::Planned(_) | Self::Solved(_) | Self::Hint(_) => LINE,
            Self::Explanation(_) | Self::Help(_) => SCREEN,
            Self::Puzzle(outline) => outline.source.en.len(),
        }
    }
}

/// Something that the user should know, but that is no result.
#[derive(Clone, Copy, Debug)]
pub enum Remark<'a> {
    /// A note that is neither an error nor a warning.
    Note(&'a dyn Phrase),
    Report(&'a Report),
    Interrupted,
}

/// What a saved file is to hold.
#[derive(Clone, Copy, Debug)]
pub enum Document<'a> {
    /// A game, as a script.
    Game(&'a str),
    /// A judge's input or output.
    Judges(&'a str),
    /// A learner's file of answers, which keeps all else that it held.
    Answers(&'a str),
    /// A figure of the board.
    Figure(&'a Game),
    /// A page that replays the moves, of which `plan` explains some.
    Replay { game: &'a Game, title: &'a str, plan: Option<&'a Followed> },
}

/// Where results go and files come from. By default remarks are dropped and there are no files.
pub trait Host {
    /// Shows a result, and returns the bytes that it took, which count towards the output limit.
    fn emit(&mut self, _event: Event) -> io::Result<usize> {
        Ok(0)
    }

    /// Tells the user something beside the results.
    fn remark(&mut self, _remark: Remark) {}

    /// The contents of a file, or [`io::ErrorKind::FileTooLarge`] past `limit` bytes.
    fn read(&mut self, _path: &Path, _limit: usize) -> io::Result<Vec<u8>> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// What `load "-"` reads: all of standard input, or what stands for that.
    fn read_input(&mut self, _limit: usize) -> io::Result<Source> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// The text of a file, or why it cannot be used.
    fn read_source(&mut self, path: &Path, limit: usize) -> Result<Source, Problem> {
        let bytes =
            self.read(path, limit).map_err(|error| FileError::reading(path, limit, &error))?;
        Ok(Source::file(path.to_owned(), bytes))
    }

    /// Replaces a file, wholly or not at all, and returns its size.
    fn save(&mut self, _path: &Path, _document: Document) -> io::Result<usize> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// One name for all the paths that lead to a file.
    fn identify(&self, path: &Path) -> PathBuf {
        path.to_owned()
    }

    /// One name for a source's file. Text that is no file's goes by the source's name.
    fn identify_source(&self, source: &Source) -> PathBuf {
        source.path.as_deref().map_or_else(|| (&source.name).into(), |path| self.identify(path))
    }

    fn note(&mut self, note: &dyn Phrase) {
        self.remark(Remark::Note(note));
    }

    /// Tells the user why some work stopped. Fails if the reason is that results could not be written.
    fn report_stop(&mut self, stop: Stop, sources: &Sources) -> io::Result<()> {
        match stop {
            Stop::Output(error) => return Err(error),
            Stop::Interrupted => self.remark(Remark::Interrupted),
            Stop::Failed(problems) => {
                for problem in with_likely_cause(problems, sources) {
                    self.remark(Remark::Report(&Report::new(problem, sources)));
                }
            }
        }
        Ok(())
    }
}

/// A host that shows nothing and has no files.
pub struct NullHost;

impl Host for NullHost {}

/// The host for an exercise's own code: it reads another's files, but shows and saves nothing.
pub struct ReadOnlyHost<'a>(pub &'a mut dyn Host);

impl Host for ReadOnlyHost<'_> {
    fn read(&mut self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        self.0.read(path, limit)
    }

    fn identify(&self, path: &Path) -> PathBuf {
        self.0.identify(path)
    }
}

messages! {
    enum FileNote {
        Renamed { path: Excerpt } =>
            en("the file is really called `{path}`; Notepad adds `.txt`, and Windows hides it")
            zh("这个文件其实叫 `{path}`；记事本会自动加上 `.txt`，而 Windows 把它藏起来了");
    }
}

/// The script that someone names at a prompt. They may leave out `.piles`, and not know of a `.txt`.
pub fn read_script(path: &Path, limit: usize, host: &mut dyn Host) -> Result<Source, FileError> {
    let usual =
        if path.extension().is_none() { path.with_extension("piles") } else { path.to_owned() };
    let notepads = usual.with_added_extension("txt");
    for candidate in [path, &usual, &notepads] {
        match host.read(candidate, limit) {
            Ok(bytes) => {
                if candidate != path && candidate == notepads {
                    host.note(&FileNote::Renamed { path: shown(candidate) });
                }
                return Ok(Source::file(candidate.to_owned(), bytes));
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => return Err(FileError::reading(candidate, limit, &error)),
        }
    }
    Err(FileError::Read { path: shown(&usual), reason: IoReason::NotFound })
}

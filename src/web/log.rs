//! The page's host: it keeps all that is shown, until the response takes it.

use std::io;
use std::mem::discriminant;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::gesture::statements;
use super::notice::Notice;
use super::shelf::{Shelf, name_of};
use crate::course::{Desk, Page, Pass, Work};
use crate::diagnostic::{Problem, Report, Stop};
use crate::host::{Document, Event, Host, Remark};
use crate::limits;
use crate::source::{FileError, Source, Sources};
use crate::syntax::with_likely_cause;
use crate::text::{Language, Voice, harmless_lines};
use crate::view::{self, Screen};

/// Something that was shown or done.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum LogLine {
    /// What the command line writes to its standard output.
    Output {
        text: String,
    },
    Note {
        text: String,
    },
    Notice {
        notice: Box<Notice>,
    },
    /// The planner's next move.
    Hint {
        text: String,
    },
    /// The course's answer to a command.
    Reply {
        text: String,
    },
    Success {
        text: String,
        star: bool,
    },
    /// The author's solution.
    Code {
        text: String,
    },
    /// A pass to store, and the program that earned it.
    Pass {
        title: String,
        star: bool,
        program: String,
    },
    /// A judge's word on an output.
    Verdict {
        text: String,
        is_accepted: bool,
    },
    /// A file was saved.
    File {
        name: String,
        text: String,
    },
    /// The statement that two clicks stood for.
    Played {
        text: String,
    },
    /// The game is to be played from its start.
    Replay,
}

pub struct Log {
    pub shelf: Shelf,
    /// Whether every result is printed, as a script's are in a terminal. At the prompt, the page
    /// shows some in its own way.
    pub prints_all: bool,
    language: Language,
    lines: Vec<LogLine>,
}

impl Log {
    pub fn new(language: Language) -> Self {
        Self { shelf: Shelf::default(), prints_all: false, language, lines: Vec::new() }
    }

    pub fn screen(&self) -> Screen {
        Screen::pipe(self.language)
    }

    pub fn voice(&self) -> Voice {
        self.screen().voice
    }

    /// All since the last time.
    pub fn take(&mut self) -> Vec<LogLine> {
        std::mem::take(&mut self.lines)
    }

    /// Forgets all since the last response.
    pub fn discard(&mut self) {
        self.lines.clear();
    }

    pub fn push(&mut self, line: LogLine) {
        self.lines.push(line);
    }

    /// Adds a line in place of any that it outdates, so that a loop cannot pile them up.
    fn replace(&mut self, line: LogLine) {
        self.lines.retain(|old| match (old, &line) {
            (LogLine::File { name: one, .. }, LogLine::File { name: other, .. }) => one != other,
            _ => discriminant(old) != discriminant(&line),
        });
        self.push(line);
    }

    pub fn print(&mut self, more: &str) {
        match self.lines.last_mut() {
            Some(LogLine::Output { text }) => *text += more,
            _ if more.is_empty() => {}
            _ => self.push(LogLine::Output { text: more.to_owned() }),
        }
    }

    pub fn report(&mut self, report: &Report) {
        let notice = Box::new(Notice::new(report, &self.shelf, self.screen()));
        self.push(LogLine::Notice { notice });
    }

    /// The result of some work, or else nothing, once its problems are told.
    pub fn settle<Done>(&mut self, outcome: Result<Done, Stop>, sources: &Sources) -> Option<Done> {
        match outcome {
            Ok(done) => return Some(done),
            Err(Stop::Failed(problems)) => {
                for problem in with_likely_cause(problems, sources) {
                    self.report(&Report::new(problem, sources));
                }
            }
            // A worker is ended rather than interrupted, and a log takes all that it is given.
            Err(Stop::Interrupted | Stop::Output(_)) => {}
        }
        None
    }

    /// A file of the shelf, unless it is past `limit` bytes.
    pub fn source(&self, file: &Path, limit: usize) -> Result<Source, Stop> {
        let unread = |error| Problem::new(FileError::reading(file, limit, &error));
        let bytes = self.shelf.read(file, limit).map_err(unread)?;
        Ok(Source::file(file.to_owned(), bytes))
    }

    /// A script or a judge's file. If there is none, that is told.
    pub fn open(&mut self, file: &str) -> Option<Source> {
        self.open_within(file, limits::JUDGE_FILE_BYTES)
    }

    pub fn open_within(&mut self, file: &str, limit: usize) -> Option<Source> {
        self.settle(self.source(Path::new(file), limit), &Sources::default())
    }
}

impl Host for Log {
    fn emit(&mut self, event: Event) -> io::Result<usize> {
        let is_at_prompt = !self.prints_all;
        match event {
            Event::Board(_) if is_at_prompt => {}
            Event::Replay(_) if is_at_prompt => self.replace(LogLine::Replay),
            Event::Hint(_) if is_at_prompt => {
                self.replace(LogLine::Hint { text: view::transcript(event, self.language) });
            }
            _ => {
                let text = view::result(event, self.screen());
                self.print(&text);
                return Ok(text.len());
            }
        }
        Ok(0)
    }

    fn remark(&mut self, remark: Remark) {
        match remark {
            Remark::Report(report) => self.report(report),
            Remark::Note(note) if self.lines.len() < limits::NOTES_IN_TAB => {
                self.push(LogLine::Note { text: harmless_lines(&self.screen().say(note)) });
            }
            Remark::Note(_) | Remark::Interrupted => {}
        }
    }

    fn read(&mut self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        self.shelf.read(path, limit)
    }

    fn save(&mut self, path: &Path, document: Document) -> io::Result<usize> {
        let text = view::document(document, self.voice()).into_owned();
        self.shelf.save(path, text.as_bytes())?;
        let size = text.len();
        self.replace(LogLine::File { name: name_of(path), text });
        Ok(size)
    }

    fn identify(&self, path: &Path) -> PathBuf {
        name_of(path).into()
    }
}

impl Desk for Log {
    fn present(&mut self, page: Page) -> io::Result<()> {
        let screen = self.screen();
        match page {
            Page::Reply(reply) => self.push(LogLine::Reply { text: screen.say(reply) }),
            Page::Success { result, star, .. } => {
                self.push(LogLine::Success { text: screen.say(&result), star });
            }
            Page::Code { heading, code } => {
                self.push(LogLine::Reply { text: screen.say(&heading) });
                self.push(LogLine::Code { text: code });
            }
            Page::Failure(failure) => {
                self.print(&screen.say(&failure.printed));
                self.report(&failure.report);
                failure.others.iter().for_each(|report| self.report(report));
            }
            Page::List { .. } => self.print(&view::course::page(&page, screen)),
            // The scene has these.
            Page::Task { .. } | Page::Debugger(_) => {}
        }
        Ok(())
    }

    fn keep(&mut self, title: &str, Pass { star }: Pass, work: Work) {
        let program = match work {
            Work::Moves(game) => statements(game),
            Work::Program(text) => text.to_owned(),
        };
        self.push(LogLine::Pass { title: title.to_owned(), star, program });
    }
}

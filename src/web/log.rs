//! The page's host: it keeps all that is shown, until the response takes it.

use std::io;
use std::mem::discriminant;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::notice::Notice;
use super::virtual_files::{VirtualFiles, name_of};
use crate::controller::Frontend;
use crate::course::{CourseHost, Pass, Response};
use crate::debugger::DebugResponse;
use crate::diagnostic::{Report, Stop};
use crate::formats;
use crate::host::{Document, Event, Host, Remark};
use crate::limits;
use crate::source::{Source, Sources};
use crate::text::{FrontendKind, Language, Locale, sanitized_lines};
use crate::view::{self, Screen};

/// Something that was shown or done.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum LogLine {
    /// What the command line writes to its standard output.
    Output { text: String },
    /// A remark that is neither an error nor a warning.
    Note { text: String },
    /// An error or a warning.
    Notice { notice: Box<Notice> },
    /// The planner's next move.
    Hint { text: String },
    /// The course's answer to a command.
    Reply { text: String },
    /// Praise for a pass, or for a goal that is reached.
    Success { text: String, star: bool },
    /// The author's solution.
    Code { text: String },
    /// A pass to store, and the program that earned it.
    Pass { title: String, star: bool, program: String },
    /// A judge's word on an output.
    Verdict { text: String, is_accepted: bool },
    /// A file was saved.
    File { name: String, text: String },
    /// The statement that two clicks stood for.
    Played { text: String },
    /// The game is to be played from its start.
    Replay,
}

pub struct Log {
    pub virtual_files: VirtualFiles,
    /// Whether every result is printed, as a script's are in a terminal. At the prompt, the page
    /// shows some in its own way.
    pub prints_all: bool,
    language: Language,
    lines: Vec<LogLine>,
}

impl Log {
    pub fn new(language: Language) -> Self {
        Self {
            virtual_files: VirtualFiles::default(),
            prints_all: false,
            language,
            lines: Vec::new(),
        }
    }

    pub fn screen(&self) -> Screen {
        let locale = Locale { frontend: FrontendKind::Page, ..Locale::for_file(self.language) };
        Screen { locale, ..Screen::PIPE }
    }

    pub fn locale(&self) -> Locale {
        self.screen().locale
    }

    /// All since the last time.
    pub fn take(&mut self) -> Vec<LogLine> {
        std::mem::take(&mut self.lines)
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
        let notice = Box::new(Notice::new(report, &self.virtual_files, self.screen()));
        self.push(LogLine::Notice { notice });
    }

    /// The result of some work, or else nothing, once its problems are told.
    pub fn ok_or_report<Done>(
        &mut self,
        outcome: Result<Done, Stop>,
        sources: &Sources,
    ) -> Option<Done> {
        outcome.map_err(|stop| self.report_stop(stop, sources)).ok()
    }

    /// A script or a judge's file. If there is none, that is told.
    pub fn open(&mut self, file: &str) -> Option<Source> {
        self.open_within(file, limits::JUDGE_FILE_BYTES)
    }

    pub fn open_within(&mut self, file: &str, limit: usize) -> Option<Source> {
        let source = self.read_source(Path::new(file), limit);
        self.ok_or_report(source.map_err(Stop::from), &Sources::default())
    }
}

impl Host for Log {
    fn emit(&mut self, event: Event) -> io::Result<usize> {
        let is_at_prompt = !self.prints_all;
        match event {
            Event::Board(_) if is_at_prompt => {}
            Event::Replay(_) if is_at_prompt => self.replace(LogLine::Replay),
            Event::Hint(_) if is_at_prompt => {
                self.replace(LogLine::Hint {
                    text: view::result(event, self.screen()).into_owned(),
                });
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
                self.push(LogLine::Note { text: sanitized_lines(&self.screen().say(note)) });
            }
            Remark::Note(_) | Remark::Interrupted => {}
        }
    }

    fn read(&mut self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        self.virtual_files.read(path, limit)
    }

    /// A tab has no standard input, so its one judge's input stands for that.
    fn read_input(&mut self, limit: usize) -> io::Result<Source> {
        let names: Vec<PathBuf> = self.virtual_files.names().map(PathBuf::from).collect();
        let names =
            names.iter().filter(|name| name.extension().is_none_or(|ending| ending != "out"));
        let files = names.filter_map(|name| self.read_source(name, limit).ok());
        let mut inputs = files.filter(|file| formats::judge_of(&file.text).is_some());
        inputs.next().filter(|_| inputs.next().is_none()).ok_or(io::ErrorKind::Unsupported.into())
    }

    fn save(&mut self, path: &Path, document: Document) -> io::Result<usize> {
        let text = view::document(document, self.locale()).into_owned();
        self.virtual_files.save(path, text.as_bytes())?;
        let size = text.len();
        self.replace(LogLine::File { name: name_of(path), text });
        Ok(size)
    }

    fn identify(&self, path: &Path) -> PathBuf {
        name_of(path).into()
    }
}

impl CourseHost for Log {
    fn show(&mut self, response: Response) -> Result<(), Stop> {
        let screen = self.screen();
        match response {
            Response::Reply(reply) => self.push(LogLine::Reply { text: screen.say(reply) }),
            Response::Success { result, star, .. } => {
                self.push(LogLine::Success { text: screen.say(&result), star });
            }
            Response::Code { heading, code } => {
                self.push(LogLine::Reply { text: screen.say(&heading) });
                self.push(LogLine::Code { text: code });
            }
            Response::Failure(failure) => {
                self.print(&view::transcript(&failure.output, self.language));
                self.report(&failure.report);
                failure.others.iter().for_each(|report| self.report(report));
            }
            Response::List { .. } => self.print(&view::course::response(&response, screen)),
            // The scene has the task and its hints.
            Response::Task { .. } | Response::Hint(_) => {}
        }
        Ok(())
    }

    fn store_pass(&mut self, title: &str, Pass { star }: Pass, program: &dyn Fn() -> String) {
        self.push(LogLine::Pass { title: title.to_owned(), star, program: program() });
    }
}

impl Frontend for Log {
    fn kind(&self) -> FrontendKind {
        FrontendKind::Page
    }

    /// The page has a timeline in place of stops, so only a reply can come.
    fn show_debugger(&mut self, response: DebugResponse) -> Result<(), Stop> {
        if let DebugResponse::Reply(reply) = response { self.reply(&reply) } else { Ok(()) }
    }
}

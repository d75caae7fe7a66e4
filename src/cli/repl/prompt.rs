//! Reads entries: with editing and history on a terminal, else line by line.

use std::fs::OpenOptions;
use std::io::{self, BufRead, IsTerminal, Read};
use std::path::{Path, PathBuf};

use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{ColorMode, CompletionType, Config, Editor};

use super::editing::Helper;
use crate::cli::terminal::{Console, Exit, Outcome, ProgressMonitor, files, saving};
use crate::controller::PromptKind;
use crate::eval::Scope;
use crate::host::Host;
use crate::limits;
use crate::source::{IoReason, Source};
use crate::syntax::is_unfinished;
use crate::text::messages;

const HISTORY_ENTRIES: usize = 5000;

messages! {
    enum PromptNote {
        NoHistory { reason: IoReason } =>
            en("typed lines will not be kept: {reason}")
            zh("输入过的命令保存不了：{reason}");
        NotText =>
            en("that was not UTF-8; set the terminal's encoding to UTF-8")
            zh("刚才输入的不是 UTF-8 文字；请把终端的编码设为 UTF-8");
    }
}

/// A source of entries.
pub struct Prompt {
    /// None when the input is piped.
    editor: Option<Editor<Helper, FileHistory>>,
    history: Option<PathBuf>,
}

impl Prompt {
    pub fn new(console: &mut Console) -> Self {
        let Some(mut editor) = io::stdin().is_terminal().then(|| editor(console).ok()).flatten()
        else {
            return Self { editor: None, history: None };
        };
        editor.set_helper(Some(Helper::new(console.screen())));
        let history =
            files::data_path("history").and_then(|path| prepare_history(&path).map(|()| path));
        match &history {
            Ok(path) => drop(editor.load_history(path)),
            Err(error) => console.note(&PromptNote::NoHistory { reason: error.into() }),
        }
        Self { editor: Some(editor), history: history.ok() }
    }

    /// Whether someone is typing, so that more may follow an end of the input.
    pub fn is_interactive(&self) -> bool {
        self.editor.is_some()
    }

    /// The next entry, or none at the end of the input.
    pub fn read(
        &mut self,
        kind: PromptKind,
        scope: &Scope,
        console: &mut Console,
    ) -> Outcome<Option<String>> {
        console.flush()?;
        let entry = self.next_entry(kind, scope, console);
        if self.editor.is_some() {
            // Any Ctrl-C so far was meant for the entry before.
            ProgressMonitor::interrupt().lower();
        }
        ProgressMonitor::interrupt().check().map_err(|_| Exit::Interrupted)?;
        Ok(entry)
    }

    fn next_entry(
        &mut self,
        kind: PromptKind,
        scope: &Scope,
        console: &mut Console,
    ) -> Option<String> {
        let Some(editor) = &mut self.editor else { return piped_entry() };
        if let Some(helper) = editor.helper_mut() {
            helper.scope = scope.clone();
            helper.kind = kind;
        }
        let prompt = match kind {
            PromptKind::Free => "piles> ",
            PromptKind::Course => "play> ",
            PromptKind::Debugger => "debug> ",
        };
        loop {
            match editor.readline(prompt) {
                Ok(entry) => {
                    if let (Ok(true), Some(path)) =
                        (editor.add_history_entry(&entry), &self.history)
                    {
                        // Losing a line of history is no reason to stop.
                        let _ = editor.append_history(path);
                    }
                    return Some(entry);
                }
                Err(ReadlineError::Interrupted) => {}
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    console.note(&PromptNote::NotText);
                }
                Err(_) => return None,
            }
        }
    }
}

/// The file must exist for appending to work, and appending keeps another REPL's lines. The editor
/// neither loads nor adds to a file with a byte that is not UTF-8, so any such is replaced.
fn prepare_history(path: &Path) -> io::Result<()> {
    OpenOptions::new().create(true).append(true).open(path)?;
    match String::from_utf8(files::read(path, limits::SOURCE_BYTES)?) {
        Ok(_) => Ok(()),
        Err(damaged) => {
            saving::replace(path, String::from_utf8_lossy(damaged.as_bytes()).as_bytes())
        }
    }
}

fn editor(console: &Console) -> rustyline::Result<Editor<Helper, FileHistory>> {
    let colour = if console.screen().live { ColorMode::Forced } else { ColorMode::Disabled };
    let config = Config::builder()
        .max_history_size(HISTORY_ENTRIES)?
        .completion_type(CompletionType::List)
        .color_mode(colour);
    Editor::with_config(config.build())
}

/// Lines up to one that closes every block. An unfinished entry is still run, to show its error.
fn piped_entry() -> Option<String> {
    let mut entry = Vec::new();
    loop {
        let room = (limits::MEGABYTE as u64).saturating_sub(entry.len() as u64);
        let length = io::stdin().lock().take(room).read_until(b'\n', &mut entry).ok()?;
        let text = Source::new("", entry.as_slice()).text;
        if length == 0 || !is_unfinished(&text) {
            return Some(text).filter(|text| !text.is_empty());
        }
    }
}

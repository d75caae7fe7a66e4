//! Windows.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Command, ExitStatus};
use std::{env, io};

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject, KillOnDrop};

use crate::cli::terminal::files;

const ERROR_PIPE_NOT_CONNECTED: i32 = 233;

/// What starts this program in a command that we show. PowerShell does not look in the current
/// folder, which is where a user without rights keeps it.
pub fn own_command() -> &'static str {
    if env::current_exe().is_ok_and(|own| files::is_among(&own, ["piles.exe"])) {
        r".\piles"
    } else {
        "piles"
    }
}

/// What some arguments stand for. Neither cmd nor PowerShell expands `*.piles`.
pub fn expanded(words: Vec<OsString>) -> Vec<OsString> {
    let scripts_or_itself = |word: OsString| match word.to_str().map(matching_scripts) {
        Some(scripts) if !scripts.is_empty() => scripts,
        _ => vec![word],
    };
    words.into_iter().flat_map(scripts_or_itself).collect()
}

/// Only `*` is special, since `[` may stand in a name.
fn matching_scripts(pattern: &str) -> Vec<OsString> {
    if !pattern.contains('*') || !pattern.to_ascii_lowercase().ends_with(".piles") {
        return Vec::new();
    }
    let literals: Vec<String> = pattern.split('*').map(glob::Pattern::escape).collect();
    let options = glob::MatchOptions { case_sensitive: false, ..Default::default() };
    let paths = glob::glob_with(&literals.join("*"), options).into_iter().flatten();
    paths.flatten().map(PathBuf::into_os_string).collect()
}

/// Starts a program so that it is ended together with its children, even if we are ended first.
pub fn start_family(command: Command) -> io::Result<Box<dyn ChildWrapper>> {
    CommandWrap::from(command).wrap(KillOnDrop).wrap(JobObject).spawn()
}

/// How the program itself ended, if it has.
pub fn status_of_leader(family: &mut dyn ChildWrapper) -> io::Result<Option<ExitStatus>> {
    family.inner_mut().try_wait()
}

/// Whether any process of a family is left.
pub fn has_members(family: &mut dyn ChildWrapper) -> bool {
    matches!(family.try_wait(), Ok(None))
}

/// There are no signals: a crash has an exit code.
pub fn fatal_signal(_status: ExitStatus) -> Option<&'static str> {
    None
}

pub fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
        || error.raw_os_error() == Some(ERROR_PIPE_NOT_CONNECTED)
}

/// A pipe may be read in any code page, and the classic console's Chinese fonts draw our signs two
/// columns wide.
pub fn draws_unicode(is_terminal: bool) -> bool {
    is_terminal && supports_unicode::supports_unicode()
}

/// How to replace a file.
pub fn replacement_options() -> atomic_write_file::OpenOptions {
    atomic_write_file::OpenOptions::new()
}

/// Only Ctrl-C can be caught here, and its handler waits by itself.
pub fn defer_end_signals<Guard>(_hold_off: fn() -> Guard) {}

/// Nothing can put off the end of a process here.
pub struct EndSignals;

impl EndSignals {
    pub fn watch() -> Self {
        Self
    }

    pub fn held_during<Value>(&self, work: impl FnOnce() -> Value) -> Value {
        work()
    }

    pub fn has_come(&self) -> bool {
        false
    }
}

/// The console shows what is typed only once a program reads it.
pub struct HiddenTyping;

impl HiddenTyping {
    pub fn start() -> Self {
        Self
    }
}

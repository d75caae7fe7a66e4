//! Linux and macOS.

use std::ffi::{OsString, c_int};
use std::io;
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use atomic_write_file::unix::OpenOptionsExt;
use nix::sys::signal::{SigSet, Signal, killpg, raise};
use nix::sys::termios::{LocalFlags, SetArg, Termios, tcgetattr, tcsetattr};
use nix::unistd::Pid;
use process_wrap::std::{ChildWrapper, CommandWrap, ProcessGroup, ResetSigmask};
use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM};
use signal_hook::{flag, low_level};

/// What starts this program in a command that we show.
pub fn own_command() -> &'static str {
    "piles"
}

/// What some arguments stand for. The shell has done that work.
pub fn expanded(words: Vec<OsString>) -> Vec<OsString> {
    words
}

/// Starts a program so that it can be ended together with its children.
pub fn start_family(command: Command) -> io::Result<Box<dyn ChildWrapper>> {
    CommandWrap::from(command).wrap(ProcessGroup::leader()).wrap(ResetSigmask).spawn()
}

/// How the program itself ended, if it has.
pub fn status_of_leader(family: &mut dyn ChildWrapper) -> io::Result<Option<ExitStatus>> {
    family.try_wait()
}

/// Whether any process of a family is left.
pub fn has_members(family: &mut dyn ChildWrapper) -> bool {
    killpg(Pid::from_raw(family.id() as i32), None).is_ok()
}

/// The name of the signal that ended a program.
pub fn fatal_signal(status: ExitStatus) -> Option<&'static str> {
    Signal::try_from(status.signal()?).ok().map(Signal::as_str)
}

pub fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

/// Whether a stream can be given more than ASCII. A pipe can, unless a locale says otherwise.
pub fn draws_unicode(is_terminal: bool) -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|locale| !locale.is_empty());
    let has_locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().any(is_set);
    supports_unicode::supports_unicode() || !(is_terminal || has_locale)
}

/// How to replace a file: it keeps its owner, or else is not replaced.
pub fn replacement_options() -> atomic_write_file::OpenOptions {
    let mut options = atomic_write_file::OpenOptions::new();
    options.preserve_owner(true);
    options
}

/// From here on, a signal that would end the process waits until `hold_off` returns. One thread takes
/// them all and raises them again, so no handler is set and `nohup` still works. This must be called
/// before any other thread starts.
pub fn defer_end_signals<Guard: 'static>(hold_off: fn() -> Guard) {
    use Signal::*;
    let signals = SigSet::from_iter([
        SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ,
    ]);
    let relay = move || {
        while let Ok(signal) = signals.wait() {
            let _held = hold_off();
            let _ = signals
                .thread_unblock()
                .and_then(|()| raise(signal))
                .and_then(|()| signals.thread_block());
        }
    };
    if signals.thread_block().is_ok() && std::thread::Builder::new().spawn(relay).is_err() {
        let _ = signals.thread_unblock();
    }
}

/// The signals that end a process, held back while there is something to clean up.
pub struct EndSignals {
    is_free: Arc<AtomicBool>,
    /// The one that has come, or 0.
    pending: Arc<AtomicUsize>,
}

impl EndSignals {
    pub fn watch() -> Self {
        let signals = Self { is_free: Arc::new(true.into()), pending: Arc::default() };
        for signal in [SIGHUP, SIGQUIT, SIGTERM].into_iter().filter(|signal| !is_ignored(*signal)) {
            // Where no handler can be set, the signal ends the process at once.
            let _ = flag::register_usize(signal, Arc::clone(&signals.pending), signal as usize);
            let _ = flag::register_conditional_default(signal, Arc::clone(&signals.is_free));
        }
        signals
    }

    /// Does some work, and only then lets a signal take effect. The work should ask [`Self::has_come`].
    pub fn held_during<Value>(&self, work: impl FnOnce() -> Value) -> Value {
        self.is_free.store(false, SeqCst);
        let value = work();
        self.is_free.store(true, SeqCst);
        if self.has_come() {
            let _ = low_level::emulate_default_handler(self.pending.load(SeqCst) as c_int);
        }
        value
    }

    pub fn has_come(&self) -> bool {
        self.pending.load(SeqCst) != 0
    }
}

/// A handler would undo `nohup`. Only Linux tells safe code what is ignored.
fn is_ignored(signal: c_int) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let digits = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let mask = digits.and_then(|digits| u64::from_str_radix(digits.trim(), 16).ok());
    mask.is_some_and(|mask| mask & (1 << (signal - 1)) != 0)
}

/// While this lives, what is typed is kept for the next prompt but not shown.
pub struct HiddenTyping(Option<Termios>);

impl HiddenTyping {
    pub fn start() -> Self {
        let usual = tcgetattr(io::stdin()).ok();
        if let Some(mut hidden) = usual.clone() {
            hidden.local_flags.remove(LocalFlags::ECHO | LocalFlags::ECHONL);
            let _ = tcsetattr(io::stdin(), SetArg::TCSANOW, &hidden);
        }
        Self(usual)
    }
}

impl Drop for HiddenTyping {
    fn drop(&mut self) {
        if let Some(usual) = &self.0 {
            let _ = tcsetattr(io::stdin(), SetArg::TCSANOW, usual);
        }
    }
}

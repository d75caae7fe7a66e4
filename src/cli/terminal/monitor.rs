//! Ctrl-C, and the progress bar of long work.

use std::io::{self, IsTerminal};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::{Exit, saving};
use crate::supervision::{Interrupt, ProgressReporter, Supervisor};
use crate::text::{Locale, Phrase, messages};
use crate::view::Screen;

/// Work that ends sooner than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(600);
/// How long work may take to notice Ctrl-C before a command is ended all the same.
const GRACE: Duration = Duration::from_millis(500);
const BAR_STEPS: u64 = 1000;

static CTRL_C: LazyLock<Interrupt> = LazyLock::new(Interrupt::default);

messages! {
    enum BarText {
        Stop => en("Ctrl-C stops") zh("按 Ctrl-C 停止");
    }
}

/// What the first Ctrl-C does. A second always ends the process.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OnCtrlC {
    /// It asks the work to stop, for a prompt that goes on or a command that must clean up.
    Ask,
    /// It also ends the process soon, even one that waits for input.
    Exit,
}

impl OnCtrlC {
    /// For a command with a prompt, which goes on only if someone is typing.
    pub fn at_prompt() -> Self {
        if io::stdin().is_terminal() { Self::Ask } else { Self::Exit }
    }
}

/// Watches long work for the user. indicatif draws nothing unless standard error is a terminal.
pub struct ProgressMonitor {
    locale: Locale,
    /// When the current work began, and its bar once it has one.
    work: Mutex<Option<(Instant, Option<ProgressBar>)>>,
}

impl ProgressMonitor {
    /// From here on Ctrl-C is handled, and long work shows its progress on `screen`.
    pub fn start(screen: Screen, on_ctrl_c: OnCtrlC) -> Supervisor {
        // Where no handler can be set, Ctrl-C simply ends the process. This one has its own thread.
        let _ = ctrlc::set_handler(move || {
            if !CTRL_C.raise() {
                if on_ctrl_c == OnCtrlC::Ask {
                    return;
                }
                std::thread::sleep(GRACE);
            }
            let _between_saves = saving::hold_off();
            std::process::exit(Exit::Interrupted.code().into());
        });
        let monitor = Self { locale: screen.locale, work: Mutex::default() };
        Supervisor { interrupt: CTRL_C.clone(), reporter: Some(Arc::new(monitor)) }
    }

    pub fn interrupt() -> &'static Interrupt {
        &CTRL_C
    }

    fn new_bar(&self) -> ProgressBar {
        let style = ProgressStyle::with_template("{msg} [{bar:30}] {percent}%  {prefix}");
        let style = style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> ");
        ProgressBar::new(BAR_STEPS).with_style(style).with_prefix(BarText::Stop.say(self.locale))
    }
}

impl ProgressReporter for ProgressMonitor {
    fn advance(&self, activity: &dyn Phrase, fraction: f64) {
        let mut work = self.work.lock().unwrap_or_else(PoisonError::into_inner);
        let (started, bar) = work.get_or_insert_with(|| (Instant::now(), None));
        if started.elapsed() > PATIENCE {
            let bar = bar.get_or_insert_with(|| self.new_bar());
            let activity = activity.say(self.locale);
            // Work on several threads reports out of order, and the bar should not jitter.
            let reached = if bar.message() == activity { bar.position() } else { 0 };
            bar.set_position(reached.max((fraction * BAR_STEPS as f64) as u64));
            bar.set_message(activity);
        }
    }

    fn finish(&self) {
        if let Some((_, Some(bar))) =
            self.work.lock().unwrap_or_else(PoisonError::into_inner).take()
        {
            bar.finish_and_clear();
        }
    }
}

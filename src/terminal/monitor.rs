//! Ctrl-C, and the progress bar of long work.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::planner::Watch;

/// Work that ends sooner than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(600);
const BAR_STEPS: u64 = 1000;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Watches long work for the user. indicatif draws nothing unless standard error is a terminal.
#[derive(Default)]
pub struct Monitor(Mutex<Option<(Instant, Option<ProgressBar>)>>);

impl Monitor {
    /// From here on Ctrl-C asks the work to stop, and a second one ends the process.
    pub fn start() -> Arc<Self> {
        // Where no handler can be set, Ctrl-C simply ends the process.
        let _ = ctrlc::set_handler(|| {
            if INTERRUPTED.swap(true, Ordering::Relaxed) {
                std::process::exit(130);
            }
        });
        Arc::default()
    }

    /// Forgets a Ctrl-C that has been dealt with.
    pub fn resume() {
        INTERRUPTED.store(false, Ordering::Relaxed);
    }
}

impl Watch for Monitor {
    fn is_interrupted(&self) -> bool {
        INTERRUPTED.load(Ordering::Relaxed)
    }

    fn progress(&self, activity: &str, fraction: f64) {
        let mut state = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let (started, bar) = state.get_or_insert_with(|| (Instant::now(), None));
        if started.elapsed() > PATIENCE {
            let bar = bar.get_or_insert_with(new_bar);
            // Work on several threads reports out of order, and the bar should not jitter.
            let reached = if bar.message() == activity { bar.position() } else { 0 };
            bar.set_position(reached.max((fraction * BAR_STEPS as f64) as u64));
            bar.set_message(activity.to_owned());
        }
    }

    fn finish(&self) {
        if let Some((_, Some(bar))) = self.0.lock().unwrap_or_else(PoisonError::into_inner).take() {
            bar.finish_and_clear();
        }
    }
}

fn new_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} [{bar:30}] {percent}%  Ctrl-C stops");
    ProgressBar::new(BAR_STEPS)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> "))
}

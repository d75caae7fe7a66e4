//! How long work tells its progress, and learns that it should stop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::text::Phrase;

/// A flag that any thread may raise to ask work to stop. Clones share it.
#[derive(Clone, Debug, Default)]
pub struct Interrupt(Arc<AtomicBool>);

/// The work stopped because it was asked to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interrupted;

impl Interrupt {
    /// Asks the work to stop. Returns whether it had been asked already.
    pub fn raise(&self) -> bool {
        self.0.swap(true, Ordering::Relaxed)
    }

    /// Forgets a request that has been dealt with. Returns whether there was one.
    pub fn lower(&self) -> bool {
        self.0.swap(false, Ordering::Relaxed)
    }

    /// Fails if the work should stop.
    #[inline]
    pub fn check(&self) -> Result<(), Interrupted> {
        if self.0.load(Ordering::Relaxed) { Err(Interrupted) } else { Ok(()) }
    }
}

/// Shows how far long work has come.
pub trait ProgressReporter: Send + Sync {
    /// `activity` is `fraction` of the way through.
    fn advance(&self, activity: &dyn Phrase, fraction: f64);

    fn finish(&self);
}

/// Follows long work. By default it shows nothing.
#[derive(Clone, Default)]
pub struct Supervisor {
    /// Stops the work.
    pub interrupt: Interrupt,
    /// Shows its progress.
    pub reporter: Option<Arc<dyn ProgressReporter>>,
}

impl Supervisor {
    /// Tells that `activity` is `fraction` of the way through, and fails if it should stop.
    pub fn report(&self, activity: &dyn Phrase, fraction: f64) -> Result<(), Interrupted> {
        if let Some(reporter) = &self.reporter {
            reporter.advance(activity, fraction);
        }
        self.interrupt.check()
    }

    /// Tells that the work has ended.
    pub fn finish(&self) {
        if let Some(reporter) = &self.reporter {
            reporter.finish();
        }
    }
}

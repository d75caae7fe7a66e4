//! How long work reports its progress and learns that it should stop.

/// Follows long work. By default it shows nothing and never interrupts.
pub trait Watch: Send + Sync {
    /// Whether the work should stop.
    fn is_interrupted(&self) -> bool {
        false
    }

    /// `activity` is `fraction` of the way through.
    fn progress(&self, _activity: &str, _fraction: f64) {}

    /// The work has ended.
    fn finish(&self) {}
}

/// Nobody is watching.
pub struct Unwatched;

impl Watch for Unwatched {}

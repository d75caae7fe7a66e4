//! What keeps a stranger's script in bounds.

use crate::limits::Quota;
use crate::supervision::Interrupt;

/// What a run may use. One that wants more fails with a `piles::limit` error.
///
/// ```
/// let mut interpreter = piles::Interpreter::new();
/// interpreter.set_limits(piles::Limits::new().with_steps(1000));
/// let error = interpreter.run("endless", "while true { }", &mut Vec::new()).unwrap_err();
/// assert_eq!(error.error_code(), "piles::limit::steps");
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Limits(pub(super) Quota);

impl Limits {
    /// The limits of the `piles` command: any number of steps, any output, and 1 GB of memory.
    pub const fn new() -> Self {
        Self(Quota::SCRIPT)
    }

    /// At most this much work in a run. A step is a loop's pass, a call, or an item handled.
    ///
    /// Asking the planner costs a fixed number of steps, however long it takes. Only a
    /// [`Canceller`] bounds time.
    pub const fn with_steps(self, steps: u64) -> Self {
        Self(Quota { steps, ..self.0 })
    }

    /// At most this many bytes in lists and strings at once, those that earlier runs left included,
    /// and as many again in the history of moves.
    pub const fn with_memory(self, bytes: usize) -> Self {
        Self(Quota { value_bytes: bytes, history_bytes: bytes, ..self.0 })
    }

    /// At most this many bytes of output in a run. A picture or a page of help that passes the
    /// limit is written whole, and is the last.
    pub const fn with_output(self, bytes: usize) -> Self {
        Self(Quota { output_bytes: bytes, ..self.0 })
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self::new()
    }
}

/// Stops an [`Interpreter`](super::Interpreter)'s work from any thread.
///
/// ```
/// let mut interpreter = piles::Interpreter::new();
/// let canceller = interpreter.canceller();
/// std::thread::spawn(move || canceller.cancel());
/// let error = interpreter.run("endless", "while true { }", &mut Vec::new()).unwrap_err();
/// assert_eq!(error.error_code(), "piles::run::cancelled");
/// ```
#[derive(Clone, Debug)]
pub struct Canceller(pub(super) Interrupt);

impl Canceller {
    /// Makes the work in progress, or else the next, fail with `piles::run::cancelled`. Work after
    /// that goes on as usual.
    pub fn cancel(&self) {
        self.0.raise();
    }
}

//! Counts the bytes that lists, maps and strings hold. Values never leave their thread.

use std::cell::Cell;

/// What a list or string costs beside its contents: its counts, its header, the allocator's.
pub const OVERHEAD: usize = 96;

thread_local! {
    #[cfg_attr(windows, allow(clippy::missing_const_for_thread_local, reason = "it is `const`"))]
    static HELD: Cell<usize> = const { Cell::new(0) };
}

/// The bytes held on this thread.
pub fn held() -> usize {
    HELD.get()
}

/// Bytes that count as held for as long as this lives.
#[derive(Debug, Default)]
pub struct MemoryCharge(usize);

impl MemoryCharge {
    pub fn new(bytes: usize) -> Self {
        HELD.set(held() + bytes);
        Self(bytes)
    }

    #[inline]
    pub fn resize(&mut self, bytes: usize) {
        HELD.set(held() + bytes - std::mem::replace(&mut self.0, bytes));
    }
}

impl Clone for MemoryCharge {
    fn clone(&self) -> Self {
        Self::new(self.0)
    }
}

impl Drop for MemoryCharge {
    fn drop(&mut self) {
        self.resize(0);
    }
}

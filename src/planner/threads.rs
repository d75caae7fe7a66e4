//! Runs a planner where it can use every core.

use std::sync::LazyLock;

use rayon::{ThreadPool, ThreadPoolBuilder};

/// There is none where threads cannot start, as in a browser or under a judge's limits.
static POOL: LazyLock<Option<ThreadPool>> = LazyLock::new(|| ThreadPoolBuilder::new().build().ok());

/// Does `work` in a pool of threads: the one that this thread belongs to, the planner's, or else one of this
/// thread alone. Rayon's own would panic if its threads could not start.
pub fn in_pool<Output: Send>(work: impl FnOnce() -> Output + Send) -> Output {
    if rayon::current_thread_index().is_none() {
        match &*POOL {
            Some(pool) => return pool.install(work),
            // The thread stays in that pool for good.
            None => std::mem::forget(
                ThreadPoolBuilder::new().num_threads(1).use_current_thread().build(),
            ),
        }
    }
    work()
}

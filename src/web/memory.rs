//! Limits a worker's memory, and grows it in large steps.
//!
//! The module declares no maximum, since a 32-bit browser would reserve up to 1 GB of its few
//! addresses for each worker. Without one, such a browser copies the whole memory whenever it grows.

use std::alloc::System;
use std::hint::black_box;

use cap::Cap;

use crate::limits::{MEGABYTE, WORKER_BYTES};

const LEAST_HEADROOM: usize = 16 * MEGABYTE;
const MOST_HEADROOM: usize = 128 * MEGABYTE;

#[global_allocator]
static ALLOCATOR: Cap<System> = Cap::new(System, WORKER_BYTES);

/// Grows the memory ahead of need, in proportion to what is in use. Left to itself, the allocator
/// grows it by 64 KB at a time. It keeps what is freed, and untouched pages take no RAM.
pub fn reserve_headroom() {
    let wanted = (ALLOCATOR.allocated() / 2).clamp(LEAST_HEADROOM, MOST_HEADROOM);
    let mut block = Vec::<u8>::new();
    // Near the limit there is no headroom to be had, and the work may still fit.
    drop(block.try_reserve_exact(wanted));
    black_box(block);
}

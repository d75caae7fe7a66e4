//! The one checkpoint for steps, memory, output and Ctrl-C.

use super::bulk_work::BulkWork;
use super::fault::Fallible;
use super::{RunError, memory};
use crate::diagnostic::Stop;
use crate::limits::{self, Quota};
use crate::supervision::Supervisor;

/// Steps between looks at the interrupt flag.
const POLL_INTERVAL: u64 = 1 << 14;

/// The most items that are copied for one look at a run's variables or calls.
const VIEWING_STEPS: u64 = 200_000_000;

/// What a run has used of its quota.
pub struct Budget {
    steps: u64,
    next_check: u64,
    printed: usize,
    /// Bytes that were held before the run began.
    others_bytes: usize,
    /// Bytes in the game's moves and plans, and in the files that have been loaded.
    pub session_bytes: usize,
    quota: Quota,
    pub supervisor: Supervisor,
    pub(super) bulk_work: BulkWork,
    is_for_viewing: bool,
    is_on_credit: bool,
}

impl Budget {
    pub fn new(quota: Quota, supervisor: Supervisor) -> Self {
        Self {
            steps: 0,
            next_check: 0,
            printed: 0,
            others_bytes: memory::held(),
            session_bytes: 0,
            quota,
            supervisor,
            bulk_work: BulkWork::default(),
            is_for_viewing: false,
            is_on_credit: false,
        }
    }

    /// A budget for showing a run's values, which is no part of that run.
    pub fn for_viewing() -> Self {
        Self::for_viewing_within(VIEWING_STEPS)
    }

    /// A budget for looking at a run from outside, which ends after so many steps.
    pub fn for_viewing_within(steps: u64) -> Self {
        let quota = Quota { steps, ..Quota::SCRIPT };
        Self { is_for_viewing: true, ..Self::new(quota, Supervisor::default()) }
    }

    pub fn is_for_viewing(&self) -> bool {
        self.is_for_viewing
    }

    /// Does `work` that must not stop halfway. Its steps count, but only a later check can fail.
    pub fn on_credit<Output>(&mut self, work: impl FnOnce(&mut Self) -> Output) -> Output {
        let was_on_credit = std::mem::replace(&mut self.is_on_credit, true);
        let output = work(self);
        self.is_on_credit = was_on_credit;
        output
    }

    /// Counts so many of the bytes that are already held as this budget's own.
    pub fn holding(self, bytes: usize) -> Self {
        Self { others_bytes: self.others_bytes.saturating_sub(bytes), ..self }
    }

    /// Starts the count of steps and output again. Values that are kept still count.
    pub fn reset_counters(&mut self) {
        self.steps = 0;
        self.next_check = 0;
        self.printed = 0;
        self.bulk_work = BulkWork::default();
    }

    /// A budget with the same quota, of which nothing is used.
    pub fn unused(&self) -> Self {
        Self::new(self.quota, self.supervisor.clone())
    }

    /// Whether a run ends once it has used so many steps.
    pub fn has_step_limit(&self) -> bool {
        self.quota.steps < u64::MAX
    }

    #[inline(always)]
    pub fn steps(&self) -> u64 {
        self.steps
    }

    #[inline]
    pub fn spend(&mut self, steps: usize) -> Fallible {
        self.steps += steps as u64;
        if self.steps > self.next_check { self.check() } else { Ok(()) }
    }

    /// Whether spending so many steps is sure to succeed.
    #[inline]
    pub fn can_spend(&self, steps: usize) -> bool {
        self.steps + steps as u64 <= self.next_check
    }

    #[cold]
    pub fn check(&mut self) -> Fallible {
        if self.is_on_credit {
            return Ok(());
        }
        self.supervisor.interrupt.check().map_err(Stop::from)?;
        if self.steps > self.quota.steps {
            return Err(self.out_of_steps().into());
        }
        self.next_check = (self.steps + POLL_INTERVAL).min(self.quota.steps);
        Ok(())
    }

    fn out_of_steps(&self) -> RunError {
        let limit = self.quota.steps;
        if self.bulk_work.copy_steps > self.steps / 2 {
            RunError::CopySteps { limit }
        } else if self.bulk_work.steps > self.steps / 2 {
            RunError::BulkSteps { limit }
        } else {
            RunError::Steps { limit }
        }
    }

    /// Does one instruction's `work`, which may go through a whole list.
    #[inline(always)]
    pub fn metered<Output>(&mut self, work: impl FnOnce(&mut Self) -> Output) -> Output {
        let uncounted = |budget: &Self| budget.steps.wrapping_sub(budget.bulk_work.steps);
        let before = uncounted(self);
        let output = work(self);
        self.bulk_work.add_other(uncounted(self).wrapping_sub(before));
        output
    }

    /// The bytes that this run's values hold.
    pub fn held(&self) -> usize {
        memory::held().saturating_sub(self.others_bytes)
    }

    /// Fails unless `bytes` more may be held. Asked before allocating.
    #[inline]
    pub fn reserve(&self, bytes: usize) -> Fallible {
        let wanted = self.held().saturating_add(bytes);
        let is_full = wanted > self.quota.value_bytes || self.is_past_memory(bytes);
        if is_full { self.refuse(wanted) } else { Ok(()) }
    }

    #[cold]
    fn refuse(&self, wanted_bytes: usize) -> Fallible {
        if self.is_on_credit {
            Ok(())
        } else if wanted_bytes > self.quota.value_bytes {
            Err(RunError::Values { limit: self.quota.value_bytes }.into())
        } else {
            Err(RunError::Memory.into())
        }
    }

    /// The bytes that are left of the memory for all that a run holds.
    pub fn free(&self) -> usize {
        limits::MEMORY.saturating_sub(self.held() + self.session_bytes)
    }

    /// Fails unless that has room for `bytes` more, of any kind.
    pub fn require_free(&self, bytes: usize) -> Fallible {
        if self.is_past_memory(bytes) { Err(RunError::Memory.into()) } else { Ok(()) }
    }

    #[inline]
    fn is_past_memory(&self, bytes: usize) -> bool {
        (self.held() + self.session_bytes).saturating_add(bytes) > limits::MEMORY
    }

    /// Pays for copying `count` items of type `Item`.
    #[inline]
    pub fn copy<Item>(&mut self, count: usize) -> Fallible {
        self.reserve(count.saturating_mul(size_of::<Item>()))?;
        self.bulk_work.add_copy(count as u64);
        self.spend(count)
    }

    /// Fails if a history of so many bytes is too long.
    pub fn keep_history(&self, bytes: usize) -> Fallible {
        let limit = self.quota.history_bytes;
        if bytes > limit { Err(RunError::History { limit }.into()) } else { self.require_free(0) }
    }

    /// Pays for printing `bytes`.
    pub fn print(&mut self, bytes: usize) -> Fallible {
        self.printed = self.printed.saturating_add(bytes);
        if self.printed > self.quota.output_bytes && !self.quota.drops_output {
            Err(RunError::Output { limit: self.quota.output_bytes }.into())
        } else {
            self.spend(1)
        }
    }

    /// The bytes that have been printed.
    pub fn printed(&self) -> usize {
        self.printed
    }

    /// The limit on output, once that is passed and all further output is dropped.
    pub fn dropped_past(&self) -> Option<usize> {
        let Quota { output_bytes, drops_output, .. } = self.quota;
        (drops_output && self.printed > output_bytes).then_some(output_bytes)
    }
}

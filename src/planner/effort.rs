//! How hard to look for a shorter plan.

/// From 0 to 9. It counts work, never time, so a board always gets the same plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Effort(u8);

impl Effort {
    /// The quickest.
    pub const LEAST: Self = Self(0);
    /// What `solve` uses unless told otherwise.
    pub const DEFAULT: Self = Self(3);

    /// The effort of a level, if there is one.
    pub fn new(level: i64) -> Option<Self> {
        u8::try_from(level).ok().filter(|&level| level <= 9).map(Self)
    }

    /// Every effort up to this one. Each adds work to those before it, so none gives a longer plan.
    pub(super) fn ladder(self) -> impl Iterator<Item = Self> {
        (0..=self.0).map(Self)
    }

    /// The share of `work`, which is the default's, that this effort spends. Each level doubles it.
    pub(super) fn scale(self, work: u64) -> u64 {
        work.saturating_mul(1 << self.0) >> Self::DEFAULT.0
    }

    /// The effort so many levels down.
    pub(super) fn lowered(self, levels: u8) -> Self {
        Self(self.0.saturating_sub(levels))
    }

    /// The number from 0 to 9.
    pub fn level(self) -> usize {
        self.0.into()
    }
}

impl Default for Effort {
    fn default() -> Self {
        Self::DEFAULT
    }
}

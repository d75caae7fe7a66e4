//! Division by a constant. It is done by multiplying, which a processor does many times faster.

use strength_reduce::{StrengthReducedU32, StrengthReducedU64};

/// A positive number with its reciprocal.
#[derive(Clone, Copy, Debug)]
pub struct Divisor {
    wide: StrengthReducedU64,
    /// There is one only in WebAssembly, which lacks the wide product that the other needs.
    narrow: Option<StrengthReducedU32>,
}

impl Divisor {
    const HAS_WIDE_PRODUCT: bool = cfg!(not(target_family = "wasm"));

    /// `number` must not be 0.
    pub fn new(number: u64) -> Self {
        let narrow = u32::try_from(number).ok().filter(|_| !Self::HAS_WIDE_PRODUCT);
        Self { wide: StrengthReducedU64::new(number), narrow: narrow.map(StrengthReducedU32::new) }
    }

    pub fn number(&self) -> u64 {
        self.wide.get()
    }

    /// The quotient and the remainder.
    #[inline(always)]
    pub fn divide(&self, dividend: u64) -> (u64, u64) {
        if Self::HAS_WIDE_PRODUCT {
            return StrengthReducedU64::div_rem(dividend, self.wide);
        }
        if let (Ok(dividend), Some(narrow)) = (u32::try_from(dividend), self.narrow) {
            let (quotient, remainder) = StrengthReducedU32::div_rem(dividend, narrow);
            return (quotient.into(), remainder.into());
        }
        (dividend / self.number(), dividend % self.number())
    }
}

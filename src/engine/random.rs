//! Random numbers that are the same on every platform and in every release.
//!
//! Only the raw ChaCha stream is borrowed: `rand` may change how it draws ranges and shuffles.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// A seeded stream.
#[derive(Clone, Debug)]
pub struct Random(ChaCha8Rng);

impl Random {
    /// The stream of a seed.
    pub fn new(seed: i64) -> Self {
        Self::keyed([seed as u64, 0, 0, 0])
    }

    /// The stream of several numbers, unrelated to that of any others.
    pub fn keyed(words: [u64; 4]) -> Self {
        let bytes = words.map(u64::to_le_bytes);
        Self(ChaCha8Rng::from_seed(std::array::from_fn(|index| bytes[index / 8][index % 8])))
    }

    /// How far the stream has been read.
    pub fn position(&self) -> u128 {
        self.0.get_word_pos()
    }

    /// A number from `low` to `high`, both included.
    pub fn between(&mut self, low: i64, high: i64) -> i64 {
        let Some(size) = high.abs_diff(low).checked_add(1) else { return self.0.next_u64() as i64 };
        // Draws below this would make the small remainders likelier.
        let biased = size.wrapping_neg() % size;
        loop {
            let draw = self.0.next_u64();
            if draw >= biased {
                return low.wrapping_add_unsigned(draw % size);
            }
        }
    }

    /// A number below `size`, which must not be 0.
    pub fn below(&mut self, size: usize) -> usize {
        self.between(0, size as i64 - 1) as usize
    }

    /// A fraction from 0 up to 1.
    pub fn fraction(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / (f64::from(u32::MAX) + 1.0)
    }

    /// A fraction from 0 up to 1, for searches that draw millions.
    pub fn share(&mut self) -> f32 {
        (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    /// Whether something of this probability happens.
    pub fn chance(&mut self, probability: f32) -> bool {
        self.share() < probability
    }

    /// A number below a small `size`. It is quicker than [`Self::below`], and very nearly as fair.
    pub fn roughly_below(&mut self, size: usize) -> usize {
        ((u64::from(self.0.next_u32()) * size as u64) >> u32::BITS) as usize
    }

    /// A seed that is short enough to type.
    pub fn seed(&mut self) -> i64 {
        self.between(0, 999_999_999)
    }

    /// Puts `items` in a random order.
    pub fn shuffle<Item>(&mut self, items: &mut [Item]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

//! The inputs that a program is tried on, in order.

use std::ops::RangeInclusive;

use strum::VariantArray;

use super::generate::{self, BallShape, BlockShape};
use super::{Input, Sizes};
use crate::engine::Random;
use crate::engine::deal::BallSize;
use crate::formats::Judge;

/// Where in its range a size is drawn.
#[derive(Clone, Copy)]
enum Extent {
    Least,
    Small,
    /// 2 to 20 is as likely as 40 to 400.
    AnyScale,
    Any,
    Most,
}

use Extent::{Any, AnyScale, Least, Most, Small};

/// The corners. The largest waits for a few small inputs, whose faults are quicker to explain.
const OPENING: [(Extent, Extent); 8] = [
    (Least, Least),
    (Least, Most),
    (Most, Least),
    (Small, Small),
    (Small, Small),
    (Small, Small),
    (Small, Small),
    (Most, Most),
];
/// After that, each size is drawn by itself from these.
const MIDDLE: [Extent; 8] = [Least, AnyScale, AnyScale, AnyScale, Any, Any, Any, Most];
/// One run in so many is kept for the end, to try each shape at the largest size.
const CLOSING_SHARE: usize = 20;
/// How far above the least a small size goes.
const SMALL_SPAN: usize = 6;

/// A series of inputs.
pub struct InputSchedule {
    /// The contest that the inputs are for.
    pub judge: Judge,
    /// At most the official ones.
    pub sizes: Sizes,
    pub runs: usize,
    pub seed: i64,
}

impl InputSchedule {
    /// The input of a run, counted from 0. The last is [`Self::largest`].
    pub fn input(&self, index: usize) -> Input {
        let mut random = Random::keyed([self.seed as u64, index as u64, 0, 0]);
        let left = self.runs - 1 - index;
        let mut any = || MIDDLE[random.below(MIDDLE.len())];
        let ((n, m), turn) = match OPENING.get(index) {
            _ if left <= self.runs / CLOSING_SHARE => ((Most, Most), left),
            Some(&corner) => (corner, 0),
            None => ((any(), any()), left),
        };
        let n = n.draw(&self.sizes.n, &mut random);
        let m = m.draw(&self.sizes.m, &mut random);
        shaped(self.judge, n, m, turn, random.seed()).expect("the official sizes are within ours")
    }

    /// A random input of the largest size.
    pub fn largest(&self) -> Input {
        self.input(self.runs - 1)
    }
}

impl Extent {
    fn draw(self, range: &RangeInclusive<usize>, random: &mut Random) -> usize {
        let least = *range.start();
        let choices = range.end() - least + 1;
        let above = match self {
            Least => 0,
            Small => 1 + random.below(SMALL_SPAN),
            AnyScale => libm::pow((choices + 1) as f64, random.fraction()) as usize - 1,
            Any => random.below(choices),
            Most => choices - 1,
        };
        least + above.min(choices - 1)
    }
}

/// The shapes take turns, from a random one at 0. Every other board of balls is random.
fn shaped(judge: Judge, n: usize, m: usize, turn: usize, seed: i64) -> Option<Input> {
    match judge {
        Judge::Blocks => {
            let shape = BlockShape::VARIANTS[turn % BlockShape::VARIANTS.len()];
            generate::blocks(n as i64, m, shape, seed).ok().map(Input::Blocks)
        }
        Judge::Balls => {
            let special = BallShape::VARIANTS[turn / 2 % BallShape::VARIANTS.len()];
            let shape = if turn.is_multiple_of(2) { BallShape::Random } else { special };
            let size = BallSize::new(n as i64, m as i64, 1).ok()?;
            Some(Input::Balls(generate::balls(size, shape, seed)))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contest::InputSize;

    fn sizes(sizes: Sizes, runs: usize, seed: i64) -> Vec<(usize, usize)> {
        let schedule = InputSchedule { judge: Judge::Balls, sizes, runs, seed };
        let size = |index| match schedule.input(index).size() {
            InputSize::Balls { colours, height } => (colours, height),
            InputSize::Blocks { blocks, commands } => (blocks, commands),
        };
        (0..runs).map(size).collect()
    }

    #[test]
    fn every_corner_comes_early_and_no_region_is_left_out() {
        for seed in 0..5 {
            let tried = sizes(Sizes::official(Judge::Balls), 200, seed);
            assert!(
                [(2, 2), (2, 400), (50, 2), (50, 400)]
                    .iter()
                    .all(|corner| tried[..8].contains(corner))
            );
            for colours in [2..=2, 3..=9, 10..=29, 30..=50] {
                for heights in [2..=20, 21..=199, 200..=400] {
                    let is_within =
                        |(n, m): &(usize, usize)| colours.contains(n) && heights.contains(m);
                    assert!(tried[8..].iter().any(is_within), "{colours:?} by {heights:?}");
                }
            }
        }
    }

    #[test]
    fn no_size_passes_its_cap_and_the_last_run_meets_it() {
        for (n, m, runs) in [(2, 2, 30), (3, 20, 200), (10, 85, 1)] {
            let tried = sizes(Sizes { n: 2..=n, m: 2..=m }, runs, 1);
            assert!(
                tried.iter().all(|size| (2..=n).contains(&size.0) && (2..=m).contains(&size.1))
            );
            assert_eq!(tried.last(), Some(&(n, m)));
        }
    }
}

//! Finds the beam's presets by an evolution strategy, on the logarithms of the weights.
//!
//! A pass's length is too noisy to pick winners by. So each generation tries pairs of opposite
//! changes, each pair on one fresh board, and moves towards the better of each pair.

use piles::internal::Random;
use piles::internal::tuning::{Weights, pass_length};
use rayon::prelude::*;

use crate::board_seed;

/// Colours and height, the width of the passes that a preset is tried with, and where it starts.
const SIZES: [((usize, usize), usize, Weights); 8] = [
    ((2, 20), 60, GUESS),
    ((6, 6), 30, GUESS),
    ((8, 8), 80, GUESS),
    ((10, 10), 100, GUESS),
    ((10, 20), 60, GUESS_FOR_TALL_PEGS),
    ((12, 4), 30, GUESS),
    ((20, 10), 50, GUESS),
    ((50, 4), 16, GUESS),
];

const GUESS: Weights = Weights {
    change: 0.5,
    own: 0.1,
    focus: 10.0,
    offset: 30.0,
    linear: 0.003,
    dirt: 5.0,
    dirty: 0.5,
    fetch: 0.2,
    shallow: 0.7,
    block: 0.1,
    steep: 2.0,
    tie: 1.0,
    grouped: 0.5,
    room: 1.0,
    home_dirt: 0.1,
    soiled: 0.02,
    late: 1.0,
    late_flat: 0.1,
    closed: 1.0,
    half: 15.0,
    crowding: 0.3,
};

/// Where most balls move twice or more, the digging that is left counts for more beside them. The
/// strategy is slow to find a change that many weights must make together.
const GUESS_FOR_TALL_PEGS: Weights = Weights {
    change: 2.0,
    focus: 30.0,
    offset: 150.0,
    linear: 0.01,
    dirt: 15.0,
    block: 0.01,
    ..GUESS
};

const GENERATIONS: usize = 160;
const PAIRS: usize = 16;
/// The standard deviation of a change to a logarithm.
const SPREAD: f32 = 0.45;
/// How far a generation moves, at first and at last. Any further, and weights that hardly matter
/// wander to where they no longer act at all.
const RATE: [f32; 2] = [0.25, 0.1];
/// A pass that stalls must not outweigh the others.
const MOST_DIFFERENCE: f32 = 0.12;

type Logarithms = [f32; Weights::NAMES.len()];

/// Each size with its weights.
pub fn presets(seed: i64) -> Vec<((usize, usize), Weights)> {
    let preset = |&(size, width, guess): &((usize, usize), usize, Weights)| {
        let random = Random::keyed([seed as u64, size.0 as u64, size.1 as u64, 0]);
        (size, Population { size, width, centre: guess.values().map(libm::logf), random }.evolve())
    };
    SIZES.iter().map(preset).collect()
}

struct Population {
    size: (usize, usize),
    width: usize,
    centre: Logarithms,
    random: Random,
}

impl Population {
    fn evolve(mut self) -> Weights {
        let mut lengths = Vec::new();
        // The centre wanders with the noise, so the result is its mean over the second half.
        let mut mean = Logarithms::default();
        for generation in 0..GENERATIONS {
            let progress = generation as f32 / GENERATIONS as f32;
            lengths.push(self.breed(RATE[0] + (RATE[1] - RATE[0]) * progress));
            if generation >= GENERATIONS / 2 {
                add_scaled(&mut mean, &self.centre, 2.0 / GENERATIONS as f32);
            }
        }
        let tenths = lengths.chunks(GENERATIONS / 10);
        let means =
            tenths.map(|tenth| format!(" {:.1}", tenth.iter().sum::<f32>() / tenth.len() as f32));
        println!("{}×{}:{}", self.size.0, self.size.1, means.collect::<String>());
        mean.map(libm::expf).into()
    }

    /// One generation. Returns its mean length.
    fn breed(&mut self, rate: f32) -> f32 {
        let random = &mut self.random;
        let mut draw = || (board_seed(random), std::array::from_fn(|_| normal(random)));
        let pairs: Vec<(i64, Logarithms)> = (0..PAIRS).map(|_| draw()).collect();
        let lengths: Vec<[f32; 2]> = pairs
            .par_iter()
            .map(|(board, change)| {
                [SPREAD, -SPREAD].map(|times| self.length(*board, change, times))
            })
            .collect();
        let gain = |[with, against]: &[f32; 2]| {
            libm::logf(against / with).clamp(-MOST_DIFFERENCE, MOST_DIFFERENCE)
        };
        let gains: Vec<f32> = lengths.iter().map(gain).collect();
        // Some sizes are far noisier than others, so gains count beside their own spread.
        let usual = (gains.iter().map(|gain| gain * gain).sum::<f32>() / PAIRS as f32).sqrt();
        for ((_, change), gain) in pairs.iter().zip(gains).filter(|_| usual > 0.0) {
            add_scaled(&mut self.centre, change, rate * gain / usual / PAIRS as f32);
        }
        lengths.as_flattened().iter().sum::<f32>() / (2 * PAIRS) as f32
    }

    fn length(&self, board: i64, change: &Logarithms, times: f32) -> f32 {
        let values =
            std::array::from_fn(|index| libm::expf(self.centre[index] + times * change[index]));
        pass_length(self.size, board, values.into(), self.width).expect("the sizes are allowed")
            as f32
    }
}

/// Nearly a standard normal number.
fn normal(random: &mut Random) -> f32 {
    2.0 * (random.share() + random.share() + random.share()) - 3.0
}

/// Adds `values` times `factor` to `sums`.
fn add_scaled(sums: &mut [f32], values: &[f32], factor: f32) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += factor * value);
}

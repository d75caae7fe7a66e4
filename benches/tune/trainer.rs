//! Learns the estimate for bulk moves from the search's own plans.

use std::collections::VecDeque;

use piles::internal::Random;
use piles::internal::training::{
    CLASS_FEATURE_NAMES, Network, PEG_FEATURE_NAMES, PEG_TERMS, explore,
};
use rayon::prelude::*;

use crate::board_seed;
use crate::examples::{Example, Sharpness, examples};
use crate::optimiser::{Optimiser, ZERO};

/// Colours and height, and the work of a search in millions.
type Exercise = ((usize, usize), u64);

/// Some rounds, each with one search of every exercise.
struct Term {
    rounds: usize,
    /// The rate of learning, at first and at last.
    rate: [f32; 2],
    exercises: &'static [Exercise],
}

/// The guess finds no plans on large boards, so they come last. They need a low rate too: their
/// estimate sums many pegs, and at a higher one it grows worse until their searches fail.
const TERMS: [Term; 3] = [
    Term {
        rounds: 160,
        rate: [0.003, 0.001],
        exercises: &[((5, 100), 2), ((7, 40), 2), ((10, 100), 4)],
    },
    Term {
        rounds: 100,
        rate: [0.0005, 0.0003],
        exercises: &[((5, 400), 2), ((10, 400), 6), ((15, 100), 9), ((10, 40), 5)],
    },
    Term {
        rounds: 150,
        rate: [0.0002, 0.00004],
        exercises: &[
            ((5, 400), 2),
            ((10, 400), 6),
            ((15, 400), 12),
            ((10, 40), 5),
            ((20, 100), 20),
            ((28, 40), 30),
        ],
    },
];

/// The weights of the first guess: a loose ball moves about once, and more the more it is mixed.
const GUESS: [(&str, f32); 6] = [
    ("loose", 1.2),
    ("mix", 1.1),
    ("depth", 0.3),
    ("band_roots", 0.2),
    ("room_root", 0.2),
    ("bases_astray", 1.0),
];
/// The mixtures start at random, with weights up to this size.
const FIRST_MIXING: f32 = 0.6;

/// The latest examples are kept, and each is drawn about `REUSE` times, in batches.
const MEMORY: usize = 16_000;
const REUSE: usize = 10;
const BATCH: usize = 32;
const ROUNDS_PER_REPORT: usize = 10;

pub fn network(seed: i64) -> Network {
    let mut random = Random::new(seed);
    let optimiser = Optimiser::new(first_guess(&mut random));
    let mut trainer =
        Trainer { optimiser, sharpness: Sharpness::default(), memory: VecDeque::new(), random };
    TERMS.iter().for_each(|term| trainer.hold(term));
    trainer.optimiser.average
}

fn first_guess(random: &mut Random) -> Network {
    let mut network = ZERO;
    network.mixing.as_flattened_mut().fill_with(|| FIRST_MIXING * (2.0 * random.share() - 1.0));
    let names = (0..).zip(PEG_FEATURE_NAMES).chain((PEG_TERMS..).zip(CLASS_FEATURE_NAMES));
    for (term, name) in names {
        let guess = GUESS.iter().find(|(guessed, _)| guessed == name);
        network.terms[0][term] = guess.map_or(0.0, |&(_, weight)| weight);
    }
    network
}

struct Trainer {
    optimiser: Optimiser,
    sharpness: Sharpness,
    memory: VecDeque<Example>,
    random: Random,
}

impl Trainer {
    fn hold(&mut self, term: &Term) {
        let mut results = vec![Vec::new(); term.exercises.len()];
        for round in 1..=term.rounds {
            let fresh = self.search(term.exercises, &mut results);
            let [first, last] = term.rate;
            let rate = first + (last - first) * round as f32 / term.rounds as f32;
            (0..REUSE * fresh / BATCH).for_each(|_| self.study(rate));
            if round.is_multiple_of(ROUNDS_PER_REPORT) {
                report(term.exercises, &mut results);
            }
        }
    }

    /// Notes each plan's moves a ball in `results`, and returns how many examples they gave.
    fn search(&mut self, exercises: &[Exercise], results: &mut [Vec<f32>]) -> usize {
        let seeds: Vec<i64> = exercises.iter().map(|_| board_seed(&mut self.random)).collect();
        let network = &self.optimiser.average;
        let rollouts: Vec<_> = (exercises, seeds)
            .into_par_iter()
            .map(|(&(size, work), seed)| explore(size, seed, network, work * 1_000_000))
            .collect();
        let known = self.memory.len();
        for ((rollout, ((colours, _), _)), results) in
            rollouts.into_iter().zip(exercises).zip(results)
        {
            let Some(rollout) = rollout else { continue };
            results.push(rollout.length / *colours as f32);
            self.memory.extend(examples(rollout, &mut self.random));
        }
        let fresh = self.memory.len() - known;
        self.memory.drain(..self.memory.len().saturating_sub(MEMORY));
        fresh
    }

    fn study(&mut self, rate: f32) {
        let mut gradient = ZERO;
        for _ in 0..BATCH {
            let example = &self.memory[self.random.below(self.memory.len())];
            example.teach(&self.optimiser.network, &mut self.sharpness, &mut gradient);
        }
        self.optimiser.step(gradient, rate);
    }
}

/// Prints each exercise's mean moves a ball since the last report, and how many plans that covers.
fn report(exercises: &[Exercise], results: &mut [Vec<f32>]) {
    for (((colours, height), _), results) in exercises.iter().zip(results) {
        let plans = results.len();
        let mean = results.drain(..).sum::<f32>() / plans as f32;
        print!("{colours}×{height} {mean:.2} ({plans})  ");
    }
    println!();
}

//! Learns the estimate for bulk moves from the search's own plans.

use std::collections::VecDeque;

use piles::internal::Random;
use piles::internal::training::{
    Network, Order, PEG_FEATURE_NAMES, PEG_TERMS, class_term_names, explore,
};
use rayon::prelude::*;

use crate::board_seed;
use crate::examples::{Example, Sharpness, examples};
use crate::optimiser::{Optimiser, ZERO};

/// The kind of board, its colours and height, and the work of a search in millions.
type Exercise = (Order, (usize, usize), u64);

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
        exercises: &[
            (Order::Random, (5, 100), 2),
            (Order::Random, (7, 40), 2),
            (Order::Random, (10, 100), 4),
        ],
    },
    Term {
        rounds: 60,
        rate: [0.0005, 0.0003],
        exercises: &[
            (Order::Random, (5, 400), 2),
            (Order::Random, (10, 400), 5),
            (Order::Random, (15, 100), 7),
            (Order::Random, (10, 40), 3),
        ],
    },
    Term {
        rounds: 600,
        rate: [0.00025, 0.00002],
        exercises: &[
            (Order::Random, (5, 400), 2),
            (Order::Random, (10, 400), 5),
            (Order::Random, (10, 40), 3),
            (Order::Random, (18, 400), 11),
            (Order::Random, (22, 100), 16),
            (Order::Random, (20, 20), 8),
            (Order::Random, (28, 40), 18),
        ],
    },
];

/// A narrow search offers few rivals to learn from, so the weights are then refined on wide ones.
const REFINING: [Term; 1] = [Term {
    rounds: 140,
    rate: [0.00015, 0.00002],
    exercises: &[
        (Order::Random, (5, 400), 4),
        (Order::Random, (10, 400), 16),
        (Order::Random, (10, 100), 16),
        (Order::Random, (10, 40), 10),
        (Order::Random, (20, 100), 36),
        (Order::Random, (20, 400), 36),
        (Order::Random, (20, 20), 15),
        (Order::Random, (28, 40), 36),
    ],
}];

/// Weights that know only random boards are misled by those with some order, so last they meet those too.
const WIDENING: [Term; 1] = [Term {
    rounds: 60,
    rate: [0.00015, 0.00002],
    exercises: &[
        (Order::Random, (5, 400), 3),
        (Order::Random, (10, 400), 14),
        (Order::Random, (20, 20), 10),
        (Order::Random, (20, 100), 30),
        (Order::Nearly, (10, 400), 10),
        (Order::Nearly, (10, 100), 8),
        (Order::Nearly, (20, 40), 12),
        (Order::Layered, (10, 400), 10),
        (Order::Layered, (10, 40), 8),
    ],
}];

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
    let rough = train(first_guess(&mut random), &TERMS, random);
    let refined = train(rough, &REFINING, Random::new(seed));
    train(refined, &WIDENING, Random::new(seed))
}

fn train(network: Network, terms: &[Term], random: Random) -> Network {
    let optimiser = Optimiser::new(network);
    let mut trainer =
        Trainer { optimiser, sharpness: Sharpness::default(), memory: VecDeque::new(), random };
    terms.iter().for_each(|term| trainer.hold(term));
    trainer.optimiser.average
}

fn first_guess(random: &mut Random) -> Network {
    let mut network = ZERO;
    network.mixing.as_flattened_mut().fill_with(|| FIRST_MIXING * (2.0 * random.share() - 1.0));
    let names =
        (0..).zip(PEG_FEATURE_NAMES.iter().copied()).chain((PEG_TERMS..).zip(class_term_names()));
    for (term, name) in names {
        let guess = GUESS.iter().find(|(guessed, _)| *guessed == name);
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
            .map(|(&(order, size, work), seed)| {
                explore(order, size, seed, network, work * 1_000_000)
            })
            .collect();
        let known = self.memory.len();
        for ((rollout, (_, (colours, _), _)), results) in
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
    for ((order, (colours, height), _), results) in exercises.iter().zip(results) {
        let plans = results.len();
        let mean = results.drain(..).sum::<f32>() / plans as f32;
        print!("{order:?} {colours}×{height} {mean:.2} ({plans})  ");
    }
    println!();
}

//! Gradient descent by Adam (Kingma and Ba, 2015), with a running average of the weights.

use piles::internal::training::Network;

/// How quickly the gradient's mean, its mean square and the average weights follow each step.
const MEAN_RATE: f32 = 0.1;
const SQUARE_RATE: f32 = 0.005;
const AVERAGE_RATE: f32 = 0.005;
/// Keeps a weight that hardly matters from taking full steps.
const DAMPING: f32 = 1e-3;
/// The rate grows to its full size over this many steps, while the mean square is still too low.
const WARM_UP: f32 = 500.0;

pub const ZERO: Network = Network { mixing: [[0.0; _]; _], biases: [0.0; _], terms: [[0.0; _]; _] };

pub struct Optimiser {
    pub network: Network,
    /// A running average of the weights. It is steadier than they are, so searches use it.
    pub average: Network,
    mean: Network,
    square: Network,
    steps: f32,
}

impl Optimiser {
    pub fn new(network: Network) -> Self {
        Self { average: network.clone(), network, mean: ZERO, square: ZERO, steps: 0.0 }
    }

    pub fn step(&mut self, mut gradient: Network, rate: f32) {
        self.steps += 1.0;
        let rate = rate * (self.steps / WARM_UP).min(1.0);
        let moments = weights(&mut self.mean).zip(weights(&mut self.square));
        let values = weights(&mut self.network).zip(weights(&mut self.average));
        for ((&mut slope, (mean, square)), (weight, average)) in
            weights(&mut gradient).zip(moments).zip(values)
        {
            *mean += MEAN_RATE * (slope - *mean);
            *square += SQUARE_RATE * (slope * slope - *square);
            *weight -= rate * *mean / (square.sqrt() + DAMPING);
            *average += AVERAGE_RATE * (*weight - *average);
        }
    }
}

fn weights(Network { mixing, biases, terms }: &mut Network) -> impl Iterator<Item = &mut f32> {
    mixing.as_flattened_mut().iter_mut().chain(biases).chain(terms.as_flattened_mut())
}

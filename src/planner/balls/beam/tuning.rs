//! What the tuner needs to find the beam's weights: single passes with any weights.

use super::board::Shape;
use super::expected_length;
use super::pass::{BeamPass, PassLimits};
pub use super::weights::Weights;
use crate::engine::Random;
use crate::planner::Request;
use crate::planner::balls::pegs::Pegs;

/// The moves that a pass of this width takes on the board of a seed. One that is still going at
/// half as many again as expected is stopped, and counts as that long.
pub fn pass_length(
    (colours, height): (usize, usize),
    seed: i64,
    weights: Weights,
    width: usize,
) -> Option<usize> {
    let start = Pegs::dealt(colours, height, seed)?;
    let shape = Shape::of(&start);
    let expected = expected_length(shape);
    let limit = expected * 3 / 2;
    let limits = PassLimits { limit, expected, work: u64::from(u32::MAX), widest: width };
    let mut pass = BeamPass::new(shape, &shape.encode(&start), weights, limits);
    let shifts = Request::unwatched(|request| pass.run(&mut Random::new(seed), request)).ok()?;
    Some(shifts.map_or(limit, |shifts| shifts.len()))
}

#[cfg(test)]
mod tests {
    use super::super::learned::PRESETS;
    use super::*;

    /// For each preset in turn, about 3% over the mean length of a narrow pass on eight boards.
    const MOST_MOVES: [usize; PRESETS.len()] = [60, 46, 99, 174, 481, 58, 403, 266];

    #[test]
    fn each_preset_is_chosen_for_its_size_and_gives_short_plans() {
        for (preset, most) in PRESETS.iter().zip(MOST_MOVES) {
            let size = (preset.colours, preset.height);
            let weights = Weights::for_size(preset.colours, preset.height);
            assert_eq!(weights.values(), preset.weights.values());
            let total: usize =
                (0..8).map(|seed| pass_length(size, seed, weights, 40).unwrap()).sum();
            assert!(total <= 8 * most, "{size:?}: {total}");
        }
    }
}

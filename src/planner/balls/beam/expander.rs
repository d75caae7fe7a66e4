//! Scores boards and their children. Each thread has an expander of its own.

use super::board::{Fingerprint, Shape};
use super::children::Estimator;
use super::pool::{Child, Pool, Step};
use super::score::Score;
use super::weights::Weights;
use super::work_per_board;

/// What a board was found to be.
#[derive(Clone, Copy)]
pub struct Expanded {
    pub score: f32,
    pub is_sorted: bool,
    /// A hash of its settled balls.
    pub settled: u64,
    pub work: u64,
}

pub struct Expander {
    pub score: Score,
    estimator: Estimator,
    fingerprint: Fingerprint,
    /// What it has found since these were last emptied.
    pub boards: Vec<Expanded>,
    pub children: Vec<Child>,
}

impl Expander {
    pub fn new(shape: Shape, weights: Weights) -> Self {
        Self {
            score: Score::new(shape, weights),
            estimator: Estimator::new(shape, weights),
            fingerprint: Fingerprint::new(shape),
            boards: Vec::new(),
            children: Vec::new(),
        }
    }

    /// Notes the board at `index` of its level. If that might be sorted in under `moves_left`, it notes the
    /// children that `pool` could take too.
    pub fn expand(&mut self, index: usize, board: &[u8], moves_left: usize, pool: &Pool) {
        let Self { score, estimator, fingerprint, boards, children } = self;
        let shape = score.shape;
        score.evaluate(board);
        let mut work = shape.bytes() as u64;
        if (1..moves_left).contains(&score.unsettled) {
            fingerprint.take(shape, board);
            let known = children.len();
            let in_full = estimator.estimate(board, score, |shift, ball, score| {
                if pool.has_room(score) {
                    let step = Step { parent: index as u32, shift };
                    children.push(Child { score, step, hash: fingerprint.after(shift, ball) });
                }
            });
            // Looking them all up at once lets the waits for memory overlap.
            children.extract_if(known.., |child| pool.has_kept(child.hash)).for_each(drop);
            work += work_per_board(shape) + (in_full * shape.bytes()) as u64;
        }
        let (is_sorted, settled) = (score.unsettled == 0, score.settled_hash());
        boards.push(Expanded { score: score.total, is_sorted, settled, work });
    }
}

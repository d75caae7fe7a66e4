//! Estimates the score after each move from the parent's parts, in constant time a move.

use super::board::{MOST_PEGS, Shape};
use super::score::{PegScore, Score, logarithm};
use super::weights::Weights;
use crate::planner::balls::pegs::{Shift, float};

pub struct Estimator {
    /// For the moves that change a peg's bottom, and so perhaps the homes.
    full: Score,
    /// By colour: the cost of a unit more work, and of one more ball on the current peg.
    slopes: Box<[f32; MOST_PEGS]>,
    shares: Box<[f32; MOST_PEGS]>,
    /// Each peg with a ball, that ball, and the score with it in the air.
    lifts: Vec<(usize, u8, f32)>,
    child: Vec<u8>,
}

impl Estimator {
    pub fn new(shape: Shape, weights: Weights) -> Self {
        let table = || Box::new([0.0; MOST_PEGS]);
        Self {
            full: Score::new(shape, weights),
            slopes: table(),
            shares: table(),
            lifts: Vec::new(),
            child: Vec::new(),
        }
    }

    /// Offers each legal move with its ball and its estimate. Returns how many it scored in full.
    pub fn estimate(
        &mut self,
        board: &[u8],
        score: &Score,
        mut offer: impl FnMut(Shift, u8, f32),
    ) -> usize {
        let shape = score.shape;
        let mut in_full = 0;
        self.full.weights = score.weights;
        self.full.urged = score.urged;
        self.lift_all(board, score);
        let first_empty = board[..shape.pegs].iter().position(|&height| height == 0);
        for target in 0..shape.pegs {
            let balls = shape.peg(board, target);
            if balls.len() == shape.capacity || (balls.is_empty() && Some(target) != first_empty) {
                continue;
            }
            let landing = Landing::new(score, target, balls, self.cover_cost(score, target, balls));
            for index in 0..self.lifts.len() {
                let (source, ball, lifted) = self.lifts[index];
                let shift = Shift::new(source, target);
                if source == target || (balls.is_empty() && board[source] == 1) {
                    continue;
                }
                if balls.is_empty() || board[source] == 1 {
                    in_full += 1;
                    offer(shift, ball, self.score_in_full(board, shift));
                } else {
                    offer(
                        shift,
                        ball,
                        lifted + landing.cost(score, ball, self.shares[usize::from(ball)]),
                    );
                }
            }
            self.clear_shares(balls);
        }
        in_full
    }

    fn score_in_full(&mut self, board: &[u8], shift: Shift) -> f32 {
        board.clone_into(&mut self.child);
        self.full.shape.play(&mut self.child, shift);
        self.full.evaluate(&self.child);
        self.full.total
    }

    fn lift_all(&mut self, board: &[u8], score: &Score) {
        for colour in 0..score.shape.colours {
            self.slopes[colour] = score.weights.focus
                / (score.weights.offset + score.colours[colour].work)
                + score.linear(colour as u8);
        }
        self.lifts.clear();
        for peg in 0..score.shape.pegs {
            let balls = score.shape.peg(board, peg);
            if let Some(&ball) = balls.last() {
                let change = self.lift(score, peg, balls, ball);
                self.lifts.push((peg, ball, score.total + change));
            }
        }
    }

    /// The change in score from lifting `ball` off a peg.
    fn lift(&mut self, score: &Score, peg: usize, balls: &[u8], ball: u8) -> f32 {
        let PegScore { owner, settled, dirt, top_cost, .. } = score.pegs[peg];
        let weights = &score.weights;
        let room = -room_reward(score, balls.len() - 1);
        if dirt == 0 {
            return room + 1.0 + work_change(score, ball, weights.fetch);
        }
        let uncovered = self.cover_cost(score, peg, balls) - self.shares[usize::from(ball)];
        self.clear_shares(balls);
        let cleaner = owner.map_or(0.0, |owner| {
            let own = if owner == ball && settled > 0 { weights.own } else { 0.0 };
            let work = weights.dirt + if dirt == 1 { weights.dirty } else { 0.0 };
            work_change(score, owner, -work) + score.soil(settled, dirt - 1)
                - score.soil(settled, dirt)
                - own
        });
        room - uncovered - top_cost + cleaner
    }

    /// The cost of one more ball over a peg's unsettled balls, which `shares` splits by colour.
    fn cover_cost(&mut self, score: &Score, peg: usize, balls: &[u8]) -> f32 {
        let costs = balls[score.pegs[peg].settled..].iter().map(|&ball| {
            let share = &mut self.shares[usize::from(ball)];
            let cost = self.slopes[usize::from(ball)]
                * if *share > 0.0 { score.weights.shallow } else { 1.0 };
            *share += cost;
            cost
        });
        costs.sum()
    }

    fn clear_shares(&mut self, balls: &[u8]) {
        balls.iter().for_each(|&ball| self.shares[usize::from(ball)] = 0.0);
    }
}

/// What it costs to put a ball on one peg.
struct Landing {
    peg: PegScore,
    top: Option<u8>,
    /// For a ball that settles, and for one that is parked, before its colour is known.
    filling: f32,
    parking: f32,
}

impl Landing {
    fn new(score: &Score, index: usize, balls: &[u8], cover: f32) -> Self {
        let peg = score.pegs[index];
        let filling = room_reward(score, balls.len());
        let soiling = peg.owner.map_or(0.0, |owner| {
            let work = score.weights.dirt + if peg.dirt == 0 { score.weights.dirty } else { 0.0 };
            work_change(score, owner, work) + score.soil(peg.settled, peg.dirt + 1)
                - score.soil(peg.settled, peg.dirt)
        });
        Self { peg, top: balls.last().copied(), filling, parking: filling + cover + soiling }
    }

    /// `own_share` is the cover over the ball's own colour, which it does not add to.
    #[inline]
    fn cost(&self, score: &Score, ball: u8, own_share: f32) -> f32 {
        let weights = &score.weights;
        let is_home = self.peg.owner == Some(ball);
        let level = score.colour(ball).level;
        if is_home && self.peg.dirt == 0 {
            return self.filling - 1.0 + work_change(score, ball, -weights.fetch);
        }
        let resting = if self.top == Some(ball) {
            weights.grouped * score.blocking(level, self.peg.lowest_under)
        } else {
            weights.change + score.blocking(level, self.peg.lowest)
        };
        self.parking - own_share
            + resting
            + if is_home && self.peg.settled > 0 { weights.own } else { 0.0 }
    }
}

/// The reward that is lost when a peg of `height` takes a ball.
fn room_reward(score: &Score, height: usize) -> f32 {
    score.weights.room * float(2 * (score.shape.capacity - height) - 1)
        / float(score.shape.capacity)
}

/// The change in score when a colour's work changes.
fn work_change(score: &Score, colour: u8, change: f32) -> f32 {
    let weights = &score.weights;
    let known = score.colour(colour);
    weights.focus * (logarithm(weights.offset + (known.work + change).max(0.0)) - known.level)
        + score.linear(colour) * change
}

#[cfg(test)]
mod tests {
    use super::super::learned::PRESETS;
    use super::*;
    use crate::engine::Random;
    use crate::planner::balls::pegs::{Colour, Pegs};

    /// Six colours of ten, each with a bottom run that no one move can make it give up.
    fn board(random: &mut Random) -> (Shape, Vec<u8>) {
        let mut loose: Vec<Colour> = (0..6).flat_map(|colour| [colour; 6]).collect();
        random.shuffle(&mut loose);
        let mut rows: Vec<Vec<Colour>> = (0..6).map(|colour| vec![colour; 4]).collect();
        rows.push(Vec::new());
        for ball in loose {
            let open_pegs = |row: &&mut Vec<Colour>| row.len() < 10 && **row != [ball];
            let mut open_pegs: Vec<_> = rows.iter_mut().filter(open_pegs).collect();
            let chosen = random.below(open_pegs.len());
            open_pegs[chosen].push(ball);
        }
        let pegs = Pegs::dealt(6, 10, 0).unwrap().with_rows(rows);
        let shape = Shape::of(&pegs);
        (shape, shape.encode(&pegs))
    }

    /// For each move of many boards, the change in score: as estimated, and in full.
    fn changes(weights: Weights) -> Vec<(f32, f32)> {
        let mut random = Random::new(1);
        let mut changes = Vec::new();
        for (shape, board) in (0..40).map(|_| board(&mut random)) {
            let mut score = Score::new(shape, weights);
            let mut in_full = Estimator::new(shape, weights);
            score.evaluate(&board);
            Estimator::new(shape, weights).estimate(&board, &score, |shift, _, estimate| {
                changes.push((
                    estimate - score.total,
                    in_full.score_in_full(&board, shift) - score.total,
                ));
            });
        }
        changes
    }

    /// The estimate leaves out how a move changes the homes, the room rule and other balls' urgency.
    fn presets_without_what_is_left_out() -> [Weights; PRESETS.len()] {
        let without =
            |weights| Weights { home_dirt: 0.0, late: 0.0, late_flat: 0.0, steep: 0.0, ..weights };
        PRESETS.map(|preset| without(preset.weights))
    }

    #[test]
    fn where_the_score_is_linear_the_estimate_is_the_score() {
        for weights in presets_without_what_is_left_out() {
            for (estimated, full) in changes(Weights { focus: 0.0, ..weights }) {
                assert!((estimated - full).abs() < 1e-3, "{estimated} for {full} with {weights:?}");
            }
        }
    }

    #[test]
    fn taking_the_curve_of_focus_for_straight_errs_little() {
        for weights in presets_without_what_is_left_out() {
            let changes = changes(weights);
            let error: f32 = changes.iter().map(|(estimated, full)| (estimated - full).abs()).sum();
            let size: f32 = changes.iter().map(|(_, full)| full.abs()).sum();
            assert!(error < 0.1 * size, "{error} of {size} with {weights:?}");
        }
    }
}

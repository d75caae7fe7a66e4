//! One pass of the beam: level after level of the best boards, each one move deeper.

use std::ops::Range;

use rayon::prelude::*;

use super::board::Shape;
use super::expander::Expander;
use super::pool::{Pool, Step};
use super::weights::Weights;
use super::{NARROWEST, work_per_board};
use crate::engine::Random;
use crate::planner::balls::pegs::Shift;
use crate::planner::hashing::chain;
use crate::planner::{Activity, PlanFailure, Request};

/// A pass has stalled after a peg's height and this many more levels without a better score.
const PATIENCE: usize = 8;
/// A score must improve by this much to count as progress.
const PROGRESS: f32 = 1.0;
/// A pass gives up after this many times its limit of levels, repeats included.
const MOST_REPEATS: usize = 3;

/// A level is expanded in about so many batches, each side by side, so that the pool's cutoff keeps up.
/// A thread gets at least so many boards. The plan does not depend on either.
const BATCHES: usize = 6;
const LEAST_SHARE: usize = 48;

/// What a pass may spend, and on what.
#[derive(Clone, Copy)]
pub struct PassLimits {
    /// Only a plan with fewer moves is wanted.
    pub limit: usize,
    /// About how many levels to share the work among.
    pub expected: usize,
    pub work: u64,
    pub widest: usize,
}

/// The best board so far, to go back to.
struct Record {
    score: f32,
    depth: usize,
    index: usize,
    board: Vec<u8>,
    escapes: usize,
}

pub struct BeamPass {
    shape: Shape,
    weights: Weights,
    limits: PassLimits,
    expanders: Vec<Expander>,
    pool: Pool,
    /// The boards of this level, and the steps of every level.
    boards: Vec<u8>,
    steps: Vec<Vec<Step>>,
    /// For each board that this level has expanded, a hash of its settled balls.
    settled: Vec<u64>,
    record: Record,
    /// The depth at which an escape from a stall ends.
    escape_end: usize,
    pub work: u64,
}

impl BeamPass {
    pub fn new(shape: Shape, start: &[u8], weights: Weights, limits: PassLimits) -> Self {
        let affordable = limits.work / work_per_board(shape) / limits.expected.max(1) as u64;
        let width = affordable.clamp(NARROWEST as u64, limits.widest as u64) as usize;
        Self {
            shape,
            weights,
            limits,
            expanders: (0..rayon::current_num_threads())
                .map(|_| Expander::new(shape, weights))
                .collect(),
            // The beam could wander back to a board within a few pegfuls of moves, so those are kept.
            pool: Pool::new(width, 16 * width * shape.capacity),
            boards: start.to_vec(),
            steps: Vec::new(),
            settled: Vec::new(),
            record: Record {
                score: f32::MAX,
                depth: 0,
                index: 0,
                board: start.to_vec(),
                escapes: 0,
            },
            escape_end: 0,
            work: 0,
        }
    }

    /// The moves of a plan within the limit, if the pass finds one.
    pub fn run(
        &mut self,
        random: &mut Random,
        request: Request,
    ) -> Result<Option<Vec<Shift>>, PlanFailure> {
        for _ in 0..MOST_REPEATS * self.limits.limit {
            request.report(Activity::Planning, self.work as f64 / self.limits.work as f64)?;
            let depth = self.steps.len();
            if self.boards.is_empty() || depth >= self.limits.limit {
                break;
            }
            if depth == self.escape_end {
                self.steer(self.weights, None);
            }
            if depth > self.record.depth.max(self.escape_end) + self.shape.capacity + PATIENCE {
                self.escape(random);
            }
            let boards = self.boards.len() / self.shape.bytes();
            let work = self.work;
            if let Some(sorted) = self.expand_level(boards) {
                return Ok(Some(self.path_to(sorted)));
            }
            self.descend();
            self.fit_width((self.work - work) / boards as u64);
        }
        Ok(None)
    }

    /// Offers the pool the children of this level's boards, up to one that is sorted. Returns its index.
    fn expand_level(&mut self, boards: usize) -> Option<usize> {
        let threads = self.expanders.len();
        let share = boards.div_ceil(BATCHES * threads).max(LEAST_SHARE);
        (0..boards).step_by(share * threads).find_map(|first| {
            self.expand_batch(first..boards.min(first + share * threads), share);
            (0..threads).find_map(|expander| self.take_results(expander))
        })
    }

    fn expand_batch(&mut self, batch: Range<usize>, share: usize) {
        let Self { expanders, boards, pool, .. } = self;
        let (bytes, moves_left) = (self.shape.bytes(), self.limits.limit - self.steps.len());
        let busy = &mut expanders[..batch.len().div_ceil(share)];
        busy.par_iter_mut().enumerate().for_each(|(place, expander)| {
            for index in batch.clone().skip(place * share).take(share) {
                expander.expand(index, &boards[index * bytes..][..bytes], moves_left, pool);
            }
        });
    }

    /// Takes over what an expander has found, up to a board that is sorted. Returns its index.
    fn take_results(&mut self, expander: usize) -> Option<usize> {
        let Expander { boards, children, .. } = &mut self.expanders[expander];
        let (depth, bytes) = (self.steps.len(), self.shape.bytes());
        for found in boards.drain(..) {
            let index = self.settled.len();
            self.settled.push(found.settled);
            self.work += found.work;
            if found.is_sorted {
                return Some(index);
            }
            if depth >= self.escape_end && found.score < self.record.score - PROGRESS {
                let board = self.boards[index * bytes..][..bytes].to_vec();
                self.record = Record { score: found.score, depth, index, board, escapes: 0 };
            }
        }
        children.drain(..).for_each(|child| self.pool.offer(child));
        None
    }

    fn descend(&mut self) {
        let family =
            |step: Step| chain(self.settled[step.parent as usize], step.shift.from() as u64);
        let steps = self.pool.drain(self.weights.crowding, family);
        self.settled.clear();
        let bytes = self.shape.bytes();
        let mut boards = Vec::with_capacity(steps.len() * bytes);
        for (index, step) in steps.iter().enumerate() {
            boards.extend_from_slice(&self.boards[step.parent as usize * bytes..][..bytes]);
            self.shape.play(&mut boards[index * bytes..], step.shift);
        }
        self.boards = boards;
        self.steps.push(steps);
    }

    /// Moves the width a quarter of the way to what the work that is left can pay for. A level's work
    /// varies, and a beam that has been narrowed does not get its boards back.
    fn fit_width(&mut self, work_per_board: u64) {
        let PassLimits { expected, work, widest, .. } = self.limits;
        // Some work is always kept back, in case the plan is longer than expected.
        let levels = expected.saturating_sub(self.steps.len()).max(expected / 8 + 2);
        let affordable = work.saturating_sub(self.work) / work_per_board.max(1) / levels as u64;
        let width = (3 * self.pool.width as u64 + affordable) / 4;
        self.pool.width = width.clamp(NARROWEST as u64, widest as u64) as usize;
    }

    /// A narrow beam stalls when the free room sits on a home whose balls all lie deep. It goes back
    /// to its best board and for a while presses one colour, which costs time but no moves.
    fn escape(&mut self, random: &mut Random) {
        let record = &mut self.record;
        self.steps.truncate(record.depth);
        if let Some(level) = self.steps.last_mut() {
            level[0] = level[std::mem::take(&mut record.index)];
        }
        record.escapes += 1;
        self.boards.clone_from(&record.board);
        self.pool.forget();

        let score = &mut self.expanders[0].score;
        score.evaluate(&record.board);
        let mut blur = |from: f32| from + random.fraction() as f32;
        let works = score.colours[..self.shape.colours]
            .iter()
            .enumerate()
            .filter(|(_, colour)| colour.work > 0.0);
        let nearest = works
            .map(|(index, colour)| (colour.work * blur(0.1), index))
            .min_by(|one, other| one.0.total_cmp(&other.0));
        let urged = nearest.map(|(_, colour)| (colour as u8, blur(0.0)));
        // Digging out one peg takes up to its height, and each failure earns a little longer.
        let length = (1.5 * self.shape.capacity as f32 + record.escapes as f32) * blur(0.5);
        self.escape_end = record.depth + 2 + length as usize;
        self.steer(self.weights.loosened(random), urged);
    }

    /// Changes how boards are scored.
    fn steer(&mut self, weights: Weights, urged: Option<(u8, f32)>) {
        for Expander { score, .. } in &mut self.expanders {
            (score.weights, score.urged) = (weights, urged);
        }
    }

    fn path_to(&self, mut index: usize) -> Vec<Shift> {
        let back = |level: &Vec<Step>| {
            let step = level[index];
            index = step.parent as usize;
            step.shift
        };
        let mut shifts: Vec<Shift> = self.steps.iter().rev().map(back).collect();
        shifts.reverse();
        shifts
    }
}

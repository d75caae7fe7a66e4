//! One pass of the beam: level after level of the best boards, each one move deeper.

use std::cmp::Ordering;

use rustc_hash::FxHashMap;

use super::board::{Fingerprint, Shape};
use super::children::Estimator;
use super::score::{Score, logarithm};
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
    score: Score,
    estimator: Estimator,
    fingerprint: Fingerprint,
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
            score: Score::new(shape, weights),
            estimator: Estimator::new(shape, weights),
            fingerprint: Fingerprint::new(shape),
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
                self.score.weights = self.weights;
                self.score.urged = None;
            }
            if depth > self.record.depth.max(self.escape_end) + self.shape.capacity + PATIENCE {
                self.escape(random);
            }
            let boards = self.boards.len() / self.shape.bytes();
            let work = self.work;
            if let Some(sorted) = (0..boards).find(|&index| self.expand(index)) {
                return Ok(Some(self.path_to(sorted)));
            }
            self.descend();
            self.fit_width((self.work - work) / boards as u64);
        }
        Ok(None)
    }

    /// Offers a board's children to the pool, unless it is sorted. Returns whether it is.
    fn expand(&mut self, index: usize) -> bool {
        let Self { shape, score, record, pool, fingerprint, .. } = self;
        let board = &self.boards[index * shape.bytes()..][..shape.bytes()];
        let depth = self.steps.len();
        score.evaluate(board);
        self.work += shape.bytes() as u64;
        self.settled.push(score.settled_hash());
        if depth >= self.escape_end && score.total < record.score - PROGRESS {
            *record =
                Record { score: score.total, depth, index, board: board.to_vec(), escapes: 0 };
        }
        if score.unsettled > 0 && depth + score.unsettled < self.limits.limit {
            fingerprint.take(*shape, board);
            let in_full = self.estimator.estimate(board, score, |shift, ball, estimate| {
                pool.offer(estimate, Step { parent: index as u32, shift }, || {
                    fingerprint.after(shift, ball)
                });
            });
            self.work += work_per_board(*shape) + (in_full * shape.bytes()) as u64;
        }
        score.unsettled == 0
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

        self.score.evaluate(&record.board);
        let mut blur = |from: f32| from + random.fraction() as f32;
        let works = self.score.colours[..self.shape.colours]
            .iter()
            .enumerate()
            .filter(|(_, colour)| colour.work > 0.0);
        let nearest = works
            .map(|(index, colour)| (colour.work * blur(0.1), index))
            .min_by(|one, other| one.0.total_cmp(&other.0));
        self.score.urged = nearest.map(|(_, colour)| (colour as u8, blur(0.0)));
        // Digging out one peg takes up to its height, and each failure earns a little longer.
        let length = (1.5 * self.shape.capacity as f32 + record.escapes as f32) * blur(0.5);
        self.escape_end = record.depth + 2 + length as usize;
        self.score.weights = self.weights.loosened(random);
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

/// The largest table of hashes, as a power of two.
const MOST_TABLE_BITS: u32 = 20;
/// Before families are weighed, so many more children than the width are kept by score: for each
/// board of the width, and at most. A wide beam gains less from them than they cost.
const RUNNERS_UP: usize = 4;
const MOST_RUNNERS_UP: usize = 2_400;

/// A move from a board of the level before.
#[derive(Clone, Copy)]
pub struct Step {
    pub parent: u32,
    pub shift: Shift,
}

#[derive(Clone, Copy)]
struct Child {
    score: f32,
    step: Step,
    hash: u64,
}

impl Child {
    /// No two are equal, so that no sort can order them in a way of its own.
    fn order(&self, other: &Self) -> Ordering {
        self.score.total_cmp(&other.score).then(self.hash.cmp(&other.hash))
    }
}

/// The best children of a level, without repeats.
///
/// By score alone, a level fills with boards that differ only in where one ball is parked. So the
/// children of boards that have settled the same balls, by a move from the same peg, are a *family*,
/// and each pays for the better ones of its own.
pub struct Pool {
    candidates: Vec<Child>,
    pub width: usize,
    /// No candidate this bad can be among the best.
    cutoff: f32,
    /// Lossy sets of hashes: boards kept on earlier levels, and boards offered on this one.
    kept: Vec<u64>,
    offered: Vec<u64>,
    /// Mixed into `offered`, so that it need not be cleared for each level.
    level: u64,
}

impl Pool {
    /// A pool that remembers about `boards` boards.
    pub fn new(width: usize, boards: usize) -> Self {
        let size = boards.next_power_of_two().clamp(1 << 12, 1 << MOST_TABLE_BITS);
        Self {
            candidates: Vec::new(),
            width,
            cutoff: f32::MAX,
            kept: vec![0; size],
            offered: vec![0; size],
            level: 0,
        }
    }

    pub fn forget(&mut self) {
        self.kept.fill(0);
    }

    #[inline]
    pub fn offer(&mut self, score: f32, step: Step, hash: impl FnOnce() -> u64) {
        if score >= self.cutoff {
            return;
        }
        let hash = hash();
        let index = hash as usize & (self.kept.len() - 1);
        let mark = hash.wrapping_add(self.level);
        if std::mem::replace(&mut self.offered[index], mark) != mark && self.kept[index] != hash {
            self.candidates.push(Child { score, step, hash });
            if self.candidates.len() >= 2 * self.shortlist() {
                self.trim(self.shortlist());
            }
        }
    }

    fn shortlist(&self) -> usize {
        self.width + (RUNNERS_UP * self.width).min(MOST_RUNNERS_UP)
    }

    fn trim(&mut self, most: usize) {
        if self.candidates.len() > most {
            let (_, first_dropped, _) = self.candidates.select_nth_unstable_by(most, Child::order);
            self.cutoff = first_dropped.score;
            self.candidates.truncate(most);
        }
    }

    /// The steps to the next level. The k-th best of a `family` pays `crowding` times ln k.
    pub fn drain(&mut self, crowding: f32, family: impl Fn(Step) -> u64) -> Vec<Step> {
        self.trim(self.shortlist());
        self.candidates.sort_unstable_by(Child::order);
        let mut families = FxHashMap::<u64, f32>::default();
        for child in &mut self.candidates {
            let members = families.entry(family(child.step)).or_default();
            *members += 1.0;
            child.score += crowding * logarithm(*members);
        }
        self.trim(self.width);
        self.candidates.sort_unstable_by(Child::order);
        self.cutoff = f32::MAX;
        self.level += 1;
        let mask = self.kept.len() - 1;
        let keep = |Child { step, hash, .. }| {
            self.kept[hash as usize & mask] = hash;
            step
        };
        self.candidates.drain(..).map(keep).collect()
    }
}

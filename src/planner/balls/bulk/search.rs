//! One search: layer after layer, the best boards of distinct outlines are expanded.

use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::bulk_move::BulkMove;
use super::expansion::{Expanded, Priority, Trial, Trials};
use super::layers::Layers;

use super::state::SearchState;
use crate::engine::Random;
use crate::planner::{Activity, PlanFailure, Request};

/// Layers to a pegful of moves.
const STRIDES: usize = 6;
/// The range of widths, which are the outlines that a layer expands.
const NARROWEST: usize = 2;
const WIDEST: usize = 2_000;
/// The memory that the balls of one layer's boards may take, in slots.
const MOST_SLOTS: usize = 4_000_000;
/// A layer holds this many boards for each that it expands, since many share an outline.
const CANDIDATES: usize = 4;
/// A board of a known outline is expanded if it is better, which lets a line of small repairs run
/// on. So many more of those than the width are free.
const FREE_REPEATS: usize = 8;
/// A layer is expanded in about so many batches, of at least so many boards. The sizes do not depend on the
/// cores, so neither does the plan.
const BATCHES: usize = 4;
const LEAST_BATCH: usize = 2;
/// A search has stalled after this many pegfuls of moves without progress.
const PATIENCE: usize = 16;
/// A search gives up after this many times its work.
const MOST_OVERRUN: u64 = 2;
/// The work of appraising a move, beside one for each peg; and the balls to one unit of work.
const TRIAL_WORK: u64 = 40;
const BALLS_PER_WORK: usize = 16;
/// About how many moves are tried from a board, for each peg.
const TRIALS_PER_PEG: u64 = 6;

/// A bulk move, and the index of the one before it.
#[derive(Clone)]
struct Node {
    before: Option<usize>,
    made: BulkMove,
}

/// A board one move from one that was kept.
struct Successor<'a> {
    parent: Arc<SearchState<'a>>,
    step: Node,
    outline: u64,
    left: f32,
}

/// The furthest that any board has come.
struct Progress {
    least_left: f32,
    most_settled: usize,
    /// The moves of the board that was being expanded when either last improved.
    moves: usize,
}

impl Progress {
    fn note(&mut self, trials: &Trials, moves: usize) {
        if trials.least_left < self.least_left - 1.0 {
            self.least_left = trials.least_left;
            self.moves = moves;
        }
        if trials.most_settled > self.most_settled {
            self.most_settled = trials.most_settled;
            self.moves = moves;
        }
    }
}

/// Sees each board that a layer expands, with that layer and the index of the board's last move.
pub type Observer<'a> = &'a mut dyn FnMut(&SearchState, usize, usize);

pub struct BulkSearch<'a> {
    start: SearchState<'a>,
    random: &'a mut Random,
    layers: Layers<Successor<'a>>,
    steps: Vec<Node>,
    /// Only a plan with fewer moves is wanted. `best` is the last move of one.
    limit: usize,
    best: Option<Node>,
    progress: Progress,
    budget: u64,
    pub work: u64,
    /// The work of an outline in the last few layers.
    pace: u64,
    /// The estimate for the best board of the last layer.
    left: f32,
}

/// The least work in which a search of a board is likely to end.
pub fn least_work(start: &SearchState) -> u64 {
    let left = start.evaluate().left;
    NARROWEST as u64 * layers_for(left, start) * first_pace(start)
}

fn stride(board: &SearchState) -> usize {
    (board.pegs.capacity / STRIDES).max(1)
}

/// The layers that so many moves take, and a pegful more for what the estimate misses.
fn layers_for(moves: f32, board: &SearchState) -> u64 {
    (moves as usize / stride(board) + STRIDES) as u64
}

fn trial_work(board: &SearchState) -> u64 {
    TRIAL_WORK + board.pegs.count() as u64
}

fn copying_work(board: &SearchState) -> u64 {
    (board.pegs.balls() / BALLS_PER_WORK) as u64
}

fn first_pace(board: &SearchState) -> u64 {
    TRIALS_PER_PEG * board.pegs.count() as u64 * trial_work(board) + copying_work(board)
}

impl<'a> BulkSearch<'a> {
    /// A search for a plan with fewer moves than `limit`, in about `budget` of work.
    pub fn new(start: SearchState<'a>, limit: usize, budget: u64, random: &'a mut Random) -> Self {
        let left = start.evaluate().left;
        Self {
            layers: Layers::new(stride(&start), 0),
            pace: first_pace(&start),
            progress: Progress { least_left: left, most_settled: 0, moves: start.moves },
            start,
            random,
            steps: Vec::new(),
            limit,
            best: None,
            budget,
            work: 0,
            left,
        }
    }

    pub fn run(&mut self, request: Request, observer: Observer) -> Result<(), PlanFailure> {
        let mut width = self.fit_width();
        let first = Expanded::new(self.start.clone(), &self.layers, [self.random.seed() as u64, 0]);
        self.admit(first, None);
        loop {
            request.report(Activity::Planning, self.work as f64 / self.budget as f64)?;
            self.expand_layer(width, observer);
            match self.layers.advance() {
                Some(moves) if self.is_worth_going_on(moves) => width = self.fit_width(),
                _ => return Ok(()),
            }
        }
    }

    fn is_worth_going_on(&self, moves: usize) -> bool {
        moves < self.limit
            && moves < self.progress.moves + PATIENCE * self.start.pegs.capacity
            && self.work < MOST_OVERRUN * self.budget
    }

    /// Shares the work that is left evenly among the layers that are left.
    fn fit_width(&mut self) -> usize {
        let work = self.budget.saturating_sub(self.work) / layers_for(self.left, &self.start);
        let widest = WIDEST.min(MOST_SLOTS / self.start.pegs.balls()).max(NARROWEST);
        let width = (work / self.pace).clamp(NARROWEST as u64, widest as u64) as usize;
        self.layers.capacity = CANDIDATES * (width + 1);
        width
    }

    fn expand_layer(&mut self, width: usize, observer: Observer) {
        let mut chosen = Chosen::new(width);
        let work = self.work;
        while let batch @ [_, ..] = self.take_batch(&mut chosen).as_slice() {
            let key = self.random.seed() as u64;
            let expand = |(index, successor): (usize, &Successor<'a>)| {
                let board = successor.parent.after(&successor.step.made);
                Expanded::new(board, &self.layers, [key, index as u64])
            };
            let results: Vec<_> =
                batch.par_iter().with_max_len(1).enumerate().map(expand).collect();
            for (successor, expanded) in batch.iter().zip(results) {
                let index = self.keep(successor.step.clone());
                observer(&expanded.board, self.layers.now, index);
                self.admit(expanded, Some(index));
            }
        }
        if let Some(pace) = (self.work - work).checked_div(chosen.outlines.len() as u64) {
            self.pace = (7 * self.pace + pace).div_ceil(8);
        }
    }

    /// The next boards of the layer, to be expanded side by side. They are only a part of its width, since
    /// a short move from one of them may beat those that wait.
    fn take_batch(&mut self, chosen: &mut Chosen) -> Vec<Successor<'a>> {
        let size = (chosen.width / BATCHES).max(LEAST_BATCH).next_multiple_of(2);
        let mut batch = Vec::new();
        while batch.len() < size
            && !chosen.is_full()
            && let Some(((priority, _), successor)) = self.layers.take()
        {
            if chosen.outlines.is_empty() {
                self.left = successor.left;
            }
            batch.extend(chosen.admit(successor.outline, priority).then_some(successor));
        }
        batch
    }

    fn keep(&mut self, step: Node) -> usize {
        self.work += copying_work(&self.start);
        self.steps.push(step);
        self.steps.len() - 1
    }

    /// Offers the layers what an expansion has found. `before` is the last move to its board.
    fn admit(&mut self, expanded: Expanded<'a>, before: Option<usize>) {
        let Expanded { board, trials, after_gather } = expanded;
        self.work += trials.count * trial_work(&board);
        self.progress.note(&trials, board.moves);
        for Trial { made, moves, rank, outline, left, is_sorted } in trials.promising {
            let step = Node { before, made };
            if moves < self.limit && is_sorted {
                self.limit = moves;
                self.best = Some(step);
            } else if moves < self.limit {
                let successor = || Successor { parent: board.clone(), step, outline, left };
                self.layers.offer(moves, rank, successor);
            }
        }
        if let Some((made, gathered)) = after_gather {
            let index = self.keep(Node { before, made });
            self.admit(*gathered, Some(index));
        }
    }

    /// The moves of the best plan, if one was found. Each but the last has its index.
    pub fn plan(&self) -> Option<Vec<(Option<usize>, &BulkMove)>> {
        let back =
            |&(_, step): &(_, &Node)| step.before.map(|index| (Some(index), &self.steps[index]));
        let steps = std::iter::successors(Some((None, self.best.as_ref()?)), back);
        let mut plan: Vec<_> = steps.map(|(index, step)| (index, &step.made)).collect();
        plan.reverse();
        Some(plan)
    }
}

/// The boards that a layer has chosen to expand.
struct Chosen {
    width: usize,
    /// The best priority of each outline.
    outlines: FxHashMap<u64, Priority>,
    repeats: usize,
}

impl Chosen {
    fn new(width: usize) -> Self {
        Self { width, outlines: FxHashMap::default(), repeats: 0 }
    }

    fn is_full(&self) -> bool {
        self.outlines.len() + self.repeats.saturating_sub(self.width + FREE_REPEATS) >= self.width
    }

    /// Chooses a board, unless one of its outline was as good.
    fn admit(&mut self, outline: u64, priority: Priority) -> bool {
        if self.outlines.get(&outline).is_some_and(|&known| known <= priority) {
            return false;
        }
        self.repeats += usize::from(self.outlines.insert(outline, priority).is_some());
        true
    }
}

//! One search: layer after layer, the best boards of distinct outlines are expanded.

use std::collections::BTreeMap;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::bulk_move::BulkMove;
use super::expansion::{Expansion, Priority};
use super::state::{Evaluation, SearchState};
use crate::engine::Random;
use crate::planner::{Activity, PlanFailure, Request};

/// Layers to a pegful of moves.
const STRIDES: usize = 8;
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
/// A search has stalled after this many pegfuls of moves without progress.
const PATIENCE: usize = 16;
/// A search gives up after this many times its work.
const MOST_OVERRUN: u64 = 2;
/// The work of appraising a move, beside one for each peg; and the balls to one unit of work.
const TRIAL_WORK: u64 = 40;
const BALLS_PER_WORK: usize = 16;
/// About how many moves are tried from a board, for each peg.
const TRIALS_PER_PEG: u64 = 8;

/// A bulk move, and the index of the one before it.
#[derive(Clone)]
struct Node {
    before: Option<usize>,
    made: BulkMove,
}

/// A board one move from one that was kept.
struct Successor<'a> {
    parent: Rc<SearchState<'a>>,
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
    fn note(&mut self, evaluation: &Evaluation, moves: usize) {
        if evaluation.left < self.least_left - 1.0 {
            self.least_left = evaluation.left;
            self.moves = moves;
        }
        if evaluation.settled > self.most_settled {
            self.most_settled = evaluation.settled;
            self.moves = moves;
        }
    }
}

/// Sees each board that a layer expands, with that layer and the index of the board's last move.
pub type Observer<'a> = &'a mut dyn FnMut(&SearchState, usize, usize);

pub struct BulkSearch<'a> {
    start: Rc<SearchState<'a>>,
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
    let left = start.evaluate_move(&start.scratch()).left;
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
        let left = start.evaluate_move(&start.scratch()).left;
        Self {
            layers: Layers::new(stride(&start), 0),
            pace: first_pace(&start),
            progress: Progress { least_left: left, most_settled: 0, moves: start.moves },
            start: Rc::new(start),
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
        self.expand(&self.start.clone(), None);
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
        let mut outlines = FxHashMap::<u64, Priority>::default();
        let mut repeats = 0_usize;
        let work = self.work;
        while outlines.len() + repeats.saturating_sub(width + FREE_REPEATS) < width
            && let Some(((priority, _), successor)) = self.layers.take()
        {
            match outlines.get(&successor.outline) {
                Some(&known) if known <= priority => continue,
                Some(_) => repeats += 1,
                None if outlines.is_empty() => self.left = successor.left,
                None => {}
            }
            outlines.insert(successor.outline, priority);
            let (board, index) = self.keep(&successor.parent, successor.step);
            observer(&board, self.layers.now, index);
            self.expand(&board, Some(index));
        }
        if let Some(pace) = (self.work - work).checked_div(outlines.len() as u64) {
            self.pace = (7 * self.pace + pace).div_ceil(8);
        }
    }

    fn keep(&mut self, parent: &SearchState<'a>, step: Node) -> (Rc<SearchState<'a>>, usize) {
        let board = Rc::new(parent.after(&step.made));
        self.work += copying_work(parent);
        self.steps.push(step);
        (board, self.steps.len() - 1)
    }

    fn expand(&mut self, board: &Rc<SearchState<'a>>, before: Option<usize>) {
        let gather = self.try_moves(board, before, |expansion| {
            expansion.try_pours();
            expansion.try_shifts();
            expansion.try_gathers()
        });
        // A gather pays only in the next pour, so it could not win a place in a layer by itself.
        if let Some(made) = gather {
            let (gathered, index) = self.keep(board, Node { before, made });
            self.try_moves(&gathered, Some(index), |expansion| expansion.try_pours());
        }
    }

    /// Offers the layers every move that `tries` makes from a board.
    fn try_moves<Output>(
        &mut self,
        board: &Rc<SearchState<'a>>,
        before: Option<usize>,
        tries: impl FnOnce(&mut Expansion) -> Output,
    ) -> Output {
        let mut sink = |made: &BulkMove, priority: Priority, evaluation: &Evaluation| {
            let Evaluation { hash, outline, left, settled, .. } = *evaluation;
            let step = || Node { before, made: made.clone() };
            let moves = board.moves + made.moves();
            self.work += trial_work(board);
            self.progress.note(evaluation, board.moves);
            match board.pegs.balls() - settled {
                _ if moves >= self.limit => {}
                0 => {
                    self.limit = moves;
                    self.best = Some(step());
                }
                _ => self.layers.offer(moves, (priority, hash), || Successor {
                    parent: board.clone(),
                    step: step(),
                    outline,
                    left,
                }),
            }
        };
        tries(&mut Expansion::new(board, self.random, &mut sink))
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

/// A board's place in its layer: its priority, and its hash to break ties.
pub type Rank = (Priority, u64);

/// The boards that wait to be expanded. Layer k holds those reached in k strides of moves, so that
/// boards compete only with others that have come about as far.
pub struct Layers<Waiting> {
    /// The current layer.
    pub now: usize,
    /// The most boards that a layer holds.
    pub capacity: usize,
    stride: usize,
    layers: BTreeMap<usize, BTreeMap<Rank, Waiting>>,
    /// By hash, the fewest moves in which a board was admitted.
    reached: FxHashMap<u64, usize>,
}

impl<Waiting> Layers<Waiting> {
    pub fn new(stride: usize, capacity: usize) -> Self {
        Self { now: 0, capacity, stride, layers: BTreeMap::new(), reached: FxHashMap::default() }
    }

    /// Admits a board reached in so many moves, unless it is a repeat or its layer has enough better.
    pub fn offer(&mut self, moves: usize, rank: Rank, waiting: impl FnOnce() -> Waiting) {
        let (_, hash) = rank;
        let layer = self.layers.entry(moves / self.stride).or_default();
        let is_full = layer.len() >= self.capacity;
        if is_full && layer.last_key_value().is_some_and(|(&worst, _)| worst <= rank) {
            return;
        }
        let fewest = self.reached.entry(hash).or_insert(usize::MAX);
        if moves < *fewest {
            *fewest = moves;
            layer.insert(rank, waiting());
            if is_full && let Some(((_, dropped), _)) = layer.pop_last() {
                self.reached.remove(&dropped);
            }
        }
    }

    /// Takes the best board of the current layer. A short move from it may land in that same layer.
    pub fn take(&mut self) -> Option<(Rank, Waiting)> {
        self.layers.get_mut(&self.now)?.pop_first()
    }

    /// Drops the current layer and goes to the next, if any board waits. Returns its least moves.
    pub fn advance(&mut self) -> Option<usize> {
        self.layers.remove(&self.now);
        self.now = *self.layers.keys().next()?;
        Some(self.now * self.stride)
    }
}

//! One search: layer after layer, the best boards of distinct outlines are expanded.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::expansion::{Expansion, Prospect};
use super::layers::Layers;
use super::motion::BulkMove;
use super::tableau::{Appraisal, Tableau};
use crate::engine::Random;
use crate::planner::{Activity, Request, Unplanned};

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
struct Footstep {
    before: Option<usize>,
    made: BulkMove,
}

/// A board one move from one that was kept.
struct Offshoot<'a> {
    parent: Rc<Tableau<'a>>,
    step: Footstep,
    outline: u64,
    left: f32,
}

/// The furthest that any board has come.
struct Headway {
    least_left: f32,
    most_settled: usize,
    /// The moves of the board that was being expanded when either last improved.
    moves: usize,
}

impl Headway {
    fn note(&mut self, appraisal: &Appraisal, moves: usize) {
        if appraisal.left < self.least_left - 1.0 {
            self.least_left = appraisal.left;
            self.moves = moves;
        }
        if appraisal.settled > self.most_settled {
            self.most_settled = appraisal.settled;
            self.moves = moves;
        }
    }
}

/// Sees each board that a layer expands, with that layer and the index of the board's last move.
pub type Onlooker<'a> = &'a mut dyn FnMut(&Tableau, usize, usize);

pub struct BulkSearch<'a> {
    start: Rc<Tableau<'a>>,
    random: &'a mut Random,
    layers: Layers<Offshoot<'a>>,
    steps: Vec<Footstep>,
    /// Only a plan with fewer moves is wanted. `best` is the last move of one.
    limit: usize,
    best: Option<Footstep>,
    headway: Headway,
    budget: u64,
    pub work: u64,
    /// The work of an outline in the last few layers.
    pace: u64,
    /// The estimate for the best board of the last layer.
    left: f32,
}

/// The least work in which a search of a board is likely to end.
pub fn least_work(start: &Tableau) -> u64 {
    let left = start.appraise(&start.draft()).left;
    NARROWEST as u64 * layers_for(left, start) * first_pace(start)
}

fn stride(board: &Tableau) -> usize {
    (board.pegs.capacity / STRIDES).max(1)
}

/// The layers that so many moves take, and a pegful more for what the estimate misses.
fn layers_for(moves: f32, board: &Tableau) -> u64 {
    (moves as usize / stride(board) + STRIDES) as u64
}

fn trial_work(board: &Tableau) -> u64 {
    TRIAL_WORK + board.pegs.count() as u64
}

fn copying_work(board: &Tableau) -> u64 {
    (board.pegs.balls() / BALLS_PER_WORK) as u64
}

fn first_pace(board: &Tableau) -> u64 {
    TRIALS_PER_PEG * board.pegs.count() as u64 * trial_work(board) + copying_work(board)
}

impl<'a> BulkSearch<'a> {
    /// A search for a plan with fewer moves than `limit`, in about `budget` of work.
    pub fn new(start: Tableau<'a>, limit: usize, budget: u64, random: &'a mut Random) -> Self {
        let left = start.appraise(&start.draft()).left;
        Self {
            layers: Layers::new(stride(&start), 0),
            pace: first_pace(&start),
            headway: Headway { least_left: left, most_settled: 0, moves: start.moves },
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

    pub fn run(&mut self, request: Request, onlooker: Onlooker) -> Result<(), Unplanned> {
        let mut width = self.fit_width();
        self.expand(&self.start.clone(), None);
        loop {
            request.report(Activity::Planning, self.work as f64 / self.budget as f64)?;
            self.expand_layer(width, onlooker);
            match self.layers.advance() {
                Some(moves) if self.is_worth_going_on(moves) => width = self.fit_width(),
                _ => return Ok(()),
            }
        }
    }

    fn is_worth_going_on(&self, moves: usize) -> bool {
        moves < self.limit
            && moves < self.headway.moves + PATIENCE * self.start.pegs.capacity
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

    fn expand_layer(&mut self, width: usize, onlooker: Onlooker) {
        let mut outlines = FxHashMap::<u64, Prospect>::default();
        let mut repeats = 0_usize;
        let work = self.work;
        while outlines.len() + repeats.saturating_sub(width + FREE_REPEATS) < width
            && let Some(((prospect, _), offshoot)) = self.layers.take()
        {
            match outlines.get(&offshoot.outline) {
                Some(&known) if known <= prospect => continue,
                Some(_) => repeats += 1,
                None if outlines.is_empty() => self.left = offshoot.left,
                None => {}
            }
            outlines.insert(offshoot.outline, prospect);
            let (board, index) = self.keep(&offshoot.parent, offshoot.step);
            onlooker(&board, self.layers.now, index);
            self.expand(&board, Some(index));
        }
        if let Some(pace) = (self.work - work).checked_div(outlines.len() as u64) {
            self.pace = (7 * self.pace + pace).div_ceil(8);
        }
    }

    fn keep(&mut self, parent: &Tableau<'a>, step: Footstep) -> (Rc<Tableau<'a>>, usize) {
        let board = Rc::new(parent.after(&step.made));
        self.work += copying_work(parent);
        self.steps.push(step);
        (board, self.steps.len() - 1)
    }

    fn expand(&mut self, board: &Rc<Tableau<'a>>, before: Option<usize>) {
        let gather = self.try_moves(board, before, |expansion| {
            expansion.try_pours();
            expansion.try_shifts();
            expansion.try_gathers()
        });
        // A gather pays only in the next pour, so it could not win a place in a layer by itself.
        if let Some(made) = gather {
            let (gathered, index) = self.keep(board, Footstep { before, made });
            self.try_moves(&gathered, Some(index), |expansion| expansion.try_pours());
        }
    }

    /// Offers the layers every move that `tries` makes from a board.
    fn try_moves<Output>(
        &mut self,
        board: &Rc<Tableau<'a>>,
        before: Option<usize>,
        tries: impl FnOnce(&mut Expansion) -> Output,
    ) -> Output {
        let mut outlet = |made: &BulkMove, prospect: Prospect, appraisal: &Appraisal| {
            let Appraisal { hash, outline, left, settled, .. } = *appraisal;
            let step = || Footstep { before, made: made.clone() };
            let moves = board.moves + made.moves();
            self.work += trial_work(board);
            self.headway.note(appraisal, board.moves);
            match board.pegs.balls() - settled {
                _ if moves >= self.limit => {}
                0 => {
                    self.limit = moves;
                    self.best = Some(step());
                }
                _ => self.layers.offer(moves, (prospect, hash), || Offshoot {
                    parent: board.clone(),
                    step: step(),
                    outline,
                    left,
                }),
            }
        };
        tries(&mut Expansion::new(board, self.random, &mut outlet))
    }

    /// The moves of the best plan, if one was found. Each but the last has its index.
    pub fn plan(&self) -> Option<Vec<(Option<usize>, &BulkMove)>> {
        let back = |&(_, step): &(_, &Footstep)| {
            step.before.map(|index| (Some(index), &self.steps[index]))
        };
        let steps = std::iter::successors(Some((None, self.best.as_ref()?)), back);
        let mut plan: Vec<_> = steps.map(|(index, step)| (index, &step.made)).collect();
        plan.reverse();
        Some(plan)
    }
}

//! Proves shortest plans for small boards: iterative deepening, cut by the [`relaxed`] game.
//!
//! A ball is never forced home and a finished peg is never frozen, since neither rule is proven
//! safe when room is scarce.

mod position;
mod relaxed;

use position::{MOST_PEGS, Position, PositionKey, Stacks};
use relaxed::{Probe, Relaxed};
use rustc_hash::FxHashMap;

use super::pegs::{Pegs, Shift};
use crate::planner::{Activity, PlanFailure, Request};

/// A table is emptied at this size, just before it would grow. Both together stay under 500 MB.
const TABLE_ENTRIES: usize = 3_600_000;
/// Tables keep lengths in a byte.
const LONGEST: usize = 250;
/// Nodes between reports of progress.
const REPORT_INTERVAL: u64 = 1 << 14;

/// Why a search was cut short.
enum Halt {
    OutOfWork,
    Interrupted,
}

/// Counts nodes against a limit.
struct NodeBudget<'r> {
    nodes: u64,
    limit: u64,
    request: Request<'r>,
}

impl NodeBudget<'_> {
    #[inline]
    fn tick(&mut self) -> Result<(), Halt> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(REPORT_INTERVAL) {
            self.request
                .report(Activity::Proving, self.nodes as f64 / self.limit as f64)
                .map_err(|_| Halt::Interrupted)?;
        }
        if self.nodes > self.limit { Err(Halt::OutOfWork) } else { Ok(()) }
    }
}

/// Looks for a plan shorter than `lengths.end`, in at most `nodes`, raising `lengths.start` past
/// each length that it rules out. A plan that it returns is the shortest.
pub fn search(
    start: &Pegs,
    lengths: &mut std::ops::Range<usize>,
    nodes: u64,
    request: Request,
) -> Result<Option<Vec<Shift>>, PlanFailure> {
    let Some((stacks, board)) = Stacks::new(start) else { return Ok(None) };
    let mut search = ProofSearch {
        stacks,
        board,
        relaxed: Relaxed::default(),
        node_budget: NodeBudget { nodes: 0, limit: nodes, request },
        seen: FxHashMap::default(),
        threshold: 0,
        touched: [0; _],
        arrived: vec![[0; _]; MOST_PEGS],
        path: Vec::new(),
    };
    while lengths.start < lengths.end.min(LONGEST) {
        search.threshold = lengths.start as u8;
        match search.visit() {
            Ok(true) => return Ok(Some(search.path)),
            Ok(false) => lengths.start += 1,
            Err(Halt::OutOfWork) => break,
            Err(Halt::Interrupted) => return Err(PlanFailure::Interrupted),
        }
    }
    Ok(None)
}

/// Whether a board is small enough to try.
pub fn can_take(pegs: &Pegs) -> bool {
    Stacks::new(pegs).is_some()
}

struct ProofSearch<'r> {
    stacks: Stacks,
    board: Position,
    relaxed: Relaxed,
    node_budget: NodeBudget<'r>,
    /// For each board: the fewest moves that reached it, and the threshold of its last visit.
    seen: FxHashMap<PositionKey, (u8, u8)>,
    threshold: u8,
    /// By peg: the number of the last move from or to it.
    touched: [u8; MOST_PEGS],
    /// By peg and height: the number of the move that brought the ball, or 0.
    arrived: Vec<[u8; 64]>,
    path: Vec<Shift>,
}

/// A move worth trying, ordered by its promise.
type Candidate = (i32, usize, usize);

impl ProofSearch<'_> {
    fn moves_left(&self) -> i32 {
        i32::from(self.threshold) - self.path.len() as i32
    }

    fn fits(&mut self, budget: i32) -> Result<bool, Halt> {
        Probe {
            relaxed: &mut self.relaxed,
            stacks: &self.stacks,
            node_budget: &mut self.node_budget,
        }
        .fits(self.board, budget)
    }

    /// Whether the path can be completed within the threshold.
    fn visit(&mut self) -> Result<bool, Halt> {
        if self.stacks.simple_bound(&self.board) == 0 {
            return Ok(true);
        }
        if !self.is_first_visit() || !self.fits(self.moves_left())? {
            return Ok(false);
        }
        let mut candidates = Vec::new();
        let mut marked = Vec::new();
        for source in 0..self.stacks.count() {
            if self.board.heights[source] > 0 && self.list_moves(source, &mut candidates)? {
                marked.push(source);
            }
        }
        candidates.sort_unstable();
        for (_, source, target) in candidates {
            if self.try_move(source, target)? {
                return Ok(true);
            }
        }
        marked
            .into_iter()
            .for_each(|peg| self.stacks.cell_mut(peg, self.board.heights[peg]).once = false);
        Ok(false)
    }

    /// False if the board can be reached sooner, or has been searched at this threshold.
    fn is_first_visit(&mut self) -> bool {
        if self.seen.len() >= TABLE_ENTRIES {
            self.seen.clear();
        }
        let now = (self.path.len() as u8, self.threshold);
        let before = self.seen.entry(self.stacks.key(&self.board)).or_insert((u8::MAX, 0));
        let is_first = before.0 >= now.0 && *before != now;
        *before = if is_first { now } else { *before };
        is_first
    }

    /// Lists the moves of a peg's top ball. Returns whether it newly proved that the ball moves once.
    fn list_moves(&mut self, source: usize, candidates: &mut Vec<Candidate>) -> Result<bool, Halt> {
        let height = self.board.heights[source];
        let left = self.moves_left() - 1;
        let mut ball = *self.stacks.cell(source, height);
        let since = self.arrived[source][usize::from(height)];
        let first_empty = self.board.heights.iter().position(|&height| height == 0);
        self.board.pop(source, ball.colour);
        let splits = height > 1 && self.stacks.top(&self.board, source).colour == ball.colour;
        let mut may_park = if ball.once { Some(false) } else { None };
        for target in (0..self.stacks.count()).filter(|&target| target != source) {
            let level = self.board.heights[target];
            let top = *self.stacks.top(&self.board, target);
            // If nothing has touched the target since the ball last moved, it could have gone there then.
            let is_detour = since > 0 && self.touched[target] <= since;
            if usize::from(level) == self.stacks.capacity
                || is_detour
                || (level == 0 && Some(target) != first_empty)
            {
                continue;
            }
            let joins = level > 0 && top.colour == ball.colour;
            if level > 0 && !(joins && top.run == level) {
                // The ball will move again. One test serves every such target.
                may_park = Some(may_park.map_or_else(|| self.fits(left - 1), Ok)?);
                if may_park == Some(false) {
                    continue;
                }
            }
            self.stacks.push(&mut self.board, target, ball.colour);
            let bound = self.stacks.simple_bound(&self.board);
            self.board.pop(target, ball.colour);
            if bound <= left {
                candidates.push((
                    4 * bound - 2 * i32::from(joins) + i32::from(splits),
                    source,
                    target,
                ));
            }
        }
        let is_newly_once = may_park == Some(false) && !ball.once;
        ball.once |= is_newly_once;
        self.stacks.push(&mut self.board, source, ball.colour);
        *self.stacks.cell_mut(source, height) = ball;
        Ok(is_newly_once)
    }

    fn try_move(&mut self, source: usize, target: usize) -> Result<bool, Halt> {
        let board = self.board;
        let touched = self.touched;
        let height = self.board.heights[source];
        let ball = *self.stacks.cell(source, height);
        let since = self.arrived[source][usize::from(height)];
        self.board.pop(source, ball.colour);
        self.stacks.push(&mut self.board, target, ball.colour);
        self.path.push(Shift::new(self.stacks.origins[source], self.stacks.origins[target]));
        let number = self.path.len() as u8;
        self.touched[source] = number;
        self.touched[target] = number;
        self.arrived[target][usize::from(self.board.heights[target])] = number;
        if self.visit()? {
            return Ok(true);
        }
        self.path.pop();
        self.board = board;
        self.touched = touched;
        *self.stacks.cell_mut(source, height) = ball;
        self.arrived[source][usize::from(height)] = since;
        Ok(false)
    }
}

//! Best-first search over whole positions, for goals and rules that have no method of their own.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use indexmap::IndexMap;
use indexmap::map::Entry;
use rustc_hash::FxBuildHasher;

use super::{Activity, Effort, PlanFailure, Request};
use crate::vocabulary::Method;

/// The work of the default effort, in cells of positions generated. A proof gets more.
const WORK: u64 = 150_000_000;
const PROOF_FACTOR: u64 = 16;
/// The work of a position beside its cells.
const WORK_PER_POSITION: u64 = 20;
/// The memory for positions, and what each takes beside its cells, with room for tables to grow.
const MOST_BYTES: usize = 800 << 20;
const BYTES_PER_POSITION: usize = 150;
/// The weights on the estimate, in halves, for the hasty searches: the first finds some plan, or
/// runs out of positions, and the others shorten it.
const HASTY_WEIGHTS: [usize; 3] = [40, 6, 3];
const EXACT_WEIGHT: usize = 2;

/// Positions and the moves between them.
pub trait Space {
    type Move: Copy;

    /// Visits each move from `position`, with the position after it, until `visit` says no more.
    fn expand(&self, position: &[u16], visit: &mut dyn FnMut(Self::Move, &[u16]) -> bool);

    /// A lower bound on the moves left, which is 0 only at the goal.
    fn estimate(&self, position: &[u16]) -> usize;

    /// The one position that stands for all that are equally far from the goal by symmetry.
    fn canonical(&self, position: &[u16]) -> Box<[u16]> {
        position.into()
    }
}

/// What is known of the way to the goal.
pub struct SearchResult<Move> {
    /// The shortest plan found, if it beats the one that was known.
    pub moves: Option<Vec<Move>>,
    /// No plan is shorter. `usize::MAX` proves that there is none.
    pub bound: usize,
}

fn proof_work(request: Request) -> u64 {
    request.effort.scale(WORK) * if request.method == Method::Shortest { PROOF_FACTOR } else { 1 }
}

/// Whether a search has the work for so many positions like this one.
pub fn affords(positions: usize, position: &[u16], request: Request) -> bool {
    positions as u64 * (position.len() as u64 + WORK_PER_POSITION) <= proof_work(request)
}

/// Looks for a plan with fewer than `known` moves. With `must_finish`, only memory limits it.
pub fn search<S: Space>(
    space: &S,
    start: &[u16],
    known: Option<usize>,
    must_finish: bool,
    request: Request,
) -> Result<SearchResult<S::Move>, PlanFailure> {
    let mut result = SearchResult { moves: None, bound: space.estimate(start) };
    let proof_work = if must_finish { u64::MAX } else { proof_work(request) };
    // The hasty searches get the same work at every effort, so more effort never lengthens a plan.
    let hasty = HASTY_WEIGHTS.map(|weight| (weight, Effort::DEFAULT.scale(WORK) / 8));
    let last_resort = (HASTY_WEIGHTS[0], request.effort.scale(WORK));
    for (index, (weight, work)) in
        hasty.into_iter().chain([(EXACT_WEIGHT, proof_work), last_resort]).enumerate()
    {
        let limit = result.moves.as_ref().map(Vec::len).or(known).unwrap_or(usize::MAX);
        if result.bound >= limit || (index > HASTY_WEIGHTS.len() && limit < usize::MAX) {
            break;
        }
        let mut run =
            Attempt { space, weight, limit, nodes: IndexMap::default(), queue: BinaryHeap::new() };
        match run.run(start, work, request)? {
            End::Found(node) => {
                let moves = result.moves.insert(run.moves_to(node, start));
                result.bound = if weight == EXACT_WEIGHT { moves.len() } else { result.bound };
            }
            End::Exhausted => result.bound = limit,
            End::GaveUp(priority) if weight == EXACT_WEIGHT => {
                result.bound = result.bound.max(priority / EXACT_WEIGHT)
            }
            End::GaveUp(_) => {}
        }
    }
    Ok(result)
}

enum End {
    Found(usize),
    /// No plan is shorter than the limit.
    Exhausted,
    /// With the lowest priority that was still queued.
    GaveUp(usize),
}

#[derive(Clone, Copy)]
struct Node {
    parent: u32,
    depth: u32,
}

struct Attempt<'a, S> {
    space: &'a S,
    weight: usize,
    limit: usize,
    nodes: IndexMap<Box<[u16]>, Node, FxBuildHasher>,
    /// Lowest priority first, then deepest, then newest.
    queue: BinaryHeap<(Reverse<u32>, u32, u32)>,
}

impl<S: Space> Attempt<'_, S> {
    fn run(&mut self, start: &[u16], work: u64, request: Request) -> Result<End, PlanFailure> {
        let most_moves = work / (start.len() as u64 + WORK_PER_POSITION);
        let most_nodes = MOST_BYTES / (size_of_val(start) + BYTES_PER_POSITION);
        let mut moves = 0;
        let mut expanded = 0_usize;
        self.reach(start, Node { parent: 0, depth: 0 });
        while let Some((Reverse(priority), depth, index)) = self.queue.pop() {
            let Some((position, _)) =
                self.nodes.get_index(index as usize).filter(|(_, node)| node.depth == depth)
            else {
                continue;
            };
            if self.space.estimate(position) == 0 {
                return Ok(End::Found(index as usize));
            }
            let position = position.clone();
            let mut has_room = true;
            self.space.expand(&position, &mut |_, next| {
                self.reach(next, Node { parent: index, depth: depth + 1 });
                moves += 1;
                has_room = moves < most_moves
                    && self.nodes.len() < most_nodes
                    && self.queue.len() < 2 * most_nodes;
                has_room
            });
            if !has_room {
                return Ok(End::GaveUp(priority as usize));
            }
            expanded += 1;
            if expanded.is_multiple_of(64) {
                request.report(
                    Activity::Searching,
                    (moves as f64 / most_moves as f64)
                        .max(self.nodes.len() as f64 / most_nodes as f64),
                )?;
            }
        }
        Ok(End::Exhausted)
    }

    fn reach(&mut self, position: &[u16], node: Node) {
        let estimate = self.space.estimate(position);
        let depth = node.depth as usize;
        if depth + estimate >= self.limit {
            return;
        }
        let entry = self.nodes.entry(self.space.canonical(position));
        // Without a limit to stay under, a shorter way to a position opens nothing new.
        let reopens = self.limit < usize::MAX || self.weight == EXACT_WEIGHT;
        if matches!(&entry, Entry::Occupied(known) if !reopens || known.get().depth <= node.depth) {
            return;
        }
        let priority = EXACT_WEIGHT * depth + self.weight * estimate;
        self.queue.push((
            Reverse(priority as u32),
            node.depth,
            entry.insert_entry(node).index() as u32,
        ));
    }

    /// The nodes hold canonical positions, so the real moves are found by following them from `start`.
    fn moves_to(&self, goal: usize, start: &[u16]) -> Vec<S::Move> {
        let path =
            std::iter::successors(Some(goal), |&node| Some(self.nodes[node].parent as usize))
                .take_while(|&node| node != 0);
        let mut position = start.to_vec();
        let mut moves = Vec::new();
        for node in path.collect::<Vec<_>>().into_iter().rev() {
            self.space.expand(&position.clone(), &mut |next, after| {
                let is_on_path =
                    self.nodes.get_index_of(&self.space.canonical(after)) == Some(node);
                if is_on_path {
                    moves.push(next);
                    after.clone_into(&mut position);
                }
                !is_on_path
            });
        }
        moves
    }
}

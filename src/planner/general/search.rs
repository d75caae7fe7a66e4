//! A* over packed positions. With no guess at the moves left, that is a breadth-first search.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use super::Space;
use super::distance::{self, Distance};
use super::positions::{self, Id, Node, Positions};
use crate::diagnostic::{Locate, Picture};
use crate::engine::Move;
use crate::planner::error::BoundError;
use crate::planner::messages::Activity;
use crate::planner::{PlanFailure, Request};

/// The work of trying a move, and of looking a position up beside its bytes.
const WORK_PER_MOVE: u64 = 4;
const WORK_PER_POSITION: u64 = 16;
/// The work between two reports of progress.
const REPORT_INTERVAL: u64 = 1 << 20;
/// The memory of an entry of the queue, with room to grow.
const QUEUE_BYTES: u64 = 8;
/// A larger bound means the same, since no plan is so long.
const FARTHEST: i64 = 1 << 30;

/// Which position is taken next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    /// The one through which a plan could be shortest, so that the first plan found is.
    Exact,
    /// One that seems near the goal.
    Hasty { weight: u32 },
}

/// What a search may use up.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub work: u64,
    pub bytes: u64,
}

pub enum End {
    Found(Path),
    /// No plan is shorter than the limit, as so many positions have shown.
    Exhausted {
        positions: usize,
    },
    /// In the exact order, no plan is shorter than this.
    GaveUp {
        at_least: usize,
    },
}

/// The way to the goal.
pub struct Path {
    /// For each move, its place among the candidates.
    pub choices: Vec<u32>,
    /// How many positions the search reached.
    pub positions: usize,
}

/// A node's priority, and then its moves left, so that of equals the deepest is taken first.
type Rank = (u64, u32);

pub struct Search<'a, Searched> {
    space: &'a mut Searched,
    distance: Distance,
    order: Order,
    /// Only plans with fewer moves are wanted.
    limit: usize,
    positions: Positions,
    queue: BTreeMap<Rank, Vec<Id>>,
    /// How many entries the queue has had.
    queued: u64,
    /// The work apart from the steps of code.
    work: u64,
    earlier_steps: u64,
    key: Vec<u8>,
}

impl<'a, Searched: Space> Search<'a, Searched> {
    pub fn new(space: &'a mut Searched, distance: Distance, order: Order, limit: usize) -> Self {
        Self {
            earlier_steps: space.steps(),
            space,
            distance,
            order,
            limit,
            positions: Positions::default(),
            queue: BTreeMap::new(),
            queued: 0,
            work: 0,
            key: Vec::new(),
        }
    }

    /// Searches from where the space stands, and leaves it there.
    pub fn run(mut self, allowance: Allowance, request: Request) -> Result<End, PlanFailure> {
        let end = match self.reach(Node::default(), None)? {
            Some(start) => End::Found(self.path_to(start)),
            None => self.explore(allowance, request)?,
        };
        self.go_to(Id::default());
        Ok(end)
    }

    fn explore(&mut self, allowance: Allowance, request: Request) -> Result<End, PlanFailure> {
        let mut candidates = Vec::new();
        let mut next_report = 0;
        while let Some((priority, id, node)) = self.pop() {
            self.go_to(id);
            self.space.list_candidates(&mut candidates)?;
            for (choice, &next) in (0..).zip(&candidates) {
                let child = Node { parent: id, choice, depth: node.depth + 1, distance: 0 };
                if let Some(goal) = self.try_move(next, node, child)? {
                    return Ok(End::Found(self.path_to(goal)));
                }
                if self.work() >= next_report {
                    next_report = self.work() + REPORT_INTERVAL;
                    if self.report(allowance, request)?.is_break() {
                        return Ok(End::GaveUp { at_least: priority as usize });
                    }
                }
            }
            if candidates.is_empty() && self.report(allowance, request)?.is_break() {
                return Ok(End::GaveUp { at_least: priority as usize });
            }
        }
        Ok(End::Exhausted { positions: self.positions.count() })
    }

    fn work(&self) -> u64 {
        self.work + self.space.steps() - self.earlier_steps
    }

    /// Tells how much of the allowance is used, and breaks once all is.
    fn report(
        &self,
        allowance: Allowance,
        request: Request,
    ) -> Result<ControlFlow<()>, PlanFailure> {
        let labels = self.space.game().board().label_bytes() as u64;
        let bytes = self.positions.bytes() + QUEUE_BYTES * self.queued + labels;
        let shares = [(self.work(), allowance.work), (bytes, allowance.bytes)];
        let used = shares.iter().map(|&(used, all)| used as f64 / all as f64).fold(0.0, f64::max);
        request.report(Activity::Searching, used)?;
        Ok(if used < 1.0 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
    }

    fn go_to(&mut self, id: Id) {
        let key = self.positions.key(id);
        self.work += key.len() as u64;
        self.space.rearrange(&mut |rows| positions::unpack(key, rows));
    }

    /// Returns the position that a move leads to, if that is the goal.
    #[inline]
    fn try_move(
        &mut self,
        next: Move,
        parent: Node,
        child: Node,
    ) -> Result<Option<Id>, PlanFailure> {
        self.work += WORK_PER_MOVE;
        if !self.space.try_move(next)? {
            return Ok(None);
        }
        let goal = self.reach(child, Some((parent, next)))?;
        self.space.take_back();
        Ok(goal)
    }

    /// Notes the position that the space is in, and returns it if it is the goal. Every other position is
    /// at least a move from the goal, so no shorter way to that can turn up later.
    #[inline]
    fn reach(&mut self, node: Node, from: Option<(Node, Move)>) -> Result<Option<Id>, PlanFailure> {
        let mut key = std::mem::take(&mut self.key);
        positions::pack(self.space.game().board(), &mut key);
        self.work += WORK_PER_POSITION + key.len() as u64;
        let hashed = self.positions.hashed(&key);
        let mut goal = None;
        if let Some(id) = self.positions.find(hashed) {
            let known = self.positions.node(id);
            self.check_bound(known.distance, from)?;
            if node.depth < known.depth && self.order == Order::Exact {
                let shorter = Node { distance: known.distance, ..node };
                self.positions.set_node(id, shorter);
                self.push(id, shorter);
            }
        } else {
            let (distance, is_goal) = self.assess()?;
            self.check_bound(distance, from)?;
            let node = Node { distance, ..node };
            let id = self.positions.add(hashed, node);
            if is_goal { goal = Some(id) } else { self.push(id, node) }
        }
        self.key = key;
        Ok(goal)
    }

    /// The guess at the moves left from where the space stands, and whether the goal holds there.
    fn assess(&mut self) -> Result<(i32, bool), PlanFailure> {
        let assessment = self.space.assess()?;
        let game = self.space.game();
        let distance = match (game.goal(), self.order) {
            (None, _) if assessment.is_goal && assessment.bound != 0 => {
                let picture = Picture::Whole(game.board().clone());
                return Err(self.breach(BoundError::AtGoal { bound: assessment.bound }, picture));
            }
            (None, _) => assessment.bound,
            (Some(goal), Order::Hasty { .. }) => distance::guess(game.board(), goal) as i64,
            (Some(goal), Order::Exact) if self.distance == Distance::SinglePieces => {
                distance::single_moves(game.board(), goal) as i64
            }
            (Some(_), Order::Exact) => 0,
        };
        Ok((distance.clamp(-FARTHEST, FARTHEST) as i32, assessment.is_goal))
    }

    /// Fails if the move that has just been played lowers the puzzle's bound by more than 1.
    #[inline]
    fn check_bound(&mut self, after: i32, from: Option<(Node, Move)>) -> Result<(), PlanFailure> {
        match from {
            Some((parent, played))
                if after < parent.distance - 1 && self.distance == Distance::Bound =>
            {
                Err(self.steep_drop(played))
            }
            _ => Ok(()),
        }
    }

    #[cold]
    fn steep_drop(&mut self, played: Move) -> PlanFailure {
        let look = |space: &mut Searched| Ok((space.assess()?.bound, space.game().board().clone()));
        let later = look(self.space);
        self.space.take_back();
        match (look(self.space), later) {
            (Ok((before, earlier)), Ok((after, later))) => {
                let cause = BoundError::Drop { played: later.written(played), before, after };
                self.breach(cause, Picture::Change(earlier, later))
            }
            (Err(failure), _) | (_, Err(failure)) => failure,
        }
    }

    fn breach(&self, cause: BoundError, picture: Picture) -> PlanFailure {
        let problem = cause.at(self.space.bound().unwrap_or_default()).with_picture(picture);
        PlanFailure::Fault(vec![problem.in_puzzle()])
    }

    fn rank(&self, node: Node) -> Rank {
        let left = node.distance.max(1) as u32;
        let weight = if let Order::Hasty { weight } = self.order { weight } else { 1 };
        (u64::from(node.depth) + u64::from(weight) * u64::from(left), left)
    }

    fn push(&mut self, id: Id, node: Node) {
        let rank = self.rank(node);
        let at_least = if self.order == Order::Exact { rank.0 } else { u64::from(node.depth) + 1 };
        if at_least < self.limit as u64 {
            self.queued += 1;
            self.queue.entry(rank).or_default().push(id);
        }
    }

    /// The next node, with its priority.
    fn pop(&mut self) -> Option<(u64, Id, Node)> {
        loop {
            let mut first = self.queue.first_entry()?;
            let rank = *first.key();
            let Some(id) = first.get_mut().pop() else {
                first.remove();
                continue;
            };
            // It was queued again if a shorter way to it was found.
            let node = self.positions.node(id);
            if self.rank(node) == rank {
                return Some((rank.0, id, node));
            }
        }
    }

    fn path_to(&self, goal: Id) -> Path {
        let nodes = std::iter::successors(Some(self.positions.node(goal)), |node| {
            Some(self.positions.node(node.parent))
        });
        let mut choices: Vec<u32> =
            nodes.take_while(|node| node.depth > 0).map(|node| node.choice).collect();
        choices.reverse();
        Path { choices, positions: self.positions.count() }
    }
}

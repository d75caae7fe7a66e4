//! Plans for classic blocks, after Slaney and Thiébaux, "Blocks World revisited" (2001).
//!
//! A misplaced block moves once, straight to its place, or twice, by way of the table. Those that
//! move twice must break every cycle of blocks that wait for one another, and any set that does so
//! gives a plan. So a shortest plan is a smallest such set.

mod cycles;
mod phase_names;
mod scheduler;

use cycles::Graph;
pub use phase_names::purpose;

use super::{Obstacle, Plan, PlanFailure, Request};
use crate::engine::{Classic, Form, MoveForms, Piece, RowGoal};

pub fn plan(
    blocks: &Classic,
    goal: &RowGoal,
    allowed: MoveForms,
    request: Request,
) -> Result<Plan, PlanFailure> {
    if !allowed.permit(Form::ONTO) {
        return Err(Obstacle::Commands { allowed }.into());
    }
    let target_position = TargetPosition::new(blocks, goal);
    let deadlocks = Deadlocks::new(blocks, &target_position);
    let mut parked = deadlocks.lone.clone();
    let mut bound = target_position.misplaced() + parked.len();
    // Without a graph, the scheduler breaks each cycle as it meets it.
    if let Some(graph) = deadlocks.graph() {
        let cut = cycles::cut(graph, request)?;
        parked.extend(cut.vertices);
        bound += cut.bound;
    }
    let moves = scheduler::build(blocks, &target_position, &parked);
    Ok(Plan { bound, ..phase_names::name_phases(blocks, &target_position, moves) })
}

/// Where each block ends: the goal, completed to the whole position that is nearest.
///
/// A block stays if all below it stay and the goal lets it. Any other block that the goal leaves
/// free ends on the table, where it is in nobody's way.
pub struct TargetPosition {
    /// Each block's support, unless that is the table.
    pub supports: Vec<Option<Piece>>,
    /// The block on each.
    pub covers: Vec<Option<Piece>>,
    /// Each block's tower, by its bottom block, and its level there.
    pub places: Vec<(Piece, usize)>,
    /// Whether each block is there from the start.
    pub stays: Vec<bool>,
}

/// What a goal wants next to a block on one side: anything, nothing, or one block.
type Wanted = Option<Option<Piece>>;

impl TargetPosition {
    pub fn new(blocks: &Classic, goal: &RowGoal) -> Self {
        let (below, above) = neighbours(blocks.size(), goal);
        let mut supports: Vec<Option<Piece>> =
            below.iter().map(|wanted| wanted.flatten()).collect();
        let mut stays = vec![false; blocks.size()];
        let may_stay = |&&block: &&Piece| {
            let support = blocks.support(block);
            let is_welcome =
                |support: Piece| above[support as usize].is_none_or(|wanted| wanted == Some(block));
            below[block as usize].is_none_or(|wanted| wanted == support)
                && support.is_none_or(is_welcome)
        };
        for &block in blocks.rows().iter().flat_map(|tower| tower.iter().take_while(may_stay)) {
            stays[block as usize] = true;
            supports[block as usize] = blocks.support(block);
        }
        Self::of_supports(supports, stays)
    }

    fn of_supports(supports: Vec<Option<Piece>>, stays: Vec<bool>) -> Self {
        let blocks = 0..supports.len() as Piece;
        let mut covers = vec![None; supports.len()];
        for block in blocks.clone() {
            if let Some(support) = supports[block as usize] {
                covers[support as usize] = Some(block);
            }
        }
        let mut places = vec![(0, 0); supports.len()];
        for bottom in blocks.filter(|&block| supports[block as usize].is_none()) {
            let tower = std::iter::successors(Some(bottom), |&block| covers[block as usize]);
            tower.enumerate().for_each(|(level, block)| places[block as usize] = (bottom, level));
        }
        Self { supports, covers, places, stays }
    }

    /// How many blocks must move.
    pub fn misplaced(&self) -> usize {
        self.stays.iter().filter(|&&stays| !stays).count()
    }
}

/// What `goal` wants below each block, and above.
fn neighbours(size: usize, goal: &RowGoal) -> (Vec<Wanted>, Vec<Wanted>) {
    let mut below = vec![None; size];
    let mut above = vec![None; size];
    for (index, stretch) in goal.named() {
        let ends = goal.ends(index);
        below[stretch[0] as usize] = (!ends.is_open_below).then_some(None);
        above[stretch[stretch.len() - 1] as usize] = (!ends.is_open_above).then_some(None);
        for &[support, block] in stretch.array_windows() {
            below[block as usize] = Some(Some(support));
            above[support as usize] = Some(Some(block));
        }
    }
    (below, above)
}

/// With more blocks that could be in a cycle, the graph is too large to be worth building.
const MOST_VERTICES: usize = 1_500;

pub struct Deadlocks<'a> {
    blocks: &'a Classic,
    target_position: &'a TargetPosition,
    /// The blocks that wait for themselves, and so must move twice.
    pub lone: Vec<Piece>,
    /// The others that could both wait and be waited for.
    suspects: Vec<Piece>,
}

/// For each tower of the target position, the lowest level of a block of it that lies below some block now.
struct Buried<'a> {
    target_position: &'a TargetPosition,
    lowest: Vec<usize>,
}

impl Buried<'_> {
    /// Whether one of the buried blocks is to end below `block`.
    fn holds_up(&self, block: Piece) -> bool {
        let (tower, level) = self.target_position.places[block as usize];
        self.lowest[tower as usize] < level
    }
}

impl<'a> Deadlocks<'a> {
    pub fn new(blocks: &'a Classic, target_position: &'a TargetPosition) -> Self {
        let mut lone = Vec::new();
        let mut suspects = Vec::new();
        visit_stacked(blocks, target_position, |block, buried| {
            if !target_position.stays[block as usize]
                && target_position.supports[block as usize].is_some()
            {
                if buried.holds_up(block) { lone.push(block) } else { suspects.push(block) }
            }
        });
        Self { blocks, target_position, lone, suspects }
    }

    /// The suspects, each with an edge to those that it waits for.
    pub fn graph(&self) -> Option<Graph> {
        if self.suspects.len() > MOST_VERTICES {
            return None;
        }
        let mut graph = Graph::new(self.suspects.clone());
        // The suspects are listed in the order of this same visit.
        let mut awaited = 0;
        visit_stacked(self.blocks, self.target_position, |block, buried| {
            if self.suspects.get(awaited) == Some(&block) {
                let waiting = (0..self.suspects.len())
                    .filter(|&vertex| buried.holds_up(self.suspects[vertex]));
                waiting.for_each(|vertex| graph.connect(vertex, awaited));
                awaited += 1;
            }
        });
        Some(graph)
    }
}

/// Visits each block that rests on another, with what lies below it.
fn visit_stacked(
    blocks: &Classic,
    target_position: &TargetPosition,
    mut visit: impl FnMut(Piece, &Buried),
) {
    let mut buried = Buried { target_position, lowest: vec![usize::MAX; blocks.size()] };
    for tower in blocks.rows() {
        for &[support, block] in tower.array_windows() {
            let (home, level) = target_position.places[support as usize];
            let lowest = &mut buried.lowest[home as usize];
            *lowest = level.min(*lowest);
            visit(block, &buried);
        }
        for &block in tower {
            buried.lowest[target_position.places[block as usize].0 as usize] = usize::MAX;
        }
    }
}

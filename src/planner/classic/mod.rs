//! Plans for classic blocks, after Slaney and Thiébaux, "Blocks World revisited" (2001).
//!
//! A misplaced block moves once, straight to its place, or twice, by way of the table. Those that
//! move twice must break every cycle of blocks that wait for one another, and any set that does so
//! gives a plan. So a shortest plan is a smallest such set.

mod cycles;
mod deadlocks;
mod phase_names;
mod scheduler;

use deadlocks::Deadlocks;
pub use phase_names::purpose;

use super::{Obstacle, Plan, PlanFailure, Request};
use crate::engine::{Classic, Form, Forms, Piece, RowGoal};

pub fn plan(
    blocks: &Classic,
    goal: &RowGoal,
    allowed: Forms,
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

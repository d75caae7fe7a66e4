//! Plans for classic blocks, after Slaney and Thiébaux, "Blocks World revisited" (2001).
//!
//! A misplaced block moves once, straight to its place, or twice, by way of the table. Those that
//! move twice must break every cycle of blocks that wait for one another, and any set that does so
//! gives a plan. So a shortest plan is a smallest such set.

mod blueprint;
mod cycles;
mod deadlocks;
mod stacker;
mod story;

use blueprint::Blueprint;
use deadlocks::Deadlocks;
pub use story::purpose;

use super::{Obstacle, Plan, Request, Unplanned};
use crate::engine::{Classic, Form, Forms, RowGoal};

pub fn plan(
    blocks: &Classic,
    goal: &RowGoal,
    allowed: Forms,
    request: Request,
) -> Result<Plan, Unplanned> {
    if !allowed.permit(Form::ONTO) {
        return Err(Obstacle::Commands { allowed }.into());
    }
    let blueprint = Blueprint::new(blocks, goal);
    let deadlocks = Deadlocks::new(blocks, &blueprint);
    let mut parked = deadlocks.lone.clone();
    let mut bound = blueprint.misplaced() + parked.len();
    // Without a graph, the stacker breaks each cycle as it meets it.
    if let Some(graph) = deadlocks.graph() {
        let cut = cycles::cut(graph, request)?;
        parked.extend(cut.vertices);
        bound += cut.bound;
    }
    let moves = stacker::build(blocks, &blueprint, &parked);
    Ok(Plan { bound, ..story::tell(blocks, &blueprint, moves) })
}

//! Plans for the ball game.

mod bound;
mod halving;
mod pegs;

use pegs::Pegs;

use super::{Plan, PlanError, Request};
use crate::engine::{Balls, Rule};

/// A plan that sorts the balls.
pub fn sort(balls: &Balls, request: Request) -> Result<Plan, PlanError> {
    let start = Pegs::new(balls);
    if start.spare() == 0 {
        return Err(no_room());
    }
    if balls.rule() == Rule::Matching {
        return Err(PlanError::WrongMethod);
    }
    Ok(Plan { bound: bound::simple(&start), ..halving::sort(start, balls.colours(), request)? })
}

fn no_room() -> PlanError {
    PlanError::Unreachable {
        reason: "every peg is full, so no ball can move".to_owned(),
        fix: Some("add an empty peg; one is always enough without `matching`".to_owned()),
    }
}

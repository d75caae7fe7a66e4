//! Plans for blocks: a construction at any size, shortened by search when there are few.

mod build;
mod space;

use space::BlockSpace;

use super::messages::{MethodText, PhaseGoal, PhaseMethod, Purpose};
use super::search::{SearchResult, search};
use super::{Obstacle, Plan, PlanError, PlanFailure, Request};
use crate::engine::{Blocks, Form, Move, MoveForms, RowGoal};

/// Up to this many blocks the search always runs to its end; past the most it is not tried.
const ALWAYS_PROVEN: usize = 7;
const MOST_SEARCHED: usize = 40;
/// With more phases than this, the piles share one.
const MOST_PHASES: usize = 12;

pub fn plan(
    blocks: &Blocks,
    goal: &RowGoal,
    allowed: MoveForms,
    request: Request,
) -> Result<Plan, PlanFailure> {
    let target = build::complete(blocks, goal)?;
    let built = build::build(blocks, goal, &target, allowed);
    let mut result = SearchResult { moves: None, bound: missing_pairs(blocks, goal).max(1) };
    if blocks.size() <= MOST_SEARCHED {
        let space = BlockSpace::new(blocks.size(), goal, allowed);
        let known = built.as_ref().map(Vec::len);
        result = search(
            &space,
            &space::position(blocks),
            known,
            blocks.size() <= ALWAYS_PROVEN,
            request,
        )?;
    }
    match result.moves.or(built) {
        Some(moves) => Ok(Plan { bound: result.bound, ..name_phases(blocks, goal, moves) }),
        None if result.bound < usize::MAX => {
            Err(PlanError::NoneFound { at_least: result.bound }.into())
        }
        None => Err(Obstacle::Commands { allowed }.into()),
    }
}

fn missing_pairs(blocks: &Blocks, goal: &RowGoal) -> usize {
    let supports = space::supports(blocks.rows());
    goal.named()
        .flat_map(|(_, row)| row.windows(2))
        .filter(|pair| supports[pair[1] as usize] != pair[0])
        .count()
}

/// Names the stretches of a plan by the goal's positions where they put blocks for good.
fn name_phases(start: &Blocks, goal: &RowGoal, moves: Vec<Move>) -> Plan {
    let mut end = start.clone();
    let mut last_lift = vec![0; start.size()];
    for (index, next) in moves.iter().enumerate() {
        if let Form::Block(verb, place) = next.form {
            end.play(verb, next.source, place, next.target);
        }
        last_lift[next.source as usize] = index;
    }
    let supports = space::supports(end.rows());
    let is_final = |index: usize, next: &Move| {
        last_lift[next.source as usize] == index
            && supports[next.source as usize] != next.source
            && goal.row(end.position(next.source)).is_some()
    };
    let purposes = moves
        .iter()
        .enumerate()
        .map(|(index, next)| is_final(index, next).then(|| end.position(next.source)));
    let purposes: Vec<Option<usize>> = purposes.collect();
    let mut plan = Plan { moves, idea: MethodText::NewPairs.into(), ..Plan::default() };
    let mut done = 0;
    for stretch in purposes.chunk_by(PartialEq::eq).take(MOST_PHASES) {
        done += stretch.len();
        match stretch[0] {
            Some(position) => {
                plan.end_phase(done, PhaseGoal::Build { position }, PhaseMethod::LastLift)
            }
            None => plan.end_phase(done, PhaseGoal::Clear, PhaseMethod::SendHome),
        }
    }
    plan.end_phase(plan.moves.len(), PhaseGoal::BuildOthers, PhaseMethod::BottomUp);
    plan
}

/// Why the first of `moves` is made.
pub fn purpose(moves: &[Move]) -> Purpose {
    let block = moves[0].source;
    let moves_again = moves[1..].iter().any(|later| later.source == block);
    if moves_again { Purpose::StepsAside { block } } else { Purpose::LastLift { block } }
}

//! Notices that a loop can never end, because the run has come back to a state that it was in before.
//!
//! Only a run with a limit on steps is watched. That limit would end it anyway, so no result changes.
//! The state is sampled ever more seldom, and at uneven gaps, so watching costs little and a cycle of many
//! passes is still likely to be met twice at one place.

use std::hash::{BuildHasher, Hash, Hasher};

use rustc_hash::FxHashMap;

use super::budget::Budget;
use super::fault::{Blame, Fallible, Fault};
use super::key::HASHER;
use super::machine::Machine;
use super::scope::Contents;
use super::{GameState, RunError, Scope, Session};
use crate::compile::instruction::Instruction;
use crate::vocabulary::Function;

/// The steps before the first sample.
const FIRST_GAP: u64 = 1_000;
/// Each gap is longer than the last by one part in so many.
const GROWTH_DIVISOR: u64 = 16;
/// A sample may look at one item for so many steps of its gap. If that is too few, the gap doubles.
const STEPS_PER_ITEM: u64 = 4;

pub struct RepetitionWatch {
    gap: u64,
    /// By the hash of the variables, the calls, the board and the random stream.
    samples: FxHashMap<u64, Sample>,
}

/// What a loop may add to in every pass, and so is left out of the state that is compared.
#[derive(Clone, Copy)]
struct Sample {
    steps: u64,
    moves: usize,
    printed_bytes: usize,
}

impl RepetitionWatch {
    pub fn start(machine: &mut Machine, budget: &Budget) -> Self {
        if budget.has_step_limit() {
            machine.pause_after = budget.steps() + FIRST_GAP;
        }
        Self { gap: FIRST_GAP, samples: FxHashMap::default() }
    }

    /// Starts again after a change to something that no sample covers, such as the queue or the goal.
    pub fn forget(&mut self) {
        self.samples.clear();
    }

    /// Looks at a machine that has paused in a loop, and fails if that loop is endless.
    pub fn sample(&mut self, machine: &mut Machine, scope: &Scope, session: &Session) -> Fallible {
        let now = Sample {
            steps: session.budget.steps(),
            moves: session.moves().len(),
            printed_bytes: session.budget.printed(),
        };
        let hash = hash_state(machine, &scope.contents(), session, self.gap / STEPS_PER_ITEM).ok();
        self.gap += if hash.is_some() { self.gap / GROWTH_DIVISOR } else { self.gap };
        machine.pause_after = now.steps + self.gap;
        match hash.and_then(|hash| self.samples.insert(hash, now)) {
            Some(then) if is_same_ahead(then, now, scope, session) => {
                Err(Fault::from(RunError::Endless).blaming(Blame::LoopSince(then.steps)))
            }
            _ => Ok(()),
        }
    }
}

/// Fails if there are more than so many items to look at.
fn hash_state(machine: &Machine, scope: &Contents, session: &Session, items: u64) -> Fallible<u64> {
    let budget = &mut Budget::for_viewing_within(items);
    let mut hasher = HASHER.build_hasher();
    if let Some(game) = session.game() {
        let board = game.board();
        budget.spend(board.rows().len() + board.pieces())?;
        board.rows().hash(&mut hasher);
    }
    session.random.position().hash(&mut hasher);
    machine.hash(&scope.stack, &mut hasher, budget)?;
    Ok(hasher.finish())
}

/// Whether two samples of one state have the same future: what lies between them has left no trace, or
/// none that any code can see.
fn is_same_ahead(then: Sample, now: Sample, scope: &Scope, session: &Session) -> bool {
    // A move may replace a practice board, and its history with it, so there the count says nothing.
    let is_practice = session.state().is_some_and(|state| !state.is_set_up());
    let has_moved = then.moves != now.moves || is_practice;
    if !has_moved && then.printed_bytes == now.printed_bytes {
        return true;
    }
    let is_judged_on_past =
        |state: &GameState| state.looks_back() || (has_moved && state.limit.is_some());
    // A goal or a rule may share the scope, so it is not borrowed while they are read.
    !session.state().is_some_and(is_judged_on_past)
        && !scope.contents().unit.program.code.iter().any(looks_back)
}

fn looks_back(instruction: &Instruction) -> bool {
    instruction.function().is_some_and(Function::looks_back)
}

//! Digs for a row goal again and again, with noise, and keeps the shortest plan.

use super::digging::{Approach, Digger};
use crate::engine::RowGoal;
use crate::planner::balls::pegs::{Pegs, Shift};
use crate::planner::{Activity, Request, Unplanned};

/// The work of the default effort, and its most tries, which are what limit a small goal.
const WORK: u64 = 20_000_000;
const TRIES: u64 = 2_000;
/// A try is given up past this many moves for each ball of the board, by when unsorting is shorter.
const MOST_MOVES_PER_BALL: usize = 10;
/// Polishing may save about one move in this many, so a try goes on so far past the best.
const POLISHED_AWAY: usize = 4;

/// The shortest plan found, if any try ends. They stop at one of `bound` moves.
pub fn dig(
    start: &Pegs,
    goal: &RowGoal,
    bound: usize,
    request: Request,
) -> Result<Option<Vec<Shift>>, Unplanned> {
    let digger = Digger::new(start, goal);
    let length = MOST_MOVES_PER_BALL * start.balls();
    let mut tries = Tries { digger, length, best: None };
    // Plain digging comes last: it wins a tie, and is cut short where it is hopeless.
    for approach in [Approach::Sifting, Approach::Lending, Approach::Plain] {
        tries.make(approach, false, request)?;
    }
    let work = request.effort.scale(WORK);
    for _ in 0..request.effort.scale(TRIES) {
        let spent = tries.digger.work();
        let Some(&(approach, _)) =
            tries.best.as_ref().filter(|_| tries.length > bound && spent < work)
        else {
            break;
        };
        request.report(Activity::Planning, spent as f64 / work as f64)?;
        tries.make(approach, true, request)?;
    }
    Ok(tries.best.map(|(_, shifts)| shifts))
}

struct Tries<'a> {
    digger: Digger<'a>,
    /// The length to beat or to equal.
    length: usize,
    best: Option<(Approach, Vec<Shift>)>,
}

impl Tries<'_> {
    fn make(
        &mut self,
        approach: Approach,
        is_noisy: bool,
        request: Request,
    ) -> Result<(), Unplanned> {
        let limit = self.length + self.length / POLISHED_AWAY + 2;
        let shifts = self.digger.attempt(approach, is_noisy, limit, request)?;
        if let Some(shifts) = shifts.filter(|shifts| shifts.len() <= self.length) {
            self.length = shifts.len();
            self.best = Some((approach, shifts));
        }
        Ok(())
    }
}

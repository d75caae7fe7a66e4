//! Names the phases of a plan that a search found: one for each peg, as it reaches its final state.
//! A hint is explained in the same terms.

use super::pegs::{self, Pegs, Shift};
use crate::engine::{Board, Label, Move, RowGoal};
use crate::planner::Plan;
use crate::planner::messages::{MethodText, PhaseGoal, PhaseMethod, Purpose, Sortedness};
use crate::planner::plan::{Milestone, milestones};

/// The phases of a plan that is told by shares.
const SHARES: usize = 4;

/// What a plan's phases are named from.
#[derive(Clone, Copy)]
pub struct PhaseNamer<'a> {
    pub start: &'a Pegs,
    pub labels: &'a [Label],
    /// Without one, the balls are to be sorted.
    pub goal: Option<&'a RowGoal>,
}

impl PhaseNamer<'_> {
    /// The plan of `shifts`, with phases.
    pub fn name_phases(self, shifts: &[Shift], idea: MethodText) -> Plan {
        let mut moves = pegs::moves(shifts);
        let milestones = milestones(&moves, self.start.count(), self.goal);
        // Once every named peg is finished, the goal holds.
        moves.truncate(milestones.last().map_or(0, |last| last.moves));
        let is_final = final_moves(self.start.count(), &shifts[..moves.len()]);
        let end = self.start.after(shifts);
        let mut plan = Plan { moves, idea: idea.into(), ..Plan::default() };
        let mut first = 0;
        for Milestone { moves, row } in milestones {
            plan.end_phase(moves, self.aim(&end, row), way(&is_final[first..moves]));
            first = moves;
        }
        plan
    }

    /// Names the phases of a sorting that completes its pegs only at the very end. Each puts an equal
    /// share of the balls in place.
    pub fn name_phases_by_shares(self, shifts: &[Shift], idea: MethodText) -> Plan {
        let is_final = final_moves(self.start.count(), shifts);
        let landings: Vec<usize> = (0..shifts.len()).filter(|&index| is_final[index]).collect();
        let mut plan = Plan { moves: pegs::moves(shifts), idea: idea.into(), ..Plan::default() };
        let mut first = 0;
        for share in landings.chunks(landings.len().div_ceil(SHARES).max(1)) {
            let end = share[share.len() - 1] + 1;
            plan.end_phase(end, PhaseGoal::Land { balls: share.len() }, way(&is_final[first..end]));
            first = end;
        }
        plan
    }

    fn aim(self, end: &Pegs, index: usize) -> PhaseGoal {
        let peg = index + 1;
        match end[index].first() {
            None => PhaseGoal::Empty { peg },
            Some(&colour) if end.bottom_run(index) == end.capacity => {
                PhaseGoal::Complete { colour: self.labels[usize::from(colour)].clipped(), peg }
            }
            Some(_) => PhaseGoal::Finish { peg },
        }
    }
}

/// How near to sorted a board is.
pub fn order(pegs: &Pegs) -> Sortedness {
    match pegs.settled().iter().sum() {
        settled if settled == pegs.balls() => Sortedness::Sorted,
        settled => Sortedness::Partly { settled, balls: pegs.balls() },
    }
}

/// For each move, whether its ball then stays where it is.
fn final_moves(pegs: usize, shifts: &[Shift]) -> Vec<bool> {
    // Going backwards: how many balls later moves still take from each peg's present top.
    let mut owed = vec![0_usize; pegs];
    let mut is_final = vec![false; shifts.len()];
    for (shift, is_final) in shifts.iter().zip(&mut is_final).rev() {
        *is_final = owed[shift.to()] == 0;
        owed[shift.to()] = owed[shift.to()].saturating_sub(1);
        owed[shift.from()] += 1;
    }
    is_final
}

fn way(is_final: &[bool]) -> PhaseMethod {
    match is_final.iter().filter(|&&is_final| !is_final).count() {
        0 => PhaseMethod::Straight,
        moves => PhaseMethod::Parking { moves },
    }
}

/// Why the first of `moves` is made.
pub fn purpose(board: &Board, goal: Option<&RowGoal>, moves: &[Move]) -> Purpose {
    let next = moves[0];
    let source = &board.rows()[next.source as usize];
    let mut from_top = source.iter().rev().map(|&ball| board.quoted_label(ball));
    let ball = from_top.next().unwrap_or_default();
    let stays = stays(next, &moves[1..]);
    let is_free = goal.is_some_and(|goal| goal.row(next.target as usize).is_none());
    match from_top.next() {
        _ if stays && is_free => Purpose::LeavesTheWay { ball },
        _ if stays => Purpose::Arrives { ball },
        Some(under) => Purpose::Uncovers { ball, under },
        None => Purpose::Empties { ball, peg: next.numbers().0 },
    }
}

/// Whether no later move lifts the ball that `first` puts down.
fn stays(first: Move, later: &[Move]) -> bool {
    let mut cover = 0_i64;
    later.iter().all(|other| {
        cover += i64::from(other.target == first.target) - i64::from(other.source == first.target);
        cover >= 0
    })
}

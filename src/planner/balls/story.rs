//! Names the phases of a plan that a search found: one for each peg, as it reaches its final state.
//! A hint is explained in the same terms.

use super::pegs::{self, Pegs, Shift};
use crate::engine::{Board, Label, Move};
use crate::planner::Plan;
use crate::planner::words::{Aim, Idea, Purpose, Way};

/// The plan of `shifts`, with phases.
pub fn tell(start: &Pegs, shifts: &[Shift], labels: &[Label], idea: Idea) -> Plan {
    let mut plan = Plan { moves: pegs::moves(shifts), idea: idea.into(), ..Plan::default() };
    let mut last_touch = vec![0; start.count()];
    for (index, shift) in shifts.iter().enumerate() {
        last_touch[shift.from()] = index;
        last_touch[shift.to()] = index;
    }
    let is_final = final_moves(start.count(), shifts);
    let mut pegs = start.clone();
    let mut first = 0;
    for (index, shift) in shifts.iter().enumerate() {
        pegs.shift(shift.from(), shift.to());
        let peg = shift.to();
        if last_touch[peg] == index {
            let aim = if pegs.bottom_run(peg) == pegs.capacity {
                Aim::Complete { colour: labels[usize::from(pegs.top(peg))].clipped(), peg: peg + 1 }
            } else {
                Aim::Finish { peg: peg + 1 }
            };
            plan.end_phase(index + 1, aim, way(&is_final[first..=index]));
            first = index + 1;
        }
    }
    plan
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

fn way(is_final: &[bool]) -> Way {
    match is_final.iter().filter(|&&is_final| !is_final).count() {
        0 => Way::Straight,
        balls => Way::Parking { balls },
    }
}

/// Why the first of `moves` is made.
pub fn purpose(board: &Board, moves: &[Move]) -> Purpose {
    let next = moves[0];
    let source = &board.rows()[next.source as usize];
    let mut from_top = source.iter().rev().map(|&ball| board.label(ball).clipped());
    let ball = from_top.next().unwrap_or_default();
    match from_top.next() {
        _ if stays(next, &moves[1..]) => Purpose::Arrives { ball },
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

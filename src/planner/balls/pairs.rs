//! Pegs of two balls with one spare peg, on which search is slow and a greedy plan is shortest.
//!
//! Link two pegs if they share a colour: the pegs form rings. A *phase* starts with a ball going to
//! the empty peg and ends when the two lone balls are joined; each move between splits off at most
//! one peg from a ring. A colour with both balls on top needs a phase of its own, as does a ring with
//! no such colour, and joining two rings to share a phase costs the two moves that it saves. So a ring
//! of k pegs with j such colours takes k - 1 + 2 max(j, 1) moves, which is what this plan spends.

use super::pegs::{Pegs, Shift};

/// A plan and a lower bound, if the board has this shape.
pub fn sort(start: &Pegs) -> Option<(Vec<Shift>, usize)> {
    if start.capacity != 2 || start.spare() != 1 {
        return None;
    }
    let shifts = greedy(start.clone())?;
    let Some([one, other]) = lone_pegs(start) else { return Some((shifts.clone(), shifts.len())) };
    // Halfway through a phase, the board is one move from either of two that start one.
    let joined = |from, to| {
        let mut pegs = start.clone();
        pegs.shift(from, to);
        greedy(pegs).map(|shifts| shifts.len().saturating_sub(2))
    };
    Some((shifts, joined(one, other)?.max(joined(other, one)?)))
}

fn lone_pegs(pegs: &Pegs) -> Option<[usize; 2]> {
    pegs.all().filter(|&peg| pegs.height(peg) == 1).collect::<Vec<_>>().try_into().ok()
}

/// Another full peg with the same colour on top.
fn twin_on_top(pegs: &Pegs, peg: usize) -> Option<usize> {
    pegs.all()
        .find(|&other| other != peg && pegs.height(other) == 2 && pegs.top(other) == pegs.top(peg))
}

fn greedy(mut pegs: Pegs) -> Option<Vec<Shift>> {
    loop {
        let mixed = || pegs.all().filter(|&peg| pegs.bottom_run(peg) == 1);
        let (from, to) = match (lone_pegs(&pegs), mixed().next()) {
            (_, None) => return Some(pegs.shifts),
            (Some(lone), _) => lone
                .into_iter()
                .find_map(|peg| Some((twin_on_top(&pegs, peg)?, peg)))
                .unwrap_or(lone.into()),
            (None, Some(any)) => {
                let source = mixed().find(|&peg| twin_on_top(&pegs, peg).is_some()).unwrap_or(any);
                (source, pegs.all().find(|&peg| pegs.height(peg) == 0)?)
            }
        };
        pegs.shift(from, to);
    }
}

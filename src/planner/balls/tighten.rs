//! Fuses two moves of one ball, where nothing between them needs it to stop on the way.

use super::pegs::Shift;

/// A plan on so many `pegs`, without its detours. `marks` are counts of its moves, in rising
/// order, and are moved along with them.
pub fn tighten(shifts: &[Shift], pegs: usize, marks: &mut [usize]) -> Vec<Shift> {
    let fused = fuse(shifts, pegs);
    let mut tight = Vec::with_capacity(shifts.len());
    let mut done = 0;
    for mark in marks {
        tight.extend(fused[done..*mark].iter().flatten());
        done = std::mem::replace(mark, tight.len());
    }
    tight.extend(fused[done..].iter().flatten());
    tight
}

/// Each move, or what has become of it.
fn fuse(shifts: &[Shift], pegs: usize) -> Vec<Option<Shift>> {
    let mut fused: Vec<Option<Shift>> = shifts.iter().copied().map(Some).collect();
    // For each peg, the last move from or to it, and the move that brought each of its new balls.
    let mut touched = vec![0; pegs];
    let mut arrivals: Vec<Vec<Option<usize>>> = vec![Vec::new(); pegs];
    for (now, &second) in shifts.iter().enumerate() {
        let via = second.from();
        let target = second.to();
        let mut arrival = Some(now);
        if let Some((then, first)) =
            arrivals[via].pop().flatten().and_then(|then| Some((then, fused[then]?)))
        {
            let origin = first.from();
            let direct = Some(Shift::new(origin, target));
            if origin == target && touched[origin] <= then {
                fused[then] = None;
                fused[now] = None;
                arrival = None;
            } else if origin != target && touched[target] < then {
                fused[then] = direct;
                fused[now] = None;
                arrival = Some(then);
            } else if origin != target && touched[origin] <= then {
                fused[then] = None;
                fused[now] = direct;
                touched[origin] = now;
            }
        }
        arrivals[target].push(arrival);
        touched[via] = now;
        touched[target] = now;
    }
    fused
}

/// The plan without each move that is taken back before either of its pegs is touched again.
/// Unlike [`tighten`], it undoes a whole run that goes and returns.
pub fn cancel_returns(shifts: &[Shift], pegs: usize) -> Vec<Shift> {
    let mut kept: Vec<Option<Shift>> = Vec::with_capacity(shifts.len());
    // For each peg, the kept moves that touch it.
    let mut touches: Vec<Vec<usize>> = vec![Vec::new(); pegs];
    for &shift in shifts {
        let ends = [shift.from(), shift.to()];
        match ends.map(|peg| touches[peg].last().copied()) {
            [Some(last), Some(same)] if last == same && kept[last] == Some(shift.reversed()) => {
                kept[last] = None;
                touches[shift.from()].pop();
                touches[shift.to()].pop();
            }
            _ => {
                ends.iter().for_each(|&peg| touches[peg].push(kept.len()));
                kept.push(Some(shift));
            }
        }
    }
    kept.into_iter().flatten().collect()
}

/// Both, for a plan that has no phases yet.
pub fn polish(shifts: &[Shift], pegs: usize) -> Vec<Shift> {
    tighten(&cancel_returns(shifts, pegs), pegs, &mut [])
}

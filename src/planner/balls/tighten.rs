//! Fuses two moves of one ball, where nothing between them needs it to stop on the way.

use super::pegs::Pegs;
use crate::engine::Move;
use crate::planner::Plan;

/// The same plan without its detours.
pub fn tighten(plan: Plan, start: &Pegs) -> Plan {
    let mut moves: Vec<Option<Move>> = plan.moves.iter().copied().map(Some).collect();
    // For each peg, the last move from or to it, and the move that brought each of its new balls.
    let mut touched = vec![0; start.count()];
    let mut arrivals: Vec<Vec<Option<usize>>> = vec![Vec::new(); start.count()];
    for (now, &second) in plan.moves.iter().enumerate() {
        let (via, target) = (second.source as usize, second.target as usize);
        let mut arrival = Some(now);
        if let Some((then, first)) =
            arrivals[via].pop().flatten().and_then(|then| Some((then, moves[then]?)))
        {
            let (origin, direct) =
                (first.source as usize, Some(Move { source: first.source, ..second }));
            if origin == target && touched[origin] <= then {
                (moves[then], moves[now], arrival) = (None, None, None);
            } else if origin != target && touched[target] < then {
                (moves[then], moves[now], arrival) = (direct, None, Some(then));
            } else if origin != target && touched[origin] <= then {
                (moves[then], moves[now], touched[origin]) = (None, direct, now);
            }
        }
        arrivals[target].push(arrival);
        (touched[via], touched[target]) = (now, now);
    }
    let mut tight = Plan { moves: Vec::new(), phases: Vec::new(), ..plan };
    for phase in plan.phases {
        tight.moves.extend(moves[phase.moves].iter().flatten());
        tight.end_phase(tight.moves.len(), phase.aim, phase.way);
    }
    tight
}

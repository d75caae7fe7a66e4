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
        let via = second.source as usize;
        let target = second.target as usize;
        let mut arrival = Some(now);
        if let Some((then, first)) =
            arrivals[via].pop().flatten().and_then(|then| Some((then, moves[then]?)))
        {
            let origin = first.source as usize;
            let direct = Some(Move { source: first.source, ..second });
            if origin == target && touched[origin] <= then {
                moves[then] = None;
                moves[now] = None;
                arrival = None;
            } else if origin != target && touched[target] < then {
                moves[then] = direct;
                moves[now] = None;
                arrival = Some(then);
            } else if origin != target && touched[origin] <= then {
                moves[then] = None;
                moves[now] = direct;
                touched[origin] = now;
            }
        }
        arrivals[target].push(arrival);
        touched[via] = now;
        touched[target] = now;
    }
    let mut tight = Plan { moves: Vec::new(), phases: Vec::new(), ..plan };
    for phase in plan.phases {
        tight.moves.extend(moves[phase.moves].iter().flatten());
        tight.end_phase(tight.moves.len(), phase.aim, phase.way);
    }
    tight
}

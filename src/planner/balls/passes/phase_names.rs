//! Names the phases of a plan of many-way passes.
//!
//! No stage ends cleanly: its last runs still wait on the tops of pegs, and some balls have become
//! dirt. So each phase says what it does, and counts what it has achieved on the board at its end.

use super::classes::{Class, RAW};
use super::state::{PlayedRound, State};
use crate::engine::Label;
use crate::planner::Plan;
use crate::planner::balls::pegs::{self, Pegs};
use crate::planner::balls::tighten::tighten;
use crate::planner::balls::{name_range, phase_names};
use crate::planner::messages::{MethodText, PhaseGoal, PhaseMethod};

/// A stretch of the plan.
#[derive(Clone, Copy)]
enum Segment {
    Packing,
    Rounds { stage: Class, rounds: usize },
    Sweeps,
    Mending,
}

/// The plan from `start` to a finished state, whose packing and sweeps end after so many moves.
pub fn name_phases(
    start: &Pegs,
    state: &State,
    packed: usize,
    swept: usize,
    labels: &[Label],
) -> Plan {
    let stages =
        state.rounds.chunk_by(|earlier, later| earlier.stage == later.stage).map(|rounds| {
            let PlayedRound { stage, end, .. } = rounds[rounds.len() - 1];
            (Segment::Rounds { stage, rounds: rounds.len() }, end)
        });
    let finish = [(Segment::Sweeps, swept), (Segment::Mending, state.pegs.shifts.len())];
    let (segments, mut ends): (Vec<Segment>, Vec<usize>) =
        [(Segment::Packing, packed)].into_iter().chain(stages).chain(finish).unzip();
    let shifts = tighten(&state.pegs.shifts, start.count(), &mut ends);

    let mut plan =
        Plan { moves: pegs::moves(&shifts), idea: MethodText::Passes.into(), ..Plan::default() };
    let mut pegs = start.clone();
    for (segment, end) in segments.into_iter().zip(ends) {
        pegs.play(&shifts[pegs.shifts.len()..end]);
        let (aim, way) = describe(segment, &pegs, state, labels);
        plan.end_phase(end, aim, way);
    }
    plan
}

/// `pegs` are as the segment leaves them.
fn describe(
    segment: Segment,
    pegs: &Pegs,
    state: &State,
    labels: &[Label],
) -> (PhaseGoal, PhaseMethod) {
    let groups = state.classes.groups;
    let order = phase_names::order(pegs);
    match segment {
        Segment::Packing => (PhaseGoal::MakeRoom, PhaseMethod::Pack),
        Segment::Rounds { stage: RAW, rounds } if groups == pegs.colours => {
            (PhaseGoal::DealByColour, PhaseMethod::ColourRounds { rounds, order })
        }
        Segment::Rounds { stage: RAW, rounds } => {
            let grouped = pegs.rows().map(|row| {
                let group = |ball| state.classes.group(ball);
                row.iter().take_while(|&&ball| group(ball) == group(row[0])).count()
            });
            let first = name_range(labels, state.classes.colours(1));
            let way = PhaseMethod::GroupRounds {
                first,
                rounds,
                grouped: grouped.sum(),
                balls: pegs.balls(),
            };
            (PhaseGoal::DealByGroup { groups }, way)
        }
        Segment::Rounds { stage, .. } if stage > groups => {
            (PhaseGoal::DealLast, PhaseMethod::Reserve { order })
        }
        Segment::Rounds { stage, rounds } => {
            let colours = state.classes.colours(stage);
            let settled = pegs.settled()[colours.start.into()..colours.end.into()].iter().sum();
            let holders = pegs.all().filter(|&peg| pegs.bottom_run(peg) < pegs.height(peg));
            let holders = holders.filter(|&peg| colours.contains(&pegs.top(peg)));
            let waiting = holders.map(|peg| pegs.top_run(peg, |ball| ball == pegs.top(peg))).sum();
            let balls = colours.len() * pegs.capacity;
            let way = PhaseMethod::Separating { rounds, balls, settled, waiting };
            (PhaseGoal::DealGroup { colours: name_range(labels, colours) }, way)
        }
        Segment::Sweeps => (PhaseGoal::Sweep, PhaseMethod::Sweep { order }),
        Segment::Mending => (PhaseGoal::MendRest, PhaseMethod::Mend),
    }
}

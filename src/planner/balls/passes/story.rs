//! Names the phases of a plan of many-way passes.

use super::classes::{Class, RAW};
use super::state::State;
use crate::engine::Label;
use crate::planner::Plan;
use crate::planner::balls::{name_range, pegs};
use crate::planner::words::{Aim, Idea, Way};

/// The plan of a finished state, whose packing and sweeps end after so many moves.
pub fn tell(state: &State, packed: usize, swept: usize, labels: &[Label]) -> Plan {
    let mut plan = Plan {
        moves: pegs::moves(&state.pegs.shifts),
        idea: Idea::Passes.into(),
        ..Plan::default()
    };
    plan.end_phase(packed, Aim::MakeRoom, Way::Pack);
    for rounds in state.rounds.chunk_by(|earlier, later| earlier.1 == later.1) {
        let (_, stage, end) = rounds[rounds.len() - 1];
        let (aim, way) = describe(state, stage, rounds.len(), labels);
        plan.end_phase(end, aim, way);
    }
    plan.end_phase(swept, Aim::Sweep, Way::Sweep);
    plan.end_phase(plan.moves.len(), Aim::MendRest, Way::Mend);
    plan
}

fn describe(state: &State, stage: Class, rounds: usize, labels: &[Label]) -> (Aim, Way) {
    let groups = state.classes.groups;
    match stage {
        RAW if groups == state.pegs.colours => (Aim::DealByColour, Way::ColourRounds { rounds }),
        RAW => (Aim::Split { groups }, Way::GroupRounds { rounds }),
        _ if stage > groups => (Aim::DealLast, Way::Reserve),
        group => {
            let colours = name_range(labels, state.classes.colours(group));
            (Aim::Separate { colours }, Way::Separating { rounds })
        }
    }
}

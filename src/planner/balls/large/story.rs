//! Names the phases of a plan of many-way passes.

use super::classes::RAW;
use super::state::State;
use crate::engine::Label;
use crate::planner::Plan;
use crate::planner::balls::{MAKE_ROOM, finisher, name_range, pegs};
use crate::wording::count;

const IDEA: &str = "Only one peg is free, but the top of every peg can hold a run of one kind. So a peg can be dealt out \
    many ways at once, and two passes of two moves a ball sort the board.";
const ROUND: &str = "In each round the runs of one kind are collected on the empty peg, which frees the tops that held them. \
    A mixed peg is then dealt onto those tops, one kind to each, and becomes the empty peg.";

const SWEEP: &str =
    "Group by group, the colours' pegs are uncovered and the waiting runs are poured onto them.";

/// The plan of a finished state, whose packing and sweeps end after so many moves.
pub fn tell(state: &State, packed: usize, swept: usize, labels: &[Label]) -> Plan {
    let mut plan = Plan { moves: pegs::moves(&state.pegs.shifts), idea: IDEA, ..Plan::default() };
    plan.end_phase(packed, MAKE_ROOM.0, MAKE_ROOM.1);
    let groups = count(state.classes.groups, "group");
    for rounds in state.rounds.chunk_by(|earlier, later| earlier.1 == later.1) {
        let ((_, stage, end), length) = (rounds[rounds.len() - 1], count(rounds.len(), "round"));
        let (title, words) = match stage {
RAW if state.classes.groups == state.pegs.colours => ("Deal the pegs out by colour".to_owned(), format!("{ROUND} This takes {length}.")),
            RAW => (format!("Split the colours into {groups}"), format!("{ROUND} Here a kind is a group; this takes {length}.")),
            _ if stage > state.classes.groups => (
                "Deal out the last mixed pegs".to_owned(),
                "A few pegs were kept back. Dealing them out by group gives the last colours their pegs.".to_owned(),
            ),
            group => (
                format!("Separate {}", name_range(labels, state.classes.colours(group))),
                format!("The pegs of this group are dealt out by colour, and each colour is collected on a peg, in {length}."),
            ),
        };
        plan.end_phase(end, title, words);
    }
    plan.end_phase(swept, "Sweep the runs home", SWEEP);
    plan.end_phase(plan.moves.len(), "Mend what is left", finisher::WORDS);
    plan
}

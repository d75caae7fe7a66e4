//! Where a round can find room. What does not depend on the banked class is worked out only once.

use super::classes::{Class, RAW};
use super::state::{PegRole, State};

/// What a peg costs to dig, and the peg.
type DigCost = (usize, usize);

/// The board before a round, whichever class it banks.
pub struct RoundStart {
    /// Pegs that a skim left with room.
    pub unfilled: Vec<usize>,
    /// The full pegs that have a run, each with its class.
    runs: Vec<(Class, usize)>,
    /// The pegs that are full of their label, each with that.
    pure: Vec<(Class, usize)>,
    /// The pegs that are cheapest to dig, in order.
    cheapest: Vec<DigCost>,
}

/// The pegs that can offer room when a class is banked.
pub struct RoomFinder<'a> {
    pub round_start: &'a RoundStart,
    /// Pegs with a run of the class, this stage's sources first.
    pub runs: Vec<usize>,
    /// Pegs to dig when rooms are too few, cheapest first.
    pub diggable: Vec<usize>,
}

impl RoundStart {
    pub fn new(state: &State) -> Self {
        let cheapest = Vec::with_capacity(state.pegs.count());
        let mut round_start =
            Self { unfilled: Vec::new(), runs: Vec::new(), pure: Vec::new(), cheapest };
        for (peg, role) in state.holders() {
            if state.pegs.room(peg) > 0 {
                round_start.unfilled.push(peg);
                continue;
            }
            round_start.runs.extend(role.run.map(|class| (class, peg)));
            if role.base == state.pegs.capacity {
                round_start.pure.push((role.label, peg));
            }
            round_start.cheapest.push((run_cost(state, role) + rank(state, role), peg));
        }
        keep_cheapest(state, &mut round_start.cheapest);
        round_start
    }

    pub fn room_finder(&self, state: &State, bank: Option<Class>) -> RoomFinder<'_> {
        let mut runs = Vec::new();
        for peg in of_class(&self.runs, bank) {
            runs.insert(if state.roles[peg].label == state.stage { 0 } else { runs.len() }, peg);
        }
        // What is dug from a peg of the banked class keeps the empty peg pure, so it has no rank.
        let unranked: Vec<usize> = of_class(&self.pure, bank).collect();
        let mut costs = self.cheapest.clone();
        if !unranked.is_empty() {
            costs.retain(|(_, peg)| !unranked.contains(peg));
            costs.extend(unranked.iter().map(|&peg| (run_cost(state, &state.roles[peg]), peg)));
            keep_cheapest(state, &mut costs);
        }
        RoomFinder {
            round_start: self,
            runs,
            diggable: costs.into_iter().map(|(_, peg)| peg).collect(),
        }
    }
}

fn of_class(pegs: &[(Class, usize)], class: Option<Class>) -> impl Iterator<Item = usize> {
    pegs.iter().filter(move |(own, _)| Some(*own) == class).map(|&(_, peg)| peg)
}

/// Each ball of a run outweighs any rank.
fn run_cost(state: &State, role: &PegRole) -> usize {
    role.run_length * (state.classes.groups + 3)
}

/// The later a peg is poured, the longer it can hold a run, and so the lower its rank.
fn rank(state: &State, role: &PegRole) -> usize {
    let groups = state.classes.groups;
    match role.label {
        label if state.classes.is_colour(label) => groups + 2,
        RAW => 1,
        group => groups + 2 - group,
    }
}

/// Sorts `costs`, and drops those that no round could reach: it needs a peg for each class, and may
/// pass over as many that it banks or pours.
fn keep_cheapest(state: &State, costs: &mut Vec<DigCost>) {
    let wanted = 2 * state.classes.groups.max(state.classes.colours(1).len()) + 4;
    if wanted < costs.len() {
        costs.select_nth_unstable(wanted);
        costs.truncate(wanted);
    }
    costs.sort_unstable();
}

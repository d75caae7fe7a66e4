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
use crate::planner::balls::{name_range, story};
use crate::planner::words::{Aim, Idea, Way};

/// A stretch of the plan.
#[derive(Clone, Copy)]
enum Episode {
    Packing,
    Rounds { stage: Class, rounds: usize },
    Sweeps,
    Mending,
}

/// The plan from `start` to a finished state, whose packing and sweeps end after so many moves.
pub fn tell(start: &Pegs, state: &State, packed: usize, swept: usize, labels: &[Label]) -> Plan {
    let stages =
        state.rounds.chunk_by(|earlier, later| earlier.stage == later.stage).map(|rounds| {
            let PlayedRound { stage, end, .. } = rounds[rounds.len() - 1];
            (Episode::Rounds { stage, rounds: rounds.len() }, end)
        });
    let finish = [(Episode::Sweeps, swept), (Episode::Mending, state.pegs.shifts.len())];
    let (episodes, mut ends): (Vec<Episode>, Vec<usize>) =
        [(Episode::Packing, packed)].into_iter().chain(stages).chain(finish).unzip();
    let shifts = tighten(&state.pegs.shifts, start.count(), &mut ends);

    let mut plan =
        Plan { moves: pegs::moves(&shifts), idea: Idea::Passes.into(), ..Plan::default() };
    let mut pegs = start.clone();
    for (episode, end) in episodes.into_iter().zip(ends) {
        pegs.play(&shifts[pegs.shifts.len()..end]);
        let (aim, way) = describe(episode, &pegs, state, labels);
        plan.end_phase(end, aim, way);
    }
    plan
}

/// `pegs` are as the episode leaves them.
fn describe(episode: Episode, pegs: &Pegs, state: &State, labels: &[Label]) -> (Aim, Way) {
    let groups = state.classes.groups;
    let order = story::order(pegs);
    match episode {
        Episode::Packing => (Aim::MakeRoom, Way::Pack),
        Episode::Rounds { stage: RAW, rounds } if groups == pegs.colours => {
            (Aim::DealByColour, Way::ColourRounds { rounds, order })
        }
        Episode::Rounds { stage: RAW, rounds } => {
            let grouped = pegs.rows().map(|row| {
                let group = |ball| state.classes.group(ball);
                row.iter().take_while(|&&ball| group(ball) == group(row[0])).count()
            });
            let first = name_range(labels, state.classes.colours(1));
            let way =
                Way::GroupRounds { first, rounds, grouped: grouped.sum(), balls: pegs.balls() };
            (Aim::DealByGroup { groups }, way)
        }
        Episode::Rounds { stage, .. } if stage > groups => (Aim::DealLast, Way::Reserve { order }),
        Episode::Rounds { stage, rounds } => {
            let colours = state.classes.colours(stage);
            let settled = pegs.settled()[colours.start.into()..colours.end.into()].iter().sum();
            let holders = pegs.all().filter(|&peg| pegs.bottom_run(peg) < pegs.height(peg));
            let holders = holders.filter(|&peg| colours.contains(&pegs.top(peg)));
            let waiting = holders.map(|peg| pegs.top_run(peg, |ball| ball == pegs.top(peg))).sum();
            let balls = colours.len() * pegs.capacity;
            let way = Way::Separating { rounds, balls, settled, waiting };
            (Aim::DealGroup { colours: name_range(labels, colours) }, way)
        }
        Episode::Sweeps => (Aim::Sweep, Way::Sweep { order }),
        Episode::Mending => (Aim::MendRest, Way::Mend),
    }
}

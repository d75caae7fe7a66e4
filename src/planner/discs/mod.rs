//! Plans for the Tower of Hanoi: a construction at any size, which search tries to beat where it is
//! not known to be shortest.

mod frame_stewart;
mod phase_names;
mod route;

use frame_stewart::FrameStewart;
pub use phase_names::purpose;
use route::{Demands, Route};

use super::search::{Space, search};
use super::{Plan, PlanError, PlanFailure, Request};
use crate::engine::{Discs, Move, RowGoal};

/// With up to so many positions the search always runs to its end.
const ALWAYS_PROVEN: u64 = 1 << 18;
/// Past so many discs, a search gains only if there is a peg for every two.
const MOST_SEARCHED: usize = 12;

/// A plan of at most `room` moves for a goal that does not hold yet.
pub fn plan(
    discs: &Discs,
    goal: Option<&RowGoal>,
    room: usize,
    request: Request,
) -> Result<Plan, PlanFailure> {
    let places = discs.places();
    let pegs = discs.pegs();
    let end = Demands::of_goal(discs, goal)?;
    let frame_stewart = FrameStewart::new(places.len(), pegs);
    let route = Route::shortest(&places, &end, &frame_stewart);
    let length = route.length(&frame_stewart);
    // On more pegs a plan has some thousands of moves, and only an almost full history refuses it.
    if pegs == 3 && length > room as u128 {
        return Err(PlanError::TooLong { moves: length as i128 }.into());
    }
    let built = phase_names::of_route(&route, &frame_stewart, request)?;
    // For four pegs, this is Bousch's theorem of 2014.
    if pegs == 3 || (pegs == 4 && end.is_tower_from(&places)) {
        return Ok(Plan { bound: built.moves.len(), ..built });
    }
    improve(built, &places, &end, request)
}

fn improve(
    built: Plan,
    places: &[usize],
    end: &Demands,
    request: Request,
) -> Result<Plan, PlanFailure> {
    let space = DiscSpace::new(end);
    let start: Vec<u16> = places.iter().map(|&peg| peg as u16).collect();
    if places.len() > MOST_SEARCHED.max(2 * end.pegs()) {
        return Ok(Plan { bound: space.estimate(&start), ..built });
    }
    let positions = (end.pegs() as u64).saturating_pow(places.len() as u32);
    let known = Some(built.moves.len());
    let result = search(&space, &start, known, positions <= ALWAYS_PROVEN, request)?;
    let plan = result.moves.map_or(built, |moves| phase_names::of_search(places, moves));
    Ok(Plan { bound: result.bound, ..plan })
}

pub struct DiscSpace<'a> {
    goal: &'a Demands,
    /// The pegs on which no one disc is wanted: those that must end empty, and the free ones. Within
    /// each group they are interchangeable.
    groups: [Vec<u16>; 2],
    /// The other pegs.
    targets: Vec<u16>,
}

impl<'a> DiscSpace<'a> {
    pub fn new(goal: &'a Demands) -> Self {
        let is_target =
            |&peg: &u16| (0..goal.discs()).any(|disc| goal.wanted(disc) == Some(peg.into()));
        let (targets, others): (Vec<u16>, Vec<u16>) = (0..goal.pegs() as u16).partition(is_target);
        let (free, emptied) = others.into_iter().partition(|&peg| goal.is_free(peg.into()));
        Self { goal, groups: [emptied, free], targets }
    }

    /// The moves that one disc needs at least, given where the larger ones are.
    fn least_moves(&self, position: &[u16], disc: usize) -> usize {
        let peg = usize::from(position[disc]);
        let wanted = self.goal.wanted(disc);
        let mut least = usize::from(!self.goal.allows(disc, peg));
        for (larger, &other) in position.iter().enumerate().skip(disc + 1) {
            if self.goal.allows(larger, other.into()) {
                continue;
            }
            let its_target = self.goal.wanted(larger);
            let lies_on_it = usize::from(other) == peg;
            if lies_on_it || its_target == Some(peg) {
                // It must get out of the way, and cannot go straight to either end of that disc's trip.
                let returns = wanted == Some(peg) || (wanted.is_some() && wanted == its_target);
                least = least.max(1 + usize::from(returns));
            }
        }
        least
    }
}

impl Space for DiscSpace<'_> {
    type Move = Move;

    fn expand(&self, position: &[u16], visit: &mut dyn FnMut(Move, &[u16]) -> bool) {
        let is_top = |&disc: &usize| !position[..disc].contains(&position[disc]);
        let tops: Vec<usize> = (0..position.len()).filter(is_top).collect();
        let is_empty = |peg: &&u16| !position.contains(peg);
        let one_of_each = self.groups.iter().filter_map(|group| group.iter().find(is_empty));
        let empty: Vec<u16> =
            self.targets.iter().filter(is_empty).chain(one_of_each).copied().collect();
        let mut after = position.to_vec();
        for (rank, &disc) in tops.iter().enumerate() {
            let on_larger = tops[rank + 1..].iter().map(|&larger| position[larger]);
            for target in on_larger.chain(empty.iter().copied()) {
                after[disc] = target;
                if !visit(Move::between(position[disc].into(), target.into()), &after) {
                    return;
                }
            }
            after[disc] = position[disc];
        }
    }

    fn estimate(&self, position: &[u16]) -> usize {
        (0..position.len()).map(|disc| self.least_moves(position, disc)).sum()
    }

    /// Interchangeable pegs are renamed in the order of their smallest discs.
    fn canonical(&self, position: &[u16]) -> Box<[u16]> {
        let mut canonical: Box<[u16]> = position.into();
        let mut unused = self.groups.each_ref().map(|group| group.iter());
        for (disc, &peg) in position.iter().enumerate() {
            if let Some(smaller) = position[..disc].iter().position(|&other| other == peg) {
                canonical[disc] = canonical[smaller];
            } else if !self.targets.contains(&peg) {
                let group = usize::from(self.goal.is_free(peg.into()));
                canonical[disc] = unused[group].next().copied().unwrap_or(peg);
            }
        }
        canonical
    }
}

//! The discs as a space to search. A position gives each disc's peg, from the smallest up.

use super::route::Demands;
use crate::engine::Move;
use crate::planner::search::Space;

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

//! Where each disc may end.

use crate::engine::{Discs, RowGoal};
use crate::planner::Obstacle;

/// For each disc, one peg or any of the free ones.
pub struct Demands {
    /// From the smallest disc up.
    wanted: Vec<Option<usize>>,
    /// For each peg, whether it takes the discs that are wanted nowhere.
    is_free: Vec<bool>,
}

impl Demands {
    /// Each disc on just this peg.
    pub fn exactly(places: &[usize], pegs: usize) -> Self {
        Self { wanted: places.iter().copied().map(Some).collect(), is_free: vec![false; pegs] }
    }

    /// Without a goal, all are to be on the last peg.
    pub fn of_goal(discs: &Discs, goal: Option<&RowGoal>) -> Result<Self, Obstacle> {
        let pegs = discs.pegs();
        let count = discs.places().len();
        let Some(goal) = goal else { return Ok(Self::exactly(&vec![pegs - 1; count], pegs)) };
        let free: Vec<usize> = (0..pegs).filter(|&peg| goal.row(peg).is_none()).collect();
        let only_free = free.first().copied().filter(|_| free.len() == 1);
        let mut wanted = vec![only_free; count];
        for (peg, row) in goal.named() {
            row.iter().for_each(|&disc| wanted[disc as usize] = Some(peg));
        }
        match wanted.iter().position(Option::is_none) {
            Some(disc) if free.is_empty() => Err(Obstacle::HomelessDisc { disc: disc + 1 }),
            _ => Ok(Self { wanted, is_free: (0..pegs).map(|peg| free.contains(&peg)).collect() }),
        }
    }

    pub fn discs(&self) -> usize {
        self.wanted.len()
    }

    pub fn pegs(&self) -> usize {
        self.is_free.len()
    }

    /// The one peg on which a disc may end, unless it has a choice.
    pub fn wanted(&self, disc: usize) -> Option<usize> {
        self.wanted[disc]
    }

    pub fn is_free(&self, peg: usize) -> bool {
        self.is_free[peg]
    }

    pub fn allows(&self, disc: usize, peg: usize) -> bool {
        self.wanted[disc].map_or(self.is_free[peg], |wanted| wanted == peg)
    }

    /// Pegs on which a disc may end. Two of the free ones are enough to differ from any given peg.
    pub fn choices(&self, disc: usize) -> Vec<usize> {
        (0..self.pegs()).filter(|&peg| self.allows(disc, peg)).take(2).collect()
    }

    /// How many discs there are up to the largest that must move. The others are never in the way.
    pub fn in_play(&self, places: &[usize]) -> usize {
        (0..self.discs()).rfind(|&disc| !self.allows(disc, places[disc])).map_or(0, |disc| disc + 1)
    }

    /// Whether the discs in play stand on one peg, and must end on one other.
    pub fn is_tower_from(&self, places: &[usize]) -> bool {
        let goes_along =
            |disc: usize| places[disc] == places[0] && self.wanted[disc] == self.wanted[0];
        self.wanted[0].is_some() && (0..self.in_play(places)).all(goes_along)
    }
}

//! The way between any two positions, as towers to carry.
//!
//! When the largest disc in play moves, all smaller ones stand on one other peg. So they are gathered
//! there, and afterwards dealt out to where they belong. Gathering is dealing out backwards. On three
//! pegs a shortest plan moves that disc once or twice, and deals out in just one way, so comparing
//! the few candidates is exact.

use super::frame_stewart::{FrameStewart, Leg, NEVER};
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

/// A plan in three parts.
pub struct Route {
    /// The legs that clear the way for the largest discs in play.
    pub gathering: Vec<Leg>,
    /// The legs that take the largest discs where they belong.
    pub crossing: Vec<Leg>,
    /// The legs that put the other discs in their places.
    pub dealing: Vec<Leg>,
}

impl Route {
    /// The shortest of its kind, for a goal that does not hold yet.
    pub fn shortest(places: &[usize], goal: &Demands, frame_stewart: &FrameStewart) -> Self {
        let start = Demands::exactly(places, frame_stewart.pegs);
        let before = Distributor::new(&start, frame_stewart);
        let after = Distributor::new(goal, frame_stewart);
        let largest = goal.in_play(places) - 1;
        let from = places[largest];
        let mut crossings = Vec::new();
        for to in goal.choices(largest) {
            let goes_along = |&disc: &usize| places[disc] == from && goal.allows(disc, to);
            for smaller in (0..=largest).rev().take_while(goes_along) {
                let cost =
                    |&peg: &usize| before.lengths[smaller][peg] + after.lengths[smaller][peg];
                let taken = (0..frame_stewart.pegs)
                    .filter(|&peg| peg != from && peg != to)
                    .min_by_key(cost);
                crossings.push(vec![Leg { discs: smaller..largest + 1, from, to, taken }]);
            }
            crossings
                .extend((frame_stewart.pegs == 3).then(|| by_way_of_third_peg(largest, from, to)));
        }
        let candidates =
            crossings.into_iter().map(|crossing| Self::around(crossing, &before, &after));
        candidates
            .min_by_key(|route| route.length(frame_stewart))
            .expect("the goal gives each disc a peg")
    }

    fn around(crossing: Vec<Leg>, before: &Distributor, after: &Distributor) -> Self {
        let smaller = crossing[0].discs.start;
        let deal = |distributor: &Distributor, leg: &Leg| {
            leg.taken.map_or_else(Vec::new, |peg| distributor.legs(smaller, peg))
        };
        let gathering = deal(before, &crossing[0]).into_iter().rev().map(Leg::reversed).collect();
        let dealing = deal(after, &crossing[crossing.len() - 1]);
        Self { gathering, crossing, dealing }
    }

    pub fn length(&self, frame_stewart: &FrameStewart) -> u128 {
        let legs = self.gathering.iter().chain(&self.crossing).chain(&self.dealing);
        legs.map(|leg| frame_stewart.length(leg)).sum()
    }
}

/// The disc moves twice, which pays if the others start near its target and end near its source.
fn by_way_of_third_peg(disc: usize, from: usize, to: usize) -> Vec<Leg> {
    let third = 3 - from - to;
    vec![
        Leg { discs: disc..disc + 1, from, to: third, taken: Some(to) },
        Leg::tower(disc, to, from),
        Leg { discs: disc..disc + 1, from: third, to, taken: Some(from) },
    ]
}

/// Deals a tower of the smallest discs out, so that they meet some demands.
struct Distributor<'a> {
    demands: &'a Demands,
    frame_stewart: &'a FrameStewart,
    /// The moves, by the tower's height and its peg.
    lengths: Vec<Vec<u128>>,
    /// For each height, the three pegs with the fewest. One of them differs from any two given.
    cheapest: Vec<Vec<usize>>,
    /// [`Demands::choices`], for each disc.
    choices: Vec<Vec<usize>>,
}

impl<'a> Distributor<'a> {
    fn new(demands: &'a Demands, frame_stewart: &'a FrameStewart) -> Self {
        let choices = (0..demands.discs()).map(|disc| demands.choices(disc)).collect();
        let mut distributor =
            Self { demands, frame_stewart, lengths: Vec::new(), cheapest: Vec::new(), choices };
        for height in 0..demands.discs() {
            let lengths: Vec<u128> =
                (0..frame_stewart.pegs).map(|peg| distributor.length(height, peg)).collect();
            let mut pegs: Vec<usize> = (0..frame_stewart.pegs).collect();
            pegs.sort_by_key(|&peg| lengths[peg]);
            pegs.truncate(3);
            distributor.lengths.push(lengths);
            distributor.cheapest.push(pegs);
        }
        distributor
    }

    fn length(&self, height: usize, peg: usize) -> u128 {
        match height.checked_sub(1) {
            None => 0,
            Some(largest) if self.demands.allows(largest, peg) => self.lengths[largest][peg],
            Some(largest) => self.best_leg(largest, peg).map_or(NEVER, |(length, _)| length),
        }
    }

    /// How the largest discs of a tower had best leave its peg, and the moves for the whole deal.
    fn best_leg(&self, largest: usize, from: usize) -> Option<(u128, Leg)> {
        let legs = self.choices[largest].iter().flat_map(|&to| {
            let along = (0..=largest).rev().take_while(move |&disc| self.demands.allows(disc, to));
            along.filter_map(move |smaller| {
                let &taken =
                    self.cheapest[smaller].iter().find(|&&peg| peg != from && peg != to)?;
                let across = self.frame_stewart.narrow_tower(largest + 1 - smaller);
                let length =
                    self.frame_stewart.tower(smaller) + across + self.lengths[smaller][taken];
                Some((length, Leg { discs: smaller..largest + 1, from, to, taken: Some(taken) }))
            })
        });
        legs.min_by_key(|(length, _)| *length)
    }

    fn legs(&self, mut height: usize, mut peg: usize) -> Vec<Leg> {
        let mut legs = Vec::new();
        while let Some(largest) = (0..height).rfind(|&disc| !self.demands.allows(disc, peg))
            && let Some((_, leg @ Leg { taken: Some(taken), .. })) = self.best_leg(largest, peg)
        {
            height = leg.discs.start;
            legs.extend([Leg::tower(height, peg, taken), leg]);
            peg = taken;
        }
        legs
    }
}

//! The way between any two positions, as towers to carry.
//!
//! When the largest disc in play moves, all smaller ones stand on one other peg. So they are gathered
//! there, and afterwards dealt out to where they belong. Gathering is dealing out backwards. On three
//! pegs a shortest plan moves that disc once or twice, and deals out in just one way, so comparing
//! the few candidates is exact.

use super::carrying::{Carrier, Leg, NEVER};
use super::demands::Demands;

/// A plan in three parts.
pub struct Itinerary {
    /// These clear the way for the largest discs in play.
    pub gathering: Vec<Leg>,
    /// These take them where they belong.
    pub crossing: Vec<Leg>,
    /// These put the others in their places.
    pub dealing: Vec<Leg>,
}

impl Itinerary {
    /// The shortest of its kind, for a goal that does not hold yet.
    pub fn shortest(places: &[usize], goal: &Demands, carrier: &Carrier) -> Self {
        let start = Demands::exactly(places, carrier.pegs);
        let before = Dealer::new(&start, carrier);
        let after = Dealer::new(goal, carrier);
        let largest = goal.in_play(places) - 1;
        let from = places[largest];
        let mut crossings = Vec::new();
        for to in goal.choices(largest) {
            let goes_along = |&disc: &usize| places[disc] == from && goal.allows(disc, to);
            for smaller in (0..=largest).rev().take_while(goes_along) {
                let cost =
                    |&peg: &usize| before.lengths[smaller][peg] + after.lengths[smaller][peg];
                let taken =
                    (0..carrier.pegs).filter(|&peg| peg != from && peg != to).min_by_key(cost);
                crossings.push(vec![Leg { discs: smaller..largest + 1, from, to, taken }]);
            }
            crossings.extend((carrier.pegs == 3).then(|| by_way_of_third_peg(largest, from, to)));
        }
        let candidates =
            crossings.into_iter().map(|crossing| Self::around(crossing, &before, &after));
        candidates
            .min_by_key(|itinerary| itinerary.length(carrier))
            .expect("the goal gives each disc a peg")
    }

    fn around(crossing: Vec<Leg>, before: &Dealer, after: &Dealer) -> Self {
        let smaller = crossing[0].discs.start;
        let deal = |dealer: &Dealer, leg: &Leg| {
            leg.taken.map_or_else(Vec::new, |peg| dealer.legs(smaller, peg))
        };
        let gathering = deal(before, &crossing[0]).into_iter().rev().map(Leg::reversed).collect();
        let dealing = deal(after, &crossing[crossing.len() - 1]);
        Self { gathering, crossing, dealing }
    }

    pub fn length(&self, carrier: &Carrier) -> u128 {
        let legs = self.gathering.iter().chain(&self.crossing).chain(&self.dealing);
        legs.map(|leg| carrier.length(leg)).sum()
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
struct Dealer<'a> {
    demands: &'a Demands,
    carrier: &'a Carrier,
    /// The moves, by the tower's height and its peg.
    lengths: Vec<Vec<u128>>,
    /// For each height, the three pegs with the fewest. One of them differs from any two given.
    cheapest: Vec<Vec<usize>>,
    /// [`Demands::choices`], for each disc.
    choices: Vec<Vec<usize>>,
}

impl<'a> Dealer<'a> {
    fn new(demands: &'a Demands, carrier: &'a Carrier) -> Self {
        let choices = (0..demands.discs()).map(|disc| demands.choices(disc)).collect();
        let mut dealer =
            Self { demands, carrier, lengths: Vec::new(), cheapest: Vec::new(), choices };
        for height in 0..demands.discs() {
            let lengths: Vec<u128> =
                (0..carrier.pegs).map(|peg| dealer.length(height, peg)).collect();
            let mut pegs: Vec<usize> = (0..carrier.pegs).collect();
            pegs.sort_by_key(|&peg| lengths[peg]);
            pegs.truncate(3);
            dealer.lengths.push(lengths);
            dealer.cheapest.push(pegs);
        }
        dealer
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
                let across = self.carrier.narrow_tower(largest + 1 - smaller);
                let length = self.carrier.tower(smaller) + across + self.lengths[smaller][taken];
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

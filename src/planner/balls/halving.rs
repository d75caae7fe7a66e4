//! The textbook divide and conquer: treat half of the colours as one, make every peg hold only
//! that half or only the other, and do the same within each half.
//!
//! Gathering a peg takes at most 3m moves and merging two at most 4.5m, so 50 colours of 400 balls
//! take under 770,000.

use std::ops::Range;

use super::name_range;
use super::pegs::{self, Colour, Pegs};
use crate::engine::Label;
use crate::planner::messages::{Activity, Halves, MethodText, PhaseGoal, PhaseMethod};
use crate::planner::{Plan, PlanFailure, Request};

/// Full pegs that hold exactly the balls of some colours.
struct Group {
    pegs: Vec<usize>,
    colours: Range<Colour>,
}

impl Group {
    /// The first colour of the high half.
    fn middle(&self) -> Colour {
        self.colours.start.midpoint(self.colours.end)
    }
}

struct Halving {
    pegs: Pegs,
    empty: usize,
}

/// Sorts any position that has a spare peg.
pub fn sort(mut pegs: Pegs, labels: &[Label], request: Request) -> Result<Plan, PlanFailure> {
    let mut plan = Plan { idea: MethodText::Halving.into(), ..Plan::default() };
    let empty = pegs.pack()[0];
    plan.end_phase(pegs.shifts.len(), PhaseGoal::MakeRoom, PhaseMethod::Pack);
    let all = Group {
        pegs: pegs.all().filter(|&peg| pegs.height(peg) > 0).collect(),
        colours: 0..pegs.colours as Colour,
    };
    let rounds = pegs.colours.next_power_of_two().ilog2();
    let mut halving = Halving { pegs, empty };
    let mut groups = vec![all];
    for round in 1..=rounds {
        request.report(Activity::Halving, f64::from(round - 1) / f64::from(rounds))?;
        groups.retain(|group| group.pegs.len() > 1);
        let halves = describe(&groups, labels);
        let (gather, merge) = match round {
            1 => (PhaseMethod::Gather { halves }, PhaseMethod::Merge),
            _ => (PhaseMethod::GatherAgain { halves }, PhaseMethod::MergeAgain),
        };
        groups.iter().for_each(|group| halving.gather_all(group));
        plan.end_phase(halving.pegs.shifts.len(), PhaseGoal::Gather { round }, gather);
        request.poll()?;
        groups = groups.iter().flat_map(|group| halving.merge_all(group)).collect();
        plan.end_phase(halving.pegs.shifts.len(), PhaseGoal::Merge { round }, merge);
    }
    Ok(Plan { moves: pegs::moves(&halving.pegs.shifts), ..plan })
}

fn describe(groups: &[Group], labels: &[Label]) -> Halves {
    let first = &groups[0];
    let low = name_range(labels, first.colours.start..first.middle());
    let high = name_range(labels, first.middle()..first.colours.end);
    match groups.len() - 1 {
        0 => Halves::OfOneGroup { low, high },
        others => Halves::OfSeveral { low, high, others },
    }
}

impl Halving {
    /// How many balls of a peg are low, or high.
    fn count(&self, peg: usize, middle: Colour, low: bool) -> usize {
        self.pegs[peg].iter().filter(|&&ball| (ball < middle) == low).count()
    }

    fn gather_all(&mut self, group: &Group) {
        for (&peg, &helper) in group.pegs.iter().zip(group.pegs.iter().cycle().skip(1)) {
            self.gather(peg, helper, group.middle());
        }
    }

    /// Puts a peg in two runs, and leaves its helper as it was.
    fn gather(&mut self, peg: usize, helper: usize, middle: Colour) {
        if self.pegs[peg].chunk_by(|&below, &above| (below < middle) == (above < middle)).count()
            <= 2
        {
            return;
        }
        let low_is_rare = 2 * self.count(peg, middle, true) <= self.pegs.capacity;
        let rare = self.count(peg, middle, low_is_rare);
        self.pegs.pour(helper, self.empty, rare);
        while self.pegs.height(peg) > 0 {
            let is_rare = (self.pegs.top(peg) < middle) == low_is_rare;
            self.pegs.shift(peg, if is_rare { helper } else { self.empty });
        }
        self.pegs.pour(self.empty, peg, self.pegs.capacity - rare);
        self.pegs.pour(helper, peg, rare);
        self.pegs.pour(self.empty, helper, rare);
    }

    /// Merges the pegs of a group in turn, and returns its two halves.
    fn merge_all(&mut self, group: &Group) -> [Group; 2] {
        let middle = group.middle();
        let mut pure = Vec::new();
        let mut mixed = None;
        for &peg in &group.pegs {
            match mixed.take_if(|_| !self.is_pure(peg, middle)) {
                Some(other) => {
                    let [filled, rest] = self.merge([other, peg], middle);
                    pure.push(filled);
                    if self.is_pure(rest, middle) { pure.push(rest) } else { mixed = Some(rest) }
                }
                None if self.is_pure(peg, middle) => pure.push(peg),
                None => mixed = Some(peg),
            }
        }
        let (low, high) = pure.into_iter().partition(|&peg| self.pegs.top(peg) < middle);
        [
            Group { pegs: low, colours: group.colours.start..middle },
            Group { pegs: high, colours: middle..group.colours.end },
        ]
    }

    /// Whether a peg of two runs has only one.
    fn is_pure(&self, peg: usize, middle: Colour) -> bool {
        (self.pegs[peg][0] < middle) == (self.pegs.top(peg) < middle)
    }

    /// Returns a peg of one kind, and a peg of the rest in two runs.
    fn merge(&mut self, pair: [usize; 2], middle: Colour) -> [usize; 2] {
        let low_is_rare = pair.iter().map(|&peg| self.count(peg, middle, true)).sum::<usize>()
            <= self.pegs.capacity;
        let mut pair = pair.map(|peg| {
            if (self.pegs.top(peg) < middle) == low_is_rare { peg } else { self.turn_over(peg) }
        });
        pair.sort_by_key(|&peg| self.count(peg, middle, low_is_rare));
        let [filled, rest] = pair;
        for peg in pair {
            self.pegs.pour(peg, self.empty, self.count(peg, middle, low_is_rare));
        }
        self.pegs.pour(rest, filled, self.pegs.room(filled));
        self.pegs.pour(self.empty, rest, self.pegs.room(rest));
        pair
    }

    /// Pours a peg onto the empty one, which it returns.
    fn turn_over(&mut self, peg: usize) -> usize {
        self.pegs.pour(peg, self.empty, self.pegs.capacity);
        std::mem::replace(&mut self.empty, peg)
    }
}

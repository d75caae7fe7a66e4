//! The ball game as a space to search, under any rule and for either kind of goal.

use std::collections::BTreeMap;

use smallvec::SmallVec;

use super::bound;
use super::pegs::{Colour, Pegs, Shift, matching_bottom};
use crate::engine::{Balls, Piece, RowGoal, Rule, poured};
use crate::planner::search::Space;
use crate::planner::water;

/// Ends each peg of a position.
const END: u16 = u16::MAX;

pub struct BallSpace<'a> {
    colours: usize,
    /// What each peg holds.
    limits: Vec<usize>,
    /// For each colour, how many pegs it is on once it is sorted.
    fewest: Vec<usize>,
    rule: Rule,
    /// Without one, the balls are to be sorted.
    goal: Option<&'a RowGoal>,
    /// For each peg, how many bottom balls are left out of a position, as no move reaches them.
    floors: Vec<usize>,
    /// The pegs that could change places and make no difference, in a group for each size.
    anonymous: Vec<Vec<usize>>,
}

fn rows(position: &[u16]) -> impl Iterator<Item = &[Colour]> {
    position[..position.len() - 1].split(|&cell| cell == END)
}

/// What the named pegs lack of one colour, and have too much of.
#[derive(Clone, Copy, Default)]
struct Imbalance {
    off: usize,
    on: usize,
    /// Both together, on the current peg and on the peg with the most.
    here: usize,
    most: usize,
}

impl<'a> BallSpace<'a> {
    /// The space of plans that take at most `depth` balls off any peg.
    pub fn new(start: &Pegs, rule: Rule, goal: Option<&'a RowGoal>, depth: usize) -> Self {
        let floor = |peg: usize| {
            let floor = start.height(peg).saturating_sub(depth);
            let wanted = goal.and_then(|goal| goal.row(peg));
            wanted.map_or(floor, |wanted| floor.min(matching_bottom(&start[peg], wanted)))
        };
        let floors = start.all().map(floor).collect();
        let (limits, fewest) = (vec![start.capacity; start.count()], vec![1; start.colours]);
        Self { colours: start.colours, limits, fewest, rule, goal, floors, anonymous: Vec::new() }
            .grouped()
    }

    /// The space of all plans for a phone level, whose pegs may differ.
    pub fn of_level(balls: &Balls, goal: Option<&'a RowGoal>) -> Self {
        Self {
            limits: (0..balls.rows().len()).map(|peg| balls.limit(peg)).collect(),
            fewest: (0..balls.colours().len()).map(|colour| balls.fewest_pegs(colour)).collect(),
            ..Self::new(&Pegs::new(balls), balls.rule(), goal, usize::MAX)
        }
        .grouped()
    }

    fn grouped(self) -> Self {
        let mut by_size: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        for peg in (0..self.limits.len()).filter(|&peg| self.is_anonymous(peg)) {
            by_size.entry(self.limits[peg]).or_default().push(peg);
        }
        Self { anonymous: by_size.into_values().collect(), ..self }
    }

    pub fn position(&self, pegs: &Pegs) -> Vec<u16> {
        let rows = pegs.rows().zip(&self.floors);
        rows.flat_map(|(row, &floor)| row[floor..].iter().copied().chain([END])).collect()
    }

    /// What the goal wants above a peg's floor, unless it leaves the peg free.
    fn wanted(&self, peg: usize) -> Option<&[Piece]> {
        Some(&self.goal?.row(peg)?[self.floors[peg]..])
    }

    /// Whether the peg could change places with any other such of its size, and make no difference.
    fn is_anonymous(&self, peg: usize) -> bool {
        self.floors[peg] == 0 && self.wanted(peg).is_none()
    }

    /// How many balls a legal move takes from `row`.
    fn carried(&self, row: &[Colour], room: usize) -> usize {
        if self.rule == Rule::Pouring { poured(row, room) } else { 1 }
    }

    /// The first ball of each stretch that one move can carry.
    fn loads<Ball: Copy + PartialEq>(&self, balls: &[Ball]) -> impl Iterator<Item = Ball> + Clone {
        let pours = self.rule == Rule::Pouring;
        let starts_load =
            move |&level: &usize| !pours || level == 0 || balls[level - 1] != balls[level];
        (0..balls.len()).filter(starts_load).map(|level| balls[level])
    }

    /// A move takes one load off and puts one on. So a colour needs as many moves as it has loads
    /// to take off the named pegs, or to put on them, or to take off and put on any one of them.
    fn estimate_rows(&self, position: &[u16]) -> usize {
        let mut colours = vec![Imbalance::default(); self.colours];
        let named =
            rows(position).enumerate().filter_map(|(peg, row)| Some((row, self.wanted(peg)?)));
        for (row, wanted) in named {
            let kept = matching_bottom(row, wanted);
            let off = self.loads(&row[kept..]).map(usize::from);
            let on = self.loads(&wanted[kept..]).map(|ball| ball as usize);
            off.clone().for_each(|colour| colours[colour].off += 1);
            on.clone().for_each(|colour| colours[colour].on += 1);
            let changes = off.chain(on);
            changes.clone().for_each(|colour| colours[colour].here += 1);
            for colour in changes {
                let Imbalance { here, most, .. } = &mut colours[colour];
                *most = std::mem::take(here).max(*most);
            }
        }
        let digging = if self.rule == Rule::Free { self.digging(position, &colours) } else { 0 };
        digging
            + colours.iter().map(|colour| colour.off.max(colour.on).max(colour.most)).sum::<usize>()
    }

    /// A colour with more balls to put on than to take off must come from a free peg. The balls over
    /// the first of them move too, and are not yet counted if no row lacks their colour.
    fn digging(&self, position: &[u16], colours: &[Imbalance]) -> usize {
        let mut blockers = vec![usize::MAX; self.colours];
        let free = rows(position).enumerate().filter(|&(peg, _)| self.wanted(peg).is_none());
        for (_, row) in free {
            let mut above = 0;
            for colour in row.iter().rev().map(|&ball| usize::from(ball)) {
                blockers[colour] = blockers[colour].min(above);
                above += usize::from(colours[colour].on == 0);
            }
        }
        let scarce = blockers.into_iter().zip(colours).filter(|(_, colour)| colour.on > colour.off);
        // If a colour lies only below the floors, no plan goes on from here, and any bound is true.
        scarce.map(|(blockers, _)| blockers.min(position.len())).max().unwrap_or(0)
    }
}

impl Space for BallSpace<'_> {
    type Move = Shift;

    fn expand(&self, position: &[u16], visit: &mut dyn FnMut(Shift, &[u16]) -> bool) {
        let ends = (0..position.len()).filter(|&index| position[index] == END);
        let pegs: Vec<(&[Colour], usize)> = rows(position).zip(ends).collect();
        // Of empty pegs that are alike, only the first is tried.
        let first_empty =
            |alike: &Vec<usize>| alike.iter().copied().find(|&peg| pegs[peg].0.is_empty());
        let tried: SmallVec<[usize; 4]> = self.anonymous.iter().filter_map(first_empty).collect();
        let mut after = position.to_vec();
        for (target, &(onto, target_end)) in pegs.iter().enumerate() {
            let room = self.limits[target] - self.floors[target] - onto.len();
            if room == 0
                || (onto.is_empty() && self.is_anonymous(target) && !tried.contains(&target))
            {
                continue;
            }
            for (source, &(row, source_end)) in pegs
                .iter()
                .enumerate()
                .filter(|&(source, (row, _))| source != target && !row.is_empty())
            {
                if self.rule != Rule::Free && !onto.is_empty() && onto.last() != row.last() {
                    continue;
                }
                let balls = self.carried(row, room);
                after.copy_from_slice(position);
                if source < target {
                    after[source_end - balls..target_end].rotate_left(balls);
                } else {
                    after[target_end..source_end].rotate_right(balls);
                }
                if !visit(Shift::new(source, target), &after) {
                    return;
                }
            }
        }
    }

    fn estimate(&self, position: &[u16]) -> usize {
        match self.goal {
            Some(_) => self.estimate_rows(position),
            None if self.rule == Rule::Pouring => water::bound(rows(position), &self.fewest),
            None if self.fewest.iter().any(|&pegs| pegs > 1) => {
                bound::on_several_pegs(rows(position), &self.fewest)
            }
            None => bound::simple(rows(position), self.colours),
        }
    }

    /// The anonymous pegs are put in order among those of their size.
    fn canonical(&self, position: &[u16]) -> Box<[u16]> {
        let mut all: Vec<&[Colour]> = rows(position).collect();
        let mut alike = Vec::with_capacity(all.len());
        for pegs in &self.anonymous {
            alike.extend(pegs.iter().map(|&peg| all[peg]));
            alike.sort_unstable_by(|one, other| other.cmp(one));
            pegs.iter().zip(alike.drain(..)).for_each(|(&peg, row)| all[peg] = row);
        }
        let mut canonical = Vec::with_capacity(position.len());
        for row in all {
            canonical.extend_from_slice(row);
            canonical.push(END);
        }
        canonical.into()
    }
}

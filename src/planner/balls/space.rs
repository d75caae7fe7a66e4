//! The ball game as a space to search, under any rule and for either kind of goal.

use super::bound;
use super::pegs::{Colour, Pegs, Shift};
use crate::engine::{RowGoal, Rule, poured};
use crate::planner::search::Space;
use crate::planner::water;

/// Ends each peg of a position.
const END: u16 = u16::MAX;

pub struct BallSpace<'a> {
    pub colours: usize,
    pub capacity: usize,
    pub rule: Rule,
    /// Without one, the balls are to be sorted.
    pub goal: Option<&'a RowGoal>,
}

/// The position of some pegs, with `extra` empty ones.
pub fn position(pegs: &Pegs, extra: usize) -> Vec<u16> {
    pegs.rows()
        .flat_map(|row| row.iter().copied().chain([END]))
        .chain(std::iter::repeat_n(END, extra))
        .collect()
}

fn rows(position: &[u16]) -> impl Iterator<Item = &[Colour]> {
    position[..position.len() - 1].split(|&cell| cell == END)
}

impl BallSpace<'_> {
    fn is_free(&self, peg: usize) -> bool {
        self.goal.is_none_or(|goal| goal.row(peg).is_none())
    }

    /// How many balls a legal move takes from `row`.
    fn carried(&self, row: &[Colour], onto: &[Colour]) -> usize {
        if self.rule == Rule::Pouring { poured(row, self.capacity - onto.len()) } else { 1 }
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
    fn estimate_rows(&self, position: &[u16], goal: &RowGoal) -> usize {
        let mut needs = vec![[0_usize; 4]; self.colours];
        for (row, wanted) in
            rows(position).enumerate().filter_map(|(peg, row)| Some((row, goal.row(peg)?)))
        {
            let kept = row
                .iter()
                .zip(wanted)
                .take_while(|&(&ball, &wanted)| u32::from(ball) == wanted)
                .count();
            let off = self.loads(&row[kept..]).map(|ball| (usize::from(ball), 0));
            let changes = off.chain(self.loads(&wanted[kept..]).map(|ball| (ball as usize, 1)));
            for (colour, direction) in changes.clone() {
                needs[colour][direction] += 1;
                needs[colour][2] += 1;
            }
            for (colour, _) in changes {
                let [_, _, here, most] = &mut needs[colour];
                *most = std::mem::take(here).max(*most);
            }
        }
        needs.iter().map(|&[off, on, _, most]| off.max(on).max(most)).sum()
    }
}

impl Space for BallSpace<'_> {
    type Move = Shift;

    fn expand(&self, position: &[u16], visit: &mut dyn FnMut(Shift, &[u16]) -> bool) {
        let ends = (0..position.len()).filter(|&index| position[index] == END);
        let pegs: Vec<(&[Colour], usize)> = rows(position).zip(ends).collect();
        let first_empty = (0..pegs.len()).find(|&peg| pegs[peg].0.is_empty() && self.is_free(peg));
        let mut after = position.to_vec();
        for (target, &(onto, target_end)) in pegs.iter().enumerate() {
            if onto.len() == self.capacity
                || (onto.is_empty() && self.is_free(target) && Some(target) != first_empty)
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
                let balls = self.carried(row, onto);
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
            Some(goal) => self.estimate_rows(position, goal),
            None if self.rule == Rule::Pouring => water::bound(rows(position), self.colours),
            None => bound::simple(rows(position), self.colours),
        }
    }

    /// The pegs that the goal leaves free are interchangeable, so they are put in order.
    fn canonical(&self, position: &[u16]) -> Box<[u16]> {
        let mut free: Vec<&[Colour]> = rows(position)
            .enumerate()
            .filter(|&(peg, _)| self.is_free(peg))
            .map(|(_, row)| row)
            .collect();
        free.sort_unstable();
        let mut canonical = Vec::with_capacity(position.len());
        for (peg, row) in rows(position).enumerate() {
            canonical.extend_from_slice(if self.is_free(peg) {
                free.pop().unwrap_or(row)
            } else {
                row
            });
            canonical.push(END);
        }
        canonical.into()
    }
}

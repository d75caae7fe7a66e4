//! The blocks world as a space to search. A position gives each block's support: the block that it
//! rests on, or itself when it is at home.

use crate::engine::{Blocks, Form, Move, MoveForms, Piece, Place, Row, RowGoal, Verb};
use crate::planner::search::Space;

/// Each block's support.
pub fn supports(rows: &[Row]) -> Vec<Piece> {
    let mut supports: Vec<Piece> = (0..rows.len() as Piece).collect();
    rows.iter()
        .flat_map(|row| row.windows(2))
        .for_each(|pair| supports[pair[1] as usize] = pair[0]);
    supports
}

pub fn position(blocks: &Blocks) -> Vec<u16> {
    supports(blocks.rows()).into_iter().map(|support| support as u16).collect()
}

/// What the goal asks of a block.
#[derive(Clone, Copy, Default)]
struct Requirement {
    support: Option<u16>,
    /// Its position must be empty.
    is_away: bool,
    /// Nothing may rest on it.
    is_top: bool,
}

pub struct BlockSpace {
    wishes: Vec<Requirement>,
    allowed: MoveForms,
}

impl BlockSpace {
    pub fn new(size: usize, goal: &RowGoal, allowed: MoveForms) -> Self {
        let mut wishes = vec![Requirement::default(); size];
        for (position, row) in goal.named() {
            wishes[position].is_away = row.is_empty();
            for (level, &block) in row.iter().enumerate() {
                let requirement = &mut wishes[block as usize];
                requirement.support = Some(row[level.saturating_sub(1)] as u16);
                requirement.is_top = level + 1 == row.len();
            }
        }
        Self { wishes, allowed }
    }
}

impl Space for BlockSpace {
    type Move = Move;

    fn expand(&self, position: &[u16], visit: &mut dyn FnMut(Move, &[u16]) -> bool) {
        let size = position.len();
        let mut covers = vec![None; size];
        (0..size)
            .filter(|&block| usize::from(position[block]) != block)
            .for_each(|block| covers[usize::from(position[block])] = Some(block));
        let above = |block: usize| std::iter::successors(covers[block], |&cover| covers[cover]);
        let tops: Vec<usize> =
            (0..size).map(|block| above(block).last().unwrap_or(block)).collect();
        let mut after = position.to_vec();
        for (source, target) in (0..size * size)
            .map(|pair| (pair / size, pair % size))
            .filter(|&(source, target)| tops[source] != tops[target])
        {
            // Forms that differ only in what they do to blocks that are not there are tried once.
            let mut tried = [[false; 2]; 2];
            for form in self.allowed.iter() {
                let Form::Block(verb, place) = form else { continue };
                let clears = [
                    verb == Verb::Move && tops[source] != source,
                    place == Place::Onto && tops[target] != target,
                ];
                if std::mem::replace(
                    &mut tried[usize::from(clears[0])][usize::from(clears[1])],
                    true,
                ) {
                    continue;
                }
                after.copy_from_slice(position);
                let cleared =
                    [source, target].into_iter().zip(clears).filter(|&(_, clears)| clears);
                cleared
                    .flat_map(|(block, _)| above(block))
                    .for_each(|block| after[block] = block as u16);
                after[source] = if place == Place::Onto { target } else { tops[target] } as u16;
                if !visit(Move { form, source: source as Piece, target: target as Piece }, &after) {
                    return;
                }
            }
        }
    }

    /// A block that needs another support must itself be picked up. Any other fault takes a move.
    fn estimate(&self, position: &[u16]) -> usize {
        let mut lifts = 0;
        let mut has_fault = false;
        for (block, (&support, requirement)) in (0..).zip(position.iter().zip(&self.wishes)) {
            match requirement.support {
                Some(wanted) if wanted == block => has_fault |= support != block,
                Some(wanted) => lifts += usize::from(support != wanted),
                None => lifts += usize::from(requirement.is_away && support == block),
            }
            has_fault |= support != block && self.wishes[usize::from(support)].is_top;
        }
        lifts.max(has_fault.into())
    }
}

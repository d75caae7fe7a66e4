//! What a move does to the rows, for those who draw it and know no rule.

use rustc_hash::FxHashSet;

use super::Blocks;
use super::rules::Lift;

/// The top pieces of one row go to the top of another, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Carry {
    /// The index of the row that they leave.
    pub from: usize,
    /// The index of the row that they reach.
    pub to: usize,
    /// What they are.
    pub cargo: Cargo,
}

/// What is carried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cargo {
    /// A block that is in the way, and goes home before the move proper.
    Obstacle,
    /// So many pieces, which the move is about.
    Pieces(usize),
}

/// The carries of the command that has left `blocks` as they are, and whose traces end `lifts`.
pub(super) fn of_last_command(blocks: &Blocks, lifts: &[Lift]) -> Vec<Carry> {
    let Some((carried, earlier)) = lifts.split_last() else { return Vec::new() };
    let carry = |lift: &Lift, cargo| Carry {
        from: lift.origin as usize,
        to: blocks.position(lift.block),
        cargo,
    };
    // The block of the command before is at home only if this one has sent it there.
    let mut sent = FxHashSet::default();
    let was_sent = |lift: &&Lift| {
        blocks.position(lift.block) == lift.block as usize && sent.insert(lift.block)
    };
    let obstacles = earlier.iter().rev().take_while(was_sent);
    let mut carries: Vec<_> = obstacles.map(|lift| carry(lift, Cargo::Obstacle)).collect();
    carries.reverse();
    let (_, above) = blocks.around(carried.block);
    carries.push(carry(carried, Cargo::Pieces(1 + above.len())));
    carries
}

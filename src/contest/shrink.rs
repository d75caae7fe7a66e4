//! Smaller versions of an input, the boldest first.

use super::Input;
use crate::engine::deal::BallSize;
use crate::engine::{Balls, Blocks, Move, Piece, Rule};
use crate::formats::uva::UvaCase;

/// The least colours, and balls on a peg, that the contest allows.
const LEAST: usize = 2;
/// Up to this many commands, blocks are also merged, which can make more commands needless.
const FEW_COMMANDS: usize = 12;

/// Valid inputs that are smaller than `input`.
pub fn candidates(input: &Input) -> Box<dyn Iterator<Item = Input> + '_> {
    match input {
        Input::Blocks(case) => {
            Box::new(fewer_commands(case).chain(fewer_blocks(case)).map(Input::Blocks))
        }
        Input::Balls(balls) => Box::new(fewer_balls(balls).map(Input::Balls)),
    }
}

/// `total`, half of it, a quarter, and so on down to 1.
fn halvings(total: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(total), |size| Some(size / 2)).take_while(|&size| size > 0)
}

/// The case with only its first `length` commands.
pub fn prefix(case: &UvaCase, length: usize) -> UvaCase {
    UvaCase { start: case.start.clone(), commands: case.commands[..length].to_vec() }
}

fn fewer_commands(case: &UvaCase) -> impl Iterator<Item = UvaCase> {
    let total = case.commands.len();
    let cuts = halvings(total).flat_map(move |length| {
        (0..total).step_by(length).rev().map(move |start| start..total.min(start + length))
    });
    cuts.map(|cut| UvaCase {
        start: case.start.clone(),
        commands: [&case.commands[..cut.start], &case.commands[cut.end..]].concat(),
    })
}

/// Drops a block with its commands, or lets another block stand in for it.
fn fewer_blocks(case: &UvaCase) -> impl Iterator<Item = UvaCase> {
    let size = case.start.size() as Piece;
    let stand_ins = if case.commands.len() <= FEW_COMMANDS { size } else { 0 };
    let dropped = (0..size).rev().map(|block| (block, None));
    let merged = (0..stand_ins).flat_map(|block| (0..block).map(move |other| (block, Some(other))));
    dropped.chain(merged).filter_map(move |(gone, stand_in)| {
        let renamed = |block: Piece| {
            if block == gone { stand_in } else { Some(block - Piece::from(block > gone)) }
        };
        let commands = case.commands.iter().filter_map(|&old| {
            Some(Move { source: renamed(old.source)?, target: renamed(old.target)?, ..old })
        });
        Some(UvaCase {
            start: Blocks::at_home(i64::from(size) - 1).ok()?,
            commands: commands.collect(),
        })
    })
}

/// Drops some colours, or as many balls of each colour.
fn fewer_balls(balls: &Balls) -> impl Iterator<Item = Balls> {
    let colours = balls.colours().len();
    let height = balls.capacity();
    let stretches = |total: usize| {
        halvings(total.saturating_sub(LEAST)).flat_map(move |length| {
            // A stretch at either end and one in the middle: trying them all would eat the time.
            let mut starts = vec![total - length, 0, (total - length) / 2];
            starts.dedup();
            starts.into_iter().map(move |start| start..start + length)
        })
    };
    let cuts =
        stretches(colours).map(|cut| (cut, 0..0)).chain(stretches(height).map(|cut| (0..0, cut)));
    cuts.filter_map(move |(gone, ranks)| {
        let mut seen = vec![0; colours];
        let kept = balls.rows().iter().flatten().map(|&ball| ball as usize).filter(|&colour| {
            seen[colour] += 1;
            !gone.contains(&colour) && !ranks.contains(&(seen[colour] - 1))
        });
        let kept: Vec<Piece> = kept
            .map(|colour| (if colour < gone.start { colour } else { colour - gone.len() }) as Piece)
            .collect();
        let size =
            BallSize::new((colours - gone.len()) as i64, (height - ranks.len()) as i64, 1).ok()?;
        Some(size.arranged(Rule::Free, |slots| slots.copy_from_slice(&kept)))
    })
}

//! Finds where moves lead back to a position that they have passed.

use rustc_hash::{FxHashMap, FxHashSet};

use super::hashing::{chain, mix};
use crate::engine::{Carried, Carry, Game, Move, Piece, Rewrite, Row};
use crate::supervision::{Interrupt, Interrupted};

/// The most positions that are remembered in a history.
const MOST_REMEMBERED: usize = 1 << 16;
/// So many moves for each piece are more than most plans have.
const LONG_PER_PIECE: usize = 5;

/// The length of the history when it last closed a circle. Each circle starts the search afresh.
///
/// A long stretch counts as a circle too, or hints could stray for ever without closing one. Each
/// such stretch doubles what is long, so at last a whole plan fits in one.
pub fn last_closed(game: &Game, interrupt: &Interrupt) -> Result<Option<usize>, Interrupted> {
    let mut long = LONG_PER_PIECE * game.board().pieces().max(1);
    let mut seen = FxHashSet::default();
    let mut closed = None;
    for (length, position) in positions(game.opening(0), game.history()).enumerate() {
        interrupt.check()?;
        let is_long = length - closed.unwrap_or(0) >= long;
        if is_long || seen.contains(&position) {
            closed = Some(length);
            long *= if is_long { 2 } else { 1 };
        }
        if closed == Some(length) || seen.len() == MOST_REMEMBERED {
            seen = FxHashSet::default();
        }
        seen.insert(position);
    }
    Ok(closed)
}

/// The moves of a plan for `game`, without those that go round a circle.
pub fn cut_from(
    plan: &[Move],
    game: &Game,
    interrupt: &Interrupt,
) -> Result<Vec<Move>, Interrupted> {
    let positions =
        positions(game.continued(), plan).map(|position| interrupt.check().map(|()| position));
    let positions: Vec<u64> = positions.collect::<Result<_, _>>()?;
    let last_visit: FxHashMap<u64, usize> = positions.iter().copied().zip(0..).collect();
    let mut kept = Vec::new();
    let mut played = last_visit[&positions[0]];
    while let Some(&next) = plan.get(played) {
        kept.push(next);
        played = last_visit[&positions[played + 1]];
    }
    Ok(kept)
}

/// A hash of the game's position, and of that after each move. It changes only by what moves.
fn positions(mut game: Game, moves: &[Move]) -> impl Iterator<Item = u64> {
    let mut rows = game.board().rows().to_vec();
    let mut hash = 0;
    let later = moves.iter().map(move |&next| {
        game.replay(&[next]);
        for carry in game.last_carries() {
            hash ^= follow(carry, &mut rows);
        }
        for Rewrite { row, kept, removed, added } in game.last_rewrites() {
            hash ^= hash_of(&removed, row, kept) ^ hash_of(&added, row, kept);
        }
        hash
    });
    std::iter::once(0).chain(later)
}

/// Makes a carry, and returns the change to the hash.
fn follow(Carry { from, to, carried }: Carry, rows: &mut [Row]) -> u64 {
    let count = match carried {
        Carried::Obstacle => 1,
        Carried::Pieces(count) => count,
    };
    let floor = rows[from].len() - count;
    let pieces = rows[from].split_off(floor);
    let change = hash_of(&pieces, from, floor) ^ hash_of(&pieces, to, rows[to].len());
    rows[to].extend(pieces);
    change
}

/// The hash of some pieces, when they lie in a row from a level up.
fn hash_of(pieces: &[Piece], row: usize, level: usize) -> u64 {
    let place = |level: usize| (row as u64) << 32 | level as u64;
    let keys = pieces
        .iter()
        .zip(level..)
        .map(|(&piece, level)| chain(mix(place(level)), u64::from(piece) + 1));
    keys.fold(0, |hash, key| hash ^ key)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Board, Form, Rule, deal};

    fn balls() -> Game {
        let size = deal::BallSize::new(3, 4, 2).unwrap();
        Game::new(Board::Balls(deal::balls(size, Rule::Free, 1)))
    }

    fn between(pairs: &[(usize, usize)]) -> Vec<Move> {
        pairs.iter().map(|&(from, to)| Move::between(from, to)).collect()
    }

    fn closed_by(mut game: Game, moves: &[Move]) -> Option<usize> {
        game.replay(moves);
        assert_eq!(game.history(), moves);
        last_closed(&game, &Interrupt::default()).unwrap()
    }

    #[test]
    fn the_last_circle_of_any_length_is_found() {
        assert_eq!(closed_by(balls(), &between(&[(0, 3), (3, 4), (1, 3)])), None);
        assert_eq!(closed_by(balls(), &between(&[(0, 3), (3, 4), (4, 0), (1, 3)])), Some(3));
        assert_eq!(
            closed_by(balls(), &between(&[(0, 3), (3, 0), (1, 3), (2, 4), (4, 2)])),
            Some(5)
        );
    }

    #[test]
    fn blocks_that_are_sent_home_can_close_a_circle() {
        let game = Game::new(Board::Blocks(crate::engine::Blocks::at_home(4).unwrap()));
        let onto = |source, target| game.board().read_move(Form::ONTO, source, target).unwrap();
        assert_eq!(closed_by(game.clone(), &[onto(1, 0), onto(2, 0), onto(3, 0)]), None);
        assert_eq!(closed_by(game.clone(), &[onto(1, 0), onto(2, 0), onto(1, 0)]), Some(3));
    }

    #[test]
    fn a_long_stretch_counts_as_a_circle_and_the_next_must_be_twice_as_long() {
        let tower = Game::new(Board::Discs(crate::engine::Discs::tower(7, 2).unwrap()));
        let supervisor = &Default::default();
        let task = super::super::Task::of(&tower, crate::engine::MoveForms::ALL);
        let method = crate::vocabulary::Method::Best;
        let plan = super::super::plan(task, method, Default::default(), supervisor).unwrap();
        let closed = [34, 35, 104, 105].map(|moves| closed_by(tower.clone(), &plan.moves[..moves]));
        assert_eq!(closed, [None, Some(35), Some(35), Some(105)]);
    }

    #[test]
    fn circles_are_cut_from_a_plan() {
        let plan = between(&[(0, 3), (3, 0), (1, 3), (2, 4), (0, 2), (2, 0), (4, 2), (0, 4)]);
        let cut = cut_from(&plan, &balls(), &Interrupt::default()).unwrap();
        assert_eq!(cut, between(&[(1, 3), (0, 4)]));
    }
}

//! Shortest plans by brute force, and what holds of every puzzle.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;

use crate::support::{Sandbox, output};

/// The fewest moves from `start` to a position that is a goal, by breadth-first search.
pub fn distance<Position: Clone + Eq + Hash>(
    start: Position,
    neighbours: impl Fn(&Position) -> Vec<Position>,
    is_goal: impl Fn(&Position) -> bool,
) -> Option<usize> {
    let mut distances = HashMap::from([(start.clone(), 0)]);
    let mut queue = VecDeque::from([start]);
    while let Some(position) = queue.pop_front() {
        let moves = distances[&position];
        if is_goal(&position) {
            return Some(moves);
        }
        for next in neighbours(&position) {
            distances.entry(next.clone()).or_insert_with(|| {
                queue.push_back(next);
                moves + 1
            });
        }
    }
    None
}

/// The length that the planner proves shortest for a game, unless it proves that there is no plan.
pub fn planned(game: &str) -> Option<usize> {
    let script = format!("{game}\nif solvable() {{ solve using shortest; print moves() }}");
    output(&script).lines().last().map(|moves| moves.parse().unwrap())
}

/// The rows, as a script that is written for them prints them.
pub fn rows_of(game: &str) -> Vec<Vec<u8>> {
    serde_json::from_str(&output(&format!("{game}\nprint rows()"))).unwrap()
}

/// Undoing, hints and saving all work on a game that can be solved.
#[track_caller]
pub fn behaves_like_any_game(game: &str) {
    output(&format!(
        "{game}; let start = rows(); solve; let end = rows(); let all = moves()
        reset; expect rows() == start; step all; expect rows() == end and solved()"
    ));
    let mut followed = game.to_owned();
    for _ in 0..output(&format!("{game}; print shortest()")).trim().parse().unwrap() {
        followed += &format!("\n{}", output(&format!("{followed}\nhint")));
    }
    output(&format!("{followed}\nexpect solved()"));
    let state = "print rows(), history(), solved(); reset; show";
    let sandbox = Sandbox::new();
    let before = sandbox.script(format!("{followed}\nsave \"game.piles\"; {state}")).exits(0).out;
    assert_eq!(sandbox.script(format!("load \"game.piles\"; {state}")).exits(0).out, before);
}

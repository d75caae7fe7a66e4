//! A row goal for balls is reached, in moves that follow what it asks and not the board's size.

use proptest::prelude::*;

use crate::model::{self, Rows};
use crate::plans::{length_and_bound, mostly, partial_goal};
use crate::properties::{ball_boards, seeded};
use crate::support::output;

fn length(board: &str, goal: &str, effort: usize) -> usize {
    length_and_bound(&format!("balls {board}; {goal}; solve effort {effort}; expect solved()")).0
}

#[test]
fn a_few_balls_are_dug_out() {
    assert_eq!(length("50 by 400 seed 1", "goal { 51: 1 }", 0), 8);
    assert_eq!(length("8 by 20 seed 2", "goal { 9: 1 2 3 }", 3), 10);
    assert!(length("999 by 1000 seed 1", "goal { 1000: 1 2 3 }", 0) <= 30);
}

#[test]
fn a_peg_is_emptied_in_one_move_a_ball() {
    assert_eq!(length_and_bound("balls 50 by 400 seed 1; goal { 1: }; solve"), (400, 400));
}

#[test]
fn a_board_near_its_goal_keeps_what_matches() {
    let near = |board: &str, moves: &str| {
        length(board, &format!("{moves}; let end = rows(); reset; goal from end"), 0)
    };
    assert_eq!(near("999 by 1000 seed 1", "move 7 to 1000"), 1);
    assert!(
        near("50 by 400 seed 1", "for peg in 1 to 20 { move peg to 51; move peg + 9 to peg }")
            <= 60
    );
    let reverse = "let end = rows(); end[0] = reversed(end[0]); goal from end";
    assert!(length("50 by 400 seed 1", reverse, 0) <= 4_000);
    // The two pegs are dug to the bottom, and no other ball has to stay away.
    let swap = "let end = rows(); end[0][0], end[1][0] = end[1][0], end[0][0]; goal from end";
    assert!(length("50 by 400 seed 1", swap, 0) <= 5_000);
}

#[test]
fn one_colour_is_sifted_out_in_about_one_move_a_ball() {
    assert!(length("50 by 400 seed 1", "goal from [[7] * 400]", 0) <= 23_000);
}

#[test]
fn a_goal_of_every_ball_costs_no_more_than_sorting() {
    let sorted = "let end = []; for colour in 1 to 20 { end += [[colour] * 100] }; goal from end";
    assert!(length("20 by 100 seed 1", sorted, 0) <= 2_000 * 6);
}

/// Every way to name one peg, on boards where it is nearly finished.
#[test]
fn a_row_that_is_nearly_right_is_finished() {
    for start in
        ["[[1, 1, 2], [2, 1, 2], []]", "[[1, 1], [2, 1, 2], [2]]", "[[2, 1, 1], [1], [2, 2]]"]
    {
        for (peg, row) in (0..24).map(|code| (1 + code % 3, code / 3)) {
            let row = [1, 2, 4].map(|bit| if row & bit == 0 { "1" } else { "2" }).join(" ");
            output(&format!("balls from {start}; goal {{ {peg}: {row} }}; solve; expect solved()"));
        }
    }
}

/// The fewest moves, if there are at most three.
fn distance_within_three(start: &Rows, capacity: usize, end: &Rows) -> Option<usize> {
    let pegs = start.len();
    let mut boards = vec![start.clone()];
    (0..=3).find(|_| {
        let is_reached = boards.contains(end);
        let moves = |rows| {
            (0..pegs * pegs).filter_map(move |pair| {
                model::shifted(rows, capacity, false, pair / pegs, pair % pegs)
            })
        };
        boards = boards.iter().flat_map(moves).collect();
        is_reached
    })
}

proptest! {
    #![proptest_config(seeded(40))]

    /// The search sees only the tops of these pegs, and must still prove no more than is true.
    #[test]
    fn tall_pegs_near_their_goal_get_the_optimum((start, capacity) in ball_boards(2, 40, 1), walk: [(u8, u8); 3]) {
        let end = walk.iter().fold(start.clone(), |rows, &(from, to)| {
            let [from, to] = [from, to].map(|peg| usize::from(peg) % rows.len());
            model::shifted(&rows, capacity, false, from, to).unwrap_or(rows)
        });
        let optimum = distance_within_three(&start, capacity, &end).unwrap();
        let script = format!("balls from {start:?}; goal from {end:?}; solve");
        prop_assert_eq!(length_and_bound(&script), (optimum, optimum));
    }
}

proptest! {
    // Each case may also wait for the search to give up.
    #![proptest_config(seeded(24))]

    #[test]
    fn every_row_goal_is_reached((end, capacity) in ball_boards(7, 70, 3), named in mostly(10), seed in 0..9999) {
        let colours = end.iter().map(Vec::len).sum::<usize>() / capacity;
        let start = format!("balls {colours} by {capacity} spare {} seed {seed}", end.len() - colours);
        let printed = output(&format!("{start}; {}; solve effort 0; print solved()", partial_goal(&end, 1, &named)));
        prop_assert!(printed.ends_with("true\n"));
    }
}

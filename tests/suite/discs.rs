//! The Tower of Hanoi.

use proptest::collection::vec;
use proptest::prelude::*;

use crate::oracle::{behaves_like_any_game, distance, planned};
use crate::properties::seeded;
use crate::support::{Sandbox, error, failure, output};

/// Each disc's peg, from the smallest up.
type Places = Vec<usize>;

fn steps(places: &Places, pegs: usize) -> Vec<Places> {
    let mut neighbours = Vec::new();
    for disc in (0..places.len()).filter(|&disc| !places[..disc].contains(&places[disc])) {
        for target in (0..pegs).filter(|peg| !places[..=disc].contains(peg)) {
            neighbours.push([&places[..disc], &[target], &places[disc + 1..]].concat());
        }
    }
    neighbours
}

fn row(places: &Places, peg: usize) -> Vec<usize> {
    (1..=places.len()).rev().filter(|disc| places[disc - 1] == peg).collect()
}

/// The planner's length and the true one, for a goal that fixes the `named` pegs as `end` has them.
fn lengths(start: &Places, end: &Places, named: &[bool]) -> [Option<usize>; 2] {
    let pegs = named.len();
    let named = || (0..pegs).filter(|&peg| named[peg]);
    let rows: Vec<_> = (0..pegs).map(|peg| row(start, peg)).collect();
    let goal: String = named().map(|peg| format!("{}: {:?}; ", peg + 1, row(end, peg))).collect();
    let game = format!("discs from {rows:?}; goal {{ {} }}", goal.replace(['[', ']', ','], ""));
    let is_goal = |places: &Places| named().all(|peg| row(places, peg) == row(end, peg));
    [planned(&game), distance(start.clone(), |places| steps(places, pegs), is_goal)]
}

fn tasks(pegs: usize, most_discs: usize) -> impl Strategy<Value = (Places, Places, Vec<bool>)> {
    (1..=most_discs).prop_flat_map(move |discs| {
        (vec(0..pegs, discs), vec(0..pegs, discs), vec(any::<bool>(), pegs))
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn three_pegs_take_the_fewest_moves((start, end, named) in tasks(3, 7)) {
        let [planned, fewest] = lengths(&start, &end, &named);
        prop_assert_eq!(planned, fewest);
    }

    #[test]
    fn small_boards_of_more_pegs_take_the_fewest_moves((start, end, named) in prop_oneof![tasks(4, 5), tasks(6, 4)]) {
        let [planned, fewest] = lengths(&start, &end, &named);
        prop_assert_eq!(planned, fewest);
    }
}

#[test]
fn the_largest_disc_may_move_twice() {
    let told = output("discs { 1: 3; 3: 2 1 }; goal { 1: 2 1; 3: 3 }; solve; explain");
    assert!(told.contains("5 moves, proven shortest") && told.contains("moves twice"), "{told}");
}

#[test]
fn towers_are_called_shortest_on_up_to_four_pegs() {
    for (board, told) in [
        ("discs 16", "65,535 moves, proven shortest"),
        ("discs 64 spare 3", "18,433 moves, proven shortest"),
        ("discs 20 spare 4", "111 moves; any plan needs at least 39"),
        ("discs 64 spare 999", "127 moves, proven shortest"),
    ] {
        assert_eq!(output(&format!("{board}; solve")), format!("solved in {told}\n"));
    }
}

#[test]
fn any_position_on_more_pegs_gets_a_plan() {
    output(
        "discs 64 shuffled spare 3; let end = rows(); discs 64 shuffled spare 3; goal from end; solve",
    );
    output("discs 30 shuffled spare 6; goal { 1:; 2: 30 7 }; solve");
}

#[test]
fn a_plan_that_is_too_long_is_known_but_not_made() {
    let refusal = error("discs 64; solve");
    assert!(refusal.render().contains("18,446,744,073,709,551,615 moves"));
    assert_eq!(output("discs 40; print solvable(), shortest()"), "true 1099511627775\n");
    assert_eq!(failure("discs 64; print shortest()"), "run::overflow");
    assert_eq!(failure("discs 27; hint"), "limit::history");
    assert_eq!(output("discs 64; goal { 3: 2 1 }; print shortest()"), "3\n");
}

#[test]
fn discs_are_a_game_like_any_other() {
    behaves_like_any_game("discs 3");
    behaves_like_any_game("discs 4 shuffled spare 3 seed 5; goal { 1: 4 2 }");
    assert_eq!(
        output("discs { 2: 2 1 }; print pegs(), size(), top(2), rows()"),
        "3 2 1 [[], [2, 1], []]\n"
    );
    let script =
        "discs 3; solve; save \"a.out\"; discs 3; load moves \"a.out\"; step 7; expect solved()";
    Sandbox::new().script(script).exits(0);
}

#[test]
fn sizes_past_the_limits_are_refused() {
    for (script, code) in [
        ("discs 65", "limit::board"),
        ("discs 3 spare 1000", "limit::board"),
        ("discs 0", "board::too_few"),
        ("discs 3 spare 1", "board::too_few"),
        ("discs from []", "board::too_few"),
        ("discs 3; goal { 3: 1 2 }", "board::larger_disc"),
        ("discs 3; print capacity()", "run::wrong_puzzle"),
    ] {
        assert_eq!(failure(script), code, "{script}");
    }
}

#[test]
fn a_seed_deals_the_same_discs_for_good() {
    insta::assert_snapshot!(output(
        "discs 8 shuffled seed 1; show rows; discs 8 shuffled seed 1 spare 3; show rows"
    ));
}

#[test]
fn discs_is_still_a_name() {
    assert_eq!(output("let discs = 4; discs discs; discs += 1; print size(), discs"), "4 5\n");
    assert_eq!(output("def discs(n) { print n }; discs(3)"), "3\n");
    let typed = Sandbox::new().feed(&["play"], "let discs = [7]\n(discs[0]) * 111\n");
    typed.says("777");
}

#[test]
fn a_puzzles_own_goal_is_put_in_its_own_words() {
    for (board, task) in [
        ("discs 2", "Bring all the discs to the last peg."),
        ("balls pouring 2 by 2", "Give each colour a tube of its own."),
        ("balls 2 by 2", "Sort the balls, one colour to a peg."),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("bare.piles", format!("exercise \"Bare\" {{ setup {{ {board} }} }}"));
        sandbox.feed(&["play", "bare.piles"], "").says(task);
    }
    assert!(output("discs 2; solve; show").ends_with("the goal is reached\n"));
}

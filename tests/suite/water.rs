//! Water Sort.

use proptest::prelude::*;

use crate::oracle::{behaves_like_any_game, distance, planned, rows_of};
use crate::properties::seeded;
use crate::support::{Sandbox, error, failure, output};

type Tubes = Vec<Vec<u8>>;

fn pours(tubes: &Tubes, capacity: usize) -> Vec<Tubes> {
    let pairs =
        (0..tubes.len()).flat_map(|source| (0..tubes.len()).map(move |target| (source, target)));
    let pour = |(source, target): (usize, usize)| {
        let mut after = tubes.clone();
        while let Some(&unit) = after[source].last()
            && after[target].len() < capacity
            && after[target].last().is_none_or(|&top| top == unit)
        {
            after[source].pop();
            after[target].push(unit);
        }
        after
    };
    pairs.filter(|(source, target)| source != target).map(pour).collect()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn sorting_is_shortest_or_proven_impossible(colours in 2..5, height in 2..5_usize, spare in 1..3, seed in 0..1000) {
        let game = format!("balls pouring {colours} by {height} spare {spare} seed {seed}");
        let is_sorted = |tubes: &Tubes| tubes.iter().all(|tube| tube.is_empty() || *tube == vec![tube[0]; height]);
        prop_assert_eq!(planned(&game), distance(rows_of(&game), |tubes| pours(tubes, height), is_sorted));
    }

    #[test]
    fn a_row_goal_is_met_in_the_fewest_pours(wanted in prop::collection::vec(1..4_u8, 0..4), seed in 0..1000) {
        let game = format!("balls pouring 3 by 3 seed {seed}");
        let fewest = distance(rows_of(&game), |tubes| pours(tubes, 3), |tubes| tubes[0] == wanted);
        prop_assert_eq!(planned(&format!("{game}; goal from [{wanted:?}]")), fewest);
    }
}

#[test]
fn a_pour_takes_the_top_run_or_what_fits() {
    let script = "balls pouring { 1: b a a; 2: b a; 3: b; 4: }
        move 1 to 4; print rows(); move 4 to 2; print rows(); undo 2; print rows(), moves()";
    assert_eq!(
        output(script).replace('"', ""),
        "[[b], [b, a], [b], [a, a]]\n[[b], [b, a, a], [b], [a]]\n[[b, a, a], [b, a], [b], []] 0\n"
    );
}

#[test]
fn water_is_a_game_like_any_other() {
    behaves_like_any_game("balls pouring 4 by 4 seed 2");
    assert_eq!(
        output("balls pouring 3 by 2; print pegs(), room(4), count(5, 1); plan balls")
            .lines()
            .next(),
        Some("5 2 0")
    );
    assert_eq!(failure("balls pouring 3 by 3; solve using halving"), "plan::wrong_method");
}

#[test]
fn an_impossible_level_is_told_what_it_lacks() {
    let help = error("balls pouring 3 by 3 spare 1 seed 1; solve").render();
    assert!(help.contains("one more empty tube would do"), "{help}");
}

#[test]
fn pouring_is_the_keyword_after_balls_unless_it_is_in_brackets() {
    for (script, pegs) in [
        ("let pouring = 3; balls (pouring) by 2", 4),
        ("let pouring = 3; balls (pouring - 1) by 2", 3),
        ("def pouring(n) { return 2 * n }; balls (pouring(3)) by 2", 7),
        ("let pouring = 9; balls pouring (3) by 2", 5),
        ("let pouring = 9; balls pouring 3 by 2", 5),
    ] {
        assert_eq!(output(&format!("{script}; print pegs()")), format!("{pegs}\n"), "{script}");
    }
}

#[test]
fn colours_written_without_spaces_are_pointed_out() {
    let note = |board: &str| Sandbox::new().script(board).exits(0).err;
    assert!(note("balls pouring {1：红蓝蓝；2：蓝红红；3：}").contains("put spaces between"));
    assert!(note("balls { 1: 1221; 2: 2121; 3: }").contains("`1221` is taken for one colour"));
    assert_eq!(note("balls { 1: red; 2: tan; 3: }; balls { 1: a; 2: b; 3: }"), "");
}

#[test]
fn a_colour_that_fills_two_tubes_is_never_taken_for_one_tall_tube() {
    let rows = "{ 1: r g; 2: g r; 3: r r; 4: g g; 5: }";
    for rule in ["pouring", "matching"] {
        let help = error(&format!("balls {rule} {rows}")).render();
        assert!(help.contains("holds 2") && help.contains("holds 4"), "{help}");
    }
    assert_eq!(planned(&format!("balls pouring holds 2 {rows}")), Some(3));
    assert_eq!(output(&format!("balls {rows}; print capacity()")), "4\n");
}

#[test]
fn a_saved_level_keeps_the_size_of_its_tubes() {
    let sandbox = Sandbox::new();
    let rows = "{\n  1: r g\n  2: g r\n  3: r r\n  4: g g\n}\n";
    let capacity = || sandbox.script("load \"g.piles\"; print capacity()").exits(0).out;
    sandbox.write("g.piles", format!("# A game saved by piles, format 1.\nballs pouring {rows}"));
    assert_eq!(capacity(), "4\n");
    for holds in [2, 4] {
        sandbox.script(format!("balls pouring holds {holds} {rows}save \"g.piles\"")).exits(0);
        assert_eq!(capacity(), format!("{holds}\n"));
    }
}

#[test]
fn a_mistyped_colour_is_pointed_out_under_holds_too() {
    let level = "balls pouring holds 4 { 1: red blue red blue; 2: blue red blue rde; 3:; 4: }";
    Sandbox::new().script(level).exits(0).says("`rde` and `red` are taken for two colours");
}

#[test]
fn two_colours_that_need_one_large_tube_are_told_its_size() {
    let level = "balls pouring holds [4, 2, 2, 2] { 1: a a a a; 2: b b; 3: b b }; solve";
    Sandbox::new().script(level).exits(1).says("one more empty tube that holds 4 would do");
}

//! The general planner, against the tuned ones and against known lengths.

use proptest::prelude::*;

use crate::oracle::planned;
use crate::properties::seeded;
use crate::support::{Sandbox, error, failure, output};

const HANOI: &str = "puzzle p {
  action move(a, b) { expect height(b) == 0 or top(a) < top(b); put(b, take(a)) }
  goal height(pegs()) == size()
}";

/// No tube is mixed, and each colour is in as few as can hold it.
const SORTED: &str = "def fewest(amount) {
    let sizes = sorted([height(p) + room(p) for p in 1 to pegs()])
    let tubes = 0
    while amount > 0 { amount -= pop(sizes); tubes += 1 }
    return tubes
  }
  def is_sorted() {
    for tube in rows() { if tube != [] and tube != [tube[0]] * len(tube) { return false } }
    let amounts = [sum([count(p, c) for p in 1 to pegs()]) for c in colours()]
    return len([1 for tube in rows() if tube != []]) == sum([fewest(n) for n in amounts])
  }
  goal is_sorted()";

const MATCHING: &str =
    "action move(a, b) { expect height(b) == 0 or top(a) == top(b); put(b, take(a)) }";

const POURING: &str = "action move(a, b) {
    expect height(b) == 0 or top(a) == top(b)
    put(b, take(a))
    while height(a) > 0 and room(b) > 0 and top(a) == top(b) { put(b, take(a)) }
  }";

/// A script that sets up a built-in board, and then the same as a puzzle with these fields.
fn as_puzzle(board: &str, fields: &str) -> String {
    format!(
        "puzzle p {{ {fields}\n{SORTED} }}
        {board}; stacks p holds [height(t) + room(t) for t in 1 to pegs()] from rows()"
    )
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn hanoi_as_a_puzzle_is_as_short_as_the_tuned_plan(discs in 1..6, spare in 2..4, seed in 0..1000) {
        let board = format!("discs {discs} shuffled spare {spare} seed {seed}");
        prop_assert_eq!(planned(&format!("{HANOI}; {board}; stacks p from rows()")), planned(&board));
    }

    #[test]
    fn water_as_a_puzzle_is_as_short_as_the_tuned_plan(colours in 2..4, height in 2..5, spare in 1..3, seed in 0..1000) {
        let board = format!("balls pouring {colours} by {height} spare {spare} seed {seed}");
        prop_assert_eq!(planned(&as_puzzle(&board, POURING)), planned(&board));
    }

    #[test]
    fn balls_as_a_puzzle_are_as_short_as_the_tuned_plan(size in prop::sample::select(&["2 by 2", "2 by 4", "3 by 2", "3 by 3"]), seed in 0..1000) {
        let board = format!("balls {size} seed {seed}");
        prop_assert_eq!(planned(&as_puzzle(&board, "")), planned(&board));
    }

    #[test]
    fn levels_with_holds_are_sorted_in_the_fewest_moves(
        tubes in prop::collection::vec((prop::collection::vec(1..4, 0..4), 0..3_usize), 3..6),
        is_water: bool,
    ) {
        let (mut rows, room): (Vec<Vec<i32>>, Vec<usize>) = tubes.into_iter().unzip();
        rows[0].push(1);
        let holds: Vec<_> = rows.iter().zip(room).map(|(row, room)| (row.len() + room).max(1)).collect();
        let (rule, action) = if is_water { ("pouring", POURING) } else { ("matching", MATCHING) };
        let board = format!("balls {rule} holds {holds:?} from {rows:?}");
        prop_assert_eq!(planned(&board), planned(&as_puzzle(&board, action)));
    }

    #[test]
    fn a_drain_level_is_sorted_when_a_poured_one_is(
        tubes in prop::collection::vec((prop::collection::vec(1..3, 0..3), 0..2_usize), 2..5),
    ) {
        let (mut rows, room): (Vec<Vec<i32>>, Vec<usize>) = tubes.into_iter().unzip();
        rows[0].push(1);
        rows.iter_mut().skip(1).for_each(|row| row.sort_unstable());
        let holds: Vec<_> = rows.iter().zip(room).map(|(row, room)| (row.len() + room).max(1)).collect();
        let level = format!("holds {holds:?} from {rows:?}");
        let is_sorted = |script: &str| output(&format!("{script}; print solved()"));
        prop_assert_eq!(is_sorted(&format!("stacks drain {level}")), is_sorted(&format!("balls pouring {level}")));
    }

    #[test]
    fn a_condition_is_as_far_as_the_rows_that_it_asks_for(
        deal in prop::sample::select(&["blocks 5 shuffled", "blocks classic 5 shuffled", "discs 4 shuffled", "balls 3 by 2", "balls pouring 3 by 2"]),
        seed in 0..1000,
    ) {
        let boards = format!("{deal} seed {seed} + 1; let end = rows(); {deal} seed {seed}");
        let by_rows = planned(&format!("{boards}; goal from end"));
        prop_assert_eq!(planned(&format!("{boards}; goal rows() == end")), by_rows);
    }

    #[test]
    fn the_bound_of_a_row_goal_on_free_stacks_loses_no_plan(wanted in prop::collection::vec(1..4, 0..4), seed in 0..1000) {
        let board = format!("balls 3 by 2 seed {seed}; stacks holds [3, 2, 3, 1] from rows()");
        let by_rows = planned(&format!("{board}; goal from [{wanted:?}]"));
        prop_assert_eq!(by_rows, planned(&format!("{board}; goal row(1) == {wanted:?}")));
    }

    #[test]
    fn the_librarys_bounds_lose_no_plan(pieces in prop::collection::vec(1..6, 6), seed in 0..1000) {
        let [left, right] = [&pieces[..3], &pieces[3..]];
        for board in [
            format!("stacks pancakes from [{pieces:?}]"),
            format!("stacks containers holds 4 from [{left:?}, {right:?}, []]"),
            format!("balls pouring 3 by 3 spare 1 seed {seed}; stacks drain holds 3 from rows()"),
        ] {
            // Inside a goal, `solved()` is the puzzle's own goal, but its bound is then not used.
            prop_assert_eq!(planned(&board), planned(&format!("{board}; goal solved()")));
        }
    }
}

#[test]
fn the_library_has_the_known_lengths() {
    for (board, moves) in [
        ("adjacent_hanoi { 1: 4 3 2 1; 3: }", Some(80)),
        ("cyclic_hanoi { 1: 4 3 2 1; 3: }", Some(59)),
        ("twin_hanoi", Some(14)),
        ("pancakes { 1: 30 10 20 }", Some(1)),
        ("push_swap { 1: 1 3 2 }", Some(1)),
        ("rails { 1: 3 2 1 }; goal { 3: 3 1 2 }", None),
        ("two_stack_sort { 1: 1 4 3 2 }", None),
        ("london; goal { 1: red green blue }", Some(5)),
        ("crane { 1: a b c; 2: }; goal { 2: c b a }", Some(3)),
        ("drain { 1: red red blue; 2: }", Some(1)),
        ("drain holds [4, 2, 2] { 1: blue blue red red; 2: red red }", Some(2)),
        ("drain holds [2, 1, 1] { 1: red; 2: red; 3: red }", Some(1)),
    ] {
        assert_eq!(planned(&format!("stacks {board}")), moves, "{board}");
    }
}

#[test]
fn a_search_that_runs_out_gives_its_best_plan_and_its_bound() {
    let script = "balls 5 by 5 seed 1; stacks from rows(); let end = rows()
        goal from [reversed(end[1]), reversed(end[2]), end[0], end[4], end[3]]
        solve effort 0; expect solved()";
    assert!(output(script).contains("any plan needs at least"));
}

#[test]
fn hints_lead_to_the_goal_in_the_fewest_moves() {
    let sandbox = Sandbox::new();
    let mut script = "stacks push_swap { 1: 2 4 1 3 }\n".to_owned();
    for _ in 0..planned(&script).unwrap() {
        script += &sandbox.script(format!("{script}hint")).exits(0).out;
    }
    sandbox.script(script + "expect solved(); hint").exits(0).says("no move is needed");
}

#[test]
fn a_hint_follows_a_variable_that_its_goal_reads() {
    let printed = output("let peg = 2; discs 1; goal height(peg) == 1; hint; peg = 3; hint");
    assert!(printed.contains("move 1 to 2") && printed.contains("move 1 to 3"), "{printed}");
}

#[test]
fn a_goal_that_reads_the_history_is_refused_by_name() {
    for function in ["moves", "history", "last_move", "solvable", "printed"] {
        let script = format!("def f() {{ return {function}() }}; discs 2; goal f() == 1; solve");
        assert_eq!(failure(&script), "plan::condition");
        assert!(error(&script).render().contains(&format!("calls `{function}`")));
    }
}

#[test]
fn pars_and_hints_keep_to_rules_and_allow() {
    let par = |fields: &str| {
        let sandbox = Sandbox::new();
        let sheet = format!("exercise \"T\" {{ {fields}; par shortest(); solution {{ solve }} }}");
        sandbox.write("sheet.piles", sheet).run(&["check", "sheet.piles"]).exits(0);
        sandbox.feed(&["play", "sheet.piles"], "hint")
    };
    par("setup { discs 3 }; rule abs(last_move()[0] - last_move()[1]) == 1").says("26 moves to go");
    // No search could cover this board, but the tuned plan keeps the rule.
    par("setup { discs 16 }; rule height(2) < 16").says("65,535 moves to go");
    par("setup { stacks push_swap { 1: 1 3 2 } }; allow ra").says("2 moves to go");
    par("setup { blocks 4 { 0: 0 1 2 } }; goal height(3) == 4; allow move").says("3 moves to go");
}

#[test]
fn a_setup_asks_under_the_rules_of_its_exercise_but_moves_freely() {
    let sheet = r#"exercise "T" {
      setup { discs 2; move 1 to 3; expect legal() == [[1, 2], [3, 2]]; expect shortest() == 6 }
      rule abs(last_move()[0] - last_move()[1]) == 1
    }"#;
    Sandbox::new().write("sheet.piles", sheet).run(&["check", "sheet.piles"]).exits(0);
}

#[test]
fn a_plan_that_is_too_long_to_try_proves_nothing_under_a_rule() {
    let sheet =
        r#"exercise "T" { setup { discs 40; expect not solvable() }; rule height(1) == 40 }"#;
    let run = Sandbox::new().write("a.piles", sheet).run(&["check", "a.piles"]);
    run.says("no move that is allowed changes the board");
}

#[test]
fn trying_the_tuned_plan_under_a_slow_rule_runs_out_of_work() {
    let sheet = r#"def slow() { repeat 100000 { }; return true }
    exercise "T" { setup { discs 16 }; rule slow(); solution { solve effort 0 } }"#;
    let run = Sandbox::new().write("a.piles", sheet).run(&["check", "a.piles"]);
    run.exits(1).says("the search gave up");
}

#[test]
fn a_board_too_large_to_search_keeps_the_tuned_plan() {
    let sheet = r#"exercise "T" {
      setup { blocks 600 shuffled seed 1; goal from [[b] for b in 0 to 597] + [[598, 599], []] }
      rule size() > 0
      par 100000
      solution { solve }
    }"#;
    Sandbox::new().write("a.piles", sheet).run(&["check", "a.piles"]).exits(0);
}

#[test]
fn check_does_not_search_for_a_goal_that_a_test_meets() {
    let sheet = r#"exercise "T" {
      asks f(x)
      setup { balls 2 by 2; let got = 0 }
      test { got = f(3) }
      goal got == 6
      solution { def f(x) { return 2 * x } }
    }"#;
    Sandbox::new().write("a.piles", sheet).run(&["check", "a.piles"]).exits(0);
}

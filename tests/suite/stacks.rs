//! Free stacks, and puzzles that are written in piles: their moves, files and exercises.

use crate::oracle::behaves_like_any_game;
use crate::support::{Sandbox, error, failure, files, output};

const COUNTER: &str = r#"puzzle counter {
  # Pieces appear and vanish.
  action add(n in -2 to 2) { put(2, take(1) + n); put(1, take(2)) }
  action mark() { expect height(2) == 0, "marked already"; put(2, ["<b>", "x y"]) }
  action fail() { put(1, "new"); take(1, 2); put(2, 7); expect false }
  goal row(1) == [5]
}
"#;

#[test]
fn stacks_are_games_like_any_other() {
    for board in [
        "stacks holds [3, 2, 2] { 1: 7 red 7; 2: -1 }; goal { 2: 7 7 }",
        "stacks rails; goal { 3: 2 1 5 4 3 }",
        "stacks containers",
        "balls pouring holds [4, 4, 2, 4] { 1: r g r g; 2: g r g r }",
    ] {
        behaves_like_any_game(board);
    }
}

#[test]
fn holds_and_names_say_how_many_stacks_there_are() {
    for (board, wanted) in [
        ("stacks holds [3, 1, 2] { 1: a }", "3 3 2"),
        ("stacks holds 2 from [[1], []]", "2 2 1"),
        ("stacks london { 1: a }", "3 3 2"),
        ("stacks rails holds 9 { 1: 1 }", "3 9 8"),
        ("stacks drain holds 5", "5 5 1"),
    ] {
        let printed = output(&format!("{board}; print pegs(), capacity(), room(1)"));
        assert_eq!(printed.trim(), wanted, "{board}");
    }
}

#[test]
fn a_refused_move_changes_nothing() {
    let sandbox = Sandbox::new();
    let sheet = format!("{COUNTER}exercise \"T\" {{ setup {{ stacks counter {{ 1: 3; 2: }} }} }}");
    let run = sandbox
        .write("a.piles", sheet)
        .feed(&["play", "a.piles"], "do fail\nprint rows(), moves()");
    run.says("does not allow `do fail`").says("[[3], []] 0");
}

#[test]
fn undo_and_redo_bring_back_pieces_that_came_and_went() {
    let script = "stacks counter { 1: 3; 2: }; do add(-2); do mark; let end = rows()
        undo 2; print rows(); redo 2; print rows() == end, history(), last_move()";
    assert_eq!(
        output(&format!("{COUNTER}{script}")),
        "[[3], []]\ntrue [[\"add\", -2], [\"mark\"]] [\"mark\"]\n"
    );
}

#[test]
fn a_goal_may_name_a_piece_that_is_yet_to_appear() {
    let script = "stacks counter { 1: 0; 2: }; do add(1); goal { 1: -4 }; reset; print shortest()";
    assert_eq!(output(&format!("{COUNTER}{script}")), "2\n");
    let unmet = format!("{COUNTER}stacks counter {{ 1: 0; 2: }}; expect {{ 1: 9 }}");
    assert_eq!(failure(&unmet), "run::expectation");
}

#[test]
fn every_legal_move_can_be_played_and_comes_back_in_the_history() {
    let boards = ["blocks 4", "blocks classic 4 seed 1", "balls matching 3 by 2 seed 1", "discs 3"];
    let puzzles = files("examples/puzzles", "piles").into_iter();
    let puzzles = puzzles.map(|path| format!("stacks {}", path.file_stem().unwrap().display()));
    for board in boards.map(String::from).into_iter().chain(puzzles) {
        let script = format!(
            "{board}; let start = rows()
            repeat 12 {{
              if legal() == [] {{ break }}
              let next = shuffled(legal())[0]; do from next; expect last_move() == next
            }}
            print moves() > 1; reset; expect rows() == start"
        );
        assert_eq!(output(&script), "true\n", "{board}");
    }
}

#[test]
fn a_range_may_read_the_board_and_earlier_parameters() {
    let puzzle = "puzzle p { action go(a in 1 to height(1), b in a to top(2)) { } }";
    assert_eq!(
        output(&format!("{puzzle}; stacks p {{ 1: x y; 2: 2 }}; print legal()")),
        "[[\"go\", 1, 1], [\"go\", 1, 2], [\"go\", 2, 2]]\n"
    );
    assert_eq!(output(&format!("{puzzle}; stacks p {{ 1: x; 2: }}; print legal()")), "[]\n");
    let wide = "puzzle p { action go(a in 1 to 1000000000, b in 1 to 0) { } }; stacks p { 1: }";
    assert_eq!(failure(&format!("{wide}; print legal()")), "limit::moves_to_try");
}

#[test]
fn the_new_words_are_still_free_as_names() {
    let script = "let stacks = [1]; let puzzle = 2; let do = 3; let holds = 2; let start = [0]
        def take(n) { return n }; def put(a) { return a }; def legal() { return 4 }
        stacks[0] += puzzle; do = do -1; start[0] = 5; balls matching holds by 2
        print stacks, take(do), put(start), legal(), pegs()";
    assert_eq!(output(script), "[3] 2 [5] 4 4\n");
}

#[test]
fn a_scripts_own_puzzle_hides_the_librarys() {
    assert_eq!(output("stacks rails { 1: a }; puzzle rails { }; print pegs()"), "1\n");
}

#[test]
fn a_refusal_marks_the_players_line_and_a_fault_the_authors() {
    let refusal = error(&format!("{COUNTER}stacks counter {{ 1: 3; 2: 1 }}\ndo mark")).render();
    assert!(refusal.contains("marked already") && !refusal.contains("expect"), "{refusal}");
    let fault = error(&format!("{COUNTER}stacks counter {{ 1: x; 2: }}\ndo add(1)")).render();
    assert!(fault.contains("take(1) + n") && fault.contains("met by `do add(1)`"), "{fault}");
}

#[test]
fn a_saved_game_holds_its_puzzle_and_may_be_saved_again() {
    let sandbox = Sandbox::new();
    let look = "print rows(), history(), solved(), legal()";
    let game =
        format!("{COUNTER}stacks counter {{ 1: 3; 2: }}; goal {{ 1: 4 }}; do mark; do add(1)");
    let saved = format!("{game}; save \"g.piles\"; save \"g.piles\"; {look}");
    let before = sandbox.script(&saved).exits(0).out;
    assert_eq!(sandbox.script(format!("load \"g.piles\"; {look}")).exits(0).out, before);
    // Once someone has worked on the puzzle in it, it is their script.
    let edited = sandbox.read("g.piles").replace("[5]", "[6]");
    sandbox.write("g.piles", &edited).script(&saved).exits(1);
    assert_eq!(sandbox.read("g.piles"), edited);
}

#[test]
fn a_librarys_puzzle_speaks_chinese() {
    let run = Sandbox::chinese().script("help rails; stacks rails; show; move 1 to 3").exits(1);
    assert!(!run.out.contains("station"), "{}", run.out);
    run.says("names \"入口\"").says("车厢只能从入口进车站");
}

#[test]
fn each_look_is_drawn_with_its_captions_and_heights() {
    let drawn = ["blocks", "balls", "discs", "water"].map(|look| {
        let puzzle =
            format!("puzzle p {{ look {look}; names \"in\", \"车站\", \"the long way out\" }}");
        let script = format!("{puzzle}; stacks p holds [4, 2, 3] {{ 1: 10 3 red; 3: 3 }}; show");
        Sandbox::new().script(script).exits(0).out
    });
    insta::assert_snapshot!(drawn.join("\n"));
}

#[test]
fn a_board_without_pieces_is_drawn_too() {
    for look in ["blocks", "balls", "discs", "water"] {
        let script = format!(
            "puzzle p {{ look {look} }}; stacks p {{ 1: }}; show; animate; save \"a.svg\"; save \"a.html\""
        );
        Sandbox::new().script(script).exits(0);
    }
}

fn graded(sheet: &str, answer: &str) -> crate::support::Run {
    let sandbox = Sandbox::new();
    sandbox.write("sheet.piles", sheet).write("answer.piles", answer);
    sandbox.run(&["grade", "sheet.piles", "answer.piles"])
}

#[test]
fn a_fault_of_the_puzzle_breaks_the_exercise_and_fails_nobody() {
    let puzzle = "puzzle p { action go(k in 0 to 1) { put(1, 1 / k) }; goal height(1) == 1 }\n";
    let plain = format!("{puzzle}exercise \"T\" {{ setup {{ stacks p {{ 1: }} }} }}");
    let asking = plain.replace("setup", "asks f(); test { f() }; setup");
    graded(&plain, "do go(1)").exits(0);
    for (sheet, answer) in
        [(&plain, "do go(0)"), (&plain, "print legal()"), (&asking, "def f() { do go(0) }")]
    {
        assert_eq!(graded(sheet, answer).exits(2).says("sheet.piles:1").out, "");
    }
    graded(&plain, "do go(2)").exits(1);
}

#[test]
fn an_answer_that_fills_the_board_fails_alone() {
    let sheet = "puzzle p { action go() { put(1, row(1)) }; goal height(1) > 1 }
        exercise \"T\" { setup { stacks p { 1: 1 } } }";
    graded(sheet, "do go").exits(0);
    graded(sheet, "while true { do go }").exits(1);
}

#[test]
fn no_answer_is_failed_for_a_limit_that_the_puzzles_code_meets() {
    for action in ["put(1, take(1) * 1000000)", "put(1, take(1) + 1); while top(1) > 2 { }"] {
        let sheet = format!(
            "puzzle p {{ action go() {{ {action} }}; goal row(1) != [1] }}
            exercise \"T\" {{ setup {{ stacks p {{ 1: 1 }} }} }}"
        );
        graded(&sheet, "repeat 4 { do go }").exits(2).says("there are no marks");
        graded(&sheet.replace("setup", "limit 1; setup"), "repeat 4 { do go }").exits(1);
    }
}

#[test]
fn a_goal_can_look_at_all_of_a_large_board() {
    assert_eq!(output("stacks containers from [[1] * 600000, []]; print solved()"), "true\n");
}

#[test]
fn a_handout_leaves_out_a_hidden_puzzle_and_warns_of_a_hidden_start() {
    let sheet = r#"puzzle open { start { 1: 77; 2: }; goal height(1) == 0 }
    puzzle secret { start { 1: 4242; 2: }; action drop() { take(1) }; goal height(1) == 0 }
    exercise "T" {
      allow move, drop
      setup { stacks open { 1: 1; 2: } }
      hidden setup { stacks secret }
      hidden setup { stacks open }
    }"#;
    let run = Sandbox::new().write("a.piles", sheet).run(&["handout", "a.piles"]).exits(0);
    assert!(run.out.contains("puzzle open") && !run.out.contains("4242"), "{}", run.out);
    run.says("the `start` of `open`");
}

#[test]
fn a_player_is_shown_the_rules_and_the_moves() {
    let sheet = "exercise \"T\" { setup { stacks pancakes } }";
    let run = Sandbox::new().write("a.piles", sheet).feed(&["play", "a.piles"], "");
    run.says("Turn the top pancakes over").says("moves: `do flip(k)`");
}

#[test]
fn a_file_of_a_puzzle_and_its_helpers_is_fine() {
    let file = "puzzle p { action f() { take(1) } }; def twice() { do f; do f }";
    assert_eq!(Sandbox::new().write("a.piles", file).run(&["check", "a.piles"]).exits(0).err, "");
}

#[test]
fn two_fields_on_a_line_are_not_taken_for_a_computed_limit() {
    let is_blamed =
        |fields| error(&format!("puzzle p {{ {fields} }}")).render().contains("plain numbers");
    assert!(is_blamed("holds [1, n]") && !is_blamed("holds 3 look discs"));
}

#[test]
fn allow_names_actions_and_legal_keeps_to_it_and_to_the_rules() {
    let sheet = r#"exercise "T" {
      setup { stacks push_swap { 1: 1 2; 2: } }
      allow ra, pb, pa
      rule height(2) == 0 or moves() > 1
      test { expect printed() == ["[[\"pa\"], [\"ra\"]]"] }
    }"#;
    graded(sheet, "print legal(); do ra").exits(0);
    graded(sheet, "print legal(); do sa").exits(1).says("`sa` is not allowed");
    graded(sheet, "print legal(); ra").exits(1).says("write `do ra`");
}

#[test]
fn the_puzzle_that_new_writes_is_sound_and_can_be_handed_out() {
    for sandbox in [Sandbox::new(), Sandbox::chinese()] {
        sandbox.run(&["new", "mine", "--puzzle"]).exits(0);
        assert_eq!(sandbox.run(&["check", "mine.piles"]).exits(0).err, "");
        sandbox.run(&["fmt", "--check", "mine.piles"]).exits(0);
        sandbox.run(&["handout", "mine.piles", "--output", "copy.piles"]).exits(0);
        sandbox
            .feed(&["play", "copy.piles"], "hint\nhint\nhelp shunting")
            .says("  # ")
            .says("action turn");
    }
}

#[test]
fn the_debugger_steps_over_an_action_and_back() {
    let sandbox = Sandbox::new();
    sandbox.write("a.piles", "stacks pancakes { 1: 1 2 3 }\ndo flip(3)\nprint 0\n");
    let entries = "next\nnext\nprint row(1)\nback\nprint row(1)";
    sandbox.feed(&["--debug", "a.piles"], entries).says("[3, 2, 1]").says("[1, 2, 3]");
}

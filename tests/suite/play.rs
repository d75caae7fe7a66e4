//! The commands of `play` that work on programs.

use crate::support::{Run, Sandbox};

const SHEET: &str = r#"
exercise "Tower" {
  setup { let n = 3; blocks n }
  setup { let n = 5; blocks n }
  given n
  goal height(0) == n
  par n - 1
  hint "Use a loop."
  solution { for marvel in 1 to n - 1 { move marvel over 0 } }
}
exercise "Swap" {
  setup { balls { 1: a b; 2: b a; 3: }; let long = [1234] * 200 + [777] }
  given long
  par 3
}
"#;
const LOOP: &str = "for b in 1 to n - 1 { move b over 0 }";
const TWO_MOVES: &str = "move 1 over 0\nmove 2 over 0\n";

fn play(sandbox: &Sandbox, typed: &str) -> Run {
    sandbox.write("sheet.piles", SHEET).feed(&["play", "sheet.piles"], typed).exits(0)
}

#[test]
fn run_keeps_a_files_moves_and_definitions() {
    let sandbox = Sandbox::new();
    sandbox.write("part.piles", "def raise(b) { move b over 0 }\nraise(1)\n");
    play(&sandbox, "run part.piles\nraise(2)\n").says("Goal reached in 2 moves");
}

#[test]
fn a_failed_submit_leaves_its_moves_and_debug_goes_there() {
    let sandbox = Sandbox::new();
    sandbox.write("short.piles", TWO_MOVES);
    play(&sandbox, "submit short.piles\nundo\nprint \"is\", n, moves()\ndebug\nback\nquit\n")
        .says("is 5 1")
        .says("short.piles, before line 2");
}

#[test]
fn submit_alone_takes_what_was_typed_since_the_last_reset() {
    play(&Sandbox::new(), &format!("move 0 onto 2\nreset\n{LOOP}\nsubmit\nlist\n"))
        .says("Passed 2 cases, with 6 moves")
        .says("1 of 2 passed, 1 star");
    play(&Sandbox::new(), &format!("{TWO_MOVES}submit\n")).says("Passed 1 of 2");
    play(&Sandbox::new(), "submit\n").says("Nothing has been typed");
}

#[test]
fn case_changes_the_case_and_skip_the_exercise() {
    play(&Sandbox::new(), "case 2\nprint \"is\", n\ncase 3\nskip\nprint long\n")
        .says("is 5")
        .says("This exercise has 2 cases")
        .says("`print long` shows all of it")
        .says("777");
}

#[test]
fn saved_moves_pass_when_graded_and_spoil_no_program() {
    let sandbox = Sandbox::new();
    sandbox.write("program.piles", LOOP);
    play(&sandbox, "skip\nmove 1 to 3; move 2 to 1; move 3 to 2\nsave program.piles\nsave\n");
    assert_eq!(sandbox.read("program.piles"), LOOP);
    sandbox.run(&["grade", "sheet.piles", "answer.piles", "--exercise", "Swap"]).exits(0);
}

#[test]
fn the_solution_waits_for_a_pass_or_the_last_hint() {
    assert!(!play(&Sandbox::new(), "solution\n").out.contains("marvel"));
    play(&Sandbox::new(), "hint\nsolution\n").says("marvel");
    play(&Sandbox::new(), &format!("{LOOP}\nsubmit\nsolution\n")).says("marvel");
}

#[test]
fn submit_notices_the_ending_that_notepad_adds() {
    let sandbox = Sandbox::new();
    sandbox.write("tower.piles.txt", LOOP);
    play(&sandbox, "submit tower.piles\n").says("tower.piles.txt").says("Passed 2 cases");
}

#[test]
fn the_debugger_is_no_way_to_the_planner() {
    let sandbox = Sandbox::new();
    sandbox.write("first.piles", "move 1 to 3");
    play(&sandbox, "skip\ndebug first.piles\nshortest()\n").says("may not use the planner");
}

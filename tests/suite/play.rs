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
fn a_typed_program_that_passed_is_saved_once_and_passes_when_graded() {
    let sandbox = Sandbox::new();
    let typed =
        "def lay(b) { move b over 0 }\nfor b in 1 to n - 1 { lay(b) }\nsubmit\nsave\nsave\n";
    let run = play(&sandbox, typed);
    assert_eq!(run.out.matches("Saved your program").count(), 2, "{}", run.out);
    assert_eq!(sandbox.read("answer.piles").matches("answer ").count(), 1);
    sandbox.run(&["grade", "sheet.piles", "answer.piles", "--exercise", "Tower"]).exits(0);
}

#[test]
fn the_course_starts_at_an_exercise_unless_a_file_has_that_name() {
    let sandbox = Sandbox::new();
    sandbox.feed(&["play", "40"], "").exits(0).says("40 of 99");
    sandbox.feed(&["play", "weak1"], "").exits(2).says("cannot read `weak1`");
    sandbox.write("40", SHEET).feed(&["play", "40"], "").exits(0).says("Tower");
}

#[test]
fn save_keeps_the_answer_of_a_title_that_the_course_would_take_for_the_same() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "s.piles",
        "exercise \"Two discs\" { setup { discs 1 } }\nexercise \"两个圆盘\" { setup { discs 1 } }",
    );
    sandbox
        .feed(&["play", "s.piles"], "next 2; move 1 to 3; save; next 1; move 1 to 3; save")
        .exits(0);
    sandbox.run(&["grade", "s.piles", "answer.piles"]).exits(0);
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

#[test]
fn run_keeps_the_definitions_of_a_file_with_answers() {
    let sandbox = Sandbox::new();
    let definitions = "def raise(b) { move b over 0 }\ndef spare() { return 6 * 7 }\n";
    sandbox.write("mine.piles", format!("{definitions}answer \"Tower\" {{ raise(1) }}"));
    play(&sandbox, "run mine.piles\nprint spare(), moves()\n").says("42 1");
    play(&sandbox, "skip\nrun mine.piles\nprint spare()\n").says("ready to use").says("42");
    sandbox.write("mine.piles", "def other() { print long }\nanswer \"Tower\" { move 1 over 0 }");
    play(&sandbox, "run mine.piles\nprint \"is\", moves()\n").says("is 1");
}

#[test]
fn submit_forgets_what_failed_or_was_undone() {
    for detour in [
        "for b in 1 to 9 { move b over 0 }\nundo 2",
        "move 2 onto 1\nmove 0 onto 2\nundo\nundo",
        "for b in 1 to 2 { move b over 0 }\nundo\nstep\nundo 2",
        "move 2 onto 1\nsubmit\nundo",
    ] {
        play(&Sandbox::new(), &format!("{detour}\n{LOOP}\nsubmit\n"))
            .says("Passed 2 cases, with 6 moves");
    }
}

#[test]
fn submit_takes_the_board_as_it_stands() {
    let sandbox = Sandbox::new();
    sandbox.write("first.piles", "move 1 to 3");
    for start in [
        "submit first.piles",
        "move 1 to 3; move 1 to 9",
        "repeat 2 { move 1 to 3 }\nundo",
        "move 1 to 3\nundo\nstep",
    ] {
        play(&sandbox, &format!("skip\n{start}\nmove 2 to 1\nmove 3 to 2\nsubmit\n"))
            .says("passes, with 3 moves");
    }
    play(&sandbox, "skip\nsubmit first.piles\nsubmit\n").says("Nothing has been typed");
}

#[test]
fn a_failed_program_is_warned_of_its_silent_bugs() {
    let sandbox = Sandbox::new();
    let bug = "let b = 1\nrepeat n - 1 { move b over 0; let b = b + 1 }";
    sandbox.write(
        "a.piles",
        format!("answer \"Tower\" {{\n{bug}\n}}\nanswer \"Swap\" {{ for i in 3 to 1 {{ }} }}"),
    );
    let run = play(&sandbox, "submit a").says("name::shadowed");
    assert!(!run.err.contains("empty_loop"), "{}", run.err);
    sandbox.write("b.piles", format!("def build() {{ {LOOP} }}"));
    play(&sandbox, "submit b").says("defines `build`, but never calls it");
}

#[test]
fn a_pass_starts_the_record_again() {
    let slow = format!("move 1 onto 2\n{LOOP}\nsubmit\n");
    play(&Sandbox::new(), &format!("{slow}{LOOP}\nsubmit\nlist\n")).says("1 star");
}

#[test]
fn a_definition_keeps_its_constants_past_a_reset_but_hides_nothing_given() {
    let names = "let base = 0; let n = 1\ndef raise() { for b in 1 to n - 1 { move b over base } }";
    play(&Sandbox::new(), &format!("{names}\nreset\nraise()\nsubmit\n")).says("Passed 2 cases");
}

#[test]
fn save_neither_hides_nor_loses_an_answer() {
    let sandbox = Sandbox::new();
    sandbox.write("tower.piles.txt", LOOP);
    play(&sandbox, "move 1 over 0\nsave tower\n").says("would spoil");
    assert!(!sandbox.path("tower.piles").exists());
    play(&sandbox, "skip\nmove 1 to 3\nsave\nmove 2 to 1; move 3 to 2\nsave\nundo\nsave\n")
        .says("They do not reach the goal yet")
        .says("has an answer to this exercise already");
    sandbox.run(&["grade", "sheet.piles", "answer.piles", "--exercise", "Swap"]).exits(0);
}

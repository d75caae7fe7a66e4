//! Checking, grading, handing out and playing.

use serde_json::{Value, json};

use crate::support::Sandbox;

const SHEET: &str = r#"
# Gives it all away.
def secret(n) { for b in 1 to n - 1 { move b over base() } }
def base() { return 0 }

exercise "Tower" {
  task "Stack them."
  setup { blocks 3; let n = 3; let hidden = 1 }
  setup 4 times { let n = random(4, 9); blocks n }
  given n
  goal height(base()) == n, "not all at 0"
  limit n
  allow move
  solution { secret(n) }  # So does this.
}

exercise "Swap" {
  setup { balls { 1: a b; 2: b a; 3: } }
  par 3
  hint "Use peg 3."
  lesson "Well swapped."
}
"#;
const TOWER: &str = "for b in 1 to n - 1 { move b over 0 }";
const SWAP: &str = "move 1 to 3; move 2 to 1; move 3 to 2";

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("sheet.piles", SHEET);
    sandbox
}

fn grades(answer: impl AsRef<[u8]>) -> Value {
    let sandbox = sandbox();
    let run = sandbox.write("a.piles", answer).run(&[
        "grade",
        "sheet.piles",
        "a.piles",
        "--seed",
        "1",
        "--format",
        "json",
    ]);
    assert!(!sandbox.path("stolen.piles").exists());
    serde_json::from_str(&run.out).unwrap()
}

/// Each exercise's failure code without `piles::`, or `pass`.
fn verdicts(answer: impl AsRef<[u8]>) -> Vec<String> {
    let verdict =
        |row: &Value| row["failure"]["code"].as_str().unwrap_or("pass").replace("piles::", "");
    grades(answer).as_array().unwrap().iter().map(verdict).collect()
}

#[test]
fn no_answer_passes_without_doing_the_task() {
    for (answer, expected) in [
        (TOWER, "pass"),
        (&format!("{TOWER}; n = 1; quit; move 9 over 9"), "pass"),
        ("move 1 onto 0; move 2 onto 1", "answer::missed_goal"),
        ("def base() { return 1 }; n = 1", "answer::missed_goal"),
        ("secret(n)", "name::unknown_function"),
        ("print hidden", "name::unknown_variable"),
        ("pile 1 over 0", "run::not_allowed"),
        ("repeat 9 { move 1 onto 0; move 1 onto 2 }", "run::too_many_moves"),
        ("while true { }", "limit::steps"),
        ("while true { print 1 }", "limit::steps"),
        ("let xs = []; while true { xs += [[0] * 999] }", "limit::values"),
        (&"#".repeat(2 << 20), "limit::source"),
        ("\0\0\0", "syntax::not_text"),
    ] {
        assert_eq!(verdicts(answer)[0], expected, "{answer:.80}");
    }
    for command in [
        "blocks 1",
        "goal true",
        "solve",
        "hint",
        "undo 0",
        "animate",
        "save \"stolen.piles\"",
        "load \"sheet.piles\"",
    ] {
        assert_eq!(
            verdicts(format!("def f() {{ {command} }}; f()"))[0],
            "run::forbidden",
            "{command}"
        );
    }
    assert_eq!(verdicts("import \"sheet.piles\"")[0], "run::forbidden");
}

#[test]
fn a_mistake_fails_only_the_block_that_holds_or_reaches_it() {
    let swap = format!("answer \"Swap\" {{ {SWAP} }}");
    for (before, expected) in [
        ("answer \"Tower\" { mvoe 1 }", "syntax::unknown_word"),
        ("answer \"Tower\" {\n  repeat 2 {\n}", "syntax::open_at_top_level"),
        ("def f(a b) { }\nanswer \"Tower\" { f(1, 2) }", "syntax::unexpected"),
        (
            "def f() { print nothing }\ndef g() { f() }\nanswer \"Tower\" { g() }",
            "name::unknown_variable",
        ),
        ("answer \"Tower\" { print \"a }", "syntax::unclosed"),
        ("answer Tower { }", "syntax::unexpected"),
        ("answer \"Towre\" { }", "answer::unknown_title"),
        ("answer \"Tower\" { }\nanswer \"Tower\" { }", "answer::repeated"),
        ("", "answer::missing"),
    ] {
        assert_eq!(verdicts(format!("{before}\n{swap}")), [expected, "pass"], "{before}");
    }
}

#[test]
fn a_failure_names_its_case_and_line_and_replays() {
    let answer = format!("answer \"Tower\" {{\n  if n > 3 {{ move n over 0 }}\n  {TOWER}\n}}");
    let row = &grades(&answer)[0];
    assert_eq!(
        json!([row["cases"], row["cases_passed"], row["moves"], row["par"], row["star"]]),
        json!([5, 1, 2, 2, false])
    );
    assert_eq!(json!([row["failure"]["case"], row["failure"]["line"]]), json!([2, 2]));
    let replay: Vec<&str> = row["failure"]["replay"].as_str().unwrap().split(' ').skip(1).collect();
    sandbox()
        .write("a.piles", &answer)
        .run(&replay)
        .exits(1)
        .says(row["failure"]["message"].as_str().unwrap())
        .says("0/1");
}

#[test]
fn an_answer_does_not_see_what_the_goal_prints_and_hears_of_an_unused_block() {
    let sandbox = sandbox();
    sandbox
        .write("sheet.piles", SHEET.replace("return 0", "print 6 * 111; return 0"))
        .write("a.piles", "print solved()");
    assert!(
        !sandbox
            .run(&["grade", "sheet.piles", "a.piles", "--seed", "1"])
            .exits(1)
            .says("false")
            .err
            .contains("666")
    );
    sandbox.write("a.piles", format!("answer \"Swap\" {{ {SWAP} }}\nanswer \"Swop\" {{ }}"));
    sandbox
        .run(&["grade", "sheet.piles", "a.piles", "--exercise", "Swap"])
        .exits(0)
        .says("did you mean `Swap`?");
}

#[test]
fn a_class_is_graded_in_order_and_its_text_stays_text() {
    let sandbox = sandbox();
    sandbox
        .write("class/b.piles", TOWER)
        .write("class/a/late.piles", format!("move 1 onto 2\n{TOWER}"))
        .write("class/notes.txt", "");
    sandbox.write("=1+1.piles", "expect false, \"@SUM(1)\x1b[2J\"");
    for format in ["text", "csv"] {
        let run = sandbox.run(&[
            "grade",
            "sheet.piles",
            "class",
            "=1+1.piles",
            "--seed",
            "1",
            "--exercise",
            "tower",
            "--format",
            format,
        ]);
        insta::assert_snapshot!(
            format!("class_{format}"),
            run.exits(1).says("skipping").out.replace('\\', "/")
        );
    }
}

#[test]
fn a_broken_exercise_or_a_missing_answer_file_exits_with_2() {
    let sandbox = sandbox();
    sandbox.write("a.piles", "").write("broken.piles", SHEET.replace("secret(n) }", "}"));
    sandbox.run(&["grade", "broken.piles", "a.piles"]).exits(2).says("the solution fails case 1");
    sandbox.run(&["grade", "sheet.piles", "nowhere"]).exits(2);
    sandbox.run(&["grade", "sheet.piles", "a.piles", "--case", "6"]).exits(2);
}

#[test]
fn the_handout_keeps_secrets_and_still_grades() {
    let sandbox = sandbox();
    let handout = sandbox.run(&["handout", "sheet.piles"]).exits(0).out;
    assert!(
        ["secret", "solution", "\n#", " #"].iter().all(|word| !handout.contains(word)),
        "{handout}"
    );
    let form =
        sandbox.run(&["handout", "sheet.piles", "--answers"]).exits(0).says("\ngiven n\n").out;
    let filled = form.replacen("{\n\n", &format!("{{\n{TOWER}\n"), 1).replacen(
        "{\n\n",
        &format!("{{\n{SWAP}\n"),
        1,
    );
    sandbox
        .write("handout.piles", handout)
        .write("a.piles", filled)
        .run(&["grade", "handout.piles", "a.piles"])
        .exits(0);
    sandbox.run(&["check", "a.piles"]).exits(0);
}

#[test]
fn the_template_is_sound_and_never_overwrites() {
    let sandbox = Sandbox::new();
    sandbox.run(&["new", "week"]).exits(0);
    assert_eq!(sandbox.run(&["check", "week.piles"]).exits(0).says("par 3, shortest 3").err, "");
    sandbox.write("week.piles", "mine").run(&["new", "week"]).exits(2);
    assert_eq!(sandbox.read("week.piles"), "mine");
}

#[test]
fn play_hints_grades_and_keeps_progress() {
    let sandbox = sandbox();
    sandbox.write("wrong.piles", "move 1 onto 0; move 2 onto 1").write("right.piles", TOWER);
    let typed = format!(
        "{TOWER}\nsubmit wrong.piles\nsubmit right.piles\nlist\nnext\nhint\nmove 2 to 3\nhint\nsolve\nreset\n{SWAP}\nnext\n"
    );
    let run = sandbox
        .feed(&["play", "sheet.piles", "--seed", "1"], typed)
        .exits(0)
        .says("a player may not use the planner");
    insta::assert_snapshot!("play", run.out);
    sandbox.feed(&["play", "sheet.piles", "Swap"], "list").says("  ★  1. Tower\n> ★  2. Swap");
    sandbox.feed(&["play"], "move 1 to 3; move 2 to 1; move 3 to 2").says("Exercise 1 of");
    sandbox.feed(&["play"], "").says("Exercise 2 of");
}

#[test]
fn a_damaged_or_newer_progress_file_is_never_overwritten() {
    let sandbox = Sandbox::new();
    for (number, damaged) in [(1, "{\"version\": 1, \"shee"), (2, "")] {
        sandbox
            .write("data/piles/progress.json", damaged)
            .feed(&["play"], "move 1 onto 2")
            .exits(0)
            .says("damaged");
        assert_eq!(sandbox.read(&format!("data/piles/progress.damaged-{number}.json")), damaged);
    }
    sandbox
        .write("data/piles/progress.json", "{\"version\": 2}")
        .feed(&["play"], "move 1 onto 2")
        .exits(0)
        .says("later");
    assert_eq!(sandbox.read("data/piles/progress.json"), "{\"version\": 2}");
}

#[test]
fn exercises_and_answers_are_read_however_they_were_saved() {
    let sheet = "exercise \"1\" {\n  setup { blocks 2 }\n  goal { 0: 0 1 }\n}\n";
    let answer = "answer \"1\" {\n  move 1 onto 0\n}\n";
    for (sheet, answer) in
        crate::command_line::as_saved(sheet).into_iter().zip(crate::command_line::as_saved(answer))
    {
        Sandbox::new()
            .write("e.piles", sheet)
            .write("a.piles", answer)
            .run(&["grade", "e.piles", "a.piles"])
            .exits(0);
    }
}

#[test]
fn plays_commands_are_typed_as_statements_are() {
    let typed =
        "hint;\nmove 2 to 3; hint()  # more\nreset; list;\ndef task() { print 6 * 111 }; task()";
    let run = sandbox().feed(&["play", "sheet.piles", "Swap"], typed).exits(0);
    assert_eq!(run.says("Hint 1 of 1").says("to go").says("1. Tower").says("666").err, "");
}

#[test]
fn a_bare_title_or_file_name_may_hold_any_signs() {
    let sandbox = Sandbox::new();
    let titles = ["First", "Sort; then stack", "Level # 2", "#3", "(Extra)"];
    let sheet = titles.map(|title| {
        format!("exercise \"{title}\" {{ setup {{ blocks 2 }}; goal {{ 0: 0 1 }} }}\n")
    });
    sandbox.write("sheet.piles", sheet.concat());
    for title in titles {
        sandbox
            .feed(&["play", "sheet.piles", "First"], format!("next {title}"))
            .says(&format!("of 5: {title}\n"));
    }
    for name in ["#1.piles", "a;b.piles", "work (2).piles"] {
        sandbox
            .write(name, "move 1 onto 0")
            .feed(&["play", "sheet.piles"], format!("submit {name}"))
            .says("Your program passes");
    }
}

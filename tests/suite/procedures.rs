//! Exercises that ask for procedures, and have tests, hidden parts, rules and points.

use serde_json::Value;

use crate::support::{Run, Sandbox};

const RUNS: &str = r#"
def secret_runs(p) {
  let n = 0
  for i in 0 to height(p) - 1 { if i == 0 or row(p)[i] != row(p)[i - 1] { n += 1 } }
  return n
}
exercise "Runs" {
  asks count_runs(p)
  setup { balls { 1: 1 1 2; 2: 2 1 2; 3: }; let want = 2 }
  # A secret note.
  hidden setup 6 times { balls 3 by 6; let want = secret_runs(1) }
  test { print "secret"; expect count_runs(1) == want }
  hidden test { expect count_runs(2) == secret_runs(2) }
  points 3
  solution { def count_runs(p) { return secret_runs(p) } }
}
"#;
const RIGHT: &str = "def count_runs(p) {
  let n = 0
  for i in 0 to height(p) - 1 { if i == 0 or row(p)[i] != row(p)[i - 1] { n += 1 } }
  return n
}
";
const POUR: &str = r#"exercise "Pour" {
  asks pour(a, b, k)
  setup { balls 2 by 5 }
  test { pour(1, 3, 4) }
  goal height(3) == 4
  rule height(2) == 5, "leave peg 2 alone"
  limit 4
}
"#;
const POURS: &str = "def pour(a, b, k) { repeat k { move a to b } }\n";
const TWICE: &str =
    "exercise \"Twice\" { asks twice(x); test { for x in 0 to 9 { expect twice(x) == 2 * x } } }\n";
const CLEAR: &str = r#"exercise "Clear" {
  setup 3 times { balls 3 by 4; let wanted = random(1, 3) }
  given wanted
  goal height(wanted) == 0
}
"#;
const EMPTY_IT: &str = "while height(wanted) > 0 { move wanted to pegs() }\n";

fn sandbox(sheet: &str, answer: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("sheet.piles", sheet).write("a.piles", answer);
    sandbox
}

fn grade(sheet: &str, answer: &str, options: &[&str]) -> Run {
    sandbox(sheet, answer)
        .run(&[&["grade", "sheet.piles", "a.piles", "--seed", "1"], options].concat())
}

fn rows(sheet: &str, answer: &str) -> Vec<Value> {
    let run = grade(sheet, answer, &["--format", "json"]);
    serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{}", run.err))
}

/// Each exercise's failure code without `piles::`, or `pass`.
fn verdicts(sheet: &str, answer: &str) -> Vec<String> {
    let verdict =
        |row: &Value| row["failure"]["code"].as_str().unwrap_or("pass").replace("piles::", "");
    rows(sheet, answer).iter().map(verdict).collect()
}

fn check(text: &str) -> Run {
    sandbox(text, "").run(&["check", "sheet.piles"])
}

fn play(sheet: &str, answer: &str, typed: &str) -> Run {
    sandbox(sheet, answer).feed(&["play", "sheet.piles", "--seed", "1"], typed).exits(0)
}

#[test]
fn a_procedure_answers_with_or_without_a_block() {
    for answer in [
        RIGHT.to_owned(),
        format!("answer \"Runs\" {{\n{RIGHT}}}"),
        format!("{RIGHT}answer \"Runs\" {{ }}"),
        format!("{RIGHT}def unrelated(a b) {{ }}\ndef unused() {{ print nothing }}"),
        // It may be written into the handout.
        format!("exercise \"Runs\" {{ asks count_runs(p) }}\n{RIGHT}"),
    ] {
        assert_eq!(verdicts(RUNS, &answer), ["pass"], "{answer}");
    }
}

#[test]
fn no_wrong_procedure_passes() {
    for (answer, expected) in [
        ("", "answer::missing"),
        ("def count_runs(p) { return 2 }", "answer::failed_test"),
        ("def count_runs(p, q) { return 2 }", "answer::wrong_heading"),
        ("def count_run(p) { return 2 }", "answer::wrong_heading"),
        ("def count_runs(p):\n  return 2", "syntax::other_language"),
        ("def count_runs(p) { return secret_runs(p) }", "name::unknown_function"),
        ("given want\ndef count_runs(p) { return want }", "name::unknown_variable"),
        (
            "let want = 7\ndef secret_runs(p) { return 7 }\ndef count_runs(p) { return 7 }",
            "answer::failed_test",
        ),
        ("def count_runs(p) { quit }", "answer::quit"),
        ("quit\ndef count_runs(p) { return 0 }", "answer::failed_test"),
        ("def count_runs(p) { balls { 1: 1 2; 2: 2 1 }; return 2 }", "run::forbidden"),
        ("def count_runs(p) { move p to pegs(); return 2 }", "run::frozen"),
        ("def count_runs(p) { while true { } }", "limit::steps"),
        ("def count_runs(p) { return count_runs(p) }", "limit::calls"),
        ("def count_runs(p) { while true { print p } }", "limit::steps"),
    ] {
        assert_eq!(verdicts(RUNS, answer), [expected], "{answer}");
    }
}

#[test]
fn a_call_whose_result_is_used_moves_only_if_its_exercise_says_so() {
    let sheet = |test: &str| {
        format!(
            "def ask(p) {{ return tall(p) }}\ndef shift() {{ move 1 to 3; return 1 }}\n\
             exercise \"T\" {{ asks tall(p); setup {{ balls 2 by 5 }}; test {{ {test} }} }}"
        )
    };
    let cheat = "def tall(p) { repeat 5 { move p to 3 }; return 0 }";
    assert_eq!(verdicts(&sheet("expect ask(1) == height(1)"), cheat), ["run::frozen"]);
    assert_eq!(verdicts(&sheet("expect shift() == 1"), cheat), ["answer::failed_test"]);
    for test in [
        "let got = ask(1); expect got == height(1)",
        "let got = [tall(1)]; expect got == [height(1)]",
    ] {
        assert_eq!(verdicts(&sheet(test), cheat), ["run::frozen"]);
        assert_eq!(verdicts(&sheet(test).replace("tall(p);", "tall(p) moves;"), cheat), ["pass"]);
    }
    assert_eq!(
        verdicts(&sheet("expect tall(1) == 0").replace("tall(p);", "tall(p) moves;"), cheat),
        ["pass"]
    );
    let still = "def tall(p) { return height(p) }";
    assert_eq!(
        verdicts(&sheet("let got = tall(1); move 1 to 3; expect got == 5"), still),
        ["pass"]
    );
}

#[test]
fn a_trial_call_does_no_harm_and_no_good() {
    for trial in
        ["pour(1, 3, 2)", "pour(1, 3, 5)", "pour(2, 3, 1)", "pour(9, 3, 1)", "expect false", "quit"]
    {
        let row = &rows(POUR, &format!("{POURS}{trial}"))[0];
        assert!(row["passed"] == true && row["moves"] == 4, "{trial}: {row}");
    }
    assert_eq!(
        verdicts(POUR, "repeat 4 { move 1 to 3 }\ndef pour(a, b, k) { }"),
        ["answer::missed_goal"]
    );
    assert_eq!(verdicts(POUR, &format!("{POURS}while true {{ }}")), ["limit::steps"]);
    grade(POUR, &format!("{POURS}move 9 to 3"), &[])
        .exits(0)
        .says("passes, but: a top-level statement fails");
}

#[test]
fn one_file_serves_exercises_of_both_kinds() {
    let sheet = [POUR, TWICE, CLEAR].concat();
    let definitions = format!("{POURS}let factor = 2\ndef twice(x) {{ return factor * x }}\n");
    let tried =
        format!("{definitions}pour(1, 3, 1)\nprint twice(2)\nanswer \"Clear\" {{ {EMPTY_IT} }}");
    assert_eq!(verdicts(&sheet, &tried), ["pass"; 3]);
    assert_eq!(verdicts(&sheet, &format!("{definitions}{EMPTY_IT}")), ["pass"; 3]);
    let broken = format!("{POURS}def twice(x) {{ return x + }}\nprint twice(2)");
    assert_eq!(verdicts(&sheet, &broken)[..2], ["pass", "syntax::unexpected"]);
}

#[test]
fn a_top_level_statement_that_fails_is_passed_over_in_grading_and_in_the_debugger() {
    let definition = "let factor = 2\ndef twice(x) { return factor * x }\n";
    for statement in [
        "move 1 to 3",
        "for i in 1 to 3 { print [fail(i)] }",
        "print nothing",
        "broken()",
        "import \"a\"",
    ] {
        let answer = format!(
            "def fail(i) {{ return 1 / i + fail(i - 1) }}\ndef broken() {{ + }}\n{statement}\n{statement}\n{definition}"
        );
        grade(TWICE, &answer, &[]).exits(0).says("a top-level statement fails");
        let debugged =
            sandbox(TWICE, &answer).feed(&["grade", "sheet.piles", "a.piles", "--debug"], "go\n");
        debugged.says("a top-level statement fails").says("passes this case");
    }
    // Leaving a statement out changes no other.
    assert_eq!(
        verdicts(TWICE, &format!("{definition}factor = 3\nprint nothing")),
        ["answer::failed_test"]
    );
    let lost = rows(TWICE, &definition.replace("= 2", "= nothing"));
    assert_eq!(lost[0]["failure"]["message"], "there is no variable `nothing`");
}

#[test]
fn trying_a_procedure_out_does_not_spoil_a_block() {
    let sheet = [POUR, CLEAR].concat();
    let block = "answer \"Clear\" { pour(wanted, pegs(), amounts[0]) }";
    for trial in [
        "repeat 2 { pour(1, 4, 1) }",
        "def attempt() { pour(1, 4, 2) }; attempt()",
        "balls 2 by 6; pour(1, 3, 1)",
    ] {
        let answer =
            format!("{POURS}{trial}\nlet amounts = []\nrepeat 1 {{ amounts += [4] }}\n{block}");
        assert_eq!(verdicts(&sheet, &answer), ["pass"; 2], "{trial}");
    }
}

#[test]
fn check_warns_of_tests_that_an_empty_answer_passes() {
    let sheet = |test: &str| {
        format!(
            "exercise \"T\" {{ asks f(); setup {{ balls 2 by 3 }}; test {{ f(); {test} }}; solution {{ def f() {{ move 1 to 3 }} }} }}"
        )
    };
    check(&sheet("expect height(2) == 3")).exits(0).says("an empty answer passes");
    assert_eq!(check(&sheet("expect height(3) == 1")).exits(0).err, "");
}

#[test]
fn two_exercises_may_ask_for_one_name() {
    let sheet = "exercise \"A\" { asks f(x); test { expect f(1) == 1 } }\nexercise \"B\" { asks f(x, y); test { expect f(1, 2) == 1 or false } }";
    let form = sandbox(sheet, "").run(&["handout", "--answers", "sheet.piles"]).out;
    assert_eq!(verdicts(sheet, &form.replace("{\n\n", "{ return x\n")), ["pass"; 2]);
    grade(sheet, &form.replace("{\n\n", "{ return 0\n"), &[])
        .says("fails after `f(x=1, y=2)` gave 0");
}

#[test]
fn an_answer_keeps_its_variables_and_its_steps_from_call_to_call() {
    let sheet = "exercise \"T\" { asks next(); steps 5000; setup 2 times { let n = 100 }
        test { for i in 1 to n { expect next() == i } } }";
    let counter = "let last = 0\ndef next() { last += 1; return last }";
    assert_eq!(verdicts(sheet, counter), ["pass"]);
    assert_eq!(verdicts(&sheet.replace("100", "1000"), counter), ["limit::steps"]);
}

#[test]
fn a_test_has_its_own_stream_and_values() {
    let sheet = "exercise \"T\" { asks f(xs)
        test { let xs = [1]; f(xs); expect xs == [1]; expect random(1, 1000000) == 0 } }";
    let message = |answer: &str| rows(sheet, answer)[0]["failure"]["message"].clone();
    let plain = message("def f(xs) { }");
    assert!(plain.as_str().unwrap().contains("random(1, 1000000) == 0"));
    assert_eq!(message("def f(xs) { xs[0] = random(2, 9) }"), plain);
}

#[test]
fn a_goal_may_call_what_is_asked_for_and_a_built_in_name_may_be_asked_for() {
    let sheet = "exercise \"T\" { asks sum(xs); goal sum([1, 2]) == 3 }";
    assert_eq!(verdicts(sheet, "def sum(xs) { return xs[0] + xs[1] }"), ["pass"]);
    assert_eq!(verdicts(sheet, "def sum(xs) { return 0 }"), ["answer::failed_test"]);
    assert_eq!(verdicts(sheet, "print sum([1, 2])"), ["answer::missing"]);
}

#[test]
fn a_test_without_asks_sees_the_board_that_the_answer_leaves() {
    let sheet = "exercise \"T\" { setup { blocks 3 }; test { expect top(0) == 2 } }";
    assert_eq!(verdicts(sheet, "move 2 onto 0; quit"), ["pass"]);
    assert_eq!(verdicts(sheet, "quit"), ["answer::failed_test"]);
    let with_goal = sheet.replace("test {", "goal height(0) == 2; test {");
    let run = play(&with_goal, "", "move 1 onto 0\nreset\nmove 2 onto 0\nsubmit\n")
        .says("which `submit` runs");
    assert_eq!(run.out.matches("Every exercise is passed").count(), 1);
}

#[test]
fn a_solution_has_its_own_names_and_cannot_change_what_judges_it() {
    let sheet = "def helper() { return 1 }
        exercise \"A\" { asks f(); setup { let want = 6 }; given want; test { expect f() + helper() == want }
        solution {\nlet k = 2\ndef helper() { return 3 }\ndef f() { return k + helper() }\n} }";
    assert_eq!(check(sheet).exits(0).err, "");
    check(&sheet.replace("return k + helper()", "want = 1; return 0"))
        .exits(1)
        .says("the solution fails");
}

#[test]
fn a_rule_fails_the_move_that_breaks_it() {
    let sheet = r#"exercise "Low" { setup { balls { 1: 1 2; 2: 2 1; 3: } }
        rule true; rule height(3) < 2, "peg 3 has " + str(height(3)); goal height(1) == 0 }"#;
    let failure = &rows(sheet, "move 1 to 3\nmove 1 to 3\n")[0]["failure"];
    assert_eq!(failure["line"], 2);
    assert!(
        failure["message"].as_str().unwrap().starts_with("peg 3 has 2 (this move breaks a rule")
    );
    assert_eq!(verdicts(&sheet.replace("(1) == 0", "(1) == 1"), "move 1 to 3"), ["pass"]);
    assert_eq!(
        verdicts(&sheet.replace("rule true", "rule top(3) > 0"), "move 1 to 3; move 3 to 1"),
        ["run::broken_rule"]
    );
    assert_eq!(verdicts(POUR, "def pour(a, b, k) { move 2 to b }"), ["run::broken_rule"]);

    // At the prompt the move is refused, however it is made, and the planner does not advise it.
    let run = play(sheet, "", "move 1 to 3\nmove 1 to 3\nredo\nprint \"made\", moves()\nhint\n")
        .says("After every move, `height(3) < 2` must hold.")
        .says("made 1")
        .says("cannot be reached");
    assert!(!run.out.contains("Goal reached"));
}

#[test]
fn a_handout_lacks_what_is_hidden_and_still_tests() {
    assert_eq!(check(RUNS).exits(0).err, "");
    let handout = sandbox(RUNS, "").run(&["handout", "sheet.piles"]).exits(0).out;
    let visible = handout.replace("print \"secret\"", "");
    assert!(!visible.contains("secret") && !visible.contains("hidden"), "{handout}");
    assert_eq!(verdicts(&handout, RIGHT), ["pass"]);
    assert_eq!(verdicts(&handout, "def count_runs(p) { return 0 }"), ["answer::failed_test"]);
}

#[test]
fn a_failure_shows_values_and_no_hidden_source() {
    let answer = "def count_runs(p) { return 2 }";
    for run in [
        grade(RUNS, answer, &[]),
        grade(RUNS, answer, &["--format", "json"]),
        play(RUNS, answer, "submit a.piles\ndebug\nwhere\nvars\nback\nwhere\nvars\n"),
    ] {
        let run = run.says("a hidden test fails: `count_runs(p=2)` gave 2, but it should be 3");
        assert!(!(run.out + &run.err).contains("secret"));
    }
}

#[test]
fn check_and_handout_warn_of_what_stays_or_is_lacking() {
    let sheet = |fields: &str| {
        format!(
            "let k = 2\ndef double(x) {{ return 2 * x }}\nexercise \"T\" {{ asks f(x); {fields}; solution {{ def f(x) {{ let k = 2; return k * x }} }} }}"
        )
    };
    for (fields, warning) in [
        ("test { expect f(1) == k }; hidden test { expect f(2) == double(2) }", None),
        ("test { expect f(1) == 2 }; hidden test { expect f(1) == k }", None),
        ("test { expect f(1) == k }; hidden test { expect f(2) == 2 * k }", Some("`k` stays")),
        (
            "test { expect f(1) == double(1) }; hidden test { expect f(2) == double(2) }",
            Some("`double` stays"),
        ),
        ("hidden test { expect f(1) == 2 }", Some("every test")),
        ("hidden setup { let x = 1 }; test { expect f(x) == 2 }", Some("every setup")),
    ] {
        for command in ["check", "handout"] {
            let run = sandbox(&sheet(fields), "").run(&[command, "sheet.piles"]).exits(0);
            assert_eq!(
                run.err.matches("warning").count(),
                usize::from(warning.is_some()),
                "{fields}"
            );
            run.says(warning.unwrap_or(""));
        }
    }
}

#[test]
fn a_copy_without_tests_passes_nobody() {
    let sheet = "exercise \"T\" { asks f() }";
    grade(sheet, "def f() { }", &[]).exits(2).says("neither a test nor a goal");
    assert!(
        !play(sheet, "def f() { }", "submit a.piles\n").says("has no test").out.contains("Passed")
    );
}

#[test]
fn given_lets_check_find_unknown_names() {
    check(&format!("given wanted\n{EMPTY_IT}")).exits(0);
    check(&format!("given other\n{EMPTY_IT}")).exits(1).says("no variable `wanted`");
    check("answer \"A\" { given n; print n }\nanswer \"B\" { print anything }").exits(0);
    check("def f() { print m }\nanswer \"A\" { given n; f() }").exits(1).says("no variable `m`");
    assert_eq!(verdicts(CLEAR, &format!("given wanted, unused\n{EMPTY_IT}")), ["pass"]);
    assert_eq!(crate::support::output("let given = 2; given += 1; print given"), "3\n");
}

#[test]
fn the_answer_form_has_a_def_to_fill_in() {
    let sheet = [POUR, CLEAR].concat();
    let form = sandbox(&sheet, "").run(&["handout", "--answers", "sheet.piles"]).exits(0).out;
    check(&form).exits(0);
    let filled = form.replacen("{\n\n", "{\nrepeat k { move a to b }\n", 1).replacen(
        "{\n\n",
        &format!("{{\n{EMPTY_IT}"),
        1,
    );
    assert_eq!(verdicts(&sheet, &filled), ["pass"; 2]);
}

#[test]
fn procedures_are_played_at_the_prompt() {
    let typed = format!(
        "repeat 4 {{ move 1 to 3 }}\nsave\nsubmit\nreset\n{POURS}submit\nnext\nshow\n\
         def twice(x) {{ return x + 2 }}\nsubmit\nrun a.piles\nsubmit\nlist\n"
    );
    let run = play(&[POUR, TWICE].concat(), "def twice(x) { return 2 * x }", &typed);
    insta::assert_snapshot!("procedures_played", run.out + &run.err);
}

#[test]
fn the_debugger_stops_only_in_the_answer() {
    let answer = "let calls = 0\ndef twice(x) {\n  calls += 1\n  return x * x\n}";
    let typed =
        "next\nwhere\nout\nprint \"@\", calls, x\ngo\nback\nprint \"@\", calls, x\nback 99\ngo\n";
    let run = sandbox(TWICE, answer)
        .feed(&["grade", "sheet.piles", "a.piles", "--seed", "1", "--debug"], typed);
    insta::assert_snapshot!("procedures_debugged", run.out + &run.err);
    let passing = sandbox(POUR, &format!("{POURS}pour(1, 3, 5)"));
    passing
        .feed(
            &["grade", "sheet.piles", "a.piles", "--debug"],
            "go\nback 3\ngo\nprint \"@\", moves()\n",
        )
        .says("passes this case")
        .says("@ 4");
}

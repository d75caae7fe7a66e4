//! Right answers pass, wrong ones fail, and the same files always get the same marks.

use serde_json::Value;

use crate::support::{Run, Sandbox};

const FIB: &str = "exercise \"Fib\" { asks fib(n); test { expect fib(20) == 6765 } }\n";
const FIBS: &str =
    "def fib(n) { if n == 0 or n == 1 { return n }; return fib(n - 1) + fib(n - 2) }\n";
const CLEAR: &str = "exercise \"Clear\" { setup { balls 2 by 3 }; goal height(1) == 0 }\n";

fn sandbox(sheet: &str, answer: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("sheet.piles", sheet).write("class/a.piles", answer);
    sandbox
}

fn grade(sheet: &str, answer: &str) -> Run {
    sandbox(sheet, answer).run(&["grade", "sheet.piles", "class/a.piles"])
}

fn record(sheet: &str, answer: &str) -> Value {
    let run =
        sandbox(sheet, answer).run(&["grade", "sheet.piles", "class/a.piles", "--format", "json"]);
    serde_json::from_str::<Value>(&run.out).expect(&run.err)[0].take()
}

#[test]
fn no_trial_call_changes_a_mark() {
    let sheet = "exercise \"T\" { asks f(peg); setup { balls 2 by 3 }; test { expect f(1) == 3 } }";
    let counter = "let n = 0\ndef tally() { n += 1; return n }\ndef f(peg) { for b in row(peg) { tally() }; return n }\n";
    for trial in [
        "print f(1)",
        "print(f(1))",
        "f(1)",
        "expect f(1) == 3",
        "let got = f(1)\nlet twice = 2 * got\nprint twice",
        "let peg = f(1)",
        "n = f(1)",
        "for p in 1 to 2 { n = 0; print f(p) }",
        "if f(1) == 3 { print \"ok\" }",
        "def main() { print f(1) }\nmain()",
        "print tally()",
    ] {
        assert_eq!(grade(sheet, &format!("{counter}{trial}")).exits(0).err, "", "{trial}");
    }
    // Nor does one help.
    grade(sheet, "let n = 0\ndef f(peg) { n += 1; return n }\nf(1); f(1)").exits(1);
}

#[test]
fn a_block_that_fails_without_a_skipped_move_is_told_of_it() {
    let sheet = format!("{CLEAR}exercise \"Lift\" {{ asks lift(); test {{ }} }}");
    let shown = |top: &str, block: &str| {
        let answer = format!("def lift() {{ move 1 to 3 }}\n{top}\nanswer \"Clear\" {{ {block} }}");
        let run = sandbox(&sheet, &answer).run(&[
            "grade",
            "sheet.piles",
            "class/a.piles",
            "--exercise",
            "Clear",
        ]);
        format!("{}{}", run.out, run.err)
    };
    assert!(shown("lift()", "lift(); lift()").contains("skips it, with its moves"));
    for (top, block) in [("lift()", "lift(); lift(); lift()"), ("move 1 to 3", "lift()"), ("", "")]
    {
        assert!(!shown(top, block).contains("skips it"), "{top}, {block}");
    }
}

#[test]
fn a_trial_call_may_never_end() {
    let twice = "exercise \"Twice\" { asks twice(x); test { expect twice(2) == 4 } }\n";
    let others = "def twice(x) { return 2 * x }\n";
    let moves = "repeat 3 { move 1 to 3 }\n";
    for trial in ["print fib(40)", "print fib(-1)", "let n = fib(40)"] {
        for moves in [moves, &format!("answer \"Clear\" {{ {moves} }}")] {
            grade(&[FIB, twice, CLEAR].concat(), &format!("{FIBS}{others}{trial}\n{moves}"))
                .exits(0);
        }
    }
}

#[test]
fn what_goes_with_a_trial_call_fails_no_other_answer() {
    let pour = "exercise \"Pour\" { asks pour(); setup { balls 2 by 3 }; test { pour() } }\n";
    let answers = "let calls = 0\ndef go(n) { calls += 1; if n < 2 { return n }; return go(n - 1) + go(n - 2) }
        def fib(n) { return go(n) }\ndef pour() { move 1 to 3 }
        answer \"Clear\" { let n = 3; repeat n { move 1 to 3 }; expect height(2) == 3 }\n";
    for trial in [
        "let r = []\nfor i in 1 to 3 { r += [fib(i)] }\nexpect r == [1, 1, 2]",
        "let x = 0\nx = fib(10)\ndef check() { expect x == 55 }\ncheck()",
        "let x = fib(3)\nx += 1",
        "print fib(3)\nexpect calls == 5",
        "balls { 1: 1 1; 2: 2 2; 3: }\npour()\nexpect { 3: 1 }\nprint top(3)\nundo",
        "def fresh() { balls 2 by 3 }\nfresh()\npour()\nlet ball = top(3)\nprint ball\nreset",
        "let n = fib(40)\nprint n",
        "for i in 1 to 40 { print go(i) }",
        "def slow(n) { return fib(n) }\nlet x = slow(40)\nprint x",
    ] {
        let run = grade(&[FIB, pour, CLEAR].concat(), &format!("{answers}{trial}")).exits(0);
        assert_eq!(run.err.is_empty(), !trial.contains("balls"), "{trial}: {}", run.err);
    }
}

#[test]
fn a_table_is_built_without_the_trial_calls_beside_it() {
    let memo = "let memo = [:]
        def fib(n) { if n not in memo { memo[n] = fib(n - 1) + fib(n - 2) }; return memo[n] }\n";
    let list = "let memo = []
        def fib(n) { if memo[n] < 0 { memo[n] = n; if n > 1 { memo[n] = fib(n - 1) + fib(n - 2) } }; return memo[n] }\n";
    let table = "let t = [0, 1]\ndef fib(n) { return t[n] }\n";
    for (definition, top_level) in [
        (memo, "def main() { memo[0] = 0; memo[1] = 1; print fib(-1) }\nmain()"),
        (memo, "def main() { memo = [0: 0, 1: 1]; print fib(-1) }\nmain()"),
        (list, "def main() { memo = [-1] * 99; print fib(-5) }\nmain()"),
        (memo, "for i in 0 to 1 { memo[i] = i; print fib(i + 2) }"),
        (table, "for i in 2 to 30 { t += [t[-1] + t[-2]]; let got = fib(i + 1); print got }"),
        (table, "for i in 2 to 30 { t += [t[-1] + t[-2]]; if fib(i + 1) > 9 { print i } }"),
        (table, "for i in 2 to 30 { let last = fib(i - 1); t += [last + t[-2]] }"),
    ] {
        let run = grade(FIB, &format!("{definition}{top_level}"));
        assert_eq!(run.exits(0).err, "", "{top_level}");
    }
}

#[test]
fn a_file_of_procedures_and_trial_calls_does_not_answer_an_exercise_of_moves() {
    let failure = &record(&[CLEAR, FIB].concat(), &format!("{FIBS}print fib(3)"))["failure"];
    assert_eq!(failure["code"], "piles::answer::missing");
}

#[test]
fn what_the_top_level_builds_is_still_there() {
    let sheet =
        "exercise \"T\" { asks is_prime(n); asks prime(k); test { expect prime(4) == 11 } }";
    let definitions =
        "def is_prime(n) { for d in 2 to n - 1 { if n % d == 0 { return false } }; return true }
        def prime(k) { return primes[k] }\n";
    for table in [
        "let primes = [2, 3, 5, 7]\nprimes += [11]",
        "let primes = []\nfor n in 2 to 20 { if is_prime(n) { primes += [n] } }",
        "let primes = []\nfor n in 2 to 20 { print prime(99); if is_prime(n) { primes += [n] } }",
        "let primes = []\ndef fill() { for n in 2 to 20 { if is_prime(n) { primes += [n] } } }\nfill()",
        "def all() { let xs = []; for n in 2 to 20 { if is_prime(n) { xs += [n] } }; return xs }\nlet xs = all()\nlet primes = xs",
    ] {
        assert_eq!(grade(sheet, &format!("{definitions}{table}")).exits(0).err, "", "{table}");
    }
}

#[test]
fn a_helper_may_have_the_name_of_another_exercises_procedure() {
    let sheet = "exercise \"Moves\" { setup { discs 1 } }
        exercise \"Value\" { asks f(); test { expect f() == 3 } }
        exercise \"Other\" { asks tally(); test { expect tally() == 0 } }";
    let prepared = "let n = 0\ndef tally() { n += 3 }\ntally()\n";
    for (title, answer) in [
        ("Moves", "move 1 to n"),
        ("Moves", "print tally(1 / 0)\nanswer \"Moves\" { move 1 to n }"),
        ("Value", "def f() { return n }"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("sheet.piles", sheet).write("a.piles", format!("{prepared}{answer}"));
        sandbox.run(&["grade", "sheet.piles", "a.piles", "--exercise", title]).exits(0);
    }
}

#[test]
fn the_debugger_shows_trial_calls_and_then_agrees_with_grading() {
    let sheet = "exercise \"T\" { asks next(); steps 10000; test { expect next() == 1 } }";
    let answer =
        "let n = 0\ndef next() { n += 1; return n }\nprint \"got\", next()\nwhile true { next() }";
    let run = sandbox(sheet, answer)
        .feed(&["grade", "sheet.piles", "class/a.piles", "--debug"], "go\nback 9\ngo\n");
    assert_eq!(run.says("got 1").out.matches("passes this case").count(), 2);
}

#[test]
fn output_past_the_limit_is_dropped_with_a_note() {
    grade(FIB, &FIBS.replacen("{ if", "{ print \"in fib\", n; if", 1))
        .exits(0)
        .says("the rest of it is dropped");
    let sheet = "exercise \"T\" { setup { balls 20 by 400 }; goal height(1) == 0 }";
    grade(sheet, "repeat 400 { move 1 to 21; repeat 9 { show; print top(2) } }").exits(0);
    let run = grade(CLEAR, "repeat 100000 { print 123456 }").exits(1).says("is dropped");
    assert!(run.err.len() < 100_000);
}

#[test]
fn in_a_rule_an_absent_piece_is_unequal_to_anything() {
    let obeys = |rule: &str| {
        let sheet = format!(
            "def end(p) {{ return row(p)[-1] }}\ndef is_fine() {{ return end(3) != 9 }}
            exercise \"T\" {{ setup {{ balls {{ 1: 1 2; 2: 2 1; 3: }} }}; rule {rule}; goal moves() == 2 }}"
        );
        record(&sheet, "move 1 to 3; move 3 to 1")["failure"]["code"].as_str().map(str::to_owned)
    };
    for rule in [
        "top(3) != 1",
        "1 != row(3)[0]",
        "top(3) not in [1]",
        "not (top(3) == 1)",
        "top(3) == 2 or height(3) == 0",
        "not (top(3) + 1 < 3) and end(3) != 1",
        "is_fine()",
        "[top(3) == 1] == [false]",
    ] {
        assert_eq!(obeys(rule), None, "{rule}");
    }
    for rule in [
        "top(3) == 2",
        "top(3) in [2]",
        "top(3) > 0",
        "top(3) != 2",
        "top(9) != 1",
        "top(3) == 2, str(top(3))",
    ] {
        assert_eq!(obeys(rule).as_deref(), Some("piles::run::broken_rule"), "{rule}");
    }
    grade("exercise \"T\" { setup { balls 2 by 2 }; goal top(3) != 9 }", "").exits(1);
}

#[test]
fn a_random_test_without_a_setup_has_twenty_cases() {
    for (fields, cases) in [
        ("test { let n = random(1, 10); expect f(n) == n }", 20),
        ("hidden test { expect f(pick()) > 0 }", 20),
        ("goal f(pick()) > 0", 20),
        ("test { expect f(1) == 1 }", 1),
        ("setup 3 times { }; test { expect f(pick()) > 0 }", 3),
    ] {
        let sheet = format!(
            "def pick() {{ return shuffled([1, 2])[0] }}\nexercise \"T\" {{ asks f(n); {fields} }}"
        );
        assert_eq!(record(&sheet, "def f(n) { return n }")["cases_passed"], cases, "{fields}");
    }
}

#[test]
fn the_default_seed_comes_from_the_code_of_setups_and_tests_alone() {
    let sheet = "exercise \"T\" { task \"Go\"; setup { balls 2 by 3 }; hidden test { expect moves() < 9, \"slow\" } }";
    let seed = |sheet: &str| record(sheet, "")["seed"].take();
    // Marks depend on this value, so no release may change it.
    assert_eq!(seed(sheet), 153_346_904);
    for (old, new) in [
        ("Go", "Sort them"),
        ("slow", "too slow"),
        ("\"slow\"", "str(moves()) + \" moves\""),
        ("{ balls 2 by 3 };", "{\n  BALLS ２ by (3) # small\n}\nhint \"Think\"\npoints 5\n"),
    ] {
        assert_eq!(seed(&sheet.replace(old, new)), seed(sheet), "{new}");
    }
    assert_ne!(seed(&sheet.replace('9', "8")), seed(sheet));
    assert_ne!(seed(&format!("# A handout by piles.\n{sheet}")), seed(sheet));
}

#[test]
fn a_class_is_graded_neither_with_a_handout_nor_on_one_case() {
    let sheet = CLEAR.replace("goal", "hidden setup { balls 2 by 4 }; goal");
    let sandbox = sandbox(&sheet, "repeat 3 { move 1 to 3 }");
    sandbox
        .write("class/b.piles", "")
        .run(&["handout", "sheet.piles", "-o", "handout.piles"])
        .exits(0);
    sandbox.write("unstamped.piles", sandbox.read("handout.piles").replace("# A handout", "#"));
    let tested = "# Class 7B\n# A handout by piles.\n".to_owned() + CLEAR;
    sandbox.write("headed.piles", tested).write("importing.piles", "import \"headed.piles\"");
    for handout in ["handout.piles", "unstamped.piles", "headed.piles", "importing.piles"] {
        sandbox.run(&["grade", handout, "class/a.piles"]).exits(0);
        for options in [&["class"][..], &["class", "--by-student"]] {
            let run =
                sandbox.run(&[&["grade", handout], options].concat()).exits(2).says("is a handout");
            assert_eq!(run.out, "");
        }
    }
    sandbox.run(&["grade", "sheet.piles", "class", "--by-student", "--case", "1"]).exits(2);
    sandbox.run(&["grade", "sheet.piles", "class", "--case", "1"]).exits(2).says("a single case");
}

#[test]
fn a_student_checks_what_a_handout_lets_them() {
    let hidden =
        "exercise \"Secret\" { hidden setup { let n = 2; discs n }; goal height(3) == n }\n";
    let sheet = [&FIB.replace("test", "hidden test"), hidden, CLEAR].concat();
    let sandbox = sandbox(&sheet, "answer \"Clear\" { repeat 3 { move 1 to 3 } }");
    sandbox.run(&["handout", "sheet.piles", "-o", "handout.piles"]).exits(0);
    let run = sandbox.run(&["grade", "handout.piles", "class/a.piles"]).exits(0);
    run.says("Fib is left out").says("Secret is left out");
    sandbox.run(&["grade", "handout.piles", "class/a.piles", "--exercise", "Fib"]).exits(2);
}

#[test]
fn a_par_that_is_proven_shortest_does_not_depend_on_the_planner() {
    let sheet = "exercise \"T\" { setup { discs 2 }; par shortest() }";
    assert_eq!(sandbox(sheet, "").run(&["check", "sheet.piles"]).exits(0).err, "");
}

#[test]
fn a_handout_says_when_moves_by_hand_will_not_do() {
    let sandbox = sandbox(&CLEAR.replace("goal", "hidden setup { balls 2 by 4 }; goal"), "");
    sandbox.run(&["handout", "sheet.piles", "-o", "handout.piles"]).exits(0);
    let run =
        sandbox.feed(&["play", "handout.piles"], "move 1 to 3\n".repeat(3)).says("needs a program");
    assert!(!run.says("only the case that you can see").out.contains("Every exercise is passed"));
    sandbox.write("list.piles", "move 1 to 3 # one\nshow\nMOVE 1  to 3；move 1 to 3");
    let run = sandbox.feed(&["play", "handout.piles"], "submit \"list.piles\"\n");
    assert!(!run.says("only the case that you can see").out.contains("Every exercise is passed"));
    sandbox.run(&["handout", "--answers", "sheet.piles"]).says("must be a program");
}

#[test]
fn the_planner_keeps_to_allow_and_refuses_a_rule_that_reads_the_history() {
    let carry = "exercise \"T\" { setup { blocks 5 { 1: 1 2 3 4 } }; goal { 0: 0 1 2 3 4 }; allow move; par shortest() }";
    assert_eq!(record(carry, "for b in 1 to 4 { move b over 0 }")["par"], 4);
    for field in [
        "par shortest()",
        "limit shortest()",
        "solution { solve }",
        "setup { discs 1; let n = shortest() }",
    ] {
        let sheet = format!(
            "exercise \"T\" {{ setup {{ discs 2 }}; rule height(2) < moves() + 2; {field} }}"
        );
        grade(&sheet, "").exits(2).says("plan::rule");
    }
}

#[test]
fn submit_shows_the_slip_of_a_loop_that_failed_at_its_last_pass() {
    let sheet =
        "exercise \"T\" { setup { let n = 3; blocks n }; given n; goal height(0) == n; test { } }";
    let typed = "for b in 1 to n { move b over 0 }\nsubmit\n";
    let run = sandbox(sheet, "").feed(&["play", "sheet.piles"], typed).says("has not passed");
    assert_eq!(run.err.matches("there is no block 3").count(), 2, "{}", run.err);
    let typed = "move 1 over 0; move 7 over 0\nmove 2 over 0\nsubmit\n";
    sandbox(sheet, "").feed(&["play", "sheet.piles"], typed).says("Your program passes");
}

#[test]
fn a_typed_program_that_undoes_is_told_that_it_cannot_be_handed_in() {
    let sheet = "exercise \"T\" { setup 2 times { blocks 3 }; goal height(0) == 2 }";
    let typed = "for b in 1 to 2 { move b over 0 }\nundo\nsubmit\n";
    sandbox(sheet, "").feed(&["play", "sheet.piles"], typed).says("Passed 2").says("has an `undo`");
}

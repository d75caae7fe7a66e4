//! Right answers pass, sound exercises are called sound, and broken ones are not.

use serde_json::Value;

use crate::support::{Run, Sandbox};

const CLEAR: &str = r#"exercise "Clear" {
  setup 5 times { balls 3 by random(3, 6); let wanted = random(1, 3) }
  given wanted
  goal height(wanted) == 0
  solution { repeat capacity() { move wanted to pegs() } }
}
"#;
const EMPTY_IT: &str = "while height(wanted) > 0 { move wanted to pegs() }";

/// The first exercise's failure, which is null if it passes.
#[track_caller]
fn failure(sheet: &str, answer: &str) -> Value {
    let sandbox = Sandbox::new();
    sandbox.write("sheet.piles", sheet).write("a.piles", answer);
    let run = sandbox.run(&["grade", "sheet.piles", "a.piles", "--seed", "1", "--format", "json"]);
    let rows: Value = serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{}", run.err));
    rows[0]["failure"].clone()
}

#[track_caller]
fn passes(sheet: &str, answer: &str) {
    assert_eq!(failure(sheet, answer), Value::Null, "{answer}");
}

fn check(sheet: &str) -> Run {
    Sandbox::new()
        .write("clear.piles", CLEAR.replace("pegs()", "1"))
        .write("sheet.piles", sheet)
        .run(&["check", "sheet.piles"])
}

#[test]
fn an_answer_block_hides_no_fault_from_check() {
    let answer = "answer \"Clear\" { print wanted }\n";
    check(&format!("{CLEAR}{answer}")).exits(0).says("Clear: 5 cases");
    check(&(CLEAR.replace("pegs()", "nothing") + answer)).exits(1).says("no variable `nothing`");
    check(&(CLEAR.replace("pegs()", "1") + answer)).exits(1).says("the solution fails");
    check(&format!("import \"clear.piles\"\n{answer}")).exits(1).says("the solution fails");
    check(&format!("{CLEAR}answer \"Clear\" {{ mvoe 1 }}")).exits(1).says("not a command");
    check(&format!("def f() {{ return wanted }}\n{answer}")).exits(0);
    let importing = format!("import \"empty.piles\"\ndef f() {{ return wanted }}\n{answer}");
    Sandbox::new()
        .write("empty.piles", "")
        .write("a.piles", importing)
        .run(&["check", "a.piles"])
        .exits(0);
}

#[test]
fn a_goal_that_cannot_be_worked_out_yet_does_not_hold() {
    let sheet = |goal: &str, solution: &str| {
        format!(
            "exercise \"T\" {{ setup {{ balls {{ 1: 1 2; 2: 2 1; 3: }} }}; goal {goal}; {solution} }}"
        )
    };
    for goal in [
        "top(3) == 2",
        "row(3)[-1] == 2",
        "max(row(3)) == 2",
        "2 / height(3) == 2",
        "height(height(3)) == 1",
    ] {
        let sheet = sheet(goal, "solution { move 1 to 3 }");
        assert_eq!(check(&sheet).exits(0).err, "", "{goal}");
        passes(&sheet, "while not solved() { move 1 to 3 }");
        assert_eq!(failure(&sheet, "")["code"], "piles::answer::missed_goal");
    }
    check(&sheet("height(9) == 1", "")).exits(1).says("no peg 9");
    check(&sheet("row(3) + 1 == 2", "solution { move 1 to 3 }")).exits(1).says("does not work on");
}

#[test]
fn only_the_setups_own_variable_counts_as_withheld() {
    let warnings = |solution: &str| {
        let sheet = format!(
            "exercise \"T\" {{ setup {{ blocks 2; let i = 1 }}; goal {{ 0: 0 1 }}; solution {{ {solution} }} }}"
        );
        check(&sheet).exits(0).err
    };
    assert_eq!(warnings("for i in 1 to 1 { move i over 0 }"), "");
    assert_eq!(warnings("let i = 1; move i over 0"), "");
    assert!(warnings("let i = i; move i over 0").contains("given i"));
    assert!(warnings("for i in 1 to 0 { }; move i over 0").contains("given i"));
}

#[test]
fn walking_a_string_costs_its_length() {
    for letters in ["ab", "a球"] {
        let walk =
            "for i in 0 to len(s) - 1 { if s[i] == slice(s, i, i + 1) and i < len(s) { k += 1 } }";
        passes(
            CLEAR,
            &format!(
                "let s = \"{letters}\" * 50000; let k = 0; {walk}; expect k == 100000; {EMPTY_IT}"
            ),
        );
    }
}

#[test]
fn asking_whether_it_is_solved_does_not_cost_the_board() {
    let sheet = |setup: &str| format!("exercise \"T\" {{ setup {{ {setup} }}; steps 200000 }}");
    let tower = "let i = 1; while not solved() { move i onto i - 1; i += 1 }";
    passes(
        &sheet("blocks 5000; let g = []; for i in 0 to 4999 { g += [i] }; goal from [g]"),
        tower,
    );
    passes(&sheet("blocks 5000; goal height(0) == 5000"), tower);
    passes(
        &sheet("blocks 5000; goal { 0: 0 1 }"),
        "move 1 onto 0; repeat 5000 { expect solved() }",
    );
    let pairs = "blocks 5000; let g = []; for i in 0 to 2499 { g += [[2 * i, 2 * i + 1], []] }; goal from g";
    passes(&sheet(pairs), "let i = 0; while not solved() { move i + 1 onto i; i += 2 }");
    passes(
        &sheet("balls from [[1] * 9999, [2] * 9999 + [2], [1]] + [[]] * 900"),
        "while not solved() { move 1 to 3 }",
    );
}

#[test]
fn a_missing_brace_fails_only_its_own_answer() {
    let sheet = CLEAR.to_owned() + &CLEAR.replace("Clear", "Other");
    let helped = format!(
        "let spare = pegs()\ndef clear() {{ {} }}\nanswer \"Clear\" {{\n  clear()\n}}\n",
        EMPTY_IT.replace("pegs()", "spare")
    );
    let alone = format!("answer \"Clear\" {{ {EMPTY_IT} }}\n");
    for head in [
        "answer \"Other\" {",
        "answer \"Other\"",
        "answer \"Other\":",
        "answer \"Other {",
        "anwser \"Other\"",
        "answer \"Other\" ｛",
    ] {
        passes(&sheet, &format!("{head}\n  move 9 to 9\n{helped}"));
        passes(&sheet, &format!("{alone}{head}\n  move 9 to 9\n}}\n"));
        passes(&sheet, &format!("{head}\nlet wanted = 9\nmove 9 to 9\n}}\n{alone}"));
    }
    for head in [
        "answer",
        "answer 1",
        "answer(\"Other\")",
        "answer “Other”",
        "answer 'Other'",
        "answer Other",
    ] {
        passes(&sheet, &format!("{alone}{head}\n  move 9 to 9\n}}\n"));
    }
    for prose in ["Answer sheet of class 7", "{\"class\": 7}"] {
        passes(
            &sheet,
            &format!("{prose}\nlet k = 0\nk += 1\n{}", alone.replace("pegs()", "pegs() * k")),
        );
    }
    // An answer that needs no stray gets none, and the top level comes before one.
    passes(
        &sheet,
        &format!(
            "answer \"Other\" {{\n  print 1\nlet k = top(9)\ndef height(p) {{ return 0 }}\n{alone}"
        ),
    );
    passes(&sheet, &format!("answer \"Other\" {{\nlet wanted = 9\n{alone}"));
    passes(&sheet, &format!("{helped}answer \"Other\" {{\ndef clear() {{ }}\n"));
    passes(
        CLEAR,
        &format!(
            "def outer() {{ inner() }}\nanswer \"Clear\" {{\ndef inner() {{ {EMPTY_IT} }}\nouter()\n}}\n"
        ),
    );
    let broken = failure(&sheet, &format!("answer \"Clear\"\n  {EMPTY_IT}\n}}\n"));
    assert_eq!(broken["line"], 1);
    assert_eq!(
        check("answer \"A\"\n  print 1\nanswer \"B\" { }").exits(1).err.matches("error:").count(),
        1
    );
}

#[test]
fn a_title_is_found_however_its_accent_is_encoded() {
    let forms = ["Caf\u{e9}", "Cafe\u{301}"];
    for (title, written) in [(forms[0], forms[1]), (forms[1], forms[0])] {
        let sheet = CLEAR.replace("Clear", title);
        passes(&sheet, &format!("answer \"{written}\" {{ {EMPTY_IT} }}"));
        Sandbox::new().write("s.piles", sheet).feed(&["play", "s.piles", written], "").exits(0);
    }
    let both = forms.map(|title| CLEAR.replace("Clear", title)).concat();
    passes(
        &both,
        &format!("answer \"{}\" {{ }}\nanswer \"{}\" {{ {EMPTY_IT} }}", forms[1], forms[0]),
    );
}

#[test]
fn a_failure_inside_the_goal_gets_the_answers_line() {
    for (goal, line) in [("height(wanted) == 0", 2), ("slow()", 2), ("endless()", 3)] {
        let definitions = "def slow() { repeat 99 { }; return false }\ndef endless() { while moves() > 0 { }; return false }\n";
        let sheet = format!(
            "{definitions}exercise \"T\" {{ setup {{ balls 2 by 2; let wanted = 1 }}; goal {goal}; steps 99999 }}"
        );
        let answer =
            if line == 2 { "\nwhile not solved() { }" } else { "move 1 to 3\n\nprint solved()" };
        let failure = failure(&sheet, answer);
        assert_eq!(failure["code"], "piles::limit::steps");
        assert_eq!(failure["line"], line, "{goal}");
    }
}

#[test]
fn an_answers_history_is_within_its_allowance_which_grows_with_the_exercise() {
    let sheet = |limit: &str| {
        format!("exercise \"T\" {{ setup {{ balls {{ 1: 1; 2: }} }}; goal {{ 2: 1 }}; {limit} }}")
    };
    let answer = "repeat 3000000 { move 1 to 2; move 2 to 1 }; move 1 to 2";
    assert_eq!(failure(&sheet(""), answer)["code"], "piles::limit::history");
    for more in ["limit 7000000", "steps 100000000", &format!("solution {{ {answer} }}")] {
        passes(&sheet(more), answer);
    }
}

/// Together these cases are far more than is kept, so most are made again for each answer.
#[test]
fn a_case_that_is_made_again_is_the_same() {
    let sandbox = Sandbox::new();
    let setup = "blocks 50000; let k = random(1, 9); goal from [[0, k]]";
    sandbox.write(
        "sheet.piles",
        format!("exercise \"T\" {{ setup 12 times {{ {setup} }}; given k; par k }}"),
    );
    for name in ["a", "b", "c"] {
        sandbox.write(
            &format!("class/{name}.piles"),
            "repeat k - 1 { move 20 onto 21 + moves() % 2 }; move k onto 0",
        );
    }
    let run =
        sandbox.run(&["grade", "sheet.piles", "class", "--seed", "1", "--format", "json"]).exits(0);
    let rows: Vec<Value> = serde_json::from_str(&run.out).unwrap();
    assert_eq!(rows.len(), 3);
    assert!(
        rows.iter().all(|row| row["star"] == true && row["moves"] == rows[0]["par"]),
        "{}",
        run.out
    );
}

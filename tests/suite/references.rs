//! `ref` parameters, in scripts and in exercises.

use piles::Interpreter;

use crate::support::{Run, Sandbox, error, failure, output};

const PUSH: &str = "def push(ref xs, x) { xs += [x] }\ndef swap(ref a, ref b) { a, b = b, a }\n";

#[test]
fn the_callers_variable_changes() {
    for (script, printed) in [
        ("let a = []; let b = a; push(a, 3); print a, b", "[3] []"),
        ("let m = [\"k\": [[1]]]; push(m[\"k\"][-1], 2); print m", r#"["k": [[1, 2]]]"#),
        (
            "let a = [5]; push(a, len(a)); push(a, a[0]); push(a, a); print a",
            "[5, 1, 5, [5, 1, 5]]",
        ),
        (
            "def twice(ref t) { push(t[0], 1); push(t[0], 2) }; let t = [[]]; twice(t); print t",
            "[[1, 2]]",
        ),
        ("let t = [1, [2, 3]]; swap(t[0], t[1][1]); print t", "[3, [2, 1]]"),
        ("def set(ref a, ref b) { b = 2; a = 1 }; let t = [0]; set(t[0], t[-1]); print t", "[2]"),
        (
            "def next(ref n) { n += 1; return n }; let n = 0; print n, next(n), n + next(n), n",
            "0 1 3 2",
        ),
        (
            "def f(ref n) { for i in 1 to 3 { n += i; if i == 2 { return } } }; let n = 0; f(n); print n",
            "3",
        ),
        (
            "def down(ref xs, n) { if n > 0 { xs += [n]; down(xs, n - 1) } }; let a = []; down(a, 90000); print len(a)",
            "90000",
        ),
        ("def f(ref, ref ref_) { ref_ = ref }; let ref = 2; f(5, ref); print ref", "5"),
    ] {
        assert_eq!(output(&format!("{PUSH}{script}")).trim_end(), printed, "{script}");
    }
}

#[test]
fn a_value_has_only_one_name_during_the_call() {
    for (script, code) in [
        ("push([1], 2)", "name::ref_needs_variable"),
        ("push(row(1)[0], 2)", "name::ref_needs_variable"),
        ("def f(ref a) { let a = 1 }", "name::defined_twice"),
        ("let x = 1; swap(x, x)", "name::ref_overlap"),
        ("let t = [1]; swap(t[0], t)", "name::ref_overlap"),
        ("let t = [[1]]; swap(t[0][0], t[-1])", "name::ref_overlap"),
        ("let g = [1]; def f(ref a) { print g[0] }; f(g)", "run::ref_in_use"),
        ("let g = 1; def f(ref a) { g = 2 }; f(g)", "run::ref_in_use"),
        ("let g = 1; def f(ref a) { move g to 2 }; f(g)", "run::ref_in_use"),
        ("let g = [[], []]; def f(ref a) { push(g[1], 1) }; f(g[0])", "run::ref_in_use"),
        ("let m = [:]; push(m[1], 1)", "run::missing_key"),
        ("def f() { push(late, 1) }; f(); let late = []", "run::unset"),
        (
            "let g = []; def f() { push(g, 1); return true }; goal f(); print solved()",
            "run::forbidden",
        ),
    ] {
        assert_eq!(failure(&format!("{PUSH}{script}")), code, "{script}");
    }
}

#[test]
fn after_an_error_the_variable_holds_what_was_made_of_it() {
    let mut interpreter = Interpreter::new();
    let mut printed = Vec::new();
    let mut run = |script: &str| interpreter.run("test", script, &mut printed).is_ok();
    assert!(run(&format!(
        "{PUSH}def bad(ref t) {{ push(t, 2); t[0] /= 0 }}; let g = [[1], [[3]]]"
    )));
    assert!(!run("bad(g[0])") && !run("swap(g[0], g[5])") && !run("swap(g[1], g[1][0])"));
    assert!(run("print g"));
    assert_eq!(printed, b"[[1, 2], [[3]]]\n");
}

#[test]
fn a_trace_shows_a_parameter_that_is_passed_on() {
    let script = "def inner(ref x) { x = 7; x /= 0 }; def outer(ref t) { inner(t[1]) }; let g = [1, 2]; outer(g)";
    assert!(error(script).render().contains("outer(t=[1, 7])"));
}

#[test]
fn a_trace_shows_a_parameter_if_the_return_fails() {
    for (script, shown) in [
        (
            "def g(ref n, d) { return 1, d }; let n = 5; let d = []; while true { d = g(n, d) }",
            "n=5",
        ),
        (
            "def g(ref a, ref n) { a = [a] }; let t = [0]; let n = 5; while true { g(t[0], n) }",
            "n=5",
        ),
    ] {
        let error = error(script).render();
        assert!(error.contains(shown), "{error}");
    }
}

#[test]
fn a_caller_is_refused_once_a_def_has_other_refs() {
    let first = "def inner(a) { }; def outer() { let n = 1; inner(n) }";
    let sandbox = Sandbox::new();
    sandbox.run(&["-e", first, "-e", "def inner(ref a) { }; outer()"]).exits(1).says("other `ref`");
    sandbox
        .run(&["-e", first, "-e", "def inner(ref a) { }", "-e", first, "-e", "outer()"])
        .exits(0);
}

fn graded(fields: &str, answer: &str) -> Run {
    let sandbox = Sandbox::new();
    sandbox.write("sheet.piles", fields).write("answer.piles", answer);
    sandbox.run(&["grade", "sheet.piles", "answer.piles"])
}

#[test]
fn an_answer_must_have_the_refs_that_are_asked_for() {
    let sheet = r#"exercise "T" { asks add(ref xs, x)
      test { let t = [[]]; for i in 1 to 20000 { expect add(t[0], i) == i }; expect t[0][-1] == 20000 } }"#;
    graded(sheet, "def add(ref xs, x) { xs += [x]; return len(xs) }").exits(0);
    assert!(
        graded(sheet, "def add(ref xs, x) { xs += [x]; return 0 }")
            .exits(1)
            .out
            .contains("add(xs=[], x=1)")
    );
    assert!(graded(sheet, "def add(xs, x) { return x }").exits(1).out.contains("has no `ref`"));
    let sheet = r#"exercise "T" { asks f(xs); test { let xs = [4, 9]; expect f(xs) == max(xs) } }"#;
    assert!(
        graded(sheet, "def f(ref xs) { xs = [0]; return 0 }").exits(1).out.contains("has a `ref`")
    );
}

#[test]
fn an_answer_cannot_move_to_fit_what_it_puts_in_a_ref() {
    let sheet = r#"exercise "T" { asks measure(ref out); setup { balls 2 by 3 }
      test { let n = -1; measure(n); expect n == height(1) } }"#;
    let cheat = "def measure(ref out) { repeat 3 { move 1 to 3 }; out = 0 }";
    assert!(graded(sheet, cheat).exits(1).out.contains("nothing may move here"));
    graded(&sheet.replace("out);", "out) moves;"), cheat).exits(0);
}

#[test]
fn a_call_that_no_answer_serves_leaves_its_variable_whole() {
    let mut interpreter = Interpreter::new();
    let sheet = r#"let t = [[1]]; def helper() { add(t[0]) }; exercise "T" { asks add(ref s); test { helper() } }"#;
    let mut printed = Vec::new();
    let outcomes = [sheet, "helper()", "print t"]
        .map(|script| interpreter.run("test", script, &mut printed).is_ok());
    assert_eq!((outcomes, printed.as_slice()), ([true, false, true], &b"[[1]]\n"[..]));
}

#[test]
fn a_table_that_is_built_through_a_ref_is_there_for_the_tests() {
    let sheet = r#"exercise "T" { asks f(); test { expect f() == [1] } }"#;
    let answer =
        format!("{PUSH}let table = []\npush(table, 1)\ndef f() {{ return table }}\nprint f()");
    graded(sheet, &answer).exits(0);
    let sandbox = Sandbox::new();
    let sheet =
        format!("{PUSH}let wanted = []\npush(wanted, 1)\n{}", sheet.replace("[1]", "wanted"));
    let handout = sandbox.write("sheet.piles", sheet).run(&["handout", "sheet.piles"]).exits(0).out;
    assert!(handout.contains("push(wanted, 1)"), "{handout}");
}

#[test]
fn a_worksheet_may_ask_for_a_name_that_is_now_built_in() {
    let sheet = r#"def tried() { return pow(2, 3) }
      exercise "T" { asks pow(a, b); test { expect tried() == 8 } }"#;
    graded(sheet, "def pow(a, b) { return 8 }").exits(0);
    graded(sheet, "def pow(a, b) { return 9 }").exits(1);
    let warnings = Sandbox::new().write("a.piles", sheet).run(&["check", "a.piles"]);
    warnings.says("calls the answer's `pow`");
}

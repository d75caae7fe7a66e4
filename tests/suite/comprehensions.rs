//! Lists and maps that are made with `for` and `if`.

use crate::support::{Sandbox, error, failure, output};

#[test]
fn each_gives_what_its_loops_would() {
    for (script, printed) in [
        ("let x = 9; print [x * x for x in [1, 2, 3] if x != 2], x", "[1, 9] 9"),
        ("print [[a, b] for a in 1 to 3 for b in a + 1 to 3]", "[[1, 2], [1, 3], [2, 3]]"),
        (
            "print [i for i in 5 to 1 by -2], [c for c in \"a球\"], [k for k in [1: 2]]",
            r#"[5, 3, 1] ["a", "球"] [1]"#,
        ),
        ("print [a + b for a, b in [[1, 2], [3, 4]] if a > 0 if b > 2]", "[7]"),
        ("print [k % 2: k for k in 1 to 3], [k: 0 for k in []]", "[1: 3, 0: 2] [:]"),
        ("print [[y for y in 1 to x] for x in 0 to 2]", "[[], [1], [1, 2]]"),
        ("let x = [1, 2]; x = [x for x in x]; let x = [x + 1 for x in x]; print x", "[2, 3]"),
        ("let xs = [1, 2, 3]; print 1 + len([pop(xs) for i in 1 to 2]), xs", "3 [1]"),
        ("def f(n) { return sum([f(k) for k in 0 to n - 1]) + 1 }; print f(4)", "16"),
        ("let xs = [\n  x\n  for x in 1 to 4  # each\n  if x > 2\n]\nprint xs", "[3, 4]"),
        ("if len([x\nfor x in 1 to 2]) == 2 { print 1 }", "1"),
        (
            "discs 1; def g(p) { goal all([height(p) == n for n in [0]]) }; g(1); move 1 to 2; print solved()",
            "true",
        ),
    ] {
        assert_eq!(output(script).trim_end(), printed, "{script}");
    }
}

#[test]
fn its_names_end_with_it() {
    assert_eq!(failure("let xs = [x for x in 1 to 2]; print x"), "name::unknown_variable");
    assert_eq!(failure("print [a for a in b for b in [[1]]]"), "name::unknown_variable");
}

#[test]
fn a_bracket_that_is_left_open_before_a_statement_is_blamed() {
    for rest in ["for x in xs { print xs[0] }", "if xs[0] > 0 { }", "for x in xs:\n  print x"] {
        let rendered = error(&format!("let xs = [1, 2\n{rest}\n")).render();
        assert!(rendered.contains("this `[` is never closed"), "{rendered}");
    }
}

#[test]
fn each_qualifier_counts_as_nesting() {
    assert_eq!(failure(&format!("print [1{}]", " for x in [1]".repeat(300))), "limit::nesting");
}

#[test]
fn the_debugger_shows_each_pass() {
    let sandbox = Sandbox::new();
    sandbox.write("a.piles", "print [x * x for x in 7 to 8]\n");
    let shown =
        sandbox.feed(&["--debug", "a.piles"], "step\nx + 100\nstep\nx + 100\nback\nx + 200\n").out;
    assert!(["107", "108", "207"].iter().all(|value| shown.contains(value)), "{shown}");
}

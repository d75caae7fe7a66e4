//! What scripts may rely on.

use piles::Interpreter;

use crate::support::{Sandbox, failure, output};

#[track_caller]
pub fn prints(cases: &[(&str, &str)]) {
    for (script, expected) in cases {
        assert_eq!(output(script).trim_end().replace('\n', "|"), *expected, "{script}");
    }
}

#[test]
fn operators() {
    prints(&[
        ("print -9 / 4, -9 % 4, 9 / -4, 9 % -4, 1 + 2 * -3", "-3 3 -3 -3 -5"),
        ("print (-9223372036854775807 - 1) % -1", "0"),
        ("print not 1 in [2] and 2 not in [3] or 1 / 0 == 0", "true"),
        ("print false and 1 / 0 == 0, (1 < 2) == true, 1 == \"1\"", "false true false"),
        ("print [1, 2] < [1, 3], [1] < [1, 0], \"ed\" in \"red\"", "true true true"),
        (
            "print [0] * 3, 2 * \"ab\", [1] * -1, [1, 2, 3][-1], \"红色\"[1]",
            "[0, 0, 0] abab [] 3 色",
        ),
        ("print (1 + 2) * 3; print(1, 2); print; print()", "9|1 2"),
    ]);
    for script in ["print 1 < \"a\"", "print [1] < [\"a\"]", "print sorted([1, \"a\"])"] {
        assert_eq!(failure(script), "run::wrong_operands");
    }
}

#[test]
fn functions() {
    prints(&[
        ("print slice([1, 2, 3], 1, 99), slice(\"abc\", -2, 3), slice([1], 1, 0)", "[2, 3] bc []"),
        (
            "print min(3, 1), max([[1], [2]]), reversed([1, 2]), sorted([3, 1, 2, 1])",
            "1 [2] [2, 1] [1, 1, 2, 3]",
        ),
        (
            "print str([\"a\\\"\"]), len(\"积木\"), random(4, 4), sorted(shuffled([1, 2, 3]))",
            "[\"a\\\"\"] 2 4 [1, 2, 3]",
        ),
        ("balls { 1: b 10; 2: 9 a; 3: a 9; 4: 10 b }; print colors()", "[9, 10, \"a\", \"b\"]"),
    ]);
}

#[test]
fn reversing_a_list_changes_no_other_holder() {
    prints(&[
        (
            "let xs = [1, 2, 3]; print reversed(xs), xs, reversed(xs + [4])",
            "[3, 2, 1] [1, 2, 3] [4, 3, 2, 1]",
        ),
        (
            "def rest() { let xs = [1, 2, 3]; pop(xs, 0); return xs }; print reversed(rest())",
            "[3, 2]",
        ),
        (
            "def heap() { let h = []; for n in [2, 1, 3] { heap_push(h, n) }; return h }
             let h = reversed(heap()); print h; print heap_pop(h)",
            "[3, 2, 1]|1",
        ),
        (
            "def longer(ys) { ys += [0]; return ys }
             let xs = [n for n in 1 to 100]; print reversed(longer(xs))[1], xs[0], len(xs)",
            "100 1 100",
        ),
    ]);
}

#[test]
fn sorting_agrees_with_the_standard_library_at_every_length() {
    for length in 0..40 {
        let mut numbers: Vec<i32> = (0..length).map(|place| place * place * 7 % 23).collect();
        let printed = output(&format!("print sorted({numbers:?})"));
        numbers.sort_unstable();
        assert_eq!(printed.trim_end(), format!("{numbers:?}"));
    }
}

#[test]
fn lists_are_values() {
    prints(&[
        ("let a = [[1], 2]; let b = a; b[0][0] += 5; b += [3]; print a, b", "[[1], 2] [[6], 2, 3]"),
        ("def f(xs) { xs[0] = 9; return xs }; let a = [1]; print f(a), a", "[9] [1]"),
        ("let a = [1, 2]; for x in a { a += [x] }; print a", "[1, 2, 1, 2]"),
        ("let a = [1, 2]; print a + [pop(a)], a", "[1, 2, 2] [1]"),
        (
            "let a = [[1, 2]]; print pop(a[0]), a; a = [a, a]; a[0] = a; print len(a[0])",
            "2 [[1]]|2",
        ),
        ("let a = [0]; repeat 999 { a = [a]; a[0] = 0 }; print a", "[0]"),
    ]);
}

#[test]
fn a_list_is_no_index_of_itself() {
    assert_eq!(failure("let xs = [1]; xs[xs] = 2"), "run::wrong_type");
}

#[test]
fn changing_a_list_does_not_copy_it() {
    let script = "let xs = []\ndef last(ys) { return ys[len(ys) - 1] }\n\
        for i in 1 to 20000 { xs += [abs(i)]; xs[0] = last(xs); if true { let same = xs }; xs = xs + [0]; pop(xs) }";
    Sandbox::new().run(&["--max-steps", "400000", "-e", script]).exits(0);
}

#[test]
fn control_flow_and_scope() {
    prints(&[
        (
            "for i in 5 to 1 by -2 { print i }; for i in 1 to 0 { print i }; repeat -1 { print 0 }",
            "5|3|1",
        ),
        ("for i in 9223372036854775806 to 9223372036854775807 { print i % 10 }", "6|7"),
        (
            "for i in 1 to 9 { if i == 2 { continue } else if i == 4 { break }; print i; i = 7 }",
            "1|3",
        ),
        ("if false\n{\n}\n# no\nelse\n{ print [1,\n2,\n] }", "[1, 2]"),
        ("let x = 1; if true { let x = x + 1; print x }; let x = x * 5; print x", "2|5"),
        ("print f(20); def f(n) { if n < 2 { return n }; return f(n - 1) + f(n - 2) }", "6765"),
        (
            "let t = 0; let u = [0, 0]; def f() { t += 1; u = [5, 5]; return 9 }; u[0] += f(); t += f(); print t",
            "10",
        ),
        ("let u = [1, 0]; def f() { u = [5, 5]; return 9 }; u[0] += f(); print u", "[10, 5]"),
        ("let n = 1; def bump() { n += 1; return n }; print n + bump()", "3"),
        ("print \"\"\"\n    a\n      b\n    \"\"\" + \"!\"", "a|  b!"),
    ]);
}

#[test]
fn new_commands_and_functions_cannot_break_a_script() {
    prints(&[
        ("let plan = 1; plan += 1; let goal = [0]; goal[0] = plan; print goal", "[2]"),
        ("def hint() { print \"mine\" }; hint(); def len(x) { return 7 }; print len([])", "mine|7"),
        ("blocks 3; let top = top(1); MOVE top ONTO 2; undo(1); print moves(), TRUE", "0 true"),
        ("let seed = 3; let spare = 2; balls 2 by 2 seed seed spare spare; print pegs()", "4"),
    ]);
}

#[test]
fn goals() {
    prints(&[
        (
            "blocks 3; def aim(n) { goal height(0) == n; n = 9 }; aim(2); move 1 onto 0; print solved()",
            "true",
        ),
        (
            "balls { 1: 1; 2: }; goal solved() and height(2) == 1; print solved(); move 1 to 2; print solved()",
            "false|true",
        ),
        (
            "blocks 3; goal random(1, 9999) > 0; let a = solved(); print random(1, 9999)",
            output("print random(1, 9999)").trim(),
        ),
    ]);
    assert_eq!(
        failure("blocks 3; def f() { move 1 onto 2; return true }; goal f(); print solved()"),
        "run::forbidden"
    );
    assert_eq!(failure("blocks 3; goal { 0: 0 }; blocks 3; print solved()"), "run::no_goal");
}

#[test]
fn a_new_move_or_goal_empties_the_queue_but_an_ignored_one_does_not() {
    let undone = "blocks 4; move 1 onto 0; move 2 onto 3; undo";
    assert_eq!(failure(&format!("{undone}; move 3 onto 2; redo")), "board::nothing_queued");
    assert_eq!(failure(&format!("{undone}; goal {{ 0: 0 }}; redo")), "board::nothing_queued");
    prints(&[(&format!("{undone}; move 1 onto 0; redo; print moves()"), "2")]);
}

#[test]
fn the_next_queued_move_keeps_the_rest_of_the_queue() {
    prints(&[
        (
            "discs 2; move 1 to 2; move 1 to 3; reset; move 1 to 2; redo; print history()",
            "[[1, 2], [1, 3]]",
        ),
        ("blocks 4; move 1 onto 0; move 2 onto 3; reset; move 1 onto 0; redo; print moves()", "2"),
        ("stacks pancakes; do flip(2); do flip(3); reset; do flip(2); redo; print moves()", "2"),
    ]);
    assert!(
        output("discs 2; plan; move 1 to 2; step; move 2 to 3; print solved()").ends_with("true\n")
    );
    assert_eq!(failure("discs 2; plan; move 1 to 3; step"), "board::nothing_queued");
}

#[test]
fn practice_boards_give_way_until_one_is_set_up() {
    prints(&[("move 1 to 5; print pegs(); move 1 onto 5; print size(), moves()", "5|10 1")]);
    prints(&[("balls 2 by 2; move 1 onto 3; show moves", "move 1 to 3")]);
}

#[test]
fn deals_are_never_sorted_where_that_can_be_helped() {
    prints(&[(
        "for s in 1 to 50 { balls 2 by 2 seed s; expect not solved() }; balls 1 by 3; print solved()",
        "true",
    )]);
}

#[test]
fn a_failed_compile_commits_no_names_and_a_new_def_serves_old_callers() {
    let mut interpreter = Interpreter::new();
    let mut printed = Vec::new();
    let mut run = |script| interpreter.run("entry", script, &mut printed).is_ok();
    assert!(run("def inner() { return 1 }; def outer() { return inner() }"));
    assert!(!run("let x = 1; def inner() { return nothing }"));
    assert!(!run("print x"));
    assert!(run("print outer()") && run("def inner() { return 2 }; print outer()"));
    assert_eq!(printed, b"1\n2\n");
    interpreter.run("entry", "def inner(a) { }", &mut printed).unwrap();
    let error = interpreter.run("entry", "outer()", &mut printed).unwrap_err();
    assert_eq!(miette::Diagnostic::code(&error).unwrap().to_string(), "piles::run::redefined");
}

#[test]
fn imports_run_once_and_loads_keep_their_names() {
    let sandbox = Sandbox::new();
    sandbox
        .write("lib/a.piles", "import \"b.piles\"\ndef twice() { return 2 * base }")
        .write("lib/b.piles", "print \"b\"; let base = 21");
    sandbox.write("lib/board.piles", "let base = 2; blocks 3; goal height(0) == base");
    let script = "import \"lib/a.piles\"; import \"lib/../lib/b.piles\"; load \"lib/board.piles\"; move 1 onto 0; print twice(), solved()";
    assert_eq!(sandbox.script(script).exits(0).out, "b\n42 true\n");
    sandbox
        .write("lib/c.piles", "def f(a) { }; def g() { f(1) }")
        .script("import \"lib/c.piles\"; def f() { }")
        .exits(1)
        .says("name::arguments");
}

#[test]
fn the_library_has_no_files() {
    assert_eq!(failure("blocks 1; save \"game.piles\""), "file::failed");
}

#[test]
fn a_call_lets_go_of_a_list_however_it_returns() {
    for body in [
        "return 0",
        "let own = xs; return [len(own)]",
        "for x in xs { let own = xs; return len(own) + x }",
        "if len([xs, xs]) == 2 { return }",
        "let own = xs",
    ] {
        // A list that was still shared would be copied at each change, for many steps.
        let script = format!(
            "def f(n, xs) {{ {body} }}; let a = [0] * 10000; repeat 2000 {{ f(1, a); a[0] += 1 }}"
        );
        Sandbox::new().run(&["--max-steps", "100000", "-e", &script]).exits(0);
    }
}

//! What `check` says of code that runs, but not as it was meant to.

use crate::support::Sandbox;

fn warnings(script: &str) -> Vec<String> {
    let run = Sandbox::new().write("a.piles", script).run(&["check", "a.piles"]).exits(0);
    let codes = run.err.lines().filter_map(|line| line.strip_prefix("warning: piles::name::"));
    codes.map(str::to_owned).collect()
}

#[test]
fn a_file_with_warnings_is_not_called_fine() {
    let run = Sandbox::new().write("a.piles", "for i in 5 to 1 { }").run(&["check", "a.piles"]);
    assert_eq!(run.exits(0).out, "a.piles has no errors, but 1 warning\n");
}

#[test]
fn silent_bugs_are_warned_of() {
    for (script, code) in [
        ("for i in 5 to 1 { }", "empty_loop"),
        ("let xs = [1, 2]; for i in len(xs) - 1 to 0 { }", "empty_loop"),
        ("let t = 0; for i in 1 to 3 { let t = t + i }", "shadowed"),
        ("def f(xs) { xs[0] = 1 }", "lost_change"),
        ("def f(xs) { xs += [1] }", "lost_change"),
        ("def f(xs) { pop(xs) }", "lost_change"),
        ("def f(xs) { xs = xs + [1] }", "lost_change"),
        ("def f(xs, ys) { xs += ys }", "lost_change"),
        ("let t = 0; for i in 1 to 3 { let t, u = t + i, 1 }", "shadowed"),
    ] {
        assert_eq!(warnings(script), [code], "{script}");
    }
}

#[test]
fn code_that_means_what_it_says_is_left_alone() {
    for script in [
        "for i in 5 to 1 by -1 { }; for i in 1 to 1 { }",
        "let t = 0; let t = t + 1",
        "let t = 0; if true { let u = t + 1; t = u }",
        "def f(xs) { xs[0] = 1; return xs }",
        "def f(xs) { for i in 1 to 3 { print xs; xs[0] = i } }",
        "def f(xs) { return pop(xs) }",
        "def remove(p, n) { repeat n { move p to 3 } }; def f(p) { remove(p, 1) }",
        "def g(x) { print x; return x }; def f(xs) { while len(xs) > 0 { let y = g(xs[-1]); pop(xs) } }",
        "def f(n) { repeat 3 { move n to 9; n += 1 } }",
    ] {
        assert_eq!(warnings(script), [""; 0], "{script}");
    }
}

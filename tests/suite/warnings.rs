//! What `check` says of code that runs, but not as it was meant to.

use crate::support::Sandbox;

fn warnings(script: &str) -> Vec<String> {
    let run = Sandbox::new().write("a.piles", script).run(&["check", "a.piles"]).exits(0);
    let codes = run.err.lines().filter_map(|line| line.strip_prefix("warning: piles::name::"));
    codes.map(str::to_owned).collect()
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
    ] {
        assert_eq!(warnings(script), [""; 0], "{script}");
    }
}

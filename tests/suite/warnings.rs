//! What `check` says of code that runs, but not as it was meant to.

use crate::support::{Sandbox, output};

fn warnings(script: &str) -> Vec<String> {
    let run = Sandbox::new().write("a.piles", script).run(&["check", "a.piles"]).exits(0);
    let codes =
        run.err.lines().filter_map(|line| line.strip_prefix("  [piles::name::")?.strip_suffix(']'));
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
        ("def f(xs) { return pop(xs) }", "lost_change"),
        ("def f(xs) { xs = sorted(xs) }", "lost_change"),
        (
            "def f(n, memo) { if n in memo { return memo[n] }; memo[n] = f(n - 1, memo); return memo[n] }",
            "lost_change",
        ),
        ("def f(p, x) { if p[x] != x { p[x] = f(p, p[x]) }; return p[x] }", "lost_change"),
        ("let t = [[1]]; for r in t { r += [0] }", "lost_change"),
        ("def f(h, x) { heap_push(h, x) }", "lost_change"),
        ("def f(t) { insert(t[0], 0, 1) }", "lost_change"),
        ("def push(ref xs) { xs += [1] }; def f(xs) { push(xs) }", "lost_change"),
        ("let q = [1]; q = q + [pop(q, 0)]", "lost_change"),
        ("let xs = [2, 1]; sorted(xs)", "unused_value"),
        ("print [i for i in 5 to 1]", "empty_loop"),
        ("def f(xs) { xs = xs + [1] }", "lost_change"),
        ("def f(xs, ys) { xs += ys }", "lost_change"),
        ("let best = 1; for p in 2 to 3 { if p > best { let best = p } }", "shadowed"),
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
        "def f(ref xs) { return pop(xs) }",
        "def f(ref xs) { xs += [1] }",
        "def f(a, b) { repeat 9 { a, b = b, a + b }; return a }",
        "def f(path) { path += [1]; if len(path) < 3 { f(path) } }",
        "def f(t) { for i in 1 to 3 { t[0] = t[0] + i }; return t[0] }",
        "for r in [[1]] { r += [0]; print r }; for n in [9] { while n > 0 { n /= 2; print 1 } }",
        "def f(xs) { let t = 0; repeat 3 { t += pop(xs) }; return t }",
        "def f(xs) { heap_push(xs, 1); return xs }",
        "def f(xs, ref out) { while len(xs) > 0 { heap_push(out, xs[0]); pop(xs, 0) } }",
        "def sorted(xs) { print xs }; sorted([1])",
        "let x = [1]; if true { let x = [x for x in 1 to 2]; print x }",
        "def remove(p, n) { repeat n { move p to 3 } }; def f(p) { remove(p, 1) }",
        "def g(x) { print x; return x }; def f(xs) { while len(xs) > 0 { let y = g(xs[-1]); pop(xs) } }",
        "def f(n) { repeat 3 { move n to 9; n += 1 } }",
    ] {
        assert_eq!(warnings(script), [""; 0], "{script}");
    }
}

#[test]
fn each_fix_makes_the_change_stay() {
    for script in [
        "def add(xs) { insert(xs, 0, 1) }; let xs = [2]; add(xs); print xs",
        "let xs = [2, 1]; sorted(xs); print xs",
        "let xs = [2, 1]; xs = xs + [pop(xs, 0)]; print xs",
    ] {
        let warnings = piles::Interpreter::new().check("test", script).unwrap();
        let (range, replacement) = warnings[0].fix().unwrap();
        let fixed = format!("{}{replacement}{}", &script[..range.start], &script[range.end..]);
        assert_eq!(output(&fixed), "[1, 2]\n", "{fixed}");
    }
}

#[test]
fn a_run_warns_of_a_result_that_is_dropped_and_goes_on() {
    let run = Sandbox::new().script("let xs = [2, 1]; sorted(xs); print xs").exits(0);
    assert_eq!(run.says("write `xs = sorted(xs)`").out, "[2, 1]\n");
}

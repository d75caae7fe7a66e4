//! Maps, unpacking, continued lines, and the functions that go with them.

use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::language::prints;
use crate::support::{Sandbox, failure, output};

#[test]
fn a_map_prints_as_it_is_written_and_keeps_its_order() {
    prints(&[
        ("print [:], [\"b\": 1, [2]: [:], true: 0]", "[:] [\"b\": 1, [2]: [:], true: 0]"),
        (
            "let m = [3: 0, 1: 0]; m[2] = 5; m[3] += 1; print keys(m), values(m)",
            "[3, 1, 2] [1, 0, 5]",
        ),
        (
            "let m = [1: 1, 2: 2, 3: 3]; print remove(m, 1); m[1] = 4; print m",
            "1|[2: 2, 3: 3, 1: 4]",
        ),
        ("for key in [\"x\": 1, \"y\": 2] { print key }", "x|y"),
        (
            "let m = [1: 2]; print 1 in m, 2 in m, len(m), get(m, 1, 0), get(m, 2, 0)",
            "true false 1 2 0",
        ),
    ]);
}

#[test]
fn maps_are_values_and_any_value_is_a_key() {
    prints(&[
        ("let a = [1: [0]]; let b = a; b[1][0] = 5; b[2] = 0; print a", "[1: [0]]"),
        ("let key = [1]; let m = [key: 7]; key[0] = 2; print m[[1]], key in m", "7 false"),
        ("print [1: 1, 2: 2] == [2: 2, 1: 1], [1: 1] == [1: 2], [:] == []", "true false false"),
        ("let m = [[1: 1, 2: 2]: \"x\"]; print m[[2: 2, 1: 1]]", "x"),
        ("print len([1: 0, \"1\": 0, [1]: 0, true: 0])", "4"),
        ("let m = [1: 1]; for key in m { m[key + 1] = 0 }; print m", "[1: 1, 2: 0]"),
    ]);
    assert_eq!(failure("print [1: 1] < [2: 2]"), "run::wrong_operands");
    for script in ["print [:][1]", "let m = [:]; m[1] += 1", "let m = [:]; remove(m, 1)"] {
        assert_eq!(failure(script), "run::missing_key", "{script}");
    }
}

#[test]
fn a_map_agrees_with_a_list_of_pairs() {
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(12);
    let mut pairs: Vec<(u32, u32)> = Vec::new();
    let mut script = String::from("let m = [:]\n");
    let mut expected = String::new();
    for value in 0..3000 {
        let key = random.next_u32() % 60;
        match (pairs.iter().position(|pair| pair.0 == key), random.next_u32().is_multiple_of(2)) {
            (Some(index), true) => {
                script += &format!("print remove(m, {key})\n");
                expected += &format!("{}\n", pairs.remove(index).1);
                continue;
            }
            (Some(index), false) => pairs[index].1 = value,
            (None, _) => pairs.push((key, value)),
        }
        script += &format!("m[{key}] = {value}; print get(m, {key}, -1), keys(m)\n");
        expected += &format!("{value} {:?}\n", pairs.iter().map(|pair| pair.0).collect::<Vec<_>>());
    }
    assert_eq!(output(&script), expected);
}

#[test]
fn maps_keep_to_the_limits() {
    let sandbox = Sandbox::new();
    sandbox.script("let m = [:]; repeat 100000 { m = [1: m] }").exits(1).says("piles::limit::");
    let doubling = "let k = [1]; repeat 60 { k = [k, k] }; let m = [:]; m[k] = 1";
    sandbox.run(&["--max-steps", "100000", "-e", doubling]).exits(1).says("piles::limit::");
}

#[test]
fn unpacking_works_out_its_right_side_first() {
    prints(&[
        ("let a, b = 1, 2; a, b = b, a + b; print a, b", "2 3"),
        ("let xs = [1, 2, 3]; xs[0], xs[2] = xs[2], xs[0]; print xs", "[3, 2, 1]"),
        ("def both() { return 4, 5 }; let a, b = both(); print a, b, both()", "4 5 [4, 5]"),
        ("for a, b in [[1, 2], [3, 4]] { print a * b }", "2|12"),
    ]);
    for script in ["let a, b = [1]", "for a, b in [[1, 2, 3]] { }", "let a, b = 1, 2; a, b = []"] {
        assert_eq!(failure(script), "run::unpacking", "{script}");
    }
}

#[test]
fn several_variables_are_assigned_from_their_old_values() {
    prints(&[
        ("let a, b, c = 1, 2, 3; a, b, c = c, a, b * 10 + c; print a, b, c", "3 1 23"),
        ("let a = 1; a, a = 2, 3; print a", "3"),
        ("let a, b = [1], [2]; a, b = b, b + a; print a, b", "[2] [2, 1]"),
        ("let a, b = 1, 2; def f() { a = 7; b = 8; return b }; a, b = a, f(); print a, b", "1 8"),
        ("let a, b = 1, true; a, b = b, not b or a == 1; print a, b", "true true"),
    ]);
    assert_eq!(failure("def f() { a, b = 1, 2 }; let a = 0; f(); let b = 0"), "run::unset");
}

#[test]
fn several_results_reach_any_caller() {
    const THREE: &str = "def three(x) { let own = [x]; return own, \"a\", x + 1 }";
    for (script, printed) in [
        ("let a, b, c = three(1); print a, b, c", "[1] a 2"),
        ("let t = [0, 0]; let c = 0; t[1], t[0], c = three(1); print t, c", r#"["a", [1]] 2"#),
        ("three(1); let all = three(2); print all, three(3)[2]", r#"[[2], "a", 3] 4"#),
        ("def on() { return three(4) }; let a, b, c = on(); print a, c", "[4] 5"),
        (
            "def f(n) { if n == 0 { return 0, 1 }; let a, b = f(n - 1); return b, a + b }; print f(10)",
            "[55, 89]",
        ),
        (
            "def f(ref xs) { xs += [1]; return xs, len(xs) }; let g = []; let a, n = f(g); a += [2]; print g, a, n",
            "[1] [1, 2] 1",
        ),
        (
            "def f(k) { for i in [5, 6] { if k { return i, 0 } }; return [1] + [2] }; let a, b = f(true); let c, d = f(false); print a, b, c, d",
            "5 0 1 2",
        ),
    ] {
        assert_eq!(output(&format!("{THREE}\n{script}")).trim_end(), printed, "{script}");
    }
    for (script, code) in [
        ("let a, b = three(1)", "run::unpacking"),
        ("def none() { }; let a, b = none()", "run::no_value"),
    ] {
        assert_eq!(failure(&format!("{THREE}\n{script}")), code, "{script}");
    }
}

#[test]
fn a_field_changes_in_its_own_record_only() {
    prints(&[
        (
            r#"let r = [["n": 1]] * 2; r[0]["n"] += 5; r[0]["n"] -= 2; r[0]["n"] *= 3; print r"#,
            r#"[["n": 12], ["n": 1]]"#,
        ),
        (
            r#"let m = ["k": [1, 2]]; m["k"][0] = 3; let old = m; m["k"][-1] = 4; print m, old"#,
            r#"["k": [3, 4]] ["k": [3, 2]]"#,
        ),
        (
            r#"let m = ["a": ["b": 1]]; m["a"]["b"] = [2]; m["a"]["c"] = 3; m[m] = 4; print len(m), m["a"]"#,
            r#"2 ["b": [2], "c": 3]"#,
        ),
    ]);
    for (script, code) in [
        (r#"let m = ["n": 9223372036854775807]; m["n"] += 1"#, "run::overflow"),
        (r#"let m = ["n": 1]; m["x"] += 1"#, "run::missing_key"),
    ] {
        assert_eq!(failure(script), code, "{script}");
    }
}

#[test]
fn a_line_goes_on_after_an_operator_but_not_into_a_statement() {
    prints(&[
        ("print 1 +\n  2 *  # a comment\n  3", "7"),
        ("if true and\n  1 < 2 { print 1 }", "1"),
        ("let step = 2\nprint 1 +\n  step * 3", "7"),
        ("print -9223372036854775808", "-9223372036854775808"),
    ]);
    for script in ["let a = 1 +\nprint 2", "print 9223372036854775808"] {
        assert!(failure(script).starts_with("syntax::"), "{script}");
    }
}

#[test]
fn help_has_a_page_on_maps_whose_example_runs() {
    let page = output("help map");
    assert_eq!(output(page.split_once("For example:\n").unwrap().1), "a 1\nb 2\n");
}

#[test]
fn text_and_list_functions() {
    prints(&[
        ("print sum([]), sum([1, -4]), int(\"-12\")", "0 -3 -12"),
        (
            "print join([1, \"a\", [2]], \"-\"), split(\"a,,b\", \",\")",
            "1-a-[2] [\"a\", \"\", \"b\"]",
        ),
        ("print find([4, 5, 5], 5), find([], 1), find(\"红色的球\", \"的\")", "1 -1 2"),
    ]);
    assert_eq!(
        failure("print sum([9223372036854775807, 1])"),
        failure("print 9223372036854775807 + 1")
    );
}

#[test]
fn functions_of_the_game() {
    prints(&[
        ("balls { 1: a b; 2: b a; 3: }; move 1 to 3; print history()", "[[1, 3]]"),
        ("blocks 6; move 3 onto 5; print history()", "[[\"move\", 3, \"onto\", 5]]"),
        ("balls { 1: a b; 2: b a; 3: }; print solvable(), shortest(), moves()", "true 3 0"),
    ]);
}

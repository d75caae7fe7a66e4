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

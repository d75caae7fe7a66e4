//! The functions that change a list, and those that read a part of one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use proptest::collection::vec;
use proptest::prelude::*;

use crate::properties::seeded;
use crate::support::{failure, output};

#[test]
fn functions_and_operators_give_their_values() {
    for (script, printed) in [
        ("print any([]), all([]), any([false, true]), all([true, false])", "false true true false"),
        (
            "print pow(0, 0), pow(-2, 63), pow(-1, 9999999999), pow(1, 64)",
            "1 -9223372036854775808 -1 1",
        ),
        ("print enumerate(\"ab\"), items([1: 2])", r#"[[0, "a"], [1, "b"]] [[1, 2]]"#),
        ("let xs = [1, 3]; insert(xs, -1, 2); insert(xs, 3, 4); print xs", "[1, 2, 3, 4]"),
        ("let t = [[1, 2, 3]]; print pop(t[0], -2), t", "2 [[1, 3]]"),
        ("let q = [1, 2, 3]; pop(q, 0); q[-1] = 7; print q[-1], q[-2], q", "7 2 [2, 7]"),
        (
            "let h = [5, 1, 3]; print heap_pop(h); h[1] = 0; print heap_pop(h); h += [2]; heap_push(h, 9); print h[0]",
            "1\n0\n2",
        ),
        ("let h = []; heap_push(h, [1]); heap_push(h, [2]); h[0][0] = 3; print heap_pop(h)", "[2]"),
        ("let n, xs = -17, [7]; n /= 2; xs[0] %= 1 + 3; print n, xs", "-9 [3]"),
        ("let q = [1, 2, 3]; q += [pop(q, 0)]; print q", "[2, 3, 1]"),
        ("let s = [1, 2, 3]; s += [pop(s) * pop(s)]; s[-1] += pop(s); print s", "[7]"),
    ] {
        assert_eq!(output(script).trim_end(), printed, "{script}");
    }
}

#[test]
fn wrong_arguments_are_errors() {
    for (script, code) in [
        ("print pow(2, 63)", "run::overflow"),
        ("print pow(2, 9999999999)", "run::overflow"),
        ("print any([true, 1])", "run::wrong_type"),
        ("let xs = [1]; insert(xs, 2, 0)", "run::index"),
        ("let xs = [1]; pop(xs, 1)", "run::index"),
        ("let q = [1, 2, 3]; pop(q, 0); print q[-3]", "run::index"),
        ("let h = []; heap_pop(h)", "run::empty"),
        ("let h = [1]; heap_push(h, \"a\")", "run::wrong_operands"),
        ("heap_push([], 1)", "name::pop_needs_variable"),
        ("let n = 1; n /= 0", "run::division_by_zero"),
    ] {
        assert_eq!(failure(script), code, "{script}");
    }
}

#[test]
fn a_part_of_a_list_is_read_as_from_the_whole() {
    let map = "let m = [k: -k for k in 1 to 9]; remove(m, 1); remove(m, 4); remove(m, 9)";
    for (setup, list) in [
        ("balls 3 by 4; solve", "history()"),
        ("blocks 4; move 1 onto 2; pile 2 over 3", "history()"),
        ("balls { 1: a 2; 2: 2 a; 3: }", "row(2)"),
        ("balls 3 by 4", "rows()"),
        ("balls 3 by 4", "rows()[1]"),
        ("blocks classic { A B; C; D }; move C onto B", "rows()"),
        ("blocks 5 { 0: 0 1 2 3 4 }", "above(2)"),
        ("blocks 5 { 0: 0 1 2 3 4 }", "below(2)"),
        (map, "keys(m)"),
        (map, "values(m)"),
        (map, "items(m)"),
    ] {
        output(&format!(
            "{setup}; let whole = {list}; expect len({list}) == len(whole) and len(whole) > 1
            for i in -len(whole) to len(whole) - 1 {{ expect {list}[i] == whole[i] }}"
        ));
        assert_eq!(failure(&format!("{setup}; print {list}[len({list})]")), "run::index");
    }
    let moving = "discs 2; def f() { move 1 to 2; return -1 }; print row(1)[f()]";
    assert_eq!(output(moving), "1\n");
    assert_eq!(failure("for k in keys([1]) { }"), "run::wrong_type");
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn a_heap_gives_its_least_item(operations in vec(proptest::option::weighted(0.6, 0..40_i32), 0..200)) {
        let mut heap = BinaryHeap::new();
        let (mut script, mut expected) = ("let h = []\n".to_owned(), String::new());
        for operation in operations {
            if let Some(item) = operation {
                heap.push(Reverse(item));
                script += &format!("heap_push(h, {item})\n");
            } else if let Some(Reverse(least)) = heap.pop() {
                script += "print heap_pop(h)\n";
                expected += &format!("{least}\n");
            }
        }
        prop_assert_eq!(output(&script), expected);
    }

    #[test]
    fn a_maps_keys_are_indexed_in_any_order_as_it_changes(operations in vec((0..3_u8, 0..30_i32), 0..150)) {
        let step = |&(kind, n): &(u8, i32)| match kind {
            0 => format!("m[{n}] = 0\n"),
            1 => format!("if {n} in m {{ remove(m, {n}) }}\n"),
            _ => format!("let all = keys(m); expect keys(m)[{n} % len(m)] == all[{n} % len(m)]\n"),
        };
        let steps: String = operations.iter().map(step).collect();
        prop_assert_eq!(output(&format!("let m = [k: 0 for k in 0 to 30]\n{steps}print 1")), "1\n");
    }

    #[test]
    fn a_list_changes_at_any_place(operations in vec((any::<bool>(), 0..3_usize, 1..90_usize), 0..40)) {
        let (mut list, mut script) = (Vec::new(), "let xs = []\n".to_owned());
        for (grows, halves, times) in operations {
            for _ in 0..times {
                if grows {
                    let (place, item) = (list.len() * halves / 2, script.len());
                    list.insert(place, item);
                    script += &format!("insert(xs, {place}, {item})\n");
                } else if !list.is_empty() {
                    let place = (list.len() - 1) * halves / 2;
                    script += &format!("expect xs[{place}] == pop(xs, {place})\n");
                    list.remove(place);
                }
            }
        }
        prop_assert_eq!(output(&(script + "print xs")), format!("{list:?}\n"));
    }
}

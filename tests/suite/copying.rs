//! Copies that are avoided change no result, and ordinary idioms cost what they seem to.

use piles::{Interpreter, Limits};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::properties::seeded;
use crate::support::Sandbox;

/// Values that are long enough for their copies to be put off. Each pair has one shape.
const VALUES: &str = r#"
let a, b = [i for i in 1 to 70], [0] * 90
let t, u = [[i] * 70 for i in 1 to 3], [[i] * 66 for i in 1 to 66]
let m, n = [i: [i] * 66 for i in 0 to 65], [i: [i] * 70 for i in 0 to 2]
let s, z = "球a" * 40, "z" * 70
"#;

/// `<L x>` is a use of the list x, as `<T x>` is of a table, `<M x>` of a map and `<S x>` of a string.
/// Here they make real copies, so that nothing is ever shared.
const COPIES: &str = r#"
def copy_L(xs) { return slice(xs, 0, len(xs)) }
def copy_S(text) { return slice(text, 0, len(text)) }
def copy_T(table) { return [copy_L(xs) for xs in table] }
def copy_M(map) { return [key: copy_L(xs) for key, xs in items(map)] }
"#;

/// Each fails midway if k is 0.
const PROCEDURES: &str = r#"
def add(xs, k) { xs += [k]; xs[k] = 9 / k; return <L xs> }
def churn(xs, k) { insert(xs, k, pop(xs)); heap_push(xs, pop(xs, 0)); xs += [heap_pop(xs) / k]; return <L xs> }
def many(xs, k) { for i in 0 to 50 { xs[i] += 1 }; xs[0] /= k; return <L xs> }
def nested(xs, k) { xs = add(<L xs>, 1); xs += [len(a)]; xs = churn(<L xs>, k); return xs + [a[-1]] }
def rows_of(table, k) { table[1] = add(<L table[1]>, 1); table[0][0] += 1; table += [<L pop(table, 0)>]; table[2][1] /= k; return <T table> }
def pairs_of(map, k) { map[1] = <L map[1]> + [k]; remove(map, 2); map[2] = <L a>; map[0][0] /= k; return <M map> }
def both(xs, ys, k) { xs += [k]; return <L ys>, add(<L xs>, k) }
def say(text, k) { text += "!"; return <S text> + str(9 / k) }
"#;

/// Changes of a list, as the body of a procedure with `ref xs` and `k`.
const CHANGE: &str = "XS += [k]; XS[1] += pop(XS, 0); XS[2] /= k";

const STATEMENTS: &[&str] = &[
    "a = <L b>",
    "b = <L a>",
    "t = <T u>",
    "u = <T t>",
    "m = <M n>",
    "n = <M m>",
    "z = <S s>",
    "a = add(<L a>, K)",
    "a = churn(<L a>, K)",
    "a = many(<L a>, K)",
    "a = nested(<L a>, K)",
    "b = add(<L a>, K)",
    "a, b = <L a> + [K], <L b> + [9 / K]",
    "a, b = both(<L a>, <L b>, K)",
    "a, b = <L b>, add(<L a>, K)",
    "m[K][1] += 2; n[1][K] = 3",
    "a = <L a> + <L a>; a = slice(a, 9 / K, 100)",
    "a[K] = 5",
    "a = <L a> + [K] + [len(a), a[-1], b[K - 3], len(b)]",
    "s = <S s> + str(len(z)) + s[-1] + z[-K]",
    "t = rows_of(<T t>, K)",
    "u = rows_of(<T u>, K)",
    "t[K] = add(<L t[K]>, K)",
    "t[0], t[1] = <L t[0]> + [K], <L t[1]> + [9 / K]",
    "u[1] = <L u[K]> + [len(u[1])]",
    "t[K] = <L a>",
    "a = <L u[K]>",
    "if true { let r = <L t[K]>; r += [1]; r[0] /= K; t[1] = <L r> }",
    "if true { let w = [<T t>, 0]; w[0][K] = <L w[0][K]> + [1]; w[1] /= K; t = <T w[0]> }",
    "for x in <L a> { a[K] += x % 3 }",
    "m = pairs_of(<M m>, K)",
    "n = pairs_of(<M n>, K)",
    "m[K] = <L get(m, K, [])> + [K] + [9 / K]",
    "for key in <M m> { m[key] = <L remove(m, key)> + [key]; m[2][0] /= K }",
    "s = <S s> + str(K) + str(9 / K)",
    "if true { let w = <M m>; for key in keys(w) { if key not in [0, 1, 2] { remove(w, key) } }; n = <M w> }",
    "s = say(<S s>, K)",
    "<R a>",
    "<R t[K]>",
    "<R u[K]>",
    "<R m[K]>",
];

/// Reading a variable makes its copy, so the others must stay unread for a while.
const LOOKS: &[&str] =
    &["", "", "", "print a", "print b", "print t", "print u", "print m", "print n", "print s, z"];
const LOOK_AT_ALL: &str = "print a, b, t, u, m, n, s, z";

/// The code with each `<X value>` written out, in a way that shares and has `ref`, or else plainly.
fn written(code: &str, is_plain: bool) -> String {
    let mut parts = code.split('<');
    let start = parts.next().unwrap().to_owned();
    parts.fold(start, |text, part| {
        let (marked, rest) = part.split_once('>').unwrap();
        let own = match marked.split_once(' ').unwrap() {
            ("R", place) if is_plain => CHANGE.replace("XS", place).replace('k', "K"),
            ("R", place) => format!("change({place}, K)"),
            (kind, value) if is_plain => format!("copy_{kind}({value})"),
            (_, value) => value.to_owned(),
        };
        text + &own + rest
    })
}

fn prelude(is_plain: bool) -> String {
    let change = format!("def change(ref xs, k) {{ {} }}", CHANGE.replace("XS", "xs"));
    format!("{VALUES}{COPIES}{}{change}\n", written(PROCEDURES, is_plain))
}

type Step = (&'static str, u8, &'static str);

fn steps(least_k: u8, most: usize) -> impl Strategy<Value = Vec<Step>> {
    vec((select(STATEMENTS), least_k..3, select(LOOKS)), 1..most)
}

fn statement((code, k, _): Step, is_plain: bool) -> String {
    written(code, is_plain).replace('K', &k.to_string())
}

/// All that is printed, and which fail, when the steps are entered one by one.
fn transcript(steps: &[Step], is_plain: bool) -> String {
    let entries = steps.iter().flat_map(|&step| [statement(step, is_plain), step.2.to_owned()]);
    let mut interpreter = Interpreter::new();
    let mut printed = Vec::new();
    interpreter.run("test", &prelude(is_plain), &mut printed).unwrap();
    for entry in entries.chain([LOOK_AT_ALL.to_owned()]) {
        if let Err(error) = interpreter.run("test", &entry, &mut printed) {
            assert_eq!(error.error_code(), "piles::run::division_by_zero", "{entry}");
            printed.extend(b"failed\n");
        }
    }
    String::from_utf8(printed).unwrap()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn sharing_and_refs_give_what_plain_copies_give_also_after_errors(steps in steps(0, 30)) {
        prop_assert!(transcript(&steps, false) == transcript(&steps, true));
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    /// Each stop is reached once going forwards and once going back. The last ones are at the top level.
    #[test]
    fn the_debugger_shows_the_same_values_in_both_directions(steps in steps(1, 8), stride in 1..9_usize) {
        let lines: Vec<String> = steps.iter().map(|&step| statement(step, false) + "\n").collect();
        // Going back must not reach a stop before the variables have their values.
        let prelude = prelude(false) + "repeat 50 { }\n";
        let sandbox = Sandbox::new();
        sandbox.write("a.piles", format!("{prelude}{}print 0\n", lines.concat()));
        let look = "print \"=\", a, b, t, u, m, n, s, z\n";
        let looks = |typed: String| -> Vec<String> {
            let shown = sandbox.feed(&["--debug", "a.piles"], typed).exits(0).out;
            shown.lines().filter_map(|line| Some(line.strip_prefix("= ")?.to_owned())).collect()
        };
        let (first, last) = (prelude.lines().count() + 1, prelude.lines().count() + lines.len() + 1);
        let back = format!("back {stride}\n{look}").repeat(6);
        let seen = looks(format!("go {first}\ngo {last}\n{look}{back}{}", format!("step {stride}\n{look}").repeat(6)));
        prop_assert!(seen.len() == 13 && seen.iter().eq(seen.iter().rev()));
        let unread: Vec<Step> = steps.iter().map(|&(code, k, _)| (code, k, "")).collect();
        prop_assert!(seen[0] == transcript(&unread, true).trim_end());
    }
}

#[test]
fn within_a_call_the_debugger_shows_the_callers_old_value_and_a_refs_new_one() {
    let script = "def add(xs, ref ys) {\n xs += [1]; ys += [1]\n return xs\n}
        let a, t = [0] * 100, [[0] * 200]\na = add(a, t[0])\n";
    let sandbox = Sandbox::new();
    let typed = "go 3\nprint len(a), len(xs), len(t[0]), len(ys)\nvars\n";
    let shown = sandbox.write("a.piles", script).feed(&["--debug", "a.piles"], typed).out;
    assert!(shown.contains("100 101 201 201") && shown.contains("t = [[0, 0"), "{shown}");
}

#[test]
fn an_assignment_that_a_limit_stops_at_any_step_leaves_the_old_values() {
    let statements = [
        "a = nested(a, 1)",
        "u = rows_of(u, 1)",
        "m = pairs_of(m, 1)",
        "s = say(s, 1)",
        "t[1] = add(t[1], 1)",
        "a, b = b, b + [1]",
        "a, b, s = a + [1], a, say(s, len(add(a, 1)))",
        "n[\"key\"] += 1",
    ];
    let mut interpreter = Interpreter::new();
    let mut run = |script: &str, steps| {
        let mut printed = Vec::new();
        interpreter.set_limits(Limits::new().with_steps(steps));
        interpreter.run("test", script, &mut printed).ok().map(|()| printed)
    };
    run(&(prelude(false) + "\nn[\"key\"] = 0"), u64::MAX).unwrap();
    for statement in statements {
        let before = run(LOOK_AT_ALL, u64::MAX);
        let mut steps = 1;
        while run(statement, steps).is_none() {
            assert!(run(LOOK_AT_ALL, u64::MAX) == before, "{statement}, after {steps} steps");
            steps += 1;
        }
        assert!(steps > 1 && run(LOOK_AT_ALL, u64::MAX) != before, "{statement}");
    }
}

/// The error of a script that may take 200 steps for each of its N passes, where N is 20,000.
fn within_steps(script: &str) -> Result<(), String> {
    let mut interpreter = Interpreter::new();
    interpreter.set_limits(Limits::new().with_steps(4_000_000));
    let script = script.replace('N', "20000");
    interpreter.run("test", &script, &mut Vec::new()).map_err(|error| error.render())
}

#[test]
fn ordinary_idioms_take_steps_in_proportion() {
    for script in [
        "def add(xs, v) { xs += [v]; return xs }; let xs = []; for i in 1 to N { xs = add(xs, len(xs)) }",
        "def add(xs) { return xs + [1] }; def outer(xs) { let ys = add(xs); return add(ys) }
         def main() { let xs = []; repeat N { let next = outer(xs); xs = next } }; main()",
        "def add(m, v) { m[v] = v; return m }; let m = [:]; for i in 1 to N { m = add(m, i) }",
        "def take(xs) { let x = pop(xs); return x, xs }; let x, xs = 0, [0] * N; repeat N { x, xs = take(xs) }",
        "def push(h, x) { heap_push(h, x); return h }; let h = []; for i in 1 to N { h = push(h, -i) }",
        "def go(n, xs) { if n == 0 { return xs }; return go(n - 1, xs + [n]) }; let xs = go(N, [])",
        "def step(state) { let xs, ys = state; return xs + [1], ys + [2] }; let s = [[], []]; repeat N { s = step(s) }",
        "def step(s) { s[\"seen\"] += [1]; s[\"n\"] += 1; return s }; let s = [\"seen\": [], \"n\": 0]; repeat N { s = step(s) }",
        "def add(m, i) { m[i % 2] = get(m, i % 2, []) + [i]; return m }; let m = [k: [] for k in 0 to 99]; for i in 1 to N { m = add(m, i) }",
        "def push(ref xs) { xs += [1] }; def f(t) { push(t[1]); return t }; let t = [[]] * 100; repeat N { t = f(t) }",
        "let m = [:]; for i in 1 to N { m[i % 2] = get(m, i % 2, []) + [i] }",
        "let t = [[[], []]]; repeat N { t[0][1] = t[0][1] + [len(t[0][0]), len(t[0][1])] }",
        "let t = [[], 0]; repeat N { t = [t[0] + [1], t[1] + 1] }",
        "let t = [[], []]; repeat N { let r = t[1]; r += [1]; t[1] = r }",
        "let t = [[0] * N]; for i in 1 to N - 1 { let r = t[0]; t[0][i] = r[i - 1] + 1 }",
        "let s = \"\"; for i in 1 to N { s = s + str(i) + \" \" }",
        "let s = \"\"; repeat N { s = s + \" \" + str(len(s)) + slice(str([len(s)]), 0, 1) }",
        "let xs = [0]; repeat N { xs = xs + [1] + [xs[-1], xs[len(xs) - 1]] }",
        "let xs, best = [], []; repeat N { xs += [1]; if len(xs) > len(best) { best = xs } }",
        "let m = [i: i for i in 1 to N]; remove(m, 5); for i in 0 to N - 2 { let v = values(m)[i] }; while len(m) > 0 { remove(m, keys(m)[-1]) }",
        "let xs, k = [], 0; repeat N { xs, k = xs + [k], k + 1 }",
        "balls 2 by N; let k = 0; for i in 0 to N - 1 { k += row(1)[i] + len(row(2)) + rows()[1][i] + len(rows()[0]) }",
        "discs 1; repeat N { move 1 to 3; move 3 to 1; let last = history()[len(history()) - 1][0] }",
        "let m = [i: i for i in 1 to N]; repeat N { for k in m { remove(m, k); break } }",
        "let m = [i: i for i in 1 to N]; while len(keys(m)) > 0 { remove(m, keys(m)[0]) }",
        "let m = [i: i for i in 1 to N]; for k in keys(m) { if k in keys(m) { m[k] += 1 } }",
        "let q = [0] * N; repeat N { q += [pop(q, 0)]; insert(q, 0, 1) }",
    ] {
        assert_eq!(within_steps(script), Ok(()), "{script}");
    }
}

#[test]
fn the_copy_that_uses_up_the_steps_is_marked() {
    for (copy, line) in [
        ("let old = xs; xs += [1]\nlet same = old == xs", 3),
        ("xs = [0] + xs\nlet n = len(xs)", 2),
        ("let n = 1\nlet r = row(1)", 3),
    ] {
        let error =
            within_steps(&format!("balls 2 by N; let xs = [0] * N; repeat N {{\n{copy}\n}}"))
                .unwrap_err();
        assert!(
            error.contains("went on copying") && error.contains(&format!("[test:{line}:")),
            "{error}"
        );
    }
    let search = within_steps("let xs = [0] * N; repeat N {\nlet found = 1 in xs\n}").unwrap_err();
    assert!(search.contains("through whole lists") && search.contains("[test:2:"), "{search}");
    let repeated = within_steps("def f(n) { if n > 0 { f(n - 1); f(n - 1) } }; f(60)").unwrap_err();
    assert!(repeated.contains("keep its results in a map"), "{repeated}");
    let endless = within_steps("let xs = [0] * N; while true { let pair = [1, 2] }").unwrap_err();
    assert!(endless.contains("this loop was still running"), "{endless}");
    let recursion = within_steps("def f(n) { repeat 100 { }; f(n + 1) }; f(0)").unwrap_err();
    assert!(recursion.contains("calls are in progress"), "{recursion}");
}

#[test]
fn reading_a_field_leaves_no_share_and_is_paid_for_once() {
    let fits = |steps, script: &str| {
        let mut interpreter = Interpreter::new();
        interpreter.set_limits(Limits::new().with_steps(steps));
        interpreter.run("test", script, &mut Vec::new()).is_ok()
    };
    let stores = "def same(x) { return x }; let rows = [\"ab\"] * 60
        repeat 1000 { if rows[same(0)][0] == \"a\" { }; rows[0] = \"ab\" }";
    assert!(fits(7_000, stores));
    assert!(fits(7_000, "let rows = [[\"list\": [1]]]; repeat 1000 { let x = rows[0][\"list\"] }"));
}

#[test]
fn a_long_key_is_paid_for_once_in_each_store() {
    let stores =
        |times| format!("let k = \"k\" * 999; let m = [k: 0]; repeat {times} {{ m[k] += 1 }}");
    assert!(within_steps(&stores(3_900)).is_ok());
    assert!(within_steps(&stores(4_100)).is_err());
}

#[test]
fn a_map_that_is_changed_through_calls_frees_what_is_removed() {
    let script = "def without(m, k) { remove(m, k); return m }; let m = [i: i for i in 0 to 99]
        for i in 0 to 49999 { m[i + 100] = i; let old = m; m = without(m, i); if i % 7 == 0 { expect i in old } }";
    let mut interpreter = Interpreter::new();
    interpreter.set_limits(Limits::new().with_memory(1 << 20));
    assert!(interpreter.run("test", script, &mut Vec::new()).is_ok());
}

/// Each list here is changed in place while it is an item of the one before.
#[test]
fn a_long_chain_of_old_versions_is_dropped_without_a_crash() {
    let script = "let first = [[0] * 64] * 64; let d = first
        repeat 60000 { let e = d[0]; e[0] = [0] * 64; d = e }; print len(first[0])";
    assert_eq!(Sandbox::new().script(script).exits(0).out, "64\n");
}

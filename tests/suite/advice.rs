//! A suggested rewrite parses and means the same, and where none can, none is suggested.

use piles::miette::Diagnostic;
use piles::{Error, Interpreter};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::properties::seeded;
use crate::support::{Sandbox, error, files, output};

fn help(error: &Error) -> String {
    error.help().map(|help| help.to_string()).unwrap_or_default()
}

fn fixed(script: &str, error: &Error) -> Option<String> {
    let (range, replacement) = error.fix()?;
    Some(format!("{}{replacement}{}", &script[..range.start], &script[range.end..]))
}

/// What a script prints once the suggestion for its first mistake is followed.
#[track_caller]
fn output_once_fixed(script: &str) -> String {
    let error = error(script);
    output(
        &fixed(script, &error).unwrap_or_else(|| panic!("no fix for {script}: {}", error.render())),
    )
}

/// What each prints is what it means in the language that it comes from.
#[test]
fn a_rewrite_means_what_was_written() {
    for (script, meant) in [
        ("int a[3]; print a", "[0, 0, 0]"),
        (
            "let n = 1; bool seen[n + 1][3]; print seen",
            "[[false, false, false], [false, false, false]]",
        ),
        ("let a[2]; print a", "[0, 0]"),
        ("let a [2]; print a", "[2]"),
        ("const long long x = 3; print x", "3"),
        ("int x; print x", "0"),
        ("print !(1 == 2) && ![true][0]", "false"),
        ("bool b = !false && true; print b", "true"),
        ("void f(int a, long long b) { print a - b }; f(5, 3)", "2"),
        ("int f(void) { return 1 }; print f()", "1"),
        ("fn f(a: int) -> int { return a }; print f(4)", "4"),
        ("def f(a: int, string b) { print b }; f(1, 2)", "2"),
        ("let x = 1; print(f\"x={x}, next={x + 1}!\")", "x=1, next=2!"),
        ("let x = 7; print f\"<{x}\" * 2, f\"{x}\"[0]", "<7<7 7"),
        ("let n = 3; for b in range(1, n) { print b }", "1\n2"),
        ("let n = 2; for b in range(n + 1) { print b }", "0\n1\n2"),
        ("let n = 2; for b in range(n * -1, n - 1) { print b }", "-2\n-1\n0"),
        ("let n = 1; for b in range(2, n - 1, -1) { print b }", "2\n1"),
        ("void swap(int &a, int &b) { a, b = b, a }; let x, y = 1, 2; swap(x, y); print x", "2"),
        ("void f(const vector<int> &xs) { print xs }; f([1])", "[1]"),
        ("def f(ref a) { a += 1 }; let n = 1; f(ref n); print n", "2"),
        ("def f(ref a) { a += 1 }; let n = 1; f(&n); print n", "2"),
        ("let q = [(1, 2), (3, (4, 5))]; print q", "[[1, 2], [3, [4, 5]]]"),
        ("print (1, 2) < (1, 3)", "true"),
        ("let (a, b) = [1, 2]; print b", "2"),
        ("for (a, b) in [[1, 2]] { print a }", "1"),
        ("for (int x : [4]) { print x }", "4"),
        ("print sum(x * x for x in [1, 2])", "5"),
        ("print [x for x in range(3)]", "[0, 1, 2]"),
        ("print -2 ** 2, 2 * (1 + 2) ** abs(2)", "-4 18"),
        ("a, b = [1, 2]; let c = 0; print c", "0"),
        ("print 1e9 + 1_000", "1000001000"),
        ("print 1 <> 2, 1 === 1", "true true"),
        ("let s = \"abcd\"; print s[1:], s[:1], s[1:-1], s[::-1]", "bcd a bc dcba"),
        ("let t = [[3, 1]]; t[0].sort(); print t", "[[1, 3]]"),
        ("let xs = [3, 1]; print xs.size() + xs.back(), not xs.empty()", "3 true"),
        ("let xs = [3, 1]; print xs.popleft(), \"-\".join(xs)", "3 1"),
        ("for k, v in [1: 2].items() { print v }", "2"),
        ("let h = [2]; heapq.heappush(h, 1); print h", "[1, 2]"),
        ("let i = 1; i++; print i", "2"),
        ("if false { } elif 1 = 1 || false { print 1 }", "1"),
        ("repeat 2 times { print 0 }", "0\n0"),
        ("let n = 2; print \"n is\" n \"now\"", "n is 2 now"),
        ("balls { 1: 1; 2: }; 1 to 2; print rows()", "[[], [1]]"),
        ("blocks 3 { 1: 1 2 }; move 0 above 1; print row(1)", "[1, 2, 0]"),
        ("balls matching [[1], []]; print pegs()", "2"),
        ("if true: # so\n    print 1\n\n# still\n    print 2 # end\nprint 3", "1\n2\n3"),
        ("for i in range(2):\n\tprint i\nprint 5", "0\n1\n5"),
        ("if true {\n  while false:\n    print 1\n  print 2\n}", "2"),
        ("if true:\n  let xs = [1,\n2]\n  print xs", "[1, 2]"),
        ("if true { sum = 4; print sum }", "4"),
        ("total = 4; print total", "4"),
        ("def two() { return 2 }; print two", "2"),
        ("print moves", "0"),
        ("print length([7])", "1"),
        ("print 3 × 4", "12"),
        ("print ‘a、b’", "a、b"),
        ("print 《a》", "a"),
        ("print 'a b', 'c'", "a b c"),
        ("print 1\u{202c}", "1"),
        ("print 1; // a note; really", "1"),
        ("let xs = [[]]; xs[0].append(1 + 1); print xs", "[[2]]"),
        ("balls 2x3; print pegs(), height(1)", "3 3"),
        ("blocks 3; move block 1 onto block 2; print row(2)", "[2, 1]"),
        ("balls { 1: 1,2, 2: 2, 1,\n3: }; print rows()", "[[1, 2], [2, 1], []]"),
        ("balls { 1: sky-blue; 2: }; print top(1)", "sky-blue"),
        ("discs 1; solve using shortst", "solved in 1 move, proven shortest"),
    ] {
        assert_eq!(output_once_fixed(script).trim_end(), meant, "{script}");
    }
}

#[test]
fn what_has_no_equal_gets_words_of_its_own_and_no_rewrite() {
    for (script, words) in [
        ("print 5 & 1", "operators on bits"),
        ("print 5 | 1", "operators on bits"),
        ("print 1 << 3", "no `<<`"),
        ("print 8 >> 1", "no `>>`"),
        ("cin >> n", "only whole boards"),
        ("std::cin >> n", "only whole boards"),
        ("scanf(\"%d\", &n)", "only whole boards"),
        ("print true ? 1 : 2", "choice between two values"),
        ("let x = 1 if true else 2", "choice between two values"),
        ("if true { pass }", "leave `pass` out"),
        ("let x = None", "no `None`"),
        ("let xs = 1 to 3", "only in a loop"),
        ("if true { let x = 1 }; print x", "only inside the block"),
        ("for i in 1 to 2 { }; i += 1", "only inside its loop"),
        ("let a = 1; print !a == 2", "put brackets"),
        ("let a = 1; a <<= 1", "no `<<=`"),
        ("print 5 ^ 1", "no `^`"),
        ("double x = 1", "whole numbers only"),
        ("vector<int> v(10)", "only lists and maps"),
        ("print floor(1)", "whole already"),
        ("def f() { let x = 1 }; print x", "only inside `f`"),
        ("def f() { print x; let x = 1 }", "there is no variable `x`"),
        ("int main() { }", "needs no `main`"),
        ("void f(int *a) { }", "put `ref` before"),
        ("print set([1])", "a map serves as a set"),
        ("print sorted([1], key=len)", "functions are not values"),
        ("print sorted([1], len)", "to sort by a key"),
        ("print sorted([1], reverse=true)", "reversed(sorted(xs))"),
        ("def f(x) { }; let g = f", "a function is not a value"),
        ("let f = lambda x: x", "no `lambda`"),
        ("print(1, end=\"\")", "no `end=`"),
        ("def f(a, b=1) { }", "no default value"),
        ("let node = {g: 1}", "`[\"g\": 1]`"),
        ("print count([1], 1)", "is for pegs"),
        ("blocks 3; print count([1], 1)", "is for pegs"),
        ("print top([1])", "`xs[-1]`"),
        ("print size([1])", "`len(xs)`"),
        ("let q = [1]; q.pop()", "`pop(q, 0)` the first"),
        ("priority_queue<int> q", "`heap_push(h, x)`"),
        ("map<int, int> m", "`let m = [:]`"),
        ("from collections import deque", "a list is a queue"),
        ("let t = [[1]]; print t[0, 0]", "its own brackets"),
        ("for i, (a, b) in [] { }", "one level"),
        ("for (int &x : [1]) { }", "is a copy"),
        ("print 2 ** 3 ** 2", "`pow(x, 2)`"),
        ("let a = 1, b = 2", "only one `=`"),
        ("let xs = [1]; del xs[0]", "`pop(xs, i)`"),
        ("def f() { global n }", "leave this line out"),
        ("if (true) print 1", "needs braces"),
        ("print pow(2, 9, 5)", "modulo m"),
        ("print INT_MAX", "pow(10, 18)"),
        ("print sum([true])", "are not numbers"),
        ("print join(\",\", [1])", "the list comes first"),
        ("let xs = []; xs[0] = 1", "does not lengthen"),
        ("let s = \"ab\"; s[0] = \"x\"", "cannot be changed"),
        ("int a, b", "one variable to each"),
        ("int a[2] = {1, 2}", "a list is a value"),
        ("let x = 1; print f\"{x:3}\"", "join them with `+`"),
        ("let s = 1; for i in range(0, 9, s) { }", "FIRST to LAST"),
        ("for i in 0..3 { }", "FIRST to LAST"),
        ("print 7 mod 2", "comma is missing"),
        ("if 1 = 1 = 1 { }", "`==` compares"),
        ("if true:\nprint 1", "if true { … }"),
        ("def f() {\n\tif false:\n\t\tprint 1\n    print 2\n}", "if false { … }"),
        ("total += 1", "starts with `let`"),
        ("total = total + 1", "starts with `let`"),
        ("print 7 // 2", "already rounds down"),
        ("print height", "write `height(p)`"),
        ("move ball 1 to 2", "by number alone"),
        ("blocks classic { A, B }", "no commas"),
    ] {
        let error = error(script);
        assert!(error.render().contains(words), "{script}: {}", error.render());
        assert_eq!(error.fix(), None, "{script}");
    }
}

#[test]
fn a_head_with_a_colon_is_shown_with_all_of_its_habits_mended() {
    assert_eq!(help(&error("for b in range(1, n):")), "write `for b in 1 to n - 1 { … }`");
    assert_eq!(help(&error("def f(a: int) -> int:")), "write `def f(a) { … }`");
    assert_eq!(help(&error("while !done && n:")), "write `while not done and n { … }`");
}

#[test]
fn plain_signs_replace_ours_but_never_the_users() {
    let sandbox = Sandbox::new();
    sandbox.copy("tests/errors");
    let said = |arguments: &[&str]| {
        let output = sandbox
            .command(crate::support::BINARY)
            .env("LC_ALL", "C")
            .args(arguments)
            .output()
            .unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    assert!(said(&["-e", "let a = 3 × 4"]).contains("writes `×` as"));
    assert!(said(&["-e", "balls { 1: \"★…\"; 2: }; show"]).contains("★…"));
    assert!(said(&["-e", "help for; help exercise"]).is_ascii());
    for path in files("tests/errors", "piles")
        .into_iter()
        .filter(|path| std::fs::read(path).unwrap().is_ascii())
    {
        let said = said(&["check", path.file_name().unwrap().to_str().unwrap()]);
        assert!(said.is_ascii(), "{said}");
    }
}

const PIECES: &[&str] = &[
    "int", "void", "def", "let", "for", "in", "range", "if", "elif", "print", "f", "x", "\"{x}\"",
    "1", "(", ")", "[", "]", ",", ":", "=", "&&", "!", "++", "/=", "-", "to", "move", "on",
    "repeat", "times", "balls", " ", " ", " ", " ",
];

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn every_rewrite_parses(start in select(PIECES), pieces in vec(select(PIECES), 1..9), opens: bool) {
        let script = format!("{start} {}{}", pieces.concat(), if opens { " { }" } else { "" });
        if let Err(error) = Interpreter::new().check("test", &script)
            && help(&error).starts_with("write")
            && let Some(fixed) = fixed(&script, &error)
            && let before = if fixed.starts_with("else") { "if true { } " } else { "" }
            && let Err(next) = Interpreter::new().check("test", &format!("{before}{fixed}"))
        {
            let is_unread = ["unexpected", "slip", "other_language"].iter().any(|code| next.error_code().ends_with(code));
            prop_assert!(!is_unread, "{script} became {fixed}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_range_counts_as_it_does_in_python(first in -5..5_i64, end in -5..5_i64, step in prop_oneof![-3..0_i64, 1..4_i64]) {
        let counted = std::iter::successors(Some(first), |number| Some(number + step));
        let meant: String = counted.take_while(|number| (end - number) * step > 0).map(|number| format!("{number}\n")).collect();
        for written in [end.to_string(), "end".to_owned()] {
            let script = format!("let end = {end}; for i in range({first}, {written}, {step}) {{ print i }}");
            prop_assert_eq!(&output_once_fixed(&script), &meant);
        }
    }
}

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;
use crate::exercise::COURSE;
use crate::host::NullHost;
use crate::source::Source;
use crate::syntax::full_width_warning;

fn formatted(text: &str) -> Option<String> {
    let mut sources = Sources::default();
    let source = sources.add(Source::new("a", text));
    format(&sources, source).ok()
}

/// A text with one in so many of its lines' changes made.
fn formatted_in_part(text: &str, stride: usize) -> String {
    let analysis = Analysis::of(Source::new("a", text).into(), Default::default(), &mut NullHost);
    let mut text = analysis.text().to_owned();
    for edit in analysis.formatting().unwrap().iter().rev().step_by(stride) {
        text.replace_range(edit.span.range(), &edit.replacement);
    }
    text
}

#[track_caller]
fn becomes(typed: &str, tidy: &str) {
    let tidy = format!("{tidy}\n");
    assert_eq!(formatted(typed).unwrap(), tidy);
    assert_eq!(formatted(&tidy).unwrap(), tidy);
}

#[test]
fn spacing_indents_and_signs_are_mended() {
    becomes(
        "def f（a，b）｛\nif a>-1{print “好”，xs [a-1],-b}#why  \n\n    return a+\nb\n｝",
        "def f(a, b) {\n  if a > -1 { print \"好\", xs[a - 1], -b }  #why\n\n  return a +\n    b\n}",
    );
    becomes(
        "let xs=[-x\nfor x in[1]\n    if x>0\n];x/=2",
        "let xs = [-x\n  for x in [1]\n  if x > 0\n]; x /= 2",
    );
    becomes("if true{}", "if true { }");
    becomes("print “say \"hi\"”", r#"print "say \"hi\"""#);
    becomes("help in\n  show", "help in\nshow");
}

#[test]
fn a_minus_is_spaced_by_its_meaning() {
    becomes("print-1, x -1, x--1, - -2, [ : ]", "print -1, x - 1, x - -1, - -2, [:]");
    becomes("balls\n{1:1-2;2:;3:}", "balls\n{ 1: 1 -2; 2: ; 3: }");
    becomes("balls 2 by 2 seed -1; print seed-1", "balls 2 by 2 seed -1; print seed - 1");
    becomes("solve effort-9223372036854775808", "solve effort -9223372036854775808");
    becomes("balls 2 by steps -1 seed-1", "balls 2 by steps - 1 seed -1");
    becomes("let x = (1\n-2)", "let x = (1\n  - 2)");
}

#[test]
fn a_mistake_is_refused() {
    assert_eq!(formatted("move 1 onto"), None);
}

/// The tree of a script, without its places.
fn tree(text: &str) -> String {
    let mut sources = Sources::default();
    let source = sources.add(Source::new("a", text));
    let shown = format!("{:?}", parse(&sources, source, 1, &Interrupt::default()).unwrap());
    shown.split("Span {").map(|piece| piece.split_once('}').map_or(piece, |cut| cut.1)).collect()
}

fn comments(text: &str) -> Vec<String> {
    let all = tokens(text, 0).filter(|token| token.kind == TokenKind::Comment);
    all.map(|comment| comment.text.trim_start_matches(['#', '＃']).trim_end().to_owned()).collect()
}

/// Holds the formatter to its promises, and returns its output.
fn check(typed: &str) -> Result<String, TestCaseError> {
    let tidy = formatted(typed).ok_or_else(|| TestCaseError::reject("it does not parse"))?;
    prop_assert_eq!(formatted(&tidy), Some(tidy.clone()));
    prop_assert_eq!(tree(&tidy), tree(typed));
    prop_assert_eq!(&formatted_in_part(typed, 1), &tidy);
    prop_assert_eq!(tree(&formatted_in_part(typed, 2)), tree(typed));
    prop_assert_eq!(comments(&tidy), comments(typed));
    prop_assert_eq!(tidy.trim().lines().count(), typed.trim().lines().count());
    prop_assert!(full_width_warning(&tidy, SourceId::default()).is_none());
    Ok(tidy)
}

/// In these, `_` is a gap that may be anything, and a space is one that must be something.
const VALUES: &[&str] = &[
    "1",
    "２３",
    "x",
    "球",
    "seed",
    "print",
    "true",
    "\"a  # b\"",
    "“甲\"\\\\”",
    "\"乙”",
    "[_:_]",
    "f_(_)",
    "-9223372036854775808",
    "\"\"\"\n   long\n  \"\"\"",
];
const COMPOUNDS: &[&str] = &[
    "-_A",
    "not A",
    "(_A_)",
    "(\nA_-_B_\n)",
    "A_+_B",
    "A_-_B",
    "A_*_\nB",
    "A_<=_B",
    "A in B",
    "A_[_B_]",
    "f_(_A_,_#c\nB_)",
    "[_A_:_B_,_]",
    "[\nA_,\n\nB]",
    "[_A\nfor x in B\n_if_A_]",
    "[_A_:_B for x_,_y in A]",
];
const STATEMENTS: &[&str] = &[
    "let x_=_A",
    "x_[_A_]_-=_B",
    "x_,_y_=_A_,_B",
    "x_%=_A",
    "print_A_,_B",
    "print_(_A_)",
    "undo_A",
    "move_A to_B",
    "balls_A by_B seed_A",
    "blocks classic_A",
    "balls_{_1_:_1_-2 red_;_2_:_\n3_:_}",
    "goal\n{_a in\nb_;_-1_-2_}",
    "expect_(_A_,_B_)",
    "help in",
    "if_A_{_}_else_{_f_(_B_)_}",
    "while_A\n{\n_break_\n_}",
    "def f_(_ref a_,_b_)_{_#d \nreturn_A_}",
    "_# e",
    "exercise_\"t\"_{\nsetup_A times_{_}_;_par_B\n}",
];

fn filled(pattern: &str, first: &str, second: &str) -> String {
    pattern.replace('A', first).replace('B', second)
}

fn patterns() -> impl Strategy<Value = String> {
    let value = select(VALUES).prop_map(str::to_owned).prop_recursive(3, 8, 2, |inner| {
        (select(COMPOUNDS), inner.clone(), inner)
            .prop_map(|(pattern, first, second)| filled(pattern, &first, &second))
    });
    let statement =
        (select(STATEMENTS), value.clone(), value, select(&["\n", "_\n\n_", "_;_"][..]))
            .prop_map(|(pattern, first, second, end)| filled(pattern, &first, &second) + end);
    vec(statement, 1..4).prop_map(|statements| statements.concat())
}

/// A pattern with a gap for each `_`, and some of its signs full-width, as `dice` fall.
fn typed(pattern: &str, dice: &[usize]) -> String {
    let character = |(character, die): (char, &usize)| match character {
        '_' => ["", "", " ", " ", "  ", "\t", "\u{3000}", "\u{a0}"][*die].to_owned(),
        '(' | ')' | '[' | ']' | '{' | '}' | ',' | ';' | ':' | '=' | '-' | '#' if *die == 0 => {
            char::from_u32(u32::from(character) + 0xfee0).unwrap().to_string()
        }
        _ => character.to_string(),
    };
    pattern.chars().zip(dice.iter().cycle()).map(character).collect()
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        max_global_rejects: 4 * cases,
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(seeded(3_000))]

    #[test]
    fn the_tree_stays_and_a_second_run_changes_nothing(pattern in patterns(), dice in vec(0..8_usize, 61)) {
        check(&typed(&pattern, &dice))?;
    }
}

proptest! {
    #![proptest_config(seeded(3))]

    #[test]
    fn the_course_comes_back_from_any_indents(indents in vec(0..7_usize, 13)) {
        let mut indents = indents.iter().cycle();
        let mut disturbed = String::new();
        let mut done = 0;
        for end in tokens(COURSE, 0).filter(|token| token.kind == TokenKind::LineEnd) {
            disturbed += COURSE[done..end.end()].trim_start_matches(' ');
            disturbed += &" ".repeat(1 + indents.next().unwrap());
            done = end.end();
        }
        prop_assert_eq!(check(&disturbed)?, COURSE);
    }
}

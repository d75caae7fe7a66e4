//! Code as a Chinese input method types it.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{Sandbox, error, failure, files, output};

/// A script with each digit and sign outside its strings, comments and names made full-width.
fn widened(script: &str) -> String {
    let mut wide = String::new();
    for line in script.lines() {
        let (mut in_string, mut in_name, mut in_comment) = (false, false, false);
        for character in line.chars() {
            in_name = character.is_alphabetic()
                || character == '_'
                || (in_name && character.is_numeric());
            let is_code = !(in_string || in_name || in_comment);
            wide.push(match character {
                '"' if in_string => '”',
                '"' if is_code => '“',
                '!'..='~' if is_code => char::from_u32(u32::from(character) + 0xfee0).unwrap(),
                _ => character,
            });
            in_string ^= character == '"' && !in_comment;
            in_comment |= character == '#' && is_code;
        }
        wide.push('\n');
    }
    wide
}

#[test]
fn the_examples_mean_the_same_in_full_width() {
    let sandbox = Sandbox::new();
    sandbox.copy("examples");
    for path in files("examples", "piles") {
        let script = std::fs::read_to_string(&path).unwrap();
        let run = |script: &str| {
            sandbox
                .write("script.piles", script)
                .feed(&["script.piles"], sandbox.read("noip_sample.in"))
                .exits(0)
        };
        let (plain, wide) = (run(&script), run(&widened(&script)));
        assert_eq!(wide.out, plain.out, "{}", path.display());
        assert_eq!(wide.err.is_empty(), plain.err.is_empty());
    }
}

#[test]
fn every_sign_works_and_the_two_kinds_mix() {
    let sums = "let x = 7; x += 1; x -= 2; x *= 3; print -x / 4 % 3, [x < 1, x <= 18, x > 1, x >= 19, x != 2, x == 18][1]; show()";
    assert_eq!(output(&widened(sums)), output(sums));
    assert_eq!(output("let xs = 【1０, 2]; print xs[０】 <＝ 10, （xs［1］)"), "true 2\n");
    assert_eq!(output("balls｛１：－１；２：｝；show rows"), "1: -1\n2:\n");
}

#[test]
fn strings_comments_and_names_stay_as_typed() {
    assert_eq!(output("print \"（“好”）；\" # ；print 2"), "（“好”）；\n");
    assert_eq!(output("print “＃１\"他说“好”\\n”，len（“”）"), "＃１\"他说“好”\n 0\n");
    assert_eq!(output("let x１ = 1; let x1 = 2; let ｘ = 3; print x１, x1, ｘ"), "1 2 3\n");
}

#[test]
fn quotes_that_an_input_method_left_unpaired_still_make_a_string() {
    assert_eq!(output("print ”甲“, “乙\"\nprint \"丙“\nprint “丁“, “戊”"), "甲 乙\n丙\n丁 戊\n");
    assert_eq!(failure("print “甲"), "syntax::unclosed");
}

#[test]
fn what_means_nothing_is_called_a_lookalike() {
    for script in [
        "move 1 onto 2。",
        "print 1。5",
        "。",
        "if true { }。",
        "if 1 《 2 { }",
        "answer 《甲》 { }",
        "print 1、2",
        "print ‘a’",
        "ｍｏｖｅ 1 onto 2",
        "move 1 ｏｎｔｏ 2",
        "ｓｈｏｗ",
        "print ｌｅｎ([])",
        "print ｔｒｕｅ",
        "let x1 = 1; print x１",
    ] {
        assert_eq!(failure(script), "syntax::lookalike", "{script}");
    }
}

#[test]
fn the_fix_is_spelt_out() {
    for (script, fix) in [
        ("ｍｏｖｅ 1 onto 2", "move"),
        ("move 1 onto 2。", "move 1 onto 2"),
        ("let i = 0; i＋＋", "i += 1"),
    ] {
        assert_eq!(error(script).fix().map(|(_, fix)| fix), Some(fix), "{script}");
    }
}

#[test]
fn check_warns_once_a_file() {
    let warnings = |script| piles::Interpreter::new().check("test", script).unwrap();
    for script in ["print 1，2；print 3", "print １", "print “a”", "print 1 ＃ 注"] {
        let codes: Vec<_> =
            warnings(script).iter().map(|found| found.error_code().to_owned()).collect();
        assert_eq!(codes, ["piles::syntax::full_width"], "{script}");
    }
    assert!(warnings("let 第１个 = \"（）\" # ，").is_empty());
}

const SHEET: &str = "exercise \"第1题(上)\" {\n  setup { blocks 3 }\n  goal { 0: 0 1 }\n  ＃ 秘密\n  solution { move 1 onto 0 }；＃ 秘密\n}\n";

#[test]
fn a_name_or_a_heading_above_an_answer_does_it_no_harm() {
    let sandbox = Sandbox::new();
    sandbox.write("sheet.piles", SHEET);
    for prose in [
        "张三",
        "张三（初一）",
        "姓名：张三（初一",
        "（１）",
        "先倒；再排。",
        "第一次作业：）",
        "1. 第一题",
        "一、清空",
        "张三 “作业”",
    ] {
        sandbox.write("a.piles", format!("{prose}\nanswer “第１题（上）”｛ move １ onto ０ ｝"));
        sandbox.run(&["grade", "sheet.piles", "a.piles"]).exits(0).says("is not code");
        let alone = sandbox.write("a.piles", format!("{prose}\nmove 1 onto 0")).run(&["a.piles"]);
        assert!(alone.exits(1).err.contains("put `#` before") || prose.contains('（'), "{prose}");
    }
}

#[test]
fn a_handout_drops_the_full_width_comments_of_a_solution() {
    let handout = Sandbox::new().write("sheet.piles", SHEET).run(&["handout", "sheet.piles"]);
    assert_eq!(
        handout.exits(0).out,
        "# A handout by piles. (fb7240)\n\nexercise \"第1题(上)\" {\n  setup { blocks 3 }\n  goal { 0: 0 1 }\n}\n"
    );
}

const PIECES: &[&str] = &[
    "。",
    "、",
    "《",
    "》",
    "“",
    "”",
    "\"",
    "（",
    "）",
    "【",
    "】",
    "｛",
    "｝",
    "，",
    "；",
    "：",
    "＝",
    "＜",
    "！",
    "＋",
    "＃",
    "１",
    "\n",
    " ",
    "张三",
    "移动",
    "ｍｏｖｅ",
    "f",
    "if ",
    "for ",
    "let ",
    "def ",
    "print ",
    "balls ",
    "answer ",
    "repeat ",
    "int ",
    "times",
    "range",
    " in ",
];

proptest! {
    #![proptest_config(crate::properties::seeded(20_000))]

    #[test]
    fn any_mixture_is_checked_without_a_panic(pieces in vec(select(PIECES), 1..9)) {
        let script = pieces.concat();
        if let Err(error) = piles::Interpreter::new().check("test", &script) {
            prop_assert!(error.range().is_none_or(|range| script.get(range).is_some()));
            prop_assert!(error.render().starts_with("error"));
        }
    }
}

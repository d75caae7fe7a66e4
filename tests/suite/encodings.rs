//! Files and their names as Windows saves them in China.

use encoding_rs::{BIG5, Encoding, GB18030, GBK, SHIFT_JIS, WINDOWS_1252};

use crate::support::Sandbox;

const SHEET: &str = "# 第一次作业\nexercise \"清空\" {\n  setup { balls { 1: 红 蓝; 2: 蓝 红; 3: } }\n  goal height(1) == 0\n}\n";
const ANSWER: &str =
    "answer \"清空\" {\r\n  let 个数 = 2\r\n  repeat 个数 { move 1 to 3 }\r\n}\r\n";

fn saved_as(encoding: &'static Encoding, text: &str) -> Vec<u8> {
    encoding.encode(text).0.into_owned()
}

#[test]
fn gbk_and_gb18030_read_as_they_were_typed() {
    let sandbox = Sandbox::new();
    for (encoding, text) in [(GBK, "红色的球"), (GBK, "红"), (GBK, "蓝"), (GB18030, "做完了😀𠮷")]
    {
        let run = sandbox.script(saved_as(encoding, &format!("print \"{text}\"")));
        assert_eq!(run.exits(0).out.trim_end(), text);
    }
    sandbox.write("sheet.piles", saved_as(GBK, SHEET)).write("a.piles", saved_as(GBK, ANSWER));
    sandbox.run(&["grade", "sheet.piles", "a.piles"]).exits(0).says("清空");
    let handout = sandbox.run(&["handout", "sheet.piles"]).exits(0).out;
    assert_eq!(handout, SHEET.replace("# 第一次作业", "# A handout by piles. (2553d0)\n"));
}

#[test]
fn a_comment_in_any_encoding_is_harmless() {
    for (encoding, comment) in [(WINDOWS_1252, "café"), (SHIFT_JIS, "予定表"), (BIG5, "成功")]
    {
        let script = saved_as(encoding, &format!("print 1 # {comment}\nprint 2"));
        assert_eq!(Sandbox::new().script(script).exits(0).out, "1\n2\n");
    }
}

#[test]
fn a_picture_is_one_mistake() {
    let run = Sandbox::new().script(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\xff\n\x81 ?\n").exits(1);
    assert_eq!(run.says("not plain text").err.matches("error").count(), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn gbk_names_are_shown_and_can_be_typed() {
    use std::os::unix::ffi::OsStringExt;

    let sandbox = Sandbox::new();
    sandbox.write("sheet.piles", SHEET).write("作业/张三.piles", ANSWER);
    for name in ["王五", "赵六"] {
        let stored = std::ffi::OsString::from_vec(saved_as(GBK, &format!("{name}.piles")));
        std::fs::write(sandbox.path("作业").join(stored), ANSWER).unwrap();
    }
    let run = sandbox.run(&["grade", "sheet.piles", "作业"]).exits(0);
    run.says("作业/张三.piles").says("作业/王五.piles").says("作业/赵六.piles");
    sandbox.run(&["grade", "sheet.piles", "作业/王五.piles"]).exits(0).says("1 of 1 passed");
    sandbox.run(&["check", "作业/赵六.piles"]).exits(0).says("作业/赵六.piles is fine");
}

#[test]
fn gbk_that_is_also_utf8_is_named_wherever_it_fails() {
    let sheet =
        "exercise \"T\" { setup { balls { 1: 大 小; 2: 小 大; 3: } }; goal height(3) == 1 }";
    let answer = "if top(1) == \"小\" { move 1 to 3 }";
    let sandbox = Sandbox::new();
    sandbox.write("sheet.piles", sheet).write("class/ann.piles", saved_as(GBK, answer));
    sandbox.write("class/bob.piles", answer);
    for options in [&["class/ann.piles"][..], &["class"], &["class", "--by-student"]] {
        sandbox.run(&[&["grade", "sheet.piles"], options].concat()).exits(1).says("as `\"小\"`");
    }
    sandbox.feed(&["play", "sheet.piles"], "submit class/ann.piles").says("in GBK");
    sandbox.script(saved_as(GBK, "expect \"小\" == \"\"")).exits(1).says("in GBK");

    let misread = sheet.replace('大', "big");
    sandbox.write("sheet.piles", saved_as(GBK, &misread));
    sandbox.run(&["grade", "sheet.piles", "class/bob.piles"]).exits(1).says("in GBK");
}

#[test]
fn text_that_is_utf8_gets_no_such_warning() {
    for text in ["\"小小\"", "\"café\"", "\"привет\"", "1 # é"] {
        let run = Sandbox::new().script(format!("expect 0 == {text}")).exits(1);
        assert!(!run.err.contains("GBK"), "{}", run.err);
    }
}

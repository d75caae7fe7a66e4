//! Chinese text wraps and lines up by the columns that it takes.

use unicode_width::UnicodeWidthStr;

use crate::support::{Sandbox, error};

const LONG: &str = "这是一条很长的消息，";

#[track_caller]
fn assert_fits(text: &str) {
    assert_eq!(
        text.replace([' ', '\n', '│', '#'], "").matches(&LONG.repeat(15)).count(),
        1,
        "{text}"
    );
    for line in text.lines() {
        assert!(
            line.width() <= 110 && !line.trim_start_matches([' ', '│']).starts_with('，'),
            "{text}"
        );
    }
}

#[test]
fn a_long_message_wraps_wherever_it_is_shown() {
    assert_fits(&error(&format!("expect false, \"{LONG}\" * 15")).render());
    let sandbox = Sandbox::new();
    let long = LONG.repeat(15);
    let sheet = format!(
        "exercise \"甲\" {{ task \"{long}\"; setup {{ blocks 2 }}; goal false, \"{long}\" }}"
    );
    sandbox.write("sheet.piles", sheet).write("a.piles", "");
    assert_fits(&sandbox.run(&["grade", "sheet.piles", "a.piles"]).exits(1).out);
    assert_fits(&sandbox.run(&["play", "sheet.piles"]).exits(0).out);
    assert_fits(&sandbox.run(&["handout", "--answers", "sheet.piles"]).exits(0).out);
}

#[test]
fn the_mark_stands_under_its_word_in_a_clipped_line() {
    let long = LONG.repeat(9);
    let shown = error(&format!("print \"{long}\", 个数, \"{long}\"")).render();
    let column = |sign: &str| {
        let line = shown.lines().skip(2).find(|line| line.contains(sign)).unwrap();
        assert!(line.width() <= 112, "{shown}");
        line.split(sign).next().unwrap().width()
    };
    assert_eq!(column("个数"), column("────"));
}

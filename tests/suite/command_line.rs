//! Flags, exit codes, and files as people save them.

use crate::support::{BINARY, Sandbox};

#[test]
fn code_and_files_share_the_board_and_names() {
    let sandbox = Sandbox::new();
    sandbox.write("a.piles", "move n onto 0").write("b.piles", "print row(0); quit; print 1");
    let run = sandbox.feed(
        &["run", "a.piles", "-e", "blocks 3; let n = 2", "-", "b.piles", "a.piles"],
        "print n",
    );
    assert_eq!(run.exits(0).out, "2\n[0, 2]\n");
}

#[test]
fn piped_input_is_a_script_even_if_unfinished() {
    assert_eq!(Sandbox::new().feed(&[], "print 1\n").exits(0).out, "1\n");
    assert_eq!(
        Sandbox::new().feed(&[], "print 1\nrepeat 2 {\n").exits(1).says("never closed").out,
        ""
    );
}

#[test]
fn bad_usage_exits_with_2() {
    for arguments in [
        &["nowhere.piles"][..],
        &["--what"],
        &["judge", "balls", "--effort", "10"],
        &["--seed", "1", "run"],
    ] {
        Sandbox::new().run(arguments).exits(2);
    }
    Sandbox::new().run(&["--help"]).exits(0).says("Usage");
    Sandbox::new().run(&["completions", "bash"]).exits(0).says("judge");
}

#[test]
fn debug_names_both_ways_to_give_a_script() {
    Sandbox::new().run(&["--debug"]).exits(2).says("`FILE` or `--eval <CODE>` must be given");
}

#[test]
fn a_missing_file_is_explained_if_notepad_renamed_it() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.piles.txt", "print 1");
    sandbox.write("sheet.piles", "exercise \"T\" { setup { blocks 2 }; goal { 0: 0 1 } }");
    let commands: [&[&str]; 5] = [
        &["mine.piles"],
        &["check", "mine.piles"],
        &["grade", "sheet.piles", "mine.piles"],
        &["-e", "import \"mine.piles\""],
        &["-e", "load \"mine.piles\""],
    ];
    for arguments in commands {
        sandbox.run(arguments).says("Notepad");
    }
    sandbox.run(&["yours.piles"]).exits(2).says("no such file");
}

#[test]
fn the_seed_picks_the_stream() {
    let deal =
        |seed| Sandbox::new().run(&["--seed", seed, "-e", "balls 5 by 5; show rows"]).exits(0).out;
    assert_eq!(deal("0"), Sandbox::new().script("balls 5 by 5; show rows").out);
    assert_ne!(deal("0"), deal("-1"));
}

#[test]
fn colour_follows_the_flag() {
    let has_colour =
        |when| Sandbox::new().run(&["--color", when, "-e", "show; oops()"]).err.contains('\x1b');
    assert_eq!(["always", "auto", "never"].map(has_colour), [true, false, false]);
}

#[test]
fn check_runs_nothing_and_speaks_json() {
    let sandbox = Sandbox::new();
    sandbox.write("good.piles", "print 1 / 0").write("bad.piles", "print 1\n  mvoe 1 onto 2");
    assert_eq!(sandbox.run(&["check", "good.piles"]).exits(0).out, "good.piles is fine\n");
    let json: serde_json::Value = serde_json::from_str(
        &sandbox.run(&["check", "--format", "json", "bad.piles"]).exits(1).out,
    )
    .unwrap();
    let expected = serde_json::json!([{"file": "bad.piles", "line": 2, "column": 3, "severity": "error",
        "code": "piles::syntax::unknown_word", "message": "`mvoe` is not a command", "help": "did you mean `move`?"}]);
    assert_eq!(json, expected);
}

#[test]
fn judge_blocks_runs_several_cases_or_prints_nothing() {
    let judge = |input: &str| Sandbox::new().feed(&["judge", "blocks"], input);
    assert_eq!(
        judge("2\nmove 0 onto 1\nquit\n\n1\nexit\n1").exits(0).out,
        "0:\n1: 1 0\n0: 0\n0: 0\n"
    );
    for input in ["", "1\nquit\n2\nmove 0 onto 2", "Sample\n1\nquit", "2\nmove 0 onto", "-1"] {
        assert_eq!(judge(input).exits(1).out, "", "{input}");
    }
}

#[test]
fn judge_balls_takes_any_spacing_but_no_lopsided_rows() {
    assert_eq!(Sandbox::new().feed(&["judge", "balls"], "2 2 1 1 2 2").exits(0).out, "0\n");
    Sandbox::new().feed(&["judge", "balls"], "2 2\n1 2 2\n1\n").exits(1).says("peg 1 has 3 balls");
}

/// A text as editors, Windows and input methods save it.
pub fn as_saved(text: &str) -> Vec<Vec<u8>> {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
    };
    let swaps = [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", " \n\n"),
        (" ", "\t"),
        (" ", "\u{a0}"),
        (" ", "\u{3000}"),
    ];
    let mut forms: Vec<Vec<u8>> = swaps.map(|(old, new)| text.replace(old, new).into()).into();
    forms.extend([
        format!("\u{feff}{text}").into(),
        text.trim().into(),
        text.to_uppercase().into(),
    ]);
    forms.extend([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]);
    forms
}

#[test]
fn files_as_people_save_them_give_the_clean_result() {
    for (text, expected) in [
        ("blocks 2\npile 0 over 1\nshow rows\n", "0:\n1: 1 0\n"),
        ("2\npile 0 over 1\nquit\n", "0:\n1: 1 0\n"),
        ("2 2\n1 1\n2 2\n", "0\n"),
    ] {
        for form in as_saved(text) {
            assert_eq!(Sandbox::new().script(&form).exits(0).out, expected, "{form:?}");
        }
    }
    assert_eq!(
        Sandbox::new().script(b"print 1 # \xbb\xfd\xc4\xbe\nprint 2").exits(0).out,
        "1\n2\n"
    );
}

#[test]
fn judge_blocks_carries_a_growing_pile_along() {
    let commands: String =
        (0..99_999).map(|block| format!("pile {block} onto {}\n", block + 1)).collect();
    let piles =
        Sandbox::new().feed(&["judge", "blocks"], format!("100000\n{commands}")).exits(0).out;
    let pile: String = (0..100_000).rev().map(|block| format!(" {block}")).collect();
    assert_eq!(piles.lines().last().unwrap(), format!("99999:{pile}"));
}

#[test]
fn a_flag_or_the_environment_chooses_the_signs() {
    let sandbox = Sandbox::new();
    let is_ascii = |locale: &str, setting: &str, flags: &[&str]| {
        let mut command = sandbox.command(BINARY);
        command.env("LC_ALL", locale).env("PILES_SIGNS", setting);
        let output = command.args(["-e", "blocks 2; show"]).args(flags).output().unwrap();
        assert!(output.status.success());
        output.stdout.is_ascii()
    };
    assert!(is_ascii("C.UTF-8", "ASCII ", &[]));
    assert!(is_ascii("C.UTF-8", "unicode", &["--signs", "ascii"]));
    assert!(is_ascii("C", "unicode", &["--signs", "auto"]));
    assert!(!is_ascii("C", "unicode", &[]));
}

#[test]
fn licenses_has_ours_and_those_of_the_libraries() {
    for word in ["licenses", "licences"] {
        let run = Sandbox::new().run(&[word]).exits(0);
        run.says("The piles developers").says("\npest ").says("Apache License").says("WHATWG");
    }
}

//! Each limit gives a short refusal that names it, and each library trap is avoided.

use crate::support::{Sandbox, failure, output};

#[track_caller]
fn refused(script: impl AsRef<[u8]>, words: &str) -> String {
    let run = Sandbox::new().script(script).exits(1).says(words);
    assert!(run.err.len() < 20_000, "{} bytes", run.err.len());
    run.err
}

/// The limits on source, statements and history have snapshots instead.
#[test]
fn each_limit_is_named() {
    for (script, words) in [
        (format!("print {}1{}", "(".repeat(20_000), ")".repeat(20_000)), "limit of 200"),
        (format!("print {}1", "-".repeat(50_000)), "limit of 200"),
        (format!("print 1{}", "+1".repeat(201)), "limit of 200"),
        // Reading on to its end would meet the limit on a statement's length instead.
        (format!("print 1{}", "+(1)".repeat(1_000_000)), "limit of 200"),
        (format!("let x = [0]; x{} = 1", "[0]".repeat(300)), "limit of 200"),
        ("if true {".repeat(5000), "limit of 200"),
        ("let a = [[0]]; while true { a[0][0] = a }".to_owned(), "limit of 200"),
        ("def f() { f() }; f()".to_owned(), "limit of 100,000"),
        ("blocks 100001".to_owned(), "limit of 100,000"),
        ("balls 2 by 2 spare 999".to_owned(), "limit of 1,000"),
        ("balls { 99999999999: 1 }".to_owned(), "limit of 1,000"),
        ("balls 2 by 500001".to_owned(), "limit of 1,000,000"),
        ("print \"ab\" * 9223372036854775807".to_owned(), "limit of 1 GB"),
        ("balls from [[\"a\" * 999999] * 999] * 999".to_owned(), "limit of 1 GB"),
    ] {
        refused(script, words);
    }
}

/// Test threads have small stacks, so this also shows that the limits leave room on any thread.
#[test]
fn what_is_just_within_the_limits_runs() {
    let deepest = format!(
        "{}print {}1{}{}",
        "if true {".repeat(200),
        "[".repeat(200),
        "]".repeat(200),
        "}".repeat(200)
    );
    assert_eq!(output(&deepest).len(), 402);
    assert_eq!(output(&format!("print 0{}", "+1".repeat(200))), "200\n");
    assert_eq!(
        output("def f(n) { if n == 1 { return 1 }; return 1 + f(n - 1) }; print f(1000)"),
        "1000\n"
    );
    assert_eq!(
        output(&format!("if false {{ }}{} else {{ print 1 }}", " else if false { }".repeat(3000))),
        "1\n"
    );
    assert_eq!(output(&format!("print len([{}])", "[-1 + 1], ".repeat(2000))), "2000\n");
    assert_eq!(output(&format!("balls {{ 1: {} }}; print pegs()", "-1 ".repeat(2000))), "1\n");
    assert_eq!(output("blocks 100000; balls 1000 by 1000 spare 0; print pegs()"), "1000\n");
}

#[test]
fn steps_count_work_that_is_not_a_loop() {
    for script in [
        "let xs = [0]; repeat 60 { xs = [xs, xs] }; print xs",
        "let a = [0]; let b = [0]; repeat 60 { a = [a, a]; b = [b, b] }; print a == b",
        "def f(n) { if n > 0 { f(n - 1); f(n - 1) } }; f(60)",
        "repeat 99 { balls 2 by 2; plan }",
    ] {
        Sandbox::new().run(&["--max-steps", "100000", "-e", script]).exits(1).says("100,000 steps");
    }
}

#[test]
fn what_is_out_of_scope_holds_no_memory() {
    let grow = "let big = [0] * 40000000";
    assert_eq!(
        output(&format!("while true {{ {grow}; break }}; {grow}; print len(big)")),
        "40000000\n"
    );
}

#[test]
fn a_goal_is_no_part_of_the_loop_that_it_is_written_in() {
    let script = "balls 2 by 2; def spin() { while true { } }; repeat 1 { let a = 1; repeat 1 { goal CONDITION } }; print solved()";
    assert_eq!(failure(&script.replace("CONDITION", "top(3) == 1")), "run::empty");
    for condition in ["spin()", "len([0] * 999) > 0"] {
        Sandbox::new()
            .run(&["--max-steps", "500", "-e", &script.replace("CONDITION", condition)])
            .exits(1)
            .says("500 steps");
    }
}

#[test]
fn files_nest_only_so_deep_and_output_only_grows_so_large() {
    let sandbox = Sandbox::new();
    for level in 0..205 {
        sandbox.write(&format!("{level}.piles"), format!("load \"{}.piles\"", level + 1));
    }
    sandbox.run(&["0.piles"]).exits(1).says("files are nested past the limit of 200");
    sandbox
        .script("balls from [[\"a\" * 70000] * 1000, []]; save \"big.piles\"")
        .exits(1)
        .says("piles::limit::saved_file");
    assert!(!sandbox.path("big.piles").exists());
}

#[test]
fn the_parsers_traps_are_avoided() {
    // A mistake deep inside brackets is not parsed twice at each level.
    assert_eq!(
        failure(&format!("print {}1 1{}", "f([".repeat(90), "])".repeat(90))),
        "syntax::slip"
    );
    assert_eq!(refused("mvoe 1\n".repeat(100_000), "did you mean").matches("error:").count(), 20);
    assert_eq!(
        output(&format!(
            "balls 2 by 2\n{}print moves()",
            "move 1 to 3\nmove 3 to 1\n".repeat(20_000)
        )),
        "40000\n"
    );
    assert_eq!(refused("a b;".repeat(100_000), "not a command").matches("error:").count(), 1);
    let errors =
        refused("print (\nlet = \nfor\nexpect\nballs { 1 }\ndef f(\nexercise 1 {", "expected");
    assert!(
        ["word_", "EOI", "expression", "_round", "_brace"]
            .iter()
            .all(|rule| !errors.contains(rule)),
        "{errors}"
    );
}

#[test]
fn the_reporters_traps_are_avoided() {
    refused(format!("{}mvoe {}", " ".repeat(70_000), "1 ".repeat(70_000)), "script.piles:1:70001");
    refused("print \"积木\", nothing", "script.piles:1:13");
    refused("move 1 onto", "▲");
    assert!(!refused("print \"\x1b[2J\" + 1", "print").contains('\x1b'));
}

//! Levels of the phone game, as people type and paste them.

use crate::support::{Sandbox, error, output};

#[test]
fn each_slip_is_named() {
    for (script, words) in [
        (
            "balls matching from [[\"a\", \"b\"], [\"b\", \"a\"], [\"EMPTY\", \"EMPTY\"]]; solve",
            "`EMPTY` is taken for a colour",
        ),
        ("balls { 1: 1 2; 2: 2 1; 3: 0 0 }; solve", "`0` is taken for a colour"),
        ("balls matching { 1: 1 2; 2: 2 0; 3: 1 0; 4: 0 0 }", "`0` is taken for a colour"),
        (
            "balls matching { 1: a b a; 2: b a b; 3: EMPTY; 4: EMPTY }",
            "`EMPTY` is taken for a colour",
        ),
        ("balls { 1: a b; 2: b a; 3: . . }", "simply left out"),
        ("balls { 1: a b; 2: b a; 3: - - }", "simply left out"),
        ("balls from [[1], [null]]", "simply left out"),
        ("balls { 1: 0 1 0; 2: 1 0 1 }; solve", "add an empty peg"),
        ("balls matching { 1: c c a; 2: c b b; 3: a b a }; solve", "every peg is full"),
        ("balls { 1: sky-blue red; 2: red sky-blue; 3: }", "write `\"sky-blue\"`"),
        ("balls { 1: red 2b; 2: }", "write `\"2b\"`"),
        ("balls { 1: a a a; 2: d d d; 3: b b b; 4: c b c; 5: }", "are 4 of `b` but 2 of `c`"),
        ("balls { 1: a a a; 2: a b b; 3: }", "are 4 of `a` but 2 of `b`"),
        ("balls { 1: 0 0 0; 2: 0 1 1; 3: 2 2 2; 4: }", "are 4 of `0` but 2 of `1`"),
        ("balls { 1: red red red; 2: blue bleu blue; 3: }", "is 1 of `bleu` and 2 of `blue`"),
        ("balls { 1: a a a; 2: b b b; 3: c c; 4: }", "are 2 of `c` but 3"),
        ("balls { 1: a a a; 2: b b b; 3: c c c a; 4: }", "are 4 of `a` but 3"),
        ("[[\"a\", \"b\"], [\"b\", \"a\"], []]", "`balls from`"),
        ("balls {\"tubes\": [[1], []]}", "looks like JSON"),
        ("balls { 1: [\"a\", \"b\"] }", "looks like JSON"),
    ] {
        let rendered = error(script).render();
        assert!(rendered.contains(words), "{script}: {rendered}");
    }
}

#[test]
fn only_a_ball_that_must_be_wrong_is_marked() {
    for (script, marked) in [
        ("balls { 1: blue bleu blue; 2: red red red; 3: }", "bleu"),
        ("balls { 1: a a a; 2: a b b }", "{ 1: a a a; 2: a b b }"),
    ] {
        assert_eq!(&script[error(script).range().unwrap()], marked);
    }
}

#[test]
fn a_colour_may_still_be_called_0_or_empty() {
    assert_eq!(
        output("balls { 1: 0 empty; 2: empty 0; 3: }; solve"),
        "solved in 3 moves, proven shortest\n"
    );
}

#[test]
fn a_json_file_gets_one_error_however_it_is_run() {
    let sandbox = Sandbox::new();
    for level in [
        "{\n  \"capacity\": 2,\n  \"tubes\": [[1, 1], []]\n}",
        "[\n  {\"tubes\": [[1], []]},\n  {\"tubes\": []}\n]",
    ] {
        sandbox.write("level.json", level);
        for arguments in
            [&["level.json"][..], &["check", "level.json"], &["-e", "load \"level.json\""]]
        {
            assert_eq!(
                sandbox
                    .run(arguments)
                    .exits(1)
                    .says("looks like JSON")
                    .err
                    .matches("error:")
                    .count(),
                1
            );
        }
    }
}

//! `verify`, `gen` and `stress`.

use crate::support::Sandbox;

const BALLS: &str = "2 2\n1 2\n2 1\n";
const BLOCKS: &str = "2\nmove 1 onto 0\nquit\n";

#[test]
fn verify_is_as_strict_as_the_contest_under_both_conventions() {
    let sandbox = Sandbox::new();
    let mut messages = String::new();
    let cases: [(&str, &[u8], i32); 22] = [
        (BALLS, b"3\n1 3\n2 1\n3 2\n", 0),
        (BALLS, b" 3 1\t3\r\n2 1 3\n\n2", 0),
        (BALLS, b"2 1 3 1 2", 1),
        (BALLS, b"1 3 1", 1),
        (BALLS, b"1 2 2", 1),
        (BALLS, b"1 1 4", 1),
        (BALLS, b"2 1 3 2 1", 1),
        (BALLS, b"820001", 1),
        (BALLS, b"03 1 3 2 1 3 2", 2),
        (BALLS, b"3 +1 3 2 1 3 2", 2),
        (BALLS, b"3 1 3 2 1 3", 2),
        (BALLS, b"3 1 3 2 1 3 2 0", 2),
        (BALLS, b"", 2),
        (BALLS, b"\xff\xfe3\0", 2),
        (BLOCKS, b"0: 0 1\r\n1:", 0),
        (BLOCKS, b"0: 0\n1: 1\n", 1),
        (BLOCKS, b"0: 0 1\n", 1),
        (BLOCKS, b"0: 0 1\n1: \n", 2),
        (BLOCKS, b"0:0 1\n1:\n", 2),
        (BLOCKS, b"0: 0 1\n1:\n\n", 2),
        (BLOCKS, b"0: 0 01\n1:\n", 2),
        (BLOCKS, b"\0", 2),
    ];
    for (input, output, code) in cases {
        let message = sandbox
            .write("in", input)
            .write("out", output)
            .run(&["verify", "in", "out", "ans"])
            .exits(code)
            .err;
        sandbox
            .feed(&["verify", "--style", "kattis", "in", "ans", "."], output)
            .exits(if code == 0 { 42 } else { 43 });
        assert_eq!(sandbox.read("judgemessage.txt"), message);
        messages += &message;
    }
    insta::assert_snapshot!("verdicts", messages);
}

#[test]
fn verify_blames_the_judge_for_a_bad_input_or_bad_usage() {
    let sandbox = Sandbox::new();
    sandbox.write("bad", "2 2\n1 1\n1 2\n").write("in", BALLS).write("out", "3 1 3 2 1 3 2");
    for arguments in
        [&["verify", "bad", "out"][..], &["verify", "nowhere", "out"], &["verify", "in"]]
    {
        assert!(sandbox.run(arguments).exits(3).err.starts_with("FAIL "));
    }
    sandbox.run(&["verify", "in", "out", "--max-moves", "2"]).exits(1);
    sandbox.run(&["verify", "in", "nowhere"]).exits(2);
}

#[test]
fn every_shape_is_a_valid_input_that_reaches_its_rule() {
    let sandbox = Sandbox::new();
    let load = |arguments: &[&str], script: &str| {
        sandbox
            .write("case.in", sandbox.run(arguments).exits(0).out)
            .script(format!("load \"case.in\"; {script}"))
            .exits(0)
            .out
    };
    for (colours, height) in [("1", "1"), ("7", "3"), ("3", "7")] {
        for shape in ["random", "striped", "layered", "nearly-sorted", "sorted"] {
            let is_sorted =
                load(&["gen", "balls", colours, height, "--shape", shape], "print solved()");
            assert_eq!(is_sorted == "true\n", shape == "sorted" || colours == "1", "{shape}");
        }
    }
    let census = "let all = moves(); reset; let home = 0; let tall = 0
        repeat all { let before = rows(); step
            for p in 0 to size() - 1 { tall += height(p) * height(p); if before[p] == [] and height(p) > 0 { home += 1 } } }
        print 400 - all, home, tall / all";
    let counts = ["random", "same-pile", "home", "tall"].map(|shape| -> Vec<usize> {
        load(&["gen", "blocks", "20", "400", "--shape", shape], census)
            .split_whitespace()
            .map(|count| count.parse().unwrap())
            .collect()
    });
    assert!((0..3).all(|rule| counts[rule + 1][rule] > counts[0][rule]), "{counts:?}");
    sandbox.run(&["gen", "balls", "0", "1"]).exits(2);
}

#[cfg(unix)]
mod stress {
    use crate::support::{BINARY, Run, Sandbox, project};

    fn stress(sandbox: &Sandbox, options: &str, program: &[&str]) -> Run {
        sandbox.run(
            &[
                &["stress"],
                &*options.split(' ').collect::<Vec<_>>(),
                &["--seed", "1", "--"],
                program,
            ]
            .concat(),
        )
    }

    #[test]
    fn each_misreading_is_shrunk_and_named() {
        let sandbox = Sandbox::new();
        let subject = project("tests/suite/subject.py");
        let Some(python) =
            crate::support::program(&["/usr/bin/python3", "python3"], "the misreadings")
        else {
            return;
        };
        for (mistake, name) in [
            ("same-pile", "same-pile commands are not ignored"),
            ("onto-as-over", "`onto` is treated as `over`"),
            ("move-as-pile", "`move` is treated as `pile`"),
            ("never-home", "`move` and `onto` must each"),
            ("left-behind", "stay behind"),
            ("slipped-in", "they stay in their piles"),
            ("lost", "taken off their pile"),
            ("reversed", "a pile is reversed"),
            ("trailing-spaces", "trailing spaces"),
        ] {
            stress(
                &sandbox,
                "blocks --save small.in",
                &[python, "-IS", subject.to_str().unwrap(), mistake],
            )
            .exits(1)
            .says(name);
            assert!(sandbox.read("small.in").lines().count() <= 5, "{mistake}");
        }
        stress(&sandbox, "blocks --runs 20", &[python, "-IS", subject.to_str().unwrap(), "none"])
            .exits(0);
    }

    #[test]
    fn a_right_ball_program_is_set_beside_the_limit_and_the_planner() {
        let program = ["sh", "-c", "\"$0\" judge balls --using halving ball.in > ball.out", BINARY];
        stress(&Sandbox::new(), "balls --runs 6 --io ball --timeout 60", &program)
            .exits(0)
            .says("50 colours of 400 balls; the limit is 820,000, and piles takes");
    }

    #[test]
    fn a_wrong_ball_program_gets_the_least_board() {
        stress(&Sandbox::new(), "balls --runs 1", &["echo", "0"])
            .exits(1)
            .says("2 colours of 2 balls")
            .says("not sorted");
    }

    #[test]
    fn a_bad_program_is_a_verdict() {
        let sandbox = Sandbox::new();
        let run = |script| {
            stress(&sandbox, "blocks --timeout 60", &["sh", "-c", script, BINARY]).exits(1)
        };
        run("echo oh no >&2; exit 7").says("crash").says("oh no");
        run("yes").says("flood");
        run("sleep 90 & \"$0\" judge blocks").says("stray child");
        stress(&sandbox, "blocks --timeout 0.05", &["sleep", "90"]).exits(1).says("time-out");
        stress(&sandbox, "blocks", &["./nowhere"]).exits(2);
    }

    #[test]
    fn verify_ends_on_an_endless_output() {
        let sandbox = Sandbox::new();
        for input in [super::BALLS, super::BLOCKS] {
            sandbox.write("in", input).run(&["verify", "in", "/dev/zero"]).exits(2);
        }
    }
}

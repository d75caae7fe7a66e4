//! A script as a contestant's program.

use crate::support::{Sandbox, failure};

const INPUT: &str = "2 2\n1 2\n2 1\n";
const ROWS: &str = "[[1, 2], [2, 1], []] 0\n";

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("ball.in", INPUT).write("look.piles", "print rows(), moves()");
    sandbox.write("own/mine.piles", "load \"-\"; move 1 to 3; load \"-\"; print rows(), moves()");
    sandbox
}

#[test]
fn standard_input_sets_up_the_board_as_often_as_it_is_loaded() {
    for input in [INPUT, "\u{feff}2 2\r\n1 2\r\n2 1"] {
        assert_eq!(sandbox().feed(&["own/mine.piles"], input).exits(0).out, ROWS);
    }
}

#[test]
fn an_input_before_a_script_is_for_that_script() {
    let sandbox = sandbox();
    for script in ["look.piles", "own/mine.piles"] {
        assert_eq!(sandbox.run(&["ball.in", script]).exits(0).out, ROWS);
    }
    let answer = sandbox.run(&["ball.in"]).out;
    assert_eq!(sandbox.run(&["ball.in", "ball.in", "look.piles"]).exits(0).out, answer + ROWS);
    let debugged = sandbox.feed(&["--debug", "ball.in", "own/mine.piles"], "go\nback 9\ngo\n");
    assert!(debugged.exits(0).out.contains(ROWS));
}

#[test]
fn what_is_no_judges_input_is_refused_and_never_run() {
    let sandbox = sandbox();
    for input in ["", "print 7"] {
        let run = sandbox.feed(&["own/mine.piles"], input).exits(1);
        assert_eq!(run.says("no judge's input").out, "");
    }
    sandbox.feed(&["own/mine.piles"], "2 2\n1 2\n").exits(1).says("<stdin>");
    assert_eq!(failure("load \"-\""), "file::no_input");
}

#[test]
fn the_judges_input_is_never_read_as_moves() {
    let sandbox = sandbox();
    sandbox.write("-", "1\n1 3\n").write("steps.piles", "load moves \"-\"; step; print history()");
    assert!(sandbox.run(&["ball.in", "steps.piles"]).exits(0).out.ends_with("[[1, 3]]\n"));
}

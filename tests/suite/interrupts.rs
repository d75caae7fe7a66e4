//! The first Ctrl-C ends a command, whatever it is doing.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::support::{BINARY, Sandbox};

/// Interrupts a command once it has printed a line. Its standard input stays open and silent.
#[track_caller]
fn obeys(sandbox: &Sandbox, arguments: &[&str]) {
    let mut command = sandbox.command(BINARY);
    let mut child = command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let _input = child.stdin.take();
    let mut output = BufReader::new(child.stdout.take().unwrap());
    output.read_line(&mut String::new()).unwrap();
    sandbox.command("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    let mut rest = String::new();
    std::io::Read::read_to_string(&mut output, &mut rest).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130), "{arguments:?}");
    assert!(!rest.contains("to the end"), "{arguments:?}");
}

#[test]
fn long_work_stops() {
    let sandbox = Sandbox::new();
    sandbox.write("first.piles", "print 1").write("last.piles", "print \"to the end\"");
    sandbox.write("moves.piles", "move 1 to 5\nmove 5 to 1\n".repeat(2_000_000));
    sandbox.write("list.piles", format!("let xs = [{}]", "1,".repeat(1_200_000)));
    sandbox.write("halving.piles", "balls 999 by 1000; plan using halving");
    sandbox.write("cases.in", "100000\nquit\n".repeat(500));
    for long in ["moves.piles", "list.piles", "halving.piles"] {
        obeys(&sandbox, &["-e", "print 1", "-e", "", long, "last.piles"]);
    }
    // Only an input that no script follows is answered.
    obeys(&sandbox, &["-e", "print 1", "-e", "", "cases.in", "cases.in", "last.piles"]);
    obeys(&sandbox, &["check", "first.piles", "moves.piles"]);
}

#[test]
fn waiting_for_input_stops() {
    obeys(&Sandbox::new(), &["play"]);
    obeys(&Sandbox::new(), &["-e", "print 1; load \"-\"; print \"to the end\""]);
    obeys(&Sandbox::new(), &["-e", "print 1; load \"/dev/stdin\"; print \"to the end\""]);
}

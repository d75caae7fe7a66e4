//! A program written against what 0.2 added to the Rust API.

use std::io;
use std::ops::Range;
use std::sync::mpsc;
use std::time::Duration;

use piles::miette::Diagnostic;
use piles::{Canceller, Error, Interpreter, Limits};

#[test]
fn limits_stop_a_script() {
    const LIMITS: Limits = Limits::new().with_steps(1_000).with_memory(1 << 20).with_output(10);
    let mut interpreter = Interpreter::new();
    interpreter.set_limits(LIMITS);
    let mut code =
        |script| interpreter.run("a", script, &mut io::sink()).unwrap_err().error_code().to_owned();
    assert_eq!(code("while true { }"), "piles::limit::steps");
    assert_eq!(code("print \"more than ten bytes\""), "piles::limit::output");
}

#[test]
fn another_thread_cancels_a_run() {
    let mut interpreter = Interpreter::new();
    let canceller: Canceller = interpreter.canceller();
    let (ended, has_ended) = mpsc::channel();
    let watchdog = std::thread::spawn(move || {
        while has_ended.recv_timeout(Duration::from_millis(10)).is_err() {
            canceller.cancel();
        }
    });
    let error = interpreter.run("a", "while true { }", &mut io::sink()).unwrap_err();
    ended.send(()).unwrap();
    watchdog.join().unwrap();
    assert_eq!(error.error_code(), "piles::run::cancelled");
}

#[test]
fn a_script_is_checked_without_running() {
    let mut interpreter = Interpreter::new();
    let warnings: Vec<Error> = interpreter.check("a", "blocks 3; move 1 onto 2").unwrap();
    assert!(warnings.is_empty() && interpreter.rows().is_empty());
    interpreter.run("a", "discs 1; move 1 to 3", &mut io::sink()).unwrap();
    assert_eq!(interpreter.goal_holds().unwrap(), Some(true));
}

#[test]
fn an_error_has_its_parts() {
    let error =
        Interpreter::new().check("typo", "print 1\nmvoe 1 onto 2\nprint nothing").unwrap_err();
    let range: Option<Range<usize>> = error.range();
    assert_eq!(error.error_code(), error.code().unwrap().to_string());
    assert_eq!(
        (error.script_name(), error.line(), error.column()),
        (Some("typo"), Some(2), Some(1))
    );
    assert_eq!((range, error.fix()), (Some(8..12), Some((8..12, "move"))));
    assert_eq!(error.others().len(), 1);
    assert!(error.render().contains("mvoe"));
}

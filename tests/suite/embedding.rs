//! The Rust API, as a program that runs strangers' scripts uses it.

use std::io::{self, Write};
use std::sync::mpsc;

use piles::miette::{Diagnostic, Severity};
use piles::{Error, Interpreter, Limits};

use crate::support::Sandbox;

fn run(interpreter: &mut Interpreter, script: &str) -> Result<(), Error> {
    interpreter.run("script.piles", script, &mut io::sink())
}

fn limited(limits: Limits) -> Interpreter {
    let mut interpreter = Interpreter::new();
    interpreter.set_limits(limits);
    interpreter
}

#[test]
fn each_limit_holds_for_each_run() {
    for (limits, script, code) in [
        (Limits::new().with_steps(1000), "repeat COUNT { }", "piles::limit::steps"),
        (Limits::new().with_output(2000), "repeat COUNT { print 1 }", "piles::limit::output"),
        (Limits::new().with_memory(16_000), "print len([0] * COUNT)", "piles::limit::values"),
    ] {
        let mut interpreter = limited(limits);
        for _ in 0..3 {
            run(&mut interpreter, &script.replace("COUNT", "900")).unwrap();
        }
        assert_eq!(
            run(&mut interpreter, &script.replace("COUNT", "1100")).unwrap_err().error_code(),
            code
        );
    }
}

#[test]
fn memory_counts_earlier_runs_but_no_other_interpreter() {
    let limits = Limits::new().with_memory(25_000);
    let mut first = limited(limits);
    let mut second = limited(limits);
    run(&mut first, "let a = [0] * 1000").unwrap();
    run(&mut second, "let a = [0] * 1000").unwrap();
    drop(first);
    assert_eq!(
        run(&mut second, "let b = [0] * 1000").unwrap_err().error_code(),
        "piles::limit::values"
    );
    run(&mut second, "a = 0; let b = [0] * 1000").unwrap();
}

#[test]
fn without_a_limit_on_values_a_huge_one_is_still_refused() {
    let mut interpreter = limited(Limits::new().with_memory(usize::MAX));
    for value in ["[0, 1]", "\"ab\""] {
        let script = format!("blocks 5; move 1 onto 2; let a = {value} * {}", i64::MAX);
        assert_eq!(
            run(&mut interpreter, &script).unwrap_err().error_code(),
            "piles::limit::memory"
        );
    }
}

/// Tells another thread of each write.
struct Signal(mpsc::Sender<()>);

impl Write for Signal {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.send(()).map(|()| bytes.len()).map_err(io::Error::other)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn another_thread_cancels_a_loop_or_a_plan_and_the_next_run_goes_on() {
    for endless in ["while true { }", "solve effort 9"] {
        let mut interpreter = Interpreter::new();
        let canceller = interpreter.canceller();
        let (sender, started) = mpsc::channel();
        let thread = std::thread::spawn(move || started.recv().map(|()| canceller.cancel()));
        let script = format!("balls 50 by 400; move 1 to 51; print 1; {endless}");
        let error = interpreter.run("a", &script, &mut Signal(sender)).unwrap_err();
        thread.join().unwrap().unwrap();
        crate::errors::snapshot("cancelled", &error.render());
        run(&mut interpreter, "expect moves() == 1").unwrap();
    }
}

#[test]
fn a_cancel_between_runs_stops_just_the_next() {
    let mut interpreter = Interpreter::new();
    interpreter.canceller().cancel();
    assert_eq!(
        run(&mut interpreter, "let a = 1").unwrap_err().error_code(),
        "piles::run::cancelled"
    );
    interpreter.canceller().cancel();
    assert_eq!(interpreter.check("a", "").unwrap_err().error_code(), "piles::run::cancelled");
    run(&mut interpreter, "let a = 1").unwrap();
}

#[test]
fn check_knows_earlier_names_but_runs_and_declares_nothing() {
    let mut interpreter = Interpreter::new();
    run(&mut interpreter, "let a = 1; def f(x) { return x }").unwrap();
    assert!(interpreter.check("b", "blocks 3; let b = f(a) / 0; def f(x) { }").unwrap().is_empty());
    let error = interpreter.check("c", "print b\nprint f()").unwrap_err();
    assert_eq!(error.error_code(), "piles::name::unknown_variable");
    assert_eq!(error.others().iter().map(Error::line).collect::<Vec<_>>(), [Some(2)]);
    assert!(interpreter.rows().is_empty());
    run(&mut interpreter, "expect f(a) == 1").unwrap();
}

#[test]
fn check_tries_exercises() {
    let check = |fields| {
        Interpreter::new()
            .check("a", &format!("exercise \"T\" {{ setup {{ blocks 2 }}; {fields} }}"))
    };
    let warnings = check("goal moves() == 1").unwrap();
    assert_eq!(warnings[0].error_code(), "piles::exercise::unproven");
    assert_eq!(warnings[0].severity(), Some(Severity::Warning));
    assert_eq!(
        check("goal height(0) == 2; limit 0").unwrap_err().error_code(),
        "piles::exercise::impossible"
    );
}

#[test]
fn the_goal_holds_or_not_or_is_missing() {
    let mut interpreter = Interpreter::new();
    for (script, expected) in [
        ("", None),
        ("blocks 2", None),
        ("goal { 0: 0 1 }", Some(false)),
        ("move 1 onto 0", Some(true)),
        ("balls 2 by 2", Some(false)),
        ("goal height(3) == 0", Some(true)),
    ] {
        run(&mut interpreter, script).unwrap();
        assert_eq!(interpreter.goal_holds().unwrap(), expected, "{script}");
    }
    run(&mut interpreter, "goal top(3) == 1").unwrap();
    assert_eq!(interpreter.goal_holds().unwrap_err().error_code(), "piles::run::empty");
}

#[test]
fn a_range_lies_in_the_script_as_it_was_passed() {
    let long = format!("print \"{}\", tootal", "积".repeat(500));
    for end in ["\n", "\r\n", "\r"] {
        for mark in ["", "\u{feff}"] {
            let script = format!("{mark}let total = 1{end}{end}{long}{end}");
            let error = run(&mut Interpreter::new(), &script).unwrap_err();
            assert_eq!(&script[error.range().unwrap()], "tootal");
            assert_eq!((error.line(), error.column()), (Some(3), Some(511)));
            assert_eq!(error.fix(), Some((error.range().unwrap(), "total")));
        }
    }
}

#[test]
fn an_error_names_the_script_that_it_lies_in() {
    let mut interpreter = Interpreter::new();
    let library = "\r\n\r\ndef f(n) { return 1 / n }";
    interpreter.run("library", library, &mut io::sink()).unwrap();
    let error = run(&mut interpreter, "f(0)").unwrap_err();
    assert_eq!(error.script_name(), Some("library"));
    assert_eq!(&library[error.range().unwrap()], "n");
}

#[test]
fn an_error_renders_as_the_command_prints_it() {
    for script in ["balls 2 by 2\ndef f() { move 1 to 2 }\nf()", "mvoe 1\nprint nothing"] {
        let error = run(&mut Interpreter::new(), script).unwrap_err();
        assert_eq!(error.render() + "\n", Sandbox::new().script(script).exits(1).err);
    }
}

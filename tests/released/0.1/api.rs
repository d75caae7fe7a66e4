//! A program written against the Rust API of 0.1.

use std::io::{self, Write};
use std::panic::{RefUnwindSafe, UnwindSafe};

use miette::Diagnostic;
use piles::{Error, Interpreter};

#[test]
fn signatures_and_traits_stand() {
    fn is_error<Kind>()
    where
        Kind: std::error::Error + Diagnostic + Send + Sync + UnwindSafe + RefUnwindSafe + 'static,
    {
    }
    type Run = fn(&mut Interpreter, &str, &str, &mut dyn Write) -> Result<(), Error>;

    is_error::<Error>();
    let makers: [fn() -> Interpreter; 2] = [Interpreter::new, Interpreter::default];
    let with_seed: fn(i64) -> Interpreter = Interpreter::with_seed;
    let run: Run = Interpreter::run;
    let rows: fn(&Interpreter) -> Vec<Vec<String>> = Interpreter::rows;
    let moves: fn(&Interpreter) -> usize = Interpreter::moves;
    for mut interpreter in makers.map(|make| make()).into_iter().chain([with_seed(-1)]) {
        assert!(rows(&interpreter).is_empty());
        run(&mut interpreter, "a", "balls { 1: red; 2: }; move 1 to 2", &mut io::sink()).unwrap();
        assert_eq!(rows(&interpreter), [vec![], vec!["red"]]);
        assert_eq!(moves(&interpreter), 1);
        assert!(format!("{interpreter:?}").starts_with("Interpreter"));
    }
}

#[test]
fn runs_share_names_and_keep_what_was_completed() {
    let mut interpreter = Interpreter::with_seed(7);
    let mut printed = Vec::new();
    interpreter.run("a", "blocks 3; let n = random(1, 1000); quit; print 0", &mut printed).unwrap();
    interpreter.run("b", "move 1 onto 2; print n; move 1 onto 9", &mut printed).unwrap_err();
    assert_eq!(String::from_utf8(printed).unwrap(), "100\n");
    assert_eq!(interpreter.moves(), 1);
}

#[test]
fn an_error_is_a_diagnostic() {
    let script = "print 1\nmvoe 1 onto 2\nprint nothing";
    let error = Interpreter::new().run("typo", script, &mut io::sink()).unwrap_err();
    assert_eq!(error.code().unwrap().to_string(), "piles::syntax::unknown_word");
    assert!(error.to_string().contains("mvoe") && error.help().is_some());
    let label = error.labels().unwrap().next().unwrap();
    let contents = error.source_code().unwrap().read_span(label.inner(), 0, 0).unwrap();
    assert_eq!((contents.name(), contents.line()), (Some("typo"), 1));
    let related = error.related().unwrap().map(|other| other.code().unwrap().to_string());
    assert_eq!(related.collect::<Vec<_>>(), ["piles::name::unknown_variable"]);
}

#[test]
fn files_and_a_failed_output_are_errors() {
    let code = |script, output: &mut dyn Write| {
        Interpreter::new().run("a", script, output).unwrap_err().code().unwrap().to_string()
    };
    for script in ["load \"a.piles\"", "save \"a.piles\"", "import \"a.piles\""] {
        assert_eq!(code(script, &mut io::sink()), "piles::file::failed");
    }
    assert_eq!(code("print 12345", &mut [0_u8; 2].as_mut_slice()), "piles::file::failed");
}

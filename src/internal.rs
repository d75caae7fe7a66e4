//! The way in for this package's own binary and fuzz targets. Nothing here is promised.

use std::io;
use std::sync::Arc;

pub use crate::cli::main;
use crate::contest::Key;
use crate::diagnostic::Report;
use crate::eval::{Echo, Host, Scope, Session, Stop};
use crate::formats::{noip, uva};
use crate::limits::{self, Allowance};
use crate::planner::Unwatched;
use crate::screen::Screen;
use crate::source::{Source, Sources};

/// Enough for a few plans and a short loop, so that a fuzzer gets through many scripts.
const FUZZ_STEPS: u64 = 50_000;

/// Drops what is printed, and what is saved.
struct Nowhere;

impl Host for Nowhere {
    fn write(&mut self, _text: &str) -> io::Result<()> {
        Ok(())
    }

    fn save(&mut self, _path: &std::path::Path, _contents: &[u8]) -> io::Result<()> {
        Ok(())
    }
}

/// Runs any bytes as a script, and returns its errors as they would be shown.
pub fn try_script(bytes: &[u8]) -> String {
    let mut session =
        Session::new(0, Allowance { steps: FUZZ_STEPS, ..Allowance::ANSWER }, Arc::new(Unwatched));
    let source = session.sources.add(Source::new("fuzz", bytes));
    let Err(Stop::Failed(problems)) =
        session.with(&mut Nowhere).run(&Scope::default(), source, Echo::Source(source))
    else {
        return String::new();
    };
    problems.into_iter().map(|problem| session.report(problem).render(Screen::PIPE)).collect()
}

/// Reads any bytes as each judge's input, and returns the errors as they would be shown.
pub fn try_inputs(bytes: &[u8]) -> String {
    let mut sources = Sources::default();
    let source = sources.add(Source::new("fuzz", bytes));
    let problems = [
        uva::judge(&sources, source).err(),
        uva::read(&sources, source).err(),
        noip::read(&sources, source).err(),
    ];
    problems
        .into_iter()
        .flatten()
        .map(|problem| Report::new(problem, &sources).render(Screen::PIPE))
        .collect()
}

/// Verifies any output against any input, and returns the verdict.
pub fn try_verify(input: &[u8], output: &[u8]) -> String {
    let mut sources = Sources::default();
    let source = sources.add(Source::new("fuzz", input));
    format!(
        "{:?}",
        Key::read(&sources, source).map(|key| key.verify(
            output,
            limits::CONTEST_MOVES,
            Screen::PIPE
        ))
    )
}

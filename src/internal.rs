//! The way in for this package's own binary, tuner and fuzz targets. Nothing here is promised.

use std::io;
use std::path::Path;

#[cfg(feature = "cli")]
pub use crate::cli::main;
use crate::compile::Mode;
use crate::contest::{Input, Key};
use crate::diagnostic::{Report, Stop};
pub use crate::engine::Random;
use crate::eval::{Scope, Session};
use crate::formats::pddl::PlanningProblem;
use crate::formats::{noip, uva};
use crate::host::{Document, Event, Host, Remark};
use crate::limits::{self, Quota};
pub use crate::planner::{training, tuning};
use crate::source::{Source, Sources};
use crate::supervision::{Interrupt, Supervisor};
use crate::text::{Language, Locale};
use crate::view::{self, Screen};

/// Enough for a few plans and a short loop, so that a fuzzer gets through many scripts.
const FUZZ_STEPS: u64 = 50_000;

/// Draws all that it is handed, and drops it.
struct DrawingHost;

impl Host for DrawingHost {
    fn emit(&mut self, event: Event) -> io::Result<usize> {
        Ok(view::result(event, Screen::PIPE).len())
    }

    fn remark(&mut self, remark: Remark) {
        view::remark(remark, Screen::pipe(Language::Chinese));
    }

    fn save(&mut self, _path: &Path, document: Document) -> io::Result<usize> {
        Ok(view::document(document, Locale::ENGLISH).len())
    }
}

/// Runs any bytes as a script, and returns its errors as they would be shown.
pub fn try_script(bytes: &[u8]) -> String {
    let quota = Quota { steps: FUZZ_STEPS, ..Quota::ANSWER };
    let mut session = Session::new(0, quota, Supervisor::default());
    let source = session.add_source(Source::new("fuzz", bytes));
    let outcome =
        session.with(&mut DrawingHost).run(&Scope::default(), source, Mode::Entry(source));
    drawn(outcome.err(), session.sources())
}

/// Reads any bytes as each judge's input, and returns the errors as they would be shown.
pub fn try_inputs(bytes: &[u8]) -> String {
    let mut sources = Sources::default();
    let source = sources.add(Source::new("fuzz", bytes));
    let stops = [
        Input::read(&sources, source).map(|input| input.validate(bytes)).err().map(Stop::from),
        uva::judge(&sources, source, &Interrupt::default()).err(),
        uva::read(&sources, source).err().map(Stop::from),
        noip::read(&sources, source).err().map(Stop::from),
        PlanningProblem::read(&sources, source, None).err().map(Stop::from),
    ];
    stops.into_iter().map(|stop| drawn(stop, &sources)).collect()
}

/// Verifies any output against any input, and returns the verdict.
pub fn try_verify(input: &[u8], output: &[u8]) -> String {
    let mut sources = Sources::default();
    let source = sources.add(Source::new("fuzz", input));
    format!(
        "{:?}",
        Key::read(&sources, source).map(|key| key.verify(output, limits::CONTEST_MOVES))
    )
}

fn drawn(stop: Option<Stop>, sources: &Sources) -> String {
    let Some(Stop::Failed(problems)) = stop else { return String::new() };
    problems
        .into_iter()
        .map(|problem| view::report(&Report::new(problem, sources), Screen::PIPE))
        .collect()
}

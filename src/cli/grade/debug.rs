//! `piles grade --debug`.

use super::messages::GradeNote;
use super::pool;
use crate::classroom::{ClassFile, FileReader};
use crate::cli::repl::Terminal;
use crate::cli::terminal::{Console, Disk, Exit, Outcome};
use crate::controller::Controller;
use crate::debugger::Debugger;
use crate::exercise::{Submission, TestSuite, Worksheet};
use crate::host::Host;
use crate::text::clip;

/// Debugs the one answer on the first case that it fails, or else on the first of all.
pub fn first_failure(
    mut sheet: Worksheet,
    suites: &[TestSuite],
    answers: &[ClassFile],
    console: &mut Console,
) -> Outcome {
    let [file] = answers else {
        console.note(&GradeNote::DebugsOneAnswer);
        return Err(Exit::Usage);
    };
    let answer = pool::read(file, &mut FileReader::new(Disk));
    let answer = Submission::from(answer.map_err(|error| console.unreadable(error))?);
    let marks = sheet
        .grade(suites, &answer, &mut Disk)
        .map_err(|stop| console.conclude(stop, sheet.session.sources()))?;
    let mut failures = suites.iter().zip(&marks.grades).filter_map(|(suite, grade)| {
        let failure = grade.failure.as_ref().filter(|failure| !failure.is_unanswered())?;
        Some((suite, suite.cases.iter().find(|spec| spec.number == failure.case)?))
    });
    let answered = suites.iter().zip(&marks.grades).find(|(_, grade)| grade.has_passed());
    let first = answered.map_or(&suites[0], |(suite, _)| suite);
    let (suite, spec) = failures.next().unwrap_or((first, &first.cases[0]));
    let debugger = Debugger::of_answer(&mut sheet, suite.index, spec, &answer, console)
        .map_err(|stop| console.conclude(stop, sheet.session.sources()))?;
    let title = suite.title.map(|title| clip(title));
    console.say(&GradeNote::DebuggedCase { title, case: spec.number, seed: sheet.seed })?;
    let controller = Controller::free(sheet.session, Default::default());
    Terminal { console, progress: None }.debug(controller, debugger)
}

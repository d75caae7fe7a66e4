//! Tells a learner whose program has failed of the bugs in it that give no error.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::CourseHost;
use super::messages::Reply;
use crate::diagnostic::{Report, Stop};
use crate::exercise::{Case, CodeListing, Grade, Submission};
use crate::host::Remark;
use crate::ide::lint;
use crate::source::Sources;
use crate::supervision::Interrupt;
use crate::syntax::parse;
use crate::syntax::tree::Statement;
use crate::text::clip;

/// Only the lines that were graded are warned of, since a file may answer other exercises too.
pub fn warn_of_bugs(
    answer: &Submission,
    grade: &Grade,
    case: &Case,
    host: &mut dyn CourseHost,
) -> Result<(), Stop> {
    let mut sources = Sources::default();
    let source = sources.add(Arc::clone(&answer.source));
    let script = parse(&sources, source, 1, &Interrupt::default()).unwrap_or_default();
    let graded: FxHashSet<usize> =
        grade.listing.iter().flat_map(CodeListing::lines).map(|(line, _)| line).collect();
    for report in lint(&script, &sources).into_iter().map(|bug| Report::new(bug, &sources)) {
        if report.snippet.as_ref().is_some_and(|snippet| graded.contains(&snippet.line)) {
            host.remark(Remark::Report(&report));
        }
    }
    let definitions: Option<Vec<_>> = script.iter().map(Statement::definition).collect();
    match definitions.unwrap_or_default().last() {
        Some(last) if !case.exercise.asks_for_procedures() => {
            host.reply(&Reply::NeverCalled { name: clip(&last.name.text) })
        }
        _ => Ok(()),
    }
}

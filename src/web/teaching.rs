//! A worksheet: checked, handed out and printed.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Serialize;

use super::log::Log;
use crate::course::{Course, Overview, Passes};
use crate::diagnostic::Stop;
use crate::exercise::{
    COURSE, COURSE_NAME, Handout, Worksheet, WorksheetSource, default_seed, folder_worksheet,
};
use crate::host::{Document, Host, ReadOnlyHost};
use crate::ide::Analysis;
use crate::source::{Source, Sources};
use crate::supervision::Supervisor;
use crate::text::messages;
use crate::{limits, view};

messages! {
    enum TeachingNote {
        Alone =>
            en("the students' copy must open by itself, so it cannot `load` another file")
            zh("学生版必须能单独打开，所以不能 `load` 别的文件");
    }
}

/// A worksheet without its secrets.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct StudentsCopy {
    text: String,
    /// Whether its page must have no Playground.
    is_planner_off: bool,
}

/// An exercise on paper.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PrintedExercise {
    overview: Overview,
    /// Its first case, as SVG.
    figure: Option<String>,
}

/// The exercises of a file, or else of the course. If there are none, that is told. Without a seed, they
/// get the one that `piles grade` would choose.
pub fn load(
    file: Option<&str>,
    seed: Option<i64>,
    supervisor: &Supervisor,
    log: &mut Log,
) -> Option<Worksheet> {
    let source = match file {
        Some(file) => log.open_within(file, limits::SOURCE_BYTES)?,
        None => Source::new(COURSE_NAME, COURSE),
    };
    let source = Arc::new(source);
    let seed = seed.or_else(|| default_seed(&source, supervisor, log).ok())?;
    let mut sheet = Worksheet::new(seed, supervisor.clone());
    let outcome = sheet.load(&source, &mut ReadOnlyHost(log));
    log.ok_or_report(outcome, sheet.session.sources()).map(|()| sheet)
}

/// Tells of a file's faults, and returns its figures and the verdict, as `piles check` prints them.
pub fn check(file: &str, supervisor: &Supervisor, log: &mut Log) -> Option<String> {
    let source = log.open(file)?;
    let outcome = Analysis::check_file(source, 0, supervisor, log);
    let soundness = log.ok_or_report(outcome, &Sources::default())?;
    soundness.reports.iter().for_each(|report| log.report(report));
    Some(view::soundness::summary(file, &soundness, log.screen()))
}

/// The worksheets in a folder of the virtual files, as one text.
pub fn combine(folder: &str, supervisor: &Supervisor, log: &mut Log) -> Option<String> {
    let folder = Path::new(folder);
    let mut files: Vec<PathBuf> = log.virtual_files.names().map(PathBuf::from).collect();
    files.retain(|file| file.parent() == Some(folder));
    let source = folder_worksheet(folder, &files, log).map_err(Stop::from);
    let source = log.ok_or_report(source, &Sources::default())?;
    Some(read(source, supervisor, log)?.text())
}

/// A worksheet, unless it has mistakes, which are told.
fn read(source: Source, supervisor: &Supervisor, log: &mut Log) -> Option<WorksheetSource> {
    let outcome = WorksheetSource::read(&Arc::new(source), supervisor, log);
    outcome.inspect_err(|unusable| unusable.tell(log)).ok()
}

/// The students' copy, if it works with no other file beside it.
pub fn handout(file: &str, supervisor: &Supervisor, log: &mut Log) -> Option<StudentsCopy> {
    let worksheet = read(log.open_within(file, limits::SOURCE_BYTES)?, supervisor, log)?;
    let handout = Handout::of(&worksheet);
    handout.tell(log);
    let Err((stop, sources)) = handout.try_out(supervisor) else {
        return Some(StudentsCopy {
            text: handout.text(),
            is_planner_off: worksheet.is_planner_off(),
        });
    };
    log.ok_or_report::<()>(Err(stop), &sources);
    if handout.loads_files() {
        log.note(&TeachingNote::Alone);
    }
    None
}

/// Every exercise of a file, as a learner first meets it.
pub fn print(file: &str, supervisor: &Supervisor, log: &mut Log) -> Option<Vec<PrintedExercise>> {
    let sheet = load(Some(file), Some(0), supervisor, log)?;
    let count = sheet.exercises.len();
    let locale = log.locale();
    let mut course = Course::start(sheet, Passes::default(), Some(0), log).ok()??;
    let print_and_go_on = |_| {
        let overview = course.overview(locale);
        let figure = course.session().game().map(Document::Figure);
        let figure = figure.map(|figure| view::document(figure, locale).into_owned());
        course.go_to("", log).ok().map(|()| PrintedExercise { overview, figure })
    };
    (0..count).map(print_and_go_on).collect()
}

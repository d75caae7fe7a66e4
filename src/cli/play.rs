//! `piles play`: the course at a prompt.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::fresh_seed;
use super::repl::{Store, Terminal};
use super::terminal::{Console, Disk, Exit, OnCtrlC, Outcome, ProgressMonitor, files};
use crate::controller::Controller;
use crate::course::Course;
use crate::exercise::{COURSE, COURSE_NAME, Worksheet};
use crate::host::NullHost;
use crate::limits;
use crate::source::Source;
use crate::supervision::Supervisor;

#[derive(clap::Args)]
pub struct PlayCommand {
    /// A file of exercises, or a folder of such files
    file: Option<PathBuf>,
    /// The exercise to start at, by title or number [default: the first not passed]
    title: Option<String>,
    /// The seed of the random cases [default: a fresh one]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<i64>,
}

impl PlayCommand {
    pub fn run(mut self, console: &mut Console) -> Outcome {
        if self.title.is_none() {
            self.title = self
                .file
                .take_if(|path| names_exercise(path))
                .map(|path| path.display().to_string());
        }
        let sheet = self.load(console)?;
        let first = self.title.as_ref().map(|title| sheet.find_start(title)).transpose();
        let first = first.map_err(|problem| console.fail(problem, Exit::Usage))?;
        let (store, passes) = Store::open(self.key(), console);
        let mut terminal = Terminal { console, progress: Some(store) };
        let started = Course::start(sheet, passes, first, &mut terminal);
        let course = terminal.console.written(started)?.ok_or(Exit::Wrong)?;
        terminal.run(&mut Controller::course(course))
    }

    fn load(&self, console: &mut Console) -> Outcome<Worksheet> {
        let source = match &self.file {
            Some(path) => console.open_exercises(path, limits::SOURCE_BYTES)?,
            None => Source::new(COURSE_NAME, COURSE),
        };
        let seed = self.seed.unwrap_or_else(fresh_seed);

        let mut sheet = Worksheet::new(
            seed,
            ProgressMonitor::start(console.error_screen(), OnCtrlC::at_prompt()),
        );
        sheet
            .load(&Arc::new(source), &mut Disk)
            .map_err(|stop| console.conclude(stop, sheet.session.sources()))?;
        Ok(sheet)
    }

    /// What the worksheet is called in the progress file.
    fn key(&self) -> String {
        self.file.as_ref().map_or_else(
            || COURSE_NAME.to_owned(),
            |path| files::identity(path).display().to_string(),
        )
    }
}

/// Whether a lone argument is no file, but an exercise or a chapter of the built-in course.
fn names_exercise(path: &Path) -> bool {
    let mut course = Worksheet::new(0, Supervisor::default());
    !files::resolve_displayed(path).exists()
        && course.load(&Arc::new(Source::new(COURSE_NAME, COURSE)), &mut NullHost).is_ok()
        && course.find_start(&path.to_string_lossy()).is_ok()
}

//! `piles play`.

use std::path::PathBuf;
use std::sync::Arc;

use super::fresh_seed;
use crate::eval::Host;
use crate::exercise::{COURSE, Sheet};
use crate::source::Source;
use crate::terminal::{Console, Exit, Monitor, Outcome, Quiet, files};
use crate::{limits, play};

/// What the built-in course is called, in diagnostics and in the progress file.
const COURSE_NAME: &str = "<course>";

#[derive(clap::Args)]
pub struct Play {
    /// A file of exercises
    file: Option<PathBuf>,
    /// The exercise to start at, by title or number [default: the first not passed]
    title: Option<String>,
    /// The seed of the random cases [default: a fresh one]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<i64>,
}

impl Play {
    pub fn run(self, console: &mut Console) -> Outcome {
        let (source, key) = match &self.file {
            Some(path) => (
                console.open(path, limits::SOURCE_BYTES)?,
                files::identity(path).display().to_string(),
            ),
            None => (Source::new(COURSE_NAME, COURSE), COURSE_NAME.to_owned()),
        };
        let mut sheet = Sheet::new(self.seed.unwrap_or_else(fresh_seed), Monitor::start());
        if let Err(stop) = sheet.load(&Arc::new(source), &mut Quiet(console.error_screen())) {
            return console.conclude(stop, &sheet.session.sources);
        }
        let first = self
            .title
            .map(|title| sheet.find(&title))
            .transpose()
            .map_err(|error| console.fail(error, Exit::Usage))?;
        play::run(sheet, key, first, console)
    }
}

//! `piles grade`.

mod answers;
mod by_answer;
mod by_student;
mod feedback;
mod pool;
mod roll_call;
mod watch;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::ValueEnum;
use pool::Job;

use super::destination::Destination;
use super::terminal::{Console, Content, Disk, Exit, Monitor, OnCtrlC, Outcome, platform};
use crate::diagnostic::Report;
use crate::exercise::{Grade, Selection, Sheet, default_seed};
use crate::host::{Host, Remark};
use crate::limits;
use crate::source::{Source, Sources, legible_path};
use crate::syntax::encoding_warning;
use crate::view::{self, CommandLine};

#[derive(clap::Args)]
pub struct GradeCommand {
    /// A file of exercises
    exercises: PathBuf,
    /// Answer files, or folders to search for `.piles` files
    #[arg(value_name = "ANSWER", required = true)]
    answers: Vec<PathBuf>,
    /// Take each file or folder in the folder for one student, and count their best attempts
    #[arg(long)]
    by_student: bool,
    /// Write a web page for each student in this folder
    #[arg(long, value_name = "FOLDER", requires = "by_student")]
    feedback: Option<PathBuf>,
    /// Show on those pages what went wrong in hidden tests and cases
    #[arg(long, requires = "feedback")]
    reveal: bool,
    /// The seed of the random cases [default: one made from the setups and tests]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<i64>,
    /// Grade only this exercise
    #[arg(long, value_name = "TITLE", allow_hyphen_values = true)]
    exercise: Option<String>,
    /// Try only this case, counted from 1
    #[arg(long, value_name = "N")]
    case: Option<usize>,
    /// The work allowed in each case [default: the exercise's `steps`, or 20000000]
    #[arg(long, value_name = "N")]
    max_steps: Option<u64>,
    /// How to print the grades [default: by the ending of `--output`, or text]
    #[arg(long)]
    format: Option<GradeFormat>,
    #[command(flatten)]
    destination: Destination,
    /// Watch one answer statement by statement, on the first case that it fails
    #[arg(long, conflicts_with_all = ["format", "output", "by_student"])]
    debug: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum GradeFormat {
    Text,
    Csv,
    Json,
}

impl GradeCommand {
    pub fn run(self, console: &mut Console) -> Outcome {
        if self.by_student { self.grade_students(console) } else { self.grade_answers(console) }
    }

    fn open_exercises(&self, console: &mut Console) -> Outcome<Source> {
        console.open(&self.exercises, limits::SOURCE_BYTES).map_err(|_| Exit::Usage)
    }

    /// Makes the cases, with a sheet that is ready to grade `answers` on them.
    fn prepare(
        &self,
        source: Source,
        answers: &[&Path],
        console: &mut Console,
    ) -> Outcome<(Job, Sheet)> {
        let source = Arc::new(source);
        let on_ctrl_c = if self.debug { OnCtrlC::at_prompt() } else { OnCtrlC::Insist };
        let supervisor = Monitor::start(console.error_screen(), on_ctrl_c);
        let seed = self.seed.map_or_else(|| default_seed(&source, &supervisor, &mut Disk), Ok);
        let seed =
            seed.map_err(|interrupted| console.conclude(interrupted, &Sources::default()))?;
        let mut sheet = Sheet::new(seed, supervisor.clone(), view::transcript);
        let selection = Selection {
            exercise: self.exercise.as_deref(),
            case: self.case,
            steps: self.max_steps,
        };
        let lessons = sheet.load(&source, &mut Disk).and_then(|()| {
            if self.by_student || answers.len() > 1 {
                sheet.require_master()?;
                selection.require_every_case()?;
            }
            sheet.lessons(selection, &mut Disk)
        });
        // A fault in the exercises is no verdict on any answer.
        let lessons =
            lessons.map_err(|stop| match console.conclude(stop, sheet.session.sources()) {
                Exit::Wrong => Exit::Usage,
                exit => exit,
            })?;
        let read = sheet.session.sources().iter().filter_map(|(_, file)| file.path.as_deref());
        self.destination.check(self.content(), read.chain(answers.iter().copied()), console)?;
        Ok((Job { source, seed, lessons, supervisor }, sheet))
    }

    fn format(&self) -> GradeFormat {
        let by_ending =
            || GradeFormat::from_str(self.destination.file()?.extension()?.to_str()?, true).ok();
        self.format.or_else(by_ending).unwrap_or(GradeFormat::Text)
    }

    fn content(&self) -> Content {
        Content::Data(match self.format() {
            GradeFormat::Text => &["txt"],
            GradeFormat::Csv => &["csv"],
            GradeFormat::Json => &["json"],
        })
    }

    /// Prints the grades, or saves them.
    fn deliver(&self, text: &str, console: &mut Console) -> Outcome {
        // Without a byte-order mark, Excel reads the file in the system's own encoding.
        let is_spreadsheet = self.format() == GradeFormat::Csv && self.destination.file().is_some();
        let mark = if is_spreadsheet { "\u{feff}" } else { "" };
        self.destination.write(&format!("{mark}{text}"), console)
    }

    /// A command that grades one answer again.
    fn replay(&self, answer: &str, seed: i64) -> CommandLine {
        let answer = if answer.len() > 1 && answer.starts_with('-') {
            format!("./{answer}")
        } else {
            answer.to_owned()
        };
        let steps = self
            .max_steps
            .into_iter()
            .flat_map(|steps| ["--max-steps".to_owned(), steps.to_string()]);
        let words = [
            platform::own_command(),
            "grade",
            &legible_path(&self.exercises),
            &answer,
            "--seed",
            &seed.to_string(),
        ];
        let words = words.into_iter().map(str::to_owned).chain(steps).collect();
        CommandLine { words, quoting: platform::QUOTING }
    }
}

/// Fails unless all have passed. Right answers fail too if the exercises' own text has been misread.
fn verdict<'a>(
    mut grades: impl Iterator<Item = &'a Grade>,
    job: &Job,
    console: &mut Console,
) -> Outcome {
    if grades.all(Grade::has_passed) {
        return Ok(());
    }
    let mut sources = Sources::default();
    let exercises = sources.add(Arc::clone(&job.source));
    if let Some(warning) = encoding_warning(&sources, exercises) {
        console.remark(Remark::Report(&Report::new(warning, &sources)));
    }
    Err(Exit::Wrong)
}

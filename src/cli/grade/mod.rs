//! `piles grade`.

mod by_answer;
mod by_student;
mod debug;
mod discovery;
mod feedback;
mod messages;
mod pool;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::ValueEnum;
use pool::Job;

use super::destination::Destination;
use super::terminal::{
    Console, Disk, Exit, OnCtrlC, Outcome, OutputKind, ProgressMonitor, platform,
};
use crate::diagnostic::{Report, Stop};
use crate::exercise::{Grade, Selection, Worksheet, default_seed};
use crate::host::{Host, Remark};
use crate::limits;
use crate::source::{Source, Sources, WrittenKind, path_text};
use crate::syntax::encoding_warning;
use crate::view::{CommandLine, CsvReader};

#[derive(clap::Args)]
pub struct GradeCommand {
    /// A file of exercises, or a folder of such files
    exercises: PathBuf,
    /// Answer files, or folders and `.zip` archives to search for `.piles` files
    #[arg(value_name = "ANSWER", required = true)]
    answers: Vec<PathBuf>,
    /// Take the folder or archive for a class, and count each student's best attempts
    #[arg(long)]
    by_student: bool,
    /// The class's names and IDs: `.xlsx`, CSV, or a student on each line
    #[arg(long, value_name = "FILE", requires = "by_student")]
    roster: Option<PathBuf>,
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
    Xlsx,
}

impl GradeCommand {
    pub fn run(self, console: &mut Console) -> Outcome {
        if self.by_student { self.grade_students(console) } else { self.grade_answers(console) }
    }

    /// The exercises' source, and a worksheet of them.
    fn load(&self, console: &mut Console) -> Outcome<(Arc<Source>, Worksheet)> {
        let source = console.open_exercises(&self.exercises, limits::SOURCE_BYTES);
        let source = Arc::new(source.map_err(|_| Exit::Usage)?);
        let on_ctrl_c = if self.debug { OnCtrlC::at_prompt() } else { OnCtrlC::Exit };
        let supervisor = ProgressMonitor::start(console.error_screen(), on_ctrl_c);
        let seed = self.seed.map_or_else(|| default_seed(&source, &supervisor, &mut Disk), Ok);
        let seed =
            seed.map_err(|interrupted| console.conclude(interrupted, &Sources::default()))?;
        let mut sheet = Worksheet::new(seed, supervisor);
        sheet.load(&source, &mut Disk).map_err(|stop| refuse(stop, &sheet, console))?;
        Ok((source, sheet))
    }

    /// Makes the cases. Marks for several students need all of them.
    fn job(
        &self,
        source: Arc<Source>,
        sheet: &mut Worksheet,
        is_for_several: bool,
        console: &mut Console,
    ) -> Outcome<Job> {
        let selection = Selection {
            exercise: self.exercise.as_deref(),
            case: self.case,
            steps: self.max_steps,
        };
        if is_for_several {
            let is_whole = sheet.require_master().and(selection.require_every_case());
            is_whole.map_err(|problem| refuse(problem.into(), sheet, console))?;
        }
        let suites =
            sheet.suites(selection, &mut Disk).map_err(|stop| refuse(stop, sheet, console))?;
        Ok(Job { source, seed: sheet.seed, suites, supervisor: sheet.session.supervisor().clone() })
    }

    /// Fails if the marks cannot go where they are to, or would replace an exercise's file or one of `inputs`.
    fn check_destination(
        &self,
        sheet: &Worksheet,
        inputs: &[&Path],
        console: &mut Console,
    ) -> Outcome {
        if self.format() == GradeFormat::Xlsx {
            self.destination.require_file(console)?;
        }
        self.destination.check_can_write(
            self.content(),
            files_read(sheet).chain(inputs.iter().copied()),
            console,
        )
    }

    fn format(&self) -> GradeFormat {
        let by_ending = || match self.destination.file()?.extension()?.to_str()? {
            // The name is then refused, with the ending that Excel opens too.
            old if old.eq_ignore_ascii_case("xls") => Some(GradeFormat::Xlsx),
            ending => GradeFormat::from_str(ending, true).ok(),
        };
        self.format.or_else(by_ending).unwrap_or(GradeFormat::Text)
    }

    fn content(&self) -> OutputKind {
        match self.format() {
            GradeFormat::Text => OutputKind::Marks(&["txt"]),
            GradeFormat::Csv => OutputKind::Marks(&["csv"]),
            GradeFormat::Json => OutputKind::Marks(&["json"]),
            GradeFormat::Xlsx => OutputKind::Written(WrittenKind::Workbook),
        }
    }

    fn csv_reader(&self) -> CsvReader {
        if self.destination.file().is_some() { CsvReader::Spreadsheet } else { CsvReader::Program }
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
            &path_text(&self.exercises),
            &answer,
            "--seed",
            &seed.to_string(),
        ];
        let words = words.into_iter().map(str::to_owned).chain(steps).collect();
        CommandLine { words, quoting: platform::QUOTING }
    }
}

/// The files that the exercises have read.
fn files_read(sheet: &Worksheet) -> impl Iterator<Item = &Path> {
    sheet.session.sources().iter().filter_map(|(_, file)| file.path.as_deref())
}

/// Tells of a fault in the exercises, which is no verdict on any answer.
fn refuse(stop: Stop, sheet: &Worksheet, console: &mut Console) -> Exit {
    match console.conclude(stop, sheet.session.sources()) {
        Exit::Wrong => Exit::Usage,
        exit => exit,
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

//! `piles grade`.

mod answers;
mod pool;
mod watch;

use std::path::PathBuf;
use std::sync::Arc;

use clap::ValueEnum;
use pool::Job;

use super::destination::Destination;
use super::fresh_seed;
use super::terminal::{Console, Disk, Exit, Monitor, OnCtrlC, Outcome};
use crate::exercise::{Marks, Selection, Sheet};
use crate::host::Host;
use crate::source::{Sources, legible_path};
use crate::text::{Message, messages};
use crate::view::grades::{self, GradeRecord};
use crate::{limits, view};

messages! {
    enum GradeNote {
        Overlooked { place: String, report: Message } =>
            en("{place} passes, but: {report}")
            zh("{place} 有个问题，但不影响通过：{report}");
    }
}

#[derive(clap::Args)]
pub struct GradeCommand {
    /// A file of exercises
    exercises: PathBuf,
    /// Answer files, or folders to search for `.piles` files
    #[arg(value_name = "ANSWER", required = true)]
    answers: Vec<PathBuf>,
    /// The seed of the random cases [default: a fresh one]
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
    #[arg(long, conflicts_with_all = ["format", "output"])]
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
        let source =
            Arc::new(console.open(&self.exercises, limits::SOURCE_BYTES).map_err(|_| Exit::Usage)?);
        let answers = answers::find(&self.answers, &self.exercises, console)?;
        self.destination.check(answers.iter().chain([&self.exercises]), console)?;
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let on_ctrl_c = if self.debug { OnCtrlC::at_prompt() } else { OnCtrlC::Insist };
        let supervisor = Monitor::start(console.error_screen(), on_ctrl_c);
        let mut sheet = Sheet::new(seed, supervisor.clone(), view::transcript);
        let selection = Selection {
            exercise: self.exercise.as_deref(),
            case: self.case,
            steps: self.max_steps,
        };
        let lessons =
            sheet.load(&source, &mut Disk).and_then(|()| sheet.lessons(selection, &mut Disk));
        // A fault in the exercises is no verdict on any answer.
        let lessons =
            lessons.map_err(|stop| match console.conclude(stop, sheet.session.sources()) {
                Exit::Wrong => Exit::Usage,
                exit => exit,
            })?;
        if self.debug {
            return watch::first_failure(sheet, &lessons, &answers, console);
        }
        let marks =
            Job { source, seed, lessons: &lessons, answers: &answers, supervisor: &supervisor }
                .run(sheet);
        supervisor.finish();
        let marks =
            marks.map_err(|interrupted| console.conclude(interrupted, &Sources::default()))?;
        self.tell_details(&marks, console);
        self.print(&answers, &marks, seed, console)?;
        let has_failed =
            marks.iter().flat_map(|marks| &marks.grades).any(|grade| grade.failure.is_some());
        if has_failed { Err(Exit::Wrong) } else { Ok(()) }
    }

    fn format(&self) -> GradeFormat {
        let by_ending =
            || GradeFormat::from_str(self.destination.file()?.extension()?.to_str()?, true).ok();
        self.format.or_else(by_ending).unwrap_or(GradeFormat::Text)
    }

    fn tell_details(&self, marks: &[Marks], console: &mut Console) {
        for report in marks.iter().flat_map(|marks| &marks.overlooked) {
            let place =
                report.window.as_ref().map(|window| format!("{}:{}", window.name, window.line));
            console.note(&GradeNote::Overlooked {
                place: place.unwrap_or_default(),
                report: Message::new(report.clone()),
            });
        }
        // For one answer, there is room to show each failure in full.
        if let (GradeFormat::Text, [only]) = (self.format(), marks) {
            for failure in only.grades.iter().filter_map(|grade| grade.failure.as_ref()) {
                console.tell(&grades::failure(failure, console.error_screen()));
            }
        }
    }

    fn print(
        &self,
        answers: &[PathBuf],
        marks: &[Marks],
        seed: i64,
        console: &mut Console,
    ) -> Outcome {
        let screen = self.destination.screen(console);
        let voice =
            if self.format() == GradeFormat::Text { screen.voice } else { console.written_voice() };
        let names: Vec<String> = answers.iter().map(legible_path).collect();
        let mut records = Vec::new();
        for (name, marks) in names.iter().zip(marks) {
            let command = self.replay(name, seed);
            records.extend(
                marks
                    .grades
                    .iter()
                    .map(|grade| GradeRecord::new(name, seed, grade, &command, voice)),
            );
        }
        let text = match self.format() {
            GradeFormat::Text => grades::table(&records, screen),
            // Without a byte-order mark, Excel reads the file in the system's own encoding.
            GradeFormat::Csv if self.destination.file().is_some() => {
                format!("\u{feff}{}", grades::csv(&records))
            }
            GradeFormat::Csv => grades::csv(&records),
            GradeFormat::Json => grades::json(&records),
        };
        self.destination.write(&text, console)
    }

    /// The words of a command that grades one answer again.
    fn replay(&self, answer: &str, seed: i64) -> Vec<String> {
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
            "piles",
            "grade",
            &legible_path(&self.exercises),
            &answer,
            "--seed",
            &seed.to_string(),
        ];
        words.into_iter().map(str::to_owned).chain(steps).collect()
    }
}

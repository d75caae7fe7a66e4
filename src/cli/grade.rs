//! `piles grade`.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use walkdir::WalkDir;

use super::{STACK_BYTES, fresh_seed};
use crate::diagnostic::{Problem, Report};
use crate::eval::{Host, Stop};
use crate::exercise::report::{self, Row};
use crate::exercise::{self, ExerciseError, Lesson, Marks, Sheet};
use crate::limits;
use crate::planner::Watch;
use crate::screen::Screen;
use crate::source::Source;
use crate::syntax::SyntaxError;
use crate::terminal::files::{self, FileError};
use crate::terminal::{Console, Exit, Monitor, Outcome, Quiet};
use crate::wording::count;

#[derive(clap::Args)]
pub struct Grade {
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
    /// How to print the grades
    #[arg(long, default_value = "text")]
    format: Format,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    Csv,
    Json,
}

/// The grades of the answer at an index.
type Marked = (usize, Marks);

/// What the workers share. Values stay on one thread, so each makes the same cases for itself.
struct Job<'a> {
    options: &'a Grade,
    source: Arc<Source>,
    answers: &'a [PathBuf],
    seed: i64,
    screen: Screen,
    monitor: Arc<Monitor>,
    next: AtomicUsize,
}

impl Grade {
    pub fn run(self, console: &mut Console) -> Outcome {
        let source =
            Arc::new(console.open(&self.exercises, limits::SOURCE_BYTES).map_err(|_| Exit::Usage)?);
        let answers = self.find_answers(console)?;
        let (seed, screen) = (self.seed.unwrap_or_else(fresh_seed), console.error_screen());
        let job = Job {
            options: &self,
            source,
            answers: &answers,
            seed,
            screen,
            monitor: Monitor::start(),
            next: AtomicUsize::new(0),
        };
        let mut sheet = Sheet::new(seed, job.monitor.clone());
        let marked = job
            .prepare(&mut sheet)
            .and_then(|lessons| job.grade_all(&mut sheet, &lessons).ok_or(Stop::Interrupted));
        job.monitor.finish();
        match marked {
            Ok(marked) => self.print(&answers, &marked, seed, console),
            Err(stop) => console
                .conclude(stop, &sheet.session.sources)
                .map_err(|exit| if exit == Exit::Wrong { Exit::Usage } else { exit }),
        }
    }

    fn find_answers(&self, console: &mut Console) -> Outcome<Vec<PathBuf>> {
        let mut answers = Vec::new();
        for path in &self.answers {
            let found = match path.is_dir() {
                true => self.answers_in(path, console),
                false if files::is_standard_input(path) => Ok(vec![path.clone()]),
                false => path.metadata().map(|_| vec![path.clone()]),
            };
            answers.extend(
                found.map_err(|error| {
                    console.fail(FileError::of("grade", path)(error), Exit::Usage)
                })?,
            );
        }
        Ok(answers)
    }

    /// Links are not followed, so an answer cannot point at another file.
    fn answers_in(&self, folder: &Path, console: &mut Console) -> io::Result<Vec<PathBuf>> {
        let entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
        let (mut answers, exercises) = (Vec::new(), files::identity(&self.exercises));
        for entry in
            entries.filter_entry(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
        {
            let is_script = |path: &Path| {
                path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("piles"))
            };
            match entry {
                Ok(entry)
                    if entry.file_type().is_dir() || files::identity(entry.path()) == exercises => {
                }
                Ok(entry) if entry.file_type().is_file() && is_script(entry.path()) => {
                    answers.push(entry.into_path())
                }
                Ok(entry) => console.note(&format!(
                    "skipping `{}`, which is not a `.piles` file",
                    entry.path().display()
                )),
                Err(error) => console.note(&format!("skipping what cannot be read: {error}")),
            }
        }
        if answers.is_empty() {
            Err(io::Error::other("it holds no `.piles` file"))
        } else {
            Ok(answers)
        }
    }

    fn print(
        &self,
        answers: &[PathBuf],
        marked: &[Marked],
        seed: i64,
        console: &mut Console,
    ) -> Outcome {
        let names: Vec<String> = answers.iter().map(|path| path.display().to_string()).collect();
        let grades = || {
            marked
                .iter()
                .flat_map(|(index, marks)| marks.grades.iter().map(|grade| (&names[*index], grade)))
        };
        let rows: Vec<Row> = grades()
            .map(|(name, grade)| Row::new(name, seed, grade, &self.replay(name, seed)))
            .collect();
        let mut failures = grades().filter_map(|(_, grade)| grade.failure.as_ref());
        for report in marked.iter().flat_map(|(_, marks)| &marks.overlooked) {
            let place =
                report.window.as_ref().map(|window| format!("{}:{}", window.name, window.line));
            console.note(&format!("{} passes, but: {}", place.unwrap_or_default(), report.message));
        }
        // For one answer, there is room to show each failure in full.
        if self.format == Format::Text && answers.len() == 1 {
            failures.clone().for_each(|failure| console.show_failure(failure));
        }
        console.print(&match self.format {
            Format::Text => report::table(&rows, console.screen()),
            Format::Csv => report::csv(&rows),
            Format::Json => report::json(&rows),
        })?;
        failures.next().map_or(Ok(()), |_| Err(Exit::Wrong))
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
            &self.exercises.display().to_string(),
            &answer,
            "--seed",
            &seed.to_string(),
        ];
        words.into_iter().map(str::to_owned).chain(steps).collect()
    }
}

impl Job<'_> {
    fn prepare(&self, sheet: &mut Sheet) -> Result<Vec<Lesson>, Stop> {
        let (host, options) = (&mut Quiet(self.screen), self.options);
        sheet.load(&self.source, host)?;
        let only = options
            .exercise
            .as_ref()
            .map(|title| sheet.find(title))
            .transpose()
            .map_err(Problem::new)?;
        let indices = only.map_or(0..sheet.exercises.len(), |index| index..index + 1);
        let mut lessons =
            indices.map(|index| sheet.lesson(index, host)).collect::<Result<Vec<_>, _>>()?;
        let most = lessons.iter().map(|lesson| lesson.cases.len()).max().unwrap_or(0);
        for lesson in &mut lessons {
            lesson.cases.retain(|case| options.case.is_none_or(|number| case.number == number));
            lesson
                .cases
                .iter_mut()
                .for_each(|case| case.steps = options.max_steps.unwrap_or(case.steps));
        }
        lessons.retain(|lesson| !lesson.cases.is_empty());
        if let Some(number) = options.case.filter(|_| lessons.is_empty()) {
            let fix = format!(
                "cases count from 1, and no exercise has more than {}",
                count(most, "case")
            );
            return Err(Problem::new(ExerciseError::NotFound {
                wanted: format!("case {number}"),
                fix,
            })
            .into());
        }
        Ok(lessons)
    }

    /// Every answer's grades, in order, or none if the user interrupts.
    fn grade_all(&self, sheet: &mut Sheet, lessons: &[Lesson]) -> Option<Vec<Marked>> {
        let help = || {
            let mut sheet = Sheet::new(self.seed, self.monitor.clone());
            let lessons = self.prepare(&mut sheet).ok()?;
            self.work(&mut sheet, &lessons)
        };
        let workers =
            thread::available_parallelism().map_or(1, usize::from).min(self.answers.len());
        let mut marked = thread::scope(|scope| {
            let spawn =
                |_| thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, help).ok();
            let helpers: Vec<_> = (1..workers).filter_map(spawn).collect();
            let own = self.work(sheet, lessons);
            helpers
                .into_iter()
                .map(|helper| helper.join().ok().flatten())
                .chain([own])
                .flatten()
                .flatten()
                .collect::<Vec<_>>()
        });
        marked.sort_by_key(|(index, _)| *index);
        Some(marked).filter(|marked| marked.len() == self.answers.len())
    }

    /// Grades answers until none is left.
    fn work(&self, sheet: &mut Sheet, lessons: &[Lesson]) -> Option<Vec<Marked>> {
        let mut marked = Vec::new();
        while let index = self.next.fetch_add(1, Ordering::Relaxed)
            && let Some(path) = self.answers.get(index)
        {
            self.monitor.progress("grading", index as f64 / self.answers.len() as f64);
            let marks = match files::source(path, limits::ANSWER_BYTES) {
                Ok(answer) => sheet.grade(lessons, answer, self.screen)?,
                Err(error) => {
                    let report = unreadable(path, error);
                    let grades = lessons
                        .iter()
                        .map(|lesson| exercise::Grade::unrun(lesson, vec![report.clone()]));
                    Marks { grades: grades.collect(), overlooked: Vec::new() }
                }
            };
            marked.push((index, marks));
        }
        Some(marked).filter(|_| !self.monitor.is_interrupted())
    }
}

fn unreadable(path: &Path, error: io::Error) -> Report {
    match error.kind() {
        io::ErrorKind::FileTooLarge => Report::plain(SyntaxError::TooLarge {
            name: path.display().to_string(),
            limit: limits::ANSWER_BYTES,
        }),
        _ => Report::plain(FileError::of("read", path)(error)),
    }
}

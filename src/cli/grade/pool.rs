//! Grades side by side.

use std::iter::repeat_with;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use super::messages::GradeNote;
use crate::classroom::{ClassFile, FileReader, Portfolio};
use crate::cli::STACK_BYTES;
use crate::cli::terminal::{Disk, files};
use crate::diagnostic::Problem;
use crate::exercise::{Marks, Student, TestSuite, Unusable, Worksheet};
use crate::limits;
use crate::source::{FileError, Source};
use crate::supervision::Supervisor;

/// What the threads share.
pub struct Job {
    pub source: Arc<Source>,
    pub seed: i64,
    pub suites: Vec<TestSuite>,
    pub supervisor: Supervisor,
}

/// One thread's grader. Values stay on one thread, so each has a worksheet of its own.
pub struct Grader<'a> {
    job: &'a Job,
    sheet: Worksheet,
    reader: FileReader,
}

impl Job {
    /// What `work` makes of each of so many items, by its place. `sheet` serves a lone one, or all if
    /// no thread can start.
    pub fn run<Output: Send>(
        &self,
        sheet: Worksheet,
        items: usize,
        work: impl Fn(usize, &mut Grader) -> Result<Output, Unusable> + Sync,
    ) -> Result<Vec<Output>, Unusable> {
        let do_item = |grader: &mut Grader, index: usize| {
            self.supervisor.report(&GradeNote::Progress, index as f64 / items as f64)?;
            Ok((index, work(index, grader)?))
        };
        let pool = rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES);
        let done: Result<Vec<_>, Unusable> = match (items > 1).then(|| pool.build()) {
            Some(Ok(pool)) => {
                drop(sheet);
                // Each thread takes one item at a time, and so loads the worksheet only once. No thread
                // can steal this work while it waits within a plan.
                let next = AtomicUsize::new(0);
                let shares = pool.broadcast(|_| {
                    let mut grader = self.grader();
                    let indices = repeat_with(|| next.fetch_add(1, Relaxed))
                        .take_while(|&index| index < items);
                    let share: Result<Vec<_>, _> =
                        indices.map(|index| do_item(&mut grader, index)).collect();
                    share.inspect_err(|_| next.store(items, Relaxed))
                });
                shares
                    .into_iter()
                    .collect::<Result<Vec<_>, _>>()
                    .map(|shares| shares.into_iter().flatten().collect())
            }
            _ => {
                let mut grader = Grader::new(self, sheet);
                (0..items).map(|index| do_item(&mut grader, index)).collect()
            }
        };
        self.supervisor.finish();
        let mut done = done?;
        done.sort_by_key(|(index, _)| *index);
        Ok(done.into_iter().map(|(_, output)| output).collect())
    }

    fn grader(&self) -> Grader<'_> {
        Grader::new(self, Worksheet::new(self.seed, self.supervisor.clone()))
    }

    /// The marks of an answer, which may not have been readable.
    fn grade(
        &self,
        answer: Result<Source, FileError>,
        sheet: &mut Worksheet,
    ) -> Result<Marks, Unusable> {
        let marks = answer.map_err(|error| Problem::new(error).into()).and_then(|answer| {
            if sheet.exercises.is_empty() {
                sheet.load(&self.source, &mut Disk)?;
            }
            sheet.grade(&self.suites, &answer.into(), &mut Disk)
        });
        Marks::of(marks, &self.suites, sheet.session.sources())
    }
}

impl<'a> Grader<'a> {
    fn new(job: &'a Job, sheet: Worksheet) -> Self {
        Self { job, sheet, reader: FileReader::new(Disk) }
    }

    pub fn grade_file(&mut self, file: &ClassFile) -> Result<Marks, Unusable> {
        self.job.grade(read(file, &mut self.reader), &mut self.sheet)
    }

    pub fn grade_student(&mut self, portfolio: &Portfolio) -> Result<Student, Unusable> {
        let Self { job, sheet, reader } = self;
        portfolio.grade(&job.suites, reader, |answer| job.grade(Ok(answer), sheet))
    }
}

/// The text of an answer, which may be on standard input.
pub fn read(file: &ClassFile, reader: &mut FileReader) -> Result<Source, FileError> {
    if files::is_standard_stream(file.stored()) {
        files::read_source(file.stored(), limits::ANSWER_BYTES)
    } else {
        file.read(reader)
    }
}

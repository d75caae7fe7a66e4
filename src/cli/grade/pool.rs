//! Grades side by side.

use std::path::Path;
use std::sync::Arc;

use rayon::prelude::*;

use crate::cli::STACK_BYTES;
use crate::cli::terminal::{Disk, files};
use crate::diagnostic::{Problem, Stop};
use crate::exercise::{Lesson, Marks, Sheet};
use crate::source::Source;
use crate::supervision::{Interrupted, Supervisor};
use crate::text::messages;
use crate::{limits, view};

messages! {
    enum Grading {
        Answers => en("grading") zh("正在批改");
    }
}

/// What the threads share.
pub struct Job {
    pub source: Arc<Source>,
    pub seed: i64,
    pub lessons: Vec<Lesson>,
    pub supervisor: Supervisor,
}

/// One thread's grader. Values stay on one thread, so each has a sheet of its own.
pub struct Marker<'a> {
    job: &'a Job,
    sheet: Sheet,
}

impl Job {
    /// What `work` makes of each item, in order. `sheet` serves a lone one, or all if no thread can
    /// start.
    pub fn run<Item: Sync, Output: Send>(
        &self,
        sheet: Sheet,
        items: &[Item],
        work: impl Fn(&Item, &mut Marker) -> Result<Output, Interrupted> + Sync,
    ) -> Result<Vec<Output>, Interrupted> {
        let do_item = |marker: &mut Marker, index: usize| {
            self.supervisor.report(&Grading::Answers, index as f64 / items.len() as f64)?;
            Ok((index, work(&items[index], marker)?))
        };
        let pool = rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES);
        let done: Result<Vec<_>, Interrupted> = match (items.len() > 1).then(|| pool.build()) {
            Some(Ok(pool)) => {
                drop(sheet);
                // A bridge hands out one item at a time, so each thread loads the sheet only once.
                let indices = (0..items.len()).par_bridge();
                pool.install(|| indices.map_init(|| self.marker(), do_item).collect())
            }
            _ => {
                let mut marker = Marker { job: self, sheet };
                (0..items.len()).map(|index| do_item(&mut marker, index)).collect()
            }
        };
        self.supervisor.finish();
        let mut done = done?;
        done.sort_by_key(|(index, _)| *index);
        Ok(done.into_iter().map(|(_, output)| output).collect())
    }

    fn marker(&self) -> Marker<'_> {
        Marker {
            job: self,
            sheet: Sheet::new(self.seed, self.supervisor.clone(), view::transcript),
        }
    }
}

impl Marker<'_> {
    /// The marks of a file.
    pub fn mark(&mut self, path: &Path) -> Result<Marks, Interrupted> {
        Marks::of(self.grade(path), &self.job.lessons)
    }

    fn grade(&mut self, path: &Path) -> Result<Marks, Stop> {
        if self.sheet.exercises.is_empty() {
            self.sheet.load(&self.job.source, &mut Disk)?;
        }
        let answer = files::source(path, limits::ANSWER_BYTES).map_err(Problem::new)?;
        self.sheet.grade(&self.job.lessons, &answer.into(), &mut Disk)
    }
}

//! Grades answers side by side.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;

use crate::cli::STACK_BYTES;
use crate::cli::terminal::{Disk, files};
use crate::diagnostic::{Problem, Report, Stop};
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

/// What the threads share. Values stay on one thread, so each has a sheet of its own.
pub struct Job<'a> {
    pub source: Arc<Source>,
    pub seed: i64,
    pub lessons: &'a [Lesson],
    pub answers: &'a [PathBuf],
    pub supervisor: &'a Supervisor,
}

impl Job<'_> {
    /// Every answer's marks, in order. `sheet` serves a lone answer, or all if no thread can start.
    pub fn run(&self, sheet: Sheet) -> Result<Vec<Marks>, Interrupted> {
        let pool = rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES);
        match (self.answers.len() > 1).then(|| pool.build()) {
            Some(Ok(pool)) => {
                drop(sheet);
                pool.install(|| self.side_by_side())
            }
            _ => {
                let sheet = &mut Some(sheet);
                (0..self.answers.len()).map(|index| self.mark(index, sheet)).collect()
            }
        }
    }

    fn side_by_side(&self) -> Result<Vec<Marks>, Interrupted> {
        // A bridge hands out one answer at a time, so each thread loads the sheet only once.
        let indices = (0..self.answers.len()).par_bridge();
        let marked = indices.map_init(
            || None,
            |sheet, index| {
                let mut marks = self.mark(index, sheet)?;
                marks.grades.iter_mut().for_each(crate::exercise::Grade::drop_pictures);
                Ok((index, marks))
            },
        );
        let mut marked = marked.collect::<Result<Vec<_>, _>>()?;
        marked.sort_by_key(|(index, _)| *index);
        Ok(marked.into_iter().map(|(_, marks)| marks).collect())
    }

    fn mark(&self, index: usize, sheet: &mut Option<Sheet>) -> Result<Marks, Interrupted> {
        self.supervisor.report(&Grading::Answers, index as f64 / self.answers.len() as f64)?;
        let sheet = sheet.get_or_insert_with(|| {
            Sheet::new(self.seed, self.supervisor.clone(), view::transcript)
        });
        match self.grade(&self.answers[index], sheet) {
            Ok(marks) => Ok(marks),
            // The answer cannot be read, or a file that the sheet reads has just changed.
            Err(Stop::Failed(problems)) => {
                let reports: Vec<_> =
                    problems.into_iter().map(|problem| Report::plain(problem.unplaced())).collect();
                Ok(Marks::unread(self.lessons, &reports))
            }
            Err(Stop::Interrupted | Stop::Output(_)) => Err(Interrupted),
        }
    }

    fn grade(&self, path: &Path, sheet: &mut Sheet) -> Result<Marks, Stop> {
        if sheet.exercises.is_empty() {
            sheet.load(&self.source, &mut Disk)?;
        }
        let answer = files::source(path, limits::ANSWER_BYTES).map_err(Problem::new)?;
        sheet.grade(self.lessons, &answer.into(), &mut Disk)
    }
}

//! `piles grade --by-student`.

use std::path::PathBuf;

use super::feedback::Pages;
use super::roll_call::RollCall;
use super::{GradeCommand, GradeFormat, verdict};
use crate::cli::terminal::{Console, Outcome};
use crate::exercise::{Portfolio, Student};
use crate::source::Sources;
use crate::view::Secrets;
use crate::view::class::ClassMarks;

impl GradeCommand {
    pub(super) fn grade_students(&self, console: &mut Console) -> Outcome {
        let source = self.open_exercises(console)?;
        let roll_call =
            RollCall::new(&self.exercises, self.destination.file(), self.feedback.as_deref());
        let portfolios = roll_call.read(&self.answers, console)?;
        let handed_in: Vec<_> =
            portfolios.iter().flat_map(Portfolio::paths).map(PathBuf::as_path).collect();
        let (job, sheet) = self.prepare(source, &handed_in, console)?;
        let pages = self.feedback.as_deref().map(|folder| {
            let pages = Pages::new(folder, &portfolios, Secrets::revealed_if(self.reveal), console);
            pages.prepare(&handed_in, &self.destination.replacing, console).map(|()| pages)
        });
        let pages = pages.transpose()?;

        // Each page is written at once, since a class's boards and moves would not fit in memory.
        let outcomes = job.run(sheet, &portfolios, |portfolio, marker| {
            let mut student = portfolio.grade(&job.lessons, |path| marker.mark(path))?;
            let unwritten =
                pages.as_ref().and_then(|pages| pages.write(&student, &job.lessons).err());
            student.attempts.iter_mut().for_each(|attempt| attempt.grade.drop_pictures());
            Ok((student, unwritten))
        });
        let outcomes =
            outcomes.map_err(|interrupted| console.conclude(interrupted, &Sources::default()))?;
        let (students, unwritten): (Vec<_>, Vec<_>) = outcomes.into_iter().unzip();
        let class = ClassMarks { lessons: &job.lessons, students: &students, seed: job.seed };
        self.print_class(class, console)?;
        if let Some(pages) = &pages {
            pages.conclude(unwritten.into_iter().flatten(), console)?;
        }
        verdict(students.iter().flat_map(Student::grades), &job, console)
    }

    fn print_class(&self, class: ClassMarks, console: &mut Console) -> Outcome {
        let voice = console.written_voice();
        let text = match self.format() {
            GradeFormat::Text => class.table(self.destination.screen(console)),
            GradeFormat::Csv => class.csv(voice),
            GradeFormat::Json => class.json(|path| self.replay(path, class.seed), voice),
        };
        self.deliver(&text, console)
    }
}

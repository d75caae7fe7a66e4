//! `piles grade` for each answer file by itself.

use super::messages::GradeNote;
use super::{GradeCommand, GradeFormat, debug, discovery, files_read, verdict};
use crate::classroom::ClassFile;
use crate::cli::terminal::{Console, Exit, Outcome};
use crate::diagnostic::Report;
use crate::exercise::{Grade, Marks, TestSuite, Worksheet};
use crate::host::{Host, Remark};
use crate::syntax::SyntaxError;
use crate::text::{Message, clip};
use crate::view::grades::{self, GradeRecord};

impl GradeCommand {
    pub(super) fn grade_answers(&self, console: &mut Console) -> Outcome {
        let (source, mut sheet) = self.load(console)?;
        let answers =
            discovery::answers(&self.answers, &Vec::from_iter(files_read(&sheet)), console)?;
        let job = self.job(source, &mut sheet, answers.len() > 1, console)?;
        self.check_destination(
            &sheet,
            &Vec::from_iter(answers.iter().map(ClassFile::stored)),
            console,
        )?;
        if self.exercise.is_none() && self.case.is_none() {
            tell_untried(&sheet, &job.suites, console);
        }
        if self.debug {
            return debug::first_failure(sheet, &job.suites, &answers, console);
        }
        let marks = job.run(sheet, answers.len(), |place, grader| {
            let mut marks = grader.grade_file(&answers[place])?;
            if answers.len() > 1 {
                marks.grades.iter_mut().for_each(Grade::drop_details);
            }
            Ok(marks)
        });
        let marks = marks.map_err(|unusable| console.refuse(&unusable, Exit::Usage))?;
        self.tell_details(&marks, console);
        self.print_answers(&answers, &marks, job.seed, console)?;
        verdict(marks.iter().flat_map(|marks| &marks.grades), &job, console)
    }

    fn tell_details(&self, marks: &[Marks], console: &mut Console) {
        for report in marks.iter().flat_map(|marks| &marks.overlooked) {
            let place =
                report.snippet.as_ref().map(|snippet| format!("{}:{}", snippet.name, snippet.line));
            console.note(&GradeNote::Overlooked {
                place: place.unwrap_or_default(),
                report: Message::new(report.clone()),
            });
        }
        let misread =
            |report: &&Report| matches!(report.cause(), Some(SyntaxError::MaybeGbk { .. }));
        // For one answer, there is room to show each failure in full.
        if let (GradeFormat::Text, [only]) = (self.format(), marks) {
            for failure in only.grades.iter().filter_map(|grade| grade.failure.as_ref()) {
                console.tell(&grades::failure(failure, console.error_screen()));
            }
        } else {
            let obstacles = marks.iter().flat_map(|marks| &marks.obstacles);
            obstacles.filter(misread).for_each(|report| console.remark(Remark::Report(report)));
        }
    }

    fn print_answers(
        &self,
        answers: &[ClassFile],
        marks: &[Marks],
        seed: i64,
        console: &mut Console,
    ) -> Outcome {
        let screen = self.destination.screen(console);
        let locale =
            if self.format() == GradeFormat::Text { screen.locale } else { console.file_locale() };
        let mut records = Vec::new();
        for (ClassFile { path: name, .. }, marks) in answers.iter().zip(marks) {
            let command = self.replay(name, seed);
            let record = |grade| GradeRecord::new(name, seed, grade, Some(&command), locale);
            records.extend(marks.grades.iter().map(record));
        }
        let text = match self.format() {
            GradeFormat::Text => grades::table(&records, screen),
            GradeFormat::Csv => grades::spreadsheet(&records).csv(self.csv_reader()),
            GradeFormat::Json => grades::json(&records),
            GradeFormat::Xlsx => {
                return self.destination.save(grades::workbook(&records, locale.language), console);
            }
        };
        self.destination.write(&text, console)
    }
}

fn tell_untried(sheet: &Worksheet, suites: &[TestSuite], console: &mut Console) {
    for (index, title) in sheet.titles().enumerate() {
        if suites.binary_search_by_key(&index, |suite| suite.index).is_err() {
            console.note(&GradeNote::Untried { title: title.map(|title| clip(title)) });
        }
    }
}

//! Grades one answer file.

use std::sync::Arc;

use super::answer::AnswerFile;
use super::{Grade, Lesson, Marks, Sheet};
use crate::cause::Area;
use crate::compile::Echo;
use crate::diagnostic::{Problem, Report, Stop};
use crate::eval::{Permissions, Scope};
use crate::host::{Host, Nowhere};
use crate::limits::{self, Allowance};
use crate::source::{Source, SourceId};
use crate::syntax::parse;
use crate::syntax::tree::Block;

/// Mistakes read past in an answer file, so that a sound block after them still counts.
const MOST_MISTAKES: usize = 1_000;

impl Sheet {
    /// A grade for each lesson. `host` serves the author's setups; the answer gets none.
    pub fn grade(
        &mut self,
        lessons: &[Lesson],
        answer: Source,
        host: &mut dyn Host,
    ) -> Result<Marks, Stop> {
        let source = self.session.add_source(answer);
        let marks = match parse(
            self.session.sources(),
            source,
            MOST_MISTAKES,
            &self.session.supervisor().interrupt,
        ) {
            Ok(file) => self.grade_file(lessons, &file, source, host),
            Err(Stop::Failed(problems)) => {
                Ok(Marks::unread(lessons, &self.reports(problems, source)))
            }
            Err(stop) => Err(stop),
        };
        self.session.release_source(source);
        marks
    }

    fn grade_file(
        &mut self,
        lessons: &[Lesson],
        file: &Block,
        source: SourceId,
        host: &mut dyn Host,
    ) -> Result<Marks, Stop> {
        let titles: Vec<_> = self.titles().cloned().collect();
        let written = Arc::clone(self.session.sources().get(source));
        let file = AnswerFile::new(file, &written.text, &titles);
        let mended = file.mended();
        let mut grades = Vec::new();
        for lesson in lessons {
            let mut outcome = self.run_cases(lesson, &file, source, host);
            // An answer that cannot be compiled may need what another one has swallowed.
            if let (Err(Stop::Failed(_)), Some(mended)) = (&outcome, &mended) {
                outcome = self.run_cases(lesson, mended, source, host);
            }
            grades.push(match outcome {
                Err(Stop::Failed(problems)) => Grade::unrun(lesson, self.reports(problems, source)),
                outcome => outcome?,
            });
        }
        let has_passed = grades.iter().all(|grade| grade.failure.is_none());
        let overlooked = if has_passed { file.overlooked() } else { Vec::new() };
        Ok(Marks { grades, overlooked: self.reports(overlooked, source) })
    }

    /// Fails only if the answer is missing or does not compile, or on an interrupt.
    fn run_cases(
        &mut self,
        lesson: &Lesson,
        file: &AnswerFile,
        source: SourceId,
        host: &mut dyn Host,
    ) -> Result<Grade, Stop> {
        let script = file.select(lesson.index)?;
        let scope = Scope::default();
        for (name, _) in &self.exercises[lesson.index].given {
            scope.set(&name.text, Default::default());
        }
        self.session.hand_to(Permissions::Answer, Allowance::ANSWER);
        let code = self.session.with(&mut Nowhere).compile(&scope, script, Echo::Off)?.top_level;
        let fresh = scope.globals();
        let mut grade = Grade::new(lesson);
        for terms in &lesson.cases {
            scope.restore(&fresh);
            let case = self.case(lesson.index, terms, host)?;
            case.give(&scope);
            self.begin(&case, Permissions::Answer, terms.allowance());
            let mut recorder = self.recorder();
            match self.attempt(&case, &mut recorder, |evaluator| evaluator.call(&scope, code)) {
                Ok(moves) => grade.pass(terms, moves),
                Err(Stop::Failed(problems)) => {
                    let is_past_limit =
                        problems.iter().any(|problem| problem.code().area == Area::Limit);
                    grade.fail(terms.number, self.reports(problems, source), recorder.printed);
                    if is_past_limit {
                        break;
                    }
                }
                Err(stop) => return Err(stop),
            }
        }
        Ok(grade)
    }

    /// The reports of an answer's problems, which never point into the author's file.
    fn reports(&self, problems: Vec<Problem>, answer: SourceId) -> Vec<Report> {
        let shown = problems.into_iter().take(limits::REPORTED_MISTAKES);
        shown.map(|problem| self.session.report(problem.within(answer))).collect()
    }
}

//! What each of a learner's commands does.

use std::io;
use std::path::Path;

use super::directive::Directive;
use super::words::{MoveCount, Praise, Reply};
use super::{Course, Desk, Page, Pass, Turn};
use crate::diagnostic::{Problem, Stop};
use crate::eval::{Ending, Leniency, Permissions};
use crate::exercise::Grade;
use crate::host::{Backstage, Event, Nowhere};
use crate::limits::{self, Allowance};
use crate::source::{FileError, Source};
use crate::text::Message;

/// A course together with the desk that it is shown on.
pub struct Sitting<'a> {
    pub course: &'a mut Course,
    pub desk: &'a mut dyn Desk,
}

impl Sitting<'_> {
    pub fn welcome(&mut self) -> io::Result<()> {
        self.reply(Reply::Welcome)?;
        self.introduce()
    }

    pub fn enter(&mut self, entry: &str) -> io::Result<Ending> {
        if let Some(directive) = Directive::with_odd_name(entry)
            && self.has_object(directive)
        {
            return self.obey(directive);
        }
        let names = self.course.scope.names();
        for directive in Directive::all_in(entry, &names) {
            if self.obey(directive)? == Ending::Quit {
                return Ok(Ending::Quit);
            }
            if self.course.sheet.session.supervisor().interrupt.check().is_err() {
                break;
            }
        }
        Ok(Ending::Finished)
    }

    /// Whether the exercise or the file that a command names is there.
    fn has_object(&mut self, directive: Directive) -> bool {
        match directive {
            Directive::Next(wanted) => self.course.sheet.find(wanted).is_ok(),
            Directive::Submit(file) => self.read_answer(Path::new(file)).is_ok(),
            _ => false,
        }
    }

    fn obey(&mut self, directive: Directive) -> io::Result<Ending> {
        match directive {
            Directive::Run(code) => return self.run(code),
            Directive::Next(wanted) => self.next(wanted),
            Directive::Submit("") => self.reply(Reply::NameFile),
            Directive::Submit(file) => self.submit(Path::new(file)),
            Directive::List => self.list(),
            Directive::Task => self.show_task(),
            Directive::Hint => self.hint(),
            Directive::Reset => self.restart(),
            Directive::Help => self.reply(Reply::Help),
            Directive::Untranslated(command) => self.reply(Reply::InEnglish { command }),
        }?;
        Ok(Ending::Finished)
    }

    fn reply(&mut self, reply: Reply) -> io::Result<()> {
        self.desk.present(Page::Reply(&reply))
    }

    /// Tells of a failure that ends only the command in hand.
    fn complain(&mut self, stop: impl Into<Stop>) -> io::Result<()> {
        self.course.sheet.session.with(self.desk).tell(stop.into())
    }

    /// Puts the case in hand back at its start.
    fn begin(&mut self) {
        let Course { sheet, turn, scope, .. } = self.course;
        turn.announced = None;
        sheet.begin(&turn.case, Permissions::Player, Allowance::SCRIPT);
        turn.case.give(scope);
    }

    fn restart(&mut self) -> io::Result<()> {
        self.begin();
        self.show_start()
    }

    fn show_start(&mut self) -> io::Result<()> {
        self.desk.emit(Event::Board(&self.course.turn.case.table.game)).map(drop)
    }

    fn introduce(&mut self) -> io::Result<()> {
        self.begin();
        self.show_task()
    }

    fn show_task(&mut self) -> io::Result<()> {
        let Course { sheet, turn, .. } = &*self.course;
        let table = sheet.session.table().unwrap_or(&turn.case.table);
        self.desk.present(turn.task(sheet.exercises.len(), &table.game))
    }

    fn list(&mut self) -> io::Result<()> {
        let Course { sheet, passes, turn, .. } = &*self.course;
        let exercises = sheet.titles().map(|title| (title, passes.of(&title.en))).collect();
        self.desk.present(Page::List { exercises, current: turn.lesson.index })
    }

    fn run(&mut self, code: &str) -> io::Result<Ending> {
        let Course { sheet, turn, scope, .. } = self.course;
        let ending = sheet.session.with(self.desk).enter(scope, code)?;
        // The moves before an interrupt are kept, so the goal must still be tested.
        let was_interrupted = sheet.session.supervisor().interrupt.lower();
        let is_reached =
            matches!(sheet.session.with(&mut Nowhere).meets_goal(Leniency::Places), Ok(true));
        if was_interrupted {
            sheet.session.supervisor().interrupt.raise();
        }
        let moves = sheet.session.table().map_or(0, |table| table.game.history().len());
        let announced = std::mem::replace(&mut turn.announced, is_reached.then_some(moves));
        if is_reached && announced != Some(moves) {
            self.announce(moves)?;
        }
        Ok(ending)
    }

    fn announce(&mut self, moves: usize) -> io::Result<()> {
        let Turn { lesson, terms, .. } = &self.course.turn;
        let score = MoveCount::new(moves, terms.par);
        if lesson.cases.len() > 1 {
            let result = Praise::ReachedOneCase { score }.into();
            return self.desk.present(Page::Success {
                result,
                star: false,
                paragraphs: Vec::new(),
            });
        }
        let star = terms.earns_star(moves);
        let result = if star || terms.par.is_none() {
            Praise::Reached { score }
        } else {
            Praise::ReachedOverPar { score }
        };
        self.pass(result, star)
    }

    fn pass(&mut self, result: Praise, star: bool) -> io::Result<()> {
        let Course { sheet, passes, turn, .. } = self.course;
        passes.record(&turn.lesson.title.en, Pass { star });
        self.desk.keep(&turn.lesson.title.en, Pass { star });
        let is_done = sheet.titles().all(|title| passes.of(&title.en).is_some());
        let onward = if is_done { Praise::AllPassed } else { Praise::Onward };
        let moral = turn.case.brief.lesson.clone().map(Message::new);
        let paragraphs = moral.into_iter().chain([onward.into()]).collect();
        self.desk.present(Page::Success { result: result.into(), star, paragraphs })
    }

    fn hint(&mut self) -> io::Result<()> {
        let Course { sheet, turn, .. } = self.course;
        let hints = &turn.case.brief.hints;
        if let Some(text) = hints.get(turn.hints_given).cloned() {
            turn.hints_given += 1;
            let hint = Reply::Hint { number: turn.hints_given, hints: hints.len(), text };
            return self.reply(hint);
        }
        if turn.case.table.condition_span().is_some() {
            turn.hints_given = 0;
            return self.reply(Reply::NoMoreHints);
        }
        sheet.session.renew();
        let Err(stop) = sheet.session.with(self.desk).hint() else { return Ok(()) };
        self.complain(stop)?;
        self.reply(Reply::GoBack)
    }

    fn next(&mut self, wanted: &str) -> io::Result<()> {
        let Course { sheet, turn, .. } = self.course;
        let index = match wanted {
            "" if turn.lesson.index + 1 == sheet.exercises.len() => {
                return self.reply(Reply::LastExercise);
            }
            "" => turn.lesson.index + 1,
            wanted => match sheet.find(wanted) {
                Ok(index) => index,
                Err(problem) => return self.complain(problem),
            },
        };
        match Turn::new(sheet, index, self.desk) {
            Ok(next) => *turn = next,
            Err(stop) => return self.give_up(stop),
        }
        self.introduce()
    }

    /// Tells of a failure in work that has taken the table, and sets that up again.
    fn give_up(&mut self, stop: Stop) -> io::Result<()> {
        self.complain(stop)?;
        self.restart()
    }

    fn submit(&mut self, path: &Path) -> io::Result<()> {
        let answer = match self.read_answer(path) {
            Ok(answer) => answer,
            Err(error) => return self.complain(Problem::new(error)),
        };
        match self.grade(answer) {
            Ok(grade) => self.return_grade(&grade),
            Err(stop) => self.give_up(stop),
        }
    }

    /// The file at `path`, whose `.piles` may be left out.
    fn read_answer(&mut self, path: &Path) -> Result<Source, FileError> {
        match self.desk.read(path, limits::ANSWER_BYTES) {
            Ok(bytes) => Ok(Source::file(path.to_owned(), bytes)),
            Err(error)
                if error.kind() == io::ErrorKind::NotFound
                    && path.file_name().is_some()
                    && path.extension().is_none() =>
            {
                self.read_answer(&path.with_extension("piles"))
            }
            Err(error) => Err(FileError::reading(path, limits::ANSWER_BYTES, &error)),
        }
    }

    /// Grades a program, and goes to the first case that it fails, or else passes over par.
    fn grade(&mut self, answer: Source) -> Result<Grade, Stop> {
        let Course { sheet, turn, .. } = self.course;
        let lessons = std::slice::from_ref(&turn.lesson);
        let grade = sheet.grade(lessons, answer, &mut Backstage(self.desk))?.grades.remove(0);
        let failed = grade.failure.as_ref().map(|failure| failure.case);
        if let Some(number) = failed.or(grade.over_par.map(|(case, _)| case)) {
            turn.switch_to(number, sheet, self.desk)?;
        }
        Ok(grade)
    }

    fn return_grade(&mut self, grade: &Grade) -> io::Result<()> {
        self.begin();
        let turn = &self.course.turn;
        let &Grade { cases, moves, .. } = grade;
        match (&grade.failure, grade.over_par) {
            (None, None) => self.pass(Praise::Passed { cases, moves }, grade.has_star()),
            (None, Some((case, taken))) => {
                let score = MoveCount::new(taken, turn.terms.par);
                self.pass(Praise::PassedOverPar { cases, moves, case, score }, grade.has_star())
            }
            (Some(failure), _) => {
                let summary = Reply::Failed {
                    passed: grade.cases_passed,
                    cases,
                    case: failure.case,
                    given: turn.given(),
                };
                self.desk.present(Page::Failure(failure))?;
                self.reply(summary)?;
                self.show_start()
            }
        }
    }
}

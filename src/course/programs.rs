//! A learner's programs: `submit`, `run` and `debug`.

use std::io;
use std::path::Path;
use std::sync::Arc;

use super::typed::{PlayedEntry, Typed};
use super::words::{MoveCount, Praise, Reply};
use super::{Course, Page, Sitting};
use crate::compile::{Compiled, Mode};
use crate::debugger::{DebugReply, Debugger};
use crate::diagnostic::{Picture, Problem, Stop};
use crate::engine::Game;
use crate::eval::{Ending, Fate, Permissions};
use crate::exercise::{Failure, Grade, Sheet, Submission, is_shared};
use crate::host::{Backstage, Event, Nowhere, read_script};
use crate::limits::{self, Allowance};
use crate::source::Source;
use crate::syntax::tree::Statement;

impl Sitting<'_> {
    /// The program in a file. If there is none, the learner is told why.
    fn open(&mut self, file: &str) -> io::Result<Option<Source>> {
        match read_script(Path::new(file), limits::ANSWER_BYTES, self.desk) {
            Ok(source) => Ok(Some(source)),
            Err(error) => self.complain(Problem::new(error)).map(|()| None),
        }
    }

    pub(super) fn submit_file(&mut self, file: &str) -> io::Result<()> {
        let Some(source) = self.open(file)? else { return Ok(()) };
        self.submit(source.into(), Typed::inherit)
    }

    pub(super) fn submit_typed(&mut self) -> io::Result<()> {
        let Course { turn, typed, .. } = &*self.course;
        let Some(answer) = typed.answer(&turn.case) else {
            return self.reply(Reply::NothingTyped);
        };
        let source = Arc::new(Source::new(Source::TYPED, answer));
        self.submit(Submission { source, permissions: Permissions::Player }, Typed::recount)
    }

    /// `note_left` tells the record of the moves that a failure leaves on the board.
    fn submit(
        &mut self,
        answer: Submission,
        note_left: fn(&mut Typed, Option<&Game>),
    ) -> io::Result<()> {
        let exercise = &self.course.turn.case.exercise;
        if exercise.asks() && exercise.tests.is_empty() {
            return self.reply(Reply::Untested);
        }
        let mut grade = match self.grade(&answer) {
            Ok(grade) => grade,
            Err(stop) => return self.give_up(stop),
        };
        self.begin();
        match &grade.failure {
            Some(failure) => {
                self.course.sheet.session.replay(failure.moves());
                note_left(&mut self.course.typed, self.course.sheet.session.game());
            }
            None => self.course.typed.restart(),
        }
        self.course.turn.failed = grade.failure.as_ref().map(|failure| (answer, failure.case));
        let Grade { cases, moves, .. } = grade;
        match (grade.failure.take(), grade.over_par) {
            (Some(failure), _) => self.return_failure(failure, &grade),
            (None, None) if moves == 0 => {
                self.pass(Praise::PassedWithoutMoves { cases }, grade.has_star())
            }
            (None, None) => self.pass(Praise::Passed { cases, moves }, grade.has_star()),
            (None, Some((case, taken))) => {
                let score = MoveCount::new(taken, self.course.turn.terms.par);
                self.pass(Praise::PassedOverPar { cases, moves, case, score }, grade.has_star())
            }
        }
    }

    /// Grades a program, and goes to the first case that it fails, or else passes over par.
    fn grade(&mut self, answer: &Submission) -> Result<Grade, Stop> {
        let Course { sheet, turn, .. } = self.course;
        let lessons = std::slice::from_ref(&turn.lesson);
        let grade = sheet.grade(lessons, answer, &mut Backstage(self.desk))?.grades.remove(0);
        let failed = grade.failure.as_ref().map(|failure| failure.case);
        if let Some(number) = failed.or(grade.over_par.map(|(case, _)| case)) {
            turn.switch_to(number, sheet, self.desk)?;
        }
        Ok(grade)
    }

    fn return_failure(&mut self, mut failure: Failure, grade: &Grade) -> io::Result<()> {
        let Course { sheet, turn, .. } = self.course;
        // These moves were not typed, so they earn no pass by standing at the goal.
        turn.announced = Some(failure.moves().len());
        // The whole board follows anyway.
        failure.report.picture.take_if(|picture| matches!(**picture, Picture::Whole(_)));
        self.desk.present(Page::Failure(&failure))?;
        let Grade { cases_passed: passed, cases, .. } = *grade;
        let case = failure.case;
        let given = turn.given();
        let Some(table) = sheet.session.table() else {
            return self.reply(Reply::FailedWithoutBoard { passed, cases, case, given });
        };
        self.desk.present(Page::Reply(&Reply::Failed { passed, cases, case, given }))?;
        self.desk.emit(Event::Board(&table.game))?;
        self.reply(Reply::AfterFailure)
    }

    /// Plays a file from the start of the case. One that holds only `def`s leaves the board alone.
    pub(super) fn run_file(&mut self, file: &str) -> io::Result<()> {
        let Some(source) = self.open(file)? else { return Ok(()) };
        let Course { sheet, turn, scope, .. } = self.course;
        let source = sheet.session.add_source(source);
        let compiled = sheet.compile_for_prompt(turn.lesson.index, source, |session, script| {
            let compiled =
                session.with(&mut Nowhere).compile(scope, script.clone(), Mode::Script)?;
            Ok((compiled, script))
        });
        let (compiled, script) = match compiled {
            Ok(compiled) => compiled,
            Err(stop) => return self.complain(stop),
        };
        if script.iter().any(is_shared) {
            self.start_over();
        }
        self.play(&compiled, &script)?;
        self.test_goal()
    }

    /// An endless loop ends as it would in grading, and the file's `quit` ends only the file.
    fn play(&mut self, compiled: &Compiled, script: &[Statement]) -> io::Result<()> {
        let Course { sheet: Sheet { session, .. }, turn, scope, typed, .. } = self.course;
        let moves_before = session.moves().len();
        session.hand_to(Permissions::Player, turn.terms.allowance());
        let has_quit = session.with(self.desk).enter_compiled(scope, compiled)? == Ending::Quit;
        let is_complete = has_quit || session.fate() == Fate::Completed;
        session.hand_to(Permissions::Player, Allowance::SCRIPT);
        let game = session.game();
        typed.note(PlayedEntry { script, is_complete, moves_before, game }, session.sources());
        if is_complete && session.moves().len() == moves_before {
            return self.reply(Reply::RanWithoutMoves);
        }
        if let Some(table) = session.table().filter(|_| has_quit) {
            self.desk.emit(Event::Board(&table.game))?;
        }
        Ok(())
    }

    pub(super) fn debug_file(&mut self, file: &str) -> io::Result<()> {
        let Some(source) = self.open(file)? else { return Ok(()) };
        let Some(mut debugger) = self.watch(&source.into(), self.course.turn.terms.number)? else {
            return Ok(());
        };
        let page = debugger.stop(&mut self.course.sheet.session, self.desk)?;
        self.course.debugger = Some(debugger);
        self.desk.present(Page::Debugger(page))
    }

    pub(super) fn debug_failure(&mut self) -> io::Result<()> {
        let Some((answer, case)) = self.course.turn.failed.clone() else {
            return self.reply(Reply::NothingToDebug);
        };
        let Some(mut debugger) = self.watch(&answer, case)? else { return Ok(()) };
        let page = debugger.run_on(&mut self.course.sheet.session, self.desk)?;
        self.course.debugger = Some(debugger);
        self.desk.present(Page::Debugger(page))
    }

    /// A debugger on the case with this number. If there is none, the learner is told why.
    fn watch(&mut self, answer: &Submission, case: usize) -> io::Result<Option<Debugger>> {
        let Course { sheet, turn, .. } = self.course;
        match Debugger::of_answer(
            sheet,
            turn.lesson.index,
            &turn.lesson.cases[case - 1],
            answer,
            self.desk,
        ) {
            Ok(debugger) => {
                self.desk.present(Page::Reply(&DebugReply::Welcome)).map(|()| Some(debugger))
            }
            Err(stop) => self.complain(stop).map(|()| None),
        }
    }

    /// Hands an entry to the debugger, which may end with it.
    pub(super) fn debug(&mut self, mut debugger: Debugger, entry: &str) -> io::Result<()> {
        let Course { sheet, turn, .. } = self.course;
        if let Some(page) = debugger.enter(entry, &mut sheet.session, self.desk)? {
            self.course.debugger = Some(debugger);
            return self.desk.present(Page::Debugger(page));
        }
        debugger.finish(&mut sheet.session);
        sheet.return_to(&turn.case);
        self.reply(Reply::BackInCourse)
    }
}

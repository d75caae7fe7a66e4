//! Grades a learner's program on every case, and opens it in the debugger.

use std::sync::Arc;

use super::bugs::warn_of_bugs;
use super::messages::{Action, MoveCount, Praise, Reply};
use super::playing::{encourage, read_answer};
use super::{Course, CourseHost, Response};
use crate::debugger::Debugger;
use crate::diagnostic::{Picture, Stop};
use crate::engine::stands_for_itself;
use crate::eval::Permissions;
use crate::exercise::{Case, Grade, Submission};
use crate::host::{Event, ReadOnlyHost};
use crate::source::Source;
use crate::syntax::{TokenKind, tokens};
use crate::vocabulary::is_keyword;
use crate::vocabulary::keywords::{MOVE_PLACES, MOVE_VERBS};

impl Course {
    /// Grades the program in a file or, if `file` is empty, what has been typed. A failure is shown.
    pub fn submit(&mut self, file: &str, host: &mut dyn CourseHost) -> Result<(), Stop> {
        let answer = if !file.is_empty() {
            read_answer(file, host)?.into()
        } else if let Some(typed) = self.typed.answer(&self.current.case) {
            let source = Arc::new(Source::new(Source::TYPED, typed));
            Submission { source, permissions: Permissions::Player }
        } else {
            return host.reply(&Reply::NothingTyped);
        };
        self.grade(answer, host)?.map_or(Ok(()), |grade| self.show_failure(grade, host))
    }

    /// Grades a program, and tells of a pass but not of a failure. The current case is then the first
    /// that it fails, as it left it. If it cannot be graded, the learner is told why.
    pub fn grade(
        &mut self,
        answer: Submission,
        host: &mut dyn CourseHost,
    ) -> Result<Option<Grade>, Stop> {
        let exercise = &self.current.case.exercise;
        if exercise.asks_for_procedures() && exercise.tests.is_empty() {
            return host.reply(&Reply::Untested).map(|()| None);
        }
        let grade = match self.run_cases(&answer, host) {
            Ok(grade) => grade,
            Err(stop) => return self.recover(stop, host).map(|()| None),
        };
        self.set_up_case();
        if !grade.has_passed() {
            warn_of_bugs(&answer, &grade, &self.current.case, host)?;
        }
        let Self { sheet, current, typed, .. } = self;
        current.results.clone_from(&grade.results);
        current.points = Some(grade.points);
        current.failed = grade.failure.as_ref().map(|failure| (answer.clone(), failure.case));
        let Some(failure) = &grade.failure else {
            return self.announce_pass(&answer, &grade, host).map(|()| Some(grade));
        };
        sheet.session.replay(failure.moves());
        if is_typed(&answer) {
            typed.recount(sheet.session.game());
        } else {
            typed.inherit(sheet.session.game());
        }
        // These moves were not typed, so they earn no pass by standing at the goal.
        current.goal_reported_at = Some(failure.moves().len());
        Ok(Some(grade))
    }

    /// Runs a program on every case, and goes to the first that it fails, or else passes over par.
    fn run_cases(&mut self, answer: &Submission, host: &mut dyn CourseHost) -> Result<Grade, Stop> {
        let Self { sheet, current, .. } = self;
        let suites = std::slice::from_ref(&current.suite);
        let grade = sheet.grade(suites, answer, &mut ReadOnlyHost(host))?.grades.remove(0);
        let failed = grade.failure.as_ref().map(|failure| failure.case);
        if let Some(number) = failed.or(grade.over_par.map(|(case, _)| case)) {
            current.switch_to(number, sheet, host)?;
        }
        Ok(grade)
    }

    fn announce_pass(
        &mut self,
        answer: &Submission,
        grade: &Grade,
        host: &mut dyn CourseHost,
    ) -> Result<(), Stop> {
        self.typed.restart();
        let (text, par) = (&answer.source.text, self.current.spec.par);
        if self.current.case.exercise.has_withheld_cases
            && only_lists_moves(text, &self.current.case)
        {
            let score = MoveCount::new(grade.moves / grade.cases, par);
            return encourage(Praise::ReachedPublicCase { score }, host);
        }
        // Only at a prompt may a program undo, so there is then nothing to hand in.
        let undoes = is_typed(answer) && tokens(text, 0).any(|word| word.is("undo"));
        if is_typed(answer) && !undoes {
            self.current.passed_program = Some(text.clone());
        }
        self.pass(
            praise(grade, par),
            grade.has_star(),
            Some(if undoes { "" } else { text }),
            host,
        )?;
        if undoes { host.reply(&Reply::UndoNotGraded) } else { Ok(()) }
    }

    fn show_failure(&self, grade: Grade, host: &mut dyn CourseHost) -> Result<(), Stop> {
        let Grade { failure: Some(mut failure), cases_passed: passed, cases, .. } = grade else {
            return Ok(());
        };
        // The whole board follows anyway.
        failure.report.picture.take_if(|picture| matches!(**picture, Picture::Whole(_)));
        host.show(Response::Failure(&failure))?;
        if let Some(score) = self.current.score() {
            host.reply(&score)?;
        }
        let (case, given) = (failure.case, self.current.given());
        let game = self.sheet.session.game();
        host.reply(&match (game, cases) {
            (Some(_), 1) => Reply::FailedOneCase { given },
            (None, 1) => Reply::FailedOneCaseWithoutBoard { given },
            (Some(_), _) => Reply::Failed { passed, cases, case, given },
            (None, _) => Reply::FailedWithoutBoard { passed, cases, case, given },
        })?;
        let Some(game) = game else { return Ok(()) };
        host.emit(Event::Board(game))?;
        host.reply(&Action::ReviewFailure)
    }

    /// Opens a file in the debugger, on the current case. If `file` is empty, it opens the last
    /// submission on the case where that failed, or tells the learner that none has.
    pub fn debug(
        &mut self,
        file: &str,
        host: &mut dyn CourseHost,
    ) -> Result<Option<Debugger>, Stop> {
        let (answer, case) = match self.current.failed.clone() {
            _ if !file.is_empty() => (read_answer(file, host)?.into(), self.current.spec.number),
            Some(failed) => failed,
            None => return host.reply(&Action::NameFileToDebug).map(|()| None),
        };
        let suite = &self.current.suite;
        Debugger::of_answer(&mut self.sheet, suite.index, &suite.cases[case - 1], &answer, host)
            .map(Some)
    }

    /// Closes the debugger, and goes back to the board as it was before.
    pub fn stop_debugging(
        &mut self,
        debugger: Debugger,
        host: &mut dyn CourseHost,
    ) -> Result<(), Stop> {
        debugger.finish(&mut self.sheet.session);
        self.sheet.return_to(&self.current.case);
        host.reply(&Reply::BackInCourse)
    }
}

#[cfg(feature = "web")]
impl Course {
    /// Opens the editor's program in the debugger, from the start of the case with this number, or
    /// else of the current case.
    pub fn debug_from_start(
        &mut self,
        answer: &Submission,
        case: Option<usize>,
        host: &mut dyn CourseHost,
    ) -> Result<Debugger, Stop> {
        let cases = 1..=self.current.suite.cases.len();
        if let Some(number) = case.filter(|number| cases.contains(number)) {
            self.current.switch_to(number, &mut self.sheet, host)?;
        }
        self.import_procedures(answer);
        self.start_over();
        let Self { sheet, current, .. } = self;
        Debugger::of_answer(sheet, current.suite.index, &current.spec, answer, host)
    }

    /// Lets the prompt call a program's procedures, if they need no more of it.
    fn import_procedures(&mut self, answer: &Submission) {
        let source = self.sheet.session.add_source(Arc::clone(&answer.source));
        let host = &mut crate::host::NullHost;
        let mut evaluator = self.sheet.session.with(host);
        let mut script = evaluator.parse(source).unwrap_or_default();
        script.retain(|statement| statement.definition().is_some());
        if evaluator.compile(&self.scope, script.clone(), crate::compile::Mode::Script).is_ok() {
            self.typed.note_names(&script, evaluator.sources());
        }
    }

    /// Closes any debugger, and lets the learner go on by hand from the board as it stands.
    pub fn continue_by_hand(&mut self, debugger: Option<Debugger>) {
        let moves = self.session().moves().to_vec();
        if let Some(debugger) = debugger {
            debugger.finish(self.session());
        }
        self.set_up_case();
        self.session().replay(&moves);
        self.typed.inherit(self.sheet.session.game());
        self.current.goal_reported_at = Some(moves.len());
    }
}

fn is_typed(answer: &Submission) -> bool {
    answer.permissions == Permissions::Player
}

/// What is said of a pass. `par` is that of any case that it passed over par.
fn praise(grade: &Grade, par: Option<usize>) -> Praise {
    let Grade { cases, moves, .. } = *grade;
    match grade.over_par {
        None if cases == 1 && moves == 0 => Praise::PassedOneCaseWithoutMoves,
        None if cases == 1 => Praise::PassedOneCase { moves },
        Some(_) if cases == 1 => Praise::PassedOneCaseOverPar { score: MoveCount::new(moves, par) },
        None if moves == 0 => Praise::PassedWithoutMoves { cases },
        None => Praise::Passed { cases, moves },
        Some((case, taken)) => {
            Praise::PassedOverPar { cases, moves, case, score: MoveCount::new(taken, par) }
        }
    }
}

/// Whether an answer has no variable, loop or call, and so fits one board at most.
fn only_lists_moves(text: &str, case: &Case) -> bool {
    let plain_words = [MOVE_VERBS, MOVE_PLACES, &["answer", "show", "print"]].concat();
    let is_given = |word: &str| case.given.iter().any(|(name, _)| **name == *word);
    let is_block = |word: &str| stands_for_itself(word) && !is_keyword(word) && !is_given(word);
    tokens(text, 0).all(|token| match token.kind {
        TokenKind::Word => token.is_any(&plain_words) || is_block(token.text),
        _ => !token.is("("),
    })
}

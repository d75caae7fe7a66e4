//! The course for a learner who has an editor and a timeline beside the prompt.

use std::io;
use std::sync::Arc;

use super::typed::Typed;
use super::{Course, Desk, Sitting};
use crate::compile::Mode;
use crate::debugger::Debugger;
use crate::diagnostic::Stop;
use crate::eval::Session;
use crate::exercise::Submission;
use crate::host::Nowhere;

impl Course {
    /// Grades a program, and tells only of a pass. The case in hand is then the first that it fails.
    pub fn examine(&mut self, answer: Submission, desk: &mut dyn Desk) -> io::Result<()> {
        Sitting { course: self, desk }.examine(answer, Typed::inherit).map(drop)
    }

    /// Changes to the case with this number, or else stays, and watches a program there. Nothing else
    /// may be done until [`Self::take_over`].
    pub fn watch(
        &mut self,
        answer: &Submission,
        case: Option<usize>,
        desk: &mut dyn Desk,
    ) -> Result<Debugger, Stop> {
        let cases = 1..=self.turn.lesson.cases.len();
        if let Some(number) = case.filter(|number| cases.contains(number)) {
            self.turn.switch_to(number, &mut self.sheet, desk)?;
        }
        self.learn(answer);
        Sitting { course: self, desk }.start_over();
        Debugger::of_answer(&mut self.sheet, self.turn.lesson.index, &self.turn.terms, answer, desk)
    }

    /// Lets the prompt call a program's procedures, if they need no more of it.
    fn learn(&mut self, answer: &Submission) {
        let session = &mut self.sheet.session;
        let source = session.add_source(Arc::clone(&answer.source));
        let mut script = session.with(&mut Nowhere).parse(source).unwrap_or_default();
        script.retain(|statement| statement.definition().is_some());
        if session.with(&mut Nowhere).compile(&self.scope, script.clone(), Mode::Script).is_ok() {
            self.typed.note_names(&script, session.sources());
        }
    }

    /// The debugger that the last entry opened, for the caller to drive as after [`Self::watch`].
    pub fn take_debugger(&mut self) -> Option<Debugger> {
        self.debugger.take()
    }

    /// Lets the learner go on by hand from the board as it stands, and ends any watching.
    pub fn take_over(&mut self, debugger: Option<Debugger>, desk: &mut dyn Desk) {
        let moves = self.sheet.session.moves().to_vec();
        if let Some(debugger) = debugger {
            debugger.finish(&mut self.sheet.session);
        }
        Sitting { course: self, desk }.begin();
        self.sheet.session.replay(&moves);
        self.typed.inherit(self.sheet.session.game());
        self.turn.announced = Some(moves.len());
    }

    /// Where the cases are played.
    pub fn session(&mut self) -> &mut Session {
        &mut self.sheet.session
    }
}

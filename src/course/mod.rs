//! A learner's way through a sheet: tasks, hints, stars and progress. It needs no console, only a
//! [`Desk`].

mod directive;
mod page;
mod progress;
mod sitting;
mod turn;
mod words;

pub use directive::COMMANDS;
pub use page::{Desk, Page};
pub use progress::{Illegible, Pass, Passes, Progress};
use sitting::Sitting;
use turn::Turn;

use std::io;

use crate::eval::{Ending, Scope};
use crate::exercise::Sheet;

/// A sheet that a learner is working through.
pub struct Course {
    sheet: Sheet,
    passes: Passes,
    turn: Turn,
    /// The learner's own names, which last from one exercise to the next.
    scope: Scope,
}

impl Course {
    /// Starts at the exercise at `first`, or else at the first that is not passed. There is no course
    /// if its cases cannot be made, which the desk is told.
    pub fn start(
        mut sheet: Sheet,
        passes: Passes,
        first: Option<usize>,
        desk: &mut dyn Desk,
    ) -> io::Result<Option<Self>> {
        let unpassed = || sheet.titles().position(|title| passes.of(&title.en).is_none());
        let index = first.or_else(unpassed).unwrap_or(0);
        let turn = match Turn::new(&mut sheet, index, desk) {
            Ok(turn) => turn,
            Err(stop) => return sheet.session.with(desk).tell(stop).map(|()| None),
        };
        let mut course = Self { sheet, passes, turn, scope: Scope::default() };
        Sitting { course: &mut course, desk }.welcome()?;
        Ok(Some(course))
    }

    /// Does what the learner has typed.
    pub fn enter(&mut self, entry: &str, desk: &mut dyn Desk) -> io::Result<Ending> {
        Sitting { course: self, desk }.enter(entry)
    }

    /// The learner's own names.
    pub fn scope(&self) -> &Scope {
        &self.scope
    }
}

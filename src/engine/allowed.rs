//! The moves that an exercise's `allow` leaves.

use std::sync::Arc;

use super::{Board, Form, Move, MoveForms, Puzzle, Verb};
use crate::text::{Backticked, Locale, Phrase, Series, clip};

/// Which kinds of move may be played.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Allowed {
    #[default]
    All,
    Only {
        /// The block commands.
        forms: MoveForms,
        /// The actions of a puzzle. A bare `move` is among them too.
        actions: Arc<[Box<str>]>,
    },
}

impl Allowed {
    /// The block commands among them.
    pub fn forms(&self) -> MoveForms {
        match self {
            Self::All => MoveForms::ALL,
            Self::Only { forms, .. } => *forms,
        }
    }

    /// The names of the actions that it lists.
    pub fn actions(&self) -> &[Box<str>] {
        match self {
            Self::All => &[],
            Self::Only { actions, .. } => actions,
        }
    }

    /// Whether a move may be played on `board`. On pegs and tubes there is only one kind, which always may.
    #[inline]
    pub fn permits(&self, next: Move, board: &Board) -> bool {
        let Self::Only { forms, .. } = self else { return true };
        match next.form {
            Form::Block(..) => forms.permit(next.form),
            _ if board.puzzle() != Puzzle::Stacks => true,
            _ => self.permits_action(&board.kind_of(next)),
        }
    }

    /// Whether a puzzle's action of this name may be played.
    pub fn permits_action(&self, name: &str) -> bool {
        *self == Self::All || self.actions().iter().any(|own| **own == *name)
    }
}

/// A bare `move` stays bare, since on stacks it does not mean the two block commands.
impl Phrase for Allowed {
    fn say(&self, locale: Locale) -> String {
        let has_pile = self.forms().iter().any(|form| matches!(form, Form::Block(Verb::Pile, _)));
        if self.actions().is_empty() || has_pile {
            return self.forms().say(locale);
        }
        Series::all(self.actions().iter().map(|name| Backticked(clip(name)))).say(locale)
    }
}

//! The game in progress, with what the evaluator knows about it beyond the rules.

use std::rc::Rc;

use super::{Scope, Value};
use crate::compile::program::ProcedureId;
use crate::engine::{Forms, Game, Witness};
use crate::planner::{Guide, Phase, Plan};
use crate::source::Span;
use crate::text::Sentence;

/// The pieces that a goal's message is made of, each with its translation.
pub type Glossary = &'static [Sentence];

/// A game with its condition goal, its exercise's rules and its plans.
#[derive(Clone, Debug)]
pub struct Table {
    /// The board, its history and its row goal.
    pub game: Game,
    /// The block commands that may be used.
    pub allowed: Forms,
    /// The most moves that may be made.
    pub limit: Option<usize>,
    /// For the message of the exercise's goal.
    pub glossary: Glossary,
    /// Whether no script set it up, so that a command for the other puzzle may replace it.
    pub(super) practice: bool,
    pub(super) condition: Option<Rc<Condition>>,
    /// The last plan, and the length of the history when it was made.
    pub(super) plan: Option<(usize, Rc<Plan>)>,
    pub(super) guide: Guide,
    pub(super) witness: Witness,
}

/// A goal that is a condition, with copies of the locals that it uses.
#[derive(Debug)]
pub(super) struct Condition {
    pub scope: Scope,
    pub test: ProcedureId,
    pub message: Option<ProcedureId>,
    pub kept: Vec<Value>,
    pub span: Span,
}

impl Table {
    pub(super) fn new(game: Game) -> Self {
        Self {
            game,
            allowed: Forms::ALL,
            limit: None,
            glossary: &[],
            practice: false,
            condition: None,
            plan: None,
            guide: Guide::default(),
            witness: Witness::default(),
        }
    }

    /// The same board and goal, as the start of a new game.
    pub fn continued(&self) -> Self {
        Self { condition: self.condition.clone(), ..Self::new(self.game.continued()) }
    }

    /// Whether a script set this board up.
    pub fn is_set_up(&self) -> bool {
        !self.practice
    }

    /// Where the goal's condition is written, if the goal is one.
    pub fn condition_span(&self) -> Option<Span> {
        self.condition.as_ref().map(|condition| condition.span)
    }

    /// The phases of the last plan, as far as the history follows it.
    pub(super) fn phases(&self) -> Vec<Phase> {
        let Some((start, plan)) = &self.plan else { return Vec::new() };
        plan.phases_in(self.game.history(), *start)
    }

    /// Whether a `goal` statement has run.
    pub fn has_stated_goal(&self) -> bool {
        self.condition.is_some() || self.game.goal().is_some()
    }
}

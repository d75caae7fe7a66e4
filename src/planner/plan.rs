//! A plan, with its phases and what is known of the shortest.

use std::ops::Range;

use super::messages::MethodText;
use super::{PlanError, PlanFailure};
use crate::engine::{Move, RowGoal};
use crate::text::{Message, count, messages, number};
use crate::vocabulary::Method;

messages! {
    /// What is said of a phase that was not played to its end.
    enum CutShort {
        Aim { aim: Message } => en("Not finished: {aim}") zh("没有做完：{aim}");
        Way { played: usize, planned: usize } =>
            en("The game leaves the plan after {} of this chapter's {}.", number(played), count(planned, "move"))
            zh("这个阶段共 {} 步，只照着走了 {} 步。", number(planned), number(played));
    }
}

/// Moves that reach the goal.
#[derive(Clone, Debug)]
pub struct Plan {
    pub moves: Vec<Move>,
    /// Consecutive stretches that cover the moves.
    pub phases: Vec<Phase>,
    /// No plan has fewer moves than this.
    pub bound: usize,
    /// The method, in words.
    pub idea: Message,
    pub origin: Origin,
}

/// Which planner made a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The one that is written for its puzzle.
    Tuned,
    /// The general search.
    Search,
    /// The general search, which has trusted a puzzle's `bound`.
    BoundedSearch,
}

/// A stretch of a plan with one purpose.
#[derive(Clone, Debug)]
pub struct Phase {
    /// What it achieves.
    pub aim: Message,
    /// How it does that.
    pub way: Message,
    /// Its moves, counted from 0.
    pub moves: Range<usize>,
}

/// The part of a plan that a game has played.
#[derive(Debug)]
pub struct Followed {
    /// The method, in words.
    pub idea: Message,
    /// Stretches of the game's history.
    pub phases: Vec<Phase>,
}

/// The plan for a goal that holds already.
impl Default for Plan {
    fn default() -> Self {
        Self {
            moves: Vec::new(),
            phases: Vec::new(),
            bound: 0,
            idea: MethodText::Nothing.into(),
            origin: Origin::Tuned,
        }
    }
}

impl Plan {
    /// Makes a phase of the moves from the last phase up to `end`, if there are any.
    pub(super) fn end_phase(
        &mut self,
        end: usize,
        aim: impl Into<Message>,
        way: impl Into<Message>,
    ) {
        let start = self.phases.last().map_or(0, |phase| phase.moves.end);
        if end > start {
            self.phases.push(Phase { aim: aim.into(), way: way.into(), moves: start..end });
        }
    }

    /// Whether it is proven that no plan is shorter.
    pub fn is_shortest(&self) -> bool {
        self.moves.len() <= self.bound
    }

    /// This plan, unless `method` wants a proof that it lacks.
    pub(super) fn proven_if_asked(self, method: Method) -> Result<Self, PlanFailure> {
        if method == Method::Shortest && !self.is_shortest() {
            return Err(
                PlanError::NotProven { at_least: self.bound, best: self.moves.len() }.into()
            );
        }
        Ok(self)
    }

    /// As much of it as `history` follows from the move at `start`, if that is anything.
    pub fn followed_in(&self, history: &[Move], start: usize) -> Option<Followed> {
        let pairs = history.get(start..)?.iter().zip(&self.moves);
        let followed = pairs.take_while(|(played, planned)| played == planned).count();
        let begun = self.phases.iter().filter(|phase| phase.moves.start < followed);
        let phases = begun.map(|phase| phase.up_to(followed).shifted(start)).collect();
        (followed > 0).then(|| Followed { idea: self.idea.clone(), phases })
    }
}

impl Phase {
    /// A phase that is cut short no longer claims its aim.
    fn up_to(&self, end: usize) -> Self {
        if end >= self.moves.end {
            return self.clone();
        }
        let moves = self.moves.start..end;
        let aim = CutShort::Aim { aim: self.aim.clone() };
        let way = CutShort::Way { played: moves.len(), planned: self.moves.len() };
        Self { aim: aim.into(), way: way.into(), moves }
    }

    fn shifted(self, by: usize) -> Self {
        Self { moves: by + self.moves.start..by + self.moves.end, ..self }
    }
}

/// After so many moves, this row is never touched again.
pub struct Milestone {
    pub moves: usize,
    pub row: usize,
}

/// One for each move that finishes a row which `goal` names; in sorting, a row that takes its piece.
pub fn milestones(moves: &[Move], rows: usize, goal: Option<&RowGoal>) -> Vec<Milestone> {
    let mut last_touch = vec![0; rows];
    for (index, next) in moves.iter().enumerate() {
        last_touch[next.source as usize] = index;
        last_touch[next.target as usize] = index;
    }
    let milestone = |(index, next): (usize, &Move)| {
        let target = next.target as usize;
        let counts = |row: usize| goal.map_or(row == target, |goal| goal.row(row).is_some());
        let mut rows = [target, next.source as usize].into_iter();
        let row = rows.find(|&row| last_touch[row] == index && counts(row))?;
        Some(Milestone { moves: index + 1, row })
    };
    moves.iter().enumerate().filter_map(milestone).collect()
}

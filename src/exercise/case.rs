//! One case of an exercise, what is kept of it, and a cache of whole cases.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::setup::{USUAL_MOVES, as_count};
use super::{Brief, Candidate, ExerciseError};
use crate::compile::CompiledExercise;
use crate::diagnostic::Problem;
use crate::engine::Game;
use crate::eval::{GameState, Globals, Scope, Value};
use crate::limits::{self, Quota};
use crate::text::Message;

/// One start of an exercise, with its goal.
pub struct Case {
    /// The exercise that the case belongs to.
    pub exercise: Rc<CompiledExercise>,
    /// What that says to a learner.
    pub brief: Rc<Brief>,
    /// The board, the goal, the rules and the limit. Only procedures and output can be judged without one.
    pub state: Option<GameState>,
    /// The variables that an answer may read.
    pub given: Vec<(Box<str>, Value)>,
    /// The specification, as the exercise states them.
    pub(super) spec: CaseSpec,
    pub(super) starts_solved: bool,
    pub(super) uses_planner: bool,
    /// The author's variables after the setup.
    pub(super) globals: Globals,
}

/// What is kept of every case: enough to judge a result, and to make the case again.
#[derive(Clone, Copy, Debug)]
pub struct CaseSpec {
    /// Its number, from 1.
    pub number: usize,
    /// The most moves that earn the star.
    pub par: Option<usize>,
    /// The most moves that pass.
    pub(super) limit: Option<usize>,
    /// The most statements that pass.
    pub statements: Option<usize>,
    /// Whether what an answer prints is judged, so that more of it is kept.
    pub(super) reads_output: bool,
    /// The work that an answer may do.
    pub(super) steps: u64,
    /// Which of the exercise's setups makes it.
    pub(super) setup: usize,
}

impl CaseSpec {
    /// What an answer may use. Where the author expects more steps or moves than usual, its history
    /// may be so many times as long.
    pub fn quota(&self) -> Quota {
        let usual = Quota::ANSWER;
        let for_steps = as_count(self.steps.div_ceil(usual.steps));
        let for_moves = self.limit.max(self.par).unwrap_or(0).div_ceil(USUAL_MOVES);
        let history_bytes = usual.history_bytes.saturating_mul(for_steps.max(for_moves).max(1));
        let output_bytes =
            if self.reads_output { limits::PRINTED_BYTES } else { usual.output_bytes };
        Quota { steps: self.steps, history_bytes, output_bytes, ..usual }
    }

    /// Fails for an answer with too many statements.
    pub fn require_short(&self, candidate: &Candidate) -> Result<(), Problem> {
        let found = candidate.statements;
        let Some(limit) = self.statements.filter(|&limit| found > limit) else { return Ok(()) };
        let cause = ExerciseError::TooLong { found, limit };
        // It tells nothing of the case, so a student may see it even if that is hidden.
        Err(Problem::new(cause.clone()).with_authors_message(Some(Message::new(cause))))
    }

    /// Whether passing in so many moves earns the star. Without a par, nothing does.
    pub fn earns_star(&self, moves: usize) -> bool {
        self.par.is_some_and(|par| moves <= par)
    }
}

impl Case {
    /// Its game before any move, if it has a board.
    pub fn game(&self) -> Option<&Game> {
        self.state.as_ref().map(|state| &state.game)
    }

    /// Whether the board must end in some way.
    pub fn has_goal(&self) -> bool {
        self.state.as_ref().is_some_and(GameState::has_goal)
    }

    /// Whether the planner can work on it, and any plan would pass it.
    pub fn is_plannable(&self) -> bool {
        let CompiledExercise { asked, tests, .. } = &*self.exercise;
        let is_plannable =
            |state: &GameState| state.has_goal() && state.require_plannable().is_ok();
        asked.is_empty() && tests.is_empty() && self.state.as_ref().is_some_and(is_plannable)
    }

    /// Gives `scope` its own copies of the given variables.
    pub fn give(&self, scope: &Scope) {
        self.given.iter().for_each(|(name, value)| scope.set(name, value.clone()));
    }
}

/// The first cases that were made, as many as fit, and the last. Any other is made again when it is needed.
#[derive(Default)]
pub(super) struct CaseCache {
    /// By the exercise's index and the case's number.
    pub cases: FxHashMap<(usize, usize), Rc<Case>>,
    bytes: usize,
    /// The key of the last case, if that is kept beyond the limit.
    extra: Option<(usize, usize)>,
}

impl CaseCache {
    pub fn drop_extra(&mut self) {
        if let Some(key) = self.extra.take() {
            self.cases.remove(&key);
        }
    }

    pub fn keep(&mut self, key: (usize, usize), case: Rc<Case>, bytes: usize) {
        self.cases.insert(key, case);
        if self.bytes + bytes <= limits::CACHED_CASE_BYTES {
            self.bytes += bytes;
        } else {
            self.extra = Some(key);
        }
    }
}

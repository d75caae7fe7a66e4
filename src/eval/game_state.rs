//! The game in progress, with what the evaluator knows about it beyond the rules.

use std::rc::Rc;

use super::error::RunError;
use super::{Scope, Value};
use crate::compile::program::CompiledClaim;
use crate::diagnostic::{Locate, Problem};
use crate::engine::{Allowed, Board, Game, GoalTracker, Move, Puzzle};
use crate::planner::{Followed, Hinter, Plan};
use crate::source::Span;
use crate::text::{Bilingual, Glossary};
use crate::vocabulary::RunFunction::{Printed, Shortest, Solvable};
use crate::vocabulary::{BoardFunction, Function};

/// An author's text in each language.
pub(super) fn translated(text: &str, glossary: Glossary) -> Bilingual<String> {
    Bilingual::of(|language| {
        let swap = |text: String, piece: &Bilingual| text.replace(piece.en, piece.get(language));
        glossary.iter().fold(text.to_owned(), swap)
    })
}

/// A game with its condition goal, its exercise's rules and its plans.
#[derive(Clone, Debug)]
pub struct GameState {
    /// The board, its history and its row goal.
    pub game: Game,
    pub restrictions: Restrictions,
    /// The most moves that may be made.
    pub limit: Option<usize>,
    /// For the messages of the exercise's goal, rules and tests.
    pub glossary: Glossary,
    /// Whether the puzzle's own goal, such as sorting, holds if none is stated.
    pub keeps_own_goal: bool,
    /// Whether the code of its goal may not be shown.
    pub hides_goal: bool,
    pub(super) move_mode: MoveMode,
    /// Whether no script set it up, so that a command for the other puzzle may replace it.
    pub(super) practice: bool,
    pub(super) condition: Option<Rc<Condition>>,
    pub(super) plan: Option<LastPlan>,
    pub(super) hinter: Hinter,
    pub(super) goal_tracker: GoalTracker,
}

/// What an exercise asks of every move, beyond the puzzle's own rules.
#[derive(Clone, Debug, Default)]
pub struct Restrictions {
    pub allowed: Allowed,
    pub(super) rules: Rc<[Condition]>,
}

impl Restrictions {
    /// `rules` were compiled in `scope`.
    pub fn new(
        allowed: Allowed,
        rules: impl Iterator<Item = CompiledClaim>,
        scope: &Scope,
    ) -> Self {
        let condition = |claim| Condition { scope: scope.clone(), claim, kept: Vec::new() };
        Self { allowed, rules: rules.map(condition).collect() }
    }
}

/// The last plan, and where it was made.
#[derive(Clone, Debug)]
pub(super) struct LastPlan {
    pub plan: Rc<Plan>,
    pub board: Rc<Board>,
    /// The length of the history then.
    pub start: usize,
    /// Whether moves from a file have since taken its place in the queue.
    #[cfg_attr(not(feature = "web"), expect(dead_code))]
    is_replaced: bool,
}

/// What holds for the moves that are made now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum MoveMode {
    Usual,
    /// They will be taken back, so no limit or rule applies.
    Tentative,
    /// None may be made.
    Frozen,
}

/// A goal that is a condition, or a rule, with copies of the locals that it uses.
#[derive(Debug)]
pub(super) struct Condition {
    pub scope: Scope,
    pub claim: CompiledClaim,
    pub kept: Vec<Value>,
}

impl Condition {
    /// The first call that it could make of a built-in function which `is_sought`.
    fn call_of(&self, is_sought: impl Fn(Function) -> bool) -> Option<(Function, Span)> {
        let program = &self.scope.contents().unit.program;
        program.functions_of(self.claim.test).find(|&(function, _)| is_sought(function))
    }
}

/// Whether a function tells of moves before the last.
fn reads_past(function: Function) -> bool {
    function.reads_history() && function != Function::Board(BoardFunction::LastMove)
}

impl GameState {
    /// A game with no more to it.
    pub fn new(game: Game) -> Self {
        Self {
            game,
            restrictions: Restrictions::default(),
            limit: None,
            glossary: &[],
            keeps_own_goal: true,
            hides_goal: false,
            move_mode: MoveMode::Usual,
            practice: false,
            condition: None,
            plan: None,
            hinter: Hinter::default(),
            goal_tracker: GoalTracker::default(),
        }
    }

    /// A game in which `plan` is played, from where it stands.
    #[cfg(feature = "web")]
    pub fn solved_by(plan: Plan, game: Game) -> Self {
        let mut state = Self::new(game);
        let plan = Rc::new(plan);
        state.adopt(Rc::clone(&plan));
        state.game.replay(&plan.moves);
        state
    }

    /// Queues a plan that starts where the board stands, and keeps it to be explained.
    pub(super) fn adopt(&mut self, plan: Rc<Plan>) {
        self.game.enqueue_plan(&plan.moves);
        let (board, start) = (Rc::new(self.game.board().clone()), self.game.history().len());
        self.plan = Some(LastPlan { plan, board, start, is_replaced: false });
    }

    /// Queues moves from a file, to be followed like a plan. The last plan can still be explained.
    pub(super) fn enqueue_loaded(&mut self, moves: &[Move]) {
        self.game.enqueue_plan(moves);
        self.plan = self.plan.take().map(|last| LastPlan { is_replaced: true, ..last });
    }

    /// A new game that starts from this board, with this goal.
    pub fn continued(&self) -> Self {
        Self { condition: self.condition.clone(), ..Self::new(self.game.continued()) }
    }

    /// A copy in which to try moves from `game`, under the same goal and restrictions.
    pub(super) fn for_trying(&self, game: Game) -> Self {
        Self {
            restrictions: self.restrictions.clone(),
            condition: self.condition.clone(),
            ..Self::new(game)
        }
    }

    /// This state without its exercise's rules.
    pub fn without_rules(&self) -> Self {
        let mut state = self.clone();
        state.restrictions.rules = Rc::default();
        state
    }

    pub(super) fn restart(&mut self) {
        self.game.restart();
        self.move_mode = MoveMode::Usual;
        self.forget_plans();
    }

    /// Whether a script set this board up.
    pub fn is_set_up(&self) -> bool {
        !self.practice
    }

    /// Where the goal's condition is written, if the goal is one.
    pub fn condition_span(&self) -> Option<Span> {
        self.condition.as_ref().map(|condition| condition.claim.span)
    }

    /// As much of the last plan as `game` follows.
    pub(super) fn plan_followed_by(&self, game: &Game) -> Option<Followed> {
        let LastPlan { plan, start, .. } = self.plan.as_ref()?;
        plan.followed_in(game.history(), *start)
    }

    /// How many moves came before the last plan, if that is what the queue leads through.
    #[cfg(feature = "web")]
    pub fn plan_start(&self) -> Option<usize> {
        let LastPlan { plan, start, .. } = self.plan.as_ref().filter(|last| !last.is_replaced)?;
        let moves = self.game.history().len() + self.game.queue().len();
        (self.game.is_within_plan() && moves == start + plan.moves.len()).then_some(*start)
    }

    /// Queues the rest of the last plan again, if every move that left it has been taken back.
    #[cfg(feature = "web")]
    pub(super) fn return_to_plan(&mut self) {
        if let Some(LastPlan { plan, board, start, is_replaced: false }) = &self.plan
            && self.game.has_left_plan()
            && let Some(played) = self.game.history().get(*start..)
            && let Some(rest) = plan.moves.strip_prefix(played)
            && self.game.opening(*start).board().rows() == board.rows()
        {
            self.game.enqueue_plan(rest);
        }
    }

    /// Lets go of the queue and of every plan.
    pub(super) fn forget_plans(&mut self) {
        self.game.clear_queue();
        self.plan = None;
        self.hinter = Hinter::default();
    }

    /// The bytes that its moves and plans hold.
    pub(super) fn move_bytes(&self) -> usize {
        let plan = self.plan.as_ref().map_or(0, |last| size_of_val(last.plan.moves.as_slice()));
        self.game.move_bytes() + plan + self.hinter.bytes()
    }

    /// Whether a `goal` statement has run.
    pub fn has_stated_goal(&self) -> bool {
        self.condition.is_some() || self.game.goal().is_some()
    }

    /// Whether its goal is a condition, which may read any variable.
    pub fn has_condition(&self) -> bool {
        self.condition.is_some()
    }

    /// Whether the board must end in some way.
    pub fn has_goal(&self) -> bool {
        self.has_stated_goal() || (self.keeps_own_goal && self.game.board().has_own_goal())
    }

    /// Whether its goal is rows or the puzzle's own, and so can be tested without its script.
    #[cfg(feature = "web")]
    pub fn has_plain_goal(&self) -> bool {
        self.has_goal() && self.condition.is_none()
    }

    /// Whether a planner that is written for its puzzle can reach its goal, if only by breaking a rule.
    pub(super) fn has_tuned_planner(&self) -> bool {
        self.condition.is_none() && self.game.board().puzzle() != Puzzle::Stacks
    }

    /// Whether planning for it may take the general search.
    pub fn needs_search(&self) -> bool {
        !self.has_tuned_planner() || !self.restrictions.rules.is_empty()
    }

    /// Fails if its goal or a rule depends on more than the position that a search is in.
    pub fn require_plannable(&self) -> Result<(), Problem> {
        let needs_run = |function| {
            matches!(function, Function::Run(Solvable | Shortest | Printed) | Function::Chance(_))
        };
        let is_barred = |function: Function| function.reads_history() || needs_run(function);
        if let Some((function, span)) =
            self.condition.iter().find_map(|goal| goal.call_of(is_barred))
        {
            return Err(RunError::UnplannableGoal { function: function.name() }.at(span));
        }
        match self.rule_call_of(|function| reads_past(function) || needs_run(function)) {
            Some((function, span)) => {
                Err(RunError::UnplannableRule { function: function.name() }.at(span))
            }
            None => Ok(()),
        }
    }

    /// Whether its goal or a rule could tell what has been played or printed.
    pub(super) fn looks_back(&self) -> bool {
        let mut conditions = self.condition.as_deref().into_iter().chain(&*self.restrictions.rules);
        conditions.any(|condition| condition.call_of(Function::looks_back).is_some())
    }

    /// Whether a rule looks further back than the last move.
    pub(super) fn rules_read_history(&self) -> bool {
        self.rule_call_of(reads_past).is_some()
    }

    fn rule_call_of(
        &self,
        is_sought: impl Fn(Function) -> bool + Copy,
    ) -> Option<(Function, Span)> {
        self.restrictions.rules.iter().find_map(|rule| rule.call_of(is_sought))
    }
}

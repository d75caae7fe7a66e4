//! A copy of the game in which moves are tried under all that restricts them: the puzzle's actions, and an
//! exercise's `allow` and rules. The planner searches it, and `legal()` lists its moves.

use std::rc::Rc;

use super::budget::Budget;
use super::evaluator::Evaluator;
use super::game_state::{Condition, GameState};
use super::leniency::Leniency;
use super::puzzle::{ActionError, Runner};
use crate::diagnostic::{Problem, Stop};
use crate::engine::{Game, Move, Played, Row};
use crate::limits::{self, Quota};
use crate::planner::PlanFailure;
use crate::planner::general::{Assessment, Space};
use crate::source::Span;

/// What testing a goal or a rule costs beside its own steps.
const STEPS_PER_CONDITION: u64 = 20;

pub(super) struct GameSpace<'a, 'e> {
    evaluator: &'a mut Evaluator<'e>,
    state: GameState,
    /// The budget of each test of a goal or a rule, which is no part of the run's.
    budget: Budget,
    runner: Option<Runner>,
    has_actions: bool,
    /// The candidates of every position, once they have been listed, if all positions have the same.
    fixed_moves: Option<Vec<Move>>,
    /// The steps apart from the runner's.
    steps: u64,
}

impl<'a, 'e> GameSpace<'a, 'e> {
    /// `state` is a copy of the evaluator's own.
    pub fn new(evaluator: &'a mut Evaluator<'e>, state: GameState) -> Self {
        let supervisor = evaluator.session.supervisor();
        let board = state.game.board();
        Self {
            budget: Budget::new(Quota::AUTHOR, supervisor.clone()),
            runner: Runner::for_board(board, supervisor.clone())
                .map(|own| own.knowing_pieces(board)),
            has_actions: board.has_actions(),
            fixed_moves: None,
            steps: 0,
            evaluator,
            state,
        }
    }

    /// The moves that can be made, paid for from the run's budget.
    pub fn legal_moves(&mut self) -> Result<Vec<Move>, Stop> {
        let (mut candidates, mut legal) = (Vec::new(), Vec::new());
        self.list_candidates(&mut candidates)?;
        let mut paid = 0;
        for next in candidates {
            if self.try_move(next)? {
                self.take_back();
                legal.push(next);
            }
            let due = self.steps() - std::mem::replace(&mut paid, self.steps());
            let budget = &mut self.evaluator.session.budget;
            budget.spend(1 + due as usize)?;
            budget.require_free(self.state.game.board().label_bytes())?;
        }
        self.evaluator.session.budget.spend((self.steps() - paid) as usize)?;
        Ok(legal)
    }

    /// Lets `test` run a goal or a rule on the copy.
    fn test(
        &mut self,
        test: impl FnOnce(&mut Evaluator) -> Result<bool, Stop>,
    ) -> Result<bool, Stop> {
        self.budget.reset_counters();
        self.change_places();
        let outcome = self.evaluator.muted(test);
        self.change_places();
        self.steps += STEPS_PER_CONDITION + self.budget.steps();
        outcome
    }

    /// Swaps the copy and its budget with the session's.
    fn change_places(&mut self) {
        let session = &mut *self.evaluator.session;
        std::mem::swap(&mut session.budget, &mut self.budget);
        session.state.iter_mut().for_each(|own| std::mem::swap(own, &mut self.state));
    }

    fn keeps_rules(&mut self) -> Result<bool, Stop> {
        for rule in Rc::clone(&self.state.restrictions.rules).iter() {
            match self.test(|evaluator| evaluator.obeys(rule)) {
                Ok(true) => {}
                Err(Stop::Failed(problems)) if Leniency::Places.excuses_all(&problems) => {
                    return Ok(false);
                }
                broken => return broken,
            }
        }
        Ok(true)
    }

    fn meets(&mut self, goal: &Condition) -> Result<bool, Stop> {
        match self.test(|evaluator| evaluator.holds(goal)) {
            Err(Stop::Failed(problems)) if Leniency::Values.excuses_all(&problems) => Ok(false),
            outcome => outcome,
        }
    }

    /// Plays a move unless the board's own rules refuse it.
    #[inline]
    fn play(&mut self, next: Move) -> Result<bool, Stop> {
        let game = &mut self.state.game;
        let Some(runner) = self.runner.as_mut().filter(|_| self.has_actions) else {
            let Ok(Played::Moved(pieces)) = game.play(next) else { return Ok(false) };
            self.steps += pieces as u64;
            return Ok(true);
        };
        let outcome = game.play_action(next, |draft| match runner.perform(next, draft) {
            Ok(true) => Ok(()),
            refused => Err(refused.err()),
        });
        match outcome {
            Err(Some(fault)) => Err(runner.fault_of(fault, next, game.board())),
            outcome => Ok(outcome.is_ok()),
        }
    }
}

impl Space for GameSpace<'_, '_> {
    #[inline]
    fn game(&self) -> &Game {
        &self.state.game
    }

    fn rearrange(&mut self, fill: &mut dyn FnMut(&mut [Row])) {
        self.state.game.rearrange(fill);
    }

    fn list_candidates(&mut self, moves: &mut Vec<Move>) -> Result<(), PlanFailure> {
        moves.clear();
        let board = self.state.game.board();
        match (&self.fixed_moves, self.runner.as_mut().filter(|_| self.has_actions)) {
            (Some(fixed), _) => moves.extend_from_slice(fixed),
            (None, Some(runner)) => {
                runner.list_moves(board, moves)?;
                self.fixed_moves = runner.has_fixed_moves().then(|| moves.clone());
            }
            (None, None) => moves.extend(board.candidates().take(limits::CANDIDATES + 1)),
        }
        if moves.len() > limits::CANDIDATES {
            return Err(PlanFailure::Fault(vec![Problem::new(ActionError::ManyMoves)]));
        }
        self.steps += (moves.len() + board.rows().len()) as u64;
        Ok(())
    }

    #[inline]
    fn try_move(&mut self, next: Move) -> Result<bool, PlanFailure> {
        if !self.state.restrictions.allowed.permits(next, self.state.game.board())
            || !self.play(next)?
        {
            return Ok(false);
        }
        let is_kept = self.state.restrictions.rules.is_empty() || self.keeps_rules()?;
        if !is_kept {
            self.take_back();
        }
        Ok(is_kept)
    }

    #[inline]
    fn take_back(&mut self) {
        self.state.game.undo().ok();
    }

    #[inline]
    fn assess(&mut self) -> Result<Assessment, PlanFailure> {
        let game = &self.state.game;
        let (is_goal, bound) = match (&self.state.condition, &mut self.runner) {
            (Some(goal), _) => (self.meets(&Rc::clone(goal))?, 0),
            (None, Some(runner)) if game.goal().is_none() => runner.assess(game.board())?,
            (None, _) => (game.is_solved() == Some(true), 0),
        };
        Ok(Assessment { is_goal, bound })
    }

    fn bound(&self) -> Option<Span> {
        self.runner.as_ref()?.bound_span().filter(|_| !self.state.has_stated_goal())
    }

    #[inline]
    fn steps(&self) -> u64 {
        self.steps + self.runner.as_ref().map_or(0, Runner::steps)
    }
}

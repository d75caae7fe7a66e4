//! Plays and takes back moves, and holds each to its exercise's rules.

use std::rc::Rc;

use crate::compile::NameError;
use crate::diagnostic::{Locate, Picture, Problem, Stop};
use crate::engine::{Game, Label, Move, MoveError, Played, StackMoveError, WrittenMove};
use crate::eval::fault::{Blame, Fallible, Fault, InOperand};
use crate::eval::game_state::{Condition, MoveMode};
use crate::eval::machine::MoveRequest;
use crate::eval::messages::{Effect, Miss, RunNote};
use crate::eval::{Evaluator, Explanation, GameState, Leniency, Permissions, RunError};
use crate::host::Remark;
use crate::limits;
use crate::source::Span;
use crate::text::{Series, clip};

impl Evaluator<'_> {
    pub(in crate::eval) fn play_move(&mut self, request: &MoveRequest) -> Fallible {
        self.session.permissions.check(Effect::Move)?;
        let next = self.read_move(request)?;
        self.play(next, request.span)
    }

    /// Plays a move that the statement at `span` has named.
    #[inline]
    pub(super) fn play(&mut self, next: Move, span: Span) -> Fallible {
        let state = self.unfrozen()?;
        if !state.restrictions.allowed.permits(next, state.game.board()) {
            let form = clip(&state.game.board().kind_of(next));
            return Err(
                RunError::NotAllowed { form, allowed: state.restrictions.allowed.clone() }.into()
            );
        }
        let is_spent = state.limit == Some(state.game.history().len());
        if is_spent && state.move_mode != MoveMode::Tentative && !state.game.board().ignores(next) {
            return Err(RunError::TooManyMoves { limit: state.game.history().len() }.into());
        }
        match state.game.play(next) {
            Ok(Played::Moved(pieces)) => self.moved(pieces),
            Ok(Played::Ignored) => self.warn_ignored(next, span),
            Err(error) => Err(self.illegal(&error, next)),
        }
    }

    /// The move that is meant, on a practice board if need be.
    fn read_move(&mut self, request: &MoveRequest) -> Fallible<Move> {
        let refuse = |error: MoveError, operands| blamed(error.clone().into(), &error, operands);
        let board = self.session.game().map(Game::board);
        if let Some(board) = board.filter(|board| !board.puzzle().numbers_rows()) {
            let source = request.operands[0].label().in_operand(0)?;
            let target = request.operands[1].label().in_operand(1)?;
            return board
                .read_named_move(request.form, &source, &target)
                .map_err(|error| refuse(error, [source, target]));
        }
        let source = number(request, 0)?;
        let target = number(request, 1)?;
        self.start_practice_for(request.form)?;
        let next = self.state()?.game.board().read_move(request.form, source, target);
        next.map_err(|error| refuse(error, [source, target].map(Label::Number)))
    }

    /// The game state, if its pieces may move.
    fn unfrozen(&mut self) -> Fallible<&mut GameState> {
        let state = self.state()?;
        if state.move_mode == MoveMode::Frozen { Err(RunError::Frozen.into()) } else { Ok(state) }
    }

    fn moved(&mut self, pieces: usize) -> Fallible {
        self.keep_rules()?;
        self.moves_made += 1;
        self.session.counters.unseen_change = true;
        self.session.count_memory();
        let (state, budget) = self.state_with_budget(None)?;
        budget.keep_history(state.game.history_bytes())?;
        budget.spend(pieces)
    }

    /// The fault of a move against the rules, with its culprit marked and its rows drawn.
    #[cold]
    fn illegal(&self, error: &MoveError, next: Move) -> Fault {
        let mut problem = Problem::new(error.clone());
        let Some(board) = self.session.game().map(Game::board) else { return problem.into() };
        if let MoveError::Stack(StackMoveError::Refused) = error {
            return self.refused(next, board);
        }
        let WrittenMove::Move { operands, .. } = board.written(next) else { return problem.into() };
        if error.shows_on_board() {
            let rows = <[usize; 2]>::from(board.rows_of(next));
            problem = problem.with_picture(Picture::CloseUp(board.clone(), rows.into()));
        }
        blamed(problem, error, operands)
    }

    #[cold]
    fn warn_ignored(&mut self, ignored: Move, span: Span) -> Fallible {
        self.session.budget.spend(1)?;
        if self.is_muted
            || self.session.counters.warned.len() >= limits::REPORTED_WARNINGS
            || !self.session.counters.warned.insert(span)
        {
            return Ok(());
        }

        let board = self.state()?.game.board();
        let Move { source, target, .. } = ignored;
        let cause = if source == target {
            RunError::SameBlock { block: source }
        } else {
            RunError::SamePile { source, target }
        };
        let picture = Picture::CloseUp(board.clone(), vec![board.rows_of(ignored).0]);
        self.host
            .remark(Remark::Report(&self.session.report(cause.at(span).with_picture(picture))));
        if self.session.counters.warned.len() == limits::REPORTED_WARNINGS {
            self.host.note(&RunNote::LastWarning);
        }
        Ok(())
    }

    /// Takes back some moves, or all.
    pub(super) fn undo(&mut self, times: Option<usize>) -> Fallible {
        self.unfrozen()?;
        self.session.counters.unseen_change = true;
        let (state, budget) = self.state_with_budget(None)?;
        let times = times.unwrap_or(state.game.history().len());
        state.game.require_played(times)?;
        (0..times).try_for_each(|_| budget.spend(state.game.undo()?))
    }

    /// `step`, which an empty entry may then repeat.
    pub fn step_as_typed(&mut self, times: usize) -> Fallible {
        self.step(times)?;
        self.last_step = times;
        Ok(())
    }

    pub(super) fn step(&mut self, times: usize) -> Fallible {
        self.unfrozen()?.game.require_queued(times)?;
        for _ in 0..times {
            let game = &mut self.state()?.game;
            match (game.next_queued(), game.step()) {
                (_, Ok(Played::Moved(pieces))) => self.moved(pieces)?,
                (Some(next), Err(error)) => {
                    return Err(self.illegal(&error, next).blaming(Blame::Whole));
                }
                (_, played) => drop(played?),
            }
        }
        Ok(())
    }

    /// Takes the last move back, as if it were illegal, unless every rule is seen to hold.
    pub(super) fn keep_rules(&mut self) -> Fallible {
        let is_authors = self.session.permissions == Permissions::Test;
        let state = self.state()?;
        if state.restrictions.rules.is_empty()
            || state.move_mode == MoveMode::Tentative
            || is_authors
        {
            return Ok(());
        }
        let rules = Rc::clone(&state.restrictions.rules);
        let outcome = rules.iter().try_for_each(|rule| self.keep_rule(rule));
        if outcome.is_err() {
            self.state()?.game.undo()?;
        }
        outcome
    }

    fn keep_rule(&mut self, rule: &Condition) -> Fallible {
        self.session.budget.spend(RULE_STEPS)?;
        let explanation = match self.breach(rule) {
            Ok(None) => return Ok(()),
            Ok(Some(explanation)) => explanation,
            // Like a goal, a rule that cannot be worked out on a board does not hold there.
            Err(Stop::Failed(problems)) if Leniency::Places.excuses_all(&problems) => {
                Explanation::of(Series::sentences(problems))
            }
            Err(stop) => return Err(stop.into()),
        };
        let game = &self.state()?.game;
        let picture = match game.last_rows() {
            Some(rows) => Picture::CloseUp(game.board().clone(), <[usize; 2]>::from(rows).into()),
            None => Picture::Whole(game.board().clone()),
        };
        let problem =
            Problem::new(RunError::BrokenRule { reason: explanation.sentence(Miss::Rule) });
        Err(problem.with_picture(picture).with_authors_message(explanation.message).into())
    }

    /// How the board breaks a rule, if it does.
    fn breach(&mut self, rule: &Condition) -> Result<Option<Explanation>, Stop> {
        if self.obeys(rule)? {
            return Ok(None);
        }
        self.without_rules(|evaluator| evaluator.explain_miss(rule)).map(Some)
    }

    /// Whether the board is as a rule wants.
    pub(in crate::eval) fn obeys(&mut self, rule: &Condition) -> Result<bool, Stop> {
        self.without_rules(|evaluator| {
            Ok(evaluator.evaluate_rule(&rule.scope, rule.claim.test)?.boolean()?)
        })
    }

    /// Runs a rule's code. It may call `legal()`, which must not test that rule again.
    fn without_rules<Output>(
        &mut self,
        run: impl FnOnce(&mut Self) -> Fallible<Output>,
    ) -> Result<Output, Stop> {
        let rules = std::mem::take(&mut self.state()?.restrictions.rules);
        let outcome = run(self);
        self.state()?.restrictions.rules = rules;
        Ok(outcome?)
    }
}

/// An operand of a move, on a board where nothing has a name.
fn number(request: &MoveRequest, place: usize) -> Fallible<i64> {
    let operand = &request.operands[place];
    if request.are_words[place] {
        return Err(NameError::BareName { name: clip(operand.text()?) }).in_operand(place);
    }
    operand.integer().in_operand(place)
}

/// Marks the operand that `error` is about.
#[cold]
fn blamed(problem: Problem, error: &MoveError, operands: [Label; 2]) -> Fault {
    let culprit = error.culprit();
    let place = operands.iter().position(|operand| Some(operand) == culprit.as_ref());
    Fault::from(problem).blaming(place.map_or(Blame::Whole, Blame::Operand))
}

/// What testing a rule costs beside its own work, so that the step limit still bounds the time.
const RULE_STEPS: usize = 10;

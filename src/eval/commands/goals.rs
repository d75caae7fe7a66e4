//! Sets and tests goals, and reports an `expect` that fails.

use std::borrow::Cow;
use std::rc::Rc;

use super::Arguments;
use super::boards::{from_rows, from_written};
use crate::compile::program::{Compared, ExpectSubject};
use crate::diagnostic::{Picture, Problem, Stop};
use crate::engine::{Board, Piece, RowGoal};
use crate::eval::explanation::Mismatch;
use crate::eval::fault::Fallible;
use crate::eval::game_state::{Condition, translated};
use crate::eval::messages::Miss;
use crate::eval::puzzle::Runner;
use crate::eval::{Evaluator, Explanation, Leniency, Permissions, RunError, Session, Value};
use crate::planner::Hinter;
use crate::source::Span;
use crate::syntax::tree::{Rows, WrittenLayout};
use crate::text::{Bilingual, Glossary, MESSAGE_WIDTH, Message, clip, clip_to};

/// Rows are compared many pieces at a time, so this many make a step.
const PIECES_PER_STEP: usize = 64;
/// More pieces than a message has room for.
const QUOTED_PIECES: usize = 40;

impl Evaluator<'_> {
    pub(super) fn set_goal(
        &mut self,
        rows: Option<RowGoal>,
        condition: Option<Rc<Condition>>,
    ) -> Fallible {
        let state = self.state()?;
        state.game.set_goal(rows);
        if condition.is_some() {
            state.game.set_outside_goal();
        }
        state.condition = condition;
        state.hinter = Hinter::default();
        self.session.counters.unseen_change = true;
        Ok(())
    }

    pub(super) fn row_goal(&mut self, rows: &Rows, arguments: Arguments) -> Fallible {
        let (state, budget) = self.state_with_budget(None)?;
        let board = state.game.board();
        budget.spend(board.rows().len())?;
        let goal = from_rows(rows, board.puzzle(), arguments, budget, |layout| {
            state.game.read_goal(layout)
        })?;
        self.set_goal(Some(goal), None)
    }

    /// `solved()`. Inside a goal it means sorted, so that a goal can build on that.
    pub(in crate::eval) fn solved(&mut self) -> Fallible<bool> {
        match self.session.permissions {
            Permissions::Script | Permissions::Test | Permissions::Goal => self.test_goal(),
            // How the author's goal is written is no fault of theirs.
            Permissions::Solution
            | Permissions::Player
            | Permissions::Answer
            | Permissions::Inspector => Ok(self.meets_goal(Leniency::Places)?),
        }
    }

    fn test_goal(&mut self) -> Fallible<bool> {
        let in_goal = self.session.permissions == Permissions::Goal;
        let (state, budget) = self.state_with_budget(None)?;
        if !in_goal && let Some(goal) = state.condition.clone() {
            return Ok(self.holds(&goal)?);
        }
        let board = state.game.board();
        if state.game.goal().is_none()
            && board.has_own_goal()
            && let Some(mut runner) = Runner::for_board(board, budget.supervisor.clone())
        {
            let is_solved = runner.is_solved(board)?;
            return budget.spend(runner.steps() as usize).map(|()| is_solved);
        }
        let puzzle = board.puzzle();
        let check =
            state.goal_tracker.check(&state.game).ok_or_else(|| RunError::no_goal(puzzle))?;
        budget.spend(check.rows + check.pieces / PIECES_PER_STEP)?;
        Ok(check.is_solved)
    }

    pub(in crate::eval) fn holds(
        &mut self,
        Condition { scope, claim, kept }: &Condition,
    ) -> Result<bool, Stop> {
        let truth = self.evaluate_read_only(scope, claim.test, kept.clone())?;
        truth.boolean().map_err(|error| Problem::new(error).into())
    }

    /// Whether the goal holds. One that cannot be worked out on this board, like `top(3) == 1` while
    /// peg 3 is empty, does not.
    pub fn meets_goal(&mut self, leniency: Leniency) -> Result<bool, Stop> {
        match self.reached_goal() {
            Err(Stop::Failed(problems)) if leniency.excuses_all(&problems) => Ok(false),
            outcome => outcome,
        }
    }

    pub fn reached_goal(&mut self) -> Result<bool, Stop> {
        self.test_goal().map_err(Stop::from)
    }

    /// Why the goal does not hold, and a picture of that.
    pub fn describe_miss(&mut self) -> Result<(Explanation, Picture), Stop> {
        let (state, budget) = self.state_with_budget(None)?;
        let board = state.game.board();
        if let Some(goal) = state.game.goal() {
            let picture = Picture::Difference(board.clone(), goal.clone());
            return Ok((Explanation::of(first_difference(board, goal)), picture));
        }
        let picture = Picture::Whole(board.clone());
        let explanation = match state.condition.clone() {
            None if let Some(mut runner) = Runner::for_board(board, budget.supervisor.clone()) => {
                Explanation { message: runner.miss_message(board)?.map(Message::new), detail: None }
            }
            None if let Board::Balls(balls) = board
                && let Some(miss) = balls.miss() =>
            {
                Explanation::of(miss)
            }
            None => match &board.description().own_goal {
                Some(goal) => Explanation::of(goal.miss),
                None => Explanation::of(Miss::Goal),
            },
            Some(goal) if state.hides_goal && goal.claim.message.is_none() => {
                let values = self.values_of_miss(&goal)?;
                Explanation::of(values.map_or(Miss::Secret, |values| Miss::SecretValues { values }))
            }
            Some(goal) => self.explain_miss(&goal)?,
        };
        Ok((explanation, picture))
    }

    /// Why a condition is false.
    pub(super) fn explain_miss(&mut self, condition: &Condition) -> Fallible<Explanation> {
        let Condition { scope, claim, kept } = condition;
        let Some(message) = claim.message else {
            let (span, miss) = self.diagnose(condition)?.unwrap_or((claim.span, Miss::Expectation));
            let code = clip(self.session.sources().text(span));
            return Ok(Explanation::of(match miss {
                Miss::Mismatch { .. } => miss,
                Miss::Comparison { left, right, .. } => Miss::Sides { code, left, right },
                _ => Miss::Condition { code },
            }));
        };
        let message = self.evaluate_read_only(scope, message, kept.clone())?;
        let glossary = self.state()?.glossary;
        let message = Some(self.told(&message, glossary)?.into());
        Ok(Explanation { message, detail: self.values_of_miss(condition)? })
    }

    /// What a condition that is false compares, without its code.
    fn values_of_miss(&mut self, condition: &Condition) -> Result<Option<Message>, Stop> {
        let miss = self.diagnose(condition)?.map(|(_, miss)| miss.unquoted());
        Ok(miss
            .filter(|miss| matches!(miss, Miss::Mismatch { .. } | Miss::Comparison { .. }))
            .map(Message::from))
    }

    /// The first part of a condition that is false, and how. A rule may have none, since it may be
    /// false where it cannot be worked out.
    fn diagnose(
        &mut self,
        Condition { scope, claim, kept }: &Condition,
    ) -> Result<Option<(Span, Miss)>, Stop> {
        let outcome = self
            .muted(|evaluator| evaluator.evaluate_read_only(scope, claim.diagnosis, kept.clone()));
        let Err(Stop::Failed(problems)) = outcome else { return outcome.map(|_| None) };
        Ok(problems.iter().find_map(|problem| match (problem.span()?, problem.cause()?) {
            (span, RunError::Unmet { miss }) if claim.span.contains(span) => {
                Some((span, miss.clone()))
            }
            _ => None,
        }))
    }

    fn told(&mut self, message: &Value, glossary: Glossary) -> Fallible<Miss> {
        let mut text = String::new();
        message.print_to(&mut text, &mut self.session.budget)?;
        let message = translated(&text, glossary).map(|text| clip_to(text, MESSAGE_WIDTH));
        Ok(Miss::Told { message })
    }

    pub(super) fn expect_rows(&mut self, written: &WrittenLayout) -> Fallible {
        let (state, budget) = self.state_with_budget(None)?;
        let board = state.game.board();
        budget.spend(board.rows().len() + written.span.range().len())?;
        // The layout may name pieces that an action has yet to make.
        let mut board = Cow::Borrowed(board);
        if board.has_actions() && written.layout.names_other_than(&board) {
            board.to_mut().introduce(&written.layout);
        }
        let board = &*board;
        let goal = from_written(written, board.puzzle(), |layout| RowGoal::new(layout, board))?;
        let Some(miss) = goal.misses(board).next() else { return Ok(()) };
        let span = written.span_of(if board.puzzle().numbers_rows() {
            written.layout.spot_of_row(board.row_number(miss))
        } else {
            written.layout.spot_of_row_with(&board.label(miss as Piece))
        });
        let problem = unmet(first_difference(board, &goal)).at(span);
        Err(problem.with_picture(Picture::Difference(board.clone(), goal)).into())
    }

    /// Fails for an `expect`. `values` are the sides that it has `compared`, and then any message.
    pub(super) fn unmet(
        &mut self,
        compared: Option<Compared>,
        subject: ExpectSubject,
        values: &[Value],
    ) -> Fallible {
        let (found, message) = match (compared, values) {
            (Some(compared), [left, right, message @ ..]) => {
                (Some(self.compare(compared, [left, right])), message)
            }
            _ => (None, values),
        };
        let judged =
            self.session.state.as_ref().filter(|_| self.session.permissions == Permissions::Test);
        let glossary = judged.map_or(&[][..], |state| state.glossary);
        let message = message.first().map(|message| self.told(message, glossary)).transpose()?;
        // Inside a goal, `solved()` is not about that goal.
        if subject == ExpectSubject::Goal && self.session.permissions != Permissions::Goal {
            let (Explanation { message: told, detail }, picture) = self.describe_miss()?;
            let found = told.or(detail).map(|reason| Miss::Reason { reason });
            return Err(self.failure(Miss::Goal, found, message).with_picture(picture).into());
        }
        let mut problem = self.failure(Miss::Expectation, found, message);
        if let Some(state) = &self.session.state
            && subject != ExpectSubject::Values
        {
            problem = problem.with_picture(Picture::Whole(state.game.board().clone()));
        }
        Err(problem.into())
    }

    /// Only code that judges an answer says which value is the answer's.
    fn compare(&mut self, Compared { comparison, actual }: Compared, sides: [&Value; 2]) -> Miss {
        let Session { files, budget, permissions, .. } = &mut *self.session;
        match actual.filter(|_| matches!(permissions, Permissions::Test | Permissions::Goal)) {
            Some(actual) => Miss::Mismatch {
                mismatch: Box::new(Mismatch::new(
                    comparison,
                    actual,
                    sides,
                    &files.sources,
                    budget,
                )),
            },
            None => {
                let [left, right] = sides.map(Value::preview);
                Miss::Comparison { left, operator: comparison.into(), right }
            }
        }
    }

    /// A script's failure has what was `found` under its mark. That of a test or a goal is worded
    /// again for a student, who sees no mark, so it keeps that apart from the author's message.
    fn failure(&self, usual: Miss, found: Option<Miss>, message: Option<Miss>) -> Problem {
        match (self.session.permissions, found) {
            (Permissions::Test, found) => {
                unmet(found.unwrap_or(usual)).with_authors_message(message.map(Message::from))
            }
            (Permissions::Goal, found) => unmet(message.or(found).unwrap_or(usual)),
            (_, found) => unmet(message.unwrap_or(usual)).labelled(found.unwrap_or(Miss::False)),
        }
    }
}

fn unmet(miss: Miss) -> Problem {
    RunError::Unmet { miss }.into()
}

fn first_difference(board: &Board, goal: &RowGoal) -> Miss {
    let index = goal.misses(board).next().unwrap_or(0);
    let found = &board.rows()[board.anchor(index).0];
    let found = &found[..found.len().min(QUOTED_PIECES)];
    if !board.puzzle().numbers_rows() {
        let expected = clip(&goal.row_text(index, board, QUOTED_PIECES));
        return Miss::Tower { expected, found: clip(&board.row_text(index, found)) };
    }
    let quote = |pieces: &[Piece]| {
        let pieces = &pieces[..pieces.len().min(QUOTED_PIECES)];
        Message::new(Bilingual::of(|language| clip(&board.pieces_text(pieces, language))))
    };
    let row = board.puzzle().row_name(board.row_number(index) as i64);
    match (goal.row(index).unwrap_or_default(), found) {
        ([], found) => Miss::RowNotEmpty { row, found: quote(found) },
        (expected, []) => Miss::RowEmpty { row, expected: quote(expected) },
        (expected, found) => Miss::Row { row, expected: quote(expected), found: quote(found) },
    }
}

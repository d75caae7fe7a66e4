//! Sets and tests goals, and reports an `expect` that fails.

use std::rc::Rc;

use super::Arguments;
use super::boards::{from_rows, from_written};
use crate::compile::program::Concern;
use crate::diagnostic::{Picture, Problem, Stop};
use crate::engine::{Board, Piece, Puzzle, RowGoal};
use crate::eval::fault::Fallible;
use crate::eval::table::{Condition, translated};
use crate::eval::words::Miss;
use crate::eval::{Evaluator, Glossary, Leniency, Permissions, RunError, Value};
use crate::planner::Guide;
use crate::syntax::tree::{Comparison, Rows, WrittenLayout};
use crate::text::{clip, clip_to};

/// The widest that an author's own message is shown.
const MESSAGE_WIDTH: usize = 400;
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
        let table = self.table()?;
        table.game.set_goal(rows);
        if condition.is_some() {
            table.game.set_outside_goal();
        }
        table.condition = condition;
        table.guide = Guide::default();
        self.session.tally.unseen_change = true;
        Ok(())
    }

    pub(super) fn row_goal(&mut self, rows: &Rows, arguments: Arguments) -> Fallible {
        let (table, budget) = self.table_with_budget(None)?;
        let board = table.game.board();
        budget.spend(board.rows().len())?;
        let goal = from_rows(rows, board.puzzle(), arguments, budget, |layout| {
            RowGoal::new(layout, board)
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
            | Permissions::Onlooker => Ok(self.meets_goal(Leniency::Places)?),
        }
    }

    fn test_goal(&mut self) -> Fallible<bool> {
        let in_goal = self.session.permissions == Permissions::Goal;
        let (table, budget) = self.table_with_budget(None)?;
        if !in_goal && let Some(goal) = table.condition.clone() {
            return Ok(self.holds(&goal)?);
        }
        let puzzle = table.game.board().puzzle();
        let look = table.witness.look(&table.game).ok_or_else(|| RunError::no_goal(puzzle))?;
        budget.spend(look.rows + look.pieces / PIECES_PER_STEP)?;
        Ok(look.is_solved)
    }

    fn holds(&mut self, Condition { scope, claim, kept }: &Condition) -> Result<bool, Stop> {
        let truth = self.consult(scope, claim.test, kept.clone())?;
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

    /// Whether the goal holds.
    pub fn reached_goal(&mut self) -> Result<bool, Stop> {
        self.test_goal().map_err(Stop::from)
    }

    /// Why the goal does not hold, and a picture of that.
    pub fn describe_miss(&mut self) -> Result<(Miss, Picture), Stop> {
        let table = self.table()?;
        let board = table.game.board();
        if let Some(goal) = table.game.goal() {
            return Ok((
                first_difference(board, goal),
                Picture::Difference(board.clone(), goal.clone()),
            ));
        }
        let picture = Picture::Whole(board.clone());
        let miss = match table.condition.clone() {
            None => unfinished(board.puzzle()),
            Some(goal) if table.hides_goal && goal.claim.message.is_none() => Miss::Secret,
            Some(goal) => self.explain_miss(&goal)?,
        };
        Ok((miss, picture))
    }

    /// The message of a condition that is false, or else its code.
    pub(super) fn explain_miss(
        &mut self,
        Condition { scope, claim, kept }: &Condition,
    ) -> Fallible<Miss> {
        let Some(message) = claim.message else {
            return Ok(Miss::Condition { code: clip(self.session.sources().text(claim.span)) });
        };
        let message = self.consult(scope, message, kept.clone())?;
        let glossary = self.table()?.glossary;
        self.told(&message, glossary)
    }

    fn told(&mut self, message: &Value, glossary: Glossary) -> Fallible<Miss> {
        let mut text = String::new();
        message.print_to(&mut text, &mut self.session.budget)?;
        let message = translated(&text, glossary).map(|text| clip_to(text, MESSAGE_WIDTH));
        Ok(Miss::Told { message })
    }

    pub(super) fn expect_rows(&mut self, written: &WrittenLayout) -> Fallible {
        let (table, budget) = self.table_with_budget(None)?;
        let board = table.game.board();
        budget.spend(board.rows().len() + written.span.range().len())?;
        let goal = from_written(written, board.puzzle(), |layout| RowGoal::new(layout, board))?;
        let Some(miss) = goal.misses(board).next() else { return Ok(()) };
        let span = written.span_of(match board {
            Board::Classic(blocks) => written.layout.spot_of_row_with(blocks.name(miss as Piece)),
            _ => written.layout.spot_of_row(board.row_number(miss)),
        });
        let problem = unmet(first_difference(board, &goal)).at(span);
        Err(problem.with_picture(Picture::Difference(board.clone(), goal)).into())
    }

    pub(super) fn unmet(
        &mut self,
        comparison: Option<Comparison>,
        concern: Concern,
        values: &[Value],
    ) -> Fallible {
        let (label, message) = match (comparison, values) {
            (Some(operator), [left, right, message @ ..]) => {
                let operator = operator.into();
                (
                    Miss::Comparison { left: left.preview(), operator, right: right.preview() },
                    message,
                )
            }
            _ => (Miss::False, values),
        };
        let message = message.first().map(|message| self.told(message, &[])).transpose()?;
        // An answer's own message could repeat the values of a hidden test.
        let told = message.as_ref().filter(|_| self.session.permissions == Permissions::Test);
        let told = told.and_then(Miss::authors_message);
        // Inside a goal, `solved()` is not about that goal.
        if concern == Concern::Goal && self.session.permissions != Permissions::Goal {
            let (label, picture) = self.describe_miss()?;
            return Err(unmet(message.unwrap_or(Miss::Goal))
                .labelled(label)
                .with_picture(picture)
                .with_authors_message(told)
                .into());
        }
        let mut problem = unmet(message.unwrap_or(Miss::Expectation)).with_authors_message(told);
        // A test's label becomes part of a message, where "this" would point at nothing.
        if comparison.is_some() || self.session.permissions != Permissions::Test {
            problem = problem.labelled(label);
        }
        if let Some(table) = &self.session.table
            && concern != Concern::Values
        {
            problem = problem.with_picture(Picture::Whole(table.game.board().clone()));
        }
        Err(problem.into())
    }
}

fn unmet(miss: Miss) -> Problem {
    RunError::Unmet { miss }.into()
}

/// How a puzzle's own goal is missed.
fn unfinished(puzzle: Puzzle) -> Miss {
    match puzzle {
        Puzzle::Balls => Miss::Unsorted,
        Puzzle::Water => Miss::MixedWater,
        Puzzle::Discs => Miss::Unmoved,
        Puzzle::Blocks | Puzzle::Classic => Miss::Goal,
    }
}

fn first_difference(board: &Board, goal: &RowGoal) -> Miss {
    let index = goal.misses(board).next().unwrap_or(0);
    let found = &board.rows()[board.anchor(index).0];
    Miss::Row {
        expected: clip(&goal.row_text(index, board, QUOTED_PIECES)),
        found: clip(&board.row_text(index, &found[..found.len().min(QUOTED_PIECES)])),
    }
}

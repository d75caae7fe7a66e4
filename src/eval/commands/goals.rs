//! Sets and tests goals, and reports an `expect` that fails.

use std::rc::Rc;

use super::Arguments;
use super::boards::from_rows;
use crate::diagnostic::{Locate, Problem};
use crate::engine::{Board, RowGoal};
use crate::eval::fault::Fallible;
use crate::eval::program::Subject;
use crate::eval::table::Condition;
use crate::eval::{Evaluator, Permissions, RunError, Stop, Value};
use crate::planner::Guide;
use crate::syntax::tree::{Comparison, Rows, WrittenLayout};
use crate::view;
use crate::wording::{clip, clip_to};

/// The widest that an author's own message is shown.
const MESSAGE_WIDTH: usize = 400;
/// Rows are compared many pieces at a time, so this many make a step.
const PIECES_PER_STEP: usize = 64;

impl Evaluator<'_> {
    pub(super) fn set_goal(
        &mut self,
        rows: Option<RowGoal>,
        condition: Option<Rc<Condition>>,
    ) -> Fallible {
        let table = self.table()?;
        table.game.set_goal(rows);
        (table.condition, table.guide) = (condition, Guide::default());
        self.session.unseen_change = true;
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
    pub(in crate::eval) fn is_solved(&mut self) -> Fallible<bool> {
        let in_goal = self.session.permissions == Permissions::Goal;
        let (table, budget) = self.table_with_budget(None)?;
        budget.spend(
            table.game.board().rows().len() + table.game.board().pieces() / PIECES_PER_STEP,
        )?;
        match table.condition.clone().filter(|_| !in_goal) {
            Some(goal) => Ok(self.consult(&goal.scope, goal.test, goal.kept.clone())?.boolean()?),
            None => Ok(table.game.is_solved().ok_or(RunError::NoGoal)?),
        }
    }

    /// Whether the goal holds.
    pub fn reached_goal(&mut self) -> Result<bool, Stop> {
        self.is_solved().map_err(Stop::from)
    }

    /// Why the goal does not hold, and a picture of that.
    pub fn describe_miss(&mut self) -> Result<(String, String), Stop> {
        let screen = self.host.error_screen();
        let table = self.table()?;
        let (board, condition) = (table.game.board(), table.condition.clone());
        if let Some(goal) = table.game.goal() {
            return Ok((first_difference(board, goal), view::difference(board, goal, screen)));
        }
        let picture = view::thumbnail(board, screen);
        let reason = match condition.as_deref() {
            None => "the balls are not sorted".to_owned(),
            Some(Condition { message: None, span, .. }) => {
                format!("`{}` is false", clip(self.session.sources.text(*span)))
            }
            Some(Condition { message: Some(message), scope, kept, .. }) => {
                let message = self.consult(scope, *message, kept.clone())?;
                self.message_text(&message)?
            }
        };
        Ok((reason, picture))
    }

    fn message_text(&mut self, message: &Value) -> Fallible<String> {
        let mut text = String::new();
        message.print_to(&mut text, &mut self.session.budget)?;
        Ok(clip_to(&text, MESSAGE_WIDTH))
    }

    pub(super) fn expect_rows(&mut self, written: &WrittenLayout) -> Fallible {
        let screen = self.host.error_screen();
        let (table, budget) = self.table_with_budget(None)?;
        let board = table.game.board();
        budget.spend(board.rows().len() + written.span.range().len())?;
        let goal = RowGoal::new(&written.layout, board)
            .map_err(|error| error.cause.at(written.span_of(error.spot)))?;
        let Some(miss) = goal.misses(board.rows()).next() else { return Ok(()) };
        let span = written.span_of(written.layout.spot_of_row(board.row_number(miss)));
        let problem = RunError::Unmet { message: first_difference(board, &goal) }.at(span);
        Err(problem.with_picture(view::difference(board, &goal, screen)).into())
    }

    pub(super) fn unmet(
        &mut self,
        comparison: Option<Comparison>,
        subject: Subject,
        values: &[Value],
    ) -> Fallible {
        let (label, message) = match (comparison, values) {
            (Some(operator), [left, right, message @ ..]) => {
                (format!("{} {operator} {} is false", left.preview(), right.preview()), message)
            }
            _ => ("this is false".to_owned(), values),
        };
        let message = message.first().map(|message| self.message_text(message)).transpose()?;
        // Inside a goal, `solved()` is not about that goal.
        if subject == Subject::Goal && self.session.permissions != Permissions::Goal {
            let (reason, picture) = self.describe_miss()?;
            let message = message.unwrap_or_else(|| "the goal is not reached".to_owned());
            return Err(Problem::new(RunError::Unmet { message })
                .labelled(reason)
                .with_picture(picture)
                .into());
        }
        let message = message.unwrap_or_else(|| "this expectation does not hold".to_owned());
        let problem = Problem::new(RunError::Unmet { message }).labelled(label);
        Err(match self.session.table.as_ref().filter(|_| subject != Subject::Values) {
            Some(table) => problem
                .with_picture(view::thumbnail(table.game.board(), self.host.error_screen()))
                .into(),
            None => problem.into(),
        })
    }
}

fn first_difference(board: &Board, goal: &RowGoal) -> String {
    let index = goal.misses(board.rows()).next().unwrap_or(0);
    let text = |pieces: &[u32]| clip(&board.row_text(index, &pieces[..pieces.len().min(40)]));
    format!(
        "expected `{}`, but found `{}`",
        text(goal.row(index).unwrap_or_default()),
        text(&board.rows()[index])
    )
}

//! The functions that look at the board.

use super::listing::Listing;
use crate::engine::{BlockWorld, Game, Label, LiftError, Piece, Puzzle};
use crate::eval::budget::Budget;
use crate::eval::fault::{Fallible, Fault, InOperand};
use crate::eval::messages::{Kind, TypeTip};
use crate::eval::{RunError, Value};
use crate::vocabulary::{BallFunction, BlockFunction, BoardFunction, Function};

/// One call's look at a game.
pub struct Query<'a, 'b> {
    pub game: &'a Game,
    pub arguments: &'a [Value],
    pub budget: &'b mut Budget,
}

impl<'a> Query<'a, '_> {
    /// The value of a function that [is a query](Function::is_query).
    pub fn evaluate(mut self, function: Function) -> Fallible<Value> {
        self.budget.spend(1)?;
        match function {
            Function::Board(BoardFunction::Moves) => Ok(self.game.history().len().into()),
            Function::Board(BoardFunction::Height) => Ok(self.row()?.len().into()),
            Function::Board(BoardFunction::Top) => self.top(),
            Function::Balls(function) => self.balls(function),
            Function::Blocks(BlockFunction::Size) => self.size(),
            Function::Blocks(BlockFunction::Position) => self.position(),
            _ => self.listing(function)?.whole(self.budget),
        }
    }

    /// What a function with a [listing depth](Function::listing_depth) lists.
    pub fn listing(&mut self, function: Function) -> Fallible<Listing<'a>> {
        let board = self.game.board();
        Ok(match function {
            Function::Board(BoardFunction::History) => Listing::History(self.game),
            Function::Board(BoardFunction::Rows) => Listing::Rows(board),
            Function::Board(BoardFunction::Row) => Listing::Pieces(board, self.row()?),
            Function::Blocks(side @ (BlockFunction::Above | BlockFunction::Below)) => {
                let (blocks, block) = self.block()?;
                let (below, above) = blocks.neighbours(block);
                self.budget.spend(above.len())?;
                Listing::Pieces(board, if side == BlockFunction::Above { above } else { below })
            }
            _ => unreachable!("{function:?} lists nothing of a board"),
        })
    }

    fn balls(mut self, function: BallFunction) -> Fallible<Value> {
        let board = self.game.board();
        let capacity = board.row_height().filter(|_| board.puzzle().counts_as(Puzzle::Balls));
        match (function, capacity) {
            (BallFunction::Pegs, _) if board.puzzle().has_pegs() => Ok(board.rows().len().into()),
            (BallFunction::Pegs, _) | (_, None) => Err(self.lacks(Puzzle::Balls)),
            (BallFunction::Capacity, Some(capacity)) => Ok(capacity.into()),
            (BallFunction::Room, Some(capacity)) => Ok((capacity - self.row()?.len()).into()),
            (BallFunction::Colors | BallFunction::Colours, _) => {
                Listing::Pieces(board, &Vec::from_iter(0..board.kinds() as Piece))
                    .whole(self.budget)
            }
            (BallFunction::Count, _) => self.count(),
        }
    }

    fn size(&self) -> Fallible<Value> {
        let board = self.game.board();
        if board.puzzle().counts_as(Puzzle::Balls) {
            return Err(self.lacks(Puzzle::Blocks));
        }
        Ok(board.pieces().into())
    }

    fn position(&self) -> Fallible<Value> {
        let board = self.game.board();
        if board.as_block_world().is_some() && !board.puzzle().numbers_rows() {
            return Err(LiftError::NoPositions.into());
        }
        self.block().map(|(blocks, block)| blocks.row_of(block).into())
    }

    /// The block that the argument names, and its board.
    fn block(&self) -> Fallible<(&'a dyn BlockWorld, Piece)> {
        let board = self.game.board();
        let blocks = board.as_block_world().ok_or_else(|| self.lacks(Puzzle::Blocks))?;
        let label = if board.puzzle().numbers_rows() {
            Label::Number(self.number()?)
        } else {
            self.arguments[0].label().in_operand(0)?
        };
        Ok((blocks, blocks.block_called(&label).in_operand(0)?))
    }

    fn lacks(&self, wanted: Puzzle) -> Fault {
        RunError::WrongPuzzle { wanted, held: self.game.board().puzzle() }.into()
    }

    fn number(&self) -> Fallible<i64> {
        self.arguments[0].integer().in_operand(0)
    }

    fn row(&self) -> Fallible<&'a [Piece]> {
        let board = self.game.board();
        if !board.puzzle().numbers_rows() {
            return Err(LiftError::NoPositions.into());
        }
        Ok(&board.rows()[board.row_index(self.number()?).in_operand(0)?])
    }

    fn top(&mut self) -> Fallible<Value> {
        if let Some(&piece) = self.row()?.last() {
            return Value::of_label(&self.game.board().label(piece), self.budget);
        }
        let number = self.number()?;
        Err(RunError::NoTop { row: self.game.board().puzzle().row_name(number), number })
            .in_operand(0)
    }

    fn count(&mut self) -> Fallible<Value> {
        let row = self.row()?;
        let wanted = &self.arguments[1];
        let colour = self.game.board().piece(&wanted.label().in_operand(1)?).in_operand(1)?;
        self.budget.spend(row.len() + wanted.text().map_or(0, str::len))?;
        Ok(row.iter().filter(|&&ball| ball == colour).count().into())
    }
}

/// Fails if a function of a peg is given a list, as one who knows other languages may give `count`.
/// That needs no board, so none is set up for it.
#[inline]
pub fn refuse_list(function: Function, arguments: &[Value]) -> Fallible {
    let Some(list) = arguments.first().filter(|first| first.is_shared()) else { return Ok(()) };
    let tip = match (function, list) {
        (Function::Balls(BallFunction::Count), _) => TypeTip::CountIsForPegs,
        (Function::Board(BoardFunction::Top | BoardFunction::Height), Value::List(_)) => {
            TypeTip::RowsHaveNumbers
        }
        _ => return Ok(()),
    };
    Err(list.is_not(Kind::Number, Some(tip))).in_operand(0)
}

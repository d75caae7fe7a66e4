//! The functions that look at the board.

use std::collections::BTreeSet;

use super::listing::{self, Listing};
use crate::engine::{BlockWorld, Label, LiftError, Piece, Puzzle, Refusal};
use crate::eval::access::BoardView;
use crate::eval::budget::Budget;
use crate::eval::fault::{Fallible, Fault, InOperand};
use crate::eval::messages::{Kind, TypeTip};
use crate::eval::{RunError, Value};
use crate::vocabulary::{BallFunction, BlockFunction, BoardFunction, Function};

/// One call's look at a game.
pub struct Query<'a, 'b> {
    pub view: BoardView<'a>,
    pub arguments: &'a [Value],
    pub budget: &'b mut Budget,
}

impl<'a> Query<'a, '_> {
    /// The value of a function that [is a query](Function::is_query).
    pub fn evaluate(mut self, function: Function) -> Fallible<Value> {
        self.budget.spend(1)?;
        match function {
            Function::Board(BoardFunction::Moves) => Ok(self.view.history.len().into()),
            Function::Board(BoardFunction::Height) => Ok(self.row()?.len().into()),
            Function::Board(BoardFunction::Top) => self.top(),
            Function::Board(BoardFunction::LastMove) => {
                let last = self.view.history.last().ok_or(RunError::NoLastMove)?;
                listing::of_move(&self.view.board.written(*last), self.budget)
            }
            Function::Balls(function) => self.balls(function),
            Function::Blocks(BlockFunction::Size) => self.size(),
            Function::Blocks(BlockFunction::Position) => self.position(),
            _ => self.listing(function)?.whole(self.budget),
        }
    }

    /// In a puzzle's code, the top of an empty stack refuses the move.
    #[inline]
    pub fn refusal(&self, function: Function) -> Fallible<Option<Refusal>> {
        if function == Function::Board(BoardFunction::Top) && self.row()?.is_empty() {
            return Ok(Some(Refusal::TooFew { stack: self.row_index()?, wanted: 1, held: 0 }));
        }
        Ok(None)
    }

    /// What a function with a [listing depth](Function::listing_depth) lists.
    pub fn listing(&mut self, function: Function) -> Fallible<Listing<'a>> {
        Ok(match function {
            Function::Board(BoardFunction::History) => Listing::History(self.view),
            Function::Board(BoardFunction::Rows) => Listing::Rows(self.view),
            Function::Board(BoardFunction::Row) => Listing::Pieces(self.view, self.row()?),
            Function::Blocks(side @ (BlockFunction::Above | BlockFunction::Below)) => {
                let (blocks, block) = self.block()?;
                let (below, above) = blocks.neighbours(block);
                self.budget.spend(above.len())?;
                Listing::Pieces(self.view, if side == BlockFunction::Above { above } else { below })
            }
            _ => unreachable!("{function:?} lists nothing of a board"),
        })
    }

    fn balls(mut self, function: BallFunction) -> Fallible<Value> {
        let board = self.view.board;
        let are_stacks = board.puzzle() == Puzzle::Stacks;
        let no_limit = || RunError::NoLimit { function: Function::Balls(function).name() };
        match function {
            BallFunction::Pegs if board.puzzle().has_pegs() => Ok(board.rows().len().into()),
            _ if !are_stacks && !board.puzzle().counts_as(Puzzle::Balls) => {
                Err(self.lacks(Puzzle::Balls))
            }
            BallFunction::Capacity => Ok(board.row_height().ok_or_else(no_limit)?.into()),
            BallFunction::Room => {
                let index = self.row_index()?;
                Ok((board.row_limit(index).ok_or_else(no_limit)? - board.rows()[index].len())
                    .into())
            }
            BallFunction::Count => self.count(),
            _ if are_stacks => self.pieces_in_order(),
            _ => self.view.list(&Vec::from_iter(0..board.kinds() as Piece), self.budget),
        }
    }

    /// Each kind of piece that is on the stacks now.
    fn pieces_in_order(&mut self) -> Fallible<Value> {
        let board = self.view.board;
        self.budget.spend(board.pieces() + board.rows().len())?;
        let kinds: BTreeSet<Piece> = board.rows().iter().flatten().copied().collect();
        let mut kinds = Vec::from_iter(kinds);
        kinds.sort_by_cached_key(|&piece| board.label(piece));
        self.view.list(&kinds, self.budget)
    }

    fn size(&self) -> Fallible<Value> {
        let board = self.view.board;
        if board.puzzle().counts_as(Puzzle::Balls) {
            return Err(self.lacks(Puzzle::Blocks));
        }
        Ok(board.pieces().into())
    }

    fn position(&self) -> Fallible<Value> {
        let board = self.view.board;
        if board.as_block_world().is_some() && !board.puzzle().numbers_rows() {
            return Err(LiftError::NoPositions.into());
        }
        self.block().map(|(blocks, block)| blocks.row_of(block).into())
    }

    /// The block that the argument names, and its board.
    fn block(&self) -> Fallible<(&'a dyn BlockWorld, Piece)> {
        let board = self.view.board;
        let blocks = board.as_block_world().ok_or_else(|| self.lacks(Puzzle::Blocks))?;
        let label = if board.puzzle().numbers_rows() {
            Label::Number(self.number()?)
        } else {
            self.arguments[0].label().in_operand(0)?
        };
        Ok((blocks, blocks.block_called(&label).in_operand(0)?))
    }

    fn lacks(&self, wanted: Puzzle) -> Fault {
        RunError::WrongPuzzle { wanted, held: self.view.board.puzzle() }.into()
    }

    fn number(&self) -> Fallible<i64> {
        self.arguments[0].integer().in_operand(0)
    }

    #[inline]
    fn row_index(&self) -> Fallible<usize> {
        let board = self.view.board;
        if !board.puzzle().numbers_rows() {
            return Err(LiftError::NoPositions.into());
        }
        board.row_index(self.number()?).in_operand(0)
    }

    #[inline]
    fn row(&self) -> Fallible<&'a [Piece]> {
        Ok(&self.view.board.rows()[self.row_index()?])
    }

    fn top(&mut self) -> Fallible<Value> {
        if let Some(&piece) = self.row()?.last() {
            return self.view.value(piece, self.budget);
        }
        let number = self.number()?;
        Err(RunError::NoTop { row: self.view.board.puzzle().row_name(number), number })
            .in_operand(0)
    }

    fn count(&mut self) -> Fallible<Value> {
        let row = self.row()?;
        let wanted = &self.arguments[1];
        self.budget.spend(row.len() + wanted.text().map_or(0, str::len))?;
        let colour = match self.view.board.piece(&wanted.label().in_operand(1)?) {
            // Pieces of stacks come and go, so it is no slip to ask for one that is not there.
            Err(_) if self.view.board.puzzle() == Puzzle::Stacks => return Ok(Value::Integer(0)),
            colour => colour.in_operand(1)?,
        };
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

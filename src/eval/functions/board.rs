//! The functions that look at the board.

use crate::engine::{Form, Game, Label, LiftError, Piece, Puzzle};
use crate::eval::budget::Budget;
use crate::eval::fault::{Fallible, Fault, InOperand};
use crate::eval::memory::OVERHEAD;
use crate::eval::{RunError, Value};
use crate::vocabulary::{BallFunction, BlockFunction, BoardFunction};

/// One call's look at a game.
pub struct Query<'a> {
    pub game: &'a Game,
    pub arguments: &'a [Value],
    pub budget: &'a mut Budget,
}

impl<'a> Query<'a> {
    /// Pays the step that any function's call costs.
    pub fn paid(self) -> Fallible<Self> {
        self.budget.spend(1)?;
        Ok(self)
    }

    pub fn board(mut self, function: BoardFunction) -> Fallible<Value> {
        match function {
            BoardFunction::Moves => Ok(self.game.history().len().into()),
            BoardFunction::History => self.history(),
            BoardFunction::Rows => {
                let rows = self.game.board().shown_rows().map(|(_, row)| self.list(row));
                Value::list(rows.collect::<Fallible<_>>()?)
            }
            BoardFunction::Row => self.list(self.row()?),
            BoardFunction::Height => Ok(self.row()?.len().into()),
            BoardFunction::Top => self.top(),
        }
    }

    pub fn balls(mut self, function: BallFunction) -> Fallible<Value> {
        let board = self.game.board();
        let capacity = board.row_height().filter(|_| board.puzzle().counts_as(Puzzle::Balls));
        match (function, capacity) {
            (BallFunction::Pegs, _) if board.puzzle().has_pegs() => Ok(board.rows().len().into()),
            (BallFunction::Pegs, _) | (_, None) => Err(self.lacks(Puzzle::Balls)),
            (BallFunction::Capacity, Some(capacity)) => Ok(capacity.into()),
            (BallFunction::Room, Some(capacity)) => Ok((capacity - self.row()?.len()).into()),
            (BallFunction::Colors | BallFunction::Colours, _) => {
                self.list(&Vec::from_iter(0..board.kinds() as Piece))
            }
            (BallFunction::Count, _) => self.count(),
        }
    }

    pub fn blocks(mut self, function: BlockFunction) -> Fallible<Value> {
        let board = self.game.board();
        if function == BlockFunction::Size && !board.puzzle().counts_as(Puzzle::Balls) {
            return Ok(board.pieces().into());
        }
        let blocks = board.as_block_world().ok_or_else(|| self.lacks(Puzzle::Blocks))?;
        let label = match function {
            _ if board.puzzle().numbers_rows() => Label::Number(self.number()?),
            BlockFunction::Position => return Err(LiftError::NoPositions.into()),
            _ => self.arguments[0].label().in_operand(0)?,
        };
        let block = blocks.block_called(&label).in_operand(0)?;
        if function == BlockFunction::Position {
            return Ok(blocks.row_of(block).into());
        }
        let (below, above) = blocks.neighbours(block);
        self.budget.spend(above.len())?;
        self.list(if function == BlockFunction::Above { above } else { below })
    }

    fn lacks(&self, wanted: Puzzle) -> Fault {
        RunError::WrongPuzzle { wanted, held: self.game.board().puzzle() }.into()
    }

    fn history(&mut self) -> Fallible<Value> {
        // Each move is a list of two at least, so what cannot fit is refused before any is made.
        self.budget.reserve(self.game.history().len() * (OVERHEAD + 3 * size_of::<Value>()))?;
        let moves = self.game.written().map(|played| {
            let [source, target] = &played.operands;
            let source = Value::of_label(source, self.budget)?;
            let target = Value::of_label(target, self.budget)?;
            let (verb, place) = played.form.words();
            let parts = match played.form {
                Form::Peg => vec![source, target],
                Form::Block(..) => {
                    vec![verb.to_owned().into(), source, place.to_owned().into(), target]
                }
            };
            self.budget.copy::<Value>(parts.len() + 1)?;
            Value::list(parts)
        });
        Value::list(moves.collect::<Fallible<_>>()?)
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

    fn list(&mut self, pieces: &[Piece]) -> Fallible<Value> {
        self.budget.copy::<Value>(pieces.len() + 1)?;
        let labels = pieces.iter().map(|&piece| self.label(piece));
        Value::list(labels.collect::<Fallible<_>>()?)
    }

    fn label(&mut self, piece: Piece) -> Fallible<Value> {
        Value::of_label(&self.game.board().label(piece), self.budget)
    }

    fn top(&mut self) -> Fallible<Value> {
        if let Some(&piece) = self.row()?.last() {
            return self.label(piece);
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

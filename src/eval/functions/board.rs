//! The functions that look at the board.

use crate::engine::{Board, Form, Game, LiftError, Piece, Puzzle};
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
    /// The same, once the step of any function's call is paid.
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
        let Board::Balls(balls) = self.game.board() else {
            return match (function, self.game.board()) {
                (BallFunction::Pegs, Board::Discs(discs)) => Ok(discs.pegs().into()),
                _ => Err(self.lacks(Puzzle::Balls)),
            };
        };
        match function {
            BallFunction::Pegs => Ok(balls.rows().len().into()),
            BallFunction::Capacity => Ok(balls.capacity().into()),
            BallFunction::Room => Ok((balls.capacity() - self.row()?.len()).into()),
            BallFunction::Colours => self.list(&Vec::from_iter(0..balls.colours().len() as Piece)),
            BallFunction::Count => self.count(),
        }
    }

    pub fn blocks(mut self, function: BlockFunction) -> Fallible<Value> {
        let (below, above) = match (function, self.game.board()) {
            (_, Board::Balls(_)) => return Err(self.lacks(Puzzle::Blocks)),
            (BlockFunction::Size, board) => return Ok(board.pieces().into()),
            (_, Board::Discs(_)) => return Err(self.lacks(Puzzle::Blocks)),
            (BlockFunction::Position, Board::Blocks(blocks)) => {
                return Ok(blocks.position(blocks.block(self.number()?).in_operand(0)?).into());
            }
            (BlockFunction::Position, Board::Classic(_)) => {
                return Err(LiftError::NoPositions.into());
            }
            (_, Board::Blocks(blocks)) => {
                blocks.around(blocks.block(self.number()?).in_operand(0)?)
            }
            (_, Board::Classic(blocks)) => {
                let name = self.arguments[0].label().in_operand(0)?;
                blocks.around(blocks.block(&name).in_operand(0)?)
            }
        };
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

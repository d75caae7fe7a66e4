//! The functions that look at the board.

use crate::engine::{Board, Game, Piece};
use crate::eval::budget::Budget;
use crate::eval::fault::{Fallible, InOperand};
use crate::eval::{RunError, Value};
use crate::vocabulary::Function;

pub fn evaluate(
    function: Function,
    arguments: &[Value],
    game: &Game,
    budget: &mut Budget,
) -> Fallible<Value> {
    let board = game.board();
    let number = || arguments[0].integer().in_operand(0);
    let index = || board.row_index(number()?).in_operand(0);
    let row = || index().map(|index| &board.rows()[index]);
    Ok(match (function, board) {
        (Function::Moves, _) => game.history().len().into(),
        (Function::Rows, _) => Value::list(
            board.rows().iter().map(|row| list(row, board, budget)).collect::<Fallible<_>>()?,
        )?,
        (Function::Row, _) => list(row()?, board, budget)?,
        (Function::Height, _) => row()?.len().into(),
        (Function::Top, _) => top(board, index()?, budget)?,
        (Function::Pegs | Function::Size, _) => board.rows().len().into(),
        (Function::Capacity, Board::Balls(balls)) => balls.capacity().into(),
        (Function::Room, Board::Balls(balls)) => (balls.capacity() - row()?.len()).into(),
        (Function::Colors | Function::Colours, Board::Balls(balls)) => {
            list(&(0..balls.colours().len() as Piece).collect::<Vec<_>>(), board, budget)?
        }
        (Function::Count, _) => {
            let (row, colour) =
                (row()?, board.piece(&arguments[1].label().in_operand(1)?).in_operand(1)?);
            budget.spend(row.len() + arguments[1].text().map_or(0, str::len))?;
            row.iter().filter(|&&ball| ball == colour).count().into()
        }
        (Function::Position, Board::Blocks(blocks)) => {
            blocks.position(blocks.block(number()?).in_operand(0)?).into()
        }
        (Function::Above | Function::Below, Board::Blocks(blocks)) => {
            let (below, above) = blocks.around(blocks.block(number()?).in_operand(0)?);
            budget.spend(above.len())?;
            list(if function == Function::Above { above } else { below }, board, budget)?
        }
        _ => return Err(RunError::WrongPuzzle { board: board.puzzle() }.into()),
    })
}

fn list(pieces: &[Piece], board: &Board, budget: &mut Budget) -> Fallible<Value> {
    budget.copy::<Value>(pieces.len() + 1)?;
    Value::list(
        pieces
            .iter()
            .map(|&piece| Value::of_label(&board.label(piece), budget))
            .collect::<Fallible<_>>()?,
    )
}

fn top(board: &Board, index: usize, budget: &mut Budget) -> Fallible<Value> {
    let Some(&piece) = board.rows()[index].last() else {
        let (noun, number) = (board.puzzle().row_noun(), board.row_number(index));
        let error = RunError::Empty {
            what: format!("{noun} {number}"),
            wanted: "top",
            check: format!("height({number})"),
        };
        return Err(error).in_operand(0);
    };
    Value::of_label(&board.label(piece), budget)
}

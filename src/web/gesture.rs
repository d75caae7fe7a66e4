//! Two clicks on a board, and the move that they stand for.

use serde::{Deserialize, Serialize};

use crate::engine::{Board, Form, Game, Move, Piece, WrittenMove};

/// What can be clicked.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Grip {
    /// Whole pegs.
    Rows,
    /// Single blocks.
    Pieces,
    /// The same, and then an empty place too.
    PiecesOrTable,
}

impl Grip {
    pub fn of(board: &Board) -> Self {
        match board {
            Board::Balls(_) | Board::Discs(_) => Self::Rows,
            Board::Blocks(_) => Self::Pieces,
            Board::Classic(_) => Self::PiecesOrTable,
        }
    }
}

/// The indices of two rows or two pieces, as the grip has it. No target is the table.
#[derive(Deserialize)]
pub struct Gesture {
    source: u32,
    target: Option<u32>,
    /// The place of a block command among all four.
    form: usize,
}

impl Gesture {
    /// The move, legal or not, unless the board has no such parts.
    pub fn on(self, board: &Board) -> Option<WrittenMove> {
        let Self { source, target, form } = self;
        let is_piece = |piece: Piece| (piece as usize) < board.pieces();
        let next = match Grip::of(board) {
            Grip::Rows => Move { form: Form::Peg, source, target: target? },
            Grip::Pieces => Move { form: *Form::BLOCKS.get(form)?, source, target: target? },
            Grip::PiecesOrTable if is_piece(source) && target.is_none_or(is_piece) => {
                Move::lift(source, target)
            }
            Grip::PiecesOrTable => return None,
        };
        Some(board.written(next))
    }
}

/// A game's moves, a line each.
pub fn statements(game: &Game) -> String {
    game.written().map(|played| format!("{played}\n")).collect()
}

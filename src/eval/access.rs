//! What running code can see of a board, and change.

use super::budget::Budget;
use super::fault::Fallible;
use super::value::Value;
use crate::engine::{Board, Draft, Game, Move, Piece, Refusal};

/// The board that a machine's instructions work on.
pub struct Access<'a> {
    pub target: Target<'a>,
    /// The values of the board's first pieces, which saves making them at each look.
    pub values: &'a [Value],
    /// Why a puzzle's `take`, `put` or `top` has paused the machine. Noting that builds no error.
    pub refusal: Option<Refusal>,
}

pub enum Target<'a> {
    /// A script's game, once it has one.
    Game(Option<&'a Game>),
    /// What a puzzle's range, goal or bound looks at.
    Position(&'a Board),
    /// What an action changes.
    Draft(Draft<'a>),
}

/// A board, to read.
#[derive(Clone, Copy)]
pub struct BoardView<'a> {
    pub board: &'a Board,
    pub history: &'a [Move],
    pub values: &'a [Value],
}

impl<'a> Access<'a> {
    pub fn new(target: Target<'a>, values: &'a [Value]) -> Self {
        Self { target, values, refusal: None }
    }

    /// The board, unless there is none yet.
    #[inline]
    pub fn view(&self) -> Option<BoardView<'_>> {
        let (board, history) = match &self.target {
            Target::Game(game) => game.map(|game| (game.board(), game.history()))?,
            Target::Position(board) => (*board, &[][..]),
            Target::Draft(draft) => (draft.board(), &[][..]),
        };
        Some(BoardView { board, history, values: self.values })
    }

    /// Whether it is a puzzle's code that runs.
    #[inline]
    pub fn is_puzzles(&self) -> bool {
        !matches!(self.target, Target::Game(_))
    }
}

impl BoardView<'_> {
    /// What a script sees a piece as.
    #[inline(always)]
    pub fn value(self, piece: Piece, budget: &mut Budget) -> Fallible<Value> {
        match self.values.get(piece as usize) {
            Some(&Value::Integer(number)) => Ok(Value::Integer(number)),
            Some(name @ Value::Text(text)) => {
                budget.spend(text.as_str().len()).map(|()| name.clone())
            }
            _ => Value::of_label(&self.board.label(piece), budget),
        }
    }
}

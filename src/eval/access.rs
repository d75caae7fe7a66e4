//! What running code can see of a board, and change.

use super::budget::Budget;
use super::fault::Fallible;
use super::list::List;
use super::value::Value;
use crate::engine::{Board, Draft, Game, Label, Move, Piece, Refusal};
use crate::vocabulary::BoardFunction;

/// The board that a machine's instructions work on.
pub struct Access<'a> {
    pub target: Target<'a>,
    pub values: &'a PieceValues,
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
    pub values: &'a PieceValues,
}

impl<'a> Access<'a> {
    pub fn new(target: Target<'a>, values: &'a PieceValues) -> Self {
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

    /// The `height` or the `top` of a stack, if that is a number at hand. Actions ask little else.
    #[inline(always)]
    pub fn number_of_stack(&self, function: BoardFunction, stack: i64) -> Option<i64> {
        let board @ Board::Stacks(_) = self.view()?.board else { return None };
        let row = board.rows().get(usize::try_from(stack).ok()?.checked_sub(1)?)?;
        match function {
            BoardFunction::Height => Some(row.len() as i64),
            BoardFunction::Top => self.values.numbers.get(*row.last()? as usize).copied(),
            _ => None,
        }
    }

    /// Whether it is a puzzle's code that runs.
    #[inline]
    pub fn is_puzzles(&self) -> bool {
        !matches!(self.target, Target::Game(_))
    }
}

/// What a script sees a board's first pieces as, which saves making that at each look.
#[derive(Default)]
pub struct PieceValues {
    /// Those that are numbers come first.
    pub numbers: Vec<i64>,
    names: Vec<Value>,
}

impl PieceValues {
    pub fn of(board: &Board) -> Self {
        let number = |label| if let Label::Number(number) = label { Some(number) } else { None };
        let numbers: Vec<i64> = board.labels().map_while(number).collect();
        let name = |label| {
            if let Label::Name(name) = label { Some(name.to_string().into()) } else { None }
        };
        Self { names: board.labels().skip(numbers.len()).map_while(name).collect(), numbers }
    }
}

impl BoardView<'_> {
    /// What a script sees some pieces as.
    pub fn list(self, pieces: &[Piece], budget: &mut Budget) -> Fallible<Value> {
        budget.copy::<Value>(pieces.len())?;
        budget.spend(1)?;
        let numbers = self.values.numbers.as_slice();
        if numbers.len() == self.board.kinds() {
            return Ok(List::of_numbers(pieces.iter().map(|&piece| numbers[piece as usize])).into());
        }
        let mut items = Vec::with_capacity(pieces.len());
        for &piece in pieces {
            items.push(self.value(piece, budget)?);
        }
        Value::list(items)
    }

    /// What a script sees a piece as.
    #[inline(always)]
    pub fn value(self, piece: Piece, budget: &mut Budget) -> Fallible<Value> {
        let PieceValues { numbers, names } = self.values;
        if let Some(&number) = numbers.get(piece as usize) {
            return Ok(Value::Integer(number));
        }
        match names.get(piece as usize - numbers.len()) {
            Some(name @ Value::Text(text)) => {
                budget.spend(text.as_str().len()).map(|()| name.clone())
            }
            _ => Value::of_label(&self.board.label(piece), budget),
        }
    }
}

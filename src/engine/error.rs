//! What the rules forbid.

use miette::Diagnostic;
use thiserror::Error;

use super::Puzzle;
use crate::limits;
use crate::wording::{count, number};

/// A move that cannot be played. Pegs are numbered as users number them.
#[derive(Clone, Debug, PartialEq, Eq, Error, Diagnostic)]
pub enum MoveError {
    #[error("there is no block {block}")]
    #[diagnostic(code(piles::board::no_such_block), help("the blocks are numbered 0 to {}", size - 1))]
    NoSuchBlock { block: i64, size: usize },

    #[error("there is no {} {row}", puzzle.row_noun())]
    #[diagnostic(
        code(piles::board::no_such_row),
        help("the {}s are numbered {} to {last}", puzzle.row_noun(), puzzle.first_row())
    )]
    NoSuchRow { puzzle: Puzzle, row: i64, last: usize },

    #[error("peg {peg} is empty, so it has no ball to move")]
    #[diagnostic(
        code(piles::board::empty_peg),
        help(
            "`move A to B` takes the top ball of peg A; `height({peg}) > 0` tells whether there is one"
        )
    )]
    EmptyPeg { peg: usize },

    #[error("peg {peg} is full: it holds {}", count(capacity, "ball"))]
    #[diagnostic(
        code(piles::board::full_peg),
        help(
            "move a ball off peg {peg} first, or choose a peg with room; `room({peg})` counts its free places"
        )
    )]
    FullPeg { peg: usize, capacity: usize },

    #[error("a ball cannot move from peg {peg} to the same peg")]
    #[diagnostic(code(piles::board::same_peg), help("name two different pegs"))]
    SamePeg { peg: usize },

    #[error("a `{ball}` ball cannot land on the `{top}` ball of peg {peg}")]
    #[diagnostic(
        code(piles::board::colours_differ),
        help("under `matching`, a ball lands only on its own colour or on an empty peg")
    )]
    ColoursDiffer { peg: usize, ball: String, top: String },

    #[error("this is a move for {}, but the board holds {board}", board.other())]
    #[diagnostic(code(piles::board::wrong_move), help("{}", board.how_to_move()))]
    WrongPuzzle { board: Puzzle },

    #[error("cannot undo {}: the history holds {}", count(wanted, "move"), number(held))]
    #[diagnostic(
        code(piles::board::nothing_to_undo),
        help("`reset` takes back all the moves there are")
    )]
    NothingToUndo { wanted: usize, held: usize },

    #[error("cannot play {}: the queue holds {}", count(wanted, "move"), number(held))]
    #[diagnostic(
        code(piles::board::nothing_queued),
        help("`plan` and `undo` fill the queue; a new move, goal or board empties it")
    )]
    NothingQueued { wanted: usize, held: usize },

    #[error("the history is at its limit of {} moves", number(limits::HISTORY))]
    #[diagnostic(code(piles::limit::history), help("look for a loop that never ends"))]
    HistoryFull,
}

impl MoveError {
    /// The number in the move that is at fault, as the user wrote it.
    pub fn culprit(&self) -> Option<i64> {
        match *self {
            Self::NoSuchBlock { block: number, .. } | Self::NoSuchRow { row: number, .. } => {
                Some(number)
            }
            Self::EmptyPeg { peg }
            | Self::FullPeg { peg, .. }
            | Self::ColoursDiffer { peg, .. } => Some(peg as i64),
            _ => None,
        }
    }
}

/// A board or a goal that cannot be set up.
#[derive(Clone, Debug, PartialEq, Eq, Error, Diagnostic)]
pub enum BoardError {
    #[error("the number of {what} must be at least {least}, but it is {found}")]
    #[diagnostic(code(piles::board::too_few))]
    TooFew { what: &'static str, least: usize, found: i64 },

    #[error("{} {what} is over the limit of {}", number(found), number(most))]
    #[diagnostic(code(piles::limit::board))]
    TooMany { what: &'static str, most: usize, found: i128 },

    #[error("{} {row} is described twice", puzzle.row_noun())]
    #[diagnostic(
        code(piles::board::repeated_row),
        help("write all of it in one row, bottom to top")
    )]
    RepeatedRow { puzzle: Puzzle, row: i64 },

    #[error("block {block} is in two places")]
    #[diagnostic(code(piles::board::repeated_block), help("there is one block of each number"))]
    RepeatedBlock { block: u32 },

    #[error("position {position} has block {bottom} at the bottom")]
    #[diagnostic(
        code(piles::board::foreign_bottom),
        help(
            "a position is empty or starts with its own block, so write this pile as `{bottom}: {bottom} …`"
        )
    )]
    ForeignBottom { position: usize, bottom: u32 },

    #[error("position {block} is empty, but block {block} is in no pile")]
    #[diagnostic(
        code(piles::board::missing_block),
        help("put block {block} in a pile, or leave this row out to keep it at home")
    )]
    MissingBlock { block: usize },

    #[error("a block is a number, but this is `{label}`")]
    #[diagnostic(
        code(piles::board::named_block),
        help("colours belong to `balls`; for a computed layout, write `from` and a list of rows")
    )]
    NamedBlock { label: String },

    #[error("the board has no colour `{label}`")]
    #[diagnostic(code(piles::board::no_such_colour), help("its colours are {known}"))]
    NoSuchColour { label: String, known: String },

    #[error("there {} of `{odd}` but {} of `{usual}`", balls_there_are(*odd_count), number(usual_count))]
    #[diagnostic(
        code(piles::board::uneven_colours),
        help("every colour needs the same number of balls, enough to fill one peg")
    )]
    UnevenColours { odd: String, odd_count: usize, usual: String, usual_count: usize },

    #[error("peg {peg} has {} but holds only {}", count(height, "ball"), number(capacity))]
    #[diagnostic(
        code(piles::board::overfull_peg),
        help("a peg holds as many balls as there are of each colour")
    )]
    OverfullPeg { peg: usize, height: usize, capacity: usize },

    #[error(transparent)]
    #[diagnostic(transparent)]
    OutOfRange(#[from] MoveError),
}

fn balls_there_are(balls: usize) -> String {
    format!("{} {}", if balls == 1 { "is" } else { "are" }, count(balls, "ball"))
}

/// `found` as a size, if it lies in `range`.
pub(super) fn sized(
    what: &'static str,
    found: impl Into<i128>,
    range: std::ops::RangeInclusive<usize>,
) -> Result<usize, BoardError> {
    let (found, (least, most)) = (found.into(), range.into_inner());
    if found < least as i128 {
        Err(BoardError::TooFew { what, least, found: found as i64 })
    } else if found > most as i128 {
        Err(BoardError::TooMany { what, most, found })
    } else {
        Ok(found as usize)
    }
}

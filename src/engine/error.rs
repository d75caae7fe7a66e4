//! What the rules forbid.

use std::ops::RangeInclusive;

use super::Puzzle;
use crate::cause::errors;
use crate::limits;
use crate::text::{Excerpt, Sign, count, messages, number};

errors! {
    /// A move that cannot be played. Pegs are numbered as users number them.
    pub enum MoveError {
        NoSuchBlock { block: i64, size: usize } => Error(Board::no_such_block),
            en("there is no block {block}")
            help("the blocks are numbered 0 to {}", *size - 1);
        NoSuchPosition { position: i64, size: usize } => Error(Board::no_such_row),
            en("there is no position {position}")
            help("the positions are numbered 0 to {}", *size - 1);
        NoSuchPeg { peg: i64, pegs: usize } => Error(Board::no_such_row),
            en("there is no peg {peg}")
            help("the pegs are numbered 1 to {pegs}");
        EmptyPeg { peg: usize } => Error(Board::empty_peg),
            en("peg {peg} is empty, so it has no ball to move")
            help("`move A to B` takes the top ball of peg A; `height({peg}) > 0` tells whether there is one");
        FullPeg { peg: usize, capacity: usize } => Error(Board::full_peg),
            en("peg {peg} is full: it holds {}", count(capacity, "ball"))
            help("move a ball off peg {peg} first, or choose a peg with room; `room({peg})` counts its free places");
        SamePeg { peg: usize } => Error(Board::same_peg),
            en("a ball cannot move from peg {peg} to the same peg")
            help("name two different pegs");
        ColoursDiffer { peg: usize, ball: Excerpt, top: Excerpt } => Error(Board::colours_differ),
            en("a `{ball}` ball cannot land on the `{top}` ball of peg {peg}")
            help("under `matching`, a ball lands only on its own colour or on an empty peg");
        BallMoveOnBlocks => Error(Board::wrong_move),
            en("this is a move for balls, but the board holds blocks")
            help("write `onto` or `over`, as in `move 3 onto 4`; or set up balls with `balls 4 by 4`");
        BlockMoveOnBalls => Error(Board::wrong_move),
            en("this is a move for blocks, but the board holds balls")
            help("balls move from peg to peg, as in `move 1 to 3`; for blocks, set up a board with `blocks 10`");
        NothingToUndo { wanted: usize, held: usize } => Error(Board::nothing_to_undo),
            en("cannot undo {}: the history holds {}", count(wanted, "move"), number(held))
            help("`reset` takes back all the moves there are");
        NothingQueued { wanted: usize, held: usize } => Error(Board::nothing_queued),
            en("cannot play {}: the queue holds {}", count(wanted, "move"), number(held))
            help("`plan` and `undo` fill the queue; a new move, goal or board empties it");
        HistoryFull => Error(Limit::history),
            en("the history is at its limit of {} moves", number(limits::HISTORY))
            help("look for a loop that never ends");
    }
}

impl MoveError {
    /// The other puzzle's move, on a board of this one.
    pub(super) fn foreign_to(board: Puzzle) -> Self {
        board.pick(Self::BallMoveOnBlocks, Self::BlockMoveOnBalls)
    }

    /// The number in the move that is at fault, as the user wrote it.
    pub fn culprit(&self) -> Option<i64> {
        match *self {
            Self::NoSuchBlock { block: number, .. }
            | Self::NoSuchPosition { position: number, .. }
            | Self::NoSuchPeg { peg: number, .. } => Some(number),
            Self::EmptyPeg { peg }
            | Self::FullPeg { peg, .. }
            | Self::ColoursDiffer { peg, .. } => Some(peg as i64),
            _ => None,
        }
    }

    /// Whether a look at the move's pegs shows why it is forbidden.
    pub fn shows_on_pegs(&self) -> bool {
        use MoveError::*;
        matches!(self, EmptyPeg { .. } | FullPeg { .. } | SamePeg { .. } | ColoursDiffer { .. })
    }
}

errors! {
    /// A board or a goal that cannot be set up.
    pub enum BoardError {
        TooFew { what: Quantity, least: usize, found: i64 } => Error(Board::too_few),
            en("the number of {what} must be at least {least}, but it is {found}");
        TooMany { what: Quantity, most: usize, found: i128 } => Error(Limit::board),
            en("{} {what} is over the limit of {}", number(found), number(most));
        RepeatedRow { row: RowName } => Error(Board::repeated_row),
            en("{row} is described twice")
            help("write all of it in one row, bottom to top");
        RepeatedBlock { block: u32 } => Error(Board::repeated_block),
            en("block {block} is in two places")
            help("there is one block of each number");
        ForeignBottom { position: usize, bottom: u32 } => Error(Board::foreign_bottom),
            en("position {position} has block {bottom} at the bottom")
            help("a position is empty or starts with its own block, so write this pile as `{bottom}: {bottom} {}`",
                Sign::Ellipsis);
        MissingBlock { block: usize } => Error(Board::missing_block),
            en("position {block} is empty, but block {block} is in no pile")
            help("put block {block} in a pile, or leave this row out to keep it at home");
        NamedBlock { label: Excerpt } => Error(Board::named_block),
            en("a block is a number, but this is `{label}`")
            help("colours belong to `balls`; for a computed layout, write `from` and a list of rows");
        NoSuchColour { label: Excerpt, known: Excerpt } => Error(Board::no_such_colour),
            en("the board has no colour `{label}`")
            help("its colours are {known}");
        UnevenColours { odd: Excerpt, odd_count: usize, usual: Excerpt, usual_count: usize }
            => Error(Board::uneven_colours),
            en("there {} {} of `{odd}` but {} of `{usual}`",
                if *odd_count == 1 { "is" } else { "are" }, count(odd_count, "ball"), number(usual_count))
            help("every colour needs the same number of balls, enough to fill one peg");
        SwappedColour { many: Excerpt, many_count: usize, few: Excerpt, few_count: usize, usual: usize }
            => Error(Board::uneven_colours),
            en("there are {} of `{many}` but {} of `{few}`, where every colour needs {}",
                count(many_count, "ball"), number(few_count), number(usual))
            help("look among the `{many}` balls for one that should be `{few}`");
        SplitColour { few: Excerpt, few_count: usize, short: Excerpt, short_count: usize, usual: usize }
            => Error(Board::uneven_colours),
            en("`{few}` has {} and `{short}` has {}, where every colour needs {}",
                count(few_count, "ball"), number(short_count), number(usual))
            help("`{few}` and `{short}` may be one colour, typed in two ways");
        Padding { padding: Excerpt } => Error(Board::uneven_colours),
            en("`{padding}` is taken for a colour")
            help("a free place is simply left out, so that an empty peg is `3:` or `[]`");
        OverfullPeg { peg: usize, height: usize, capacity: usize } => Error(Board::overfull_peg),
            en("peg {peg} has {} but holds only {}", count(height, "ball"), number(capacity))
            help("a peg holds as many balls as there are of each colour");
    }
    also OutOfRange(MoveError)
}

messages! {
    /// What a size counts.
    pub enum Quantity {
        Blocks => en("blocks");
        ShuffledBlocks => en("blocks to shuffle");
        Balls => en("balls");
        BallsOnPeg => en("balls on a peg");
        Colours => en("colours");
        Pegs => en("pegs");
        SparePegs => en("spare pegs");
        GoalItems => en("items in a goal");
    }
}

messages! {
    /// A row, as users call it.
    pub enum RowName {
        Position { number: i64 } => en("position {number}");
        Peg { number: i64 } => en("peg {number}");
    }
}

/// `found` as a size, if it lies in `range`.
pub(super) fn sized(
    what: Quantity,
    found: impl Into<i128>,
    range: RangeInclusive<usize>,
) -> Result<usize, BoardError> {
    let found = found.into();
    let (least, most) = range.into_inner();
    if found < least as i128 {
        Err(BoardError::TooFew { what, least, found: found as i64 })
    } else if found > most as i128 {
        Err(BoardError::TooMany { what, most, found })
    } else {
        Ok(found as usize)
    }
}

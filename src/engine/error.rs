//! What the rules forbid.

use std::ops::RangeInclusive;

use super::discs::{DiscLayoutError, DiscMoveError};
use super::stacks::{StackLayoutError, StackMoveError};
use super::water::PourError;
use super::{Label, LiftError, Puzzle, TowerError};
use crate::cause::errors;
use crate::limits;
use crate::text::{Excerpt, Message, Sign, count, messages, number};

errors! {
    /// A move that cannot be played. Pegs are numbered as users number them.
    pub enum MoveError {
        NoSuchBlock { block: i64, size: usize } => Error(Board::no_such_block),
            en("there is no block {block}")
            zh("没有 {block} 号方块")
            en_help("the blocks are numbered 0 to {}", *size - 1)
            zh_help("方块的编号是 0 到 {}", *size - 1);
        NoSuchPosition { position: i64, size: usize } => Error(Board::no_such_row),
            en("there is no position {position}")
            zh("没有 {position} 号位置")
            en_help("the positions are numbered 0 to {}", *size - 1)
            zh_help("位置的编号是 0 到 {}", *size - 1);
        NoSuchPeg { peg: i64, pegs: usize } => Error(Board::no_such_row),
            en("there is no peg {peg}")
            zh("没有 {peg} 号柱子")
            en_help("the pegs are numbered 1 to {pegs}")
            zh_help("柱子的编号是 1 到 {pegs}");
        NoSuchTube { tube: i64, tubes: usize } => Error(Board::no_such_row),
            en("there is no tube {tube}")
            zh("没有 {tube} 号试管")
            en_help("the tubes are numbered 1 to {tubes}")
            zh_help("试管的编号是 1 到 {tubes}");
        EmptyPeg { peg: usize } => Error(Board::empty_peg),
            en("peg {peg} is empty, so it has no ball to move")
            zh("{peg} 号柱子是空的，没有球可以移")
            en_help("`move A to B` takes the top ball of peg A; `height({peg}) > 0` tells whether there is one")
            zh_help("`move A to B` 拿的是 A 柱最上面的球；用 `height({peg}) > 0` 可以判断上面还有没有球");
        FullPeg { peg: usize, capacity: usize } => Error(Board::full_peg),
            en("peg {peg} is full: it holds {}", count(capacity, "ball"))
            zh("{peg} 号柱子已经满了，它最多放 {} 个球", number(capacity))
            en_help("move a ball off peg {peg} first, or choose a peg with room; `room({peg})` counts its free places")
            zh_help("先从 {peg} 号柱子移走一个球，或者换一根有空位的；`room({peg})` 是它剩下的空位数");
        SamePeg { peg: usize } => Error(Board::same_peg),
            en("a ball cannot move from peg {peg} to the same peg")
            zh("不能把 {peg} 号柱子的球移到它自己上面")
            en_help("name two different pegs")
            zh_help("两个编号要不一样");
        ColoursDiffer { peg: usize, ball: Message, top: Message } => Error(Board::colours_differ),
            en("a `{ball}` ball cannot land on the `{top}` ball of peg {peg}")
            zh("{peg} 号柱子最上面是 `{top}`，`{ball}` 不能放上去")
            en_help("under `matching`, a ball lands only on its own colour or on an empty peg")
            zh_help("按 `matching` 规则，球只能放到同色的球上，或者放到空柱子上");
        BallMoveOnBlocks => Error(Board::wrong_move),
            en("this is a move between pegs, but the board holds blocks")
            zh("这是在柱子之间移动的操作，可现在摆的是方块")
            en_help("write `onto` or `over`, as in `move 3 onto 4`; or set up balls with `balls 4 by 4`")
            zh_help("移方块要用 `onto` 或 `over`，比如 `move 3 onto 4`；想玩移球，先输入 `balls 4 by 4`");
        BlockMoveOnPegs { held: Puzzle } => Error(Board::wrong_move),
            en("this is a move for blocks, but the board holds {held}")
            zh("这是移方块的操作，可现在摆的是{held}")
            en_help("here a move names two places, as in `move 1 to 3`; for blocks, set up a board with `blocks 10`")
            zh_help("这里要写从哪儿移到哪儿，比如 `move 1 to 3`；想玩方块，先输入 `blocks 10`");
        NoMoveYet => Error(Board::nothing_to_undo),
            en("there is no move to undo: the board is as it started")
            zh("没有可以撤销的步骤：现在就是开始时的局面");
        NothingToUndo { wanted: usize, held: usize } => Error(Board::nothing_to_undo),
            en("cannot undo {}: the history holds {}", count(wanted, "move"), number(held))
            zh("撤销不了 {} 步：一共才走了 {} 步", number(wanted), number(held))
            en_help("`reset` takes back all the moves there are")
            zh_help("`reset` 可以撤销走过的每一步");
        NothingQueued { wanted: usize, held: usize } => Error(Board::nothing_queued),
            en("cannot play {}: the queue holds {}", count(wanted, "move"), number(held))
            zh("没法再走 {} 步：队列里只剩 {} 步", number(wanted), number(held))
            en_help("`plan` and `undo` fill the queue; a move other than its next, or a new goal or board, empties it")
            zh_help("`plan` 和 `undo` 会把操作放进队列；走了别的步，或者换了目标或局面，队列就会清空");
        HistoryFull => Error(Limit::history),
            en("the history is at its limit of {} moves", number(limits::HISTORY))
            zh("走过的步数已经到了上限 {} 步", number(limits::HISTORY))
            en_help("look for a loop that never ends")
            zh_help("看看是不是有死循环");
    }
    also Pour(PourError)
    also Disc(DiscMoveError)
    also Lift(LiftError)
    also Stack(StackMoveError)
}

impl MoveError {
    /// The operand that is at fault, as the user wrote it.
    pub fn culprit(&self) -> Option<Label> {
        match *self {
            Self::NoSuchBlock { block: number, .. }
            | Self::NoSuchPosition { position: number, .. }
            | Self::NoSuchPeg { peg: number, .. }
            | Self::NoSuchTube { tube: number, .. } => Some(Label::Number(number)),
            Self::EmptyPeg { peg }
            | Self::FullPeg { peg, .. }
            | Self::ColoursDiffer { peg, .. } => Some(Label::Number(peg as i64)),
            Self::Pour(ref error) => error.culprit(),
            Self::Disc(ref error) => error.culprit(),
            Self::Lift(ref error) => error.culprit(),
            Self::Stack(ref error) => error.culprit(),
            _ => None,
        }
    }

    /// Whether a look at its rows shows why a move that could be read is forbidden.
    pub fn shows_on_board(&self) -> bool {
        !matches!(self, Self::HistoryFull)
    }
}

errors! {
    /// A board or a goal that cannot be set up.
    pub enum BoardError {
        TooFew { what: Quantity, least: usize, found: i64 } => Error(Board::too_few),
            en("the number of {what} must be at least {least}, but it is {found}")
            zh("{what}至少要是 {least}，现在却是 {found}");
        TooMany { what: Quantity, most: usize, found: i128 } => Error(Limit::board),
            en("{} {what} is over the limit of {}", number(found), number(most))
            zh("{what}是 {}，超过了上限 {}", number(found), number(most));
        RepeatedRow { row: RowName } => Error(Board::repeated_row),
            en("{row} is described twice")
            zh("{row}写了两次")
            en_help("write all of it in one row, bottom to top")
            zh_help("把它上面的东西写在一起，从下往上写");
        Unnumbered { first: usize } => Error(Board::row_numbers),
            en("this row needs its number")
            zh("这一行前面要写上编号")
            en_help("start each row with its number and a colon, as in `{first}: {}`; only `blocks classic` has rows without", Sign::Ellipsis)
            zh_help("每根柱子或每个位置都以编号和冒号开头，比如 `{first}: {}`；只有 `blocks classic` 不写编号", Sign::Ellipsis);
        RepeatedBlock { block: u32 } => Error(Board::repeated_block),
            en("block {block} is in two places")
            zh("{block} 号方块出现在了两个地方")
            en_help("there is one block of each number")
            zh_help("每个编号的方块只有一个");
        ForeignBottom { position: usize, bottom: u32 } => Error(Board::foreign_bottom),
            en("position {position} has block {bottom} at the bottom")
            zh("{position} 号位置的最下面是 {bottom} 号方块")
            en_help("a position is empty or starts with its own block, so write this pile as `{bottom}: {bottom} {}`",
                Sign::Ellipsis)
            zh_help("每个位置要么空着，要么最下面是同号的方块，所以这一堆要写成 `{bottom}: {bottom} {}`", Sign::Ellipsis);
        MissingBlock { block: usize } => Error(Board::missing_block),
            en("position {block} is empty, but block {block} is in no pile")
            zh("{block} 号位置是空的，可 {block} 号方块也不在别的堆里")
            en_help("put block {block} in a pile, or leave this row out to keep it at home")
            zh_help("把 {block} 号方块放进某一堆；或者不写这个位置，让它留在原位");
        NamedBlock { label: Excerpt } => Error(Board::named_block),
            en("a block is a number, but this is `{label}`")
            zh("方块要用编号表示，这里却是 `{label}`")
            en_help("names belong to `blocks classic`, and colours to `balls`; for a computed layout, write `from` and a list of rows")
            zh_help("名字是给 `blocks classic` 用的，颜色是给 `balls` 用的；布局要是算出来的，就写 `from`，后面跟一个二维列表");
        NoSuchColour { label: Excerpt, known: Excerpt } => Error(Board::no_such_colour),
            en("the board has no colour `{label}`")
            zh("局面里没有 `{label}` 这种颜色")
            en_help("its colours are {known}")
            zh_help("现有的颜色是：{known}");
        UnevenColours { odd: Excerpt, odd_count: usize, usual: Excerpt, usual_count: usize }
            => Error(Board::uneven_colours),
            en("{} of `{odd}` but {} of `{usual}`", there_are(*odd_count), number(usual_count))
            zh("颜色 `{odd}` 有 {} 个，颜色 `{usual}` 却有 {} 个", number(odd_count), number(usual_count))
            en_help("there must be equally many of every colour: enough to fill one peg or tube")
            zh_help("每种颜色要一样多，正好放满一根柱子或试管");
        SwappedColour { many: Excerpt, many_count: usize, few: Excerpt, few_count: usize, usual: usize }
            => Error(Board::uneven_colours),
            en("{} of `{many}` but {} of `{few}`, where every colour needs {}",
                there_are(*many_count), number(few_count), number(usual))
            zh("颜色 `{many}` 有 {} 个，颜色 `{few}` 只有 {} 个，而每种颜色都应该是 {} 个",
                number(many_count), number(few_count), number(usual))
            en_help("look for a `{many}` that should be `{few}`")
            zh_help("找找看，是不是把某个 `{few}` 写成了 `{many}`");
        SplitColour { few: Excerpt, few_count: usize, short: Excerpt, short_count: usize, usual: usize }
            => Error(Board::uneven_colours),
            en("{} of `{few}` and {} of `{short}`, where every colour needs {}",
                there_are(*few_count), number(short_count), number(usual))
            zh("颜色 `{few}` 有 {} 个，颜色 `{short}` 有 {} 个，而每种颜色都应该是 {} 个",
                number(few_count), number(short_count), number(usual))
            en_help("`{few}` and `{short}` may be one colour, typed in two ways")
            zh_help("`{few}` 和 `{short}` 可能是同一种颜色的两种写法");
        Padding { padding: Excerpt } => Error(Board::uneven_colours),
            en("`{padding}` is taken for a colour")
            zh("`{padding}` 被当成了一种颜色")
            en_help("a free place is simply left out, so that an empty peg or tube is `3:` or `[]`")
            zh_help("空位不用写，所以空的柱子或试管就写成 `3:` 或 `[]`");
        Overfull { row: RowName, height: usize, capacity: usize } => Error(Board::overfull_peg),
            en("{row} is given {} but holds only {}", number(height), number(capacity))
            zh("{row}写了 {} 个，可它最多放 {} 个", number(height), number(capacity))
            en_help("it holds as many as there are of each colour")
            zh_help("每种颜色有几个，它就最多放几个");
        PastHolds { row: RowName, height: usize, limit: usize } => Error(Board::overfull_peg),
            en("{row} is given {} but holds only {}", number(height), number(limit))
            zh("{row}写了 {} 个，可它最多放 {} 个", number(height), number(limit))
            en_help("`holds` gives the limit")
            zh_help("容量是由 `holds` 规定的");
        SeveralTubes { keywords: &'static str, height: usize } => Error(Board::uneven_colours),
            en("some colours fill more tubes than others, so the size of a tube must be stated")
            zh("有的颜色占的试管比别的多，所以要写明试管的容量")
            en_help("write `{keywords} holds {height}`")
            zh_help("写成 `{keywords} holds {height}`");
        AmbiguousLevel { keywords: &'static str, height: usize, count: usize } => Error(Board::ambiguous_level),
            en("there are {} of each colour, but each peg or tube is given only {}, so its size is unclear", number(count), number(height))
            zh("每种颜色有 {} 个，可每根柱子或试管只写了 {} 个，看不出它的容量是多少", number(count), number(height))
            en_help("write `{keywords} holds {height}` if they are full, or `{keywords} holds {count}` if one takes a whole colour")
            zh_help("它们现在是满的，就写 `{keywords} holds {height}`；一根就装得下一种颜色，就写 `{keywords} holds {count}`");
    }
    also OutOfRange(MoveError)
    also Disc(DiscLayoutError)
    also Tower(TowerError)
    also Stack(StackLayoutError)
}

messages! {
    pub enum Quantity {
        Blocks => en("blocks") zh("方块的个数");
        ShuffledBlocks => en("blocks to shuffle") zh("要打乱的方块个数");
        Balls => en("balls") zh("球的总数");
        BallsOnPeg => en("balls on a peg") zh("每根柱子上的球数");
        Colours => en("colours") zh("颜色的种数");
        Discs => en("discs") zh("圆盘的个数");
        Pegs => en("pegs") zh("柱子的根数");
        SparePegs => en("spare pegs") zh("空柱子的根数");
        Stacks => en("stacks") zh("栈的个数");
        Pieces => en("pieces") zh("物品的总数");
        Places => en("places in `holds`") zh("`holds` 里的容量");
        Limits => en("limits in `holds`") zh("`holds` 列出的容量个数");
        GoalItems => en("items in a goal") zh("目标里球或方块的个数");
    }
}

messages! {
    /// A row, as users call it.
    pub enum RowName {
        Position { number: i64 } => en("position {number}") zh("{number} 号位置");
        Peg { number: i64 } => en("peg {number}") zh("{number} 号柱子");
        Tube { number: i64 } => en("tube {number}") zh("{number} 号试管");
        Stack { number: i64 } => en("stack {number}") zh("{number} 号栈");
    }
}

/// "there is 1", "there are 2".
fn there_are(amount: usize) -> String {
    let verb = if amount == 1 { "is" } else { "are" };
    format!("there {verb} {}", number(amount))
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

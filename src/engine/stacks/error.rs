//! What the rules of stacks forbid. Stacks are numbered as users number them.

use super::Refusal;
use crate::cause::errors;
use crate::engine::{Label, Puzzle};
use crate::text::{Excerpt, Series, count, number};

errors! {
    /// A move on stacks that cannot be played.
    pub enum StackMoveError {
        NoSuchStack { stack: i64, stacks: usize } => Error(Board::no_such_row),
            en("there is no stack {stack}")
            zh("没有 {stack} 号栈")
            en_help("write the number of a stack, from 1 to {stacks}, and not that of a piece; if the board is your \
                own, an empty row gives it one more stack, as in `{}:`", *stacks + 1)
            zh_help("这里要写栈的编号，也就是 1 到 {stacks}，不是物品上的数；如果局面是你自己摆的，想多要一个空栈，就在里面加上 `{}:`", *stacks + 1);
        Empty { stack: usize } => Error(Board::empty_peg),
            en("stack {stack} is empty")
            zh("{stack} 号栈是空的")
            en_help("`height({stack}) > 0` tells whether it has a piece")
            zh_help("用 `height({stack}) > 0` 可以判断里面还有没有物品");
        TooFew { stack: usize, wanted: usize, held: usize } => Error(Board::empty_peg),
            en("this move takes {} from stack {stack}, which has only {}", count(wanted, "piece"), number(held))
            zh("这一步要从 {stack} 号栈拿 {} 个物品，可它只有 {} 个", number(wanted), number(held))
            en_help("`height({stack})` counts its pieces")
            zh_help("`height({stack})` 是它现有的物品数");
        Full { stack: usize, limit: usize } => Error(Board::full_peg),
            en("stack {stack} is full: it holds {}", count(limit, "piece"))
            zh("{stack} 号栈已经满了，它最多放 {} 个物品", number(limit))
            en_help("`room({stack})` counts its free places")
            zh_help("`room({stack})` 是它剩下的空位数");
        NoRoom { stack: usize, wanted: usize, room: usize } => Error(Board::full_peg),
            en("this move puts {} on stack {stack}, which has room for only {}", count(wanted, "piece"), number(room))
            zh("这一步要往 {stack} 号栈放 {} 个物品，可它只剩 {} 个空位", number(wanted), number(room))
            en_help("`room({stack})` counts its free places")
            zh_help("`room({stack})` 是它剩下的空位数");
        Same { stack: usize } => Error(Board::same_peg),
            en("a move cannot go from stack {stack} to the same stack")
            zh("不能从 {stack} 号栈移到它自己上面")
            en_help("name two different stacks")
            zh_help("两个编号要不一样");
        NoMove { usages: Series } => Error(Board::wrong_move),
            en("this puzzle has no `move`")
            zh("这个谜题里没有 `move` 操作")
            en_help("write {usages}")
            zh_help("写成 {usages}");
        NoActions { held: Puzzle } => Error(Board::wrong_move),
            en("`do` plays an action of a puzzle, but the board holds only {held}")
            zh("`do` 是用来执行谜题里的动作的，可现在摆的只是{held}")
            en_help("write `move`, or set up a puzzle that has actions, as in `stacks pancakes`")
            zh_help("请用 `move`；或者先摆一个有动作的谜题，比如 `stacks pancakes`");
        NoSuchAction { name: Excerpt, usages: Series } => Error(Board::no_such_action),
            en("`do` knows no action `{name}` in this puzzle")
            zh("这个谜题没有能用 `do` 执行的动作 `{name}`")
            en_help("write {usages}")
            zh_help("写成 {usages}");
        Arguments { usage: Excerpt, wanted: usize, given: usize } => Error(Board::action_arguments),
            en("this action takes {}, but is given {given}", count(wanted, "argument"))
            zh("这个动作要 {wanted} 个参数，这里却给了 {given} 个")
            en_help("write `{usage}`")
            zh_help("写成 `{usage}`");
        HugeArgument { argument: i64, parameters: usize, most: i64 } => Error(Limit::argument),
            en("{} is past the limit of {} for an action with {}", number(argument), number(most), count(parameters, "parameter"))
            zh("{} 超出了范围：有 {parameters} 个参数的动作，每个参数的绝对值最大是 {}", number(argument), number(most));
        /// The evaluator runs the action again to tell why.
        Refused => Error(Board::refused),
            en("the puzzle does not allow this move")
            zh("这个谜题不允许这样走");
    }
}

impl StackMoveError {
    pub(in crate::engine) fn culprit(&self) -> Option<Label> {
        match *self {
            Self::NoSuchStack { stack, .. } => Some(Label::Number(stack)),
            Self::Empty { stack } | Self::Full { stack, .. } => Some(Label::Number(stack as i64)),
            _ => None,
        }
    }
}

impl From<Refusal> for StackMoveError {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::TooFew { stack, held: 0, .. } => Self::Empty { stack: stack + 1 },
            Refusal::TooFew { stack, wanted, held } => {
                Self::TooFew { stack: stack + 1, wanted, held }
            }
            Refusal::NoRoom { stack, room: 0, limit, .. } => Self::Full { stack: stack + 1, limit },
            Refusal::NoRoom { stack, wanted, room, .. } => {
                Self::NoRoom { stack: stack + 1, wanted, room }
            }
        }
    }
}

errors! {
    /// Stacks or a goal for them that cannot be set up.
    pub enum StackLayoutError {
        Unlike { listed: usize, captions: usize } => Error(Board::stack_count),
            en("`holds` lists {}, but the puzzle's `names` has {}", count(listed, "stack"), number(captions))
            zh("`holds` 里写了 {} 个栈，谜题的 `names` 里却有 {} 个", number(listed), number(captions))
            en_help("give one limit for each name, or one number for all")
            zh_help("每个名字对应一个容量；或者只写一个数，让所有的栈都一样");
        NoSuchPiece { label: Excerpt, known: Excerpt } => Error(Board::no_such_piece),
            en("the board has no piece `{label}`")
            zh("局面里没有 `{label}` 这个物品")
            en_help("its pieces are {known}")
            zh_help("现有的物品是：{known}");
    }
}

//! What the classic blocks world forbids.

use crate::cause::errors;
use crate::engine::{Form, Label};
use crate::text::{Excerpt, messages};

errors! {
    /// A move that a classic block may not make, or a block or row that is not there.
    pub enum LiftError {
        NoSuchName { name: Label, instead: OtherName } => Error(Board::no_such_block),
            en("there is no block `{name}`")
            zh("没有 `{name}` 这块积木")
            en_help("{instead}")
            zh_help("{instead}");
        NoPositions => Error(Run::wrong_puzzle),
            en("classic blocks have no numbered positions: the table has room for all")
            zh("经典积木世界里没有带编号的位置：桌面上想放几堆都行")
            en_help("`rows()` lists the towers, and `above(\"A\")` and `below(\"A\")` tell where a block is")
            zh_help("`rows()` 会列出每一堆；用 `above(\"A\")` 和 `below(\"A\")` 可以知道某块积木在哪儿");
        OtherForm { form: Form } => Error(Board::wrong_move),
            en("classic blocks have no `{form}`")
            zh("经典积木世界里不能用 `{form}`")
            en_help("one uncovered block moves at a time: write `move A onto B` or `move A onto table`")
            zh_help("一次只能移一块上面没有东西的积木：写成 `move A onto B` 或 `move A onto table`");
        OntoItself { block: Excerpt } => Error(Board::same_place),
            en("`{block}` cannot go onto itself")
            zh("`{block}` 不能放到它自己上面")
            en_help("name another block, or `table`")
            zh_help("换一块积木，或者写 `table`");
        AlreadyThere { block: Excerpt, place: Support } => Error(Board::same_place),
            en("`{block}` is {place} already")
            zh("`{block}` 本来就{place}");
        Covered { block: Label, cover: Excerpt } => Error(Board::covered),
            en("`{block}` cannot be lifted while `{cover}` is on it")
            zh("`{block}` 上面压着 `{cover}`，拿不起来")
            en_help("only the top block of a tower can move, so first take off those above it; the table always has room")
            zh_help("只有一堆最上面的积木才能移，所以要先把压着它的积木拿开；桌面上总有地方放");
        Occupied { block: Label, cover: Excerpt } => Error(Board::covered),
            en("nothing can go onto `{block}` while `{cover}` is on it")
            zh("`{block}` 上面已经有 `{cover}` 了，不能再放")
            en_help("a block carries only one other, so first take off those above it; the table always has room")
            zh_help("一块积木上只能直接放一块积木，所以要先把它上面的拿开；桌面上总有地方放");
    }
}

impl LiftError {
    pub(in crate::engine) fn culprit(&self) -> Option<Label> {
        match self {
            Self::NoSuchName { name: block, .. }
            | Self::Covered { block, .. }
            | Self::Occupied { block, .. } => Some(block.clone()),
            _ => None,
        }
    }
}

errors! {
    /// Towers that cannot stand so.
    pub enum TowerError {
        RepeatedName { name: Excerpt } => Error(Board::repeated_block),
            en("there are two blocks called `{name}`")
            zh("有两块积木都叫 `{name}`")
            en_help("each block needs a name of its own")
            zh_help("每块积木的名字都要不一样");
        TableAsName => Error(Board::named_block),
            en("a block cannot be called `table`")
            zh("积木不能叫 `table`")
            en_help("leave it out: the first block of each tower stands on the table")
            zh_help("桌面不用写：每一堆的第一块积木就在桌面上");
        MisplacedAnything => Error(Board::named_block),
            en("`_` stands only at the start or the end of a goal's tower")
            zh("`_` 只能写在目标里某一堆的开头或末尾")
            en_help("it means anything or nothing, so `goal {{ _ B A _ }}` just wants `A` on `B`")
            zh_help("它表示“有什么都行，没有也行”，所以 `goal {{ _ B A _ }}` 只要求 `A` 在 `B` 上");
        Numbered => Error(Board::row_numbers),
            en("classic towers have no numbers")
            zh("经典积木世界里，各堆是没有编号的")
            en_help("write each from bottom to top, with `;` between them, as in `{{ A C; B }}`")
            zh_help("每一堆从下往上写，中间用 `;` 隔开，比如 `{{ A C; B }}`");
        TwoSupports { block: Excerpt, first: Support, second: Support } => Error(Board::impossible),
            en("`{block}` cannot be both {first} and {second}")
            zh("`{block}` 不可能既{first}，又{second}")
            en_help("a block rests on one other, or on the table")
            zh_help("一块积木要么在另一块积木上，要么在桌面上");
        TwoCovers { block: Excerpt, first: Excerpt, second: Excerpt } => Error(Board::impossible),
            en("`{first}` and `{second}` cannot both be on `{block}`")
            zh("`{first}` 和 `{second}` 不可能都在 `{block}` 上")
            en_help("a block carries only one other")
            zh_help("一块积木上只能直接放一块积木");
        CoveredTop { block: Excerpt, cover: Excerpt } => Error(Board::impossible),
            en("`{block}` cannot be a tower's top and also have `{cover}` on it")
            zh("`{block}` 不可能既在一堆的最上面，又被 `{cover}` 压着");
        Ring { block: Excerpt, support: Excerpt } => Error(Board::impossible),
            en("with `{block}` on `{support}`, a block would be above itself")
            zh("要是 `{block}` 在 `{support}` 上，就有积木压在它自己上面了")
            en_help("every tower must come down to the table")
            zh_help("每一堆最后都得落在桌面上");
    }
}

messages! {
    /// Where a block rests.
    pub enum Support {
        Table => en("on the table") zh("在桌面上");
        Block { block: Excerpt } => en("on `{block}`") zh("在 `{block}` 上");
    }
}

messages! {
    /// What could be written for a name that no block has.
    pub enum OtherName {
        Twin { name: Excerpt } =>
            en("did you mean `{name}`? Capitals, small letters and full-width letters all differ")
            zh("是不是想写 `{name}`？大写、小写和全角的字母是不一样的");
        Any { known: Excerpt } =>
            en("the blocks are {known}; to put one down, write `move A onto table`")
            zh("现有的积木是：{known}；想把积木放到桌面上，就写 `move A onto table`");
    }
}

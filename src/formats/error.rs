//! What can be wrong with a judge's file.

use crate::cause::errors;
use crate::engine::Puzzle;
use crate::limits;
use crate::text::{Excerpt, Spaced, bytes, count, messages};

errors! {
    /// A fault in a judge's file, or a game that a format cannot hold.
    pub enum FormatError {
        Unexpected { expected: Part, found: Excerpt, outline: ExpectedShape } => Error(Input::unexpected),
            en("expected {expected}, but found `{found}`")
            zh("这里应该是{}，却写了 `{found}`", Spaced(expected))
            en_help("{outline}")
            zh_help("{outline}");
        EndsEarly { expected: Part, outline: ExpectedShape } => Error(Input::unexpected),
            en("expected {expected}, but found the end of the file")
            zh("文件提前结束了，后面应该是{}", Spaced(expected))
            en_help("{outline}")
            zh_help("{outline}");
        NotText => Error(Input::not_text),
            en("this is not plain text")
            zh("这不是纯文本")
            en_help("save the file as plain text, in the UTF-8 encoding")
            zh_help("把文件另存为纯文本，编码选 UTF-8");
        RowLength { peg: usize, found: usize, height: usize } => Error(Input::row_length),
            en("peg {peg} has {}, but every peg starts with {height}", count(found, "ball"))
            zh("{peg} 号柱子有 {found} 个球，可每根柱子一开始都应该有 {height} 个")
            en_help("each peg stands on a line of its own, bottom to top")
            zh_help("每根柱子占一行，从下往上写");
        NoSuchColour { colour: i64, colours: usize } => Error(Input::no_such_colour),
            en("there is no colour {colour}")
            zh("没有颜色 {colour}")
            en_help("the first line sets the colours to 1 to {colours}")
            zh_help("按第一行的规定，颜色是 1 到 {colours}");
        ColourCount { colour: i64, height: usize } => Error(Input::colour_count),
            en("this is one ball of colour {colour} too many")
            zh("颜色 {colour} 的球多了一个")
            en_help("every colour has exactly {}", count(height, "ball"))
            zh_help("每种颜色都恰好有 {height} 个球");
        Output => Error(Input::output),
            en("this is a judge's output, which describes no game by itself")
            zh("这是输出文件，光靠它摆不出局面")
            en_help("load its input; for balls, `load moves FILE` then queues the answer")
            zh_help("先 `load` 对应的输入文件；移球游戏可以再用 `load moves 文件` 把它放进队列");
        SeveralCases => Error(Input::several_cases),
            en("this file holds more than one case")
            zh("这个文件里不止一组数据")
            en_help("`load` takes one board; `piles judge blocks` runs them all")
            zh_help("`load` 一次只摆一个局面；`piles judge blocks` 可以把每组都跑一遍");
        HugeOutput => Error(Limit::judge_output),
            en("the output is past the limit of {}", bytes(limits::JUDGE_FILE_BYTES))
            zh("输出超过了 {}", bytes(limits::JUDGE_FILE_BYTES))
            en_help("split the cases over several files")
            zh_help("把数据分到几个文件里");
        NotForJudge { reason: Unsupported } => Error(Save::not_for_judge),
            en("a judge's file cannot hold this game: {reason}")
            zh("这一局存不成评测数据：{reason}")
            en_help("a `.piles` file holds any game")
            zh_help("存成 `.piles` 文件就没有这些限制");
    }
}

messages! {
    /// What should come next in a file.
    #[derive(Copy)]
    pub enum Part {
        BlockCount => en("the number of blocks") zh("方块的个数");
        Verb => en("`move`, `pile` or `quit`") zh("`move`、`pile` 或 `quit`");
        Place => en("`onto` or `over`") zh("`onto` 或 `over`");
        Block => en("a block's number") zh("方块的编号");
        ColourCount => en("the number of colours") zh("颜色的种数");
        Height => en("the number of balls on a peg") zh("每根柱子上的球数");
        Colour => en("a ball's colour") zh("球的颜色");
        MoveCount => en("the number of moves") zh("操作次数");
        Peg => en("a peg's number") zh("柱子的编号");
        End => en("the end of the file") zh("文件的结尾");
    }
}

messages! {
    /// How a file should look.
    #[derive(Copy)]
    pub enum ExpectedShape {
        BlocksInput =>
            en("a UVa 101 input is the number of blocks, then commands like `move 9 onto 1`, then `quit`")
            zh("UVa 101 的输入先是方块的个数，然后是 `move 9 onto 1` 这样的操作，最后是 `quit`");
        BallsInput =>
            en("a ball game's input is `n m`, then n lines of m colours, each peg from bottom to top")
            zh("移球游戏的输入第一行是 `n m`，接下来 n 行，每行 m 个数，是一根柱子从下往上的颜色");
        BallsOutput =>
            en("a ball game's answer is the number of moves, then a line `x y` for each")
            zh("移球游戏的输出第一行是操作次数，接下来每行一个操作 `x y`");
    }
}

messages! {
    /// Why no judge could have set a game.
    pub enum Unsupported {
        Matching => en("the contest has no `matching` or `pouring` rule") zh("原题没有 `matching` 和 `pouring` 规则");
        Puzzle { held: Puzzle } => en("neither judge's problem has {held}") zh("两道原题里都没有{held}");
        Actions => en("it has no way to write a move that is played with `do`") zh("用 `do` 走的步没法写进去");
        Colours =>
            en("its colours must be the numbers from 1 up")
            zh("颜色必须是从 1 开始的连续整数");
        Pegs =>
            en("it must start with full pegs and then one empty peg")
            zh("开始时必须是前面的柱子全满，最后一根空着");
        Piles => en("it must start with every block at home") zh("开始时每个方块都必须在原位");
    }
}

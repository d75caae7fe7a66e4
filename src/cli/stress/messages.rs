//! What `stress` says.

use super::run_failure::CrashCause;
use crate::contest::InputSize;
use crate::engine::WrittenMove;
use crate::text::{Excerpt, Message, Sign, count, messages, number};

messages! {
    /// A line of the account.
    pub enum StressLine {
        Testing => en("testing") zh("正在对拍");
        Shrinking { size: InputSize } => en("shrinking {size}") zh("正在缩小数据：{size}");
        Passed { runs: u32, seed: i64 } =>
            en("passed all {} (seed {seed})", count(runs, "run"))
            zh("{} 组数据全部通过（种子 {seed}）", number(runs));
        Failed { run: usize, runs: u32, seed: i64 } =>
            en("failed on run {run} of {runs} (seed {seed})")
            zh("第 {run} 组数据没通过（共 {runs} 组，种子 {seed}）");
        Longest { moves: usize, size: InputSize, limit: usize } =>
            en("its longest plan has {} on {size}; the limit is {}", count(moves, "move"), number(limit))
            zh("最长的方案用了 {} 步（{size}）；题目的上限是 {} 步", number(moves), number(limit));
        LongestBesideOurs { moves: usize, size: InputSize, limit: usize, ours: usize } =>
            en("its longest plan has {} on {size}; the limit is {}, and piles takes {}",
                count(moves, "move"), number(limit), number(ours))
            zh("最长的方案用了 {} 步（{size}）；题目的上限是 {} 步，piles 用 {} 步",
                number(moves), number(limit), number(ours));
        HowToSave =>
            en("`--save FILE` writes this input to a file")
            zh("加上 `--save 文件`，可以把这组数据存下来");
        Smallest { size: InputSize } =>
            en("The smallest failing input found has {size}:")
            zh("找到的最小出错数据（{size}）：");
        SmallestInTime { size: InputSize } =>
            en("The smallest failing input found in time has {size}:")
            zh("限定时间内找到的最小出错数据（{size}）：");
        TooLarge { size: InputSize } =>
            en("The failing input still has {size}, which is too much to show.")
            zh("出错的数据还是很大（{size}），就不列出来了。");
        CapTooLow { flag: &'static str, least: usize } =>
            en("`{flag}` must be at least {least}, as in the problem's statement")
            zh("按照题目，`{flag}` 至少要是 {least}");
        CapTooHigh { flag: &'static str, most: usize } =>
            en("`{flag}` changes nothing here, since tests go only up to {most}")
            zh("测试数据最大只到 {most}，所以这个 `{flag}` 不起作用");
        Pegs => en("The pegs at that point:") zh("当时的柱子：");
        Printed => en("It printed:") zh("程序的输出：");
        Errors => en("Its error stream ends with:") zh("标准错误输出的最后几行：");
        More { lines: usize } =>
            en("{} at least {}", Sign::Ellipsis, count(lines, "more line"))
            zh("{} 后面至少还有 {} 行", Sign::Ellipsis, number(lines));
        Expected => en("expected") zh("正确输出");
        Actual => en("actual") zh("你的输出");
        NoCommands =>
            en("It fails even with no commands.")
            zh("一条操作都没有的时候，程序就已经错了。");
        FirstBad { number: usize, command: WrittenMove } =>
            en("It first goes wrong at command {number}, `{command}`, on this board:")
            zh("第一次出错是在第 {number} 条操作 `{command}`，当时的局面是：");
    }
}

messages! {
    /// What lies behind a failure.
    pub enum StressTip {
        Known { misreading: Message } =>
            en("Here, it matches a known misreading: {misreading}.")
            zh("从这组数据看，像是一种常见的错误：{misreading}。");
        RightPiles { runs: usize } =>
            en("Its piles are right in all {}.", count(runs, "run"))
            zh("{} 组数据里，每一堆都是对的。", number(runs));
        Lost { block: u32 } => en("Block {block} is missing from its output.") zh("输出里少了 {block} 号方块。");
        Repeated { block: u32, times: usize } =>
            en("Block {block} appears {} in its output.", if *times == 2 { "twice".to_owned() } else { count(times, "time") })
            zh("{block} 号方块在输出里出现了 {times} 次。");
        Slow =>
            en("If it is only slow, test smaller inputs with `--max-n` and `--max-m`, or allow more time with `--timeout`.")
            zh("如果只是运行得慢，可以用 `--max-n` 和 `--max-m` 限制数据范围，或者用 `--timeout` 放宽时限。");
        ExtraLine { line: Excerpt } =>
            en("It also prints `{line}`. The judge wants nothing else, not even for an ignored command.")
            zh("程序还输出了 `{line}`。除了结果什么都不能输出，忽略操作时也一样。");
        NoCount =>
            en("Its first line is a move. The number of moves must come first, so store them and print them afterwards.")
            zh("第一行就是一步操作。应该先输出操作次数，所以要把操作存起来，最后再输出。");
        FromZero =>
            en("It seems to number the pegs from 0, but they start at 1.")
            zh("程序好像是从 0 开始给柱子编号的，应该从 1 开始。");
        Crash { cause: CrashCause } => en("{cause}") zh("{cause}");
        TryFiles =>
            en("It printed nothing. If it uses files, as with `freopen`, name them: `--io NAME` for `NAME.in` and `NAME.out`, or `--io input.txt,output.txt`.")
            zh("程序什么都没输出。如果它用 `freopen` 之类读写文件，请写上文件名：`--io 名字` 表示 `名字.in` 和 `名字.out`，也可以写 `--io input.txt,output.txt`。");
        ReadsNothing { wanted: Excerpt } =>
            en("It writes the same for quite another input. Does it open `{wanted}`, spelt exactly so?")
            zh("换一组完全不同的数据，程序的输出还是一样。它打开的是 `{wanted}` 吗？大小写也不能错。");
        ReadsStream { wanted: Excerpt } =>
            en("It reads standard input, which is empty in such a contest. It must read `{wanted}`: is a `freopen` missing?")
            zh("程序读的是标准输入，可比赛时标准输入是空的，应该读 `{wanted}`。是不是忘了写 `freopen`？");
        Printed { wanted: Excerpt } =>
            en("It printed to standard output, which such a contest does not read. It must write `{wanted}`: is a `freopen` missing?")
            zh("程序写到了标准输出，可比赛时只看 `{wanted}`。是不是忘了写 `freopen`？");
        OtherFile { written: Excerpt, wanted: Excerpt } =>
            en("It made the file `{written}`, but the answer belongs in `{wanted}`.")
            zh("程序写的文件是 `{written}`，可答案应该写进 `{wanted}`。");
        Method =>
            en("No illegal move was found within the limit, so it is the method that must be shorter. For partial marks, test smaller boards with `--max-n` and `--max-m`.")
            zh("在步数上限之内没有发现不合规则的操作，要改进的是做法本身。想测部分分，可以用 `--max-n` 和 `--max-m` 限制数据范围。");
        LargestPasses { size: InputSize, moves: usize } =>
            en("On a random board of {size}, it takes {}.", count(moves, "move"))
            zh("在最大的随机数据上（{size}），它用了 {} 步。", number(moves));
        LargestFails { size: InputSize, verdict: Message } =>
            en("Its length on {size} is not known, since that run failed: {verdict}.")
            zh("最大的数据（{size}）要多少步还不知道，因为那一组没通过：{verdict}。");
    }
}

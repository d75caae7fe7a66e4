//! What `stress` says.

use crate::contest::misreading::Misreading;
use crate::contest::{Flaw, InputSize};
use crate::engine::WrittenMove;
use crate::text::{Sign, bytes, count, messages, number};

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
        Wrong { heading: &'static str, flaw: Flaw } =>
            en("{heading}: {flaw}")
            zh("{heading}（答案错误）：{flaw}");
        Malformed { heading: &'static str, flaw: Flaw } =>
            en("{heading}: {flaw}")
            zh("{heading}（格式错误）：{flaw}");
        Crash { code: i64 } =>
            en("crash: it ended with exit status: {code}")
            zh("运行错误：程序的返回值是 {code}，不是 0");
        Killed { status: String } =>
            en("crash: it ended with {status}")
            zh("运行错误：程序崩溃了，系统报告 `{status}`");
        Timeout { after: String } =>
            en("time-out: it was still running after {after}")
            zh("超时：过了 {after}，程序还没结束");
        Flood { limit: usize } =>
            en("flood: it wrote more than {}", bytes(*limit))
            zh("输出超限：程序的输出超过了 {}", bytes(*limit));
        StrayChild =>
            en("stray child: it left a process running")
            zh("残留进程：程序结束了，它启动的进程却还在运行");
        Printed => en("It printed:") zh("程序的输出：");
        Errors => en("Its error stream ends with:") zh("标准错误输出的最后几行：");
        More { lines: usize } =>
            en("{} at least {} more", Sign::Ellipsis, count(lines, "line"))
            zh("{} 后面至少还有 {} 行", Sign::Ellipsis, number(lines));
        Expected => en("expected") zh("正确输出");
        Actual => en("actual") zh("你的输出");
        NoCommands =>
            en("It fails even with no commands.")
            zh("一条操作都没有的时候，程序就已经错了。");
        FirstBad { number: usize, command: WrittenMove } =>
            en("It first goes wrong at command {number}, `{command}`, on this board:")
            zh("第一次出错是在第 {number} 条操作 `{command}`，当时的局面是：");
        Known { misreading: Misreading } =>
            en("This matches a known misreading: {misreading}.")
            zh("这像是一种常见的错误：{misreading}。");
    }
}

//! The words of a student's page.

use crate::exercise::CaseRange;
use crate::text::{Excerpt, Message, Series, Sign, count, messages, number};

messages! {
    pub enum FeedbackText {
        Title { student: Excerpt } => en("Feedback for {student}") zh("{student} 的批改结果");
        Total { points: u64, possible: u64, stars: usize } =>
            en("{} of {}, and {}", number(points), count(possible, "point"), count(stars, "star"))
            zh("得分 {}，满分 {}；得到 {} 颗星", number(points), number(possible), number(stars));
        Exercise => en("Exercise") zh("题目");
        Result => en("Result") zh("结果");
        Points => en("Points") zh("得分");
        Cases => en("Cases") zh("测试点");
        Moves => en("Moves") zh("步数");
        Par => en("Par") zh("参考步数");
        Sums =>
            en("Moves and par are sums over the cases passed.")
            zh("步数和参考步数都只累计通过了的测试点。");
        Subtask { place: usize, cases: CaseRange, passed: usize, points: u64, possible: u64 } =>
            en("Subtask {place}, {cases}: {} passed; {} of {}", number(passed), number(points), count(possible, "point"))
            zh("子任务 {place}（{cases}）：通过 {} 个，得 {} 分，满分 {} 分", number(passed), number(points), number(possible));
        Code { file: Excerpt } => en("Your code, in `{file}`") zh("你的程序（`{file}`）");
        Unanswered => en("No answer") zh("没有作答");
        Fail => en("Not yet") zh("未通过");
        Partial => en("In part") zh("部分通过");
        Pass => en("{} Passed", Sign::Tick) zh("{} 通过", Sign::Tick);
        Star => en("{} Passed", Sign::Star) zh("{} 通过", Sign::Star);
        OverPar { title: Excerpt, case: usize, moves: usize } =>
            en("{title} has no star yet: case {case} took {}, which is over its par.", count(moves, "move"))
            zh("“{title}”还没拿到星：测试点 {case} 用了 {} 步，超过了参考步数。", number(moves));
        NotFound { title: Excerpt, help: String } =>
            en("No answer to {title} was found. To give one, {help}.")
            zh("没找到“{title}”的答案。作答时要{help}。");
        Notes => en("About your files") zh("关于你交的文件");
        Case { file: Excerpt, passed: usize, cases: usize, case: usize } =>
            en("`{file}` passed {} of {}. The first to fail was case {case}.", number(passed), count(cases, "case"))
            zh("`{file}` 通过了 {} 个测试点，一共有 {} 个。最先出错的是测试点 {case}。", number(passed), number(cases));
        HiddenTest =>
            en("It fails a hidden test, whose values are not shown.")
            zh("有一项隐藏测试没通过，它的数据不公开。");
        HiddenCase =>
            en("That case is hidden, so its board and values are not shown.")
            zh("这是隐藏的测试点，它的局面和数据不公开。");
        Given { values: Series } => en("It was given {values}.") zh("已知 {values}。");
        Help { help: String } => en("Help: {help}") zh("建议：{help}");
        Call { code: Message, line: usize } =>
            en("In `{code}`, line {line}")
            zh("来自第 {line} 行的 `{code}`");
        OmittedCalls { calls: usize } =>
            en("Within {}", count(calls, "more call"))
            zh("中间还有 {} 层调用", number(calls));
        Printed => en("What it printed") zh("程序的输出");
        Board => en("The board where it failed") zh("出错时的局面");
        Replay => en("Your moves") zh("回放你走的步");
        ReplayStart { shown: usize, moves: usize } =>
            en("The first {} of your {}", number(shown), count(moves, "move"))
            zh("回放你走的前 {} 步（一共 {} 步）", number(shown), number(moves));
    }
}

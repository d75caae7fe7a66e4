//! The Chinese for each doc comment that clap takes as a description.

use crate::text::{Language, Locale, our_code};

/// A description in the reader's language.
pub fn translated(english: &str, locale: Locale) -> String {
    let found = DESCRIPTIONS.iter().find(|(known, _)| *known == english);
    match (locale.language, found) {
        (Language::Chinese, Some((_, chinese))) => our_code(chinese, locale),
        _ => english.to_owned(),
    }
}

const DESCRIPTIONS: &[(&str, &str)] = &[
    // piles
    (
        "A small language for stack puzzles: blocks, ball sorting, Water Sort and the Tower of Hanoi.\n\nWith no arguments it starts the REPL. Try `move 3 onto 5`, `solve balls` and `show` there.",
        "一门玩堆叠谜题的小语言：方块、移球游戏、倒水排序和汉诺塔。\n\n不带参数就进入交互模式，可以试试 `move 3 onto 5`、`solve balls` 和 `show`。第一次用，推荐从 `piles play` 开始。",
    ),
    ("When to use colour", "什么时候用彩色"),
    (
        "Which signs to draw pictures with [default: PILES_SIGNS, or auto]",
        "用哪种符号画图（默认先看 `PILES_SIGNS`）",
    ),
    (
        "`en` for English, `zh` for Chinese [default: PILES_LANG, or the system's language]",
        "`zh` 是中文，`en` 是英文（默认先看 `PILES_LANG`，再看系统语言）",
    ),
    (
        "Write to this file, in UTF-8, instead of standard output",
        "把结果写进这个文件（UTF-8 编码），不显示在屏幕上",
    ),
    ("Replace a file even if it holds other work", "即使文件里有别的内容，也覆盖它"),
    ("Print version", "显示版本号"),
    (
        "Print this message or the help of the given subcommand(s)",
        "显示这份帮助，或者某个命令的帮助",
    ),
    // run
    (
        "Run scripts, sharing the board and names (the default)",
        "运行程序，几个文件共用局面和变量（不写命令时就是它）",
    ),
    (
        "Scripts, judges' inputs or PDDL problems; `-` is standard input",
        "程序、评测输入文件或 PDDL 问题；`-` 表示标准输入",
    ),
    ("Code to run before the files", "先于文件运行的代码"),
    ("Stay in the REPL afterwards", "运行完留在交互模式"),
    (
        "The seed of the random stream [default: 0, or a fresh one in the REPL]",
        "随机种子（默认是 0，交互模式下每次不同）",
    ),
    ("Stop with an error after this much work", "运算量超过这个数就报错停止"),
    (
        "Watch the last script statement by statement, forwards and backwards",
        "调试最后一个程序：一条一条地执行，还能往回退",
    ),
    // check
    (
        "Report mistakes without running a script, and prove exercises sound",
        "不运行程序，只检查错误；也检查题目出得对不对",
    ),
    (
        "Scripts, exercises, folders of exercises or judges' inputs; `-` is standard input",
        "程序、题目、题目文件夹或评测输入文件；`-` 表示标准输入",
    ),
    ("The first of the seeds that exercises are tried with", "检查题目时，从这个种子试起"),
    ("How to report", "报告的格式"),
    // fmt
    ("Lay scripts out in the one style", "整理程序的格式：缩进、空格和全角符号"),
    (
        "Scripts to rewrite; `-` formats standard input to standard output",
        "要整理的程序；`-` 表示从标准输入读入，写到标准输出",
    ),
    (
        "Change nothing, and fail if a file is not formatted",
        "不改文件，只检查格式；有没整理的就报错",
    ),
    // judge
    ("Answer a judge's input in the judge's own format", "读入评测数据，按原题的格式输出答案"),
    ("UVa 101: commands in, piles out", "UVa 101：读入操作，输出每一堆方块"),
    ("NOIP 2020: a board in, a plan out", "NOIP 2020：读入局面，输出方案"),
    ("The input", "输入文件"),
    ("How to plan", "求解的方法"),
    ("The shortest plan found within the effort", "在给定的搜索力度下，找尽量短的方案"),
    ("A plan that is proven shortest, or an error", "证明是最短的方案，证明不了就报错"),
    ("The textbook divide and conquer", "题解里常见的分治做法"),
    (
        "How hard to look for a shorter plan, from 0 to 9 [default: 3]",
        "搜索力度，0 到 9，越大找得越久（默认 3）",
    ),
    // verify
    (
        "Check an output for either problem, as a judge's checker",
        "检查一份输出对不对，可以用作评测的校验器",
    ),
    (
        "What the judge passes: IN is either problem's input, and OUT the output to check. ANS is never read",
        "评测机传来的参数：`IN` 是输入文件，两道题的都行；`OUT` 是要检查的输出；`ANS` 是标准答案，用不到",
    ),
    (
        "The checker convention to follow [default: testlib]",
        "按哪种校验器的约定工作（默认 testlib）",
    ),
    (
        "Check an input instead, for the official limits and exact spacing",
        "改为检查输入数据：是否在题目的范围内，空格和换行是否规范",
    ),
    (
        "Write testlib's REPORT as XML; `-appes` is the same",
        "把 testlib 的 `REPORT` 写成 XML；写 `-appes` 也一样",
    ),
    ("Ignored; testlib's judges may pass it", "不起作用；用 testlib 的评测机可能会传它"),
    (
        "IN OUT ANS REPORT, of which the last two may be left out; exits with 0, 1, 2 or 3",
        "参数是 `IN OUT ANS REPORT`，后两个可以不写；返回值是 0、1、2 或 3",
    ),
    ("IN OUT ANS FULL_SCORE SCORE_FILE MESSAGE_FILE", "参数是 `IN OUT ANS 满分 得分文件 信息文件`"),
    ("IN ANS OUT; prints 1.0 or 0.0", "参数是 `IN ANS OUT`；输出 1.0 或 0.0"),
    (
        "IN ANS FEEDBACK_DIR, with the output on standard input; exits with 42 or 43",
        "参数是 `IN ANS FEEDBACK_DIR`，输出从标准输入读；返回值是 42 或 43",
    ),
    ("The most moves that a ball plan may have", "移球方案的步数上限"),
    // gen
    ("Write a judge's input", "生成评测用的输入数据"),
    ("An input for UVa 101", "UVa 101 的输入数据"),
    ("An input for NOIP 2020's ball game", "NOIP 2020 移球游戏的输入数据"),
    ("How many blocks; the judge has 1 to 24", "方块的个数；原题是 1 到 24"),
    ("How many commands", "操作的条数"),
    ("What kind of commands", "生成哪一类操作"),
    ("Any commands", "随机的操作"),
    ("Many commands that send blocks home", "很多操作会把方块放回原位"),
    ("Many commands whose blocks share a pile", "很多操作的两个方块在同一堆"),
    ("Commands that build tall piles and carry them about", "叠出很高的堆，再整堆搬来搬去"),
    ("How many colours; the contest has 2 to 50", "颜色的种数；原题是 2 到 50"),
    ("How many balls of each; the contest has 2 to 400", "每种颜色的球数；原题是 2 到 400"),
    ("How the balls are arranged", "球的摆法"),
    ("The deal of `balls N by M seed S`", "随机，和 `balls N by M seed S` 摆的一样"),
    ("Each peg goes round the colours, ball by ball", "每根柱子上，各种颜色一个一个轮流出现"),
    ("Every peg has the same bands of colour", "每根柱子都是同样的几层颜色"),
    ("Sorted but for a few swaps", "基本排好，只交换了几个球"),
    ("Already sorted", "已经排好"),
    ("The same seed always gives the same input", "种子相同，生成的数据就相同"),
    // stress
    (
        "Test your own solution, and shrink the first input that breaks it",
        "对拍：测试你自己的程序，找到出错的数据并把它缩小",
    ),
    ("Which problem the program solves", "程序做的是哪道题"),
    ("UVa 101", "UVa 101 方块问题"),
    ("NOIP 2020's ball game", "NOIP 2020 移球游戏"),
    ("How many inputs to try", "测多少组数据"),
    ("The time allowed for each run", "每组数据的时间限制"),
    ("The seed of the inputs [default: a fresh one]", "生成数据的种子（默认每次不同）"),
    ("Write the small failing input to this file", "把缩小后的出错数据存到这个文件"),
    (
        "For a program that uses files: `ball` stands for `ball.in,ball.out`, or name both",
        "程序用文件读写时加上它：`ball` 表示读 `ball.in`、写 `ball.out`；也可以写出两个文件名，用逗号隔开",
    ),
    ("The most colours, or blocks, for partial marks", "最多几种颜色或几个方块，用来测部分分"),
    ("The most balls of a colour, or commands", "每种颜色最多几个球，或者最多几条操作"),
    (
        "Your program. It is started directly, with your own rights",
        "你的程序。它会以你的权限直接运行，没有沙箱",
    ),
    ("Its own arguments", "传给程序的参数"),
    // new, play, grade and handout
    ("Write a commented exercise to start from", "生成一道带注释的题目，当作出题的模板"),
    (
        "The file to write, without `.piles`. It is never overwritten",
        "文件名，不用写 `.piles`。不会覆盖已有的文件",
    ),
    ("Start from a puzzle of your own, with an exercise on it", "生成一个自己的谜题，再配上一道题"),
    (
        "Work through exercises; without a file, the built-in course",
        "做题；不写文件，就做自带的课程",
    ),
    ("A file of exercises, or a folder of such files", "题目文件，或者放着题目文件的文件夹"),
    (
        "The exercise to start at, by title or number [default: the first not passed]",
        "从哪道题开始，写标题或题号（默认是第一道还没通过的题）",
    ),
    ("The seed of the random cases [default: a fresh one]", "随机测试点的种子（默认每次不同）"),
    ("Grade files or folders of answers", "批改答案文件，或者整个文件夹"),
    (
        "Answer files, or folders and `.zip` archives to search for `.piles` files",
        "答案文件，或者放着 `.piles` 文件的文件夹、`.zip` 压缩包",
    ),
    (
        "Watch one answer statement by statement, on the first case that it fails",
        "调试一份答案：在它第一个没通过的测试点上，一条一条地执行",
    ),
    (
        "Take the folder or archive for a class, and count each student's best attempts",
        "按学生批改：把文件夹或压缩包当作全班的作业，每人每道题取最好的一次",
    ),
    (
        "The class's names and IDs: `.xlsx`, CSV, or a student on each line",
        "全班的学号和姓名：`.xlsx`、CSV，或者每行一个学生的文本",
    ),
    ("Write a web page for each student in this folder", "在这个文件夹里给每个学生生成一个网页"),
    (
        "Show on those pages what went wrong in hidden tests and cases",
        "在这些网页里也显示隐藏测试和隐藏测试点的详情",
    ),
    (
        "The seed of the random cases [default: one made from the setups and tests]",
        "随机测试点的种子（默认由题目的 `setup` 和 `test` 算出）",
    ),
    ("Grade only this exercise", "只批改这一道题"),
    ("Try only this case, counted from 1", "只测这一个测试点，编号从 1 开始"),
    (
        "The work allowed in each case [default: the exercise's `steps`, or 20000000]",
        "每个测试点的运算量上限（默认按题目的 `steps`，没写就是 20000000）",
    ),
    (
        "How to print the grades [default: by the ending of `--output`, or text]",
        "成绩的格式（默认看 `--output` 的扩展名，否则是 `text`）",
    ),
    ("Print the students' copy of some exercises", "生成题目的学生版，去掉标程"),
    ("Print an answer file to fill in instead", "改为生成一份空白答卷，给学生填写"),
    // lsp
    ("Serve an editor, by the Language Server Protocol", "给编辑器用的语言服务器（LSP）"),
    ("Changes nothing; some editors always pass it", "没有作用；有些编辑器总会带上它"),
    // licenses
    ("Print the licences of piles and of the libraries in it", "输出 piles 和它用到的库的许可证"),
    // completions
    ("Print a shell's completion script", "输出命令行的自动补全脚本"),
    ("The shell to complete in", "给哪种命令行用"),
];

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use clap::{ArgAction, Command, CommandFactory};

    use crate::cli::Invocation;

    fn descriptions(command: &Command, found: &mut BTreeSet<String>) {
        let mut texts = vec![command.get_long_about().or(command.get_about()).cloned()];
        for argument in command.get_arguments() {
            if !matches!(argument.get_action(), ArgAction::Help) {
                texts.push(argument.get_help().cloned());
            }
            let choices = argument.get_possible_values();
            texts.extend(choices.iter().filter_map(|choice| choice.get_help().cloned().map(Some)));
        }
        found.extend(texts.into_iter().map(|text| text.unwrap_or_default().to_string()));
        for inner in command.get_subcommands() {
            descriptions(inner, found);
        }
    }

    #[test]
    fn every_description_has_its_chinese_and_none_is_left_over() {
        let mut root = Invocation::command();
        root.build();
        let mut found = BTreeSet::new();
        descriptions(&root, &mut found);
        let known = super::DESCRIPTIONS.iter().map(|(english, _)| (*english).to_owned()).collect();
        assert_eq!(found.symmetric_difference(&known).collect::<Vec<_>>(), [""; 0]);
    }
}

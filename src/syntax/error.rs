//! What can be wrong with a script's text.

use crate::cause::errors;
use crate::limits;
use crate::text::{Excerpt, Series, Spaced, messages, number};

errors! {
    /// A mistake of syntax that is no known [`super::known_mistakes::KnownMistake`].
    pub enum SyntaxError {
        Unexpected { expected: Series, found: Excerpt } => Error(Syntax::unexpected),
            en("expected {expected}, but found `{found}`")
            zh("这里应该是{}，却写了 `{found}`", Spaced(expected));
        GoesOn { found: Excerpt } => Error(Syntax::unexpected),
            en("expected the end of the statement, but found `{found}`")
            zh("语句到这里就该结束了，后面却多了 `{found}`");
        EndsEarly { expected: Series } => Error(Syntax::unexpected),
            en("expected {expected}, but found the end of the statement")
            zh("语句还没写完，后面应该是{}", Spaced(expected));
        AnswerHead => Error(Syntax::unexpected),
            en("an answer starts with its title and a brace")
            zh("答案的开头要有标题和花括号")
            en_help("write `{}`", "answer \"TITLE\" { … }")
            zh_help("写成 `{}`", "answer \"TITLE\" { … }");
        UnknownCommand { word: Excerpt } => Error(Syntax::unknown_word),
            en("`{word}` is not a command")
            zh("没有 `{word}` 这个命令");
        UnknownLoneWord { word: Excerpt } => Error(Syntax::unknown_word),
            en("`{word}` is not a command or a variable")
            zh("`{word}` 既不是命令，也不是变量");
        UnknownField { word: Excerpt, fields: Series } => Error(Syntax::unknown_word),
            en("`{word}` is not a field of an exercise")
            zh("题目里没有 `{word}` 这一项")
            en_help("the fields are {fields}")
            zh_help("可以写的有 {fields}");
        UnknownPuzzleField { word: Excerpt, fields: Series } => Error(Syntax::unknown_word),
            en("`{word}` is not a field of a puzzle")
            zh("谜题里没有 `{word}` 这一项")
            en_help("the fields are {fields}; statements belong in an `action` or a `def`, and a constant is a `def` too, as in `def n() {{ return 3 }}`")
            zh_help("可以写的有 {fields}；语句要写在 `action` 或 `def` 里面，常量也写成 `def`，比如 `def n() {{ return 3 }}`");
        UnknownLook { word: Excerpt, looks: Series } => Error(Syntax::unknown_word),
            en("`{word}` is not a look")
            zh("没有 `{word}` 这种外观")
            en_help("the looks are {looks}")
            zh_help("可以选的有 {looks}");
        PuzzleRows => Error(Syntax::unexpected),
            en("a puzzle's own goal is a condition, since it serves every board")
            zh("谜题自带的目标要对每个局面都适用，所以得写成一个条件")
            en_help("write it like `goal row(3) == [1, 2]`, or move this `goal` below the `stacks` statement")
            zh_help("写成 `goal row(3) == [1, 2]` 这样；或者把这个 `goal` 挪到 `stacks` 语句的后面");
        FreeHolds => Error(Syntax::unexpected),
            en("in the contest's game, a peg holds as many balls as there are of each colour")
            zh("按竞赛的规则，每种颜色有几个球，一根柱子就放几个")
            en_help("`holds` goes with `balls matching`, `balls pouring` and `stacks`")
            zh_help("`holds` 只能和 `balls matching`、`balls pouring` 或 `stacks` 一起用");
        UnknownMethod { word: Excerpt, methods: Series } => Error(Syntax::unknown_word),
            en("`{word}` is not a method")
            zh("没有 `{word}` 这种方法")
            en_help("the methods are {methods}")
            zh_help("可以用的方法有 {methods}");
        Reserved { word: String, instead: String } => Error(Syntax::reserved_word),
            en("`{word}` is a reserved word, so it cannot be a name")
            zh("`{word}` 是保留字，不能用作名字")
            en_help("choose another name, such as `{instead}`")
            zh_help("换一个名字，比如 `{instead}`");
        Invisible { character: char } => Error(Syntax::slip),
            en("there is an invisible character here, {}", code_point(*character))
            zh("这里有一个看不见的字符 {}", code_point(*character))
            en_help("delete it, or type the line again")
            zh_help("把它删掉，或者把这一行重打一遍");
        Lookalike { found: Excerpt, plain: Excerpt } => Error(Syntax::lookalike),
            en("`{found}` only looks like `{plain}`")
            zh("piles 不认识 `{found}`，它只是看起来像 `{plain}`")
            en_help("type a plain `{plain}`; an input method or a word processor puts in the other kind")
            zh_help("切换到英文输入法，打一个 `{plain}`；中文输入法和排版软件打出来的是另一种符号");
        MathsSign { found: Excerpt, plain: Excerpt } => Error(Syntax::lookalike),
            en("a program writes `{found}` as `{plain}`")
            zh("在程序里，`{found}` 要写成 `{plain}`");
        FullStop => Error(Syntax::lookalike),
            en("`。` only looks like `.`, and a statement ends without either")
            zh("语句末尾不用写句号")
            en_help("delete it")
            zh_help("把这个 `。` 删掉");
        Prose { line: Excerpt } => Error(Syntax::unknown_word),
            en("`{line}` is not code")
            zh("`{line}` 不是代码")
            en_help("put `#` before a name or a note; a procedure is called with brackets, as in `pour(1, 2)`")
            zh_help("姓名或说明的前面要加 `#`，写成注释；调用自己写的函数要带括号，比如 `pour(1, 2)`");
        MaybeGbk { found: Excerpt, meant: Excerpt } => Warning(Syntax::encoding),
            en("if `{found}` was meant as `{meant}`, this file is in GBK but was read as UTF-8")
            zh("如果 `{found}` 本来写的是 `{meant}`，那么这个文件是 GBK 编码的，却被当成了 UTF-8")
            en_help("in Notepad's Save As, choose the encoding UTF-8, and check that the Chinese is as you typed it")
            zh_help("请在记事本里点“另存为”，编码选 UTF-8，再看看里面的中文对不对");
        FullWidth { found: Excerpt, plain: Excerpt } => Warning(Syntax::full_width),
            en("this file has full-width signs, such as `{found}` for `{plain}`")
            zh("这个文件里有全角字符，比如把 `{plain}` 写成了 `{found}`")
            en_help("they work here, but C++ and Python refuse them; type code with the input method set to English")
            zh_help("piles 认得它们，C++ 和 Python 可不认；写代码时最好用英文输入法");
        NotText => Error(Syntax::not_text),
            en("this is not plain text")
            zh("这不是纯文本")
            en_help("save the file as plain text, in the UTF-8 encoding")
            zh_help("把文件另存为纯文本，编码选 UTF-8");
        Unclosed { open: &'static str, close: &'static str } => Error(Syntax::unclosed),
            en("this `{open}` is never closed")
            zh("这个 `{open}` 缺少配对的 `{close}`")
            en_help("add the `{close}` that ends it")
            zh_help("在它结束的地方补上 `{close}`");
        OpenAtTopLevel { word: String } => Error(Syntax::open_at_top_level),
            en("this `{{` is still open at the next `{word}`")
            zh("已经到了下一个 `{word}`，这个 `{{` 还没有配对")
            en_help("`{word}` cannot stand inside this block, so add a `}}` before it")
            zh_help("`{word}` 不能写在这对花括号里，所以请在它前面补一个 `}}`");
        Unopened => Error(Syntax::unopened),
            en("this `}}` closes nothing")
            zh("这个 `}}` 是多出来的")
            en_help("remove it, or add the `{{` that it belongs to")
            zh_help("删掉它，或者补上和它配对的 `{{`");
        StrayElse => Error(Syntax::stray_else),
            en("this `else` follows no `if`")
            zh("这个 `else` 前面没有 `if`")
            en_help("write `{}`, with the `}}` that ends the `if` just before `else`; at a prompt, keep them on one line", "if CONDITION { … } else { … }")
            zh_help("写成 `{}`，先用 `}}` 结束 `if`，紧接着写 `else`；在命令行里输入时，它们要写在同一行", "if CONDITION { … } else { … }");
        ChainedComparison => Error(Syntax::chained_comparison),
            en("comparisons do not chain")
            zh("比较运算不能连写")
            en_help("join two with `and`, as in `a < b and b < c`")
            zh_help("用 `and` 把两个比较连起来，比如 `a < b and b < c`");
        UnknownEscape { letter: char } => Error(Syntax::unknown_escape),
            en("`\\{letter}` is not an escape")
            zh("没有 `\\{letter}` 这种转义写法")
            en_help("the escapes are `\\n`, `\\\"` and `\\\\`; in a path, `/` works on every system")
            zh_help("转义只有 `\\n`、`\\\"` 和 `\\\\`；路径里请用 `/`，在哪个系统上都能用");
        HugeNumber => Error(Syntax::huge_number),
            en("this number is too large")
            zh("这个数太大了")
            en_help("the largest number is {}", number(i64::MAX))
            zh_help("最大的数是 {}", number(i64::MAX));
        Repeated { word: &'static str } => Error(Syntax::repeated),
            en("`{word}` is given twice")
            zh("`{word}` 写了两次")
            en_help("keep one of them")
            zh_help("留下一个就行");
        RepeatedPoints => Error(Syntax::repeated),
            en("`points` is given twice")
            zh("`points` 写了两次")
            en_help("keep one; a subtask's points go before its brace, as in `setup points 10 {{ … }}`")
            zh_help("留下一个就行；子任务的分值要写在花括号前面，比如 `setup points 10 {{ … }}`");
        TooDeep => Error(Limit::nesting),
            en("this is nested past the limit of {}", limits::NESTING)
            zh("嵌套太深，超过了 {} 层", limits::NESTING)
            en_help("blocks, brackets and chains of operators all nest; name some parts with `let` or `def`")
            zh_help("代码块、括号和连写的运算符都算嵌套；可以用 `let` 或 `def` 拆出一部分");
        LongScript => Error(Limit::source),
            en("here the script, with its imports, passes the limit of {} words and signs", number(limits::SCRIPT_TOKENS))
            zh("到这里，脚本连同它导入的文件，单词和符号超过了 {} 个", number(limits::SCRIPT_TOKENS))
            en_help("let a loop do what repeats")
            zh_help("重复的部分请用循环来写");
        TooLong => Error(Limit::statement),
            en("this statement is past the limit of {} words and signs", number(limits::STATEMENT_TOKENS))
            zh("这条语句太长，单词和符号超过了 {} 个", number(limits::STATEMENT_TOKENS))
            en_help("split it into several statements")
            zh_help("把它拆成几条语句");
    }
}

fn code_point(character: char) -> String {
    format!("U+{:04X}", u32::from(character))
}

messages! {
    /// Something that could have come next, in the order in which they are listed.
    #[derive(PartialEq, Eq, PartialOrd, Ord)]
    pub enum Expected {
        Token { text: String } => en("`{text}`") zh("`{text}`");
        Name => en("a name") zh("一个名字");
        Number => en("a number") zh("一个数");
        Statement => en("a statement") zh("一条语句");
        Text => en("a string in quotes") zh("一个带引号的字符串");
        Value => en("a value") zh("一个值");
        Word => en("a word") zh("一个单词");
        End => en("the end of the statement") zh("语句的结尾");
    }
}

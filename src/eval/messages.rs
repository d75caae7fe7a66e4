//! What a run has to say, beside its errors' own lines.

use super::explanation::Mismatch;
use crate::engine::{Puzzle, RowName};
use crate::text::{Bilingual, Excerpt, Message, actions, count, messages, number};

messages! {
    /// A kind of value that was wanted.
    #[derive(Copy)]
    pub enum Kind {
        Number => en("a number") zh("一个数");
        Truth => en("`true` or `false`") zh("`true` 或 `false`");
        Text => en("a string") zh("一个字符串");
        List => en("a list") zh("一个列表");
        Map => en("a map") zh("一个字典");
        Label => en("a number or a string") zh("一个数或字符串");
        Piece => en("a piece, which is a number or a string") zh("物品，也就是整数或字符串");
        Limits => en("a number or a list of numbers") zh("一个整数，或者整数的列表");
        Rows => en("a list of rows") zh("一个二维列表");
        Row => en("a list for each row") zh("每根柱子或每个位置各一个列表");
    }
}

messages! {
    /// A value's type, and a short view of it.
    pub enum Described {
        Number { value: Excerpt } => en("the number {value}") zh("整数 {value}");
        Text { value: Excerpt } => en("the string {value}") zh("字符串 {value}");
        List { value: Excerpt } => en("the list {value}") zh("列表 {value}");
        Map { value: Excerpt } => en("the map {value}") zh("字典 {value}");
        Truth { value: Excerpt } => en("`{value}`") zh("`{value}`");
    }
}

messages! {
    /// How to get a value of the right type.
    #[derive(Copy)]
    pub enum TypeTip {
        Compare =>
            en("compare it with something, as in `n > 0`; each side of `and` and `or` needs its own comparison, as in `n == 3 or n == 4`")
            zh("要写成一个比较，比如 `n > 0`；`and` 和 `or` 的两边都要写完整，比如 `n == 3 or n == 4`");
        ActionArgument =>
            en("an action takes only numbers; `legal()` lists the moves that can be made")
            zh("动作的参数只能是整数；`legal()` 会列出现在能走的每一步");
        Wrap =>
            en("put the item in a list of its own, as in `xs += [item]`")
            zh("先把这个元素放进方括号，比如 `xs += [元素]`");
        Spell =>
            en("make it a string first: `\"peg \" + str(n)`")
            zh("先把它变成字符串：`\"柱子\" + str(n)`");
        Insert => en("give a map a key with `m[key] = value`") zh("往字典里添加要写 `m[键] = 值`");
        Pop =>
            en("`remove` is for maps; take an item out of a list with `pop(xs, i)`, or `pop(xs, find(xs, item))`")
            zh("`remove` 是给字典用的；从列表里删掉一项，写 `pop(xs, i)` 或 `pop(xs, find(xs, 元素))`");
        Remove => en("take a key out of a map with `remove(m, key)`") zh("从字典里删掉一个键要写 `remove(m, 键)`");
        Rebuild =>
            en("a string's characters cannot be changed; keep them in a list, as in `[c for c in text]`, and `join` that")
            zh("字符串里的字符不能单独修改；可以先用 `[c for c in text]` 变成列表，改完再 `join` 起来");
        Unpack =>
            en("several names need a list with a value for each; a `for` needs a list of such lists, like `[[1, 2], [3, 4]]` or `items(m)`")
            zh("同时给几个变量赋值，需要一个一样长的列表；写在 `for` 里，就要遍历由这种列表组成的列表，比如 `[[1, 2], [3, 4]]` 或 `items(m)`");
        CountIsForPegs =>
            en("`count` is for pegs, and takes the number of one; for a list, write `len([x for x in xs if x == item])`")
            zh("`count` 是数柱子上的球的，第一个参数是柱子的编号；在列表里计数，要写 `len([x for x in xs if x == 元素])`");
        RowsHaveNumbers =>
            en("`top` and `height` are for pegs and piles, and take the number of one; for a list, write `xs[-1]` or `len(xs)`")
            zh("`top` 和 `height` 是用来查看局面的，参数是柱子或位置的编号；如果是列表，要写 `xs[-1]` 或 `len(xs)`");
        CountTruths =>
            en("`true` and `false` are not numbers; to count, write `len([x for x in xs if x > 0])`")
            zh("`true` 和 `false` 不是数；想计数，可以写 `len([x for x in xs if x > 0])`");
        Format =>
            en("join values into a string with `+` and `str`, as in `\"x=\" + str(x)`")
            zh("用 `+` 和 `str` 把值拼进字符串，比如 `\"x=\" + str(x)`");
        Letters =>
            en("characters are not numbers; `int(\"7\")` reads digits, and `find(\"abc\", c)` gives a letter's place")
            zh("字符不是数；数字字符可以用 `int(\"7\")` 转换，字母的序号可以用 `find(\"abc\", c)` 得到");
        JoinOrder => en("the list comes first: `join(xs, \",\")`") zh("列表要写在前面：`join(xs, \",\")`");
        Layout =>
            en("a layout is a list of rows, as in `[[1, 2], [2, 1], []]`")
            zh("布局是一个二维列表，比如 `[[1, 2], [2, 1], []]`");
        Count =>
            en("to count up to a number, put `1 to` before it")
            zh("想从 1 数到这个数，就在它前面加上 `1 to`");
    }
}

messages! {
    /// Whose code may not do something.
    pub enum Actor {
        Goal => en("a goal, rule, limit or par") zh("计算目标、规则、步数上限或参考步数时");
        Inspector => en("what is typed at a stop") zh("调试暂停时");
        Solution => en("a solution") zh("标程里");
        Test => en("a test") zh("`test` 里");
        Player => en("a player") zh("做题时");
        Answer => en("an answer") zh("答案里");
    }
}

messages! {
    /// What a command can do.
    #[derive(Copy, PartialEq, Eq)]
    pub enum Effect {
        Look => en("look at the board") zh("查看局面");
        Move => en("move") zh("移动局面里的东西");
        Assign => en("change a top-level variable") zh("修改最外层的变量");
        Program => en("declare or change a variable, or loop") zh("定义变量、修改变量或写循环");
        Quit => en("quit") zh("退出");
        History => en("undo, redo or replay moves") zh("撤销、重做或回放");
        Plan => en("use the planner") zh("使用求解器");
        SetUp => en("set up a board or a goal") zh("重新设置局面或目标");
        Files => en("use files") zh("读写文件");
    }
}

actions! {
    enum Action {
        HintOrSubmit =>
            terminal { en("`hint` helps, and `submit FILE` grades a program") zh("`hint` 给提示，`submit 文件` 提交程序") }
            page { en("Hint helps, and Run grades your program") zh("点“提示”看提示，点“运行”评测程序") }
    }
}

actions! {
    /// How to give a script a judge's input.
    pub enum InputTip {
        Supply =>
            terminal {
                en("name one before the script, as in `piles ball.in mine.piles`; at a prompt, paste one first")
                zh("把数据文件写在程序前面，比如 `piles ball.in mine.piles`；在交互模式下，先把数据粘贴进来")
            }
            page {
                en("open just one with File; if there are several, name one, as in `load \"ball.in\"`")
                zh("用“文件”打开一份评测数据；如果有好几份，就写出名字，比如 `load \"ball.in\"`")
            }
    }
}

messages! {
    /// What it may do instead.
    pub enum Alternative {
        Look => en("it may only look at the board and compute") zh("这里只能查看局面和做计算");
        CopyIn =>
            en("it must stand by itself, so copy in any procedures that it needs")
            zh("它不能依赖别的文件，要用的函数请直接抄进来");
        Setup => en("boards and goals belong in `setup`") zh("局面和目标要写在 `setup` 里");
        Play =>
            en("make the moves yourself; {}", Action::HintOrSubmit)
            zh("要自己动手移；{}", Action::HintOrSubmit);
        Answer =>
            en("an answer may move, look, print and compute; the exercise sets up the board")
            zh("答案里可以移动、查看、输出和计算；局面由题目摆好");
    }
}

messages! {
    /// How a goal or an expectation is missed.
    pub enum Miss {
        Row { row: RowName, expected: Message, found: Message } =>
            en("from the bottom up, {row} should have `{expected}`, but has `{found}`")
            zh("{row}从下往上应该是 `{expected}`，实际却是 `{found}`");
        RowEmpty { row: RowName, expected: Message } =>
            en("{row} should have `{expected}`, but is empty")
            zh("{row}上应该是 `{expected}`，实际却是空的");
        RowNotEmpty { row: RowName, found: Message } =>
            en("{row} should be empty, but has `{found}`")
            zh("{row}应该是空的，实际却还有 `{found}`");
        Tower { expected: Excerpt, found: Excerpt } =>
            en("expected `{expected}`, but found `{found}`")
            zh("应该是 `{expected}`，实际却是 `{found}`");
        Condition { code: Excerpt } => en("`{code}` is false") zh("`{code}` 不成立");
        Sides { code: Excerpt, left: Excerpt, right: Excerpt } =>
            en("`{code}` is false: its sides are {left} and {right}")
            zh("`{code}` 不成立：左边是 {left}，右边是 {right}");
        Secret => en("a hidden condition is false") zh("有一个隐藏的条件不成立");
        SecretValues { values: Message } =>
            en("a hidden condition is false: {values}")
            zh("有一个隐藏的条件不成立：{values}");
        Comparison { left: Excerpt, operator: &'static str, right: Excerpt } =>
            en("{left} {operator} {right} is false")
            zh("{left} {operator} {right} 不成立");
        Mismatch { mismatch: Box<Mismatch> } => en("{mismatch}") zh("{mismatch}");
        Rule => en("this move breaks a rule") zh("这一步违反了规则");
        False => en("this is false") zh("这里不成立");
        Goal => en("the goal is not reached") zh("没有达成目标");
        /// Why the goal is not reached.
        Reason { reason: Message } => en("{reason}") zh("{reason}");
        Expectation => en("this expectation does not hold") zh("这项检查没通过");
        /// In the author's own words.
        Told { message: Bilingual<Excerpt> } => en("{message}") zh("{message}");
    }
}

impl Miss {
    /// The miss without any of the author's code.
    pub fn unquoted(self) -> Self {
        match self {
            Self::Mismatch { mismatch } => {
                Self::Mismatch { mismatch: Box::new(mismatch.unquoted()) }
            }
            other => other,
        }
    }
}

messages! {
    /// A word in passing.
    pub enum RunNote {
        Unproven =>
            en("`shortest()` gives only what is proven; `plan` tells the best that is found, and a bound")
            zh("`shortest()` 只给出证明了的结果；用 `plan` 可以看到目前最好的方案和下界");
        Practice { statement: &'static str } =>
            en("no board is set up, so this uses the practice board `{statement}`")
            zh("还没摆局面，先用练习局面 `{statement}`");
        OtherPractice { statement: &'static str, old: Puzzle } =>
            en("no board is set up, so this uses the practice board `{statement}`, in place of the practice {old}")
            zh("还没摆局面，已把练习用的{old}换成练习局面 `{statement}`");
        RunTogether { colour: Excerpt } =>
            en("`{colour}` is taken for one colour; if it is several, put spaces between them")
            zh("`{colour}` 被当成了一种颜色；如果它是好几个，中间要留空格");
        SplitColour { few: Excerpt, short: Excerpt } =>
            en("`{few}` and `{short}` are taken for two colours, though only together do they fill their tubes")
            zh("`{few}` 和 `{short}` 被当成了两种颜色，可它们合在一起才正好装满试管");
        Deal { statement: String } =>
            en("`{statement}` deals this board again")
            zh("输入 `{statement}`，可以再摆出这个局面");
        GoalNotSaved =>
            en("the goal is a condition, which is not saved")
            zh("目标是一个条件，不会被保存");
        UndoneNotSaved =>
            en("the file lacks the moves that were taken back; to have them in it, `step` through them first")
            zh("撤回的那几步没有存进文件；想存进去，请先用 `step` 把它们走完");
        PlanNotSaved =>
            en("the rest of the plan has not been played, so it is not saved; `solve` plans and plays")
            zh("方案还没有走完，没走的步不会被保存；用 `solve` 可以求解并直接走完");
        PlanLeft =>
            en("that was not the plan's next move, so the plan is dropped; `plan` makes a new one from here")
            zh("这一步和方案不一样，原来的方案不能用了；输入 `plan`，可以从这里重新求解");
        LastWarning =>
            en("no more ignored moves will be shown")
            zh("后面再有被忽略的操作，就不再提醒了");
        Kept { moves: usize } =>
            en("kept the {} made before this", count(moves, "move"))
            zh("之前走的 {} 步仍然保留", number(moves));
        Grow =>
            en("assigning does not lengthen a list; add an item with `xs += [item]`, or start with `[0] * n`")
            zh("赋值不会让列表变长；添加一项要写 `xs += [元素]`，或者一开始就写 `[0] * n`");
        Copy => en("most is copied here") zh("这里复制得最多");
        Bulk => en("most of the work is done here") zh("这里的运算量最大");
        Recursion =>
            en("a recursion may work the same things out again and again; keep its results in a map that is a top-level variable or a `ref` parameter")
            zh("递归可能在重复计算同样的东西；可以把算过的结果记在字典里，字典要放在最外层，或者用 `ref` 传进去");
        DeepCopies { depth: usize } =>
            en("{} calls are in progress; check that the recursion ends, and pass one list by `ref` rather than make a new one in each call", number(depth))
            zh("当时有 {} 层调用还没返回；先看看递归会不会结束；不要每层都新建列表，可以用 `ref` 传同一个", number(depth));
        DeepCalls { depth: usize } =>
            en("{} calls are in progress; a procedure that calls itself needs a case in which it does not", number(depth))
            zh("当时有 {} 层调用还没返回；递归函数要有边界条件，到了边界就不再调用自己", number(depth));
        Runaway => en("this loop was still running") zh("当时这个循环还没结束");
    }
}

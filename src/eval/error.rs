//! What can go wrong while a script runs, beside breaking a puzzle's rules.

use super::messages::{Actor, Alternative, Described, Effect, InputTip, Kind, Miss, TypeTip};
use crate::cause::errors;
use crate::engine::{Allowed, Puzzle, RowKind, RowName};
use crate::limits;
use crate::text::{Excerpt, Message, Series, Spaced, bytes, count, number};

errors! {
    /// An error of a running script.
    pub enum RunError {
        WrongType { expected: Kind, found: Described, tip: Option<TypeTip> } => Error(Run::wrong_type),
            en("expected {expected}, but this is {found}")
            zh("这里需要{}，给的却是{}", Spaced(expected), Spaced(found))
            en_help("{tip}")
            zh_help("{tip}");
        WrongOperands { operator: &'static str, left: Described, right: Described, tip: Option<TypeTip> }
            => Error(Run::wrong_operands),
            en("`{operator}` does not work on {left} and {right}")
            zh("`{operator}` 不能用于{}", Spaced(Series::all([left.0.clone(), right.0.clone()])))
            en_help("{tip}")
            zh_help("{tip}");
        DivisionByZero => Error(Run::division_by_zero),
            en("cannot divide by zero")
            zh("除数不能是 0");
        Overflow => Error(Run::overflow),
            en("the result does not fit in 64 bits")
            zh("结果溢出了，64 位整数装不下")
            en_help("the largest number is {}", number(i64::MAX))
            zh_help("最大的数是 {}", number(i64::MAX));
        Index { index: i64, length: usize } => Error(Run::index),
            en("index {index} is out of range for {}", count(length, "item"))
            zh("下标 {index} 越界了，一共只有 {} 项", number(length))
            en_help("the first item is at 0, and the last at `len(xs) - 1` or -1; an empty list has neither")
            zh_help("第一项的下标是 0，最后一项是 `len(xs) - 1` 或者 -1；空列表一项也取不到");
        InsertIndex { index: i64, length: usize } => Error(Run::index),
            en("index {index} is out of range for {}", count(length, "item"))
            zh("下标 {index} 越界了，一共只有 {} 项", number(length))
            en_help("write `insert(xs, i, value)`: at 0 the value becomes the first item, and at `len(xs)` the last")
            zh_help("写成 `insert(xs, 下标, 值)`：下标是 0 就插在最前面，是 `len(xs)` 就插在最后");
        MissingKey { key: Excerpt } => Error(Run::missing_key),
            en("the map has no key `{key}`")
            zh("字典里没有 `{key}` 这个键")
            en_help("check `{key} in m` first, or write `get(m, {key}, 0)`, which gives 0 if it is missing")
            zh_help("先判断 `{key} in m`；或者写 `get(m, {key}, 0)`，没有这个键就得到 0");
        Unpacking { names: usize, found: Described, items: usize } => Error(Run::unpacking),
            en("there are {}, but {found} has {}", count(names, "name"), count(items, "item"))
            zh("这里有 {names} 个变量，{found} 却有 {items} 项")
            en_help("write one name for each item")
            zh_help("变量要和列表的项数一样多");
        NotNumeral { text: Excerpt } => Error(Run::not_a_number),
            en("{text} does not spell a whole number of 64 bits")
            zh("{text} 不是一个 64 位以内的整数")
            en_help("`int` takes digits with a sign or without, as in `int(\"-12\")`")
            zh_help("`int` 只认数字，前面可以带正负号，比如 `int(\"-12\")`");
        EmptySeparator => Error(Run::empty),
            en("a string cannot be split at an empty one")
            zh("不能用空字符串来分割")
            en_help("`for letter in text` walks its characters")
            zh_help("想逐个取出字符，可以写 `for c in text`");
        NoTop { row: RowName, number: i64 } => Error(Run::empty),
            en("{row} is empty, so it has no top")
            zh("{row}是空的，取不到最上面那一个")
            en_help("check `height({number}) > 0` first")
            zh_help("先判断一下 `height({number}) > 0`");
        NothingToPop => Error(Run::empty),
            en("this list is empty, so it has no item to pop")
            zh("这个列表是空的，没有东西可以 `pop`")
            en_help("check `len(xs) > 0` first")
            zh_help("先判断一下 `len(xs) > 0`");
        NoExtreme => Error(Run::empty),
            en("this list is empty, so it has no least or greatest item")
            zh("这个列表是空的，没有最小值或最大值")
            en_help("check `len(xs) > 0` first")
            zh_help("先判断一下 `len(xs) > 0`");
        NegativeMoves { found: i64 } => Error(Run::out_of_range),
            en("a number of moves must be 0 or more, but it is {found}")
            zh("步数不能是负数，这里却是 {found}");
        NoSuchEffort { found: i64 } => Error(Run::out_of_range),
            en("effort runs from 0 to 9, but it is {found}")
            zh("`effort` 的范围是 0 到 9，这里却是 {found}");
        EmptyRange { high: i64 } => Error(Run::out_of_range),
            en("the high end must not be below the low end, but it is {high}")
            zh("上界不能比下界小，这里的上界却是 {high}");
        NegativePower { exponent: i64 } => Error(Run::out_of_range),
            en("a power's exponent must be 0 or more, but it is {exponent}")
            zh("指数不能是负数，这里却是 {exponent}")
            en_help("piles has whole numbers only; divide instead, as in `x / pow(2, n)`")
            zh_help("piles 只有整数；请改用除法，比如 `x / pow(2, n)`");
        ZeroStep => Error(Run::out_of_range),
            en("a loop's step must go up or down, but it is 0")
            zh("循环的步长不能是 0");
        Unset => Error(Run::unset),
            en("this variable is used before its `let` has run")
            zh("这个变量的 `let` 还没执行，就用到了它")
            en_help("make sure that its `let` runs first, and without an error")
            zh_help("要让它的 `let` 先执行，而且不能出错");
        Lent => Error(Run::ref_in_use),
            en("this variable has been passed by `ref` to a call that has not returned yet")
            zh("这个变量已经用 `ref` 传给了一个函数，那次调用还没结束")
            en_help("until it returns, use the name of the `ref` parameter; or leave the parameter out, and use the variable itself")
            zh_help("调用结束之前，请改用那个 `ref` 参数的名字；或者不设这个参数，直接用这个变量");
        NoValue => Error(Run::no_value),
            en("this call returned no value")
            zh("这次调用没有返回值")
            en_help("end each path through the procedure with `return VALUE`")
            zh_help("函数的每个分支，最后都要有 `return 值`");
        Redefined { wanted: usize, given: usize } => Error(Run::redefined),
            en("this procedure now takes {}, but is given {given}", count(wanted, "argument"))
            zh("这个函数现在需要 {wanted} 个参数，这里却给了 {given} 个")
            en_help("a later `def` replaced it; define its caller again")
            zh_help("后来的 `def` 替换了它；请把调用它的函数也重新定义一遍");
        RefsRedefined => Error(Run::redefined),
            en("this procedure now has other `ref` parameters")
            zh("这个函数的 `ref` 参数已经变了")
            en_help("a later `def` replaced it; define its caller again")
            zh_help("后来的 `def` 替换了它；请把调用它的函数也重新定义一遍");
        WrongPuzzle { wanted: Puzzle, held: Puzzle } => Error(Run::wrong_puzzle),
            en("this is for {wanted}, but the board holds {held}")
            zh("这是给{wanted}用的，可现在摆的是{held}")
            en_help("set up a new board first, as in `{}`", wanted.description().sample)
            zh_help("先换一个局面，比如 `{}`", wanted.description().sample);
        NoGoal { held: Puzzle, sample: &'static str } => Error(Run::no_goal),
            en("these {held} have no goal until one is set")
            zh("这些{held}还没有目标")
            en_help("say how some rows must look, as in `{sample}`")
            zh_help("先说明要摆成什么样，比如 `{sample}`");
        UnplannableGoal { function: &'static str } => Error(Plan::condition),
            en("the planner cannot plan for a goal that calls `{function}`")
            zh("目标里调用了 `{function}`，求解器没法为它找方案")
            en_help("a goal to plan for may depend only on the board; in an exercise, `limit` and `par` count the moves")
            zh_help("要求解的目标只能由局面决定；题目里想限制步数，可以用 `limit` 和 `par`");
        UnplannableRule { function: &'static str } => Error(Plan::rule),
            en("the planner cannot keep to a rule that calls `{function}`")
            zh("规则里调用了 `{function}`，求解器没法照着它找方案")
            en_help("a rule to plan under may depend only on the board and `last_move()`; or write the moves out in the `solution`, and give `par` a number")
            zh_help("求解时，规则只能用到局面和 `last_move()`；也可以在 `solution` 里把步骤写出来，再给 `par` 一个数");
        NoLastMove => Error(Run::empty),
            en("no move has been played, so there is no last one")
            zh("还一步都没走，所以没有“最后一步”")
            en_help("check `moves() > 0` first")
            zh_help("先判断 `moves() > 0`");
        NoLimit { function: &'static str } => Error(Run::no_limit),
            en("`{function}` has no answer, since these stacks have no limit")
            zh("这些栈没有容量限制，所以不能用 `{function}`")
            en_help("give them one with `holds`, as in `stacks holds 4 {{ 1: a; 2: }}`")
            zh_help("可以用 `holds` 规定容量，比如 `stacks holds 4 {{ 1: a; 2: }}`");
        NoPlan => Error(Run::no_plan),
            en("there is no plan yet")
            zh("还没有方案")
            en_help("`solve` or `plan` makes one")
            zh_help("先用 `solve` 或 `plan` 求一个");
        Unmet { miss: Miss } => Error(Run::expectation), en("{miss}") zh("{miss}");
        SameBlock { block: u32 } => Warning(Run::ignored_move),
            en("this move is ignored: it names block {block} twice")
            zh("这条操作被忽略了：不能把 {block} 号方块放到它自己上面")
            en_help("UVa 101 skips a command whose two blocks are in one pile")
            zh_help("UVa 101 规定，两个方块在同一堆时，操作不执行");
        SamePile { source: u32, target: u32 } => Warning(Run::ignored_move),
            en("this move is ignored: blocks {source} and {target} are in the same pile")
            zh("这条操作被忽略了：{source} 号和 {target} 号方块在同一堆")
            en_help("UVa 101 skips a command whose two blocks are in one pile")
            zh_help("UVa 101 规定，两个方块在同一堆时，操作不执行");
        Forbidden { actor: Actor, effect: Effect, alternative: Alternative } => Error(Run::forbidden),
            en("{actor} may not {effect}")
            zh("{actor}不能{effect}")
            en_help("{alternative}")
            zh_help("{alternative}");
        NotAllowed { form: Excerpt, allowed: Allowed } => Error(Run::not_allowed),
            en("`{form}` is not allowed in this exercise")
            zh("这道题不能用 `{form}`")
            en_help("it allows {allowed}")
            zh_help("只能用 {allowed}");
        TooManyMoves { limit: usize } => Error(Run::too_many_moves),
            en("this move is past the exercise's limit of {}", count(limit, "move"))
            zh("走到这一步，超过了这道题的步数上限（{} 步）", number(limit))
            en_help("look for moves that a later one takes back")
            zh_help("找找有没有移过去又移回来的多余操作");
        BrokenRule { reason: Message } => Error(Run::broken_rule),
            en("{reason}")
            zh("{reason}")
            en_help("a rule must hold after every move, not only at the end; the move that is drawn here was taken back")
            zh_help("规则是每走一步都要满足的，不只是看最后的结果；图里画的这一步已经撤回了");
        Frozen => Error(Run::frozen),
            en("nothing may move here, because a test is checking a value")
            zh("测试正在检查返回值，这时不能改变局面")
            en_help("look with `row` or `height`, and work the result out in variables; if the procedure is meant to move, its exercise must say `asks NAME(A, B) moves`")
            zh_help("请只用 `row`、`height` 这类函数查看局面，在变量里算出结果；如果这个函数本来就该移动，出题时要写成 `asks 函数名(参数) moves`");
        NoBoard => Error(Run::no_board),
            en("this exercise has no board")
            zh("这道题没有局面")
            en_help("all that its procedures need is in their arguments")
            zh_help("函数要用到的数据，都在它的参数里");
        NoAnswer { name: Excerpt } => Error(Run::no_answer),
            en("`{name}` is asked of an answer, so only a `test` of its exercise can call it")
            zh("`{name}` 是要学生写的函数，只有那道题的 `test` 才能调用它");
        NoHelp { word: Excerpt } => Error(Run::no_help),
            en("there is no help for `{word}`")
            zh("没有关于 `{word}` 的帮助")
            en_help("`help` alone lists the words")
            zh_help("只输入 `help`，可以列出所有单词");
        Cycle { path: Excerpt } => Error(File::cycle),
            en("`{path}` is already being read, so this would never end")
            zh("`{path}` 还没读完就又要读它，这样会没完没了")
            en_help("move what the files share into a third file")
            zh_help("把几个文件都要用的部分，单独放进另一个文件");
        NoInput => Error(File::no_input),
            en("there is no judge's input for `load \"-\"` to read")
            zh("`load \"-\"` 没有读到评测数据")
            en_help("{}", InputTip::Supply)
            zh_help("{}", InputTip::Supply);
        UnknownEnding { path: Excerpt } => Error(Save::unknown_ending),
            en("cannot tell what to write to `{path}`")
            zh("看不出要往 `{path}` 里存什么")
            en_help("end the name with `.piles`, `.in`, `.out`, `.svg` or `.html`")
            zh_help("文件名要以 `.piles`、`.in`、`.out`、`.svg` 或 `.html` 结尾");
        TooLargeToSave { limit: usize } => Error(Limit::saved_file),
            en("this file would be past the limit of {}, so it could not be read back", bytes(*limit))
            zh("这个文件会超过 {}，存了也读不回来", bytes(*limit))
            en_help("`.out` holds the moves of a ball game in less room")
            zh_help("移球的操作存成 `.out` 会小得多");
        TooLongToSave { limit: usize } => Error(Limit::saved_file),
            en("this file would be past the limit of {} words and signs, so it could not be read back", number(limit))
            zh("这个文件里的单词和符号会超过 {} 个，存了也读不回来", number(limit));
        Cancelled => Error(Run::cancelled), en("the run was cancelled") zh("运行被取消了");
        Steps { limit: u64 } => Error(Limit::steps),
            en("the run is past its limit of {}", count(limit, "step"))
            zh("运算量超过了上限（{} 次）", number(limit))
            en_help("check that each loop comes to an end; a step is a pass, a call, or an item handled")
            zh_help("看看是不是有死循环；循环一轮、调用一次函数、处理一个元素，都算一次运算");
        Endless => Error(Limit::steps),
            en("this loop never ends: the variables and the board keep coming back to what they were")
            zh("这是个死循环：变量和局面总是回到原来的样子，循环永远不会结束")
            en_help("something in the loop must bring its condition nearer to false, or leave with `break` or `return`")
            zh_help("循环里要有语句让条件最终不成立，或者用 `break`、`return` 跳出去");
        CopySteps { limit: u64 } => Error(Limit::steps),
            en("the run is past its limit of {}, most of which went on copying", count(limit, "step"))
            zh("运算量超过了上限（{} 次），其中大部分花在了复制上", number(limit))
            en_help("a new list or string costs a step for each item, and so does using a value again after a copy of it was changed; work in place with `+=`, `pop` or a `ref` parameter, and check that each loop comes to an end")
            zh_help("新建列表或字符串，每一项都算一次运算；副本被改过以后再用原来的值，也要整个复制一遍；请用 `+=`、`pop` 或 `ref` 参数原地修改，也看看是不是有死循环");
        BulkSteps { limit: u64 } => Error(Limit::steps),
            en("the run is past its limit of {}, most of which went on going through whole lists", count(limit, "step"))
            zh("运算量超过了上限（{} 次），其中大部分花在了反复遍历整个列表上", number(limit))
            en_help("each item that is looked at costs a step; keep the result in a variable, look things up in a map, and check that each loop comes to an end")
            zh_help("每看一个元素都算一次运算；可以把结果存进变量，查找改用字典，也看看是不是有死循环");
        Calls => Error(Limit::calls),
            en("calls are nested past the limit of {}", number(limits::CALL_DEPTH))
            zh("函数调用太深，超过了 {} 层", number(limits::CALL_DEPTH))
            en_help("a procedure that calls itself needs a case in which it does not; if it has one and is just too deep, use a loop")
            zh_help("递归函数要有边界条件，到了边界就不再调用自己；如果只是层数太多，请改用循环");
        Values { limit: usize } => Error(Limit::values),
            en("lists, maps and strings are past the limit of {}", bytes(*limit))
            zh("列表、字典和字符串占的内存超过了 {}", bytes(*limit))
            en_help("look for a value that grows on every pass of a loop")
            zh_help("找找有没有哪个值在循环里越变越大");
        History { limit: usize } => Error(Limit::history),
            en("the history of moves is past the limit of {}", bytes(*limit))
            zh("操作记录占的内存超过了 {}", bytes(*limit))
            en_help("look for a loop that never ends")
            zh_help("看看是不是有死循环");
        Memory => Error(Limit::memory),
            en("this would take the run past its limit of {} for values, moves, plans and files together", bytes(limits::MEMORY))
            zh("这样一来，变量、操作记录、方案和文件占的内存，加起来会超过 {}", bytes(limits::MEMORY))
            en_help("try a smaller board; setting up a new one frees the moves and plans of the last")
            zh_help("请换一个小一些的局面；重新摆局面，会释放之前的操作记录和方案");
        LongReplay { moves: usize } => Error(Limit::saved_file),
            en("a replay of {} is past the limit of {}", count(moves, "move"), number(limits::REPLAY_MOVES))
            zh("回放有 {} 步，超过了 {} 步的上限", number(moves), number(limits::REPLAY_MOVES))
            en_help("`.out` holds the moves of a ball game in less room")
            zh_help("移球的操作存成 `.out` 会小得多");
        PrintedTooMuch { limit: usize } => Error(Limit::output),
            en("more has been printed than the {} that `printed()` can give", bytes(*limit))
            zh("输出的内容太多了，`printed()` 最多只能给出 {}", bytes(*limit));
        Output { limit: usize } => Error(Limit::output),
            en("the output is past the limit of {}", bytes(*limit))
            zh("输出超过了 {}", bytes(*limit))
            en_help("remove a `print` or `show` from inside a loop")
            zh_help("把循环里的 `print` 或 `show` 删掉");
        OutputDropped { limit: usize } => Warning(Limit::output),
            en("the output is past {}, so the rest of it is dropped", bytes(*limit))
            zh("输出超过了 {}，后面的部分不再显示", bytes(*limit))
            en_help("remove a `print` or `show` from inside a loop")
            zh_help("把循环里的 `print` 或 `show` 删掉");
        DeepLists => Error(Limit::depth),
            en("lists or maps are nested past the limit of {}", limits::NESTING)
            zh("列表或字典嵌套太深，超过了 {} 层", limits::NESTING);
        DeepFiles => Error(Limit::depth),
            en("files are nested past the limit of {}", limits::NESTING)
            zh("文件一个套一个，超过了 {} 层", limits::NESTING);
    }
}

impl RunError {
    pub(super) fn no_goal(puzzle: Puzzle) -> Self {
        let sample = match puzzle.description().rows {
            RowKind::Positions => "goal { 0: 0 1 2 }",
            RowKind::Towers => "goal { C B A }",
            RowKind::Pegs | RowKind::Tubes | RowKind::Stacks => "goal { 2: a b }",
        };
        Self::NoGoal { held: puzzle, sample }
    }
}

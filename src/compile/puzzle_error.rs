//! Mistakes in a `puzzle` block, and in the code that uses one.

use crate::cause::errors;
use crate::limits;
use crate::text::{Excerpt, Series, messages, number};

errors! {
    /// A mistake to do with a puzzle, found before anything runs.
    pub enum PuzzleError {
        Unknown { name: Excerpt, library: Series } => Error(Name::unknown_puzzle),
            en("there is no puzzle `{name}`")
            zh("没有 `{name}` 这个谜题")
            en_help("define it with `puzzle {name} {{ }}`, or take one of {library}")
            zh_help("可以用 `puzzle {name} {{ }}` 自己定义；内置的有 {library}");
        Outside { name: Excerpt } => Error(Puzzle::outside_name),
            en("`{name}` belongs to the script, and a puzzle sees only the board and its own `def`s")
            zh("`{name}` 是谜题外面的名字，而谜题只看得见局面和它自己的 `def`")
            en_help("write it as a `def` inside the puzzle, so that the puzzle works wherever it is copied")
            zh_help("请在谜题里面把它写成一个 `def`，这样谜题拷到哪里都能用");
        Statement => Error(Puzzle::forbidden),
            en("a puzzle's code cannot print, move, plan or give any other command")
            zh("谜题的代码里不能输出、走步、求解，也不能用别的命令")
            en_help("change the board with `take` and `put`; to see a value, refuse with it, as in `expect false, str(k)`")
            zh_help("改变局面要用 `take` 和 `put`；想看某个值，可以借 `expect false, str(k)` 把它显示出来");
        Function { function: &'static str } => Error(Puzzle::forbidden),
            en("a puzzle's code cannot call `{function}`")
            zh("谜题的代码里不能调用 `{function}`")
            en_help("a move must depend only on the board; keep anything else that matters as a piece on a stack of its own")
            zh_help("每一步的结果只能由局面决定；还有别的要记住的，就另开一个栈，用物品记下来");
        OutsideAction { function: &'static str } => Error(Puzzle::outside_action),
            en("`{function}` works only in an `action` of a `puzzle`")
            zh("`{function}` 只能用在 `puzzle` 的 `action` 里")
            en_help("play a move with `move` or `do`; for a list, use `pop(xs)` and `xs += [x]`")
            zh_help("走一步要用 `move` 或 `do`；操作列表要用 `pop(xs)` 和 `xs += [x]`");
        OnlyLooks { function: &'static str } => Error(Puzzle::outside_action),
            en("this `{function}` would run for a range, the goal or the bound, which may only look")
            zh("算参数范围、目标或下界时会执行到这个 `{function}`，可它们只能看局面，不能改")
            en_help("look with `top(p)` or `row(p)`")
            zh_help("查看局面请用 `top(p)` 或 `row(p)`");
        NoAction { function: &'static str } => Error(Puzzle::outside_action),
            en("this `{function}` never runs, because the puzzle has no `action`")
            zh("这个 `{function}` 永远不会执行，因为谜题里没有 `action`")
            en_help("a move starts with `action`, as in `action move(a, b)`; a `def` is only a helper")
            zh_help("走法要用 `action` 开头，比如 `action move(a, b)`；`def` 只是辅助用的函数");
        Inside { name: Excerpt, puzzle: Excerpt } => Error(Puzzle::outside_name),
            en("`{name}` belongs to the puzzle `{puzzle}`, and only that puzzle's code can call it")
            zh("`{name}` 是谜题 `{puzzle}` 里的函数，只有这个谜题自己的代码能调用")
            en_help("`solved()` tests the puzzle's goal; for anything else, write a `def` outside it too")
            zh_help("判断谜题的目标用 `solved()`；别的情况，请在谜题外面也写一个 `def`");
        NeverSetUp { name: Excerpt } => Warning(Puzzle::never_set_up),
            en("the puzzle `{name}` is never set up, so the script plays on another board")
            zh("谜题 `{name}` 还没有摆出来，所以脚本用的是别的局面")
            en_help("write `stacks {name}` before the first move, or `stacks {name} {{ 1: 2 1; 2: }}` with a board of your own")
            zh_help("在走第一步之前写 `stacks {name}`；要自己摆局面，就写成 `stacks {name} {{ 1: 2 1; 2: }}` 这样");
        ReturnsValue => Error(Name::misplaced),
            en("an action returns no value")
            zh("动作没有返回值")
            en_help("a bare `return` ends the move, and `expect CONDITION, \"TEXT\"` refuses it")
            zh_help("只写 `return`，这一步就到此结束；要拒绝这一步，写 `expect 条件, \"说明\"`");
        Keyword { name: Excerpt } => Error(Puzzle::bad_name),
            en("a puzzle or an action cannot be called `{name}`, which `stacks` and `do` read as a word of their own")
            zh("谜题和动作不能叫 `{name}`，因为 `stacks` 和 `do` 语句里已经用了这个词");
        MoveParameters => Error(Puzzle::move_parameters),
            en("`move` is played as `move A to B`, so it has two parameters")
            zh("`move` 是用 `move A to B` 来执行的，所以要有两个参数")
            en_help("write `action move(a, b)`, or give this action another name")
            zh_help("写成 `action move(a, b)`，或者给这个动作换个名字");
        IdleBound => Error(Puzzle::idle_bound),
            en("a `bound` is for the puzzle's own goal, and it has none")
            zh("`bound` 只对谜题自带的目标有用，可这个谜题没有目标")
            en_help("add a `goal`, or leave the `bound` out")
            zh_help("加上 `goal`，或者去掉 `bound`");
        NotAction { name: Excerpt } => Error(Name::unknown_action),
            en("`{name}` is neither a block command nor an action of any puzzle")
            zh("`{name}` 既不是方块的操作，也不是哪个谜题里的动作")
            en_help("list them like `allow move onto, pile over`, or `allow move, flip`")
            zh_help("写成 `allow move onto, pile over` 或 `allow move, flip` 这样");
        ManyActions => Error(Limit::actions),
            en("this action is past the limit of {} in a puzzle", number(limits::ACTIONS))
            zh("一个谜题最多有 {} 个动作，这个已经超出了", number(limits::ACTIONS));
        ManyParameters => Error(Limit::actions),
            en("this parameter is past the limit of {} for an action", limits::ACTION_PARAMETERS)
            zh("一个动作最多有 {} 个参数，这个已经超出了", limits::ACTION_PARAMETERS);
    }
}

messages! {
    /// Advice for a puzzle's author.
    pub enum PuzzleTip {
        Stacks =>
            en("a stack goes by its number: use `take(p)`, `put(p, x)`, `top(p)` and `height(p)`; `row(p)` is only a copy")
            zh("栈是用编号表示的，请用 `take(p)`、`put(p, x)`、`top(p)` 和 `height(p)`；`row(p)` 只是一份副本");
        JoinGoals => en("join the two conditions with `and`") zh("用 `and` 把两个条件连起来");
    }
}

//! Mistakes that show before anything runs.

use crate::cause::errors;
use crate::text::{Excerpt, Sign, count, messages};
use crate::vocabulary::{Builtin, Suggestion};

errors! {
    /// A name that means nothing, or a statement out of place.
    pub enum NameError {
        UnknownVariable { name: Excerpt } => Error(Name::unknown_variable),
            en("there is no variable `{name}`")
            zh("没有 `{name}` 这个变量")
            en_help("declare it first with `let {name} = {}`; the name of a colour or a block needs quotes, as in `\"{name}\"`",
                Sign::Ellipsis)
            zh_help("先用 `let {name} = {}` 定义它；如果它是一段文字，或者颜色、方块的名字，就要加引号，写成 `\"{name}\"`", Sign::Ellipsis);
        Undeclared { name: Excerpt } => Error(Name::unknown_variable),
            en("there is no variable `{name}`")
            zh("没有 `{name}` 这个变量")
            en_help("a new variable starts with `let`: write `let {name} = {}`", Sign::Ellipsis)
            zh_help("新变量要用 `let` 定义：写成 `let {name} = {}`", Sign::Ellipsis);
        /// Only the board on which a move is made shows this one.
        BareName { name: Excerpt } => Error(Name::unknown_variable),
            en("there is no variable `{name}`")
            zh("没有 `{name}` 这个变量")
            en_help("declare it first with `let {name} = {}`; blocks have names only on a board like `blocks classic {{ A C; B }}`", Sign::Ellipsis)
            zh_help("先用 `let {name} = {}` 定义它；只有在 `blocks classic {{ A C; B }}` 这样的局面里，方块才有名字", Sign::Ellipsis);
        OutOfScope { name: Excerpt } => Error(Name::unknown_variable),
            en("`{name}` exists only inside the block that declares it")
            zh("`{name}` 只在定义它的那对花括号里有效")
            en_help("to use it here, write `let {name} = {}` before that block, and `{name} = {}` inside it",
                Sign::Ellipsis, Sign::Ellipsis)
            zh_help("想在这里用它，就在那对花括号的前面写 `let {name} = {}`，里面改成 `{name} = {}`",
                Sign::Ellipsis, Sign::Ellipsis);
        InLoop { name: Excerpt } => Error(Name::unknown_variable),
            en("`{name}` exists only inside its loop")
            zh("`{name}` 只在它的循环里有效")
            en_help("to keep its value, write `let kept = {}` before the loop, and `kept = {name}` inside it", Sign::Ellipsis)
            zh_help("想留下它的值，就在循环前面写 `let kept = {}`，循环里写 `kept = {name}`", Sign::Ellipsis);
        InProcedure { name: Excerpt, procedure: Excerpt } => Error(Name::unknown_variable),
            en("`{name}` exists only inside `{procedure}`")
            zh("`{name}` 只在函数 `{procedure}` 里有效")
            en_help("pass it as an argument, `return` it from there, or declare it at the top level")
            zh_help("可以把它当作参数传过来，或者用 `return` 返回，也可以改在最外层定义");
        NotGiven { name: Excerpt } => Error(Name::unknown_variable),
            en("`{name}` is not given here")
            zh("这里没有给出 `{name}`")
            en_help("only an exercise gives variables, when it is played or graded, and only those that its own `given` names")
            zh_help("变量只能由题目给出：只有做题或批改时才有，而且题目的 `given` 里得有它");
        UnknownFunction { name: Excerpt } => Error(Name::unknown_function),
            en("there is no function `{name}`")
            zh("没有 `{name}` 这个函数")
            en_help("define it with `def {name}{}`; if you wrote it for another program, copy it into this one", "(…) { … }")
            zh_help("先用 `def {name}{}` 定义它；要是在别的程序里写过，就把它抄到这个程序里来", "(…) { … }");
        Arguments { name: Excerpt, wanted: usize, given: usize } => Error(Name::arguments),
            en("`{name}` takes {}, but is given {given}", count(wanted, "argument"))
            zh("`{name}` 需要 {wanted} 个参数，这里却给了 {given} 个");
        DefinedTwice { name: Excerpt } => Error(Name::defined_twice),
            en("`{name}` is defined twice")
            zh("`{name}` 定义了两次")
            en_help("rename or remove one of the two")
            zh_help("给其中一个改名，或者删掉一个");
        RefRedeclared { name: Excerpt } => Error(Name::defined_twice),
            en("`{name}` is a `ref` parameter already")
            zh("`{name}` 已经是 `ref` 参数了")
            en_help("to change the caller's variable, leave out `let`; for a variable of your own, choose another name")
            zh_help("想修改传进来的变量，就不要写 `let`；想另用一个变量，请换个名字");
        Nested { word: &'static str } => Error(Name::misplaced),
            en("`{word}` belongs at the top level, outside any block")
            zh("`{word}` 要写在最外层，不能放进花括号里");
        OutsideLoop { word: &'static str } => Error(Name::misplaced),
            en("`{word}` belongs inside a loop")
            zh("`{word}` 只能写在循环里");
        MisplacedGiven => Error(Name::misplaced),
            en("`given` belongs among an exercise's fields, or at the start of an answer")
            zh("`given` 要么是题目里单独的一项，要么写在答案的开头");
        OutsideTest { name: Excerpt } => Error(Name::misplaced),
            en("`{name}` is asked of an answer, so only a `test` of its exercise can call it")
            zh("`{name}` 是要学生写的函数，只有那道题的 `test` 才能调用它")
            en_help("to work out the right value, write a `def` with another name")
            zh_help("想算出正确的结果，请另写一个不同名的 `def`");
        AskedDefined { name: Excerpt } => Error(Exercise::asked_defined),
            en("`{name}` is asked of the answer, but this file defines it too")
            zh("`{name}` 是要学生写的函数，可这个文件自己也定义了它")
            en_help("move your `def` into the `solution`, or give it another name")
            zh_help("把这个 `def` 挪进 `solution`，或者给它换个名字");
        AskedBuiltin { name: Excerpt } => Error(Exercise::asked_defined),
            en("in a `def`, `{name}` could be the built-in function or the one that is asked for")
            zh("写在 `def` 里，分不清 `{name}` 是内置函数，还是要学生写的那个")
            en_help("call the answer's in the `test` itself and the built-in one in the `setup`, or ask for another name")
            zh_help("学生的函数请直接在 `test` 里调用，内置的在 `setup` 里调用；或者给题目里的函数换个名字");
        AskedHidesBuiltin { name: Excerpt } => Warning(Exercise::asked_defined),
            en("this calls the answer's `{name}`, and not the built-in function")
            zh("这里调用的是学生写的 `{name}`，不是同名的内置函数")
            en_help("do not work out the right value with it, or every answer will pass; asking for another name ends this warning")
            zh_help("不要用它来算正确的结果，否则什么答案都能通过；给题目里的函数换个名字，就没有这条警告了");
        OutsideDefinition => Error(Name::misplaced),
            en("`return` belongs inside a `def`; `quit` ends a script")
            zh("`return` 只能写在 `def` 里；结束整个程序要用 `quit`");
        UnusedValue => Error(Name::unused_value),
            en("this value is worked out and then not used")
            zh("这个值算出来以后没有用上")
            en_help("show it with `print`, or keep it with `let`")
            zh_help("用 `print` 输出它，或者用 `let` 存起来");
        UnusedComparison => Error(Name::unused_value),
            en("this value is worked out and then not used")
            zh("这个值算出来以后没有用上")
            en_help("`==` compares; assign with `=`, or check it with `expect`")
            zh_help("`==` 是比较；赋值要用 `=`，检查要用 `expect`");
        UnusedResult { function: &'static str } => Warning(Name::unused_value),
            en("this does nothing: `{function}` changes no variable, and its result is not used")
            zh("这条语句没有效果：`{function}` 不会修改变量，它的结果又没有用上")
            en_help("show the result with `print`, or keep it with `let` or `=`")
            zh_help("用 `print` 输出结果，或者用 `let`、`=` 存起来");
        UndoneChange { name: Excerpt } => Warning(Name::lost_change),
            en("this change to `{name}` is lost, because the sum starts with the `{name}` from before it")
            zh("这里对 `{name}` 的修改会丢掉，因为加号左边用的是修改之前的 `{name}`");
        NoResult { function: &'static str } => Error(Run::no_value),
            en("`{function}` gives no value")
            zh("`{function}` 没有返回值")
            en_help("it changes the variable itself, so write the call as a statement of its own")
            zh_help("它直接修改变量，所以单独写成一条语句就行");
        RefNeedsVariable { parameter: Excerpt } => Error(Name::ref_needs_variable),
            en("`ref {parameter}` needs a variable or an item of one, but this is neither")
            zh("`ref {parameter}` 需要一个变量，或者变量里的一项，可这里都不是")
            en_help("put the value in a variable with `let`, and pass that")
            zh_help("先用 `let` 把这个值存进变量，再把变量传进去");
        /// The run reports it too, where only the indices' values show it.
        RefOverlap => Error(Name::ref_overlap),
            en("this overlaps another `ref` argument of the call")
            zh("这个 `ref` 参数和同一次调用里的另一个重叠了")
            en_help("a list cannot be passed together with itself or one of its items; pass the list and the index instead")
            zh_help("一个列表不能和它自己、或者它里面的一项一起传；可以改成传列表和下标");
        NeedsVariable { function: &'static str } => Error(Name::pop_needs_variable),
            en("`{function}` changes a variable, but this is not one")
            zh("`{function}` 要修改一个变量，可这里不是变量")
            en_help("put the value in a variable first, or just read the item, as in `xs[-1]`")
            zh_help("先把这个值存进变量；如果只想看其中一项，写 `xs[-1]` 这样的下标就行");
        Unpacking { names: usize, values: usize } => Error(Run::unpacking),
            en("there are {} for {}", count(names, "name"), count(values, "value"))
            zh("左边有 {names} 个变量，右边却有 {values} 个值")
            en_help("write one name for each value")
            zh_help("变量和值要一样多");
        UnscoredSetup => Error(Exercise::mixed_points),
            en("this has no `points`, but another setup of the exercise has")
            zh("这里没写 `points`，可这道题别的 `setup` 写了")
            en_help("give every setup its points, or none; a sample that earns nothing has `points 0`")
            zh_help("要么每个 `setup` 都写分值，要么都不写；不计分的样例写 `points 0`");
        PointsTwice => Error(Exercise::mixed_points),
            en("this exercise's setups have `points` of their own, and it is worth their sum")
            zh("这道题的 `setup` 各自写了 `points`，总分就是它们的和")
            en_help("leave this field out")
            zh_help("请删掉这一项");
        NoSetup => Error(Exercise::no_setup),
            en("this exercise has no `setup`")
            zh("这道题没有 `setup`")
            en_help("add one that makes a board, as in `setup {{ balls 2 by 3 }}`")
            zh_help("加一项来摆出局面，比如 `setup {{ balls 2 by 3 }}`");
    }
}

messages! {
    /// What a name is, where it was taken for something else.
    pub enum NameTip {
        ForBoards { usage: &'static Builtin } =>
            en("`{usage}` counts the blocks or discs on the board; the length of a list is `len(xs)`")
            zh("`{usage}` 是局面里方块或圆盘的个数；列表的长度要用 `len(xs)`");
        ModularPower =>
            en("for a power modulo m, multiply in a loop, and take `% m` after each product")
            zh("求幂再取模，要用循环来乘（比如快速幂），每乘一次就 `% m`");
        Declare { names: Excerpt } =>
            en("new variables start with `let`: write `let {names} = {}`", Sign::Ellipsis)
            zh("新变量要用 `let` 定义：写成 `let {names} = {}`", Sign::Ellipsis);
        SortKey =>
            en("to sort by a key, put that first in a list, as in `sorted([[len(x), x] for x in xs])`")
            zh("想按某个依据排序，就把它放在列表的第一项，比如 `sorted([[len(x), x] for x in xs])`");
        IsCommand { name: &'static str, reminder: Suggestion } =>
            en("`{name}` is a command: {reminder}")
            zh("`{name}` 是命令，不是函数：{reminder}");
        LowerCaseBlock { name: Excerpt } =>
            en("declare it first with `let {name} = {}`; if it is a classic block, write its capital, or else quotes: `\"{name}\"`", Sign::Ellipsis)
            zh("先用 `let {name} = {}` 定义它；如果它是经典积木的名字，大写的要照样大写，小写的要加引号：`\"{name}\"`", Sign::Ellipsis);
        NamedOperand =>
            en("pegs go by their numbers, as in `move 1 to 3`, and classic blocks move only with `move A onto B`")
            zh("柱子要用编号表示，比如 `move 1 to 3`；经典积木只能用 `move A onto B` 来移");
        IsVariable { name: Excerpt } =>
            en("`{name}` is a variable; an item of a list or a map is `{name}[i]`")
            zh("`{name}` 是变量；取列表或字典里的一项，要用方括号，写成 `{name}[i]`");
        IsBuiltin { usage: &'static Builtin } =>
            en("a function is not a value, so it can only be called: write `{usage}`")
            zh("函数不能当作值来用，只能带上括号调用：写成 `{usage}`");
        IsProcedure { name: Excerpt } =>
            en("a function is not a value, so it can only be called: write `{name}({})`", Sign::Ellipsis)
            zh("函数不能当作值来用，只能带上括号调用：写成 `{name}({})`", Sign::Ellipsis);
    }
}

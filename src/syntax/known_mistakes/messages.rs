//! What is said of each known mistake. The help serves where no rewrite of the clause can be offered.

use crate::cause::errors;
use crate::text::Excerpt;
use crate::vocabulary::Builtin;

errors! {
    /// A known mistake from another language, or a beginner's slip.
    pub enum KnownMistake {
        Spelling { written: String, own: &'static str } => Error(Syntax::other_language),
            en("piles spells `{written}` as `{own}`")
            zh("在 piles 里，`{written}` 要写成 `{own}`");
        Negation => Error(Syntax::other_language),
            en("piles spells `!` as `not`")
            zh("在 piles 里，`!` 要写成 `not`")
            en_help("`not a == b` means `not (a == b)`, so put brackets where they are needed")
            zh_help("`not a == b` 的意思是 `not (a == b)`，所以该加括号的地方要加上");
        Types => Error(Syntax::other_language),
            en("a procedure has no types")
            zh("定义函数时不写类型")
            en_help("write `{}`, with names alone", "def name(a, b) { … }")
            zh_help("写成 `{}`，只留名字", "def name(a, b) { … }");
        Main => Error(Syntax::other_language),
            en("a script needs no `main`")
            zh("这里不需要 `main`")
            en_help("write its statements at the top level; they run from the first line down")
            zh_help("把语句直接写在最外层，程序会从第一行往下执行");
        Array => Error(Syntax::other_language),
            en("a list is a value, not a kind of variable")
            zh("这里不用定义数组，列表本身就是一个值")
            en_help("write `let xs = [0] * 10` or `let xs = [1, 2, 3]`")
            zh_help("写成 `let xs = [0] * 10` 或 `let xs = [1, 2, 3]`");
        Dictionary => Error(Syntax::other_language),
            en("a map stands in square brackets")
            zh("字典要用方括号")
            en_help("write `[:]` for an empty one, or `[\"a\": 1, \"b\": 2]`")
            zh_help("空的写成 `[:]`，有内容的写成 `[\"a\": 1, \"b\": 2]`");
        BareKey { key: Excerpt } => Error(Syntax::other_language),
            en("a map stands in square brackets, and a key that is a word needs quotes")
            zh("字典要用方括号，用文字做键时还要加引号")
            en_help("write `[\"{key}\": 1]`; without the quotes, `{key}` would be a variable")
            zh_help("写成 `[\"{key}\": 1]`；不加引号的话，`{key}` 会被当成变量");
        Tuple => Error(Syntax::other_language),
            en("piles has no tuples; a list does their job")
            zh("piles 没有元组，用列表代替就行")
            en_help("write `[1, 2]`, in square brackets")
            zh_help("写成 `[1, 2]`，用方括号");
        Pattern => Error(Syntax::other_language),
            en("several names need no brackets")
            zh("同时给几个变量赋值时，不用加括号")
            en_help("write `let a, b = pair`")
            zh_help("写成 `let a, b = pair`");
        NestedPattern => Error(Syntax::other_language),
            en("only one level of a list can be unpacked at a time")
            zh("一次只能拆开一层列表")
            en_help("give the inner list a name, and then write `let a, b = pair`")
            zh_help("先给里面那层列表起个名字，再写 `let a, b = pair`");
        TwoIndices => Error(Syntax::other_language),
            en("each index has its own brackets")
            zh("每个下标都要有自己的方括号")
            en_help("write `table[i][j]`; for a key of two values, write `m[[i, j]]`")
            zh_help("写成 `table[i][j]`；想用两个值做字典的键，写 `m[[i, j]]`");
        Generator => Error(Syntax::other_language),
            en("a comprehension stands in square brackets")
            zh("推导式要放在方括号里")
            en_help("write `sum([x * x for x in xs])`")
            zh_help("写成 `sum([x * x for x in xs])`");
        SortKey => Error(Syntax::other_language),
            en("functions are not values, so there is no `key=`")
            zh("函数不能当作值来传，所以没有 `key=`")
            en_help("lists are ordered item by item, so put the key first: `sorted([[len(x), x] for x in xs])`; `min` and `max` work the same way")
            zh_help("列表是逐项比较大小的，把排序依据放在第一项就行：`sorted([[len(x), x] for x in xs])`；`min` 和 `max` 也一样");
        SortBackwards => Error(Syntax::other_language),
            en("`sorted` has no `reverse=`")
            zh("`sorted` 没有 `reverse=` 这个参数")
            en_help("write `reversed(sorted(xs))`")
            zh_help("写成 `reversed(sorted(xs))`");
        PrintOption { name: Excerpt } => Error(Syntax::other_language),
            en("`print` has no `{name}=`")
            zh("`print` 没有 `{name}=` 这个参数")
            en_help("each `print` writes one line; to put a list on one, write `print join(xs, \" \")`")
            zh_help("每条 `print` 输出一整行；想把列表输出在同一行，写 `print join(xs, \" \")`");
        NamedArgument => Error(Syntax::other_language),
            en("arguments go by their order, not by name")
            zh("参数按顺序传，不写名字")
            en_help("leave out the name and its `=`; to compare, write `==`")
            zh_help("把名字和 `=` 去掉；如果是想判断相等，要写 `==`");
        DefaultValue => Error(Syntax::other_language),
            en("a parameter has no default value")
            zh("参数不能有默认值")
            en_help("leave out the `=` and the value, and pass that in each call")
            zh_help("把 `=` 和默认值去掉，每次调用时都传进去");
        Reference => Error(Syntax::other_language),
            en("a parameter is passed by reference with `ref`")
            zh("传引用的参数，前面要写 `ref`")
            en_help("write `def push(ref xs, x)`")
            zh_help("写成 `def push(ref xs, x)`");
        MarkedArgument => Error(Syntax::other_language),
            en("only the `def` says that a parameter is passed by reference")
            zh("是不是传引用，只在 `def` 里用 `ref` 写明")
            en_help("pass the variable as it is, as in `push(xs, 3)`")
            zh_help("调用时直接写变量就行，比如 `push(xs, 3)`");
        Lambda => Error(Syntax::other_language),
            en("piles has no `lambda`, since functions are not values")
            zh("piles 没有 `lambda`，函数不能当作值来用")
            en_help("write a `def` and call it, or use a comprehension such as `[x + 1 for x in xs]`")
            zh_help("写一个 `def` 再调用它，或者用 `[x + 1 for x in xs]` 这样的推导式");
        SeveralAssignments => Error(Syntax::other_language),
            en("a statement has only one `=`")
            zh("一条语句里只能有一个 `=`")
            en_help("write two statements, or `let a, b = 0, 0`")
            zh_help("分成两条语句，或者写成 `let a, b = 0, 0`");
        MissingBraces => Error(Syntax::other_language),
            en("a block needs braces, even around one statement")
            zh("代码块一定要有花括号，只有一条语句也不能省")
            en_help("write `if x > 0 {{ print x }}`")
            zh_help("写成 `if x > 0 {{ print x }}`");
        ForEach => Error(Syntax::other_language),
            en("a loop over a list has no brackets and no type")
            zh("遍历列表的循环不加括号，也不写类型")
            en_help("write `for x in xs`; `x` is a copy, so to change the items, count with `i` and assign to `xs[i]`")
            zh_help("写成 `for x in xs`；`x` 只是副本，想修改元素，要用下标 `i` 循环，再给 `xs[i]` 赋值");
        Container { name: Excerpt } => Error(Syntax::other_language),
            en("piles has no `{name}`, only lists and maps")
            zh("piles 没有 `{name}`，只有列表和字典")
;
        Statement { word: Excerpt } => Error(Syntax::other_language),
            en("piles has no `{word}`")
            zh("piles 没有 `{word}`")
;
        BracedList => Error(Syntax::other_language),
            en("a list stands in square brackets")
            zh("列表要用方括号")
            en_help("write `[1, 2, 3]`")
            zh_help("写成 `[1, 2, 3]`");
        Input => Error(Syntax::other_language),
            en("a script reads only whole boards")
            zh("piles 程序只能读入整个局面")
            en_help("`load \"-\"` sets up the judge's input that is on standard input; write any other value in, as in `let n = 5`")
            zh_help("`load \"-\"` 会从标准输入读入评测数据，摆成局面；别的值直接写在程序里，比如 `let n = 5`");
        Bits { sign: String } => Error(Syntax::other_language),
            en("piles has no `{sign}`, nor other operators on bits")
            zh("piles 没有 `{sign}`，也没有别的位运算")
            en_help("conditions take `and`, `or` and `not`; the lowest bit of a number is `n % 2`")
            zh_help("条件用 `and`、`or` 和 `not`；一个数二进制的最低位是 `n % 2`");
        Shift { sign: String } => Error(Syntax::other_language),
            en("piles has no `{sign}`")
            zh("piles 没有 `{sign}`")
            en_help("write `n * pow(2, k)` for `n << k`, and `n / pow(2, k)` for `n >> k`")
            zh_help("`n << k` 写成 `n * pow(2, k)`，`n >> k` 写成 `n / pow(2, k)`");
        Conditional => Error(Syntax::other_language),
            en("a choice between two values is a statement here")
            zh("要在两个值里选一个，得用 `if` 语句")
            en_help("write `if n > 0 {{ x = 1 }} else {{ x = 2 }}`; for a comprehension, put such an `if` in a `def`, and call that")
            zh_help("写成 `if n > 0 {{ x = 1 }} else {{ x = 2 }}`；如果是在推导式里，就把这个 `if` 写进一个函数，再调用它");
        FormattedString => Error(Syntax::other_language),
            en("a string holds no values in braces")
            zh("字符串里不能用花括号插入值")
            en_help("join them with `+` and `str`, as in `\"x=\" + str(x)`")
            zh_help("用 `+` 和 `str` 拼起来，比如 `\"x=\" + str(x)`");
        Json => Error(Syntax::other_language),
            en("this looks like JSON, which piles does not read")
            zh("这看起来是 JSON，piles 读不了")
            en_help("copy just the list of pegs, each from bottom to top, as in `balls from [[1, 2], [2, 1], []]`")
            zh_help("只把柱子的列表抄过来，每根都从下往上写，比如 `balls from [[1, 2], [2, 1], []]`");
        Definition => Error(Syntax::other_language),
            en("a procedure starts with `def`")
            zh("定义函数要用 `def` 开头")
            en_help("write `{}`, without types; put `ref` before a parameter that it should change", "def name(a, b) { … }")
            zh_help("写成 `{}`，不带类型；要修改的参数，前面加上 `ref`", "def name(a, b) { … }");
        Declaration => Error(Syntax::other_language),
            en("a variable is declared with `let`, whatever it holds")
            zh("不管是什么类型，变量都用 `let` 定义")
            en_help("write `let x = 0`, with a value and one variable to each `let`")
            zh_help("写成 `let x = 0`：要给初值，一个 `let` 只定义一个变量");
        Output => Error(Syntax::other_language),
            en("piles prints with `print`")
            zh("piles 用 `print` 输出")
            en_help("write `print a, b`")
            zh_help("写成 `print a, b`");
        Import => Error(Syntax::other_language),
            en("`import` takes a file's name in quotes")
            zh("`import` 后面要跟带引号的文件名")
            en_help("write `import \"helpers.piles\"`; the built-in functions need no import")
            zh_help("写成 `import \"helpers.piles\"`；内置函数不用导入，直接就能用");
        CountingLoop => Error(Syntax::other_language),
            en("a counting loop names its first and last values")
            zh("计数循环要写出起点和终点")
            en_help("write `{}`; both ends are included", "for i in FIRST to LAST { … }")
            zh_help("写成 `{}`，两端都包含在内", "for i in FIRST to LAST { … }");
        Increment => Error(Syntax::other_language),
            en("piles has no `++`")
            zh("piles 没有 `++`")
            en_help("add one with `count += 1`")
            zh_help("加一写成 `count += 1`");
        Decrement => Error(Syntax::other_language),
            en("piles has no `--`")
            zh("piles 没有 `--`")
            en_help("take one away with `count -= 1`")
            zh_help("减一写成 `count -= 1`");
        Caret => Error(Syntax::other_language),
            en("piles has no `^`")
            zh("piles 没有 `^`")
            en_help("for a power, write `pow(x, 2)`; for exactly one of two conditions, write `a != b`")
            zh_help("乘方写成 `pow(x, 2)`；两个条件恰好一个成立（异或）写成 `a != b`");
        Power => Error(Syntax::other_language),
            en("piles has no `**`")
            zh("piles 没有 `**`")
            en_help("write `pow(x, 2)`")
            zh_help("写成 `pow(x, 2)`");
        Comment { sign: String } => Error(Syntax::other_language),
            en("piles has no `{sign}`")
            zh("piles 没有 `{sign}`")
            en_help("a comment starts with `#`, and `/` already rounds down")
            zh_help("注释用 `#` 开头；整除直接用 `/`，它本来就向下取整");
        SingleQuotes => Error(Syntax::other_language),
            en("a string stands in double quotes")
            zh("字符串要用双引号")
            en_help("write `\"` in place of each `'`, even around one character")
            zh_help("把 `'` 都换成 `\"`，只有一个字符时也一样");
        Colon => Error(Syntax::other_language),
            en("a block stands in braces, not after a colon")
            zh("代码块要放在花括号里，不用冒号")
            en_help("write `{}` after the head", "{ … }")
            zh_help("把冒号换成 `{}`", "{ … }");
        Slice => Error(Syntax::other_language),
            en("piles has no `[from:until]`")
            zh("piles 没有 `[起点:终点]` 这种切片写法")
            en_help("write `slice(xs, from, until)`")
            zh_help("写成 `slice(xs, 起点, 终点)`");
        Dots => Error(Syntax::other_language),
            en("a range is written with `to`")
            zh("范围要用 `to` 来写")
            en_help("write `{}`; both ends are included", "for i in FIRST to LAST { … }")
            zh_help("写成 `{}`，两端都包含在内", "for i in FIRST to LAST { … }");
        Fraction => Error(Syntax::other_language),
            en("piles has whole numbers only")
            zh("piles 只有整数")
            en_help("scale up, as in `x * 3 / 2`")
            zh_help("先乘再除，比如 `x * 3 / 2`");
        Append => Error(Syntax::other_language),
            en("a list grows with `+=`")
            zh("往列表里添加元素要用 `+=`")
            en_help("write `xs += [item]`")
            zh_help("写成 `xs += [元素]`");
        Method => Error(Syntax::other_language),
            en("values have no methods")
            zh("值的后面不能用点号调用方法")
            en_help("call a function instead, as in `len(xs)` or `pop(xs)`")
            zh_help("改用函数，比如 `len(xs)` 或 `pop(xs)`");

        RunOnNumber { written: Excerpt } => Error(Syntax::slip),
            en("`{written}` is neither a number nor a name")
            zh("`{written}` 既不是数，也不是名字")
            en_help("write a number in digits alone, and a product with `*`; a name starts with a letter")
            zh_help("数只能用数字写，乘法要写 `*`，名字不能以数字开头；数和单词之间要留空格");
        RunOnSize { written: Excerpt } => Error(Syntax::slip),
            en("`{written}` is neither a number nor a name")
            zh("`{written}` 既不是数，也不是名字")
            en_help("write a size as in `balls 4 by 4`")
            zh_help("大小要这样写：`balls 4 by 4`");
        Times => Error(Syntax::slip),
            en("`repeat` takes just the number")
            zh("`repeat` 后面只写次数")
            en_help("write `{}`", "repeat 3 { … }")
            zh_help("写成 `{}`", "repeat 3 { … }");
        Assignment => Error(Syntax::slip),
            en("`=` assigns; `==` compares")
            zh("`=` 是赋值，判断相等要用 `==`");
        LayoutCommas => Error(Syntax::slip),
            en("a layout has no commas")
            zh("布局里不写逗号")
            en_help("put spaces between items and `;` between rows, as in `{{ 1: 1 2; 2: 2 1; 3: }}`, or `{{ A C; B }}` for classic blocks")
            zh_help("球或方块之间用空格，柱子或位置之间用 `;`，比如 `{{ 1: 1 2; 2: 2 1; 3: }}`；经典积木写成 `{{ A C; B }}`");
        BareFileName => Error(Syntax::slip),
            en("a file's name stands in quotes")
            zh("文件名要加引号")
            en_help("write it like `\"game.piles\"`")
            zh_help("像这样写：`\"game.piles\"`");
        MoveNoun => Error(Syntax::slip),
            en("a move names things by number alone")
            zh("操作里直接写编号就行")
            en_help("write `move 3 onto 5` for blocks, or `move 1 to 3` for balls")
            zh_help("方块写成 `move 3 onto 5`，球写成 `move 1 to 3`");
        PileTo => Error(Syntax::slip),
            en("`pile` is for blocks, which go `onto` or `over` a block")
            zh("`pile` 是搬方块的，两个编号之间要用 `onto` 或 `over`");
        MovePlace { written: String } => Error(Syntax::slip),
            en("a block moves `onto` or `over` another, not `{written}`")
            zh("移动方块要用 `onto` 或 `over`，不能用 `{written}`");
        MissingEquals => Error(Syntax::slip),
            en("`=` is missing between the name and its value")
            zh("名字和值之间少了 `=`")
            en_help("write `let NAME = VALUE`")
            zh_help("写成 `let 名字 = 值`");
        MissingComma => Error(Syntax::slip),
            en("a comma is missing between two values")
            zh("两个值之间少了逗号")
            en_help("put `,` between values, and words in quotes, as in `print \"the total is\", n`")
            zh_help("值之间用 `,` 隔开，文字要加引号，比如 `print \"总数是\", n`");
        ValueInHead => Error(Syntax::slip),
            en("a `def` gives its parameters names, not values")
            zh("定义函数时，括号里写的是参数的名字，不是数")
            en_help("write `{}`; the numbers belong in a call, as in `pour(1, 3)`", "def pour(a, b) { … }")
            zh_help("写成 `{}`；调用的时候才写数，比如 `pour(1, 3)`", "def pour(a, b) { … }");
        BracketedBlock => Error(Syntax::slip),
            en("statements stand between braces, not brackets")
            zh("语句要放在花括号里，不能用圆括号或方括号")
            en_help("type `{{` and `}}`, which are Shift with the keys `[` and `]`")
            zh_help("按住 Shift 键，再按 `[` 和 `]`，就能打出 `{{` 和 `}}`");
        HalfComparison => Error(Syntax::slip),
            en("each side of `and` or `or` must be a whole condition")
            zh("`and` 和 `or` 的两边，都要写成完整的条件")
            en_help("name the value again, as in `n >= 3 and n <= 6`")
            zh_help("要比较的值得再写一遍，比如 `n >= 3 and n <= 6`");
        BareArgument { usage: &'static Builtin } => Error(Syntax::slip),
            en("a function's arguments stand in brackets")
            zh("函数的参数要放在圆括号里")
            en_help("write `{usage}`")
            zh_help("写成 `{usage}`");
        RunTogether => Error(Syntax::slip),
            en("a second statement starts here, on the same line")
            zh("两条语句挤在同一行了")
            en_help("give each statement a line of its own, or put `;` between them")
            zh_help("每条语句单独占一行，或者在中间加一个分号 `;`");
        MissingMove => Error(Syntax::slip),
            en("a move starts with `move`")
            zh("操作的开头少了 `move`")
            en_help("write `move 1 to 3` or `move 3 onto 5`")
            zh_help("写成 `move 1 to 3` 或 `move 3 onto 5`");
        AllowPegs => Error(Syntax::slip),
            en("`allow` chooses among block commands only")
            zh("`allow` 只能限定方块的操作")
            en_help("`move A to B` is always allowed; to forbid some such moves, write a `rule`")
            zh_help("`move A to B` 总是可以用的；想禁止其中的某些走法，可以写 `rule`");
        LoneRange => Error(Syntax::slip),
            en("`to` counts only in a loop, and makes no list")
            zh("`to` 只能在循环里数数，不能用来生成列表")
            en_help("for a list of the numbers, write `{}`", "[i for i in FIRST to LAST]")
            zh_help("想得到这些数组成的列表，写成 `{}`", "[i for i in FIRST to LAST]");
        MissingFrom => Error(Syntax::slip),
            en("a list of pegs follows `from`")
            zh("柱子的列表前面要写 `from`")
            en_help("write `balls from [[1, 2], [2, 1], []]`")
            zh_help("写成 `balls from [[1, 2], [2, 1], []]`");
        Padding => Error(Syntax::slip),
            en("a sign is no colour")
            zh("符号不能当颜色")
            en_help("a free place is simply left out, so that an empty peg is `3:`")
            zh_help("空位不用写，所以一根空柱子就写成 `3:`");
        HiddenUnit => Error(Syntax::slip),
            en("`?` stands for a hidden unit, but a plan needs every colour to be known")
            zh("`?` 表示还没露出来的格子，可是求解需要知道每一格的颜色")
            en_help("play in the game until the hidden units have shown, restart the level, and write their colours in")
            zh_help("先在游戏里把这些格子都翻出来，记下颜色，重开这一关，再把颜色填进来");
        SignColour { written: Excerpt, quoted: Excerpt } => Error(Syntax::slip),
            en("`{written}` is not a word, so as a colour it needs quotes")
            zh("`{written}` 不是文字，用作颜色时要加引号")
            en_help("write `{quoted}`, and the others likewise")
            zh_help("写成 `{quoted}`，其他的也一样");
        TubeLines { layout: Excerpt } => Error(Syntax::slip),
            en("this looks like a level with a tube on each line, but a level is one statement")
            zh("这看起来是一行一根试管的关卡，可是关卡要写成一条语句")
            en_help("number the tubes, empty ones too, and list each from the bottom up, as in `{layout}`; for balls, write `balls matching`")
            zh_help("给试管编上号，空试管也要写，每根都从下往上写，比如 `{layout}`；如果是球，就写 `balls matching`");
        UnnumberedTubes => Error(Syntax::slip),
            en("each tube or peg starts with its number and a colon")
            zh("每根试管或柱子，开头都要写编号和冒号")
            en_help("list empty ones too, as in `balls pouring {{ 1: red blue; 2: blue red; 3: }}`")
            zh_help("空的也要写上，比如 `balls pouring {{ 1: red blue; 2: blue red; 3: }}`");
        Prompt { prompt: Excerpt } => Error(Syntax::slip),
            en("`{prompt}` is the prompt that piles shows, and no part of a statement")
            zh("`{prompt}` 是 piles 显示的提示符，不是语句的一部分")
            en_help("copy only what follows it")
            zh_help("只复制它后面的内容就行");
        QuotedPuzzle => Error(Syntax::slip),
            en("a puzzle's name is one word, with no quotes")
            zh("谜题的名字是一个单词，不加引号")
            en_help("write it like `puzzle my_river {{`, and describe it in `about`")
            zh_help("写成 `puzzle my_river {{` 这样，说明文字写在 `about` 里");
        ParameterRange => Error(Syntax::slip),
            en("an action's parameter is a number, and its range is written `A to B`")
            zh("动作的参数只能是整数，范围要写成 `A to B`")
            en_help("write it like `k in 1 to height(1)`, and find that piece with `row(1)[k - 1]`; or give each choice an action of its own")
            zh_help("写成 `k in 1 to height(1)` 这样，再用 `row(1)[k - 1]` 找到那个物品；也可以给每种选择各写一个动作");
        GoalBlock => Error(Syntax::slip),
            en("`goal` takes a condition, not a block of code")
            zh("`goal` 后面要写一个条件，不能写一段代码")
            en_help("write it like `goal height(1) == 0`; for more, write a `def won()` and then `goal won()`")
            zh_help("写成 `goal height(1) == 0` 这样；条件比较长，就先写一个 `def won()`，再写 `goal won()`");
        ComputedLimit => Error(Syntax::slip),
            en("a puzzle's `holds` takes only plain numbers")
            zh("谜题里的 `holds` 后面只能直接写数字")
            en_help("the `holds` of a `stacks` statement may be any expression, as in `stacks rails holds n`")
            zh_help("`stacks` 语句里的 `holds` 可以写表达式，比如 `stacks rails holds n`");
        ListedStacks => Error(Syntax::slip),
            en("stacks are written as numbered rows, or as lists after `from`")
            zh("栈要么按编号一行一行地写，要么在 `from` 后面写成列表")
            en_help("write it like `stacks {{ 1: 2 1; 2: }}` or `stacks from [[2, 1], []]`")
            zh_help("写成 `stacks {{ 1: 2 1; 2: }}` 或 `stacks from [[2, 1], []]` 这样");
        BareColour { written: Excerpt, quoted: Excerpt } => Error(Syntax::slip),
            en("`{written}` is more than one word, so as a colour it needs quotes")
            zh("`{written}` 不是一个单独的词，用作颜色时要加引号")
            en_help("write `{quoted}`")
            zh_help("写成 `{quoted}`");
    }
}

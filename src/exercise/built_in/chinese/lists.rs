//! `examples/course/09-lists.piles` in Chinese.

use super::{ChapterTranslation, Translation};

pub const CHAPTER: ChapterTranslation = ChapterTranslation {
    key: "Lists",
    title: "列表",
    introduction: "列表能把好多个值按顺序存在一个变量里。有了列表，程序就能看到整个栈，\
        而不只是栈顶。",
    exercises: EXERCISES,
};

const EXERCISES: &[Translation] = &[
    Translation {
        key: "Follow the list",
        title: "照着单子取货",
        task: "`[2, 3, 2]` 是一个列表，里面有三个数。\
            `for p in [2, 3, 2] { … }` 会让 `p` 依次取列表里的每个数。现在，\
            列表 `order` 里写着一些栈的编号。请按这个顺序，从这些栈各取一个箱子放到 4 号栈。",
        hints: &["把例子里的列表换成它的名字就行：`for p in order { … }`。"],
        lesson: "这种循环不用知道列表有多长，取完最后一个，它自己就停了。",
    },
    Translation {
        key: "Under the top",
        title: "栈顶下面是什么",
        task: "`row(p)` 是一个列表，从下往上列出 `p` 号栈的箱子。写了 `let xs = row(p)` 以后，\
            `xs[0]` 是第一个，`xs[1]` 是第二个；方括号里的数叫“下标”，从 0 数起。\
            `len(xs)` 是列表的长度。请定义函数 `second(p)`，\
            返回 `p` 号栈从上往下第二个箱子上的数。",
        hints: &[
            "列表里有 4 个数的话，最后一个的下标是 3，不是 4。",
            "栈顶的箱子是 `xs[len(xs) - 1]`。它前一个的下标是多少？",
        ],
        lesson: "下标从 0 数起，C++ 里也是这样。在这里，下标还可以是负数，表示从后往前数：\
            `xs[-1]` 是最后一个，`xs[-2]` 是倒数第二个。",
    },
    Translation {
        key: "In order?",
        title: "排好了没有",
        task: "请定义函数 `in_order(p)`：如果 `p` 号栈里的每个箱子都不比它下面的大，\
            就返回 `true`，否则返回 `false`。空栈也算排好了。下标也可以是变量，所以可以用循环，\
            把每个 `xs[i]` 和它下面的 `xs[i - 1]` 比一比。最底下的箱子不用比。",
        hints: &[
            "先写 `let xs = row(p)`，再让 `i` 从 1 数到 `len(xs) - 1`。",
            "只要发现一对不对，就可以 `return false`。但是要等整个循环都结束了，\
            才能 `return true`。",
        ],
        lesson: "只用到每个数本身，就写 `for x in xs`；还要用到它旁边的数，就让循环去数下标。",
    },
    Translation {
        key: "Build a list",
        title: "自己建一个列表",
        task: "`let xs = []` 会定义一个空列表，`xs += [7]` 会在它的末尾添上一个 7。\
            请定义函数 `tops()`，返回一个列表，从左到右列出各个栈最上面的箱子。空栈要跳过。",
        hints: &[
            "空列表要在循环之前定义，等循环结束了再返回它。",
            "每遇到一个不空的栈 `p`，就写 `xs += [top(p)]`。",
        ],
        lesson: "`+` 能把两个列表接起来，比如 `[1, 2] + [3]` 就是 `[1, 2, 3]`。所以要添的那个数，\
            也得套上方括号。",
    },
    Translation {
        key: "The top run",
        title: "最上面一段有多长",
        task: "回到倒水的游戏，这里用数来表示颜色。请定义函数 `top_run(p)`，\
            返回 `p` 号试管最上面那段同色的水有几格，空试管是 0 格。在循环里写 `break`，\
            就会马上跳出循环，接着执行循环下面的语句。",
        hints: &[
            "从最上面往下看，写 `for i in len(xs) - 1 to 0 by -1`，边看边数。",
            "一遇到别的颜色就停：`if xs[i] != top(p) { break }`。",
        ],
        lesson: "`break` 只是跳出循环，`return` 是结束整个函数。",
    },
    Translation {
        key: "How much pours?",
        title: "能倒多少",
        task: "请定义函数 `units(source, target)`，返回 `move source to target` 能倒过去几格水。\
            两个参数是同一根试管，要倒的试管是空的，或者两边最上面的颜色不同，都返回 0。\
            函数里不能真的倒水。`room(p)` 是 `p` 号试管还空着几格，\
            `min(a, b)` 是两个数里较小的那个。",
        hints: &[
            "先排除不能倒的情况，每种写一个 `if` 和 `return 0`。注意，接水的试管是空的话，\
            就没有颜色可比，什么水都能接。",
            "把上一题的 `top_run` 拿过来用。最上面一段都会倒过去，但是不能超过 `room(target)` 格。",
        ],
        lesson: "`and` 左边的条件不成立，就不会再去算右边。\
            所以写成 `height(p) > 0 and top(p) == 1`，就不怕试管是空的。同样，`or` 的左边成立，\
            也不会再去算右边。",
    },
];

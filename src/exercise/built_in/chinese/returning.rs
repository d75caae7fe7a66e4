//! `examples/course/08-return.piles` in Chinese.

use super::{ChapterTranslation, Translation};

pub const CHAPTER: ChapterTranslation = ChapterTranslation {
    key: "Answering with `return`",
    title: "用 `return` 返回结果",
    introduction: "`height(1)` 不搬箱子，而是回答一个问题。你自己写的函数，也可以这样回答问题。",
    exercises: EXERCISES,
};

const EXERCISES: &[Translation] = &[
    Translation {
        key: "Give an answer",
        title: "把结果交回去",
        task: "`return` 会结束函数，并且把一个值交给调用它的地方，这叫“返回”。\
            比如定义了 `def double(n) { return 2 * n }`，`print double(4)` 就会输出 8。\
            请定义函数 `together(a, b)`，返回 `a` 号栈和 `b` 号栈一共有几个箱子。",
        hints: &[
            "`a` 号栈上有 `height(a)` 个箱子。",
            "函数里只要一行。它的开头是 `return`，不是 `print`。",
        ],
        lesson: "`print` 是把值给人看，`return` 是把值交给程序。只有返回的值，程序才能接着用。",
    },
    Translation {
        key: "Yes or no",
        title: "能不能移",
        task: "函数也可以回答“是”或“不是”：`return true` 表示是，`return false` 表示不是。\
            请定义函数 `fits(a, b)`，判断 `a` 号柱子最上面的圆盘能不能移到 `b` 号柱子。\
            `a` 号柱子上得有圆盘；`b` 号柱子要么是空的，要么最上面的圆盘更大。\
            可以一种情况写一个 `if`，判断出来就马上 `return`。",
        hints: &[
            "先处理空柱子。第一行可以写 `if height(a) == 0 { return false }`。",
            "一执行 `return`，函数马上就结束了。所以处理完空柱子，\
            下面就可以放心地比较 `top(a)` 和 `top(b)`。",
        ],
        lesson: "条件算出来就是 `true` 或 `false`，所以可以直接写 `return top(a) < top(b)`。\
            反过来，这样的函数也能当条件用，比如 `if fits(1, 2) { … }`。",
    },
    Translation {
        key: "The best so far",
        title: "打擂台",
        task: "请定义函数 `lightest()`：比一比各个栈最上面的箱子，哪个栈的数最小，\
            就返回那个栈的编号。有好几个一样小，就返回最靠左的。这道题里没有空栈。办法像打擂台：\
            用一个变量记住目前最小的是哪个栈，再让别的栈挨个来挑战。",
        hints: &[
            "先让 1 号栈上台，写 `let best = 1`。",
            "让每个栈 `p` 都来挑战：如果 `top(p) < top(best)`，就写 `best = p` 换擂主。\
            等循环结束了再 `return`，不要写在循环里面。",
        ],
        lesson: "找最大、最小，都可以这样“打擂台”。遇到并列的，用 `<` 留下的是第一个，\
            用 `<=` 留下的是最后一个。",
    },
];

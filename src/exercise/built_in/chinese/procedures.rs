//! `examples/course/07-def.piles` in Chinese.

use super::{ChapterTranslation, Translation};

pub const CHAPTER: ChapterTranslation = ChapterTranslation {
    key: "Procedures",
    title: "自己写函数",
    introduction: "给几条语句起一个名字，它们就成了一个“函数”。函数只要写一次，\
        以后写出它的名字就能用，还能用它搭出更大的程序。",
    exercises: EXERCISES,
};

const EXERCISES: &[Translation] = &[
    Translation {
        key: "Name your moves",
        title: "给几步起个名字",
        task: "`def two() { move 1 to 2; move 1 to 2 }` 定义了一个叫 `two` 的函数（分号和换行的作用一样）。\
            光是定义，箱子不会动；写一句 `two()`，它才会执行，这叫“调用”。请定义函数 `swap()`：\
            借助 3 号栈，交换 1 号栈和 2 号栈最上面的箱子。",
        hints: &[
            "这三步，你在“顺序很重要”那道题里写过。",
            "把这三步写进 `def swap() { … }` 的花括号里。",
        ],
        lesson: "调用 `swap()` 的人，不必知道它里面是怎么做的。所以函数的名字要起好，\
            让人一看就知道它做什么。",
    },
    Translation {
        key: "Pour",
        title: "倒球",
        task: "函数可以带“参数”，也就是调用时才填上值的变量。\
            比如定义了 `def one(a, b) { move a to b }`，调用 `one(2, 3)` 时，`a` 就是 2，\
            `b` 就是 3。请定义函数 `pour(source, target, times)`：\
            从 `source` 号柱子往 `target` 号柱子连续移 `times` 个球。想试一试，\
            可以在函数的下面写一句 `pour(1, 3, k)`。",
        hints: &[
            "函数里只要一个循环，把 `move source to target` 重复 `times` 次。函数里要用参数，\
            不要用 `k`。",
        ],
        lesson: "有了参数，不管从哪里倒到哪里、倒几个，一个函数就够了。倒过去，球的顺序会反过来；\
            再倒回来，又恢复原样。",
    },
    Translation {
        key: "Build on it",
        title: "函数里调用函数",
        task: "请定义函数 `shift(source, target, helper, times)`：借助 `helper` 号栈，\
            把 `source` 号栈最上面的 `times` 个箱子搬到 `target` 号栈，上下顺序不变。\
            函数里可以调用别的函数，所以把上一题的 `pour` 抄过来用吧。点网页上的“我的函数”，\
            就能把它加进来。",
        hints: &[
            "倒两遍，顺序就不变了，和“顺序不能变”那道题一样。",
            "第一遍是 `pour(source, helper, times)`。`pour` 的定义要写在 `shift` 的上面，\
            不能写在它里面。",
        ],
        lesson: "再大的程序也是这样搭出来的：先写好小函数，再用它们写大一点的函数。",
    },
];

//! `examples/course/03-variables.piles` in Chinese.

use super::{ChapterTranslation, Translation};

pub const CHAPTER: ChapterTranslation = ChapterTranslation {
    key: "Numbers and variables",
    title: "数和变量",
    introduction: "前面的程序都只能对付一个局面，而好的程序能对付同一类的所有局面。为此，\
        它要会查看局面，会做计算，还要会把数记下来。",
    exercises: EXERCISES,
};

const EXERCISES: &[Translation] = &[
    Translation {
        key: "Any height",
        title: "有几个搬几个",
        task: "请把 1 号栈的箱子都移到 2 号栈。这一次，你的程序要在好几个不同的局面上运行，\
            每个局面叫一个“测试点”，全部做对才算通过。`height(1)` 表示 1 号栈上箱子的个数，\
            凡是能写数的地方，都能写它。",
        hints: &[
            "看看别的测试点。只重复 3 次，对它们还管用吗？",
            "循环的开头写成 `repeat height(1)`。",
        ],
        lesson: "`repeat` 只在开始的时候算一次要重复几遍。所以就算 1 号栈越搬越矮，次数也不会变。",
    },
    Translation {
        key: "Say the total",
        title: "一共有几个",
        task: "请输出三个栈上一共有几个箱子。`print` 用来输出，`+` 是加号，\
            比如 `print 2 + 3` 会输出 5。只输出总数就行，不用搬箱子。",
        hints: &[
            "先试试 `print height(1)`，看看输出了什么。",
            "在一条 `print` 里，把三个栈的高度加起来。",
        ],
        lesson: "以后程序的结果不对，就用 `print` 把中间的数输出来看看。这是最简单的查错办法。",
    },
    Translation {
        key: "As many as asked",
        title: "要几个给几个",
        task: "“变量”就是一个有名字的值。每个测试点都给了你一个叫 `k` 的变量，凡是能写数的地方，\
            都能写 `k`。请先从 1 号栈移 `k` 个箱子到 2 号栈，再把剩下的都移到 3 号栈。",
        hints: &[
            "第一个循环的开头是 `repeat k`。",
            "第一个循环结束以后，`height(1)` 就是剩下的箱子数。",
        ],
        lesson: "程序没有变，`k` 的值却每个测试点都不一样。“变量”这个名字就是这么来的。",
    },
    Translation {
        key: "Remember the height",
        title: "先把高度记下来",
        task: "请借助 2 号栈，把 1 号栈的箱子搬到 3 号栈，上下顺序不变。\
            2 号栈原有的箱子要留在原处。你也可以自己定义变量：\
            `let n = height(1)` 会算出 1 号栈此刻的高度，把它记在变量 `n` 里。",
        hints: &[
            "第一个循环结束以后，`height(1)` 变成了 0，`height(2)` 又太多。\
            所以要在搬之前就把个数记下来。",
            "第一行写题目里的那条 `let`，两个循环都用 `repeat n` 开头。",
        ],
        lesson: "局面变了，变量里记着的数不会跟着变。后面还要用的数，就先用 `let` 记下来。",
    },
    Translation {
        key: "Make them level",
        title: "两边一样高",
        task: "1 号栈比 2 号栈高。请往 2 号栈搬箱子，让两边一样高。`-` 是减，`*` 是乘，\
            `/` 是除（余数会舍去）。括号的用法和数学里一样，比如 `(9 - 3) / 2` 等于 3。",
        hints: &[
            "每搬一个，1 号栈矮一格，2 号栈高一格。两边的高度差少了几？",
            "要搬的个数，是两边高度差的一半。",
        ],
        lesson: "和数学里一样：没有括号，就先算 `*` 和 `/`，再算 `+` 和 `-`。",
    },
];

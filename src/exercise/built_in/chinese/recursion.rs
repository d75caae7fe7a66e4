//! `examples/course/10-recursion.piles` in Chinese.

use super::{ChapterTranslation, Translation};

pub const CHAPTER: ChapterTranslation = ChapterTranslation {
    key: "Recursion",
    title: "递归",
    introduction: "移三个圆盘的时候，你其实是把“移两个圆盘”做了两遍。大问题里套着同样的小问题，\
        函数就可以调用它自己来解决，这叫“递归”。",
    exercises: EXERCISES,
};

const EXERCISES: &[Translation] = &[
    Translation {
        key: "Count the moves",
        title: "汉诺塔要几步",
        task: "这个函数靠调用自己，算出了从 1 加到 `n` 的和：\
            `def total(n) { if n == 0 { return 0 }; return total(n - 1) + n }`。\
            算 `total(2)` 要先算 `total(1)`，算 `total(1)` 又要先算 `total(0)`；\
            `total(0)` 直接返回 0，于是 `total(1)` 得 1，`total(2)` 得 3。\
            \n请照着它定义函数 `needed(n)`，返回 `n` 个圆盘的汉诺塔要走几步：\
            先移开上面的 `n - 1` 个，再用一步移最大的，最后把那 `n - 1` 个移回来。\
            0 个圆盘要 0 步。",
        hints: &[
            "先写最简单的情况：`if n == 0 { return 0 }`。",
            "相信 `needed(n - 1)` 已经算对了。把它乘 2，再加 1。",
        ],
        lesson: "递归都有两部分：一是最简单的情况，直接给出答案，叫“边界”；二是把问题变小一点，\
            交给自己去算。少了边界，递归就停不下来。",
    },
    Translation {
        key: "One or two at a time",
        title: "一次搬一个或两个",
        task: "你一次能搬一个箱子，也能搬两个。这样，搬完 3 个箱子就有三种搬法：\
            1 + 1 + 1、1 + 2 和 2 + 1。请定义函数 `ways(n)`，返回搬完 `n` 个箱子有几种搬法。\
            只想第一趟就行：不管搬一个还是两个，剩下的都是箱子更少的同一个问题。",
        hints: &[
            "第一次搬一个，就剩下 `n - 1` 个；第一次搬两个，就剩下 `n - 2` 个。",
            "把这两种情况的搬法加起来。边界有两个：1 个箱子有 1 种搬法，2 个箱子有 2 种。",
        ],
        lesson: "1、2、3、5、8……这就是斐波那契数列。每一次调用都有它自己的 `n`，\
            所以两次调用互不影响。",
    },
    Translation {
        key: "Any tower",
        title: "任意层的汉诺塔",
        task: "请定义函数 `carry(count, source, target, helper)`，\
            把 `source` 号柱子最上面的 `count` 个圆盘移到 `target` 号柱子，\
            `helper` 是剩下那根柱子的编号。还是那三步：先把上面的圆盘移到 `helper`，\
            再把最大的移到 `target`，最后把那些圆盘移到它上面。`return` 后面不写值，\
            就只是结束函数。",
        hints: &[
            "假设 `carry` 已经会移 `count - 1` 个圆盘了。调用它两次，中间夹一条 `move`。",
            "上面的圆盘要先去 `helper`，所以第一次调用里，`target` 和 `helper` 要换个位置。\
            边界是 `count` 等于 0，这时直接 `return`。",
        ],
        lesson: "每多一个圆盘，步数就翻一倍再加一，依次是 1、3、7、15……就算一秒移一步，\
            64 个圆盘也要移五千多亿年。",
    },
    Translation {
        key: "Find the disc",
        title: "圆盘在哪根柱子上",
        task: "条件 `7 in xs` 能判断列表 `xs` 里有没有 7。请定义函数 `peg_of(disc)`，\
            返回 `disc` 号圆盘在几号柱子上。下一题要用到它。",
        hints: &["把三根柱子挨个试一遍，哪一根满足 `disc in row(peg)`，就返回它的编号。"],
        lesson: "再教你一个小技巧：1 + 2 + 3 等于 6，所以知道了两根柱子 `a` 和 `b`，\
            剩下的那根就是 `6 - a - b`。",
    },
    Translation {
        key: "Scattered discs",
        title: "散落的圆盘",
        task: "这一次，圆盘散落在各根柱子上。请把它们都移到 3 号柱子。\
            可以写一个递归函数 `collect(count, target)`，\
            把最小的 `count` 个圆盘集中到 `target` 号柱子。这道题不会自动调用你的函数，\
            所以程序的最后要自己写一句 `collect(size(), 3)`，`size()` 是圆盘的个数。",
        hints: &[
            "这些圆盘里最大的那个，在 `peg_of(count)` 号柱子上，把这根柱子记作 `source`。\
            它要是已经在 `target` 上，就不用动，只要把更小的集中到它上面。",
            "否则，先把更小的圆盘集中到剩下的那根柱子 `6 - source - target`，再移它，\
            最后把更小的集中到它上面。",
        ],
        lesson: "题目的情况更多了，程序却没有难多少，普通的汉诺塔只是它的一个特例。写递归的时候，\
            把问题放宽一些，往往反而好写。",
    },
];

//! `examples/course/13-blocks.piles` in Chinese.

use super::{ChapterTranslation, Translation};

pub const CHAPTER: ChapterTranslation = ChapterTranslation {
    key: "UVa's blocks",
    title: "UVa 101 的方块",
    introduction: "UVa 101 是一道经典的竞赛入门题，里面有四种长得很像的操作。\
        我们先动手把它们分清楚，再用它们写程序。",
    exercises: EXERCISES,
};

const EXERCISES: &[Translation] = &[
    Translation {
        key: "One block on another",
        title: "叠起两个方块",
        task: "一开始，每个方块都在和它编号相同的位置上，这叫它的“原位”。请输入 `move 1 onto 2`，\
            把 1 号方块放到 2 号方块上。",
        hints: &["切换到英文输入法，照着题目打一遍，单词和数之间留空格，再按回车。"],
        lesson: "注意，这一章的操作里写的是方块的编号，不是位置：前一个是要移的方块，\
            后一个是它要放到谁的上面。目标图只画出有要求的位置。",
    },
    Translation {
        key: "Sent home",
        title: "放回原位",
        task: "`move A onto B` 会先把压在 A 和 B 上面的方块都放回原位，再把 A 放到 B 上。\
            请达成目标，一步就够了。",
        hints: &[
            "0 号和 4 号方块不用你自己动手移。",
            "看看目标图：哪个方块要直接放在哪个方块上面？",
        ],
        lesson: "没有哪种操作能直接把方块放到空位置上。方块只有挡了别人的路，才会被放回原位。",
    },
    Translation {
        key: "Over a pile",
        title: "放到堆顶",
        task: "`move A over B` 不动 B 所在的那一堆，直接把 A 放到这一堆的顶上。压在 A 上面的方块，\
            还是要先放回原位。请用它达成目标。",
        hints: &["要移的是 3 号方块。B 写左边那一堆里的哪一个都行。"],
        lesson: "第二个单词管的是 B：`onto` 要先把 B 上面的方块放回原位，`over` 不用。",
    },
    Translation {
        key: "Carry a pile",
        title: "整堆搬走",
        task: "`pile A onto B` 把 A 连同它上面的方块一起搬到 B 上，顺序不变。\
            压在 B 上面的方块要先放回原位。请达成目标。",
        hints: &["要搬走的那几个方块里，最下面的是哪一个？它就是 A。"],
        lesson: "第一个单词管的是 A：`move` 要先把 A 上面的方块放回原位，`pile` 是带着它们一起搬。",
    },
    Translation {
        key: "Pile over pile",
        title: "把三堆并起来",
        task: "`pile A over B` 把 A 连同它上面的方块，一起搬到 B 那一堆的顶上，\
            哪个方块都不放回原位。请用它把三堆方块拼成目标图的样子。",
        hints: &["目标图里，紧挨在 1 号方块上面的是哪两个？先搬它们。"],
        lesson: "两个单词各有两种选法，合起来正好是四种操作。",
    },
    Translation {
        key: "Ignored",
        title: "被忽略的操作",
        task: "请交换 1 号和 2 号方块。先试试 `move 2 onto 0`，看看会发生什么。",
        hints: &[
            "两个方块在同一堆时，操作不会执行。",
            "先把 2 号方块移出这一堆，比如放到 3 号方块上。",
        ],
        lesson: "做 UVa 101 最常见的错误，就是忘了忽略这种操作。另外，要是所有方块都叠成了一堆，\
            就再也动不了了。",
    },
    Translation {
        key: "Only carrying",
        title: "只用一种操作",
        task: "请把 0 号方块上面的三个方块倒过来，叠到 4 号方块上。",
        hints: &["只有一个方块，也可以当成一堆来搬。"],
        lesson: "四种操作其实是两个基本动作拼出来的。第一个是“搬运”：把一个方块连同它上面的，\
            一起放到另一堆的顶上。`pile over` 就只做这个动作。",
    },
    Translation {
        key: "Uncover, then carry",
        title: "先归位，再搬运",
        task: "用 `pile 1 onto 3` 一步就能达成目标。这次不用它，你能做到吗？",
        hints: &["让 2 号方块先回原位，等会儿再把它拿过来。"],
        lesson: "第二个基本动作是“归位”：把压在一个方块上面的都放回原位。`move` 让 A 上面的归位，\
            `onto` 让 B 上面的归位，最后都是搬运 A。所以做 UVa 101，写两个函数就够了。",
    },
    Translation {
        key: "A tower of any height",
        title: "叠一座高塔",
        task: "请把 `n` 个方块按编号从小到大，全部叠到 0 号位置。可以用这样的循环：\
            `for b in 1 to 3 { move b over 0 }`。",
        hints: &["方块的编号是 0 到 `n - 1`，而循环的起点和终点都会数到。"],
        lesson: "不管 `n` 是多少，一个程序全能对付。测试点是随机的，\
            所以把操作一条条抄下来是通不过的。",
    },
    Translation {
        key: "Evens and odds",
        title: "奇偶分开",
        task: "请把偶数号方块叠到 0 号位置，奇数号方块叠到 1 号位置，\
            两堆都按从小到大的顺序往上叠。`%` 是求余数，`b % 2` 就是 `b` 除以 2 的余数。",
        hints: &[
            "`b` 是偶数，`b % 2` 就是 0；`b` 是奇数，它就是 1。",
            "操作里方块的编号，也可以写成算式。",
        ],
        lesson: "用 `if b % 2 == 0 { … } else { … }` 当然可以，不过写成 `move b over b % 2`，\
            连 `if` 都省了。",
    },
    Translation {
        key: "A pile from a list",
        title: "按列表叠方块",
        task: "所有方块都在原位。列表 `wanted` 从下往上列出了一堆方块，请把这一堆叠出来。\
            `wanted[0]` 是最下面的方块，它不用动；`wanted[1]` 是它上面的那个，\
            一共有 `len(wanted)` 个。",
        hints: &[
            "第一步是 `move wanted[1] onto wanted[0]`。第二步该怎么写？",
            "用 `for i in 1 to len(wanted) - 1 { … }` 循环，\
            每一轮把 `wanted[i]` 放到 `wanted[i - 1]` 上。",
        ],
        lesson: "循环数的是下标，每个下标是几号方块，查列表就知道。所以不管什么顺序，\
            一个程序都能叠。",
    },
    Translation {
        key: "The tallest pile",
        title: "最高的一堆",
        task: "请定义函数 `tallest()`，返回最高的那一堆在几号位置；有好几堆一样高，\
            就返回最靠左的。`height(p)` 是 `p` 号位置上方块的个数，\
            位置的编号从 0 到 `size() - 1`。",
        hints: &[
            "还是“打擂台”：用一个变量记住目前最高的位置，先写 `let best = 0`。",
            "逐个查看位置 `p`，如果 `height(p) > height(best)`，就让 `best = p`。\
            等循环结束了再 `return`，不要写在循环里面。",
        ],
        lesson: "竞赛题一般都会说明并列时怎么办，测试点里也几乎一定有并列的情况。\
            读题的时候要留心这句话。",
    },
    Translation {
        key: "Turn it over",
        title: "把一堆倒过来",
        task: "请定义函数 `flip(a, b)`：把压在 `a` 号方块上的方块，从最上面的开始，\
            一个一个移到 `b` 号方块所在的那一堆。`a` 和 `b` 不在同一堆。\
            `above(a)` 从下往上列出压在 `a` 上的方块，\
            `reversed(xs)` 是把列表 `xs` 倒过来得到的列表。",
        hints: &[
            "和“只用一种操作”那道题的做法一样，只是那次你是一步一步手动走的。",
            "用 `for block in reversed(above(a)) { … }` 循环，每一轮执行 `move block over b`。",
        ],
        lesson: "`a` 和 `b` 是测试选的，你的函数只通过参数知道它们。所以不管谁来调用，它都能用。",
    },
    Translation {
        key: "Out of the pile",
        title: "同一堆里的两个方块",
        task: "请把 `a` 号方块直接放在 `b` 号方块上。它们在同一堆，\
            所以只写 `move a onto b` 会被忽略。`position(b)` 是 `b` 号方块现在所在的位置，\
            `size()` 是方块的总数。",
        hints: &[
            "还记得“被忽略的操作”那道题吗？先把 `a` 移到别的堆上去。",
            "用 `for other in 0 to size() - 1 { … }` 挨个找：\
            只要 `position(other) != position(b)`，`other` 就在别的堆里。",
            "只在 `position(a) == position(b)` 的时候，才执行 `move a over other`。循环结束以后，\
            `move a onto b` 就能用了。",
        ],
        lesson: "程序看不见图，所以要先问清楚局面，再决定怎么走。把这份答案留好，下一题还要用。",
    },
    Translation {
        key: "Any pile",
        title: "叠出指定的一堆",
        task: "列表 `wanted` 从下往上列出了一堆方块，请把这一堆叠出来。最下面的那个已经在原位了，\
            其他方块在哪里都有可能，所以要叠的两个方块也许正好在同一堆。",
        hints: &[
            "让 `i` 从 1 数到 `len(wanted) - 1`，把 `wanted[i]` 放到 `wanted[i - 1]` 上。",
            "把上一题的答案写成函数 `def put(a, b) { … }`，在循环里调用它。",
        ],
        lesson: "把特殊情况藏进函数里，外面的循环就能写得很简单。",
    },
];

//! `examples/course/16-planning.piles` in Chinese.

use super::{ChapterTranslation, Translation};

pub const CHAPTER: ChapterTranslation = ChapterTranslation {
    key: "The blocks world of AI",
    title: "人工智能的积木世界",
    introduction: "机器人怎样才能自己想出该做什么？这方面的研究，\
        是从一张桌子、几块积木和一只机械手开始的。直到今天，\
        人们还在用这个小世界检验做规划的程序。",
    exercises: EXERCISES,
};

const EXERCISES: &[Translation] = &[
    Translation {
        key: "Sussman's anomaly",
        title: "萨斯曼异常",
        task: "这些积木都有名字，桌面上想放几堆都行。一块积木上面没有别的积木，才能移动：\
            `move C onto B` 是把 C 放到 B 上，`move C onto table` 是把 C 放到桌面上。\
            请搭成目标图的样子。",
        hints: &[
            "`B` 现在就能放到 `C` 上。可是放上去以后，它能一直不动吗？",
            "从下往上搭：`C` 应该在桌面上。",
        ],
        lesson: "早期的规划程序总是做完目标的一部分，再做下一部分，到这道题就栽了跟头。\
            只有下面的积木都到位了，一块积木才算真的到位。",
    },
    Translation {
        key: "Deadlock",
        title: "死锁",
        task: "每一堆最上面的积木，都要换到另一堆上。请达成目标。想拿星，\
            暂时放到桌面上的积木就要尽量少。",
        hints: &[
            "`D` 等着 `E` 让开，`E` 等着 `F`，`F` 又等着 `D`。",
            "只要把其中一块放到桌面上，另外两块就都能动了。",
        ],
        lesson: "几块积木围成一圈互相等，就叫“死锁”，其中必须有一块移两次。求最短方案，\
            难就难在怎样用最少的积木打破所有的圈。",
    },
    Translation {
        key: "All on the table",
        title: "全部摊到桌面上",
        task: "请写一个程序，把所有积木都放到桌面上。`rows()` 是一个列表，列出现在的每一堆；\
            每一堆又是一个列表，从下往上列出它的积木。要移的积木可以从列表里取，\
            比如 `move tower[2] onto table`。",
        hints: &[
            "用 `for tower in rows()` 一堆一堆地看，每一堆都从上往下拆。",
            "让下标从 `len(tower) - 1` 倒着数到 1。下标是 0 的那一块本来就在桌面上。",
        ],
        lesson: "积木都摊在桌面上，就谁也不挡谁了。从这里出发，什么目标都好搭。",
    },
    Translation {
        key: "Any towers",
        title: "搭出指定的几堆",
        task: "列表 `wanted` 列出了要搭的每一堆，每一堆都是从下往上写的，\
            列表里积木的名字带着引号。请写一个程序，把它们搭出来。`rows()` 是现在的各堆；\
            积木也可以存在变量里，比如 `move block onto table`。",
        hints: &[
            "桌面大得很，所有积木可以同时摊开。",
            "先像上一题那样全部摊开，再把要搭的每一堆从下往上搭起来。",
        ],
        lesson: "不管有多少积木，每一块最多移两次。想看看最短的方案吗？\
            到网页的“练习场”里（用命令行版的话，直接运行 `piles`），\
            依次输入 `blocks classic { A C; B }`、`goal { C B A }`、`solve` 和 `explain`。",
    },
    Translation {
        key: "Already in place",
        title: "已经到位的积木",
        task: "更好的方案，不会去动已经放对的积木。一块积木下面的积木，\
            如果和 `wanted` 里它下面的完全一样，顺序也一样，它就算“到位”了。\
            `below(block)` 从下往上列出 `block` 下面的积木。请定义函数 `in_place(wanted)`，\
            返回有几块积木已经到位。",
        hints: &[
            "从下往上看 `wanted` 里的每一堆，边看边把看过的积木添到一个列表里。",
            "`==` 可以直接比较两个列表。`below(block)` 和你的列表一样，这块积木就到位了。",
        ],
        lesson: "没到位的积木，每一块至少要移一次，而移两次一定够。所以只移这些积木的方案，\
            步数最多是最短方案的两倍。",
    },
];

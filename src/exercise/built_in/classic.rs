//! `examples/course/classic.piles` in Chinese.

use super::Translation;

pub const TRANSLATIONS: &[Translation] = &[
    Translation {
        key: "Sussman's anomaly",
        title: "萨斯曼反常",
        task: "这些方块有名字，桌面上想放几堆都行。只有上面没有东西的方块才能移：`move C onto B`，或者 `move C onto table`。请搭成目标里的那一堆。",
        hints: &[
            "`B` 现在就能放到 `C` 上。可是放上去以后，它能一直不动吗？",
            "从下往上搭：`C` 应该在桌面上。",
        ],
        lesson: "早期的规划程序总是做完目标的一部分再做下一部分，到这道题就栽了跟头。只有下面的方块都到位了，一个方块才算到位。",
        glossary: &[],
    },
    Translation {
        key: "Deadlock",
        title: "死锁",
        task: "每一堆最上面的方块，都要换到旁边那一堆上。请达成目标，并且让暂放到桌面上的方块尽量少。",
        hints: &[
            "`D` 等着 `E` 让开，`E` 等着 `F`，`F` 又等着 `D`。",
            "只要把其中一个放到桌面上，另外两个就都能动了。",
        ],
        lesson: "几个方块围成一圈互相等，就是死锁，其中必须有一个移两次。求最短方案，难就难在怎样用最少的方块打破所有的圈。",
        glossary: &[],
    },
    Translation {
        key: "Any towers",
        title: "任意的几堆",
        task: "写一个程序，搭成 `wanted` 里的各堆，每一堆都是从下往上列的。`rows()` 会列出现在的各堆；方块可以存在变量里，比如 `move block onto table`。",
        hints: &[
            "桌面大得很，所有方块可以同时摊开。",
            "把每一堆从上往下拆到只剩最下面一个，再把要搭的每一堆从下往上搭起来。",
        ],
        lesson: "不管有多少方块，每个最多移两次。想知道最少要几步吗？在交互模式或网页的“练习场”里摆好局面和目标，再输入 `solve` 和 `explain`。",
        glossary: &[],
    },
];

//! `examples/course/water.piles` in Chinese.

use super::Translation;

pub const TRANSLATIONS: &[Translation] = &[
    Translation {
        key: "First pours",
        title: "第一次倒水",
        task: "现在柱子换成了装水的试管。`move 1 to 3` 会把 1 号试管最上面同色的水都倒过去，装得下多少倒多少，但只能倒在同色的水上，或者倒进空试管。请让每种颜色独占一根试管。",
        hints: &["一开始，只有空试管能接水。"],
        lesson: "连在一起的同色水总是一起走，并成一段以后也不必再分开。所以要数的是段数，不是格数。",
        glossary: &[],
    },
    Translation {
        key: "A real level",
        title: "真正的一关",
        task: "把这一关排好。用空试管之前先想一想：和移球不一样，水倒过去就不一定倒得回来了。",
        hints: &[
            "哪种颜色露在上面的最多，就把空试管给哪种颜色。",
            "先倒 `pink`。之后只找能把两段并成一段的倒法。",
        ],
        lesson: "开始有 14 段，最后剩 4 段。每倒一次最多少一段，而第一次一段也少不了，所以至少要 11 步。",
        glossary: &[],
    },
    Translation {
        key: "How much pours?",
        title: "能倒多少",
        task: "写一个函数 `def units(source, target) { … }`，返回 `move source to target` 能倒过去几格；这一步不合法就返回 0。函数里不能真的倒水。",
        hints: &[
            "先排除不合法的情况：同一根试管、要倒的试管是空的、两边最上面的颜色不同。",
            "从 `row(source)` 的末尾往前数，颜色变了就停，而且不能超过 `room(target)`。",
        ],
        lesson: "有了它，程序就能列出所有合法的倒法。写求解器的前一半就是这个，后一半是搜索。",
        glossary: &[],
    },
];

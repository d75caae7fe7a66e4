//! `examples/course/discs.piles` in Chinese.

use super::Translation;

pub const TRANSLATIONS: &[Translation] = &[
    Translation {
        key: "Three discs",
        title: "三个圆盘",
        task: "这是汉诺塔。`move 1 to 3` 把 1 号柱子最上面的圆盘移到 3 号柱子，但大盘不能压在小盘上。请把所有圆盘都移到 3 号柱子上。",
        hints: &[
            "3 号圆盘要动的那一刻，1 号和 2 号圆盘必须在哪儿？",
            "先把两个小圆盘移到 2 号柱子上。为此，1 号圆盘第一步要去 3 号柱子。",
        ],
        lesson: "你先移了一座两层的塔，再移最大的圆盘，然后又移了一遍两层的塔。不管塔有多高，都是这三步。",
        glossary: &[],
    },
    Translation {
        key: "Any tower",
        title: "任意层的汉诺塔",
        task: "写一个函数 `def carry(count, source, target, helper) { … }`，把 `source` 柱最上面的 `count` 个圆盘移到 `target` 柱，第三根柱子是 `helper`。函数可以调用它自己。",
        hints: &[
            "假设 `carry` 已经能移 `count - 1` 个圆盘了。调用它两次，中间加一条 `move`。",
            "小一号的塔要先去 `helper`，所以那次调用里 `target` 和 `helper` 要互换。没有圆盘时，直接 `return`。",
        ],
        lesson: "每多一个圆盘，步数就翻一倍再加一，所以 n 个圆盘要 2^n - 1 步。就算一秒移一步，64 个圆盘也要五千多亿年。",
        glossary: &[],
    },
    Translation {
        key: "Scattered discs",
        title: "散落的圆盘",
        task: "圆盘一开始散落在各根柱子上。写一个程序，把它们都移到 3 号柱子。`size()` 是圆盘的个数，用 `disc in row(peg)` 可以判断某个圆盘在哪儿。",
        hints: &[
            "写一个函数 `def collect(count, target)`，负责最小的 `count` 个圆盘。其中最大的那个要是已经在 `target` 上，就不用动它。",
            "否则，先把更小的圆盘集中到第三根柱子 `6 - source - target` 上，移好它，再把它们集中到它上面。",
        ],
        lesson: "问题更一般了，程序却没有更难写：一整座塔只是其中的一种开局。写递归时，把问题放宽一些，往往反而好写。",
        glossary: &[],
    },
];

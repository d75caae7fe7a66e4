//! The course's first part in Chinese, with the terms of the UVa 101 write-ups.

use super::Translation;
use crate::text::Bilingual;

pub const TRANSLATIONS: &[Translation] = &[
    Translation {
        key: "One block on another",
        title: "叠一块",
        task: "一开始，每个方块都在和它同号的位置上，这叫它的“原位”。请把 1 号方块放到 2 号方块上：\
            输入 `move 1 onto 2`。",
        hints: &["切换到英文输入法，照着题目把命令打一遍，单词和数之间留空格，再按回车。"],
        lesson: "一条操作要写两个方块：前一个是要移的，后一个是它要放到谁的上面。\
            另外，目标图里只画出有要求的位置。",
        glossary: &[],
    },
    Translation {
        key: "Sent home",
        title: "放回原位",
        task: "`move A onto B` 会先把压在 A 和 B 上面的方块都放回原位，再把 A 放到 B 上。\
            请只用一条操作达成目标。",
        hints: &["0 号和 4 号不用你自己动手移。", "看看目标：哪个方块要紧挨着放在哪个方块上面？"],
        lesson: "没有哪条操作能直接把方块放到空位置上。方块只有挡了别人的路，才会被放回原位。",
        glossary: &[],
    },
    Translation {
        key: "Over a pile",
        title: "放到堆顶",
        task: "`move A over B` 不动 B 所在的那一堆，直接把 A 放到这一堆的顶上。\
            压在 A 上面的方块，还是要先放回原位。请用它达成目标。",
        hints: &["要移的是 3 号方块。B 写左边那一堆里的哪一个都行。"],
        lesson: "第二个单词管的是 B：`onto` 要先把 B 上面清空，`over` 不清。",
        glossary: &[],
    },
    Translation {
        key: "Carry a pile",
        title: "整堆搬走",
        task: "`pile A onto B` 把 A 连同它上面的方块整体搬到 B 上，顺序不变。\
            压在 B 上面的方块要先放回原位。请用它达成目标。",
        hints: &["要搬走的那几个方块里，最下面的是哪一个？它就是 A。"],
        lesson: "第一个单词管的是 A：`move` 要先把 A 上面清空，`pile` 连上面的一起搬。",
        glossary: &[],
    },
    Translation {
        key: "Pile over pile",
        title: "堆上加堆",
        task: "`pile A over B` 只管搬，哪个方块都不放回原位。请用它把三堆方块拼成目标的样子。",
        hints: &["目标里，紧挨在 1 号方块上面的是哪两个？先搬它们。"],
        lesson: "两个单词各有两种选法，合起来正好是四种操作。",
        glossary: &[],
    },
    Translation {
        key: "Ignored",
        title: "被忽略的操作",
        task: "请交换 1 号和 2 号方块。先试试 `move 2 onto 0`，看看会发生什么。",
        hints: &[
            "两个方块在同一堆时，操作不执行。",
            "先把 2 号方块移出这一堆，比如放到 3 号方块上。",
        ],
        lesson: "忘了忽略这种操作，是 UVa 101 最经典的 WA 原因。\
            另外，要是所有方块都叠成了一堆，就再也动不了了。",
        glossary: &[],
    },
    Translation {
        key: "Only carrying",
        title: "只许搬",
        task: "把 0 号方块上面的三个方块倒过来，叠到 4 号方块上。",
        hints: &["只有一个方块，也可以当成一堆来搬。"],
        lesson: "四种操作其实只由两个基础动作组成。第一个是“搬”：\
            把一个方块连同它上面的，整体放到另一堆的顶上。`pile over` 就是单纯的“搬”。",
        glossary: &[],
    },
    Translation {
        key: "Uncover, then carry",
        title: "先清再搬",
        task: "用 `pile 1 onto 3` 一步就能达成目标。这次不用它，你能做到吗？",
        hints: &["让 2 号方块先回原位，等会儿再把它拿过来。"],
        lesson: "另一个基础动作是“清”：把一个方块上面的都放回原位。`move` 清 A，`onto` 清 B，\
            最后都是把 A 搬过去。所以做 UVa 101，写两个函数就够了。",
        glossary: &[],
    },
    Translation {
        key: "A tower of any height",
        title: "任意高的塔",
        task: "把 `n` 个方块按编号从小到大，全部叠到 0 号位置。\
            循环是这样写的：`for b in 1 to 3 { move b over 0 }`。",
        hints: &["方块的编号是 0 到 `n - 1`，而循环的起点和终点都包含在内。"],
        lesson: "不管 `n` 是多少，一个程序全能对付。有了随机测试点，把操作一条条抄下来就过不了了。",
        glossary: &[],
    },
    Translation {
        key: "Evens and odds",
        title: "奇偶分开",
        task: "把偶数号方块叠到 0 号位置，奇数号方块叠到 1 号位置，两堆都从小到大往上叠。",
        hints: &[
            "`b % 2` 是 `b` 除以 2 的余数：偶数得 0，奇数得 1。",
            "操作里的编号，可以写成任意表达式。",
        ],
        lesson: "用 `if b % 2 == 0 { … } else { … }` 当然可以，不过写成 `move b over b % 2`，连 `if` 都省了。",
        glossary: &[],
    },
    Translation {
        key: "A pile from a list",
        title: "照着列表叠",
        task: "所有方块都在原位。列表 `wanted` 从下往上给出了一堆方块，请把它叠出来，最下面那个不用动。\
            `wanted[0]` 是最下面的方块，`wanted[1]` 是它上面的那个，`len(wanted)` 是一共有几个。",
        hints: &[
            "第一步是 `move wanted[1] onto wanted[0]`。第二步该怎么写？",
            "用 `for i in 1 to len(wanted) - 1 { … }` 循环，每次把 `wanted[i]` 放到列表里它前一个方块的上面。",
        ],
        lesson: "循环数的是下标，至于每个下标是几号方块，查列表就知道。所以不管什么顺序，一个程序都能叠。",
        glossary: &[
            Bilingual { en: "the pile is ", zh: "这一堆现在是 " },
            Bilingual { en: ", not ", zh: "，应该是 " },
        ],
    },
    Translation {
        key: "The tallest pile",
        title: "最高的一堆",
        task: "写一个函数 `def tallest() { … }`，返回最高的那一堆所在的位置；有几堆一样高，就返回最靠前的。\
            `height(p)` 是位置 p 上方块的个数，位置从 0 到 `size() - 1`。`return best` 会结束函数，把 `best` 交给调用它的地方。",
        hints: &[
            "用一个变量记住目前最高的位置，先写 `let best = 0`。",
            "逐个查看位置 p，如果 `height(p) > height(best)`，就让 `best = p`。循环结束以后再 `return`，不要写在循环里面。",
        ],
        lesson: "`print` 是把值给人看，`return` 是把值交给程序。只有返回的值才能拿来测试，或者接着用。",
        glossary: &[],
    },
    Translation {
        key: "Turn it over",
        title: "倒过来",
        task: "写一个函数 `def flip(a, b) { … }`：把方块 a 上面的方块，从最上面开始，一个一个移到方块 b 所在的那一堆，\
            这样它们的顺序就倒过来了。a 和 b 不在同一堆。`above(a)` 从下到上列出 a 上面的方块，`reversed(xs)` 把列表倒过来。",
        hints: &[
            "前面有一题要把方块倒着放，你当时是一条一条手写的，做法一样。",
            "用 `for block in reversed(above(a)) { … }` 循环，每次执行 `move block over b`。",
        ],
        lesson: "a 和 b 是测试选的，你的函数只通过参数知道它们。所以不管谁来调用，它都能用。",
        glossary: &[],
    },
    Translation {
        key: "Out of the pile",
        title: "先出来再说",
        task: "请把 `a` 号方块紧挨着放到 `b` 号方块上。它们在同一堆，直接写 `move a onto b` 会被忽略。\
            `position(b)` 是 `b` 号方块现在所在的位置，`size()` 是方块的总数。",
        hints: &[
            "还记得“被忽略的操作”那道题吗？先把 `a` 移到别的堆上去。",
            "用 `for other in 0 to size() - 1 { … }` 挨个找：只要 `position(other) != position(b)`，它就在别的堆里。",
            "只在 `position(a) == position(b)` 的时候，才把 `a` 移到 `other` 那一堆上。循环结束后，`move a onto b` 就能用了。",
        ],
        lesson: "程序看不见图，所以要先问清楚局面，再决定怎么走。把这份答案留好，下一题还要用。",
        glossary: &[
            Bilingual { en: "block ", zh: "方块 " },
            Bilingual { en: " is not directly on block ", zh: " 的正下方不是方块 " },
        ],
    },
    Translation {
        key: "Any pile",
        title: "指定的一堆",
        task: "列表 `wanted` 从下往上给出了一堆方块，请把它叠出来；最下面那个已经在原位了。\
            `position(b)` 是 b 号方块现在所在的位置。请写一个函数 `def put(a, b) { … }`，\
            把 a 紧挨着放到 b 上，就算它们在同一堆也要能做到。",
        hints: &[
            "让 `i` 从 1 数到 `len(wanted) - 1`，把 `wanted[i]` 放到 `wanted[i - 1]` 上。",
            "如果 a 和 b 在同一堆，就先随便找一个不在这一堆的方块，把 a 移到那个方块所在的堆上。",
        ],
        lesson: "把特殊情况藏进函数里，外面的循环就能写得很简单。",
        glossary: &[
            Bilingual { en: "the pile is ", zh: "这一堆现在是 " },
            Bilingual { en: ", not ", zh: "，应该是 " },
        ],
    },
];

//! `examples/course/01-playing.piles` in Chinese.

use super::{ChapterTranslation, Translation};

pub const CHAPTER: ChapterTranslation = ChapterTranslation {
    key: "First puzzles",
    title: "先玩起来",
    introduction: "先不写程序，玩几个小游戏。它们有一个共同点：东西都是一个压一个地放着，\
        只有最上面的能动。等玩熟了，我们再教电脑来玩。",
    exercises: EXERCISES,
};

const EXERCISES: &[Translation] = &[
    Translation {
        key: "First pours",
        title: "第一次倒水",
        task: "请让每种颜色的水各占一根试管。\
            `move 1 to 3` 表示把 1 号试管最上面同色的水倒进 3 号试管，装得下多少就倒多少。\
            水只能倒在同色的水上，或者倒进空试管。",
        hints: &["一开始，只有空试管能接水。"],
        lesson: "只要达成目标，就算通过。用的步数不超过参考步数，还能得到一颗星。",
    },
    Translation {
        key: "Three colours",
        title: "三种颜色的水",
        task: "还是让每种颜色的水各占一根试管。倒错了也没关系，可以撤销（`undo`）。",
        hints: &["有两根试管的最上面都是蓝色。", "把这两处蓝色都倒进空试管，看看下面露出了什么。"],
        lesson: "连在一起的同色水叫作“一段”。一段水总是一起倒出去，所以能把两段并成一段的，\
            就是好的倒法。",
    },
    Translation {
        key: "A real level",
        title: "手机游戏里的一关",
        task: "请让每种颜色的水各占一根试管。用空试管之前先想一想：水倒过去，可不一定倒得回来。",
        hints: &[
            "哪种颜色露在最上面的次数最多，就把空试管给哪种颜色。",
            "先倒粉色。之后，专找能把两段并成一段的倒法。",
        ],
        lesson: "开始有 14 段，最后剩 4 段。每倒一次，最多减少一段；第一次只能倒进空试管，\
            段数不会减少。所以至少要 11 步。",
    },
    Translation {
        key: "Two discs",
        title: "两个圆盘",
        task: "这个游戏叫汉诺塔。`move 1 to 3` 表示把 1 号柱子最上面的圆盘移到 3 号柱子，\
            但是大圆盘不能压在小圆盘上。请把两个圆盘都移到 3 号柱子。",
        hints: &["大圆盘要先到 3 号柱子，所以小圆盘得先去别处等一等。"],
        lesson: "先让小的让开，再移大的，最后把小的放回去。记住这三步，下一题还用得上。",
    },
    Translation {
        key: "Three discs",
        title: "三个圆盘",
        task: "现在有三个圆盘了。请把它们都移到 3 号柱子，大圆盘还是不能压在小圆盘上。",
        hints: &[
            "想一想：移 3 号圆盘的那一刻，1 号和 2 号圆盘必须在哪儿？",
            "先把两个小圆盘都移到 2 号柱子。要做到这一点，1 号圆盘第一步得去 3 号柱子。",
        ],
        lesson: "你先移开了上面两个圆盘，再移最大的，最后又把那两个移了回来。不管有多少个圆盘，\
            都是这三大步。",
    },
    Translation {
        key: "The Tower of London",
        title: "伦敦塔",
        task: "这个游戏叫伦敦塔。最上面的球都可以移，但是 1 号柱子只能放 3 个球，2 号只能放 2 个，\
            3 号只能放 1 个。请把球摆成目标图里的样子。",
        hints: &["绿球要去 2 号柱子，可是红球压着它。"],
        lesson: "以后的大多数题目都有一张目标图。动手之前，先比一比它和现在的局面哪里不一样。",
    },
    Translation {
        key: "Think ahead",
        title: "想好再动手",
        task: "再把球摆成这张目标图的样子。试着把每一步都想好了，再动手。",
        hints: &[
            "红球最后要在最下面，所以得先把 1 号柱子腾空。",
            "把红球暂时放到 3 号柱子，绿球暂时放到 2 号柱子。",
        ],
        lesson: "把事先想好的步骤一条一条写下来，就是程序。下一章，你就要写自己的第一个程序了。",
    },
];

//! `examples/course/06-for.piles` in Chinese.

use super::{ChapterTranslation, Translation};

pub const CHAPTER: ChapterTranslation = ChapterTranslation {
    key: "Counting with `for`",
    title: "`for` 循环",
    introduction: "`for` 循环会用一个变量来数现在是第几轮。这样，每一轮做的事就可以不一样，\
        比如每一轮换一个栈。",
    exercises: EXERCISES,
};

const EXERCISES: &[Translation] = &[
    Translation {
        key: "One from each",
        title: "每个栈拿一个",
        task: "请从 1 号栈到 5 号栈，依次各拿一个箱子放到 6 号栈。\
            `for p in 1 to 3 { print p }` 会把花括号里的语句执行三轮，变量 `p` 依次是 1、2、3。\
            `move` 里栈的编号，也可以写成变量。",
        hints: &[
            "一步一步写出来，是 `move 1 to 6`、`move 2 to 6`……只有一个数在变。",
            "让 `p` 从 1 数到 5，花括号里写 `move p to 6`。",
        ],
        lesson: "`for` 的变量是它自己定义的，不用写 `let`。起点和终点这两个数，它都会数到。",
    },
    Translation {
        key: "Make room at the front",
        title: "都往右挪一格",
        task: "每个栈只放得下一个箱子。请把所有箱子都往右挪一格。`pegs()` 是栈的个数。\
            `for` 也可以倒着数：`for p in 3 to 1 by -1 { … }` 里，`p` 依次是 3、2、1。\
            要是不写 `by -1`，起点又比终点大，循环就一轮也不执行。",
        hints: &[
            "一开始，哪个箱子的右边是空的？",
            "让 `p` 从 `pegs() - 1` 倒着数到 1，每一轮执行 `move p to p + 1`。",
        ],
        lesson: "`by` 后面的数，是每一轮要加上的数。写 `by 2`，就是每次加 2。",
    },
    Translation {
        key: "Build a staircase",
        title: "搭一座楼梯",
        task: "所有箱子都在最后一个栈上，它的编号是 `pegs()`。请给 1 号栈放 1 个，2 号栈放 2 个，\
            依此类推，正好把箱子用完。",
        hints: &[
            "让 `p` 从 1 数到 `pegs() - 1`。`p` 号栈要放几个箱子？",
            "在 `for` 循环里面，再写一个 `repeat p { … }`。",
        ],
        lesson: "循环里套循环，叫“嵌套”。外面的循环每执行一轮，里面的循环都要从头到尾执行一遍。",
    },
];

//! `examples/course/02-programs.piles` in Chinese.

use super::{ChapterTranslation, Translation};

pub const CHAPTER: ChapterTranslation = ChapterTranslation {
    key: "Programs and `repeat`",
    title: "第一个程序",
    introduction: "程序就是写给电脑的一条条指示，每一条叫作一条“语句”，电脑会从上到下依次执行。\
        这一章我们来搬箱子。只能从顶上拿、往顶上放的一摞东西，叫作“栈”。",
    exercises: EXERCISES,
};

const EXERCISES: &[Translation] = &[
    Translation {
        key: "A first program",
        title: "写下两步",
        task: "请写一个两行的程序，把箱子摆成目标图的样子。第一行写 `move 1 to 2`，\
            意思是把 1 号栈最上面的箱子移到 2 号栈。注意，这里的数是栈的编号，不是箱子上的数。",
        hints: &[
            "请切换到英文输入法，单词和数之间要留空格。第二步另起一行写。",
            "执行完第一行，写着 8 的箱子就在 1 号栈的最上面了。第二行要把它移到 3 号栈。",
        ],
        lesson: "这就是一个程序了。每运行一次，电脑都会一字不差地照着做一遍。\
            通过以后还可以看“标程”，也就是出题人写的参考答案。",
    },
    Translation {
        key: "One step after another",
        title: "顺序很重要",
        task: "请写一个程序，交换 1 号栈和 2 号栈最上面的箱子。可以借用 3 号栈，\
            不过最后它得是空的。",
        hints: &[
            "可以先手动走一遍，再把走过的步一行一行写下来。",
            "先让一个箱子去 3 号栈等着，另一个才能搬到它的位置上。",
        ],
        lesson: "同样的三行，换个顺序，结果就不一样了。写程序，顺序很重要。",
    },
    Translation {
        key: "Eight in a row",
        title: "连搬八个",
        task: "请把八个箱子都移到 2 号栈，但是只能写两条语句。\
            `repeat 3 { move 1 to 3 }` 会把花括号里的语句重复 3 次，这叫“循环”。它只算两条语句：\
            `repeat` 一条，里面的 `move` 一条。",
        hints: &["把题目里的例子抄下来，改两个数就行。"],
        lesson: "有了循环，搬一万个箱子也只要两条语句。你发现了吗？箱子的顺序倒过来了，\
            因为栈总是“后放的先拿”。",
    },
    Translation {
        key: "Deal them out",
        title: "像发牌一样",
        task: "请像发牌一样分箱子：给 2 号栈一个，给 3 号栈一个，这样轮流下去。\
            循环的花括号里可以写好几条语句，每条占一行。",
        hints: &[
            "哪两步是反复出现的？把它们写进同一对花括号里。",
            "循环每执行一轮就搬走两个箱子，所以用不了八轮。",
        ],
        lesson: "写循环分两步：先找出重复的部分，再数一数它重复了几次。",
    },
    Translation {
        key: "The same way up",
        title: "顺序不能变",
        task: "请把六个箱子搬到 3 号栈，上下顺序要和现在一样。一个循环写完了，下面可以再写一个。",
        hints: &[
            "全部搬一遍，顺序就倒过来了。要是搬两遍呢？",
            "第一个循环把它们搬到 2 号栈，第二个循环再把它们搬到 3 号栈。",
        ],
        lesson: "一个循环要把每一轮都执行完，才轮到它下面的语句。",
    },
];

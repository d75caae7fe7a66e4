//! `examples/course/17-own-puzzle.piles` in Chinese.

use super::{ChapterTranslation, Translation};

pub const CHAPTER: ChapterTranslation = ChapterTranslation {
    key: "A puzzle of your own",
    title: "自己出一道谜题",
    introduction: "一道谜题由三样东西组成：怎么走的规则、目标和开局。这一章，\
        你要给一个新的“叠杯子”游戏写出这三样，再把它们拼成一道真能玩的谜题。学会了，\
        就可以自己发明了。",
    exercises: EXERCISES,
};

const EXERCISES: &[Translation] = &[
    Translation {
        key: "Read the rules",
        title: "读懂别人的规则",
        task: "在谜题里，`action move(a, b) { … }` 规定了怎样从 `a` 移到 `b`。\
            里面的每条 `expect` 都是一条规则，条件不成立就不许走。这个汉诺塔比平常多一条规则：\
            `expect abs(a - b) == 1`。`abs` 是求绝对值，比如 `abs(1 - 3)` 等于 2。\
            想一想它禁止了什么，再把两个圆盘都移到 3 号柱子。",
        hints: &[
            "圆盘不能在 1 号和 3 号柱子之间直接移动。",
            "大圆盘必须先在 2 号柱子停一下，所以小圆盘得先去 3 号柱子。",
        ],
        lesson: "多写一行规则，就是一道新谜题。输入 `help adjacent_hanoi` 可以看到它的全文。\
            `action` 的最后一行 `put(b, take(a))` 才是真正的移动：从 `a` 的顶上拿起一个，\
            放到 `b` 上。",
    },
    Translation {
        key: "Write the rule",
        title: "写出规则",
        task: "叠杯子的规则是：最上面的杯子可以移到空栈上，\
            也可以放到正好比它大 1 或者小 1 的杯子上。请定义函数 `may_move(a, b)`，\
            判断 `a` 号栈最上面的杯子能不能移到 `b` 号栈。题目保证 `a` 号栈不是空的。",
        hints: &[
            "先判断 `b` 号栈是不是空的，再去看它的栈顶。",
            "不空的话，`top(a) - top(b)` 必须是 1 或者 -1。",
        ],
        lesson: "放进谜题里，\
            这条规则就写成 `action move(a, b) { expect may_move(a, b); put(b, take(a)) }`。",
    },
    Translation {
        key: "Write the goal",
        title: "写出目标",
        task: "所有杯子都在 3 号栈上，而且从下往上一个比一个小，谜题就解开了。\
            杯子的大小是 1 到 `size()`。请定义函数 `is_done()`，判断现在是不是已经解开了。",
        hints: &[
            "用一个从 `size()` 倒着数的循环，把 3 号栈应该有的样子建成一个列表。",
            "`==` 可以直接比较两个列表。返回 `row(3)` 和你的列表是不是一样就行了。",
        ],
        lesson: "放进谜题里，这个目标就写成 `goal is_done()`。现在只差开局了。",
    },
    Translation {
        key: "Design a level",
        title: "设计一个开局",
        task: "请到“练习场”里（用命令行版的话，新建一个文件）把谜题拼起来。你的两个函数，\
            可以先在这里用“我的函数”取出来，再复制过去。\n1. 写一个 `puzzle cups { … }`，\
            花括号里放上你写的两个 `def`，\
            再加上 `action move(a, b) { expect may_move(a, b); put(b, take(a)) }` 和 `goal is_done()`。\
            \n2. 在它下面写 `stacks cups from [[1, 2], [4, 3], []]` 就能摆出一个开局来玩，\
            `print shortest()` 会告诉你最少要几步。\n3. 用 1 到 4 号杯子和三个栈，\
            找一个最短方案不少于 10 步的开局。然后回到这里定义函数 `level()`，\
            像 `[[1, 2], [4, 3], []]` 这样把它返回。",
        hints: &[
            "4 号杯子最后要在 3 号栈的最下面，所以原来在那里的杯子都得先让开。",
            "试试这样的开局：杯子已经都在 3 号栈上了，只是顺序不对。",
        ],
        lesson: "有了规则、目标和开局，就是一道完整的谜题：有图，有提示，还能求最短方案。\
            它最难的开局要 12 步，你能写个程序把它找出来吗？也可以改一改规则或者目标，\
            看看会变成什么样。`puzzle` 还能做什么，“帮助”里的“自己写一个谜题”有详细的介绍。",
    },
];

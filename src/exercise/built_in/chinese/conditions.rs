//! `examples/course/04-if.piles` in Chinese.

use super::{ChapterTranslation, Translation};

pub const CHAPTER: ChapterTranslation = ChapterTranslation {
    key: "Choosing with `if`",
    title: "用 `if` 做判断",
    introduction: "程序看不见图，但是它可以问一问栈顶是什么，再根据答案决定怎么做。",
    exercises: EXERCISES,
};

const EXERCISES: &[Translation] = &[
    Translation {
        key: "One in the way",
        title: "有没有被压住",
        task: "请把写着 0 的箱子移到 3 号栈。有的测试点里，它上面压着一个箱子，\
            要先把那个箱子移到 2 号栈。`top(1)` 是 1 号栈最上面那个箱子上的数。\
            `if top(1) == 7 { move 1 to 2 }` 的意思是：如果这个数等于 7，才执行花括号里的语句。\
            `==` 是“等于”，`!=` 是“不等于”。",
        hints: &[
            "压在上面的箱子不一定是 7，但一定不是 0。",
            "开头写 `if top(1) != 0`。移到 3 号栈的那一步每次都要做，所以写在花括号的外面。",
        ],
        lesson: "`if` 后面写的叫“条件”。条件成立，就执行花括号里的语句；不成立，就跳过去。",
    },
    Translation {
        key: "Light or heavy",
        title: "轻的和重的",
        task: "请把 1 号栈搬空：数小于 5 的箱子移到 2 号栈，其余的移到 3 号栈。\
            比较大小用 `<`、`>`、`<=`（小于或等于）和 `>=`（大于或等于）。\
            `if … { … } else { … }` 表示二选一：条件成立，执行第一对花括号；否则，执行第二对。\
            整个 `if` 还可以放进循环的花括号里。",
        hints: &[
            "先只管一个箱子，写好 `if` 和 `else`。条件是 `top(1) < 5`。",
            "再把它整个放进 `repeat height(1) { … }` 的花括号里。",
        ],
        lesson: "花括号里还可以再套花括号。把里面的语句往右缩进一些，谁管着谁就一目了然了。",
    },
    Translation {
        key: "Three sizes",
        title: "分成三档",
        task: "请把 1 号栈搬空：1 到 3 的箱子移到 2 号栈，4 到 6 的移到 3 号栈，\
            其余的移到 4 号栈。三选一可以写成 `if … { … } else if … { … } else { … }`：\
            从前往后看，哪个条件先成立，就只执行哪一段。",
        hints: &[
            "第一个条件是 `top(1) <= 3`。",
            "轮到第二个条件的箱子，一定比 3 大，所以只写 `top(1) <= 6` 就够了。",
        ],
        lesson: "这里不能写成三个分开的 `if`：前一个 `if` 搬走箱子以后，\
            后一个 `if` 看到的就是另一个箱子了。",
    },
    Translation {
        key: "Two conditions",
        title: "两个条件一起看",
        task: "请把 1 号栈搬空：3 到 6 的箱子移到 2 号栈，其余的都移到 3 号栈。\
            这道题限制了语句的条数，只能用一个 `if` 和一个 `else`。条件可以连起来写：\
            `A and B` 是两个都成立，`A or B` 是至少有一个成立，`not A` 是 A 不成立。",
        hints: &[
            "“3 到 6”就是说，既要大于或等于 3，又要小于或等于 6。",
            "`and` 的两边都要写完整：`top(1) >= 3 and top(1) <= 6`。",
        ],
        lesson: "反过来问 `top(1) < 3 or top(1) > 6` 也可以，只要把两条 `move` 对调一下。\
            `and` 和 `or` 混着用的时候，要用括号把一伙的括起来，比如 `A and (B or C)`。",
    },
];

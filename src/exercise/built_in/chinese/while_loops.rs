//! `examples/course/05-while.piles` in Chinese.

use super::{ChapterTranslation, Translation};

pub const CHAPTER: ChapterTranslation = ChapterTranslation {
    key: "Going on with `while`",
    title: "`while` 循环",
    introduction: "用 `repeat`，得事先知道要重复几次。可是很多时候，我们只知道做到什么时候为止。\
        这时就该用 `while` 了。",
    exercises: EXERCISES,
};

const EXERCISES: &[Translation] = &[
    Translation {
        key: "Dig it out",
        title: "把它挖出来",
        task: "变量 `wanted` 是要找的那个箱子上的数，它埋在 1 号栈里。\
            请把压着它的箱子都移到 2 号栈，再把它移到 3 号栈。\
            `while top(1) != 7 { … }` 的意思是：只要条件还成立，\
            就一遍又一遍地执行花括号里的语句。",
        hints: &[
            "只要 `top(1) != wanted`，就接着往 2 号栈搬。",
            "循环结束的时候，要找的箱子正好在最上面。在循环的下面再写一步，把它移到 3 号栈。",
        ],
        lesson: "`while` 每一轮开始之前都要检查条件。要是条件一开始就不成立，它一轮也不执行。",
    },
    Translation {
        key: "Count as you go",
        title: "边搬边数",
        task: "还是把写着 `wanted` 的箱子移到 3 号栈，不过这次还要把挖开的箱子放回 1 号栈。\
            2 号栈本来就有箱子，所以要数清楚自己搬了几个。变量的值是可以改的：\
            先写 `let dug = 0`，以后每执行一次 `dug = dug + 1`，`dug` 就加 1。\
            这一句也可以简写成 `dug += 1`；减 1 就写 `dug -= 1`。注意，`let` 只在第一次写，\
            再写就成了另一个变量。",
        hints: &[
            "`let dug = 0` 写在循环的上面，`dug += 1` 写在循环里面，和 `move` 放在一起。",
            "最后用 `repeat dug { … }`，正好把那几个箱子搬回来。",
        ],
        lesson: "一个等号 `=` 是给变量换一个值，叫“赋值”；两个等号 `==` 才是问“相不相等”。",
    },
    Translation {
        key: "Merge two stacks",
        title: "两个栈并成一个",
        task: "1 号栈和 2 号栈都是越往上数越大。请把所有箱子按从大到小的顺序移到 3 号栈：\
            两个栈都不空的时候，每次挑栈顶较大的那个搬；有一个空了，再搬剩下的。小心：\
            空栈没有栈顶，对它用 `top` 会出错。",
        hints: &[
            "剩下的箱子里最大的那个，一定是两个栈顶中的一个。",
            "两个栈都不空才能比较，所以循环写成 `while height(1) > 0 and height(2) > 0`。",
            "这个循环结束以后，还有一个栈没搬完。再写两个循环，分别把 1 号栈和 2 号栈搬空。",
        ],
        lesson: "这个做法叫“归并”。以后你会学到一种很快的排序方法，叫归并排序，\
            它的核心就是这几行。",
    },
];

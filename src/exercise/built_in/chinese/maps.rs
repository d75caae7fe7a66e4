//! `examples/course/11-maps.piles` in Chinese.

use super::{ChapterTranslation, Translation};

pub const CHAPTER: ChapterTranslation = ChapterTranslation {
    key: "Maps",
    title: "字典",
    introduction: "列表只能按下标找东西。字典可以按任何东西来找，就像查词典，给一个词，\
        就能查到它的意思。",
    exercises: EXERCISES,
};

const EXERCISES: &[Translation] = &[
    Translation {
        key: "Look it up",
        title: "查一查该去哪儿",
        task: "`[7: 2, 9: 4]` 是一个字典：查 7 得到 2，查 9 得到 4。冒号前面的叫“键”，\
            后面的叫“值”。字典 `home` 记着每种箱子该去几号栈，\
            比如 `home[7]` 就是写着 7 的箱子该去的地方。请把 1 号栈的箱子都送到该去的栈。",
        hints: &["最上面的箱子，该去 `home[top(1)]` 号栈。"],
        lesson: "查一下字典，就省掉了一长串 `else if`。而且字典的内容换了，程序也不用改。",
    },
    Translation {
        key: "Count each kind",
        title: "每种各有几个",
        task: "请定义函数 `tally(p)`，返回一个字典，记着 `p` 号栈里每种箱子各有几个。\
            比如箱子是 7、9、7，就返回 `[7: 2, 9: 1]`。`let m = [:]` 定义一个空字典，\
            `m[7] = 1` 往里面存一个值，条件 `7 in m` 判断字典里有没有 7 这个键。",
        hints: &[
            "用 `for crate in row(p)` 把箱子挨个看一遍。",
            "字典里已经有这个键，就写 `m[crate] += 1`；还没有，就存一个 1。",
        ],
        lesson: "查字典里没有的键会出错，所以要先用 `in` 问一问。想问“没有”，就写 `not in`。",
    },
    Translation {
        key: "Remember the answers",
        title: "算过的就记下来",
        task: "“一次搬一个或两个”里的 `ways(n)`，遇到 80 个箱子就算不完了，\
            因为同样的问题它要反复算很多遍。请定义函数 `fast_ways(n)`，结果和它一样，\
            但是要快得多。定义在函数外面的变量，比如 `let known = [:]`，是每一次调用都共用的。",
        hints: &[
            "动手算之前，先查一查算过没有：`if n in known { return known[n] }`。",
            "没算过，就照原来的办法算，注意两处调用都要改成 `fast_ways`。算完先存进 `known[n]`，\
            再返回。",
        ],
        lesson: "这个办法叫“记忆化”。每个问题只算一遍，80 个箱子调用不到 200 次就够了，\
            而原来要几亿亿次。",
    },
];

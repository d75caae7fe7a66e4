//! `examples/course/12-search.piles` in Chinese.

use super::{ChapterTranslation, Translation};

pub const CHAPTER: ChapterTranslation = ChapterTranslation {
    key: "Search",
    title: "搜索",
    introduction: "有些问题没有巧办法，那就让电脑把所有可能都试一遍，做到不遗漏、不绕圈，\
        这叫“搜索”。学完这一章，你的程序就能自己解伦敦塔了。",
    exercises: EXERCISES,
};

const EXERCISES: &[Translation] = &[
    Translation {
        key: "Take it or leave it",
        title: "拿还是不拿",
        task: "请定义函数 `can_weigh(crates, i, wanted)`：在列表 `crates` 里，\
            从下标 `i` 往后挑一些箱子，每个最多用一次，判断能不能让它们的和正好是 `wanted`。\
            比如 `can_weigh([3, 5, 9], 0, 12)` 是 `true`，而这三个箱子怎么挑也凑不出 10。\
            请用递归：每次只决定 `crates[i]` 拿还是不拿，从 `i + 1` 往后的箱子，\
            交给下一次调用去挑。",
        hints: &[
            "对 `crates[i]` 只有两种选择。拿它，后面的箱子就要凑出 `wanted - crates[i]`；不拿它，\
            后面的箱子就要凑出 `wanted`。",
            "两种选择各递归一次，下标都传 `i + 1`，再用 `or` 把结果连起来。\
            边界是 `i == len(crates)`，这时返回 `wanted == 0`。",
        ],
        lesson: "这叫“深度优先搜索”：先顺着一种选择走到底，走不通，再退回来试另一种。",
    },
    Translation {
        key: "Wait in line",
        title: "排队",
        task: "列表可以当成“队列”来用：先来的先走，就像排队。`queue += [n]` 是排到队尾，\
            `let n = pop(queue, 0)` 是取出排在最前面的。请定义函数 `last_left(queue)`：\
            反复地把最前面的数扔掉，再让下一个数排到队尾，直到只剩一个数，把它返回。\
            比如 `[1, 2, 3, 4]` 会依次变成 `[3, 4, 2]`、`[2, 4]` 和 `[4]`。",
        hints: &["循环写成 `while len(queue) > 1`。每一轮取出两个数，再把第二个放回队尾。"],
        lesson: "栈是后来的先走，队列是先来的先走。下一题，我们就用队列来搜索。",
    },
    Translation {
        key: "Add one or double",
        title: "加一还是翻倍",
        task: "从 1 出发，每一步可以加 1、减 1 或者乘 2，得到的数必须在 1 到 200 之间。\
            请定义函数 `fewest_steps(wanted)`，返回最少几步能得到 `wanted`。\
            \n办法是由近到远地找：先让 1 排进队列；每次取出最前面的数，看它一步能到哪些数，\
            把没见过的排到队尾。再用一个字典记下到每个数要几步，见没见过，查字典就知道。",
        hints: &[
            "用一个字典，记下到每个见过的数要几步。\
            开头写 `let steps = [1: 0]` 和 `let queue = [1]`。",
            "只要队列不空，就取出最前面的数 `n`，\
            再用 `for next in [n + 1, n - 1, n * 2]` 看它能到的三个数。",
            "如果 `next` 没超出范围，字典里也还没有，就记下 `steps[next] = steps[n] + 1`，\
            再让它去排队。最后返回 `steps[wanted]`。",
        ],
        lesson: "这叫“广度优先搜索”。近的数总是比远的先出队，所以第一次找到某个数时，\
            用的步数一定最少。",
    },
    Translation {
        key: "One move away",
        title: "走一步会变成什么样",
        task: "列表里还可以放列表，比如图里的伦敦塔就是 `[[1, 2], [3], []]`。\
            `board[0]` 是第一根柱子上的球，这根柱子最多放 `holds[0]` 个。\
            请定义函数 `next_boards(board, holds)`，返回一个列表，列出走一步能得到的所有局面，\
            顺序不限。`let after = board` 会复制出一份，改它不影响原来的；\
            `pop(after[0])` 会取出它第一根柱子的最后一个球。",
        hints: &[
            "用两层循环，把每一对下标 `a` 和 `b` 都试一遍。能走的条件有三个：`a != b`，\
            `board[a]` 不空，`len(board[b]) < holds[b]`。",
            "每一对都要重新复制一份。然后写 `let ball = pop(after[a])` 和 `after[b] += [ball]`，\
            再把 `[after]` 添到结果里。",
        ],
        lesson: "现在，程序不用真的动手，就能想出走一步以后的样子。有了这个函数，就可以搜索了。",
    },
    Translation {
        key: "Solve London",
        title: "让程序解伦敦塔",
        task: "请定义函数 `fewest_moves(start, wanted, holds)`，\
            返回从局面 `start` 走到局面 `wanted` 最少要几步。把上一题的 `next_boards` 拿过来用。\
            整个局面也可以当字典的键。",
        hints: &[
            "和“加一还是翻倍”是同一个搜索，只是把数换成了局面。开头写 `let steps = [start: 0]`。",
            "原来写着三个数的那个列表，换成 `next_boards(board, holds)`。",
        ],
        lesson: "只要换一个 `next_boards`，同样的搜索就能解倒水、汉诺塔和许多别的谜题。\
            基本功到这里就学完了。后面的几章互不相干，想先做哪一章都可以。",
    },
];

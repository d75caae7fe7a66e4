//! `examples/course/14-contests.piles` in Chinese.

use super::{ChapterTranslation, Translation};

pub const CHAPTER: ChapterTranslation = ChapterTranslation {
    key: "Stacks in contests",
    title: "竞赛里的栈",
    introduction: "竞赛很喜欢考栈。这一章有三道名题：UVa 514 的火车进站、NOIP 2008 的双栈排序，\
        还有翻煎饼。每一道都先动手玩一玩，再写程序。",
    exercises: EXERCISES,
};

const EXERCISES: &[Translation] = &[
    Translation {
        key: "Into the station",
        title: "火车进站",
        task: "车厢按 1、2、3、4、5 的顺序开来。`move 1 to 2` 让下一节车厢进站，\
            `move 2 to 3` 让最后进站的那一节出站，车厢不能倒着开。\
            请让它们按 3、2、4、1、5 的顺序出站。",
        hints: &["3 号车厢要第一个出站，所以 1 号和 2 号得先在站里等着。"],
        lesson: "其实每一步都没得选：该出站的车厢正好在车站的最上面，就让它出站；不在，\
            就只能再开进来一节。",
    },
    Translation {
        key: "Any train",
        title: "按顺序出站",
        task: "请写一个程序，让车厢按列表 `wanted` 里的顺序出站。题目保证一定做得到。",
        hints: &[
            "依次看 `wanted` 里的每一节车厢：不停地让车厢进站，直到它在车站的最上面为止。",
            "车站是空的就不能用 `top`，所以条件写成 `while height(2) == 0 or top(2) != coach`。",
        ],
        lesson: "虽然是两层循环，程序却很快，因为每节车厢只进站一次、出站一次。",
    },
    Translation {
        key: "Can it be done?",
        title: "这个顺序行不行",
        task: "这就是 UVa 514 的原题。请定义函数 `possible(wanted)`，\
            判断 1 号到 `len(wanted)` 号车厢能不能按这个顺序出站。可以用一个列表当车站：\
            `station += [n]` 是进站，`pop(station)` 是让最后进站的那一节出站。",
        hints: &[
            "照着“按顺序出站”的做法模拟，再用一个变量记住下一节开来的是几号车厢。",
            "轮到 `coach` 时，先让编号不超过它的车厢都进站。这时车站最上面的如果不是它，\
            就返回 `false`。",
        ],
        lesson: "只在末尾添加和取出的列表，就是一个栈。C++ 里有现成的 `stack`，\
            对应的操作是 `push`、`top` 和 `pop`。",
    },
    Translation {
        key: "Two stations",
        title: "两个栈来排序",
        task: "现在中间有两个栈可以用，编号是 2 和 3（原题里叫 S1 和 S2）。\
            每个数都要从“输入”（1 号）进其中一个栈，再从那里去“输出”（4 号）。\
            输出必须按 1、2、3……的顺序来。",
        hints: &["大数一旦压住了小数，小数就再也出不来了。", "所以 5 和 4 都不能和 3 进同一个栈。"],
        lesson: "真正要选的只有一件事：每个数进哪个栈。而有些数，是不能进同一个栈的。",
    },
    Translation {
        key: "Follow the sides",
        title: "照着安排进栈",
        task: "列表 `sides` 按数到来的顺序，写好了每个数该进 2 号栈还是 3 号栈。\
            请写一个程序照着做，并且一有数可以输出，就马上把它送出去。",
        hints: &[
            "下一个该输出的数是 `height(4) + 1`。写一个函数 `def is_due(p)`，\
            判断它是不是正好在 `p` 号栈的栈顶。",
            "每让一个数进栈，就用 `while is_due(2) or is_due(3)` 把能输出的数都送出去。",
        ],
        lesson: "能输出就马上输出，绝不会吃亏。所以剩下的问题只有一个：怎么求出 `sides`。",
    },
    Translation {
        key: "Who cannot share?",
        title: "哪两个数有冲突",
        task: "列表 `order` 是数到来的顺序。对下标 `i < j`，如果 `order[i] < order[j]`，\
            而且它们后面还有一个比两个都小的数，这两个数就有“冲突”：前一个还不能输出，\
            后一个进同一个栈就会压住它。比如 `[3, 5, 1]` 里的 3 和 5。\
            请定义函数 `clash(order, i, j)`，判断它们有没有冲突。",
        hints: &[
            "如果 `order[i] > order[j]`，它们就没有冲突。",
            "否则，把 `j` 后面的每个下标 `k` 都看一遍，找找有没有 `order[k] < order[i]`。",
        ],
        lesson: "冲突是唯一的障碍。只要进同一个栈的数两两都没有冲突，排序就一定能成功。",
    },
    Translation {
        key: "Sort with two stacks",
        title: "双栈排序",
        task: "这就是 NOIP 2008 的“双栈排序”。列表 `order` 是数到来的顺序。请给每个数选一个栈，\
            让有冲突的数不在同一个栈，然后完成排序。题目保证一定做得到。一个数选好了，\
            和它有冲突的数就只能选另一个栈，可以用递归把这个决定一路传下去。",
        hints: &[
            "一个数选定了栈 `side`，和它有冲突的数就只能进另一个栈，也就是 `5 - side`。\
            这些数又会接着决定别的数。",
            "用一个字典记下每个下标进哪个栈。写一个函数 `def choose(i, side)`：先记下 `i` 的栈，\
            再对每个和它有冲突、还没选栈的下标递归。前面的和后面的下标都要看。",
            "对每个还没选栈的下标调用 `choose(i, 2)`。都选好以后，就和“照着安排进栈”一样了。",
        ],
        lesson: "把每个数画成一个点，有冲突的连一条线，就得到了一张“图”。你刚才做的，\
            就是用深度优先搜索把它染成两种颜色，这叫“二分图染色”。",
    },
    Translation {
        key: "Flip the pancakes",
        title: "翻煎饼",
        task: "`do flip(3)` 会把铲子插到最上面三张煎饼的下面，把它们一起翻过来。\
            `do flip(k)` 里的 `k` 至少是 2。请把煎饼排好，大的在下，小的在上。",
        hints: &[
            "一张煎饼想到最下面去，得先到最上面来。所以先把最大的那张翻到顶上。",
            "再把整摞翻过来。最大的那张到位了，以后就不用再动它。",
        ],
        lesson: "翻两次，最大的煎饼就到位了，它上面剩下的，是一个小一点的同类问题。",
    },
    Translation {
        key: "Any pancakes",
        title: "给任意一摞煎饼排序",
        task: "请写一个程序，给任意一摞煎饼排序，n 张煎饼最多只能翻 2n 次。\
            煎饼的大小是 1 到 `size()`。`find(xs, item)` 是 `item` 在列表 `xs` 里的下标。",
        hints: &[
            "从最大的那张开始，一张一张放到位，放到 2 号为止。大小是 `n` 的煎饼，\
            是从上往下的第 `size() - find(row(1), n)` 张。",
            "它不在顶上的话，先把它翻到顶上。再用 `do flip(n)`，它就到位了。",
        ],
        lesson: "怎样很快地求出最少要翻几次，到现在也没人知道。比尔·盖茨上大学时，\
            就写过一篇研究翻煎饼的论文。",
    },
];

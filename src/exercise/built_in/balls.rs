//! The course's second part in Chinese, with the terms of the NOIP 2020 write-ups.

use super::Translation;
use crate::text::Bilingual;

pub const TRANSLATIONS: &[Translation] = &[
    Translation {
        key: "Height two",
        title: "两层的柱子",
        task: "换个游戏：移球。`move 1 to 3` 把 1 号柱子最上面的球移到 3 号柱子，前提是那里还有空位。\
            请把球排好：每根柱子要么空着，要么放满同一种颜色。图里 `red` 是红球，`blue` 是蓝球。",
        hints: &["两根柱子最上面的球要换个位置，而 3 号柱子正好空着。"],
        lesson: "这和交换两个变量是一回事，空柱子就是那个临时变量。",
        glossary: &[],
    },
    Translation {
        key: "Height three",
        title: "三层的柱子",
        task: "把球排好。想一想，能不能先把它变成上一题的样子？",
        hints: &[
            "把两根柱子最上面的球都暂放到 3 号柱子上，剩下的就只有两层了。",
            "这时 3 号柱子还有一个空位，做一次交换正好够用。",
        ],
        lesson: "把上面的球挪开，问题就变成了小一号的同类问题。这一招每次都灵吗？",
        glossary: &[],
    },
    Translation {
        key: "Height five",
        title: "五层的柱子",
        task: "把球排好。先试试老办法，只留下面两层，把上面的球都挪开；行不通的话，再另想办法。",
        hints: &[
            "那样要挪开六个球，可 3 号柱子只放得下五个。",
            "试试把 1 号柱子的球按颜色分出去：它有几个蓝球，就先在 2 号柱子上腾出几个空位。",
        ],
        lesson: "到了五层，老办法就走不通了，因为空位永远只有一根柱子那么多。\
            能推广的办法，是把一根柱子上的球按颜色分开。后面几题，我们就从它出发，一步一步做出正解。",
        glossary: &[],
    },
    Translation {
        key: "Pour",
        title: "倒球",
        task: "写一个函数 `def pour(source, target, times) { … }`，从 `source` 号柱子往 `target` 号柱子连移 \
            `times` 个球，再用它把 `k` 个球从 1 号柱子移到 3 号柱子。\
            `repeat times { … }` 会把花括号里的语句重复 `times` 次。",
        hints: &[
            "函数里只要一个循环，反复执行 `move source to target`。调用时写 `pour(1, 3, k)`。",
        ],
        lesson: "倒过去，球的顺序就反了；再倒回来，又恢复原样。后面每道题都要用 `pour`。\
            答案里不能用 `import`，所以要把它抄过去，或者一直在同一个文件里往下写。",
        glossary: &[],
    },
    Translation {
        key: "Count the runs",
        title: "数一数有几段",
        task: "连在一起的同色球叫作一段：一根柱子是 1 1 2 1，就有三段；空柱子是零段。\
            写一个函数 `def count_runs(peg) { … }`，返回这根柱子有几段，不能移动球。`row(peg)` 从下到上列出柱子上的球。",
        hints: &[
            "数一数有几个球是一段的开头。",
            "最底下的球是开头，和下面那个颜色不同的球也是：`i == 0 or xs[i] != xs[i - 1]`。",
        ],
        lesson: "段数能说明离排好还有多远：排好的柱子只有一段。接下来的几题，就是要把柱子变成只有两段。",
        glossary: &[],
    },
    Translation {
        key: "Pegs of two runs",
        title: "伪纯色柱",
        task: "两根柱子都是下面一段颜色 1、上面一段颜色 2。像这样只有上下两段的柱子，叫“伪纯色柱”。\
            不管每段有多长，请把球排好。`count(柱子, 颜色)` 能数出一根柱子上这种颜色的球有几个。",
        hints: &["把每一段看成一个大球。", "颜色 2 的球，3 号柱子正好全放得下。"],
        lesson: "不管柱子多高，伪纯色柱都好办。所以现在只差一件事：怎么把杂色柱变成伪纯色柱。",
        glossary: &[],
    },
    Translation {
        key: "Gather a peg",
        title: "整理一根柱子",
        task: "把 1 号柱子整理成伪纯色柱，颜色 1 在下，颜色 2 在上。做完以后，2 号柱子必须和原来一模一样。",
        hints: &[
            "1 号柱子的球要分到另外两根柱子上。它有几个颜色 2 的球，就在 2 号柱子上腾出几个空位。",
            "分球可以这样写：`while height(1) > 0 { if top(1) == 2 { … } else { … } }`。",
            "先把颜色 1 放回来，再把颜色 2 放回来，最后把 2 号柱子原来的球还回去。",
        ],
        lesson: "这就像魔方公式：只改变一根柱子，其余的都回到原样。所以可以一根接一根地用。",
        glossary: &[],
    },
    Translation {
        key: "Any two colours",
        title: "两种颜色",
        task: "局面是随机的，只有 1 和 2 两种颜色。请把球排好。",
        hints: &[
            "把上一题的做法写成函数，参数是要整理的柱子和帮忙的辅助柱。",
            "借 2 号柱子整理 1 号，再借 1 号整理 2 号，就得到了两根伪纯色柱。",
        ],
        lesson: "做到这里，考场上的 10 分就到手了，而且剩下 90 分的思路，也全在这里面。",
        glossary: &[],
    },
    Translation {
        key: "Low under high",
        title: "小号在下，大号在上",
        task: "现在颜色变多了。颜色编号不超过 `middle` 的球叫“小号球”，其余的叫“大号球”。\
            请把 1 号柱子整理成小号球在下、大号球在上，做完以后，其他柱子必须和原来一模一样。\
            空柱子是最后一根，编号是 `pegs()`。",
        hints: &[
            "拿“整理一根柱子”的答案来改：把小号球当成颜色 1，大号球当成颜色 2。",
            "先数一数有几个大号球：`for ball in row(1) { if ball > middle { … } }`。有几个，就在 2 号柱子上腾出几个空位。",
            "分球时改用 `if top(1) > middle { … } else { … }`；原来写 3 号柱子的地方，都换成 `pegs()`。",
        ],
        lesson: "走法一点没变，变的只是判断条件。把条件反过来，就成了小号球在上面。",
        glossary: &[Bilingual {
            en: "peg 1 has a low ball above a high one, or another peg has changed",
            zh: "1 号柱子上还有小号球压在大号球上面，或者别的柱子和原来不一样了",
        }],
    },
    Translation {
        key: "One pure peg",
        title: "先凑满一根",
        task: "颜色 1 和 2 算小号球，颜色 3 算大号球。1 号和 2 号柱子已经整理好了，都是小号球在下、大号球在上。\
            请让 1 号柱子放满小号球；做完以后，3 号柱子要和原来一样，4 号柱子要空着。倒四次球就够了。",
        hints: &[
            "先把 1 号和 2 号柱子的大号球都暂放到 4 号柱子上。`count(1, 3)` 能数出 1 号柱子上有几个。",
            "现在这两根柱子上只剩小号球了。1 号柱子还差几个才满？问问 `room(1)`。",
            "最后把暂放的球都倒到 2 号柱子上。",
        ],
        lesson: "两根整理好的柱子，能凑出一根只有一类球的，剩下的球都归另一根，空柱子也还回来了。\
            要是这两根里大号球更多，就反过来：把小号球整理到上面，凑满一根大号球。",
        glossary: &[Bilingual {
            en: "peg 1 has a high ball, peg 3 has changed, or peg 4 is not empty",
            zh: "1 号柱子上还有大号球，或者 3 号柱子和原来不一样了，或者 4 号柱子没空出来",
        }],
    },
    Translation {
        key: "Half the colours as one",
        title: "一半颜色看成一种",
        task: "颜色编号不超过 `middle` 的球叫“小号球”，其余的叫“大号球”。\
            请让每根柱子要么空着，要么放满小号球，要么放满大号球。",
        hints: &[
            "整理的办法不变，只是把比较颜色换成判断 `top(peg) <= middle`。`row(peg)` 会列出一根柱子上的球。",
            "任取两根柱子，总有一类球够放满一根。把两根都整理成另一类在上面，再把上面这两段暂放到空柱子上。",
            "用其中一根把另一根填满，再把暂放的球放回腾出来的那根。然后拿它和下一根柱子接着做。",
        ],
        lesson: "原来关键不在颜色：只要能把球分成两类，这个办法就管用。\
            现在只看放小号球的那些柱子，又是一个规模更小的同类问题。",
        glossary: &[Bilingual {
            en: "some peg is part full, or mixes low and high balls",
            zh: "有的柱子没放满，或者大号球和小号球混在一起",
        }],
    },
    Translation {
        key: "Divide and conquer",
        title: "分治",
        task: "把任意局面排好。颜色的编号是 1 到 `len(colors())`。",
        hints: &[
            "写一个函数 `def sort(pegs, least, most)`：`pegs` 是一组柱子，上面正好是 `least` 到 `most` 这些颜色。",
            "以 `(least + most) / 2` 为界分开大小，把放小号球的柱子和放大号球的柱子各列成一个列表，分别递归调用 `sort`。",
        ],
        lesson: "每个球大约要经历 log n 次划分，所以总步数是 O(nm log n)。",
        glossary: &[],
    },
    Translation {
        key: "The contest",
        title: "考场原题",
        task: "这是 NOIP 2020 最大的数据：50 种颜色，每种 400 个球，最多只能走 820,000 步。",
        hints: &[
            "上一题的答案说不定已经能过了。要是不行，找找有没有移过去又马上移回来的操作。",
            "每次划分，每根柱子只整理一遍。想让另一类球在上面，把整根柱子倒到空柱子上就行。",
            "整理时，让辅助柱给较少的那类球腾空位，步数最省。",
        ],
        lesson: "满分！想看看步数只有八分之一左右的方案吗？在交互模式或网页的“练习场”里，\
            依次输入 `balls 50 by 400`、`solve` 和 `explain`。",
        glossary: &[],
    },
];

//! The words that set up a board.

use super::Entry;
use crate::text::Bilingual;

pub const BOARDS: &[Entry] = &[
    Entry {
        name: "blocks",
        forms: &[
            (
                "blocks N",
                Bilingual {
                    en: "Blocks 0 to N - 1, each at its own position",
                    zh: "摆出 0 到 N - 1 号方块，每个都在原位",
                },
            ),
            (
                "blocks [N] { ROWS }",
                Bilingual {
                    en: "The same, with these piles built", zh: "同上，并且先叠好这几堆"
                },
            ),
            (
                "blocks N shuffled [seed S]",
                Bilingual {
                    en: "A random arrangement of two piles or more",
                    zh: "随机叠放，至少两堆",
                },
            ),
            (
                "blocks from LIST",
                Bilingual {
                    en: "Piles computed as a list of rows",
                    zh: "按算出来的二维列表摆方块",
                },
            ),
            (
                "blocks classic { TOWERS }",
                Bilingual {
                    en: "The blocks world of AI: named blocks in towers, each from bottom to top, parted by `;` or line ends",
                    zh: "人工智能里的经典积木世界：方块有名字，每一堆从下往上写，各堆用 `;` 或换行隔开",
                },
            ),
            (
                "blocks classic N [shuffled] [seed S]",
                Bilingual {
                    en: "Blocks `B1` to `BN`, on the table or in random towers",
                    zh: "`B1` 到 `BN` 这些方块，平放在桌面上，或者随机叠放",
                },
            ),
            (
                "blocks classic from LIST",
                Bilingual {
                    en: "Towers computed as a list of rows",
                    zh: "按算出来的二维列表摆经典积木",
                },
            ),
        ],
        example: "blocks 10 { 1: 1 9 2; 5: 5 8 }\nblocks classic { A C; B }; move C onto table",
    },
    Entry {
        name: "balls",
        forms: &[
            (
                "balls N by M [spare K] [seed S]",
                Bilingual {
                    en: "N colours of M balls, dealt at random, and K empty pegs (default 1)",
                    zh: "N 种颜色，每种 M 个球，随机放好，另有 K 根空柱子（默认 1 根）",
                },
            ),
            (
                "balls { ROWS }",
                Bilingual {
                    en: "These pegs, each from bottom to top",
                    zh: "照着布局摆出柱子，每根都从下往上写",
                },
            ),
            (
                "balls from LIST",
                Bilingual {
                    en: "Pegs computed as a list of rows", zh: "按算出来的二维列表摆球"
                },
            ),
            (
                "balls matching …",
                Bilingual {
                    en: "Any of these under the phone game's rule; deals get 2 spare pegs",
                    zh: "以上写法都行，但改用手机游戏的规则：球只能放在同色的球上或空柱子上；随机局面有 2 根空柱子",
                },
            ),
            (
                "balls pouring …",
                Bilingual {
                    en: "Water Sort: as `matching`, but a move pours the whole top run, or as much as fits",
                    zh: "倒水排序：规则同 `matching`，但一步会把最上面同色的一段都倒过去，装得下多少倒多少",
                },
            ),
            (
                "balls pouring holds N …",
                Bilingual {
                    en: "Tubes that hold N, or as a list says, so that a colour may fill several. It works with `matching` too",
                    zh: "每根试管的容量是 N，也可以用列表逐根写出；这样一种颜色可以占好几根。`matching` 也能这样写",
                },
            ),
        ],
        example: "balls { 1: red red blue; 2: blue red blue; 3: }\nballs pouring 4 by 4; solve; show plan",
    },
    Entry {
        name: "discs",
        forms: &[
            (
                "discs N [spare K]",
                Bilingual {
                    en: "The Tower of Hanoi: discs N to 1 on peg 1, and K empty pegs (default 2)",
                    zh: "汉诺塔：1 号柱子上从大到小叠着 N 个圆盘，另有 K 根空柱子（默认 2 根）",
                },
            ),
            (
                "discs N shuffled [spare K] [seed S]",
                Bilingual {
                    en: "Each disc on a random peg", zh: "每个圆盘随机放在一根柱子上"
                },
            ),
            (
                "discs { ROWS }",
                Bilingual {
                    en: "These pegs, and at least three, each from its largest disc up",
                    zh: "照着布局摆出柱子（至少三根），每根都从最大的圆盘写起",
                },
            ),
            (
                "discs from LIST",
                Bilingual {
                    en: "Pegs computed as a list of rows", zh: "按算出来的二维列表摆圆盘"
                },
            ),
        ],
        example: "discs 3; move 1 to 3",
    },
    Entry {
        name: "stacks",
        forms: &[
            (
                "stacks [holds N] { ROWS }",
                Bilingual {
                    en: "Free stacks of any pieces, each from bottom to top. `holds` takes one limit, or a list with one for each stack",
                    zh: "自由的栈，物品随意，每个栈从下往上写。`holds` 后面写一个容量，或者用列表写出每个栈的容量",
                },
            ),
            (
                "stacks [holds N] from LIST",
                Bilingual {
                    en: "Stacks computed as a list of rows",
                    zh: "按算出来的二维列表摆物品",
                },
            ),
            (
                "stacks NAME …",
                Bilingual {
                    en: "Either of these for a `puzzle` of the script or of the library. With no rows, it is the puzzle's `start`",
                    zh: "以上写法都行，但按某个谜题的规则来玩，可以是自己写的 `puzzle`，也可以是内置的。不写布局，就摆出它的 `start`",
                },
            ),
        ],
        example: "stacks holds [3, 1] { 1: a b a; 2: }; move 1 to 2\nstacks pancakes { 1: 2 4 1 3 }; solve",
    },
];

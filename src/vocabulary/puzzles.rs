//! The word that defines a puzzle, and the fields of its block.

use super::Entry;
use crate::text::Bilingual;

pub const PUZZLE: Entry = Entry {
    name: "puzzle",
    forms: &[(
        "puzzle NAME { FIELDS }",
        Bilingual {
            en: "Defines a puzzle, which `stacks NAME` sets up. Its code sees only the board and its own `def`s",
            zh: "定义一个谜题，再用 `stacks 名字` 摆出来。它的代码只看得见局面和它自己的 `def`",
        },
    )],
    example: "puzzle turn {\n  action flip(k in 2 to height(1)) { put(1, reversed(take(1, k))) }\n  goal row(1) == sorted(row(1))\n}\nstacks turn { 1: 2 3 1 }; solve",
};

/// Every field, in the usual order.
pub const PUZZLE_FIELDS: &[Entry] = &[
    Entry {
        name: "about",
        forms: &[(
            r#"about "TEXT""#,
            Bilingual {
                en: "The rules in words, shown by `help NAME` and beside the board",
                zh: "用文字写的规则，`help 名字` 会显示它，局面旁边也有",
            },
        )],
        example: r#"about "Sort the pancakes.""#,
    },
    Entry {
        name: "look",
        forms: &[(
            "look blocks|balls|discs|water",
            Bilingual {
                en: "How the pieces are drawn; `blocks` by default",
                zh: "物品的外观，默认是 `blocks`",
            },
        )],
        example: "look discs",
    },
    Entry {
        name: "names",
        forms: &[(
            r#"names "TEXT", …"#,
            Bilingual {
                en: "A caption for each stack, which also fixes how many there are",
                zh: "每个栈的名称，同时也定下了栈的个数",
            },
        )],
        example: r#"names "in", "station", "out""#,
    },
    Entry {
        name: "holds",
        forms: &[
            (
                "holds N",
                Bilingual {
                    en: "How many pieces each stack holds, unless the board says otherwise",
                    zh: "每个栈最多放几个物品；摆局面时可以另行指定",
                },
            ),
            (
                "holds LIST",
                Bilingual {
                    en: "A limit for each stack, which also fixes how many there are",
                    zh: "逐个写出每个栈的容量，同时也定下了栈的个数",
                },
            ),
        ],
        example: "holds [3, 2, 1]",
    },
    Entry {
        name: "start",
        forms: &[(
            "start { ROWS }",
            Bilingual {
                en: "The board that a bare `stacks NAME` sets up",
                zh: "只写 `stacks 名字` 时摆出的局面",
            },
        )],
        example: "start { 1: 2 4 1 3 }",
    },
    Entry {
        name: "action",
        forms: &[
            (
                "action NAME(k in A to B, p) { … }",
                Bilingual {
                    en: "A kind of move; may repeat. A parameter without a range runs over the stacks. It changes the board with `take` and `put`, and refuses with `expect`",
                    zh: "一种动作，可以写多个。不写范围的参数，取的是栈的编号。用 `take` 和 `put` 改变局面，用 `expect` 拒绝不合规则的走法",
                },
            ),
            (
                "action move(a, b) { … }",
                Bilingual {
                    en: "The action that is played as `move A to B`",
                    zh: "用 `move A to B` 来执行的动作",
                },
            ),
        ],
        example: "action swap(p) { put(p, reversed(take(p, 2))) }",
    },
    Entry {
        name: "goal",
        forms: &[(
            "goal CONDITION [, MESSAGE]",
            Bilingual {
                en: "The puzzle's own goal, which a `goal` statement replaces",
                zh: "谜题自带的目标；另写 `goal` 语句就会取代它",
            },
        )],
        example: "goal height(1) == 0",
    },
    Entry {
        name: "bound",
        forms: &[(
            "bound VALUE",
            Bilingual {
                en: "A promise that speeds up the planner: it is 0 at the own goal, and no move lowers it by more than 1",
                zh: "给求解器加速的下界：达成自带的目标时它是 0，每走一步最多减少 1",
            },
        )],
        example: "bound height(1)",
    },
    Entry {
        name: "def",
        forms: &[(
            "def NAME(A, B) { … }",
            Bilingual { en: "A helper for the other fields", zh: "供其他各项调用的函数" },
        )],
        example: "def is_empty(p) { return height(p) == 0 }",
    },
];

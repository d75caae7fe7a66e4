//! The words that start a statement.

use super::Entry;
use super::boards::BOARDS;
use super::puzzles::PUZZLE;
use crate::text::Bilingual;

/// Each group's heading and its words.
pub const GROUPS: &[(Bilingual, &[Entry])] = &[
    (Bilingual { en: "Boards", zh: "摆局面" }, BOARDS),
    (Bilingual { en: "Moves", zh: "操作" }, MOVES),
    (Bilingual { en: "Goals and plans", zh: "目标与求解" }, GOALS),
    (Bilingual { en: "Looking", zh: "查看" }, LOOKING),
    (Bilingual { en: "Files", zh: "文件" }, FILES),
    (Bilingual { en: "Programs", zh: "编程" }, PROGRAMS),
    (Bilingual { en: "Exercises", zh: "题目" }, EXERCISES),
];

const MOVES: &[Entry] = &[
    Entry {
        name: "move",
        forms: &[
            (
                "move A onto B",
                Bilingual {
                    en: "Blocks above A and above B go home; A goes on B",
                    zh: "A 和 B 上面的方块都放回原位，再把 A 放到 B 上",
                },
            ),
            (
                "move A onto table",
                Bilingual {
                    en: "Classic blocks: an uncovered block goes on the table. With `onto B`, both must be uncovered",
                    zh: "经典积木：把一个上面没有东西的方块放到桌面上；写 `onto B` 时，两个方块上面都不能有东西",
                },
            ),
            (
                "move A over B",
                Bilingual {
                    en: "Blocks above A go home; A goes on top of B's pile",
                    zh: "A 上面的方块放回原位，再把 A 放到 B 所在那一堆的顶上",
                },
            ),
            (
                "move A to B",
                Bilingual {
                    en: "The top piece of peg or stack A goes to B; water is poured",
                    zh: "把 A 柱最上面的球或圆盘移到 B 柱；如果是水，就倒过去",
                },
            ),
        ],
        example: "blocks 10; move 3 onto 5",
    },
    Entry {
        name: "pile",
        forms: &[
            (
                "pile A onto B",
                Bilingual {
                    en: "Blocks above B go home; A and all above it go on B",
                    zh: "B 上面的方块放回原位，再把 A 连同它上面的方块整体放到 B 上",
                },
            ),
            (
                "pile A over B",
                Bilingual {
                    en: "A and all above it go on top of B's pile",
                    zh: "把 A 连同它上面的方块，整体放到 B 所在那一堆的顶上",
                },
            ),
        ],
        example: "blocks 5 { 1: 1 2 }; pile 1 over 4",
    },
    Entry {
        name: "do",
        forms: &[
            (
                "do NAME(A, B)",
                Bilingual {
                    en: "Plays an action of the puzzle on the board; one without parameters needs no brackets",
                    zh: "执行当前谜题里的一个动作；没有参数的，不用写括号",
                },
            ),
            (
                "do from VALUE",
                Bilingual {
                    en: "Plays a move that is given as in `history()` or `legal()`, on any board",
                    zh: "走一步，这一步的写法和 `history()`、`legal()` 里的一样；任何局面都能用",
                },
            ),
        ],
        example: "stacks pancakes; do flip(3); do from legal()[0]",
    },
    Entry {
        name: "undo",
        forms: &[(
            "undo [N]",
            Bilingual {
                en: "Takes back N moves (default 1) and queues them",
                zh: "撤销 N 步（默认 1 步），撤销的操作会放进队列",
            },
        )],
        example: "blocks 5; move 1 onto 2; undo",
    },
    Entry {
        name: "redo",
        forms: &[(
            "redo [N]",
            Bilingual {
                en: "Plays N moves from the queue (default 1)",
                zh: "从队列里取出 N 步来走（默认 1 步）",
            },
        )],
        example: "blocks 5; move 1 onto 2; undo; redo",
    },
    Entry {
        name: "step",
        forms: &[(
            "step [N]",
            Bilingual {
                en: "The same as `redo`, for walking through a plan. In the REPL, Enter repeats it",
                zh: "和 `redo` 一样，适合一步一步地看方案；在交互模式下，直接按回车就再走一次",
            },
        )],
        example: "balls 3 by 3 seed 1; plan; step 2",
    },
    Entry {
        name: "reset",
        forms: &[(
            "reset",
            Bilingual {
                en: "Takes back every move and queues them",
                zh: "撤销所有操作，并把它们放进队列",
            },
        )],
        example: "balls 3 by 3; solve; reset",
    },
];

const GOALS: &[Entry] = &[
    Entry {
        name: "goal",
        forms: &[
            (
                "goal { ROWS }",
                Bilingual {
                    en: "These rows must look exactly so; the others are free",
                    zh: "写出来的柱子或位置必须正好是这样，没写的随意",
                },
            ),
            (
                "goal from LIST",
                Bilingual {
                    en: "The same, from a list of rows", zh: "同上，布局由二维列表给出"
                },
            ),
            (
                "goal CONDITION [, MESSAGE]",
                Bilingual {
                    en: "Any condition; the message explains a miss",
                    zh: "用任意条件作目标；没达成时显示后面的说明",
                },
            ),
        ],
        example: "blocks 4; goal { 0: 0 3 1 }",
    },
    Entry {
        name: "solve",
        forms: &[(
            "solve [balls|blocks|discs] [using METHOD] [effort N]",
            Bilingual {
                en: "Plans and plays. Methods: `best`, `shortest`, `halving`. Effort: 0 to 9, default 3",
                zh: "求出方案并走完。方法有 `best`（尽量短）、`shortest`（证明最短）和 `halving`（分治）。`effort` 是搜索力度，0 到 9，默认 3",
            },
        )],
        example: "balls 4 by 4; solve using halving",
    },
    Entry {
        name: "plan",
        forms: &[(
            "plan [balls|blocks|discs] [using METHOD] [effort N]",
            Bilingual {
                en: "Like `solve`, but only queues the moves",
                zh: "和 `solve` 一样，但只把操作放进队列，先不走",
            },
        )],
        example: "balls 4 by 4; plan; step",
    },
    Entry {
        name: "hint",
        forms: &[(
            "hint",
            Bilingual {
                en: "The next move of a good plan, and why",
                zh: "提示下一步怎么走，并说明理由",
            },
        )],
        example: "balls 4 by 4; hint",
    },
    Entry {
        name: "explain",
        forms: &[(
            "explain",
            Bilingual { en: "The last plan, phase by phase", zh: "分阶段讲解上一个方案" },
        )],
        example: "balls 4 by 9; solve using halving; explain",
    },
];

const LOOKING: &[Entry] = &[
    Entry {
        name: "show",
        forms: &[
            ("show", Bilingual { en: "A picture of the board", zh: "画出当前局面" }),
            (
                "show rows",
                Bilingual {
                    en: "One line a row, as UVa 101 prints them",
                    zh: "每根柱子或每个位置输出一行，格式和 UVa 101 一样",
                },
            ),
            (
                "show moves",
                Bilingual {
                    en: "The moves so far, as statements", zh: "把走过的每一步写成语句"
                },
            ),
            (
                "show plan",
                Bilingual {
                    en: "The queued moves, or else the last plan's, as numbered steps to follow by hand",
                    zh: "把队列里的操作（队列空着就是上一个方案）编上号列出来，方便照着一步步做",
                },
            ),
        ],
        example: "blocks 5; move 1 onto 2; show rows",
    },
    Entry {
        name: "animate",
        forms: &[(
            "animate",
            Bilingual {
                en: "Replays the moves in the terminal",
                zh: "在终端里用动画回放走过的每一步",
            },
        )],
        example: "balls 4 by 4; solve; animate",
    },
    Entry {
        name: "print",
        forms: &[(
            "print A, B",
            Bilingual {
                en: "Prints values with spaces between them",
                zh: "输出几个值，中间用空格隔开",
            },
        )],
        example: r#"print "six sevens:", 6 * 7"#,
    },
    Entry {
        name: "expect",
        forms: &[
            (
                "expect CONDITION [, MESSAGE]",
                Bilingual {
                    en: "An error unless the condition holds",
                    zh: "检查条件，不成立就报错",
                },
            ),
            (
                "expect { ROWS }",
                Bilingual {
                    en: "An error unless these rows look so",
                    zh: "检查这些柱子或位置，不是这样就报错",
                },
            ),
        ],
        example: "blocks 3; move 1 onto 2; expect { 2: 2 1 }",
    },
    Entry {
        name: "help",
        forms: &[(
            "help [WORD]",
            Bilingual {
                en: "Lists the words, or explains one",
                zh: "列出所有单词，或者讲解其中一个",
            },
        )],
        example: "help move",
    },
];

const FILES: &[Entry] = &[
    Entry {
        name: "save",
        forms: &[(
            "save FILE",
            Bilingual {
                en: "By ending: `.piles` game, `.in` and `.out` judge's files, `.svg` picture, `.html` replay",
                zh: "存什么由扩展名决定：`.piles` 是这一局，`.in` 和 `.out` 是评测数据，`.svg` 是图片，`.html` 是回放网页",
            },
        )],
        example: r#"balls 4 by 4; solve; save "replay.html""#,
    },
    Entry {
        name: "load",
        forms: &[
            (
                "load FILE",
                Bilingual {
                    en: "Runs a script that shares only the board, or sets up a judge's input or a PDDL problem",
                    zh: "运行另一个程序（只共用局面），或者把评测数据、PDDL 问题摆成局面",
                },
            ),
            (
                r#"load "-""#,
                Bilingual {
                    en: "Sets up the judge's input that is on standard input",
                    zh: "从标准输入读入评测数据，摆成局面",
                },
            ),
            (
                "load moves FILE",
                Bilingual {
                    en: "Queues the moves of a NOIP answer",
                    zh: "把一份移球游戏的输出放进队列",
                },
            ),
        ],
        example: r#"blocks 3; save "game.piles"; load "game.piles""#,
    },
    Entry {
        name: "import",
        forms: &[(
            r#"import "FILE""#,
            Bilingual {
                en: "Runs a script once and shares its names",
                zh: "把另一个程序运行一次，之后可以用它的变量和函数",
            },
        )],
        example: r#"import "helpers.piles""#,
    },
    Entry {
        name: "quit",
        forms: &[("quit", Bilingual { en: "Ends the run", zh: "结束运行" })],
        example: "quit",
    },
    Entry {
        name: "exit",
        forms: &[("exit", Bilingual { en: "The same as `quit`", zh: "和 `quit` 一样" })],
        example: "exit",
    },
];

/// The help of both `for` and lists has this form.
pub const COMPREHENSION: (&str, Bilingual) = (
    "[VALUE for NAME in LIST if CONDITION]",
    Bilingual {
        en: "A list of the values; the `if` is optional, and `KEY: VALUE` makes a map",
        zh: "列表推导式：把每一轮的值排成列表；`if` 可以不写，写成 `键: 值` 就得到字典",
    },
);

const PROGRAMS: &[Entry] = &[
    Entry {
        name: "let",
        forms: &[(
            "let NAME = VALUE",
            Bilingual {
                en: "Declares a variable; `=`, `+=`, `-=`, `*=`, `/=` and `%=` change it",
                zh: "定义一个变量；之后可以用 `=`、`+=`、`-=`、`*=`、`/=` 和 `%=` 修改它",
            },
        )],
        example: "let total = 1; total += 2",
    },
    Entry {
        name: "def",
        forms: &[
            (
                "def NAME(A, B) { … }",
                Bilingual {
                    en: "Defines a procedure, at the top level",
                    zh: "定义一个函数，要写在最外层",
                },
            ),
            (
                "def NAME(ref A, B) { … }",
                Bilingual {
                    en: "With `ref`, changing A changes the caller's variable; B is a copy",
                    zh: "参数 A 前面有 `ref`（引用），改它就是改调用时传入的变量；B 只是一份副本",
                },
            ),
        ],
        example: "def push(ref stack, x) { stack += [x] }; let xs = []; push(xs, 3); print xs",
    },
    Entry {
        name: "return",
        forms: &[("return [VALUE]", Bilingual { en: "Leaves a procedure", zh: "从函数返回" })],
        example: "def first(xs) { return xs[0] }",
    },
    Entry {
        name: "if",
        forms: &[(
            "if CONDITION { … }",
            Bilingual {
                en: "Runs the block if the condition is true",
                zh: "条件成立时，执行花括号里的语句",
            },
        )],
        example: r#"if 1 < 2 { print "yes" }"#,
    },
    Entry {
        name: "else",
        forms: &[
            (
                "else { … }",
                Bilingual {
                    en: "Runs if the `if` before it did not",
                    zh: "前面的 `if` 不成立时执行",
                },
            ),
            (
                "else if CONDITION { … }",
                Bilingual {
                    en: "Tries another condition",
                    zh: "前面的 `if` 不成立时，再判断另一个条件",
                },
            ),
        ],
        example: "if 1 > 2 { print 1 } else { print 2 }",
    },
    Entry {
        name: "while",
        forms: &[(
            "while CONDITION { … }",
            Bilingual {
                en: "Repeats for as long as the condition is true",
                zh: "只要条件成立，就一直重复",
            },
        )],
        example: "balls 2 by 3; while height(1) > 0 { move 1 to 3 }",
    },
    Entry {
        name: "repeat",
        forms: &[("repeat N { … }", Bilingual { en: "Repeats N times", zh: "重复 N 次" })],
        example: r#"repeat 3 { print "again" }"#,
    },
    Entry {
        name: "for",
        forms: &[
            (
                "for NAME in A to B [by STEP] { … }",
                Bilingual {
                    en: "Counts from A to B, both included",
                    zh: "从 A 数到 B，两端都包含",
                },
            ),
            (
                "for NAME in LIST { … }",
                Bilingual { en: "Walks a list", zh: "依次取出列表里的每一项" },
            ),
            COMPREHENSION,
        ],
        example: "blocks 5; for b in 1 to 4 { move b over 0 }",
    },
    Entry {
        name: "break",
        forms: &[("break", Bilingual { en: "Leaves the loop", zh: "跳出循环" })],
        example: "while true { break }",
    },
    Entry {
        name: "continue",
        forms: &[(
            "continue",
            Bilingual { en: "Goes on to the loop's next pass", zh: "直接进入下一轮循环" },
        )],
        example: "for n in 1 to 3 { if n == 2 { continue }; print n }",
    },
];

const EXERCISES: &[Entry] = &[
    PUZZLE,
    Entry {
        name: "exercise",
        forms: &[(
            r#"exercise "TITLE" { FIELDS }"#,
            Bilingual {
                en: "A puzzle to play and grade; `piles new NAME` writes one to start from",
                zh: "定义一道题，可以做，也可以批改；`piles new NAME` 会生成一个模板",
            },
        )],
        example: r#"exercise "Sort" { setup { balls 2 by 3 } }"#,
    },
    Entry {
        name: "chapter",
        forms: &[(
            r#"chapter "TITLE" [, "TEXT"]"#,
            Bilingual {
                en: "Groups the exercises that follow it; the text says what they are for",
                zh: "把后面的题目归成一章；第二个字符串是这一章的导语",
            },
        )],
        example: r#"chapter "Loops", "Let the computer do the repeating.""#,
    },
    Entry {
        name: "answer",
        forms: &[(
            r#"answer "TITLE" { … }"#,
            Bilingual {
                en: "The answer to one of several exercises",
                zh: "有好几道题时，写出其中一道的答案",
            },
        )],
        example: r#"answer "Sort" { move 1 to 3 }"#,
    },
    Entry {
        name: "given",
        forms: &[(
            "given A, B",
            Bilingual {
                en: "In an exercise, the setup's variables that an answer may read. In an answer, it tells `piles check` of them",
                zh: "写在题目里，指定 `setup` 的哪些变量给答案用；写在答案开头，告诉 `piles check` 有这些变量",
            },
        )],
        example: "given wanted",
    },
];

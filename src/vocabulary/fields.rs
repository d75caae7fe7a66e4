//! The fields of an exercise.

use super::Entry;
use crate::text::Bilingual;

/// Every field, in the usual order.
pub const FIELDS: &[Entry] = &[
    Entry {
        name: "task",
        forms: &[(
            r#"task "TEXT""#,
            Bilingual { en: "What the learner must do", zh: "题面：要学生做什么" },
        )],
        example: r#"task "Sort the balls.""#,
    },
    Entry {
        name: "asks",
        forms: &[
            (
                "asks NAME(A, B)",
                Bilingual {
                    en: "A procedure that the answer must define; may repeat",
                    zh: "要求答案定义这个函数；可以写多次",
                },
            ),
            (
                "asks NAME(A, B) moves",
                Bilingual {
                    en: "Lets that procedure move even in a call whose result is used",
                    zh: "测试要用它的返回值时，也允许这个函数改变局面",
                },
            ),
        ],
        example: "asks count_runs(peg)",
    },
    Entry {
        name: "setup",
        forms: &[
            (
                "setup [N times] { … }",
                Bilingual {
                    en: "Builds one case, or N random ones; may repeat",
                    zh: "生成一个测试点，或者 N 个随机测试点；可以写多次",
                },
            ),
            (
                "setup [N times] points P { … }",
                Bilingual {
                    en: "A subtask: P points if all of its cases pass",
                    zh: "子任务：它的测试点全部通过，得 P 分",
                },
            ),
        ],
        example: "setup 20 times { balls 2 by random(4, 9) }",
    },
    Entry {
        name: "given",
        forms: &[(
            "given A, B",
            Bilingual {
                en: "The setup's variables that an answer may read",
                zh: "`setup` 里的哪些变量给答案用",
            },
        )],
        example: "given wanted",
    },
    Entry {
        name: "test",
        forms: &[(
            "test { … }",
            Bilingual {
                en: "Runs after the answer, and may call what is asked for; may repeat",
                zh: "答案运行完以后执行的测试，可以调用 `asks` 要求的函数；可以写多次",
            },
        )],
        example: "test { expect count_runs(1) == 2 }",
    },
    Entry {
        name: "hidden",
        forms: &[
            (
                "hidden setup [N times] { … }",
                Bilingual {
                    en: "A setup that handouts leave out", zh: "学生版里没有的 `setup`"
                },
            ),
            (
                "hidden test { … }",
                Bilingual {
                    en: "A test that handouts leave out", zh: "学生版里没有的 `test`"
                },
            ),
        ],
        example: "hidden test { expect count_runs(2) == 3 }",
    },
    Entry {
        name: "more",
        forms: &[(
            "more cases [points P]",
            Bilingual {
                en: "Stands for the hidden setups in a handout: the answer must be a program",
                zh: "在学生版里代替隐藏的 `setup`：答案必须是一个程序",
            },
        )],
        example: "more cases",
    },
    Entry {
        name: "goal",
        forms: &[(
            "goal CONDITION [, MESSAGE]",
            Bilingual {
                en: "Any form of `goal`, for setups that set none",
                zh: "`goal` 的各种写法都行，用于自己没设目标的 `setup`",
            },
        )],
        example: "goal { 0: 0 1 2 }",
    },
    Entry {
        name: "rule",
        forms: &[(
            "rule CONDITION [, MESSAGE]",
            Bilingual {
                en: "Must hold after every move of the answer; may repeat",
                zh: "答案每走一步，这个条件都必须成立；可以写多次",
            },
        )],
        example: r#"rule height(3) < 2, "keep peg 3 low""#,
    },
    Entry {
        name: "limit",
        forms: &[(
            "limit N",
            Bilingual { en: "More moves than this fail", zh: "步数上限：超过就不通过" },
        )],
        example: "limit 4 * capacity()",
    },
    Entry {
        name: "par",
        forms: &[(
            "par N",
            Bilingual {
                en: "More moves than this pass without the star",
                zh: "参考步数：超过也算通过，但没有星",
            },
        )],
        example: "par 3 * capacity()",
    },
    Entry {
        name: "steps",
        forms: &[(
            "steps N",
            Bilingual {
                en: "The work that an answer may do in each case",
                zh: "答案在每个测试点的运算量上限",
            },
        )],
        example: "steps 50000000",
    },
    Entry {
        name: "statements",
        forms: &[(
            "statements N",
            Bilingual {
                en: "An answer with more statements than this fails",
                zh: "答案的语句数上限：超过就不通过",
            },
        )],
        example: "statements 3",
    },
    Entry {
        name: "allow",
        forms: &[(
            "allow move onto, pile over",
            Bilingual {
                en: "The block commands that may be used", zh: "允许使用哪些方块操作"
            },
        )],
        example: "allow move",
    },
    Entry {
        name: "points",
        forms: &[
            (
                "points P",
                Bilingual {
                    en: "What a pass of every case is worth; 1 by default",
                    zh: "测试点全部通过得几分，默认是 1 分",
                },
            ),
            (
                "points P each",
                Bilingual {
                    en: "P points for each case that passes",
                    zh: "每通过一个测试点得 P 分",
                },
            ),
        ],
        example: "points 3",
    },
    Entry {
        name: "hint",
        forms: &[(
            r#"hint "TEXT""#,
            Bilingual {
                en: "Several are given in order", zh: "提示：可以写多条，按顺序给出"
            },
        )],
        example: r#"hint "Peg 3 is free.""#,
    },
    Entry {
        name: "planner",
        forms: &[(
            "planner off",
            Bilingual {
                en: "`hint` gives only the author's hints, and a page that is handed out has no Playground",
                zh: "`hint` 只给出题目里写的提示，学生版网页里也没有练习场",
            },
        )],
        example: "planner off",
    },
    Entry {
        name: "lesson",
        forms: &[(
            r#"lesson "TEXT""#,
            Bilingual { en: "Shown after passing", zh: "小结：通过以后显示" },
        )],
        example: r#"lesson "A spare peg is a variable.""#,
    },
    Entry {
        name: "solution",
        forms: &[(
            "solution { … }",
            Bilingual {
                en: "The author's answer; its length is the default par",
                zh: "标程：没写 `par` 时，它的步数就是参考步数",
            },
        )],
        example: "solution { move 1 to 3 }",
    },
];

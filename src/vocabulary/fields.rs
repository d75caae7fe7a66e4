//! The fields of an exercise.

use super::Entry;
use crate::text::Sentence;

/// Every field, in the usual order.
pub const FIELDS: &[Entry] = &[
    Entry {
        name: "task",
        forms: &[(
            r#"task "TEXT""#,
            Sentence { en: "What the learner must do", zh: "题面：要学生做什么" },
        )],
        example: r#"task "Sort the balls.""#,
    },
    Entry {
        name: "setup",
        forms: &[(
            "setup [N times] { … }",
            Sentence {
                en: "Builds one case, or N random ones; may repeat",
                zh: "生成一个测试点，或者 N 个随机测试点；可以写多次",
            },
        )],
        example: "setup 20 times { balls 2 by random(4, 9) }",
    },
    Entry {
        name: "given",
        forms: &[(
            "given A, B",
            Sentence {
                en: "The setup's variables that an answer may read",
                zh: "`setup` 里的哪些变量给答案用",
            },
        )],
        example: "given wanted",
    },
    Entry {
        name: "goal",
        forms: &[(
            "goal CONDITION [, MESSAGE]",
            Sentence {
                en: "Any form of `goal`, for setups that set none",
                zh: "`goal` 的各种写法都行，用于自己没设目标的 `setup`",
            },
        )],
        example: "goal { 0: 0 1 2 }",
    },
    Entry {
        name: "limit",
        forms: &[(
            "limit N",
            Sentence { en: "More moves than this fail", zh: "步数上限：超过就不通过" },
        )],
        example: "limit 4 * capacity()",
    },
    Entry {
        name: "par",
        forms: &[(
            "par N",
            Sentence {
                en: "More moves than this pass without the star",
                zh: "标准步数：超过也算通过，但没有星",
            },
        )],
        example: "par 3 * capacity()",
    },
    Entry {
        name: "steps",
        forms: &[(
            "steps N",
            Sentence {
                en: "The work that an answer may do in each case",
                zh: "答案在每个测试点的运算量上限",
            },
        )],
        example: "steps 50000000",
    },
    Entry {
        name: "allow",
        forms: &[(
            "allow move onto, pile over",
            Sentence {
                en: "The block commands that may be used", zh: "允许使用哪些方块操作"
            },
        )],
        example: "allow move",
    },
    Entry {
        name: "hint",
        forms: &[(
            r#"hint "TEXT""#,
            Sentence {
                en: "Several are given in order", zh: "提示：可以写多条，按顺序给出"
            },
        )],
        example: r#"hint "Peg 3 is free.""#,
    },
    Entry {
        name: "lesson",
        forms: &[(
            r#"lesson "TEXT""#,
            Sentence { en: "Shown after passing", zh: "小结：通过以后显示" },
        )],
        example: r#"lesson "A spare peg is a variable.""#,
    },
    Entry {
        name: "solution",
        forms: &[(
            "solution { … }",
            Sentence {
                en: "The author's answer; its length is the default par",
                zh: "标程：没写 `par` 时，它的步数就是标准步数",
            },
        )],
        example: "solution { move 1 to 3 }",
    },
];

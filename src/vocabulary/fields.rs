//! The fields of an exercise.

use super::Entry;
use crate::text::Sentence;

/// Every field, in the usual order.
pub const FIELDS: &[Entry] = &[
    Entry {
        name: "task",
        forms: &[(r#"task "TEXT""#, Sentence { en: "What the learner must do" })],
        example: r#"task "Sort the balls.""#,
    },
    Entry {
        name: "setup",
        forms: &[(
            "setup [N times] { … }",
            Sentence { en: "Builds one case, or N random ones; may repeat" },
        )],
        example: "setup 20 times { balls 2 by random(4, 9) }",
    },
    Entry {
        name: "given",
        forms: &[("given A, B", Sentence { en: "The setup's variables that an answer may read" })],
        example: "given wanted",
    },
    Entry {
        name: "goal",
        forms: &[(
            "goal CONDITION [, MESSAGE]",
            Sentence { en: "Any form of `goal`, for setups that set none" },
        )],
        example: "goal { 0: 0 1 2 }",
    },
    Entry {
        name: "limit",
        forms: &[("limit N", Sentence { en: "More moves than this fail" })],
        example: "limit 4 * capacity()",
    },
    Entry {
        name: "par",
        forms: &[("par N", Sentence { en: "More moves than this pass without the star" })],
        example: "par 3 * capacity()",
    },
    Entry {
        name: "steps",
        forms: &[("steps N", Sentence { en: "The work that an answer may do in each case" })],
        example: "steps 50000000",
    },
    Entry {
        name: "allow",
        forms: &[(
            "allow move onto, pile over",
            Sentence { en: "The block commands that may be used" },
        )],
        example: "allow move",
    },
    Entry {
        name: "hint",
        forms: &[(r#"hint "TEXT""#, Sentence { en: "Several are given in order" })],
        example: r#"hint "Peg 3 is free.""#,
    },
    Entry {
        name: "lesson",
        forms: &[(r#"lesson "TEXT""#, Sentence { en: "Shown after passing" })],
        example: r#"lesson "A spare peg is a variable.""#,
    },
    Entry {
        name: "solution",
        forms: &[(
            "solution { … }",
            Sentence { en: "The author's answer; its length is the default par" },
        )],
        example: "solution { move 1 to 3 }",
    },
];

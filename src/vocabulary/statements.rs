//! The words that start a statement.

use super::Entry;
use crate::text::Sentence;

/// Each group's heading and its words.
pub const GROUPS: &[(Sentence, &[Entry])] = &[
    (Sentence { en: "Boards" }, BOARDS),
    (Sentence { en: "Moves" }, MOVES),
    (Sentence { en: "Goals and plans" }, GOALS),
    (Sentence { en: "Looking" }, LOOKING),
    (Sentence { en: "Files" }, FILES),
    (Sentence { en: "Programs" }, PROGRAMS),
    (Sentence { en: "Exercises" }, EXERCISES),
];

const BOARDS: &[Entry] = &[
    Entry {
        name: "blocks",
        forms: &[
            ("blocks N", Sentence { en: "Blocks 0 to N - 1, each at its own position" }),
            ("blocks [N] { ROWS }", Sentence { en: "The same, with these piles built" }),
            (
                "blocks N shuffled [seed S]",
                Sentence { en: "A random arrangement of two piles or more" },
            ),
            ("blocks from LIST", Sentence { en: "Piles computed as a list of rows" }),
        ],
        example: "blocks 10 { 1: 1 9 2; 5: 5 8 }",
    },
    Entry {
        name: "balls",
        forms: &[
            (
                "balls N by M [spare K] [seed S]",
                Sentence {
                    en: "N colours of M balls, dealt at random, and K empty pegs (default 1)",
                },
            ),
            ("balls { ROWS }", Sentence { en: "These pegs, each from bottom to top" }),
            ("balls from LIST", Sentence { en: "Pegs computed as a list of rows" }),
            (
                "balls matching …",
                Sentence { en: "Any of these under the phone game's rule; deals get 2 spare pegs" },
            ),
        ],
        example: "balls { 1: red red blue; 2: blue red blue; 3: }",
    },
];

const MOVES: &[Entry] = &[
    Entry {
        name: "move",
        forms: &[
            ("move A onto B", Sentence { en: "Blocks above A and above B go home; A goes on B" }),
            ("move A over B", Sentence { en: "Blocks above A go home; A goes on top of B's pile" }),
            ("move A to B", Sentence { en: "The top ball of peg A goes to peg B" }),
        ],
        example: "blocks 10; move 3 onto 5",
    },
    Entry {
        name: "pile",
        forms: &[
            (
                "pile A onto B",
                Sentence { en: "Blocks above B go home; A and all above it go on B" },
            ),
            ("pile A over B", Sentence { en: "A and all above it go on top of B's pile" }),
        ],
        example: "blocks 5 { 1: 1 2 }; pile 1 over 4",
    },
    Entry {
        name: "undo",
        forms: &[("undo [N]", Sentence { en: "Takes back N moves (default 1) and queues them" })],
        example: "blocks 5; move 1 onto 2; undo",
    },
    Entry {
        name: "redo",
        forms: &[("redo [N]", Sentence { en: "Plays N moves from the queue (default 1)" })],
        example: "blocks 5; move 1 onto 2; undo; redo",
    },
    Entry {
        name: "step",
        forms: &[("step [N]", Sentence { en: "The same as `redo`, for walking through a plan" })],
        example: "balls 3 by 3 seed 1; plan; step 2",
    },
    Entry {
        name: "reset",
        forms: &[("reset", Sentence { en: "Takes back every move and queues them" })],
        example: "balls 3 by 3; solve; reset",
    },
];

const GOALS: &[Entry] = &[
    Entry {
        name: "goal",
        forms: &[
            (
                "goal { ROWS }",
                Sentence { en: "These rows must look exactly so; the others are free" },
            ),
            ("goal from LIST", Sentence { en: "The same, from a list of rows" }),
            (
                "goal CONDITION [, MESSAGE]",
                Sentence { en: "Any condition; the message explains a miss" },
            ),
        ],
        example: "blocks 4; goal { 0: 0 3 1 }",
    },
    Entry {
        name: "solve",
        forms: &[(
            "solve [balls|blocks] [using METHOD] [effort N]",
            Sentence {
                en: "Plans and plays. Methods: `best`, `shortest`, `halving`. Effort: 0 to 9, default 3",
            },
        )],
        example: "balls 4 by 4; solve using halving",
    },
    Entry {
        name: "plan",
        forms: &[(
            "plan [balls|blocks] [using METHOD] [effort N]",
            Sentence { en: "Like `solve`, but only queues the moves" },
        )],
        example: "balls 4 by 4; plan; step",
    },
    Entry {
        name: "hint",
        forms: &[("hint", Sentence { en: "The next move of a good plan, and why" })],
        example: "balls 4 by 4; hint",
    },
    Entry {
        name: "explain",
        forms: &[("explain", Sentence { en: "The last plan, phase by phase" })],
        example: "balls 4 by 9; solve using halving; explain",
    },
];

const LOOKING: &[Entry] = &[
    Entry {
        name: "show",
        forms: &[
            ("show", Sentence { en: "A picture of the board" }),
            ("show rows", Sentence { en: "One line a row, as UVa 101 prints them" }),
            ("show moves", Sentence { en: "The moves so far, as statements" }),
        ],
        example: "blocks 5; move 1 onto 2; show rows",
    },
    Entry {
        name: "animate",
        forms: &[("animate", Sentence { en: "Replays the moves in the terminal" })],
        example: "balls 4 by 4; solve; animate",
    },
    Entry {
        name: "print",
        forms: &[("print A, B", Sentence { en: "Prints values with spaces between them" })],
        example: r#"print "six sevens:", 6 * 7"#,
    },
    Entry {
        name: "expect",
        forms: &[
            (
                "expect CONDITION [, MESSAGE]",
                Sentence { en: "An error unless the condition holds" },
            ),
            ("expect { ROWS }", Sentence { en: "An error unless these rows look so" }),
        ],
        example: "blocks 3; move 1 onto 2; expect { 2: 2 1 }",
    },
    Entry {
        name: "help",
        forms: &[("help [WORD]", Sentence { en: "Lists the words, or explains one" })],
        example: "help move",
    },
];

const FILES: &[Entry] = &[
    Entry {
        name: "save",
        forms: &[(
            "save FILE",
            Sentence {
                en: "By ending: `.piles` game, `.in` and `.out` judge's files, `.svg` picture, `.html` replay",
            },
        )],
        example: r#"balls 4 by 4; solve; save "replay.html""#,
    },
    Entry {
        name: "load",
        forms: &[
            (
                "load FILE",
                Sentence {
                    en: "Runs a script that shares only the board, or sets up a judge's input",
                },
            ),
            ("load moves FILE", Sentence { en: "Queues the moves of a NOIP answer" }),
        ],
        example: r#"blocks 3; save "game.piles"; load "game.piles""#,
    },
    Entry {
        name: "import",
        forms: &[(r#"import "FILE""#, Sentence { en: "Runs a script once and shares its names" })],
        example: r#"import "helpers.piles""#,
    },
    Entry { name: "quit", forms: &[("quit", Sentence { en: "Ends the run" })], example: "quit" },
    Entry {
        name: "exit",
        forms: &[("exit", Sentence { en: "The same as `quit`" })],
        example: "exit",
    },
];

const PROGRAMS: &[Entry] = &[
    Entry {
        name: "let",
        forms: &[(
            "let NAME = VALUE",
            Sentence { en: "Declares a variable; `=`, `+=`, `-=` and `*=` change it" },
        )],
        example: "let total = 1; total += 2",
    },
    Entry {
        name: "def",
        forms: &[(
            "def NAME(A, B) { … }",
            Sentence { en: "Defines a procedure, at the top level" },
        )],
        example: "def double(x) { return 2 * x }",
    },
    Entry {
        name: "return",
        forms: &[("return [VALUE]", Sentence { en: "Leaves a procedure" })],
        example: "def first(xs) { return xs[0] }",
    },
    Entry {
        name: "if",
        forms: &[(
            "if CONDITION { … }",
            Sentence { en: "Runs the block if the condition is true" },
        )],
        example: r#"if 1 < 2 { print "yes" }"#,
    },
    Entry {
        name: "else",
        forms: &[
            ("else { … }", Sentence { en: "Runs if the `if` before it did not" }),
            ("else if CONDITION { … }", Sentence { en: "Tries another condition" }),
        ],
        example: "if 1 > 2 { print 1 } else { print 2 }",
    },
    Entry {
        name: "while",
        forms: &[(
            "while CONDITION { … }",
            Sentence { en: "Repeats for as long as the condition is true" },
        )],
        example: "balls 2 by 3; while height(1) > 0 { move 1 to 3 }",
    },
    Entry {
        name: "repeat",
        forms: &[("repeat N { … }", Sentence { en: "Repeats N times" })],
        example: r#"repeat 3 { print "again" }"#,
    },
    Entry {
        name: "for",
        forms: &[
            (
                "for NAME in A to B [by STEP] { … }",
                Sentence { en: "Counts from A to B, both included" },
            ),
            ("for NAME in LIST { … }", Sentence { en: "Walks a list" }),
        ],
        example: "blocks 5; for b in 1 to 4 { move b over 0 }",
    },
    Entry {
        name: "break",
        forms: &[("break", Sentence { en: "Leaves the loop" })],
        example: "while true { break }",
    },
    Entry {
        name: "continue",
        forms: &[("continue", Sentence { en: "Goes on to the loop's next pass" })],
        example: "for n in 1 to 3 { if n == 2 { continue }; print n }",
    },
];

const EXERCISES: &[Entry] = &[
    Entry {
        name: "exercise",
        forms: &[(
            r#"exercise "TITLE" { FIELDS }"#,
            Sentence {
                en: "A puzzle to play and grade; `piles new NAME` writes one to start from",
            },
        )],
        example: r#"exercise "Sort" { setup { balls 2 by 3 } }"#,
    },
    Entry {
        name: "answer",
        forms: &[(
            r#"answer "TITLE" { … }"#,
            Sentence { en: "The answer to one of several exercises" },
        )],
        example: r#"answer "Sort" { move 1 to 3 }"#,
    },
];

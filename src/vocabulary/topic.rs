//! What `help` can be asked about.

use super::chinese::topic_in_chinese;
use super::keywords::OPTIONS;
use super::{BUILTINS, Builtin, Entry, FIELDS, statement, statements};
use crate::text::{Sentence, closest};

/// Words that are no keywords, each with the command that one who asks for it wants.
const SUBJECTS: &[(&str, &str)] =
    &[("table", "move"), ("water", "balls"), ("hanoi", "discs"), ("pddl", "load")];

/// The prompts know this word, though scripts do not.
const DEBUG: Entry = Entry {
    name: "debug",
    forms: &[(
        "debug FILE",
        Sentence {
            en: "At a prompt, watches a script one statement at a time, forwards and backwards",
            zh: "在交互模式下一条一条地调试程序，可以往前走，也可以往回退",
        },
    )],
    example: "debug answer.piles",
};

/// Maps have no word of their own in a script.
const MAP: Entry = Entry {
    name: "map",
    forms: &[
        (
            "[KEY: VALUE, …]",
            Sentence {
                en: "A map; `[:]` is an empty one", zh: "一个映射；空映射写成 `[:]`"
            },
        ),
        (
            "m[KEY]",
            Sentence {
                en: "The value of a key, to read or to set. See also `get`, `keys`, `values` and `remove`",
                zh: "这个键对应的值，可以读，也可以赋值。相关的函数有 `get`、`keys`、`values` 和 `remove`",
            },
        ),
        ("KEY in m", Sentence { en: "Whether the map has the key", zh: "映射里有没有这个键" }),
    ],
    example: r#"let ages = ["a": 1]; ages["b"] = 2; for key in ages { print key, ages[key] }"#,
};

/// All that a word means. At least one part is there.
#[derive(Clone, Copy, Debug)]
pub struct Topic {
    /// The statement or field that it starts, or belongs to.
    pub entry: Option<&'static Entry>,
    /// The function that it names.
    pub builtin: Option<&'static Builtin>,
}

impl Topic {
    /// The topic of `word`, or else the known word closest to it.
    pub fn of(word: &str) -> Result<Self, Option<&'static str>> {
        let word = topic_in_chinese(word).map_or_else(|| word.to_lowercase(), str::to_owned);
        let builtin = Builtin::named(&word);
        let command = match OPTIONS.iter().chain(SUBJECTS).find(|(option, _)| *option == word) {
            Some((_, command)) if builtin.is_none() => command,
            _ => word.as_str(),
        };
        let entry = statement(command)
            .or_else(|| FIELDS.iter().chain([&DEBUG, &MAP]).find(|entry| entry.name == word));
        if entry.is_none() && builtin.is_none() {
            let functions = BUILTINS.iter().map(|builtin| builtin.name);
            let entries = statements().chain([&DEBUG, &MAP]).map(|entry| entry.name);
            return Err(closest(&word, entries.chain(functions)));
        }
        Ok(Self { entry, builtin })
    }
}

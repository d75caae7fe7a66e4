//! Every command's and function's name, usage and help. `help`, completion, spelling
//! suggestions and the reference page all read it.

mod boards;
mod builtins;
mod fields;
mod foreign;
mod guess;
pub mod keywords;
pub mod library;
mod puzzles;
mod statements;

pub use builtins::{
    BUILTINS, BallFunction, BlockFunction, BoardFunction, Builtin, ChanceFunction, EditFunction,
    Function, GeneralFunction, Mutator, RunFunction,
};
pub use fields::FIELDS;
pub use foreign::{instead_of_container, instead_of_function, instead_of_statement, synonym};
use guess::topic_in_chinese;
pub use guess::{
    Suggestion, advice_for_command, command_in_chinese, instead_of_word, is_chinese_command,
    likely_command,
};
use keywords::OPTIONS;
pub use puzzles::PUZZLE_FIELDS;
pub use statements::GROUPS;

use crate::text::{Backticked, Bilingual, Series, closest, is_reserved};

/// A way to plan, as `using` names it.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::VariantNames,
)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Method {
    /// The shortest plan found within the effort
    #[default]
    Best,
    /// A plan that is proven shortest, or an error
    Shortest,
    /// The textbook divide and conquer
    Halving,
}

/// What is known about one word.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    /// The word.
    pub name: &'static str,
    /// Its forms, commonest first, each with what it does.
    pub forms: &'static [(&'static str, Bilingual)],
    /// A script that shows it in use.
    pub example: &'static str,
}

impl Entry {
    /// Whether `word` stands in one of its forms.
    pub fn mentions(&self, word: &str) -> bool {
        self.forms.iter().any(|(usage, _)| usage.split([' ', '[']).any(|part| part == word))
    }

    /// The fields of the block that it opens.
    pub fn fields(&self) -> &'static [Self] {
        match self.name {
            "exercise" => FIELDS,
            "puzzle" => PUZZLE_FIELDS,
            _ => &[],
        }
    }

    /// The help line that recalls its forms.
    pub fn reminder(&self) -> Suggestion {
        Suggestion::MoveForms { forms: self.usages() }
    }

    fn usages(&self) -> Series {
        Series::any(self.forms.iter().map(|&(usage, _)| Backticked(usage)))
    }
}

/// Every word that starts a statement.
pub fn statements() -> impl Iterator<Item = &'static Entry> {
    GROUPS.iter().flat_map(|(_, entries)| entries.iter())
}

/// The statement that `word` starts, in any letter case.
pub fn statement(word: &str) -> Option<&'static Entry> {
    statements().find(|entry| entry.name.eq_ignore_ascii_case(word))
}

/// The field of an exercise that `word` starts, in any letter case.
pub fn field(word: &str) -> Option<&'static Entry> {
    FIELDS.iter().find(|entry| entry.name.eq_ignore_ascii_case(word))
}

/// The field of a puzzle that `word` starts, in any letter case.
pub fn puzzle_field(word: &str) -> Option<&'static Entry> {
    PUZZLE_FIELDS.iter().find(|entry| entry.name.eq_ignore_ascii_case(word))
}

/// Whether `word` is reserved, or starts a statement or a field, or is an option of one.
pub fn is_keyword(word: &str) -> bool {
    let options = keywords::OPTIONS.iter().map(|(option, _)| *option);
    let mut words =
        statements().chain(FIELDS).chain(PUZZLE_FIELDS).map(|entry| entry.name).chain(options);
    is_reserved(word) || words.any(|known| known.eq_ignore_ascii_case(word))
}

/// Words that are no keywords, each with the command that one who asks for it wants.
const SUBJECTS: &[(&str, &str)] = &[
    ("table", "move"),
    ("water", "balls"),
    ("hanoi", "discs"),
    ("pddl", "load"),
    ("comprehension", "for"),
];

/// The prompts know this word, though scripts do not.
const DEBUG: Entry = Entry {
    name: "debug",
    forms: &[(
        "debug FILE",
        Bilingual {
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
            Bilingual {
                en: "A map; `[:]` is an empty one", zh: "一个字典；空字典写成 `[:]`"
            },
        ),
        (
            "m[KEY]",
            Bilingual {
                en: "The value of a key, to read or to set. See also `get`, `keys`, `values` and `remove`",
                zh: "这个键对应的值，可以读，也可以赋值。相关的函数有 `get`、`keys`、`values` 和 `remove`",
            },
        ),
        ("KEY in m", Bilingual { en: "Whether the map has the key", zh: "字典里有没有这个键" }),
    ],
    example: r#"let ages = ["a": 1]; ages["b"] = 2; for key in ages { print key, ages[key] }"#,
};

/// Nor have lists.
const LIST: Entry = Entry {
    name: "list",
    forms: &[
        (
            "[A, B, …]",
            Bilingual {
                en: "A list; `[]` is an empty one", zh: "一个列表；空列表写成 `[]`"
            },
        ),
        (
            "xs[i]",
            Bilingual {
                en: "An item, to read or to set; the first is `xs[0]` and the last `xs[-1]`",
                zh: "列表里的一项，可以读，也可以赋值；第一项是 `xs[0]`，最后一项是 `xs[-1]`",
            },
        ),
        (
            "xs += [VALUE]",
            Bilingual {
                en: "Adds an item at the end. See also `pop`, `insert` and `heap_push`",
                zh: "在末尾添加一项。相关的函数有 `pop`、`insert` 和 `heap_push`",
            },
        ),
        statements::COMPREHENSION,
    ],
    example: "let xs = [n * n for n in 1 to 4]; xs += [25]; print xs[0], xs[-1]",
};

/// The entries that `help` knows, though they start no statement of a script.
const OTHER_ENTRIES: [&Entry; 3] = [&DEBUG, &MAP, &LIST];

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
        let mut others = FIELDS.iter().chain(PUZZLE_FIELDS).chain(OTHER_ENTRIES);
        let entry = statement(command).or_else(|| others.find(|entry| entry.name == word));
        if entry.is_none() && builtin.is_none() {
            let functions = BUILTINS.iter().map(|builtin| builtin.name);
            let entries = statements().chain(OTHER_ENTRIES).map(|entry| entry.name);
            return Err(closest(&word, entries.chain(functions).chain(library::names())));
        }
        Ok(Self { entry, builtin })
    }
}

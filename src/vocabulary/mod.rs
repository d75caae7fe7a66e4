//! Every command's and function's name, usage and help. `help`, completion, spelling
//! suggestions and the reference page all read it.

mod fields;
mod functions;
mod help;
mod statements;

pub use fields::FIELDS;
pub use functions::Function;
pub use help::{help, overview};
pub use statements::GROUPS;

use crate::wording::{closest, did_you_mean, series};

/// The words that cannot be names.
pub const RESERVED: [&str; 20] = [
    "let", "def", "return", "if", "else", "while", "repeat", "for", "in", "break", "continue",
    "and", "or", "not", "true", "false", "to", "onto", "over", "by",
];

/// The words that mean something after a command, each with a command that explains it.
pub const OPTIONS: [(&str, &str); 14] = [
    ("onto", "move"),
    ("over", "move"),
    ("to", "move"),
    ("shuffled", "blocks"),
    ("from", "balls"),
    ("by", "balls"),
    ("matching", "balls"),
    ("spare", "balls"),
    ("seed", "balls"),
    ("using", "solve"),
    ("effort", "solve"),
    ("best", "solve"),
    ("shortest", "solve"),
    ("halving", "solve"),
];

/// A way to plan, as `using` names it.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    clap::ValueEnum,
    strum::Display,
    strum::EnumString,
    strum::VariantNames,
)]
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
    pub forms: &'static [(&'static str, &'static str)],
    /// A script that shows it in use.
    pub example: &'static str,
}

impl Entry {
    /// Whether `word` stands in one of its forms.
    pub fn mentions(&self, word: &str) -> bool {
        self.forms.iter().any(|(usage, _)| usage.split([' ', '[']).any(|part| part == word))
    }

    /// The help line that recalls its forms.
    pub fn reminder(&self) -> String {
        format!("write {}", series(self.forms.iter().map(|(usage, _)| format!("`{usage}`")), "or"))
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

/// Whether `word` is reserved, in any letter case.
pub fn is_reserved(word: &str) -> bool {
    RESERVED.iter().any(|reserved| reserved.eq_ignore_ascii_case(word))
}

/// The command that `word` was probably meant to be.
pub fn likely_command(word: &str) -> Option<&'static str> {
    match word.to_lowercase().as_str() {
        "put" | "place" | "stack" => Some("move"),
        "sort" => Some("solve"),
        "draw" | "display" | "board" | "ls" => Some("show"),
        "echo" | "printf" | "println" | "puts" => Some("print"),
        "assert" => Some("expect"),
        "restart" => Some("reset"),
        _ => closest(word, statements().map(|entry| entry.name)),
    }
}

/// The help line for a statement that starts with an unknown `word`.
pub fn advice_for_command(word: &str) -> String {
    if let Some(function) = Function::named(word) {
        return format!("it is a function: write `{}`", function.usage());
    }
    if FIELDS.iter().any(|field| field.name == word) {
        return "it belongs inside `exercise \"Title\" { … }`".to_owned();
    }
    likely_command(word).map_or_else(
        || "`help` lists the commands; a procedure of your own is called with brackets, as in `pour(1, 2)`".to_owned(),
        did_you_mean,
    )
}

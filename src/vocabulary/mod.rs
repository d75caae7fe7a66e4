//! Every command's and function's name, usage and help. `help`, completion, spelling
//! suggestions and the reference page all read it.

mod boards;
mod builtins;
mod chinese;
mod fields;
mod guess;
pub mod keywords;
mod statements;
mod topic;

pub use builtins::{
    BUILTINS, BallFunction, BlockFunction, BoardFunction, Builtin, ChanceFunction, Function,
    GeneralFunction, RunFunction, Taking,
};
pub use chinese::{command_in_chinese, is_chinese_command};
pub use fields::FIELDS;
pub use guess::{
    Pointer, advice_for_command, instead_of_function, instead_of_word, likely_command, synonym,
};
pub use statements::GROUPS;
pub use topic::Topic;

use crate::text::{Backticked, Sentence, Series, is_reserved};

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
    pub forms: &'static [(&'static str, Sentence)],
    /// A script that shows it in use.
    pub example: &'static str,
}

impl Entry {
    /// Whether `word` stands in one of its forms.
    pub fn mentions(&self, word: &str) -> bool {
        self.forms.iter().any(|(usage, _)| usage.split([' ', '[']).any(|part| part == word))
    }

    /// The help line that recalls its forms.
    pub fn reminder(&self) -> Pointer {
        Pointer::Forms { forms: self.usages() }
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

/// Whether `word` is reserved, or starts a statement or a field, or is an option of one.
pub fn is_keyword(word: &str) -> bool {
    let options = keywords::OPTIONS.iter().map(|(option, _)| *option);
    let mut words = statements().chain(FIELDS).map(|entry| entry.name).chain(options);
    is_reserved(word) || words.any(|known| known.eq_ignore_ascii_case(word))
}

//! What an unknown word was meant to be.

use super::{Builtin, FIELDS, statements};
use crate::diagnostic::Advice;
use crate::text::{Series, closest, messages};

messages! {
    /// Where to turn from a word that is not a command or a function.
    pub enum Pointer {
        Write { code: &'static str } => en("write `{code}`");
        Forms { forms: Series } => en("write {forms}");
        IsFunction { usage: &'static Builtin } => en("it is a function: write `{usage}`");
        IsField => en("it belongs inside `{}`", "exercise \"Title\" { … }");
        Commands => en("`help` lists the commands; a procedure of your own is called with brackets, as in `pour(1, 2)`");
        Counting => en("count with `{}`; both ends are included", "for i in FIRST to LAST { … }");
        Pass => en("a block may be empty, so write `{{ }}` and leave `pass` out");
        Nothing { word: String } =>
            en("piles has no `{word}`; let `-1`, `false` or `[]` stand for nothing, or `return` without a value");
        Null => en("piles has no `null`; in a level, a free place is simply left out");
        WholeAlready => en("every number is whole already, and `/` rounds down");
        Level => en("to set this up as a level, put `balls from` or `balls matching from` before it");
        NoInput => en("a script reads no input; `load \"FILE\"` sets up a judge's board");
    }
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

/// The advice for a statement that starts with an unknown `word`.
pub fn advice_for_command(word: &str) -> Advice {
    if let Some(pointer) = instead_of_word(word) {
        return Advice::tip(pointer);
    }
    if let Some(usage) = Builtin::named(word) {
        return Advice::tip(Pointer::IsFunction { usage });
    }
    if FIELDS.iter().any(|field| field.name == word) {
        return Advice::tip(Pointer::IsField);
    }
    likely_command(word).map_or_else(|| Advice::tip(Pointer::Commands), Advice::spelling)
}

/// What to use for a word that other languages have.
pub fn instead_of_word(word: &str) -> Option<Pointer> {
    match word {
        "pass" => Some(Pointer::Pass),
        "null" => Some(Pointer::Null),
        "None" | "NULL" | "nullptr" | "nil" => Some(Pointer::Nothing { word: word.to_owned() }),
        _ => None,
    }
}

/// What to use for a function that other languages have.
pub fn instead_of_function(name: &str) -> Option<Pointer> {
    let code = match name {
        "range" => return Some(Pointer::Counting),
        "input" | "scanf" => return Some(Pointer::NoInput),
        "int" | "floor" => return Some(Pointer::WholeAlready),
        "length" => "len(xs)",
        "append" | "push" | "push_back" => "xs += [item]",
        "sort" => "xs = sorted(xs)",
        "reverse" => "xs = reversed(xs)",
        "rand" | "randint" => "random(low, high)",
        _ => return None,
    };
    Some(Pointer::Write { code })
}

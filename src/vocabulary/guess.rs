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
        Counting => en("count with `{}`; both ends are included", "for i in 0 to n - 1 { … }");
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
    if let Some(usage) = Builtin::named(word) {
        return Advice::tip(Pointer::IsFunction { usage });
    }
    if FIELDS.iter().any(|field| field.name == word) {
        return Advice::tip(Pointer::IsField);
    }
    likely_command(word).map_or_else(|| Advice::tip(Pointer::Commands), Advice::spelling)
}

/// What to use for a function that other languages have.
pub fn instead_of_function(name: &str) -> Option<Pointer> {
    let code = match name {
        "range" => return Some(Pointer::Counting),
        "input" | "scanf" => return Some(Pointer::NoInput),
        "length" => "len(xs)",
        "append" | "push" | "push_back" => "xs += [item]",
        "sort" => "xs = sorted(xs)",
        "reverse" => "xs = reversed(xs)",
        "rand" | "randint" => "random(low, high)",
        _ => return None,
    };
    Some(Pointer::Write { code })
}

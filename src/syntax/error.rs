//! What can be wrong with a script's text.

use miette::Diagnostic;
use thiserror::Error;

use crate::limits;
use crate::wording::{bytes, number};

/// A mistake of syntax. Each `fix` is a whole help line.
#[derive(Clone, Debug, Error, Diagnostic)]
pub enum SyntaxError {
    #[error("expected {expected}, but found {found}")]
    #[diagnostic(code(piles::syntax::unexpected))]
    Unexpected {
        expected: String,
        found: String,
        #[help]
        fix: Option<String>,
    },

    #[error("`{word}` is not {what}")]
    #[diagnostic(code(piles::syntax::unknown_word))]
    UnknownWord {
        word: String,
        what: &'static str,
        #[help]
        fix: String,
    },

    #[error("`{word}` is a reserved word, so it cannot be a name")]
    #[diagnostic(
        code(piles::syntax::reserved_word),
        help("choose another name, such as `{instead}`")
    )]
    Reserved { word: String, instead: String },

    #[error("{habit}")]
    #[diagnostic(code(piles::syntax::other_language))]
    OtherLanguage {
        habit: String,
        #[help]
        fix: String,
    },

    #[error("{slip}")]
    #[diagnostic(code(piles::syntax::slip))]
    Slip {
        slip: String,
        #[help]
        fix: String,
    },

    #[error("`{found}` only looks like `{plain}`")]
    #[diagnostic(
        code(piles::syntax::lookalike),
        help("type a plain `{plain}`; an input method or a word processor puts in the other kind")
    )]
    Lookalike { found: char, plain: char },

    #[error("this is not UTF-8 text")]
    #[diagnostic(
        code(piles::syntax::not_text),
        help("save the file as plain text, in the UTF-8 encoding")
    )]
    NotText,

    #[error("this `{open}` is never closed")]
    #[diagnostic(code(piles::syntax::unclosed), help("add the `{close}` that ends it"))]
    Unclosed { open: String, close: &'static str },

    #[error("this `{{` is still open at the next `{word}`")]
    #[diagnostic(
        code(piles::syntax::open_at_top_level),
        help("`{word}` stands at the top level, so add a `}}` before it")
    )]
    OpenAtTopLevel { word: String },

    #[error("this `}}` closes nothing")]
    #[diagnostic(
        code(piles::syntax::unopened),
        help("remove it, or add the `{{` that it belongs to")
    )]
    Unopened,

    #[error("this `else` follows no `if`")]
    #[diagnostic(
        code(piles::syntax::stray_else),
        help(
            "write `if CONDITION {{ … }} else {{ … }}`; in the REPL, keep `}} else {{` on one line"
        )
    )]
    StrayElse,

    #[error("comparisons do not chain")]
    #[diagnostic(
        code(piles::syntax::chained_comparison),
        help("join two with `and`, as in `a < b and b < c`")
    )]
    ChainedComparison,

    #[error("`\\{0}` is not an escape")]
    #[diagnostic(
        code(piles::syntax::unknown_escape),
        help("the escapes are `\\n`, `\\\"` and `\\\\`; in a path, `/` works on every system")
    )]
    UnknownEscape(char),

    #[error("this number is too large")]
    #[diagnostic(
        code(piles::syntax::huge_number),
        help("the largest number is {}", number(i64::MAX))
    )]
    HugeNumber,

    #[error("`{0}` is given twice")]
    #[diagnostic(code(piles::syntax::repeated), help("keep one of them"))]
    Repeated(String),

    #[error("this is nested past the limit of {}", limits::NESTING)]
    #[diagnostic(
        code(piles::limit::nesting),
        help(
            "blocks, brackets and chains of operators all nest; name some parts with `let` or `def`"
        )
    )]
    TooDeep,

    #[error(
        "this statement is past the limit of {} words and signs",
        number(limits::STATEMENT_TOKENS)
    )]
    #[diagnostic(code(piles::limit::statement), help("split it into several statements"))]
    TooLong,

    #[error("`{name}` is past the limit of {} of source", bytes(*limit))]
    #[diagnostic(code(piles::limit::source))]
    TooLarge { name: String, limit: usize },
}

//! What can be wrong with a script's text.

use crate::cause::errors;
use crate::limits;
use crate::text::{Excerpt, Series, messages, number};

errors! {
    /// A mistake of syntax that is no known [`super::habits::Habit`].
    pub enum SyntaxError {
        Unexpected { expected: Series, found: Excerpt } => Error(Syntax::unexpected),
            en("expected {expected}, but found `{found}`");
        EndsEarly { expected: Series } => Error(Syntax::unexpected),
            en("expected {expected}, but found the end of the statement");
        AnswerHead => Error(Syntax::unexpected),
            en("an answer starts with its title and a brace")
            help("write `{}`", "answer \"TITLE\" { … }");
        UnknownCommand { word: Excerpt } => Error(Syntax::unknown_word), en("`{word}` is not a command");
        UnknownLoneWord { word: Excerpt } => Error(Syntax::unknown_word), en("`{word}` is not a command or a variable");
        UnknownField { word: Excerpt, fields: Series } => Error(Syntax::unknown_word),
            en("`{word}` is not a field of an exercise")
            help("the fields are {fields}");
        UnknownMethod { word: Excerpt, methods: Series } => Error(Syntax::unknown_word),
            en("`{word}` is not a method")
            help("the methods are {methods}");
        Reserved { word: String, instead: String } => Error(Syntax::reserved_word),
            en("`{word}` is a reserved word, so it cannot be a name")
            help("choose another name, such as `{instead}`");
        Invisible { character: char } => Error(Syntax::slip),
            en("there is an invisible character here, {}", format!("U+{:04X}", u32::from(*character)))
            help("delete it, or type the line again");
        Lookalike { found: Excerpt, plain: Excerpt } => Error(Syntax::lookalike),
            en("`{found}` only looks like `{plain}`")
            help("type a plain `{plain}`; an input method or a word processor puts in the other kind");
        FullStop => Error(Syntax::lookalike), en("`。` only looks like `.`, and a statement ends without either");
        OddQuotes => Error(Syntax::unclosed),
            en("the two quotes of this string do not make a pair")
            help("start and end it with a plain `\"`");
        FullWidth { found: Excerpt, plain: Excerpt } => Warning(Syntax::full_width),
            en("this file has full-width signs, such as `{found}` for `{plain}`")
            help("they work here, but C++ and Python refuse them; type code with the input method set to English");
        NotText => Error(Syntax::not_text),
            en("this is not plain text")
            help("save the file as plain text, in the UTF-8 encoding");
        Unclosed { open: &'static str, close: &'static str } => Error(Syntax::unclosed),
            en("this `{open}` is never closed")
            help("add the `{close}` that ends it");
        OpenAtTopLevel { word: String } => Error(Syntax::open_at_top_level),
            en("this `{{` is still open at the next `{word}`")
            help("`{word}` stands at the top level, so add a `}}` before it");
        Unopened => Error(Syntax::unopened),
            en("this `}}` closes nothing")
            help("remove it, or add the `{{` that it belongs to");
        StrayElse => Error(Syntax::stray_else),
            en("this `else` follows no `if`")
            help("write `{}`; in the REPL, keep `}} else {{` on one line", "if CONDITION { … } else { … }");
        ChainedComparison => Error(Syntax::chained_comparison),
            en("comparisons do not chain")
            help("join two with `and`, as in `a < b and b < c`");
        UnknownEscape { letter: char } => Error(Syntax::unknown_escape),
            en("`\\{letter}` is not an escape")
            help("the escapes are `\\n`, `\\\"` and `\\\\`; in a path, `/` works on every system");
        HugeNumber => Error(Syntax::huge_number),
            en("this number is too large")
            help("the largest number is {}", number(i64::MAX));
        Repeated { word: &'static str } => Error(Syntax::repeated),
            en("`{word}` is given twice")
            help("keep one of them");
        TooDeep => Error(Limit::nesting),
            en("this is nested past the limit of {}", limits::NESTING)
            help("blocks, brackets and chains of operators all nest; name some parts with `let` or `def`");
        TooLong => Error(Limit::statement),
            en("this statement is past the limit of {} words and signs", number(limits::STATEMENT_TOKENS))
            help("split it into several statements");
    }
}

messages! {
    /// Something that could have come next, in the order in which they are listed.
    #[derive(PartialEq, Eq, PartialOrd, Ord)]
    pub enum Expected {
        Token { text: String } => en("`{text}`");
        Name => en("a name");
        Number => en("a number");
        Statement => en("a statement");
        Text => en("a string in quotes");
        Value => en("a value");
        Word => en("a word");
        End => en("the end of the statement");
    }
}

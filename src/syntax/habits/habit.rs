//! What is said of each habit. The help serves where no rewrite of the clause can be offered.

use crate::cause::errors;
use crate::text::Excerpt;

errors! {
    /// A habit from another language, or a beginner's slip.
    pub enum Habit {
        Spelling { written: String, own: &'static str } => Error(Syntax::other_language),
            en("piles spells `{written}` as `{own}`");
        Negation => Error(Syntax::other_language),
            en("piles spells `!` as `not`")
            help("`not a == b` means `not (a == b)`, so put brackets where they are needed");
        Types => Error(Syntax::other_language),
            en("a procedure has no types")
            help("write `{}`, with names alone", "def name(a, b) { … }");
        Main => Error(Syntax::other_language),
            en("a script needs no `main`")
            help("write its statements at the top level; they run from the first line down");
        Array => Error(Syntax::other_language),
            en("a list is a value, not a kind of variable")
            help("write `let xs = [0] * 10` or `let xs = [1, 2, 3]`");
        Input => Error(Syntax::other_language),
            en("a script reads no input")
            help("write the value in, as in `let n = 5`; `load \"FILE\"` sets up a judge's board");
        Bits { sign: String } => Error(Syntax::other_language),
            en("piles has no `{sign}`, nor other operators on bits")
            help("conditions take `and`, `or` and `not`; the lowest bit of a number is `n % 2`");
        Shift { sign: String } => Error(Syntax::other_language),
            en("piles has no `{sign}`")
            help("multiply or divide by 2 for each place, so that `n << 3` is `n * 8` and `n >> 1` is `n / 2`");
        Conditional => Error(Syntax::other_language),
            en("a choice between two values is a statement here")
            help("write `let x = c`, and then `if a {{ x = b }}`");
        FormattedString => Error(Syntax::other_language),
            en("a string holds no values in braces")
            help("join them with `+` and `str`, as in `\"x=\" + str(x)`");
        Json => Error(Syntax::other_language),
            en("this looks like JSON, which piles does not read")
            help("copy just the list of pegs, each from bottom to top, as in `balls from [[1, 2], [2, 1], []]`");
        Definition => Error(Syntax::other_language),
            en("a procedure starts with `def`")
            help("write `{}`, without types; it gets copies, so `return` what it changes", "def name(a, b) { … }");
        Declaration => Error(Syntax::other_language),
            en("a variable is declared with `let`, whatever it holds")
            help("write `let x = 0`, with a value and one variable to each `let`");
        Output => Error(Syntax::other_language),
            en("piles prints with `print`")
            help("write `print a, b`");
        Import => Error(Syntax::other_language),
            en("`import` takes a file's name in quotes")
            help("write `import \"helpers.piles\"`; the built-in functions need no import");
        CountingLoop => Error(Syntax::other_language),
            en("a counting loop names its first and last values")
            help("write `{}`; both ends are included", "for i in FIRST to LAST { … }");
        Increment => Error(Syntax::other_language), en("piles has no `++`") help("add one with `count += 1`");
        Decrement => Error(Syntax::other_language), en("piles has no `--`") help("take one away with `count -= 1`");
        Caret => Error(Syntax::other_language),
            en("piles has no `^`")
            help("for a power, multiply, as in `x * x`; for exactly one of two conditions, write `a != b`");
        Power => Error(Syntax::other_language), en("piles has no powers") help("multiply, as in `x * x`");
        Compound { operator: &'static str } => Error(Syntax::other_language),
            en("piles has no `{operator}=`")
            help("write `x = x {operator} 2`");
        Comment { sign: String } => Error(Syntax::other_language),
            en("piles has no `{sign}`")
            help("a comment starts with `#`, and `/` already rounds down");
        SingleQuotes => Error(Syntax::other_language), en("a string stands in double quotes") help("write `\"red\"`");
        Colon => Error(Syntax::other_language),
            en("a block stands in braces, not after a colon")
            help("write `{}` after the head", "{ … }");
        Slice => Error(Syntax::other_language), en("piles has no `[from:until]`") help("write `slice(xs, from, until)`");
        Dots => Error(Syntax::other_language),
            en("a range is written with `to`")
            help("write `{}`; both ends are included", "for i in FIRST to LAST { … }");
        Fraction => Error(Syntax::other_language), en("piles has whole numbers only") help("scale up, as in `x * 3 / 2`");
        Append => Error(Syntax::other_language), en("a list grows with `+=`") help("write `xs += [item]`");
        Method => Error(Syntax::other_language),
            en("values have no methods")
            help("call a function instead, as in `len(xs)` or `pop(xs)`");

        RunOnNumber { written: Excerpt } => Error(Syntax::slip),
            en("`{written}` is neither a number nor a name")
            help("write a number in digits alone, and a product with `*`; a name starts with a letter");
        RunOnSize { written: Excerpt } => Error(Syntax::slip),
            en("`{written}` is neither a number nor a name")
            help("write a size as in `balls 4 by 4`");
        Times => Error(Syntax::slip), en("`repeat` takes just the number") help("write `{}`", "repeat 3 { … }");
        Assignment => Error(Syntax::slip), en("`=` assigns; `==` compares");
        LayoutCommas => Error(Syntax::slip),
            en("a layout has no commas")
            help("put spaces between items and `;` between rows, as in `{{ 1: 1 2; 2: 2 1; 3: }}`");
        BareFileName => Error(Syntax::slip), en("a file's name stands in quotes") help("write it like `\"game.piles\"`");
        MoveNoun => Error(Syntax::slip),
            en("a move names things by number alone")
            help("write `move 3 onto 5` for blocks, or `move 1 to 3` for balls");
        PileTo => Error(Syntax::slip), en("`pile` is for blocks, which go `onto` or `over` a block");
        MovePlace { written: String } => Error(Syntax::slip),
            en("a block moves `onto` or `over` another, not `{written}`");
        MissingEquals => Error(Syntax::slip),
            en("`=` is missing between the name and its value")
            help("write `let NAME = VALUE`");
        MissingComma => Error(Syntax::slip),
            en("a comma is missing between two values")
            help("put `,` between values, and words in quotes, as in `print \"the total is\", n`");
        MissingMove => Error(Syntax::slip), en("a move starts with `move`") help("write `move 1 to 3` or `move 3 onto 5`");
        LoneRange => Error(Syntax::slip),
            en("`to` counts only in a loop, and makes no list")
            help("write `{}`", "for i in FIRST to LAST { … }");
        MissingFrom => Error(Syntax::slip),
            en("a list of pegs follows `from`")
            help("write `balls from [[1, 2], [2, 1], []]`");
        Padding => Error(Syntax::slip),
            en("a sign is no colour")
            help("a free place is simply left out, so that an empty peg is `3:`");
        BareColour { written: Excerpt, quoted: Excerpt } => Error(Syntax::slip),
            en("`{written}` is more than one word, so as a colour it needs quotes")
            help("write `{quoted}`");
    }
}

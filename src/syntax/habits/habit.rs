//! What is said of each habit. The help serves where no rewrite of the clause can be offered.

use crate::cause::errors;
use crate::text::Excerpt;

errors! {
    /// A habit from another language, or a beginner's slip.
    pub enum Habit {
        Spelling { written: String, own: &'static str } => Error(Syntax::other_language),
            en("piles spells `{written}` as `{own}`");
        Definition => Error(Syntax::other_language),
            en("a procedure starts with `def`")
            help("write `{}`, without types", "def name(a, b) { … }");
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
            help("write `{}`; both ends are included", "for i in 0 to n - 1 { … }");
        Increment => Error(Syntax::other_language), en("piles has no `++`") help("add one with `count += 1`");
        Decrement => Error(Syntax::other_language), en("piles has no `--`") help("take one away with `count -= 1`");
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
            help("write `{}`; both ends are included", "for i in 1 to n { … }");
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
        MissingComma => Error(Syntax::slip), en("a comma is missing between two values") help("write `print A, B`");
    }
}

//! Mistakes that show before anything runs.

use crate::cause::errors;
use crate::text::{Excerpt, Sign, count, messages};
use crate::vocabulary::{Builtin, Pointer};

errors! {
    /// A name that means nothing, or a statement out of place.
    pub enum NameError {
        UnknownVariable { name: Excerpt } => Error(Name::unknown_variable),
            en("there is no variable `{name}`")
            help("declare it first with `let {name} = {}`; a colour's name needs quotes, as in `\"{name}\"`",
                Sign::Ellipsis);
        Undeclared { name: Excerpt } => Error(Name::unknown_variable),
            en("there is no variable `{name}`")
            help("a new variable starts with `let`: write `let {name} = {}`", Sign::Ellipsis);
        OutOfScope { name: Excerpt } => Error(Name::unknown_variable),
            en("`{name}` exists only inside the block that declares it")
            help("to use it here, write `let {name} = {}` before that block, and `{name} = {}` inside it",
                Sign::Ellipsis, Sign::Ellipsis);
        InLoop { name: Excerpt } => Error(Name::unknown_variable),
            en("`{name}` exists only inside its loop")
            help("to keep its value, write `let kept = {}` before the loop, and `kept = {name}` inside it", Sign::Ellipsis);
        InProcedure { name: Excerpt, procedure: Excerpt } => Error(Name::unknown_variable),
            en("`{name}` exists only inside `{procedure}`")
            help("`return` it from there, or declare it at the top level");
        UnknownFunction { name: Excerpt } => Error(Name::unknown_function),
            en("there is no function `{name}`")
            help("define it with `def {name}{}`", "(…) { … }");
        Arguments { name: Excerpt, wanted: usize, given: usize } => Error(Name::arguments),
            en("`{name}` takes {}, but is given {given}", count(wanted, "argument"));
        DefinedTwice { name: Excerpt } => Error(Name::defined_twice),
            en("`{name}` is defined twice")
            help("rename or remove one of the two");
        Nested { word: &'static str } => Error(Name::misplaced),
            en("`{word}` belongs at the top level, outside any block");
        OutsideLoop { word: &'static str } => Error(Name::misplaced), en("`{word}` belongs inside a loop");
        OutsideDefinition => Error(Name::misplaced), en("`return` belongs inside a `def`; `quit` ends a script");
        UnusedValue => Error(Name::unused_value),
            en("this value is worked out and then not used")
            help("show it with `print`, or keep it with `let`");
        UnusedComparison => Error(Name::unused_value),
            en("this value is worked out and then not used")
            help("`==` compares; assign with `=`, or check it with `expect`");
        PopNeedsVariable => Error(Name::pop_needs_variable),
            en("`pop` changes a variable, but this is not one")
            help("put the list in a variable first, or read its last item with `[-1]`");
        NoSetup => Error(Exercise::no_setup),
            en("this exercise has no `setup`")
            help("add one that makes a board, as in `setup {{ balls 2 by 3 }}`");
    }
}

messages! {
    /// What a name is, where it was taken for something else.
    pub enum NameTip {
        Usage { usage: &'static Builtin } => en("write `{usage}`");
        IsCommand { name: &'static str, reminder: Pointer } => en("`{name}` is a command: {reminder}");
        IsVariable { name: Excerpt } => en("`{name}` is a variable; an item of a list is `{name}[i]`");
        IsBuiltin { usage: &'static Builtin } => en("a call needs brackets: write `{usage}`");
        IsProcedure { name: Excerpt } => en("a call needs brackets: write `{name}({})`", Sign::Ellipsis);
    }
}

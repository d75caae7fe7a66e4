//! Mistakes that show before anything runs.

use miette::Diagnostic;
use thiserror::Error;

/// A name that means nothing, or a statement out of place.
#[derive(Clone, Debug, Error, Diagnostic)]
pub enum NameError {
    #[error("there is no variable `{name}`")]
    #[diagnostic(code(piles::name::unknown_variable))]
    UnknownVariable {
        name: String,
        #[help]
        fix: String,
    },

    #[error("there is no function `{name}`")]
    #[diagnostic(code(piles::name::unknown_function))]
    UnknownFunction {
        name: String,
        #[help]
        fix: String,
    },

    #[error("`{name}` takes {wanted}, but is given {given}")]
    #[diagnostic(code(piles::name::arguments))]
    Arguments {
        name: String,
        wanted: String,
        given: usize,
        #[help]
        usage: Option<String>,
    },

    #[error("`{name}` is defined twice")]
    #[diagnostic(code(piles::name::defined_twice), help("rename or remove one of the two"))]
    DefinedTwice { name: String },

    #[error("`{word}` belongs {place}")]
    #[diagnostic(code(piles::name::misplaced))]
    Misplaced { word: &'static str, place: &'static str },

    #[error("this value is worked out and then not used")]
    #[diagnostic(code(piles::name::unused_value))]
    UnusedValue {
        #[help]
        fix: &'static str,
    },

    #[error("`pop` changes a variable, but this is not one")]
    #[diagnostic(
        code(piles::name::pop_needs_variable),
        help("put the list in a variable first, or read its last item with `[-1]`")
    )]
    PopNeedsVariable,

    #[error("this exercise has no `setup`")]
    #[diagnostic(
        code(piles::exercise::no_setup),
        help("add one that makes a board, as in `setup {{ balls 2 by 3 }}`")
    )]
    NoSetup,
}

//! What can be wrong with a judge's file.

use miette::Diagnostic;
use thiserror::Error;

use crate::wording::count;

/// A fault in a judge's file, or a game that a format cannot hold.
#[derive(Clone, Debug, Error, Diagnostic)]
pub enum FormatError {
    #[error("expected {expected}, but found {found}")]
    #[diagnostic(code(piles::input::unexpected))]
    Unexpected {
        expected: &'static str,
        found: String,
        #[help]
        layout: &'static str,
    },

    #[error("this is not UTF-8 text")]
    #[diagnostic(
        code(piles::input::not_text),
        help("save the file as plain text, in the UTF-8 encoding")
    )]
    NotText,

    #[error("peg {peg} has {}, but every peg starts with {height}", count(found, "ball"))]
    #[diagnostic(
        code(piles::input::row_length),
        help("each peg stands on a line of its own, bottom to top")
    )]
    RowLength { peg: usize, found: usize, height: usize },

    #[error("there is no colour {colour}")]
    #[diagnostic(
        code(piles::input::no_such_colour),
        help("the first line sets the colours to 1 to {colours}")
    )]
    NoSuchColour { colour: i64, colours: usize },

    #[error("this is one ball of colour {colour} too many")]
    #[diagnostic(
        code(piles::input::colour_count),
        help("every colour has exactly {}", count(height, "ball"))
    )]
    ColourCount { colour: i64, height: usize },

    #[error("this is a judge's output, which describes no game by itself")]
    #[diagnostic(
        code(piles::input::output),
        help("load its input; for balls, `load moves FILE` then queues the answer")
    )]
    Output,

    #[error("this file holds more than one case")]
    #[diagnostic(
        code(piles::input::several_cases),
        help("`load` takes one board; `piles judge blocks` runs them all")
    )]
    SeveralCases,

    #[error(
        "the output is past the limit of {}",
        crate::wording::bytes(crate::limits::JUDGE_FILE_BYTES)
    )]
    #[diagnostic(code(piles::limit::judge_output), help("split the cases over several files"))]
    HugeOutput,

    #[error("a judge's file cannot hold this game: {0}")]
    #[diagnostic(code(piles::save::not_for_judge), help("a `.piles` file holds any game"))]
    NotForJudge(&'static str),
}

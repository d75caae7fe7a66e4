//! What can go wrong while a script runs, beside breaking a puzzle's rules.

use miette::Diagnostic;
use thiserror::Error;

use crate::engine::{Form, Forms, Puzzle};
use crate::limits;
use crate::wording::{bytes, count, number};

/// An error of a running script. Values in it are already clipped.
#[derive(Clone, Debug, Error, Diagnostic)]
pub enum RunError {
    #[error("expected {expected}, but this is {found}")]
    #[diagnostic(code(piles::run::wrong_type))]
    WrongType {
        expected: &'static str,
        found: String,
        #[help]
        fix: Option<&'static str>,
    },

    #[error("`{operator}` does not work on {left} and {right}")]
    #[diagnostic(code(piles::run::wrong_operands))]
    WrongOperands {
        operator: String,
        left: String,
        right: String,
        #[help]
        fix: Option<&'static str>,
    },

    #[error("cannot divide by zero")]
    #[diagnostic(code(piles::run::division_by_zero))]
    DivisionByZero,

    #[error("the result does not fit in 64 bits")]
    #[diagnostic(code(piles::run::overflow), help("the largest number is {}", number(i64::MAX)))]
    Overflow,

    #[error("index {index} is out of range for {}", count(length, "item"))]
    #[diagnostic(
        code(piles::run::index),
        help("the first item is at 0, and the last at `len(xs) - 1` or -1")
    )]
    Index { index: i64, length: usize },

    #[error("{what} is empty, so it has no {wanted}")]
    #[diagnostic(code(piles::run::empty), help("check `{check} > 0` first"))]
    Empty { what: String, wanted: &'static str, check: String },

    #[error("{rule}, but it is {found}")]
    #[diagnostic(code(piles::run::out_of_range))]
    OutOfRange { rule: &'static str, found: i64 },

    #[error("this variable is used before its `let` has run")]
    #[diagnostic(
        code(piles::run::unset),
        help("make sure that its `let` runs first, and without an error")
    )]
    Unset,

    #[error("this call returned no value")]
    #[diagnostic(
        code(piles::run::no_value),
        help("end each path through the procedure with `return VALUE`")
    )]
    NoValue,

    #[error("this procedure now takes {}, but is given {given}", count(wanted, "argument"))]
    #[diagnostic(
        code(piles::run::redefined),
        help("a later `def` replaced it; define its caller again")
    )]
    Redefined { wanted: usize, given: usize },

    #[error("this is for {}, but the board holds {board}", board.other())]
    #[diagnostic(code(piles::run::wrong_puzzle), help("set up a new board first, as in `{}`", board.pick("balls 4 by 4", "blocks 10")))]
    WrongPuzzle { board: Puzzle },

    #[error("blocks have no goal until one is set")]
    #[diagnostic(
        code(piles::run::no_goal),
        help("say how some piles must look, as in `goal {{ 0: 0 1 2 }}`")
    )]
    NoGoal,

    #[error("the planner cannot plan for a condition")]
    #[diagnostic(
        code(piles::plan::condition),
        help("give the goal as rows: `goal {{ 1: 1 2 }}` or `goal from LIST`")
    )]
    ConditionGoal,

    #[error("there is no plan to explain")]
    #[diagnostic(code(piles::run::no_plan), help("`solve` or `plan` makes one"))]
    NoPlan,

    #[error("{message}")]
    #[diagnostic(code(piles::run::expectation))]
    Unmet { message: String },

    #[error("this move is ignored: {reason}")]
    #[diagnostic(
        code(piles::run::ignored_move),
        severity(Warning),
        help("UVa 101 skips a command whose two blocks are in one pile")
    )]
    Ignored { reason: String },

    #[error("{who} may not {what}")]
    #[diagnostic(code(piles::run::forbidden))]
    Forbidden {
        who: &'static str,
        what: &'static str,
        #[help]
        instead: &'static str,
    },

    #[error("`{form}` is not allowed in this exercise")]
    #[diagnostic(code(piles::run::not_allowed), help("it allows {allowed}"))]
    NotAllowed { form: Form, allowed: Forms },

    #[error("this move is past the exercise's limit of {}", count(.0, "move"))]
    #[diagnostic(
        code(piles::run::too_many_moves),
        help("look for moves that a later one takes back")
    )]
    TooManyMoves(usize),

    #[error("there is no help for `{word}`")]
    #[diagnostic(code(piles::run::no_help))]
    NoHelp {
        word: String,
        #[help]
        fix: String,
    },

    #[error("cannot {verb} `{path}`: {reason}")]
    #[diagnostic(code(piles::file::failed))]
    File { verb: &'static str, path: String, reason: String },

    #[error("`{path}` is already being read, so this would never end")]
    #[diagnostic(code(piles::file::cycle), help("move what the files share into a third file"))]
    Cycle { path: String },

    #[error("cannot tell what to write to `{path}`")]
    #[diagnostic(
        code(piles::save::unknown_ending),
        help("end the name with `.piles`, `.in`, `.out`, `.svg` or `.html`")
    )]
    UnknownEnding { path: String },

    #[error("this file would be past the limit of {}, so it could not be read back", bytes(*.0))]
    #[diagnostic(
        code(piles::limit::saved_file),
        help("`.out` holds the moves of a ball game in less room")
    )]
    TooLargeToSave(usize),

    #[error("the run is past its limit of {}", count(.0, "step"))]
    #[diagnostic(
        code(piles::limit::steps),
        help("check that each loop comes to an end; a step is a pass, a call, or an item handled")
    )]
    Steps(u64),

    #[error("calls are nested past the limit of {}", number(limits::CALL_DEPTH))]
    #[diagnostic(
        code(piles::limit::calls),
        help("a procedure that calls itself needs a case in which it does not")
    )]
    Calls,

    #[error("lists and strings are past the limit of {}", bytes(*.0))]
    #[diagnostic(
        code(piles::limit::values),
        help("look for a value that grows on every pass of a loop")
    )]
    Values(usize),

    #[error("the output is past the limit of {}", bytes(*.0))]
    #[diagnostic(code(piles::limit::output), help("remove a `print` or `show` from inside a loop"))]
    Output(usize),

    #[error("{0} are nested past the limit of {max}", max = limits::NESTING)]
    #[diagnostic(code(piles::limit::depth))]
    Depth(&'static str),
}

//! What can go wrong while a script runs, beside breaking a puzzle's rules.

use super::words::{Actor, Described, Effect, Kind, Miss, Recourse, TypeTip};
use crate::cause::errors;
use crate::engine::{Form, Forms, RowName};
use crate::limits;
use crate::text::{Excerpt, bytes, count, number};

errors! {
    /// An error of a running script.
    pub enum RunError {
        WrongType { expected: Kind, found: Described, tip: Option<TypeTip> } => Error(Run::wrong_type),
            en("expected {expected}, but this is {found}")
            help("{tip}");
        WrongOperands { operator: &'static str, left: Described, right: Described, tip: Option<TypeTip> }
            => Error(Run::wrong_operands),
            en("`{operator}` does not work on {left} and {right}")
            help("{tip}");
        DivisionByZero => Error(Run::division_by_zero), en("cannot divide by zero");
        Overflow => Error(Run::overflow),
            en("the result does not fit in 64 bits")
            help("the largest number is {}", number(i64::MAX));
        Index { index: i64, length: usize } => Error(Run::index),
            en("index {index} is out of range for {}", count(length, "item"))
            help("the first item is at 0, and the last at `len(xs) - 1` or -1");
        NoTop { row: RowName, number: i64 } => Error(Run::empty),
            en("{row} is empty, so it has no top")
            help("check `height({number}) > 0` first");
        NothingToPop => Error(Run::empty),
            en("this list is empty, so it has no item to pop")
            help("check `len(xs) > 0` first");
        NoExtreme => Error(Run::empty),
            en("this list is empty, so it has no least or greatest item")
            help("check `len(xs) > 0` first");
        NegativeMoves { found: i64 } => Error(Run::out_of_range),
            en("a number of moves must be 0 or more, but it is {found}");
        NoSuchEffort { found: i64 } => Error(Run::out_of_range), en("effort runs from 0 to 9, but it is {found}");
        EmptyRange { high: i64 } => Error(Run::out_of_range),
            en("the high end must not be below the low end, but it is {high}");
        ZeroStep => Error(Run::out_of_range), en("a loop's step must go up or down, but it is 0");
        Unset => Error(Run::unset),
            en("this variable is used before its `let` has run")
            help("make sure that its `let` runs first, and without an error");
        NoValue => Error(Run::no_value),
            en("this call returned no value")
            help("end each path through the procedure with `return VALUE`");
        Redefined { wanted: usize, given: usize } => Error(Run::redefined),
            en("this procedure now takes {}, but is given {given}", count(wanted, "argument"))
            help("a later `def` replaced it; define its caller again");
        NeedsBalls => Error(Run::wrong_puzzle),
            en("this is for balls, but the board holds blocks")
            help("set up a new board first, as in `balls 4 by 4`");
        NeedsBlocks => Error(Run::wrong_puzzle),
            en("this is for blocks, but the board holds balls")
            help("set up a new board first, as in `blocks 10`");
        NoGoal => Error(Run::no_goal),
            en("blocks have no goal until one is set")
            help("say how some piles must look, as in `goal {{ 0: 0 1 2 }}`");
        ConditionGoal => Error(Plan::condition),
            en("the planner cannot plan for a condition")
            help("give the goal as rows: `goal {{ 1: 1 2 }}` or `goal from LIST`");
        NoPlan => Error(Run::no_plan), en("there is no plan to explain") help("`solve` or `plan` makes one");
        Unmet { miss: Miss } => Error(Run::expectation), en("{miss}");
        SameBlock { block: u32 } => Warning(Run::ignored_move),
            en("this move is ignored: it names block {block} twice")
            help("UVa 101 skips a command whose two blocks are in one pile");
        SamePile { source: u32, target: u32 } => Warning(Run::ignored_move),
            en("this move is ignored: blocks {source} and {target} are in the same pile")
            help("UVa 101 skips a command whose two blocks are in one pile");
        Forbidden { actor: Actor, effect: Effect, recourse: Recourse } => Error(Run::forbidden),
            en("{actor} may not {effect}")
            help("{recourse}");
        NotAllowed { form: Form, allowed: Forms } => Error(Run::not_allowed),
            en("`{form}` is not allowed in this exercise")
            help("it allows {allowed}");
        TooManyMoves { limit: usize } => Error(Run::too_many_moves),
            en("this move is past the exercise's limit of {}", count(limit, "move"))
            help("look for moves that a later one takes back");
        NoHelp { word: Excerpt } => Error(Run::no_help),
            en("there is no help for `{word}`")
            help("`help` alone lists the words");
        Cycle { path: Excerpt } => Error(File::cycle),
            en("`{path}` is already being read, so this would never end")
            help("move what the files share into a third file");
        UnknownEnding { path: Excerpt } => Error(Save::unknown_ending),
            en("cannot tell what to write to `{path}`")
            help("end the name with `.piles`, `.in`, `.out`, `.svg` or `.html`");
        TooLargeToSave { limit: usize } => Error(Limit::saved_file),
            en("this file would be past the limit of {}, so it could not be read back", bytes(*limit))
            help("`.out` holds the moves of a ball game in less room");
        Cancelled => Error(Run::cancelled), en("the run was cancelled");
        Steps { limit: u64 } => Error(Limit::steps),
            en("the run is past its limit of {}", count(limit, "step"))
            help("check that each loop comes to an end; a step is a pass, a call, or an item handled");
        Calls => Error(Limit::calls),
            en("calls are nested past the limit of {}", number(limits::CALL_DEPTH))
            help("a procedure that calls itself needs a case in which it does not");
        Values { limit: usize } => Error(Limit::values),
            en("lists and strings are past the limit of {}", bytes(*limit))
            help("look for a value that grows on every pass of a loop");
        History { limit: usize } => Error(Limit::history),
            en("the history of moves is past the limit of {}", bytes(*limit))
            help("look for a loop that never ends");
        Output { limit: usize } => Error(Limit::output),
            en("the output is past the limit of {}", bytes(*limit))
            help("remove a `print` or `show` from inside a loop");
        DeepLists => Error(Limit::depth), en("lists are nested past the limit of {}", limits::NESTING);
        DeepFiles => Error(Limit::depth), en("files are nested past the limit of {}", limits::NESTING);
    }
}

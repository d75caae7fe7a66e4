//! What a run has to say, beside its errors' own lines.

use crate::text::{Excerpt, count, messages};

messages! {
    /// A kind of value that was wanted.
    #[derive(Copy)]
    pub enum Kind {
        Number => en("a number");
        Truth => en("`true` or `false`");
        Text => en("a string");
        List => en("a list");
        Label => en("a number or a string");
        Rows => en("a list of rows");
        Row => en("a list for each row");
    }
}

messages! {
    /// A value's type, and a short view of it.
    pub enum Described {
        Number { value: Excerpt } => en("the number {value}");
        Text { value: Excerpt } => en("the string {value}");
        List { value: Excerpt } => en("the list {value}");
        Truth { value: Excerpt } => en("`{value}`");
    }
}

messages! {
    /// How to get a value of the right type.
    #[derive(Copy)]
    pub enum TypeTip {
        Compare => en("compare it with something, as in `count > 0` or `len(xs) > 0`");
        Wrap => en("put the item in a list of its own: `xs + [item]`");
        Spell => en("make it a string first: `\"peg \" + str(n)`");
        Layout => en("a layout is a list of rows, as in `[[1, 2], [2, 1], []]`");
        Count => en("to count up to a number, put `1 to` before it");
    }
}

messages! {
    /// Whose code may not do something.
    pub enum Actor {
        Goal => en("a goal, limit or par");
        Solution => en("a solution");
        Player => en("a player");
        Answer => en("an answer");
    }
}

messages! {
    /// What a command can do.
    #[derive(Copy, PartialEq, Eq)]
    pub enum Effect {
        Look => en("look at the board");
        Move => en("move");
        Assign => en("change a top-level variable");
        Quit => en("quit");
        History => en("undo, redo or replay moves");
        Plan => en("use the planner");
        SetUp => en("set up a board or a goal");
        Files => en("use files");
    }
}

messages! {
    /// What it may do instead.
    pub enum Recourse {
        Look => en("it may only look at the board and compute");
        CopyIn => en("it must stand by itself, so copy in any procedures that it needs");
        Setup => en("boards and goals belong in `setup`");
        Play => en("make the moves yourself; `hint` helps, and `submit FILE` grades a program");
        Answer => en("an answer may move, look, print and compute; the exercise sets up the board");
    }
}

messages! {
    /// How a goal or an expectation is missed.
    pub enum Miss {
        Row { expected: Excerpt, found: Excerpt } => en("expected `{expected}`, but found `{found}`");
        Unsorted => en("the balls are not sorted");
        Condition { code: Excerpt } => en("`{code}` is false");
        Comparison { left: Excerpt, operator: &'static str, right: Excerpt } => en("{left} {operator} {right} is false");
        False => en("this is false");
        Goal => en("the goal is not reached");
        Expectation => en("this expectation does not hold");
        /// In the author's own words.
        Told { message: Excerpt } => en("{message}");
    }
}

messages! {
    /// A word in passing.
    pub enum RunNote {
        Practice { statement: &'static str } => en("no board is set up, so this uses the practice board `{statement}`");
        PracticeForBlocks { statement: &'static str } =>
            en("no board is set up, so this uses the practice board `{statement}`, in place of the practice blocks");
        PracticeForBalls { statement: &'static str } =>
            en("no board is set up, so this uses the practice board `{statement}`, in place of the practice balls");
        Deal { statement: String } => en("`{statement}` deals this board again");
        GoalNotSaved => en("the goal is a condition, which is not saved");
        LastWarning => en("no more ignored moves will be shown");
        Kept { moves: usize } => en("kept the {} made before this", count(moves, "move"));
        Runaway => en("this loop was still running");
    }
}

//! The words in pictures.

use crate::engine::Move;
use crate::text::{count, messages, number};

messages! {
    /// What a panel shows.
    #[derive(Copy)]
    pub enum Title {
        Board => en("board");
        Goal => en("goal");
        Expected => en("expected");
        Actual => en("actual");
        Figure => en("A piles board");
    }
}

messages! {
    /// A line below a picture.
    #[derive(PartialEq, Eq)]
    pub enum Caption {
        Played { moves: usize, last: Move } => en("{}, ending with `{last}`", count(moves, "move"));
        Reached { moves: usize, last: Move } => en("{}, ending with `{last}`; the goal is reached", count(moves, "move"));
        Sorted { moves: usize, last: Move } => en("{}, ending with `{last}`; sorted", count(moves, "move"));
        SomePositions { shown: usize, total: usize } =>
            en("showing the tallest {} of {}; `show rows` lists them all", number(shown), count(total, "position"));
        SomePegs { shown: usize, total: usize } =>
            en("showing the tallest {} of {}; `show rows` lists them all", number(shown), count(total, "peg"));
        More { rows: usize } => en("and {} more", number(rows));
        Scale { cell: CellSize } => en("{cell}");
        Key { cell: CellSize, pure: &'static str, mostly: &'static str, mixed: &'static str } =>
            en("{cell}: {pure} or a label is one colour, {mostly} mostly one, {mixed} mixed");
    }
}

messages! {
    /// What a cell of a map stands for.
    #[derive(PartialEq, Eq)]
    pub enum CellSize {
        OnePeg { balls: usize } => en("a cell is {}", count(balls, "ball"));
        SeveralPegs { balls: usize, pegs: usize } => en("a cell is {} on each of {pegs} pegs", count(balls, "ball"));
    }
}

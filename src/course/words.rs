//! What the course says.

use crate::engine::Forms;
use crate::text::{Excerpt, Series, count, messages, number};

messages! {
    /// A reply to the learner.
    pub enum Reply {
        Welcome => en("Type moves to play. `hint` helps, `undo` takes a move back, and `help` lists the rest.");
        Help => en("\
move 1 onto 2   a block move; `help move` and `help pile` explain them
move 1 to 3     a ball move
undo, reset     take back one move, or all
hint            the author's hints in order, then the planner's next move
task, show      the task again, or just the board
submit FILE     grade a program on every case
next [N]        go to the next exercise, or to one by number or title
list            the exercises and your progress
quit            leave; progress is kept

`let`, `if`, `for`, `while` and `def` work here too. `help WORD` explains any word.");
        NameFile => en("Name the file that holds your program, as in `submit answer.piles`.");
        Hint { number: usize, hints: usize, text: String } => en("Hint {number} of {hints}: {text}");
        NoMoreHints => en("There are no more hints, and the planner cannot plan for this goal.");
        GoBack => en("`undo` takes a move back, and `reset` starts again.");
        LastExercise => en("This is the last exercise. `list` shows them all, and `next 1` goes to the first.");
        Failed { passed: usize, cases: usize, case: usize, given: Option<Term> } =>
            en("Passed {passed} of {}. The first to fail was case {case}, whose start is now on the board. {given}",
                count(cases, "case"));
    }
}

messages! {
    /// A part of a task's statement.
    pub enum Term {
        Heading { number: usize, last: usize, title: Excerpt } => en("Exercise {number} of {last}: {title}");
        Sort => en("Sort the balls, one colour to a peg.");
        Allowed { forms: Forms } => en("Use only {forms}.");
        Par { moves: usize } => en("Par: {}.", count(moves, "move"));
        Limit { moves: usize } => en("Limit: {}.", number(moves));
        Given { values: Series } => en("Given: {values}.");
        Value { name: String, value: Excerpt } => en("{name} = {value}");
        OneOfSeveral { case: usize, cases: usize } =>
            en("This is case {case} of {cases}. Try things here, then write a program in a file and `submit FILE`.");
    }
}

messages! {
    /// What a learner has achieved, and what comes next.
    pub enum Praise {
        Reached { score: MoveCount } => en("Goal reached in {score}.");
        ReachedOverPar { score: MoveCount } => en("Goal reached in {score}. `reset` lets you try for the star.");
        ReachedOneCase { score: MoveCount } =>
            en("Goal reached in {score}. That is one case. Put your program in a file, and `submit FILE` to pass them all.");
        Passed { cases: usize, moves: usize } => en("Passed {}, with {} in all.", count(cases, "case"), count(moves, "move"));
        PassedOverPar { cases: usize, moves: usize, case: usize, score: MoveCount } =>
            en("Passed {}, with {} in all. No star yet: case {case}, now on the board, took {score}.",
                count(cases, "case"), count(moves, "move"));
        Onward => en("`next` goes on.");
        AllPassed => en("Every exercise is passed. `list` shows your stars.");
    }
}

messages! {
    /// Moves, beside any par.
    pub enum MoveCount {
        Moves { moves: usize } => en("{}", count(moves, "move"));
        AgainstPar { moves: usize, par: usize } => en("{} (par {})", count(moves, "move"), number(par));
    }
}

impl MoveCount {
    pub fn new(moves: usize, par: Option<usize>) -> Self {
        par.map_or(Self::Moves { moves }, |par| Self::AgainstPar { moves, par })
    }
}

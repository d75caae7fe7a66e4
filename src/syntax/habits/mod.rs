//! Habits from Python and C++, and beginners' slips, each with its own advice.

mod braces;
mod counting;
mod declarations;
mod habit;
mod levels;
mod signs;
mod slips;
mod strings;
mod words;

pub use counting::counting;
pub use habit::Habit;
pub use levels::{layout_commas, level_document};
pub use slips::pasted_prompt;

use super::misread::{Diagnosis, Misread};

/// The first known habit that explains the clause.
pub fn find(clause: &Misread) -> Option<Diagnosis> {
    let habits = [
        declarations::definition,
        declarations::variable,
        words::first_word,
        levels::json,
        levels::bare_colour,
        levels::unnumbered,
        braces::collection,
        slips::run_on_number,
        counting::loop_head,
        strings::formatted,
        signs::sign,
        words::conditional,
        slips::move_words,
        slips::lone_place,
        slips::missing_sign,
    ];
    habits.into_iter().find_map(|habit| habit(clause))
}

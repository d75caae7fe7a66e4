//! Habits from Python and C++, and beginners' slips, each with its own advice.

mod habit;
mod signs;
mod slips;
mod words;

pub use habit::Habit;

use super::misread::{Diagnosis, Misread};

/// The first known habit that explains the clause.
pub fn find(clause: &Misread) -> Option<Diagnosis> {
    let habits = [
        words::first_word,
        slips::run_on_number,
        words::loop_head,
        signs::sign,
        slips::move_words,
        slips::missing_sign,
    ];
    habits.into_iter().find_map(|habit| habit(clause))
}

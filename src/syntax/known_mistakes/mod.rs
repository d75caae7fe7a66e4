//! Known mistakes from Python and C++, and beginners' slips, each with its own advice.

mod declarations;
mod foreign;
mod levels;
mod messages;
mod signs;
mod slips;

pub use foreign::counting;
pub use levels::{layout_commas, level_document};
pub use messages::KnownMistake;
pub use slips::pasted_prompt;

use super::failed_clause::{Diagnosis, FailedClause};

/// The first known known mistake that explains the clause.
pub fn find(clause: &FailedClause) -> Option<Diagnosis> {
    let known_mistakes = [
        declarations::definition,
        declarations::variable,
        foreign::first_word,
        levels::json,
        levels::bare_colour,
        levels::unnumbered,
        foreign::collection,
        slips::run_on_number,
        foreign::loop_head,
        foreign::formatted,
        signs::sign,
        foreign::conditional,
        slips::move_words,
        slips::lone_place,
        slips::missing_sign,
    ];
    known_mistakes.into_iter().find_map(|known_mistake| known_mistake(clause))
}

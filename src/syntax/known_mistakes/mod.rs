//! Known mistakes from Python and C++, and beginners' slips, each with its own advice.

mod brackets;
mod declarations;
mod foreign;
mod levels;
mod messages;
mod methods;
mod puzzles;
mod signs;
mod slips;

pub use foreign::{container, counting};
pub use levels::{layout_commas, level_document};
pub use messages::KnownMistake;
pub use slips::pasted_prompt;

use super::failed_clause::{Diagnosis, FailedClause};

/// The first known mistake that explains the clause.
pub fn find(clause: &FailedClause) -> Option<Diagnosis> {
    let known_mistakes = [
        declarations::definition,
        declarations::variable,
        slips::value_in_head,
        slips::bracketed_block,
        foreign::first_word,
        puzzles::quoted_name,
        puzzles::parameter_range,
        puzzles::goal_block,
        puzzles::computed_limit,
        puzzles::listed_stacks,
        levels::json,
        levels::bare_colour,
        levels::unnumbered,
        foreign::collection,
        brackets::pattern,
        brackets::tuple,
        brackets::generator,
        brackets::argument,
        slips::run_on_number,
        foreign::loop_head,
        foreign::formatted,
        signs::sign,
        foreign::conditional,
        foreign::word_in_expression,
        declarations::several,
        slips::move_words,
        slips::lone_place,
        slips::missing_sign,
        foreign::missing_braces,
        slips::half_comparison,
        slips::bare_argument,
        slips::run_together,
    ];
    known_mistakes.into_iter().find_map(|known_mistake| known_mistake(clause))
}

//! The exercises that come with piles: the course, its Chinese, and the templates.

mod chinese;
#[cfg(test)]
mod tests;

pub(super) use chinese::{COLOURS, ChapterTranslation, MESSAGES, Translation, english_title};

use crate::text::Bilingual;

/// The exercise that `piles new` writes.
pub const TEMPLATE: Bilingual =
    Bilingual { en: include_str!("template.piles"), zh: include_str!("template.zh.piles") };

/// The puzzle and its exercise that `piles new --puzzle` writes.
pub const PUZZLE_TEMPLATE: Bilingual =
    Bilingual { en: include_str!("puzzle.piles"), zh: include_str!("puzzle.zh.piles") };

/// What the course is called, in diagnostics and in the progress file.
pub const COURSE_NAME: &str = "<course>";

/// The files of `examples/course` with these names, with an empty line between each two.
macro_rules! chapters {
    ($first:literal $(, $name:literal)* $(,)?) => {
        concat!(
            include_str!(concat!("../../../examples/course/", $first, ".piles"))
            $(, "\n", chapters!($name))*
        )
    };
}

/// The course. A title is a seed and the key of stored progress, so no released title may change.
pub const COURSE: &str = chapters![
    "01-playing",
    "02-programs",
    "03-variables",
    "04-if",
    "05-while",
    "06-for",
    "07-def",
    "08-return",
    "09-lists",
    "10-recursion",
    "11-maps",
    "12-search",
    "13-blocks",
    "14-contests",
    "15-balls",
    "16-planning",
    "17-own-puzzle",
];

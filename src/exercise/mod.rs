//! Exercises: their cases, their soundness, grading, and the copies that students get.

mod answer;
mod attempt;
mod case;
mod error;
mod grade;
mod handout;
mod lesson;
mod marks;
mod sheet;
mod soundness;
mod title;

pub use attempt::Scribe;
pub use case::{Case, CaseTerms};
pub use error::ExerciseError;
pub use handout::{answer_form, handout, has_hidden_par};
pub use lesson::{Lesson, Selection};
pub use marks::{Failure, Grade, Marks};
pub use sheet::Sheet;
pub use soundness::{ExerciseFigures, SetupFigures, Soundness, prove_sound};

/// The exercise that `piles new` writes.
pub const TEMPLATE: &str = include_str!("template.piles");

/// The built-in course.
pub const COURSE: &str = concat!(
    include_str!("../../examples/course/blocks.piles"),
    include_str!("../../examples/course/balls.piles")
);

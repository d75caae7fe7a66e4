//! Exercises: their cases, their soundness, grading, and the copies that students get.

mod answer;
mod asked;
mod attempt;
mod brief;
mod built_in;
mod case;
mod contender;
mod error;
mod form;
mod grade;
mod hand_in;
mod handout;
mod lesson;
mod marks;
mod secrets;
mod sheet;
mod soundness;
mod student;
mod title;

pub use answer::{answer_scripts, is_shared};
pub use attempt::verdict;
pub use brief::Brief;
pub use built_in::{COURSE, TEMPLATE};
pub use case::{Case, CaseTerms};
pub use contender::Contender;
pub use error::ExerciseError;
pub use form::answer_form;
pub use grade::Submission;
pub use hand_in::{HandedInKind, student_of_file};
pub use handout::{handout, has_hidden_par};
pub use lesson::{Lesson, Selection};
pub use marks::{Failure, Grade, Marks};
pub use secrets::exposures;
pub use sheet::Sheet;
pub use soundness::{ExerciseFigures, SetupFigures, Soundness, prove_sound};
pub use student::{FileGrade, FileNames, HandedIn, Student, StudentNote};

//! Exercises: their cases, their soundness, grading, and the copies that students get.

mod answer;
mod attempt;
mod brief;
mod built_in;
mod candidate;
mod case;
mod chapter;
mod error;
mod fingerprint;
mod folder;
mod form;
#[cfg(feature = "web")]
mod gather;
mod grade;
mod handout;
mod listing;
mod marks;
mod output;
mod setup;
mod soundness;
mod source;
mod stamp;
mod student;
mod suite;
mod worksheet;

#[cfg(feature = "web")]
pub use answer::declared;
pub use answer::{answer_scripts, is_shared};
pub use attempt::verdict;
pub use brief::{Brief, clipped as clipped_title};
pub use built_in::{COURSE, COURSE_NAME, PUZZLE_TEMPLATE, TEMPLATE};
pub use candidate::Candidate;
pub use case::{Case, CaseSpec};
pub use chapter::Chapter;
pub use error::ExerciseError;
pub use fingerprint::{SameAnswer, Similarity};
pub use folder::folder_worksheet;
pub use form::{Requirement, answer_form, is_empty_form};
#[cfg(feature = "web")]
pub use gather::gather;
pub use grade::Submission;
pub use handout::{Handout, is_plain_handout};
pub use listing::CodeListing;
pub use marks::{CaseResult, Failure, Grade, Marks, Visibility};
pub use output::Output;
pub use soundness::{ExerciseFigures, SetupFigures, Soundness, prove_sound};
pub use source::{Unusable, WorksheetSource, default_seed};
pub use student::{FileGrade, FileNames, Identity, Student, StudentNote, SubmittedFile};
pub use suite::{CaseRange, Scoring, TestSuite, Worth};
pub use worksheet::{Selection, Worksheet};

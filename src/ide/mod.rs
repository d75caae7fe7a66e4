//! What `check`, an editor or a prompt needs to know of a text. One [`Analysis`] answers every question.

mod analysis;
mod complete;
mod context;
mod format;
mod highlight;
mod hover;
mod index;
mod lint;
#[cfg(feature = "cli")]
mod rename;

pub use analysis::{Analysis, Section, SectionKind};
pub use complete::{Candidate, CandidateKind, Completion};
pub use format::format;
pub use highlight::{Highlight, SemanticKind, highlight};
pub use hover::Hover;
pub use index::Occurrence;
pub use lint::lint;

#[cfg(feature = "cli")]
pub use {context::usage, rename::RenameError, rename::Symbol};

//! What `check`, an editor or a prompt needs to know of a text. One [`Analysis`] answers every question.

mod analysis;
mod complete;
mod format;
mod highlight;
mod hover;
mod index;
mod lint;
mod names;
#[cfg(feature = "cli")]
mod rename;
#[cfg(feature = "cli")]
mod symbol;
#[cfg(feature = "cli")]
mod usage;
mod whereabouts;

pub use analysis::{Analysis, Section, SectionKind};
pub use complete::{Candidate, CandidateKind, Completion};
pub use format::format;
pub use highlight::{Colouring, Highlight, highlight};
pub use hover::Hover;
pub use index::Occurrence;
#[cfg(feature = "cli")]
pub use {rename::Objection, symbol::Symbol, usage::usage};

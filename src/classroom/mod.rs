//! Decides who handed in what, from a class's folders and archives and any roster.
//!
//! [`Inventory`] lists the files, and [`Classroom::gather`] groups them into a [`Portfolio`] for each student.

mod class;
mod entry;
mod file_kind;
mod folder_role;
mod gradescope;
mod inventory;
mod messages;
mod naming;
mod portfolio;
mod reader;
mod roster;
mod submissions;

pub use class::Classroom;
pub use file_kind::FileKind;
pub use inventory::{ClassFile, EntryType, Inventory};
pub use portfolio::{Portfolio, feedback_file_names};
pub use reader::{FileReader, Seekable, Storage};
pub use roster::Roster;

//! Decides who handed in what, from a class's folders and archives and any roster.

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
pub use inventory::{ClassFile, FileNode, Inventory};
pub use portfolio::{Portfolio, page_names};
pub use reader::{FileReader, Seekable, Storage};
pub use roster::Roster;

//! The outside, as the command line and the REPL share it: streams, files, signals and folders.

mod console;
mod content;
mod disk;
mod exit;
pub mod files;
mod looks;
mod monitor;
pub mod paths;
pub mod platform;
pub mod saving;

pub use console::Console;
pub use content::Content;
pub use disk::Disk;
pub use exit::{Exit, Outcome};
pub use looks::{Looks, SignChoice};
pub use monitor::{Monitor, OnCtrlC};

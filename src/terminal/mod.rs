//! The outside, as the command line and the REPL share it: streams, files, signals and folders.

mod console;
mod exit;
pub mod files;
mod monitor;
pub mod platform;
mod quiet;

pub use console::Console;
pub use exit::{Exit, Outcome};
pub use monitor::Monitor;
pub use quiet::Quiet;

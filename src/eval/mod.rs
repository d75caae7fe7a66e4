//! Running compiled code: the machine, values, built-ins and commands.

mod budget;
mod commands;
mod entry;
mod error;
mod evaluator;
mod fault;
mod functions;
mod imports;
mod leniency;
mod list;
mod machine;
mod memory;
mod operators;
mod permissions;
mod scope;
mod session;
mod table;
mod text;
mod value;
mod words;

pub use error::RunError;
pub use evaluator::{Ending, Evaluator};
pub use leniency::Leniency;
pub use permissions::Permissions;
pub use scope::{Globals, Scope};
pub use session::Session;
pub use table::{Glossary, Table};
pub use value::Value;

//! Running compiled code: the machine, values, built-ins and commands.

mod budget;
mod commands;
mod entry;
mod error;
mod evaluator;
mod fault;
mod functions;
mod imports;
mod items;
mod key;
mod leniency;
mod list;
mod machine;
mod map;
mod memo;
mod memory;
mod nesting;
mod operators;
mod permissions;
mod scope;
mod session;
mod table;
mod text;
mod value;
mod watch;
mod words;

pub use entry::Fate;
pub use error::RunError;
pub use evaluator::{Ending, Evaluator};
pub use leniency::Leniency;
pub use permissions::Permissions;
pub use scope::{Globals, Scope};
pub use session::{Parked, Session};
pub use table::{Glossary, Table};
pub use value::Value;
pub use watch::{Rest, Variable, Watched};

//! Name resolution, compiling, running, values, built-ins and commands.

mod budget;
mod commands;
mod compile;
mod error;
mod evaluator;
mod fault;
mod functions;
mod host;
mod imports;
mod list;
mod machine;
mod memory;
mod operators;
mod permissions;
mod program;
mod scope;
mod session;
mod table;
mod value;

pub use compile::{CompiledExercise, Echo, Located};
pub use error::RunError;
pub use evaluator::Evaluator;
pub use fault::Stop;
pub use host::Host;
pub use permissions::Permissions;
use program::ProcedureId;
pub use scope::{Globals, Scope};
pub use session::Session;
pub use table::Table;
pub use value::Value;
